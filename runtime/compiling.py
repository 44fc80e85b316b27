"""Makes the graphs that `graphs` runs, by exporting the model's own methods."""

import json
import logging
import re
import tempfile
import warnings
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

from ..dialogue import InputError
from ..schema.slots import Slot
from ..tracking.schema_index import SchemaIndex
from ..tracking.turns import Arrays, Spoken, Turn
from .bundle import EMBEDDINGS
from .graphs import MANIFEST, OUTPUT, architecture, graphs_folder, is_table
from .tensors import as_arrays, as_tensors

if TYPE_CHECKING:
    from ..modeling_utils import DialogueModel

logger = logging.getLogger(__name__)

LARGE = 100_000
"""A matrix with fewer weights gains less from int8 than rounding its input costs."""
EXACT = re.compile(r"\d\.output\.dense|scorer\.queries")
"""Rounding these too, the last matrix of each encoder layer and of the scorer, cost over 0.3 points on validation."""
SAMPLE = {"schema": {"a-day": {}, "b-day": {}}, "residuals": ["name a-day", "name b-day"]}
"""Gives every table that depends on a schema several rows."""


class Call(NamedTuple):
    method: str
    arrays: Arrays
    outputs: list[str]


class Int8Linear(nn.Module):
    """Stands in for a linear layer in a graph. Each row of the input is rounded on its own scale, so a turn's answer
    does not depend on the rest of its batch."""

    int8: Tensor
    scales: Tensor

    def __init__(self, linear: nn.Linear) -> None:
        super().__init__()
        self.register_buffer("int8", torch.zeros(linear.weight.T.shape, dtype=torch.int8))
        self.register_buffer("scales", torch.zeros(linear.out_features))
        self.bias = linear.bias

    def forward(self, rows: Tensor) -> Tensor:
        shape, operator = (*rows.shape[:-1], len(self.scales)), torch.onnx.ops.symbolic
        unit, zero = torch.tensor(1.0), torch.tensor(128, dtype=torch.uint8)
        size = rows.abs().amax(-1, keepdim=True) / 127 + 1e-12
        rounded = operator("QuantizeLinear", (rows / size, unit, zero), dtype=torch.uint8, shape=rows.shape)
        inputs = rounded, self.int8, unit, self.scales, zero
        product = operator("com.microsoft::MatMulIntegerToFloat", inputs, dtype=torch.float32, shape=shape, version=1)
        return product * size if self.bias is None else product * size + self.bias


class HalfEmbedding(nn.Module):
    """Stands in for the word embeddings, which are half of all the weights."""

    weight: Tensor

    def __init__(self, embedding: nn.Embedding) -> None:
        super().__init__()
        self.register_buffer("weight", embedding.weight.detach().half())
        self.embedding_dim = embedding.embedding_dim

    def forward(self, ids: Tensor) -> Tensor:
        return nn.functional.embedding(ids, self.weight).float()


class Method(nn.Module):
    """A method as a function of its arguments and the weights, so that no weight can end up in the graph."""

    def __init__(self, model: "DialogueModel", name: str, keys: list[str], outputs: list[str]) -> None:
        super().__init__()
        model.forward = getattr(type(model), name).__get__(model)
        self.held, self.keys, self.outputs = [model], keys, outputs

    def forward(self, tensors: list[Tensor]) -> list[Tensor]:
        [model], named = self.held, dict(zip(self.keys, tensors, strict=True))
        weights = {key: named.pop(key) for key in self.keys if "." in key}
        given = torch.func.functional_call(model, weights, kwargs=named)
        return [given[name] for name in self.outputs]


def _calls(model: "DialogueModel", size: int) -> Iterator[Call]:
    """Each method with sample arguments, in which every axis that can vary grows with `size`."""
    featurizer, results = model.processor.featurizer, {}

    def call(name: str, arrays: Arrays) -> Call:
        outputs = getattr(model, name)(**(tensors := as_tensors(arrays, model)))
        results[name] = as_arrays(outputs)
        return Call(name, arrays, [key for key in outputs if key != "logits" and outputs[key] is not tensors.get(key)])

    words = [" ".join([word] * size) for word in "abcdefg"[:size]]
    schema = {word: Slot(words, open=False) for word in words} | {"day": Slot(form="date")}
    turn = Turn([Spoken("user", "on 3 May or " * size**2)] * 3, {words[0]: words[1]}, index=SchemaIndex(schema))
    batch = featurizer.encode([turn] * size)
    yield call("read_schema", featurizer.schema_arrays(batch.indexes))
    yield call("first_pass", arrays := batch.arrays | results["read_schema"])
    yield call("next_pass", arrays | {name: results["first_pass"][name] for name in featurizer.carried})
    if hasattr(model, "begin_acts"):
        ids, read = np.ones((size, size), np.int64), {"encoded": results["first_pass"]["encoded"]}
        yield call("begin_acts", read | {"attention_mask": arrays["attention_mask"], "state_ids": ids})
        begun = results["begin_acts"]
        context = {"summary": begun.pop("summary"), "memory": begun.pop("memory"), "mask": begun["mask"]}
        yield call("begin_reply", context | {"act_ids": ids})
        for name, beams, more in (
            ("act_step", begun, {"ruled_out": np.zeros((size, len(model.config.symbols)), bool)}),
            ("reply_step", results["begin_reply"], {"reward": np.ones(1, np.float32)}),
        ):
            yield call(name, beams | more | {"written": beams["written"].repeat(size, 1)})


