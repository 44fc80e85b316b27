"""The evaluation as one HTML page, without scripts or outside files. The page itself is report.html."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain, repeat
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from ..dialogue import Dialogue
from ..schema.slots import Schema
from . import analysis
from .frames import FRAME_SCORES
from .states import SCORES, reliability

WORST = 10


@dataclass
class Report:
    """What the page is made from.

    Attributes:
        one_pass: The predictions with the later passes turned off, for a model that has any.
        train: The dialogues from which slot frequencies are taken, if the corpus has them.
        unreachable: How many of the values that the labels set or change the model cannot produce, and of how many.
        schema: The types by which the scores compared values.
    """

    title: str
    scores: Mapping[str, Any]
    predicted: Sequence[Dialogue]
    gold: Sequence[Dialogue]
    one_pass: Sequence[Dialogue] | None
    train: Sequence[Dialogue]
    unreachable: tuple[int, int]
    schema: Schema = field(default_factory=dict)

    def page(self) -> str:
        schema = repeat(self.schema)
        errors = zip(self.gold, map(analysis.errors, self.predicted, self.gold, schema, strict=False), strict=True)
        named = [(dialogue.get("id", number), found) for number, (dialogue, found) in enumerate(errors, 1) if found]
        one_pass = self.one_pass or ()
        loader = PackageLoader(__package__, ".")
        environment = Environment(loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True)
        return environment.get_template("report.html").render(
            vars(self),
            names=SCORES | FRAME_SCORES,
            analysis=analysis,
            reliability=reliability,
            frequency=analysis.slot_frequency(self.train),
            turns=list(chain(*map(analysis.judged, self.predicted, self.gold, schema, strict=False))),
            single=list(chain(*map(analysis.judged, one_pass, self.gold, schema, strict=False))),
            revisions=list(chain(*map(analysis.revisions, self.predicted, one_pass, self.gold, schema, strict=False))),
            worst=sorted(named, key=lambda entry: -len(entry[1]))[:WORST],
        )
