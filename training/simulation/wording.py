"""Invents values for a form's slots, and puts values and phrases into words."""

import random
import re
import string
from datetime import datetime, timedelta

from ...dialogue import words_of
from ...schema.numerals import cardinal
from .bank import FOLDER, Field, read_yaml

PHRASES = {key: [way.strip() for way in ways.split("|")] for key, ways in read_yaml(FOLDER / "phrases.yaml").items()}
POOLS = {key: words.split(", ") for key, words in read_yaml(FOLDER / "pools.yaml").items()}
_WEEKDAYS = "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"
_ADVERB = re.compile(
    r"(?i)to(day|night|morrow)|yesterday|(next|this|last|in|on|a week|(the )?day) |.* (ago|from now|time)$"
)
_DETERMINER = re.compile(r"(?i)\b(an?|the|my|our|some|your|his|her) $")
_ALTERNATIVES = re.compile(r"\[(.*?)\]")
_QUESTION = re.compile(
    r"(?i)(?:(?:just curious|hypothetically|out of interest|before I decide|actually|sorry|but), )?"
    r"(?:(?:can|could|would|will|do|did|are|have) (?:you|we|I|the)"
    r"|how|what(?! a )|who|why|where|is|does|any(?:thing else| alt))\b"
)


def phrase(key: str, rng: random.Random, **words: str) -> str:
    """One of the generic phrases, with the given words and invented asides in its gaps."""
    text = _ALTERNATIVES.sub(lambda match: rng.choice(match[1].split("/")), rng.choice(PHRASES[key]))
    for gap in re.findall(r"\{(\w+)\}", text):
        text = fill(text, words[gap] if gap in words else _aside(gap, rng), f"{{{gap}}}")
    return text


def _aside(gap: str, rng: random.Random) -> str:
    match gap:
        case "name":
            return from_pool("first_name", rng)
        case "weekday":
            return rng.choice(_WEEKDAYS)
        case "clock":
            return str(rng.randint(4, 11)) + rng.choice(["", ":30", " o'clock"])
        case "few":
            return rng.choice(["two", "three", "four", "five", "2", "3", "4", "5", "6", "10"])
        case "many":
            return str(rng.randint(11, 60))
        case "code":
            return from_pattern(rng.choice(["AA####", "A-#####", "######"]), rng)
    return phrase(gap, rng) if gap in PHRASES else from_pool(gap, rng)


def fill(template: str, words: str, gap: str = "{}") -> str:
    """Puts words into a gap, and mends what they clash with: "on tomorrow", "the a sofa", "a oven", "1 bags"."""
    head, _, tail = template.partition(gap)
    if gap in ("{}", "{value}", "{old}"):
        if _ADVERB.match(words):
            head = re.sub(r"\bon $", "", head)
        if words in ("1", "one"):
            tail = re.sub(r"^( [a-z]{2,}(?:[^sieu\W]|[^sihxo\W]e))s\b", r"\1", re.sub(r"^ people\b", " person", tail))
    if words[:1].isalpha():
        head = head.rstrip("$£€") + " " * head[-1:].isalpha()
    if gap == "{}" and words[-1:].isalpha() and tail[:1].isalpha() and tail[1:2].isalpha():
        tail = " " + tail
    if re.match(r"(?i)(an?|the|my|our|some) ", words):
        head = _DETERMINER.sub("", head)
    elif head.endswith("a ") and re.match(r"(?i)[aei]|o(?!ne)", words):
        head = re.sub(r"\ba $", "an ", head)
    return head + words + tail


def sentence(text: str) -> str:
    """A clause with a capital and a closing mark."""
    mark = "" if text[-1] in ".?!" else "?" if _QUESTION.match(text) else "."
    return (text if "@" in text.split()[0] else text[0].upper() + text[1:]) + mark


def enumeration(items: list[str], rng: random.Random, link: str = "and") -> str:
    if len(items) == 1:
        return items[0]
    last = rng.choice([f" {link} "] * 5 + [f", {link} "] + [", ", " plus ", " & "] * (link == "and"))
    return ", ".join(items[:-1]) + last + items[-1]


def from_pattern(pattern: str, rng: random.Random) -> str:
    return "".join(rng.choice({"A": string.ascii_uppercase, "#": string.digits}.get(mark, mark)) for mark in pattern)


