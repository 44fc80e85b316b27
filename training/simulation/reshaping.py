"""Varies a dialogue's schema, so that a tracker reads the schema and cannot learn it by heart."""

import random
import re
from collections.abc import Callable
from dataclasses import replace

from ...dialogue import DONTCARE, NONE, Dialogue, split_slot, words_of
from .bank import Field, type_of
from .labels import candidates, changes, if_reachable, rewritten, spans, values_of, whole_text, with_schema, words_in
from .wording import POOLS, phrase

MOST_SLOTS = 30
_GENERIC = set(POOLS["generic"])
_STYLES: list[Callable[[list[str]], str]] = [
    "_".join,
    " ".join,
    lambda words: "_".join(words).upper(),
    lambda words: " ".join(words).capitalize(),
    lambda words: words[0] + "".join(map(str.capitalize, words[1:])),
]
_CATCH_ALL = re.compile(r"(?i)other|else|unknown|misc")


def drop_empty_slots(dialogue: Dialogue, rng: random.Random, share: float) -> Dialogue:
    """Drops a share of the slots that are never filled, and more of them if the schema is too large."""
    schema, held = dialogue["schema"], values_of(dialogue)
    empty = [name for name in schema if name not in held and rng.random() >= share]
    kept = {*held, *rng.sample(empty, min(len(empty), max(MOST_SLOTS - len(held), 0)))}
    return dialogue | {"schema": {name: slot for name, slot in schema.items() if name in kept} or schema}


def drop_filled_slot(dialogue: Dialogue, rng: random.Random) -> Dialogue:
    """Drops a slot with its labels, so that the user gives a value that belongs nowhere."""
    held = list(values_of(dialogue))
    if len(held) < 2:
        return dialogue
    dropped = rng.choice(held)
    schema = {name: slot for name, slot in dialogue["schema"].items() if name != dropped}
    return if_reachable(with_schema(dialogue, schema), dialogue)


def add_slots(dialogue: Dialogue, strangers: list[Field], rng: random.Random) -> Dialogue:
    """Adds slots of other forms of which the dialogue says nothing."""
    schema, text = dict(dialogue["schema"]), whole_text(dialogue)
    own = " ".join(f"{words_of(name)} {slot.description} {' '.join(slot.values)}" for name, slot in schema.items())
    known = _stems(f"{text} {own}")
    domain = split_slot(rng.choice(list(schema)))[0]
    for field in rng.sample(strangers, min(len(strangers), rng.randint(2, 8))):
        name = f"{domain}-{field.name}" if domain else field.name
        if name in schema or len(schema) >= MOST_SLOTS or field.pool or _GENERIC & words_in(words_of(field.name)):
            continue
        values = [word for value, others in field.values.items() for word in (words_of(value), *others)]
        if known & _stems(" ".join([words_of(field.name), *field.called, *values])):
            continue
        if not any(
            candidates(field.slot.form, message["content"], dialogue["now"]) for message in dialogue["messages"]
        ):
            schema[name] = field.slot
    return dialogue | {"schema": schema}


def _stems(text: str) -> set[str]:
    return {word.rstrip("s")[:5] for word in words_in(text) if len(word) > 2} - {"the", "and", "for"}


def vary_lists(dialogue: Dialogue, strangers: list[Field], rng: random.Random) -> Dialogue:
    """Shuffles each enum's values, drops some that are not used, and adds some that are never said."""
    schema, held, known = dict(dialogue["schema"]), values_of(dialogue), _stems(whole_text(dialogue))
    for name, slot in schema.items():
        if type_of(slot) != "enum" or rng.random() < 0.5:
            continue
        used = held.get(name, [])
        values = [value for value in slot.values if value in used or len(slot.values) < 4 or rng.random() < 0.8]
        if strangers and not any(map(_CATCH_ALL.search, used)):
            taken = known | _stems(" ".join(map(words_of, slot.values)))
            foreign = [
                value
                for field in rng.choices(strangers, k=3)
                for value in field.slot.values[:2]
                if field.type == "enum"
            ]
            values += [value for value in foreign if _stems(words_of(value)) and not taken & _stems(words_of(value))]
        values = list({value.lower(): value for value in values or slot.values}.values())
        schema[name] = replace(slot, values=rng.sample(values, len(values)))
    return dialogue | {"schema": schema}


