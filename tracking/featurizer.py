"""The numpy half of a scorer: it makes the arrays that the torch half reads, and reads the scores that come back."""

import copy
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any, Self

import numpy as np
from numpy.typing import NDArray

from ..dialogue import (
    DONTCARE,
    NONE,
    Dialogue,
    InputError,
    Label,
    Message,
    State,
    domains_of,
    is_spoken,
    normalize,
    spellings,
    words_of,
)
from ..schema.conversion import read_schema
from ..schema.slots import Schema, schema_from_json
from ..schema.values import match_key
from .belief import Belief, revised
from .schema_index import SchemaIndex
from .turns import Arrays, Batch, Outputs, Spoken, Turn, TurnFeatures, padded, stacked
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
        points: Whether the scorer takes any schema, and can give a value that training never saw.
    """

    carried: tuple[str, ...] = ()
    points = False

    def __init__(self, tokenizer: "PreTrainedTokenizerBase", config: "CsilConfig") -> None:
        self.tokenizer, self.config, self.schema = tokenizer, config, schema_from_json(config.schema)
        self.slots, self.listed = list(self.schema), self.listed_values(config)
        self.domains = domains_of(sorted(self.slots))
        self.reader, self.index = UtteranceReader(tokenizer), SchemaIndex(self.schema)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.tokenizer, self.config)

    @staticmethod
    def listed_values(config: "CsilConfig") -> list[list[str]]:
        """For each slot, the values that the weights have a vector for."""
        return [[NONE, DONTCARE, *slot.values] for slot in schema_from_json(config.schema).values()]

    def adopted(self, source: Any) -> Schema:
        """A schema that is to take the place of the model's own. A slot of both keeps what training found out."""
        if not self.points:
            raise InputError(f"the `{self.config.scorer}` scorer is made for one schema, and takes no other")
        schema = read_schema(source)
        if (new := [name for name in schema if name not in self.schema]) and not self.config.reads_slots:
            raise InputError(
                f"this model is of format 1, and cannot take the new slot {new[0]!r}; use csil-base, or train it again"
            )
        if self.config.model_type == "dots" and set(domains_of(list(schema))) != set(self.domains):
            raise InputError(f"this assistant needs a schema with its own domains, which are {self.domains}")
        return {name: slot.inheriting(self.schema.get(name)) for name, slot in schema.items()}

    def with_values(self, names: dict[str, list[str]]) -> Self:
        """A featurizer that also recognises these values of some slots, and suits the same weights."""
        if not names:
            return self
        config = copy.deepcopy(self.config)
        for slot, values in names.items():
            keys = set(map(match_key, values))
            kept = {said: value for said, value in self.schema[slot].aliases.items() if match_key(said) not in keys}
            config.schema[slot]["aliases"] = kept | {value: value for value in values}
        return type(self)(self.tokenizer, config)

    def index_of(self, dialogue: Dialogue) -> SchemaIndex:
        """A dialogue's slots: those of its own `schema` or else the model's, within its `schema_domains`."""
        given = dialogue.get("schema")
        index = (
            self.index
            if given is None
            else given
            if isinstance(given, SchemaIndex)
            else SchemaIndex(self.adopted(given))
        )
        if not index.slots:
            raise InputError(
                "this model needs a schema; give `schema=` or `--schema` a JSON Schema, tools or a Pydantic model"
            )
        if not self.points and any(slot.multiple for slot in index.schema.values()):
            raise InputError(f"the `{self.config.scorer}` scorer cannot track a list; use the default scorer")
        return index.within(dialogue.get("schema_domains")) if self.points else index

    def schema_arrays(self, indexes: Sequence[SchemaIndex]) -> Arrays:
        """What the scorer reads of some schemas. This one's weights hold all that it knows of its own."""
        return {}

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
        features = TurnFeatures(turn, turn.index or self.index, [self.reader.cls_id], [])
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
        return self.collate(list(map(self.features, turns, drafts, strict=True)), drafts)

    def targets(self, batch: Batch, labels: Sequence[Label]) -> Arrays:
        """The arguments with which `forward` gives a loss. `labels` [B, S, K] are the actions that yield a label."""

        def right(label: Label, slot: str, values: list[str]) -> list[int]:
            gold = set(map(normalize, spellings(label, slot)))
            return [action for action, value in enumerate(values) if normalize(value) in gold]

        slots = list(zip(self.slots, self.listed, strict=True))
        return {"labels": stacked([[right(label, *slot) for slot in slots] for label in labels])}

    def reachable(self, turns: Sequence[Turn], labels: Sequence[Label]) -> list[set[str]]:
        """For each turn, the slots whose label the model is able to give."""
        rows = self.targets(self.encode(turns), labels)["labels"]
        return [{self.slots[index] for index in np.flatnonzero(row[:, 0] >= 0)} for row in rows]

    def decode(self, outputs: Outputs, batch: Batch) -> list[Belief]:
        """Each slot's likeliest value, whose probability is the sum over the actions that yield it."""
        beliefs = []
        for turn in zip(outputs["actions"].tolist(), softmax(outputs["scores"]).tolist(), strict=True):
            found = {
                slot: [(values[action], p) for action, p in zip(*likely, strict=True) if p >= NEGLIGIBLE]
                for slot, values, *likely in zip(self.slots, self.listed, *turn, strict=True)
            }
            beliefs.append(revised(Belief({}, {}, {}), found))
        return beliefs


def softmax(scores: NDArray[Any]) -> NDArray[Any]:
    odds = np.exp(scores - scores.max(-1, keepdims=True))
    return odds / odds.sum(-1, keepdims=True)
