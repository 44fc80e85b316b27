"""A turn on its way through a model: as text, as a row of tokens, as tensors, and as a prediction."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from transformers import BatchFeature

from .dialogue import Message, State
from .reading import Passage

Rivals = dict[str, dict[str, float]]
"""For the slots that are in doubt, the probability of each other value, which may be `none`."""


@dataclass(frozen=True)
class Turn:
    """All that a prediction depends on: the latest messages, and the state and active domains before the last one.

    In training, the state may be that before several `unlabelled` user messages and the replies among them.
    """

    messages: list[Message]
    state: State = field(default_factory=dict)
    domains: list[str] = field(default_factory=list)
    unlabelled: int = 0


class Prediction(NamedTuple):
    """The paper's intermediate state: the filled slots, and every slot's confidence; and the values that lost."""

    state: State
    confidence: dict[str, float]
    rivals: Rivals


@dataclass
class Layout:
    """One turn as a row of tokens, with what the scorer can point at in it.

    The encoder reads `ids`. The `earlier_ids`, which are only skimmed, have negative positions: the last is at -1.
    """

    turn: Turn
    ids: list[int]
    passages: list[tuple[int, Passage]]  # each with the position of its first token
    earlier_ids: list[int] = field(default_factory=list)
    tags: list[tuple[int, int, int]] = field(default_factory=list)  # start, end, tag
    mentions: dict[int, list[tuple[int, int, int, str]]] = field(default_factory=dict)  # first, last, kind, value
    spans: NDArray[np.int64] = field(default_factory=lambda: np.zeros((0, 5), np.int64))
    """[spans, 5]: first token, last token, passage, first word, last word."""

    def span_text(self, index: int) -> str:
        passage, first, last = self.spans[index, 2:].tolist()
        return self.passages[passage][1].span(first, last)


class Inputs(BatchFeature):
    """The tensors for `forward`, with what is needed to read its scores."""

    layouts: list[Layout]
    drafts: list[State]


def padded(rows: Sequence[Any], fill: int = 0, multiple: int = 1) -> torch.Tensor:
    """Stack rows of different lengths. A `multiple` limits the number of kernels that are built for batches."""
    multiple = multiple if len(rows) > 1 else 1
    arrays = [np.asarray(row, dtype=np.int64) for row in rows]
    length = -(-max(1, *map(len, arrays)) // multiple) * multiple
    stacked = np.full((len(arrays), length, *arrays[0].shape[1:]), fill, np.int64)
    for target, array in zip(stacked, arrays, strict=True):
        target[: len(array)] = array
    return torch.from_numpy(stacked)
