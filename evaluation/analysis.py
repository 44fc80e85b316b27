"""Looks closer at predictions: how far their confidence can be trusted, and what the later passes did."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ..dialogue import Dialogue, Label, Message, is_spoken, user_messages
from ..schema.slots import Schema
from .states import Comparison, Key


class Judged(NamedTuple):
    """A labelled user message: as predicted, as labelled, and the slots in which the two differ."""

    predicted: Message
    gold: Message
    wrong: list[str]


def judged(predicted: Dialogue, gold: Dialogue, schema: Schema | None = None) -> list[Judged]:
    compare = Comparison(schema or {}, gold)
    return [
        Judged(ours, theirs, compare.wrong_slots(ours["state"], theirs["state"]))
        for ours, theirs in zip(user_messages(predicted), user_messages(gold), strict=True)
        if "state" in theirs
    ]


@dataclass
class Error:
    """A slot that went wrong on a user `turn`, and kept that wrong value for `lasted` labelled turns.

    `messages` are the user's message on that turn, after the reply that it answers if there is one.
    """

    turn: int
    messages: list[Message]
    slot: str
    value: str
    wanted: str
    lasted: int = 0


def errors(predicted: Dialogue, gold: Dialogue, schema: Schema | None = None) -> list[Error]:
    """A dialogue's errors, each once however long the state carried it over."""
    spoken, compare = list(filter(is_spoken, gold["messages"])), Comparison(schema or {}, gold)
    places = [place for place, message in enumerate(spoken) if message["role"] == "user"]
    found: list[Error] = []
    standing: dict[tuple[str, Key], Error] = {}
    for turn, (ours, place) in enumerate(zip(user_messages(predicted), places, strict=True), 1):
        if (label := spoken[place].get("state")) is None:
            continue
        messages = [m for m in spoken[place - 1 : place] if m["role"] == "assistant"] + [spoken[place]]
        before, standing = standing, {}
        for slot in compare.wrong_slots(ours["state"], label):
            value, wanted = compare.shown(ours["state"], slot), compare.shown(label, slot)
            key = slot, compare.keys(ours["state"], slot)[0]
            if key not in before:
                found.append(Error(turn, messages, slot, value, wanted))
            standing[key] = before.get(key, found[-1])
            standing[key].lasted += 1
    return found


def ratings(turns: Sequence[Judged]) -> list[tuple[float, bool]]:
    """Each slot's confidence on each turn, and whether it was right."""
    return [(c, slot not in turn.wrong) for turn in turns for slot, c in turn.predicted["confidence"].items()]


def selective_accuracy(turns: Sequence[Judged]) -> Iterator[tuple[int, float, float]]:
    """As the least sure turns are set aside: their percentage, the lowest confidence that stays, and the JGA.

    A turn is as sure as its least sure slot.
    """
    ranked = sorted(turns, key=lambda turn: min(turn.predicted["confidence"].values(), default=1.0))
    for share in 0, 10, 25, 50, 75:
        if kept := ranked[len(ranked) * share // 100 :]:
            jga = 100 * sum(not turn.wrong for turn in kept) / len(kept)
            yield share, min(kept[0].predicted["confidence"].values(), default=1.0), jga


class Revision(NamedTuple):
    """What the later passes did to a slot, and whether that `mended` it, `broke` it or left it `wrong`."""

    operation: str
    outcome: str
    text: str
    slot: str
    first: str
    last: str


def revisions(
    predicted: Dialogue, one_pass: Dialogue, gold: Dialogue, schema: Schema | None = None
) -> Iterator[Revision]:
    """Compare two roll-outs on the turns that both began from the same state, which only the passes set apart."""
    compare = Comparison(schema or {}, gold)
    before: tuple[Label, Label] = {}, {}
    for ours, single, theirs in zip(*map(user_messages, (predicted, one_pass, gold)), strict=True):
        first, last = single["state"], ours["state"]
        if before[0] == before[1] and "state" in theirs:
            was_wrong, is_wrong = (compare.wrong_slots(state, theirs["state"]) for state in (first, last))
            for slot in compare.wrong_slots(first, last):
                operation = "added" if slot not in first else "deleted" if slot not in last else "changed"
                outcome = "mended" if slot not in is_wrong else "wrong" if slot in was_wrong else "broke"
                values = compare.shown(first, slot), compare.shown(last, slot)
                yield Revision(operation, outcome, theirs["content"], slot, *values)
        before = first, last


def slot_frequency(dialogues: Sequence[Dialogue]) -> Counter[str]:
    """How many turns have each slot filled."""
    return Counter(slot for dialogue in dialogues for m in user_messages(dialogue) for slot in m.get("state", ()))
