"""CSIL's passes over a turn, for training, evaluation and every pipeline."""

from collections.abc import Callable

from ..dialogue import State
from .belief import Belief, averaged
from .featurizer import Featurizer
from .turns import Batch, Outputs


def updated(previous: State, belief: Belief, alpha: float) -> State:
    """The updater, equation 7: slots with a confidence above alpha take their predicted value."""
    confident = {slot for slot, confidence in belief.confidence.items() if confidence > alpha}
    kept = {slot: value for slot, value in previous.items() if slot not in confident}
    return kept | {slot: value for slot, value in belief.state.items() if slot in confident}


def run_passes(
    featurizer: Featurizer, batch: Batch, score: Callable[[Batch], Outputs], training: bool = False
) -> tuple[list[Belief], Outputs]:
    """Algorithm 1: score, hand the confident slots to the updater, and score again. Also gives the first outputs.

    Except in training, a turn is done once the updater leaves its state alone, or every slot is `settled`.
    """
    config, rows = featurizer.config, list(range(len(batch.features)))
    beliefs: dict[int, Belief] = {}
    first = outputs = score(batch)
    for remaining in reversed(range(config.passes)):
        if training and not remaining:
            break
        latest = featurizer.decode(outputs, batch)
        for row, belief in zip(rows, latest, strict=True):
            beliefs[row] = averaged(beliefs[row], belief) if config.average_passes and row in beliefs else belief
        drafts = [updated(*pair, config.alpha) for pair in zip(batch.drafts, latest, strict=True) if remaining]
        again = [
            n
            for n, draft in enumerate(drafts)
            if training or (draft != batch.drafts[n] and min(beliefs[rows[n]].confidence.values()) <= config.settled)
        ]
        if not again:
            break
        kept = again if len(again) < len(rows) else slice(None)  # a slice copies nothing
        rows, batch = [rows[n] for n in again], featurizer.next_pass(batch, again, [drafts[n] for n in again])
        batch.arrays.update({name: outputs[name][kept] for name in featurizer.carried})
        outputs = score(batch)
    return list(beliefs.values()), first
