"""What a model tracks: its slots, and for each the values that it knows and the form that they take."""

from dataclasses import asdict, dataclass, field, fields
from typing import Any

from ..dialogue import InputError, describe
from .values import FORMS


@dataclass
class Slot:
    """One slot of a schema.

    Attributes:
        values: The known values, the most frequent first, without `none` and `dontcare`.
        aliases: Other ways to say a known value, such as `{"downtown": "centre"}`.
        open: Whether a value may be any span of the conversation, or only one of `values`.
        form: `text` (as typed), `number` (digits), `time` (`19:30`) or `time12` (`7:30 pm`).
        compare: How a database cell must relate to the value: `=`, `>=` or `<=`.
        column: The database column, where it is not named like the slot.
        unlike: The slots that never have the same value as this one, as a journey's start and its end.
        completes: Whether an open slot may give a known value of which only the start or the end was said.
        respells: Whether an open slot may give a known value that is a letter away from what was said.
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

    def __post_init__(self) -> None:
        for name, texts in ("values", self.values), ("unlike", self.unlike):
            if not isinstance(texts, list) or not all(isinstance(text, str) for text in texts):
                raise InputError(f'"{name}" must be a list of strings, found {describe(texts)}')
        if not isinstance(self.aliases, dict) or not all(isinstance(v, str) and v for v in self.aliases.values()):
            raise InputError(f'"aliases" must be like {{"downtown": "centre"}}, found {describe(self.aliases)}')
        if not isinstance(self.column, str | None):
            raise InputError(f'"column" must be a string, found {describe(self.column)}')
        switches: list[tuple[str, list[Any]]] = [(name, [True, False]) for name in ("open", "completes", "respells")]
        for name, allowed in [*switches, ("form", ["text", *FORMS]), ("compare", ["=", ">=", "<="])]:
            if getattr(self, name) not in allowed:
                raise InputError(f'"{name}" must be one of {allowed}, found {describe(getattr(self, name))}')
        if self.compare != "=" and self.form == "text":
            raise InputError(f'"compare": "{self.compare}" needs the "form" to be a number or a time')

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
    return {name: asdict(slot) for name, slot in schema.items()}
