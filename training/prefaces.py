"""Puts an exchange on another topic before a dialogue, since users take topics in more orders than a corpus does."""

import random
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from ..dialogue import Dialogue, Message, State, domains_of, first_spellings, split_slot
from .examples import Example, examples_of


class Prefaces:
    """Holds a corpus's exchanges by their domain, each with the state after it."""

    def __init__(self, processor: Any, dialogues: Sequence[Dialogue]) -> None:
        self.window = processor.config.window
        self.exchanges: dict[str, list[tuple[list[Message], State]]] = defaultdict(list)
        for dialogue in dialogues:
            for example in examples_of(dialogue, processor):
                if len(example.domains) == 1:
                    messages = example.turn.messages[-1:] + processor.pieces([example.reply] if example.reply else [])
                    self.exchanges[example.domains[0]].append((messages, first_spellings(example.label)))

    def __call__(self, example: Example, rng: random.Random) -> Example:
        """Only an example that has its dialogue's start in view gets one."""
        turn = example.turn
        own = {*domains_of([*turn.state, *example.label]), *turn.domains, *example.domains}
        others = [domain for domain in self.exchanges if domain not in own]
        if not others or len(turn.messages) >= self.window:
            return example
        domain = rng.choice(others)
        messages, after = rng.choice(self.exchanges[domain])
        state = {slot: value for slot, value in after.items() if split_slot(slot)[0] not in own}
        messages = (messages + turn.messages)[-self.window :]
        return replace(
            example,
            turn=replace(turn, messages=messages, state=state | turn.state, domains=turn.domains or [domain]),
            label=state | example.label,
            earlier=state | example.earlier,
            domains=example.domains or [domain],
        )
