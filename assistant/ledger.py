"""The bookings of one conversation: those that stand, and the one that waits for the user's agreement."""

from dataclasses import asdict, dataclass, field
from typing import Any, Self

from ..dialogue import State

BOOKINGS_KEPT = 8
"""For each domain, so that a result stays of bounded size."""


@dataclass(frozen=True)
class Booking:
    """A row, or none in a domain without a table, with the details on which it is booked.

    Attributes:
        id: Tells the row from the others of its table.
        label: The name by which the row is known.
        facts: What `book` returned, once it is booked.
    """

    domain: str
    id: str
    label: str
    row: dict[str, str] | None
    details: State
    facts: dict[str, Any] = field(default_factory=dict)

    def __post_init__(self) -> None:
        texts = [
            self.domain,
            self.id,
            self.label,
            *(self.row or {}).values(),
            *self.details.values(),
            *self.facts.keys(),
        ]
        if not all(isinstance(text, str) for text in texts):
            raise TypeError("a booking holds something that is not text")

    def differences(self, other: "Booking") -> list[str]:
        slots = self.details.keys() | other.details.keys()
        return [
            slot for slot in slots if self.details.get(slot, "").casefold() != other.details.get(slot, "").casefold()
        ]

    def is_same(self, other: "Booking") -> bool:
        return (self.domain, self.id) == (other.domain, other.id) and not self.differences(other)


@dataclass(frozen=True)
class Proposal:
    """To make the `new` booking, to cancel the `old` one, or with both, to change it."""

    new: Booking | None = None
    old: Booking | None = None

    @property
    def action(self) -> str:
        return "change" if self.new and self.old else "book" if self.new else "cancel"

    @property
    def subject(self) -> Booking:
        if not (subject := self.new or self.old):
            raise ValueError("a proposal needs a booking")
        return subject

    def shown(self) -> dict[str, Any]:
        """The `pending` of a result."""
        subject = asdict(self.subject)
        return {"action": self.action} | {key: subject[key] for key in ("domain", "row", "details")}


@dataclass
class Ledger:
    """What a result remembers of bookings.

    Attributes:
        wishes: For each domain, what the user last asked for and has not yet got: `book`, `add`, `change` or `hold`.
        conversation: A random name, which makes the keys that `book` gets differ from all other conversations'.
        made: How many bookings have been made, so that a cancelled booking that is made again has a new key.
    """

    standing: list[Booking] = field(default_factory=list)
    pending: Proposal | None = None
    wishes: dict[str, str] = field(default_factory=dict)
    conversation: str = ""
    made: int = 0

    @classmethod
    def from_json(cls, saved: dict[str, Any]) -> Self:
        parts = {name: Booking(**booking) for name, booking in (saved.get("pending") or {}).items() if booking}
        return cls(
            [Booking(**booking) for booking in saved.get("standing", ())],
            Proposal(**parts) if parts else None,
            {domain: str(wish) for domain, wish in saved.get("wishes", {}).items()},
            str(saved.get("conversation", "")),
            int(saved.get("made", 0)),
        )

    def to_json(self) -> dict[str, Any]:
        return {name: value for name, value in asdict(self).items() if value}

    def of(self, domain: str) -> list[Booking]:
        return [booking for booking in self.standing if booking.domain == domain]

    def find(self, wanted: Booking) -> Booking | None:
        return next(filter(wanted.is_same, self.standing), None)

    def add(self, booking: Booking) -> None:
        forgotten = self.of(booking.domain)[: 1 - BOOKINGS_KEPT]
        self.standing = [*(other for other in self.standing if other not in forgotten), booking]
        self.made += 1

    def remove(self, booking: Booking) -> None:
        self.standing = [other for other in self.standing if other != booking]
