"""The rest of a DoTS turn, after the belief: domain state, database, acts and reply."""

import copy
import logging
from typing import Any

from .bookings import BookingDesk, BookingSystem, follow_log
from .claims import greets
from .database import Database
from .dialogue import domains_of
from .notices import ANYTHING_ELSE
from .processing_dots import Situation
from .replies import AT_A_LOSS, GREETING, NO_DATABASE, Reply, Writer
from .schema import Slot
from .session import Session
from .topics import Topic
from .tracking import Pass, Step, Tracker
from .user_acts import UserActs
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

    A logged reply takes the place of the model's own as context for the next turn. Only the last message of a call
    can book or cancel, so replaying a conversation does neither: what was booked is read from the log.
    """

    def __init__(self, model: Any, database: Any, bookings: BookingSystem, batch_size: int = 32) -> None:
        super().__init__(model, batch_size)
        if database is None and any(rules["table"] for rules in model.config.policy["domains"].values()):
            logger.warning("No database was given, so the assistant can track a conversation but not look things up.")
        if not isinstance(database, Database):
            database = Database({} if database is None else database, self.processor.schema)
            database.report_missing_columns()
        self.database, self.bookings = database, bookings
        if names := _new_names(database):
            self.model = copy.copy(model)  # on the same weights, and without touching the caller's processor
            self.processor = self.model.processor = self.processor.knowing(names)

    def _topics(self, session: Session) -> list[Topic]:
        rules = self.model.config.policy["domains"]
        return [
            Topic(domain, session.state, session.venues.setdefault(domain, {}), self.database, rules.get(domain, {}))
            for domain in session.domains
        ]

    def follow(self, session: Session, reply: str) -> None:
        while session.messages and session.messages[-1].get("own"):
            session.messages = session.messages[:-1]
        topics = self._topics(session)
        for topic in topics:
            topic.note_offer(reply)
        follow_log(session.ledger, topics, reply, trusts=not self.bookings.pretends)

    def advance(self, steps: list[Step]) -> list[Pass]:
        waiting = [(step, copy.deepcopy(step.session)) for step in steps if step.session.ledger.pending]
        passes = super().advance(steps)
        _, inputs, outputs = passes[0]
        if self.model.config.domain_state:
            for step, logits in zip(steps, outputs.domain_logits.tolist(), strict=True):
                ranked = sorted(zip(logits, self.processor.domains, strict=True), reverse=True)
                active = [domain for logit, domain in ranked if logit > 0]
                active += domains_of(step.session.changed)
                step.session.domains = list(dict.fromkeys(active or [d for logit, d in ranked[:1] if logit > -2]))
        for step, before in waiting:
            self._stay_with_read_back(step, before)

        topics, situations = [], []
        for step in steps:
            session = step.session
            topics.append(found := self._topics(session))
            matches = {topic.domain: len(topic.rows) for topic in found if topic.rows is not None}
            offered = [topic.domain for topic in found if topic.is_offered]
            booked = [domain for domain in session.venues if session.ledger.of(domain)]
            situations.append(Situation(session.state, session.changed, session.domains, matches, offered, booked))

        written = self.model.write(inputs, outputs.encoded, situations)
        for step, found, situation, (acts, candidates) in zip(steps, topics, situations, written, strict=True):
            if step.complete:
                self._answer(step, found, situation, acts, candidates)
        return passes

    def _stay_with_read_back(self, step: Step, before: Session) -> None:
        """A read-back's domain stays active for its answer, and a bare yes or no sets no slot."""
        session, domains = step.session, [before.ledger.pending.subject.domain] if before.ledger.pending else []
        if UserActs.of(step.text).is_bare:
            session.state, session.confidence, session.doubts = before.state, before.confidence, before.doubts
            session.changed, session.domains = [], []
        session.domains = [d for d in dict.fromkeys(session.domains + domains) if d in self.processor.domains]

    def _answer(
        self, step: Step, topics: list[Topic], situation: Situation, acts: list[str], candidates: list[str]
    ) -> None:
        session, heard, fitting = step.session, step.session.messages[-1]["content"], candidates
        if not session.state and len(heard.split()) <= 2 and greets(heard):  # corpora seldom have a bare "hello"
            fitting = list(filter(greets, candidates)) or [GREETING]
        replies = [message["content"] for message in session.messages if message["role"] == "assistant"]
        user_acts, is_live = UserActs.of(step.text), step.is_last or self.bookings.pretends
        for topic in topics if user_acts.books else ():
            topic.note_offer(heard)
        made, had_asked = session.ledger.made, session.ledger.pending is not None
        desk = BookingDesk(self.bookings, session.ledger, topics, user_acts, session.changed, is_live)
        policy, lexicon = self.model.config.policy, self.processor.lexicon
        writer = Writer(topics, acts, session.changed, policy, lexicon, desk, heard, "\n".join(replies))
        if notice := desk.open(replies[-1] if replies else "", self.processor.domains):
            goes_on = had_asked and not notice.endswith("?") and (user_acts.questions or len(topics) > 1)
            rest = writer.write(fitting) if goes_on else Reply("", "")
            rest = rest if notice.endswith("?") or rest.content not in ("", AT_A_LOSS) else Reply(*[ANYTHING_ELSE] * 2)
            reply = Reply(f"{notice} {rest.template}".strip(), f"{notice} {rest.content}".strip())
        elif any(topic.error and topic.rules.get("table") for topic in topics):
            reply = Reply(NO_DATABASE, NO_DATABASE)
        else:
            reply = writer.write(fitting)
        session.reply = {
            "domains": list(session.domains),
            "matches": situation.matches,
            "acts": acts,
            **reply._asdict(),
            "first_choice": reply.template == candidates[0],
            "error": next(filter(None, [desk.error, *(topic.error for topic in topics)]), None),
        }
        if not step.answered:
            if session.ledger.made > made:
                session.ledger.wishes.pop(session.ledger.standing[-1].domain, None)
            if not step.is_last:  # the user wrote again without seeing this reply
                session.ledger.pending = None
            for piece in self.processor.pieces([{"role": "assistant", "content": reply.content}]):
                self.hear(session, piece | {"own": True})
