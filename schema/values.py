"""Times and numbers as people type them in English, and the one form in which labels hold them."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

UNITS = (  # noqa: SIM905
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
).split()
TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
_WORTH = {word: n for n, word in enumerate(UNITS)} | {word: 20 + 10 * n for n, word in enumerate(TENS)}
_WORTH |= {"oh": 0, "single": 1, "couple": 2, "pair": 2, "both": 2, "dozen": 12, "quarter": 15, "half": 30}
_WORTH |= dict.fromkeys(["me", "myself", "alone", "solo"], 1)

_DIGIT = "|".join(UNITS[1:10])
_BELOW_100 = rf"(?:(?:{'|'.join(TENS)})(?:[ -](?:{_DIGIT}))?|{'|'.join(UNITS)})\b"
_BELOW_1000 = rf"(?:(?:a|{_DIGIT}) hundred\b(?:(?: and)? {_BELOW_100})?|{_BELOW_100})"
_NUMBER = re.compile(
    rf"(?<![\d:.])(?P<digits>\d{{1,3}}(?:,\d{{3}})+|\d+(?:\.\d+)?)(?![:.]?\d| ?[ap]\.?m\b)"
    rf"|\b(?:(?:a|{_BELOW_1000}) thousand\b(?:(?: and)? {_BELOW_1000})?|{_BELOW_1000}"
    rf"|(?:single|couple|pair|both|dozen|(?:just|only) (?:for )?me|myself|alone|solo)\b)",
    re.IGNORECASE | re.ASCII,
)
_DIGIT_GROUPS = re.compile(r"(?<![\d:.])\d{2,}(?:[ -]\d{2,})+(?!:?\d)", re.ASCII)
_TIME = re.compile(
    rf"""\b(?<!\d[:.,])(?:
      (?P<named>(?:12\ |twelve\ )?(?:noon|midday|midnight))
    | (?:(?P<offset>half|quarter|\d{{1,2}}(?=\ (?:min|past))|five|ten|twenty(?:[ -]five)?)(?:\ minutes?)?
         \ (?P<direction>past|after|to|till|before)\ |(?P<half>half\ ))?
      (?: (?P<hour>\d{{1,2}})(?:(?:\ ?:\ ?|[.h]|\ (?=\d\d\ ?[ap]\.?m))?(?P<minute>[0-5]\d))?(?!\d)
        | (?P<hour_word>{"|".join(UNITS[1:13])}|noon|midnight)
          (?:[ -](?P<minute_word>oh[ -](?:{_DIGIT})|(?!(?:{_DIGIT})\b){_BELOW_100}))?
      )
      (?:\ ?(?:o['\u2019\ ]?clock|hrs))?
      (?: \ ?(?P<meridiem>[ap])\.?\ ?m
        | \ (?:(?:in\ the|this|at)\ )?(?P<part>morning|afternoon|evening|(?<=at\ )night|tonight)
      )?
    )\b""",
    re.IGNORECASE | re.ASCII | re.VERBOSE,
)


class Found(NamedTuple):
    """A value at `text[start:end]`. It is a guess when it takes an hour without am or pm to be after noon."""

    start: int
    end: int
    value: str
    guess: bool = False


@lru_cache(maxsize=1 << 14)
def match_key(text: str) -> str:
    """What is left of a value without case, accents, spaces and punctuation: `Rosa's Café` gives `rosascafe`."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text.casefold().replace("&", "and"))))


def _worth(words: str) -> int:
    """The number that digits or number words stand for."""
    total = group = 0
    for word in re.split("[ -]", words.lower()):
        if word == "thousand":
            total, group = 1000 * (group or 1), 0
        elif word == "hundred":
            group = 100 * (group or 1)
        else:
            group += int(word) if word.isdigit() else _WORTH.get(word, 0)
    return total + group


def find_numbers(text: str) -> Iterator[Found]:
    """Every number in a text, as digits. Groups such as those of a phone number are also found joined."""
    for match in _NUMBER.finditer(text):
        yield Found(*match.span(), match["digits"].replace(",", "") if match["digits"] else str(_worth(match[0])))
    for match in _DIGIT_GROUPS.finditer(text):
        yield Found(*match.span(), match_key(match[0]))


def find_times(text: str) -> Iterator[Found]:
    """Every time of day in a text, as `HH:MM`. An open one, such as `7:30`, is found as both of its meanings."""
    for match in _TIME.finditer(text):
        said = (match["named"] or match["hour"] or match["hour_word"]).lower()
        named = said.endswith(("noon", "midday", "midnight"))
        hour = (0 if said.endswith("midnight") else 12) if named else _worth(said)
        if hour > 24:
            continue
        minute = _worth(match["minute"] or match["minute_word"] or "0")
        offset = _worth(match["offset"] or match["half"] or "0")
        if (match["direction"] or "").lower() in ("to", "till", "before"):
            offset = -offset
        part = (match["meridiem"] or match["part"] or "").lower()
        if part and hour <= 12:
            before_noon = part in ("a", "morning") or (part.endswith("night") and hour % 12 < 5)
            hours = [hour % 12 + (0 if before_noon else 12)]
        else:
            hours = [hour, hour + 12] if 0 < hour < 12 and not said.startswith("0") else [hour]
        for guess, meant in enumerate(hours):
            minutes = (meant * 60 + minute + offset) % (1440 if offset else 1500)  # timetables write 24:15
            if minute < 60:
                yield Found(*match.span(), f"{minutes // 60:02}:{minutes % 60:02}", bool(guess))


def twelve_hour(time: str) -> str:
    """`19:30` gives `7:30 pm`."""
    hour, minute = time.split(":")
    return f"{(int(hour) - 1) % 12 + 1}:{minute} {'am' if int(hour) % 24 < 12 else 'pm'}"


def find_values(form: str, text: str) -> Iterator[Found]:
    """The values in a text for a slot of the form `number`, `time` or `time12`."""
    if form == "number":
        return find_numbers(text)
    if form == "time12":
        return (found._replace(value=twelve_hour(found.value)) for found in find_times(text))
    return find_times(text)


FORMS = {
    "time": re.compile(r"\d\d:[0-5]\d"),
    "time12": re.compile(r"\d{1,2}:[0-5]\d [ap]m", re.IGNORECASE),
    "number": re.compile(r"\d+(\.\d+)?"),
}


def form_of(value: str) -> str:
    """The form that a value already has, `text` if no other."""
    return next((form for form, pattern in FORMS.items() if pattern.fullmatch(value)), "text")
