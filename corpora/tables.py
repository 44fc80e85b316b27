"""Reads the tables of a database: JSON, JSON Lines, spreadsheets and SQLite."""

import re
import sqlite3
from contextlib import closing
from os import PathLike
from pathlib import Path
from typing import Any

from ..dialogue import InputError, describe
from .files import kind_of, read_json, read_json_lines
from .sheets import SHEET_KINDS, is_note, read_sheets

Row = dict[str, Any]


def _read_rows(path: Path) -> list[Row]:
    if kind_of(path) == ".jsonl":
        rows = [(f"{path}:{line}", row) for line, row in read_json_lines(path)]
    elif isinstance(content := read_json(path), list):
        rows = [(f"{path}: row {number}", row) for number, row in enumerate(content, 1)]
    else:
        raise InputError(f"{path}: a table must be a JSON list with one object per row")
    for place, row in rows:
        if not isinstance(row, dict):
            raise InputError(f"{place}: a row must be an object of columns, found {describe(row)}")
    return [row for _, row in rows]


def _read_sheets(path: Path, name: str) -> dict[str, list[Row]]:
    """Several sheets are a table each. A single one is named like its file, unless that is a `database`."""
    sheets = read_sheets(path)
    by_sheet = len(sheets) > 1 or (name in ("database", "db") and all(sheets))
    return {title.lower() if by_sheet else name: [row for _, row in sheet.rows] for title, sheet in sheets.items()}


def _read_sqlite(path: Path) -> dict[str, list[Row]]:
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as connection:
            connection.row_factory = sqlite3.Row
            listing = "SELECT name FROM sqlite_master WHERE type IN ('table', 'view') AND name NOT LIKE 'sqlite_%'"
            quoted = {name: name.replace('"', '""') for (name,) in connection.execute(listing)}
            return {name: list(map(dict, connection.execute(f'SELECT * FROM "{quoted[name]}"'))) for name in quoted}
    except sqlite3.Error as error:
        raise InputError(f"{path}: not a SQLite database ({error}); give one, or a folder of tables") from None


def read_tables(source: str | PathLike[str]) -> dict[str, list[Row]]:
    """The tables of a folder, of a SQLite file or of one table file, by name."""
    path, kinds = Path(source), (".json", ".jsonl", *SHEET_KINDS)
    if not path.exists():
        raise InputError(f"{path}: no such database; give a folder with one table per domain, or a SQLite file")
    if path.is_file() and kind_of(path) not in kinds:
        return _read_sqlite(path)
    tables: dict[str, list[Row]] = {}
    for file in sorted(path.iterdir()) if path.is_dir() else [path]:
        if file.name.startswith((".", "~")) or (file != path and is_note(file)):
            continue
        name = re.sub("[_-]db$", "", file.name.partition(".")[0].lower())
        if kind_of(file) in SHEET_KINDS:
            found = _read_sheets(file, name)
        elif kind_of(file) in kinds:
            found = {name: _read_rows(file)}
        else:
            found = _read_sqlite(file) if kind_of(file) in (".db", ".sqlite", ".sqlite3") else {}
        if twice := found.keys() & tables.keys():
            raise InputError(f"{file}: a second table for {min(twice)!r}; keep one of them in the folder")
        tables |= found
    if not tables:
        raise InputError(
            f"{path}: no table here; add a JSON, JSON Lines, CSV or xlsx file per domain, such as hotel.csv"
        )
    return tables
