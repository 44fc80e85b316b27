"""What both models share: an encoder, the seam to a scorer, and a checkpoint that is whole however it is saved."""

import copy
import json
import logging
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import torch
from safetensors import SafetensorError
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoModel, PreTrainedModel, PreTrainedTokenizerBase
from transformers.utils import ModelOutput, cached_file

from .configuration import CsilConfig
from .dialogue import InputError
from .pipelines import PIPELINES
from .processing_csil import CsilProcessor
from .runtime.bundle import EMBEDDINGS, SHARED
from .runtime.checkpoints import HUB_OPTIONS, MODEL_NAME, Pushable, flat_name, no_progress_bars, save_code
from .runtime.graphs import CHECKSUM, checksum
from .runtime.migration import CHANGED, RENAMED, migrate
from .runtime.running import FastRunner, TorchRunner
from .schema.conversion import read_schema
from .schema.slots import schema_to_json
from .tracking.schema_index import SchemaIndex
from .tracking.tracker import Tracker

IMPOSSIBLE = -1e4
REFIT = "restore the checkpoint as it was saved, or fine-tune it on the new schema with `turnstate train --model`"


@contextmanager
def _no_load_report() -> Iterator[None]:
    """Weights that do not fit are migrated or refused, so the table of them that `transformers` logs would mislead."""
    logger = logging.getLogger(PreTrainedModel.__module__)
    logger.addFilter(is_other := lambda record: "LOAD REPORT" not in record.getMessage())
    try:
        yield
    finally:
        logger.removeFilter(is_other)


@dataclass
class ScorerOutput(ModelOutput):
    """What one pass gives.

    Attributes:
        logits: [B, S, A], the score of each slot's actions.
        actions: [B, S, K], the likeliest of them, from which the processor reads a belief.
        scores: [B, S, K], their logits.
        encoded: [B, T, H], the encoder's output.
        memory: What the `point` scorer made of the words. Its next pass takes this and the next two.
        slots: [B, S, D], what it made of each slot.
        bias: What draws each slot to each token.
        user_acts: [B, acts], the logits of what the user is doing.
    """

    loss: Tensor | None = None
    logits: Tensor | None = None
    actions: Tensor | None = None
    scores: Tensor | None = None
    encoded: Tensor | None = None
    memory: Tensor | None = None
    slots: Tensor | None = None
    bias: Tensor | None = None
    user_acts: Tensor | None = None


class Scorer(nn.Module):
    """The torch half of a belief tracker, whose numpy half is a `Featurizer`.

    Its `forward` takes the model, for its encoder, and the featurizer's arrays. With `labels`, it also gives the loss.
    """

    def __init__(self, model: "DialogueModel") -> None:
        super().__init__()

    def describe(self, model: "DialogueModel") -> None:
        """Fill the weights that are computed from the names of slots and values."""

    def read_schema(self, model: "DialogueModel", *, read: Any = None, **arrays: Tensor) -> dict[str, Tensor]:
        """The arguments of `forward` that follow from a schema alone, given the featurizer's `schema_arrays`."""
        return {}

    def row_names(self, config: CsilConfig) -> dict[str, list[str]]:
        """The weights whose rows depend on the schema, with what each row stands for."""
        return {}


