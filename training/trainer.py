"""The `Trainer` subclasses: several passes with the confidence-weighted loss, and evaluation by roll-out."""

import logging
import math
from collections import ChainMap
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial
from inspect import signature
from numbers import Real
from pathlib import Path
from typing import Any

import numpy as np
from accelerate.utils import gather_object
from huggingface_hub import upload_folder
from huggingface_hub.utils import httpx
from safetensors import SafetensorError
from torch import Tensor
from torch.utils.data import DataLoader
from transformers import (
    EarlyStoppingCallback,
    EvalPrediction,
    IntervalStrategy,
    Trainer,
    TrainerCallback,
    TrainingArguments,
)
from transformers.trainer_utils import EvalLoopOutput, denumpify_detensorize

from ..assistant.bookings import FOR_LOGS
from ..assistant.policy_state import PolicyState
from ..assistant.vocabulary import MAX_ACT_TOKENS
from ..corpora.corpus import is_labelled
from ..corpora.formats.jsonl import checked
from ..corpora.replies import with_templates
from ..dialogue import Dialogue, InputError, SettingError, user_messages
from ..evaluation.analysis import judged, ratings
from ..evaluation.scoring import predict, score, scored_schema
from ..runtime.checkpoints import open_repository
from ..runtime.tensors import as_tensors
from ..schema.slots import schema_to_json
from ..tracking import calibration
from ..tracking.belief import Belief
from ..tracking.featurizer import Featurizer
from ..tracking.tracker import Tracker
from ..tracking.turns import Arrays
from .arguments import DialogueTrainingArguments
from .batches import Meanings, TrainingBatch, after_own_mistakes, passes_loss
from .card import model_card
from .dots_dataset import DotsDataset, ResponseTarget
from .examples import Example, unreachable
from .sampling import Examples, Pools
from .simulation.mixture import Mixture

logger = logging.getLogger(__name__)

Dialogues = Sequence[Dialogue]
Scores = dict[str, float]

PRETRAINING_EPOCH = 1 << 18
"""How many turns of an endless mixture count as an epoch."""


class SaveWhenEvaluating(TrainerCallback):
    """Scores the last step too, and gives every score a checkpoint if the best is to be kept."""

    def on_step_end(self, args: Any, state: Any, control: Any, **kwargs: Any) -> None:
        control.should_evaluate |= args.eval_strategy != "no" and state.global_step >= state.max_steps

    def on_evaluate(self, args: Any, state: Any, control: Any, **kwargs: Any) -> None:
        control.should_save |= args.load_best_model_at_end and args.save_strategy != "no"


def _criterion(best_by: str, scores: Scores) -> float:
    """The score to keep the best model by: a sum such as `inform+success`, or JGA + BLEU where there are no goals."""
    parts = best_by.split("+")
    if {"inform", "success", "combined"} & (set(parts) - scores.keys()):
        parts = [part for part in ("jga", "bleu") if part in scores] or parts
        logger.info("Validation gives no %s, so the best checkpoint is chosen by %s.", best_by, "+".join(parts))
    return sum(_score_named(part, "best_by", scores) for part in parts)


def _score_named(name: str, setting: str, scores: Scores) -> float:
    if name not in scores:
        raise SettingError(setting, f"{setting} must be among this run's scores, {', '.join(scores)}; found {name!r}")
    return scores[name]


def _collate(featurizer: Featurizer, word_dropout: float, examples: list[Example]) -> dict[str, TrainingBatch]:
    return {"batch": TrainingBatch.of(examples, featurizer, word_dropout)}


