"""A corpus: its splits, and the database and the schema that lie beside them."""

import json
import random
import re
import tempfile
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Any
from urllib.parse import quote

from ..dialogue import Dialogue, InputError, domains_of
from ..schema.slots import Schema
from ..schema.values import match_key
from .declaration import Declaration, declaration
from .downloads import KNOWN, fetch_dataset, fetch_known
from .files import located, read_json
from .folders import find_splits, unpacked
from .formats import multiwoz, sgd
from .formats.annotations import in_layout
from .formats.jsonl import checked, write_dialogues
from .formats.reader import read_dialogues
from .formats.spreadsheet import declared_within
from .options import ReadOptions
from .sample import sample_database, sample_split
from .splits import SPLITS, split_in, split_named
from .tables import Row, read_tables

SAMPLE = "sample"
HELD_OUT = 0.1


@dataclass
class Corpus:
    """Splits that have files of their own are read only when asked for, so training never opens test dialogues.

    Attributes:
        declared: The declared slots of all splits, in our own format, each with only the keys that were set.
        is_one_file: Whether it has one split only, which then stands for any that is asked for.
        intents: What SGD says of each service besides its slots.
    """

    name: str
    readers: dict[str, Callable[[], list[Dialogue]]]
    tables: dict[str, list[Row]] = field(default_factory=dict)
    declared: dict[str, Any] = field(default_factory=dict)
    is_one_file: bool = False
    intents: dict[str, Any] = field(default_factory=dict)

    @property
    def schema(self) -> Schema:
        """The slots exactly as they are declared, with nothing taken from any label."""
        return Declaration(self.declared).schema

    def seen_domains(self) -> set[str] | None:
        """The domains of the training split, if there is one beside others."""
        if self.is_one_file or "train" not in self.readers:
            return None
        train = self.split("train")
        slots = {slot for dialogue in train for message in dialogue["messages"] for slot in message.get("state", ())}
        return {*domains_of(list(slots)), *(domain for d in train for domain in d.get("schema_domains", ()))}

    def split(self, name: str) -> list[Dialogue]:
        name = next(iter(self.readers)) if self.is_one_file else name
        if name not in self.readers:
            raise InputError(f"{self.name}: there is no {name} split, only {', '.join(self.readers)}")
        if not (dialogues := self.readers[name]()):
            raise InputError(f"{self.name}: the {name} split holds no dialogues")
        return dialogues

    def for_training(self) -> tuple[list[Dialogue], list[Dialogue]]:
        """The training and validation splits. Without the latter, a fixed tenth of the dialogues is held out."""
        train = self.split("train")
        if "validation" in self.readers and not self.is_one_file:
            return self._labelled(train, "train"), self._labelled(self.split("validation"), "validation")
        texts = [json.dumps([message.get("content") for message in d["messages"]]) for d in train]
        distinct = sorted({text for text, dialogue in zip(texts, train, strict=True) if is_labelled(dialogue)})
        if len(distinct) < 2:
            raise InputError(f'{self.name}: training needs at least two dialogues with a "state" on a user message')
        held = set(random.Random(0).sample(distinct, max(1, round(HELD_OUT * len(distinct)))))
        return (
            [dialogue for text, dialogue in zip(texts, train, strict=True) if text not in held],
            [dialogue for text, dialogue in zip(texts, train, strict=True) if text in held],
        )

    def _labelled(self, dialogues: list[Dialogue], split: str) -> list[Dialogue]:
        if not any(map(is_labelled, dialogues)):
            raise InputError(f'{self.name}: no user message of the {split} split has a "state"; label some')
        return dialogues


def is_labelled(dialogue: Dialogue) -> bool:
    return any("state" in message for message in dialogue["messages"])


def _read(files: list[Path], options: ReadOptions, declared: Declaration, _scratch: object) -> list[Dialogue]:
    """Holding on to the temporary folder keeps unpacked files there for as long as they may be read."""
    return [_without_split(d) for file in files for d in read_dialogues(file, options=options, declared=declared)]


def _without_split(dialogue: Dialogue) -> Dialogue:
    return {key: value for key, value in dialogue.items() if key != "split"}


def _grouped(name: str, dialogues: Iterable[Dialogue], default: str) -> Corpus:
    """A corpus of dialogues that may each name their split."""
    splits: dict[str, list[Dialogue]] = {}
    for dialogue in dialogues:
        if not (split := split_named(dialogue.get("split", default))):
            raise InputError(f"{name}: a dialogue has the split {dialogue['split']!r}; use train, validation or test")
        splits.setdefault(split, []).append(_without_split(dialogue))
    splits = splits or {default: []}
    readers: dict[str, Callable[[], list[Dialogue]]] = {s: splits[s].copy for s in SPLITS if s in splits}
    return Corpus(name, readers, is_one_file=len(splits) == 1)


def _from_objects(source: Any, declared: Declaration) -> Corpus:
    """A `datasets.Dataset` or a list of dialogues, or a `DatasetDict` or a dict of such splits."""
    dialogues = []
    for split, rows in source.items() if isinstance(source, Mapping) else [(None, source)]:
        for number, row in enumerate(rows, 1):
            with located(f"{split or 'the data set'}: dialogue {number}"):
                dialogues.append(checked(row, declared=declared) | ({"split": split} if split else {}))
    return _grouped("dataset", dialogues, "train")


