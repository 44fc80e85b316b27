"""Messages and a state in, tensors out; and the model's scores back into a state."""

from pathlib import Path
from typing import Any, Self

from transformers import AutoTokenizer, BatchFeature, PreTrainedTokenizerBase, ProcessorMixin
from transformers.utils import cached_file

from .configuration import CsilConfig
from .dialogue import InputError, check_messages
from .runtime.checkpoints import HUB_OPTIONS, Pushable, flat_name, save_code
from .runtime.tensors import as_arrays
from .tracking.belief import Belief
from .tracking.featurizer import Featurizer
from .tracking.pointing import PointFeaturizer
from .tracking.session import Session
from .tracking.turns import Batch, Turn


class Inputs(BatchFeature):
    """The tensors for `forward`, with the `batch` that they came from, which is needed to read the scores."""

    batch: Batch


class CsilProcessor(Pushable, ProcessorMixin):  # type: ignore[misc]
    """Builds the model's input and reads its output, through the featurizer of the config's scorer."""

    config_class = CsilConfig
    featurizers: dict[str, type[Featurizer]] = {"point": PointFeaturizer, "match": Featurizer}

    def __init__(self, tokenizer: PreTrainedTokenizerBase, config: CsilConfig) -> None:
        super().__init__(tokenizer)
        self.tokenizer, self.config = tokenizer, config
        self.featurizer = self.featurizers[config.scorer](tokenizer, config)
        self.schema, self.slots = self.featurizer.schema, self.featurizer.slots

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.tokenizer, self.config)

    def to_dict(self) -> dict[str, Any]:
        """Every setting is in the model's config, so the processor's own file only names the class."""
        return {"processor_class": type(self).__name__, "auto_map": {"AutoProcessor": flat_name(type(self))}}

    def save_files(self, folder: Path, **options: Any) -> Any:
        self.config.save_pretrained(folder)
        save_code(type(self), folder)
        return super().save_files(folder, **options)

    @classmethod
    def from_pretrained(cls, name: Any, config: Any = None, **kwargs: Any) -> Self:  # type: ignore[override]
        options = {key: kwargs[key] for key in HUB_OPTIONS if key in kwargs}
        config = config or cls.config_class.from_pretrained(name, **options)
        try:
            for file in "tokenizer.json", "tokenizer_config.json":  # without them, transformers makes up an empty one
                cached_file(name, file, **options)
            tokenizer = AutoTokenizer.from_pretrained(name, config=config.encoder_config, **options)
        except (OSError, ValueError) as error:
            raise InputError(f"{name}: the tokenizer is missing or damaged; copy or push it again ({error})") from error
        return cls(tokenizer, config)

    def __call__(self, messages: Any, state: Any = None, labels: Any = None, now: Any = None) -> Inputs:
        """The input of one pass, for a list of messages and the state before the last, or for lists of both.

        With `labels`, the right state after the messages, `forward` also gives the loss.
        """
        if isinstance(messages, str):
            messages = [{"role": "user", "content": messages}]
        if not (messages and isinstance(messages[0], list)):
            messages, state, labels = [messages], [state], None if labels is None else [labels]
        featurizer, turns = self.featurizer, []
        for chat, given in zip(messages, state or [None] * len(messages), strict=True):
            session = Session.resume({"state": given or {}}, featurizer.index_of({}), now)
            turns.append(
                Turn(featurizer.pieces(check_messages(chat))[-self.config.window :], session.state, now=session.now)
            )
        batch = featurizer.encode(turns)
        arrays = batch.arrays | featurizer.schema_arrays(batch.indexes)
        inputs = Inputs(arrays | ({} if labels is None else featurizer.targets(batch, labels)), "pt")
        inputs.batch = batch
        return inputs

    def decode(self, outputs: Any, inputs: Inputs) -> list[Belief]:
        """The state and the confidences of each turn, from the output of `forward` and its input."""
        return self.featurizer.decode(as_arrays(outputs), inputs.batch)
