"""Runs a model for `tracking` and `assistant`, which deal in numpy arrays."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any
from weakref import WeakKeyDictionary

import torch
from torch import Tensor, nn

from ..tracking.schema_index import SchemaIndex
from ..tracking.turns import Arrays, Batch
from .tracing import Traced, can_trace, weight_versions

if TYPE_CHECKING:
    from ..modeling_utils import DialogueModel


def as_tensors(arrays: Mapping[str, Any], model: "DialogueModel") -> dict[str, Tensor]:
    """Arrays on a model's device, the real ones in its precision. Tensors stay as they are."""
    tensors = {
        name: torch.from_numpy(array).to(model.device, model.dtype if array.dtype.kind == "f" else None)
        for name, array in arrays.items()
        if not isinstance(array, Tensor)
    }
    return {**arrays, **tensors}


def as_arrays(tensors: Mapping[str, Tensor]) -> Arrays:
    return {name: (t.float() if t.is_floating_point() else t).numpy(force=True) for name, t in tensors.items()}


class TorchBackend:
    """Runs a model on torch, or if it is to be `traced` and can be, on ONNX Runtime."""

    def __init__(self, model: "DialogueModel", traced: bool) -> None:
        self.model, self.traced = model, traced and can_trace(model)
        self._failures: list[str] = []
        self._forward, self._is_cold = self.method(model, "forward"), self.traced
        self._schemas: WeakKeyDictionary[SchemaIndex, dict[str, Tensor]] = WeakKeyDictionary()
        self._weights, self._versions = list(model.parameters()), [0]

    def method(self, module: nn.Module, name: str) -> Callable[..., Any]:
        return Traced(module, name, self._failures) if self.traced else getattr(module, name)

    def _read_schemas(self, indexes: Sequence[SchemaIndex]) -> dict[str, Tensor]:
        """What follows from a schema alone is computed once, or again if the weights change."""
        if (versions := weight_versions(self._weights)) != self._versions:
            self._schemas, self._versions = WeakKeyDictionary(), versions
        model, known = self.model, self._schemas
        for index in (index for index in indexes if index not in known):
            arrays = as_tensors(model.processor.featurizer.schema_arrays([index]), model)
            known[index] = model.scorer.read_schema(model, **arrays)
        parts = [known[index] for index in indexes]
        return (
            parts[0] if len(parts) == 1 else {name: torch.cat([p[name] for p in parts]) for name in (parts or [{}])[0]}
        )

    @torch.inference_mode()
    def score(self, batch: Batch) -> Arrays:
        inputs = as_tensors(batch.arrays, self.model) | self._read_schemas(batch.indexes)
        outputs = self._forward(**inputs)
        if self._is_cold:  # so that one call is enough to trace the later passes too
            self._is_cold = False
            self._forward(**inputs | {name: outputs[name] for name in self.model.processor.featurizer.carried})
        return as_arrays(outputs)
