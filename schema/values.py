"""What every type of value has in common, and the types that need no reading: text, enum and boolean."""

import random
import string
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime, timedelta
from enum import IntFlag, auto
from functools import lru_cache
from typing import Any, NamedTuple


class Trait(IntFlag):
    """All that a model is told of a candidate besides its words. Weights rely on the order, so add at the end."""

    EXTRA = auto()  # Neither `find_numbers` nor `find_times` proposes it.
    GUESS = auto()  # An hour without am or pm is taken to be after noon.
    LOOSE = auto()  # The words often mean something else: a bare number as a time, "me" as 1.
    PART = auto()  # The words lie inside those of a longer candidate.
    AGREES = auto()  # The words around it favour this reading: "dinner at 7", "Friday the 12th".
    MORNING = auto()
    AFTERNOON = auto()
    ODD_HOUR = auto()  # It is before 7:00 or after 22:00.
    PAST = auto()
    FUTURE = auto()
    FURTHER = auto()  # It is not the nearest reading: the Friday after the coming one.
    MONTH_FIRST = auto()
    SUM = auto()
    CONVERTED = auto()  # It is in another unit: weeks as nights, hours as minutes, cents as dollars.
    MONEY = auto()
    JOINED = auto()  # It is put together from pieces, such as single digits or two messages.
    BACKWARD = auto()  # It is earlier or less than the value that it rests on.
    INCLUSIVE = auto()  # The first day counts: three days from Monday end on Wednesday.
    FROM_OWN = auto()  # It rests on the slot's own value.
    FROM_MESSAGE = auto()  # It rests on another value in the same message.
    FROM_OTHER = auto()  # It rests on one of the other values; the next two flags tell which.
    SECOND = auto()
    THIRD = auto()


PLAIN = Trait(0)
_RANKS = PLAIN, Trait.SECOND, Trait.THIRD, Trait.SECOND | Trait.THIRD
_LOWER = str.maketrans(
    string.ascii_uppercase + "\u2019\u2010\u2011\u2013\u2014\u2212\u00a0\u202f\t\n",
    string.ascii_lowercase + "'-----    ",
)
_REACH = 200
"""How many characters of each message may belong to a value that is split over two."""


class Found(NamedTuple):
    """A candidate: the normal form of a value at `text[start:end]`."""

    start: int
    end: int
    value: str
    traits: Trait = PLAIN

    def having(self, traits: Trait) -> "Found":
        return Found(self.start, self.end, self.value, self.traits | traits)


