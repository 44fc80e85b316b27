"""English number words, and the lengths of time that are made of them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

UNITS = (  # noqa: SIM905
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
).split()
TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
_ORDINALS = (  # noqa: SIM905
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth "
    "fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
).split()
_WORTH = {word: n for n, word in enumerate(UNITS)} | {word: 20 + 10 * n for n, word in enumerate(TENS)}
_WORTH |= {word: n for n, word in enumerate(_ORDINALS, 1)} | {"thirtieth": 30}
_WORTH |= {"oh": 0, "single": 1, "couple": 2, "pair": 2, "both": 2, "dozen": 12, "quarter": 15, "half": 30}
_WORTH |= dict.fromkeys(["me", "myself", "alone", "solo"], 1)
_SCALES = {"million": 1_000_000, "thousand": 1000}

DIGIT = "|".join(UNITS[1:10])
BELOW_100 = rf"(?:(?:{'|'.join(TENS)})(?:[ -](?:{DIGIT}))?|{'|'.join(UNITS)})\b"
BELOW_1000 = rf"(?:(?:a|{DIGIT})\ hundred\b(?:(?:\ and)?\ {BELOW_100})?|{BELOW_100})"
TWO_DIGITS = rf"(?:(?:oh|o|zero)[ -](?:{DIGIT})\b|(?!(?:zero|{DIGIT})\b){BELOW_100})"
"""The second half of a time, a price or a year: "oh five" or "forty-five"."""
ORDINAL = rf"(?:(?:(?:twenty|thirty)[ -]?)?(?:{'|'.join(_ORDINALS[:9])})|{'|'.join(_ORDINALS[9:])}|thirtieth)\b"


def worth(words: str) -> int:
    """The whole number that digits or number words stand for."""
    total = group = 0
    for word in re.findall(r"\d+|(?:twen|thir)ty|[a-z]+", words.lower()):
        if word in _SCALES:
            total, group = total + _SCALES[word] * (group or 1), 0
        elif word == "hundred":
            group = 100 * (group or 1)
        else:
            group += int(word) if word.isdigit() else _WORTH.get(word, 0)
    return total + group


def cardinal(number: int, dash: str = " ", link: str = " and ") -> str:
    """A whole number in words, with `dash` in "twenty-one" and `link` in "hundred and one"."""
    for word, scale in (*_SCALES.items(), ("hundred", 100)):
        if number >= scale:
            count, rest = divmod(number, scale)
            tail = (link if rest < 100 else " ") + cardinal(rest, dash, link) if rest else ""
            return f"{cardinal(count, dash, link)} {word}{tail}"
    return UNITS[number] if number < 20 else TENS[number // 10 - 2] + (dash + UNITS[number % 10] if number % 10 else "")


def ordinal(number: int, dash: str = " ") -> str:
    """A day of the month in words."""
    if number <= 20:
        return _ORDINALS[number - 1]
    return TENS[number // 10 - 2] + dash + _ORDINALS[number % 10 - 1] if number % 10 else "thirtieth"


def two_digits(number: int) -> str:
    """5 gives "oh five", and 45 gives "forty five"."""
    return "oh " * (number < 10) + cardinal(number)


class Duration(NamedTuple):
    """A length of time at `text[start:end]`, in minutes, hours, days, nights, weeks, months or years."""

    start: int
    end: int
    amount: float
    unit: str


_UNIT = r"min(?:ute)?|h(?:ou)?r|day|night|week|wk|fortnight|month|year|yr"
_HAS_UNIT = re.compile(rf"(?:{_UNIT}|\dh)s?\b|\dh\d")
_DURATION = re.compile(
    rf"""\b(?<!\d[.:/])(?:
        (?P<fraction>half|(?:a\ )?quarter|three[ -]quarters)(?:\ of)?(?:\ an?)?
      | (?P<digits>\d{{1,4}}(?:\.\d{{1,2}})?) | (?P<words>{BELOW_1000}|(?:a\ )?couple(?:\ of)?)
      | an?|another|the(?=\ (?:day|night|week)\ (?:after|before)|\ (?:whole|full)\ |\ (?:week|night|hour)\b)
      | (?=(?:day|week)\ (?:after|before|on|from|today|tomorrow)|hour\ (?:and|later|earlier)|fortnight)
    )(?P<half>\ and\ a\ half|\ 1/2|\ ?\u00bd)?(?:\ (?:more|extra|further|additional|whole|full|fewer|less))?
    [ -]?(?P<unit>{_UNIT}|(?<=\d)h)s?(?![a-z])
    (?: (?P<and_half>\ and\ a\ half) | (?P<and_quarter>\ and\ a\ quarter)
      | (?:(?<=hour)|(?<=hr)|(?<=hours)|(?<=hrs)|(?<=\dh))(?:\ and)?\ ?(?P<minutes>[0-5]?\d(?!\d)|{BELOW_100})
        (?:\ ?m(?:in(?:ute)?s?)?\b|(?=[.,!?]|$))
    )?""",
    re.VERBOSE | re.ASCII,
)
_UNIT_NAMES = {"min": "minute", "h": "hour", "hr": "hour", "wk": "week", "fortnight": "week", "yr": "year"}
_FRACTIONS = {"h": 0.5, "a": 0.25, "q": 0.25, "t": 0.75}


def find_durations(text: str) -> Iterator[Duration]:
    """Every length of time in a lower-case text."""
    for match in _DURATION.finditer(text) if _HAS_UNIT.search(text) else ():
        amount = float(match["digits"] or worth(match["words"] or "1"))
        amount *= _FRACTIONS[match["fraction"][0]] if match["fraction"] else 1
        amount += 0.5 * bool(match["half"] or match["and_half"]) + 0.25 * bool(match["and_quarter"])
        amount += worth(match["minutes"] or "0") / 60
        amount *= 2 if match["unit"] == "fortnight" else 1
        yield Duration(*match.span(), amount, _UNIT_NAMES.get(match["unit"], match["unit"]))


_EARLIER = re.compile(r" (?:earlier|early|sooner|before(?:hand)?|prior|shorter|less|fewer|ago)\b")
_LATER = re.compile(r" (?:later|late|after(?:wards)?|longer|more)\b")
_EITHER_WAY = re.compile(
    r"\b(?:back|forwards?|up|by|move|shift|bring|earlier|sooner|short|shorten|cut|off|drop|less|fewer|ends?|ending"
    r"|finish(?:es|ing)?|until|till)\b"
)


def directions(text: str, duration: Duration) -> tuple[int, ...]:
    """The ways in which a duration may move a value: 1 is later, and -1 is earlier."""
    if _EARLIER.match(text, duration.end):
        return (-1,)
    if _LATER.match(text, duration.end):
        return (1,)
    return (1, -1) if _EITHER_WAY.search(text, max(0, duration.start - 40), duration.end + 30) else (1,)


_IN = re.compile(r"\b(?:in|within) (?:about |around |like |the next |exactly )?$")
_FROM_NOW = re.compile(r" from now\b|'? time\b")
_AGO = re.compile(r" (?:ago|back)\b")


def from_now(text: str, duration: Duration) -> tuple[int, int, int] | None:
    """The span and the direction of a duration that counts from now: "in two days", "an hour ago"."""
    start, end = duration[:2]
    if ago := _AGO.match(text, end):
        return start, ago.end(), -1
    before, after = _IN.search(text, max(0, start - 20), start), _FROM_NOW.match(text, end)
    return (before.start() if before else start, after.end() if after else end, 1) if before or after else None
