"""The evaluation as one HTML page, without scripts or outside files. Whatever is not `Html` is escaped."""

import html
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from ..dialogue import NONE, Dialogue, is_spoken, spellings
from . import analysis
from .analysis import Judged
from .states import SCORES

WORST = 10
STYLE = """
body { font: 15px/1.45 system-ui, sans-serif; color: #1c2430; max-width: 60rem; margin: 2rem auto; padding: 0 1rem }
h2 { margin-top: 2.2rem; border-bottom: 1px solid #d5dbe3 } p { color: #4b5666 }
table { border-collapse: collapse; margin: .8rem 0 } th { font-size: 13px; color: #4b5666 }
th, td { padding: .25rem 1.2rem .25rem 0; text-align: left; vertical-align: top; overflow-wrap: anywhere }
tr + tr { border-top: 1px solid #edf0f4 } td:first-child { overflow-wrap: normal }
.bar { display: inline-block; height: .7rem; margin-right: .4rem; background: #3b6fd4 }
mark { display: block; background: #fde4e1; margin-bottom: 2px; padding: 0 .3rem; min-width: 18rem }
summary { cursor: pointer; padding: .2rem 0 } svg { max-width: 100% } svg text { font-size: 12px; fill: #4b5666 }
"""


class Html(str):
    """Markup of our own."""


def tag(name: str, *content: Any, **attributes: Any) -> Html:
    shown = (f"{part:.2f}" if isinstance(part, float) else part for part in content)
    inside = "".join(part if isinstance(part, Html) else html.escape(str(part)) for part in shown)
    settings = "".join(f' {key.strip("_").replace("_", "-")}="{html.escape(str(v))}"' for key, v in attributes.items())
    return Html(f"<{name}{settings}>{inside}</{name}>")


def _table(headers: Sequence[str], rows: Iterable[Sequence[Any]]) -> Html:
    body = (tag("tr", *(tag("td", cell) for cell in row)) for row in rows)
    return tag("table", tag("tr", *(tag("th", header) for header in headers)), *body)


def _bar(share: float, label: Any) -> Html:
    return tag("span", tag("span", class_="bar", style=f"width:{10 * share:.2f}rem"), label)


def _diagram(bands: Sequence[tuple[float, float, int]]) -> Html:
    """Accuracy against confidence, each from 0 to 1 over 300 pixels."""
    marks = [tag("path", d="M50 10V310H350M50 310L350 10", fill="none", stroke="#aab3bf")]
    for tick in 0, 0.25, 0.5, 0.75, 1:
        marks.append(tag("text", f"{tick:g}", x=50 + 300 * tick, y=326, text_anchor="middle"))
        marks.append(tag("text", f"{tick:g}", x=44, y=314 - 300 * tick, text_anchor="end"))
    marks.append(tag("text", "confidence", x=200, y=345, text_anchor="middle"))
    marks.append(tag("text", "share right", transform="translate(12 160) rotate(-90)", text_anchor="middle"))
    for confidence, accuracy, count in bands:
        x, y = round(50 + 300 * confidence, 1), round(310 - 300 * accuracy, 1)
        title = tag("title", f"{count} predictions, {accuracy:.1%} right")
        marks.append(tag("circle", title, cx=x, cy=y, r=2 + len(str(count)), fill="#3b6fd4"))
    return tag("svg", *marks, viewBox="0 0 370 350", width=370, role="img", aria_label="Reliability diagram")


