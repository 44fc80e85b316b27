"""Reads tables as spreadsheets save them: text with any common delimiter, and xlsx."""

import csv
import datetime
import io
import logging
import re
import zipfile
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from decimal import ROUND_HALF_UP, Context, Decimal
from itertools import zip_longest
from pathlib import Path
from statistics import median_low
from typing import Any, NamedTuple

from ..dialogue import InputError
from ..schema.values import match_key
from .files import kind_of, read_text

logger = logging.getLogger(__name__)

SHEET_KINDS = ".csv", ".tsv", ".txt", ".xlsx"
SCHEMA_SHEET = "schema"
_TOTAL = re.compile(r"(grand )?(total|sum)s?:?", re.IGNORECASE)
_NUMBER = re.compile(r"\W*\d[\W\d]*")
_UNIT = re.compile(r"\D{1,10}")
_RULE = re.compile(r"[-=_*+:|` \u2013\u2014]*")
_FORMAT_PART = re.compile(r'"([^"]*)"|\\(.)|\[\$([^\]-]*)[^\]]*\]|\[[^\]]*\]|[_*].|(.)')

Rows = list[tuple[int, list[str]]]


class Records(NamedTuple):
    """A table's headers, the line that holds them, and each row with its line."""

    headers: list[str]
    line: int
    rows: list[tuple[int, dict[str, str]]]


def is_note(path: Path) -> bool:
    """Whether a file found in a folder is a `.txt` of prose. Spreadsheets write those with tabs."""
    if kind_of(path) != ".txt" or not path.is_file():
        return False
    with path.open("rb") as file:
        return b"\t" not in file.readline()


def read_schema_sheet(path: Path) -> str:
    """The JSON that a workbook holds, a line to a row, in a sheet named `schema`. It is empty if there is none."""
    with closing(_open_workbook(path, read_only=True)) as book:
        rows = book[SCHEMA_SHEET].values if SCHEMA_SHEET in book.sheetnames else ()
        text = "\n".join("".join(str(cell) for cell in row if cell is not None) for row in rows)
    return text if text.lstrip().startswith(("{", "[")) else ""


def read_sheets(path: Path) -> dict[str, Records]:
    """The sheets of a workbook that are not empty, by name. A text file is one sheet without a name."""
    sheets = _workbook(path) if kind_of(path) == ".xlsx" else {"": _delimited(path)}
    found = {name: records for name, rows in sheets.items() if (records := _records(path, rows))}
    if not found:
        raise InputError(f"{path}: the table is empty; it needs a header row")
    return found


def _delimited(path: Path) -> Rows:
    text = read_text(path)

    def rows(delimiter: str, content: str, strict: bool) -> Iterator[tuple[int, list[str]]]:
        # Tab-separated files are often written without quoting, so a quotation mark there need not be paired.
        quoted = delimiter != "\t" or not any(line.count('"') % 2 for line in content.splitlines()) or '"\t' in content
        quoting: Any = csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE
        file = io.StringIO(content)
        reader = csv.reader(file, delimiter=delimiter, skipinitialspace=True, strict=strict, quoting=quoting)
        try:
            yield from ((reader.line_num, row) for row in reader)
        except csv.Error as error:
            remedy = "look for a quotation mark that is not paired"
            raise InputError(f"{path}:{reader.line_num}: {error}; {remedy}") from None

    def regularity(delimiter: str) -> tuple[int, int]:
        widths = Counter(len(row) for _, row in rows(delimiter, text[:20000], False) if len(row) > 1)
        return max(((count, width) for width, count in widths.items()), default=(0, 0))

    delimiter = max(",\t;|", key=regularity)
    return list(rows(delimiter, text, strict=delimiter != "\t"))


def _formatted(number: float, code: str) -> str:
    """A number under a format such as `00000-0000`, `0%` or `£#,##0.00`. Under any other it is written in full."""
    sections = code.split(";")
    if condition := re.match(r"\[<=?(\d+)\]", code):  # a phone number or a postcode, with or without its area
        section, sign = sections[0 if number <= int(condition[1]) else -1], ""
    else:
        section, sign = sections[0], "-" * (number < 0)
    parts = [(part[4] or "", part[1] or part[2] or part[3] or "") for part in _FORMAT_PART.finditer(section)]
    pattern = "".join(symbol for symbol, _ in parts)
    if not re.search("[0#]", pattern) or re.search(r"[Ee][-+]|/|,(?![0#?])", pattern) or pattern.count(".") > 1:
        return str(number) if isinstance(number, int) else f"{number:.15g}"
    whole_places, _, fraction_places = re.sub("[^0#?.]", "", pattern).partition(".")
    amount = Decimal(str(abs(number))) * (100 if "%" in pattern else 1)
    amount = amount.quantize(Decimal(1).scaleb(-len(fraction_places)), ROUND_HALF_UP, Context(prec=400))
    whole, _, fraction = f"{amount:f}".partition(".")
    whole = (f"{int(whole):,}" if "," in pattern else whole).zfill(whole_places.count("0"))
    fraction = fraction.rstrip("0").ljust(fraction_places.count("0"), "0")
    cut = len(whole) - len(whole_places) + 1  # the first place takes the digits that have none of their own
    digits = [whole[: max(cut, 0)], *(whole[n] if n >= 0 else "" for n in range(cut, len(whole)))]
    fills = iter([*digits[: len(whole_places)], *fraction])
    symbols = {",": "", ".": "." * bool(fraction) if whole_places else f"{whole}." if fraction else whole}
    shown = (next(fills, "") if s in ("0", "#", "?") else symbols.get(s, s) + literal for s, literal in parts)
    return sign + "".join(shown).strip()


