"""The user's database: one table per domain, searched by the constraints in a state."""

import logging
import math
import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from functools import cached_property, lru_cache
from os import PathLike
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..corpora.tables import Row, read_tables
from ..dialogue import DONTCARE, InputError, State, domains_of, normalize, split_slot
from ..schema.dates import DateType
from ..schema.quantities import NumberType, find_numbers
from ..schema.slots import TYPES, Schema, Slot
from ..schema.times import find_times
from ..schema.values import match_key

logger = logging.getLogger(__name__)

Search = Callable[[str, dict[str, str]], Iterable[Row]]
UNKNOWN = {"", "?", "n/a", "null", "#n/a", "#div/0!", "#name?", "#null!", "#num!", "#ref!", "#value!"}
_SAME = {"true": "yes", "false": "no", "y": "yes", "n": "no"}
_DIGITS = re.compile(r"(?:^-[^\w\s]?)?(?:\d{1,3}(?:[\s'\u2019]\d{3})+(?!\d)|\d+|(?<![\w.])\.\d+)(?:[.,]\d+)*")
_EXPONENT = re.compile(r"-?\d+([.,]\d+)?[eE][-+]?\d+")
_AMBIGUOUS = re.compile(r"-?[1-9]\d{0,2}[.,]\d{3}")
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
_DAY = r"\d\d?(?:st|nd|rd|th)?\b(?![:.]\d| ?[ap]\.?m)"
_DATE = re.compile(
    rf"(?<![\d:])(?:\d{{4}}[-/.]\d\d?[-/.]\d\d?T?|\d\d?([-/.])\d\d?\1\d{{2,4}}(?<!\.00)|\d\d?/\d\d?(?![:\d])"
    rf"|(?:{_DAY}\.?[ -](?:of )?{_MONTH}|\b{_MONTH} {_DAY})(?:,? \d{{4}}|-\d{{2,4}})?)",
    re.IGNORECASE,
)
_DENIAL_BEFORE = re.compile(
    r"(?:\bnon\W?|(?:\b(?:not|no(?!\W*\d)|never|neither|without|except|excluding)|n['\u2019]t)\b(?:(?!\bbut\b)[^,;.()|])*)$",
    re.IGNORECASE,
)
_DENIAL_AFTER = re.compile(
    r"[- ]free\b|[\s:(-]+(?:no\W*(?:$|[,;])|not\b(?= \w+(?:able|ed)\b)|unavailable)", re.IGNORECASE
)


def text_of(cell: Any) -> str | None:
    """A cell as text, or `None` if it holds no single, known value."""
    if isinstance(cell, bool):
        return "yes" if cell else "no"
    if isinstance(cell, float):
        return None if math.isnan(cell) else str(cell).removesuffix(".0")
    if cell is None or isinstance(cell, dict | list | bytes):
        return None
    text = str(cell).strip()
    return None if text.lower() in UNKNOWN else _SAME[text.lower()] if text.lower() in ("true", "false") else text


def truth_of(cell: str) -> bool | None:
    """What a cell says if it says yes or no."""
    return {"yes": True, "no": False}.get(_SAME.get(key := match_key(cell), key))


def cells_of(row: Mapping[str, Any]) -> dict[str, str]:
    """A row's known cells, by the key of their column."""
    return {match_key(str(column)): text for column, cell in row.items() if (text := text_of(cell)) is not None}


def _decimal_mark(digits: str) -> str | None:
    """The decimal mark that a number's separators imply. `1200`, `1,200` and `1.200` leave it open."""
    marks = re.findall("[.,]", digits)
    if not marks or _AMBIGUOUS.fullmatch(digits):
        return None
    return marks[-1] if marks.count(marks[-1]) == 1 else "." if marks[-1] == "," else ","


def _digits(text: str) -> str:
    """The first number in a text as it is written there, without the spaces and apostrophes that group it."""
    found = _DIGITS.search(text.translate(str.maketrans("\u2212\uff0d\uff0e\uff0c", "--.,")))
    return re.sub(r"[^-\d.,]", "", found[0]) if found else ""


def quantity(form: str, text: str, decimal_mark: str = ".") -> float:
    """A number, a date as its ordinal, or a time as minutes since midnight; NaN if the text holds none."""
    if not (kind := TYPES[form]).is_ordered:
        return math.nan
    if isinstance(kind, DateType):
        return kind.parse(day).toordinal() if (day := kind.normalize(text)) else math.nan
    if not isinstance(kind, NumberType):
        text = re.sub(r"(\d:\d\d):\d\d(\.\d+)?Z?", r"\1", _DATE.sub(" ", text))
        return next((int(found.value[:2]) * 60 + int(found.value[3:]) for found in find_times(text)), math.nan)
    if _EXPONENT.fullmatch(text):
        return float(text.replace(",", "."))
    if not (digits := _digits(text)):
        return next((float(found.value) for found in find_numbers(text)), math.nan)
    whole, _, fraction = digits.partition(_decimal_mark(digits) or decimal_mark)
    return float(f"{re.sub('[.,]', '', whole)}.{re.sub('[.,]', '', fraction)}")