def _dialogue(name: Any, gold: Dialogue, turns: list[Judged]) -> Html:
    by_message = {id(turn.gold): turn for turn in turns}

    def marks(turn: Judged) -> Iterator[Html]:
        for slot in turn.wrong:
            wanted = " or ".join(spellings(turn.gold["state"], slot))
            yield tag("mark", tag("b", slot), f": {turn.predicted['state'].get(slot, NONE)} (label: {wanted})")

    rows = (
        (m["role"], m["content"], tag("div", *marks(by_message[id(m)])) if id(m) in by_message else "")
        for m in filter(is_spoken, gold["messages"])
    )
    summary = tag("summary", f"{name}: {sum(len(turn.wrong) for turn in turns)} wrong slots over {len(turns)} turns")
    return tag("details", summary, _table(["Speaker", "Text", "Wrong slots"], rows), open="")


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
        head = Html('<meta charset="utf-8"><meta name="viewport" content="width=device-width">')
        scores = _table(
            ["Score", "%"], ((label, self.scores[name]) for name, label in SCORES.items() if name in self.scores)
        )
        sections = self._states() if "jga" in self.scores else ()
        body = tag("body", tag("h1", self.title), scores, *sections)
        return "<!doctype html>" + tag(
            "html", tag("head", head, tag("title", self.title), tag("style", Html(STYLE))), body, lang="en"
        )

    def _states(self) -> Iterator[Html]:
        dialogues = list(map(analysis.judged, self.predicted, self.gold))
        turns = [turn for dialogue in dialogues for turn in dialogue]
        missed, new = self.unreachable
        yield tag(
            "p", f"{len(turns)} labelled turns. The model cannot produce {missed} of the {new} values that they set."
        )
        if self.scores["per_domain"]:
            yield tag("h2", "Accuracy by domain")
            yield tag("p", "Of the turns whose label has the domain, those with all its slots right.")
            yield _table(["Domain", "%"], ((d, _bar(v / 100, v)) for d, v in self.scores["per_domain"].items()))

        yield tag("h2", "Slots, the worst first")
        yield self._slots()

        yield tag("h2", "Reliability of the confidence")
        yield tag("p", "Points on the diagonal are calibrated. A larger one stands for more slot predictions.")
        yield tag("p", "The expected calibration error is ", self.scores["calibration_error"], " points.")
        yield _diagram(analysis.reliability(turns))
        yield _table(
            ["% of turns set aside", "Lowest confidence kept", "JGA of the rest"], analysis.selective_accuracy(turns)
        )

        yield tag("h2", "What the second pass did")
        yield from self._passes(self.one_pass) if self.one_pass else [tag("p", "This model has a single pass.")]

        yield tag("h2", "The worst dialogues")
        errors = [sum(len(turn.wrong) for turn in dialogue) for dialogue in dialogues]
        worst = sorted((n for n, count in enumerate(errors) if count), key=lambda n: -errors[n])[:WORST]
        yield from (_dialogue(self.gold[n].get("id", n + 1), self.gold[n], dialogues[n]) for n in worst)
        yield from [tag("p", "No slot was wrong.")] * (not worst)

    def _slots(self) -> Html:
        frequency = analysis.slot_frequency(self.train)
        rows = (
            (slot, s["precision"], s["recall"], s["labelled"], s["predicted"], *[frequency[slot]] * bool(self.train))
            for slot, s in self.scores["slots"].items()
        )
        return _table(
            ["Slot", "Precision", "Recall", "Labelled", "Predicted", *["In training"] * bool(self.train)], rows
        )

    def _passes(self, one_pass: Sequence[Dialogue]) -> Iterator[Html]:
        single = [turn for dialogue in map(analysis.judged, one_pass, self.gold) for turn in dialogue]
        jga = 100 * sum(not turn.wrong for turn in single) / len(single)
        yield tag("p", f"JGA is {jga:.2f} with one pass, and {self.scores['jga']:.2f} with all.")
        yield tag("p", "The table counts slots on the turns that both roll-outs began from the same state.")
        found = [revision for some in map(analysis.revisions, self.predicted, one_pass, self.gold) for revision in some]
        counts, operations = Counter(revision[:2] for revision in found), ("added", "changed", "deleted")
        yield _table(
            ["Value", "Mended", "Broken", "Still wrong"],
            ((name, *(counts[name, outcome] for outcome in ("mended", "broke", "wrong"))) for name in operations),
        )
        examples = [r for name in operations for r in [r for r in found if r.operation == name][:3]]
        if examples:
            yield _table(["Value", "Outcome", "User", "Slot", "First pass", "Last pass"], examples)
