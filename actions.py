"""What a scorer's actions stand for: the value that each yields, and the ones that yield a label."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

import numpy as np
import torch
from numpy.typing import NDArray

from .configuration import CsilConfig
from .dialogue import DONTCARE, NONE, Label, State, fold, spellings
from .doubts import Chances, revised
from .lexicon import WORD
from .schema import schema_from_json
from .turns import Inputs, Layout, Prediction
from .values import form_of

NEGLIGIBLE = 1e-3
"""An action that is less likely than this adds nothing to its value's probability."""


class Actions:
    """A slot's actions, in the order of its scores.

    First comes choosing a listed value: `none`, `dontcare`, then the slot's own. The `point` scorer goes on with
    keeping the previous value, copying each slot, taking each mention of a known value, and taking each span as typed.
    """

    def __init__(self, config: CsilConfig) -> None:
        self.schema = schema_from_json(config.schema)
        self.slots = list(self.schema)
        self.points = config.scorer == "point"
        self.listed = listed_values(config)
        self._slot = {name: index for index, name in enumerate(self.slots)}
        # An open slot never chooses a value that was not said, even where its weights have a row for one.
        self._pointing = [n for n, slot in enumerate(self.schema.values()) if slot.open and self.points]
        choices = (values[:2] if n in self._pointing else values for n, values in enumerate(self.listed))
        self._listed_index = [{fold(value): n for n, value in enumerate(values)} for values in choices]
        self._spelling = [{fold(said): value for said, value in slot.wordings()[::-1]} for slot in self.schema.values()]
        self._keep = max(map(len, self.listed))
        self.takers = lru_cache(maxsize=4096)(self._slots_that_take)

    def _slots_that_take(self, value: str) -> NDArray[np.bool_]:
        """Which slots can copy a value."""
        form, folded = form_of(value), fold(value)
        return np.array(
            [
                folded in known or (slot.open and slot.form in (form, "text") and folded != DONTCARE)
                for slot, known in zip(self.schema.values(), self._spelling, strict=True)
            ]
        )

    def _offsets(self, inputs: Inputs) -> tuple[int, int, int]:
        """Where the copies, the mentions and the spans begin among the actions."""
        copies = self._keep + 1
        mentions = copies + len(self.slots)
        return copies, mentions, mentions + (inputs["mentions"].shape[2] if self.points else 0)

    def decode(self, logits: torch.Tensor, inputs: Inputs) -> list[Prediction]:
        """Each slot's likeliest value, whose probability is the sum over the actions that yield it."""
        copies, mentions, spans = self._offsets(inputs)

        def value_of(action: int, slot: int, layout: Layout, draft: State) -> str:
            if action < self._keep:
                return self.listed[slot][action]
            if action < copies:
                return layout.turn.state.get(self.slots[slot], NONE)
            if mentions <= action < spans:
                return layout.mentions[slot][action - mentions][3]
            value = draft[self.slots[action - copies]] if action < mentions else layout.span_text(action - spans)
            return self._spelling[slot].get(fold(value), value)

        chances: list[dict[str, Chances]] = [{slot: [] for slot in self.slots} for _ in inputs.layouts]
        scores = logits.numpy(force=True).copy()
        scores[:, self._pointing, 2 : self._keep] = -np.inf
        for row, slot, action, chance in _likely(scores):
            value = value_of(action, slot, inputs.layouts[row], inputs.drafts[row])
            chances[row][self.slots[slot]].append((value, chance))
        return [revised(Prediction({}, {}, {}), slots) for slots in chances]

    def targets(self, inputs: Inputs, labels: Sequence[Label]) -> torch.Tensor:
        """[batch, slots, actions]: the actions to teach, which yield the slot's label. Some labels have none.

        Of several ways to a label, the best founded are taught: a known value rather than a span as typed, and the
        user's latest words rather than a copy.
        """
        copies, mentions, spans = self._offsets(inputs)
        width = spans + inputs["spans"].shape[1] if self.points else self._keep
        right = np.zeros((len(labels), len(self.slots), width), bool)
        for row, (layout, draft, label) in enumerate(zip(inputs.layouts, inputs.drafts, labels, strict=True)):
            held = [(self._slot[slot], fold(value)) for slot, value in draft.items()]
            for index, (name, slot) in enumerate(self.schema.items()):
                if name not in label:
                    right[row, index, 0] = True
                    if self.points and name not in layout.turn.state:
                        right[row, index, self._keep] = True
                    continue
                gold = {fold(value) for value in spellings(label, name)}
                actions = []
                if self.points:
                    if fold(layout.turn.state.get(name, NONE)) in gold:
                        actions.append(self._keep)
                    found = [(n, m[0]) for n, m in enumerate(layout.mentions.get(index, ())) if fold(m[3]) in gold]
                    pointed = [mentions + n for n, _ in found]
                    if not found and slot.open and slot.form == "text":
                        pointed = [spans + n for value in gold - {NONE, DONTCARE} for n in _spans(layout, value)]
                    if not any(first >= layout.passages[-1][0] for _, first in found):
                        actions += [copies + n for n, value in held if value in gold - {DONTCARE} and n != index]
                    actions += pointed
                listed = self._listed_index[index]
                right[row, index, actions + [listed[value] for value in gold if value in listed]] = True
        return torch.from_numpy(right)


def _likely(scores: NDArray[np.float32]) -> Iterator[tuple[int, int, int, float]]:
    """The row, slot, action and probability of each action that counts, the likeliest first.

    In numpy, since torch would wake its threads, which then spin on the cores that `runtime` needs.
    """
    odds = np.exp(np.maximum(scores - scores.max(-1, keepdims=True), -60))
    total = odds.sum(-1, keepdims=True)
    places = np.flatnonzero(odds >= np.minimum(NEGLIGIBLE * total, 1))
    chances = odds.flat[places] / total.flat[places // odds.shape[-1]]
    order = np.argsort(-chances, kind="stable")
    columns = *np.unravel_index(places[order], odds.shape), chances[order]
    return zip(*(column.tolist() for column in columns), strict=True)


def _spans(layout: Layout, value: str) -> list[int]:
    """The spans whose text is `value`."""
    words, found = WORD.findall(value), []
    for index, (_, passage) in enumerate(layout.passages):
        if words and words[0] in passage.text.casefold():
            for first, (start, end) in enumerate(passage.words[:, 2:].tolist()):
                last = first + len(words) - 1
                begins = passage.text[start:end].casefold() == words[0] and last < len(passage.words)
                if begins and fold(passage.span(first, last)) == " ".join(value.split()):
                    found += np.flatnonzero((layout.spans[:, 2:] == (index, first, last)).all(1)).tolist()
    return found


def listed_values(config: CsilConfig) -> list[list[str]]:
    """For each slot, the values that the scorer can choose without finding them in the text."""
    return [
        [NONE, DONTCARE]
        + (slot.values if config.scorer == "match" or not slot.open or len(slot.values) <= config.max_listed else [])
        for slot in schema_from_json(config.schema).values()
    ]
