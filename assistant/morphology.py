"""English spacing, capitals, plurals and articles, for the text of a reply."""

import re
from collections.abc import Iterable

_SMALL_WORDS = {"and", "of", "the", "at", "by", "in", "on"}


def join(tokens: Iterable[str]) -> str:
    """Tokens as spaced text, with a capital on each sentence and on `I`."""
    text = re.sub(r"\s+(?=[.,!?;:)%])|(?<=[($£])\s+|\s+(?='\s*\w)|(?<=\w ')\s+", "", " ".join(tokens))
    return capitalised(re.sub(r"\bi\b(?![^\[]*\])", "I", text))


def capitalised(text: str) -> str:
    return re.sub(r"(?:^|(?<=[.!?] ))[^\W\d]", lambda letter: letter[0].upper(), text)


def cased(value: str, is_name: bool) -> str:
    """A value in lower case with the capitals of a name, or of a code such as a postcode. Other values stay."""
    if not value.islower() or "@" in value or "/" in value:
        return value
    if re.fullmatch(r"[a-z]{1,2}\d[a-z\d]* ?[a-z\d]*", value):
        return value.upper()
    if not is_name:
        return value
    return re.sub(r"[^\s-]+", lambda w: w[0] if w.start() and w[0] in _SMALL_WORDS else w[0].capitalize(), value)


def inflected(value: str, ending: str) -> str:
    """A value as an adverb for the ending `-ly`, if it has one, and in the plural for any other ending."""
    if ending == "-ly":
        return re.sub(r"(?<=ab)le$", "ly", re.sub(r"(?:ate|ive|al|cheap|fair|modest)$", r"\g<0>ly", value))
    if not ending or value.endswith("s"):
        return value
    return re.sub(r"(?<=[^aeiou])y$", "ie", re.sub(r"(ch|sh|x)$", r"\1e", value)) + "s"


def with_article(article: str | None, value: str) -> str:
    """A value after the `article` that stood before its placeholder: `a` or `an` as suits it, and `the` only once."""
    if not article:
        return value
    if article[0] in "Tt":
        return value if value.lower().startswith("the ") else article + value
    return f"{article[0]}{'n' if re.match(r'(?i)(?!eu|uni)[aeiou8]', value) else ''} {value}"


def is_plural(template: str) -> bool:
    """Whether a sentence's `[choice]` is worded for more than one."""
    return bool(
        re.search(r"(?i)\b(?:are|were) (?:\w+ )?\[choice\]|\[choice\](?:\.| (?:\S+ ){0,3}?(?!is\b)\S+s\b)", template)
    )
