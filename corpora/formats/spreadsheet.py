"""A spreadsheet with a row for each turn and a column for each slot. docs/data.md gives the rules."""

import logging
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import chain, pairwise
from pathlib import Path

from ...dialogue import NONE, Dialogue, InputError, Label, Message
from ...schema.values import match_key
from ..declaration import Declaration, declaration, whole
from ..files import kind_of, located, parse_json
from ..options import ReadOptions
from ..sheets import SCHEMA_SHEET, Records, read_schema_sheet, read_sheets
from ..splits import split_named
from .cells import ColumnReader, date_order, iso_moment, split_cell, whole_number
from .columns import candidates, declared_columns, guessed_slots, named_slots, names_only, purposes_of

logger = logging.getLogger(__name__)

CONFIDENCE = "confidence"
"""The header under which `label` says how sure it is of a row."""
_ROLES = {
    "user": "user|customer|client|caller|usr|human",
    "assistant": "assistant|agent|bot",
    "system": "system|sys",
    "developer": "developer",
    "tool": "tool|function",
}


@dataclass
class Line:
    """One row, with its cells by their header and by their purpose, and its filled slot cells.

    `none` is kept in the state, as it can clear a slot.
    """

    number: int
    row: dict[str, str]
    cells: dict[str, str]
    role: str = "user"
    state: Label = field(default_factory=dict)


def _report(path: Path, guess: str, option: str, level: int = logging.WARNING) -> None:
    logger.log(level, "%s: %s. --%s overrules this.", path, guess, option)


def _slot_name(header: str) -> str:
    """`Hotel - Book Day` gives `hotel-bookday`, and `Party Size` gives `party_size`."""
    return re.sub(r"\s+", "" if "-" in header else "_", header.lower())


def _grouped(path: Path, lines: list[Line]) -> dict[str, list[Line]]:
    """An empty id carries on from the row above. Without ids, a dialogue ends where the turns start again."""
    groups: dict[str, dict[float, Line]] = {}
    name, turn = "", 0.0
    for line in lines:
        before, said = turn, line.cells.get("turn")
        try:
            turn = float(said.replace(",", ".")) if said is not None else line.number
        except ValueError:
            raise InputError(f"{path}:{line.number}: the turn must be a number, found {said!r}") from None
        if "dialogue" in line.cells:
            name = whole_number(unicodedata.normalize("NFKC", line.cells["dialogue"])) or name
            if not name:
                raise InputError(f"{path}:{line.number}: this row has no dialogue id; give it one")
        elif not groups or turn <= before or not {"turn", "speaker"} & line.cells.keys():
            name = str(len(groups) + 1)
        rows = groups.setdefault(name, {})
        order = turn + line.number / 1e9 * ("speaker" in line.cells)  # a turn may number a message and its reply alike
        if order in rows:
            raise InputError(f"{path}:{line.number}: dialogue {name!r} has turn {said} twice; renumber one")
        rows[order] = line
    return {name: [rows[order] for order in sorted(rows)] for name, rows in groups.items()}


def _role(path: Path, line: Line) -> str:
    said = line.cells.get("speaker", "user")
    if role := next((role for role, names in _ROLES.items() if re.fullmatch(names, match_key(said))), None):
        return role
    raise InputError(f"{path}:{line.number}: the speaker must be user or assistant, found {said!r}")


def _set_roles(path: Path, dialogues: list[list[Line]]) -> None:
    """`system` is the assistant in a sheet that has no other, if it ever answers. Otherwise it gives a prompt."""
    lines = [line for dialogue in dialogues for line in dialogue]
    for line in lines:
        line.role = _role(path, line)
    answers = any((a.role, b.role) == ("user", "system") for dialogue in dialogues for a, b in pairwise(dialogue))
    if answers and not any(line.role == "assistant" for line in lines):
        for line in lines:
            line.role = "assistant" if line.role == "system" else line.role


def _lists_changes(dialogues: list[list[Line]]) -> bool:
    """Whether a value is written only where it is said: more often than not, the next row lacks it."""
    pairs = (pair for lines in dialogues for pair in pairwise(lines))
    stays = [slot in after.state for before, after in pairs for slot, value in before.state.items() if value != NONE]
    return 2 * sum(stays) < len(stays)


