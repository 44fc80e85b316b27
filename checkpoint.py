"""What both models share: an encoder, and a checkpoint that is whole however it is saved."""

import json
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Self

import torch
from safetensors import SafetensorError
from torch import nn
from transformers import AutoModel, PreTrainedModel
from transformers.utils import cached_file
from transformers.utils.logging import set_tqdm_hook

from .actions import listed_values
from .configuration import MODEL_NAME, Pushable
from .dialogue import InputError
from .pipelines import PIPELINES
from .processing_csil import HUB_OPTIONS

REFIT = "restore the checkpoint as it was saved, or fine-tune it on the new schema with `turnstate train --model`"


@contextmanager
def no_progress_bars() -> Iterator[None]:
    """Hides the bars of `transformers`, since weights are read and written in an instant. Downloads keep theirs."""
    before = set_tqdm_hook(lambda bar, args, options: bar(*args, **options | {"disable": True}))
    try:
        yield
    finally:
        set_tqdm_hook(before)


def fingerprints(config: Any) -> dict[str, int]:
    """A checksum of each list in a config whose order says what the rows of some weights stand for."""
    listed = [[]] * len(config.schema) if config.scorer == "generate" else listed_values(config)
    lists = {f"slot {slot}": values for slot, values in zip(config.schema, listed, strict=True)}
    lists["symbols"] = getattr(config, "symbols", [])
    return {name: zlib.crc32(json.dumps(items).encode()) for name, items in lists.items()}


class DialogueModel(Pushable, PreTrainedModel):  # type: ignore[misc]
    """A model that carries its processor and its card, so that saving it leaves nothing behind."""

    base_model_prefix = "turnstate"
    _auto_class = "AutoModel"
    _supports_sdpa = True
    config: Any
    config_class: Any
    processor_class: Any
    task: str
    processor: Any
    card: str | None = None

    def __init__(self, config: Any, encoder: Any = None) -> None:
        config.check()  # `from_pretrained` may have overridden a setting
        found = fingerprints(config)
        if config.fingerprints and (edited := sorted(dict(found.items() ^ config.fingerprints.items()))):
            raise InputError(f"{config.name_or_path}: the config does not fit the weights in {edited[0]}; {REFIT}")
        config.fingerprints = found
        super().__init__(config)
        self.encoder: Any = AutoModel.from_config(config.encoder_config) if encoder is None else encoder
        if hasattr(self.encoder, "pooler"):
            self.encoder.pooler = None
        for module in self.encoder.modules():
            if isinstance(module, nn.Dropout):
                module.p = config.dropout
        self.build_heads()
        self.post_init()

    def build_heads(self) -> None:
        raise NotImplementedError

    def describe_schema(self) -> None:
        """Fill the weights that are computed from the names of slots and values."""
        raise NotImplementedError

    def row_names(self) -> dict[str, list[str]]:
        """The weights whose rows depend on the schema or a vocabulary, with what each row stands for."""
        raise NotImplementedError

    def _init_weights(self, module: nn.Module) -> None:
        """The heads keep torch's own initialisation, which suits their small width."""

    @classmethod
    def from_encoder(cls, encoder: Any, tokenizer: Any, **settings: Any) -> Self:
        """An untrained model on a pretrained encoder. `settings` are fields of the config, the schema among them."""
        positions = getattr(encoder.config, "max_position_embeddings", 512) // 8 * 8  # RoBERTa reserves two
        settings["max_tokens"] = min(settings.get("max_tokens", 512), positions)
        encoder.config.name_or_path = ""  # it may be a path on this machine
        attention = encoder.config._attn_implementation  # a parent config would reset it, and with it the masking
        config = cls.config_class(encoder_config=encoder.config, attn_implementation=attention, **settings)
        model = cls(config, encoder).eval()
        model.processor = cls.processor_class(tokenizer, model.config)
        with torch.no_grad():
            model.describe_schema()
        return model

    @torch.no_grad()
    def inherit(self, other: "DialogueModel") -> None:
        """Take over what a trained model has learnt, row by row where its schema differs from ours."""
        theirs, their_rows, our_rows = dict(other.named_parameters()), other.row_names(), self.row_names()
        for name, parameter in self.named_parameters():
            if name in theirs and name in our_rows and parameter.shape[1:] == theirs[name].shape[1:]:
                known = {row: index for index, row in enumerate(their_rows[name])}
                for index, row in enumerate(our_rows[name]):
                    if row in known:
                        parameter[index] = theirs[name][known[row]]
            elif name in theirs and parameter.shape == theirs[name].shape:
                parameter.copy_(theirs[name])

    @classmethod
    def from_pretrained(cls, name: Any, *args: Any, **kwargs: Any) -> Any:  # type: ignore[override]
        """Load the weights, the processor and the card. Weights are float32 unless `dtype` asks for another."""
        if (kwargs.get("dtype") or kwargs.get("torch_dtype")) in (None, "auto"):
            kwargs["dtype"] = torch.float32
        options = {key: kwargs[key] for key in HUB_OPTIONS if key in kwargs}
        reporting: dict[str, Any] = {"output_loading_info": True, "ignore_mismatched_sizes": True}
        try:
            with no_progress_bars():
                loaded: Any = super().from_pretrained(name, *args, **kwargs | reporting)
        except (OSError, SafetensorError) as error:
            raise InputError(f"{name}: the checkpoint is damaged or incomplete ({error})") from error
        model, report = loaded
        if misfits := model.misfits(report):
            raise InputError(f"{name}: the config does not fit the weights, as {misfits[0]}; {REFIT}")
        model.processor = cls.processor_class.from_pretrained(name, config=model.config, **options)
        with suppress(OSError):  # a model works without its card
            model.card = Path(str(cached_file(name, "README.md", **options))).read_text(encoding="utf-8")
        return loaded if kwargs.get("output_loading_info") else model

    def misfits(self, report: dict[str, Any]) -> list[str]:
        """How the loaded tensors differ from those that the config asks for. The masks come from the schema alone."""
        with torch.random.fork_rng(devices=[]):
            untrained = type(self)(self.config, self.encoder)
        masks = [(key, buffer) for key, buffer in untrained.named_buffers() if buffer.dtype == torch.bool]
        return [
            *(f"{key} is missing" for key in sorted(report["missing_keys"])),
            *(f"{key} is left over" for key in sorted(report["unexpected_keys"])),
            *(f"{key} has another shape" for key, *_ in sorted(report["mismatched_keys"])),
            *(f"{key} is for another schema" for key, mask in masks if self.get_buffer(key).tolist() != mask.tolist()),
        ]

    def named_card(self, repo_id: str) -> str:
        return (self.card or "").replace(MODEL_NAME, repo_id)

    def save_files(self, folder: Path, **options: Any) -> None:
        """Write config, weights, tokenizer, processor, card, and the code that runs them without the package."""
        pipeline = f"pipelines.{PIPELINES[self.task].__name__}"
        self.config.custom_pipelines = {self.task: {"impl": pipeline, "pt": ["AutoModel"], "type": "text"}}
        self.config.auto_map = {"AutoConfig": f"configuration.{type(self.config).__name__}"}
        self.processor.save_pretrained(folder)
        if self.card:
            (folder / "README.md").write_text(self.card, encoding="utf-8")
        with no_progress_bars():
            super().save_files(folder, **options)
        if any(folder.glob("model-*-of-*.safetensors")):  # earlier weights in one file would be loaded in their place
            (folder / "model.safetensors").unlink(missing_ok=True)
