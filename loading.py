"""Registers the models and pipelines with `transformers`, and loads a checkpoint by name."""

from os import PathLike
from pathlib import Path
from typing import Any, overload

from huggingface_hub.errors import HfHubHTTPError
from transformers import AutoConfig, AutoModel, AutoProcessor, PreTrainedConfig
from transformers.pipelines import PIPELINE_REGISTRY

from .dialogue import InputError, refuse_unknown
from .modeling_csil import CsilModel
from .modeling_dots import DotsModel
from .modeling_utils import DialogueModel
from .pipelines import PIPELINES, DialogueStateTrackingPipeline, TaskOrientedDialoguePipeline
from .runtime.bundle import bundled_names, default_database, resolved
from .runtime.checkpoints import HUB_OPTIONS

MODELS: dict[str, type[DialogueModel]] = {"csil": CsilModel, "dots": DotsModel}

for _name, _model in MODELS.items():
    AutoConfig.register(_name, _model.config_class)
    AutoModel.register(_model.config_class, _model)
    AutoProcessor.register(_model.config_class, _model.processor_class)
    PIPELINE_REGISTRY.register_pipeline(_model.task, PIPELINES[_model.task], pt_model=AutoModel, type="text")


def load_model(name: str | PathLike[str], schema: Any = None, **options: Any) -> Any:
    """The model in a folder, in the package or in a Hub repository, in that order. No code from there is run."""
    name = resolved(name)
    if Path(name).is_dir() and not Path(name, options.get("subfolder", ""), "config.json").is_file():
        raise InputError(f"{name}: this folder holds no finished model, as it has no config.json")
    try:
        settings, _ = PreTrainedConfig.get_config_dict(name, **options)
    except (OSError, HfHubHTTPError) as error:
        if Path(name).is_dir():
            raise InputError(f"{name}: the checkpoint is damaged or incomplete ({error})") from error
        raise InputError(
            f"{name}: no such folder, and no such model could be fetched from the Hub; "
            f"give {', '.join(bundled_names())}, the output folder of `turnstate train`, or a Hub id that you can read"
        ) from error
    if settings.get("model_type") not in MODELS:
        raise InputError(f"{name}: not a turnstate model, but a {settings.get('model_type')!r} one")
    return MODELS[settings["model_type"]].from_pretrained(name, schema=schema, **options)


@overload
def load[Form](
    name: str | PathLike[str], *, schema: type[Form], **options: Any
) -> DialogueStateTrackingPipeline[Form]: ...
@overload
def load(name: str | PathLike[str], **options: Any) -> DialogueStateTrackingPipeline[dict[str, Any]]: ...
def load(name: str | PathLike[str], **options: Any) -> DialogueStateTrackingPipeline[Any]:
    """A pipeline for a model.

    Args:
        name: A model that comes with the package, such as `csil-base`; a folder; or a Hub repository's id.
        options: `schema`, `device`, `dtype` and `batch_size`; Hub options such as `revision` and `token`; and for a
            DoTS model, those of `TaskOrientedDialoguePipeline`, such as `database` and `book`.
    """
    refuse_unknown(options, [*TaskOrientedDialoguePipeline.options(), *HUB_OPTIONS], "option")
    return pipeline_for(load_model(name, **{key: options.pop(key) for key in HUB_OPTIONS if key in options}), **options)


def pipeline_for(model: Any, **options: Any) -> Any:
    pipeline: Any = PIPELINES[model.task]
    options = {key: value for key, value in options.items() if value is not None}
    if isinstance(model, DotsModel):
        options.setdefault("database", default_database(model.config.default_database))
    elif unused := [key for key in options if key not in pipeline.options()]:
        raise InputError(f"{model.name_or_path}: this model only tracks states, so it takes no {unused[0]}")
    return pipeline(model, task=model.task, **options)