def invented_word(rng: random.Random) -> str:
    return "".join(rng.choices(POOLS["syllable"], k=rng.randint(2, 3)))


def from_pool(pool: str, rng: random.Random) -> str:
    """A name, a place or the like. One word in eight is made up, so that no list of names can be learnt."""

    def word(key: str) -> str:
        return invented_word(rng).capitalize() if rng.random() < 0.125 else rng.choice(POOLS[key])

    match pool:
        case "person":
            first, last = word("first_name"), word("surname")
            rare = [first, last, f"{rng.choice(POOLS['title'])} {last}", f"{first} {word('first_name')} {last}"]
            return rng.choice([f"{first} {last}"] * 12 + rare)
        case "address":
            number = rng.randint(1, rng.choice([30, 200, 4000]))
            street = f"{number}{rng.choice([''] * 15 + ['a'])} {word('street')} {rng.choice(POOLS['street_kind'])}"
            flat = f"{rng.choice(['Flat', 'Apt', 'Unit'])} {rng.randint(1, 20)}, {street}"
            return rng.choice([street] * 7 + [flat, f"{street}, {word('city')}"])
        case "company":
            name = word(rng.choice(["company", "company", "surname"]))
            return name if rng.random() < 0.15 else f"{name} {rng.choice(POOLS['company_kind'])}"
        case "postcode":
            return from_pattern(rng.choice(POOLS[pool]), rng)
    return word(pool)


def invent(field: Field, rng: random.Random, now: datetime) -> str:
    """A likely value of a slot, or one item of a list, in the normal form."""
    low, high = field.bounds
    if field.pool:
        return from_pool(field.pool, rng)
    if field.code:
        return from_pattern(rng.choice(field.code), rng)
    if field.values:
        return rng.choice(list(field.values))
    if field.type == "date" and field.looks != "ahead":
        days = rng.randint(400, 30_000) if field.looks == "birth" else rng.randint(0, rng.choice([3, 7, 30, 200]))
        return (now.date() - timedelta(days)).isoformat()
    if field.type == "time":
        hour = rng.randint(int(low), int(high if high >= low else high + 24)) % 24
        return f"{hour:02}:{rng.choice([0, 0, 0, 0, 30, 30, 15, 45, 5 * rng.randrange(12)]):02}"
    if field.type in ("integer", "number"):
        return _number(field, rng)
    return field.slot.type.invent(rng, now)


def _number(field: Field, rng: random.Random) -> str:
    low, high = field.bounds
    number = low + (high - low) * rng.random() ** 1.5
    if field.type == "number" and (high - low < 3 or (number < 200 and rng.random() < 0.25)):
        return f"{round(number, 2 if field.money else 1):g}"
    is_round = high - low > 40 and not 1900 <= low <= 2030 and rng.random() < 0.75
    step = 5 * 10 ** max(len(str(int(number))) - 3, 0) if is_round else 1
    return str(max(int(low), round(number / step) * step))


def say(field: Field, value: str, rng: random.Random, now: datetime) -> str:
    """A value in a user's words."""
    if field.type == "enum":
        own = value if value.isupper() and len(value) < 4 else words_of(value) if "_" in value else value.lower()
        others = field.values.get(value, [])
        return rng.choice(others) if others and (rng.random() < 0.5 or value == f"no_{field.name}") else own
    if field.type == "integer" and 1900 <= field.bounds[0] <= 2030:
        return value
    words = field.slot.type.say(value, rng, now)
    if field.money:
        has_sign = re.fullmatch(r"[\d,.]+k?", words) and rng.random() < 0.5
        return phrase("money_sign" if has_sign else "money", rng, value=words)
    return words


def duration(count: int, unit: str, rng: random.Random) -> str:
    """A number of days or minutes as people say it."""
    idioms = {
        (1, "day"): "a day",
        (7, "day"): "a week",
        (14, "day"): "two weeks",
        (30, "minute"): "half an hour",
        (60, "minute"): "an hour",
        (90, "minute"): "an hour and a half",
        (120, "minute"): rng.choice(["two hours", "2 hours"]),
        (180, "minute"): rng.choice(["three hours", "3 hours"]),
    }
    number = rng.choice([str(count), cardinal(count)])
    return idioms.get((count, unit)) or f"{number} {unit}{'s' * (count != 1)}"
