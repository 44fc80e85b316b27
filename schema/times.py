"""Times of day as people type and speak them.

dateparser does not serve: it gives one reading of "7:30", and none of "half seven" or "seventeen forty-five".
"""

import random
import re
from collections.abc import Iterator, Sequence
from datetime import datetime, time
from functools import lru_cache
from itertools import groupby, islice

from .numerals import (
    BELOW_100,
    DIGIT,
    TWO_DIGITS,
    UNITS,
    cardinal,
    directions,
    find_durations,
    from_now,
    two_digits,
    worth,
)
from .values import PLAIN, Found, Trait, ValueType, anchors, lowered, with_parts

_TIME = re.compile(
    rf"""\b(?<!\d[:.,])(?:
      (?P<named>(?:12\ |twelve\ )?(?:noon|midday|midnight))
    | (?:(?P<offset>half|quarter|\d{{1,2}}(?=\ (?:min|past))|five|ten|twenty(?:[ -]five)?)(?:\ minutes?)?
         \ (?P<direction>past|after|to|till|before)\ |(?P<half>half\ ))?
      (?: (?P<hour>\d{{1,2}})(?:(?:\ ?:\ ?|[.h]|\ (?=\d\d\ ?[ap]\.?m))?(?P<minute>[0-5]\d))?(?!\d)
        | (?P<hour_word>{"|".join(UNITS[1:13])}|noon|midnight)
          (?:[ -](?P<minute_word>oh[ -](?:{DIGIT})|(?!(?:{DIGIT})\b){BELOW_100}))?
      )
      (?:\ ?(?:o['\u2019\ ]?clock|hrs))?
      (?: \ ?(?P<meridiem>[ap])\.?\ ?m
        | \ (?:(?:in\ the|this|at)\ )?(?P<part>morning|afternoon|evening|(?<=at\ )night|tonight)
      )?
    )\b""",
    re.IGNORECASE | re.ASCII | re.VERBOSE,
)
_HOUR = rf"(?:\d\d?|{'|'.join(UNITS[1:13])}|noon|midday|midnight)"
_HALF_OF_DAY = (
    r"(?: ?(?P<meridiem>[ap])\.? ?m|(?<=\d)(?P<letter>[ap])| (?:in the|this|at) (?P<part>morning|afternoon|evening))?\b"
)
_RARER_TIMES = [
    re.compile(rf"\b(?<!\d[:.,]){pattern}{_HALF_OF_DAY}", re.ASCII)
    for pattern in (
        rf"(?P<hour>(?:(?:oh|o|zero) )?{BELOW_100})[ -](?:(?P<minute>{TWO_DIGITS})|hundred)(?: hours)?",
        r"(?<!\d )(?P<hour>\d\d?)[ ;](?P<minute>[0-5]\d)(?! \d)",
        rf"(?P<hour>{_HOUR})(?:[:. ]?(?P<minute>[0-5]\d|{TWO_DIGITS}))?(?:ish|(?<=\d)h|(?<=\d)(?=[ap]\b))",
        rf"(?P<offset>half|quarter|[1-5]?\d(?= m)|[12]?[05]|{BELOW_100})(?: min(?:ute)?s?)?[ -]"
        rf"(?P<direction>past|after|to|till?|before|of)[ -](?P<hour>{_HOUR})(?![:.]\d)",
    )
]
_MAY_BE_TIME = re.compile(rf"\d|\b(?:{BELOW_100}|noon|mid)|ish\b")
_RANGE_OR_OFFSET = re.compile(r"(five|ten) (?:to|till) ")
_RANGE = re.compile(r" ?(?:-|to|till?|until|and|or|through) ?")
_NOW = re.compile(r"\b(?:(?:right )?now|right away|straight away|immediately)\b")
_CUE = re.compile(
    r"(?P<morning>\b(?:mornings?|breakfast)\b|(?<![a-z])(?<!\bi )a\.?m\b)"
    r"|\b(?:afternoons?|evenings?|tonight|night|dinner|supper|lunch|after (?:work|school))\b|(?<![a-z])p\.? ?m\b"
)
_GREETING = re.compile(r"(?:good )?(?:morning|afternoon|evening)[,.!]|good \w+")
_PAST_THE_HOUR = re.compile(
    r"\b(?:(?P<offset>half|quarter|five|ten|twenty(?:[ -]five)?) (?P<direction>past|after|to)|on the hour)\b"
    rf"(?! {_HOUR}\b)"
)
_LABEL = re.compile(r"(\d\d?):([0-5]\d)(?::[0-5]\d(?:\.\d{1,6})?)?(?: ?([ap])\.?m\.?)?", re.ASCII)
_MINUTES = {"minute": 1, "hour": 60}


