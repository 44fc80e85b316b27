"""Decides among a slot's values: by their chances, another pass's, earlier doubts, and the other slots."""

from collections.abc import Mapping

from .dialogue import DONTCARE, NONE, State, fold
from .schema import Schema
from .turns import Prediction, Rivals

LEAST = 0.05
"""A rival that is less likely than this is forgotten."""

Chances = list[tuple[str, float]]


def _chances(prediction: Prediction, slot: str) -> Chances:
    return [(prediction.state.get(slot, NONE), prediction.confidence[slot]), *prediction.rivals.get(slot, {}).items()]


def revised(prediction: Prediction, slots: Mapping[str, Chances]) -> Prediction:
    """Give each of these slots the value whose chances sum to the most, in its first spelling."""
    if not slots:
        return prediction
    state, confidence, rivals = dict(prediction.state), dict(prediction.confidence), dict(prediction.rivals)
    for slot, chances in slots.items():
        spelling = {NONE: NONE}
        totals: dict[str, float] = {}
        for value, chance in chances:
            value = spelling.setdefault(fold(value), value)
            totals[value] = totals.get(value, 0.0) + chance
        state[slot] = max(totals, key=totals.__getitem__, default=NONE)  # a diverged model's scores give no values
        confidence[slot] = min(totals.pop(state[slot], 0.0), 1.0)
        rivals[slot] = totals
    filled = {slot: value for slot, value in state.items() if value != NONE}
    return Prediction(filled, confidence, {slot: others for slot, others in rivals.items() if others})


def averaged(earlier: Prediction, later: Prediction) -> Prediction:
    """The mean of two passes' probabilities."""
    open_slots = (
        slot
        for slot in later.confidence
        if slot in earlier.rivals or slot in later.rivals or earlier.state.get(slot) != later.state.get(slot)
    )
    halves = {s: [(v, chance / 2) for v, chance in _chances(later, s) + _chances(earlier, s)] for s in open_slots}
    return revised(later, halves)


def with_doubts(prediction: Prediction, previous: State, doubts: Rivals, persistence: float) -> Prediction:
    """The prediction for a `previous` state whose slots might have had the values in `doubts` instead.

    The scorer takes that state as certain. Where it keeps a value that was in doubt, the rivals keep their share, so
    that weak evidence adds up.
    """
    slots = {}
    for slot, doubted in doubts.items():
        held, chances = previous.get(slot, NONE), _chances(prediction, slot)
        kept = sum(chance for value, chance in chances if fold(value) == fold(held))
        shares = [(value, persistence * chance * kept) for value, chance in doubted.items()]
        slots[slot] = [*chances, *shares, (held, -sum(share for _, share in shares))]
    return revised(prediction, slots)


def kept_apart(prediction: Prediction, previous: State, schema: Schema) -> Prediction:
    """Where a slot has moved to the value of one that is `unlike` it, the less sure of the two takes its next best."""
    for slot in sorted(prediction.state):
        for other in schema[slot].unlike:
            value, held = fold(prediction.state.get(slot, NONE)), fold(previous.get(slot, NONE))
            if value not in (NONE, DONTCARE, held) and value == fold(prediction.state.get(other, NONE)):
                loser = min(other, slot, key=prediction.confidence.__getitem__)
                prediction = revised(prediction, {loser: _chances(prediction, loser)[1:]})
    return prediction


def worth_keeping(rivals: Rivals) -> Rivals:
    likely = {slot: {v: round(p, 2) for v, p in chances.items() if p >= LEAST} for slot, chances in rivals.items()}
    return {slot: chances for slot, chances in likely.items() if chances}
