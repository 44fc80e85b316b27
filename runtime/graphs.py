"""Runs a model on ONNX Runtime, without torch.

A graph holds no weights, only their names, so one set of graphs serves every checkpoint of an architecture.
"""

import ctypes
import hashlib
import json
import os
import threading
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any
from weakref import WeakSet

import numpy as np
from numpy.typing import NDArray

from ..tracking.turns import Arrays
from .bundle import BUNDLED, EMBEDDINGS

REVISION = 1
"""Raise it when the code that is exported changes, so that no older graph is used."""
MANIFEST = "weights.json"
"""Lists the weights of each graph in a folder."""
CHECKSUM = "checksum.txt"
OUTPUT = "new "
"""Begins the name of each output, which may otherwise be that of an input."""

_SETTINGS = "model_type reads_slots head_size head_layers attention_heads domain_state decoder_size beams"
_ENCODER = (
    "model_type vocab_size hidden_size num_hidden_layers num_attention_heads intermediate_size hidden_act "
    "layer_norm_eps max_position_embeddings type_vocab_size is_decoder"
)
_STARTING = threading.RLock()
_SESSIONS: "WeakSet[Any]" = WeakSet()


def checksum(folder: Path) -> bytes:
    """Of a checkpoint's config and the sizes of its other parts. While it holds, the checkpoint needs no checking."""
    parts = (folder / name for name in ("model.safetensors", "tokenizer.json", "tokenizer_config.json"))
    sizes = str([part.exists() and part.stat().st_size for part in parts]).encode()
    return hashlib.sha256((folder / "config.json").read_bytes() + sizes).hexdigest().encode()


def architecture(settings: Mapping[str, Any]) -> dict[str, Any] | None:
    """The part of a config that its graphs depend on, or `None` for a kind of model that runs on torch alone."""
    encoder = settings["encoder_config"]
    if settings["scorer"] != "point" or encoder["model_type"] != "bert" or settings.get("shared_vocabulary"):
        return None
    return {name: settings[name] for name in _SETTINGS.split() if name in settings} | {
        "user_acts": list(map(str, range(len(settings["user_acts"])))),
        "encoder_config": {name: encoder[name] for name in _ENCODER.split() if encoder.get(name)},
    }


def graphs_folder(shape: Mapping[str, Any]) -> Path:
    """Where an architecture's graphs are, or are to be made: in the package, or else in Hugging Face's cache."""
    name = hashlib.sha256(json.dumps([REVISION, shape], sort_keys=True).encode()).hexdigest()[:12]
    if (BUNDLED / "graphs" / name).is_dir():
        return BUNDLED / "graphs" / name
    from huggingface_hub.constants import HF_ASSETS_CACHE

    return Path(HF_ASSETS_CACHE, "turnstate", name)


def weight(name: str, stored: Mapping[str, NDArray[Any]]) -> NDArray[Any]:
    """A weight as the graphs take it: the word embeddings in half precision, and a large matrix [out, in] as
    `.int8` [in, out] with the `.scales` of its outputs."""
    if name in stored:
        dtype = np.float16 if name == EMBEDDINGS else np.float32 if stored[name].dtype.kind == "f" else None
        return np.ascontiguousarray(stored[name], dtype)
    layer, _, part = name.rpartition(".")
    matrix = weight(f"{layer}.weight", stored)
    scales = np.maximum(np.abs(matrix).max(1), 1e-12) / 63  # with all 8 bits, sums overflow on older processors
    return scales if part == "scales" else np.ascontiguousarray(np.rint(matrix / scales[:, None]).astype(np.int8).T)


class GraphRunner:
    """A `Runner` for the graphs in a folder and a checkpoint's weights. Without `threads`, it uses every core."""

    def __init__(self, folder: Path, stored: Mapping[str, NDArray[Any]], threads: int = 0) -> None:
        self.folder, self.threads = folder, threads
        self.names: dict[str, list[str]] = json.loads((folder / MANIFEST).read_text(encoding="utf-8"))
        self.weights = {name: weight(name, stored) for name in sorted(set().union(*self.names.values()))}
        self._sessions: dict[str, tuple[Any, list[str], list[str]]] = {}
        _survive_forks()

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.folder, self.weights, self.threads)

    def __call__(self, method: str, arrays: Arrays) -> Arrays:
        session, inputs, outputs = self.session(method)
        given = {name: arrays[name] if name in arrays else self.weights[name] for name in inputs}
        return dict(zip(outputs, session.run(None, given), strict=True))

    def embed(self, ids: list[int]) -> NDArray[np.float32]:
        return self.weights[EMBEDDINGS][ids].astype(np.float32)

    def version(self) -> None:
        """These weights never change."""

    def session(self, method: str) -> tuple[Any, list[str], list[str]]:
        """A graph's session in this process, with the names of its inputs and its outputs."""
        with _STARTING:
            if method not in self._sessions or self._sessions[method][0] not in _SESSIONS:
                _SESSIONS.add(session := self._start(method))
                outputs = [output.name.removeprefix(OUTPUT) for output in session.get_outputs()]
                self._sessions[method] = session, [given.name for given in session.get_inputs()], outputs
            return self._sessions[method]

    def _start(self, method: str) -> Any:
        os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")  # or importing it reports to its makers
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = self.threads
        options.enable_mem_pattern = False  # it plans for shapes that recur
        options.add_session_config_entry("session.force_spinning_stop", "1")  # or idle sessions hold the cores
        fixed = [name for name in self.names[method] if not is_table(name)]
        values = [onnxruntime.OrtValue.ortvalue_from_numpy(self.weights[name]) for name in fixed]
        options.add_external_initializers(fixed, values)
        return onnxruntime.InferenceSession(self.folder / f"{method}.onnx", options, ["CPUExecutionProvider"])


def is_table(name: str) -> bool:
    """Whether a weight is given on each call: its size depends on the schema, or it is too large to be copied."""
    return name == EMBEDDINGS or name.startswith(("scorer.residuals.", "symbols.", "domain_classifier."))


@cache
def _survive_forks() -> None:
    """A forked process inherits pools of threads without the threads, and would wait for those for ever."""

    def in_child() -> None:
        for session in _SESSIONS:  # freeing one joins its threads, so it must outlive even the interpreter
            ctypes.pythonapi.Py_IncRef(ctypes.py_object(session))
        _SESSIONS.clear()
        _STARTING.release()

    if hasattr(os, "register_at_fork"):  # Windows does not fork
        os.register_at_fork(before=_STARTING.acquire, after_in_parent=_STARTING.release, after_in_child=in_child)
