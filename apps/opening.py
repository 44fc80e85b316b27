"""Opens a model for a command. Where its graphs are at hand, that spares the seconds that importing torch takes."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Any

from ..assistant.agent import Assistant
from ..dialogue import FORMAT_VERSION
from ..runtime.bundle import default_database, resolved
from ..runtime.graphs import CHECKSUM, architecture, checksum, graphs_folder
from ..runtime.standalone import StandalonePipeline, read_settings
from ..tracking.tracker import Tracker


def _as_saved(folder: Path) -> tuple[dict[str, Any], Path] | None:
    """The settings and the graphs of a checkpoint that needs no checking: it is whole, and nobody has edited it."""
    with suppress(OSError):
        if (folder / CHECKSUM).read_bytes() == checksum(folder) and (folder / "model.safetensors").is_file():
            shape = architecture(settings := read_settings(folder / "config.json"))
            if shape and settings["format_version"] == FORMAT_VERSION and (graphs := graphs_folder(shape)).is_dir():
                return settings, graphs
    return None


def open_pipeline(name: str, schema: Any, database: Any, assisting: dict[str, Any]) -> Any:
    """`assisting` are the options of an assistant, which a tracker goes without."""
    folder = Path(resolved(name))
    settings, graphs = _as_saved(folder) or ({}, None)
    if graphs and settings["model_type"] == "dots":
        options: Any = assisting | {"database": database or default_database(settings["default_database"])}
        return StandalonePipeline(folder, graphs, Assistant, schema, threads=_threads(), **options)
    if graphs and not database:
        return StandalonePipeline(folder, graphs, Tracker, schema, threads=_threads())
    from ..loading import load_model, pipeline_for

    model = load_model(name)
    return pipeline_for(model, schema=schema, database=database, **assisting if model.task == Assistant.task else {})


def _threads() -> int:
    """As torch would use."""
    return int(given) if (given := os.environ.get("OMP_NUM_THREADS", "")).isdigit() else 0
