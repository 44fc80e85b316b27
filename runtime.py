"""Runs a model's `traceable` methods on ONNX Runtime, which on a processor takes half of torch's time for one turn.

Each is traced from the model's own code and weights on its first call, so a checkpoint stores nothing for it.
"""

import copy
import io
import os
import threading
import warnings
from importlib.util import find_spec
from typing import Any

import torch
from torch import Tensor, nn

os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")  # or importing it reports to its makers
try:
    import onnxruntime
except ImportError:  # a checkpoint also runs without the package, on torch alone
    onnxruntime = None

_TRACING = threading.Lock()


class Method(nn.Module):
    """A method as the exporter wants it: a module that takes its tensors in a row."""

    def __init__(self, module: nn.Module, name: str, keywords: list[str]) -> None:
        super().__init__()
        self.module, self.name, self.keywords = module, name, keywords

    def forward(self, *tensors: Tensor) -> tuple[Tensor, ...]:
        return getattr(self.module, self.name)(**dict(zip(self.keywords, tensors, strict=False)))


class Traced:
    """Stands in for a module's method from tensors to tensors. It is traced again if the weights change."""

    def __init__(self, module: nn.Module, name: str) -> None:
        self.module, self.name, self.weights = module, name, list(module.parameters())
        # The largest weight is given as an input, so that it is shared and not copied.
        self.shared = {key: weight for key, weight in module.named_parameters() if "word_embeddings" in key}
        self.session: Any = None
        self.traced_from: list[int] = []

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.module, self.name)

    def __call__(self, **inputs: Tensor) -> tuple[Tensor, ...]:
        first = self.weights[0]
        if not first.is_cpu or first.dtype != torch.float32:
            return getattr(self.module, self.name)(**inputs)
        tensors, versions = inputs | self.shared, [first.data_ptr(), *(weight._version for weight in self.weights)]
        with _TRACING:
            if versions != self.traced_from:
                self.session, self.traced_from = self._trace(list(inputs), tensors), versions
        outputs = self.session.run(None, {name: tensor.numpy(force=True) for name, tensor in tensors.items()})
        return tuple(map(torch.from_numpy, outputs))

    def _trace(self, keywords: list[str], tensors: dict[str, Tensor]) -> Any:
        graph: Any = io.BytesIO()
        method = Method(self.module, self.name, keywords).eval()
        axes = {name: {axis: f"{name}_{axis}" for axis in range(tensors[name].dim())} for name in keywords}
        with warnings.catch_warnings(action="ignore"):  # this exporter is deprecated, but its successor takes 20 s
            torch.onnx.export(
                method, tuple(tensors.values()), graph, input_names=list(tensors), dynamic_axes=axes, dynamo=False
            )
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = torch.get_num_threads()
        options.enable_mem_pattern = False  # it plans for shapes that recur
        options.add_session_config_entry("session.force_spinning_stop", "1")  # or idle sessions hold the cores
        return onnxruntime.InferenceSession(graph.getvalue(), options, ["CPUExecutionProvider"])


def _twin(module: Any) -> Any:
    if not hasattr(module, "traceable"):
        return module
    twin = copy.copy(module)
    twin._modules = {name: _twin(child) for name, child in module.named_children()}
    vars(twin).update({name: Traced(module, name) for name in module.traceable})
    return twin


def accelerated(model: Any) -> Any:
    """A twin of the model, on the same weights, that computes the same but cannot be trained.

    A trace can fix a shape without saying so, and so only the kind of model that the tests compare is traced.
    """
    is_tested = model.config.scorer == "point" and model.config.encoder_config.model_type == "bert"
    can_trace = onnxruntime and find_spec("onnx")  # torch's exporter imports it when it runs
    return _twin(model) if can_trace and is_tested else model