@lru_cache(maxsize=1 << 14)
def match_key(text: str) -> str:
    """What is left of a value without case, accents, spaces and punctuation: `Rosa's Café` gives `rosascafe`."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text.casefold().replace("&", "and"))))


def lowered(text: str) -> str:
    """A text in lower case, with plain dashes, spaces and apostrophes, and with every character in its place."""
    return text.translate(_LOWER)


def anchors(held: str | None, others: Sequence[str]) -> list[tuple[str, Trait]]:
    """The values on which a derived candidate may rest, each with the traits that tell it from the rest.

    The first is the one that a correction such as "no, pm" changes.
    """
    ranked = [(value, Trait.FROM_OTHER | rank) for value, rank in zip(others, _RANKS, strict=False)]
    return ranked if held is None else [(held, Trait.FROM_OWN), *ranked]


def with_parts(candidates: list[Found]) -> list[Found]:
    """Marks the candidates whose words lie inside those of a longer one, unless that one is loose or a sum."""
    if len(candidates) < 2:
        return candidates
    weak = {found[:2] for found in candidates} - {found[:2] for found in candidates if _is_firm(found.traits)}
    parts, reach = set(), 0
    for start, end in sorted({found[:2] for found in candidates}, key=lambda span: (span[0], -span[1])):
        if end <= reach:
            parts.add((start, end))
        elif (start, end) not in weak:
            reach = end
    return [found.having(Trait.PART) if found[:2] in parts else found for found in candidates]


def _is_firm(traits: Trait) -> bool:
    return Trait.LOOSE not in traits and Trait.SUM not in traits


def _distinct(candidates: Iterable[Found]) -> Iterator[Found]:
    """Leaves out a second reading of the same words that has the value or the traits of the first."""
    seen: set[tuple[int, int, str | Trait]] = set()
    for found in candidates:
        marks = (found.start, found.end, found.value), (found.start, found.end, found.traits)
        if seen.isdisjoint(marks):
            seen.update(marks)
            yield found


class ValueType:
    """A kind of value. Subclasses propose candidates in `_find` and `_derive`.

    Attributes:
        expected: What a value looks like, for error messages.
        is_ordered: Whether one value can be less than another.
    """

    expected = "some text"
    is_ordered = False

    @lru_cache(maxsize=1 << 14)  # noqa: B019, as there is one object for each type
    def find(self, text: str, now: datetime) -> tuple[Found, ...]:
        """Every candidate in one message. Ambiguous words give several, which differ in their traits."""
        return tuple(_distinct(self._find(text, now)))

    def rests_on_now(self, text: str, now: datetime) -> bool:
        """Whether a text would give other values at another time."""
        return bool(found := self.find(text, now)) and found != self.find(text, now + timedelta(days=200, minutes=61))

    def derive(self, text: str, now: datetime, held: str | None, others: Sequence[str], before: str) -> Iterator[Found]:
        """Further candidates in the user's latest message, which rest on what came before it.

        Args:
            held: The slot's own value.
            others: Other values of this type, the likeliest first. The first four count.
            before: What the user said before this message.
        """
        own = self.normalize(held) if held else None
        rest = [value for value in dict.fromkeys(map(self.normalize, others)) if value]
        derived = [*self._derive(text, now, own, rest), *self._join(before[-_REACH:], text[:_REACH], now)]
        return _distinct(found.having(Trait.EXTRA) for found in derived)

    def normalize(self, label: str) -> str | None:
        """A label, a cell or a caller's edit in the normal form, or `None` if it is not one value of this type."""
        return label.strip() or None

    def key(self, value: str) -> str:
        """What two values share when they mean the same."""
        return (self.normalize(value) or value).strip().casefold()

    def parse(self, value: str) -> Any:
        """The Python value of a value in the normal form."""
        return value

    def invent(self, rng: random.Random, now: datetime) -> str:
        """A random value in the normal form."""
        return "".join(rng.choice("bdfghjklmnprstvwz") + rng.choice("aeiou") for _ in range(rng.randint(2, 4)))

    def say(self, value: str, rng: random.Random, now: datetime) -> str:
        """One of the ways in which people type or speak a value."""
        return value

    def _find(self, text: str, now: datetime) -> Iterable[Found]:
        return ()

    def _derive(self, text: str, now: datetime, held: str | None, others: Sequence[str]) -> Iterable[Found]:
        return ()

    def _join(self, before: str, text: str, now: datetime) -> Iterator[Found]:
        """The candidates that begin in the previous message and end in this one."""
        head = before.rstrip(" .,\u2026") + " "
        tail = text.lstrip(" .,\u2026")
        for start, end, value, traits in self.find(head + tail, now) if head.strip() and tail else ():
            if start < len(head) - 1 and end > len(head):
                skipped = len(text) - len(tail)
                yield Found(skipped, skipped + end - len(head), value, traits | Trait.JOINED | Trait.FROM_MESSAGE)


class TextType(ValueType):
    """The speaker's own words, at which the model points."""


class EnumType(ValueType):
    """One of the values that a slot lists."""

    def __init__(self, values: Sequence[str]) -> None:
        self.values = values
        self.expected = f"one of {list(values)}"

    def normalize(self, label: str) -> str | None:
        for fold in str.strip, self.key, match_key:
            matches = [value for value in self.values if fold(value) == fold(label)]
            if len(matches) == 1 and fold(label):
                return matches[0]
        return None

    def key(self, value: str) -> str:
        return value.strip().casefold()

    def invent(self, rng: random.Random, now: datetime) -> str:
        return rng.choice(self.values)

    def say(self, value: str, rng: random.Random, now: datetime) -> str:
        return rng.choice([value, value.lower()]).replace("_", " ")


class BooleanType(ValueType):
    """`yes` or `no`."""

    expected = "yes or no"
    _LABELS = dict.fromkeys(["yes", "y", "true", "t", "1"], "yes") | dict.fromkeys(["no", "n", "false", "f", "0"], "no")

    def normalize(self, label: str) -> str | None:
        return self._LABELS.get(label.strip().casefold())

    def parse(self, value: str) -> bool:
        return value == "yes"

    def invent(self, rng: random.Random, now: datetime) -> str:
        return rng.choice(["yes", "no"])

    def say(self, value: str, rng: random.Random, now: datetime) -> str:
        return rng.choice(
            ["yes", "yes please", "yeah", "yep", "sure"] if value == "yes" else ["no", "no thanks", "nope", "nah"]
        )
