"""Our own format: JSON Lines, one dialogue a line."""

import json
from collections.abc import Iterable
from typing import Any, TextIO

from ...assistant.database import text_of
from ...dialogue import Dialogue, InputError, Label, Message, check_messages, describe, moment, split_slot
from ..declaration import Declaration
from .annotations import chosen_value


def write_dialogues(dialogues: Iterable[Dialogue], file: TextIO) -> None:
    file.writelines(json.dumps(dialogue) + "\n" for dialogue in dialogues)


def checked(dialogue: Any, labels: bool = True, declared: Declaration | None = None) -> Dialogue:
    """A dialogue with its labels in their normal form, or an `InputError` that says what is wrong with it."""
    if not isinstance(dialogue, dict) or "messages" not in dialogue:
        raise InputError(f'a dialogue must be an object with "messages", found {describe(dialogue)}')
    declared = declared or Declaration()
    dialogue = without_nulls(dialogue) | {"messages": check_messages(dialogue["messages"])}
    if "now" in dialogue:
        exact = moment(dialogue["now"]).isoformat(timespec="minutes")
        dialogue["now"] = dialogue["now"] if isinstance(dialogue["now"], str) else exact  # Arrow gives timestamps
    if "schema_domains" in dialogue:
        _check_domains(dialogue["schema_domains"], declared)
    if not labels:
        return dialogue
    messages, keeps_none = dialogue["messages"], _none_is_a_choice(dialogue["messages"])
    for index, message in enumerate(messages):
        try:
            messages[index] = _checked_message(without_nulls(message), keeps_none, declared)
        except InputError as error:
            raise InputError(f"message {index + 1}: {error}") from None
    if "schema_domains" in dialogue:
        slots = {slot for message in messages for slot in message.get("state", ())}
        if outside := [slot for slot in slots if split_slot(slot)[0] not in dialogue["schema_domains"]]:
            raise InputError(f'the slot {min(outside)!r} is labelled, but "schema_domains" lacks its domain; add it')
    return dialogue | ({"goal": _checked_goal(dialogue["goal"])} if "goal" in dialogue else {})


def _check_domains(domains: Any, declared: Declaration) -> None:
    if not _strings(domains) or not domains:
        raise InputError(f'"schema_domains" must be a list of one or more domains, found {describe(domains)}')
    if declared.slots and declared.domains.isdisjoint(domains):
        raise InputError(f'"schema_domains" is {describe(domains)}, but the schema has no slot in any of them')


def without_nulls(entry: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in entry.items() if value is not None}


def _none_is_a_choice(messages: list[Message]) -> bool:
    """Whether a dialogue leaves its empty slots out and has one `None` at a time at most."""
    states = [message["state"] for message in messages if isinstance(message.get("state"), dict)]
    counts = [list(state.values()).count("None") for state in states]
    return max(counts, default=0) <= 1 and len({frozenset(without_nulls(state)) for state in states}) > 1


def _checked_message(message: Message, keeps_none: bool, declared: Declaration) -> Message:
    if "state" in message:
        if message["role"] != "user":
            raise InputError('"state" belongs on user messages; move it to the one that it follows')
        message["state"] = _checked_label(message["state"], declared, keeps_none)
    for key in "domains", "acts", "booked", "user_acts":
        if key in message and not _strings(message[key]):
            raise InputError(f'"{key}" must be a list of strings, found {describe(message[key])}')
    if not isinstance(message.get("template", ""), str):
        raise InputError(f'"template" must be a string, found {describe(message["template"])}')
    if isinstance(intent := message.get("intent"), dict):  # Arrow fills it up with the domains of other messages
        message["intent"] = without_nulls(intent)
    return message


def _strings(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(item, str) for item in value)


def _text(value: Any) -> str:
    return value if isinstance(value, str) else text_of(value) or ""


def _checked_label(state: Any, declared: Declaration, keeps_none: bool = False) -> Label:
    remedy = 'write it like {"hotel-area": "north"}'
    if not isinstance(state, dict):
        raise InputError(f'"state" must be an object, found {describe(state)}; {remedy}')
    label: Label = {}
    for slot, value in state.items():
        name, is_list = slot.strip(), isinstance(value, list)
        if not name or any(isinstance(item, dict | list) for item in (value if is_list else [value])):
            raise InputError(f"the slot {slot!r} has the value {describe(value)}; {remedy}")
        texts = list(map(_text, value)) if is_list else [_text(value)]
        if keeps_none and "None" in texts and not declared.settles_none(name):
            texts = list(map(chosen_value, texts))
        if found := declared.label(name, texts, is_list):
            label[name] = found
    return label


def _checked_goal(goal: Any) -> dict[str, Any]:
    remedy = 'write it like {"hotel": {"constraints": {"area": "north"}, "requests": ["phone"]}}'
    if not isinstance(goal, dict) or not all(isinstance(wanted, dict | None) for wanted in goal.values()):
        raise InputError(f'"goal" is {describe(goal)}; {remedy}')
    checked_goal = {}
    for domain, wanted in without_nulls(goal).items():
        constraints = _checked_label(wanted.get("constraints") or {}, Declaration())
        requests = wanted.get("requests") or []
        if not _strings(requests) or not _strings(list(constraints.values())):
            raise InputError(f"the goal for {domain!r} is {describe(wanted)}; {remedy}")
        checked_goal[domain] = {"constraints": constraints, "requests": requests}
    return checked_goal
