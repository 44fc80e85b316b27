"""The featurizer of the default scorer, which can keep a value, copy it from another slot, or point at it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from ..dialogue import DONTCARE, NONE, Label, State, domains_of, normalize, spellings, split_slot
from ..schema.slots import form_of, schema_from_json
from .belief import Belief
from .featurizer import PADDING, Featurizer
from .gazetteer import WORD, Kind
from .turns import Arrays, Batch, Outputs, Spoken, Turn, TurnFeatures, padded

if TYPE_CHECKING:
    from transformers import PreTrainedTokenizerBase

    from ..configuration import CsilConfig

VALUE_TOKENS = 6
"""How much of a value in the state the scorer reads."""
AGES = 6
"""Messages further back than this share one embedding."""


def tag_names(slots: list[str]) -> list[str]:
    """What the encoder is told of a token, besides the word."""
    return [
        *(f"{role} {age}" for role in ("user", "assistant") for age in range(AGES)),
        *(f"{place} {slot}" for place in ("state", "mention", "near") for slot in slots),
        *(f"domain {domain}" for domain in domains_of(slots)),
    ]


@lru_cache(maxsize=256)
def _word_pairs(words: int, most: int) -> NDArray[np.int64]:
    first, last = np.triu_indices(words)
    return np.stack([first, last], 1)[last - first < most]


class PointFeaturizer(Featurizer):
    """A slot's actions are, in order: choosing a listed value, keeping, and each copy, mention and span as typed."""

    carried = "encoded", "memory", "slots"
    points = True

    def __init__(self, tokenizer: "PreTrainedTokenizerBase", config: "CsilConfig") -> None:
        super().__init__(tokenizer, config)
        self._tag = {name: index for index, name in enumerate(tag_names(self.slots))}
        self._slot = {name: index for index, name in enumerate(self.slots)}
        self._slot_domains = np.array([split_slot(slot)[0] for slot in self.slots])
        self._open = [index for index, slot in enumerate(self.schema.values()) if slot.open]
        self._spelling = [{normalize(said): v for said, v in slot.wordings()[::-1]} for slot in self.schema.values()]
        self._keep = max(map(len, self.listed))
        self._takers = lru_cache(maxsize=4096)(self._slots_that_take)

    @staticmethod
    def listed_values(config: "CsilConfig") -> list[list[str]]:
        slots = schema_from_json(config.schema).values()
        return [[NONE, DONTCARE, *s.values * (not s.open or len(s.values) <= config.max_listed)] for s in slots]

    def focus(self, turn: Turn) -> list[Spoken]:
        return turn.messages[-max(self.config.focus, turn.unlabelled) :]

    def features(self, turn: Turn, state: State) -> TurnFeatures:
        features = self.frame(turn, None)
        earlier = turn.messages[-self.config.window : len(turn.messages) - len(features.utterances)]
        for utterance in reversed(self.reader.latest([m.content for m in earlier], self.config.max_tokens)):
            features.earlier_ids[:0] = utterance.ids
            features.utterances.insert(0, (-len(features.earlier_ids), utterance))
        end, tags, spans = len(features.ids), features.tags, [features.spans]
        tags += [(0, 1, self._tag[f"domain {domain}"]) for domain in turn.domains if domain in self.domains]
        tags += [(end - 1, end, self._tag[f"state {slot}"]) for slot in state]
        for index, (offset, utterance) in enumerate(features.utterances):
            age = len(features.utterances) - 1 - index
            speaker = f"{turn.messages[-1 - age].role} {min(age, AGES - 1)}"
            tags.append((offset, offset + len(utterance.ids), self._tag[speaker]))
            for first, last, (slot, _, _, kind, value) in utterance.mentions:
                features.mentions.setdefault(self._slot[slot], []).append((offset + first, offset + last, kind, value))
                if kind <= Kind.MISSPELT:
                    likeness = "mention" if kind <= Kind.RARER else "near"
                    tags.append((offset + first, offset + last + 1, self._tag[f"{likeness} {slot}"]))
                if value == state.get(slot):
                    tags.append((offset + first, offset + last + 1, self._tag[f"state {slot}"]))
            pairs = _word_pairs(len(utterance.words), self.config.max_span)
            tokens = offset + utterance.words[pairs, [0, 1]]
            spans.append(np.concatenate([tokens, np.full((len(pairs), 1), index), pairs], 1))
        features.spans = np.concatenate(spans)
        return features

    def collate(self, features: list[TurnFeatures], drafts: list[State]) -> Batch:
        arrays = self.token_arrays([turn.ids for turn in features])
        arrays["earlier_ids"] = padded([turn.earlier_ids[::-1] for turn in features], -1, 2 * PADDING)[:, ::-1].copy()
        width = arrays["input_ids"].shape[1] + arrays["earlier_ids"].shape[1]
        most = max((len(found) for turn in features for found in turn.mentions.values()), default=1)
        tags = arrays["tags"] = np.zeros((len(features), width, len(self._tag)), np.float32)
        mentions = arrays["mentions"] = np.zeros((len(features), len(self.slots), most, 3), np.int64)
        for row, turn in enumerate(features):
            for start, end, tag in turn.tags:
                tags[row, start % width : start % width + end - start, tag] = 1
            for slot, found in turn.mentions.items():
                mentions[row, slot, : len(found)] = [mention[:3] for mention in found]
        mentions[..., :2] %= width
        arrays["spans"] = padded([turn.spans[:, :2] % width for turn in features])
        return Batch(arrays | self._draft_arrays(features, drafts), features, drafts)

    def next_pass(self, batch: Batch, rows: list[int], drafts: list[State]) -> Batch:
        """Only the head reads the updated state, so the tokens stay as they are."""
        features = [batch.features[row] for row in rows]
        same = {name: array[rows] for name, array in batch.arrays.items()}
        return Batch(same | self._draft_arrays(features, drafts), features, drafts)

    def _draft_arrays(self, features: list[TurnFeatures], drafts: list[State]) -> Arrays:
        shape = len(features), len(self.slots)
        ids = np.full((*shape, VALUE_TOKENS), -1, np.int64)
        status = np.zeros((*shape, 3), np.float32)
        copyable = np.zeros((*shape, len(self.slots)), bool)
        for row, (turn, draft) in enumerate(zip((turn.turn for turn in features), drafts, strict=True)):
            for slot, value in draft.items():
                index, tokens = self._slot[slot], self.reader.ids(value)[:VALUE_TOKENS]
                ids[row, index, : len(tokens)] = tokens
                status[row, index, 1] = value != turn.state.get(slot)
                copyable[row, :, index] = self._takers(value)
                copyable[row, index, index] = False
            status[row, [self._slot[slot] for slot in turn.state], 0] = 1
            for domain in turn.domains:
                status[row, self._slot_domains == domain, 2] = 1
        longest = max(1, (ids >= 0).sum(-1).max())
        return {"draft_ids": ids[..., :longest].copy(), "draft_status": status, "copyable": copyable}

    def _slots_that_take(self, value: str) -> list[bool]:
        """Which slots can copy a value."""
        forms, key = (form_of(value), "text"), normalize(value)
        slots = zip(self.schema.values(), self._spelling, strict=True)
        return [key in known or (slot.open and slot.form in forms and key != DONTCARE) for slot, known in slots]

    def _offsets(self, batch: Batch) -> tuple[int, int, int]:
        """Where the copies, the mentions and the spans begin among the actions."""
        mentions = self._keep + 1 + len(self.slots)
        return self._keep + 1, mentions, mentions + batch.arrays["mentions"].shape[2]

    def value_of(self, batch: Batch, row: int, slot: int, action: int) -> str:
        (copies, mentions, spans), features = self._offsets(batch), batch.features[row]
        if action < self._keep:
            return self.listed[slot][action]
        if action < copies:
            return features.turn.state.get(self.slots[slot], NONE)
        if mentions <= action < spans:
            return features.mentions[slot][action - mentions][3]
        is_copy = action < mentions
        value = batch.drafts[row][self.slots[action - copies]] if is_copy else features.span_text(action - spans)
        return self._spelling[slot].get(normalize(value), value)

    def decode(self, outputs: Outputs, batch: Batch) -> list[Belief]:
        """An open slot never chooses a value that was not said, even where its weights have a vector for one."""
        logits = outputs["logits"].copy()
        logits[:, self._open, 2 : self._keep] = -np.inf
        return super().decode({"logits": logits}, batch)

    def targets(self, batch: Batch, labels: Sequence[Label]) -> Arrays:
        """Of several ways to a label, only the best founded are taught. Some labels have none.

        A known value goes before a span as typed, and the user's latest words go before a copy.
        """
        copies, mentions, spans = self._offsets(batch)
        right = np.zeros((len(labels), len(self.slots), spans + batch.arrays["spans"].shape[1]), bool)
        for row, (features, draft, label) in enumerate(zip(batch.features, batch.drafts, labels, strict=True)):
            held = [(self._slot[slot], normalize(value)) for slot, value in draft.items()]
            for index, (name, slot) in enumerate(self.schema.items()):
                if name not in label:
                    right[row, index, 0], right[row, index, self._keep] = True, name not in features.turn.state
                    continue
                gold = set(map(normalize, spellings(label, name)))
                actions = [
                    n for n, v in enumerate(self.listed[index][: 2 if slot.open else None]) if normalize(v) in gold
                ]
                actions += [self._keep] * (normalize(features.turn.state.get(name, NONE)) in gold)
                found = [(n, m[0]) for n, m in enumerate(features.mentions.get(index, ())) if normalize(m[3]) in gold]
                actions += [mentions + n for n, _ in found]
                if not found and slot.open and slot.form == "text":
                    actions += [spans + n for value in gold - {NONE, DONTCARE} for n in _spans(features, value)]
                if not any(first >= features.utterances[-1][0] for _, first in found):
                    actions += [copies + n for n, value in held if value in gold - {DONTCARE} and n != index]
                right[row, index, actions] = True
        return {"labels": right}


def _spans(features: TurnFeatures, value: str) -> list[int]:
    """The spans whose text is `value`."""
    words, found = WORD.findall(value), []
    for index, (_, utterance) in enumerate(features.utterances):
        if words and words[0] in utterance.text.casefold():
            for first, (start, end) in enumerate(utterance.words[:, 2:].tolist()):
                last = first + len(words) - 1
                begins = utterance.text[start:end].casefold() == words[0] and last < len(utterance.words)
                if begins and normalize(utterance.span(first, last)) == " ".join(value.split()):
                    found += np.flatnonzero((features.spans[:, 2:] == (index, first, last)).all(1)).tolist()
    return found
