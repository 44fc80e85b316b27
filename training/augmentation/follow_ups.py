"""Invents a further exchange after an example: a correction, a withdrawal, a bare answer or small talk."""

import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain, pairwise

from ...assistant.reply_patterns import sentences
from ...dialogue import (
    DONTCARE,
    Dialogue,
    Label,
    Message,
    State,
    changed_slots,
    first_spellings,
    is_spoken,
    split_slot,
    words_of,
)
from ...schema.slots import Schema
from ...tracking.turns import Spoken, Turn
from ..examples import Example

CORRECTIONS = (
    "Oops, make that {value}",
    "Actually, {value}.",
    "no wait, {value}",
    "I meant {value}, not {other}.",
    "My mistake, I meant {value}",
    "Sorry, not {other}, {value}",
    "Can you change that to {value}?",
    "Scratch that, it should be {value}.",
    "{value} instead, sorry",
    "Change {other} to {value} please",
)
WITHDRAWALS = (
    "Never mind the {slot}.",
    "Forget about the {slot}",
    "Ok, drop the {slot}",
    "The {slot} doesn't matter after all.",
    "Any {slot} will do then",
    "Ignore the {slot}, then.",
    "I don't mind about {slot}",
    "{slot} isn't important",
    "Remove the {slot} filter",
    "It doesn't have to be {other}.",
    "No need for it to be {other}",
    "Skip the {slot} requirement",
)
INDIFFERENCE = (
    "No preference",
    "I don't mind.",
    "doesn't matter",
    "Any",
    "Any is OK",
    "Whatever you suggest",
    "Up to you!",
    "I'm not fussy",
    "anything works for me",
)
CURT_REPLIES = "Sure.", "Okay.", "Nothing found.", "Sorry, no results.", "Got it. Anything else?", "I can't find one."
SMALL_TALK = (
    "How are you today?",
    "Are you a robot?",
    "lol",
    "Hang on a second",
    "Good morning!",
    "Tell me a joke.",
    "It's raining again",
    "Who won the game last night?",
    "Sorry, my dog was barking.",
    "hmm, let me think",
    "What's your name?",
)
_WORD = re.compile(r"[^\W\d]{3,}")


def other_value(values: list[str], label: Label, rng: random.Random) -> str | None:
    """A common value that no slot of the label has."""
    taken = set(first_spellings(label).values())
    others = [value for value in values[:30] if value not in taken and "|" not in value]
    return rng.choice(others) if others else None


def _questions(dialogues: Sequence[Dialogue]) -> Iterator[tuple[str, list[str]]]:
    """Each question that ends a reply, with the slots that its answer changed."""
    for dialogue in dialogues:
        state: State = {}
        messages: list[Message] = [{}, *filter(is_spoken, dialogue["messages"])]
        for reply, answer in pairwise(messages):
            if "state" in answer:
                before, state = state, first_spellings(answer["state"])
                if reply.get("role") == "assistant" and reply["content"].rstrip().endswith("?"):
                    yield sentences(reply["content"])[-1], changed_slots(before, state)


def _cues(asked: list[tuple[str, list[str]]], schema: Schema) -> dict[str, list[str]]:
    """By the name of a slot without its domain: the words that are common in questions for it, and rare in others."""
    values = {value.lower() for slot in schema.values() for value in slot.values}
    uses: Counter[str] = Counter()
    answered: dict[str, list[list[str]]] = defaultdict(list)
    for question, slots in asked:
        uses.update(words := sorted(set(_WORD.findall(question.lower())) - values))
        for name in {split_slot(slot)[1] for slot in slots}:
            answered[name].append(words)
    common = {
        name: [
            word
            for word, count in Counter(chain(*questions)).most_common()
            if count >= max(3, 0.05 * len(questions), 0.35 * uses[word])
        ]
        for name, questions in answered.items()
    }
    owners = Counter(chain(*common.values()))
    return {name: [word for word in words if owners[word] == 1] for name, words in common.items()}


class FollowUps:
    """Learns from a corpus how each slot is asked for, and the words that it goes by there, such as `cuisine`."""

    def __init__(self, schema: Schema, window: int, dialogues: Sequence[Dialogue]) -> None:
        asked = list(_questions(dialogues))
        self.schema, self.window, self.cues = schema, window, _cues(asked, schema)
        self.questions: dict[str, list[str]] = defaultdict(list)
        for question, slots in asked:
            cues = self.cues[split_slot(slots[0])[1]] if len(slots) == 1 else []
            if len(question) < 60 and set(cues) & set(_WORD.findall(question.lower())):
                self.questions[slots[0]].append(question)

    def __call__(self, example: Example, new: State, rng: random.Random) -> Example:
        """`new` holds the values that the example's last message sets, word for word."""
        state, label, kind = first_spellings(example.label), dict(example.label), rng.random()
        logged = example.reply["content"] if example.reply else ""
        reply = logged if 0 < len(logged) < 400 and rng.random() < 0.6 else rng.choice(["", *CURT_REPLIES])
        active = [slot for slot in self.schema if split_slot(slot)[0] in example.domains[:1]]
        text = rng.choice(SMALL_TALK)
        if kind < 0.25 and new:
            slot, old = rng.choice(list(new.items()))
            if other := other_value(self.schema[slot].values, label, rng):
                ambiguous = sum(other in self.schema[name].values for name in new) > 1
                corrections = [pattern for pattern in CORRECTIONS if "{other}" in pattern or not ambiguous]
                text, label[slot] = rng.choice(corrections).format(value=other, other=old), other
        elif kind < 0.6 and (filled := [slot for slot in active if state.get(slot, DONTCARE) != DONTCARE]):
            slot = rng.choice(filled)
            name = split_slot(slot)[1]
            cue = rng.choice([words_of(name), *self.cues.get(name, ())])
            text, label[slot] = rng.choice(WITHDRAWALS).format(slot=cue, other=state[slot]), DONTCARE
        elif kind < 0.9 and (empty := [slot for slot in active if slot not in state and slot in self.questions]):
            slot = rng.choice(empty)
            if rng.random() < 0.3:
                reply, text, label[slot] = rng.choice(self.questions[slot]), rng.choice(INDIFFERENCE), DONTCARE
            elif value := other_value(self.schema[slot].values, label, rng):
                reply, text, label[slot] = rng.choice(self.questions[slot]), value, value
        messages = [*example.turn.messages, *[Spoken("assistant", reply)] * bool(reply), Spoken("user", text)]
        return Example(Turn(messages[-self.window :], state, example.domains), label, state, example.domains)
