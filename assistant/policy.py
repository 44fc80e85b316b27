"""Checks the acts that the model predicts against the state and the rows, completes them, and carries them out."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from ..corpora.tables import Row
from ..dialogue import domains_of, normalize, split_slot, words_of
from ..schema.values import match_key
from ..tracking.gazetteer import contains
from .bookings import BookingDesk, told_facts
from .database import cells_of, truth_of
from .domain_context import DomainContext
from .references import Hearing
from .reply_patterns import CHOICE
from .revision import Finding
from .roles import role_of
from .wordings import Act, Reply, Weight, feature_noun, noun

OPTIONAL, DUE, FIXED = Weight
_BOOKED = "book", "offerbooked"
_OFFERS_BOOKING = "booking-inform", "offerbook"
_ASKS_FOR_FACTS = re.compile(
    r"\b(?:book\w*|reserv\w*|confirm\w*|ref\w*|numbers?|code|details|again|repeat|phone|contact|car)\b"
)
_ASKS_FOR_REFERENCE = re.compile(r"\b(?:ref|reference|confirmation)\b")


@dataclass
class Plan:
    """The checked acts of a reply, and what a template may therefore say.

    Attributes:
        rows: The row that the reply speaks of in each domain.
        facts: The facts of the booking that it tells of in each domain.
    """

    acts: list[Act] = field(default_factory=list)
    rows: dict[str, Row] = field(default_factory=dict)
    facts: dict[str, dict[str, str]] = field(default_factory=dict)

    def has(self, *intents: str, domain: str | None = None) -> bool:
        return any(act.intent in intents and domain in (None, act.domain) for act in self.acts)

    @property
    def is_fixed(self) -> bool:
        """Whether plain wordings make up the whole reply, so that the reply decoder need not run."""
        return bool(self.acts) and not self.for_model

    @property
    def for_model(self) -> list[str]:
        """The acts that the reply decoder is asked to word, by the names that it knows."""
        return [act.predicted_as or _model_name(act) for act in self.acts if act.weight < FIXED]


def _model_name(act: Act) -> str:
    intent = "inform" if act.intent in ("name", "count") else act.intent
    return str(replace(act, intent=intent))


@dataclass
class Policy:
    """Plans the reply of one turn.

    Attributes:
        contexts: The active domains, the likeliest first.
        findings: What the message means for each.
        changed: The slots that it has changed.
        said: The latest replies that the user got.
        knows: Whether the model has learnt to word an act.
    """

    contexts: list[DomainContext]
    findings: dict[str, Finding]
    changed: list[str]
    heard: Hearing
    desk: BookingDesk
    said: list[str]
    knows: Callable[[str], bool]
    plan: Plan = field(default_factory=Plan)

    def decide(self, predicted: list[str], domains: list[str]) -> Plan:
        """This may book, cancel, and put a row on offer. `domains` are all that the assistant knows."""
        plan, findings = self.plan, self.findings.values()
        plan.acts += self.desk.open(self.said[-1] if self.said else "", domains)
        if plan.has("confirm", "whatchange", "rebook"):
            plan.acts[:0] = [Act(domain, "noother", f.dead_end) for domain, f in self.findings.items() if f.dead_end]
            return plan
        asks = any(finding.question.columns or finding.is_picked or finding.dead_end for finding in findings)
        if plan.acts and not (self.desk.had_asked and (asks or len(self.contexts) > 1)):
            plan.acts.append(Act("", "reqmore"))
            return plan
        if self.heard.acts.pauses and not (self.changed or asks):
            plan.acts.append(Act("", "wait"))
            return plan
        proposed = list(map(self._read, predicted))
        general = [replace(act, domain="") for act in proposed if act.domain == "general" and not act.slot]
        is_idle = not (self.changed or asks or self.heard.acts.books or "?" in self.heard.text)
        for context in self.contexts if not (is_idle and any(act.intent == "bye" for act in general)) else ():
            own = [
                replace(act, domain=context.domain) for act in proposed if act.domain == (context.domain or "general")
            ]
            plan.acts += self._domain_acts(context, self.findings.get(context.domain) or Finding(), own)
        plan.acts += [] if plan.has("confirm", "rebook") else general
        plan.acts = list({str(act): act for act in plan.acts}.values())
        return plan

    def _read(self, name: str) -> Act:
        """A predicted act. One on bookings in general belongs to the first domain that takes them."""
        domain, intent, slot = [*name.split("-", 2), "", ""][:3]
        if any(name.startswith(kind) or intent == kind for kind in _OFFERS_BOOKING):
            intent = "inform" if slot else "offerbook"
        if domain == "booking":
            domain = next((context.domain for context in self.contexts if "facts" in context.rules), domain)
        return Act(domain, intent, slot if intent == "request" else match_key(slot), OPTIONAL, predicted_as=name)

    def _domain_acts(self, context: DomainContext, finding: Finding, proposed: list[Act]) -> list[Act]:
        is_changed, acts = context.domain in domains_of(self.changed), self.heard.acts
        is_addressed = is_changed or finding.question.columns or finding.question.polar or acts.books
        if context.rows is None and context.rules.get("table"):
            return [Act(context.domain, "nodatabase")] if context.error or is_addressed or proposed else []
        if context.rows == []:
            return self._no_match(context, proposed) if is_addressed or proposed else []
        if finding.dead_end:
            relax = self._relax(context, 1) if finding.dead_end in ("another", "other") else []
            return [Act(context.domain, "noother", finding.dead_end), *(relax or [Act("", "reqmore")])]
        is_aside = finding.is_picked and finding.question.columns and not acts.books
        booking = [] if is_aside else self._booking(context, proposed, finding.is_picked)
        if any(act.weight == FIXED and act.intent != "request" for act in booking):
            return self._unchecked(context) + self._answers(context, finding, FIXED) + booking
        proposed = self._relevant(context, finding, proposed, bool(is_addressed))
        requests = self._requests(context, proposed, booking)
        informs = (
            self._informs(context, finding, proposed, requests) if context.rows else self._echoes(context, proposed)
        )
        if context.row:
            requests = [act for act in requests if act.slot or act.intent == "offerbook"]
        return self._unchecked(context) + informs + [act for act in booking if act.intent != "request"] + requests

    def _relevant(self, context: DomainContext, finding: Finding, proposed: list[Act], is_addressed: bool) -> list[Act]:
        """Leaves out the acts that would answer a question which the model cannot have understood, or none at all."""
        acts, question = self.heard.acts, finding.question
        if question.polar and not question.columns:  # the model may know other words for a feature
            question.columns = [a.slot for a in proposed if a.intent == "inform" and context.is_feature(a.slot)]
        is_strange = not all(self.knows(str(Act(context.domain, "inform", column))) for column in question.columns)
        if (question.polar or is_strange) and not self._is_new_search(context):
            return [act for act in proposed if act.intent == "offerbook" or act.slot in question.columns]
        is_idle = not (is_addressed or finding.is_picked or acts.wants or acts.questions or "?" in acts.text)
        if is_idle and context.is_offered and "ask" not in acts.names:
            return [act for act in proposed if act.slot != context.label_key]
        return proposed

    def _is_new_search(self, context: DomainContext) -> bool:
        searched = (slot for column, slot in context.slots.items() if column != context.label_key)
        return any(slot in self.changed and context.is_checked(slot) for slot in searched)

    def _unchecked(self, context: DomainContext) -> list[Act]:
        """A wish that no column can bear out is owned up to."""
        wishes = (slot for slot in self.changed if slot in context.constraints and context.rows)
        names = (split_slot(slot)[1] for slot in wishes if not (context.is_checked(slot) or context.is_detail(slot)))
        return [Act(context.domain, "unchecked", name, fields={"column": words_of(name)}) for name in names]

    # Searching

    def _no_match(self, context: DomainContext, proposed: list[Act]) -> list[Act]:
        domain, name = context.domain, context.wanted.get(context.label_key)
        if name and not context.rows_called(name):
            value = context.value(context.label_key, name).content
            return [Act(domain, "unknown", fields={"value": value}), Act(domain, "retry")]
        own = [act for act in proposed if act.intent == "nooffer" and act.slot in context.wanted]
        return [Act(domain, "nooffer", weight=DUE), *own, *(self._relax(context, 0) or [Act(domain, "retry")])]

    def _relax(self, context: DomainContext, more_than: int) -> list[Act]:
        """Names a wish without which there would be more rows: a limit or an older one, and a booking's need last."""
        needs, schema = context.rules.get("needs", ()), context.database.schema
        wishes = {column: context.slots[column] for column in context.wanted if column in context.columns}

        def worth(column: str) -> tuple[bool, ...]:
            slot = wishes[column]
            return slot in needs, schema[slot].compare == "=", slot in self.changed, role_of(column) != "area"

        shown = max(more_than, len(context.rows or ()))
        for column in sorted(wishes, key=worth):
            if len(context.rows_without(column)) > shown and (wishes[column] not in needs or role_of(column) == "day"):
                name = noun(context.columns[column])
                return [Act(context.domain, "relax", split_slot(wishes[column])[1], fields={"column": name})]
        return []

    def _request(self, context: DomainContext, slot: str, weight: Weight = FIXED, predicted_as: str = "") -> Act:
        name = split_slot(slot)[1]
        fields = {"column": noun(name)} | ({"feature": ""} if context.is_feature(match_key(name)) else {})
        return Act(context.domain, "request", name, weight, fields, predicted_as)

    def _requests(self, context: DomainContext, proposed: list[Act], booking: list[Act]) -> list[Act]:
        """The model's questions, as far as they help, or else the one that a search or a booking waits for."""
        by_name = {split_slot(slot)[1]: (column, slot) for column, slot in context.slots.items()}
        is_held = self.desk.ledger.wishes.get(context.domain) == "hold" or self.desk.is_done
        kept = []
        for act in (act for act in proposed if act.intent == "request" and act.slot in by_name):
            column, slot = by_name[act.slot]
            if context.is_checked(slot):
                helps = not context.row and (slot in context.missing() or context.shared(column) is None)
            else:
                helps = not is_held
            if helps and slot not in context.state:
                kept.append(self._request(context, slot, DUE, act.predicted_as))
        lacking = [slot for slot in context.missing() if context.is_checked(slot)]
        if (
            lacking
            and len(context.rows or ()) > 1
            and (context.domain in domains_of(self.changed) or self.heard.acts.questions)
        ):
            return kept or [self._request(context, lacking[0])]
        if due := [act for act in booking if act.intent == "request"]:
            return [act for act in kept if by_name[act.slot][1] in context.missing()] or due
        is_open = not (is_held or self._facts(context, context.row) is not None)
        others = ("offerbook",) * is_open + ("request", "select") * (not context.row)
        kept += [act for act in proposed if act.intent in others and not act.slot]
        is_content = self.heard.acts.affirms and self.heard.acts.is_bare and context.row and "facts" in context.rules
        return kept or [Act(context.domain, "offerbook")] * bool(is_open and is_content)

    def _echoes(self, context: DomainContext, proposed: list[Act]) -> list[Act]:
        """A domain without a table can only repeat the user's wishes."""
        return [act for act in proposed if act.intent == "inform" and act.slot in context.wanted]

    def _informs(self, context: DomainContext, finding: Finding, proposed: list[Act], requests: list[Act]) -> list[Act]:
        """What is told of all the matching rows, and of one of them."""
        told = [act for act in proposed if act.intent in ("inform", "recommend", "select", *_BOOKED) and act.slot]
        is_counted = len(context.rows or ()) > 1 and not finding.is_picked
        acts = [self._count(context, act.predicted_as) for act in told if act.slot == CHOICE and is_counted]
        if row := self._subject(context, finding, told, requests):
            return acts + self._describe(context, finding, row, told)
        shared = {column: cell for column in finding.question.columns if (cell := context.shared(column))}
        acts += [self._inform(context, column, cell, DUE) for column, cell in shared.items()]
        acts += [act for act in told if act.slot in context.columns.keys() - {context.label_key, *shared}]
        return acts or [self._count(context)] * (is_counted and self._is_new_search(context) and not requests)

    def _subject(self, context: DomainContext, finding: Finding, told: list[Act], requests: list[Act]) -> Row | None:
        """The row to speak of. A search gets one unless the reply narrows it down, or it still lacks a needed wish."""
        rows, asked, label = context.rows or [], finding.question.columns, context.label_key
        if context.row and (context.is_offered or finding.is_picked or told or context.domain in self.plan.facts):
            return context.row
        if len(rows) > 1 and any(map(context.is_checked, context.missing())):
            return None
        is_narrowing = any(
            match_key(act.slot) in context.columns if act.slot else act.intent != "offerbook" and len(rows) > 3
            for act in requests
        )
        own = {act.slot for act in told if act.intent != "select"} & context.columns.keys()
        cells = [*asked, *(own - context.slots.keys())]
        is_specific = label in own or (cells and len(rows) == 1) or not all(map(context.shared, cells))
        is_sought = self._is_new_search(context) or context.slots.get(label) in self.changed or self.heard.acts.books
        return context.row or rows[0] if is_specific or (is_sought and not is_narrowing) else None

    def _describe(self, context: DomainContext, finding: Finding, row: Row, told: list[Act]) -> list[Act]:
        """A row is named before any of its cells is told, and a timetable's row comes with its time."""
        domain, label, asked, cells = context.domain, context.label_key, finding.question.columns, cells_of(row)
        own, is_booked = {act.slot: act.predicted_as for act in told}, domain in self.plan.facts
        is_new = not context.is_offered or (finding.is_picked and not (asked or is_booked))
        context.offer(row)
        self.plan.rows[domain], acts = row, []
        if label in cells and (is_new or label in own or label in asked):
            is_chosen = len(context.rows or ()) > 1 and not (context.times or finding.is_picked or is_booked)
            weight, fields = (
                DUE if is_new or label in asked else OPTIONAL,
                {"value": context.value(label, cells[label])},
            )
            acts.append(Act(domain, "recommend" if is_chosen else "name", label, weight, fields, own.get(label, "")))
        acts += self._answers(context, finding, DUE, own)
        times = context.times if is_new and not (asked or is_booked) else []
        due = [*times[:1], *(column for column in times if column in context.wanted), *finding.reasons]
        for column in dict.fromkeys([*due, *own]):
            if column in cells and column not in [label, *asked]:
                is_due = column in due or (column not in context.slots and role_of(column))
                acts.append(
                    self._inform(context, column, cells[column], DUE if is_due else OPTIONAL, own.get(column, ""))
                )
        return acts + [act for act in told if act.slot in context.wanted and act.slot not in context.columns]

    def _count(self, context: DomainContext, predicted_as: str = "") -> Act:
        fields = {"value": Reply(f"[{CHOICE}]", str(len(context.rows or ())))}
        return Act(context.domain, "count", CHOICE, OPTIONAL, fields, predicted_as)

    def _inform(self, context: DomainContext, column: str, cell: str, weight: Weight, predicted_as: str = "") -> Act:
        name = noun(context.columns[column])
        if (truth := truth_of(cell)) is not None:
            row = cells_of(context.row or {}).get(context.label_key)
            fields = {
                "column": feature_noun(name, truth),
                "name": context.value(context.label_key, row) if row else "each",
            }
            return Act(context.domain, "has" if truth else "lacks", column, fields=fields)
        act = Act(context.domain, "inform", column, weight, {"column": name, "value": context.value(column, cell)})
        return (
            replace(act, predicted_as=predicted_as)
            if predicted_as or self.knows(str(act))
            else replace(act, weight=FIXED)
        )

    def _answers(
        self, context: DomainContext, finding: Finding, weight: Weight, own: dict[str, str] | None = None
    ) -> list[Act]:
        """The cells that the user asks for, after a yes or a no if they guessed one."""
        if not context.row:
            return []
        question, cells, acts = finding.question, cells_of(context.row), []
        if (
            question.polar
            and not question.is_vague
            and len(question.columns) == 1
            and (cell := cells.get(column := question.columns[0]))
        ):
            guesses = question.guesses.get(column, [])
            truth = match_key(guesses[0]) == match_key(cell) if len(guesses) == 1 else truth_of(cell)
            if truth is not None and not re.search(r"\b(?:not|no|or)\b", self.heard.words):
                acts.append(Act(context.domain, "affirm" if truth else "negate"))
                weight = FIXED
        for column in (column for column in question.columns if column != context.label_key):
            if column in cells:
                acts.append(self._inform(context, column, cells[column], weight, (own or {}).get(column, "")))
            else:
                acts.append(Act(context.domain, "nocell", column, fields={"column": noun(context.columns[column])}))
        lacking = question.lacking if len(self.contexts) == 1 else []
        acts += [Act(context.domain, "nocell", role, fields={"column": noun(role)}) for role in lacking]
        if question.polar and not (question.columns or lacking):
            acts.append(Act(context.domain, "noanswer"))
        return acts

    # Booking

    def _facts(self, context: DomainContext, row: Row | None) -> dict[str, str] | None:
        """The facts of a row's booking on the present details, if it stands."""
        booking = self.desk.ledger.find(context.booking(row)) if self.desk.ledger.standing else None
        return told_facts(booking.facts) if booking else None

    def _booking(self, context: DomainContext, proposed: list[Act], is_picked: bool) -> list[Act]:
        """Book, read back, tell a booking again, or ask for what it lacks."""
        desk, row = self.desk, context.row or next(iter(context.rows or ()), None)
        if "facts" not in context.rules:
            return []
        announced = [
            a for a in proposed if a.intent in _BOOKED or (a.slot in context.fact_names and a.intent != "request")
        ]
        if (facts := self._facts(context, row)) is not None:
            is_said = any(contains(normalize("\n".join(self.said)), normalize(fact)) for fact in facts.values())
            is_due = announced and (self.changed or not is_said or _ASKS_FOR_FACTS.search(self.heard.words))
            if desk.is_done or not (is_due or _ASKS_FOR_REFERENCE.search(self.heard.words)):
                return []
            acts = context.tell_facts(facts, DUE)
        elif context is desk.requested(any(act.intent == "request" for act in proposed), is_picked) or (
            announced
            and desk.is_wanted(context)
            and (context.row or not context.rows or not desk.system.confirm or context.domain in desk.ledger.wishes)
        ):
            if not context.can_book(row):
                return [self._request(context, slot) for slot in context.missing()[:1]]
            if row:
                context.offer(row, own=context.is_offered or desk.system.confirm)
            acts = desk.book(context, row)
            facts = self._facts(context, row)
        else:
            is_begun = context.row and desk.details_changed(context) and desk.is_wanted(context)
            return [self._request(context, slot) for slot in context.missing()[:1]] if is_begun else []
        if facts is None or any(act.weight == FIXED for act in acts):
            return acts
        self.plan.facts[context.domain] = facts
        names = {act.slot: act.predicted_as for act in announced}
        usual = facts.keys() & context.rules["facts"]  # a taxi is known by its car, so its reference can wait
        is_wanted = _ASKS_FOR_REFERENCE.search(self.heard.words)
        acts = [act for act in acts if not (usual and act.slot) or act.slot in usual or is_wanted]
        return [replace(act, predicted_as=names.get(act.slot, "")) for act in acts]
