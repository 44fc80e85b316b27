"""Runs a torch model for `tracking` and `assistant`, which deal in numpy arrays."""

import logging
import os
import threading
from functools import cache
from importlib.util import find_spec
from typing import TYPE_CHECKING

import numpy as np
import torch
from numpy.typing import NDArray

from ..tracking.turns import Arrays
from .compiling import graphs_of
from .graphs import GraphRunner, architecture
from .tensors import as_arrays, as_tensors

if TYPE_CHECKING:
    from ..modeling_utils import DialogueModel

logger = logging.getLogger(__name__)

SMALL = 1_000_000
"""A model with fewer weights is quick on torch, and not worth the minute that new graphs take."""


class TorchRunner:
    """A `Runner` on the model's own device, in its own precision."""

    def __init__(self, model: "DialogueModel") -> None:
        self.model, self._weights = model, list(model.parameters())
        _one_thread_after_forks()

    @torch.inference_mode()
    def __call__(self, method: str, arrays: Arrays) -> Arrays:
        return as_arrays(getattr(self.model, method)(**as_tensors(arrays, self.model)))

    def embed(self, ids: list[int]) -> NDArray[np.float32]:
        return self.model.word_embeddings.weight[ids].float().numpy(force=True)

    def version(self) -> list[int]:
        return [self._weights[0].data_ptr(), *(weight._version for weight in self._weights)]


class FastRunner(TorchRunner):
    """Runs the model's current weights on ONNX Runtime wherever that can be done, and otherwise on torch."""

    def __init__(self, model: "DialogueModel") -> None:
        super().__init__(model)
        is_large = model.num_parameters() > SMALL
        has_tools = find_spec("onnxruntime") and find_spec("onnxscript")  # a checkpoint also runs without the package
        self.can_compile = bool(is_large and has_tools and architecture(model.config.to_dict()))
        self.graphs: GraphRunner | None = None
        self._version, self._lock = [0], threading.Lock()

    def __call__(self, method: str, arrays: Arrays) -> Arrays:
        first = self._weights[0]
        is_plain = first.is_cpu and first.dtype == torch.float32 and not torch.is_autocast_enabled("cpu")
        if self.can_compile and is_plain and self._version != self.version():
            self._bind()
        return (self.graphs if is_plain and self.graphs else super().__call__)(method, arrays)

    def _bind(self) -> None:
        with self._lock:
            if not self.can_compile or self._version == (version := self.version()):
                return
            try:
                graphs = GraphRunner(graphs_of(self.model), as_arrays(self.model.state_dict()), torch.get_num_threads())
                for method in graphs.names:
                    graphs.session(method)
                self.graphs, self._version = graphs, version
            except Exception as error:  # whatever the exporter or the runtime cannot do, torch can
                self.graphs, self.can_compile = None, False
                logger.warning("The model runs on torch, as it has no ONNX graphs (%s).", str(error).partition("\n")[0])


@cache
def _one_thread_after_forks() -> None:
    """A forked process inherits OpenMP's pool without its threads, and would wait for those for ever."""
    if hasattr(os, "register_at_fork"):  # Windows does not fork
        os.register_at_fork(after_in_child=lambda: torch.set_num_threads(1))
