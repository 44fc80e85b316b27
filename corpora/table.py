"""A spreadsheet with a row for each turn and a column for each slot. docs/data.md gives the rules."""

import logging
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path

from ..dialogue import NONE, Dialogue, InputError, Message, State, fold
from ..sheets import Records, read_sheets
from ..values import find_times, key_of
from .annotations import plain_value
from .splits import split_named

logger = logging.getLogger(__name__)

_TEXT = "(utterance|message|text|input|response|reply|transcript|says|said)?"
_HEADERS = {
    "id": ["(dialog|dialogue|conversation|conv|chat|session)(id|idx|no|number)?", "id", "(call|thread)id"],
    "turn": ["turn(id|idx|index|no|number)?", "step"],
    "user": [f"user{_TEXT}", "utterance", "message", "text", f"(customer|client|caller){_TEXT}", "content|transcript"],
    "assistant": [f"(assistant|system|bot){_TEXT}", "response|reply", f"agent{_TEXT}"],
    "role": ["role|speaker"],
    "split": ["split"],
}
"""For each purpose, the patterns of its header, the surest first. A column that serves none is a slot."""
_IGNORED = re.compile("(is)?lastturn|notes?|comments?|remarks?|timestamp|")
_ROLES = {"user": "user|customer|client|caller|usr|human", "assistant": "assistant|system|agent|bot|sys"}
_SHEET_TIME = re.compile(r"\d\d?:\d\d(:00)?([ \u202f][AP]M)?")


@dataclass
class Line:
    """One row, with its cells by their purpose, and its filled slot cells. `none` is kept, as it can clear a slot."""

    number: int
    cells: dict[str, str]
    state: State = field(default_factory=dict)


def _slot_name(header: str) -> str:
    """`Hotel - Book Day` gives `hotel-bookday`, and `Party Size` gives `party_size`."""
    return re.sub(r"\s+", "" if "-" in header else "_", header.lower())


def _value(cell: str) -> str:
    """A cell as a label, without what a spreadsheet does to times, whole numbers and truth values."""
    if _SHEET_TIME.fullmatch(cell):
        return next((found.value for found in find_times(re.sub(r"(:\d\d):00", r"\1", " ".join(cell.split())))), cell)
    if whole := re.fullmatch(r"(\d+)[.,]00?", cell):
        return whole[1]
    return {"true": "yes", "false": "no", "n/a": NONE, "-": NONE, "null": NONE}.get(fold(cell), plain_value(cell))


def _purposes(headers: list[str]) -> dict[str, str]:
    return {
        purpose: found[0]
        for purpose, patterns in _HEADERS.items()
        if (found := [header for pattern in patterns for header in headers if re.fullmatch(pattern, key_of(header))])
    }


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
        if "id" in line.cells:
            name = _value(unicodedata.normalize("NFKC", line.cells["id"])) or name
            if not name:
                raise InputError(f"{path}:{line.number}: this row has no dialogue id; give it one")
        elif not groups or turn <= before or not {"turn", "role"} & line.cells.keys():
            name = str(len(groups) + 1)
        rows = groups.setdefault(name, {})
        order = turn + line.number / 1e9 * ("role" in line.cells)  # a turn may number a message and its reply alike
        if order in rows:
            raise InputError(f"{path}:{line.number}: dialogue {name!r} has turn {said} twice; renumber one")
        rows[order] = line
    return {name: [rows[order] for order in sorted(rows)] for name, rows in groups.items()}


def _role(path: Path, line: Line) -> str:
    said = line.cells.get("role", "user")
    if role := next((role for role, names in _ROLES.items() if re.fullmatch(names, key_of(said))), None):
        return role
    raise InputError(f"{path}:{line.number}: the speaker must be user or assistant, found {said!r}")


def _lists_changes(dialogues: list[list[Line]]) -> bool:
    """Whether a value is written only where it is said: more often than not, the next row lacks it."""
    pairs = (pair for lines in dialogues for pair in pairwise(lines))
    stays = [
        slot in after.state for before, after in pairs for slot, value in before.state.items() if fold(value) != NONE
    ]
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


def _dialogues(path: Path, sheet: str, table: Records, purposes: dict[str, str]) -> Iterator[tuple[int, Dialogue]]:
    slots = {
        header: _slot_name(header)
        for header in table.headers
        if header not in purposes.values() and not _IGNORED.fullmatch(key_of(header))
    }
    lines = [
        Line(
            number,
            {purpose: row.get(header, "") for purpose, header in purposes.items()},
            {slot: _value(row[header]) for header, slot in slots.items() if row.get(header)},
        )
        for number, row in table.rows
    ]
    groups = _grouped(path, lines)
    if not {"id", "turn", "role"} & purposes.keys():
        logger.info("%s: no column is named `dialogue`, so each row is a dialogue of its own.", path)
    users = [
        [line for line in group if line.cells["user"] and _role(path, line) == "user"] for group in groups.values()
    ]
    if carries := _lists_changes(users):
        logger.info("%s: values are written once, so an empty cell keeps the one above it and `none` clears it.", path)
    if speaks_first := _speaks_first(list(groups.values()), table.headers, purposes):
        logger.info("%s: on each row, %r is taken to come before the user's text.", path, purposes["assistant"])
    for name, group in groups.items():
        messages: list[Message] = []
        state: State = {}
        for line in group:
            role, text = _role(path, line), line.cells["user"]
            state = (state if carries else {}) | line.state
            labels = {"state": state} if slots and role == "user" else {}
            said = [{"role": role, "content": text, **labels}] if text else []
            if not text and not line.cells.get("assistant"):
                raise InputError(
                    f"{path}:{line.number}: this row has no text; fill {purposes['user']!r} or delete the row"
                )
            reply = [{"role": "assistant", "content": line.cells["assistant"]}] if line.cells.get("assistant") else []
            messages += reply + said if speaks_first else said + reply
        dialogue = {"id": name.removesuffix(".json"), "messages": messages}
        split = group[0].cells.get("split") or split_named(sheet)
        yield group[0].number, dialogue | ({"split": split} if split else {})


def read_table(path: Path) -> Iterator[tuple[int, Dialogue]]:
    """Each dialogue with the line of its first row. Sheets without a column for the user's text are passed over."""
    sheets = [(name, table, _purposes(table.headers)) for name, table in read_sheets(path).items()]
    if not any("user" in purposes for _, _, purposes in sheets):
        _, table, _ = sheets[0]
        raise InputError(
            f"{path}:{table.line}: no column holds the user's text; name one `user` (found: {', '.join(table.headers)})"
        )
    for name, table, purposes in sheets:
        if "user" in purposes:
            yield from _dialogues(path, name, table, purposes)
