"""Writes a model as a package of its own, which needs neither torch nor transformers."""

import keyword
import shutil
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path

from safetensors.numpy import save_file

from ..dialogue import InputError
from ..modeling_utils import DialogueModel
from .bundle import default_database
from .checkpoints import flat_name, save_code
from .compiling import graphs_of
from .graphs import GraphRunner
from .standalone import StandalonePipeline
from .tensors import as_arrays

REQUIREMENTS = {"csil": "numpy onnxruntime safetensors tokenizers", "dots": "charset-normalizer openpyxl"}
INIT = '''"""A turnstate model for Python {python} or later. `load()` gives its pipeline."""

from pathlib import Path
from typing import Any

from .standalone import StandalonePipeline
from .{module} import {tracker}

FOLDER = Path(__file__).parent


def load(**options: Any) -> StandalonePipeline[Any]:
    """Takes `schema`, `batch_size` and `threads`, and for an assistant also `database`, `book` and the like."""
    if (FOLDER / "database").is_dir() and options.get("database") is None:
        options["database"] = FOLDER / "database"
    return StandalonePipeline(FOLDER, FOLDER / "graphs", {tracker}, **options)
'''


def check_destination(folder: Path) -> None:
    name = folder.resolve().name
    if not name.isidentifier() or keyword.iskeyword(name) or name in sys.stdlib_module_names:
        raise InputError(f"{folder}: an export is imported by its folder's name, so choose one such as my_tracker")
    if folder.exists() and (folder.is_file() or any(folder.iterdir())):
        raise InputError(f"{folder}: this exists and is not an empty folder; delete it or choose another name")


def export(model: DialogueModel, destination: Path) -> None:
    """The folder appears whole or not at all."""
    check_destination(destination)
    graphs, destination = graphs_of(model), destination.resolve()
    destination.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=destination.parent) as scratch:
        folder = Path(scratch, destination.name)
        shutil.copytree(graphs, folder / "graphs", copy_function=shutil.copyfile)
        save_file(GraphRunner(graphs, as_arrays(model.state_dict())).weights, folder / "model.safetensors")
        model.config.to_json_file(folder / "config.json")
        model.processor.tokenizer.save_pretrained(folder)
        if database := default_database(getattr(model.config, "default_database", None)):
            shutil.copytree(database, folder / "database", copy_function=shutil.copyfile)
        for owner in StandalonePipeline, model.tracker_class:
            save_code(owner, folder, for_types=False)
        module, tracker = flat_name(model.tracker_class).split(".")
        python = "{}.{}".format(*sys.version_info)
        (folder / "__init__.py").write_text(INIT.format(module=module, tracker=tracker, python=python), "utf-8")
        names = dict.fromkeys(f"{REQUIREMENTS['csil']} {REQUIREMENTS[model.config.model_type]}".split())
        (folder / "requirements.txt").write_text("".join(f"{name}>={version(name)}\n" for name in names), "utf-8")
        if model.card:
            (folder / "README.md").write_text(model.card, "utf-8")
        shutil.copymode(folder / "config.json", folder / "model.safetensors")  # safetensors lets only its owner read
        shutil.copytree(folder, destination, copy_function=shutil.move, dirs_exist_ok=True)
