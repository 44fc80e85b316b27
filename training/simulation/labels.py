"""Reads and rewrites a dialogue's labels, and tells which of them a tracker could give."""

import re
from collections.abc import Callable, Iterator
from datetime import datetime
from functools import lru_cache

from ...dialogue import DONTCARE, Dialogue, Message, user_messages
from ...schema.slots import TYPES, Schema
from ...schema.values import Found
from .bank import Value, type_of

WINDOW = 6
"""How many messages a tracker reads."""
LONGEST_SPAN = 12
"""In words."""


def items(value: Value | None) -> list[str]:
    """The items of a list or the spellings of a value, without `dontcare`."""
    return [item for item in ([value] if isinstance(value, str) else value or []) if item != DONTCARE]


def values_of(dialogue: Dialogue) -> dict[str, list[str]]:
    """Every value that each slot ever holds. A slot that is only ever `dontcare` has an empty list."""
    values: dict[str, dict[str, None]] = {}
    for message in user_messages(dialogue):
        for name, value in message.get("state", {}).items():
            values.setdefault(name, {}).update(dict.fromkeys(items(value)))
    return {name: list(held) for name, held in values.items()}


def changes(dialogue: Dialogue) -> Iterator[tuple[int, str, list[str], list[str]]]:
    """For each change of a slot: the message's index, the slot, what it held and what it now holds."""
    before: dict[str, Value] = {}
    for index, message in enumerate(dialogue["messages"]):
        if "state" in message:
            after = message["state"]
            for name in before | after:
                if before.get(name) != after.get(name):
                    yield index, name, items(before.get(name)), items(after.get(name))
            before = after


def rewritten(
    dialogue: Dialogue,
    text: Callable[[Message], str] = lambda message: message["content"],
    label: Callable[[str, str], str] = lambda _, item: item,
) -> Dialogue:
    """A copy in which each message has the content that `text` gives, and each item of a slot is what `label` gives."""

    def relabelled(name: str, value: Value) -> Value:
        if isinstance(value, str):
            return value if value == DONTCARE else label(name, value)
        new = list(dict.fromkeys(item if item == DONTCARE else label(name, item) for item in value))
        return new if len(new) > 1 or dialogue["schema"][name].multiple else new[0]

    messages = [message | {"content": text(message)} for message in dialogue["messages"]]
    for message in messages:
        if "state" in message:
            message["state"] = {name: relabelled(name, value) for name, value in message["state"].items()}
    return dialogue | {"messages": messages}


def with_schema(dialogue: Dialogue, schema: Schema, names: dict[str, str] | None = None) -> Dialogue:
    """A copy under another schema, in which `names` gives the slots' new names. Labels of other slots are dropped."""
    names = names or {name: name for name in schema}
    messages = [
        message | {"state": {names[name]: value for name, value in message["state"].items() if name in names}}
        if "state" in message
        else message
        for message in dialogue["messages"]
    ]
    return dialogue | {"schema": schema, "messages": messages}


def whole_text(dialogue: Dialogue) -> str:
    return "\n".join(message["content"] for message in dialogue["messages"])


def words_in(text: str) -> set[str]:
    return set(re.findall(r"[^\W_]+", text.lower()))


def spans(words: str, text: str) -> list[tuple[int, int]]:
    """Where a text has these whole words, in any case."""
    words, text, found = words.lower(), text.lower(), []
    start = text.find(words) if words else -1
    while start >= 0:
        end = start + len(words)
        if not (text[start - 1 : start].isalnum() or text[end : end + 1].isalnum()):
            found.append((start, end))
        start = text.find(words, end)
    return found


@lru_cache(maxsize=1 << 15)
def candidates(form: str, text: str, now: str) -> tuple[Found, ...]:
    return tuple(TYPES[form].find(text, datetime.fromisoformat(now)))


def unreachable(dialogue: Dialogue) -> Iterator[tuple[int, str, str]]:
    """The message's index, the slot and the value of each label that a tracker has no way to give."""
    for index, name, before, after in changes(dialogue):
        if dialogue["schema"][name].multiple:
            yield from (
                (index, name, item)
                for item in after
                if item not in before and not _can_give(dialogue, index, name, item)
            )
        elif after and not any(item in before or _can_give(dialogue, index, name, item) for item in after):
            yield index, name, after[0]


def _can_give(dialogue: Dialogue, index: int, name: str, value: str) -> bool:
    schema, messages = dialogue["schema"], dialogue["messages"]
    slot = schema[name]
    if not slot.open:
        return value in slot.values
    earlier = [message for message in messages[:index] if "state" in message]
    state = earlier[-1]["state"] if earlier else {}
    others = [
        item for other in state if type_of(schema[other]) == slot.form and other != name for item in items(state[other])
    ]
    if value in others:
        return True
    texts = [message["content"] for message in messages[max(index + 1 - WINDOW, 0) : index + 1]][::-1]
    if slot.form == "text":
        return len(value.split()) <= LONGEST_SPAN and any(spans(value, text) for text in texts)
    key = slot.type.key
    if any(
        found.value == value or key(found.value) == key(value)
        for text in texts
        for found in candidates(slot.form, text, dialogue["now"])
    ):
        return True
    held = next(iter(items(state.get(name))), None)
    others += [found.value for text in texts[1:2] for found in candidates(slot.form, text, dialogue["now"])]
    now, before = datetime.fromisoformat(dialogue["now"]), earlier[-1]["content"] if earlier else ""
    return any(found.value == value for found in slot.type.derive(texts[0], now, held, others, before))


def if_reachable(varied: Dialogue, original: Dialogue) -> Dialogue:
    """The varied dialogue, unless it has put more labels out of a tracker's reach."""
    lost = len(list(unreachable(varied)))
    return original if lost and lost > len(list(unreachable(original))) else varied
