"""Infers a schema from the training split and the database."""

import logging
import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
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
from ..schema.slots import FORMS, TYPES, Schema, Slot, form_of, schema_from_json, schema_to_json
from ..schema.values import match_key
from ..tracking.gazetteer import Gazetteer, Kind, contains
from .aliases import add_aliases
from .declaration import declaration, is_own_format
from .formats.multiwoz import CHOICES
from .privacy import PERSONAL_FORMS, is_identifier, shared, text_key
from .tables import Row

logger = logging.getLogger(__name__)

MOST_CHOICES = 10
_LISTED = {"values", "aliases"}
_COUNT = re.compile(
    r"\b(?:number of|num|count|quantity|qty|party size|age|people|persons|guests|attendees|adults|children|passengers"
    r"|nights|rooms|tickets|seats)\b"
)
"""The words in a slot's name that make its whole numbers integers. Any other slot may yet be given a fraction."""
_PHONE = re.compile(r"\b(?:(?:tele)?phone|mobile|tel)\b")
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


def slot_events(dialogues: Iterable[Dialogue], lists: Collection[str] = ()) -> dict[str, list[Event]]:
    """Each slot's events. For the slots that hold `lists`, every item that is added is an event of its own."""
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
                if label != previous.get(slot):
                    values = [value for value in spellings(message["state"], slot) if value not in (NONE, DONTCARE)]
                    added = [[v] for v in values if v not in spellings(previous, slot)] if slot in lists else [values]
                    events.setdefault(slot, []).extend(Event(key, new, recent) for new in added if new)
            previous, recent = message["state"], recent[-2:]
    return dict(sorted(events.items()))


def list_slots(dialogues: Iterable[Dialogue]) -> set[str]:
    """The slots whose lists are sets of values, and not equally right spellings of one.

    All their labels are lists. Also, a user names two items at once, or a single value is put in a list although
    other slots' values are not.
    """
    plain, single, several, said_together = (set[str]() for _ in range(4))
    for message in (message for dialogue in dialogues for message in dialogue["messages"]):
        for slot, label in message.get("state", {}).items():
            if isinstance(label, str) or NONE in label:
                plain.update([slot] * (label != DONTCARE))
            elif slot not in plain and slot not in said_together:
                (several if label[1:] else single).add(slot)
                said = [item for item in map(normalize, label) if contains(normalize(message["content"]), item)]
                if any(one not in other and other not in one for one, other in combinations(said, 2)):
                    said_together.add(slot)
    return (said_together | (single & several if plain else set())) - plain


def value_counts(events: Iterable[Event]) -> Counter[str]:
    return Counter(value for event in events for value in event.values)


def _distinct(values: Iterable[str]) -> list[str]:
    first: dict[str, str] = {}
    for value in values:
        first.setdefault(normalize(value), value)
    return list(first.values())


def _infer_form(name: str, counts: Counter[str], verbatim: float) -> str:
    """The form of most labels, unless many other labels have digits. Words such as `morning` do not spoil a form."""
    if _PHONE.search(words_of(split_slot(name)[1])) and all(map(TYPES["phone"].normalize, counts)):
        return "phone"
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


def _narrowed(name: str, form: str, labels: Collection[str], has_tables: bool) -> str:
    """A form that only all of a slot's labels can tell, together with its name. Beside tables, numbers stay numbers."""
    if (
        form == "number"
        and not has_tables
        and _COUNT.search(words_of(split_slot(name)[1]))
        and all(label.isdecimal() for label in labels)
    ):
        return "integer"
    return "boolean" if set(labels) <= {"yes", "no"} and name not in CHOICES else form


def _infer_slot(name: str, events: list[Event], said: Mapping[str, Any], has_tables: bool) -> Slot:
    """A slot is closed when its labels are a few fixed words that users also put in other ways.

    Labels that always repeat the user's words give no evidence that their list is complete, so such a slot is open.
    What is `said` of the slot is not inferred, and a list that is given rules out the narrower forms.
    """
    if not events:
        return Slot()
    counts, verbatim = value_counts(events), sum(event.is_verbatim for event in events) / len(events)
    form = said.get("form") or _infer_form(name, counts, verbatim)
    form = form if said.keys() & {"form", "open", "values"} else _narrowed(name, form, counts, has_tables)
    if form in PERSONAL_FORMS:
        return Slot(form=form)
    kept = shared((event.dialogue, normalize(value)) for event in events for value in event.values) | {"yes", "no"}
    ranked = [value for value, _ in counts.most_common() if normalize(value) in kept and not is_identifier(value)]
    slot = Slot(_distinct(ranked), form=form)
    if form == "text":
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
    words, form = words_of(split_slot(name)[1]), form.replace("integer", "number")
    return next((sign for (kind, sign), cue in _LIMITS.items() if form.startswith(kind) and re.search(cue, words)), "=")


