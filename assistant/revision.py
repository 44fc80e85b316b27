"""Holds a freshly tracked state against the tables and the conversation, and settles which row is under discussion.

The tracker sees neither the rows nor the bookings, so it cannot know that a name no longer fits the search, or that a
day belongs to a booking that has been made.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import TYPE_CHECKING, Any

from ..corpora.tables import Row
from ..dialogue import DONTCARE, State, changed_slots, domains_of, normalize, split_slot, words_of
from ..schema.slots import TYPES
from ..schema.values import match_key
from .database import Database, cells_of, quantity, truth_of
from .domain_context import DomainContext
from .moves import moved, number_in, price_column
from .references import Hearing, Question
from .roles import role_of, stems
from .user_acts import bare, plain

if TYPE_CHECKING:
    from .agent import AssistantSession

WEEKDAYS = "monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"
_REFERS_BACK = re.compile(r"\b(?:it|its|they|their|them|that one|there$)\b")
_RELATIVE_DAY = re.compile(
    r"\b(?:(?:day after )?tomorrow|today|tonight|this (?:morning|afternoon|evening)|in \w+ days)\b"
)
_COURTEOUS_TODAY = re.compile(r"\b(?:all|everything|help|else|you|it for|be it)\b(?: \w+){0,4} today")


@dataclass
class Finding:
    """What a message means for one domain.

    Attributes:
        question: What it asks about the row.
        is_picked: Whether it chose the row, by name or by a step through the results.
        reasons: The columns by which it did so, such as the price.
        dead_end: The step that it asked for, if that leads to no row.
        postponed: A step that must wait for a wish, as `the last train` does for its day.
    """

    question: Question = field(default_factory=Question)
    is_picked: bool = False
    reasons: list[str] = field(default_factory=list)
    dead_end: str | None = None
    postponed: str | None = None


@dataclass
class Revision:
    """Revises one turn's session in place.

    Attributes:
        before: The state before the message.
        new_context: Gives a domain's context for the session as it then stands.
    """

    session: "AssistantSession"
    before: State
    heard: Hearing
    database: Database
    new_context: Callable[[str], DomainContext]
    findings: dict[str, Finding] = field(default_factory=dict)
    _contexts: dict[str, tuple[Any, DomainContext]] = field(default_factory=dict)

    def context(self, domain: str) -> DomainContext:
        """The database is searched again only after a change."""
        basis = self.session.state, self.session.offers.get(domain)
        if self._contexts.get(domain, (None,))[0] != basis:
            self._contexts[domain] = basis, self.new_context(domain)
        return self._contexts[domain][1]

    def edit(self, values: Mapping[str, str | None]) -> None:
        """Overrule the tracker. Like a caller's edit, it is not undone by what was said before."""
        session = self.session
        state = {slot: value for slot, value in (session.state | dict(values)).items() if value}
        if edited := changed_slots(session.state, state):
            session.state, session.changed = state, changed_slots(self.before, state)
            session.alternatives = {s: others for s, others in session.alternatives.items() if s not in edited}
            session.messages = [m._replace(stale=tuple(sorted({*m.stale, *edited}))) for m in session.messages]

    def undo(self, slots: Iterable[str]) -> None:
        self.edit({slot: self.before.get(slot) for slot in slots})

    def _drop(self, slots: Iterable[str]) -> None:
        self.edit(dict.fromkeys(slots))

    def _news(self, context: DomainContext) -> list[str]:
        """The wishes, but for a name, by which the message has changed a domain's search."""
        searched = (slot for column, slot in context.slots.items() if column != context.label_key)
        return [slot for slot in searched if slot in self.session.changed and context.is_checked(slot)]

    def stay_with(self, earlier: list[str]) -> None:
        """A question about the row under discussion keeps the talk in its domain, whatever other one it sounds like."""
        session, heard = self.session, self.heard
        if not earlier or earlier[0] not in session.offers or session.domains == earlier[:1]:
            return
        if any(map(heard.names_domain, session.domains)) or not (context := self.context(earlier[0])).row:
            return
        question = heard.question(context, [])
        is_feature = question.polar and any(map(context.is_feature, question.columns))
        refers_back = question.columns or _REFERS_BACK.search(heard.words) or heard.move(context)
        if is_feature and len(" ".join(question.rest).split()) < 5:
            self.undo(slot for slot in session.changed if split_slot(slot)[0] != context.domain)
            session.domains = earlier[:1]
        elif refers_back and not (session.changed or session.offers.keys() & session.domains):
            session.domains = earlier[:1]

    def revise(self, earlier: list[str]) -> None:
        """`earlier` are the domains that were active before the message."""
        session = self.session
        self._take_answer()
        if self.heard.acts.cancels:
            self.undo(slot for slot in session.changed if not self.heard.values(slot))
        labels = self._named_rows()
        session.domains = list(dict.fromkeys([*labels, *session.domains]))
        for domain in session.domains:
            context = self.context(domain)
            self.findings[domain] = finding = Finding()
            if context.rows is None:
                self._resolve_places(context, earlier)
            else:
                self._settle(context, finding, labels.get(domain, []), is_first=domain == session.domains[0])
            if not finding.question.polar:
                self._resolve_day(self.context(domain))

    def _take_answer(self) -> None:
        """Give up a wish if the user agrees to, and take a lone value as the answer to the question just asked."""
        session, acts = self.session, self.heard.acts
        for expected in session.expects:
            intent, _, slot = expected.partition(" ")
            values = self.heard.values(slot) if slot in self.heard.schema else set()
            if intent == "relax" and acts.affirms and (acts.is_bare or not session.changed):
                self.undo(session.changed)
                self._drop([slot])
            elif (
                intent == "request"
                and len(values) == 1
                and sum(other.startswith(intent) for other in session.expects) == 1
            ):
                if slot in session.state or session.changed or acts.questions or len(self.heard.words.split()) > 4:
                    continue
                self.edit({slot: values.pop()})
            else:
                continue
            session.domains = list(dict.fromkeys([split_slot(slot)[0], *session.domains]))

    def _named_rows(self) -> dict[str, list[str]]:
        """The labels in the message, by domain. One that is only a landmark or the end of a journey picks no row."""
        session, database = self.session, self.database
        is_journey = not database.tables.keys() >= set(session.domains)
        is_landmark = is_journey or re.search(r"\b(?:near|close|same|from|by)\b", self.heard.words)
        values = {slot: match_key(session.state.get(slot, "")).removeprefix("the") for slot in session.changed}
        named = {}
        for domain, column in database.labels.items():
            if domain in session.domains or not is_landmark:
                taken = {value for slot, value in values.items() if database.column(slot) is not column}
                named[domain] = [n for n in self.heard.labels(column) if match_key(n).removeprefix("the") not in taken]
        return {domain: labels for domain, labels in named.items() if labels}

    def _settle(self, context: DomainContext, finding: Finding, labels: list[str], is_first: bool) -> None:
        session, heard, domain = self.session, self.heard, context.domain
        name_slot = context.slots.get(context.label_key, "")
        offered = self._offered(context)
        name = self._name(context, labels, offered, is_first)
        finding.question = question = heard.question(context, [*labels, name] if name else labels)
        if question.polar and (name or offered):
            self._keep_search(context, question, name_slot if name or question.columns else "")
        else:
            question.polar, question.guesses = [], {}
        if offered and not name and (question.columns or heard.acts.pauses) and not self.context(domain).rows:
            self.undo(slot for slot in session.changed if not heard.values(slot))  # the tracker misheard a wish
        move = heard.move(context) if is_first and not (heard.acts.cancels or question.guesses) else None
        move = move or next((step[5:] for step in session.expects if step.startswith("move ") and is_first), None)
        if name and not (move in ("another", "other") and offered and offered in context.rows_called(name)):
            self._pick_named(self.context(domain), finding, name)
        elif not self._pick_by_time(self.context(domain), finding):
            if move:
                self.undo(filter(self._is_echo, set(session.changed) & set(context.slots.values()) - {name_slot}))
            news = [slot for slot in self._news(context) if slot in session.state]
            if self._news(context) or move:
                self._search_anew(self.context(domain), offered, is_moving=bool(move))
            if move and not (news and move in ("later", "earlier", "another", "other", "cheaper", "back")):
                self._move(self.context(domain), finding, move, offered)
            elif question.features:
                self._pick_by_features(self.context(domain), finding)
        context = self.context(domain)
        if finding.is_picked or self._news(context) or heard.acts.books:
            self._leave_booking(context, has_moved=finding.is_picked or bool(self._news(context)))
            context = self.context(domain)
        if context.waived and context.row and (heard.acts.books or heard.acts.changes):
            self._pick(context, context.row, is_aside=False)
        asked = (column for column in question.columns if context.slots.get(column) not in self._news(context))
        question.columns = list(asked)
        if self._news(context) and not question.columns:  # as in "I want a cheap one. Is the Plough one?"
            question.polar = []

    def _is_echo(self, slot: str) -> bool:
        """Whether a value comes from the row that the user is leaving, or from words such as `the last one`."""
        value, words = self.session.state.get(slot), self.heard.words
        if value == "1":
            return not re.search(r"\b(?:1|for one|one (?:ticket|seat|person|adult|night)|me|myself)\b", words)
        return (
            value is not None
            and match_key(value) not in map(match_key, self.heard.values(slot))
            and (self.heard.schema[slot].open and value != DONTCARE)
        )

    def _pick_by_features(self, context: DomainContext, finding: Finding) -> None:
        features = finding.question.features
        rows = (row for row in context.rows or () if all(truth_of(cells_of(row).get(c, "")) for c in features))
        if row := next(rows, None):
            self._pick(context, row, is_aside=False)
            finding.is_picked = True
        finding.reasons = features

    def _offered(self, context: DomainContext) -> Row | None:
        """The row that was under discussion before the message."""
        offers, rules = self.session.offers, context.rules
        is_same = context.domain not in domains_of(self.session.changed)
        return (
            context.row if is_same else DomainContext(context.domain, self.before, offers, context.database, rules).row
        )

    def _name(self, context: DomainContext, labels: list[str], offered: Row | None, is_first: bool) -> str | None:
        """The name that the message gives a row, which may be in no table."""
        slot = context.slots.get(context.label_key, "")
        tracked = context.state.get(slot, DONTCARE)
        is_said = slot in self.session.changed and normalize(tracked) != DONTCARE and self.heard.says(slot, tracked)
        if is_said and (not labels or (len(labels) > 1 and context.rows_called(tracked))):
            return tracked
        if labels:
            return min(labels, key=lambda label: offered is not None and str(offered.get(context.label)) == label)
        stranger = self.heard.stranger() if slot and is_first else None
        is_taken = stranger and any(match_key(stranger) in match_key(value) for value in context.state.values())
        return None if is_taken else stranger

    def _keep_search(self, context: DomainContext, question: Question, name_slot: str) -> None:
        """A question about a row sets no slot. Values that the rest of the message gives stay."""
        asked, rest = " ".join(question.polar), " ".join(question.rest)
        columns = {context.slots.get(column) for column in question.columns}

        def is_asked(slot: str) -> bool:
            value = normalize(self.session.state.get(slot, "?"))
            return value not in rest and (slot in columns or value in asked or len(rest.split()) < 5)

        self.undo(slot for slot in self.session.changed if slot != name_slot and is_asked(slot))

    def _pick(self, context: DomainContext, row: Row, is_aside: bool) -> None:
        """Put a row on offer. The wishes that it does not meet are given up, or for an aside only set aside."""
        name_slot, unmet = context.slots.get(context.label_key, ""), context.unmet(row)
        self._drop(slot for slot in unmet if slot == name_slot or not is_aside)
        needs = {slot: column for column, slot in context.slots.items() if slot in context.rules.get("needs", ())}
        self.edit({s: cell for s in needs.keys() - self.session.state.keys() if (cell := cells_of(row).get(needs[s]))})
        is_known = context.is_offered and context.row is row
        context.offer(row, own=is_known, waived=[slot for slot in unmet if is_aside and slot != name_slot])

    def _pick_named(self, context: DomainContext, finding: Finding, name: str) -> None:
        rows, acts = context.rows_called(name), self.heard.acts
        name_slot = context.slots.get(context.label_key, "")
        if row := min(rows[:20], key=lambda row: (len(context.unmet(row)), row is not context.row), default=None):
            is_aside = bool(finding.question.columns or acts.questions or "ask" in acts.names) and not acts.books
            self._pick(context, row, is_aside)
            finding.is_picked = True
            if name_slot and name_slot not in self.session.state and len(rows) == 1:
                self.edit({name_slot: str(row[context.label])})
        elif name_slot:
            self.edit({name_slot: name})

    def _pick_by_time(self, context: DomainContext, finding: Finding) -> bool:
        times = self.heard.picked_times() if context.times else []
        if not times or any(map(context.is_checked, context.missing())):
            return False
        minutes, rows = [quantity("time", time) for time in times], context.rows_without(*context.times)
        for column in context.times:
            if row := next((row for row in rows if number_in(row, column, "time") in minutes), None):
                self.undo(context.slots[column] for column in context.times)
                self._pick(self.context(context.domain), row, is_aside=False)
                finding.is_picked = True
                return True
        finding.dead_end = "time"
        return True

    def _search_anew(self, context: DomainContext, offered: Row | None, is_moving: bool) -> None:
        """A new wish ends an aside, and outweighs a name from before. So does a step to another row."""
        session, domain, name_slot = self.session, context.domain, context.slots.get(context.label_key, "")
        if context.waived:
            session.offers[domain] = session.offers[domain]._replace(waived=())
            context = self.context(domain)
        if name_slot in context.constraints and (is_moving or not context.rows):
            self._drop([name_slot])
        is_after_booking = offered and any(b.id == context.identity(offered) for b in session.ledger.of(domain))
        if is_after_booking and not (self.heard.acts.changes or is_moving):
            context = self.context(domain)
            old = [s for s in context.constraints if context.is_checked(s) and not self._is_given(s)]
            limits = [slot for slot in old if context.database.schema[slot].compare != "="]
            self._drop(limits)
            if not self.context(domain).rows:
                self._drop(old)

    def _is_given(self, slot: str) -> bool:
        return slot in self.session.changed or self.heard.says(slot, self.session.state[slot])

    def _move(self, context: DomainContext, finding: Finding, move: str, offered: Row | None) -> None:
        if any(map(context.is_checked, context.missing())) and not offered:
            finding.postponed = move if move in ("earliest", "latest", "last", "cheapest") else None
        elif row := moved(context, move, offered):
            self._pick(context, row, is_aside=False)
            finding.reasons = [price_column(context)] * move.startswith("cheap")
            finding.is_picked = True
        elif offered:
            self.undo([context.slots.get(context.label_key, "")])
            finding.dead_end = move

    def _leave_booking(self, context: DomainContext, has_moved: bool) -> None:
        """A booking's details do not pass to the next one, unless the user says that they are the same."""
        acts, ledger = self.heard.acts, self.session.ledger
        if not (booked := ledger.of(context.domain)) or (ledger.pending and ledger.pending.old) or acts.cancels:
            return
        last, wish = booked[-1], ledger.wishes.get(context.domain)
        is_elsewhere = has_moved and (context.rows is None or context.identity(context.row) != last.id)
        is_new = (is_elsewhere or (acts.adds and acts.books)) and not (acts.changes or wish == "change")
        if is_new and last.id not in self.session.left and not re.search(r"\bsame\b", self.heard.words):
            details = (slot for slot in context.constraints if context.is_detail(slot))
            carried = [slot for slot in details if last.details.get(slot) == context.constraints[slot]]
            self._drop(slot for slot in carried if not self._is_given(slot))
        if is_new:
            self.session.left = [*self.session.left, last.id]

    def _resolve_day(self, context: DomainContext) -> None:
        """A slot that holds weekdays takes the one on which a day such as `tomorrow` falls."""
        heard, session = self.heard, self.session
        if not (said := _RELATIVE_DAY.search(_COURTEOUS_TODAY.sub("", heard.words))) or heard.acts.holds_off:
            return
        days = {slot: {normalize(v): v for v in heard.schema[slot].values} for slot in context.slots.values()}
        slot = next((slot for slot, values in days.items() if len(values.keys() & WEEKDAYS) > 3), None)
        is_meant = heard.acts.books or heard.acts.changes or session.ledger.pending is not None
        is_meant = is_meant or f"request {slot}" in session.expects or context.domain in domains_of(session.changed)
        found = max(TYPES["date"].find(said[0], heard.now), key=lambda found: found.end - found.start, default=None)
        if slot and found and is_meant and not heard.values(slot):
            weekday = WEEKDAYS[date.fromisoformat(found.value).weekday()]
            self.edit({slot: days[slot].get(weekday, weekday)})

    def _resolve_places(self, context: DomainContext, earlier: list[str]) -> None:
        """A journey goes to the row that is named after `to`, and `from the hotel` is the one under discussion."""
        is_meant = context.domain in domains_of(self.session.changed) or self.heard.names_domain(context.domain)
        for column, slot in context.slots.items():
            preposition = {"departure": "from", "destination": "to"}.get(role_of(column))
            if preposition and is_meant and (place := self._place(preposition, slot, earlier)):
                self.edit({slot: place})
        self._leave_booking(self.context(context.domain), has_moved=self.heard.acts.books)

    def _place(self, preposition: str, slot: str, earlier: list[str]) -> str | None:
        words, tracked = self.heard.words, match_key(self.session.state.get(slot, "")).removeprefix("the")
        other_way = re.search(rf"(?:{'from' if preposition == 'to' else 'to'})(?:the)?{tracked}", match_key(words))
        is_said = slot in self.session.changed and self.heard.says(slot, self.session.state.get(slot, "?"))
        is_row = any(column.by_key(tracked) for column in self.database.labels.values())
        if is_said and not other_way and (is_row or " " in self.session.state[slot].removeprefix("the ")):
            return None
        names = {d: self.heard.labels(column) for d, column in self.database.labels.items()}
        for name in (name for found in names.values() for name in found):
            if re.search(rf"\b{preposition} (?:the )?{re.escape(bare(plain(name)).removeprefix('the '))}\b", words):
                return name
        said = re.search(rf"\b{preposition} (?:(?:the|my|our|that) (\w+)|there)\b", words)
        if not said or (said[1] and is_row and slot in self.session.changed):
            return None
        for other in map(self.context, [d for d in (names if said[1] else earlier) if d in self.session.offers]):
            cells = cells_of(other.row or {})
            kinds = [words_of(other.domain), *(cell for name, cell in cells.items() if role_of(name) == "type")]
            if other.row and not other.times and (not said[1] or stems(said[1]) & stems(" ".join(kinds).lower())):
                return cells.get(other.label_key)
        return None
