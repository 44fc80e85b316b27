"""Rewrites examples, text and labels together, into what users say but corpora seldom hold.

Nothing here knows a corpus: every rewrite works from the schema and the example's own labels.
"""

import math
import random
import re
import string
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from ...corpora.inference import slot_events, value_counts
from ...dialogue import (
    DONTCARE,
    NONE,
    Dialogue,
    State,
    changed_slots,
    first_spellings,
    normalize,
    split_slot,
)
from ...modeling_utils import DialogueModel
from ...schema.numerals import TENS, UNITS
from ...schema.slots import Schema
from ...tracking.gazetteer import contains
from ..examples import Example
from .follow_ups import FollowUps, other_value
from .prefaces import Prefaces
from .substitution import ValueSubstitution

NEGATIONS = "not {other}, {value}", "{value}, not {other}", "{value} rather than {other}", "{value} instead of {other}"
REJECTIONS = "Not {other}. ", "I don't want {other}. ", "No {other} please. ", "Anything but {other}. ", "not {other}, "


def number_words(number: int) -> str:
    """A number below 100 as words."""
    tens, units = divmod(number, 10)
    return UNITS[number] if number < 20 else TENS[tens - 2] + (f" {UNITS[units]}" if units else "")


def spoken_time(time: str, rng: random.Random) -> str:
    """One of the ways to say an `HH:MM` time."""
    hour, minute = map(int, time.split(":"))
    clock, half = (hour - 1) % 12 + 1, "am" if hour < 12 else "pm"
    part = "in the morning" if hour < 12 else "in the afternoon" if hour < 18 else "in the evening"
    face = f"{clock}{rng.choice(':::.')}{minute:02}" if minute else rng.choice([f"{clock}", f"{clock}", UNITS[clock]])
    ways = [f"{face}{half}" if face[0].isdigit() else face + " " + half, f"{face} {half}", f"{face} {part}"]
    ways += [f"{face} {half[0]}.m.", f"{hour}:{minute:02}", f"{hour:02}{minute:02}"]
    marker = rng.choice([half, part] + [""] * (8 <= hour < 20))
    if minute == 0:
        ways += ["noon", "midday"] if hour == 12 else [f"{face} o'clock {marker}", f"{face} {marker}"]
    elif minute >= 10:
        ways.append(f"{UNITS[clock]} {number_words(minute)} {marker}")
    if minute in (15, 30):
        ways.append(f"{'half' if minute == 30 else 'quarter'} past {rng.choice([clock, UNITS[clock]])} {marker}")
    if minute == 45 and clock != 11:
        ways.append(f"quarter to {UNITS[clock % 12 + 1]} {marker}")
    return rng.choice(ways).strip()


def misspell(word: str, rng: random.Random) -> str:
    at = rng.randrange(1, len(word) - 1)
    head, letter, following, tail = word[:at], word[at], word[at + 1], word[at + 2 :]
    slips = following, letter + letter + following, following + letter, rng.choice(string.ascii_lowercase) + following
    return head + rng.choice(slips) + tail


def _pattern(value: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w)(?<!\d[:.]){re.escape(value)}(?!\w|[:.]\d)", re.IGNORECASE)


def _reworded(example: Example, rewrite: Callable[[str], str], last_only: bool = False) -> Example:
    messages = example.turn.messages
    kept = messages[:-1] if last_only else []
    rewritten = [message._replace(content=rewrite(message.content)) for message in messages[len(kept) :]]
    return replace(example, turn=replace(example.turn, messages=kept + rewritten))


def _swapped(state: Any, old: str, new: str) -> Any:
    def swap(value: str | list[str]) -> str | list[str]:
        return new if old in map(normalize, [value] if isinstance(value, str) else value) else value

    return {slot: swap(value) for slot, value in state.items()}


def _with_labels(schema: Schema, dialogues: Sequence[Dialogue]) -> Schema:
    """The schema with every label of its open slots as a value. A checkpoint keeps only the common ones."""
    labels = {slot: [v for v, _ in value_counts(found).most_common()] for slot, found in slot_events(dialogues).items()}
    return {
        name: replace(slot, values=list(dict.fromkeys(labels.get(name, []) + slot.values))) if slot.open else slot
        for name, slot in schema.items()
    }


