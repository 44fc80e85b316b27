"""The `Trainer` subclasses: several passes with the confidence-weighted loss, and evaluation by roll-out."""

import logging
import math
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import replace
from numbers import Real
from pathlib import Path
from typing import Any

import numpy as np
import torch
from accelerate.utils import gather_object
from huggingface_hub import upload_folder
from huggingface_hub.utils import httpx
from numpy.typing import NDArray
from safetensors import SafetensorError
from torch import Tensor
from transformers import EarlyStoppingCallback, Trainer, TrainerCallback
from transformers.trainer_utils import EvalLoopOutput, denumpify_detensorize

from ..assistant.bookings import FOR_LOGS
from ..assistant.policy_state import PolicyState
from ..assistant.vocabulary import MAX_ACT_TOKENS
from ..corpora.formats.jsonl import checked
from ..corpora.replies import with_templates
from ..dialogue import Dialogue, SettingError
from ..evaluation.analysis import judged, ratings
from ..evaluation.scoring import predict, score
from ..runtime.backend import as_arrays, as_tensors
from ..runtime.checkpoints import open_repository
from ..tracking import calibration
from ..tracking.featurizer import Featurizer
from ..tracking.passes import run_passes
from ..tracking.tracker import Tracker
from ..tracking.turns import Arrays, Batch, Outputs
from .arguments import DialogueTrainingArguments
from .augmentation.augmenter import Augmenter
from .card import model_card
from .dots_dataset import DotsDataset, ResponseTarget
from .examples import Example, Examples, SimilarLengths, examples_of, unreachable

logger = logging.getLogger(__name__)

Metrics = Callable[[Sequence[Dialogue], Sequence[Dialogue]], dict[str, Any]]


class SaveWhenEvaluating(TrainerCallback):
    """Gives every score a checkpoint, so that the best can be kept, and scores the last step too."""

    def on_step_end(self, args: Any, state: Any, control: Any, **kwargs: Any) -> None:
        control.should_evaluate |= args.eval_strategy != "no" and state.global_step >= state.max_steps

    def on_evaluate(self, args: Any, state: Any, control: Any, **kwargs: Any) -> None:
        control.should_save |= args.save_strategy != "no"


def _criterion(best_by: str, scores: dict[str, Any]) -> float:
    """The score to keep the best model by: a sum such as `inform+success`, or JGA + BLEU where there are no goals."""
    parts = best_by.split("+")
    if {"inform", "success", "combined"} & (set(parts) - scores.keys()):
        parts = [part for part in ("jga", "bleu") if part in scores] or parts
        logger.info("Validation gives no %s, so the best checkpoint is chosen by %s.", best_by, "+".join(parts))
    return sum(_score_named(part, "best_by", scores) for part in parts)


def _score_named(name: str, setting: str, scores: dict[str, Any]) -> float:
    if name not in scores:
        raise SettingError(setting, f"{setting} must be among this run's scores, {', '.join(scores)}; found {name!r}")
    return scores[name]


def _collate(examples: list[Example]) -> dict[str, list[Example]]:
    return {"examples": examples}


