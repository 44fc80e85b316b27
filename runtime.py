"""Runs a model's `traceable` methods on ONNX Runtime, which on a processor takes half of torch's time for one turn.

Each is traced from the model's own code and weights on its first call, so a checkpoint stores nothing for it.
"""

import copy
import ctypes
import io
import logging
import os
import threading
import warnings
from functools import cache
from typing import Any
from weakref import WeakSet

import torch
from torch import Tensor, nn

os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")  # or importing it reports to its makers
try:
    import onnxruntime
except ImportError:  # a checkpoint also runs without the package, on torch alone
    onnxruntime = None

logger = logging.getLogger(__name__)

_TRACING = threading.RLock()
_SESSIONS: "WeakSet[Any]" = WeakSet()


class Method(nn.Module):
    """A method as the exporter wants it: a module that takes its tensors in a row."""

    def __init__(self, module: nn.Module, name: str, keywords: list[str]) -> None:
        super().__init__()
        self.module, self.name, self.keywords = module, name, keywords

    def forward(self, *tensors: Tensor) -> tuple[Tensor, ...]:
        return getattr(self.module, self.name)(**dict(zip(self.keywords, tensors, strict=False)))


class Traced:
    """Stands in for a module's method from tensors to tensors. It is traced again if the weights change.

    `failures` is shared by a model's methods, which all run on torch once one of them could not be traced.
    """

    def __init__(self, module: nn.Module, name: str, failures: list[str]) -> None:
        self.module, self.name, self.failures, self.weights = module, name, failures, list(module.parameters())
        # The largest weight is given as an input, so that it is shared and not copied.
        self.shared = {key: weight for key, weight in module.named_parameters() if "word_embeddings" in key}
        self.graph = b""
        self.session: Any = None
        self.traced_from: list[int] = []

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.module, self.name, self.failures)

    def __call__(self, **inputs: Tensor) -> tuple[Tensor, ...]:
        first, tensors = self.weights[0], inputs | self.shared
        is_plain = first.is_cpu and first.dtype == torch.float32 and not torch.is_autocast_enabled("cpu")
        if not (is_plain and self._prepare(list(inputs), tensors)):
            return getattr(self.module, self.name)(**inputs)
        outputs = self.session.run(None, {name: tensor.numpy(force=True) for name, tensor in tensors.items()})
        return tuple(map(torch.from_numpy, outputs))

    def _prepare(self, keywords: list[str], tensors: dict[str, Tensor]) -> bool:
        """Make a session for these weights and this process, unless there is one, and say whether that worked."""
        with _TRACING:
            if self.failures:
                return False
            try:
                versions = [self.weights[0].data_ptr(), *(weight._version for weight in self.weights)]
                if versions != self.traced_from or self.session not in _SESSIONS:
                    self.graph = self.graph if versions == self.traced_from else self._trace(keywords, tensors)
                    self.session, self.traced_from = _start_session(self.graph), versions
            except Exception as error:  # whatever the exporter or the runtime cannot do, torch can
                self.failures.append(str(error).partition("\n")[0])
                logger.warning("The model runs on torch, as it could not be traced for ONNX (%s).", self.failures[0])
            return not self.failures

    def _trace(self, keywords: list[str], tensors: dict[str, Tensor]) -> bytes:
        graph: Any = io.BytesIO()
        method = Method(self.module, self.name, keywords).eval()
        axes = {name: {axis: f"{name}_{axis}" for axis in range(tensors[name].dim())} for name in keywords}
        with warnings.catch_warnings(action="ignore"):  # this exporter is deprecated, but its successor takes 20 s
            torch.onnx.export(
                method, tuple(tensors.values()), graph, input_names=list(tensors), dynamic_axes=axes, dynamo=False
            )
        return graph.getvalue()


def _start_session(graph: bytes) -> Any:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = torch.get_num_threads()
    options.enable_mem_pattern = False  # it plans for shapes that recur
    options.add_session_config_entry("session.force_spinning_stop", "1")  # or idle sessions hold the cores
    session = onnxruntime.InferenceSession(graph, options, ["CPUExecutionProvider"])
    _SESSIONS.add(session)
    return session


@cache
def _survive_forks() -> None:
    """A forked process inherits pools of threads without the threads, and would wait for those for ever."""

    def in_child() -> None:
        torch.set_num_threads(1)  # so OpenMP never calls on its pool
        for session in _SESSIONS:  # freeing one joins its threads, so it must outlive even the interpreter
            ctypes.pythonapi.Py_IncRef(ctypes.py_object(session))
        _SESSIONS.clear()
        _TRACING.release()

    if hasattr(os, "register_at_fork"):  # Windows does not fork
        os.register_at_fork(before=_TRACING.acquire, after_in_parent=_TRACING.release, after_in_child=in_child)


def _twin(module: Any, failures: list[str]) -> Any:
    if not hasattr(module, "traceable"):
        return module
    twin = copy.copy(module)
    twin._modules = {name: _twin(child, failures) for name, child in module.named_children()}
    vars(twin).update({name: Traced(module, name, failures) for name in module.traceable})
    return twin


def accelerated(model: Any) -> Any:
    """A twin of the model, on the same weights, that computes the same but cannot be trained.

    A trace can fix a shape without saying so, and so only the kind of model that the tests compare is traced.
    """
    _survive_forks()
    is_tested = model.config.scorer == "point" and model.config.encoder_config.model_type == "bert"
    return _twin(model, []) if onnxruntime and is_tested else model
