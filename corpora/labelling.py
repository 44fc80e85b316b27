"""Pre-labels chats into a workbook, which people correct and training reads back."""

import io
import json
import logging
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from openpyxl import Workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.comments import Comment
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter

from ..dialogue import Dialogue, InputError, is_spoken, moment, split_slot, user_messages
from ..schema.slots import Schema, Slot, schema_to_json
from ..schema.values import match_key
from .declaration import whole
from .formats.cells import split_cell
from .formats.columns import SLOT_PREFIX
from .formats.reader import read_dialogues
from .formats.spreadsheet import CONFIDENCE
from .options import GUESSED, ReadOptions
from .sheets import SCHEMA_SHEET

logger = logging.getLogger(__name__)

Results = Sequence[Mapping[str, Any]]
"""For each user message of a dialogue, its `state` and each slot's `confidence`."""

DOUBTFUL = 0.8
"""A cell is marked if its confidence is below this."""
LONGEST_CELL = 32_767
CHUNK = 256
"""How many dialogues are labelled together."""
_WIDTHS = {"dialogue": 14, "now": 17, "schema_domains": 17, "speaker": 10, "text": 60, CONFIDENCE: 12}
"""The columns before the slots."""
_MARK = PatternFill("solid", fgColor="FFE699")
_WRAPPED = Alignment(wrap_text=True, vertical="top")


class Row(NamedTuple):
    """A message's cells by their header, and the headers of those that are doubtful."""

    cells: dict[str, str]
    doubtful: list[str]


def expected(slot: Slot) -> str:
    """What a slot is for and what it may hold, for whoever labels it."""
    limits = {"at least": slot.minimum, "at most": slot.maximum, "matching": slot.pattern}
    kind = [slot.type.expected if slot.open else f"one of {', '.join(slot.values)}"]
    kind += [f"{words} {limit}" for words, limit in limits.items() if limit is not None]
    return f"{slot.description} ({'a list, each item ' * slot.multiple}{', '.join(kind)})".strip()


def slots_of(dialogue: Dialogue, schema: Schema) -> Schema:
    domains = dialogue.get("schema_domains")
    return {name: slot for name, slot in schema.items() if not domains or split_slot(name)[0] in domains}


def _headers(names: Iterable[str]) -> dict[str, str]:
    """Each slot's header, which is its name unless another column has that."""
    headers = {name: SLOT_PREFIX * (match_key(name) in map(match_key, _WIDTHS)) + name for name in names}
    first: dict[str, str] = {}
    for name, header in headers.items():
        if (other := first.setdefault(match_key(header), name)) != name:
            raise InputError(f"a spreadsheet cannot tell the slots {other!r} and {name!r} apart; rename one")
    return headers


def _chats(source: Path, schema: Schema, options: ReadOptions, now: datetime) -> list[Dialogue]:
    """The dialogues in which a user says something, each with an id of its own, and with `now` if dates need it."""
    chats, taken, undated = [], {""}, 0
    has_dates = any(slot.form == "date" for slot in schema.values())
    for number, dialogue in enumerate(read_dialogues(source, False, options, whole(schema)), 1):
        said = [m for m in dialogue["messages"] if is_spoken(m) and _printable(m["content"]).strip()]
        name = str(dialogue.get("id", number))
        if any(len(message["content"]) > LONGEST_CELL for message in said):
            raise InputError(f"{source}: dialogue {name!r} has a message of over {LONGEST_CELL:,} characters; split it")
        while match_key(name) in taken:
            name += f" #{number}"
        taken.add(match_key(name))
        chat = dialogue | {"id": name, "messages": [{"role": m["role"], "content": m["content"]} for m in said]}
        if user_messages(chat):
            undated += has_dates and "now" not in chat
            chats.append(({"now": now.isoformat(timespec="minutes")} if has_dates else {}) | chat)
    if not chats:
        raise InputError(f"{source}: there is no user message to label")
    if undated:
        logger.warning('%s: %d dialogue(s) have no "now", so their dates are counted from %s.', source, undated, now)
    return chats


def _printable(text: str) -> str:
    """A text without the control characters and halves of emojis that a workbook cannot hold."""
    text = text.encode(errors="replace").decode().replace("\ufffe", "").replace("\uffff", "")
    return ILLEGAL_CHARACTERS_RE.sub(" ", text)


