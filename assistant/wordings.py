"""The assistant's acts, and the plain wording of each, in which no model has a say."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from enum import IntEnum
from string import Formatter
from typing import NamedTuple

from ..dialogue import InputError, describe, split_slot, words_of
from ..schema.values import match_key
from .ledger import Booking
from .morphology import capitalised, cased, with_article
from .roles import ORDER, role_of

PLAIN = {
    "greet": "Hello! How can I help you?",
    "reqmore": "Can I help with anything else?",
    "bye": "Thank you. Goodbye!",
    "wait": "Of course. Take your time.",
    "offtopic": "I'm sorry, I can't help with that.",
    "help": "I can {services}.",
    "service": "find {domain}",
    "service-book": "find and book {domain}",
    "service-order": "book {domain}",
    "nodatabase": "I'm sorry, I can't look that up.",
    "count": "I have {value} options.",
    "recommend": "I recommend {value}.",
    "name": "I found {value}.",
    "inform": "The {column} is {value}.",
    "inform-leaveat": "It leaves at {value}.",
    "inform-arriveby": "It arrives at {value}.",
    "inform-area": "It is in the {value}.",
    "inform-duration": "It takes {value}.",
    "inform-pricerange": "It is in the {value} price range.",
    "inform-hours": "The opening hours are {value}.",
    "inform-phone": "The phone number is {value}.",
    "inform-food": "It serves {value} food.",
    "inform-stars": "Its star rating is {value}.",
    "has": "{name} has {column}.",
    "lacks": "{name} has no {column}.",
    "affirm": "Yes.",
    "negate": "No.",
    "nocell": "I'm sorry, I don't have the {column}.",
    "noanswer": "I'm sorry, I don't have that information.",
    "unchecked": "I can't confirm the {column} that you asked for.",
    "unknown": "I'm sorry, I don't know {value}.",
    "nooffer": "I'm sorry, I found nothing that matches.",
    "noother": "I'm sorry, I have nothing else that matches.",
    "noother-later": "I'm sorry, there is no later one.",
    "noother-earlier": "I'm sorry, there is no earlier one.",
    "noother-cheaper": "I'm sorry, I have none that is cheaper.",
    "relax": "Would you like to try a different {column}?",
    "retry": "Would you like to try something else?",
    "request": "What {column} would you like?",
    "request-people": "For how many people?",
    "request-nights": "For how many nights?",
    "request-departure": "Where are you leaving from?",
    "request-destination": "Where are you going?",
    "request-leaveat": "When would you like to leave?",
    "request-arriveby": "When would you like to arrive?",
    "request-stars": "How many stars would you like?",
    "request-feature": "Do you need {column}?",
    "offerbook": "Would you like me to book it?",
    "confirm-book": "Shall I book {new}?",
    "confirm-change": "Shall I book {new} and cancel {old}?",
    "confirm-cancel": "Shall I cancel {old}?",
    "booked": "Your booking is confirmed.",
    "failed": "I'm sorry, the booking did not go through.",
    "rebook": "Shall I try again to book it?",
    "cancelled": "I have cancelled {old}.",
    "notcancelled": "I'm sorry, I could not cancel {old}, so that still stands.",
    "notbooked": "All right, I won't book that.",
    "nothingnew": "I have made no new booking.",
    "unchanged": "All right, your booking stays as it is.",
    "whatchange": "What would you like to change?",
    "nobookings": "I'm sorry, I can't make bookings.",
    "nochanges": "I'm sorry, I can neither change nor cancel a booking. Yours stays as it is.",
    "nosuchbooking": "I'm sorry, I have no such booking from this conversation, so I have changed nothing.",
    "detail": "(you asked for {column}: {value})",
    "detail-people": "for {value} people",
    "detail-people-1": "for 1 person",
    "detail-nights": "for {value} nights",
    "detail-nights-1": "for 1 night",
    "detail-departure": "from {value}",
    "detail-destination": "to {value}",
    "detail-day": "on {value}",
    "detail-time": "at {value}",
    "detail-leaveat": "leaving at {value}",
    "detail-arriveby": "arriving at {value}",
}
"""By intent. A key may go on with a column or its role, which then comes first."""
_NOUNS = {
    "pricerange": "price range",
    "leaveat": "departure time",
    "arriveby": "arrival time",
    "hours": "opening hours",
}
_NOUNS |= {"phone": "phone number", "departure": "starting point", "stars": "star rating", "food": "type of food"}


class Reply(NamedTuple):
    """A text with placeholders, and the same with their values."""

    template: str
    content: str


class Weight(IntEnum):
    """How much freedom the model has with an act."""

    OPTIONAL = 0  # It may word the act, or leave it out.
    DUE = 1  # It may word the act, and if it does not, the plain wording is added.
    FIXED = 2  # Only the plain wording will do.


@dataclass(frozen=True)
class Act:
    """One thing that a reply does, such as `hotel-inform-area`.

    Attributes:
        fields: What its plain wording is filled with. A `Reply` is a value with its placeholder.
        predicted_as: The model's own name for it, if the model chose it.
    """

    domain: str
    intent: str
    slot: str = ""
    weight: Weight = Weight.FIXED
    fields: Mapping[str, str | Reply | Booking] = field(default_factory=dict)
    predicted_as: str = ""

    def __str__(self) -> str:
        return "-".join(filter(None, [self.domain or "general", self.intent, self.slot]))


def noun(column: str) -> str:
    """What a column is called in a sentence."""
    return _NOUNS.get(role_of(column)) or words_of(column).removeprefix("book").removeprefix("has ").strip()


def feature_noun(name: str, is_had: bool) -> str:
    """A feature that is had takes an article if it can be counted, as `pool` can and `parking` cannot."""
    return with_article("a ", name) if is_had and not re.search(r"(?:s|ing|ed|ly|ble|net|fi|y)$", name) else name


def _listed(items: list[str], last_joint: str) -> str:
    return last_joint.join(filter(None, [", ".join(items[:-1]), items[-1]]))


def _fields_of(wording: str) -> set[str]:
    return {name for _, name, _, _ in Formatter().parse(wording) if name is not None}


class Wordings:
    """The plain wordings, with the user's `own` in place of ours. A corpus's usual `questions` come in between."""

    def __init__(self, own: Mapping[str, str] | None = None, questions: Mapping[str, str] | None = None) -> None:
        if not isinstance(own, Mapping | None):
            raise InputError(f'`wordings` must be like {{"greet": "Hi!"}}, found {describe(own)}')
        for key, wording in (own or {}).items():
            self._check(key, wording)
        self.own, self.questions = {match_key(key): wording for key, wording in (own or {}).items()}, questions or {}

    @staticmethod
    def _check(key: str, wording: str) -> None:
        """A wording may use only its act's fields. One that names a booking, as a read-back does, must keep it."""
        intent = str(key).partition("-")[0]
        if not (ours := PLAIN.get(key) or PLAIN.get(intent)):
            close = get_close_matches(str(key), PLAIN, 1)
            raise InputError(f"`wordings` has the unknown key {key!r}" + (f"; did you mean {close[0]!r}?" * len(close)))
        allowed = _fields_of(ours) | _fields_of(PLAIN.get(intent, ""))
        try:
            used = _fields_of(wording)
            wording.format_map(dict.fromkeys(used, ""))
        except AttributeError, LookupError, TypeError, ValueError:
            raise InputError(
                f"the wording of {key!r} must be a text like {ours!r}, found {describe(wording)}"
            ) from None
        needed = _fields_of(ours) & {"new", "old", "value"}
        if not (wording.strip() and needed <= used <= allowed):
            raise InputError(f"the wording of {key!r} must have the fields of {ours!r}, found {describe(wording)}")

    def _wording(self, intent: str, *particulars: str, usual: str | None = None) -> str:
        keys = [*(f"{intent}-{particular}" for particular in particulars if particular), intent]
        own = (self.own[key] for key in map(match_key, keys) if key in self.own)
        return next(own, None) or usual or next(PLAIN[key] for key in keys if key in PLAIN)

    def say(self, act: Act) -> Reply:
        question = self.questions.get(f"{act.domain}-{act.slot}".lstrip("-")) if act.intent == "request" else None
        usual = question and question.replace("{", "{{").replace("}", "}}")
        particulars = act.slot, match_key(act.slot), role_of(act.slot), "feature" * ("feature" in act.fields)
        wording = self._wording(act.intent, *particulars, usual=usual)
        texts = {name: self.described(v) if isinstance(v, Booking) else v for name, v in act.fields.items()}
        pairs = {name: text if isinstance(text, Reply) else Reply(text, text) for name, text in texts.items()}
        template, content = (wording.format_map({name: pair[side] for name, pair in pairs.items()}) for side in (0, 1))
        return Reply(template, capitalised(content[:1]) + content[1:])

    def described(self, booking: Booking) -> str:
        """The row and every detail, as in `Kumo Sushi for 4 people on Friday at 19:00`."""
        phrases = []
        for slot, value in booking.details.items():
            name = split_slot(slot)[1]
            role = role_of(name)
            wording = self._wording("detail", match_key(name), f"{role}-1" * (value == "1"), role)
            is_known = f"detail-{role}" in PLAIN
            text = wording.format(column=words_of(name), value=cased(value, is_name=is_known))
            phrases.append((ORDER.index(role) if is_known else len(ORDER), text))
        subject = cased(booking.label, is_name=True) or with_article("a ", words_of(booking.domain) or "booking")
        return " ".join([subject, *(text for _, text in sorted(phrases))])

    def services(self, rules: Mapping[str, Mapping[str, object]], can_book: bool) -> str:
        """What the assistant can do in each domain, as in `find and book a hotel or a train, and book a taxi`."""
        kinds: dict[str, list[str]] = {}
        for domain, rule in rules.items():
            books = can_book and "facts" in rule
            kind = ("book" if books else "") if rule.get("table") else "order"
            if rule.get("table") or books:
                kinds.setdefault(kind, []).append(with_article("a ", words_of(domain)) if domain else "what you need")
        parts = [self._wording("service", kind).format(domain=_listed(names, " or ")) for kind, names in kinds.items()]
        return _listed(parts or ["take down your request"], ", and ")
