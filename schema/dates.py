"""Dates as people type and speak them.

dateparser does not serve: it is slow, and gives one reading of "Friday" or "3/4" and none of "a week on Monday".
"""

import random
import re
from collections.abc import Iterator, Sequence
from datetime import date, datetime, timedelta
from itertools import islice

from .date_wordings import (
    DAY,
    FULL_YEAR,
    HAS_MONTH,
    HAS_NTH,
    MONTH,
    MONTH_NUMBERS,
    MONTHS,
    NTH,
    WEEKDAY,
    WEEKDAY_NUMBERS,
    WEEKDAYS,
    Reading,
    Said,
    calendar_day,
    date_candidate,
    stated_dates,
    year_of,
)
from .numerals import (
    Duration,
    cardinal,
    directions,
    find_durations,
    from_now,
    ordinal,
    two_digits,
    worth,
)
from .values import PLAIN, Found, Trait, ValueType, anchors, lowered, with_parts

_IN_DAYS = {"day": 1, "night": 1, "week": 7}
_IN_MONTHS = {"month": 1, "year": 12}
_COUNTED_FROM = re.compile(r" (?:(?P<back>before|ago(?: on)?|last) |(?:after|from|on) |(?=to))(?:the |this )?")
_TO = r" ?(?:-|to|till?|until|through|thru|and|or|&|,) ?(?:the )?"
_DAY_BEFORE, _DAY_AFTER = re.compile(rf"\b{DAY}{_TO}$"), re.compile(rf"{_TO}{DAY}(?![/.]\d)")
_NEXT = re.compile(
    r"\b(?:(?:next|following|(?P<back>previous)) (?:day|morning|evening|night|(?P<week>week))"
    r"|(?P<one>the one after)|overnight"
    r"|(?:morning|evening) after|(?P<same>same (?:day|date|evening|afternoon|night)))\b"
)
_PARTIAL = re.compile(
    rf"\b(?:{WEEKDAY}(?P<earlier> before)?|(?P<day>{NTH})(?! one\b)|{MONTH}"
    rf"|(?P<year>{FULL_YEAR}|(?:next|last) year))"
)


def _moved(day: date, amount: float, unit: str) -> date | None:
    if unit in _IN_DAYS:
        return day + timedelta(int(amount * _IN_DAYS[unit])) if 1200 < day.year < 8800 else None
    month = day.month + int(amount * _IN_MONTHS[unit])
    return calendar_day(day.year, month, day.day) or calendar_day(day.year, month, -1)


def _resting_on(found: Found) -> Trait:
    """The traits that a date takes from the one that it rests on. They tell a past reading from a coming one."""
    return found.traits | Trait.SECOND if Trait.PAST in found.traits else found.traits


def _day_near(day: date, number: int, sign: int) -> date | None:
    """The first day with this number from a day on, or up to it."""
    return calendar_day(day.year, day.month + sign * (sign * number < sign * day.day), number)


def _find_all(text: str, today: date) -> list[Found]:
    stated = list(stated_dates(text, today))
    further: list[tuple[int, int, date | None, Trait]] = []
    starting: dict[int, list[Found]] = {}
    for found in stated:
        starting.setdefault(found.start + 4 * text.startswith("the ", found.start), []).append(found)
        start, end, day = found.start, found.end, date.fromisoformat(found.value)
        if HAS_MONTH.search(text, start, end):  # The other end of "3-5 March" shares the month.
            if match := _DAY_BEFORE.search(text, max(0, start - 30), start):
                shared = _day_near(day, worth(match["day"]), -1)
                further.append((*match.span("day"), shared, _resting_on(found) | Trait.FROM_MESSAGE))
            if (match := _DAY_AFTER.match(text, end)) and not HAS_MONTH.search(text, match.end(), match.end() + 8):
                shared = _day_near(day, worth(match["day"]), 1)
                further.append((*match.span("day"), shared, _resting_on(found) | Trait.FROM_MESSAGE))
    for duration in _lengths(text):
        start, end, amount, unit = duration
        if link := _COUNTED_FROM.match(text, end):
            for base in starting.get(link.end(), []) or starting.get(end + 1, []):
                moved = _moved(date.fromisoformat(base.value), -amount if link["back"] else amount, unit)
                further.append((start, base.end, moved, _resting_on(base)))
        if counted := from_now(text, duration):
            further.append((*counted[:2], _moved(today, counted[2] * amount, unit), PLAIN))
        elif re.search(r"\b(?:for|past|last) (?:about |the )?$", text[max(0, start - 12) : start]) and unit != "night":
            further.append((start, end, _moved(today, -amount, unit), Trait.LOOSE))
    return with_parts(stated + [date_candidate(s, e, day, traits, today) for s, e, day, traits in further if day])


