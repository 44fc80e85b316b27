"""Recipes: YAML files of settings, each of which a flag can override."""

import argparse
from dataclasses import MISSING, dataclass, fields
from difflib import get_close_matches
from enum import EnumType
from pathlib import Path
from typing import Any, Literal, NoReturn, get_args

import yaml
from pydantic import TypeAdapter, ValidationError

from ..configuration import settings_of
from ..corpora.files import located, open_text
from ..corpora.options import ReadOptions
from ..dialogue import InputError, SettingError, describe
from ..loading import MODELS
from .arguments import DialogueTrainingArguments, setting

RECIPES = Path(__file__).parent / "recipes"
MAIN = (
    "output_dir data recipe encoder encoder_layers model num_train_epochs learning_rate head_learning_rate "
    "freeze_word_embeddings word_dropout augmentation best_by patience threads push_to_hub"
)
"""The settings that `--help` shows."""


@dataclass(frozen=True)
class Sources(ReadOptions):
    """What a run starts from, and how its data is read."""

    recipe: str = setting("csil", "csil, dots, csil-paper, dots-paper or a file.")
    data: str | None = setting(None, "A corpus; by default the generated sample.")
    encoder: str = setting("", "Any BERT-family encoder: a Hub id or a folder.")
    encoder_layers: int | None = setting(None, "Keep only the encoder's first layers.")
    model: str | None = setting(None, "A turnstate checkpoint to fine-tune instead.")
    pretraining: bool = setting(False, "Learn from simulated forms, and the public corpora in the folder `data`.")


@dataclass
class Recipe:
    model_type: str
    sources: Sources
    settings: dict[str, Any]  # for the model's config
    training: dict[str, Any]  # as given to `args`
    args: DialogueTrainingArguments
    chosen: dict[str, str]  # the keys that the user set, each with its flag or its file and line


CONFIGS = [model.config_class for model in MODELS.values()]
FIELDS = {f.name: f for config in CONFIGS for f in fields(config) if f.name in settings_of(config)}
FIELDS |= {f.name: f for f in fields(Sources) + fields(DialogueTrainingArguments) if f.init}


class Parser(argparse.ArgumentParser):
    """Gives each flag's text as it was typed. Its help has the settings that are `shown`."""

    def __init__(self, shown: list[str]) -> None:
        super().__init__(
            "turnstate train",
            "%(prog)s --output_dir FOLDER [--SETTING VALUE ...]",
            epilog="--help-all adds the settings of the model, of reading data and of TrainingArguments.",
            formatter_class=lambda prog: argparse.HelpFormatter(prog, max_help_position=32),
            argument_default=argparse.SUPPRESS,
            allow_abbrev=False,
        )
        self.add_argument("--help-all", action="store_true", help=argparse.SUPPRESS)
        for name in dict.fromkeys([*shown, *FIELDS]):
            field, dashed = FIELDS[name], name.replace("_", "-")
            is_switch = bool in (field.type, *get_args(field.type))
            options: dict[str, Any] = {"dest": name} | ({"nargs": "?", "const": "true"} if is_switch else {})
            text = field.metadata.get("help", "See docs/models.md.") if name in shown else argparse.SUPPRESS
            self.add_argument(f"--{name}", metavar="X", help=text, **options)
            if dashed != name:
                self.add_argument(f"--{dashed}", help=argparse.SUPPRESS, **options)
            if field.default is True:
                negated = f"--no_{name}", f"--no-{dashed}"
                self.add_argument(*negated, dest=name, action="store_const", const="false", help=argparse.SUPPRESS)

    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message}; --help lists the settings")


def _suggestion(name: str, known: Any) -> str:
    close = get_close_matches(name, known, 1)
    return f"did you mean {close[0]!r}?" if close else "`turnstate train --help` lists the settings"


def _flags(argv: list[str]) -> dict[str, str]:
    flags, unknown = Parser(MAIN.split()).parse_known_args(argv)
    if "help_all" in flags:
        Parser([*MAIN.split(), *FIELDS]).parse_args(["--help"])
    if unknown:
        raise InputError(f"unknown flag {unknown[0]}; {_suggestion(unknown[0], [f'--{name}' for name in FIELDS])}")
    return vars(flags)


def _entries(name: str) -> list[tuple[str, str, Any]]:
    """A recipe's `(place, key, value)`, after those of the recipe that it extends. A plain value stays text."""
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
    nodes = tree.value if tree else []
    places = {key.value: f"{path}:{key.start_mark.line + 1}" for key, _ in nodes}
    values |= {k.value: v.value for k, v in nodes if isinstance(values.get(k.value), int | float)}  # as for `no`
    base = values.pop("recipe", None) or (None if name in built_in else values.get("model_type") or "csil")
    if base is not None and base not in built_in:
        raise InputError(f"{places.get('recipe', path)}: a recipe can extend {', '.join(built_in)}; not {base!r}")
    return (_entries(base) if base else []) + [(places.get(key, str(path)), str(key), v) for key, v in values.items()]


def _validated(name: str, value: Any) -> Any:
    """A flag's or a recipe's value, in the type of its field."""
    field = FIELDS[name]
    if (value is None and field.default is None) or name == "slot_columns":  # `ReadOptions` also takes a list
        return value
    enums = [kind for kind in get_args(field.type) if isinstance(kind, EnumType)]
    choices = tuple(member.value for kind in enums for member in kind) or tuple(field.metadata.get("choices", ()))  # type: ignore[var-annotated]
    expected: Any = Literal[choices] if choices else field.type
    try:
        return TypeAdapter(expected).validate_python(value)
    except ValidationError as error:
        expected = error.errors()[0]["msg"].removeprefix("Input should be ").partition(", unable")[0]
        raise InputError(f"{name} must be {expected}, found {describe(value)}") from None


def _defaults(kind: Any) -> dict[str, Any]:
    return {f.name: f.default if f.default_factory is MISSING else f.default_factory() for f in fields(kind) if f.init}


def parse_recipe(argv: list[str]) -> Recipe:
    flags = _flags(argv)
    entries = _entries(flags.get("recipe", "csil")) + [(f"--{key}", key, text) for key, text in flags.items()]
    model_type = next(value for _, key, value in entries if key == "model_type")
    config_class = MODELS[model_type].config_class
    sources, settings, training = _defaults(Sources), settings_of(config_class), _defaults(DialogueTrainingArguments)
    homes = {key: home for home in (sources, settings, training) for key in home}
    for place, key, value in entries:
        with located(place):
            if key in homes:
                homes[key][key] = _validated(key, value)
            elif (key, value) != ("model_type", model_type):
                raise InputError(f"unknown key {key!r} in a {model_type} recipe; {_suggestion(key, homes)}")
    if not training["output_dir"]:
        raise InputError("say where the model is to be saved, with --output_dir FOLDER")
    chosen = {key: place for place, key, _ in entries if not place.startswith(str(RECIPES))}
    if chosen.keys() & {"encoder", "model"}:  # it takes the place of all that the built-in recipe starts from
        sources |= {key: None for key in ("encoder_layers", "model") if key not in chosen}
    try:
        config_class(**settings)
        return Recipe(model_type, Sources(**sources), settings, training, DialogueTrainingArguments(**training), chosen)
    except ValueError as error:
        name = error.name if isinstance(error, SettingError) else ""
        raise InputError(f"{chosen.get(name, sources['recipe'])}: {error}") from None
