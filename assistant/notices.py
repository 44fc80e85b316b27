"""The fixed English sentences on bookings, in which no model has a say."""

import re

from ..dialogue import split_slot, words_of
from .ledger import Booking, Proposal
from .morphology import cased, with_article

NO_BOOKINGS = "I'm sorry, I can't make bookings."
NO_CHANGES = "I'm sorry, I can neither change nor cancel a booking. Yours stays as it is."
NO_SUCH_BOOKING = "I'm sorry, I have no such booking from this conversation, so I have changed nothing."
WHAT_CHANGE = "What would you like to change?"
NOT_BOOKED = "All right, I won't book that."
NOTHING_NEW = "I have made no new booking."
UNCHANGED = "All right, your booking stays as it is."
BOOKING_FAILED = "I'm sorry, the booking did not go through."
TRY_AGAIN = "Shall I try again to book it?"
BOOKED = "Your booking is confirmed."
CANCELLED = "I have cancelled {booking}."
NOT_CANCELLED = "I'm sorry, I could not cancel {booking}, so that still stands."
ANYTHING_ELSE = "Can I help with anything else?"
_QUESTIONS = {
    "book": "Shall I book {new}?",
    "change": "Shall I book {new} and cancel {old}?",
    "cancel": "Shall I cancel {old}?",
}
_PHRASES = {
    "people|guests|partysize": "for {} {people}",
    "stay|nights": "for {} {nights}",
    "departure|origin|from": "from {}",
    "destination|to": "to {}",
    "day|date": "on {}",
    "time": "at {}",
    "leaveat": "leaving at {}",
    "arriveby": "arriving by {}",
}
"""How a detail is said, by its slot's name, in this order. Any other is said with that name."""


def _phrase(slot: str, value: str) -> tuple[int, str]:
    name = words_of(split_slot(slot)[1])
    for order, (names, phrase) in enumerate(_PHRASES.items()):
        if re.fullmatch(f"(?:book)?(?:{names})", name.replace(" ", "")):
            units = (
                {"people": "person", "nights": "night"} if value == "1" else {"people": "people", "nights": "nights"}
            )
            return order, phrase.format(cased(value, is_name=True), **units)
    return len(_PHRASES), f"(you asked for {name}: {value})"


def described(booking: Booking) -> str:
    """The row and every detail, as in `Kumo Sushi for 4 people on Friday at 19:00`."""
    subject = cased(booking.label, is_name=True) or with_article("a ", words_of(booking.domain) or "booking")
    return " ".join([subject, *(text for _, text in sorted(_phrase(*detail) for detail in booking.details.items()))])


def read_back(proposal: Proposal) -> str:
    parts = {"new": proposal.new, "old": proposal.old}
    return _QUESTIONS[proposal.action].format(**{name: described(part) for name, part in parts.items() if part})
