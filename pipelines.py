"""The `transformers` pipelines: text and an earlier result in, a new result out."""

from inspect import signature
from typing import Any

import torch
from transformers import Pipeline

from .assisting import Assistant
from .bookings import Book, BookingSystem, Cancel
from .configuration import refuse_unknown
from .dialogue import InputError, Message, check_messages, describe
from .runtime import accelerated
from .session import Result
from .tracking import Rollout, Tracker


class DialogueStateTrackingPipeline(Pipeline):
    """Tracks the state of conversations. It holds none of them: each result is all that the next turn needs.

    >>> result = tracker("a cheap hotel in the north")
    >>> result = tracker([{"role": "assistant", "content": "For how many?"}, {"role": "user", "content": "2"}], result)
    >>> results = tracker([messages, other_messages], previous=[None, result])
    """

    # The model carries its own processor.
    _load_processor = _load_tokenizer = _load_feature_extractor = False  # type: ignore[assignment]
    _load_image_processor = _load_video_processor = False  # type: ignore[assignment]

    def __init__(
        self, model: Any, device: Any = None, dtype: Any = None, batch_size: int | None = None, **kwargs: Any
    ) -> None:
        passed_on = "task", "processor", "torch_dtype", "local_files_only"  # by `transformers.pipeline`
        refuse_unknown([key for key in kwargs if key not in passed_on], self.options(), "option")
        if batch_size is not None and (type(batch_size) is not int or batch_size < 1):
            raise InputError(f"batch_size must be a whole number of 1 or more, found {describe(batch_size)}")
        try:
            if device not in (None, -1, 0):  # to transformers, these mean whichever device there is
                torch.zeros(1, device=device).item()
        except Exception as error:  # each of torch's back ends fails in its own way
            raise InputError(f'device must be one that this machine has, such as "cpu"; found {device!r}') from error
        if dtype not in (None, "auto"):
            if (name := str(dtype).removeprefix("torch.")) not in ("float64", "float32", "float16", "bfloat16"):
                raise InputError(f"dtype must be float32, bfloat16, float16 or float64, found {describe(dtype)}")
            model.to(getattr(torch, name))
        super().__init__(model, device=device, batch_size=batch_size, **kwargs | {"processor": model.processor})
        self.tracker = Tracker(accelerated(model), batch_size or 32)

    @classmethod
    def options(cls) -> list[str]:
        """The names of the options that this pipeline takes."""
        names = [*signature(cls).parameters, *signature(DialogueStateTrackingPipeline).parameters]
        return [name for name in dict.fromkeys(names) if name not in ("model", "kwargs")]

    def __call__(self, inputs: Any, previous: Any = None) -> Any:  # type: ignore[override]
        """A string is one user message, a list of messages is a conversation, and a list of either is a batch."""
        if not (isinstance(inputs, list) and inputs and all(isinstance(item, str | list) for item in inputs)):
            return self.postprocess(self._forward([self.preprocess(inputs)], previous=[previous]))[0]
        if previous is not None and not (isinstance(previous, list) and len(previous) == len(inputs)):
            raise InputError(
                f"a batch of {len(inputs)} needs `previous` to be a list of as many results, found {describe(previous)}"
            )
        return self.postprocess(self._forward(list(map(self.preprocess, inputs)), previous=previous))

    def _sanitize_parameters(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any], dict[str, Any]]:
        return {}, {}, {}

    def preprocess(self, conversation: Any, **kwargs: Any) -> list[Message]:  # type: ignore[override]
        if isinstance(conversation, str):
            conversation = [{"role": "user", "content": conversation}]
        elif isinstance(conversation, dict):
            conversation = conversation.get("messages", [conversation])
        return check_messages(conversation)

    def _forward(self, conversations: Any, previous: Any = None, **kwargs: Any) -> Any:  # type: ignore[override]
        return self.tracker.roll_out(conversations, previous)

    def postprocess(self, rollouts: list[Rollout], **kwargs: Any) -> list[Result]:  # type: ignore[override]
        return [rollout.last for rollout in rollouts]

    def save_pretrained(self, save_directory: Any, **kwargs: Any) -> None:
        self.model.save_pretrained(save_directory, **kwargs)

    def push_to_hub(self, repo_id: str, **kwargs: Any) -> Any:
        return self.model.push_to_hub(repo_id, **kwargs)


class TaskOrientedDialoguePipeline(DialogueStateTrackingPipeline):
    """Tracks a conversation and answers it.

    Args:
        database: A folder of tables, a SQLite file, or a function `(domain, constraints) -> rows`.
        book: A function `(domain, state, row)` that makes a booking and returns its facts, or `None` if it failed.
            If it takes a `key`, it gets one that is the same on a retry. Without it, the assistant cannot book.
        cancel: A function `(domain, facts)` that cancels a booking and returns whether that worked.
            Without it, the assistant can neither change nor cancel.
        confirm: Whether the user must agree to a read-back first. If not, their explicit request is enough.
    """

    def __init__(
        self,
        model: Any,
        database: Any = None,
        book: Book | None = None,
        cancel: Cancel | None = None,
        confirm: bool = True,
        **kwargs: Any,
    ) -> None:
        super().__init__(model, **kwargs)
        self.tracker = Assistant(
            self.tracker.model, database, BookingSystem(book, cancel, confirm), self.tracker.batch_size
        )


PIPELINES = {
    "dialogue-state-tracking": DialogueStateTrackingPipeline,
    "task-oriented-dialogue": TaskOrientedDialoguePipeline,
}
