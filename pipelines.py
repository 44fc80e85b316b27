"""The `transformers` pipelines: text and an earlier result in, a new result out."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sized
from inspect import signature
from itertools import islice, repeat
from typing import TYPE_CHECKING, Any, Generic, TypeVar

import torch
from torch.utils.data import Dataset
from transformers import Pipeline

from .configuration import refuse_unknown
from .dialogue import Dialogue, InputError, check_messages, describe
from .schema.filling import parsed
from .tracking.session import Result
from .tracking.tracker import Rollout, Tracker

if TYPE_CHECKING:
    from .modeling_utils import DialogueModel

Form = TypeVar("Form")


def _checked_size(batch_size: Any) -> int | None:
    if batch_size is not None and (type(batch_size) is not int or batch_size < 1):
        raise InputError(f"batch_size must be a whole number of 1 or more, found {describe(batch_size)}")
    return batch_size


class DialogueStateTrackingPipeline(Pipeline, Generic[Form]):
    """Tracks the state of conversations. It holds none of them: each result is all that the next turn needs.

    >>> result = tracker("a cheap hotel in the north")
    >>> result = tracker([{"role": "assistant", "content": "For how many?"}, {"role": "user", "content": "2"}], result)
    >>> results = tracker([messages, other_messages], previous=[None, result])

    Args:
        schema: The slots to track instead of the model's own: a Pydantic model, a JSON Schema, tools or our own format,
            or a JSON file with one of those.
    """

    model: "DialogueModel"
    # The model carries its own processor.
    _load_processor = _load_tokenizer = _load_feature_extractor = False  # type: ignore[assignment]
    _load_image_processor = _load_video_processor = False  # type: ignore[assignment]

    def __init__(
        self,
        model: "DialogueModel",
        device: Any = None,
        dtype: Any = None,
        batch_size: int | None = None,
        schema: Any = None,
        **kwargs: Any,
    ) -> None:
        passed_on = "task", "processor", "torch_dtype", "local_files_only"  # by `transformers.pipeline`
        refuse_unknown([key for key in kwargs if key not in passed_on], self.options(), "option")
        self.batch_size = _checked_size(batch_size) or 32
        try:
            if device not in (None, -1, 0):  # to transformers, these mean whichever device there is
                torch.zeros(1, device=device).item()
        except Exception as error:  # each of torch's back ends fails in its own way
            raise InputError(f'device must be one that this machine has, such as "cpu"; found {device!r}') from error
        if dtype not in (None, "auto"):
            if (name := str(dtype).removeprefix("torch.")) not in ("float64", "float32", "float16", "bfloat16"):
                raise InputError(f"dtype must be float32, bfloat16, float16 or float64, found {describe(dtype)}")
            model.to(getattr(torch, name))
        model = model if schema is None else model.with_schema(schema)
        self.form = schema if hasattr(schema, "model_validate") else None
        kwargs["processor"] = model.processor
        super().__init__(model, device=device, batch_size=batch_size, **kwargs)
        self.tracker = self.build_tracker()

    def build_tracker(self) -> Tracker:
        return self.model.build_tracker(self.batch_size, traced=True)

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "tracker"}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self.tracker = self.build_tracker()

    @classmethod
    def options(cls) -> list[str]:
        """The names of the options that this pipeline takes."""
        names = [*signature(cls).parameters, *signature(DialogueStateTrackingPipeline).parameters]
        return [name for name in dict.fromkeys(names) if name not in ("model", "kwargs")]

    def __call__(self, inputs: Any, previous: Any = None, batch_size: int | None = None, now: Any = None) -> Any:  # type: ignore[override]
        """A string is one user message, and a list of messages or a dialogue is a conversation.

        A list or a column of any of these gives a list of results. A generator or a torch data set gives an iterator.
        Dates count from `now`, unless a dialogue has its own; by default, from the clock.
        """
        size = _checked_size(batch_size) or self.batch_size
        first = inputs[0] if isinstance(inputs, list) and inputs else None
        is_chat = isinstance(inputs, list) and not (
            isinstance(first, str | list) or (isinstance(first, dict) and "messages" in first)
        )
        if is_chat or isinstance(inputs, str | dict) or not isinstance(inputs, Iterable | Dataset):
            return self._answer([inputs], [previous], size, now)[0]
        count = len(inputs) if isinstance(inputs, Sized) else None
        if previous is not None and not (isinstance(previous, list) and count in (None, len(previous))):
            raise InputError(
                f"a batch of {count} needs `previous` to be a list of as many results, found {describe(previous)}"
            )
        if count is None or isinstance(inputs, Dataset):
            items: Any = map(inputs.__getitem__, range(count)) if isinstance(inputs, Dataset) and count else inputs
            return self._stream(zip(items, previous or repeat(None), strict=bool(previous)), size, now)
        return self._answer(list(inputs), previous, size, now)

    def _stream(self, pairs: Iterator[tuple[Any, Any]], size: int, now: Any) -> Iterator[Result]:
        while chunk := list(islice(pairs, size)):
            yield from self._answer([item for item, _ in chunk], [before for _, before in chunk], size, now)

    def _answer(self, inputs: list[Any], previous: list[Any] | None, size: int, now: Any) -> list[Result]:
        dialogues = [self.preprocess(conversation, now=now) for conversation in inputs]
        return self.postprocess(self._forward(dialogues, previous=previous, batch_size=size))

    def parse(self, result: Mapping[str, Any]) -> Form:
        """A result's state as the schema's Pydantic model, or as a dict of typed values if the schema is none."""
        if not isinstance(result, Mapping) or "state" not in result:
            raise InputError(f'expected a result, with its "state"; found {describe(result)}')
        return parsed(result["state"], self.model.processor.schema, self.form)

    def _sanitize_parameters(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any], dict[str, Any]]:
        return {}, {}, {}

    def preprocess(self, conversation: Any, now: Any = None, **kwargs: Any) -> Dialogue:  # type: ignore[override]
        if isinstance(conversation, str):
            conversation = [{"role": "user", "content": conversation}]
        elif isinstance(conversation, dict) and "messages" not in conversation:
            conversation = [conversation]
        dialogue = conversation if isinstance(conversation, dict) else {"messages": conversation}
        return dialogue | {"messages": check_messages(dialogue["messages"]), "now": dialogue.get("now") or now}

    def _forward(self, conversations: Any, **options: Any) -> Any:  # type: ignore[override]
        return self.tracker.roll_out(conversations, **options)

    def postprocess(self, rollouts: list[Rollout], **kwargs: Any) -> list[Result]:  # type: ignore[override]
        return [rollout.last for rollout in rollouts]

    def save_pretrained(self, save_directory: Any, **kwargs: Any) -> None:
        self.model.save_pretrained(save_directory, **kwargs)

    def push_to_hub(self, repo_id: str, **kwargs: Any) -> Any:
        return self.model.push_to_hub(repo_id, **kwargs)


class TaskOrientedDialoguePipeline(DialogueStateTrackingPipeline[Form]):
    """Tracks a conversation and answers it.

    Args:
        database: A folder of tables, a SQLite file, or a function `(domain, constraints) -> rows`.
        book: A function `(domain, state, row)` that makes a booking and returns its facts, or `None` if it failed.
            If it takes a `key`, it gets one that is the same on a retry. Without it, the assistant cannot book.
        cancel: A function `(domain, facts)` that cancels a booking and returns whether that worked.
            Without it, the assistant can neither change nor cancel.
        confirm: Whether the user must agree to a read-back first. If not, their explicit request is enough.
        wordings: Sentences in place of those in `assistant.wordings.PLAIN`.
    """

    def __init__(
        self,
        model: "DialogueModel",
        database: Any = None,
        book: Callable[..., Any] | None = None,
        cancel: Callable[..., Any] | None = None,
        confirm: bool = True,
        wordings: Mapping[str, str] | None = None,
        **kwargs: Any,
    ) -> None:
        self.assisting = {"database": database, "book": book, "cancel": cancel, "confirm": confirm, "wordings": wordings}
        super().__init__(model, **kwargs)

    def build_tracker(self) -> Tracker:
        return self.model.build_tracker(self.batch_size, traced=True, **self.assisting)


PIPELINES = {
    "dialogue-state-tracking": DialogueStateTrackingPipeline,
    "task-oriented-dialogue": TaskOrientedDialoguePipeline,
}
