"""Infers a schema from the training split and the database."""

import logging
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import combinations
from typing import Any, NamedTuple

from ..assistant.database import Database
from ..dialogue import (
    DONTCARE,
    NONE,
    Dialogue,
    InputError,
    Label,
    first_spellings,
    is_spoken,
    normalize,
    spellings,
    split_slot,
    words_of,
)
from ..schema.slots import FORMS, Schema, Slot, form_of, schema_from_json, schema_to_json
from ..schema.values import match_key
from ..tracking.gazetteer import Gazetteer, Kind, contains
from .aliases import add_aliases
from .privacy import is_identifier, shared, text_key
from .tables import Row

logger = logging.getLogger(__name__)

MOST_CHOICES = 10
_LIMITS = {
    ("number", ">="): r"^min |\b(?:minimum|at ?least)\b",
    ("number", "<="): r"\b(?:max|maximum|at ?most)\b|\bbudget$",
    ("time", ">="): r"^min |\b(?:leave(?:at)?|leaving|depart\w*|after|earliest)\b",
    ("time", "<="): r"\b(?:max|arriv\w+|before|latest)\b",
}
"""The words in a slot's name that make its value a limit."""


class Event(NamedTuple):
    """A slot got a new label. `texts` are the normalized messages since the exchange before the last label."""

    dialogue: int
    values: list[str]
    texts: list[str]

    @property
    def is_verbatim(self) -> bool:
        return any(contains(text, normalize(value)) for value in self.values for text in self.texts)


def slot_events(dialogues: Iterable[Dialogue]) -> dict[str, list[Event]]:
    events: dict[str, list[Event]] = {}
    for dialogue in dialogues:
        previous: Label = {}
        recent: list[str] = []
        key = text_key(dialogue)
        for message in filter(is_spoken, dialogue["messages"]):
            recent.append(normalize(message["content"]))
            if "state" not in message:
                continue
            for slot, label in message["state"].items():
                found = events.setdefault(slot, [])
                if label != previous.get(slot):
                    values = [value for value in spellings(message["state"], slot) if value not in (NONE, DONTCARE)]
                    found += [Event(key, values, recent)] if values else []
            previous, recent = message["state"], recent[-2:]
    return dict(sorted(events.items()))


def value_counts(events: Iterable[Event]) -> Counter[str]:
    return Counter(value for event in events for value in event.values)


def _distinct(values: Iterable[str]) -> list[str]:
    first: dict[str, str] = {}
    for value in values:
        first.setdefault(normalize(value), value)
    return list(first.values())


def _infer_form(name: str, counts: Counter[str], verbatim: float) -> str:
    """The form of most labels, unless many other labels have digits. Words such as `morning` do not spoil a form."""
    forms: Counter[str] = Counter()
    for value, count in counts.items():
        forms[form_of(value)] += count
    form = max(FORMS, key=forms.__getitem__)
    if 2 * forms[form] <= counts.total() or (form == "time12" and verbatim >= 0.95):
        return "text"
    with_digits = sum(count for value, count in counts.items() if re.search(r"\d", value))
    chosen = form if forms[form] >= 0.9 * with_digits else "text"
    if forms[form] < 0.95 * counts.total():
        odd = next(value for value, _ in counts.most_common() if form_of(value) != form)
        logger.warning(
            'Most labels of %r have the form %s, but some are like %r. It is taken as %s; "form" in schema.json '
            "overrules that.",
            *(name, form, odd, chosen),
        )
    return chosen


def _infer_slot(name: str, events: list[Event]) -> Slot:
    """A slot is closed when its labels are a few fixed words that users also put in other ways.

    Labels that always repeat the user's words give no evidence that their list is complete, so such a slot is open.
    """
    if not events:
        return Slot()
    counts, verbatim = value_counts(events), sum(event.is_verbatim for event in events) / len(events)
    kept = shared((event.dialogue, normalize(value)) for event in events for value in event.values) | {"yes", "no"}
    ranked = [value for value, _ in counts.most_common() if normalize(value) in kept and not is_identifier(value)]
    slot = Slot(_distinct(ranked), form=_infer_form(name, counts, verbatim))
    if slot.form == "text":
        common = [count for _, count in counts.most_common(MOST_CHOICES)]
        known = sum(counts[value] for value in ranked) / counts.total()
        few = sum(common) >= 0.99 * counts.total() and len(events) >= 10 * len(common)
        slot.open = not ((few and known >= 0.9 and verbatim < 0.95) or (known > 0.5 and verbatim < 0.25))
    return slot