def _export(model: "DialogueModel", call: Call, larger: Call, folder: Path) -> list[str]:
    """Write one graph, and give the names of its weights."""
    import onnx_ir as ir

    name, arrays, outputs = call
    tensors = {key: tensor.clone() for key, tensor in as_tensors(arrays, model).items()} | model.state_dict()
    axes = {key: np.flatnonzero(np.subtract(larger.arrays[key].shape, arrays[key].shape)).tolist() for key in arrays}
    axes |= {key: [0] for key in tensors if is_table(key) and key != EMBEDDINGS} | {"ruled_out": [0, 1]}
    varying = [dict.fromkeys(axes.get(key, ()), torch.export.Dim.DYNAMIC) for key in tensors]
    program: Any = torch.onnx.export(
        Method(model, name, list(tensors), outputs).eval(),
        (list(tensors.values()),),
        dynamic_shapes=(varying,),
        input_names=list(tensors),
        output_names=[OUTPUT + output for output in outputs],
        opset_version=21,
        verbose=False,
    )
    del model.forward
    graph = program.model.graph
    for value in list(graph.inputs):
        if not value.uses() or not (value.name in arrays or is_table(value.name)):
            graph.inputs.remove(value)
        if value.uses() and value not in graph.inputs:
            shape = ir.Shape(tensors[value.name].shape)
            value.const_value = ir.ExternalTensor("given", None, None, value.dtype, shape=shape, name=value.name)
            graph.register_initializer(value)
    for part in graph, *graph.inputs, *graph.initializers.values(), *graph, *(v for n in graph for v in n.outputs):
        part.metadata_props.clear()  # it holds paths on this machine
    ir.save(program.model, folder / f"{name}.onnx")
    return [*graph.initializers.keys() & tensors.keys(), *(v.name for v in graph.inputs if v.name not in arrays)]


@torch.no_grad()
def compile_graphs(model: "DialogueModel", shape: dict[str, Any], folder: Path) -> None:
    """Export an untrained model of that architecture, on which nothing else of this one can leave a trace."""
    symbols = {"symbols": ["[START]", "[END]", *map(str, range(37))]} if shape["model_type"] == "dots" else {}
    settings: Any = {name: value for name, value in shape.items() if name != "model_type"} | SAMPLE | symbols
    with torch.random.fork_rng(devices=[]):
        blank = type(model)(model.config_class(**settings)).eval()
    blank.encoder.set_attn_implementation("eager")
    blank.processor = model.processor_class(model.processor.tokenizer, blank.config)
    calls = list(zip(_calls(blank, 2), _calls(blank, 5), strict=True))
    for name, layer in list(blank.named_modules()):
        if isinstance(layer, nn.Linear) and layer.weight.numel() > LARGE and not EXACT.search(name):
            blank.set_submodule(name, Int8Linear(layer))
    blank.set_submodule(EMBEDDINGS.removesuffix(".weight"), HalfEmbedding(blank.word_embeddings))
    with warnings.catch_warnings(action="ignore"):
        weights = {call.method: sorted(_export(blank, call, larger, folder)) for call, larger in calls}
    (folder / MANIFEST).write_text(json.dumps(weights), encoding="utf-8")


def graphs_of(model: "DialogueModel") -> Path:
    """The folder with the graphs of a model's architecture, which are made the first time that they are needed."""
    shape = architecture(model.config.to_dict())
    if shape is None:
        raise InputError(f"{model.name_or_path}: only the default scorer and decoders on a BERT encoder have graphs")
    if not (folder := graphs_folder(shape)).is_dir():
        folder.parent.mkdir(parents=True, exist_ok=True)
        logger.warning("Making ONNX graphs for this architecture. That takes a minute or two, once.")
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            (made := Path(scratch, "graphs")).mkdir()
            compile_graphs(model, shape, made)
            with suppress(OSError):  # another process was first
                made.rename(folder)
    return folder
