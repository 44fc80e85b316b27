"""The dialogue format: its types, and the checks that every way into the package shares."""

import re
from collections.abc import Collection, Iterable, Mapping
from datetime import date, datetime
from difflib import get_close_matches
from typing import Any

FORMAT_VERSION = 2
"""Of checkpoints."""
NONE = "none"
DONTCARE = "dontcare"
SILENT_ROLES = "system", "developer", "tool", "function"
USER_ACTS = "agree", "refuse", "another", "ask", "book", "change", "cancel", "off_topic"
MOST_MESSAGES = 10_000
MOST_CHARACTERS = 100_000
"""In one message that a model reads."""

Message = dict[str, Any]
Dialogue = dict[str, Any]
State = dict[str, str]
"""A state as a tracker holds it. The items of a list are on a line each."""
Label = dict[str, str | list[str]]
"""A gold state. A list is the whole set of a `multiple` slot, and equally right spellings for any other."""


class InputError(ValueError):
    """A mistake in what the user gave us. The command line prints it without a traceback."""


class SettingError(InputError):
    """A setting has a value that it cannot have. A recipe adds the line that set it."""

    def __init__(self, name: str, message: str) -> None:
        super().__init__(message)
        self.name = name


def normalize(value: str) -> str:
    """The form in which two values are compared: case and outer spaces do not count."""
    return value.strip().casefold()


def items_of(value: str) -> list[str]:
    return [] if value == NONE else value.split("\n")


def joined(items: Iterable[str]) -> str:
    """The value of a list in a `State`."""
    return "\n".join(" ".join(item.split()) for item in items) or NONE


def moment(now: Any) -> datetime:
    """The time of day and the date on the speaker's own clock, to the minute. `None` is this machine's."""
    try:
        now = (
            datetime.now() if now is None else datetime.fromisoformat(now.isoformat() if isinstance(now, date) else now)
        )
        if not 1000 <= now.year <= 9000:
            raise ValueError
    except TypeError, ValueError:
        raise InputError(f'"now" must be a date and time such as "2027-03-10T09:00", found {describe(now)}') from None
    return now.replace(second=0, microsecond=0, tzinfo=None)


def spellings(label: Mapping[str, str | list[str]], slot: str) -> list[str]:
    """Every value that is right for a slot, where `none` stands for absent."""
    value = label.get(slot, NONE)
    return [value] if isinstance(value, str) else value


def first_spellings(label: Label) -> State:
    """One state that a label accepts."""
    return {slot: value for slot in label if normalize(value := spellings(label, slot)[0]) != NONE}


def changed_slots(before: State, after: State) -> list[str]:
    return sorted(
        s for s in before.keys() | after.keys() if normalize(before.get(s, NONE)) != normalize(after.get(s, NONE))
    )


def split_slot(slot: str) -> tuple[str, str]:
    """`hotel-area` gives `("hotel", "area")`. A slot without a domain has the domain `""`."""
    domain, dash, name = slot.partition("-")
    return (domain, name) if dash else ("", slot)


def words_of(slot: str) -> str:
    """A slot's name as the encoder reads it: `hotel-priceRange` gives `hotel price range`."""
    return re.sub(r"[-_]|(?<=[a-z])(?=[A-Z])", " ", slot).lower()


def domains_of(slots: list[str]) -> list[str]:
    return list(dict.fromkeys(split_slot(slot)[0] for slot in slots))


def is_spoken(message: Message) -> bool:
    """False for what a tracker passes over: messages of the silent roles, and replies without content."""
    return message["role"] in ("user", "assistant") and message.get("content") is not None


def user_messages(dialogue: Dialogue) -> list[Message]:
    return [message for message in dialogue["messages"] if message["role"] == "user"]


def exchanges(messages: list[Message]) -> list[tuple[Message, Message | None]]:
    """Each user message with the assistant message that directly follows it, if one does."""
    spoken = list(filter(is_spoken, messages))
    return [
        (message, following if following and following["role"] == "assistant" else None)
        for message, following in zip(spoken, [*spoken[1:], None], strict=False)
        if message["role"] == "user"
    ]


def describe(value: object) -> str:
    """A value as an error message shows it."""
    text = repr(value)
    return text if len(text) <= 60 else text[:57] + "..."


def check_messages(messages: Any) -> list[Message]:
    """Copies of chat messages, each spoken one with a string as its content. Anything else is refused.

    Labels are not looked at.
    """
    if not isinstance(messages, list):
        raise InputError(f"expected a list of messages, found {describe(messages)}")
    if len(messages) > MOST_MESSAGES:
        raise InputError(
            f"{len(messages):,} messages are more than the {MOST_MESSAGES:,} allowed at once; send them in parts"
        )
    return [_plain_message(message, number) for number, message in enumerate(messages, 1)]


def _plain_message(message: Any, number: int) -> Message:
    if not isinstance(message, dict):
        raise InputError(f'message {number} must be like {{"role": ..., "content": ...}}, not {describe(message)}')
    role, content = message.get("role"), message.get("content")
    if role in SILENT_ROLES:
        return dict(message)
    if role not in ("user", "assistant"):
        raise InputError(f'message {number} has the "role" {describe(role)}; use user, assistant, system or tool')
    if isinstance(content, list) and all(isinstance(part, dict) and "type" in part for part in content):
        texts = [part["text"] for part in content if isinstance(part.get("text"), str)]
        content = "\n".join(texts) if texts else None
    is_misnamed = any(message.get(key) for key in ("text", "message", "utterance"))
    if role == "assistant" and not is_misnamed and (content is None or (not content and message.get("tool_calls"))):
        return message | {"content": None}
    if not isinstance(content, str):
        found = describe(message.get("content"))
        raise InputError(f'message {number} needs a string or text parts as its "content", found {found}')
    if len(content) > MOST_CHARACTERS:
        raise InputError(f"message {number} has {len(content):,} characters; the limit is {MOST_CHARACTERS:,}")
    return message | {"content": content}


def refuse_unknown(names: Iterable[str], known: Collection[str], kind: str) -> None:
    for name in names:
        if name not in known:
            close = get_close_matches(name, known, 1)
            advice = f"did you mean {close[0]!r}?" if close else f"the {kind}s are {', '.join(known)}"
            raise SettingError(name, f"unknown {kind} {name!r}; {advice}")
