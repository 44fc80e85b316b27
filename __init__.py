"""Dialogue state tracking and task-oriented dialogue, as easy as `from_pretrained`.

Importing the package registers its models with the Auto classes and its tasks with `transformers.pipeline`.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from .dialogue import InputError
from .runtime.registration import register_with_transformers

if TYPE_CHECKING:
    from .configuration import CsilConfig, DotsConfig
    from .corpora.corpus import load_corpus
    from .corpora.inference import infer_schema
    from .loading import load
    from .modeling_csil import CsilModel
    from .modeling_dots import DotsModel
    from .pipelines import DialogueStateTrackingPipeline, TaskOrientedDialoguePipeline
    from .processing_csil import CsilProcessor
    from .processing_dots import DotsProcessor
    from .schema.slots import Slot
    from .tracking.session import Result
    from .training.arguments import DialogueTrainingArguments
    from .training.dots_dataset import DotsDataset
    from .training.trainer import CsilTrainer, DotsTrainer

_NAMES = {
    "configuration": ["CsilConfig", "DotsConfig"],
    "corpora.corpus": ["load_corpus"],
    "corpora.inference": ["infer_schema"],
    "dialogue": ["InputError"],
    "loading": ["load"],
    "modeling_csil": ["CsilModel"],
    "modeling_dots": ["DotsModel"],
    "pipelines": ["DialogueStateTrackingPipeline", "TaskOrientedDialoguePipeline"],
    "processing_csil": ["CsilProcessor"],
    "processing_dots": ["DotsProcessor"],
    "schema.slots": ["Slot"],
    "tracking.session": ["Result"],
    "training.arguments": ["DialogueTrainingArguments"],
    "training.dots_dataset": ["DotsDataset"],
    "training.trainer": ["CsilTrainer", "DotsTrainer"],
}
_HOMES = {name: module for module, names in _NAMES.items() for name in names}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'turnstate' has no attribute {name!r}")
    return getattr(import_module(f".{_HOMES[name]}", __name__), name)


register_with_transformers()