def _lengths(text: str) -> Iterator[Duration]:
    return (duration for duration in find_durations(text) if duration.unit in _IN_DAYS or duration.unit in _IN_MONTHS)


def _completed(said: Said, base: date, is_corrected: bool, today: date) -> list[Reading]:
    """What "Sunday", "the 16th", "April" or "1986" means as a change to a date, or as the date that follows it."""
    if said["weekday"]:
        days = WEEKDAY_NUMBERS[said["weekday"][:3]] - base.weekday()
        later, earlier = _moved(base, (days - 1) % 7 + 1, "day"), _moved(base, days % 7 - 7, "day")
        if said["earlier"]:
            return [(earlier, Trait.BACKWARD)]
        return [(later, PLAIN)] + [(earlier, Trait.BACKWARD)] * (is_corrected and days < 0)
    if said["day"]:
        number = worth(said["day"])
        later = _day_near(base, number, 1)
        return [(later, PLAIN)] + [(calendar_day(base.year, base.month, number), Trait.BACKWARD)] * is_corrected
    if said["month"]:
        return [(calendar_day(base.year, MONTH_NUMBERS[said["month"][:3]], base.day), PLAIN)] * is_corrected
    return [(calendar_day(year_of(said["year"], today), base.month, base.day), PLAIN)] * is_corrected


def _derived(text: str, today: date, bases: list[tuple[str, Trait]]) -> Iterator[tuple[int, int, Reading]]:
    """The dates that rest on others: "the day after", "for two nights", "until the 16th", "no, April"."""
    stated = [found for found in _find_all(text, today) if Trait.PART not in found.traits]

    def resting(start: int, end: int, may_follow: bool) -> list[tuple[date, Trait]]:
        """The given dates, and the readings of the nearest other date in the message."""
        beside = [found for found in stated if found.end <= start or (may_follow and found.start >= end)]
        nearest = min(beside, key=lambda found: (found.start > start, abs(found.start - start)), default=None)
        own = [
            (found.value, _resting_on(found) | Trait.FROM_MESSAGE)
            for found in beside
            if nearest and found[:2] == nearest[:2]
        ]
        return [(date.fromisoformat(value), traits) for value, traits in own + bases]

    for duration in islice(_lengths(text), 4):
        start, end, amount, unit = duration
        if any(found.start <= start and end < found.end for found in stated):
            continue
        for base, traits in resting(start, end, True):
            signs = directions(text, duration)
            for sign in signs:
                way = Trait.SUM if sign > 0 else Trait.SUM | Trait.BACKWARD
                yield start, end, (_moved(base, sign * amount, unit), traits | way)
            if unit == "day" and amount > 1 and 1 in signs and Trait.FROM_OWN not in traits:
                yield start, end, (_moved(base, amount - 1, unit), traits | Trait.SUM | Trait.INCLUSIVE)
    for match in islice(_NEXT.finditer(text), 4):
        days = 0 if match["same"] else (7 if match["week"] or match["one"] else 1) * (-1 if match["back"] else 1)
        for base, traits in resting(*match.span(), True):
            yield *match.span(), (_moved(base, days, "day"), traits)
    for found in stated[:4] if bases else ():  # A day and a month may keep the year of the date that they correct.
        words, year = text[found.start : found.end], int(bases[0][0][:4])
        if abs(year - today.year) > 1 and HAS_MONTH.search(words) and not re.search(FULL_YEAR, words):
            yield found.start, found.end, (calendar_day(year, int(found.value[5:7]), int(found.value[8:])), bases[0][1])
    for match in islice(_PARTIAL.finditer(text), 6):
        start, end = match.span()
        whole = [text[found.start : found.end] for found in stated if found.start <= start and end <= found.end]
        if any(HAS_MONTH.search(words) or (match["weekday"] and HAS_NTH.search(words[-2:])) for words in whole):
            continue
        for base, traits in resting(start, end, False):
            for day, way in _completed(match.groupdict(""), base, bool(bases) and traits == bases[0][1], today):
                yield start, end, (day, traits | way)


