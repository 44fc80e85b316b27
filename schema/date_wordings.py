"""The wordings of a date that stands alone, such as "next Friday" or "3 March", and their readings."""

import calendar
import re
from collections.abc import Callable, Iterator
from datetime import date, timedelta
from functools import partial

from .numerals import (
    BELOW_100,
    ORDINAL,
    TWO_DIGITS,
    worth,
)
from .values import PLAIN, Found, Trait

MONTHS = "January February March April May June July August September October November December".split()  # noqa: SIM905
WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"]
MONTH_NUMBERS = {name[:3].lower(): number for number, name in enumerate(MONTHS, 1)}
WEEKDAY_NUMBERS = {name[:3].lower(): number for number, name in enumerate(WEEKDAYS)} | {"wen": 2, "wee": 5}

MONTH = (
    r"(?P<month>jan(?:uary)?|feb(?:r?ua?ry)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t(?:ember)?)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)(?![a-z])"
)
WEEKDAY = (
    r"(?P<weekday>(?:mon|tue|wed|wen|thu|fri|sat|sun)[a-z]{0,4}(?:days?|dy)|weekend"
    r"|mon|tues?|weds?|thu(?:rs?)?|fri|sat|sun)\b"
)
_ON = rf"(?:{WEEKDAY}\.?,? )?"
NTH = rf"(?:\d\d?(?:st|nd|rd|th)\b|{ORDINAL})"
DAY = rf"(?P<day>{NTH}|\d\d?(?!\d|:\d| ?[ap]m\b)|{BELOW_100})"
FULL_YEAR = rf"(?:19|20)\d\d\b|(?:nineteen|twenty) {TWO_DIGITS}|two thousand(?:(?: and)? {BELOW_100})?"
_YEAR = (
    rf"(?:(?:\.?,? (?:of |in )?|[-/,])(?P<year>{FULL_YEAR}|(?:next|last|this) year|'\d\d\b|(?<=[-/])\d\d\b(?<=[a-z]-..)"
    r"|(?P<bare>[03-9]\d)\b(?![:./]\d)))?"
)
_WHICH_MONTH = rf"(?:{MONTH}|(?P<which>the|this|next|last) month)"
_SHIFTS = {"last": -1, "next": 1}
_NAMED_DAYS = {
    r"today'?s?|tonight|tonite|2day|this (?:morning|afternoon|evening|lunchtime)": 0,
    r"tomm?or?r?ow|tomm?or?ro|tmrw?|tmw|tomoz|2mor?row?": 1,
    r"yest[eu]?r?day|last night": -1,
}
_HOLIDAYS = {
    r"(?:christmas|xmas) eve": (12, 24),
    r"(?:christmas|xmas)(?! eve)(?: day)?": (12, 25),
    r"boxing day": (12, 26),
    r"new year'?s eve|nye": (12, 31),
    r"new year'?s(?! eve)(?: day)?": (1, 1),
    r"valentine'?s(?: day)?": (2, 14),
    r"(?:st\.?|saint) patrick'?s(?: day)?": (3, 17),
    r"independence day": (7, 4),
    r"hallowe'?en": (10, 31),
}
_EASTER_DAYS = {"good friday": -2, "easter saturday": -1, "easter monday": 1}

Reading = tuple[date | None, Trait]
"""One meaning of some words, or `None` where the calendar has no such day."""
Said = dict[str, str]


def calendar_day(year: int, month: int, day: int) -> date | None:
    """The day of a month, where month 13 is in the next year, and day -1 is the last."""
    year, month = year + (month - 1) // 12, (month - 1) % 12 + 1
    if not 1000 <= year < 9000:
        return None
    length = calendar.monthrange(year, month)[1]
    return date(year, month, length if day == -1 else day) if day == -1 or 1 <= day <= length else None


def _around(days: list[date | None], today: date) -> list[Reading]:
    """Of some days in their order, the first from today on and the last before it."""
    real = [day for day in days if day]
    return [(day, PLAIN) for day in [d for d in real if d >= today][:1] + [d for d in real if d < today][-1:]]


def year_of(said: str, today: date) -> int:
    if said.endswith("year"):
        return today.year + _SHIFTS.get(said.split()[0], 0)
    high, _, low = said.partition(" ")
    is_in_halves = high in ("nineteen", "twenty") and re.fullmatch(TWO_DIGITS, low)
    year = 100 * worth(high) + worth(low) if is_in_halves else worth(said)
    return year if year > 99 else today.year + 10 - (today.year + 10 - year) % 100


def _yearly(day_in: Callable[[int], date | None], said: Said, today: date) -> list[Reading]:
    """The readings of a day that comes once a year."""
    if said.get("year"):
        day = day_in(year_of(said["year"], today))
        is_sure = not said.get("bare")  # In "June 5th, 60 guests" the number is no year.
        return [(day, PLAIN)] if is_sure else [*_yearly(day_in, {}, today), (day, Trait.LOOSE)]
    years = range(today.year - 1, today.year + 2)
    return _around(list(map(day_in, years)), today) or _around([day_in(today.year + n) for n in (-2, 2)], today)


