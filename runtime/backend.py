"""Runs a model for `tracking` and `assistant`, which deal in numpy arrays."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

import torch
from torch import Tensor, nn

from ..tracking.turns import Arrays, Batch
from .tracing import Traced, can_trace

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

    def method(self, module: nn.Module, name: str) -> Callable[..., Any]:
        return Traced(module, name, self._failures) if self.traced else getattr(module, name)

    @torch.inference_mode()
    def score(self, batch: Batch) -> Arrays:
        inputs = as_tensors(batch.arrays, self.model)
        outputs = self._forward(**inputs)
        if self._is_cold:  # so that one call is enough to trace the later passes too
            self._is_cold = False
            self._forward(**inputs | {name: outputs[name] for name in self.model.processor.featurizer.carried})
        return as_arrays(outputs)
