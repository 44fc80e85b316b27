"""Cells as labels: lists, dates, times, amounts, phone numbers and ticks, in the ways that people write them."""

import json
import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime
from decimal import Decimal

from ...dialogue import DONTCARE, NONE, InputError, describe, moment, normalize
from ...schema.slots import TYPES, Slot, form_of
from ...schema.times import find_times
from ..declaration import Declaration
from .annotations import plain_value

_TIME = r"\d\d?:\d\d(?::\d\d)?|\d\d?(?:[:.]\d\d(?::\d\d)?)?\s?[ap]\.?m\.?"
_SHEET_TIME = re.compile(r"\d\d?:\d\d(:00)?|\d\d?([:.]\d\d(:00)?)?\s?[ap]\.?m\.?", re.IGNORECASE)
_MOMENT = re.compile(rf"(.+?)(?:,?\s+(?:at\s+)?({_TIME}))?", re.IGNORECASE)
_NUMERIC_DATE = re.compile(r"(?<![\d/.-])(\d\d?)([/.-])(\d\d?)\2(\d{4}|\d\d)(?![\d/-]|\.\d)")
_AMOUNT = re.compile(r"-?[$£€¥₹] ?-?\d[\d,. ]*|-?\d[\d,. ]*[$£€¥₹]|-?\d{1,3}(,\d{3})+(\.\d+)?")
_CURRENCY_CODE = re.compile(r"^[A-Z]{3} ?(?=[-\d])|(?<=\d) ?[A-Z]{3}$")
_EXPONENT = re.compile(r"-?\d(\.\d+)?E[-+]0\d", re.IGNORECASE)
_DECIMAL_COMMA = re.compile(r"\d,\d\d?(?![\d,.])|\d\.\d{3}\.\d{3}")
_TICKS = dict.fromkeys("x\u2713\u2714\u2611\u2705", "yes") | dict.fromkeys("\u2717\u2718\u2610\u274c", "no")
_SEPARATORS = "\n", "|", ";"
_PROSE_SEPARATOR = re.compile(r"(?:,(?!\d{3}\b)\s*(?:and\s|&\s)?|\s(?:and|&|\+)\s)")
_COMMA = re.compile(r",\s*(?:and\s)?")
_DATE_COMMA = re.compile(r"(?<=\d),(?!\s*\d{4}\b(?![/.-]))\s*(?:and\s)?")  # not before a year
_BULLET = re.compile(r"^(?:[-*\u2022]|\d+[.)])\s+")


def whole_number(cell: str) -> str:
    return re.sub(r"^(\d+)[.,]00?$", r"\1", cell)


def date_order(cells: Iterable[str]) -> str | None:
    """Whether a sheet's dates begin with the `day` or the `month`, if some can be read one way only and all agree."""
    dates = [(int(found[1]), int(found[3])) for cell in cells for found in _NUMERIC_DATE.finditer(cell)]
    orders = {"day" if first > 12 else "month" for first, second in dates if (first > 12) != (second > 12)}
    return orders.pop() if len(orders) == 1 else None


def _date(cell: str, order: str | None) -> str:
    """A date as `YYYY-MM-DD`. Any other cell stays as it is."""
    date, found = TYPES["date"].normalize(cell), _NUMERIC_DATE.search(cell)
    if date or not found:
        return date or cell
    if order is None and max(int(found[1]), int(found[3])) <= 12:
        raise InputError(f"the date {cell!r} can be read in two ways; give --date-order day or month")
    day, month = (found[1], found[3]) if order == "day" else (found[3], found[1])
    with suppress(ValueError):
        return str(datetime.strptime(f"{found[4]} {month} {day}", "%Y %m %d" if found[4][2:] else "%y %m %d").date())
    return cell


def _number(cell: str, has_decimal_commas: bool) -> str:
    """An amount as digits. Any other cell stays as it is, and so does `1.2E+11`, whose digits a spreadsheet dropped."""
    text = _CURRENCY_CODE.sub("", unicodedata.normalize("NFKC", cell))
    text = re.sub(r"\.(?=\d{3}\b)", "", text).replace(",", ".") if has_decimal_commas else text
    text = f"{Decimal(text):f}" if _EXPONENT.fullmatch(text) else text
    return TYPES["number"].normalize(whole_number(text)) or cell


def iso_moment(cell: str, order: str | None) -> str:
    """A date, with or without a time, in ISO form."""
    with suppress(ValueError):
        return moment(cell).isoformat(timespec="minutes")
    day, time = found.groups() if (found := _MOMENT.fullmatch(cell)) else (cell, None)
    date, clock = _date(day, order), TYPES["time"].normalize(re.sub(r"(:\d\d):\d\d", r"\1", time or "00:00"))
    if form_of(date) != "date" or not clock:
        raise InputError(f'"now" must be a date and time like 2027-03-10 09:30, found {describe(cell)}')
    return f"{date}T{clock}"


