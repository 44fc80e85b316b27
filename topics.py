"""What the assistant knows of one domain on one turn: the matching rows, the one on offer, and the bookings."""

import hashlib
import json
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from .claims import booking_facts, confirms_booking, sentences
from .database import Database, cells_of, column_of, text_of
from .dialogue import InputError, State, describe, fold, split_slot
from .lexicon import contains
from .tables import Row
from .values import key_of

Book = Callable[[str, State, Row | None], Mapping[str, Any] | None]
BOOKINGS_KEPT = 8
"""For each domain, so that a result stays of bounded size."""


def fingerprint(*parts: Any) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:16]


def pretend_to_book(domain: str, state: State, row: Row | None) -> dict[str, str]:
    """The stand-in for a `book` callback. It books nothing."""
    reference = "DEMO" + fingerprint(domain, state, cells_of(row or {}))[:4].upper()
    return {"reference": reference} if row else {"reference": reference, "car": "demo car", "phone": "00000 000000"}


def has_bookings(memory: Mapping[str, Any]) -> bool:
    """Whether any booking in a domain's memory succeeded."""
    return any(facts is not None for facts in memory.get("bookings", {}).values())


def label_column(domain: str, row: Row) -> str:
    """The column by which a row is known: its name, else its id, else the first."""
    columns = {key_of(str(column)): column for column in row}
    names = (key for key in columns if key.endswith("name"))
    preferred = ["name", f"{key_of(domain)}name", "title", *names, f"{key_of(domain)}id", "id", *columns]
    return next((columns[key] for key in preferred if key in columns), "name")


@dataclass
class Topic:
    """One domain of a conversation.

    Attributes:
        state: The conversation's whole state.
        memory: The part of a result's memory that holds the `offered` row and the `bookings`; changed in place.
        rows: The rows that match the state, or `None` if the domain has no table.
        wanted: The domain's filled slots by column, without `dontcare`.
        row: The row under discussion, whoever named it, while it still matches.
        is_offered: Whether the model's own replies have named a row. They tell no cell until they have.
    """

    domain: str
    state: State
    memory: dict[str, Any]
    database: Database
    rows: list[Row] | None = field(init=False)
    wanted: dict[str, str] = field(init=False)
    row: Row | None = field(init=False, default=None)
    is_offered: bool = field(init=False, default=False)

    def __post_init__(self) -> None:
        schema = self.database.schema
        self.slots = {column_of(name, s): name for name, s in schema.items() if split_slot(name)[0] == self.domain}
        constraints = self.database.constraints(self.domain, self.state)
        self.wanted = {column: constraints[name] for column, name in self.slots.items() if name in constraints}
        self.rows = self.database.query(self.domain, self.state)
        self.label = label_column(self.domain, self.rows[0]) if self.rows else "name"
        if self.rows and (offered := self.memory.get("offered")):
            alike = (row for row in self.rows if str(row.get(self.label)) == offered["label"])
            self.row = next((row for row in alike if self._identity(row) == offered["id"]), None)
            self.is_offered = self.row is not None and offered["own"]
        if self.rows and not self.row and key_of(self.label) in self.wanted:
            self.row = self.rows[0]

    def _identity(self, row: Row | None) -> str:
        """Labels may repeat, and other cells may change between turns, so a row is known by what it is searched by."""
        searched = {*self.slots, key_of(self.label), "id"}
        return fingerprint({column: cell for column, cell in cells_of(row or {}).items() if column in searched})

    def offer(self, row: Row, own: bool = True) -> None:
        self.row = row
        self.memory["offered"] = {"label": str(row.get(self.label)), "id": self._identity(row), "own": own}

    def rows_for(self, columns: set[str]) -> list[Row] | None:
        """The rows that would match if only these columns were constrained."""
        wishes = {self.slots[column]: value for column, value in self.wanted.items() if column in columns}
        return self.database.query(self.domain, wishes)

    def values(self, column: str) -> Iterator[str | None]:
        """Each distinct cell of a column among the matching rows."""
        seen = set()
        names = [name for name in (self.rows or [{}])[0] if key_of(str(name)) == column]
        for row in self.rows or ():
            cell = text_of(row.get(names[0])) if names else None
            if (key := cell and fold(cell)) not in seen:
                seen.add(key)
                yield cell

    def booking_id(self, row: Row | None) -> str:
        """A booking is a row together with the details that are not among its columns, such as the day."""
        columns = {key_of(str(column)) for column in row or {}}
        details = {column: fold(value) for column, value in self.wanted.items() if column not in columns}
        return fingerprint(self._identity(row), details)

    @property
    def bookings(self) -> dict[str, dict[str, str] | None]:
        """The facts of each booking by its id, `None` for one that failed."""
        return self.memory.get("bookings", {})

    def has_booked(self, row: Row | None) -> bool:
        return self.bookings.get(self.booking_id(row)) is not None

    def is_booking_in(self, text: str) -> bool:
        """Whether a text gives a fact of the booking of the row under discussion."""
        facts = self.bookings.get(self.booking_id(self.row)) or {}
        return any(contains(fold(text), fold(fact)) for fact in facts.values())

    def record(self, row: Row | None, facts: dict[str, str] | None) -> None:
        self.memory["bookings"] = dict(list((self.bookings | {self.booking_id(row): facts}).items())[-BOOKINGS_KEPT:])

    def book(self, row: Row | None, callback: Book) -> None:
        """Call the user's function, and record what came of it."""
        state = {slot: value for slot, value in self.state.items() if split_slot(slot)[0] == self.domain}
        facts = callback(self.domain, state, dict(row) if row else None)
        if not isinstance(facts, Mapping | None):
            raise InputError(f'`book` must return facts such as {{"reference": "A1"}}, or None; not {describe(facts)}')
        self.record(row, None if facts is None else cells_of(facts))

    def note_offer(self, reply: str) -> None:
        """Go on with the row that a logged reply names."""
        text = fold(reply)
        labels = ((fold(str(row.get(self.label) or "")), row) for row in self.rows or ())
        named = [(text.find(label), -len(label), row) for label, row in labels if label and contains(text, label)]
        if named and not any(row is self.row for *_, row in named):
            self.offer(min(named, key=lambda found: found[:2])[2], own=self.is_offered)

    def note_booking(self, reply: str, failed: bool) -> None:
        """Record the booking that a logged reply reports, so that it is not made again."""
        cells = "\n".join(cells_of(self.row or {}).values()).casefold()
        facts = {name: reply[start:end] for start, end, name in booking_facts(reply)}
        facts = {name: fact for name, fact in facts.items() if fold(fact) not in cells}
        is_booking = (
            "reference" in facts or (self.rows is None and facts) or any(map(confirms_booking, sentences(reply)))
        )
        if (is_booking or failed) and self.booking_id(self.row) not in self.bookings:
            self.record(self.row, None if failed else facts)
