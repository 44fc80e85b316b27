"""Swaps a dialogue's values for others, in its text and its labels alike, where nothing else depends on them."""

import random
import re
from collections.abc import Iterable
from datetime import datetime

from ...dialogue import Dialogue, Message
from ...schema.slots import TYPES
from ...schema.values import Found, Trait
from .bank import Field, type_of
from .labels import candidates, changes, if_reachable, rewritten, spans, values_of, whole_text, words_in
from .statements import moved
from .wording import fill, invent, invented_word

_DOUBTFUL = Trait.PART | Trait.SUM | Trait.CONVERTED | Trait.JOINED
_NUMERAL = re.compile(r"(?i)[\d,]+|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|fifteen|twenty|thirty")
_TIED_TO_THE_DAY = re.compile(
    r"(?i)tonight|night|morning|afternoon|evening|weekend|now\b|earlier|later|after|before|same"
)


def _replaced(text: str, edits: Iterable[tuple[int, int, str]]) -> str:
    """A text with new words in some spans. Of two spans that overlap, the later one counts."""
    limit = len(text)
    for start, end, words in sorted(edits, reverse=True):
        if end <= limit:
            text, limit = fill(text[:start] + "{}" + text[end:], words), start - 4
    return text


def swap_texts(dialogue: Dialogue, fields: dict[str, Field], rng: random.Random) -> Dialogue:
    """Gives text slots other values from their pools or their known values, and now and then invented words."""
    schema, text, now = dialogue["schema"], whole_text(dialogue), datetime.fromisoformat(dialogue["now"])
    held = values_of(dialogue)
    labels = {value.lower() for values in held.values() for value in values}
    bound, swaps = _bound_values(dialogue, fields), dict[str, str]()
    for name, values in held.items():
        field = fields.get(name)
        if field is None or type_of(schema[name]) != "text" or not (field.pool or field.code or field.values):
            continue
        for old in map(str.lower, values):
            if (
                old in bound
                or old in swaps
                or any(old in label and old != label for label in labels)
                or not _stands_alone(old, text)
            ):
                continue
            new = invent(field, rng, now)
            if field.values and rng.random() < 0.15 and not re.search(r"\d", new):
                new = " ".join([invented_word(rng), *new.split()[1:]])
            if not spans(new, text) and new.lower() not in map(str.lower, swaps.values()) and rng.random() < 0.85:
                swaps[old] = new.lower() if text.count(old) else new

    def content(message: Message) -> str:
        said = message["content"]
        return _replaced(said, [(*span, new) for old, new in swaps.items() for span in spans(old, said)])

    def label(name: str, item: str) -> str:
        return swaps.get(item.lower(), item) if type_of(schema[name]) == "text" else item

    return if_reachable(rewritten(dialogue, content, label), dialogue) if swaps else dialogue


def _stands_alone(value: str, text: str) -> bool:
    """Whether a value is said, and no part of it is said without the rest."""
    count = len(spans(value, text))
    return (
        count > 0
        and len(value) > 2
        and all(text.lower().count(word) <= count for word in words_in(value) if len(word) > 3 or word.isdigit())
    )


def _bound_values(dialogue: Dialogue, fields: dict[str, Field]) -> set[str]:
    """The values whose meaning may matter: those with several spellings, picked or removed without being named, or
    said in a message that implies a listed value."""
    schema, bound, implying = dialogue["schema"], set[str](), set[int]()
    steps = list(changes(dialogue))
    for index, name, _, after in steps:
        if not schema[name].open and not all(spans(item, dialogue["messages"][index]["content"]) for item in after):
            implying.add(index)
    for index, name, before, after in steps:
        field, said = fields.get(name), dialogue["messages"][index]["content"]
        if type_of(schema[name]) != "text" or (len(after) > 1 and not schema[name].multiple):
            bound.update(after)
        elif field is None or not (field.pool or field.code):
            moving = set(before) ^ set(after) if schema[name].multiple else set(after)
            bound.update(item for item in moving if index in implying or not spans(item, said))
    return {value.lower() for value in bound}