class Augmenter:
    """Applies each rewrite at its own rate, times `strength`. It draws on a corpus's dialogues and their examples."""

    def __init__(
        self, model: DialogueModel, dialogues: Sequence[Dialogue], examples: list[Example], strength: float
    ) -> None:
        self.known, self.schema = model.processor.schema, _with_labels(model.processor.schema, dialogues)
        self.strength = (
            strength if model.processor.featurizer.points else 0.0
        )  # the other scorers cannot give a new value
        # A small corpus shows few of the values that users will bring, and shows each example many times.
        self.invention = min(0.8, max(0.3, 20 / math.sqrt(len(dialogues))))
        # It also has few steps, which a second topic in one example would spread too thin.
        self.prefacing = 0.25 * min(1, len(dialogues) / 4000)
        self.invented = ValueSubstitution(model, self.schema, dialogues)
        self.follow_ups = FollowUps(self.schema, model.config.window, dialogues[:4000])
        self.preface = Prefaces(model.processor.featurizer, examples)

    def __call__(self, example: Example, rng: random.Random) -> Example:
        rewrites = (
            (self.prefacing, self.preface),
            (0.05, self.follow_up),
            (0.10, self.forget),
            (0.08, self.silence),
            (0.04, self.fragment),
            (0.03, self.negate),
            (self.invention, self.invent),
            (0.30, self.speak),
            (0.08, self.mistype),
        )
        for rate, rewrite in rewrites:
            if rng.random() < rate * self.strength:
                example = rewrite(example, rng)
        return replace(example, seed=rng.getrandbits(32))

    def _said(self, example: Example, messages: int | None = None) -> State:
        """The labelled values that stand, word for word, in the window or in its last few messages."""
        text = "\n".join(normalize(message.content) for message in example.turn.messages[-(messages or 0) :])
        state = first_spellings(example.label)
        return {slot: value for slot, value in state.items() if value != DONTCARE and contains(text, normalize(value))}

    def _new(self, example: Example) -> State:
        """The values that the last message sets, word for word."""
        return {slot: v for slot, v in self._said(example, 1).items() if example.turn.state.get(slot) != v}

    def invent(self, example: Example, rng: random.Random) -> Example:
        """Swap the values of open slots for made-up ones, so that the model points instead of recalling."""
        said, state = self._said(example), first_spellings(example.label)
        closed = {normalize(value) for slot, value in state.items() if not self.schema[slot].open}
        for old, slot in {normalize(value): slot for slot, value in said.items()}.items():
            if (
                old in closed
                or rng.random() < 0.2
                or any(old in normalize(v) and old != normalize(v) for v in said.values())
            ):
                continue
            new = self.invented(slot, old, rng)
            example = _reworded(example, lambda text: _pattern(old).sub(lambda _: new, text))  # noqa: B023
            turn = replace(example.turn, state=_swapped(example.turn.state, old, new))
            example = replace(example, turn=turn, label=_swapped(example.label, old, new))
        return example

    def speak(self, example: Example, rng: random.Random) -> Example:
        """Say times and numbers in another way. Their labels stay."""
        for slot, value in self._said(example).items():
            form = self.schema[slot].form
            if form == "time" and re.fullmatch(r"([01]\d|2[0-3]):[0-5]\d", value):
                spoken = spoken_time(value, rng)
            elif form == "number" and re.fullmatch(r"[1-9]\d?", value):
                spoken = number_words(int(value))
            else:
                continue
            example = _reworded(example, lambda text: _pattern(value).sub(spoken, text))  # noqa: B023
        return example

    def mistype(self, example: Example, rng: random.Random) -> Example:
        """Slip on words of the last message, but not on those of a value that can only be taken as typed."""
        state = first_spellings(example.label)
        exact = " ".join(
            normalize(value)
            for slot, value in state.items()
            if (known := self.known[slot]).form == "text"
            and (value not in known.values or (known.open and not known.respells))
        )

        def slip(word: re.Match[str]) -> str:
            safe = word[0].lower() not in exact and word[0].lower() not in UNITS + TENS
            return misspell(word[0], rng) if safe and rng.random() < 0.35 else word[0]

        return _reworded(example, lambda text: re.sub(r"\b[a-zA-Z]{5,}\b", slip, text), last_only=True)

    def fragment(self, example: Example, rng: random.Random) -> Example:
        """Reduce the last message to its values, where they alone tell which slots they fill."""
        new = self._new(example)
        if not new or sorted(new) != changed_slots(example.turn.state, first_spellings(example.label)):
            return example
        domain = split_slot(next(iter(new)))[0]
        same_domain = [slot for name, slot in self.schema.items() if split_slot(name)[0] == domain]
        asked = len(new) == 1 and any("?" in message.content for message in example.turn.messages[-2:-1])
        if not asked and any(sum(value in slot.values for slot in same_domain) > 1 for value in new.values()):
            return example
        words = list(new.values())
        if domain not in example.turn.domains and rng.random() < 0.7:
            words.append(domain)
        rng.shuffle(words)
        return _reworded(example, lambda _: rng.choice([" ", ", "]).join(words), last_only=True)

    def negate(self, example: Example, rng: random.Random) -> Example:
        """Name a value that the user does not want beside the one that they do."""
        if not (new := self._new(example)):
            return example
        slot, value = rng.choice(list(new.items()))
        if not (other := other_value(self.schema[slot].values, example.label, rng)):
            return example

        def rewrite(text: str) -> str:
            if rng.random() < 0.5:
                return _pattern(value).sub(lambda _: rng.choice(NEGATIONS).format(value=value, other=other), text, 1)
            rejection = rng.choice(REJECTIONS).format(other=other)
            place = rng.choice([0, len(text), *(match.end() for match in re.finditer("[,.] ", text))])
            return f"{text[:place]} {rejection}{text[place:]}".strip(" ,")

        return _reworded(example, rewrite, last_only=True)

    def forget(self, example: Example, rng: random.Random) -> Example:
        """Undo one change of the turn before, as if it had been missed, so that the model learns to recover."""
        state, said = dict(example.turn.state), self._said(example)
        missed = [
            slot for slot in changed_slots(example.earlier, state) if slot in said and said[slot] == state.get(slot)
        ]
        if not missed:
            return example
        slot = rng.choice(missed)
        state[slot] = example.earlier.get(slot, NONE)
        return replace(example, turn=replace(example.turn, state=first_spellings(dict(state))))

    def silence(self, example: Example, rng: random.Random) -> Example:
        """Leave the replies out, as many callers do, unless the label may rest on one."""
        heard = [message for message in example.turn.messages if message.role == "user"]
        alone = replace(example, turn=replace(example.turn, messages=heard))
        state = first_spellings(example.label)
        offered = self._said(example).keys() - self._said(alone).keys()
        changed = changed_slots(example.turn.state, state)
        is_answer = len(heard[-1].content.split()) < 5 or DONTCARE in map(state.get, changed)
        return example if changed and (is_answer or offered.intersection(changed)) else alone

    def follow_up(self, example: Example, rng: random.Random) -> Example:
        return self.follow_ups(example, self._new(example), rng)
