"""Reads the bank of forms: their slots, the ways to talk about each, and their freely written dialogues."""

import re
from collections import Counter
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

import yaml

from ...dialogue import DONTCARE, NONE, Dialogue, Message, split_slot, words_of
from ...schema.slots import Schema, Slot

FOLDER = Path(__file__).parent
WRITTEN_AT = "2027-03-10T10:00:00"
"""The moment at which every written dialogue takes place."""

Value = str | list[str]


@dataclass
class Field:
    """A slot, with what is known of how people talk about it.

    Attributes:
        called: What a user calls the slot. No other slot of the form is called so.
        ask: Questions that ask for it.
        say: Clauses that give a value in place of `{}`.
        add: Fragments that do so after an opener.
        values: Each known value, with other words for it.
        implied: For some values, clauses that mean the value without naming it.
        pool: The pool from which a text value is drawn, such as `person`.
        code: Patterns for a text value, in which `A` is a letter and `#` a digit.
        looks: Whether a date lies `ahead`, lies `back`, or is of a `birth`.
        after: The slot whose date or time comes before this one's.
        bounds: The usual range of a number, or of a time's hour.
        unit: The unit of a number that is a duration.
        paraphrases: Other names for the slot, each with its description.
    """

    name: str
    slot: Slot
    called: list[str] = field(default_factory=list)
    ask: list[str] = field(default_factory=list)
    say: list[str] = field(default_factory=list)
    add: list[str] = field(default_factory=list)
    values: dict[str, list[str]] = field(default_factory=dict)
    implied: dict[str, list[str]] = field(default_factory=dict)
    pool: str = ""
    code: list[str] = field(default_factory=list)
    looks: str = "ahead"
    after: str = ""
    bounds: tuple[float, float] = (1, 12)
    money: bool = False
    unit: str = ""
    paraphrases: list[tuple[str, str]] = field(default_factory=list)

    @cached_property
    def type(self) -> str:
        return type_of(self.slot)

    @cached_property
    def determiners(self) -> list[str]:
        """The words, such as `the`, that the slot's own clauses put before a value. No label includes them."""
        found = (re.search(r"\b(a|the|my|our|some) \{\}$", clause) for clause in self.say + self.add)
        return [match[1] for match in found if match and self.type in ("text", "enum") and not self.pool]

    @cached_property
    def is_choice(self) -> bool:
        """Whether one picks the value, as opposed to knowing it as one knows a name or a date of birth."""
        is_fact = self.pool or self.code or self.looks != "ahead" or self.type in ("phone", "email", "boolean")
        return not is_fact


@dataclass
class Form:
    name: str
    openers: list[str]
    fields: dict[str, Field]
    dialogues: list[Dialogue] = field(default_factory=list)

    @property
    def schema(self) -> Schema:
        return {name: entry.slot for name, entry in self.fields.items()}

    @property
    def domain(self) -> str:
        return split_slot(next(iter(self.fields)))[0]

    def as_domain(self) -> "Form":
        """The form as one of several in a schema, with its name before those of its slots."""
        fields = [
            replace(entry, name=f"{self.name}-{name}", after=entry.after and f"{self.name}-{entry.after}")
            for name, entry in self.fields.items()
        ]
        return Form(self.name, self.openers, {entry.name: entry for entry in fields})


def type_of(slot: Slot) -> str:
    """A slot's `form`, or `enum` where it is text from a closed list."""
    return "enum" if slot.form == "text" and not slot.open else slot.form


def read_yaml(path: Path) -> Any:
    """A YAML file in which every scalar is a string, so that `no` and `10:30` stay as they were written."""
    return yaml.load(path.read_text(encoding="utf-8"), yaml.CBaseLoader)


def load_bank(folder: Path = FOLDER / "bank") -> list[Form]:
    return [read_form(entry) for path in sorted(folder.glob("*.yaml")) for entry in read_yaml(path)]


def read_form(entry: dict[str, Any]) -> Form:
    uses = Counter(word.lower() for slot in entry["slots"].values() for word in set(slot["called"]))
    shared = {word for word, count in uses.items() if count > 1}
    fields = {name: _read_field(name, slot, shared) for name, slot in entry["slots"].items()}
    form = Form(entry["name"], entry["openers"], fields)
    form.dialogues = [_read_dialogue(form, text, number) for number, text in enumerate(entry["dialogues"])]
    return form


def _listed(name: str, value: str) -> str:
    """In a state `none` means that a slot is empty, so a value of that name gets another."""
    return f"no_{name}" if value.lower() == NONE else value


def _read_field(name: str, entry: dict[str, Any], shared: set[str]) -> Field:
    is_enum = entry["type"] == "enum"
    if is_enum:
        values = {_listed(name, value): words for value, words in entry["values"].items()}
    else:
        values = {value: [] for value in entry.get("values", [])}
    slot = Slot(
        values=list(values) if is_enum else [],
        open=not is_enum,
        form="text" if is_enum else entry["type"],
        description=entry["description"],
        multiple=entry.get("multiple") == "true",
    )
    called = [word for word in entry["called"] if word.lower() not in shared] or [words_of(name)]
    low, high = entry.get("range") or entry.get("hours") or Field.bounds
    # A question describes a slot only if it asks for something, as "And yours?" does not.
    questions = [text for text in entry["ask"] if len(text.split()) > 3]
    descriptions = [slot.description] * 3 + [word.capitalize() for word in called] + questions
    keys = "ask", "say", "add", "pool", "code", "looks", "after", "unit"
    return Field(
        name,
        slot,
        called,
        values=values,
        implied={_listed(name, value): clauses for value, clauses in entry.get("implied", {}).items()},
        bounds=(float(low), float(high)),
        money=entry.get("money") == "true",
        paraphrases=[(word, text) for word in [name, *called] for text in descriptions],
        **{key: entry[key] for key in keys if key in entry},
    )


def _read_dialogue(form: Form, text: str, number: int) -> Dialogue:
    messages: list[Message] = []
    state: dict[str, Value] = {}
    for line in text.strip().splitlines():
        content, changes, acts = (part.strip() for part in [*line[3:].split("||"), "", ""][:3])
        if line.startswith("A"):
            messages.append({"role": "assistant", "content": content})
            continue
        for change in filter(str.strip, changes.split(";")):
            name, _, value = (part.strip() for part in change.partition("="))
            is_list = form.fields[name].slot.multiple and value not in ("", DONTCARE)
            state[name] = (
                [_listed(name, item.strip()) for item in value.split("+")] if is_list else _listed(name, value)
            )
        state = {name: value for name, value in state.items() if value}
        user_acts = acts.replace(",", " ").split()
        messages.append({"role": "user", "content": content, "state": dict(state), "user_acts": user_acts})
    return {"id": f"written/{form.name}/{number}", "now": WRITTEN_AT, "schema": form.schema, "messages": messages}