def _speaks_first(dialogues: list[list[Line]], headers: list[str], purposes: dict[str, str]) -> bool:
    """Whether a row's assistant text comes first.

    Most dialogues then lack it on their first row. If it follows, they lack it on their last, or stop asking there.
    """
    firsts, lasts = (sum(not lines[end].cells.get("assistant") for lines in dialogues) for end in (0, -1))
    if abs(firsts - lasts) > len(dialogues) / 2:
        return firsts > lasts
    asks = [["?" in line.cells.get("assistant", "") for line in lines] for lines in dialogues if len(lines) > 1]
    if "assistant" not in purposes or 4 * sum(row[-1] for row in asks) < sum(any(row[:-1]) for row in asks):
        return False
    return headers.index(purposes["assistant"]) < headers.index(purposes["user"])


def _check_texts(path: Path, dialogues: list[list[Line]], purposes: dict[str, str], options: ReadOptions) -> None:
    """A guessed column that only names a speaker gives no replies, and cannot be the user's text."""
    rows = [[line.row for line in lines] for lines in dialogues]
    if options.assistant_column is None and "assistant" in purposes and names_only(purposes["assistant"], rows):
        del purposes["assistant"]
        for line in chain(*dialogues):
            del line.cells["assistant"]
    has_chats = sum(len(lines) > 1 for lines in dialogues) > 1
    if options.user_column is None and has_chats and names_only(purposes["user"], rows):
        raise InputError(f"{path}: {purposes['user']!r} holds names; say where the user's text is, with --user-column")


def _slots(
    path: Path,
    table: Records,
    dialogues: list[list[Line]],
    purposes: dict[str, str],
    options: ReadOptions,
    declared: Declaration,
) -> dict[str, str]:
    """The slots' names by their headers. How the columns are read is reported."""
    known = declared_columns([header for header in table.headers if header not in purposes.values()], declared.slots)
    others = [header for header in table.headers if header not in purposes.values() and header not in known]
    if options.slot_columns is not None:
        slots = named_slots(table.headers, options)
    else:
        users = ([line.row for line in lines if line.role == "user" and line.cells["user"]] for lines in dialogues)
        guessed = [] if declared.is_whole else guessed_slots(others, list(filter(None, users)), purposes["user"])
        slots = [header for header in table.headers if header in known or header in guessed]
        if left_out := ", ".join(header for header in others if header not in slots and header != CONFIDENCE):
            _report(path, f"these columns are left out as no part of the state: {left_out}", "slot-columns")
    columns = "; ".join(f"{purpose}: {header}" for purpose, header in purposes.items())
    named = ", ".join(slots) or "none"
    logger.info("%s: the columns are read as %s; slots: %s. --help lists the options.", path, columns, named)
    is_grouped = match_key(purposes.get("dialogue", "id")) != "id"
    if options.dialogue_column is None and not is_grouped and len(dialogues) == len(table.rows) > 1:
        _report(path, "each row is a dialogue of its own", "dialogue-column")
    return {header: known.get(header) or _slot_name(header) for header in slots}


def _fill_states(
    path: Path, dialogues: list[list[Line]], slots: dict[str, str], order: str | None, declared: Declaration
) -> None:
    for header, name in slots.items():
        cells = [[cell for line in lines if (cell := line.row.get(header))] for lines in dialogues]
        column = ColumnReader(name, list(filter(None, cells)), order, declared)
        if column.guess:
            _report(path, f"the column {header!r} {column.guess}", "schema")
        for line in chain(*dialogues):
            if cell := line.row.get(header):
                try:
                    line.state[name] = column.label(cell)
                except InputError as error:
                    raise InputError(f"{path}:{line.number}: {error}") from None


def _about(path: Path, lines: list[Line], order: str | None) -> Dialogue:
    """A dialogue's `now` and `schema_domains`, each from the first of its rows that has one."""
    about: Dialogue = {}
    for line in lines:
        if "now" not in about and (cell := line.cells.get("now")):
            with located(path, line.number):
                about["now"] = iso_moment(cell, order)
        if cell := line.cells.get("schema_domains"):
            about.setdefault("schema_domains", split_cell(cell))
    return about


