"""Between the arrays of `tracking` and the tensors of a model."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

import torch
from torch import Tensor

from ..tracking.turns import Arrays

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
