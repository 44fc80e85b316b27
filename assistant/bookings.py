"""Decides when to read a booking back, and when to make, change or cancel it. Only this module calls `book`."""

import inspect
import json
import logging
import re
import secrets
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from ..corpora.tables import Row
from ..dialogue import InputError, State, describe, normalize, words_of
from ..tracking.gazetteer import contains
from .database import cells_of
from .domain_context import DomainContext, fingerprint
from .ledger import Booking, Ledger, Proposal
from .reply_patterns import REFERENCE, booking_facts, confirms_booking, offers_booking, sentences
from .user_acts import UserActs
from .wordings import Act, Weight, Wordings

logger = logging.getLogger(__name__)

Book = Callable[..., Mapping[str, Any] | None]
Cancel = Callable[[str, dict[str, Any]], Any]
_REFERENCES = re.compile(
    r"(?:booking|reservation|order|ticket|confirmation)?(?:ref|reference|confirmation)?(?:id|code|number|no)?"
)


def pretend_to_book(domain: str, state: State, row: Row | None) -> dict[str, str]:
    """The stand-in for `book`. It books nothing."""
    reference = "DEMO" + fingerprint(domain, state, cells_of(row or {}))[:4].upper()
    return {"reference": reference} if row else {"reference": reference, "car": "demo car", "phone": "00000 000000"}


def pretend_to_cancel(domain: str, booking: dict[str, Any]) -> bool:
    return True


FOR_LOGS: dict[str, Any] = {"book": pretend_to_book, "cancel": pretend_to_cancel, "confirm": False}
"""The options with which logged dialogues are predicted and scored. Their users were never read anything back."""


def told_facts(facts: Mapping[str, Any]) -> dict[str, str]:
    """A booking's facts by placeholder. One such as `booking_id` is the reference, unless the facts report an error."""
    cells = cells_of(facts)
    failed = cells.keys() & {"error", "errors"} or "no" in (cells.get("ok"), cells.get("success"))
    alike = [cell for name, cell in cells.items() if _REFERENCES.fullmatch(name) and cell not in ("yes", "no")]
    cells.pop(REFERENCE, None)
    return {} if failed else cells | ({REFERENCE: cells_of(facts).get(REFERENCE, alike[0])} if alike else {})


@dataclass
class BookingSystem:
    """The user's functions, and whether a customer must agree to a read-back before they are called."""

    book: Book | None = None
    cancel: Cancel | None = None
    confirm: bool = True
    takes_key: bool = field(init=False)

    def __post_init__(self) -> None:
        for name, function in ("book", self.book), ("cancel", self.cancel):
            if function is not None and not callable(function):
                raise InputError(f"`{name}` must be a function, found {describe(function)}")
        if not isinstance(self.confirm, bool):
            raise InputError(f"`confirm` must be True or False, found {describe(self.confirm)}")
        parameters = inspect.signature(self.book).parameters.values() if self.book else ()
        self.takes_key = any(p.name == "key" or p.kind is p.VAR_KEYWORD for p in parameters)

    @property
    def pretends(self) -> bool:
        return self.book is pretend_to_book and self.cancel in (None, pretend_to_cancel)