def _numbers(cells: list[str], has_floats: bool) -> list[float]:
    """A column's numbers. Its other cells settle what `1,200` and `1.200` mean; if not, the latter is unknown."""
    written = list(map(_digits, cells))
    marks = {mark for digits in written if (mark := _decimal_mark(digits))} or ({"."} if has_floats else set())
    if len(marks) == 1:
        return [quantity("number", cell, *marks) for cell in cells]
    if doubtful := [cell for cell, digits in zip(cells, written, strict=True) if _AMBIGUOUS.fullmatch(digits)]:
        logger.warning(
            "The database has %d ambiguous number(s), such as %r. A comma in them is taken to mark thousands, and "
            "those with a point match no search. Write them like 1200 or 1.20.",
            len(doubtful),
            doubtful[0],
        )
    unknown = {cell for cell in doubtful if "." in _digits(cell)}
    return [math.nan if cell in unknown else quantity("number", cell) for cell in cells]


def _affirms(cell: str, words: re.Pattern[str]) -> bool:
    """Whether a cell has some words without denying them, as `non-vegan` and `gluten-free` do."""
    return any(
        not _DENIAL_BEFORE.search(cell, 0, found.start()) and not _DENIAL_AFTER.match(cell, found.end())
        for found in words.finditer(cell)
    )


def _key(text: str) -> str:
    key = match_key(re.sub(r"^the\s+", "", text, flags=re.IGNORECASE))
    return _SAME.get(key, key)


class Column:
    """A column as codes for its distinct cells, so that a query compares each of those once."""

    def __init__(self, cells: Iterable[Any]) -> None:
        cells = list(cells)
        self._has_floats = float in map(type, cells)
        codes: dict[str | None, int] = {}
        self.codes = np.array([codes.setdefault(text_of(cell), len(codes)) for cell in cells], np.int32)
        self.cells = list(codes)
        self.quantities = lru_cache(self._quantities)
        self.matching = lru_cache(maxsize=1024)(self._matching)

    def _quantities(self, form: str) -> NDArray[np.float64]:
        cells = [cell or "" for cell in self.cells]
        is_number = isinstance(TYPES[form], NumberType)
        found = _numbers(cells, self._has_floats) if is_number else [quantity(form, cell) for cell in cells]
        return np.array(found)[self.codes]

    @cached_property
    def _by_key(self) -> dict[str, list[int]]:
        by_key: dict[str, list[int]] = {}
        for code, cell in enumerate(self.cells):
            if cell:
                by_key.setdefault(_key(cell), []).append(code)
        return by_key

    def by_key(self, key: str) -> str | None:
        """The cell that has a `match_key`, if its leading `the` is left out."""
        return self.cells[codes[0]] if (codes := self._by_key.get(key)) else None

    def _matching(self, value: str, respells: bool) -> list[int]:
        """The cells that spell a value the same; else those one slip away; else those that affirm it in whole words."""
        key, by_key = _key(value), self._by_key
        if key in by_key:
            return by_key[key]
        if key in ("yes", "free", "no") and by_key.keys() <= {"yes", "no", "free", "0", "1"}:
            return [code for same in (["0"] if key == "no" else ["yes", "free", "1"]) for code in by_key.get(same, [])]
        if respells and (near := [code for slip in set(_slips(key)) for code in by_key.get(slip, [])]):
            return near
        words = re.compile(rf"(?<!\w){re.escape(value.strip())}(?!\w)", re.IGNORECASE)
        holding = (code for other, codes in by_key.items() if key and key in other for code in codes)
        return [code for code in holding if _affirms(self.cells[code] or "", words)]

    def meets(self, value: str, slot: Slot) -> NDArray[np.bool_]:
        """Which rows meet a constraint. An unknown cell meets none."""
        if math.isnan(quantity(slot.form, value)):  # a time may be "morning"
            wordings = [
                value,
                *(alias for alias, meant in slot.aliases.items() if normalize(meant) == normalize(value)),
            ]
            found = (self.matching(wording, slot.respells or not slot.open) for wording in wordings)
            return np.isin(self.codes, next(filter(None, found), []))
        compare: Any = {"=": np.equal, ">=": np.greater_equal, "<=": np.less_equal}[slot.compare]
        return compare(self.quantities(slot.form), quantity(slot.form, value))


def _slips(key: str) -> Iterator[str]:
    """What one mistyped, dropped, doubled or swapped letter makes of a key. Digits and short words must be exact."""
    letters = "abcdefghijklmnopqrstuvwxyz"
    for cut in range(1, len(key) + 1) if 4 < len(key) < 100 else ():
        head, tail = key[:cut], key[cut:]
        yield from (head + letter + tail for letter in letters)
        if tail[:1].isalpha():
            yield from (head + letter + tail[1:] for letter in ["", *letters])
            yield head + tail[1:2] + tail[0] + tail[2:]


