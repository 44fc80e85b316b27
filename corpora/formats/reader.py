"""Reads the dialogues of one file, in whichever layout it has."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from ...dialogue import Dialogue, InputError
from ..declaration import Declaration, declaration
from ..files import kind_of, located, open_text, read_json, read_json_lines
from ..options import GUESSED, ReadOptions
from ..sheets import SHEET_KINDS
from . import multiwoz, sgd, unified, woz
from .annotations import in_layout
from .jsonl import checked, without_nulls
from .spreadsheet import declared_within, read_table

KINDS = ".jsonl", ".json", ".parquet", ".arrow", *SHEET_KINDS
_MULTIWOZ = re.compile(r'\s*\{\s*"[^"]+"\s*:\s*\{\s*"(?:goal|log|new_goal)"')


def read_dialogues(
    path: Path, labels: bool = True, options: ReadOptions = GUESSED, declared: Declaration | None = None
) -> Iterator[Dialogue]:
    """The checked dialogues of a file, one at a time. With `labels=False`, labels are neither checked nor cleaned.

    Where a file holds several splits, each dialogue names its `split`. Labels are checked against what is `declared`,
    which is by default the `schema` of the options, or else the one that a workbook holds.
    """
    if not path.exists():
        raise InputError(f"{path}: no such file")
    declared = declared or (declared_within(path) if options.schema is None else declaration(options.schema))
    for place, entry in _entries(path, options, declared, labels):
        with located(place):
            dialogue = checked(entry, labels, declared)
        yield dialogue


def _entries(path: Path, options: ReadOptions, declared: Declaration, labels: bool) -> Iterator[tuple[str, Any]]:
    kind = kind_of(path)
    head = open_text(path).read(1000).lstrip() if kind in (".json", ".txt") else ""
    if kind in SHEET_KINDS and not head.startswith(("{", "[")):
        return ((f"{path}:{line}", dialogue) for line, dialogue in read_table(path, options, declared, labels))
    if kind in (".parquet", ".arrow"):
        return ((f"{path}: row {number}", row) for number, row in enumerate(_dataset(path), 1))
    if head.startswith("["):
        return _listed(path, options.asr)
    if _MULTIWOZ.match(head):
        named = ((f"{path}: dialogue {name!r}", convert) for name, convert in multiwoz.entries(path))
        return ((place, _converted(place, "MultiWOZ", convert)) for place, convert in named)
    return ((f"{path}:{line}", entry) for line, entry in read_json_lines(path))


def _dataset(path: Path) -> Any:
    from datasets import Dataset  # it takes seconds to import
    from datasets.exceptions import DatasetsError

    try:
        return Dataset.from_file(str(path)) if kind_of(path) == ".arrow" else Dataset.from_parquet(str(path))
    except (DatasetsError, ValueError) as error:
        raise InputError(f"{path}: cannot be read ({error})") from None


def _converted(place: str, layout: str, convert: Callable[[], Dialogue]) -> Dialogue:
    with located(place), in_layout(layout):
        dialogue = without_nulls(convert())
    return dialogue | {"messages": list(map(without_nulls, dialogue["messages"]))}


def _listed(path: Path, asr: bool) -> Iterator[tuple[str, Any]]:
    """A JSON list, whose first dialogue tells the layout."""
    entries = read_json(path)
    keys = entries[0].keys() if entries and isinstance(entries[0], dict) else set()
    layout: tuple[str, Callable[[Any], Dialogue]] | None = None
    if keys >= {"dialogue", "dialogue_idx"}:
        layout = "WOZ", partial(woz.dialogue, asr=asr)
    elif keys >= {"turns", "services"}:
        layout = "SGD", partial(sgd.dialogue, acts=sgd.acts_beside(path))
    elif keys >= {"turns", "dialogue_id"}:
        layout = "ConvLab-3", unified.dialogue
    for number, entry in enumerate(entries, 1):
        place = f"{path}: dialogue {number}"
        yield place, _converted(place, layout[0], partial(layout[1], entry)) if layout else entry
