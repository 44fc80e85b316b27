"""Reads users' text files: JSON, JSON Lines and delimited tables, each optionally gzipped."""

import csv
import gzip
import io
import json
import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TextIO

from .dialogue import InputError
from .values import key_of


def kind_of(path: Path) -> str:
    """A file's extension, not counting `.gz`."""
    return Path(path.name.lower().removesuffix(".gz")).suffix


@contextmanager
def open_text(path: Path) -> Iterator[TextIO]:
    opener: Any = gzip.open if path.suffix.lower() == ".gz" else open
    try:
        with opener(path, "rt", encoding="utf-8-sig") as file:
            yield file
    except UnicodeDecodeError:
        raise InputError(f"{path}: this is not UTF-8 text; save it with the encoding UTF-8") from None
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(f"{path}: cannot be read ({getattr(error, 'strerror', None) or error})") from None


@contextmanager
def located(path: object, line: int | None = None) -> Iterator[None]:
    """Put a file and a line in front of the message of any `InputError`."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{path}{f':{line}' if line else ''}: {error}") from None


def _parse(text: str, path: Path, line: int | None = None) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        remedy = "each line must be one whole JSON object" if line else "mend it there"
        raise InputError(
            f"{path}:{line or error.lineno}: invalid JSON at column {error.colno} ({error.msg}); {remedy}"
        ) from None
    except RecursionError:
        raise InputError(f"{path}:{line or 1}: the JSON is nested too deeply") from None


def read_json(path: Path) -> Any:
    with open_text(path) as file:
        return _parse(file.read(), path)


def read_json_lines(path: Path) -> Iterator[tuple[int, Any]]:
    """Each line that is not blank, with its number."""
    with open_text(path) as file:
        for number, line in enumerate(file, 1):
            if line.strip():
                yield number, _parse(line.rstrip(), path, number)


def read_delimited(path: Path) -> list[tuple[int, dict[str, str]]]:
    """The records of a CSV or TSV file, each with its line number."""
    with open_text(path) as file:
        text = file.read()

    def rows(delimiter: str, content: str, strict: bool) -> Iterator[tuple[int, list[str]]]:
        reader = csv.reader(io.StringIO(content), delimiter=delimiter, skipinitialspace=True, strict=strict)
        try:
            for row in reader:
                yield reader.line_num, row
        except csv.Error as error:
            raise InputError(
                f"{path}:{reader.line_num}: {error}; look for a quotation mark that is not paired"
            ) from None

    def regularity(delimiter: str) -> tuple[int, int]:
        widths = Counter(len(row) for _, row in rows(delimiter, text[:20000], False) if len(row) > 1)
        return max(((count, width) for width, count in widths.items()), default=(0, 0))

    return records(path, list(rows(max(",\t;|", key=regularity), text, True)))


def records(path: Path, rows: Sequence[tuple[int, Sequence[str]]]) -> list[tuple[int, dict[str, str]]]:
    """Name a table's cells by its header, which is the first row as full as most. Titles and empty rows are skipped."""
    counted = [(line, row, filled) for line, row in rows if (filled := sum(bool(cell.strip()) for cell in row))]
    if not counted:
        raise InputError(f"{path}: the table is empty; it needs a header row")
    fullness = Counter(filled for _, _, filled in counted)
    usual = max(fullness, key=lambda filled: (filled > 1, fullness[filled], filled))
    widest = max(fullness)
    start = next(
        n
        for n, (_, row, filled) in enumerate(counted)
        if filled >= usual - (filled + 1 == widest and not row[0].strip())
    )
    header_line, cells, _ = counted[start]
    header = [cell.strip() for cell in cells]
    if repeated := [name for name, count in Counter(map(key_of, header)).items() if name and count > 1]:
        raise InputError(f"{path}:{header_line}: the header has the column {repeated[0]!r} twice; rename one")
    found = []
    for line, row, _ in counted[start + 1 :]:
        if any(cell.strip() for cell in row[len(header) :]):
            raise InputError(f"{path}:{line}: more cells than the header has; quote any cell that holds the delimiter")
        cells = [cell.strip() for cell in row]
        if cells != header:
            found.append((line, {name: cell for name, cell in zip(header, cells, strict=False) if name}))
    return found