def _monthly(day_in: Callable[[int, int], date | None], said: Said, today: date) -> list[Reading]:
    """The readings of a day that comes once a month."""
    if said.get("month"):
        return _yearly(lambda year: day_in(year, MONTH_NUMBERS[said["month"][:3]]), said, today)
    if said.get("which", "the") not in ("", "the"):
        return [(day_in(today.year, today.month + _SHIFTS.get(said["which"], 0)), PLAIN)]
    return _around([day_in(today.year, today.month + shift) for shift in range(-2, 3)], today)


def _read_numeric(said: Said, today: date) -> list[Reading]:
    first, second = worth(said["first"]), worth(said["second"])
    orders = [(first, second, Trait.MONTH_FIRST), (second, first, PLAIN)]
    return [
        (day, traits)
        for month, number, traits in (orders[:1] if said.get("iso") else orders)
        if 1 <= month <= 12
        for day, _ in _yearly(partial(calendar_day, month=month, day=number), said, today)
    ]


def _read_day(said: Said, today: date) -> list[Reading]:
    number = {"end": -1, "last day": -1, "start": 1, "beginning": 1}.get(said["day"]) or worth(said["day"])
    readings = _monthly(lambda year, month: calendar_day(year, month, number), said, today)
    if not said.get("weekday"):
        is_loose = not said.get("month") and not said.get("which") and said["day"] in ("first", "second", "third")
        return [(day, Trait.LOOSE if is_loose else traits) for day, traits in readings]
    weekday = WEEKDAY_NUMBERS[said["weekday"][:3]]
    if not said.get("month") and not any(day and day.weekday() == weekday for day, _ in readings):
        readings += [(calendar_day(today.year, today.month + shift, number), Trait.FURTHER) for shift in (1, 2)]
    return [
        (day, traits | Trait.AGREES if day.weekday() == weekday else traits)
        for day, traits in readings
        if day and (day.weekday() == weekday or not traits)
    ]


def _read_nth_weekday(said: Said, today: date) -> list[Reading]:
    def day_in(year: int, month: int) -> date | None:
        days = (calendar_day(year, month, number) for number in range(1, 32))
        alike = [day for day in days if day and day.weekday() == WEEKDAY_NUMBERS[said["weekday"][:3]]]
        return alike[worth(said["nth"]) - 1] if alike else None

    return _monthly(day_in, said, today)


def _read_weekday(said: Said, today: date) -> list[Reading]:
    weekday = WEEKDAY_NUMBERS[said["weekday"][:3]]
    week = timedelta(7)
    this_week = today + timedelta(weekday - today.weekday())
    coming = this_week if this_week > today else this_week + week
    last = this_week if this_week < today else this_week - week
    before, after = said["before"], said["after"]
    if named := re.search(r"(this|next|last) week", before + after):
        return [(this_week + week * _SHIFTS.get(named[1], 0), Trait.AGREES)]
    if after.endswith(("after next", "week")):
        return [(coming + week, Trait.FURTHER), (this_week + 2 * week, Trait.FURTHER | Trait.AGREES)]
    if after.endswith("before last"):
        return [(last - week, Trait.FURTHER)]
    if before in ("next ", "following ") or after == " next":
        days = [(coming, PLAIN), (coming + week, Trait.FURTHER)]
        return [(day, traits | Trait.AGREES if day == this_week + week else traits) for day, traits in days]
    if before in ("last ", "past ") or after in (" last", " just gone", " gone"):
        return [(last, PLAIN), (last - week if last == this_week else None, Trait.FURTHER)]
    return [(coming, PLAIN), (last, PLAIN), (today if this_week == today else None, PLAIN)]


def _read_named(said: Said, today: date) -> list[Reading]:
    shift = next(shift for name, shift in _NAMED_DAYS.items() if re.fullmatch(name, said["name"]))
    return [(today + timedelta(shift + 7 * bool(said["week"])), PLAIN)]


def _read_vague(said: Said, today: date) -> list[Reading]:
    return [(today + timedelta(7 * _SHIFTS.get(said["which"], 0)), Trait.LOOSE)]


def _read_holiday(said: Said, today: date) -> list[Reading]:
    month, number = next(day for name, day in _HOLIDAYS.items() if re.fullmatch(name, said["name"]))
    return _yearly(lambda year: calendar_day(year, month, number), said, today)


def _read_easter(said: Said, today: date) -> list[Reading]:
    def day_in(year: int) -> date:
        """Easter is the Sunday after the church's full moon. This holds from 1900 to 2199."""
        days = (19 * (year % 19) + 24) % 30
        moon = date(year, 3, 21) + timedelta(days - (days >= 28))
        return moon + timedelta(7 - moon.isoweekday() % 7 + _EASTER_DAYS.get(said["name"], 0))

    return _yearly(day_in, said, today)


