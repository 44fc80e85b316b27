"""Training examples: one for each labelled user message."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import Any

from ..dialogue import (
    NONE,
    Dialogue,
    Label,
    State,
    changed_slots,
    domains_of,
    is_spoken,
    items_of,
    joined,
    moment,
    normalize,
    spellings,
)
from ..schema.slots import Schema, Slot
from ..tracking.featurizer import Featurizer
from ..tracking.turns import Spoken, Turn


@dataclass(frozen=True)
class Example:
    """A turn with the gold state before it, and its label.

    Attributes:
        earlier: The gold state one turn before `turn.state`.
        domains: The active domains after the turn.
        user_acts: What the user does, if that is known.
        following: The dialogue's next example.
        target: What an assistant learns from the reply.
        seed: Decides which words are dropped.
    """

    turn: Turn
    label: Label
    earlier: State
    domains: list[str]
    user_acts: list[str] | None = None
    following: "Example | None" = None
    target: Any = None
    seed: int = 0

    def after(self, state: State) -> "Example":
        """The same example after another state, which may be wrong."""
        return replace(self, turn=replace(self.turn, state=state))


def gold_state(label: Label, before: State, text: str, schema: Schema) -> State:
    """The state that a label stands for. Among spellings it takes the one that was held, or else one that was said."""
    state = {}
    for slot in label:
        values, held = spellings(label, slot), normalize(before.get(slot, NONE))
        if schema[slot].multiple:
            state[slot] = joined(value for value in values if value != NONE)
        else:
            state[slot] = max(values, key=lambda value: (normalize(value) == held, normalize(value) in text))
    return {slot: value for slot, value in state.items() if value != NONE}


def _in_normal_form(label: str | list[str], slot: Slot) -> str | list[str]:
    """A typed label as its type proposes it: `07700 900123` without the space."""
    if not isinstance(label, str):
        return [str(_in_normal_form(item, slot)) for item in label]
    return label if slot.form == "text" or label in slot.values else slot.type.normalize(label) or label


def examples_of(dialogue: Dialogue, featurizer: Featurizer) -> list[Example]:
    """Messages without a label stay in the window until a label has accounted for them."""
    window, index = featurizer.config.window, featurizer.index_of(dialogue)
    now, accounted = moment(dialogue.get("now") or date.today()), 0
    examples: list[Example] = []
    heard: list[Spoken] = []
    state: State = {}
    earlier: State = {}
    domains: list[str] = []
    for message in filter(is_spoken, dialogue["messages"]):
        heard += featurizer.pieces([message])
        if "state" not in message:
            continue
        since = [said.role for said in heard[accounted:]]
        unlabelled = len(since) if since.count("user") > 1 else 0
        turn = Turn(heard[-max(window, unlabelled) :], state, domains, unlabelled, index, now)
        given = ((slot, value) for slot, value in message["state"].items() if slot in index.schema and value)
        label = {slot: _in_normal_form(value, index.schema[slot]) for slot, value in given}
        after = gold_state(label, state, " ".join(normalize(said.content) for said in turn.messages), index.schema)
        domains = domains_of(changed_slots(state, after)) or domains
        if getattr(featurizer.config, "domain_state", False):
            domains = message.get("domains", domains)
        examples.append(Example(turn, label, earlier, domains, message.get("user_acts")))
        earlier, state, accounted = state, after, len(heard)
    pairs = zip(examples, [*examples[1:], None], strict=False)
    return [replace(example, following=following) for example, following in pairs]


def is_right(state: State, label: Label, slot: str, schema: Schema) -> bool:
    values, gold = set(map(normalize, items_of(state.get(slot, NONE)))), set(map(normalize, spellings(label, slot)))
    return values == gold - {NONE} if schema[slot].multiple else (values or {NONE}) <= gold


def unreachable(examples: Sequence[Example], featurizer: Featurizer) -> tuple[int, int]:
    """How many of the values that the labels set or change no action yields, and how many they set or change."""
    missed = new = 0
    for start in range(0, len(examples), 64):
        batch = examples[start : start + 64]
        reachable = featurizer.reachable([example.turn for example in batch], [example.label for example in batch])
        for example, slots in zip(batch, reachable, strict=True):
            schema = (example.turn.index or featurizer.index).schema
            changed = {s for s in example.label if not is_right(example.turn.state, example.label, s, schema)}
            new, missed = new + len(changed), missed + len(changed - slots)
    return missed, new
