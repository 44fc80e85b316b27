"""What a scorer's actions stand for: the value that each yields, and the ones that yield a label."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
import torch
from numpy.typing import NDArray

from .configuration import CsilConfig
from .dialogue import DONTCARE, NONE, Label, State, fold, spellings
from .lexicon import WORD
from .schema import schema_from_json
from .turns import Inputs, Layout, Prediction
from .values import form_of

TOP_ACTIONS = 8
"""A value's probability is summed over this many of a slot's likeliest actions."""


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
        self._listed_index = [{fold(value): n for n, value in enumerate(values)} for values in self.listed]
        self._spelling = [{fold(value): value for value in reversed(slot.values)} for slot in self.schema.values()]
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
        scores = logits.detach().softmax(-1)
        top = scores.topk(min(TOP_ACTIONS, scores.shape[-1]))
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

        predictions = []
        rows = zip(inputs.layouts, inputs.drafts, top.values.tolist(), top.indices.tolist(), strict=True)
        for layout, draft, probabilities, actions in rows:
            prediction = Prediction({}, {})
            for slot, name in enumerate(self.slots):
                totals: dict[str, tuple[float, str]] = {}
                for probability, action in zip(probabilities[slot], actions[slot], strict=True):
                    if probability < 1e-4 and totals:
                        break
                    value = value_of(action, slot, layout, draft)
                    total, value = totals.get(fold(value), (0.0, value))
                    totals[fold(value)] = total + probability, value
                total, value = max(totals.values())
                prediction.confidence[name] = min(total, 1.0)
                if fold(value) != NONE:
                    prediction.state[name] = value
            predictions.append(prediction)
        return predictions

    def targets(self, inputs: Inputs, labels: Sequence[Label]) -> torch.Tensor:
        """[batch, slots, actions]: whether an action yields the slot's label. No action does for some labels."""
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
                    actions += [copies + n for n, value in held if value in gold - {DONTCARE} and n != index]
                    found = enumerate(layout.mentions.get(index, ()))
                    pointed = [mentions + n for n, mention in found if fold(mention[3]) in gold]
                    if slot.open and slot.form == "text":
                        pointed += [spans + n for value in gold - {NONE, DONTCARE} for n in _spans(layout, value)]
                    actions += pointed
                    if pointed and slot.open:  # so that the scorer learns to point, not to recall
                        gold &= {NONE, DONTCARE}
                listed = self._listed_index[index]
                right[row, index, actions + [listed[value] for value in gold if value in listed]] = True
        return torch.from_numpy(right)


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
