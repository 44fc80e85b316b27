"""What the assistant knows when it chooses its acts, and that as the tokens which its decoders read."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from ..dialogue import NONE, State, domains_of, split_slot, words_of
from ..tracking.featurizer import PADDING, Featurizer
from ..tracking.turns import Turn, padded
from .reply_patterns import CHOICE
from .vocabulary import END, START, Vocabulary

if TYPE_CHECKING:
    from ..configuration import DotsConfig

COUNTS = 0, 1, 2, 3, 6, 15
"""Our decoders see the number of matches as the first of these that it does not exceed."""
VALUE_TOKENS = 16


@dataclass(frozen=True)
class PolicyState:
    """What the assistant knows once it has tracked a turn and searched the database."""

    state: State
    changed: list[str]
    domains: list[str]
    matches: dict[str, int]
    offered: list[str] = field(default_factory=list)  # the domains in which a row has been named that still matches
    booked: list[str] = field(default_factory=list)


class StateTokens:
    """Ours: a few symbols, which the decoders read beside the encoder's one output. Rows are padded with -1."""

    def __init__(self, featurizer: Featurizer, config: "DotsConfig") -> None:
        self.featurizer, self.config, self.vocabulary = featurizer, config, Vocabulary(config, featurizer.reader)

    @staticmethod
    def symbols(slots: list[str]) -> list[str]:
        facts = "active", "offered", "booked", *(f"matches {bucket}" for bucket in range(len(COUNTS) + 1))
        of_slots = (f"[{slot} {fact}]" for slot in slots for fact in ("filled", "changed"))
        return [START, END, *(f"[{domain} {fact}]" for domain in domains_of(slots) for fact in facts), *of_slots]

    def for_acts(self, turns: Sequence[Turn], states: Sequence[PolicyState]) -> NDArray[np.int64]:
        rows = []
        for known in states:
            facts = [f"{domain} active" for domain in known.domains if self.config.domain_state]
            facts += [f"{domain} matches {bisect_left(COUNTS, count)}" for domain, count in known.matches.items()]
            facts += [f"{domain} offered" for domain in known.offered if domain in known.domains]
            facts += [f"{domain} booked" for domain in known.booked if domain in known.domains]
            facts += [f"{slot} filled" for slot in known.state if split_slot(slot)[0] in known.domains]
            facts += [f"{slot} changed" for slot in known.changed]
            rows.append([self.vocabulary.start, *self.vocabulary.known(f"[{fact}]" for fact in facts)])
        return padded(rows, -1, 8)

    def for_reply(
        self, turns: Sequence[Turn], states: Sequence[PolicyState], acts: Sequence[list[str]]
    ) -> NDArray[np.int64]:
        return padded(list(map(self.vocabulary.encode_acts, acts)), -1, 8)

    def ruled_out(self, known: PolicyState) -> list[int]:
        """The acts that would ask for a slot which is already filled, or count a single match."""
        counts = (f"[{domain}-inform-{CHOICE}]" for domain, count in known.matches.items() if count == 1)
        return self.vocabulary.known(counts) + self.vocabulary.known(
            f"[{asker}-request-{name}]"
            for domain, name in map(split_slot, known.state)
            if domain in known.domains and known.matches.get(domain) != 0
            for asker in ([domain or "general", "booking"] if len(known.domains) == 1 else [domain])
        )


def _marker(domain: str) -> str:
    return f"[{domain or 'default'}]"


class PaperTokens(StateTokens):
    """The paper's sequences (section 3.3), each a whole input for the encoder."""

    @staticmethod
    def symbols(slots: list[str]) -> list[str]:
        return [START, END, "[DOMAIN]", "[ON]", "[OFF]", "[SLOT]", "[DB]", "[ACTION]", *map(_marker, domains_of(slots))]

    def for_belief(self, domains: list[str], state: State) -> list[int]:
        """The domain state, then every slot with its value."""
        encode, featurizer = self.vocabulary.encode, self.featurizer
        switches = (f"[DOMAIN] {_marker(d)} [{'ON' if d in domains else 'OFF'}]" for d in featurizer.domains)
        ids = encode(" ".join(switches)) if self.config.domain_state else []
        for slot in featurizer.slots:
            domain, name = split_slot(slot)
            ids += encode(f"[SLOT] {_marker(domain)} - {words_of(name)} -")
            ids += featurizer.reader.ids(state.get(slot, NONE))[:VALUE_TOKENS]
        return ids

    def _row(self, turn: Turn, known: PolicyState, acts: list[str] | None = None) -> list[int]:
        tail = self.for_belief(known.domains, known.state)
        tail += self.vocabulary.encode(" ".join(f"[DB] {_marker(d)} {count}" for d, count in known.matches.items()))
        if acts is not None:
            tail += self.vocabulary.known(["[ACTION]"]) + self.vocabulary.encode_acts(acts)
        return self.featurizer.frame(turn, tail).ids

    def for_acts(self, turns: Sequence[Turn], states: Sequence[PolicyState]) -> NDArray[np.int64]:
        """Equation 6."""
        return padded(list(map(self._row, turns, states, strict=True)), -1, PADDING)

    def for_reply(
        self, turns: Sequence[Turn], states: Sequence[PolicyState], acts: Sequence[list[str]]
    ) -> NDArray[np.int64]:
        """Equation 9."""
        return padded(list(map(self._row, turns, states, acts, strict=True)), -1, PADDING)


def tokens_class(reencode: bool) -> type[StateTokens]:
    return PaperTokens if reencode else StateTokens
