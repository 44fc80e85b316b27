"""Turns the model's templates into a reply that says only what the rows, the state and the bookings bear out."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from typing import Any, NamedTuple

from .bookings import BookingDesk, told_facts
from .claims import (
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
from .database import cells_of
from .dialogue import domains_of, fold, split_slot, words_of
from .evidence import claims_in, features_in
from .lexicon import Lexicon, contains
from .notices import ANYTHING_ELSE, BOOKED, NOTHING_NEW
from .tables import Row
from .topics import Topic
from .values import key_of
from .wording import capitalised, cased, inflected, with_article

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


class Unfounded(Exception):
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
        booking: The topic whose booking the reply announces.
        dropped: Whether a sentence was left out, or a due one was missing.
    """

    sentences: list[Reply] = field(default_factory=list)
    named: dict[str, list[Row]] = field(default_factory=dict)
    booking: Topic | None = None
    dropped: bool = False

    def say(self, template: str, content: str | None = None) -> None:
        sentence = Reply(template, content or template)
        if sentence not in self.sentences:
            self.sentences.append(sentence)

    def row(self, topic: Topic) -> Row | None:
        """The row that the reply is speaking of."""
        if named := self.named.get(topic.domain):
            return named[-1]
        return topic.row if topic.is_offered else None

    def reply(self) -> Reply:
        templates, contents = zip(*self.sentences or [Reply(AT_A_LOSS, AT_A_LOSS)], strict=True)
        return Reply(" ".join(templates), " ".join(contents))


