"""Puts a tracker's likely mistakes into the state before a turn, so that it learns to recover from them."""

import random

from ..dialogue import DONTCARE, NONE, changed_slots, items_of, normalize
from ..tracking.gazetteer import contains
from ..tracking.schema_index import SchemaIndex
from .examples import Example

MISSED, MISPLACED = 0.08, 0.04
"""How often the turn before is taken to have missed a value, and to have given one to a wrong slot."""


def with_mistake(example: Example, index: SchemaIndex, rng: random.Random) -> Example:
    """Only a value that the window still shows is tampered with, so the turn holds what it takes to mend it."""
    draw, state = rng.random(), dict(example.turn.state)
    if draw >= MISSED + MISPLACED:
        return example
    text = "\n".join(normalize(message.content) for message in example.turn.messages[:-1])
    fresh = [s for s in changed_slots(example.earlier, state) if contains(text, normalize(state.get(s, "\0")))]
    if not fresh:
        return example
    slot = rng.choice(fresh)
    value = state[slot]
    if draw < MISSED or rng.random() < 0.5:
        state[slot] = example.earlier.get(slot, NONE)
    if draw >= MISSED and value != DONTCARE and len(items_of(value)) == 1:
        takers = [other for other, takes in zip(index.slots, index.takers(value), strict=True) if takes]
        alike = [
            other for other in takers if other not in state and index.schema[other].form == index.schema[slot].form
        ]
        state |= {rng.choice(alike): value} if alike else {}
    return example.after({slot: value for slot, value in state.items() if value != NONE})