def find_times(text: str) -> Iterator[Found]:
    """Every time of day in a text, as `HH:MM`. An open one, such as `7:30`, is found as both of its meanings."""
    for match in _TIME.finditer(text):
        said = (match["named"] or match["hour"] or match["hour_word"]).lower()
        named = said.endswith(("noon", "midday", "midnight"))
        hour = (0 if said.endswith("midnight") else 12) if named else worth(said)
        if hour > 24:
            continue
        minute = worth(match["minute"] or match["minute_word"] or "0")
        offset = worth(match["offset"] or match["half"] or "0")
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
                yield Found(*match.span(), f"{minutes // 60:02}:{minutes % 60:02}", Trait.GUESS if guess else PLAIN)


def twelve_hour(time: str) -> str:
    """`19:30` gives `7:30 pm`."""
    hour, minute = time.split(":")
    return f"{(int(hour) - 1) % 12 + 1}:{minute} {'am' if int(hour) % 24 < 12 else 'pm'}"


def _minutes(clock: str) -> int:
    return 60 * int(clock[:2]) + int(clock[3:])


def _clock(minutes: float) -> str:
    hour, minute = divmod(round(minutes) % 1440, 60)
    return f"{hour:02}:{minute:02}"


def _rarer_times(text: str) -> Iterator[Found]:
    """The wordings that `find_times` leaves out: "seventeen forty-five", "7 30", "7ish", "quarter of five"."""
    for pattern in _RARER_TIMES:
        for match in pattern.finditer(text):
            said = match.groupdict("")
            hour = 12 if said["hour"] in ("noon", "midday") else worth(said["hour"])
            minute = worth(said.get("minute") or said.get("offset", ""))
            if hour > 24 or minute > 59:
                continue
            minute *= 1 if said.get("direction", "past") in ("past", "after") else -1
            half = said["meridiem"] or said["letter"] or said["part"]
            if half and hour <= 12:
                hours = [hour % 12 + (0 if half in ("a", "morning") else 12)]
            else:
                hours = [hour, hour + 12] if 0 < hour < 12 and not re.match(r"0|oh? |zero", said["hour"]) else [hour]
            for guess, meant in enumerate(hours):
                yield Found(*match.span(), _clock(60 * meant + minute), Trait.GUESS if guess else PLAIN)


def _range_ends(text: str, plain: list[Found]) -> Iterator[Found]:
    """The two ends of "ten to five", which `find_times` reads as one time."""
    for start, end in dict.fromkeys(found[:2] for found in plain):
        if match := _RANGE_OR_OFFSET.match(text, start, end):
            for at, stop in match.span(1), (match.end(), end):
                for found in find_times(text[at:stop]):
                    yield found._replace(start=at + found.start, end=at + found.end)


def _relative_times(text: str, now: datetime) -> Iterator[Found]:
    """Times that count from now: "in twenty minutes", "an hour ago"."""
    minutes = 60 * now.hour + now.minute
    for match in _NOW.finditer(text):
        yield Found(*match.span(), _clock(minutes), Trait.LOOSE)
    for duration in find_durations(text):
        if duration.unit in _MINUTES and (counted := from_now(text, duration)):
            start, end, sign = counted
            value = _clock(minutes + sign * duration.amount * _MINUTES[duration.unit])
            yield Found(start, end, value, Trait.FUTURE if sign > 0 else Trait.PAST)


def _readings(candidates: list[Found]) -> list[list[Found]]:
    """The candidates that share their words, in the order of the text."""
    return [list(group) for _, group in groupby(sorted(candidates), lambda found: found[:2])]


def _first_after(readings: list[Found], clock: str) -> Found:
    return min(readings, key=lambda found: (_minutes(found.value) - _minutes(clock) - 1) % 1440)