@dataclass
class Writer:
    """Chooses and fills the reply of one turn.

    Attributes:
        topics: The domains that the reply can be about, the likeliest first.
        changed: The slots that the user has just changed.
        policy: What the config holds on capitals.
        heard: The user's message.
        said: The latest replies that the user got.
    """

    topics: list[Topic]
    acts: list[str]
    changed: list[str]
    policy: Mapping[str, Any]
    lexicon: Lexicon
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
        topic = self.desk.requested(is_asking)
        if draft.booking and (draft.row(draft.booking) or draft.booking.rows is None):
            draft = self._booked(template, draft.booking, draft.row(draft.booking))
        elif (
            topic
            and topic.can_book(row := topic.row or next(iter(topic.rows or ()), None))
            and not self._facts(topic, row)
        ):
            draft = self._booked(template, topic, row)
        elif not is_asking and (question := self._next_detail()):
            draft.sentences = [sentence for sentence in draft.sentences if not is_question(sentence.template)]
            draft.say(question)
        for topic in self.topics:
            if rows := draft.named.get(topic.domain):
                topic.offer(rows[0])
            unchecked = (s for s in self.changed if s in topic.constraints and topic.rows and not topic.is_checked(s))
            for slot in (slot for slot in unchecked if not topic.is_detail(slot)):
                notice = UNCHECKED.format(slot=words_of(split_slot(slot)[1]))
                draft.sentences.insert(0, Reply(notice, notice))
        return draft.reply()

    def _facts(self, topic: Topic, row: Row | None) -> dict[str, str] | None:
        """The facts of a row's booking on the present details, if it stands."""
        booking = self.desk.ledger.find(topic.booking(row)) if self.desk.ledger.standing else None
        return told_facts(booking.facts) if booking else None

    def _ask_for_missing(self, topic: Topic) -> str | None:
        """Asks for the first slot that a booking needs and the state lacks."""
        for slot in topic.missing():
            return topic.rules.get("questions", {}).get(slot) or ASK_SLOT.format(slot=words_of(split_slot(slot)[1]))
        return None

    def _next_detail(self) -> str | None:
        """A user who gives a detail of a row's booking, such as its day, is asked for the next one."""
        for topic in self.topics:
            details = set(self.changed) & set(topic.rules.get("needs", ())) & topic.state.keys()
            searched = {topic.slots.get(key_of(str(column))) for column in topic.row or ()}
            if topic.row and details - searched and self.desk.ledger.wishes.get(topic.domain) != "hold":
                return self._ask_for_missing(topic)
        return None

    def _booked(self, template: str, topic: Topic, row: Row | None) -> Draft:
        """Hand the booking that a draft announces to the desk, unless it stands, and tell what really happened."""
        if self._facts(topic, row) is None:
            if row:
                topic.offer(row, own=topic.is_offered)
            notice = self.desk.book(topic, row) if topic.can_book(row) else self._ask_for_missing(topic) or NO_DATABASE
            if not notice.startswith(BOOKED) or self.desk.is_change or self._draft(template).booking is not topic:
                named = {topic.domain: [row]} if row and topic.can_book(row) else {}
                return Draft([Reply(_fact_template(notice, self._facts(topic, row)), notice)], named)
        draft = self._draft(template)
        told = draft.reply().template
        untold = [name for name in topic.fact_names if name in (self._facts(topic, row) or {})]
        if not any(f"[{name}]" in told for name in untold):
            if not any(map(confirms_booking, sentences(told))):
                draft.sentences.insert(0, Reply(BOOKED, BOOKED))
            for name in untold:
                self._add(draft, FACT.format(name=name), topic)
        return draft

    def _draft(self, template: str) -> Draft:
        parts = [(sentence, self._topic_of(sentence)) for sentence in sentences(template)]
        draft = Draft(dropped=not parts)
        announced = [topic for sentence, topic in parts if topic and self._announces(sentence, topic)]
        draft.booking = next(filter(self._may_announce, announced), None)
        for feature in (feature for topic in self.topics for feature in self._lacking(topic)):
            draft.say(LACKS.format(feature=feature))
        for sentence, topic in parts:
            self._add(draft, sentence, topic)
        if draft.dropped and self.topics and all(is_question(sentence.template) for sentence in draft.sentences):
            self._lead_with_count(draft, self.topics[0])
        if announced and not (draft.sentences or draft.booking or self.desk.is_done or self._is_told(announced[0])):
            draft.say(f"{NOTHING_NEW} {ANYTHING_ELSE}")
        unmet = any(topic.rows == [] and topic.domain in domains_of(self.changed) for topic in self.topics)
        if unmet and not any(denies(sentence.template) for sentence in draft.sentences):
            return Draft([Reply(NO_MATCH, NO_MATCH)], dropped=True)
        return draft

    def _lead_with_count(self, draft: Draft, topic: Topic) -> None:
        """A new search's reply that has lost all but its questions says at least how many rows there are."""
        if len(topic.rows or ()) > 1 and topic.domain in domains_of(self.changed) and not topic.row:
            draft.sentences.insert(0, Reply(COUNT, self._filled(draft, COUNT, topic)))

    def _is_told(self, topic: Topic) -> bool:
        """Whether a topic's booking is old news: the user has just been given it, and has not come back to it."""
        facts = (self._facts(topic, topic.row) or {}).values()
        is_said = any(contains(fold(self.said), fold(fact)) for fact in facts)
        return not self.changed and is_said and not speaks_of_booking(self.heard)

    def _may_announce(self, topic: Topic) -> bool:
        if self._facts(topic, topic.row) is None:
            return self.desk.is_wanted(topic)
        return not (self.desk.is_done or self._is_told(topic))

    def _announces(self, sentence: str, topic: Topic) -> bool:
        """A booking is announced by its facts, or where the corpus's bookings have none, by confirming it."""
        facts = topic.rules.get("facts")
        if facts is None or topic.rows == []:
            return False
        return bool(placeholders(sentence) & set(topic.fact_names)) or (not facts and confirms_booking(sentence))

    def _topic_of(self, sentence: str) -> Topic | None:
        """A topic that takes bookings if the sentence needs one; then one that it names; then by the acts."""
        names = placeholders(sentence)

        def fit(topic: Topic) -> tuple[bool, bool, int]:
            acts = {act.split("-")[-1] for act in self.acts if act.startswith(f"{topic.domain}-")}
            books = "facts" in topic.rules and (REFERENCE in names or confirms_booking(sentence))
            return books, topic.domain in sentence.lower(), len(names & acts)

        return max(self.topics, key=fit, default=None)

    def _add(self, draft: Draft, sentence: str, topic: Topic | None) -> None:
        """Add a sentence, or the honest one in its place."""
        named = {domain: list(rows) for domain, rows in draft.named.items()}
        try:
            draft.say(sentence, self._filled(draft, sentence, topic))
        except Unfounded as problem:
            draft.named = named
            if problem.needs_row and topic:
                self._add(draft, NAMING.format(label=key_of(topic.label)), topic)
                if draft.row(topic):
                    if draft.booking:  # the row comes before any word of its booking
                        draft.sentences.insert(0, draft.sentences.pop())
                    return self._add(draft, sentence, topic)
            elif problem.instead:
                draft.say(problem.instead)
                return self._add_cells(draft, sentence, topic)
            draft.dropped = True

    def _add_cells(self, draft: Draft, sentence: str, topic: Topic | None) -> None:
        """Tell those of a sentence's cells that are known, after an apology for one that is not."""
        cells = cells_of(draft.row(topic) or {}) if topic else {}
        for match in PLACEHOLDER.finditer(sentence):
            if topic and key_of(match[1]) in cells.keys() - topic.wanted.keys() - {key_of(topic.label)}:
                self._add(draft, FACT.format(name=match[1]), topic)

    def _filled(self, draft: Draft, sentence: str, topic: Topic | None) -> str:
        if is_uncheckable(sentence) or denies_booking(sentence):
            raise Unfounded
        has_placeholder, denial = bool(PLACEHOLDER.search(sentence)), denies(sentence)
        if topic is None:
            if has_placeholder or denial or confirms_booking(sentence) or affirms(sentence, self.question):
                raise Unfounded
            return sentence
        if (denial and topic.rows != []) or (topic.rows == [] and has_placeholder and not denial):
            raise Unfounded
        is_booked = draft.booking is topic or (
            self._facts(topic, draft.row(topic)) is not None and self._may_announce(topic)
        )
        if confirms_booking(sentence) and not is_booked:
            raise Unfounded
        if denial and has_placeholder and not is_qualified(sentence) and topic.rows_for(placeholders(sentence)):
            raise Unfounded  # "no inns in the east", when it is another wish that none of them meets
        seen: Counter[str] = Counter()

        def fill(match: re.Match[str]) -> str:
            article, name, ending = match[1], key_of(match[2]), match[3] or ""
            if name == key_of(topic.label):
                seen.clear()  # what follows is about the next row
            value = self._value(draft, sentence, topic, name, seen[name])
            seen[name] += 1
            if name not in topic.fact_names:
                value = cased(value, name == key_of(topic.label) or name in self.policy.get("capitalised", ()))
            is_adverb = not ending and sentence.startswith(" priced", match.end())
            return with_article(article, inflected(value, "-ly" if is_adverb else ending))

        text = re.sub(rf"(\b(?:[Aa]n?|[Tt]he) )?{PLACEHOLDER.pattern}", fill, sentence)
        if draft.booking is topic and topic.rows and not draft.row(topic) and self._announces(sentence, topic):
            raise Unfounded(needs_row=True)
        row = None if is_about_all(sentence) else draft.row(topic)
        if not is_question(sentence) and not all(claims_in(literal(sentence), topic, row, self.lexicon).values()):
            raise Unfounded
        if affirms(sentence, self.question) and not (
            (asked := claims_in(self.question, topic, row, self.lexicon)) and all(asked.values())
        ):
            raise Unfounded(NO_ANSWER if self.question and not has_placeholder and not self._lacking(topic) else "")
        return capitalised(text[:1]) + text[1:]

    def _value(self, draft: Draft, sentence: str, topic: Topic, name: str, repeat: int) -> str:
        """What a placeholder stands for, when it has come up `repeat` times before in this part of the sentence."""
        row, rows = draft.row(topic), topic.rows
        if name in topic.fact_names:
            if draft.booking is not topic:
                raise Unfounded
            facts = self._facts(topic, row)
            return name if facts is None else _known(facts.get(name))  # a stand-in until it is booked
        if name == CHOICE:
            if not rows or repeat or (len(rows) == 1) == bool(_PLURAL.search(sentence) or "[choice]." in sentence):
                raise Unfounded
            return "one" if len(rows) == 1 else str(len(rows))
        if rows and name == key_of(topic.label):
            return self._next_label(draft, sentence, topic)
        columns = {key_of(str(column)): column for column in rows[0]} if rows else {}
        if name not in columns:
            if name in topic.wanted and not repeat:
                is_of_booking = draft.booking is topic or is_question(sentence) or speaks_of_booking(sentence)
                if rows and not (topic.is_detail(topic.slots[name]) and is_of_booking):
                    raise Unfounded  # no row can bear this wish out
                return topic.wanted[name]
            if rows is None and topic.rules.get("table"):
                raise Unfounded(NO_DATABASE)
            is_missing = rows and name not in topic.slots and not repeat
            raise Unfounded(NO_CELL.format(column=name) if is_missing else "", needs_row=bool(is_missing and not row))
        listed = len(re.findall(rf"\[{name}\]", sentence)) > 1 and f"[{key_of(topic.label)}]" not in sentence
        if listed or is_about_all(sentence) or (not row and is_question(sentence)):
            return self._shared_value(sentence, topic, name, repeat, listed)
        if repeat:
            raise Unfounded
        if not row:
            if name in topic.wanted and len(list(islice(topic.values(name), 2))) == 1:
                return _known(next(topic.values(name)))
            raise Unfounded(needs_row=True)
        return _known(cells_of(row).get(name), NO_CELL.format(column=words_of(str(columns[name]))))

    def _shared_value(self, sentence: str, topic: Topic, name: str, repeat: int, listed: bool) -> str:
        """A value in a sentence about all the matches: one that they share, or the next in a list of theirs."""
        values = list(islice(filter(None, topic.values(name)) if listed else topic.values(name), repeat + 2))
        if listed and repeat < len(values) and not re.search(r"\b(?:from|between)\b", sentence):
            return _known(values[repeat])
        if not listed and (len(values) == 1 or (name not in topic.wanted and is_question(sentence))):
            return _known(values[0])
        if name in topic.wanted and not listed and not re.search(rf"\bat \[{name}\]", sentence):
            return topic.wanted[name]  # such as "leaving after [leaveat]"
        raise Unfounded

    def _next_label(self, draft: Draft, sentence: str, topic: Topic) -> str:
        """The row on offer comes first. A further name in a reply is that of a further row."""
        named, label = draft.named.setdefault(topic.domain, []), key_of(topic.label)
        taken = [cells_of(row).get(label) for row in named]
        rows = (row for group in ([topic.row] if topic.row else [], topic.rows or []) for row in group)
        if row := next((row for row in rows if cells_of(row).get(label) not in [*taken, None]), None):
            named.append(row)
        elif not named or sentence.count(f"[{label}]") > 1:
            raise Unfounded
        return cells_of(named[-1])[label]

    def _lacking(self, topic: Topic) -> list[str]:
        """The yes-or-no features that the user asks about, and that the row under discussion is known not to have."""
        cells = cells_of(topic.row or {})
        return [name for name in features_in(self.question, topic) if key_of(cells.get(name, "")) == "no"]


def _fact_template(notice: str, facts: Mapping[str, str] | None) -> str:
    """A notice with placeholders for the facts of its booking."""
    for name, fact in (facts or {}).items():
        notice = notice.replace(f"The {name} is {fact}.", FACT.format(name=name))
    return notice


def _known(value: str | None, instead: str = "") -> str:
    if value is None:
        raise Unfounded(instead)
    return value