def _mendings(slot: Slot, events: list[Event]) -> dict[str, bool]:
    """Whether the labels of several dialogues complete a value that was said in part, and respell a misspelt one."""
    gazetteer = Gazetteer({"": replace(slot, completes=True, respells=True)})
    seen = []
    for event in (event for event in events if not event.is_verbatim):
        labels = set(map(normalize, event.values))
        kinds = {m.kind for text in event.texts for m in gazetteer.mentions(text) if normalize(m.value) in labels}
        seen += [(event.dialogue, kind.name) for kind in kinds if min(kinds) > Kind.RARER]
    kinds_shown = shared(seen)
    return {"completes": Kind.PART.name in kinds_shown, "respells": Kind.MISSPELT.name in kinds_shown}


def _comparison(name: str, form: str) -> str:
    words = words_of(split_slot(name)[1])
    return next((sign for (kind, sign), cue in _LIMITS.items() if form.startswith(kind) and re.search(cue, words)), "=")


def _unlike_pairs(train: Iterable[Dialogue], schema: Schema) -> Iterator[tuple[str, str]]:
    """Open slots of one domain that share values, and end a dialogue with the same one under once in a hundred."""
    values = {
        name: set(map(normalize, slot.values)) for name, slot in schema.items() if slot.open and slot.form == "text"
    }
    together: Counter[tuple[str, str]] = Counter()
    equal: Counter[tuple[str, str]] = Counter()
    for dialogue in train:
        state = first_spellings(next((m["state"] for m in reversed(dialogue["messages"]) if "state" in m), {}))
        for one, other in combinations(sorted(state.keys() & values.keys()), 2):
            if split_slot(one)[0] == split_slot(other)[0]:
                together[one, other] += 1
                equal[one, other] += normalize(state[one]) == normalize(state[other]) != DONTCARE
    for (one, other), count in together.items():
        if 100 * (equal[one, other] + 1) <= count and values[one] & values[other]:
            yield from ((one, other), (other, one))


def infer_schema(
    train: Sequence[Dialogue], tables: Mapping[str, list[Row]] | None = None, declared: Mapping[str, Any] | None = None
) -> Schema:
    """The schema of a training split. Columns add their values, and what `schema.json` declares has the last word."""
    events = slot_events(train)
    inferred = schema_to_json({name: _infer_slot(name, found) for name, found in events.items()})
    declared = declared or {}
    schema = schema_from_json(inferred | {name: inferred.get(name, {}) | slot for name, slot in declared.items()})
    if not schema:
        raise InputError('the training dialogues fill no slot; give user messages a "state" such as {"area": "north"}')
    database = Database(tables or {}, schema)
    for name, slot in schema.items():
        column, said = database.column(name), declared.get(name, {})
        if column and slot.form == "text" and "values" not in said:
            known = set(map(match_key, slot.values))
            slot.values += _distinct(cell for cell in column.cells if cell and match_key(cell) not in known)
        slot.compare = said.get("compare") or _comparison(name, slot.form)
        slot.values = [value for value in _distinct(slot.values) if normalize(value) not in (NONE, DONTCARE)]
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
    heard = [(e.values[0], e.texts[-2:]) for name in free for e in events.get(name, ()) if len(e.values) == 1]
    add_aliases(free, heard, cells)
    for name, slot in schema.items():
        if slot.open and slot.form == "text":
            shown = _mendings(slot, events.get(name, []))
            schema[name] = replace(slot, **{key: declared.get(name, {}).get(key, shown[key]) for key in shown})
    return schema
