"""What the readers of dialogues share: labels, acts and spans in our terms."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache

from ...dialogue import DONTCARE, NONE, InputError, normalize
from ...schema.values import match_key

Span = tuple[int, int, str]
"""The start and the end of a value in a text, and its slot."""

_INDIFFERENT = {"dontcare", "donotcare", "doesntcare", "doesnotcare"}
_EMPTY = {"", NONE, "n/a", "#n/a", "null", "-", "\u2013", "\u2014"}


@lru_cache(maxsize=1 << 16)
def plain_value(value: str) -> str:
    """A label without outer spaces, and with every spelling of `none` and of `dontcare` made one."""
    return NONE if normalize(value) in _EMPTY else DONTCARE if match_key(value) in _INDIFFERENT else value.strip()


def chosen_value(value: str) -> str:
    """A label where `None` is a choice, as for SGD's subtitles. Brackets keep it apart from an empty slot."""
    return "(None)" if value == "None" else value


def act_name(domain: str, act: str, slot: str = "") -> str:
    return "-".join(filter(None, [domain or "general", act.lower(), slot]))


def places(text: str, value: str, slot: str, taken: list[Span]) -> list[Span]:
    """Where a text has a value as whole words, outside the spans already taken."""
    pattern = r"\s*".join(map(re.escape, value.split()))
    return [
        (*found.span(), slot)
        for found in re.finditer(rf"(?<!\w){pattern}(?!\w)", text, re.IGNORECASE)
        if found[0] and not any(start < found.end() and found.start() < end for start, end, _ in taken)
    ]


def template_of(text: str, spans: Iterable[Span]) -> str:
    """The text with a placeholder for each span. Of two that overlap, the earlier or else the longer counts."""
    parts, done = [], 0
    for start, end, slot in sorted(spans, key=lambda span: (span[0], -span[1])):
        if done <= start < end:
            parts += [text[done:start], f"[{slot}]"]
            done = end
    return "".join(parts) + text[done:]


@contextmanager
def in_layout(layout: str) -> Iterator[None]:
    """Turn what goes wrong while reading a published layout into an `InputError`."""
    try:
        yield
    except (AttributeError, IndexError, KeyError, TypeError, ValueError) as error:
        problem = f"it lacks {error}" if isinstance(error, KeyError) else str(error)
        raise InputError(f"this does not follow the {layout} layout ({problem})") from None


def is_user(speaker: str) -> bool:
    if speaker.lower() not in ("user", "system"):
        raise ValueError(f"a speaker must be user or system, found {speaker!r}")
    return speaker.lower() == "user"