class CsilTrainer(Trainer):
    """Trains a `CsilModel` on dialogues, and by default ends with the weights that scored best on validation.

    Args:
        model: From `CsilModel.from_encoder` or `from_pretrained`, unless there is a `model_init`.
        args: `DialogueTrainingArguments`, or plain `TrainingArguments`.
        train_dataset: Dialogues in our format, as a list or a `datasets.Dataset`; or a `Mixture` to pre-train on.
        eval_dataset: The same for validation, or several such sets by name. The first chooses the best checkpoint,
            unless `metric_for_best_model` starts with another's name.
        compute_metrics: Gives scores beside those of `evaluation.scoring.score`. It takes the predicted and the gold
            dialogues, as an `EvalPrediction` or as two arguments.
    """

    args: DialogueTrainingArguments
    model: Any
    train_dataset: Any
    eval_dataset: Any
    hub_model_id: Any
    compute_metrics: Any
    database: Any = None
    targets: Sequence[Any] = ()

    def __init__(
        self,
        model: Any = None,
        args: TrainingArguments | None = None,
        train_dataset: Dialogues | Mixture | None = None,
        eval_dataset: Dialogues | dict[str, Dialogues] | None = None,
        compute_metrics: Callable[..., dict[str, Any]] | None = None,
        **kwargs: Any,
    ) -> None:
        for name in "data_collator", "compute_loss_func", "preprocess_logits_for_metrics":
            if kwargs.get(name) is not None:
                raise SettingError(name, f"the trainer makes its own batches, loss and states, so {name} cannot apply")
        ours = self.args = DialogueTrainingArguments.of(args or DialogueTrainingArguments())
        self.mixture = train_dataset if isinstance(train_dataset, Mixture) else None
        given = () if train_dataset is None or isinstance(train_dataset, Mixture) else train_dataset
        dialogues = self.dialogues = list(map(checked, given))
        turns = sum("state" in message for dialogue in dialogues for message in user_messages(dialogue))
        self.provenance: dict[str, Any] = {"dialogues": len(dialogues), "turns": turns}
        self.validation_scores: Scores = {}
        self._chooser = "eval"
        validation: Any = None
        if isinstance(eval_dataset, dict):
            validation = {name: self.as_gold(gold) for name, gold in eval_dataset.items()}
            metric = (ours.metric_for_best_model or "criterion").removeprefix("eval_")
            named = max((name for name in validation if metric.startswith(f"{name}_")), key=len, default="")
            self._chooser = f"eval_{named or next(iter(validation))}"
            ours.metric_for_best_model = f"{self._chooser}_{metric.removeprefix(f'{named}_')}"
        elif eval_dataset is not None:
            validation = self.as_gold(eval_dataset)
        elif not args or isinstance(args, DialogueTrainingArguments):  # only these evaluate without being asked to
            ours.eval_strategy = IntervalStrategy.NO
        model = model and self._prepared(model)
        super().__init__(model, ours, None, dialogues, validation, compute_metrics=compute_metrics, **kwargs)
        self.loss_is_scaled_for_ga = False
        self.meanings = Meanings()
        self.add_callback(self.meanings)
        self.add_callback(SaveWhenEvaluating)
        if ours.patience:
            self.add_callback(EarlyStoppingCallback(ours.patience))

    # Learning

    def call_model_init(self, trial: Any = None) -> Any:
        return self._prepared(super().call_model_init(trial))

    def _prepared(self, model: Any) -> Any:
        """Ready a new model, its examples, and the schedule that suits them."""
        args, seed = self.args, self.args.seed if self.args.data_seed is None else self.args.data_seed
        model.word_embeddings.requires_grad_(not args.freeze_word_embeddings)
        if args.use_cpu:
            model.encoder.set_attn_implementation("eager")  # the fused kernel's backward pass is slow on a CPU
        self.examples = Examples(model.processor.featurizer, self.dialogues, args.augmentation, seed, self.targets)
        if self.mixture:
            self.examples.add_mixture(self.mixture, PRETRAINING_EPOCH)
        args.fit_schedule(self.provenance["turns"], len(self.examples), model.config.is_pretrained)
        return model

    def get_train_dataloader(self) -> Any:
        if not (examples := self.examples):
            raise InputError('training needs a train_dataset in which a user message has a "state"')
        args, featurizer, total = self.args, self.model.processor.featurizer, self.get_total_train_batch_size(self.args)
        if plain := [example for group in examples.plain for example in group]:
            missed, new = unreachable(plain[:: math.ceil(len(plain) / 3000)], featurizer)
            share = 100 * missed / max(new, 1)
            logger.info("The model cannot predict %.1f%% of the values that training turns set or change.", share)
        if self.eval_dataset is not None:  # it fits the calibration anew, on the raw confidences
            self.model.config.calibration = list(calibration.IDENTITY)
        self.meanings.known.clear()
        loader = DataLoader(
            examples,
            total // (args.gradient_accumulation_steps * args.world_size),
            sampler=Pools(examples, total, featurizer.length if args.use_cpu else None),
            collate_fn=partial(_collate, featurizer, args.word_dropout),
            num_workers=args.dataloader_num_workers,
            prefetch_factor=args.dataloader_prefetch_factor,
            persistent_workers=args.dataloader_persistent_workers,
        )
        return self.accelerator.prepare(loader)

    def compute_loss(self, model: Any, inputs: Any, *args: Any, **kwargs: Any) -> Tensor:
        """The loss of a batch, and every few steps that of the turns after the model's own mistakes in it."""
        step, settings, featurizer = self.state.global_step, self.args, self.model.processor.featurizer
        loss, beliefs = self._loss(model, given := inputs["batch"], self.more_targets(given.examples))
        if settings.own_states and self.examples.strength and (step + 1) % settings.own_states == 0:
            following = after_own_mistakes(given, beliefs)[: len(given.examples) // 2] or given.examples[:1]
            batch = TrainingBatch.of(following, featurizer, settings.word_dropout)
            loss = loss + self._loss(model, batch, {})[0] * len(following) / len(given.examples)
        return loss

    def _loss(self, model: Any, given: TrainingBatch, more: Arrays) -> tuple[Tensor, list[Belief]]:
        read = partial(self.meanings.of, self.model) if self.args.schema_refresh else None
        with self.accelerator.autocast():
            schemas = self.model.read_schema(read=read, **as_tensors(given.schemas, self.model))
        return passes_loss(self.model, model, given, schemas | more)

    def more_targets(self, examples: list[Example]) -> Arrays:
        return {}

    def create_optimizer(self, model: Any = None) -> Any:
        if self.optimizer is None:
            decayed = set(self.get_decay_parameter_names(self.model))
            groups: dict[tuple[float, float], list[Tensor]] = {}
            for name, parameter in self.model.named_parameters():
                rate = self.args.learning_rate if name.startswith("encoder.") else self.args.head_learning_rate
                if parameter.requires_grad:
                    key = rate, self.args.weight_decay * (name in decayed)
                    groups.setdefault(key, []).append(parameter)
            optimizer, options = self.get_optimizer_cls_and_kwargs(self.args, self.model)
            self.optimizer = optimizer(
                [{"params": group, "lr": rate, "weight_decay": decay} for (rate, decay), group in groups.items()],
                **options,
            )
        return self.optimizer

    def train(self, *args: Any, **kwargs: Any) -> Any:
        """Train, and scale the confidences to how often the final weights were right on validation."""
        output, state = super().train(*args, **kwargs), self.state
        is_best = self.args.load_best_model_at_end and state.best_model_checkpoint
        scores = self.validation_scores = self._scores_at(state.best_global_step if is_best else state.global_step)
        if "slope" in scores:
            self.model.config.calibration = [scores["slope"], scores["bias"]]
        return output

    def _scores_at(self, step: int | None) -> Scores:
        logs, prefix = (log for log in self.state.log_history if log.get("step") == step), f"{self._chooser}_"
        return {name.removeprefix(prefix): v for log in logs for name, v in log.items() if name.startswith(prefix)}

    # Evaluating

    def tracker(self) -> Tracker:
        return self.model.build_tracker(self.args.per_device_eval_batch_size, fast=False)

    def as_gold(self, dialogues: Dialogues) -> list[Dialogue]:
        return list(map(checked, dialogues))

    def get_eval_dataloader(self, eval_dataset: Any = None) -> Any:
        """Whole dialogues: a roll-out makes its own batches."""
        if eval_dataset is None:
            raise InputError("there is nothing to evaluate; give an eval_dataset")
        if eval_dataset is self.eval_dataset:
            return eval_dataset
        return self.eval_dataset[eval_dataset] if isinstance(eval_dataset, str) else self.as_gold(eval_dataset)

    def get_test_dataloader(self, test_dataset: Any) -> Any:
        return self.as_gold(test_dataset)

    def evaluation_loop(self, dataloader: Any, *args: Any, metric_key_prefix: str = "eval", **kwargs: Any) -> Any:
        """Each process rolls a share of the dialogues out on the model's own states, and all score the whole."""
        self.model.eval()
        with self.accelerator.split_between_processes(dataloader) as share:
            predicted = gather_object(list(predict(self.tracker(), share)))
        scores = self.score(predicted, dataloader) if self.is_in_train or any(map(is_labelled, dataloader)) else {}
        metrics = {f"{metric_key_prefix}_{name}": value for name, value in scores.items()}
        if self.is_in_train and metric_key_prefix == self._chooser and (chosen := self.args.metric_for_best_model):
            _score_named(chosen.removeprefix(f"{self._chooser}_"), "metric_for_best_model", scores)
        return EvalLoopOutput(predicted, dataloader, metrics, len(dataloader))

    def score(self, predicted: Any, gold: Any) -> Scores:
        """Our own scores, every number that `compute_metrics` gives, the calibration that fits, and the criterion."""
        tables = self.database and {domain: table.rows.tolist() for domain, table in self.database.tables.items()}
        own = (self.model.processor.featurizer.index_of(dialogue).schema for dialogue in gold if "schema" in dialogue)
        declared = self.model.config.schema | schema_to_json(dict(ChainMap(*own)))
        found = score(predicted, gold, tables, list(declared), declared)
        scores = {name: value for name, value in found.items() if isinstance(value, float)}
        if measure := self.compute_metrics:
            parameters = signature(measure).parameters.values()
            required = [p for p in parameters if p.default is p.empty and p.kind <= p.POSITIONAL_OR_KEYWORD]
            custom = measure(predicted, gold) if len(required) == 2 else measure(EvalPrediction(predicted, gold))
            scores |= {name: float(v) for name, v in denumpify_detensorize(custom).items() if isinstance(v, Real)}
        schema = scored_schema(gold, list(declared), declared)
        if rated := ratings([turn for pair in zip(predicted, gold, strict=True) for turn in judged(*pair, schema)]):
            scores["slope"], scores["bias"] = calibration.fit(*zip(*rated, strict=True))
        return scores | {"criterion": _criterion(self.args.best_by, scores)}

    # Saving

    def save_model(self, output_dir: str | None = None, _internal_call: bool = False) -> None:
        self.write_model(output_dir or self.args.output_dir)
        if self.args.push_to_hub and not _internal_call:
            self.push_to_hub("Model save")

    def write_model(self, folder: str | Path | None) -> None:
        """The whole checkpoint, without `Trainer`'s pickle of the arguments, which would hold the Hub token."""
        weights = self.accelerator.get_state_dict(self.model_wrapped)
        scores = self._scores_at(self.state.global_step) if self.is_in_train else self.validation_scores
        if self.examples:
            self.model.card = model_card(self.model, self.args, self.provenance, scores)
        self.model.save_pretrained(folder, state_dict=weights, is_main_process=self.args.should_save)

    def _save_checkpoint(self, *args: Any, **kwargs: Any) -> None:
        try:
            super()._save_checkpoint(*args, **kwargs)
        except (OSError, RuntimeError, SafetensorError) as error:  # how each library reports a full disk
            raise OSError(
                f"{self.args.output_dir}: a checkpoint could not be saved ({error}); "
                "free some space and repeat the command, which resumes from the last whole one"
            ) from error

    def create_model_card(self, *args: Any, **kwargs: Any) -> None:
        if self.is_world_process_zero() and self.model.card:
            card = self.model.named_card(self.hub_model_id) if self.hub_model_id else self.model.card
            Path(self.args.output_dir or "", "README.md").write_text(card, encoding="utf-8")

    # Pushing. `Trainer` would upload the whole output folder, with a pickle of the arguments and their token.

    def init_hf_repo(self, token: str | None = None, private: bool | None = None) -> None:
        if private is not None:
            self.args.hub_private_repo = private
        if self.is_world_process_zero():
            name = self.args.hub_model_id or Path(self.args.output_dir or "").resolve().name
            token = token or self.args.hub_token
            self.hub_model_id = open_repository(name, self.args.hub_private_repo, token, self.args.hub_revision)

    def push_model(self, commit_message: str | None, **options: Any) -> Any:
        """Upload the model as it is now. `options` that are not `None` overrule the arguments."""
        args, given = self.args, {key: value for key, value in options.items() if value is not None}
        options = {"private": args.hub_private_repo, "token": args.hub_token, "revision": args.hub_revision} | given
        return self.model.push_to_hub(self.hub_model_id, commit_message=commit_message, **options)

    def push_to_hub(
        self,
        commit_message: str | None = "End of training",
        blocking: bool = True,
        token: str | None = None,
        revision: str | None = None,
        private: bool | None = None,
        **card: Any,
    ) -> Any:
        """Save the model and upload it. Without `blocking`, the commit is given as a future that is already done."""
        self.callback_handler.on_push_begin(self.args, self.state, self.control)
        self.init_hf_repo(token, private)
        self.write_model(self.args.output_dir)
        if not self.is_world_process_zero():
            return None
        commit: Future[Any] = Future()
        commit.set_result(self.push_model(commit_message, token=token, revision=revision, tags=card.get("tags")))
        return commit.result() if blocking else commit

    def _push_from_checkpoint(self, folder: str) -> None:
        args, message = self.args, f"Training in progress, step {self.state.global_step}"
        if args.hub_strategy == "end" or not self.is_world_process_zero():
            return
        self.callback_handler.on_push_begin(args, self.state, self.control)
        try:
            self.push_model(message)
            if args.hub_strategy != "every_save":
                upload_folder(
                    repo_id=self.hub_model_id,
                    folder_path=folder,
                    path_in_repo="last-checkpoint" if args.hub_strategy == "checkpoint" else Path(folder).name,
                    commit_message=f"{message}, checkpoint",
                    token=args.hub_token,
                    revision=args.hub_revision,
                )
        except httpx.HTTPError as error:
            logger.warning("Step %d could not be pushed, and training goes on (%s).", self.state.global_step, error)


class DotsTrainer(CsilTrainer):
    """Trains a `DotsModel` on the sum of its losses: belief, domain state, acts and reply.

    Args:
        train_dataset: The `DotsDataset` from which the model's `symbols` and `policy` were taken.
    """

    def __init__(
        self,
        model: Any = None,
        args: TrainingArguments | None = None,
        train_dataset: Any = None,
        *more: Any,
        **kwargs: Any,
    ) -> None:
        if not isinstance(train_dataset, DotsDataset):
            raise SettingError("train_dataset", "train_dataset must be a DotsDataset, which also holds the database")
        self.database, self.targets = train_dataset.database, train_dataset.by_turn
        super().__init__(model, args, train_dataset.dialogues, *more, **kwargs)

    def as_gold(self, dialogues: Dialogues) -> list[Dialogue]:
        return with_templates(super().as_gold(dialogues), self.database)

    def tracker(self) -> Tracker:
        return self.model.build_tracker(self.args.per_device_eval_batch_size, False, database=self.database, **FOR_LOGS)

    def more_targets(self, examples: list[Example]) -> Arrays:
        """The arguments of `DotsModel.reply_loss`. A turn without a target teaches neither acts nor a reply."""
        tokens, turns = self.model.processor.state_tokens, [example.turn for example in examples]
        vocabulary, targets = tokens.vocabulary, [example.target for example in examples]

        def reply_ids(target: ResponseTarget | None) -> list[int] | None:
            ids = vocabulary.encode(target.template) if target and vocabulary.knows(target.template) else []
            return ids if 0 < len(ids) < self.model.config.max_reply_tokens else None

        states = [target.policy_state if target else PolicyState({}, [], [], {}) for target in targets]
        acts = (vocabulary.encode_acts(target.acts)[:MAX_ACT_TOKENS] if target else None for target in targets)
        return {
            "domain_labels": np.array(
                [[d in example.domains for d in tokens.featurizer.domains] for example in examples]
            ),
            "state_ids": tokens.for_acts(turns, states),
            "act_labels": vocabulary.labels(acts),
            "act_ids": tokens.for_reply(turns, states, [target.acts if target else [] for target in targets]),
            "reply_labels": vocabulary.labels(map(reply_ids, targets)),
        }
