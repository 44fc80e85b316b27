"""What the assistant knows of one domain on one turn: the matching rows, the one on offer, and how it is booked."""

import hashlib
import json
import logging
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, NamedTuple

from ..corpora.tables import Row
from ..dialogue import State, normalize, split_slot
from ..schema.slots import Slot
from ..schema.values import match_key
from ..tracking.gazetteer import contains
from .database import Database, Table, cells_of, column_of, label_column, text_of, truth_of
from .ledger import Booking
from .morphology import cased
from .reply_patterns import REFERENCE
from .roles import role_of
from .wordings import Act, Reply, Weight

logger = logging.getLogger(__name__)

OFFERS_KEPT = 24


def fingerprint(*parts: Any, size: int = 16) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:size]


class Offer(NamedTuple):
    """The row under discussion in a domain.

    Attributes:
        is_own: Whether it was the model's own reply that named it.
        seen: The ids of the rows that were on offer before it, the latest last.
        waived: The wishes that it does not meet. The user has only asked about it, so their search stays as it was.
    """

    label: str
    id: str
    is_own: bool
    seen: Sequence[str] = ()
    waived: Sequence[str] = ()

    @classmethod
    def from_json(cls, saved: Sequence[Any]) -> "Offer":
        offer = cls(*saved)
        seen, waived = (tuple(map(str, texts[-OFFERS_KEPT:])) for texts in (offer.seen, offer.waived))
        return cls(str(offer.label), str(offer.id), bool(offer.is_own), seen, waived)

    def to_json(self) -> list[Any]:
        return [self.label, self.id, self.is_own, list(self.seen), list(self.waived)]