class DialogueModel(Pushable, PreTrainedModel):  # type: ignore[misc]
    """A model that carries its processor and its card, so that saving it leaves nothing behind."""

    base_model_prefix = "turnstate"
    supports_gradient_checkpointing = _supports_sdpa = True
    config: CsilConfig
    config_class: type[CsilConfig]
    processor: CsilProcessor
    processor_class: type[CsilProcessor]
    tracker_class, task = Tracker, Tracker.task
    scorers: dict[str, type[Scorer]]
    card: str | None = None

    def __init__(self, config: CsilConfig, encoder: PreTrainedModel | None = None) -> None:
        config.check()  # `from_pretrained` may have overridden a setting
        super().__init__(config)
        self.listed = self.processor_class.featurizers[config.scorer].listed_values(config)
        lists = {f"slot {slot}": values for slot, values in zip(config.schema, self.listed, strict=False)}
        lists |= config.row_lists()
        found = {name: zlib.crc32(json.dumps(items).encode()) for name, items in lists.items()}
        if config.fingerprints and (edited := sorted(dict(found.items() ^ config.fingerprints.items()))):
            raise InputError(f"{config.name_or_path}: the config does not fit the weights in {edited[0]}; {REFIT}")
        config.fingerprints = found
        self.encoder: Any = AutoModel.from_config(config.encoder_config) if encoder is None else encoder
        if hasattr(self.encoder, "pooler"):
            self.encoder.pooler = None
        for module in self.encoder.modules():
            if isinstance(module, nn.Dropout):
                module.p = config.dropout
        self.scorer = self.scorers[config.scorer](self)

    @property
    def word_embeddings(self) -> nn.Embedding:
        return self.encoder.get_input_embeddings()

    def embed(self, ids: Tensor) -> Tensor:
        return self.word_embeddings(ids)

    def encode(self, input_ids: Tensor, attention_mask: Tensor, tagged: Tensor | float = 0) -> Tensor:
        """Equation 2 of either paper. `tagged` adds what is known of each token to its embedding."""
        words = self.embed(input_ids) + tagged
        return self.encoder(inputs_embeds=words, attention_mask=attention_mask).last_hidden_state

    def meanings(self, ids: Tensor) -> Tensor:
        """Short texts [N, L], padded with -1, give the standardised mean of the encoder's outputs, [N, H]."""
        tokenizer, lengths = self.processor.tokenizer, (ids >= 0).sum(1, keepdim=True)
        framed = functional.pad(ids.clamp(min=0), (1, 1), value=tokenizer.cls_token_id)
        mask = torch.arange(framed.shape[1], device=ids.device) < lengths + 2
        encoded = self.encode(framed.scatter(1, lengths + 1, tokenizer.sep_token_id), mask)
        return functional.layer_norm((encoded * mask[..., None]).sum(1), encoded.shape[2:])

    def describe_schema(self) -> None:
        self.scorer.describe(self)

    def row_names(self) -> dict[str, list[str]]:
        """The weights whose rows depend on the schema or a vocabulary, with what each row stands for."""
        return {f"scorer.{name}": rows for name, rows in self.scorer.row_names(self.config).items()}

    def read_schema(self, **arrays: Any) -> dict[str, Tensor]:
        return self.scorer.read_schema(self, **arrays)

    def first_pass(self, **inputs: Tensor) -> ScorerOutput:
        """`forward`, by the names of its two graphs."""
        return type(self).forward(self, **inputs)

    next_pass = first_pass

    def build_tracker(self, batch_size: int, fast: bool, **options: Any) -> Any:
        """What rolls conversations out on this model. If it is to be `fast`, it may do so on ONNX Runtime, in int8."""
        run = FastRunner(self) if fast else TorchRunner(self)
        return self.tracker_class(self.processor.featurizer, run, batch_size, **options)

    def _init_weights(self, module: nn.Module) -> None:
        """The heads keep torch's own initialisation, which suits their small width."""

    @classmethod
    def from_encoder(cls, encoder: PreTrainedModel, tokenizer: PreTrainedTokenizerBase, **settings: Any) -> Self:
        """An untrained model on a pretrained encoder. `settings` are fields of the config, the schema among them."""
        positions = getattr(encoder.config, "max_position_embeddings", 512) // 8 * 8  # RoBERTa reserves two
        settings["max_tokens"] = min(settings.get("max_tokens", 512), positions)
        encoder.config.name_or_path = ""  # it may be a path on this machine
        attention = encoder.config._attn_implementation  # a parent config would reset it, and with it the masking
        settings |= {"encoder_config": encoder.config, "attn_implementation": attention}
        schema = read_schema(settings["schema"]) if settings.get("schema") else {}
        if settings.get("scorer", "point") == "point" and schema:
            settings.setdefault("residuals", SchemaIndex(schema).residuals())
        settings["schema"] = schema_to_json(schema)
        model = cls(cls.config_class(**settings), encoder).eval()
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
    def from_pretrained(cls, name: Any, *args: Any, schema: Any = None, **kwargs: Any) -> Any:  # type: ignore[override]
        """Load the weights, the processor and the card, for the checkpoint's own schema or for another.

        Weights are float32 unless `dtype` asks for another type.
        """
        if (kwargs.get("dtype") or kwargs.get("torch_dtype")) in (None, "auto"):
            kwargs["dtype"] = torch.float32
        options = {key: kwargs[key] for key in HUB_OPTIONS if key in kwargs}
        reporting: dict[str, Any] = {
            "output_loading_info": True,
            "ignore_mismatched_sizes": True,
            "key_mapping": RENAMED,
        }
        try:
            with no_progress_bars(), _no_load_report():
                loaded: Any = super().from_pretrained(name, *args, **kwargs | reporting)
        except (OSError, SafetensorError) as error:
            raise InputError(f"{name}: the checkpoint is damaged or incomplete ({error})") from error
        model, report = loaded
        model.processor = cls.processor_class.from_pretrained(name, config=model.config, **options)
        if EMBEDDINGS in report["missing_keys"] and (shared := Path(name).resolve().parent / SHARED).is_file():
            model.load_state_dict(load_file(shared), strict=False)
            report["missing_keys"] = set(report["missing_keys"]) - {EMBEDDINGS}
        if "scorer.slot_names.weight" in report["unexpected_keys"]:
            migrate(model, load_file(str(cached_file(name, "model.safetensors", **options))))
            report["mismatched_keys"] = [misfit for misfit in report["mismatched_keys"] if misfit[0] not in CHANGED]
            report |= {key: set(report[key]) - CHANGED for key in ("missing_keys", "unexpected_keys")}
        if misfits := model.misfits(report):
            raise InputError(f"{name}: the config does not fit the weights, as {misfits[0]}; {REFIT}")
        with suppress(OSError):  # a model works without its card
            model.card = Path(str(cached_file(name, "README.md", **options))).read_text(encoding="utf-8")
        model = model if schema is None else model.with_schema(schema)
        return (model, report) if kwargs.get("output_loading_info") else model

    def with_schema(self, schema: Any) -> Self:
        """This model for another schema, in any form that `read_schema` takes. The two share their weights."""
        model = copy.copy(self)
        model.config = copy.deepcopy(self.config)
        model.config.schema = schema_to_json(self.processor.featurizer.adopted(schema))
        model.processor = self.processor_class(self.processor.tokenizer, model.config)
        return model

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
        pipeline = {"impl": flat_name(PIPELINES[self.task]), "pt": ["AutoModel"], "type": "text"}
        self.config.custom_pipelines = {self.task: pipeline}
        self.config.auto_map = {"AutoConfig": flat_name(type(self.config)), "AutoModel": flat_name(type(self))}
        self.processor.save_pretrained(folder)
        save_code(type(self), folder)
        if self.card:
            (folder / "README.md").write_text(self.card, encoding="utf-8")
        with no_progress_bars():
            super().save_files(folder, save_original_format=False, **options)
        if any(folder.glob("model-*-of-*.safetensors")):  # earlier weights in one file would be loaded in their place
            (folder / "model.safetensors").unlink(missing_ok=True)
        (folder / CHECKSUM).write_bytes(checksum(folder))
