"""The seam between the numpy code and whatever runs the weights."""

from collections.abc import Sequence
from typing import Any, Protocol
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from .featurizer import Featurizer
from .schema_index import SchemaIndex
from .turns import Arrays, Batch


class Runner(Protocol):
    """Runs a model's methods, on torch or on ONNX Runtime."""

    def __call__(self, method: str, arrays: Arrays) -> Arrays:
        """The method's outputs. Those that it only hands on may be left out."""

    def embed(self, ids: list[int]) -> NDArray[np.float32]:
        """The word embeddings of some tokens."""

    def version(self) -> Any:
        """Something that changes when the weights do."""


class Backend:
    """Scores batches. What follows from a schema alone is computed once, or again if the weights change."""

    def __init__(self, featurizer: Featurizer, run: Runner) -> None:
        self.featurizer, self.run, self._version = featurizer, run, None
        self._schemas: WeakKeyDictionary[SchemaIndex, Arrays] = WeakKeyDictionary()

    def _read_schemas(self, indexes: Sequence[SchemaIndex]) -> Arrays:
        if (version := self.run.version()) != self._version:
            self._schemas, self._version = WeakKeyDictionary(), version
        known = self._schemas
        for index in (index for index in indexes if index not in known):
            known[index] = self.run("read_schema", self.featurizer.schema_arrays([index]))
        first, *rest = [known[index] for index in indexes] or [{}]
        return {name: np.concatenate([part[name] for part in (first, *rest)]) for name in first} if rest else first

    def score(self, batch: Batch) -> Arrays:
        """One pass."""
        carried = {name: batch.arrays[name] for name in self.featurizer.carried if name in batch.arrays}
        arrays = batch.arrays | self._read_schemas(batch.indexes)
        return carried | self.run("next_pass" if carried else "first_pass", arrays)
