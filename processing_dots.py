"""DoTS's inputs: the context for the belief, and the situation from which acts and replies are written."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import torch

from .claims import CHOICE
from .configuration import DotsConfig
from .dialogue import DONTCARE, NONE, InputError, Label, State, domains_of, fold, spellings, split_slot, words_of
from .lexicon import Lexicon
from .processing_csil import CsilProcessor
from .turns import Inputs, Layout, Prediction, Turn, padded
from .vocabulary import END, START, Vocabulary

GATES = KEEP, DELETE, INDIFFERENT, UPDATE = range(4)
COUNTS = 0, 1, 2, 3, 6, 15
"""Our decoders see the number of matches as the first of these that it does not exceed."""
VALUE_TOKENS = 16


@dataclass(frozen=True)
class Situation:
    """What the assistant knows once it has tracked a turn and searched the database."""

    state: State
    changed: list[str]
    domains: list[str]
    matches: dict[str, int]
    offered: list[str] = field(default_factory=list)  # the domains in which a row has been named that still matches
    booked: list[str] = field(default_factory=list)


def markers(slots: list[str], reencode: bool) -> list[str]:
    """The symbols that describe a situation, for a schema's slots."""
    domains = domains_of(slots)
    if reencode:
        return [START, END, "[DOMAIN]", "[ON]", "[OFF]", "[SLOT]", "[DB]", "[ACTION]", *map(_marker, domains)]
    notes = "active", "offered", "booked", *(f"matches {bucket}" for bucket in range(len(COUNTS) + 1))
    return [
        START,
        END,
        *(f"[{domain} {note}]" for domain in domains for note in notes),
        *(f"[{slot} {note}]" for slot in slots for note in ("filled", "changed")),
    ]


def _marker(domain: str) -> str:
    return f"[{domain or 'default'}]"


