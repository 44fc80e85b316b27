"""What both models share: an encoder, and a checkpoint that is whole however it is saved."""

import tempfile
from pathlib import Path
from typing import Any, Self

import torch
from huggingface_hub import HfApi
from torch import nn
from transformers import AutoModel, PreTrainedModel
from transformers.utils import cached_file

from .pipelines import PIPELINES
from .processing_csil import HUB_OPTIONS

MODEL_NAME = "FOLDER_OR_HUB_ID"
"""Stands for the model's name in a card, until a push gives it one."""


class DialogueModel(PreTrainedModel):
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
        if kwargs.get("dtype") in (None, "auto"):
            kwargs["dtype"] = torch.float32
        options = {key: kwargs[key] for key in HUB_OPTIONS if key in kwargs}
        loaded: Any = super().from_pretrained(name, *args, **kwargs)
        model = loaded[0] if kwargs.get("output_loading_info") else loaded
        model.processor = cls.processor_class.from_pretrained(name, config=model.config, **options)
        card = cached_file(name, "README.md", _raise_exceptions_for_missing_entries=False, **options)
        model.card = Path(card).read_text(encoding="utf-8") if card else None
        return loaded

    def save_pretrained(self, save_directory: Any, **kwargs: Any) -> None:  # type: ignore[override]
        """Write config, weights, tokenizer, processor, card, and the code that runs them without the package."""
        if not kwargs.get("is_main_process", True):
            return
        folder = Path(save_directory)
        folder.mkdir(parents=True, exist_ok=True)
        pipeline = f"pipelines.{PIPELINES[self.task].__name__}"
        self.config.custom_pipelines = {self.task: {"impl": pipeline, "pt": ["AutoModel"], "type": "text"}}
        self.config.auto_map = {"AutoConfig": f"configuration.{type(self.config).__name__}"}
        self.processor.save_pretrained(folder)
        if self.card:
            (folder / "README.md").write_text(self.card, encoding="utf-8")
        super().save_pretrained(str(folder), **kwargs)

    def named_card(self, repo_id: str) -> str:
        return (self.card or "").replace(MODEL_NAME, repo_id)

    def push_to_hub(
        self, repo_id: str, *, private: bool | None = None, token: bool | str | None = None, **options: Any
    ) -> Any:
        """Upload the whole checkpoint in one commit. `options` go to `huggingface_hub.upload_folder`."""
        api = HfApi(token=token)
        repo_id = api.create_repo(repo_id, private=private, exist_ok=True).repo_id
        with tempfile.TemporaryDirectory() as folder:
            self.save_pretrained(folder)
            if self.card:
                Path(folder, "README.md").write_text(self.named_card(repo_id), encoding="utf-8")
            return api.upload_folder(repo_id=repo_id, folder_path=folder, **options)