def recode_lists(dialogue: Dialogue, fields: dict[str, Field], rng: random.Random) -> Dialogue:
    """Writes the enums' values in another style, and some of them in other words."""
    schema, codes, style = dict(dialogue["schema"]), {}, rng.choice(_STYLES)
    for name, slot in schema.items():
        if type_of(slot) != "enum":
            continue
        synonyms = fields[name].values if name in fields and rng.random() < 0.4 else {}
        words = [rng.choice([value, *synonyms.get(value, [])]) for value in slot.values]
        values = [style(re.sub(r"^(an?|the) ", "", words_of(word)).split() or [word]) for word in words]
        is_plain = not any(re.search(r"\d", value) for value in words) and {NONE, DONTCARE}.isdisjoint(
            map(str.lower, values)
        )
        if is_plain and len(set(map(str.lower, values))) == len(values):
            codes[name], schema[name] = dict(zip(slot.values, values, strict=True)), replace(slot, values=values)
    varied = rewritten(dialogue, label=lambda name, item: codes.get(name, {}).get(item, item))
    return varied | {"schema": schema}


def open_enum(dialogue: Dialogue, rng: random.Random) -> Dialogue:
    """Makes an enum a text slot, if the user names each of its values in the listed words."""
    schema = dialogue["schema"]
    names = [name for name in values_of(dialogue) if type_of(schema[name]) == "enum"]
    for index, name, before, after in changes(dialogue):
        said = dialogue["messages"][index]["content"]
        if name in names and not all(item in before or spans(words_of(item), said) for item in after):
            names.remove(name)
    if not names:
        return dialogue
    opened = rng.choice(names)
    varied = rewritten(dialogue, label=lambda name, item: words_of(item) if name == opened else item)
    return varied | {"schema": schema | {opened: replace(schema[opened], values=[], open=True)}}


def close_text(dialogue: Dialogue, fields: dict[str, Field], rng: random.Random) -> Dialogue:
    """Makes a text slot an enum of the values that it holds and some others."""
    schema, held = dialogue["schema"], values_of(dialogue)
    spelt = {name for _, name, _, after in changes(dialogue) if len(after) > 1 and not schema[name].multiple}
    names = [
        name
        for name in held
        if type_of(schema[name]) == "text" and name not in spelt and name in fields and fields[name].values
    ]
    if not names:
        return dialogue
    name = rng.choice(names)
    known, taken = list(fields[name].values), _stems(whole_text(dialogue))
    others = [value for value in rng.sample(known, min(len(known), rng.randint(3, 10))) if not taken & _stems(value)]
    values = {value.lower(): value for value in others + held[name]}
    if len(values) < 2:
        return dialogue
    closed = replace(schema[name], values=rng.sample(list(values.values()), len(values)), open=False)
    varied = rewritten(dialogue, label=lambda slot, item: values[item.lower()] if slot == name else item)
    return varied | {"schema": schema | {name: closed}}


def paraphrase(dialogue: Dialogue, fields: dict[str, Field], rng: random.Random) -> Dialogue:
    """Gives slots other names and descriptions."""
    names, schema, style = {}, {}, rng.choice(_STYLES)
    for old, slot in dialogue["schema"].items():
        name = old
        if old in fields and fields[old].paraphrases and rng.random() < 0.7:
            words, description = rng.choice(fields[old].paraphrases)
            domain, words = split_slot(old)[0], style(re.findall(r"\w+", words_of(words).replace("'s", "")))
            if rng.random() < 0.3 and description == slot.description and description[1:2].islower():
                description = phrase("description", rng, clause=description[0].lower() + description[1:].rstrip("."))
            if (new := f"{domain}-{words}" if domain else words) == old or (
                new not in schema and new not in dialogue["schema"]
            ):
                name, slot = new, replace(slot, description=description)
        names[old], schema[name] = name, slot
    return with_schema(dialogue, schema, names)


def drop_descriptions(dialogue: Dialogue, rng: random.Random, share: float) -> Dialogue:
    slots = dialogue["schema"].items()
    return dialogue | {"schema": {name: replace(s, description="") if rng.random() < share else s for name, s in slots}}


def toggle_domain(dialogue: Dialogue, domain: str) -> Dialogue:
    """Takes the domain off the slots' names if they all share one, and gives them `domain` if they have none."""
    parts = {name: split_slot(name) for name in dialogue["schema"]}
    if len({prefix for prefix, _ in parts.values()}) > 1:
        return dialogue
    names = {name: rest if prefix or not domain else f"{domain}-{rest}" for name, (prefix, rest) in parts.items()}
    return with_schema(dialogue, {names[name]: slot for name, slot in dialogue["schema"].items()}, names)


def shuffle_slots(dialogue: Dialogue, rng: random.Random) -> Dialogue:
    slots = list(dialogue["schema"].items())
    return dialogue | {"schema": dict(rng.sample(slots, len(slots)))}
