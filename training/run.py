"""One training run, from the command line's words to a finished checkpoint."""

import ctypes
import gc
import hashlib
import json
import logging
import os
import platform
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import Any

import psutil
import torch
from huggingface_hub.errors import HfHubHTTPError
from huggingface_hub.utils import httpx
from transformers import AutoModel, AutoTokenizer, set_seed

from ..configuration import settings_of
from ..corpora.files import located
from ..dialogue import InputError
from ..loading import MODELS, load_model
from ..modeling_utils import no_progress_bars
from .data import corpus_data, pretraining_data
from .output import OutputFolder
from .recipe import Recipe, parse_recipe
from .trainer import CsilTrainer, DotsTrainer

logger = logging.getLogger(__name__)

TRAINERS = {"csil": CsilTrainer, "dots": DotsTrainer}
MAY_CHANGE_ON_RESUME = re.compile("hub_|push_|log|report_|disable_tqdm|output_dir|resume_|local_rank|threads")


@no_progress_bars()
def load_encoder(name: str) -> tuple[Any, Any]:
    try:
        encoder, tokenizer = AutoModel.from_pretrained(name, dtype="float32"), AutoTokenizer.from_pretrained(name)
    except (OSError, ValueError, HfHubHTTPError) as error:
        raise InputError(f"{name}: no such encoder could be loaded; give --encoder a folder or a Hub id") from error
    if encoder.config.model_type in MODELS:
        raise InputError(f"{name}: this is a turnstate model, not an encoder; fine-tune it with --model")
    if None in (tokenizer.cls_token_id, tokenizer.sep_token_id) or encoder.config.is_encoder_decoder:
        raise InputError(f"{name}: not a BERT-family encoder, as it has no [CLS] and [SEP] tokens")
    return encoder, tokenizer


def keep_layers(encoder: Any, layers: int | None) -> Any:
    if layers is not None:
        if not 0 < layers <= encoder.config.num_hidden_layers:
            raise InputError(f"encoder_layers must be from 1 to {encoder.config.num_hidden_layers}, found {layers}")
        stacks = (module for module in encoder.modules() if isinstance(module, torch.nn.ModuleList))
        del next(stacks)[layers:]
        encoder.config.num_hidden_layers = layers
        if hasattr(encoder.config, "layer_types"):
            del encoder.config.layer_types[layers:]
    return encoder


def build_model(recipe: Recipe, **from_data: Any) -> Any:
    """A new model on the recipe's encoder, or one that carries on from the recipe's checkpoint."""
    model_class, sources, settings, trained = MODELS[recipe.model_type], recipe.sources, recipe.settings, None
    source = "model" if sources.model else "encoder"
    with located(recipe.chosen.get(source, f"--{source}")):
        if sources.model:
            trained = load_model(sources.model)
            encoder, tokenizer = trained.encoder, trained.processor.tokenizer
        else:
            encoder, tokenizer = load_encoder(sources.encoder)
        keep_layers(encoder, sources.encoder_layers)
    if trained:
        inherited = (settings_of(type(trained.config)).keys() & settings.keys()) - recipe.chosen.keys()
        settings = settings | {name: getattr(trained.config, name) for name in inherited}
        if settings["scorer"] == trained.config.scorer:
            from_data = {"user_acts": trained.config.user_acts, "calibration": trained.config.calibration} | from_data
    model = model_class.from_encoder(encoder, tokenizer, **settings, **from_data)
    if trained:
        model.inherit(trained)
    return model


