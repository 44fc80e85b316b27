"""The schema that a corpus declares, and labels in the normal form of its slots."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Any

from ..dialogue import DONTCARE, NONE, InputError, describe, domains_of, normalize
from ..schema.conversion import read_schema
from ..schema.filling import checked_state
from ..schema.slots import Schema, Slot, schema_from_json
from .files import located, read_json
from .formats import sgd
from .formats.annotations import chosen_value, in_layout, plain_value

_TYPE = "open", "form", "multiple"
_INFERRED = {"open", "form", "values", "aliases", "compare", "column", "unlike", "completes", "respells"}
_LOOSE_FORMS = "text", "number", "time", "time12"


@dataclass
class Declaration:
    """What is said of a corpus's slots before any label is read.

    Attributes:
        slots: The slots in our own format, each with only the keys that were set.
        is_whole: Whether the labels may name no other slot, as under a JSON Schema.
    """

    slots: dict[str, Any] = field(default_factory=dict)
    is_whole: bool = False
    _normal_forms: dict[tuple[str, str], str] = field(default_factory=dict, compare=False, repr=False)

    @cached_property
    def schema(self) -> Schema:
        """The slots exactly as they are declared."""
        return schema_from_json(self.slots)

    @cached_property
    def domains(self) -> set[str]:
        return set(domains_of(list(self.slots)))

    def settles_none(self, name: str) -> bool:
        """Whether a slot's own list or type tells if `None` is one of its values."""
        return name in self.schema and not (self.schema[name].open and self.schema[name].form == "text")

    def label(self, name: str, texts: list[str], is_list: bool) -> str | list[str] | None:
        """A label in the normal form, or `None` if it is empty. A `multiple` slot's is a set; `a|b` gives one too."""
        slot = self.schema.get(name)
        if slot and slot.multiple:
            items = texts if is_list or texts[0] in slot.values else texts[0].split("|")
            return checked_state({name: [self._value(name, item) for item in items]}, self.schema).get(name)
        values = [self._value(name, text) if slot else plain_value(text) for text in texts]
        if values.count(NONE) == len(values):
            return None
        if self.is_whole and not slot:
            raise InputError(f"the schema has no slot {name!r}; its slots are {describe(list(self.schema))}")
        return list(dict.fromkeys(values)) if is_list else values[0]

    def _value(self, name: str, text: str) -> str:
        if (name, text) not in self._normal_forms:
            self._normal_forms[name, text] = self._normal_form(name, text)
        return self._normal_forms[name, text]

    def _normal_form(self, name: str, text: str) -> str:
        slot = self.schema[name]
        if not slot.open and (listed := chosen_value(text.strip())) in slot.values:
            return listed
        if (value := plain_value(text)) in (NONE, DONTCARE):
            return value
        try:
            [normal] = checked_state({name: value}, {name: slot}).values()
        except InputError:
            if self._tolerates(name):
                return value
            raise
        return normal if isinstance(normal, str) else normal[0]

    def _tolerates(self, name: str) -> bool:
        """A slot that only adjusts what is inferred keeps a label that does not fit, as `morning` among times."""
        adjusts = self.slots[name].keys() <= _INFERRED
        return adjusts and self.schema[name].form in _LOOSE_FORMS


def _without_reserved(settings: dict[str, Any]) -> dict[str, Any]:
    """A list of values without `none` and `dontcare`, which every slot has. `None` is a choice."""
    values = [chosen_value(value) for value in settings.get("values", ())]
    return settings | ({"values": [v for v in values if normalize(v) not in (NONE, DONTCARE)]} if values else {})


def _settled(slot: Slot) -> dict[str, Any]:
    """A slot with every key set that has to do with its type."""
    blank = asdict(Slot())
    return {key: value for key, value in asdict(slot).items() if key in _TYPE or value != blank[key]}


def whole(schema: Schema) -> Declaration:
    """The declaration of just these slots, with these types."""
    return Declaration({name: _settled(slot) for name, slot in schema.items()}, is_whole=True)


def is_own_format(source: Any) -> bool:
    """Whether every key names a slot. A JSON Schema has other values than objects, or objects in its `properties`."""
    return (
        isinstance(source, Mapping)
        and all(isinstance(settings, dict) for settings in source.values())
        and not any(isinstance(node, dict) for node in source.get("properties", {}).values())
    )


def declaration(source: Any) -> Declaration:
    """The declaration in anything that `read_schema` takes, or in one of SGD's own schema files."""
    if isinstance(source, Declaration):
        return source
    if isinstance(source, str | PathLike):
        content = read_json(Path(source).expanduser())
        with located(source):
            if not isinstance(content, dict | list):
                raise InputError(f"expected a JSON Schema, tools or an object of slots, found {describe(content)}")
            return declaration(content)
    if sgd.is_schema(source):
        with in_layout("SGD"):
            source = sgd.slots(source)
    if source is None or source == {}:
        return Declaration()
    schema = read_schema(source)
    if is_own_format(source):
        return Declaration({name: _without_reserved(source[name]) for name in schema})
    return whole(schema)