class CsilTrainer(Trainer):
    """Trains a `CsilModel` on dialogues, and ends with the weights that scored best on the validation ones.

    Args:
        model: From `CsilModel.from_encoder` or `from_pretrained`.
        args: The training settings.
        train_dataset: Dialogues in our format, as a list or a `datasets.Dataset`.
        eval_dataset: The same, for validation.
        compute_metrics: Scores predicted dialogues against gold ones, in addition to `evaluation.scoring.score`.
    """

    args: DialogueTrainingArguments
    model: Any
    train_dataset: Any
    hub_model_id: Any
    database: Any = None

    def __init__(
        self,
        model: Any,
        args: DialogueTrainingArguments,
        train_dataset: Sequence[Dialogue],
        eval_dataset: Sequence[Dialogue],
        compute_metrics: Metrics | None = None,
        **kwargs: Any,
    ) -> None:
        dialogues = list(map(checked, train_dataset))
        plain = self.examples_of(dialogues, model.processor.featurizer)
        examples = Examples(plain, Augmenter(model, dialogues, plain, args.augmentation), args.seed)
        steps = math.ceil(len(examples) / (args.train_batch_size * args.gradient_accumulation_steps * args.world_size))
        if args.num_train_epochs is None:
            args.num_train_epochs = math.ceil(max(min(20, 800 / math.sqrt(len(examples))), 200 / steps))
        args.eval_steps = args.eval_steps or steps * math.ceil(args.num_train_epochs / 4)
        if args.logging_steps < 1:  # Trainer would take a share, but on resuming reports it as a changed setting
            total = args.max_steps if args.max_steps > 0 else steps * args.num_train_epochs
            args.logging_steps = math.ceil(args.logging_steps * total)
        model.encoder.get_input_embeddings().requires_grad_(not args.freeze_word_embeddings)
        if args.use_cpu:
            model.encoder.set_attn_implementation("eager")  # the fused kernel's backward pass is slow on a CPU
        super().__init__(model, args, _collate, examples, list(map(checked, eval_dataset)), **kwargs)
        self.loss_is_scaled_for_ga = False
        self.custom_metrics = compute_metrics
        self.provenance: dict[str, Any] = {"dialogues": len(dialogues), "turns": len(examples)}
        self.add_callback(SaveWhenEvaluating)
        if args.patience:
            self.add_callback(EarlyStoppingCallback(args.patience))

    # Learning

    def examples_of(self, dialogues: list[Dialogue], featurizer: Featurizer) -> list[Example]:
        return [example for dialogue in dialogues for example in examples_of(dialogue, featurizer)]

    def compute_loss(self, model: Any, inputs: Any, *args: Any, **kwargs: Any) -> Tensor:
        """The belief's loss is averaged over the trained passes. Any other loss comes from the first pass."""
        examples: list[Example] = inputs["examples"]
        featurizer, config = self.model.processor.featurizer, self.model.config
        passes: list[Any] = []

        def score(batch: Batch) -> Outputs:
            is_last = len(passes) == config.passes - 1
            arrays = batch.arrays | featurizer.targets(batch, [example.label for example in examples])
            arrays |= {"input_ids": self._with_dropout(batch, examples)} | (
                {} if passes else self.more_targets(examples)
            )
            with torch.set_grad_enabled(config.train_all_passes or is_last or bool(featurizer.carried)):
                passes.append(outputs := model(**as_tensors(arrays, self.model)))
            return {} if is_last else {**outputs, **as_arrays({"logits": outputs.logits})}

        run_passes(featurizer, featurizer.encode([example.turn for example in examples]), score, training=True)
        losses = [outputs.get("belief_loss", outputs.loss) for outputs in passes]
        return torch.stack(losses if config.train_all_passes else losses[-1:]).mean() + (passes[0].loss - losses[0])

    def more_targets(self, examples: list[Example]) -> Arrays:
        return {}

    def _with_dropout(self, batch: Batch, examples: list[Example]) -> NDArray[np.int64]:
        """The tokens, with some of the conversation's replaced by [UNK]: the same ones in every pass."""
        ids = batch.arrays["input_ids"].copy()
        for row, (features, example) in enumerate(zip(batch.features, examples, strict=True)):
            words = sum(len(utterance.ids) for offset, utterance in features.utterances if offset > 0)
            dropped = np.flatnonzero(np.random.default_rng(example.seed).random(words) < self.args.word_dropout)
            ids[row, dropped + 1] = self.model.processor.tokenizer.unk_token_id
        return ids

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

    def _get_train_sampler(self, train_dataset: Any = None) -> Any:
        return SimilarLengths(
            self.train_dataset, self.model.processor.featurizer.length, self.get_total_train_batch_size(self.args)
        )

    def train(self, *args: Any, **kwargs: Any) -> Any:
        self.provenance["unreachable"] = share = self.unreachable_share()
        logger.info("The model cannot predict %.1f%% of the values that training turns set or change.", share)
        self.model.config.calibration = list(calibration.IDENTITY)
        output = super().train(*args, **kwargs)
        self.accelerator.wait_for_everyone()
        if self.state.best_model_checkpoint:
            self._load_best_model()
        if "slope" in (scores := self._best_scores()):
            self.model.config.calibration = [scores["slope"], scores["bias"]]
        return output

    def _best_scores(self) -> dict[str, float]:
        best = [log for log in self.state.log_history if log.get("step") == self.state.best_global_step]
        return {name[5:]: value for log in best for name, value in log.items() if name.startswith("eval_")}

    def unreachable_share(self, most: int = 3000) -> float:
        """The percentage of new values in the labels that no action yields, over at most `most` evenly spaced turns."""
        plain = self.train_dataset.plain
        missed, new = unreachable(plain[:: math.ceil(len(plain) / most)], self.model.processor.featurizer)
        return 100 * missed / max(new, 1)

    # Evaluating

    def tracker(self) -> Tracker:
        return self.model.build_tracker(self.args.per_device_eval_batch_size, traced=False)

    def get_eval_dataloader(self, eval_dataset: Any = None) -> Any:
        """Whole dialogues: a roll-out makes its own batches."""
        return self.eval_dataset if eval_dataset is None else list(map(checked, eval_dataset))

    def evaluation_loop(self, dataloader: Any, *args: Any, metric_key_prefix: str = "eval", **kwargs: Any) -> Any:
        """Each process rolls a share of the dialogues out on the model's own states, and all score the whole."""
        self.model.eval()
        shares = [dataloader[rank :: self.args.world_size] for rank in range(self.args.world_size)]
        predicted = gather_object(list(predict(self.tracker(), shares[self.args.process_index])))
        gold = [dialogue for share in shares for dialogue in share]
        scores = self.score(predicted, gold)
        if rated := ratings([turn for turns in map(judged, predicted, gold) for turn in turns]):
            scores["slope"], scores["bias"] = calibration.fit(*zip(*rated, strict=True))
        scores["criterion"] = _criterion(self.args.best_by, scores)
        if self.is_in_train and (chosen := self.args.metric_for_best_model):
            _score_named(chosen.removeprefix("eval_"), "metric_for_best_model", scores)
        metrics = {f"{metric_key_prefix}_{name}": value for name, value in scores.items()}
        return EvalLoopOutput(predicted, None, metrics, len(dataloader))

    def score(self, predicted: Sequence[Dialogue], gold: Sequence[Dialogue]) -> dict[str, float]:
        """Our own scores, with every number that `compute_metrics` gives."""
        tables = self.database and {domain: table.rows.tolist() for domain, table in self.database.tables.items()}
        ours = score(
            predicted, gold, tables=tables, slots=self.model.processor.slots, declared=self.model.config.schema
        )
        custom = denumpify_detensorize(self.custom_metrics(predicted, gold)) if self.custom_metrics else {}
        scores = {name: value for name, value in ours.items() if isinstance(value, float)}
        return scores | {name: float(value) for name, value in custom.items() if isinstance(value, Real)}

    # Saving

    def _save(self, output_dir: str | None = None, state_dict: Any = None) -> None:
        """The whole checkpoint, without the pickle of the arguments, which would hold the Hub token."""
        if self.args.should_save:
            self.model.card = model_card(self.model, self.args, self.provenance, self._best_scores())
            self.model.save_pretrained(output_dir or self.args.output_dir, state_dict=state_dict)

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
        self.save_model(_internal_call=True)
        if not self.is_world_process_zero():
            return None
        commit: Future[Any] = Future()
        commit.set_result(self.push_model(commit_message, token=token, revision=revision, tags=card.get("tags")))
        return commit.result() if blocking else commit

    def _push_from_checkpoint(self, checkpoint_folder: str) -> None:
        args, message = self.args, f"Training in progress, step {self.state.global_step}"
        if args.hub_strategy == "end" or not self.is_world_process_zero():
            return
        self.callback_handler.on_push_begin(args, self.state, self.control)
        try:
            self.push_model(message)
            if args.hub_strategy != "every_save":
                upload_folder(
                    repo_id=self.hub_model_id,
                    folder_path=checkpoint_folder,
                    path_in_repo="last-checkpoint"
                    if args.hub_strategy == "checkpoint"
                    else Path(checkpoint_folder).name,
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
        model: Any,
        args: DialogueTrainingArguments,
        train_dataset: DotsDataset,
        eval_dataset: Sequence[Dialogue],
        compute_metrics: Metrics | None = None,
        **kwargs: Any,
    ) -> None:
        self.database, self.targets = train_dataset.database, train_dataset.by_turn
        validation = with_templates(list(map(checked, eval_dataset)), self.database)
        super().__init__(model, args, train_dataset.dialogues, validation, compute_metrics, **kwargs)

    def tracker(self) -> Tracker:
        return self.model.build_tracker(self.args.per_device_eval_batch_size, False, self.database, **FOR_LOGS)

    def examples_of(self, dialogues: list[Dialogue], featurizer: Featurizer) -> list[Example]:
        pairs = zip(super().examples_of(dialogues, featurizer), self.targets, strict=True)
        return [replace(example, target=target) for example, target in pairs]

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
