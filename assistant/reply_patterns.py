"""Reads English that comes without acts: a corpus's replies, a logged reply, and the literal words of a template."""

import re
from collections.abc import Iterator

from ..schema.numerals import TENS, UNITS
from ..schema.values import match_key

PLACEHOLDER = re.compile(r"\[([^\[\]]+)\](-s\b|-ly\b|e?s\b)?")
"""A name in brackets. `-s` after it makes the value plural, and `-ly` an adverb."""
CHOICE, REFERENCE = "choice", "reference"


def _words(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{pattern})\b", re.IGNORECASE)


COURTESY = _words(
    r"no (?:problem|worries|trouble)|not a problem|if not|or not|not at all|(?:do not|don't) hesitate|feel free"
    r"|thank(?:s| you) for (?:booking|using|choosing|contacting|calling)[\w ]*"
    r"|enjoy your (?:stay|time|trip|visit)[\w ]*"
)
_DENIAL = _words(r"no|not|none|nothing|cannot|\w+n't|unable|unavailable|unsuccessful|failed|neither|fully booked|full")
_BOOKING = _words(
    r"book\w*|reserv\w*|tables?|rooms?|seats?|tickets?|accommodate|unsuccessful|unavailable|full|day|time"
)
_BOOKED = _words(
    r"(?<!be )(?<!that )(?<!it )(?:booked|reserved|purchased|confirmed|scheduled|ordered)|(?:have|'ve|got) \w+ booked"
    r"|succe\w+|all set|went through|(?:was|am) able to (?:book|reserve|make|get)|will be (?:reserved|held|picking)"
    r"|(?:booking|reservation|order)s? (?:\w+ ){0,2}(?:made|set|complete\w*|done|placed)|will pick you up"
    r"|(?:made|completed|placed|have) (?:your|the|a|that|those) (?:booking|reservation|order)s?"
)
_OFFERS_BOOKING = _words(r"book|booking|booked|reserve|reservations?|tickets?|seats?|how many")
_UNCHECKABLE = _words(
    rf"\w*\d\w*|{'|'.join(UNITS[2:] + TENS)}"
    r"|total|earliest|latest|cheapest|closest|nearest|fastest|first|last|next|same"
)
_ASKS = re.compile(r"(?:would|do|does|did|can|could|shall|should|will|is|are|may|what|which|where|when|how)\b", re.I)
_OFFERS = _words(r"how about|what about|did you know")
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+")

_COLOURS = "black|white|red|yellow|blue|grey|gray|green|silver"
_FACTS = {
    REFERENCE: re.compile(
        r"(?i:\b(?:ref\w*|confirmation|booking(?= (?:number|code|id)))\.?(?: ?(?:number|code|no\.?|id|#))*"
        r"(?: for (?:\w+ ){1,3}?)?(?: is| of)?[ :#]+)(?P<value>(?=[\w-]*(?:\d|[A-Z]{3}))\w[\w-]{2,})"
        r"|\b(?P<bare>(?=\w*\d)(?=\w*[A-Za-z])[A-Za-z0-9]{8}|[A-Z]{8})\b"
    ),
    "phone": re.compile(r"(?P<value>\+?\b\d(?:[ -]?\d){8,13})\b"),
    "car": re.compile(rf"\b(?P<value>(?:{_COLOURS}) (?!car\b|and\b)[a-z]{{3,}})\b", re.IGNORECASE),
}


def sentences(template: str) -> list[str]:
    return [sentence for sentence in _SENTENCE_END.split(template.strip()) if sentence]


def placeholders(template: str) -> set[str]:
    return {match_key(match[1]) for match in PLACEHOLDER.finditer(template)}


def literal(sentence: str) -> str:
    """A sentence's own words: without its placeholders and its set phrases."""
    return COURTESY.sub("_", PLACEHOLDER.sub("_", sentence))


def is_question(sentence: str) -> bool:
    """Whether a sentence only asks. `How about X, which has parking?` also asserts."""
    if _OFFERS.search(sentence):
        return False
    return bool(_ASKS.match(sentence)) or (sentence.endswith("?") and "," not in sentence and "[" not in sentence)


def denies(sentence: str) -> bool:
    return not is_question(sentence) and bool(_DENIAL.search(literal(sentence)))


def denies_booking(sentence: str) -> bool:
    return denies(sentence) and bool(_BOOKING.search(literal(sentence)))


def confirms_booking(sentence: str) -> bool:
    return not is_question(sentence) and not denies(sentence) and bool(_BOOKED.search(literal(sentence)))


def offers_booking(reply: str) -> bool:
    """Whether a reply offers to book, or asks for a booking's details."""
    return any(_OFFERS_BOOKING.search(part) and not confirms_booking(part) for part in sentences(reply))


def is_uncheckable(sentence: str) -> bool:
    """Whether no row could bear a sentence out: it has a figure or a ranking of its own, or a stray bracket."""
    words = re.sub(r"next time", "", literal(sentence), flags=re.IGNORECASE)
    ranks = _UNCHECKABLE.search(words) and (not is_question(sentence) or re.search(r"\d", words))
    return bool(ranks) or "[" in words or "]" in words


def booking_facts(text: str) -> Iterator[tuple[int, int, str]]:
    """The start, end and name of whatever looks like a booking's reference, phone number or car."""
    for name, pattern in _FACTS.items():
        for match in pattern.finditer(text):
            yield *match.span(match.lastgroup or 0), name