_HAS_DIGIT, HAS_MONTH = re.compile(r"\d[-/. ]\d"), re.compile(rf"(?<![a-z]){MONTH}|month")
_HAS_WEEKDAY, HAS_NTH = re.compile(rf"\b{WEEKDAY}"), re.compile(r"(?:st|nd|rd|th)\b|the \d")
_ALWAYS = re.compile("")
_NUMERIC_END = r"(?![\d/]|[-.:]\d)"
_WORDINGS = [
    (hint, re.compile(rf"\b{pattern}", re.ASCII), read)
    for hint, pattern, read in (
        (_HAS_DIGIT, r"(?P<year>\d{4})(?P<iso>[-/.])(?P<first>\d\d?)[-/.](?P<second>\d\d?)(?!\d)", _read_numeric),
        (
            _HAS_DIGIT,
            rf"(?<!\d[-/.:])(?P<first>\d\d?)(?P<mark>[-/. ])(?P<second>\d\d?)(?P=mark)"
            rf"(?P<year>(?:19|20)\d\d|(?<! )\d\d){_NUMERIC_END}",
            _read_numeric,
        ),
        (_HAS_DIGIT, r"(?<!\d/)(?P<first>\d\d?)/(?P<second>\d\d?)(?![\d/])", _read_numeric),
        (
            HAS_MONTH,
            rf"(?P<nth>first|second|third|fourth|1st|2nd|3rd|4th|last) {WEEKDAY} (?:of|in) {_WHICH_MONTH}",
            _read_nth_weekday,
        ),
        (HAS_MONTH, rf"{_ON}(?:the )?(?<!\d[:.]){DAY}(?: of |[ -/]?){_WHICH_MONTH}{_YEAR}", _read_day),
        (
            HAS_NTH,
            rf"(?P<first>{NTH}) of the (?P<second>{NTH})(?:,? (?P<year>{FULL_YEAR}|{TWO_DIGITS}))?",
            _read_numeric,
        ),
        (HAS_MONTH, rf"{_ON}{MONTH}(?:\.? (?:the )?|[-/]?){DAY}{_YEAR}", _read_day),
        (HAS_MONTH, rf"(?P<day>end|last day|start|beginning) of {_WHICH_MONTH}{_YEAR}", _read_day),
        (HAS_NTH, rf"{_ON}(?:the )?(?P<day>{NTH}|(?<=the )\d\d?\b(?![:.]\d| [a-z]))(?! one\b)", _read_day),
        (
            _ALWAYS,
            r"(?P<name>good friday|easter(?: (?:saturday|sunday|monday))?)\b",
            _read_easter,
        ),
        (
            _HAS_WEEKDAY,
            r"(?P<before>(?:this|next|last) week(?:'s|,)? (?:on )?|(?:next|following|last|past|this|coming) )?"
            rf"{WEEKDAY}"
            r"(?P<after>(?: (?:morning|afternoon|evening|night))?,? (?:of )?(?:this|next|last) week\b"
            r"|(?: the week)? after next| before last| week\b| (?:just )?gone\b| (?:next|last)(?! ?\w))?",
            _read_weekday,
        ),
        (_ALWAYS, rf"(?P<name>{'|'.join(_NAMED_DAYS)})\b(?P<week> week\b)?", _read_named),
        (_ALWAYS, rf"(?P<name>{'|'.join(_HOLIDAYS)})\b{_YEAR}", _read_holiday),
        (_ALWAYS, r"(?:(?P<which>next|last) week|(?<!from )now|right away|(?:hours?|min(?:ute)?s) ago)\b", _read_vague),
    )
]


def date_candidate(start: int, end: int, day: date, traits: Trait, today: date) -> Found:
    traits &= ~(Trait.PAST | Trait.FUTURE)
    tense = Trait.FUTURE if day > today else Trait.PAST if day < today else PLAIN
    return Found(start, end, day.isoformat(), traits | tense | Trait.EXTRA)


def stated_dates(text: str, today: date) -> Iterator[Found]:
    """The dates that stand alone. Words that an earlier wording has read are not read again."""
    hinted = {hint for hint in (_HAS_DIGIT, HAS_MONTH, _HAS_WEEKDAY, HAS_NTH, _ALWAYS) if hint.search(text)}
    taken = bytearray(len(text))
    for hint, pattern, read in _WORDINGS:
        for match in pattern.finditer(text) if hint in hinted else ():
            start, end = match.span()
            if not all(taken[start:end]):
                taken[start:end] = b"\1" * (end - start)
                readings = read(match.groupdict(""), today)
                yield from (date_candidate(start, end, day, traits, today) for day, traits in readings if day)
