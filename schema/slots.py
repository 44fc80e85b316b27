"""What a model tracks: its slots, and for each the values that it knows and the form that they take."""

import math
import re
from dataclasses import asdict, dataclass, field, fields, replace
from typing import Any

from ..dialogue import DONTCARE, InputError, describe
from .contacts import EmailType, PhoneType
from .dates import DateType
from .quantities import IntegerType, NumberType
from .times import TimeType, TwelveHourType
from .values import BooleanType, EnumType, TextType, ValueType

TYPES: dict[str, ValueType] = {
    "text": TextType(),
    "number": NumberType(),
    "integer": IntegerType(),
    "time": TimeType(),
    "time12": TwelveHourType(),
    "date": DateType(),
    "phone": PhoneType(),
    "email": EmailType(),
    "boolean": BooleanType(),
}
FORMS = {
    "time": re.compile(r"\d\d:[0-5]\d"),
    "time12": re.compile(r"\d{1,2}:[0-5]\d [ap]m", re.IGNORECASE),
    "number": re.compile(r"\d+(\.\d+)?"),
    "date": re.compile(r"\d{4}-\d\d-\d\d"),
    "email": re.compile(r"[^\s@]+@[^\s@]+"),
    "phone": re.compile(
        r"\+\d[\d ().-]{7,20}|\(?0\d{2,4}\)?[ -]\d{3,6}(?:[ -]\d{3,4})?|\(?\d{3}\)?[ .-]\d{3}[ .-]\d{4}"
    ),
}
"""What a label looks like when it clearly has a form."""


def form_of(value: str) -> str:
    """The form that a value already has, `text` if no other."""
    if re.fullmatch(r"0\d{9,10}", value):
        return "phone"
    form = next((form for form, pattern in FORMS.items() if pattern.fullmatch(value)), "text")
    return "text" if form in ("date", "email", "phone") and not TYPES[form].normalize(value) else form


_KINDS: dict[str, tuple[Any, str]] = {
    "column": (str | None, "a string"),
    "description": (str, "a string"),
    "pattern": (str | None, "a string"),
    "minimum": (int | float | None, "a number"),
    "maximum": (int | float | None, "a number"),
    "optional_depth": (int, "a whole number"),
    "literals": (dict, "an object"),
}


