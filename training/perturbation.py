"""Makes a turn look as it may in use: after a mistake of the tracker's, or without the assistant's replies."""

import random
from dataclasses import replace

from ..dialogue import DONTCARE, NONE, changed_slots, first_spellings, items_of, normalize
from ..tracking.gazetteer import contains
from ..tracking.schema_index import SchemaIndex
from .examples import Example

MISSED, MISPLACED = 0.08, 0.04
"""How often the turn before is taken to have missed a value, and to have given one to a wrong slot."""
UNANSWERED = 0.06
"""How often the replies are left out, as many callers do."""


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


def without_replies(example: Example, rng: random.Random) -> Example:
    """The replies stay where the label may rest on one: for a short answer, or a value that the user did not say."""
    if rng.random() >= UNANSWERED or example.user_acts:
        return example
    heard, state = [m for m in example.turn.messages if m.role == "user"], first_spellings(example.label)
    changed, text = changed_slots(example.turn.state, state), normalize(heard[-1].content)
    if changed and (len(text.split()) < 5 or not all(contains(text, normalize(state.get(s, "\0"))) for s in changed)):
        return example
    return replace(example, turn=replace(example.turn, messages=heard))
