"""The rest of a DoTS turn, after the belief: domain state, database, acts and reply."""

import copy
import logging
from typing import Any

from .claims import greets
from .database import Database
from .dialogue import Message, domains_of
from .processing_dots import Situation
from .replies import BOOKING_FAILED, GREETING, Writer
from .schema import Slot
from .session import Session
from .topics import Book, Topic, has_bookings, pretend_to_book
from .tracking import Pass, Step, Tracker
from .values import key_of

logger = logging.getLogger(__name__)

MOST_NAMES = 10_000
"""A column with more distinct cells would be slow to index, so its values are taken as the user types them."""


def _new_cells(cells: list[str], slot: Slot) -> list[str]:
    """In a column that training mostly never saw, a cell names its own row even if it was an alias there."""
    values, aliases = set(map(key_of, slot.values)), set(map(key_of, slot.aliases))
    new = [cell for cell in cells if key_of(cell) not in values]
    unseen = [cell for cell in new if key_of(cell) not in aliases]
    return new if 2 * len(unseen) > len(cells) else unseen


def _new_names(database: Database) -> dict[str, list[str]]:
    """For each open slot, the cells that training never saw: in its column, or in that of a slot with like values."""
    schema = {name: slot for name, slot in database.schema.items() if slot.open and slot.form == "text"}
    columns = {name: column for name in schema if (column := database.column(name))}
    known = {name: {key_of(said) for said, _ in slot.wordings()} for name, slot in schema.items()}
    new = {
        name: _new_cells(list(filter(None, column.cells)), schema[name])
        for name, column in columns.items()
        if len(column.cells) <= MOST_NAMES
    }
    for name in schema.keys() - columns.keys():  # as a taxi goes to hotels and restaurants
        alike = [other for other in columns if 3 * len(known[name] & known[other]) > len(known[other])]
        new[name] = [cell for other in alike for cell in new.get(other, ())]
    return {name: cells for name, cells in new.items() if cells}


class Assistant(Tracker):
    """A tracker that also answers each user message.

    A logged reply takes the place of the model's own as context for the next turn. The user's `book` is never called
    for a turn that has one, so replaying a conversation books nothing: what was booked is read from the log.
    """

    def __init__(self, model: Any, database: Any, book: Book | None, batch_size: int = 32) -> None:
        super().__init__(model, batch_size)
        if database is None and any(rules["table"] for rules in model.config.policy["domains"].values()):
            logger.warning("No database was given, so the assistant can track a conversation but not look things up.")
        if not isinstance(database, Database):
            database = Database({} if database is None else database, self.processor.schema)
            database.report_missing_columns()
        self.database, self.book, self.pretends = database, book, book is pretend_to_book
        if names := _new_names(database):
            self.model = copy.copy(model)  # on the same weights, and without touching the caller's processor
            self.processor = self.model.processor = self.processor.knowing(names)

    def _topics(self, session: Session) -> list[Topic]:
        return [Topic(d, session.state, session.venues.setdefault(d, {}), self.database) for d in session.domains]

    def hear(self, session: Session, message: Message) -> None:
        if message["role"] == "assistant":
            if session.messages and session.messages[-1].get("own"):
                session.messages = session.messages[:-1]
            for topic in self._topics(session):
                topic.note_offer(message["content"])
                if not self.pretends:
                    topic.note_booking(message["content"], failed=message["content"] == BOOKING_FAILED)
        super().hear(session, message)

    def advance(self, steps: list[Step]) -> list[Pass]:
        passes = super().advance(steps)
        _, inputs, outputs = passes[0]
        if self.model.config.domain_state:
            for step, logits in zip(steps, outputs.domain_logits.tolist(), strict=True):
                ranked = sorted(zip(logits, self.processor.domains, strict=True), reverse=True)
                active = [domain for logit, domain in ranked if logit > 0]
                active += domains_of(step.session.changed)
                step.session.domains = list(dict.fromkeys(active or [d for logit, d in ranked[:1] if logit > -2]))

        topics, situations = [], []
        for step in steps:
            session = step.session
            topics.append(found := self._topics(session))
            matches = {topic.domain: len(topic.rows) for topic in found if topic.rows is not None}
            offered = [topic.domain for topic in found if topic.is_offered]
            booked = [domain for domain, memory in session.venues.items() if has_bookings(memory)]
            situations.append(Situation(session.state, session.changed, session.domains, matches, offered, booked))

        written = self.model.write(inputs, outputs.encoded, situations)
        for step, found, situation, (acts, candidates) in zip(steps, topics, situations, written, strict=True):
            if step.complete:
                self._answer(step, found, situation, acts, candidates)
        return passes

    def _answer(
        self, step: Step, topics: list[Topic], situation: Situation, acts: list[str], candidates: list[str]
    ) -> None:
        session, book = step.session, self.book if self.pretends or not step.answered else None
        policy, heard, fitting = self.model.config.policy, session.messages[-1]["content"], candidates
        if not session.state and len(heard.split()) <= 2 and greets(heard):  # corpora seldom have a bare "hello"
            fitting = list(filter(greets, candidates)) or [GREETING]
        said = "\n".join(message["content"] for message in session.messages if message["role"] == "assistant")
        reply = Writer(topics, acts, session.changed, policy, self.processor.lexicon, book, heard, said).write(fitting)
        session.reply = {
            "domains": list(session.domains),
            "matches": situation.matches,
            "acts": acts,
            **reply._asdict(),
            "first_choice": reply.template == candidates[0],
        }
        if not step.answered:
            super().hear(session, {"role": "assistant", "content": reply.content, "own": True})
