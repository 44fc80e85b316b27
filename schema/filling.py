"""A state against its schema: whether it fits, what it lacks, and its values as Python objects."""

import numbers
from collections.abc import Mapping
from datetime import date, datetime, time
from decimal import Decimal
from enum import Enum
from typing import Any

from ..dialogue import DONTCARE, NONE, InputError, describe, split_slot
from .slots import Schema, Slot

Filled = dict[str, str | list[str]]
"""A state, in which only a `multiple` slot holds a list."""


def checked_state(state: Any, schema: Schema) -> Filled:
    """A state that a caller may have edited, in the normal form and without empty values. A misfit is refused."""
    if not isinstance(state, Mapping):
        raise InputError(f'expected a state like {{"slot": "value"}}, found {describe(state)}')
    checked: Filled = {}
    for name, given in state.items():
        if name not in schema:
            raise InputError(f"the state has the unknown slot {describe(name)}; the slots are {', '.join(schema)}")
        slot = schema[name]
        items = sorted(given, key=str) if isinstance(given, set | frozenset) else given
        if not isinstance(items, list | tuple):
            items = [given]
        elif items and not slot.multiple:
            raise InputError(f"slot {name!r} holds one value, but the state has the list {describe(given)}")
        values = {slot.type.key(value): value for item in items if (value := _checked_value(item, name, slot))}
        if DONTCARE in values and len(values) > 1:
            raise InputError(f'slot {name!r} holds either "{DONTCARE}" or values, but the state has {describe(given)}')
        if values:
            is_list = slot.multiple and DONTCARE not in values
            checked[name] = list(values.values()) if is_list else next(iter(values.values()))
    return checked


def _checked_value(given: Any, name: str, slot: Slot) -> str | None:
    given = given.value if isinstance(given, Enum) else given
    text = next((listed for listed, literal in slot.literals.items() if literal == given != ""), None) or _text(given)
    if text is not None and text.strip().casefold() in ("", NONE, DONTCARE):
        return DONTCARE if text.strip().casefold() == DONTCARE else None
    if text is not None:
        value = text if text in slot.values else slot.type.normalize(text) or slot.aliases.get(text)
        if value is not None and slot.allows(value):
            return value
    raise InputError(f"slot {name!r} holds {_expected(slot)}, but the state has {describe(given)}")


def _text(value: Any) -> str | None:
    """A Python value as a label would give it, or `None` if no slot holds its like."""
    if value is None or isinstance(value, str):
        return value or ""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, numbers.Real | Decimal):
        return f"{Decimal(str(value)):f}".removesuffix(".0") if Decimal(str(value)).is_finite() else None
    if isinstance(value, time):
        return f"{value:%H:%M}"
    return value.isoformat() if isinstance(value, date) else None


def _expected(slot: Slot) -> str:
    limits = {"at least": slot.minimum, "at most": slot.maximum}
    words = [slot.type.expected if slot.open else f"one of {slot.values}"]
    words += [f"{limit} {bound:g}" for limit, bound in limits.items() if bound is not None]
    return ", ".join(words + [f"matching {slot.pattern}"] * bool(slot.pattern))


def _path(name: str, slot: Slot) -> tuple[str, ...]:
    return tuple(slot.path or filter(None, split_slot(name)))


def missing(state: Mapping[str, str | list[str]], schema: Schema) -> list[str]:
    """The required slots that are empty, in the schema's order.

    Those of an optional object, or of one tool among several, count only once something in it is filled.
    """
    paths = [_path(name, schema[name]) for name, value in state.items() if value and name in schema]
    begun = {(), *(path[:depth] for path in paths for depth in range(len(path)))}
    return [
        name
        for name, slot in schema.items()
        if slot.required and not state.get(name) and _path(name, slot)[: slot.optional_depth] in begun
    ]


def parsed(state: Any, schema: Schema, model: Any = None) -> Any:
    """A state as an instance of a Pydantic model, or else as a dict of typed values that is nested as the schema was.

    A slot that is `dontcare` is left out, and so is a date and time of which only one half is known.
    """
    state = checked_state(state, schema)
    places: dict[tuple[str, ...], list[Any]] = {}
    for name, slot in schema.items():
        places.setdefault(_path(name, slot), []).append(_typed(state.get(name, DONTCARE), slot))
    data: dict[str, Any] = {}
    for path, values in places.items():
        if None not in values:
            _put(data, path, datetime.combine(*values) if len(values) == 2 else values[0])
    return data if model is None else _validated(data, schema, model)


def _typed(value: str | list[str], slot: Slot) -> Any:
    if isinstance(value, list):
        return [_typed(item, slot) for item in value]
    if value == DONTCARE or value in slot.literals:
        return slot.literals.get(value)
    normal = slot.type.normalize(value)
    return value if normal is None else slot.type.parse(normal)


def _put(data: dict[str, Any], path: tuple[str, ...], value: Any) -> None:
    for key in path[:-1]:
        data = data.setdefault(key, {})
        if not isinstance(data, dict):
            raise InputError(f"{key!r} is both a slot and a domain, so the state cannot be nested; rename one")
    data[path[-1]] = value


def _validated(data: dict[str, Any], schema: Schema, model: Any) -> Any:
    """The model's instance. A field without a default that may be null is `None` when its slots are empty."""
    nulled: set[tuple[str, ...]] = set()
    while True:
        try:
            return model.model_validate(data)
        except ValueError as error:
            problems = error.errors() if hasattr(error, "errors") else [{"type": "", "loc": (), "msg": str(error)}]
        complaints = []
        for problem in problems:
            path = tuple(problem["loc"])
            inside = {name: slot for name, slot in schema.items() if _path(name, slot)[: len(path)] == path}
            needed = [name for name, slot in inside.items() if slot.required and slot.optional_depth < len(path)]
            if problem["type"] != "missing" or not inside or path in nulled:
                complaints.append(f"{'.'.join(map(str, path)) or 'the whole'}: {problem['msg']}")
            elif needed:
                complaints.append(f"{' and '.join(needed)} must have a value")
            else:
                is_object = all(
                    slot.optional_depth < len(path) < len(_path(name, slot)) for name, slot in inside.items()
                )
                _put(data, path, {} if is_object else None)
                nulled.add(path)
        if complaints:
            raise InputError(f"the state is not yet a {model.__name__}: {'; '.join(complaints)}")
