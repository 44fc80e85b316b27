"""Dialogue state tracking and task-oriented dialogue, as easy as `from_pretrained`.

Importing the package registers its models with the Auto classes and its tasks with `transformers.pipeline`.
"""

import sys
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from .dialogue import InputError

if TYPE_CHECKING:
    from .configuration import CsilConfig, DotsConfig
    from .loading import load
    from .modeling_csil import CsilModel
    from .modeling_dots import DotsModel
    from .processing_csil import CsilProcessor
    from .processing_dots import DotsProcessor
    from .training.trainer import CsilTrainer, DotsTrainer

_HOMES = {
    "load": "loading",
    "CsilConfig": "configuration",
    "DotsConfig": "configuration",
    "CsilModel": "modeling_csil",
    "DotsModel": "modeling_dots",
    "CsilProcessor": "processing_csil",
    "DotsProcessor": "processing_dots",
    "CsilTrainer": "training.trainer",
    "DotsTrainer": "training.trainer",
}
__all__ = [
    "CsilConfig",
    "CsilModel",
    "CsilProcessor",
    "CsilTrainer",
    "DotsConfig",
    "DotsModel",
    "DotsProcessor",
    "DotsTrainer",
    "InputError",
    "load",
]


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'turnstate' has no attribute {name!r}")
    return getattr(import_module(f".{_HOMES[name]}", __name__), name)


# Registering imports torch, which takes seconds, so the `turnstate` command does it only when it needs a model.
if Path(sys.argv[0]).stem != "turnstate":
    import_module(".loading", __name__)
