"""Guesses what each column of a spreadsheet of turns is for, from its header and its cells."""

import calendar
import re
from collections.abc import Iterable, Sequence
from itertools import groupby
from operator import methodcaller
from statistics import fmean

from ...dialogue import DONTCARE, NONE, InputError, normalize, words_of
from ...schema.quantities import find_numbers
from ...schema.slots import form_of
from ...schema.times import find_times
from ...schema.values import match_key
from ..options import ReadOptions
from ..sheets import Records
from .annotations import plain_value

Cells = dict[str, str]

SLOT_PREFIX = "slot: "
_TEXT = "(utterance|message|text|input|response|reply|transcript|says|said)?"
_NUMBERED = "(id|idx|index|no|nr|num|number|ref)?"
_HEADERS = {
    "dialogue": [f"(dialog|dialogue|conversation|conv|chat|session){_NUMBERED}", "id", "(call|thread)id"],
    "turn": [f"turn{_NUMBERED}", "step"],
    "user": [
        f"user{_TEXT}",
        "utterance",
        "message",
        "text",
        f"(customer|client|caller){_TEXT}",
        "content|transcript",
        "message(text|body)|body|question|query|prompt",
    ],
    "assistant": [f"(assistant|bot){_TEXT}", f"system(?=.){_TEXT}", "response|reply", "system", f"agent{_TEXT}"],
    "speaker": ["role|speaker"],
    "split": ["split"],
    "now": ["now"],
    "schema_domains": ["schemadomains"],
}
"""For each purpose, the patterns of its header, the surest first."""
_CASE = re.compile(f"(ticket|case|call|thread|interaction|contact|order){_NUMBERED}")
_PARTY = re.compile("user|customer|client|caller|agent|assistant|bot")
_NAME = re.compile(
    r"(?!(?i:ok|okay|done|sure|yes|no|thanks|hi|hello|bye)$)(\S*\w|[A-Z]\S*\w( [A-Z]([\w'-]+|\.?)){1,3})"
)
_REMARK = re.compile("(is)?lastturn|notes?|comments?|remarks?|timestamp|confidence|")
_ABOUT_THE_CHAT = re.compile(
    r"\b(agent|operator|annotator|labell?er|reviewer|channel|created|updated|timestamp|sentiment|csat|nps|resolved)\b"
    r"|^(user ?name|user|customer|client|caller|bot|system|system prompt|unnamed: \d+)$"
)
_OFTEN_LOGGED = re.compile(
    r"\b(date|time|datetime|id|index|e ?mail|phone|name|user|customer|ticket|language|locale|source|platform|device"
    r"|status|rating|score|url|ip|queue|team)\b"
)
_CLASS = re.compile(r"\b(intent|domain|topic|category|label|task|action|goal|request|type)\b")
_DATE = re.compile(r"\d{4}[-/]\d\d[-/]\d\d|\d\d?[/.]\d\d?[/.]\d{2,4}|(\d\d?[ -]\w{3,9}|\w{3,9} \d\d?,?)[ -]\d{4}")
_SECONDS = re.compile(r"(?<=:\d\d):\d\d")
_DAY = re.compile(rf"\b(to(day|night|morrow)|\d+(st|nd|rd|th)|{'|'.join(calendar.day_name)})\b", re.IGNORECASE)


def _named(option: str, name: str, headers: list[str]) -> str:
    if found := next((header for header in headers if match_key(header) == match_key(name)), None):
        return found
    raise InputError(f"{option} names {name.strip()!r}, which is no header (found: {', '.join(headers)})")


def named_slots(headers: list[str], options: ReadOptions) -> list[str]:
    names = (options.slot_columns or "").split(",")
    return [_named("--slot-columns", name, headers) for name in names if plain_value(name) != NONE]


def declared_columns(headers: list[str], names: Iterable[str]) -> dict[str, str]:
    """The headers that name a declared slot, each with that slot. `slot: text` tells one from another `text`."""
    by_key = {match_key(header): header for header in headers}
    by_key |= {match_key(header[len(SLOT_PREFIX) :]): header for header in headers if header.startswith(SLOT_PREFIX)}
    found = ((by_key.get(match_key(name)), name) for name in names)
    return {header: name for header, name in found if header}


def candidates(purpose: str, headers: list[str]) -> list[str]:
    return [header for pattern in _HEADERS[purpose] for header in headers if re.fullmatch(pattern, match_key(header))]


def _holds_names(header: str, rows: list[Cells]) -> bool:
    """A header such as `user` or `agent` may stand over what someone said, or over who it was."""
    names = [bool(_NAME.fullmatch(row[header])) for row in rows if row.get(header)]
    return bool(_PARTY.fullmatch(match_key(header)) and names) and fmean(names) >= 0.8


def _is_steady(header: str, dialogues: Sequence[list[Cells]]) -> bool:
    return all(len({row[header] for row in rows if row.get(header)}) <= 1 for rows in dialogues)


