"""Recipes: YAML files of settings, each of which a flag can override."""

import argparse
import difflib
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any, NoReturn

import yaml
from transformers import HfArgumentParser
from transformers.hf_argparser import string_to_bool

from ..configuration import settings_of
from ..corpora.files import located, open_text
from ..corpora.options import ReadOptions
from ..dialogue import InputError, SettingError
from ..loading import MODELS
from .arguments import DialogueTrainingArguments

RECIPES = Path(__file__).parent / "recipes"


@dataclass(frozen=True)
class Sources(ReadOptions):
    """What a run starts from, and how its data is read."""

    recipe: str = field(default="csil", metadata={"help": "csil, dots, csil-paper, dots-paper or a YAML file."})
    data: str | None = field(default=None, metadata={"help": "A corpus; by default the generated sample."})
    encoder: str = field(default="", metadata={"help": "Any BERT-family encoder: a Hub id or a folder."})
    encoder_layers: int | None = field(
        default=None, metadata={"help": "Keep only its first layers. An encoder that you name keeps all by default."}
    )
    model: str | None = field(default=None, metadata={"help": "A turnstate checkpoint to fine-tune instead."})


@dataclass
class Recipe:
    model_type: str
    sources: Sources
    settings: dict[str, Any]  # for the model's config
    training: dict[str, Any]  # as given to `args`
    args: DialogueTrainingArguments
    chosen: dict[str, str]  # the keys that the user set, each with its flag or its file and line


class Parser(HfArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message}; --help lists the settings")


def _suggestion(name: str, known: Any) -> str:
    close = difflib.get_close_matches(name, known, 1)
    return f"did you mean {close[0]!r}?" if close else "`turnstate train --help` lists the settings"


def _entries(name: str) -> list[tuple[str, str, Any]]:
    """A recipe's `(place, key, value)`, after those of the recipe that it extends."""
    built_in = sorted(path.stem for path in RECIPES.glob("*.yaml"))
    path = RECIPES / f"{name}.yaml" if name in built_in else Path(name)
    if not path.is_file():
        raise InputError(f"{name}: no such recipe; use one of {', '.join(built_in)}, or a YAML file")
    with open_text(path) as file:
        text = file.read()
    try:
        values, tree = yaml.safe_load(text) or {}, yaml.compose(text)
    except yaml.YAMLError as error:
        line = mark.line + 1 if (mark := getattr(error, "problem_mark", None)) else 1
        raise InputError(f"{path}:{line}: invalid YAML ({getattr(error, 'problem', error)})") from None
    if not isinstance(values, dict):
        raise InputError(f"{path}:1: a recipe must be lines of `key: value`")
    places = {key.value: f"{path}:{key.start_mark.line + 1}" for key, _ in tree.value} if tree else {}
    base = values.pop("recipe", None) or (None if name in built_in else values.get("model_type") or "csil")
    if base is not None and base not in built_in:
        raise InputError(f"{places.get('recipe', path)}: a recipe can extend {', '.join(built_in)}; not {base!r}")
    return (_entries(base) if base else []) + [(places.get(key, str(path)), str(key), v) for key, v in values.items()]


def _converted(action: argparse.Action, value: Any) -> Any:
    """A YAML value, read as its flag would be: YAML leaves `3e-5` a string, and makes `no` a boolean."""
    if value is None and action.default is None:
        return None
    if isinstance(value, dict | list) and action.type not in (int, float, string_to_bool):
        return value
    text = "no" if value is False and action.type is not string_to_bool else str(value)
    try:
        value = action.type(text) if callable(action.type) else value
    except (ValueError, argparse.ArgumentTypeError):
        expected = "a whole number" if action.type is int else "a number" if action.type is float else "true or false"
        raise InputError(f"{action.dest} must be {expected}, found {value!r}") from None
    if action.choices and value not in action.choices:
        raise InputError(f"{action.dest} must be one of {', '.join(map(str, action.choices))}; found {value!r}")
    return value


def parse_recipe(argv: list[str]) -> Recipe:
    first = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    first.add_argument("--recipe", nargs="?", default="csil", const="")
    entries = _entries(first.parse_known_args(argv)[0].recipe)
    model_type = next(value for _, key, value in entries if key == "model_type")
    config_class = MODELS[model_type].config_class
    settings = settings_of(config_class)

    parser = Parser([Sources, DialogueTrainingArguments], prog="turnstate train", allow_abbrev=False)  # type: ignore[list-item]
    group = parser.add_argument_group("model settings (see docs/training.md)")
    for name, default in settings.items():
        switch: dict[str, Any] = {"type": string_to_bool, "nargs": "?", "const": True}
        options = switch if isinstance(default, bool) else {"type": type(default)}
        group.add_argument(*dict.fromkeys([f"--{name}", f"--{name.replace('_', '-')}"]), default=default, **options)
    actions = {action.dest: action for action in reversed(parser._actions) if action.dest != "help"}

    for place, key, value in entries:
        with located(place):
            if key == "model_type" and value == model_type:
                continue
            if key not in actions:
                raise InputError(f"unknown key {key!r} in a {model_type} recipe; {_suggestion(key, actions)}")
            parser.set_defaults(**{key: _converted(actions[key], value)})
    namespace, unknown = parser.parse_known_args(argv)
    if unknown:
        raise InputError(f"unknown flag {unknown[0]}; {_suggestion(unknown[0], parser._option_string_actions)}")
    values = vars(namespace)
    if not values["output_dir"]:
        raise InputError("say where the model is to be saved, with --output_dir FOLDER")
    chosen = {key: place for place, key, _ in entries if not place.startswith(str(RECIPES))}
    flags = (word.partition("=")[0] for word in argv if word.startswith("--"))
    chosen |= {flag[2:].replace("-", "_"): flag for flag in flags}
    if "encoder" in chosen and "encoder_layers" not in chosen:
        values["encoder_layers"] = None
    sources = Sources(**{source.name: values.pop(source.name) for source in fields(Sources)})
    settings = {name: values.pop(name) for name in settings}
    try:
        config_class(**settings)
        return Recipe(model_type, sources, settings, values, DialogueTrainingArguments(**values), chosen)
    except SettingError as error:
        raise InputError(f"{chosen.get(error.name, sources.recipe)}: {error}") from None
    except ValueError as error:
        raise InputError(f"{sources.recipe}: {error}") from None
