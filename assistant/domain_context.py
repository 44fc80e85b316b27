"""What the assistant knows of one domain on one turn: the matching rows, the one on offer, and how it is booked."""

import hashlib
import json
import logging
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ..corpora.tables import Row
from ..dialogue import State, normalize, split_slot
from ..schema.values import match_key
from ..tracking.gazetteer import contains
from .database import Database, cells_of, column_of, text_of
from .ledger import Booking
from .reply_patterns import REFERENCE

logger = logging.getLogger(__name__)


def fingerprint(*parts: Any, size: int = 16) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:size]


def label_column(domain: str, row: Row) -> str:
    """The column by which a row is known: its name, else its id, else the first."""
    columns = {match_key(str(column)): column for column in row}
    names = (key for key in columns if key.endswith("name"))
    preferred = ["name", f"{match_key(domain)}name", "title", *names, f"{match_key(domain)}id", "id", *columns]
    return next((columns[key] for key in preferred if key in columns), "name")


class Offer(NamedTuple):
    """The row under discussion in a domain, and whether it was the model's own reply that named it."""

    label: str
    id: str
    is_own: bool


@dataclass
class DomainContext:
    """One domain of a conversation.

    Attributes:
        state: The conversation's whole state.
        offers: The conversation's domain memory, which is changed in place.
        rules: What the config holds on the domain's table and bookings.
        constraints: The domain's filled slots, without `dontcare`.
        rows: The rows that match the state, or `None` if the domain has no table.
        wanted: The same by column.
        row: The row under discussion, whoever named it, while it still matches.
        is_offered: Whether the model's own replies have named a row. They tell no cell until they have.
        error: What the user's database function raised, if it did.
    """

    domain: str
    state: State
    offers: dict[str, Offer]
    database: Database
    rules: Mapping[str, Any] = field(default_factory=dict)
    error: str | None = field(init=False, default=None)
    constraints: State = field(init=False)
    rows: list[Row] | None = field(init=False)
    wanted: dict[str, str] = field(init=False)
    row: Row | None = field(init=False, default=None)
    is_offered: bool = field(init=False, default=False)

    def __post_init__(self) -> None:
        schema = self.database.schema
        self.slots = {column_of(name, s): name for name, s in schema.items() if split_slot(name)[0] == self.domain}
        self.constraints = constraints = self.database.constraints(self.domain, self.state)
        self.wanted = {column: constraints[name] for column, name in self.slots.items() if name in constraints}
        self.rows = self._query(self.state)
        self.label = label_column(self.domain, self.rows[0]) if self.rows else "name"
        if self.rows and (offered := self.offers.get(self.domain)):
            alike = (row for row in self.rows if str(row.get(self.label)) == offered.label)
            self.row = next((row for row in alike if self._identity(row) == offered.id), None)
            self.is_offered = self.row is not None and offered.is_own
        if self.rows and not self.row and match_key(self.label) in self.wanted:
            self.row = self.rows[0]

    def _query(self, state: State) -> list[Row] | None:
        try:
            return self.database.query(self.domain, state)
        except Exception as error:  # it must not fail the other conversations of the batch
            logger.exception("The database raised, so the user is told that nothing can be looked up.")
            self.error = f"database raised {type(error).__name__}"
            return None

    def _identity(self, row: Row | None) -> str:
        """Labels may repeat, and other cells may change between turns, so a row is known by what it is searched by."""
        searched = {*self.slots, match_key(self.label), "id"}
        return fingerprint({column: cell for column, cell in cells_of(row or {}).items() if column in searched})

    def offer(self, row: Row, own: bool = True) -> None:
        self.row = row
        self.offers[self.domain] = Offer(str(row.get(self.label)), self._identity(row), own)

    def rows_for(self, columns: set[str]) -> list[Row] | None:
        """The rows that would match if only these columns were constrained."""
        wishes = {self.slots[column]: value for column, value in self.wanted.items() if column in columns}
        return self._query(wishes)

    def values(self, column: str) -> Iterator[str | None]:
        """Each distinct cell of a column among the matching rows."""
        seen = set()
        names = [name for name in (self.rows or [{}])[0] if match_key(str(name)) == column]
        for row in self.rows or ():
            cell = text_of(row.get(names[0])) if names else None
            if (key := cell and normalize(cell)) not in seen:
                seen.add(key)
                yield cell

    @property
    def fact_names(self) -> list[str]:
        """What a booking may tell the user."""
        return list(dict.fromkeys([REFERENCE, *self.rules.get("facts", ())]))

    def is_checked(self, slot: str) -> bool:
        """Whether the matching rows have a column for a slot."""
        column = column_of(slot, self.database.schema[slot])
        return any(match_key(str(name)) == column for name in (self.rows or [{}])[0])

    def is_detail(self, slot: str) -> bool:
        """Whether a slot belongs to a booking, as its day does, and not to the search."""
        known = [*self.rules.get("needs", ()), *self.rules.get("details", ())]
        return not self.rules.get("table") or (slot in known and not self.is_checked(slot))

    def missing(self) -> list[str]:
        """The slots that a booking needs and the state lacks. `dontcare` is nothing to book on."""
        return [slot for slot in self.rules.get("needs", ()) if slot not in self.constraints]

    def can_book(self, row: Row | None) -> bool:
        return not self.missing() and (row is not None or not (self.rules.get("table") or self.rows is not None))

    def details(self, row: Row | None) -> State:
        """What a read-back says beside the row's name: the wishes that the row has no cell for, and when it is."""
        cells, schema, details = cells_of(row or {}), self.database.schema, {}
        for column, slot in self.slots.items():
            if column in cells and (slot in self.rules.get("needs", ()) or schema[slot].form.startswith("time")):
                details[slot] = cells[column]
            elif column in self.wanted and not self.is_checked(slot):
                details[slot] = self.wanted[column]
        return details

    def booking(self, row: Row | None) -> Booking:
        cells = {str(column): text for column, cell in (row or {}).items() if (text := text_of(cell))}
        return Booking(
            self.domain, self._identity(row), cells.get(str(self.label), ""), cells or None, self.details(row)
        )

    def note_offer(self, message: str) -> None:
        """Go on with the row that a logged reply or a user's request names."""
        text = normalize(message)
        labels = ((normalize(str(row.get(self.label) or "")), row) for row in self.rows or ())
        named = [(text.find(label), -len(label), row) for label, row in labels if label and contains(text, label)]
        if named and not any(row is self.row for *_, row in named):
            self.offer(min(named, key=lambda found: found[:2])[2], own=self.is_offered)