def _is_free(slot: Slot) -> bool:
    return slot.open and slot.form == "text"


def _unlike_pairs(train: Iterable[Dialogue], schema: Schema) -> Iterator[tuple[str, str]]:
    """Open slots of one domain that share values, and end a dialogue with the same one under once in a hundred."""
    values = {name: set(map(normalize, slot.values)) for name, slot in schema.items() if _is_free(slot)}
    together: Counter[tuple[str, str]] = Counter()
    equal: Counter[tuple[str, str]] = Counter()
    for dialogue in train:
        state = first_spellings(next((m["state"] for m in reversed(dialogue["messages"]) if "state" in m), {}))
        for one, other in combinations(
            sorted(name for name in state if name in values and not schema[name].multiple), 2
        ):
            if split_slot(one)[0] == split_slot(other)[0]:
                together[one, other] += 1
                equal[one, other] += normalize(state[one]) == normalize(state[other]) != DONTCARE
    for (one, other), count in together.items():
        if 100 * (equal[one, other] + 1) <= count and values[one] & values[other]:
            yield from ((one, other), (other, one))


def infer_schema(
    train: Sequence[Dialogue], tables: Mapping[str, list[Row]] | None = None, declared: Any = None
) -> Schema:
    """The schema of a training split. Columns add their values, and what is declared has the last word.

    Args:
        declared: Anything that `read_schema` takes. Its slots come first, in its order. If the dialogues name their
            `schema_domains`, they stay exactly as declared, so that a slot is alike whether training met it or not.
    """
    declared = declared if is_own_format(declared) else declaration(declared).slots
    fixed = declared.keys() if any("schema_domains" in dialogue for dialogue in train) else set()
    guessed = dict.fromkeys(list_slots(train), True)
    multiple = guessed | {name: said["multiple"] for name, said in declared.items() if "multiple" in said}
    lists = {name for name in multiple if multiple[name]}
    events = {name: found for name, found in slot_events(train, lists).items() if name not in fixed}
    inferred = schema_to_json(
        {
            name: replace(_infer_slot(name, found, declared.get(name, {}), bool(tables)), multiple=name in lists)
            for name, found in events.items()
        }
    )
    schema = schema_from_json({n: inferred.get(n, {}) | declared.get(n, {}) for n in [*declared, *inferred]})
    if not schema:
        raise InputError('the training dialogues fill no slot; give user messages a "state" such as {"area": "north"}')
    learnt = {name: slot for name, slot in schema.items() if name not in fixed}
    database = Database(tables or {}, schema)
    for name, slot in learnt.items():
        column, said = database.column(name), declared.get(name, {})
        if column and slot.form == "text" and "values" not in said:
            known = set(map(match_key, slot.values))
            slot.values += _distinct(cell for cell in column.cells if cell and match_key(cell) not in known)
        slot.compare = said.get("compare") or _comparison(name, slot.form)
        slot.values = [value for value in _distinct(slot.values) if normalize(value) not in (NONE, DONTCARE)]
        if unknown := [other for other in slot.unlike if other not in schema or other == name]:
            raise InputError(f'schema.json: slot {name!r}: "unlike" must list other slots, found {unknown[0]!r}')
    for name, other in _unlike_pairs(train, learnt):
        if "unlike" not in declared.get(name, {}):
            schema[name].unlike.append(other)
    free = {n: slot for n, slot in learnt.items() if _is_free(slot) and not declared.get(n, {}).keys() & _LISTED}
    cells = {cell for name in free if (column := database.column(name)) for cell in column.cells if cell}
    heard = [(e.values[0], e.texts[-2:]) for name in free for e in events.get(name, ()) if len(e.values) == 1]
    add_aliases(free, heard, cells)
    for name, slot in learnt.items():
        if _is_free(slot):
            shown = _mendings(slot, events.get(name, []))
            schema[name] = replace(slot, **{key: declared.get(name, {}).get(key, shown[key]) for key in shown})
    return schema
