"""Turns the model's templates into a reply that says only what the rows, the state and the bookings bear out."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from typing import Any, NamedTuple

from ..corpora.tables import Row
from ..dialogue import domains_of, normalize, split_slot, words_of
from ..schema.values import match_key
from ..tracking.gazetteer import Gazetteer, contains
from .bookings import BookingDesk, told_facts
from .database import cells_of
from .domain_context import DomainContext
from .grounding import claims_in, features_in
from .morphology import capitalised, cased, inflected, with_article
from .notices import ANYTHING_ELSE, BOOKED, NOTHING_NEW
from .reply_patterns import (
    CHOICE,
    PLACEHOLDER,
    REFERENCE,
    affirms,
    confirms_booking,
    denies,
    denies_booking,
    is_about_all,
    is_qualified,
    is_question,
    is_uncheckable,
    literal,
    placeholders,
    polar_question,
    sentences,
    speaks_of_booking,
)

NO_MATCH = "I'm sorry, I found nothing that matches. Would you like to try something else?"
NO_DATABASE = "I'm sorry, I can't look that up."
NO_CELL = "I'm sorry, I don't have the {column}."
NO_ANSWER = "I'm sorry, I can't confirm that."
LACKS = "It has no {feature}."
UNCHECKED = "I can't confirm the {slot} that you asked for."
FACT = "The {name} is [{name}]."
NAMING = "I found [{label}]."
COUNT = "I have [choice] options."
ASK_SLOT = "What {slot} would you like?"
GREETING = "Hello! How can I help you?"
AT_A_LOSS = "What else can I do for you?"

_PLURAL = re.compile(r"\b(?:are|were) (?:\w+ )?\[choice\]|\[choice\] (?:\S+ ){0,3}?(?!is\b)\S+s\b", re.IGNORECASE)


class UngroundedError(Exception):
    """A sentence cannot be said. It may be replaced by an honest one, or be sayable once a row has been named."""

    def __init__(self, instead: str = "", needs_row: bool = False) -> None:
        self.instead, self.needs_row = instead, needs_row


class Reply(NamedTuple):
    template: str
    content: str


@dataclass
class Draft:
    """A template as far as it could be filled.

    Attributes:
        named: For each domain, the rows that the reply has named so far.
        booking: The context whose booking the reply announces.
        dropped: Whether a sentence was left out, or a due one was missing.
    """

    sentences: list[Reply] = field(default_factory=list)
    named: dict[str, list[Row]] = field(default_factory=dict)
    booking: DomainContext | None = None
    dropped: bool = False

    def say(self, template: str, content: str | None = None) -> None:
        sentence = Reply(template, content or template)
        if sentence not in self.sentences:
            self.sentences.append(sentence)

    def row(self, context: DomainContext) -> Row | None:
        """The row that the reply is speaking of."""
        if named := self.named.get(context.domain):
            return named[-1]
        return context.row if context.is_offered else None

    def reply(self) -> Reply:
        templates, contents = zip(*self.sentences or [Reply(AT_A_LOSS, AT_A_LOSS)], strict=True)
        return Reply(" ".join(templates), " ".join(contents))


@dataclass
class Realizer:
    """Chooses and fills the reply of one turn.

    Attributes:
        contexts: The domains that the reply can be about, the likeliest first.
        changed: The slots that the user has just changed.
        policy: What the config holds on capitals.
        heard: The user's message.
        said: The latest replies that the user got.
    """

    contexts: list[DomainContext]
    acts: list[str]
    changed: list[str]
    policy: Mapping[str, Any]
    gazetteer: Gazetteer
    desk: BookingDesk
    heard: str = ""
    said: str = ""

    @cached_property
    def question(self) -> str:
        """The yes-or-no question that the user has asked, if any."""
        return polar_question(self.heard)

    def write(self, candidates: list[str]) -> Reply:
        """The first candidate that holds in full, or else what holds of the first. This may book, and offer a row."""
        drafts = ((template, self._draft(template)) for template in candidates)
        template, draft = next((pair for pair in drafts if not pair[1].dropped), None) or (candidates[0], None)
        draft = draft or self._draft(template)
        is_asking = any("-request" in act for act in self.acts)
        context = self.desk.requested(is_asking)
        if draft.booking and (draft.row(draft.booking) or draft.booking.rows is None):
            draft = self._booked(template, draft.booking, draft.row(draft.booking))
        elif (
            context
            and context.can_book(row := context.row or next(iter(context.rows or ()), None))
            and not self._facts(context, row)
        ):
            draft = self._booked(template, context, row)
        elif not is_asking and (question := self._next_detail()):
            draft.sentences = [sentence for sentence in draft.sentences if not is_question(sentence.template)]
            draft.say(question)
        for context in self.contexts:
            if rows := draft.named.get(context.domain):
                context.offer(rows[0])
            unchecked = (
                s for s in self.changed if s in context.constraints and context.rows and not context.is_checked(s)
            )
            for slot in (slot for slot in unchecked if not context.is_detail(slot)):
                notice = UNCHECKED.format(slot=words_of(split_slot(slot)[1]))
                draft.sentences.insert(0, Reply(notice, notice))
        return draft.reply()

    def _facts(self, context: DomainContext, row: Row | None) -> dict[str, str] | None:
        """The facts of a row's booking on the present details, if it stands."""
        booking = self.desk.ledger.find(context.booking(row)) if self.desk.ledger.standing else None
        return told_facts(booking.facts) if booking else None

    def _ask_for_missing(self, context: DomainContext) -> str | None:
        """Asks for the first slot that a booking needs and the state lacks."""
        for slot in context.missing():
            return context.rules.get("questions", {}).get(slot) or ASK_SLOT.format(slot=words_of(split_slot(slot)[1]))
        return None

    def _next_detail(self) -> str | None:
        """A user who gives a detail of a row's booking, such as its day, is asked for the next one."""
        for context in self.contexts:
            details = set(self.changed) & set(context.rules.get("needs", ())) & context.state.keys()
            searched = {context.slots.get(match_key(str(column))) for column in context.row or ()}
            if context.row and details - searched and self.desk.ledger.wishes.get(context.domain) != "hold":
                return self._ask_for_missing(context)
        return None

    def _booked(self, template: str, context: DomainContext, row: Row | None) -> Draft:
        """Hand the booking that a draft announces to the desk, unless it stands, and tell what really happened."""
        if self._facts(context, row) is None:
            if row:
                context.offer(row, own=context.is_offered)
            notice = (
                self.desk.book(context, row) if context.can_book(row) else self._ask_for_missing(context) or NO_DATABASE
            )
            if not notice.startswith(BOOKED) or self.desk.is_change or self._draft(template).booking is not context:
                named = {context.domain: [row]} if row and context.can_book(row) else {}
                return Draft([Reply(_fact_template(notice, self._facts(context, row)), notice)], named)
        draft = self._draft(template)
        told = draft.reply().template
        untold = [name for name in context.fact_names if name in (self._facts(context, row) or {})]
        if not any(f"[{name}]" in told for name in untold):
            if not any(map(confirms_booking, sentences(told))):
                draft.sentences.insert(0, Reply(BOOKED, BOOKED))
            for name in untold:
                self._add(draft, FACT.format(name=name), context)
        return draft

    def _draft(self, template: str) -> Draft:
        parts = [(sentence, self._context_of(sentence)) for sentence in sentences(template)]
        draft = Draft(dropped=not parts)
        announced = [context for sentence, context in parts if context and self._announces(sentence, context)]
        draft.booking = next(filter(self._may_announce, announced), None)
        for feature in (feature for context in self.contexts for feature in self._lacking(context)):
            draft.say(LACKS.format(feature=feature))
        for sentence, context in parts:
            self._add(draft, sentence, context)
        if draft.dropped and self.contexts and all(is_question(sentence.template) for sentence in draft.sentences):
            self._lead_with_count(draft, self.contexts[0])
        if announced and not (draft.sentences or draft.booking or self.desk.is_done or self._is_told(announced[0])):
            draft.say(f"{NOTHING_NEW} {ANYTHING_ELSE}")
        unmet = any(context.rows == [] and context.domain in domains_of(self.changed) for context in self.contexts)
        if unmet and not any(denies(sentence.template) for sentence in draft.sentences):
            return Draft([Reply(NO_MATCH, NO_MATCH)], dropped=True)
        return draft

    def _lead_with_count(self, draft: Draft, context: DomainContext) -> None:
        """A new search's reply that has lost all but its questions says at least how many rows there are."""
        if len(context.rows or ()) > 1 and context.domain in domains_of(self.changed) and not context.row:
            draft.sentences.insert(0, Reply(COUNT, self._filled(draft, COUNT, context)))

    def _is_told(self, context: DomainContext) -> bool:
        """Whether a context's booking is old news: the user has just been given it, and has not come back to it."""
        facts = (self._facts(context, context.row) or {}).values()
        is_said = any(contains(normalize(self.said), normalize(fact)) for fact in facts)
        return not self.changed and is_said and not speaks_of_booking(self.heard)

    def _may_announce(self, context: DomainContext) -> bool:
        if self._facts(context, context.row) is None:
            return self.desk.is_wanted(context)
        return not (self.desk.is_done or self._is_told(context))

    def _announces(self, sentence: str, context: DomainContext) -> bool:
        """A booking is announced by its facts, or where the corpus's bookings have none, by confirming it."""
        facts = context.rules.get("facts")
        if facts is None or context.rows == []:
            return False
        return bool(placeholders(sentence) & set(context.fact_names)) or (not facts and confirms_booking(sentence))

    def _context_of(self, sentence: str) -> DomainContext | None:
        """A context that takes bookings if the sentence needs one; then one that it names; then by the acts."""
        names = placeholders(sentence)

        def fit(context: DomainContext) -> tuple[bool, bool, int]:
            acts = {act.split("-")[-1] for act in self.acts if act.startswith(f"{context.domain}-")}
            books = "facts" in context.rules and (REFERENCE in names or confirms_booking(sentence))
            return books, context.domain in sentence.lower(), len(names & acts)

        return max(self.contexts, key=fit, default=None)

    def _add(self, draft: Draft, sentence: str, context: DomainContext | None) -> None:
        """Add a sentence, or the honest one in its place."""
        named = {domain: list(rows) for domain, rows in draft.named.items()}
        try:
            draft.say(sentence, self._filled(draft, sentence, context))
        except UngroundedError as problem:
            draft.named = named
            if problem.needs_row and context:
                self._add(draft, NAMING.format(label=match_key(context.label)), context)
                if draft.row(context):
                    if draft.booking:  # the row comes before any word of its booking
                        draft.sentences.insert(0, draft.sentences.pop())
                    return self._add(draft, sentence, context)
            elif problem.instead:
                draft.say(problem.instead)
                return self._add_cells(draft, sentence, context)
            draft.dropped = True

    def _add_cells(self, draft: Draft, sentence: str, context: DomainContext | None) -> None:
        """Tell those of a sentence's cells that are known, after an apology for one that is not."""
        cells = cells_of(draft.row(context) or {}) if context else {}
        for match in PLACEHOLDER.finditer(sentence):
            if context and match_key(match[1]) in cells.keys() - context.wanted.keys() - {match_key(context.label)}:
                self._add(draft, FACT.format(name=match[1]), context)

    def _filled(self, draft: Draft, sentence: str, context: DomainContext | None) -> str:
        if is_uncheckable(sentence) or denies_booking(sentence):
            raise UngroundedError
        has_placeholder, denial = bool(PLACEHOLDER.search(sentence)), denies(sentence)
        if context is None:
            if has_placeholder or denial or confirms_booking(sentence) or affirms(sentence, self.question):
                raise UngroundedError
            return sentence
        if (denial and context.rows != []) or (context.rows == [] and has_placeholder and not denial):
            raise UngroundedError
        is_booked = draft.booking is context or (
            self._facts(context, draft.row(context)) is not None and self._may_announce(context)
        )
        if confirms_booking(sentence) and not is_booked:
            raise UngroundedError
        if denial and has_placeholder and not is_qualified(sentence) and context.rows_for(placeholders(sentence)):
            raise UngroundedError  # "no inns in the east", when it is another wish that none of them meets
        seen: Counter[str] = Counter()

        def fill(match: re.Match[str]) -> str:
            article, name, ending = match[1], match_key(match[2]), match[3] or ""
            if name == match_key(context.label):
                seen.clear()  # what follows is about the next row
            value = self._value(draft, sentence, context, name, seen[name])
            seen[name] += 1
            if name not in context.fact_names:
                value = cased(value, name == match_key(context.label) or name in self.policy.get("capitalised", ()))
            is_adverb = not ending and sentence.startswith(" priced", match.end())
            return with_article(article, inflected(value, "-ly" if is_adverb else ending))

        text = re.sub(rf"(\b(?:[Aa]n?|[Tt]he) )?{PLACEHOLDER.pattern}", fill, sentence)
        if draft.booking is context and context.rows and not draft.row(context) and self._announces(sentence, context):
            raise UngroundedError(needs_row=True)
        row = None if is_about_all(sentence) else draft.row(context)
        if not is_question(sentence) and not all(claims_in(literal(sentence), context, row, self.gazetteer).values()):
            raise UngroundedError
        if affirms(sentence, self.question) and not (
            (asked := claims_in(self.question, context, row, self.gazetteer)) and all(asked.values())
        ):
            raise UngroundedError(
                NO_ANSWER if self.question and not has_placeholder and not self._lacking(context) else ""
            )
        return capitalised(text[:1]) + text[1:]

    def _value(self, draft: Draft, sentence: str, context: DomainContext, name: str, repeat: int) -> str:
        """What a placeholder stands for, when it has come up `repeat` times before in this part of the sentence."""
        row, rows = draft.row(context), context.rows
        if name in context.fact_names:
            if draft.booking is not context:
                raise UngroundedError
            facts = self._facts(context, row)
            return name if facts is None else _known(facts.get(name))  # a stand-in until it is booked
        if name == CHOICE:
            if not rows or repeat or (len(rows) == 1) == bool(_PLURAL.search(sentence) or "[choice]." in sentence):
                raise UngroundedError
            return "one" if len(rows) == 1 else str(len(rows))
        if rows and name == match_key(context.label):
            return self._next_label(draft, sentence, context)
        columns = {match_key(str(column)): column for column in rows[0]} if rows else {}
        if name not in columns:
            if name in context.wanted and not repeat:
                is_of_booking = draft.booking is context or is_question(sentence) or speaks_of_booking(sentence)
                if rows and not (context.is_detail(context.slots[name]) and is_of_booking):
                    raise UngroundedError  # no row can bear this wish out
                return context.wanted[name]
            if rows is None and context.rules.get("table"):
                raise UngroundedError(NO_DATABASE)
            is_missing = rows and name not in context.slots and not repeat
            raise UngroundedError(
                NO_CELL.format(column=name) if is_missing else "", needs_row=bool(is_missing and not row)
            )
        listed = len(re.findall(rf"\[{name}\]", sentence)) > 1 and f"[{match_key(context.label)}]" not in sentence
        if listed or is_about_all(sentence) or (not row and is_question(sentence)):
            return self._shared_value(sentence, context, name, repeat, listed)
        if repeat:
            raise UngroundedError
        if not row:
            if name in context.wanted and len(list(islice(context.values(name), 2))) == 1:
                return _known(next(context.values(name)))
            raise UngroundedError(needs_row=True)
        return _known(cells_of(row).get(name), NO_CELL.format(column=words_of(str(columns[name]))))

    def _shared_value(self, sentence: str, context: DomainContext, name: str, repeat: int, listed: bool) -> str:
        """A value in a sentence about all the matches: one that they share, or the next in a list of theirs."""
        values = list(islice(filter(None, context.values(name)) if listed else context.values(name), repeat + 2))
        if listed and repeat < len(values) and not re.search(r"\b(?:from|between)\b", sentence):
            return _known(values[repeat])
        if not listed and (len(values) == 1 or (name not in context.wanted and is_question(sentence))):
            return _known(values[0])
        if name in context.wanted and not listed and not re.search(rf"\bat \[{name}\]", sentence):
            return context.wanted[name]  # such as "leaving after [leaveat]"
        raise UngroundedError

    def _next_label(self, draft: Draft, sentence: str, context: DomainContext) -> str:
        """The row on offer comes first. A further name in a reply is that of a further row."""
        named, label = draft.named.setdefault(context.domain, []), match_key(context.label)
        taken = [cells_of(row).get(label) for row in named]
        rows = (row for group in ([context.row] if context.row else [], context.rows or []) for row in group)
        if row := next((row for row in rows if cells_of(row).get(label) not in [*taken, None]), None):
            named.append(row)
        elif not named or sentence.count(f"[{label}]") > 1:
            raise UngroundedError
        return cells_of(named[-1])[label]

    def _lacking(self, context: DomainContext) -> list[str]:
        """The yes-or-no features that the user asks about, and that the row under discussion is known not to have."""
        cells = cells_of(context.row or {})
        return [name for name in features_in(self.question, context) if match_key(cells.get(name, "")) == "no"]


def _fact_template(notice: str, facts: Mapping[str, str] | None) -> str:
    """A notice with placeholders for the facts of its booking."""
    for name, fact in (facts or {}).items():
        notice = notice.replace(f"The {name} is {fact}.", FACT.format(name=name))
    return notice


def _known(value: str | None, instead: str = "") -> str:
    if value is None:
        raise UngroundedError(instead)
    return value
