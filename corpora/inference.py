"""Infers a schema from the training split and the database."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from typing import Any

from ..database import Database
from ..dialogue import (
    DONTCARE,
    NONE,
    Dialogue,
    InputError,
    Label,
    first_spellings,
    fold,
    is_spoken,
    spellings,
    split_slot,
)
from ..lexicon import contains
from ..schema import Schema, Slot, schema_from_json, schema_to_json
from ..tables import Row
from ..values import form_of, key_of
from .aliases import add_aliases

MOST_CHOICES = 10
_AT_LEAST = re.compile("leav|depart|after|earliest|^min|atleast")
_AT_MOST = re.compile("arriv|before|latest|^max|atmost|budget")


@dataclass
class Usage:
    """Each time that a slot got a new value: what it was, and whether the recent messages had those very words.

    `heard` pairs each such value with the last exchange.
    """

    values: Counter[str] = field(default_factory=Counter)
    verbatim: int = 0
    events: int = 0
    heard: list[tuple[str, list[str]]] = field(default_factory=list)


def slot_usage(dialogues: Iterable[Dialogue]) -> dict[str, Usage]:
    usages: dict[str, Usage] = defaultdict(Usage)
    for dialogue in dialogues:
        previous: Label = {}
        recent: list[str] = []
        for message in filter(is_spoken, dialogue["messages"]):
            recent.append(fold(message["content"]))
            if "state" not in message:
                continue
            for slot, label in message["state"].items():
                usage = usages[slot]
                if label == previous.get(slot):
                    continue
                if values := [value for value in spellings(message["state"], slot) if value not in (NONE, DONTCARE)]:
                    usage.values.update(values)
                    usage.events += 1
                    if len(values) == 1:
                        usage.heard.append((values[0], recent[-2:]))
                    usage.verbatim += any(contains(text, fold(value)) for value in values for text in recent)
            previous, recent = message["state"], recent[-2:]
    return dict(sorted(usages.items()))


def _distinct(values: Iterable[str]) -> list[str]:
    first: dict[str, str] = {}
    for value in values:
        first.setdefault(fold(value), value)
    return list(first.values())


def _infer_slot(usage: Usage) -> Slot:
    """A slot is closed when its labels are a few fixed words that users also put in other ways.

    Labels that always repeat the user's words give no evidence that their list is complete, so such a slot is open.
    """
    ranked = [value for value, _ in usage.values.most_common()]
    slot = Slot(_distinct(ranked))
    if not ranked:
        return slot
    total, verbatim = usage.values.total(), usage.verbatim / usage.events
    forms: Counter[str] = Counter()
    for value, count in usage.values.items():
        forms[form_of(value)] += count
    form, count = forms.most_common(1)[0]
    if count >= 0.95 * total and not (form == "time12" and verbatim >= 0.95):
        slot.form = form
    if slot.form == "text":
        common = ranked[:MOST_CHOICES]
        few = sum(usage.values[value] for value in common) >= 0.99 * total
        fixed_words = few and usage.events >= 10 * len(common) and verbatim < 0.95
        slot.open = not (fixed_words or (verbatim < 0.25 and total >= 2 * len(ranked)))
    return slot


def _unlike_pairs(train: Iterable[Dialogue], schema: Schema) -> Iterator[tuple[str, str]]:
    """Open slots of one domain that share values, and end a dialogue with the same one under once in a hundred."""
    values = {name: set(map(fold, slot.values)) for name, slot in schema.items() if slot.open and slot.form == "text"}
    together: Counter[tuple[str, str]] = Counter()
    equal: Counter[tuple[str, str]] = Counter()
    for dialogue in train:
        state = first_spellings(next((m["state"] for m in reversed(dialogue["messages"]) if "state" in m), {}))
        for one, other in combinations(sorted(state.keys() & values.keys()), 2):
            if split_slot(one)[0] == split_slot(other)[0]:
                together[one, other] += 1
                equal[one, other] += fold(state[one]) == fold(state[other]) != DONTCARE
    for (one, other), count in together.items():
        if 100 * (equal[one, other] + 1) <= count and values[one] & values[other]:
            yield from ((one, other), (other, one))


def infer_schema(
    train: Sequence[Dialogue], tables: Mapping[str, list[Row]] | None = None, declared: Mapping[str, Any] | None = None
) -> Schema:
    """The schema of a training split. Columns add their values, and what `schema.json` declares has the last word."""
    usages = slot_usage(train)
    inferred = schema_to_json({name: _infer_slot(usage) for name, usage in usages.items()})
    declared = declared or {}
    schema = schema_from_json(inferred | {name: inferred.get(name, {}) | slot for name, slot in declared.items()})
    if not schema:
        raise InputError('the training dialogues fill no slot; give user messages a "state" such as {"area": "north"}')
    database = Database(tables or {}, schema)
    for name, slot in schema.items():
        column, said = database.column(name), declared.get(name, {})
        if column and slot.form == "text" and "values" not in said:
            known = set(map(key_of, slot.values))
            slot.values += _distinct(cell for cell in column.cells if cell and key_of(cell) not in known)
        if slot.form != "text" and "compare" not in said:
            key = key_of(split_slot(name)[1])
            slot.compare = ">=" if _AT_LEAST.search(key) else "<=" if _AT_MOST.search(key) else "="
        slot.values = [value for value in _distinct(slot.values) if fold(value) not in (NONE, DONTCARE)]
        if unknown := [other for other in slot.unlike if other not in schema or other == name]:
            raise InputError(f'schema.json: slot {name!r}: "unlike" must list other slots, found {unknown[0]!r}')
    for name, other in _unlike_pairs(train, schema):
        if "unlike" not in declared.get(name, {}):
            schema[name].unlike.append(other)
    free = {
        name: slot
        for name, slot in schema.items()
        if slot.open and slot.form == "text" and not declared.get(name, {}).keys() & {"values", "aliases"}
    }
    cells = {cell for name in free if (column := database.column(name)) for cell in column.cells if cell}
    add_aliases(free, [event for name in free for event in usages.get(name, Usage()).heard], cells)
    return schema