class Table:
    """Rows, with their columns indexed as they are first needed."""

    def __init__(self, rows: list[Row], column_class: type[Column] = Column) -> None:
        self.rows = np.array(rows, dtype=object)
        self._names: dict[str, list[str]] = {}
        for name in dict.fromkeys(name for row in rows for name in row):
            self._names.setdefault(match_key(name), []).append(name)
        self.names = {key: names[0] for key, names in self._names.items()}
        self._columns: dict[str, Column] = {}
        self._column_class = column_class

    @property
    def column_keys(self) -> list[str]:
        return list(self._names)

    def column(self, name: str) -> Column | None:
        key = match_key(name)
        if key in self._names and key not in self._columns:
            names = self._names[key]
            cells = (next((row[name] for name in names if name in row), None) for row in self.rows)
            self._columns[key] = self._column_class(cells)
        return self._columns.get(key)

    def select(self, constraints: Iterable[tuple[str, str, Slot]]) -> list[Row]:
        """The rows that meet each `(column, value, slot)` that has a column, those nearest to a limit first."""
        mask, distance = np.ones(len(self.rows), bool), None
        for name, value, slot in constraints:
            if (column := self.column(name)) is not None:
                mask &= column.meets(value, slot)
                if slot.compare != "=":
                    distance = abs(column.quantities(slot.form) - quantity(slot.form, value))
        rows = self.rows[mask]
        return (rows if distance is None else rows[distance[mask].argsort(kind="stable")]).tolist()


def table_name(tables: Collection[str], domain: str) -> str | None:
    """A domain's table is named like it, in the singular or the plural. Slots without a domain take an only table."""
    key, by_key = match_key(domain), {match_key(name): name for name in tables}
    keys = list(by_key) if not domain and len(by_key) == 1 else [key, key + "s", key + "es", key[:-1] + "ies"]
    return next((by_key[key] for key in keys if key in by_key), None)


def label_column(domain: str, row: Row) -> str:
    """The column by which a row is known: its name, else its id, else the first."""
    columns = {match_key(str(column)): column for column in row}
    names = (key for key in columns if key.endswith("name"))
    preferred = ["name", f"{match_key(domain)}name", "title", *names, f"{match_key(domain)}id", "id", *columns]
    return next((columns[key] for key in preferred if key in columns), "name")


def column_of(name: str, slot: Slot) -> str:
    """The key of the column that a slot constrains."""
    return match_key(slot.column or split_slot(name)[1])


class Database:
    """Finds the rows that match a state, in tables or through the user's own `(domain, constraints) -> rows`."""

    def __init__(self, source: str | PathLike[str] | Mapping[str, list[Row]] | Search, schema: Schema) -> None:
        self.schema = schema
        self._search = source if callable(source) else None
        tables = {} if callable(source) else source if isinstance(source, Mapping) else read_tables(source)
        domains = domains_of(list(schema))
        self.tables = {domain: Table(tables[name]) for domain in domains if (name := table_name(tables, domain))}
        if tables and not self.tables:
            raise InputError(f"the database has the tables {sorted(tables)}; name them after the domains {domains}")

    @cached_property
    def labels(self) -> dict[str, Column]:
        """Each table's column by which its rows are known."""
        names = {domain: label_column(domain, dict.fromkeys(table.names)) for domain, table in self.tables.items()}
        return {domain: column for domain, name in names.items() if (column := self.tables[domain].column(name))}

    def column(self, slot: str) -> Column | None:
        table = self.tables.get(split_slot(slot)[0])
        return table.column(column_of(slot, self.schema[slot])) if table else None

    def report_missing_columns(self, policy: Mapping[str, Any] | None = None) -> None:
        """Say which slots have no column, unless a model's `policy` takes them all for details of a booking."""
        missing = [slot for slot in self.schema if split_slot(slot)[0] in self.tables and not self.column(slot)]
        details = {s for rules in (policy or {}).values() for key in ("needs", "details") for s in rules.get(key, ())}
        if not details.issuperset(missing):
            logger.warning(
                "These slots have no column in the database and do not narrow a search: %s", ", ".join(missing)
            )

    def constraints(self, domain: str, state: State) -> dict[str, str]:
        return {
            s: v
            for s, v in state.items()
            if split_slot(s)[0] == domain and normalize(v) != DONTCARE and s in self.schema
        }

    def query(self, domain: str, state: State) -> list[Row] | None:
        """The rows of a domain that match the state, or `None` if the domain has no table."""
        constraints = self.constraints(domain, state)
        if self._search:
            rows = self._search(domain, {split_slot(slot)[1]: value for slot, value in constraints.items()})
            return None if rows is None else list(rows)
        if domain not in self.tables:
            return None
        schema = self.schema
        return self.tables[domain].select((column_of(s, schema[s]), v, schema[s]) for s, v in constraints.items())