def split_cell(cell: str) -> list[str]:
    """The items of a list: JSON, or else split at line ends, bars or semicolons, or else at commas and `and`."""
    if cell.startswith("[") and cell.endswith("]"):
        with suppress(ValueError):
            return [item if isinstance(item, str) else json.dumps(item) for item in json.loads(cell)]
        return [item.strip("'\"\u2018\u2019\u201c\u201d") for item in split_cell(cell[1:-1])]
    separator = next((separator for separator in _SEPARATORS if separator in cell), None)
    items = cell.split(separator) if separator else _PROSE_SEPARATOR.split(cell)
    return [_BULLET.sub("", item.strip()) for item in items if item.strip()]


def _holds_lists(dialogues: list[list[str]]) -> bool:
    """Whether a column is in brackets, or often lists several things, of which the later ones also come first."""
    cells = {cell for cells in dialogues for cell in cells if plain_value(cell) not in (NONE, DONTCARE)}
    if cells and all(cell.startswith("[") and cell.endswith("]") for cell in cells):
        return True
    items = {cell: split_cell(normalize(cell)) for cell in cells if "|" not in cell and re.search("[a-zA-Z]", cell)}
    several = {cell for cell, found in items.items() if found[1:] and re.search("[,;\n]", cell)}
    firsts, later = {found[0] for found in items.values()}, {item for cell in several for item in items[cell][1:]}
    is_common = 5 * sum(not several.isdisjoint(cells) for cells in dialogues) >= len(dialogues)
    return is_common and 3 * len(later & firsts) >= len(later) > 0


def _guessed_form(cells: set[str], order: str | None) -> str | None:
    """The form of a column in which every value is a whole date, a phone number, an email address or an amount."""
    values = [cell for cell in cells if plain_value(cell) not in (NONE, DONTCARE)]
    with suppress(InputError):
        if values and all(":" not in cell and form_of(_date(cell, order)) == "date" for cell in values):
            return "date"
    forms = {"amount" if _AMOUNT.fullmatch(cell) else form_of(cell) for cell in values}
    if forms == {"email"} or ("phone" in forms and all(map(TYPES["phone"].normalize, values))):
        return "email" if "email" in forms else "phone"
    return "number" if "amount" in forms and forms <= {"amount", "number"} else None


class ColumnReader:
    """Reads one slot's cells. What is not declared of the slot is guessed from all of them.

    Args:
        dialogues: The filled cells of each dialogue that has any.
        order: What the sheet's dates begin with, if that is known.

    Attributes:
        guess: What was guessed, as the end of a sentence about the column.
    """

    def __init__(self, name: str, dialogues: list[list[str]], order: str | None, declared: Declaration) -> None:
        self._name, self._order, self._declared = name, order, declared
        self._slot, said = declared.schema.get(name) or Slot(), declared.slots.get(name, {})
        cells = {cell for cells in dialogues for cell in cells}
        is_free = self._slot.open and "form" not in said
        self._form = _guessed_form(cells, order) if is_free else said.get("form")
        self._is_list = said.get("multiple", is_free and not self._form and _holds_lists(dialogues))
        self._has_decimal_commas = not self._is_list and any(map(_DECIMAL_COMMA.search, cells))
        self._labels: dict[str, str | list[str]] = {}
        self.guess = "is taken to hold lists" if self._is_list and not self._slot.multiple else ""
        if is_free and not self._form and _guessed_form(cells, "day") == "date":
            self.guess = "stays text, since its dates can be read in two ways and no --date-order says which"

    def label(self, cell: str) -> str | list[str]:
        """A cell as a label, which is `none` if the cell says so."""
        if cell not in self._labels:
            is_list = self._is_list and plain_value(cell) not in (NONE, DONTCARE)
            texts = list(map(self._text, self._items(cell) if is_list else [cell]))
            self._labels[cell] = self._declared.label(self._name, texts, is_list) or NONE
        return self._labels[cell]

    def _items(self, cell: str) -> list[str]:
        """A cell that is one known value, or one value of the slot's type, is not split: `March 3, 2027`."""
        is_typed = self._form not in (None, "text") or not self._slot.open
        if normalize(cell) in map(normalize, self._slot.values) or (is_typed and self._slot.type.normalize(cell)):
            return [cell]
        if is_typed and "," in cell and not re.search(r"[\n|;\[]", cell):  # `salt and vinegar, plain`
            parts = (_DATE_COMMA if self._form == "date" else _COMMA).split(cell)
            return [item for part in parts for item in self._items(part.strip())] if parts[1:] else parts
        return split_cell(cell)

    def _text(self, cell: str) -> str:
        """One value, without what a spreadsheet or a locale does to it."""
        is_settled = self._form in (None, "text") and (self._declared.is_whole or not self._slot.open)
        if (is_settled and self._slot.type.normalize(cell)) or plain_value(cell) in (NONE, DONTCARE):
            return cell
        if self._form == "date":
            return _date(cell, self._order)
        if self._form == "boolean":
            return _TICKS.get(normalize(cell).rstrip("\ufe0f"), whole_number(cell))
        if self._form in ("number", "integer"):
            return _number(cell, self._has_decimal_commas)
        if self._form in ("phone", "email"):
            return TYPES[self._form].normalize(cell.removeprefix("'")) or cell
        if _SHEET_TIME.fullmatch(cell):
            times = find_times(re.sub(r"(:\d\d):00", r"\1", " ".join(cell.split())))
            return next((found.value for found in times), cell)
        return {"true": "yes", "false": "no"}.get(normalize(cell), whole_number(cell))
