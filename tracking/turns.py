"""A turn on its way through a model: as text, as a row of tokens, and as arrays."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..dialogue import State, moment
from .schema_index import SchemaIndex
from .utterances import Utterance

Arrays = dict[str, NDArray[Any]]
Outputs = Mapping[str, Any]
"""What one pass of a model gives, by the names of its output's fields."""


class Spoken(NamedTuple):
    """A message in the window, or a piece of a long one.

    Attributes:
        is_own: Whether it is the model's reply, which gives way to a logged one.
        stale: The slots that the caller has edited since it was said.
        now: When it was said, if its values rest on that.
    """

    role: str
    content: str
    is_own: bool = False
    stale: tuple[str, ...] = ()
    now: datetime | None = None


@dataclass(frozen=True)
class Turn:
    """All that a belief depends on: the latest messages, and the state and active domains before the last one.

    In training, the state may be that before several `unlabelled` user messages and the replies among them.
    Without an `index`, the schema is the model's own.
    """

    messages: list[Spoken]
    state: State = field(default_factory=dict)
    domains: list[str] = field(default_factory=list)
    unlabelled: int = 0
    index: SchemaIndex | None = None
    now: datetime = field(default_factory=lambda: moment(None))


@dataclass
class TurnFeatures:
    """One turn as the row of tokens that the encoder reads."""

    turn: Turn
    index: SchemaIndex
    ids: list[int]
    utterances: list[tuple[int, Utterance]]  # each with the position of its first token


class Batch(NamedTuple):
    """The arrays for one pass, with each turn's features and the state that the pass starts from.

    `indexes` are the turns' schemas, if the scorer takes them as an input.
    """

    arrays: Arrays
    features: list[Any]
    drafts: list[State]
    indexes: Sequence[SchemaIndex] = ()


def padded(rows: Sequence[Any], fill: int = 0, multiple: int = 1, least: int = 1) -> NDArray[np.int64]:
    """Stack rows of different lengths. A `multiple` limits the number of kernels that are built for batches."""
    multiple = multiple if len(rows) > 1 else 1
    arrays = [np.asarray(row, dtype=np.int64) for row in rows]
    length = -(-max([least, *map(len, arrays)]) // multiple) * multiple
    stacked = np.full((len(arrays), length, *(arrays[0].shape[1:] if arrays else ())), fill, np.int64)
    for target, array in zip(stacked, arrays, strict=True):
        target[: len(array)] = array
    return stacked


def stacked(turns: list[list[list[int]]]) -> NDArray[np.int64]:
    """Pad lists of lists with -1."""
    most = max((len(row) for rows in turns for row in rows), default=0) or 1
    return padded([np.reshape([row + [-1] * (most - len(row)) for row in rows], (-1, most)) for rows in turns], -1)
