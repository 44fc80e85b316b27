"""Makes the labels of a borrowed dialogue fit to learn from."""

import re

from ...dialogue import DONTCARE, NONE, Dialogue, split_slot, user_messages, words_of
from ...schema.slots import TYPES, Slot
from ...schema.values import Trait
from .labels import candidates, changes, items, rewritten, spans, unreachable, values_of, with_schema

_NAMED_TYPES = {
    "email": r"\be ?mail\b",
    "phone": r"phone|\bmobile\b",
    "date": r"\b(date|day|dob|birthday|deadline)\b",
    "time": r"\b(time|hour)\b",
}
_IDENTIFIER = re.compile(r"\b(id|code|zip|zipcode|pin|password|ssn|version|(?<!party size )number$|no$)")


def without_slots(dialogue: Dialogue, names: set[str]) -> Dialogue:
    """Drops slots with their labels, so that a tracker is not taught to miss the values either."""
    return with_schema(dialogue, {name: slot for name, slot in dialogue["schema"].items() if name not in names})


def without_unreachable(dialogue: Dialogue) -> Dialogue:
    while lost := {name for _, name, _ in unreachable(dialogue)}:
        dialogue = without_slots(dialogue, lost)
    return dialogue


def without_defaults(dialogue: Dialogue) -> Dialogue:
    """Drops the slots whose label may as well be empty, which is how function calls mark a default."""
    states = [message["state"] for message in user_messages(dialogue)]
    return without_slots(dialogue, {name for state in states for name, value in state.items() if NONE in items(value)})


def backdated(dialogue: Dialogue) -> Dialogue:
    """Labels every message up to the first labelled one, where a corpus labels only those before a call.

    A value counts from the first user message that says it. Slots without such a message are dropped.
    """
    messages = dialogue["messages"]
    end = next((index for index, message in enumerate(messages) if "state" in message), -1)
    users = [message for message in messages[: end + 1] if message["role"] == "user"]
    final = users[-1]["state"] if users else {}
    if len(users) == 1:
        return dialogue | {"messages": messages[: end + 1]}
    state, labelled = {}, []
    for message in messages[: end + 1]:
        if message["role"] == "user":
            for name, value in final.items():
                if any(spans(item, message["content"]) for item in items(value) if item.lower() not in ("yes", "no")):
                    state[name] = value
            message = message | {"state": dict(state)}
        labelled.append(message)
    return dialogue | {
        "messages": labelled,
        "schema": {name: slot for name, slot in dialogue["schema"].items() if name in state},
    }


def without_unsaid(dialogue: Dialogue) -> Dialogue:
    """Drops the enums that get a value which nobody has said, where a corpus's closed slots are noisy."""
    schema, messages = dialogue["schema"], dialogue["messages"]
    unsaid = {
        name
        for index, name, _, after in changes(dialogue)
        if schema[name].values and not any(spans(item, m["content"]) for item in after for m in messages[: index + 1])
    }
    return without_slots(dialogue, unsaid)


def typed(dialogue: Dialogue) -> Dialogue:
    """Gives a slot the type that its name and its labels suggest, if each label then has one reading."""
    schema, held, readings = dict(dialogue["schema"]), values_of(dialogue), {}
    for name, slot in dialogue["schema"].items():
        values = held.get(name, [])
        for form in _likely_forms(name, slot, values):
            read = {value: _reading(form, value, dialogue["now"]) for value in values}
            if all(read.values()):
                schema[name], readings[name] = Slot(form=form, description=slot.description), read
                break
    varied = rewritten(dialogue, label=lambda name, item: readings.get(name, {}).get(item) or item) | {"schema": schema}
    # A type that does not find a label in the text is taken back. A yes or a no is always within reach.
    lost = {name for _, name, _ in unreachable(varied)} & readings.keys()
    if not lost:
        return varied
    varied = rewritten(
        dialogue, label=lambda name, item: item if name in lost else readings.get(name, {}).get(item) or item
    )
    return varied | {"schema": schema | {name: dialogue["schema"][name] for name in lost}}


def _likely_forms(name: str, slot: Slot, values: list[str]) -> list[str]:
    words = words_of(split_slot(name)[1])
    if slot.form != "text":
        return []
    if not slot.open:
        listed = {value.lower() for value in slot.values}
        if listed in ({"true", "false"}, {"yes", "no"}):
            return ["boolean"]
        return ["integer"] if all(map(str.isdigit, listed)) else []
    forms = [form for form, pattern in _NAMED_TYPES.items() if re.search(pattern, words)]
    if not values and re.search(r"period|range|duration|zone|frame|of day", words):
        return []
    if values and {value.lower() for value in values} <= {"true", "false"}:
        return ["boolean"]
    is_numeric = values and not _IDENTIFIER.search(words) and "year" not in " ".join(values)
    return forms if not is_numeric else [*forms, "integer", "number"]


def _reading(form: str, label: str, now: str) -> str | None:
    """The one value that a whole label stands for."""
    if form == "boolean" or label == DONTCARE:
        return TYPES[form].normalize(label)
    found = [
        f
        for f in candidates(form, label, now)
        if not re.sub(r"(?i)\b(the|on|at|dollars|bucks)\b|\W", "", label[: f.start] + " " + label[f.end :])
    ]
    unlikely = Trait.PAST | Trait.FURTHER if form == "date" else Trait.CONVERTED
    values = {f.value for f in found if not f.traits & unlikely} or {f.value for f in found}
    is_open_to_doubt = form == "date" and "next" in label.lower() and len(found) > 1
    return values.pop() if len(values) == 1 and not is_open_to_doubt else None
