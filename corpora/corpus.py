"""A corpus: its splits, and the database and the schema that lie beside them."""

import json
import random
import re
import tempfile
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Any
from urllib.parse import quote

from ..dialogue import Dialogue, InputError
from ..schema.slots import schema_from_json
from ..schema.values import match_key
from .downloads import KNOWN, fetch_dataset, fetch_known
from .files import located, read_json
from .folders import find_splits, unpacked
from .formats import multiwoz
from .formats.jsonl import checked, write_dialogues
from .formats.reader import read_dialogues
from .options import ReadOptions
from .sample import sample_database, sample_split
from .splits import SPLITS, split_in, split_named
from .tables import Row, read_tables

SAMPLE = "sample"
HELD_OUT = 0.1


@dataclass
class Corpus:
    """Splits that have files of their own are read only when asked for, so training never opens a test file."""

    name: str
    readers: dict[str, Callable[[], list[Dialogue]]]
    tables: dict[str, list[Row]] = field(default_factory=dict)
    declared: dict[str, Any] = field(default_factory=dict)  # the slots of schema.json
    is_one_file: bool = False  # of one split, which then stands for any that is asked for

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


def _read(files: list[Path], options: ReadOptions, _scratch: object) -> list[Dialogue]:
    """Holding on to the temporary folder keeps unpacked files there for as long as they may be read."""
    return [_without_split(dialogue) for file in files for dialogue in read_dialogues(file, options=options)]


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


def _from_objects(source: Any) -> Corpus:
    """A `datasets.Dataset` or a list of dialogues, or a `DatasetDict` or a dict of such splits."""
    dialogues = []
    for split, rows in source.items() if isinstance(source, Mapping) else [(None, source)]:
        for number, row in enumerate(rows, 1):
            with located(f"{split or 'the data set'}: dialogue {number}"):
                dialogues.append(checked(row) | ({"split": split} if split else {}))
    return _grouped("dataset", dialogues, "train")


def _found(source: str, scratch: Path) -> Path:
    if (path := Path(source).expanduser()).exists():
        return path
    if re.fullmatch(r"[\w. -]+", source) and match_key(source) in KNOWN:
        return fetch_known(match_key(source), scratch)
    if re.fullmatch(r"\w[\w.-]*/[\w.-]+", source) and not path.parent.exists() and not re.search(r"\.[a-z]+$", source):
        return fetch_dataset(source)
    raise InputError(f"{source}: no such file or folder; give one, a Hub data set, or one of {', '.join(KNOWN)}")


def declared_slots(path: Path) -> dict[str, Any]:
    declared = read_json(path)
    if isinstance(declared, list) and all(isinstance(entry, dict) and "service_name" in entry for entry in declared):
        return {}  # SGD's own file, which also lists slots that no state holds
    with located(path):
        if not isinstance(declared, dict):
            raise InputError('expected an object of slots, such as {"hotel-area": {"open": false}}')
        schema_from_json(declared)
    return declared


def load_corpus(source: Any = None, asr: bool = False, **shape: Any) -> Corpus:
    """A corpus from a folder, a zip, a file, a known name, a Hub id or `datasets` objects; by default the sample.

    With `asr`, DSTC2's user messages are the speech recogniser's best guesses. The other fields of `ReadOptions`, such
    as `user_column="question"`, overrule what is guessed about a spreadsheet.
    """
    options = ReadOptions(asr, **shape)
    if source is not None and not isinstance(source, str | PathLike):
        return _from_objects(source)
    if source is None or (source == SAMPLE and not Path(source).exists()):
        return Corpus(SAMPLE, {split: partial(sample_split, split) for split in SPLITS}, sample_database())
    temporary = tempfile.TemporaryDirectory(prefix="turnstate-")
    scratch = Path(temporary.name)
    path = unpacked(_found(str(source), scratch), scratch)
    folders, found = find_splits(path, scratch) if path.is_dir() else ([], path)
    if isinstance(found, Path):
        corpus = _grouped(str(source), read_dialogues(found, options=options), split_in(found.name) or "train")
    else:
        corpus = Corpus(
            str(source), {split: partial(_read, files, options, temporary) for split, files in found.items()}
        )
        corpus.is_one_file = len(found) == 1 and Path(source).is_file()
    for folder in reversed(folders):  # the outermost has the last word
        databases = [path for path in folder.glob("database*") if path.name.partition(".")[0] == "database"]
        corpus.tables = read_tables(min(databases)) if databases else multiwoz.tables(folder) or corpus.tables
        if (folder / "schema.json").exists():
            corpus.declared = declared_slots(folder / "schema.json")
    return corpus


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
        for name, content in (documents | ({"schema.json": corpus.declared} if corpus.declared else {})).items():
            (staging / name).parent.mkdir(exist_ok=True)
            (staging / name).write_text(json.dumps(content, indent=1, default=str))
        staging.replace(folder)
