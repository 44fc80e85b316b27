"""The evaluation as one HTML page, without scripts or outside files. The page itself is report.html."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from ..dialogue import Dialogue
from . import analysis
from .states import SCORES, reliability

WORST = 10


@dataclass
class Report:
    """What the page is made from.

    Attributes:
        one_pass: The predictions with the later passes turned off, for a model that has any.
        train: The dialogues from which slot frequencies are taken, if the corpus has them.
        unreachable: How many of the values that the labels set or change the model cannot produce, and of how many.
    """

    title: str
    scores: Mapping[str, Any]
    predicted: Sequence[Dialogue]
    gold: Sequence[Dialogue]
    one_pass: Sequence[Dialogue] | None
    train: Sequence[Dialogue]
    unreachable: tuple[int, int]

    def page(self) -> str:
        errors = zip(self.gold, map(analysis.errors, self.predicted, self.gold), strict=True)
        named = [(dialogue.get("id", number), found) for number, (dialogue, found) in enumerate(errors, 1) if found]
        one_pass = self.one_pass or ()
        loader = PackageLoader(__package__, ".")
        environment = Environment(loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True)
        return environment.get_template("report.html").render(
            vars(self),
            names=SCORES,
            analysis=analysis,
            reliability=reliability,
            frequency=analysis.slot_frequency(self.train),
            turns=list(chain(*map(analysis.judged, self.predicted, self.gold))),
            single=list(chain(*map(analysis.judged, one_pass, self.gold))),
            revisions=list(chain(*map(analysis.revisions, self.predicted, one_pass, self.gold))),
            worst=sorted(named, key=lambda entry: -len(entry[1]))[:WORST],
        )