@dataclass
class Slot:
    """One slot of a schema.

    Attributes:
        values: The known values, the most frequent first, without `none` and `dontcare`.
        aliases: Other ways to say a known value, such as `{"downtown": "centre"}`.
        open: Whether a value may be any span of the conversation, or only one of `values`.
        form: The name of its type in `TYPES`. An enum is `text` that is not open.
        compare: How a database cell must relate to the value: `=`, `>=` or `<=`.
        column: The database column, where it is not named like the slot.
        unlike: The slots that never have the same value as this one, as a journey's start and its end.
        completes: Whether an open slot may give a known value of which only the start or the end was said.
        respells: Whether an open slot may give a known value that is a letter away from what was said.
        description: What the slot is for, in plain words.
        multiple: Whether it holds a list of values.
        required: Whether the form is incomplete without it.
        minimum: The least number that it may hold.
        maximum: The greatest number that it may hold.
        pattern: A regular expression that is found in every value, as in JSON Schema.
        path: The keys under which a parsed state holds the value, where they are not its domain and its name.
        optional_depth: How many keys of the path lead to the innermost optional object or tool around the slot.
            The slot is required only once something in that object is filled.
        literals: What a listed value is parsed as, where its type would give something else.
    """

    values: list[str] = field(default_factory=list)
    open: bool = True
    form: str = "text"
    compare: str = "="
    column: str | None = None
    aliases: dict[str, str] = field(default_factory=dict)
    unlike: list[str] = field(default_factory=list)
    completes: bool = False
    respells: bool = False
    description: str = ""
    multiple: bool = False
    required: bool = False
    minimum: float | None = None
    maximum: float | None = None
    pattern: str | None = None
    path: list[str] = field(default_factory=list)
    optional_depth: int = 0
    literals: dict[str, Any] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for name, texts in ("values", self.values), ("unlike", self.unlike), ("path", self.path):
            if not isinstance(texts, list) or not all(isinstance(text, str) for text in texts):
                raise InputError(f'"{name}" must be a list of strings, found {describe(texts)}')
        if not isinstance(self.aliases, dict) or not all(isinstance(v, str) and v for v in self.aliases.values()):
            raise InputError(f'"aliases" must be like {{"downtown": "centre"}}, found {describe(self.aliases)}')
        for name, (kind, expected) in _KINDS.items():
            if not isinstance(getattr(self, name), kind):
                raise InputError(f'"{name}" must be {expected}, found {describe(getattr(self, name))}')
        switches: list[tuple[str, list[Any]]]
        switches = [(name, [True, False]) for name in ("open", "completes", "respells", "multiple", "required")]
        for name, allowed in [*switches, ("form", list(TYPES)), ("compare", ["=", ">=", "<="])]:
            if getattr(self, name) not in allowed:
                raise InputError(f'"{name}" must be one of {allowed}, found {describe(getattr(self, name))}')
        if self.compare != "=" and not self.type.is_ordered:
            raise InputError(f'"compare": "{self.compare}" needs the "form" to be a number or a time or a date')
        if (self.minimum, self.maximum) != (None, None) and not isinstance(self.type, NumberType):
            raise InputError(f'"minimum" and "maximum" need the "form" to be number or integer, not {self.form}')
        if self._bounds[0] > self._bounds[1]:
            raise InputError(f'"minimum" is {self.minimum}, which is above the "maximum" of {self.maximum}')
        try:
            re.compile(self.pattern or "")
        except re.error as error:
            raise InputError(f'"pattern" must be a regular expression that Python reads: {error}') from None
        if isinstance(self.type, BooleanType):
            self.values, self.open = self.values if set(self.values) == {"yes", "no"} else ["yes", "no"], False

    @property
    def type(self) -> ValueType:
        return EnumType(self.values) if self.form == "text" and not self.open else TYPES[self.form]

    @property
    def _bounds(self) -> tuple[float, float]:
        return -math.inf if self.minimum is None else self.minimum, math.inf if self.maximum is None else self.maximum

    def allows(self, value: str) -> bool:
        """Whether one value in the normal form keeps to the slot's closed list, bounds and pattern."""
        if value == DONTCARE:
            return True
        if not self.open and value not in self.values and self.type.key(value) not in map(self.type.key, self.values):
            return False
        if self.minimum is not None or self.maximum is not None:
            number = self.type.normalize(value)
            if number is None or not self._bounds[0] <= float(number) <= self._bounds[1]:
                return False
        return self.matches(value)

    def matches(self, value: str) -> bool:
        return self.pattern is None or re.search(self.pattern, value) is not None

    def fitted(self, text: str) -> str:
        """Words as typed, or in capitals or without spaces if only so they keep to the pattern; else nothing."""
        squeezed = "".join(text.split())
        return next(filter(self.allows, [text, text.upper(), squeezed, squeezed.upper()]), "")

    def inheriting(self, learnt: "Slot | None") -> "Slot":
        """This slot, with what training found out about its namesake wherever it says nothing itself."""
        if learnt is None:
            return self
        names = ["description", "unlike", "column", *["values", "completes", "respells"] * (self.open and learnt.open)]
        slot = replace(self, **{name: getattr(self, name) or getattr(learnt, name) for name in names})
        slot.aliases = {said: value for said, value in learnt.aliases.items() if value in slot.values} | self.aliases
        slot.compare = learnt.compare if self.compare == "=" and self.type.is_ordered else self.compare
        return slot

    def wordings(self) -> list[tuple[str, str]]:
        """Each way to say a known value, with that value."""
        return [*((value, value) for value in self.values if value not in self.aliases), *self.aliases.items()]


Schema = dict[str, Slot]


def schema_from_json(slots: dict[str, Any]) -> Schema:
    known = [slot_field.name for slot_field in fields(Slot)]
    schema = {}
    for name, settings in slots.items():
        if not isinstance(settings, dict) or settings.keys() - known:
            raise InputError(f"slot {name!r} must be an object with keys among {known}, found {describe(settings)}")
        try:
            schema[name] = Slot(**settings)
        except InputError as error:
            raise InputError(f"slot {name!r}: {error}") from None
    return schema


def schema_to_json(schema: Schema) -> dict[str, Any]:
    """A schema in our own format. Of the fields at their default, only `values`, `open` and `form` are written."""
    defaults = {key: value for key, value in asdict(Slot()).items() if key not in ("values", "open", "form")}
    return {
        name: {key: value for key, value in asdict(slot).items() if key not in defaults or value != defaults[key]}
        for name, slot in schema.items()
    }
