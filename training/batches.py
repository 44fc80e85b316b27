"""A batch of examples as arrays, which a data loader's workers can prepare, and its loss over CSIL's passes."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from torch import Tensor
from transformers import TrainerCallback

from ..modeling_utils import DialogueModel
from ..runtime.tensors import as_arrays, as_tensors
from ..tracking.belief import Belief
from ..tracking.featurizer import Featurizer
from ..tracking.passes import run_passes
from ..tracking.turns import Arrays, Batch, Outputs
from .examples import Example, is_right


@dataclass
class TrainingBatch:
    """The first pass's input, with the `targets` of every pass and what the scorer reads of the `schemas`.

    `dropped` are the rows and the places of the tokens that are replaced by [UNK], the same ones in every pass.
    """

    examples: list[Example]
    batch: Batch
    targets: Arrays
    schemas: Arrays
    dropped: tuple[Any, ...]

    @classmethod
    def of(cls, examples: list[Example], featurizer: Featurizer, word_dropout: float) -> "TrainingBatch":
        batch = featurizer.encode([example.turn for example in examples])
        targets = featurizer.targets(batch, [example.label for example in examples])
        if names := featurizer.config.user_acts:
            # A corpus may have acts of its own, as SGD does, which say nothing of ours.
            acts = (e.user_acts if set(e.user_acts or ()) <= set(names) else None for e in examples)
            targets["user_act_labels"] = np.array([[-1 if a is None else name in a for name in names] for a in acts])
        dropped = np.zeros(batch.arrays["input_ids"].shape, bool)
        for row, (features, example) in enumerate(zip(batch.features, examples, strict=True)):
            words = sum(len(utterance.ids) for offset, utterance in features.utterances if offset > 0)
            dropped[row, 1 : 1 + words] = np.random.default_rng(example.seed).random(words) < word_dropout
        return cls(examples, batch, targets, featurizer.schema_arrays(batch.indexes), dropped.nonzero())


class Meanings(TrainerCallback):
    """Remembers what `model.meanings` gave for some steps, since a schema's words cost more than a batch's."""

    def __init__(self) -> None:
        self.known: dict[tuple[int, ...], Tensor] = {}

    def on_step_end(self, args: Any, state: Any, control: Any, **kwargs: Any) -> None:
        if state.global_step % (args.schema_refresh or 1) == 0:
            self.known.clear()

    def on_save(self, args: Any, state: Any, control: Any, **kwargs: Any) -> None:
        self.known.clear()  # as it is in a run that resumes from here

    def of(self, model: DialogueModel, ids: Tensor) -> Tensor:
        texts = [tuple(row[: row.index(-1)] if row[-1] < 0 else row) for row in ids.tolist()]
        new = sorted(
            {text: row for row, text in enumerate(texts) if text not in self.known}.items(), key=lambda p: len(p[0])
        )
        for start in range(0, len(new), 64):
            part, rows = zip(*new[start : start + 64], strict=True)
            with torch.no_grad():
                self.known |= zip(part, model.meanings(ids[list(rows), : len(part[-1]) + 1]).float(), strict=True)
        return torch.stack([self.known[text] for text in texts])


def _likeliest(outputs: Any) -> Arrays:
    return as_arrays({"actions": outputs.actions, "scores": outputs.scores})


def passes_loss(
    model: DialogueModel, forward: Any, given: TrainingBatch, inputs: dict[str, Any]
) -> tuple[Tensor, list[Belief]]:
    """The belief's loss, averaged over the trained passes, plus any other loss of the first pass; and the beliefs
    before the last pass.

    Args:
        forward: The model as it is wrapped for training.
        inputs: What the schemas give, and any more targets of the first pass.
    """
    featurizer, config = model.processor.featurizer, model.config
    passes: list[Any] = []
    schemas = {name: tensor for name, tensor in inputs.items() if isinstance(tensor, Tensor)}

    def score(batch: Batch) -> Outputs:
        is_last = len(passes) == config.passes - 1
        ids = batch.arrays["input_ids"].copy()
        ids[given.dropped] = model.processor.tokenizer.unk_token_id
        arrays = batch.arrays | given.targets | {"input_ids": ids} | (schemas if passes else inputs)
        with torch.set_grad_enabled(config.train_all_passes or is_last or bool(featurizer.carried)):
            passes.append(outputs := forward(**as_tensors(arrays, model)))
        return {} if is_last else {**outputs, **_likeliest(outputs)}

    beliefs, _ = run_passes(featurizer, given.batch, score, training=True)
    if not beliefs and featurizer.points:  # there is one pass only
        beliefs = featurizer.decode(_likeliest(passes[0]), given.batch)
    losses = [outputs.get("belief_loss", outputs.loss) for outputs in passes]
    loss = torch.stack(losses if config.train_all_passes else losses[-1:]).mean() + (passes[0].loss - losses[0])
    return loss, beliefs


def after_own_mistakes(given: TrainingBatch, beliefs: list[Belief]) -> list[Example]:
    """The examples that follow those which the model got wrong, each after the model's own state."""
    return [
        example.following.after(belief.state)
        for example, features, belief in zip(given.examples, given.batch.features, beliefs, strict=False)
        if example.following
        and not all(
            is_right(belief.state, example.label, s, features.index.schema) for s in belief.state | example.label
        )
    ]