@dataclass
class BookingDesk:
    """The bookings' side of one turn. Its methods give the acts that the user must be told, if any.

    Attributes:
        contexts: The active domains, the likeliest first.
        changed: The slots that the user has just changed.
        is_live: Whether the turn may have effects, as only the last message of a call may.
        error: Which of the user's functions raised, if one did.
        is_done: Whether the message has been dealt with, so that the rest of the reply speaks of no booking.
        had_asked: Whether the message follows a read-back.
    """

    system: BookingSystem
    ledger: Ledger
    contexts: list[DomainContext]
    acts: UserActs
    changed: list[str]
    is_live: bool
    error: str | None = None
    is_done: bool = False
    had_asked: bool = False

    def open(self, last_reply: str, domains: list[str]) -> list[Act]:
        """Act on an answer to a read-back or on a request to cancel, and note any other wish."""
        ledger, acts = self.ledger, self.acts
        if self.system.takes_key:
            ledger.conversation = ledger.conversation or secrets.token_hex(16)
        pending, ledger.pending = ledger.pending, None
        self.had_asked = pending is not None
        if pending and (notice := self._answered(pending, domains)):
            self.is_done = True
            return notice
        if acts.cancels:
            self.is_done = True
            return self._cancel(domains)
        context = max(self._bookable(), key=self._is_meant, default=None)
        if context is None:
            return []
        standing, wishes = ledger.of(context.domain), ledger.wishes
        if acts.holds_off or (acts.pauses and not (acts.corrects or self.details_changed(context))):
            wishes |= {other.domain: "hold" for other in self._bookable()}
        elif acts.changes and acts.names_a_booking and not (standing or pending or wishes.get(context.domain)):
            self.is_done = True
            return [Act(context.domain, "nosuchbooking")]
        elif standing and acts.changes:
            wishes[context.domain] = "change"
            if acts.names_a_booking and not (self.system.cancel and self.changed):
                self.is_done = True
                return [Act(context.domain, "whatchange" if self.system.cancel else "nochanges")]
        elif self._is_request(context, last_reply):
            wishes[context.domain] = "add" if acts.adds else wishes.get(context.domain, "book").replace("hold", "book")
        elif acts.refuses and not pending and offers_booking(last_reply):
            wishes[context.domain] = "hold"
        return []

    def _is_request(self, context: DomainContext, last_reply: str) -> bool:
        """Whether the user asks for a booking: in so many words, by taking up an offer, or by ordering its details."""
        acts = self.acts
        if acts.books or acts.enquires:
            return acts.books
        if not self.details_changed(context):
            return acts.affirms and offers_booking(last_reply)
        if self.ledger.of(context.domain):
            return acts.corrects or acts.adds
        return acts.wants or acts.affirms or "?" in last_reply or offers_booking(last_reply)

    def _bookable(self) -> list[DomainContext]:
        return [context for context in self.contexts if "facts" in context.rules]

    def details_changed(self, context: DomainContext) -> bool:
        return any(slot in self.changed for slot in context.details(context.row) if context.is_detail(slot))

    def _is_meant(self, context: DomainContext) -> tuple[bool, bool]:
        return self.details_changed(context), bool(
            re.search(rf"book[^.!?]*\b{re.escape(context.domain)}", self.acts.text)
        )

    def _answered(self, pending: Proposal, domains: list[str]) -> list[Act]:
        """Carry a proposal out if the user agrees and the state still asks for it, or drop it if they refuse."""
        subject, wishes = pending.subject, self.ledger.wishes
        context = next((context for context in self.contexts if context.domain == subject.domain), None)
        is_same = not pending.new or bool(
            context and context.can_book(context.row) and context.booking(context.row).is_same(subject)
        )
        others = [words_of(domain) for domain in domains if domain != subject.domain]
        if is_same and self.acts.agrees(pending.action, [subject.label, subject.domain], others):
            return self._carry_out(pending, context)
        withdraws = self.acts.holds_off or (self.acts.cancels and pending.action == "book")
        if pending.new and is_same and self.acts.refuses and not withdraws and re.search(r"\d", self.acts.text):
            wishes[subject.domain] = "change" if pending.old else "add"  # a correction that the tracker has missed
            return [Act(subject.domain, "whatchange")]
        if withdraws or (self.acts.refuses and is_same and not (self.acts.books or self.changed)):
            wishes[subject.domain] = "hold"
            return [Act(subject.domain, "unchanged" if pending.old else "notbooked")]
        if is_same and not (self.acts.names or self.changed or self.acts.questions or self.acts.refuses):
            is_leaving = re.search(r"bye|\bthat 's (?:all|everything)", self.acts.text)
            return (
                [Act(subject.domain, "unchanged" if pending.old else "nothingnew")]
                if is_leaving
                else self._propose(pending)
            )
        if not pending.new:
            return self._propose(pending) if self.acts.affirms and not self.acts.questions else []
        if not is_same or self.acts.affirms:
            wishes[subject.domain] = "change" if pending.old else "add"
        return []

    def _cancel(self, domains: list[str]) -> list[Act]:
        """The user means the booking that they name, or else the latest in the domain that they speak of."""
        text, active = self.acts.unwanted, [context.domain for context in self.contexts]
        named = [domain for domain in domains if domain and contains(text, words_of(domain))]

        def fit(booking: Booking) -> tuple[bool, ...]:
            names = told_facts(booking.facts).get(REFERENCE, ""), booking.label.lower().removeprefix("the ")
            is_named = (bool(name) and contains(text, UserActs.of(name).unwanted) for name in names)
            return *is_named, booking.domain in named, not named and booking.domain in active, not named

        booking = max(reversed(self.ledger.standing), key=fit, default=None)
        if booking is None or not any(fit(booking)):
            self.ledger.wishes |= dict.fromkeys(active, "hold")
            return [Act("", "nosuchbooking")]
        return self._propose(Proposal(old=booking))

    def is_wanted(self, context: DomainContext) -> bool:
        """Whether a reply may turn to a new booking. With a read-back to come, the user need not have asked for it."""
        wish = self.ledger.wishes.get(context.domain)
        return not (self.is_done or self.acts.enquires) and wish != "hold" and (self.system.confirm or bool(wish))

    def requested(self, is_asking: bool, is_picked: bool) -> DomainContext | None:
        """The context that the user has just asked to book. One without a row waits while the model `is_asking`."""
        for context in filter(self.is_wanted, self._bookable()):
            is_news = (
                (is_picked and self.had_asked)
                or self.acts.books
                or self.acts.affirms
                or self.acts.changes
                or self.details_changed(context)
            )
            is_clear = context.row or (len(context.rows) == 1 if context.rows is not None else not is_asking)
            if is_news and is_clear and context.domain in self.ledger.wishes:
                return context
        return None

    def book(self, context: DomainContext, row: Row | None) -> list[Act]:
        """Propose to book a row, as a change of an earlier booking if that is what the user means."""
        new, wish = context.booking(row), self.ledger.wishes.get(context.domain)
        standing = self.ledger.of(context.domain)[::-1] if wish != "add" else []
        alike = (b for b in standing if b.id == new.id and (row or 2 * len(new.differences(b)) <= len(new.details)))
        return self._propose(
            Proposal(new, next(alike, standing[0] if standing and wish == "change" else None)), context
        )

    def _propose(self, proposal: Proposal, context: DomainContext | None = None) -> list[Act]:
        if proposal.new and not self.system.book:
            return [Act(proposal.new.domain, "nobookings")]
        if proposal.old and not self.system.cancel:
            self.ledger.wishes[proposal.old.domain] = "hold"
            return [Act(proposal.old.domain, "nochanges")]
        return self._read_back(proposal) if self.system.confirm else self._carry_out(proposal, context)

    def _read_back(self, proposal: Proposal) -> list[Act]:
        self.ledger.pending = proposal
        return [read_back(proposal)]

    def _carry_out(self, proposal: Proposal, context: DomainContext | None) -> list[Act]:
        """A change books first, so that a failure leaves the user with their old booking."""
        domain, confirms = proposal.subject.domain, self.system.confirm
        if not self.is_live:
            return self._read_back(proposal) if confirms else [Act(domain, "nothingnew")]
        told = []
        if proposal.new and context:
            if not (facts := self._call_book(proposal.new, context)):
                return [Act(domain, "failed"), *(self._read_back(proposal) if confirms else [Act(domain, "rebook")])]
            self.ledger.add(replace(proposal.new, facts=facts))
            weight = Weight.FIXED if confirms or proposal.old else Weight.DUE
            told += [Act(domain, "booked", weight=weight), *context.tell_facts(told_facts(facts), weight)]
        if old := proposal.old:
            worked = old.facts and self._call("cancel", self.system.cancel, old.domain, dict(old.facts))
            told.append(Act(domain, "cancelled" if worked else "notcancelled", fields={"old": old}))
            if worked:
                self.ledger.remove(old)
        if not proposal.new:
            self.ledger.wishes[domain] = "hold"
        return told

    def _call_book(self, booking: Booking, context: DomainContext) -> dict[str, Any] | None:
        """The facts of a booking that succeeded, as plain JSON."""
        ledger, row = self.ledger, dict(context.row) if context.row else None
        details = {slot: normalize(value) for slot, value in booking.details.items()}
        key = {"key": fingerprint(ledger.conversation, ledger.made, booking.domain, booking.id, details, size=32)}
        facts = self._call(
            "book", self.system.book, context.domain, context.constraints, row, **key if self.system.takes_key else {}
        )
        if not isinstance(facts, Mapping | None):
            logger.error('`book` must return facts such as {"reference": "A1"}, or None; not %s', describe(facts))
            self.error = f"book returned a {type(facts).__name__}"
            return None
        facts = json.loads(json.dumps({str(name): fact for name, fact in (facts or {}).items()}, default=str))
        return facts if told_facts(facts).keys() & set(context.fact_names) else None

    def _call(self, name: str, function: Any, *arguments: Any, **options: Any) -> Any:
        try:
            return function(*arguments, **options)
        except Exception as error:  # it must not fail the other conversations of the batch
            logger.exception("`%s` raised, so the user is told that it did not work.", name)
            self.error = f"{name} raised {type(error).__name__}"
            return None