@dataclass
class DomainContext:
    """One domain of a conversation.

    Attributes:
        state: The conversation's whole state.
        offers: The conversation's domain memory, which is changed in place.
        rules: What the config holds on the domain's table and bookings.
        capitals: The placeholders whose values take capitals.
        constraints: The domain's filled slots, without `dontcare` and the waived ones.
        wanted: The same by column.
        rows: The rows that match those, or `None` if the domain has no table.
        columns: The names of the table's columns, by their keys.
        label: The column by which a row is known.
        row: The row under discussion, whoever named it, while it still matches.
        is_offered: Whether the model's own replies have named a row. They tell no cell until they have.
        error: What the user's database function raised, if it did.
    """

    domain: str
    state: State
    offers: dict[str, Offer]
    database: Database
    rules: Mapping[str, Any] = field(default_factory=dict)
    capitals: Collection[str] = ()
    error: str | None = field(init=False, default=None)
    constraints: State = field(init=False)
    rows: list[Row] | None = field(init=False)
    wanted: dict[str, str] = field(init=False)
    row: Row | None = field(init=False, default=None)
    is_offered: bool = field(init=False, default=False)

    def __post_init__(self) -> None:
        schema, offered = self.database.schema, self.offers.get(self.domain)
        self.slots = {column_of(name, s): name for name, s in schema.items() if split_slot(name)[0] == self.domain}
        constraints, self.waived = self.database.constraints(self.domain, self.state), offered.waived if offered else ()
        self.constraints = {slot: value for slot, value in constraints.items() if slot not in self.waived}
        self.wanted = {c: self.constraints[name] for c, name in self.slots.items() if name in self.constraints}
        self.rows = self._query(self.constraints)
        self.table = self.database.tables.get(self.domain)
        self.sample = sample = next(iter(self.rows or (self.table.rows[:1] if self.table else ())), {})
        self.columns = self.table.names if self.table else {match_key(str(name)): str(name) for name in sample}
        self.label = label_column(self.domain, sample)
        self.label_key = match_key(str(self.label))
        if self.rows and offered:
            alike = (row for row in self.rows if str(row.get(self.label)) == offered.label)
            self.row = next((row for row in alike if self.identity(row) == offered.id), None)
            self.is_offered = self.row is not None and offered.is_own
        if self.rows and not self.row and self.label_key in self.wanted:
            self.row = self.rows[0]

    def _query(self, state: State) -> list[Row] | None:
        try:
            return self.database.query(self.domain, state)
        except Exception as error:  # it must not fail the other conversations of the batch
            logger.exception("The database raised, so the user is told that nothing can be looked up.")
            self.error = f"database raised {type(error).__name__}"
            return None

    def identity(self, row: Row | None) -> str:
        """Labels may repeat, and other cells may change between turns, so a row is known by what it is searched by."""
        searched = {*self.slots, self.label_key, "id"}
        return fingerprint({column: cell for column, cell in cells_of(row or {}).items() if column in searched})

    def offer(self, row: Row, own: bool = True, waived: Sequence[str] | None = None) -> None:
        before, identity = self.offers.get(self.domain), self.identity(row)
        seen = tuple(other for other in ((*before.seen, before.id) if before else ()) if other != identity)
        self.row, self.is_offered = row, own
        waived = tuple(self.waived if waived is None else waived)
        self.offers[self.domain] = Offer(str(row.get(self.label)), identity, own, seen[-OFFERS_KEPT:], waived)

    def rows_for(self, columns: Collection[str]) -> list[Row]:
        """The rows that would match if only these columns were constrained."""
        return self._query({self.slots[c]: value for c, value in self.wanted.items() if c in columns}) or []

    def rows_without(self, *columns: str) -> list[Row]:
        return self.rows_for(self.wanted.keys() - columns)

    def rows_called(self, name: str) -> list[Row]:
        """The rows with a label, whatever the search."""
        if self.label_key in self.slots or not self.table:
            return (self._query({self.slots[self.label_key]: name}) or []) if self.label_key in self.slots else []
        return self.table.select([(self.label_key, name, Slot())])

    def unmet(self, row: Row) -> list[str]:
        """The state's wishes that a row does not meet."""
        schema, table = self.database.schema, Table([row])
        wishes = self.database.constraints(self.domain, self.state).items()
        return [s for s, value in wishes if not table.select([(column_of(s, schema[s]), value, schema[s])])]

    def shared(self, column: str) -> str | None:
        """The cell that all the matching rows have in a column, if they do."""
        values = list(islice(self.values(column), 2))
        return values[0] if len(values) == 1 else None

    @property
    def times(self) -> list[str]:
        """The columns of a timetable, the departure first."""
        schema = self.database.schema
        found = [c for c, slot in self.slots.items() if c in self.columns and schema[slot].form.startswith("time")]
        return sorted(found, key=lambda column: role_of(column) == "arriveby")

    def is_feature(self, column: str) -> bool:
        """Whether a column says yes or no."""
        if column in self.slots and "yes" in self.database.schema[self.slots[column]].values[:3]:
            return True
        return truth_of(text_of((self.row or self.sample).get(self.columns.get(column, ""))) or "") is not None

    def value(self, column: str, cell: str) -> Reply:
        """A cell as a reply says it, with its placeholder."""
        return Reply(f"[{column}]", cased(cell, column == self.label_key or column in self.capitals))

    def tell_facts(self, facts: Mapping[str, str], weight: Weight) -> list[Act]:
        told = (name for name in self.fact_names if name in facts)
        return [Act(self.domain, "inform", n, weight, {"column": n, "value": Reply(f"[{n}]", facts[n])}) for n in told]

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
        """Whether the rows have a column for a slot."""
        return column_of(slot, self.database.schema[slot]) in self.columns

    def is_detail(self, slot: str) -> bool:
        """Whether a slot belongs to a booking, as its day does, and not to the search."""
        known = [*self.rules.get("needs", ()), *self.rules.get("details", ())]
        return not self.rules.get("table") or (slot in known and not self.is_checked(slot))

    def missing(self) -> list[str]:
        """The slots that a booking needs, and that neither the state nor the row gives. `dontcare` is no value."""
        lacking = (slot for slot in self.rules.get("needs", ()) if slot not in self.constraints)
        return [slot for slot in lacking if not (self.row and self.is_checked(slot))]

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
            self.domain, self.identity(row), cells.get(str(self.label), ""), cells or None, self.details(row)
        )

    def note_offer(self, message: str) -> None:
        """Go on with the row that a logged reply names."""
        text = normalize(message)
        labels = ((normalize(str(row.get(self.label) or "")), row) for row in self.rows or ())
        named = [(text.find(label), -len(label), row) for label, row in labels if label and contains(text, label)]
        if named and not any(row is self.row for *_, row in named):
            self.offer(min(named, key=lambda found: found[:2])[2], own=self.is_offered)