def _messages(path: Path, lines: list[Line], labelled: bool, carries: bool, speaks_first: bool) -> Iterator[Message]:
    state: Label = {}
    for line in lines:
        text, answer = line.cells["user"], line.cells.get("assistant")
        if not text and not answer and line.role == "user":
            raise InputError(f"{path}:{line.number}: this row has no text; fill in the user's, or delete the row")
        state = (state if carries else {}) | line.state
        labels = {"state": state} if labelled and line.role == "user" else {}
        said = [{"role": line.role, "content": text, **labels}] if text else []
        reply = [{"role": "assistant", "content": answer}] if answer else []
        yield from reply + said if speaks_first else said + reply


def _dialogues(
    path: Path, sheet: str, table: Records, options: ReadOptions, declared: Declaration, labels: bool
) -> Iterator[tuple[int, Dialogue]]:
    with located(path, table.line):
        purposes = purposes_of(table, options, declared_columns(table.headers, declared.slots))
    lines = [
        Line(n, row, {purpose: row.get(header, "") for purpose, header in purposes.items()}) for n, row in table.rows
    ]
    groups = _grouped(path, lines)
    dialogues = list(groups.values())
    _set_roles(path, dialogues)
    _check_texts(path, dialogues, purposes, options)
    slots = _slots(path, table, dialogues, purposes, options, declared)
    dated = [*slots, *filter(None, [purposes.get("now")])]
    order = options.date_order or date_order({line.row.get(header, "") for line in lines for header in dated})
    _fill_states(path, dialogues, slots, order, declared if labels else Declaration())

    carries, speaks_first = options.row_values == "changes", options.first_speaker == "assistant"
    users = [[line for line in group if line.cells["user"] and line.role == "user"] for group in dialogues]
    if not options.row_values and (carries := _lists_changes(users)):
        guess = "values are written once, so an empty cell keeps the one above it and `none` clears it"
        _report(path, guess, "row-values")
    if not options.first_speaker and "assistant" in purposes:
        speaks_first = _speaks_first(dialogues, table.headers, purposes)
        first = purposes["assistant" if speaks_first else "user"]
        level = logging.WARNING if speaks_first else logging.INFO
        _report(path, f"on each row, {first!r} is taken to come first", "first-speaker", level)
    blank = {name for name, group in groups.items() if not any(line.state for line in group)}
    if blank and slots and not options.blank_dialogues:
        logger.warning(
            "%s: %d dialogue(s) without any value, such as %r, are taken as unlabelled. Write `none` in a cell of one "
            "whose state is empty, or give --blank-dialogues empty.",
            *(path, len(blank), min(blank)),
        )
    for name, group in groups.items():
        labelled = bool(slots) and (name not in blank or options.blank_dialogues == "empty")
        messages = list(_messages(path, group, labelled, carries, speaks_first))
        dialogue = {"id": name.removesuffix(".json"), "messages": messages} | _about(path, group, order)
        split = group[0].cells.get("split") or split_named(sheet)
        yield group[0].number, dialogue | ({"split": split} if split else {})


def declared_within(path: Path) -> Declaration:
    """The schema that a workbook holds. Its types are settled, and no other column is a slot."""
    if kind_of(path) != ".xlsx" or not (text := read_schema_sheet(path)):
        return Declaration()
    content = parse_json(text, place := f"{path}: the sheet {SCHEMA_SHEET!r}")
    with located(place):
        return whole(declaration(content).schema)


def read_table(path: Path, options: ReadOptions, declared: Declaration, labels: bool) -> Iterator[tuple[int, Dialogue]]:
    """Each dialogue with the line of its first row. Sheets without a column for the user's text are passed over."""
    sheets = read_sheets(path)
    if declared_within(path).slots:  # `label` wrote it, so its shape is known
        options = replace(
            options, row_values=options.row_values or "whole", blank_dialogues=options.blank_dialogues or "empty"
        )

    def has_text(table: Records) -> bool:
        if options.user_column is None:
            return bool(candidates("user", table.headers))
        return match_key(options.user_column) in map(match_key, table.headers)

    names = [name for name, table in sheets.items() if has_text(table)] or list(sheets)
    for name in names:
        yield from _dialogues(path, name, sheets[name], options, declared, labels)
    if others := ", ".join(name for name in sheets if name not in names):
        logger.warning("%s: these sheets have no column of the user's text and are left out: %s", path, others)
