"""How a pipeline is called, with transformers or without: text and an earlier result in, a new result out."""

from collections.abc import Iterable, Iterator, Mapping, Sized
from itertools import islice, repeat
from typing import Any

from ..dialogue import Dialogue, InputError, check_messages, describe
from ..schema.filling import parsed
from .session import Result
from .tracker import Tracker


def checked_size(batch_size: Any) -> int | None:
    if batch_size is not None and (type(batch_size) is not int or batch_size < 1):
        raise InputError(f"batch_size must be a whole number of 1 or more, found {describe(batch_size)}")
    return batch_size


def form_of_schema(schema: Any) -> Any:
    """The Pydantic model that a result is parsed into, if the schema is one."""
    return schema if hasattr(schema, "model_validate") else None


class Conversing[Form]:
    """Holds no conversation: each result is all that the next turn needs. Several threads may call it at once.

    Attributes:
        indexed: The kinds of data set that are read by index.
    """

    tracker: Tracker
    form: Any
    indexed: tuple[type, ...] = ()

    def __call__(self, inputs: Any, previous: Any = None, batch_size: int | None = None, now: Any = None) -> Any:
        """A string is one user message, and a list of messages or a dialogue is a conversation.

        A list or a column of any of these gives a list of results. A generator or a torch data set gives an iterator.
        Dates count from `now`, unless a dialogue has its own; by default, from the clock.
        """
        size = checked_size(batch_size) or self.tracker.batch_size
        first = inputs[0] if isinstance(inputs, list) and inputs else None
        is_chat = isinstance(inputs, list) and not (
            isinstance(first, str | list) or (isinstance(first, dict) and "messages" in first)
        )
        is_indexed = isinstance(inputs, self.indexed)
        if is_chat or isinstance(inputs, str | dict) or not (is_indexed or isinstance(inputs, Iterable)):
            return self._answer([inputs], [previous], size, now)[0]
        count = len(inputs) if isinstance(inputs, Sized) else None
        if previous is not None and not (isinstance(previous, list) and count in (None, len(previous))):
            raise InputError(
                f"a batch of {count} needs `previous` to be a list of as many results, found {describe(previous)}"
            )
        if count is None or is_indexed:
            items: Any = map(inputs.__getitem__, range(count)) if is_indexed and count else inputs
            return self._stream(zip(items, previous or repeat(None), strict=bool(previous)), size, now)
        return self._answer(list(inputs), previous, size, now)

    def _stream(self, pairs: Iterator[tuple[Any, Any]], size: int, now: Any) -> Iterator[Result]:
        while chunk := list(islice(pairs, size)):
            yield from self._answer([item for item, _ in chunk], [before for _, before in chunk], size, now)

    def _answer(self, inputs: list[Any], previous: list[Any] | None, size: int, now: Any) -> list[Result]:
        dialogues = [self.preprocess(conversation, now=now) for conversation in inputs]
        return [rollout.last for rollout in self.tracker.roll_out(dialogues, previous, size)]

    def parse(self, result: Mapping[str, Any]) -> Form:
        """A result's state as the schema's Pydantic model, or as a dict of typed values if the schema is none."""
        if not isinstance(result, Mapping) or "state" not in result:
            raise InputError(f'expected a result, with its "state"; found {describe(result)}')
        return parsed(result["state"], self.tracker.featurizer.schema, self.form)

    def preprocess(self, conversation: Any, now: Any = None, **kwargs: Any) -> Dialogue:
        if isinstance(conversation, str):
            conversation = [{"role": "user", "content": conversation}]
        elif isinstance(conversation, dict) and "messages" not in conversation:
            conversation = [conversation]
        dialogue = conversation if isinstance(conversation, dict) else {"messages": conversation}
        return dialogue | {"messages": check_messages(dialogue["messages"]), "now": dialogue.get("now") or now}
