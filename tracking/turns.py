"""A turn on its way through a model: as text, as a row of tokens, and as arrays."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..dialogue import State
from .utterances import Utterance

Arrays = dict[str, NDArray[Any]]
Outputs = Mapping[str, Any]
"""What one pass of a model gives, by the names of its output's fields."""


class Spoken(NamedTuple):
    """A message in the window, or a piece of a long one.

    Attributes:
        is_own: Whether it is the model's reply, which gives way to a logged one.
        stale: The slots that the caller has edited since it was said.
    """

    role: str
    content: str
    is_own: bool = False
    stale: tuple[str, ...] = ()


@dataclass(frozen=True)
class Turn:
    """All that a belief depends on: the latest messages, and the state and active domains before the last one.

    In training, the state may be that before several `unlabelled` user messages and the replies among them.
    """

    messages: list[Spoken]
    state: State = field(default_factory=dict)
    domains: list[str] = field(default_factory=list)
    unlabelled: int = 0


@dataclass
class TurnFeatures:
    """One turn as a row of tokens, with what the scorer can point at in it.

    The encoder reads `ids`. The `earlier_ids`, which it does not, have negative positions: the last is at -1.
    """

    turn: Turn
    ids: list[int]
    utterances: list[tuple[int, Utterance]]  # each with the position of its first token
    earlier_ids: list[int] = field(default_factory=list)
    tags: list[tuple[int, int, int]] = field(default_factory=list)  # start, end, tag
    mentions: dict[int, list[tuple[int, int, int, str]]] = field(default_factory=dict)  # first, last, kind, value
    spans: NDArray[np.int64] = field(default_factory=lambda: np.zeros((0, 5), np.int64))
    """[spans, 5]: first token, last token, utterance, first word, last word."""

    def span_text(self, index: int) -> str:
        utterance, first, last = self.spans[index, 2:].tolist()
        return self.utterances[utterance][1].span(first, last)


class Batch(NamedTuple):
    """The arrays for one pass, with each turn's features and the state that the pass starts from."""

    arrays: Arrays
    features: list[TurnFeatures]
    drafts: list[State]


def padded(rows: Sequence[Any], fill: int = 0, multiple: int = 1) -> NDArray[np.int64]:
    """Stack rows of different lengths. A `multiple` limits the number of kernels that are built for batches."""
    multiple = multiple if len(rows) > 1 else 1
    arrays = [np.asarray(row, dtype=np.int64) for row in rows]
    length = -(-max([1, *map(len, arrays)]) // multiple) * multiple
    stacked = np.full((len(arrays), length, *(arrays[0].shape[1:] if arrays else ())), fill, np.int64)
    for target, array in zip(stacked, arrays, strict=True):
        target[: len(array)] = array
    return stacked
