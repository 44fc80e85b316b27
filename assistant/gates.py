"""The featurizer of the DoTS paper's belief tracker: a gate for each slot, and a written value for each update."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from ..dialogue import DONTCARE, NONE, InputError, Label, State, normalize, spellings
from ..tracking.belief import Belief
from ..tracking.featurizer import Featurizer
from ..tracking.turns import Arrays, Batch, Outputs, Turn, TurnFeatures
from .policy_state import VALUE_TOKENS, PaperTokens

if TYPE_CHECKING:
    from transformers import PreTrainedTokenizerBase

    from ..configuration import CsilConfig, DotsConfig

GATES = KEEP, DELETE, INDIFFERENT, UPDATE = range(4)


class GateFeaturizer(Featurizer):
    def __init__(self, tokenizer: "PreTrainedTokenizerBase", config: "DotsConfig") -> None:
        super().__init__(tokenizer, config)
        self.tokens = PaperTokens(self, config)

    @staticmethod
    def listed_values(config: "CsilConfig") -> list[list[str]]:
        return [[] for _ in config.schema]

    def features(self, turn: Turn, state: State) -> TurnFeatures:
        return self.frame(turn, self.tokens.for_belief(turn.domains, state))

    def collate(self, features: list[TurnFeatures], drafts: list[State]) -> Batch:
        batch = super().collate(features, drafts)
        positions = np.nonzero(batch.arrays["input_ids"] == self.tokens.vocabulary.known(["[SLOT]"]))[1]
        if len(positions) < len(features) * len(self.slots):
            raise InputError(f"the paper's input lists every slot, and {len(self.slots)} do not fit; use `dots`")
        batch.arrays["slot_positions"] = positions.reshape(len(features), -1).copy()
        return batch

    def targets(self, batch: Batch, labels: Sequence[Label]) -> Arrays:
        """The right gates as `labels` [B, S], and the tokens of each updated value in that order."""
        gates, values = [], []
        for draft, label in zip(batch.drafts, labels, strict=True):
            for slot in self.slots:
                gold = spellings(label, slot)
                kept = normalize(draft.get(slot, NONE)) in map(normalize, gold)
                gates.append(KEEP if kept else {NONE: DELETE, DONTCARE: INDIFFERENT}.get(gold[0], UPDATE))
                if gates[-1] == UPDATE:
                    values.append(self.reader.ids(gold[0])[:VALUE_TOKENS])
        return {"labels": np.reshape(gates, (len(labels), -1)), "value_labels": self.tokens.vocabulary.labels(values)}

    def reachable(self, turns: Sequence[Turn], labels: Sequence[Label]) -> list[set[str]]:
        def survives(slot: str, value: str) -> bool:
            return normalize(self._written(slot, self.reader.ids(value)[:VALUE_TOKENS])) == normalize(value)

        return [{slot for slot in label if any(survives(slot, v) for v in spellings(label, slot))} for label in labels]

    def _written(self, slot: str, ids: list[int]) -> str:
        """Word pieces lose the spacing of `17:30` and `rosa's`, so a known value gets its own spelling back."""
        text = " ".join(self.tokens.vocabulary.pieces(ids))
        squeezed = normalize(text).replace(" ", "")
        known = (value for value in self.schema[slot].values if normalize(value).replace(" ", "") == squeezed)
        return next(known, text if self.schema[slot].form == "text" else squeezed)

    def decode(self, outputs: Outputs, batch: Batch) -> list[Belief]:
        logits, beliefs = outputs["logits"], []
        confidences = 1 / np.exp(logits - logits.max(-1, keepdims=True)).sum(-1)
        written = zip(outputs["written"].tolist(), outputs["written_probability"].tolist(), strict=True)
        for draft, gates, sure in zip(batch.drafts, logits.argmax(-1).tolist(), confidences.tolist(), strict=True):
            beliefs.append(belief := Belief({}, dict(zip(self.slots, sure, strict=True)), {}))
            for slot, gate in zip(self.slots, gates, strict=True):
                value = {KEEP: draft.get(slot, NONE), DELETE: NONE, INDIFFERENT: DONTCARE}.get(gate)
                if value is None:
                    ids, probability = next(written)
                    value = self._written(slot, ids) or NONE
                    belief.confidence[slot] *= probability
                if normalize(value) != NONE:
                    belief.state[slot] = value
        return beliefs
