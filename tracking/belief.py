"""A belief about every slot, and how it is revised: by another pass, by earlier turns, and by the other slots."""

from collections.abc import Mapping
from typing import NamedTuple

from ..dialogue import DONTCARE, NONE, State, normalize
from ..schema.slots import Schema

LEAST = 0.05
"""An alternative that is less likely than this is forgotten."""

Probabilities = list[tuple[str, float]]
Alternatives = dict[str, dict[str, float]]
"""For the slots that are in doubt, the probability of each other value, which may be `none`."""


class Belief(NamedTuple):
    """The paper's intermediate state: the filled slots, and every slot's confidence; and the values that lost."""

    state: State
    confidence: dict[str, float]
    alternatives: Alternatives


def _probabilities(belief: Belief, slot: str) -> Probabilities:
    return [(belief.state.get(slot, NONE), belief.confidence[slot]), *belief.alternatives.get(slot, {}).items()]


def revised(belief: Belief, slots: Mapping[str, Probabilities]) -> Belief:
    """Give each of these slots the value whose probabilities sum to the most, in its first spelling."""
    if not slots:
        return belief
    state, confidence, alternatives = dict(belief.state), dict(belief.confidence), dict(belief.alternatives)
    for slot, probabilities in slots.items():
        spelling = {NONE: NONE}
        totals: dict[str, float] = {}
        for value, probability in probabilities:
            value = spelling.setdefault(normalize(value), value)
            totals[value] = totals.get(value, 0.0) + probability
        state[slot] = max(totals, key=totals.__getitem__, default=NONE)  # a diverged model's scores give no values
        confidence[slot] = min(totals.pop(state[slot], 0.0), 1.0)
        alternatives[slot] = totals
    filled = {slot: value for slot, value in state.items() if value != NONE}
    return Belief(filled, confidence, {slot: others for slot, others in alternatives.items() if others})


def averaged(earlier: Belief, later: Belief) -> Belief:
    """The mean of two passes' probabilities."""
    open_slots = (
        slot
        for slot in later.confidence
        if slot in earlier.alternatives
        or slot in later.alternatives
        or earlier.state.get(slot) != later.state.get(slot)
    )
    halves = {
        s: [(v, probability / 2) for v, probability in _probabilities(later, s) + _probabilities(earlier, s)]
        for s in open_slots
    }
    return revised(later, halves)


def with_alternatives(belief: Belief, previous: State, earlier: Alternatives, persistence: float) -> Belief:
    """The belief for a `previous` state whose slots might have had the values in `earlier` instead.

    The scorer takes that state as certain. Where it keeps a value that was in doubt, the alternatives keep their
    share, so that weak evidence adds up.
    """
    slots = {}
    for slot, doubted in earlier.items():
        held, probabilities = previous.get(slot, NONE), _probabilities(belief, slot)
        kept = sum(probability for value, probability in probabilities if normalize(value) == normalize(held))
        shares = [(value, persistence * probability * kept) for value, probability in doubted.items()]
        slots[slot] = [*probabilities, *shares, (held, -sum(share for _, share in shares))]
    return revised(belief, slots)


def kept_apart(belief: Belief, previous: State, schema: Schema) -> Belief:
    """Where a slot has moved to the value of one that is `unlike` it, the less sure of the two takes its next best."""
    for slot in sorted(belief.state):
        for other in filter(schema.__contains__, schema[slot].unlike):
            value, held = normalize(belief.state.get(slot, NONE)), normalize(previous.get(slot, NONE))
            if value not in (NONE, DONTCARE, held) and value == normalize(belief.state.get(other, NONE)):
                loser = min(other, slot, key=belief.confidence.__getitem__)
                belief = revised(belief, {loser: _probabilities(belief, loser)[1:]})
    return belief


def worth_keeping(alternatives: Alternatives) -> Alternatives:
    likely = {
        slot: {v: round(p, 2) for v, p in probabilities.items() if p >= LEAST}
        for slot, probabilities in alternatives.items()
    }
    return {slot: probabilities for slot, probabilities in likely.items() if probabilities}
