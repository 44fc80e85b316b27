"""A corpus: its splits, and the database and the schema that lie beside them."""

import json
import random
import tempfile
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import quote

from ..database import Row, read_tables
from ..dialogue import Dialogue, InputError
from ..files import kind_of, located, read_json
from ..schema import schema_from_json
from .jsonl import read_dialogues, write_dialogues
from .sample import sample_database, sample_split

SAMPLE = "sample"
SPLITS = {"train": ["train"], "validation": ["validation", "valid", "val", "dev"], "test": ["test"]}
HELD_OUT = 0.1


@dataclass
class Corpus:
    """Splits are read only when asked for, so training never opens the test split."""

    name: str
    readers: dict[str, Callable[[], list[Dialogue]]]
    tables: dict[str, list[Row]] = field(default_factory=dict)
    declared: dict[str, Any] = field(default_factory=dict)  # the slots of schema.json

    def split(self, name: str) -> list[Dialogue]:
        if name not in self.readers:
            raise InputError(f"{self.name}: there is no {name} split, only {', '.join(self.readers)}")
        if not (dialogues := self.readers[name]()):
            raise InputError(f"{self.name}: the {name} split holds no dialogues")
        return dialogues

    def for_training(self) -> tuple[list[Dialogue], list[Dialogue]]:
        """The training and validation splits. Without the latter, a fixed tenth of the dialogues is held out."""
        train = self.split("train")
        if "validation" in self.readers:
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


def _read(path: Path) -> list[Dialogue]:
    return list(read_dialogues(path))


def load_corpus(source: str | Path | None) -> Corpus:
    """A folder of splits, one file of dialogues, or the generated sample."""
    if source is None or (source == SAMPLE and not Path(source).exists()):
        return Corpus(SAMPLE, {split: partial(sample_split, split) for split in SPLITS}, sample_database())
    path = Path(source)
    if not path.exists():
        raise InputError(f"{path}: no such file or folder; give a JSON Lines file, or a folder with train.jsonl")
    if path.is_file():
        return Corpus(str(path), {"train": partial(_read, path)})
    corpus = Corpus(str(path), {})
    for split, names in SPLITS.items():
        files = [
            f for f in path.iterdir() if f.name.lower().split(".")[0] in names and kind_of(f) in (".jsonl", ".json")
        ]
        if len(files) > 1:
            raise InputError(
                f"{path}: {' and '.join(sorted(f.name for f in files))} are both the {split} split; keep one"
            )
        if files:
            corpus.readers[split] = partial(_read, files[0])
    if not corpus.readers:
        raise InputError(f"{path}: no split here; name the files train.jsonl, validation.jsonl and test.jsonl")
    if (path / "database").exists():
        corpus.tables = read_tables(path / "database")
    if (path / "schema.json").exists():
        corpus.declared = read_json(path / "schema.json")
        with located(path / "schema.json"):
            if not isinstance(corpus.declared, dict):
                raise InputError('expected an object of slots, such as {"hotel-area": {"open": false}}')
            schema_from_json(corpus.declared)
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
