"""What a checkpoint may keep of its training dialogues: only what several of them share, and no one's number."""

import re
from collections import defaultdict
from collections.abc import Iterable

from ..dialogue import Dialogue, is_spoken, normalize
from ..schema.numerals import UNITS

SEVERAL = 3
"""A value or a word is kept only if this many different dialogues hold it."""

PERSONAL_FORMS = "phone", "email"
"""No label of a slot with one of these forms is kept, however it is spelt."""

_DIGIT = re.compile(rf"\d|\b(?:oh|{'|'.join(UNITS[:10])})\b")
_EMAIL = re.compile(r"@|\bdot (?:com|org|net|co)\b")


def is_identifier(text: str) -> bool:
    """Whether a text may single someone out, as an email does, or a phone number, a postcode or a date of birth."""
    text = normalize(text)
    return bool(_EMAIL.search(text)) or len(_DIGIT.findall(text)) >= 5


def spoken_texts(dialogue: Dialogue) -> tuple[str, ...]:
    return tuple(message["content"] for message in filter(is_spoken, dialogue["messages"]))


def text_key(dialogue: Dialogue) -> int:
    """The same for copies of a dialogue, so that they count once."""
    return hash(spoken_texts(dialogue))


def shared(held: Iterable[tuple[int, str]]) -> set[str]:
    """Of pairs of a dialogue's `text_key` and something that it holds, the things that several dialogues hold."""
    holders: dict[str, set[int]] = defaultdict(set)
    for dialogue, thing in held:
        holders[thing].add(dialogue)
    return {thing for thing, dialogues in holders.items() if len(dialogues) >= SEVERAL}
