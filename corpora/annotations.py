"""What the readers of published corpora share: labels, acts and spans in our terms."""

import re
from collections.abc import Iterable

from ..dialogue import DONTCARE
from ..values import key_of

Span = tuple[int, int, str]
"""The start and the end of a value in a text, and its slot."""

_INDIFFERENT = {"dontcare", "donotcare", "doesntcare", "doesnotcare"}


def plain_value(value: str) -> str:
    """A label without outer spaces, and with every spelling of `dontcare` made one."""
    return DONTCARE if key_of(value) in _INDIFFERENT else value.strip()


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


def is_user(speaker: str) -> bool:
    if speaker.lower() not in ("user", "system"):
        raise ValueError(f"a speaker must be user or system, found {speaker!r}")
    return speaker.lower() == "user"
