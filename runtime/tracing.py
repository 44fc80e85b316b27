"""Runs a model's methods on ONNX Runtime, which on a processor takes half of torch's time for one turn.

Each is traced from the model's own code and weights on its first call, so a checkpoint stores nothing for it.
"""

import ctypes
import io
import logging
import os
import threading
import warnings
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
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


def weight_versions(weights: Sequence[Tensor]) -> list[int]:
    """Numbers that change when the weights are moved or written to."""
    return [weights[0].data_ptr(), *(weight._version for weight in weights)]


class Method(nn.Module):
    """A method as the exporter wants it: a module that takes and gives its tensors in a row."""

    def __init__(self, module: nn.Module, name: str, keywords: list[str]) -> None:
        super().__init__()
        self.module, self.name, self.keywords = module, name, keywords

    def forward(self, *tensors: Tensor) -> tuple[Tensor, ...]:
        return tuple(getattr(self.module, self.name)(**dict(zip(self.keywords, tensors, strict=False))).values())


@dataclass
class Graph:
    """A method as it was traced for one set of arguments, from the weights of those `versions`."""

    code: bytes
    outputs: list[str]
    versions: list[int]
    session: Any = None


class Traced:
    """Stands in for a module's method from named tensors to named tensors. It is traced again if the weights change.

    `failures` is shared by a model's methods, which all run on torch once one of them could not be traced.
    """

    def __init__(self, module: nn.Module, name: str, failures: list[str]) -> None:
        self.module, self.name, self.failures, self.weights = module, name, failures, list(module.parameters())
        # The largest weight is given as an input, so that it is shared and not copied.
        self.shared = {key: weight for key, weight in module.named_parameters() if "word_embeddings" in key}
        self.graphs: dict[frozenset[str], Graph] = {}
        _survive_forks()

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.module, self.name, self.failures)

    def __call__(self, **inputs: Tensor) -> Mapping[str, Tensor]:
        first, tensors = self.weights[0], inputs | self.shared
        is_plain = first.is_cpu and first.dtype == torch.float32 and not torch.is_autocast_enabled("cpu")
        if not (is_plain and (graph := self._prepare(inputs))):
            return getattr(self.module, self.name)(**inputs)
        used = {given.name: tensors[given.name].numpy(force=True) for given in graph.session.get_inputs()}
        return dict(zip(graph.outputs, map(torch.from_numpy, graph.session.run(None, used)), strict=True))

    def _prepare(self, inputs: dict[str, Tensor]) -> Graph | None:
        """The graph for these arguments and weights, with a session for this process, unless that fails."""
        with _TRACING:
            if self.failures:
                return None
            try:
                versions = weight_versions(self.weights)
                if not (graph := self.graphs.get(frozenset(inputs))) or graph.versions != versions:
                    graph = self.graphs[frozenset(inputs)] = self._trace(inputs, versions)
                if graph.session not in _SESSIONS:
                    graph.session = _start_session(graph.code)
                return graph
            except Exception as error:  # whatever the exporter or the runtime cannot do, torch can
                self.failures.append(str(error).partition("\n")[0])
                logger.warning("The model runs on torch, as it could not be traced for ONNX (%s).", self.failures[0])
                return None

    def _trace(self, inputs: dict[str, Tensor], versions: list[int]) -> Graph:
        code: Any = io.BytesIO()
        method, tensors = Method(self.module, self.name, list(inputs)).eval(), inputs | self.shared
        axes = {name: {axis: f"{name}_{axis}" for axis in range(tensor.dim())} for name, tensor in inputs.items()}
        with warnings.catch_warnings(action="ignore"):  # this exporter is deprecated, but its successor takes 20 s
            torch.onnx.export(
                method, tuple(tensors.values()), code, input_names=list(tensors), dynamic_axes=axes, dynamo=False
            )
        return Graph(code.getvalue(), list(getattr(self.module, self.name)(**inputs)), versions)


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


def can_trace(model: Any) -> bool:
    """A trace can fix a shape without saying so, and so only the kind of model that the tests compare is traced."""
    return bool(onnxruntime) and model.processor.featurizer.points and model.config.encoder_config.model_type == "bert"
