"""Puts an exchange on another topic before a dialogue, since users take topics in more orders than a corpus does."""

import random
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from ...dialogue import domains_of, first_spellings, split_slot
from ...tracking.featurizer import Featurizer
from ..examples import Example


class Prefaces:
    """Holds a corpus's examples by their domain, and borrows their last message, its reply and its state."""

    def __init__(self, featurizer: Featurizer, examples: Iterable[Example]) -> None:
        self.pieces, self.window = featurizer.pieces, featurizer.config.window
        self.by_domain: dict[str, list[Example]] = defaultdict(list)
        for example in examples:
            if len(example.domains) == 1:
                self.by_domain[example.domains[0]].append(example)

    def __call__(self, example: Example, rng: random.Random) -> Example:
        """Only an example that has its dialogue's start in view gets one."""
        turn = example.turn
        own = {*domains_of([*turn.state, *example.label]), *turn.domains, *example.domains}
        others = [domain for domain in self.by_domain if domain not in own]
        if not others or len(turn.messages) >= self.window:
            return example
        domain = rng.choice(others)
        other = rng.choice(self.by_domain[domain])
        state = {slot: value for slot, value in first_spellings(other.label).items() if split_slot(slot)[0] not in own}
        exchange = other.turn.messages[-1:] + self.pieces([other.reply] if other.reply else [])
        messages = (exchange + turn.messages)[-self.window :]
        return replace(
            example,
            turn=replace(turn, messages=messages, state=state | turn.state, domains=turn.domains or [domain]),
            label=state | example.label,
            earlier=state | example.earlier,
            domains=example.domains or [domain],
        )