def _sample(split: str, declared: Declaration) -> list[Dialogue]:
    with located(SAMPLE):
        return [checked(dialogue, declared=declared) for dialogue in sample_split(split)]


def _found(source: str, scratch: Path) -> Path:
    if (path := Path(source).expanduser()).exists():
        return path
    if re.fullmatch(r"[\w. -]+", source) and match_key(source) in KNOWN:
        return fetch_known(match_key(source), scratch)
    if re.fullmatch(r"\w[\w.-]*/[\w.-]+", source) and not path.parent.exists() and not re.search(r"\.[a-z]+$", source):
        return fetch_dataset(source)
    raise InputError(f"{source}: no such file or folder; give one, a Hub data set, or one of {', '.join(KNOWN)}")


def declared_slots(path: Path) -> dict[str, Any]:
    """The slots of a schema file of any kind, in our own format."""
    return declaration(path).slots


def _declared_beside(folders: list[Path], files: list[Path]) -> Declaration:
    """The outermost `schema.json`. Without one, the splits' own folders and workbooks declare their slots together."""
    for folder in folders:
        if (folder / "schema.json").exists():
            return declaration(folder / "schema.json")
    found = [*map(declaration, _split_schemas(folders, files)), *map(declared_within, files)]
    slots = {name: slot for declared in reversed(found) for name, slot in declared.slots.items()}
    ordered = {name: slots[name] for declared in found for name in declared.slots}
    return Declaration(ordered, bool(slots) and all(declared.is_whole for declared in found))


def _split_schemas(folders: list[Path], files: list[Path]) -> list[Path]:
    """The `schema.json` in each folder of dialogues. A file that is given alone has none."""
    paths = dict.fromkeys(file.parent / "schema.json" for file in files if folders)
    return [path for path in paths if path.exists()]


def _intents(folders: list[Path], files: list[Path]) -> dict[str, Any]:
    """The content of an `intents.json`, or the same from SGD's own schema files."""
    found: dict[str, Any] = {}
    for path in _split_schemas(folders, files):
        if sgd.is_schema(content := read_json(path)):
            with located(path), in_layout("SGD"):
                for name, service in sgd.intents(content).items():
                    found.setdefault(name, service | {"splits": []})["splits"].append(split_in(path.parent.name))
    return found or next((read_json(path) for folder in folders for path in folder.glob("intents.json")), {})


def load_corpus(source: Any = None, asr: bool = False, schema: Any = None, **shape: Any) -> Corpus:
    """A corpus from a folder, a zip, a file, a known name, a Hub id or `datasets` objects; by default the sample.

    Args:
        asr: Whether DSTC2's user messages are the speech recogniser's best guesses.
        schema: Anything that `read_schema` takes. It stands in place of the corpus's own `schema.json`.
        shape: The other fields of `ReadOptions`, such as `user_column="question"`. They overrule what is guessed
            about a spreadsheet.
    """
    options, declared = ReadOptions(asr, **shape), declaration(schema)
    if source is None or (isinstance(source, str) and source == SAMPLE and not Path(source).exists()):
        readers = {split: partial(_sample, split, declared) for split in SPLITS}
        return Corpus(SAMPLE, dict(readers), sample_database(), declared.slots)
    if not isinstance(source, str | PathLike):
        return replace(_from_objects(source, declared), declared=declared.slots)
    temporary = tempfile.TemporaryDirectory(prefix="turnstate-")
    scratch = Path(temporary.name)
    path = unpacked(_found(str(source), scratch), scratch)
    folders, found = find_splits(path, scratch) if path.is_dir() else ([], path)
    files = [found] if isinstance(found, Path) else [file for shards in found.values() for file in shards]
    declared = _declared_beside(folders, files) if schema is None else declared
    if isinstance(found, Path):
        dialogues = read_dialogues(found, options=options, declared=declared)
        corpus = _grouped(str(source), dialogues, split_in(found.name) or "train")
    else:
        readers = {split: partial(_read, shards, options, declared, temporary) for split, shards in found.items()}
        corpus = Corpus(str(source), dict(readers), is_one_file=len(found) == 1 and Path(source).is_file())
    for folder in reversed(folders):  # the outermost has the last word
        databases = [path for path in folder.glob("database*") if path.name.partition(".")[0] == "database"]
        corpus.tables = read_tables(min(databases)) if databases else multiwoz.tables(folder) or corpus.tables
    return replace(corpus, declared=declared.slots, intents=_intents(folders, files))


def save_corpus(corpus: Corpus, folder: Path) -> None:
    """Write a corpus as a folder in our format. The folder appears whole or not at all."""
    folder = folder.resolve()
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise InputError(f"{folder}: this already holds something; choose a new or empty folder")
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=f".{folder.name}-", dir=folder.parent) as scratch:
        staging = Path(scratch, folder.name)
        staging.mkdir()
        for split in corpus.readers:
            with (staging / f"{split}.jsonl").open("w", encoding="utf-8") as file:
                write_dialogues(corpus.split(split), file)
        documents = {f"database/{quote(name, safe=' ')}.json": rows for name, rows in corpus.tables.items()}
        sides = {"schema.json": corpus.declared, "intents.json": corpus.intents}
        for name, content in (documents | {name: side for name, side in sides.items() if side}).items():
            (staging / name).parent.mkdir(exist_ok=True)
            (staging / name).write_text(json.dumps(content, indent=1, default=str))
        staging.replace(folder)