def swap_typed(dialogue: Dialogue, rng: random.Random) -> Dialogue:
    """Moves all the values of a type together, so that they keep their order, and says them in new words."""
    held = values_of(dialogue)
    for form in dict.fromkeys(dialogue["schema"][name].form for name in held):
        if form not in ("text", "boolean") and rng.random() < 0.8:
            dialogue = _swap_type(dialogue, form, rng)
    return dialogue


def _swap_type(dialogue: Dialogue, form: str, rng: random.Random) -> Dialogue:
    schema, messages, now = dialogue["schema"], dialogue["messages"], datetime.fromisoformat(dialogue["now"])
    held = values_of(dialogue)
    olds = list(dict.fromkeys(value for name in held if schema[name].form == form for value in held[name]))
    if any(TYPES[form].normalize(value) != value for value in olds):
        return dialogue
    news = _others(form, olds, rng, now)
    mentions = {message["content"]: _mentions(form, message["content"], dialogue["now"], olds) for message in messages}
    for index, name, _, after in changes(dialogue):
        said = messages[index]["content"]
        if schema[name].form == form:
            # A change without its value in plain words rests on something else.
            is_safe = all(sum(found.value == value for found in mentions[said]) == 1 for value in after)
        else:
            is_safe = not any(_overlap(mentions[said], _places(dialogue, name, value, said)) for value in after)
        if not is_safe:
            return dialogue
    if not news or (form in ("date", "time") and _TIED_TO_THE_DAY.search(_without(mentions))):
        return dialogue

    def content(message: Message) -> str:
        said = message["content"]
        return _replaced(said, [(f.start, f.end, TYPES[form].say(news[f.value], rng, now)) for f in mentions[said]])

    varied = rewritten(dialogue, content, lambda name, item: news[item] if schema[name].form == form else item)
    return if_reachable(varied, dialogue)


def _without(mentions: dict[str, list[Found]]) -> str:
    """What is said beside the mentions, in the messages that have any."""
    return " ".join(
        _replaced(text, [(f.start, f.end, "_") for f in found]) for text, found in mentions.items() if found
    )


def _mentions(form: str, text: str, now: str, values: list[str]) -> list[Found]:
    """The longest plain wordings of some values."""
    found = [f for f in candidates(form, text, now) if f.value in values and not f.traits & _DOUBTFUL]
    if form in ("integer", "number"):
        found = [f for f in found if _NUMERAL.fullmatch(text[f.start : f.end])]
    return [f for f in found if not any(o.start <= f.start and f.end <= o.end and o[:2] != f[:2] for o in found)]


def _places(dialogue: Dialogue, name: str, value: str, text: str) -> list[tuple[int, int]]:
    form = dialogue["schema"][name].form
    return spans(value, text) + [found[:2] for found in candidates(form, text, dialogue["now"]) if found.value == value]


def _overlap(mentions: list[Found], places: list[tuple[int, int]]) -> bool:
    return any(found.start < end and start < found.end for found in mentions for start, end in places)


def _others(form: str, values: list[str], rng: random.Random, now: datetime) -> dict[str, str]:
    """A new value for each old one, which is near enough to be as likely, or nothing."""
    if form == "date":
        sign = -1 if min(values, default="") < now.date().isoformat() else 1
        days = sign * rng.randint(0, rng.choice([6, 30]))
        return {value: moved(form, value, days) or value for value in values}
    if form == "time":
        minutes = 15 * rng.randint(-6, 6)
        times = {value: moved(form, value, minutes) or "" for value in values}
        return times if all(new and (new < "12") == (old < "12") for old, new in times.items()) else {}
    if form in ("integer", "number"):
        more = rng.randint(0, 3)
        is_plain = all(value.isdigit() and int(value) > 1 and not 1900 < int(value) < 2100 for value in values)
        return {value: str(int(value) + more * (1 if int(value) < 20 else 5)) for value in values} if is_plain else {}
    return {value: TYPES[form].invent(rng, now) for value in values}
