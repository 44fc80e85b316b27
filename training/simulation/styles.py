"""Restyles what the user says: in lower case, with typing errors, or as a speech recogniser writes it."""

import random
import re
from collections.abc import Callable

from ...dialogue import Dialogue, Message
from ...schema.numerals import cardinal, ordinal, two_digits
from .bank import type_of
from .labels import if_reachable, items, rewritten, spans, values_of
from .wording import PHRASES

_PAUSE = re.compile(r"^|\b(?:i need|i want|can i|it's|is|so|but|for|with|like|the|my) ")
_SYNONYMS = {way.lower(): group.split(" = ") for group in PHRASES["synonyms"] for way in group.split(" = ")}
_EXPRESSION = re.compile(rf"(?i)(?<!\S)(?a:{'|'.join(sorted(_SYNONYMS, key=len, reverse=True))})(?=,? \w)")


def _restyled(dialogue: Dialogue, style: Callable[[str], str]) -> Dialogue:
    """The user's messages in a style that treats a word the same wherever it stands, and the text values that only
    the user says likewise."""
    said = "\n".join(message["content"] for message in dialogue["messages"] if message["role"] == "user")

    def label(name: str, item: str) -> str:
        return style(item) if type_of(dialogue["schema"][name]) == "text" and spans(item, said) else item

    return rewritten(
        dialogue, lambda m: (style(m["content"]) or m["content"]) if m["role"] == "user" else m["content"], label
    )


def reworded(dialogue: Dialogue, rng: random.Random) -> Dialogue:
    """Replaces common expressions with others that mean the same."""

    def reword(text: str, is_free: Callable[[int, int], bool]) -> str:
        def synonym(match: re.Match[str]) -> str:
            words = rng.choice(_SYNONYMS[match[0].lower()]) if is_free(*match.span()) else match[0]
            return words[0].upper() + words[1:] if match[0][0].isupper() else words

        return _EXPRESSION.sub(synonym, text)

    return if_reachable(_around_values(dialogue, reword), dialogue)


def lower_case(dialogue: Dialogue, rng: random.Random) -> Dialogue:
    apostrophe = rng.choice(["'", "'", ""])
    varied = _restyled(dialogue, lambda text: text.lower().rstrip(".").replace("'", apostrophe))
    return if_reachable(varied, dialogue)


def spoken(dialogue: Dialogue, rng: random.Random) -> Dialogue:
    """No capitals or punctuation, some hesitation, and most often small numbers in words."""
    style = rng.choice([_unpunctuated, _spelt_out, _spelt_out])

    def hesitate(text: str, is_free: Callable[[int, int], bool]) -> str:
        def filler(match: re.Match[str]) -> str:
            if not is_free(*match.span()) or rng.random() > 0.12:
                return match[0]
            return f"{match[0]}{match[0] if match[0] and rng.random() < 0.35 else rng.choice(PHRASES['filler']) + ' '}"

        return _PAUSE.sub(filler, text)

    return if_reachable(_around_values(_restyled(dialogue, style), hesitate), dialogue)


def _unpunctuated(text: str) -> str:
    return " ".join(re.sub(r"""[,.:;](?!\w)|[?!"()*]|\s[-/=]\s|\.\.+""", " ", text.lower()).split())


def _spelt_out(text: str) -> str:
    text = _unpunctuated(text)
    text = re.sub(r"(?<![\w:])([1-9]|1[012]):([0-5]\d)(?![\d:]) ?(?=[ap]m\b)", _clock, text)
    text = re.sub(r"\b([12]?\d|3[01])(?:st|nd|rd|th)\b", lambda m: ordinal(int(m[1])) if int(m[1]) else m[0], text)
    return re.sub(
        r"(?<!\S)(?<!\d )([1-9]\d?)( ?[ap]m)?(?!\S)(?! \d)",
        lambda m: f"{cardinal(int(m[1]))} {(m[2] or '').strip()}".strip(),
        text,
    )


def _clock(match: re.Match[str]) -> str:
    return f"{cardinal(int(match[1]))} " + (f"{two_digits(int(match[2]))} " if int(match[2]) else "")


def mistyped(dialogue: Dialogue, rng: random.Random) -> Dialogue:
    """Drops, doubles or swaps a letter in some of the longer words, but never in a text value."""

    def mistype(text: str, is_free: Callable[[int, int], bool]) -> str:
        def typo(match: re.Match[str]) -> str:
            word = match[0]
            if rng.random() > 0.1 or not is_free(*match.span()):
                return word
            at = rng.randrange(1, len(word) - 1)
            return (
                word[:at]
                + rng.choice([word[at + 1], word[at] + word[at : at + 2], word[at + 1] + word[at]])
                + word[at + 2 :]
            )

        return re.sub(r"(?<!\S)[A-Za-z]{5,}(?=[,.?!]?(?:\s|$))", typo, text)

    return if_reachable(_around_values(dialogue, mistype), dialogue)


def _around_values(dialogue: Dialogue, edit: Callable[[str, Callable[[int, int], bool]], str]) -> Dialogue:
    """Edits the user's messages, where `edit` is told whether a span lies outside every text value."""
    held = values_of(dialogue)
    values = [item for name in held if type_of(dialogue["schema"][name]) == "text" for item in items(held[name])]

    def content(message: Message) -> str:
        if message["role"] != "user":
            return message["content"]
        taken = [span for value in values for span in spans(value, message["content"])]
        return edit(message["content"], lambda start, end: not any(a < end and start < b for a, b in taken))

    return rewritten(dialogue, content)
