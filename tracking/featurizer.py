"""The numpy half of a scorer: it makes the arrays that the torch half reads, and reads the scores that come back."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from ..dialogue import DONTCARE, NONE, Label, Message, State, domains_of, is_spoken, normalize, spellings, words_of
from ..schema.slots import schema_from_json
from .belief import Belief, Probabilities, revised
from .gazetteer import Gazetteer
from .turns import Arrays, Batch, Outputs, Spoken, Turn, TurnFeatures, padded
from .utterances import UtteranceReader

if TYPE_CHECKING:
    from transformers import PreTrainedTokenizerBase

    from ..configuration import CsilConfig

PADDING = 4
"""Rows of tokens are padded to a multiple of this."""
NEGLIGIBLE = 1e-3
"""An action that is less likely than this adds nothing to its value's probability."""


class Featurizer:
    """Serves the paper's scorer, whose actions are a slot's listed values. The other scorers' featurizers extend it.

    Attributes:
        carried: The outputs of a pass that the next one carries on from.
        points: Whether the scorer can give a value that training never saw.
    """

    carried: tuple[str, ...] = ()
    points = False

    def __init__(self, tokenizer: "PreTrainedTokenizerBase", config: "CsilConfig") -> None:
        self.config, self.schema = config, schema_from_json(config.schema)
        self.slots, self.listed = list(self.schema), self.listed_values(config)
        self.domains = domains_of(self.slots)
        self.reader = UtteranceReader(tokenizer, Gazetteer(self.schema))

    @staticmethod
    def listed_values(config: "CsilConfig") -> list[list[str]]:
        """For each slot, the values that the weights have a vector for."""
        return [[NONE, DONTCARE, *slot.values] for slot in schema_from_json(config.schema).values()]

    def pieces(self, messages: Iterable[Message]) -> list[Spoken]:
        """The spoken messages, each long one cut into several that fit the model."""
        spoken, limit = filter(is_spoken, messages), self.config.max_tokens // 4
        return [Spoken(m["role"], piece) for m in spoken for piece in self.reader.split(m["content"], limit)]

    def focus(self, turn: Turn) -> list[Spoken]:
        """The messages that the encoder reads."""
        return turn.messages

    def length(self, turn: Turn) -> tuple[int, int]:
        """The padded length of the messages that the encoder reads, then the length of all, to batch by."""
        lengths = [len(self.reader.utterance(message.content).ids) for message in turn.messages]
        return (sum(lengths[-len(self.focus(turn)) :]) + 1) // PADDING, sum(lengths)

    def frame(self, turn: Turn, tail: list[int] | None) -> TurnFeatures:
        """`[CLS] messages [SEP] tail [SEP]` (equation 1), without the oldest messages if it would be too long."""
        most, separator = self.config.max_tokens, self.reader.sep_id
        ending = [separator] if tail is None else [separator, *tail[: most * 3 // 4 - 8], separator]
        kept = self.reader.latest([message.content for message in self.focus(turn)], most - len(ending) - 1)
        features = TurnFeatures(turn, [self.reader.cls_id], [])
        for utterance in kept:
            features.utterances.append((len(features.ids), utterance))
            features.ids += utterance.ids
        features.ids += ending
        return features

    def features(self, turn: Turn, state: State) -> TurnFeatures:
        filled = (f"{words_of(slot)} {state[slot]}" for slot in self.slots if slot in state)
        return self.frame(turn, [token for text in filled for token in self.reader.ids(text)])

    def token_arrays(self, rows: Sequence[list[int]]) -> Arrays:
        ids = padded(rows, self.reader.pad_id, PADDING)
        return {"input_ids": ids, "attention_mask": np.arange(ids.shape[1]) < np.array([[len(row)] for row in rows])}

    def collate(self, features: list[TurnFeatures], drafts: list[State]) -> Batch:
        return Batch(self.token_arrays([turn.ids for turn in features]), features, drafts)

    def encode(self, turns: Sequence[Turn]) -> Batch:
        """The first pass's input."""
        if not getattr(self.config, "domain_state", True):  # the ablation of DoTS
            turns = [replace(turn, domains=[]) for turn in turns]
        return self.collate([self.features(turn, turn.state) for turn in turns], [turn.state for turn in turns])

    def next_pass(self, batch: Batch, rows: list[int], drafts: list[State]) -> Batch:
        """The next pass's input for some rows of a batch, given their updated states."""
        turns = (batch.features[row].turn for row in rows)
        return self.collate(list(map(self.features, turns, drafts)), drafts)

    def targets(self, batch: Batch, labels: Sequence[Label]) -> Arrays:
        """The arguments with which `forward` gives a loss. `labels` [B, S, A] marks the actions that yield a label."""
        right = np.zeros((len(labels), len(self.slots), max(map(len, self.listed))), bool)
        for row, label in enumerate(labels):
            for index, (slot, values) in enumerate(zip(self.slots, self.listed, strict=True)):
                gold = set(map(normalize, spellings(label, slot)))
                right[row, index, : len(values)] = [normalize(value) in gold for value in values]
        return {"labels": right}

    def reachable(self, turns: Sequence[Turn], labels: Sequence[Label]) -> list[set[str]]:
        """For each turn, the slots whose label the model is able to give."""
        rows = self.targets(self.encode(turns), labels)["labels"]
        return [{self.slots[index] for index in np.flatnonzero(row.any(-1))} for row in rows]

    def value_of(self, batch: Batch, row: int, slot: int, action: int) -> str:
        return self.listed[slot][action]

    def decode(self, outputs: Outputs, batch: Batch) -> list[Belief]:
        """Each slot's likeliest value, whose probability is the sum over the actions that yield it."""
        found: list[dict[str, Probabilities]] = [{slot: [] for slot in self.slots} for _ in batch.features]
        for row, slot, action, probability in _likely(outputs["logits"]):
            found[row][self.slots[slot]].append((self.value_of(batch, row, slot, action), probability))
        return [revised(Belief({}, {}, {}), slots) for slots in found]


def _likely(scores: NDArray[np.float32]) -> Iterator[tuple[Any, ...]]:
    """The row, slot, action and probability of each action that counts, the likeliest first."""
    odds = np.exp(np.maximum(scores - scores.max(-1, keepdims=True), -60))
    total = odds.sum(-1, keepdims=True)
    places = np.flatnonzero(odds >= np.minimum(NEGLIGIBLE * total, 1))
    probabilities = odds.flat[places] / total.flat[places // odds.shape[-1]]
    order = np.argsort(-probabilities, kind="stable")
    columns = *np.unravel_index(places[order], odds.shape), probabilities[order]
    return zip(*(column.tolist() for column in columns), strict=True)
