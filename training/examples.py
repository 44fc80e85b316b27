"""Training examples: one for each labelled user message, and the order in which they are seen."""

import math
import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from torch.utils.data import Dataset, Sampler

from ..dialogue import NONE, Dialogue, Label, Message, State, changed_slots, domains_of, is_spoken, normalize, spellings
from ..tracking.featurizer import Featurizer
from ..tracking.turns import Spoken, Turn
from .dots_dataset import ResponseTarget


@dataclass(frozen=True)
class Example:
    """A turn with the gold state before it, and its label.

    Attributes:
        earlier: The gold state one turn before `turn.state`.
        domains: The active domains after the turn.
        reply: The assistant's next message.
        target: What an assistant learns from that.
        seed: Decides which words are dropped.
    """

    turn: Turn
    label: Label
    earlier: State
    domains: list[str]
    reply: Message | None = None
    target: ResponseTarget | None = None
    seed: int = 0


def gold_state(label: Label, before: State, text: str) -> State:
    """The state that a label stands for. Among spellings it takes the one that was held, or else one that was said."""
    state = {}
    for slot in label:
        values, held = spellings(label, slot), normalize(before.get(slot, NONE))
        value = max(values, key=lambda value: (normalize(value) == held, normalize(value) in text))
        if value != NONE:
            state[slot] = value
    return state


def examples_of(dialogue: Dialogue, featurizer: Featurizer) -> Iterator[Example]:
    """Messages without a label stay in the window until a label has accounted for them."""
    window, known = featurizer.config.window, set(featurizer.slots)
    messages = list(filter(is_spoken, dialogue["messages"]))
    heard: list[Spoken] = []
    state: State = {}
    earlier: State = {}
    domains: list[str] = []
    accounted = 0
    for message, following in zip(messages, [*messages[1:], None], strict=False):
        heard += featurizer.pieces([message])
        if "state" not in message:
            continue
        since = [said.role for said in heard[accounted:]]
        unlabelled = len(since) if since.count("user") > 1 else 0
        turn = Turn(heard[-max(window, unlabelled) :], state, domains, unlabelled)
        label = {slot: value for slot, value in message["state"].items() if slot in known}
        after = gold_state(label, state, " ".join(normalize(said.content) for said in turn.messages))
        domains = domains_of(changed_slots(state, after)) or domains
        if getattr(featurizer.config, "domain_state", False):
            domains = message.get("domains", domains)
        reply = following if following and following["role"] == "assistant" else None
        yield Example(turn, label, earlier, domains, reply)
        earlier, state, accounted = state, after, len(heard)


def unreachable(examples: Sequence[Example], featurizer: Featurizer) -> tuple[int, int]:
    """How many of the values that the labels set or change no action yields, and how many they set or change."""
    missed = new = 0
    for start in range(0, len(examples), 64):
        batch = examples[start : start + 64]
        reachable = featurizer.reachable([example.turn for example in batch], [example.label for example in batch])
        for example, slots in zip(batch, reachable, strict=True):
            held = example.turn.state
            changed = {slot for slot in example.label if held.get(slot, NONE) not in spellings(example.label, slot)}
            new, missed = new + len(changed), missed + len(changed - slots)
    return missed, new


class Examples(Dataset[Example]):
    """Item `(epoch, index)` is example `index` as it is augmented in that epoch, whichever process asks for it."""

    def __init__(self, plain: list[Example], augment: Callable[[Example, random.Random], Example], seed: int) -> None:
        self.plain, self.augment, self.seed = plain, augment, seed
        self._recent = lru_cache(maxsize=4096)(self._augmented)  # the sampler asks first, for the length

    def __len__(self) -> int:
        return len(self.plain)

    def __getitem__(self, item: tuple[int, int]) -> Example:
        return self._recent(*item)

    def _augmented(self, epoch: int, index: int) -> Example:
        return self.augment(self.plain[index], random.Random(f"{self.seed} {epoch} {index}"))


class SimilarLengths(Sampler[tuple[int, int]]):
    """Shuffles examples into whole batches of similar length, the same ones for any number of processes."""

    POOL = 64
    """Examples are sorted within pools of at most this many batches; smaller in a small corpus, to keep them mixed."""

    def __init__(self, examples: Examples, length: Callable[[Turn], Any], batch_size: int) -> None:
        self.examples, self.length, self.batch_size, self.epoch = examples, length, batch_size, 0

    def set_epoch(self, epoch: int) -> None:
        self.epoch = epoch

    def __len__(self) -> int:
        return math.ceil(len(self.examples) / self.batch_size) * self.batch_size

    def __iter__(self) -> Iterator[tuple[int, int]]:
        rng, size = random.Random(f"{self.examples.seed} {self.epoch}"), self.batch_size
        order = [(self.epoch, index) for index in range(len(self.examples))]
        rng.shuffle(order)
        order += rng.choices(order, k=len(self) - len(order))
        pool_size = size * max(1, min(self.POOL, len(order) // size // 8))
        for start in range(0, len(order), pool_size):
            pool = sorted(order[start : start + pool_size], key=lambda item: self.length(self.examples[item].turn))
            for batch in rng.sample(range(0, len(pool), size), len(pool) // size):
                yield from pool[batch : batch + size]
