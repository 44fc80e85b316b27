"""The `transformers` pipelines: text and an earlier result in, a new result out."""

from collections.abc import Callable, Mapping
from inspect import signature
from typing import TYPE_CHECKING, Any

import torch
from torch.utils.data import Dataset
from transformers import Pipeline

from .dialogue import InputError, describe, refuse_unknown
from .tracking.conversing import Conversing, checked_size, form_of_schema
from .tracking.session import Result
from .tracking.tracker import Rollout, Tracker

if TYPE_CHECKING:
    from .modeling_utils import DialogueModel


class DialogueStateTrackingPipeline[Form](Conversing[Form], Pipeline):  # type: ignore[misc]
    """Tracks the state of conversations. It holds none of them: each result is all that the next turn needs.

    >>> result = tracker("a cheap hotel in the north")
    >>> result = tracker([{"role": "assistant", "content": "For how many?"}, {"role": "user", "content": "2"}], result)
    >>> results = tracker([messages, other_messages], previous=[None, result])

    Args:
        schema: The slots to track instead of the model's own: a Pydantic model, a JSON Schema, tools or our own format,
            or a JSON file with one of those.
        dtype: The precision in which torch runs the model. By default, a processor runs it on ONNX Runtime in int8.
    """

    model: "DialogueModel"
    indexed = (Dataset,)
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
        self.batch_size = checked_size(batch_size) or 32
        try:
            if device not in (None, -1, 0):  # to transformers, these mean whichever device there is
                torch.zeros(1, device=device).item()
        except Exception as error:  # each of torch's back ends fails in its own way
            raise InputError(f'device must be one that this machine has, such as "cpu"; found {device!r}') from error
        self.is_fast = dtype in (None, "auto")
        if not self.is_fast:
            if (name := str(dtype).removeprefix("torch.")) not in ("float64", "float32", "float16", "bfloat16"):
                raise InputError(f"dtype must be float32, bfloat16, float16 or float64, found {describe(dtype)}")
            model.to(getattr(torch, name))
        model = model if schema is None else model.with_schema(schema)
        self.form = form_of_schema(schema)
        kwargs["processor"] = model.processor
        super().__init__(model, device=device, batch_size=batch_size, **kwargs)
        self.tracker = self.build_tracker()

    def build_tracker(self) -> Tracker:
        return self.model.build_tracker(self.batch_size, self.is_fast)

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

    def _sanitize_parameters(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any], dict[str, Any]]:
        return {}, {}, {}

    def _forward(self, conversations: Any, **options: Any) -> Any:  # type: ignore[override]
        return self.tracker.roll_out(conversations, **options)

    def postprocess(self, rollouts: list[Rollout], **kwargs: Any) -> list[Result]:  # type: ignore[override]
        return [rollout.last for rollout in rollouts]

    def save_pretrained(self, save_directory: Any, **kwargs: Any) -> None:
        self.model.save_pretrained(save_directory, **kwargs)

    def push_to_hub(self, repo_id: str, **kwargs: Any) -> Any:
        return self.model.push_to_hub(repo_id, **kwargs)


class TaskOrientedDialoguePipeline[Form](DialogueStateTrackingPipeline[Form]):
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
        self.assisting = {
            "database": database,
            "book": book,
            "cancel": cancel,
            "confirm": confirm,
            "wordings": wordings,
        }
        super().__init__(model, **kwargs)

    def build_tracker(self) -> Tracker:
        return self.model.build_tracker(self.batch_size, self.is_fast, **self.assisting)


PIPELINES = {
    "dialogue-state-tracking": DialogueStateTrackingPipeline,
    "task-oriented-dialogue": TaskOrientedDialoguePipeline,
}
