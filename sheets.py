"""Reads tables as spreadsheets save them: CSV with any common delimiter, TSV and xlsx."""

import csv
import datetime
import io
import zipfile
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from pathlib import Path
from statistics import median_low
from typing import Any, NamedTuple

from .dialogue import InputError
from .files import kind_of, open_text
from .values import key_of

SHEET_KINDS = ".csv", ".tsv", ".xlsx"


class Records(NamedTuple):
    """A table's headers, the line that holds them, and each row with its line."""

    headers: list[str]
    line: int
    rows: list[tuple[int, dict[str, str]]]


def read_sheets(path: Path) -> dict[str, Records]:
    """The sheets of a workbook that are not empty, by name. A text file is one sheet without a name."""
    sheets = _workbook(path) if kind_of(path) == ".xlsx" else {"": _delimited(path)}
    found = {name: records for name, rows in sheets.items() if (records := _records(path, rows))}
    if not found:
        raise InputError(f"{path}: the table is empty; it needs a header row")
    return found


def _delimited(path: Path) -> list[tuple[int, list[str]]]:
    with open_text(path) as file:
        text = file.read()

    def rows(delimiter: str, content: str, strict: bool) -> Iterator[tuple[int, list[str]]]:
        # Tab-separated files are often written without quoting, so a quotation mark there need not be paired.
        quoted = delimiter != "\t" or not any(line.count('"') % 2 for line in content.splitlines()) or '"\t' in content
        quoting: Any = csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE
        reader = csv.reader(
            io.StringIO(content), delimiter=delimiter, skipinitialspace=True, strict=strict, quoting=quoting
        )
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

    delimiter = max(",\t;|", key=regularity)
    return list(rows(delimiter, text, strict=delimiter != "\t"))


def _shown(cell: Any) -> str:
    """A cell as text, with a time as `HH:MM` and a date as `YYYY-MM-DD`."""
    value = cell.value
    if isinstance(value, datetime.timedelta):
        return "{:02}:{:02}".format(*divmod(round(value.total_seconds() / 60), 60))
    if isinstance(value, datetime.time | datetime.datetime):
        return str(value).removesuffix(" 00:00:00").removesuffix(":00")
    if isinstance(value, bool) or not isinstance(value, int | float):
        return "" if value is None else str(value)
    digits = len(cell.number_format) if set(cell.number_format) == {"0"} else 0  # a postcode shown as 01234
    return f"{value:.15g}".zfill(digits)


def _workbook(path: Path) -> dict[str, list[tuple[int, list[str]]]]:
    try:
        import openpyxl  # here, since a checkpoint must load without it
    except ImportError:
        raise InputError(f"{path}: reading xlsx needs `pip install openpyxl`") from None
    try:
        with closing(openpyxl.load_workbook(path, read_only=True, data_only=True)) as book:
            return {
                sheet.title: [(line, list(map(_shown, row))) for line, row in enumerate(sheet.iter_rows(), 1)]
                for sheet in book.worksheets
                if sheet.sheet_state == "visible"
            }
    except (zipfile.BadZipFile, KeyError, SyntaxError) as error:
        raise InputError(f"{path}: not an xlsx workbook ({error}); save it as one, or as CSV") from None


def _records(path: Path, rows: Iterable[tuple[int, Sequence[str]]]) -> Records | None:
    """Name cells by the header, which is the first row as full as most. Titles, rules and totals are not rows."""
    counted = [(line, row, filled) for line, row in rows if (filled := sum(bool(cell.strip()) for cell in row))]
    if not counted:
        return None
    widest = max(filled for _, _, filled in counted)
    usual = median_low(filled for _, _, filled in counted if filled > widest / 2)
    start = next(
        n
        for n, (_, row, filled) in enumerate(counted)
        if filled >= usual - (filled + 1 == widest and not row[0].strip())  # an index column has no header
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
        texts = list(filter(None, cells))
        is_total = line == counted[-1][0] and key_of(texts[0]) in ("total", "sum") and len(texts) < len(header)
        is_rule = len(header) > 1 and not any(map(key_of, texts))
        if cells != header and not is_total and not is_rule:
            found.append((line, {name: cell for name, cell in zip(header, cells, strict=False) if name}))
    return Records(list(filter(None, header)), header_line, found)