def _shown(cell: Any) -> str:
    """A cell as it is displayed, but with a time as `HH:MM` and a date as `YYYY-MM-DD`."""
    value = cell.value
    if isinstance(value, datetime.time) and cell.number_format == "mm:ss":
        return f"{value:%M:%S}"
    if isinstance(value, datetime.timedelta):
        return "{:02}:{:02}".format(*divmod(round(value.total_seconds() / 60), 60))
    if isinstance(value, datetime.time | datetime.datetime):
        return str(value.replace(microsecond=0)).removesuffix(" 00:00:00").removesuffix(":00")
    if isinstance(value, bool) or not isinstance(value, int | float):
        return "" if value is None else str(value)
    return _formatted(value, cell.number_format)


def _sheet_rows(sheet: Any) -> Rows:
    """The rows that hold something. A merged cell stands on each of its rows, in its first column."""
    rows: dict[int, dict[int, str]] = {}
    for (line, column), cell in sheet._cells.items():  # `iter_rows` would make every cell up to the last styled one
        if cell.value is not None:
            rows.setdefault(line, {})[column] = _shown(cell)
    for merged in sheet.merged_cells.ranges:
        if text := rows.get(merged.min_row, {}).get(merged.min_col):
            for line in filter(rows.__contains__, range(merged.min_row, merged.max_row + 1)):
                rows[line][merged.min_col] = text
    width = max(map(max, rows.values()), default=0)
    return [(line, [rows[line].get(column + 1, "") for column in range(width)]) for line in sorted(rows)]


def _open_workbook(path: Path, **options: bool) -> Any:
    try:
        import openpyxl  # here, since a checkpoint must load without it
    except ImportError:
        raise InputError(f"{path}: reading xlsx needs `pip install openpyxl`") from None
    try:
        return openpyxl.load_workbook(path, keep_links=False, **options)
    except (zipfile.BadZipFile, KeyError, SyntaxError, ValueError) as error:
        raise InputError(f"{path}: not an xlsx workbook ({error}); save it as one, or as CSV") from None


def _workbook(path: Path) -> dict[str, Rows]:
    book = _open_workbook(path)
    sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    sheets = [s for s in sheets if s.title != SCHEMA_SHEET or not str(s["A1"].value).startswith(("{", "["))]
    formulas = [(s.title, cell.coordinate) for s in sheets for cell in s._cells.values() if cell.data_type == "f"]
    book = _open_workbook(path, data_only=True) if formulas else book
    cells = (book[title][place] for title, place in formulas)
    if empty := next((cell for cell in cells if cell.value is None and cell.data_type == "n"), None):
        logger.warning(
            f"{path}: formulas such as {empty.parent.title}!{empty.coordinate} have no stored result and are read as "
            "empty; save the workbook from a spreadsheet program."
        )
    return {sheet.title: _sheet_rows(book[sheet.title]) for sheet in sheets}


def _header_index(rows: list[list[str]]) -> int:
    """The header is the first row as full as most. If that row reads like data, a header with gaps is above it."""
    filled = [sum(map(bool, row)) for row in rows]
    widest = max(filled)
    usual = median_low(count for count in filled if count > widest / 2)
    start = next(n for n, count in enumerate(filled) if count >= usual - (count + 1 == widest and not rows[n][0]))
    first = rows[start]
    recurs = (
        a == b != "" for row in rows[start + 1 : start + 100] if row != first for a, b in zip(first, row, strict=False)
    )
    if any(map(_NUMBER.fullmatch, first)) or any(recurs):
        return next(n for n, count in enumerate(filled) if count > usual / 2)
    return start


def _is_total(texts: list[str], width: int) -> bool:
    return 1 < len(texts) < width and bool(_TOTAL.fullmatch(texts[0])) and all(map(_NUMBER.fullmatch, texts[1:]))


def _is_units(rows: list[list[str]]) -> bool:
    """Whether the first row has only signs or short words, such as `$` or `(kg)`, each above a column of numbers."""
    columns = [column for column in zip_longest(*rows, fillvalue="") if column[0]]
    return not rows[0][0] and all(
        _UNIT.fullmatch(unit) and all(map(_NUMBER.fullmatch, filter(None, cells))) for unit, *cells in columns
    )


def _records(path: Path, rows: Rows) -> Records | None:
    """Name cells by the header. Titles, units, rules and a closing total are not rows."""
    rows = [(line, cells) for line, row in rows if any(cells := [cell.strip() for cell in row])]
    if not rows:
        return None
    (header_line, header), *rows = rows[_header_index([cells for _, cells in rows]) :]
    if repeated := [name for name, count in Counter(map(match_key, header)).items() if name and count > 1]:
        raise InputError(f"{path}:{header_line}: the header has the column {repeated[0]!r} twice; rename one")
    if rows and _is_total(list(filter(None, rows[-1][1])), len(header)):
        logger.warning("%s:%d: this row is taken for a total and left out.", path, rows.pop()[0])
    if rows[1:] and _is_units([cells for _, cells in rows[:100]]):
        logger.warning("%s:%d: this row is taken for the columns' units and left out.", path, rows.pop(0)[0])
    rows = [(n, cells) for n, cells in rows if cells != header and not (header[1:] and _RULE.fullmatch("".join(cells)))]
    for line, cells in rows:
        if any(cells[len(header) :]):
            raise InputError(f"{path}:{line}: more cells than the header has; quote any cell that holds the delimiter")
    for column, name in enumerate(header, 1):
        if not name and any(any(cells[column - 1 : column]) for _, cells in rows):
            logger.warning(f"{path}:{header_line}: column {column} has no header and is left out; name it to keep it.")
    found = [(line, {name: cell for name, cell in zip(header, cells, strict=False) if name}) for line, cells in rows]
    return Records(list(filter(None, header)), header_line, found)