def _cell(value: str | list[str]) -> str:
    """A list has semicolons between its items, or is JSON if those would be read as other items."""
    if isinstance(value, str):
        return value
    return text if split_cell(text := "; ".join(value)) == value else json.dumps(value, ensure_ascii=False)


def _rows(dialogue: Dialogue, results: Results, headers: Mapping[str, str]) -> Iterator[Row]:
    about = {"dialogue": dialogue["id"], "now": dialogue.get("now", "")}
    about["schema_domains"] = _cell(dialogue.get("schema_domains", ""))
    remaining = iter(results)
    for message in dialogue["messages"]:
        cells = about | {"speaker": message["role"], "text": message["content"]}
        if message["role"] != "user":
            yield Row(cells, [])
            continue
        result = next(remaining)
        cells |= {headers[name]: _cell(value) for name, value in result["state"].items()}
        doubtful = [headers[name] for name, confidence in result["confidence"].items() if confidence < DOUBTFUL]
        yield Row(cells | {CONFIDENCE: f"{_sureness([result]):.2f}"}, doubtful)


def _sureness(results: Results) -> float:
    return min((confidence for result in results for confidence in result["confidence"].values()), default=1.0)


def _put(sheet: Any, line: int, column: int, text: str) -> Any:
    """Write a cell that stays text: neither a formula now, nor a number or a date when someone edits it."""
    cell = sheet.cell(line, column, _printable(text) or None)
    cell.data_type, cell.number_format, cell.alignment = "s", "@", _WRAPPED
    return cell


def _workbook(rows: list[Row], schema: Schema, headers: Mapping[str, str]) -> bytes:
    book = Workbook()
    sheet, slots = book.worksheets[0], book.create_sheet(SCHEMA_SHEET)
    used = [header for header in _WIDTHS if any(row.cells.get(header) for row in rows)]
    columns = {header: column for column, header in enumerate([*used, *headers.values()], 1)}
    for header, column in columns.items():
        _put(sheet, 1, column, header).font = Font(bold=True)
        sheet.column_dimensions[get_column_letter(column)].width = _WIDTHS.get(header, max(18, len(header) + 2))
    for name, header in headers.items():
        sheet.cell(1, columns[header]).comment = Comment(_printable(expected(schema[name])), "turnstate", 120, 360)
    for line, row in enumerate(rows, 2):
        for header in columns if CONFIDENCE in row.cells else used:
            cell = _put(sheet, line, columns[header], row.cells.get(header, ""))
            if header in row.doubtful:
                cell.fill = _MARK
    sheet.title, sheet.freeze_panes = "chats", "A2"
    for line, text in enumerate(json.dumps(schema_to_json(schema), indent=2).splitlines(), 1):
        _put(slots, line, 1, text)
    slots.column_dimensions["A"].width = 100
    book.save(content := io.BytesIO())
    return content.getvalue()


def _refuse_to_overwrite(target: Path) -> None:
    if target.exists():
        raise InputError(f"{target}: this file exists, and may hold corrections; choose another name")


def label(
    source: Path,
    target: Path,
    schema: Schema,
    roll_out: Callable[[list[Dialogue]], Iterable[Results]],
    options: ReadOptions = GUESSED,
    now: datetime | None = None,
) -> None:
    """Label the chats of a file and write them to a new workbook, the least sure dialogues first.

    Args:
        roll_out: Gives the results of each of some dialogues.
        now: The time of the dialogues that do not give their own; by default the clock's.
    """
    if target.suffix.lower() != ".xlsx" or not target.parent.is_dir():
        raise InputError(f"{target}: the workbook needs a name that ends in .xlsx, in a folder that exists")
    _refuse_to_overwrite(target)
    chats = _chats(source, schema, options, moment(now))
    applying = {name for chat in chats for name in slots_of(chat, schema)}
    headers = _headers(name for name in schema if name in applying)
    results = [turns for start in range(0, len(chats), CHUNK) for turns in roll_out(chats[start : start + CHUNK])]
    ranked = sorted(zip(chats, results, strict=True), key=lambda pair: _sureness(pair[1]))
    rows = [row for chat, turns in ranked for row in _rows(chat, turns, headers)]
    content = _workbook(rows, schema, headers)
    _refuse_to_overwrite(target)
    with target.open("xb") as file:
        file.write(content)
    marked = sum(len(row.doubtful) for row in rows)
    logger.info("Wrote %d dialogue(s) to %s, with %d doubtful cell(s) marked.", len(chats), target, marked)
