"""The training settings that `TrainingArguments` lacks."""

import copy
import math
from dataclasses import dataclass, field, fields
from typing import Any, Self

import torch
from transformers import IntervalStrategy, TrainingArguments
from transformers.trainer_utils import HubStrategy

from ..dialogue import SettingError
from ..evaluation.states import SCORES

INAPPLICABLE = {
    "the loss is the model's own": "label_smoothing_factor label_names neftune_noise_alpha",
    "the trainer makes whole batches of similar length": "train_sampling_strategy dataloader_drop_last",
    "evaluation rolls whole dialogues out": (
        "prediction_loss_only batch_eval_metrics include_for_metrics bf16_full_eval fp16_full_eval"
    ),
}
"""The fields of `TrainingArguments` that must keep their defaults, by the reason."""


def setting(default: Any, help: str) -> Any:
    return field(default=default, metadata={"help": help})


def has_fast_bf16(on_cpu: bool) -> bool:
    """Whether the hardware computes in bfloat16 natively. Where it is emulated, float32 is faster."""
    if on_cpu:
        return torch.cpu._is_avx512_bf16_supported()
    return torch.cuda.is_available() and torch.cuda.is_bf16_supported(including_emulation=False)


@dataclass
class DialogueTrainingArguments(TrainingArguments):
    """`TrainingArguments` for both models. The fields after `patience` only change a default."""

    head_learning_rate: float = setting(1.2e-3, "The learning rate of all but the encoder.")
    freeze_word_embeddings: bool = setting(True, "Leave the word embeddings as they are.")
    word_dropout: float = setting(0.03, "The share of tokens replaced by [UNK].")
    augmentation: float = setting(1.0, "Scales the varied and the simulated dialogues.")
    own_states: int = setting(16, "Every so many steps, also learn from the turns after the model's own mistakes.")
    schema_refresh: int = setting(25, "Read the schema's words anew every so many steps; 0 learns how to read them.")
    threads: int | None = setting(None, "By default, the process's share of the cores.")
    best_by: str = setting("jga", "The score to keep the best model by.")
    patience: int = setting(0, "Stop after so many evaluations without gain.")

    output_dir: str | None = setting(None, "Where the model is saved.")
    num_train_epochs: float | None = setting(None, "By default, to suit the corpus's size.")  # type: ignore[assignment]
    bf16: bool | None = setting(None, "By default on where the hardware has native bfloat16.")  # type: ignore[assignment]
    learning_rate: float = setting(2e-4, "The learning rate of the encoder.")
    per_device_train_batch_size: int = 32
    per_device_eval_batch_size: int = 32
    warmup_steps: float = 0.06
    eval_strategy: IntervalStrategy | str = "steps"
    eval_steps: float | None = setting(None, "By default four times a run, and at most once an epoch.")
    save_steps: float = setting(250, "A checkpoint is also saved after every evaluation.")
    save_total_limit: int | None = 2
    logging_steps: float = 0.05
    load_best_model_at_end: bool = True
    metric_for_best_model: str | None = "criterion"
    push_to_hub: bool = setting(False, "Upload the model, as --hub_model_id.")
    hub_strategy: HubStrategy | str = "end"
    hub_private_repo: bool | None = setting(None, "The repository must be private, unless this is false.")
    dataloader_pin_memory: bool = False

    @classmethod
    def of(cls, args: TrainingArguments) -> Self:
        """A copy of any training arguments. What plain ones lack keeps its default."""
        if isinstance(args, cls):
            return copy.copy(args)
        given = {f.name: getattr(args, f.name) for f in fields(TrainingArguments) if f.init}
        if args.metric_for_best_model in (None, "loss"):  # their default, and a roll-out has no loss
            del given["metric_for_best_model"], given["greater_is_better"]
        return cls(**given)

    @property
    def n_gpu(self) -> int:
        """Several GPUs need `accelerate launch`, since `DataParallel` cannot split our inputs."""
        return min(super().n_gpu, 1)

    @property
    def precision(self) -> str:
        return "bfloat16" if self.bf16 else "float16" if self.fp16 else "float32"

    def fit_schedule(self, turns: int, examples: int, is_pretrained: bool) -> None:
        """Fill in the epochs and the intervals, for a corpus whose turns give so many examples in each epoch."""
        turns, examples = max(turns, 1), max(examples, 1)
        steps = math.ceil(examples / (self.train_batch_size * self.gradient_accumulation_steps * self.world_size))
        if self.num_train_epochs is None and is_pretrained:
            self.num_train_epochs = math.ceil(60 * turns ** (2 / 3) / examples)
        elif self.num_train_epochs is None:
            self.num_train_epochs = math.ceil(max(min(20, 800 / math.sqrt(turns)) * turns / examples, 200 / steps))
        self.eval_steps = self.eval_steps or steps * math.ceil(self.num_train_epochs / 4)
        if self.logging_steps < 1:  # Trainer would take a share, but on resuming reports it as a changed setting
            total = self.max_steps if self.max_steps > 0 else steps * self.num_train_epochs
            self.logging_steps = math.ceil(self.logging_steps * total)

    def __post_init__(self) -> None:
        for reason, names in INAPPLICABLE.items():
            for name in names.split():
                if (value := getattr(self, name)) and value != getattr(TrainingArguments, name, None):
                    raise SettingError(name, f"{reason}, so {name} cannot apply; leave it out")
        for name in "per_device_train_batch_size", "per_device_eval_batch_size", "gradient_accumulation_steps":
            if getattr(self, name) < 1:
                raise SettingError(name, f"{name} must be 1 or more, found {getattr(self, name)}")
        if self.num_train_epochs is not None and self.num_train_epochs <= 0:
            raise SettingError("num_train_epochs", f"num_train_epochs must be above 0, found {self.num_train_epochs}")
        if not set(self.best_by.split("+")) <= SCORES.keys():
            raise SettingError("best_by", f"best_by must be among {', '.join(SCORES)}; found {self.best_by!r}")
        self.use_cpu = self.use_cpu or not torch.accelerator.is_available()
        if self.bf16 is None:
            self.bf16 = not self.fp16 and has_fast_bf16(self.use_cpu)
        self.remove_unused_columns = False
        self.ddp_broadcast_buffers = self.ddp_find_unused_parameters = False
        self.restore_callback_states_from_checkpoint = True
        # The trainer fills `eval_steps` in once it knows the corpus, and saves after each evaluation at any interval.
        eval_steps, loads_best, self.load_best_model_at_end = self.eval_steps, self.load_best_model_at_end, False
        super().__post_init__()
        self.eval_steps, self.load_best_model_at_end = eval_steps and self.eval_steps, loads_best
