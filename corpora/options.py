"""What a user can say about how dialogues are read, on the command line, in a recipe or to `load_corpus`."""

from dataclasses import dataclass, field, fields
from typing import Any

from ..dialogue import InputError, describe


def _option(description: str, *choices: str) -> Any:
    return field(default=None, metadata={"help": description} | ({"choices": choices} if choices else {}))


@dataclass(frozen=True)
class ReadOptions:
    """Each option but `schema` and `asr` overrules one guess about a spreadsheet."""

    asr: bool = field(default=False, metadata={"help": "read DSTC2's recognised speech, not transcripts"})
    schema: str | None = _option("a JSON file: a JSON Schema, tool definitions, or slots in our own format")
    user_column: str | None = _option("the header of the user's text")
    assistant_column: str | None = _option("the header of the assistant's text, or none")
    dialogue_column: str | None = _option("the header of the dialogue's id, or none")
    slot_columns: str | None = _option("the headers of all the slots, with commas between them")
    row_values: str | None = _option("whether a row holds the whole state or its changes", "whole", "changes")
    first_speaker: str | None = _option("whose text comes first on a row", "user", "assistant")
    blank_dialogues: str | None = _option("what a dialogue without any value is", "unlabelled", "empty")
    date_order: str | None = _option("what a date such as 03/04/2027 begins with", "day", "month")

    def __post_init__(self) -> None:
        if isinstance(listed := self.__dict__["slot_columns"], list | tuple):
            object.__setattr__(self, "slot_columns", ",".join(map(str, listed)))
        for option in fields(ReadOptions):
            value, choices = getattr(self, option.name), option.metadata.get("choices")
            fits = value in choices if choices else isinstance(value, str)
            if option.name not in ("asr", "schema") and value is not None and not fits:
                raise InputError(f"{option.name} must be {' or '.join(choices or ['text'])}, found {describe(value)}")


GUESSED = ReadOptions()


def options_in(settings: object) -> dict[str, Any]:
    """The reading options among a command's or a recipe's settings."""
    return {option.name: getattr(settings, option.name) for option in fields(ReadOptions)}
