"""Our own format: JSON Lines, one dialogue a line."""

import json
from collections.abc import Iterable
from typing import Any, TextIO

from ...assistant.database import text_of
from ...dialogue import NONE, Dialogue, InputError, Label, Message, check_messages, describe
from ..files import located
from .annotations import chosen_value, plain_value


def write_dialogues(dialogues: Iterable[Dialogue], file: TextIO) -> None:
    file.writelines(json.dumps(dialogue) + "\n" for dialogue in dialogues)


def checked(dialogue: Any, labels: bool = True) -> Dialogue:
    """A dialogue with its labels in their plain form, or an `InputError` that says what is wrong with it."""
    if not isinstance(dialogue, dict) or "messages" not in dialogue:
        raise InputError(f'a dialogue must be an object with "messages", found {describe(dialogue)}')
    dialogue = dialogue | {"messages": check_messages(dialogue["messages"])}
    if not labels:
        return dialogue
    messages, keeps_none = [], _none_is_a_choice(dialogue["messages"])
    for number, message in enumerate(dialogue["messages"], 1):
        with located(f"message {number}"):
            messages.append(_checked_message(without_nulls(message), keeps_none))
    goal = {} if dialogue.get("goal") is None else {"goal": _checked_goal(dialogue["goal"])}
    return without_nulls(dialogue) | {"messages": messages} | goal


def without_nulls(entry: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in entry.items() if value is not None}


def _none_is_a_choice(messages: list[Message]) -> bool:
    """Whether a dialogue leaves its empty slots out and has one `None` at a time at most."""
    states = [message["state"] for message in messages if isinstance(message.get("state"), dict)]
    filled = {frozenset(slot for slot, value in state.items() if value is not None) for state in states}
    return len(filled) > 1 and all(list(state.values()).count("None") <= 1 for state in states)


def _checked_message(message: Message, keeps_none: bool) -> Message:
    if "state" in message:
        if message["role"] != "user":
            raise InputError('"state" belongs on user messages; move it to the one that it follows')
        message["state"] = _checked_label(message["state"], keeps_none)
    for key in "domains", "acts", "booked":
        if key in message and not _strings(message[key]):
            raise InputError(f'"{key}" must be a list of strings, found {describe(message[key])}')
    if not isinstance(message.get("template", ""), str):
        raise InputError(f'"template" must be a string, found {describe(message["template"])}')
    return message


def _strings(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(item, str) for item in value)


def _checked_label(state: Any, keeps_none: bool = False) -> Label:
    remedy = 'write it like {"hotel-area": "north"}'
    if not isinstance(state, dict):
        raise InputError(f'"state" must be an object, found {describe(state)}; {remedy}')
    label: Label = {}
    for slot, value in state.items():
        values = value if isinstance(value, list) else [value]
        if not slot.strip() or any(isinstance(item, dict | list) for item in values):
            raise InputError(f"the slot {slot!r} has the value {describe(value)}; {remedy}")
        values = list(map(chosen_value, values)) if keeps_none else values
        texts = [plain_value(item if isinstance(item, str) else text_of(item) or "") for item in values]
        if set(texts) - {NONE}:
            label[slot.strip()] = texts if isinstance(value, list) else texts[0]
    return label


def _checked_goal(goal: Any) -> dict[str, Any]:
    remedy = 'write it like {"hotel": {"constraints": {"area": "north"}, "requests": ["phone"]}}'
    if not isinstance(goal, dict) or not all(isinstance(wanted, dict | None) for wanted in goal.values()):
        raise InputError(f'"goal" is {describe(goal)}; {remedy}')
    checked_goal = {}
    for domain, wanted in without_nulls(goal).items():
        constraints, requests = _checked_label(wanted.get("constraints") or {}), wanted.get("requests") or []
        if not _strings(requests) or not _strings(list(constraints.values())):
            raise InputError(f"the goal for {domain!r} is {describe(wanted)}; {remedy}")
        checked_goal[domain] = {"constraints": constraints, "requests": requests}
    return checked_goal