def read_back(proposal: Proposal) -> Act:
    parts = {name: part for name, part in (("new", proposal.new), ("old", proposal.old)) if part}
    return Act(proposal.subject.domain, "confirm", proposal.action, fields=parts)


def follow_log(ledger: Ledger, contexts: list[DomainContext], reply: str, wordings: Wordings, trusts: bool) -> None:
    """Bring a ledger in line with a logged reply, which is what the user really got.

    A read-back stands only if the reply holds it. With `trusts`, the bookings and cancellations that it reports count
    as made. Without, as when bookings are only pretended, one of ours stands only if the reply reports a booking too.
    """
    if ledger.pending and wordings.say(read_back(ledger.pending)).content in reply:
        return
    ledger.pending = None
    for booking in ledger.standing if trusts else ():
        if wordings.say(Act(booking.domain, "cancelled", fields={"old": booking})).content in reply:
            ledger.remove(booking)
            ledger.wishes[booking.domain] = "hold"
    for context in contexts:
        cells = "\n".join(cells_of(context.row or {}).values()).casefold()
        facts = {name: reply[start:end] for start, end, name in booking_facts(reply)}
        facts = {name: fact for name, fact in facts.items() if normalize(fact) not in cells}
        booking = context.booking(context.row)
        standing = ledger.find(booking)
        if REFERENCE in facts or (context.rows is None and facts) or any(map(confirms_booking, sentences(reply))):
            known = (told_facts(booking.facts).get(REFERENCE) for booking in ledger.standing)
            if trusts and not standing and not any(reference and reference in reply for reference in known):
                ledger.add(replace(booking, facts=facts))
            if trusts or standing:
                ledger.wishes.pop(context.domain, None)
            elif "facts" in context.rules:
                ledger.wishes[context.domain] = "book"
        elif standing and not trusts and context.domain in ledger.wishes:
            ledger.remove(standing)