def _dialogue_column(headers: list[str], rows: list[Cells], user: str) -> str | None:
    """An `id` that never repeats numbers the messages, if another column, such as `ticket`, groups them."""
    found = candidates("dialogue", headers)
    if found and (match_key(found[0]) != "id" or len({row.get(found[0]) for row in rows}) < len(rows)):
        return found[0]
    for header in [*found[1:], *(header for header in headers if _CASE.fullmatch(match_key(header)))]:
        runs = [list(run) for _, run in groupby(rows, methodcaller("get", header))]
        ids = [run[0].get(header, "") for run in runs]
        is_id = all(re.search(r"\d", name) for name in ids) and len(set(ids)) < len(rows)
        if is_id and (len(set(ids)) == len(ids) or min(map(len, ids)) > 1) and not _is_said(header, runs, user):
            return header
    return next(iter(found), None)


def purposes_of(table: Records, options: ReadOptions, slots: Iterable[str]) -> dict[str, str]:
    """The header for each purpose that has one, none of them among `slots`. What the options leave open is guessed."""
    given = {"user": options.user_column, "assistant": options.assistant_column, "dialogue": options.dialogue_column}
    chosen = {
        purpose: None if plain_value(name) == NONE else _named(f"--{purpose}-column", name, table.headers)
        for purpose, name in given.items()
        if name is not None
    }
    taken = [*chosen.values(), *slots, *named_slots(table.headers, options)]
    headers, rows = [header for header in table.headers if header not in taken], [row for _, row in table.rows]
    guessed = {
        purpose: min(candidates(purpose, headers), key=lambda header: _holds_names(header, rows), default=None)
        for purpose in _HEADERS
    }
    if not (user := (guessed | chosen)["user"]):
        raise InputError(
            f"no column holds the user's text; name one `user`, or give --user-column (found: {', '.join(headers)})"
        )
    purposes = guessed | {"dialogue": _dialogue_column(headers, rows, user)} | chosen
    if (now := purposes["now"]) and not any(re.search(r"\d", row.get(now, "")) for row in rows):
        del purposes["now"]  # a slot, such as whether something is wanted now
    return {purpose: header for purpose, header in purposes.items() if header}


def names_only(header: str, dialogues: Sequence[list[Cells]]) -> bool:
    """Whether a column has one name for each dialogue, and so is nobody's text."""
    return _holds_names(header, [row for rows in dialogues for row in rows]) and _is_steady(header, dialogues)


def _has_date(text: str, date: str) -> bool:
    """Whether a text names a date's month and its day, in whichever order the date has them."""
    numbers = {str(int(part)) for part in re.findall(r"\d+", date)[:3]}
    months = [name.lower() for n, name in enumerate(calendar.month_abbr) if n and (str(n) in numbers or name in date)]
    return any(month in normalize(text) for month in months) and any(
        found.value in numbers for found in find_numbers(text)
    )


def _mentions(text: str, header: str, cell: str) -> bool:
    """Whether a text gives a cell's value, in those words or as another spelling of its number, time or date."""
    if plain_value(cell) == DONTCARE:
        return True
    if normalize(cell) in ("yes", "no", "true", "false"):
        return any(word[:4] in normalize(text) for word in words_of(header).split())
    if _DATE.match(cell):
        return cell[:10] in text or bool(_DAY.search(text)) or _has_date(text, cell)
    if re.match(r"\d\d?([:.]\d\d| ?[apAP]\.?[mM])", cell) and (
        times := {found.value for found in find_times(_SECONDS.sub("", cell))}
    ):
        return cell in text or any(found.value in times for found in find_times(text))
    if form_of(number := re.sub(r"[.,]00?$", "", cell)) == "number" and len(number) < 5:
        return any(found.value == number for found in find_numbers(text))
    return match_key(cell) in (match_key(text) if len(cell) > 3 else map(match_key, text.split()))


def _is_said(header: str, dialogues: Sequence[list[Cells]], user: str) -> bool:
    """Whether users give a column's values: often by the row that first has one, or else mostly at some point."""
    in_time, at_all = [], []
    for rows in dialogues[:: len(dialogues) // 500 + 1]:
        if (first := next((n for n, row in enumerate(rows) if _has_value(row, header)), None)) is not None:
            said = [_mentions(row.get(user, ""), header, rows[first][header]) for row in rows]
            in_time.append(any(said[: first + 1]))
            at_all.append(any(said))
    return not in_time or fmean(in_time) >= 0.25 or fmean(at_all) > 0.75


def _has_value(row: Cells, header: str) -> bool:
    return plain_value(row.get(header, "")) != NONE


def guessed_slots(headers: list[str], dialogues: Sequence[list[Cells]], user: str) -> list[str]:
    """The columns that are not about the chat itself, as its date, its channel or its agent are.

    Users do not say such a column's values. Also, its header tells it, or it has a value from each dialogue's start.
    """
    headers = [header for header in headers if not _REMARK.fullmatch(match_key(header))]
    has_later_rows = any(rows[1:] for rows in dialogues)
    logged, fixed = [], []
    for header in headers:
        words = " ".join(words_of(header).split())
        from_the_start = sum(_has_value(rows[0], header) for rows in dialogues) >= 0.8 * len(dialogues)
        if not (from_the_start or _ABOUT_THE_CHAT.search(words)) or _is_said(header, dialogues, user):
            continue
        if _ABOUT_THE_CHAT.search(words) or _OFTEN_LOGGED.search(words):
            logged.append(header)
        elif has_later_rows and _is_steady(header, dialogues) and not _CLASS.search(words):
            fixed.append(header)
    slots = [header for header in headers if header not in logged]
    return [header for header in slots if header not in fixed] or slots
