"""The training settings that `TrainingArguments` lacks."""

from dataclasses import dataclass, field
from typing import Any

import torch
from transformers import TrainingArguments

from ..dialogue import SettingError
from ..evaluation.states import SCORES


def _setting(default: Any, help: str) -> Any:
    return field(default=default, metadata={"help": help})


def has_fast_bf16(on_cpu: bool) -> bool:
    """Whether the hardware computes in bfloat16 natively. Where it is emulated, float32 is faster."""
    if on_cpu:
        return torch.cpu._is_avx512_bf16_supported()
    return torch.cuda.is_available() and torch.cuda.is_bf16_supported(including_emulation=False)


@dataclass
class DialogueTrainingArguments(TrainingArguments):
    """`TrainingArguments` for both models. The fields after `patience` only change a default."""

    head_learning_rate: float = _setting(1.2e-3, "The learning rate of all but the encoder.")
    freeze_word_embeddings: bool = _setting(True, "Leave the encoder's word embeddings as they are.")
    word_dropout: float = _setting(0.03, "The share of the conversation's tokens that are replaced by [UNK].")
    augmentation: float = _setting(1.0, "Scales how often examples are rewritten; 0 leaves them as they are.")
    threads: int | None = _setting(None, "Threads for each process; by default its share of the cores.")
    best_by: str = _setting("jga", "The validation score, or a sum like inform+success, that is the `criterion`.")
    patience: int = _setting(0, "Stop after this many evaluations without a better score; 0 never stops early.")

    num_train_epochs: float | None = _setting(None, "By default 800 / sqrt(turns) up to 20, or 200 steps.")  # type: ignore[assignment]
    bf16: bool | None = _setting(None, "By default on where the hardware has native bfloat16.")  # type: ignore[assignment]
    learning_rate: float = _setting(2e-4, "The learning rate of the encoder.")
    per_device_train_batch_size: int = 32
    per_device_eval_batch_size: int = 32
    warmup_steps: float = 0.06
    eval_strategy: str = "steps"
    eval_steps: float | None = _setting(None, "By default four times a run, and at most once an epoch.")
    save_steps: float = _setting(250, "A checkpoint is also saved after every evaluation.")
    save_total_limit: int | None = 2
    logging_steps: float = 0.05
    metric_for_best_model: str | None = "criterion"
    hub_strategy: str = "end"
    hub_private_repo: bool | None = _setting(None, "The repository must be private, unless this is false.")
    dataloader_pin_memory: bool = False

    def __post_init__(self) -> None:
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
        eval_steps = self.eval_steps
        super().__post_init__()
        self.eval_steps = eval_steps and self.eval_steps  # the trainer fills it in, once it knows the corpus
        self._n_gpu = min(self._n_gpu, 1)  # several GPUs need `accelerate launch`; DataParallel cannot split our inputs
