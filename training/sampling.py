"""The examples of each epoch, varied and joined by simulated ones, and the order in which they are seen."""

import math
import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache, partial
from typing import Any

from torch.utils.data import Dataset, Sampler

from ..dialogue import Dialogue
from ..schema.conversion import read_schema
from ..tracking.featurizer import Featurizer
from ..tracking.schema_index import SchemaIndex
from .examples import Example, examples_of
from .perturbation import with_mistake, without_replies
from .simulation.mixture import Mixture
from .simulation.own_corpus import Augmentation

GROUP = 16
"""Simulated examples are drawn so many at a time."""

Item = tuple[int, int, int]
"""An epoch, a group of examples such as a dialogue, and an example's place in it."""


class Examples(Dataset[Example]):
    """An item is the same example whichever process asks for it.

    Attributes:
        plain: The examples of each of the corpus's dialogues, as they are labelled.
        sizes: The number of examples in each group. The simulated groups come after the dialogues.
    """

    def __init__(
        self,
        featurizer: Featurizer,
        dialogues: Sequence[Dialogue],
        strength: float,
        seed: int,
        targets: Iterable[Any] = (),
    ) -> None:
        """`targets` are what an assistant learns from each labelled turn, in their order."""
        self.featurizer, self.dialogues, self.seed = featurizer, dialogues, seed
        self.strength = strength * featurizer.points  # the other scorers cannot give a new value
        given = iter(targets)
        self.plain = [[replace(e, target=next(given, None)) for e in examples_of(d, featurizer)] for d in dialogues]
        self.sizes = list(map(len, self.plain))
        self.sources: list[Callable[[random.Random], list[Example]]] = []
        if self.strength and dialogues:
            self.augmentation = Augmentation(featurizer.schema, dialogues)
            # A small corpus shows few of the things that users say, and shows each many times.
            self.variation = self.strength * min(0.8, max(0.3, 20 / math.sqrt(len(dialogues))))
            simulated = self.strength * min(len(self), 60 * len(self) ** (1 / 3))
            if not any("schema_domains" in dialogue for dialogue in dialogues):
                self.add(self._simulated, simulated)
            if featurizer.config.is_pretrained:  # pre-training is rehearsed, so that it is not forgotten
                self.add_mixture(Mixture(), simulated / 3)

    def add(self, source: Callable[[random.Random], list[Example]], count: float) -> None:
        """Let each epoch have about `count` more examples, from a source that gives a few at a call."""
        self.sources += [source] * round(count / GROUP)
        self.sizes += [GROUP] * round(count / GROUP)

    def add_mixture(self, mixture: Mixture, count: float) -> None:
        self.add(partial(self._mixed, mixture), count)

    def __getstate__(self) -> dict[str, Any]:
        """A data loader's worker gets a copy without the cache."""
        return {name: value for name, value in vars(self).items() if name != "_group"}

    @cached_property
    def _group(self) -> Callable[[int, int], list[Example]]:
        return lru_cache(maxsize=1024)(self._drawn)

    def __len__(self) -> int:
        return sum(self.sizes)

    def __getitem__(self, item: Item) -> Example:
        return self._group(*item[:2])[item[2]]

    def _mixed(self, mixture: Mixture, rng: random.Random) -> list[Example]:
        dialogue = mixture.dialogue(rng)  # its slots owe nothing to those of the model, even an assistant's
        return examples_of(dialogue | {"schema": SchemaIndex(read_schema(dialogue["schema"]))}, self.featurizer)

    def _simulated(self, rng: random.Random) -> list[Example]:
        dialogue, real = self.augmentation.simulated(rng)
        labelled = sum("state" in message for message in dialogue["messages"][:real])
        return examples_of(dialogue | {"schema": None}, self.featurizer)[labelled:]

    def _drawn(self, epoch: int, group: int) -> list[Example]:
        rng, examples = random.Random(f"{self.seed} {epoch} {group}"), list[Example]()
        if group >= len(self.plain):
            while len(examples) < GROUP:
                examples += self.sources[group - len(self.plain)](rng)
            examples = rng.sample(examples, GROUP)
        elif self.strength and rng.random() < self.variation:
            varied = self.augmentation.varied(self.dialogues[group], rng) | {"schema": None}
            pairs = zip(examples_of(varied, self.featurizer), self.plain[group], strict=True)
            examples = [replace(example, target=plain.target) for example, plain in pairs]
        else:
            examples = self.plain[group]
        if self.strength:
            examples = [
                with_mistake(without_replies(e, rng), e.turn.index or self.featurizer.index, rng) for e in examples
            ]
        return [replace(example, seed=rng.getrandbits(32)) for example in examples]


class Pools(Sampler[Item]):
    """Shuffles examples into whole batches, the same ones for any number of processes.

    A pool of batches holds whole dialogues, so that each is varied once. Given a `length`, a batch has examples of
    similar length, which saves a processor much padding.
    """

    MOST_BATCHES = 64
    """In a pool. It is smaller in a small corpus, where sorting would always bring the same examples together."""

    def __init__(self, examples: Examples, batch_size: int, length: Callable[..., Any] | None) -> None:
        self.examples, self.batch_size, self.length, self.epoch = examples, batch_size, length, 0
        self.size = math.ceil(len(examples) / batch_size) * batch_size

    def set_epoch(self, epoch: int) -> None:
        self.epoch = epoch

    def __len__(self) -> int:
        return self.size

    def __iter__(self) -> Iterator[Item]:
        examples, size = self.examples, self.batch_size
        rng = random.Random(f"{examples.seed} {self.epoch}")
        groups = rng.sample(range(len(examples.sizes)), len(examples.sizes))
        order = [(self.epoch, group, place) for group in groups for place in range(examples.sizes[group])]
        order += rng.choices(order, k=self.size - len(order))
        pool_size = size * (self.MOST_BATCHES if examples.plain or self.length else 1)
        for start in range(0, len(order), pool_size):
            pool = rng.sample(pool := order[start : start + pool_size], len(pool))
            if length := self.length:
                sorted_size = size * max(1, min(self.MOST_BATCHES, len(order) // size // 8))
                parts = (pool[n : n + sorted_size] for n in range(0, len(pool), sorted_size))
                pool = [item for part in parts for item in sorted(part, key=lambda item: length(examples[item].turn))]
            for batch in rng.sample(range(0, len(pool), size), len(pool) // size):
                yield from pool[batch : batch + size]
