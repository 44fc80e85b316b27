"""Carries a turn's doubts into the next, so that weak evidence for a value adds up.

The scorer takes the previous state as certain. Where it keeps a value that was in doubt, the rivals keep their share.
"""

from .dialogue import NONE, State, fold
from .turns import Prediction, Rivals

LEAST = 0.05
"""A rival that is less likely than this is forgotten."""


def with_doubts(prediction: Prediction, previous: State, doubts: Rivals, persistence: float) -> Prediction:
    """The prediction for a `previous` state whose slots might have had the values in `doubts` instead."""
    state, confidence, rivals = dict(prediction.state), dict(prediction.confidence), dict(prediction.rivals)
    for slot, doubted in doubts.items():
        held = previous.get(slot, NONE)
        chances = {state.get(slot, NONE): confidence[slot]} | rivals.get(slot, {})
        spelling = {fold(value): value for value in [held, *doubted, *chances]}
        held = spelling[fold(held)]
        kept = chances.setdefault(held, 0.0)
        for value, chance in doubted.items():
            value, share = spelling[fold(value)], persistence * chance * kept
            chances[value] = chances.get(value, 0.0) + share
            chances[held] -= share
        state[slot] = max(chances, key=chances.__getitem__)
        confidence[slot] = min(chances.pop(state[slot]), 1.0)
        rivals[slot] = chances
    return Prediction({slot: value for slot, value in state.items() if fold(value) != NONE}, confidence, rivals)


def worth_keeping(rivals: Rivals) -> Rivals:
    likely = {slot: {v: round(p, 2) for v, p in chances.items() if p >= LEAST} for slot, chances in rivals.items()}
    return {slot: chances for slot, chances in likely.items() if chances}