class DotsProcessor(CsilProcessor):
    """Adds the domain state, the paper's belief tracker and the decoders' inputs to `CsilProcessor`."""

    config_class = DotsConfig
    config: DotsConfig

    def __init__(self, tokenizer: Any, config: DotsConfig) -> None:
        super().__init__(tokenizer, config)
        self.generates = config.scorer == "generate"
        self.tracks_domains = config.domain_state
        self.vocabulary = Vocabulary(config, tokenizer, self.reader)
        self.lexicon = self.reader.lexicon if self.points else Lexicon(self.schema)

    # The paper's token sequences (section 3.3)

    def _state_tokens(self, domains: list[str], state: State) -> list[int]:
        """The domain state, then every slot with its value."""
        encode = self.vocabulary.encode
        switches = (f"[DOMAIN] {_marker(domain)} [{'ON' if domain in domains else 'OFF'}]" for domain in self.domains)
        ids = encode(" ".join(switches)) if self.config.domain_state else []
        for slot in self.slots:
            domain, name = split_slot(slot)
            ids += encode(f"[SLOT] {_marker(domain)} - {words_of(name)} -")
            ids += self.reader.ids(state.get(slot, NONE))[:VALUE_TOKENS]
        return ids

    def lay_out(self, turn: Turn, state: State) -> Layout:
        if self.generates:
            return self.frame(turn, self._state_tokens(turn.domains, state))
        return super().lay_out(turn if self.config.domain_state else replace(turn, domains=[]), state)

    def encode(self, turns: Sequence[Turn]) -> Inputs:
        inputs = super().encode(turns)
        if self.generates:
            [marker] = self.vocabulary.known(["[SLOT]"])
            is_marker = inputs["input_ids"] == marker
            if is_marker.sum() < len(turns) * len(self.slots):
                raise InputError(f"the paper's input lists every slot, and {len(self.slots)} do not fit; use `dots`")
            inputs["slot_positions"] = is_marker.nonzero()[:, 1].view(len(turns), -1)
        return inputs

    def context(
        self, turns: Sequence[Turn], situations: Sequence[Situation], acts: Sequence[list[str]] | None = None
    ) -> dict[str, torch.Tensor]:
        """Equation 6, or with the acts equation 9: the input for running the encoder again."""
        rows = []
        for index, (turn, situation) in enumerate(zip(turns, situations, strict=True)):
            tail = self._state_tokens(situation.domains, situation.state)
            tail += self.vocabulary.encode(" ".join(f"[DB] {_marker(d)} {n}" for d, n in situation.matches.items()))
            if acts is not None:
                tail += self.vocabulary.known(["[ACTION]"]) + self.vocabulary.encode_acts(acts[index])
            rows.append(self.frame(turn, tail).ids)
        return self.token_tensors(rows)

    # Ours

    def notes(self, situations: Sequence[Situation]) -> torch.Tensor:
        """A situation as a few symbols, padded with -1, which the decoders read beside the encoder's one output."""
        rows = []
        for situation in situations:
            notes = [f"{domain} active" for domain in situation.domains if self.config.domain_state]
            notes += [f"{domain} matches {bisect_left(COUNTS, count)}" for domain, count in situation.matches.items()]
            notes += [f"{domain} offered" for domain in situation.offered if domain in situation.domains]
            notes += [f"{domain} booked" for domain in situation.booked if domain in situation.domains]
            notes += [f"{slot} filled" for slot in situation.state if split_slot(slot)[0] in situation.domains]
            notes += [f"{slot} changed" for slot in situation.changed]
            rows.append([self.vocabulary.start, *self.vocabulary.known(f"[{note}]" for note in notes)])
        return padded(rows, -1, 8)

    def ruled_out(self, situation: Situation) -> list[int]:
        """The acts that would ask for a slot which is already filled, or count a single match."""
        filled = [split_slot(slot) for slot in situation.state]
        counts = (f"[{domain}-inform-{CHOICE}]" for domain, count in situation.matches.items() if count == 1)
        return self.vocabulary.known(counts) + self.vocabulary.known(
            f"[{asker}-request-{name}]"
            for domain, name in filled
            if domain in situation.domains and situation.matches.get(domain) != 0
            for asker in ([domain or "general", "booking"] if len(situation.domains) == 1 else [domain])
        )

    # The paper's belief tracker: a gate for each slot, and a written value for those that it updates

    def gates(self, turns: Sequence[Turn], labels: Sequence[Label]) -> tuple[torch.Tensor, list[list[int]]]:
        """The right gates, [batch, slots], and the tokens of each updated value in that order."""
        gates, values = [], []
        for turn, label in zip(turns, labels, strict=True):
            for slot in self.slots:
                gold = spellings(label, slot)
                kept = fold(turn.state.get(slot, NONE)) in map(fold, gold)
                gates.append(KEEP if kept else {NONE: DELETE, DONTCARE: INDIFFERENT}.get(gold[0], UPDATE))
                if gates[-1] == UPDATE:
                    values.append(self.reader.ids(gold[0])[:VALUE_TOKENS])
        return torch.tensor(gates).view(len(turns), -1), values

    def reachable(self, turns: Sequence[Turn], labels: Sequence[Label]) -> list[set[str]]:
        if not self.generates:
            return super().reachable(turns, labels)
        return [
            {
                slot
                for slot in label
                if any(
                    fold(self._written(slot, self.reader.ids(value)[:VALUE_TOKENS])) == fold(value)
                    for value in spellings(label, slot)
                )
            }
            for label in labels
        ]

    def _written(self, slot: str, ids: list[int]) -> str:
        """Word pieces lose the spacing of `17:30` and `rosa's`, so a known value gets its own spelling back."""
        text = " ".join(self.vocabulary.pieces(ids))
        squeezed = fold(text).replace(" ", "")
        known = (value for value in self.schema[slot].values if fold(value).replace(" ", "") == squeezed)
        return next(known, text if self.schema[slot].form == "text" else squeezed)

    def decode(self, outputs: Any, inputs: Inputs) -> list[Prediction]:
        if not self.generates:
            return super().decode(outputs, inputs)
        confidences, gates = outputs.logits.float().softmax(-1).max(-1)
        written = zip(outputs.written.tolist(), outputs.written_probability.tolist(), strict=True)
        predictions = []
        for draft, row_gates, row_confidences in zip(inputs.drafts, gates.tolist(), confidences.tolist(), strict=True):
            prediction = Prediction({}, dict(zip(self.slots, row_confidences, strict=True)), {})
            for slot, gate in zip(self.slots, row_gates, strict=True):
                value = {KEEP: draft.get(slot, NONE), DELETE: NONE, INDIFFERENT: DONTCARE}.get(gate)
                if value is None:
                    ids, probability = next(written)
                    value = self._written(slot, ids) or NONE
                    prediction.confidence[slot] *= probability
                if fold(value) != NONE:
                    prediction.state[slot] = value
            predictions.append(prediction)
        return predictions