def tune_process(threads: int | None) -> None:
    """`accelerate launch` leaves a process one thread, whatever the machine. Share its cores out instead."""
    if not threads and "ACCELERATE_MIXED_PRECISION" in os.environ and os.environ.get("OMP_NUM_THREADS") == "1":
        allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
        cores = min(allowed, psutil.cpu_count(logical=False) or allowed)
        threads = max(1, cores // int(os.environ.get("LOCAL_WORLD_SIZE", "1")))
    if threads:
        torch.set_num_threads(threads)
    torch.set_flush_denormal(True)  # the gradients of confident predictions are tiny, and slow to compute exactly
    torch.backends.cuda.enable_cudnn_sdp(False)  # it builds a kernel for each shape
    # oneDNN builds a kernel for each shape, and by default keeps fewer than a run uses.
    for cache in "ONEDNN_PRIMITIVE_CACHE_CAPACITY", "LRU_CACHE_CAPACITY":
        os.environ.setdefault(cache, "8192")
    os.environ.setdefault("THP_MEM_ALLOC_ENABLE", "1")  # torch then asks Linux for huge pages for large tensors
    # glibc hands each freed tensor back to the system, which costs a tenth of a step.
    if platform.libc_ver()[0] == "glibc":
        trim_threshold, mmap_threshold = -1, -3
        for option in trim_threshold, mmap_threshold:
            ctypes.CDLL(None).mallopt(option, 1 << 30)


@contextmanager
def _uncollected() -> Iterator[None]:
    """Keeps the garbage collector from walking the whole corpus again and again."""
    gc.freeze()
    try:
        yield
    finally:
        gc.unfreeze()


@contextmanager
def reaching_the_hub(remedy: str) -> Iterator[None]:
    try:
        yield
    except httpx.HTTPError as error:
        reason = str(error).strip().partition("\n")[0]
        raise InputError(f"--push_to_hub: the Hub refused or could not be reached ({reason}); {remedy}") from None


def train(argv: list[str]) -> None:
    recipe = parse_recipe(argv)
    sources, output = recipe.sources, OutputFolder(recipe.training["output_dir"])
    output.check()
    args = recipe.args
    if args.process_index:
        logging.getLogger("turnstate").setLevel(logging.ERROR)

    tune_process(args.threads)
    set_seed(args.seed)
    data = pretraining_data(recipe) if sources.pretraining else corpus_data(recipe)
    model = build_model(recipe, **data.config)
    with reaching_the_hub("check `hf auth whoami`, or train without the flag"):
        trainer = TRAINERS[recipe.model_type](model, args, data.train, data.validation)  # it creates the repository

    run = {key: value for key, value in recipe.training.items() if not MAY_CHANGE_ON_RESUME.match(key)}
    run |= recipe.settings | {"encoder": sources.model or sources.encoder, "number of processes": args.world_size}
    run["encoder_layers"] = model.config.encoder_config.num_hidden_layers
    run["data"] = hashlib.sha256(
        json.dumps([data.dialogues, data.validation, model.config.schema]).encode()
    ).hexdigest()
    checkpoint = output.last_checkpoint(run)
    with args.main_process_first(local=False):
        if args.should_save:
            output.start(run, resuming=checkpoint is not None)
    base = sources.model or sources.encoder
    trainer.provenance |= {
        "data": data.name,
        "recipe": Path(sources.recipe).name,
        "base": None if Path(base).exists() else base,
    }

    logger.info(
        "Training on %s, for %s, on %s in %s.",
        f"{trainer.provenance['turns']} turns with {len(model.config.schema)} slots"
        if data.dialogues
        else "many forms",
        f"{args.max_steps} steps" if args.max_steps > 0 else f"{trainer.args.num_train_epochs:g} epochs",
        args.device,
        args.precision,
    )
    if checkpoint:
        logger.info("Resuming from %s.", checkpoint)
    with _uncollected(), redirect_stdout(sys.stderr):
        trainer.train(resume_from_checkpoint=checkpoint or args.resume_from_checkpoint)
    trainer.write_model(output.staging)
    trainer.accelerator.wait_for_everyone()
    if args.should_save:
        output.finish()
        logger.info("Saved the model to %s.", output.path)
        if args.push_to_hub:
            repo_id = trainer.hub_model_id
            with reaching_the_hub(f"the model is safe, so try `hf upload {repo_id} {output.path}`"):
                trainer.push_model("End of training")
            logger.info("Pushed it to %s.", repo_id)
    trainer.accelerator.end_training()