def _favoured(text: str, candidates: list[Found]) -> Iterator[Found]:
    """For each hour without am or pm, the reading that fits the other end of its range, or a word like "dinner"."""
    groups = _readings([found for found in candidates if Trait.PART not in found.traits])
    greeting = _GREETING.match(text)
    halves = {bool(match["morning"]) for match in _CUE.finditer(text, greeting.end() if greeting else 0)}
    for before, group, after in zip([[], *groups], groups, [*groups[1:], []], strict=False):
        if len(group) != 2:
            continue
        if len(after) == 1 and _RANGE.fullmatch(text, group[0].end, after[0].start):
            yield min(group, key=lambda found: (_minutes(after[0].value) - _minutes(found.value)) % 1440)
        elif len(before) == 1 and _RANGE.fullmatch(text, before[0].end, group[0].start):
            yield _first_after(group, before[0].value)
        elif len(halves) == 1:
            yield group[0] if True in halves else group[1]


def _placed(found: Found) -> Found:
    """A candidate with the traits of its place in the day."""
    traits = Trait.MORNING if found.value < "12" else Trait.AFTERNOON
    return found.having(traits if "07:00" <= found.value <= "22:00" else traits | Trait.ODD_HOUR)


@lru_cache(maxsize=256)
def _find_all(text: str, now: datetime) -> list[Found]:
    plain, text = list(find_times(text)), lowered(text)
    extra = list(_relative_times(text, now))
    if _MAY_BE_TIME.search(text):
        known = {(found.start, found.value) for found in plain}
        extra += [found for found in _rarer_times(text) if (found.start, found.value) not in known]
        extra += _range_ends(text, plain)
    candidates = with_parts(plain + [found.having(Trait.EXTRA) for found in extra])
    favoured = set(_favoured(text, candidates)) if candidates else set()
    marked = []
    for found in candidates:
        said = text[found.start : found.end]
        traits = Trait.LOOSE if said.isdigit() or said in UNITS else PLAIN
        marked.append(_placed(found.having(traits | Trait.AGREES if found in favoured else traits)))
    return marked


def _derived(text: str, now: datetime, bases: list[tuple[str, Trait]]) -> Iterator[Found]:
    """The times that rest on others: "no, pm", "make it 4:30", "half past", "an hour later", "for 90 minutes"."""
    durations = list(islice((duration for duration in find_durations(text) if duration.unit in _MINUTES), 4))
    said = [
        found
        for found in _find_all(text, now)
        if not any(start <= found.start < end for start, end, *_ in durations) and Trait.PART not in found.traits
    ]
    groups = _readings(said)
    for clock, traits in bases:
        minutes, is_own, is_corrected = _minutes(clock), Trait.FROM_OWN in traits, traits == bases[0][1]
        for group in groups:
            if len(group) == 2:
                best = _first_after(group, _clock(minutes - 360) if is_own else clock)
                yield best._replace(traits=traits | best.traits & (Trait.GUESS | Trait.LOOSE))
        for match in _CUE.finditer(text) if is_corrected else ():
            value = _clock(minutes % 720 + (0 if match["morning"] else 720))
            if value != clock:
                yield Found(*match.span(), value, traits)
        for match in _PAST_THE_HOUR.finditer(text) if is_corrected else ():
            hour, offset = minutes // 60 * 60, worth(match["offset"] or "")
            if match["direction"] == "to":
                hour, offset = (minutes + 30) // 60 * 60, -offset
            yield Found(*match.span(), _clock(hour + offset), traits)
            if hour + offset < minutes:
                yield Found(*match.span(), _clock(hour + offset + 60), traits | Trait.FURTHER)
    for duration in durations:
        nearest = min(groups, key=lambda group: abs(group[0].start - duration.start), default=[])
        beside = [(found.value, Trait.FROM_MESSAGE | found.traits & (Trait.GUESS | Trait.AGREES)) for found in nearest]
        for clock, traits in beside + bases:
            for sign in directions(text, duration):
                value = _clock(_minutes(clock) + sign * duration.amount * _MINUTES[duration.unit])
                yield Found(*duration[:2], value, traits | (Trait.SUM if sign > 0 else Trait.SUM | Trait.BACKWARD))


def _read_label(label: str) -> str | None:
    """A label as `HH:MM`. One with a colon and no am or pm is on the 24-hour clock."""
    label = lowered(label).strip()
    if match := _LABEL.fullmatch(label):
        hour = int(match[1])
        hour = hour % 12 + 12 * (match[3] == "p") if match[3] and hour <= 12 else hour
        return f"{hour:02}:{match[2]}" if hour <= 24 else None
    label = label.removesuffix(".")
    values = {found.value for found in (*find_times(label), *_rarer_times(label)) if found[:2] == (0, len(label))}
    return values.pop() if len(values) == 1 and not (label.isdigit() and len(label) < 3) else None