def _relative_wordings(day: date, today: date) -> list[str]:
    """The ways to say a day by its distance from today."""
    days, name = (day - today).days, WEEKDAYS[day.weekday()]
    weeks = (days + today.weekday()) // 7
    named = {0: ["today"], 1: ["tomorrow"], -1: ["yesterday"], 2: ["the day after tomorrow"]}
    named |= {-2: ["the day before yesterday"], 7: ["a week today", "in a week", "a week from today"]}
    named |= {8: ["a week tomorrow"], 14: ["in two weeks", "in a fortnight", "two weeks from today"]}
    named |= {-7: ["a week ago", "a week ago today"], -14: ["two weeks ago"], 21: ["in three weeks"]}
    ways = named.get(days, []) * (8 if abs(days) < 2 else 1)
    if 0 < days < 7:
        ways += [name, name, name, name, f"this {name}", f"this coming {name}", name[:3]]
    if -7 <= days < 0:
        ways += [name, f"last {name}"] * 2
    if weeks == 1 and days > 2:
        ways += [f"next {name}", f"next {name}", f"{name} next week"]
    if weeks == -1 and days < -2:
        ways.append(f"{name} last week")
    if 7 < days < 14:
        ways += [f"a week on {name}", f"a week from {name}"]
    if 1 < abs(days) < 7 or abs(days) == 10:
        count = str(abs(days)) if day.day % 2 else cardinal(abs(days))
        ways.append(f"in {count} days" if days > 0 else f"{count} days ago")
    return ways


class DateType(ValueType):
    """A date as `YYYY-MM-DD`."""

    expected = "a date such as 2027-03-14"
    is_ordered = True

    def _find(self, text: str, now: datetime) -> list[Found]:
        return _find_all(lowered(text), now.date())

    def _derive(self, text: str, now: datetime, held: str | None, others: Sequence[str]) -> Iterator[Found]:
        for start, end, (day, traits) in _derived(lowered(text), now.date(), anchors(held, others)):
            if day:
                yield date_candidate(start, end, day, traits, now.date())

    def normalize(self, label: str) -> str | None:
        label = re.sub(r"(?:t|,? )\d\d?:\d\d[\d:.+z -]{0,20}(?:[ap]m)?$", "", lowered(label).strip())
        if iso := re.fullmatch(r"(\d{4})-(0[1-9]|1[0-2])-(\d\d)", label, re.ASCII):
            return label if calendar_day(*map(int, iso.groups())) else None
        # A label stands for a date only if it means the same whenever it is read.
        days = date.today(), date.today() + timedelta(400)
        values = {found.value for today in days for found in stated_dates(label, today) if found[:2] == (0, len(label))}
        return values.pop() if len(values) == 1 else None

    def parse(self, value: str) -> date:
        return date.fromisoformat(value)

    def invent(self, rng: random.Random, now: datetime) -> str:
        """A day in the coming year, and most often a near one."""
        return (now.date() + timedelta(rng.randint(0, rng.choice([7, 14, 60, 300])))).isoformat()

    def say(self, value: str, rng: random.Random, now: datetime) -> str:
        """A day more than ten months away comes with its year."""
        day, today = date.fromisoformat(value), now.date()
        distance = abs((day - today).days)
        if not 1901 <= day.year <= 2099:
            return value
        if (relative := _relative_wordings(day, today)) and rng.random() < 0.7:
            said = rng.choice(relative)
            return rng.choice([said, said.lower()])
        month, weekday = MONTHS[day.month - 1], WEEKDAYS[day.weekday()]
        short, words = rng.choice([month, month, month[:3]]), ordinal(day.day, rng.choice("  -"))
        nth = str(day.day) + {1: "st", 2: "nd", 3: "rd", 21: "st", 22: "nd", 23: "rd", 31: "st"}.get(day.day, "th")
        typed = [
            f"{nth} {short}",
            f"{short} {nth}",
            f"{day.day} {short}",
            f"{short} {day.day}",
            f"the {nth} of {month}",
        ]
        spoken = [f"the {words} of {month}", f"{month} {words}", f"{month} the {words}"]
        first, second = rng.choice([(day.day, day.month), (day.month, day.day)])
        if distance > 300 or rng.random() < 0.08:
            century, year = divmod(day.year, 100)
            year_words = cardinal(day.year) if 2000 <= day.year < 2010 else f"{cardinal(century)} {two_digits(year)}"
            mark = rng.choice("///-.")
            ways = [f"{way}{rng.choice(['', '', ','])} {day.year}" for way in typed]
            ways += [f"{way} {year_words}" for way in spoken]
            ways += [value, f"{first:02}{mark}{second:02}{mark}{day.year}", f"{first}/{second}/{day.year}"]
            ways += [f"{first}/{second}/{year:02}"] * (-89 < day.year - today.year < 10)
        else:
            ways = [*typed, *typed, *spoken, f"{first}/{second}", f"{weekday} {rng.choice(typed)}"]
            ways += [f"the {nth}", f"the {nth}", f"the {words}", f"{weekday} the {nth}"] * (distance < 28)
        said = rng.choice(ways)
        return rng.choice([said, said.lower()])
