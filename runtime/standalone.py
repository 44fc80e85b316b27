"""A pipeline without torch or transformers, for an export and for the commands."""

import json
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from safetensors.numpy import load_file
from tokenizers import Tokenizer

from ..dialogue import refuse_unknown
from ..schema.slots import schema_to_json
from ..tracking.conversing import Conversing, checked_size, form_of_schema
from ..tracking.pointing import PointFeaturizer
from ..tracking.tracker import Tracker
from .bundle import EMBEDDINGS, SHARED
from .graphs import GraphRunner


def read_settings(file: Path) -> dict[str, Any]:
    return json.loads(file.read_text(encoding="utf-8"))


def _tokenizer(folder: Path) -> Any:
    """As much of a `transformers` tokenizer as a featurizer uses."""
    backend, names = (
        Tokenizer.from_file(str(folder / "tokenizer.json")),
        read_settings(folder / "tokenizer_config.json"),
    )
    ids = {f"{token}_id": backend.token_to_id(names[token]) for token in ("cls_token", "sep_token", "pad_token")}
    return SimpleNamespace(backend_tokenizer=backend, **ids)


class StandalonePipeline[Form](Conversing[Form]):
    """Is called as the pipelines of `transformers` are, and takes their options but for `device` and `dtype`.

    Args:
        folder: A checkpoint as it was saved. Nothing in it is checked or migrated.
        graphs: The folder with the graphs of its architecture.
        threads: How many cores a call may use; by default all.
    """

    def __init__(
        self,
        folder: Path,
        graphs: Path,
        tracker_class: type[Tracker],
        schema: Any = None,
        batch_size: int | None = None,
        threads: int = 0,
        **options: Any,
    ) -> None:
        refuse_unknown(options, ["schema", "batch_size", "threads", *tracker_class.options], "option")
        config: Any = SimpleNamespace(**read_settings(folder / "config.json"))
        config.encoder_config = SimpleNamespace(**config.encoder_config)
        featurizer = PointFeaturizer(_tokenizer(folder), config)
        if schema is not None:
            config.schema = schema_to_json(featurizer.adopted(schema))
            featurizer = PointFeaturizer(featurizer.tokenizer, config)
        stored = load_file(folder / "model.safetensors")
        if EMBEDDINGS not in stored:
            stored |= load_file(folder.resolve().parent / SHARED)
        self.task, self.form = tracker_class.task, form_of_schema(schema)
        run = GraphRunner(graphs, stored, threads)
        self.tracker = tracker_class(featurizer, run, checked_size(batch_size) or 32, **options)