class TimeType(ValueType):
    """A time of day as `HH:MM`."""

    expected = "a time such as 19:30 or 7:30 pm"
    is_ordered = True

    def _written(self, clock: str) -> str:
        """An `HH:MM` time in this type's normal form."""
        return clock

    def _find(self, text: str, now: datetime) -> list[Found]:
        return [found._replace(value=self._written(found.value)) for found in _find_all(text, now)]

    def rests_on_now(self, text: str, now: datetime) -> bool:
        return any(_relative_times(lowered(text), now))

    def _derive(self, text: str, now: datetime, held: str | None, others: Sequence[str]) -> list[Found]:
        bases = [(self.key(value), traits) for value, traits in anchors(held, others)]
        derived = map(_placed, _derived(lowered(text), now, bases))
        return [found._replace(value=self._written(found.value)) for found in derived]

    def normalize(self, label: str) -> str | None:
        clock = _read_label(label)
        return clock and self._written(clock)

    def key(self, value: str) -> str:
        return _read_label(value) or value.strip().casefold()

    def parse(self, value: str) -> time:
        return time.fromisoformat(_clock(_minutes(self.key(value))))

    def invent(self, rng: random.Random, now: datetime) -> str:
        hour = rng.randint(7, 21) if rng.random() < 0.9 else rng.randrange(24)
        return self._written(_clock(60 * hour + rng.choice([0, 0, 0, 0, 30, 30, 15, 45, 5 * rng.randrange(12)])))

    def say(self, value: str, rng: random.Random, now: datetime) -> str:
        """A time between 8:00 and 20:00 may come without am or pm."""
        hour, minute = divmod(_minutes(self.key(value)), 60)
        if hour == 24:
            return value
        twelve, half = (hour - 1) % 12 + 1, "am" if hour < 12 else "pm"
        part = "in the morning" if hour < 12 else "in the afternoon" if hour < 18 else "in the evening"
        part = rng.choice([part, "at night"]) if hour >= 21 else part
        sure = rng.choice([half, half, half, half.upper(), f"{half[0]}.m.", f"{half[0]} m", part, part])
        marker = rng.choice([sure] + [""] * 2 * (8 <= hour < 20))
        face = f"{twelve}{rng.choice('::::.')}{minute:02}" if minute or rng.random() < 0.2 else str(twelve)
        name = rng.choice([str(twelve), UNITS[twelve], UNITS[twelve]])
        ways = [face + half, face + half, f"{face} {sure}", f"{face} {marker}", f"{face} {marker}"]
        ways += [f"{hour:02}:{minute:02}", f"{hour}:{minute:02}"]
        rare = [f"{hour:02}{minute:02}", f"{two_digits(hour)} {two_digits(minute) if minute else 'hundred'}"]
        rare = rare[: 2 if hour else 1] + [f"{face}ish", face + half[0]] * (8 <= hour < 20)
        if minute == 0:
            ways += [f"{name} o'clock {marker}", f"{UNITS[twelve]} {marker}", f"{UNITS[twelve]} {sure}"]
            ways += {0: ["midnight"] * 6, 12: ["noon", "noon", "midday", "12 noon"]}.get(hour, [])
        else:
            ways += [f"{UNITS[twelve]} {two_digits(minute)} {marker}"] * 2
            rare += [f"{twelve} {minute:02} {half}", f"{twelve}{minute:02}{half}"]
        if minute in (5, 10, 15, 20, 25, 30):
            offset = {15: rng.choice(["quarter", "a quarter"]), 30: "half"}.get(minute) or cardinal(minute)
            ways.append(f"{offset} {'after' if minute < 30 and rng.random() < 0.2 else 'past'} {name} {marker}")
            ways += [f"half {name} {marker}"] * (minute == 30)
        elif minute in (35, 40, 45, 50, 55) and twelve != 11:
            offset = "quarter" if minute == 45 else cardinal(60 - minute)
            ways.append(f"{offset} to {UNITS[twelve % 12 + 1]} {marker}")
        return rng.choice([*ways, rng.choice(rare)]).strip()


class TwelveHourType(TimeType):
    """A time of day as `7:30 pm`."""

    def _written(self, clock: str) -> str:
        return twelve_hour(clock)
