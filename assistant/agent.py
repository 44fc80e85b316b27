"""The rest of a DoTS turn, after the belief: domain state, database, acts and reply."""

import copy
from dataclasses import dataclass, field
from typing import Any, Protocol, cast

import numpy as np
from numpy.typing import NDArray

from ..dialogue import domains_of
from ..schema.slots import Slot
from ..schema.values import match_key
from ..tracking.session import Result, Session
from ..tracking.tracker import Backend, Step, Tracker
from ..tracking.turns import Arrays, Batch, Outputs
from .bookings import BookingDesk, BookingSystem, follow_log
from .database import Database
from .domain_context import DomainContext, Offer
from .ledger import Ledger
from .notices import ANYTHING_ELSE
from .policy_state import PolicyState, StateTokens
from .realizer import AT_A_LOSS, GREETING, NO_DATABASE, Realizer, Reply
from .reply_patterns import greets
from .user_acts import UserActs

MOST_NAMES = 10_000
"""A column with more distinct cells would be slow to index, so its values are taken as the user types them."""


def _new_cells(cells: list[str], slot: Slot) -> list[str]:
    """In a column that training mostly never saw, a cell names its own row even if it was an alias there."""
    values, aliases = set(map(match_key, slot.values)), set(map(match_key, slot.aliases))
    new = [cell for cell in cells if match_key(cell) not in values]
    unseen = [cell for cell in new if match_key(cell) not in aliases]
    return new if 2 * len(unseen) > len(cells) else unseen


def new_names(database: Database) -> dict[str, list[str]]:
    """For each open slot, the cells that training never saw: in its column, or in that of a slot with like values."""
    schema = {name: slot for name, slot in database.schema.items() if slot.open and slot.form == "text"}
    columns = {name: column for name in schema if (column := database.column(name))}
    known = {name: {match_key(said) for said, _ in slot.wordings()} for name, slot in schema.items()}
    new = {
        name: _new_cells(list(filter(None, column.cells)), schema[name])
        for name, column in columns.items()
        if len(column.cells) <= MOST_NAMES
    }
    for name in schema.keys() - columns.keys():  # as a taxi goes to hotels and restaurants
        alike = [other for other in columns if 3 * len(known[name] & known[other]) > len(known[other])]
        new[name] = [cell for other in alike for cell in new.get(other, ())]
    return {name: cells for name, cells in new.items() if cells}


class DotsBackend(Backend, Protocol):
    def acts(self, arrays: Arrays, ruled_out: list[list[int]]) -> tuple[list[list[int]], Any]:
        """The tokens of each turn's acts, and a context to give to `replies`."""

    def replies(self, context: Any, act_ids: NDArray[np.int64]) -> list[list[list[int]]]:
        """The tokens of each turn's candidate templates, the likeliest first."""


@dataclass
class AssistantSession(Session):
    """Adds each domain's row on offer, the bookings, and the keys that the last `reply` gives a result."""

    offers: dict[str, Offer] = field(default_factory=dict)
    ledger: Ledger = field(default_factory=Ledger)
    reply: dict[str, Any] = field(default_factory=dict)

    def recall(self, previous: dict[str, Any], memory: dict[str, Any]) -> None:
        super().recall(previous, memory)
        self.offers = {domain: Offer(*offer) for domain, offer in memory.get("offers", {}).items()}
        self.ledger = Ledger.from_json(memory.get("bookings", {}))
        keys = "domains", "matches", "acts", "template", "content", "first_choice", "error"
        self.reply = {key: previous[key] for key in keys if key in previous}

    def result(self) -> Result:
        result, pending = super().result(), self.ledger.pending
        result["memory"] |= {"offers": {d: list(o) for d, o in self.offers.items()}, "bookings": self.ledger.to_json()}
        return cast(Result, {**result, **self.reply, "pending": pending and pending.shown()})


class Assistant(Tracker):
    """A tracker that also answers each user message.

    A logged reply takes the place of the model's own as context for the next turn. Only the last message of a call
    can book or cancel, so replaying a conversation does neither: what was booked is read from the log.
    """

    session_class = AssistantSession
    backend: DotsBackend

    def __init__(
        self, tokens: StateTokens, backend: DotsBackend, batch_size: int, database: Database, bookings: BookingSystem
    ) -> None:
        super().__init__(tokens.featurizer, backend, batch_size)
        self.tokens, self.policy, self.database, self.bookings = tokens, tokens.config.policy, database, bookings

    def _contexts(self, session: AssistantSession) -> list[DomainContext]:
        rules = self.policy["domains"]
        return [
            DomainContext(d, session.state, session.offers, self.database, rules.get(d, {})) for d in session.domains
        ]

    def follow(self, session: AssistantSession, reply: str) -> None:
        while session.messages and session.messages[-1].is_own:
            session.messages = session.messages[:-1]
        contexts = self._contexts(session)
        for context in contexts:
            context.note_offer(reply)
        follow_log(session.ledger, contexts, reply, trusts=not self.bookings.pretends)

    def advance(self, steps: list[Step[AssistantSession]]) -> tuple[Batch, Outputs]:
        waiting = [(step, copy.deepcopy(step.session)) for step in steps if step.session.ledger.pending]
        batch, outputs = super().advance(steps)
        for step, logits in zip(steps, outputs.get("domain_logits", ()), strict=False):
            ranked = sorted(zip(logits.tolist(), self.featurizer.domains, strict=True), reverse=True)
            active = [domain for logit, domain in ranked if logit > 0] + domains_of(step.session.changed)
            step.session.domains = list(dict.fromkeys(active or [d for logit, d in ranked[:1] if logit > -2]))
        for step, before in waiting:
            self._stay_with_read_back(step, before)

        contexts, states = [self._contexts(step.session) for step in steps], []
        for session, found in zip((step.session for step in steps), contexts, strict=True):
            matches = {context.domain: len(context.rows) for context in found if context.rows is not None}
            offered = [context.domain for context in found if context.is_offered]
            booked = [domain for domain in session.domains if session.ledger.of(domain)]
            states.append(PolicyState(session.state, session.changed, session.domains, matches, offered, booked))

        tokens, turns = self.tokens, [features.turn for features in batch.features]
        read = {"encoded": outputs["encoded"], "attention_mask": batch.arrays["attention_mask"]}
        read["state_ids"] = tokens.for_acts(turns, states)
        act_ids, carried = self.backend.acts(read, list(map(tokens.ruled_out, states)))
        acts = list(map(tokens.vocabulary.acts, act_ids))
        replies = self.backend.replies(carried, tokens.for_reply(turns, states, acts))
        for step, found, state, chosen, beams in zip(steps, contexts, states, acts, replies, strict=True):
            if step.complete:
                self._answer(step, found, state, chosen, list(map(tokens.vocabulary.template, beams)))
        return batch, outputs

    def _stay_with_read_back(self, step: Step[AssistantSession], before: AssistantSession) -> None:
        """A read-back's domain stays active for its answer, and a bare yes or no sets no slot."""
        session, domains = step.session, [before.ledger.pending.subject.domain] if before.ledger.pending else []
        if UserActs.of(step.text).is_bare:
            session.state, session.confidence, session.alternatives = (
                before.state,
                before.confidence,
                before.alternatives,
            )
            session.changed, session.domains = [], []
        session.domains = [d for d in dict.fromkeys(session.domains + domains) if d in self.featurizer.domains]

    def _answer(
        self,
        step: Step[AssistantSession],
        contexts: list[DomainContext],
        policy_state: PolicyState,
        acts: list[str],
        candidates: list[str],
    ) -> None:
        session, heard, fitting = step.session, step.session.messages[-1].content, candidates
        if not session.state and len(heard.split()) <= 2 and greets(heard):  # corpora seldom have a bare "hello"
            fitting = list(filter(greets, candidates)) or [GREETING]
        replies = [message.content for message in session.messages if message.role == "assistant"]
        user_acts, is_live = UserActs.of(step.text), step.is_last or self.bookings.pretends
        for context in contexts if user_acts.books else ():
            context.note_offer(heard)
        made, had_asked = session.ledger.made, session.ledger.pending is not None
        desk = BookingDesk(self.bookings, session.ledger, contexts, user_acts, session.changed, is_live)
        policy, gazetteer = self.policy, self.featurizer.index.gazetteer
        realizer = Realizer(contexts, acts, session.changed, policy, gazetteer, desk, heard, "\n".join(replies))
        if notice := desk.open(replies[-1] if replies else "", self.featurizer.domains):
            goes_on = had_asked and not notice.endswith("?") and (user_acts.questions or len(contexts) > 1)
            rest = realizer.write(fitting) if goes_on else Reply("", "")
            rest = rest if notice.endswith("?") or rest.content not in ("", AT_A_LOSS) else Reply(*[ANYTHING_ELSE] * 2)
            reply = Reply(f"{notice} {rest.template}".strip(), f"{notice} {rest.content}".strip())
        elif any(context.error and context.rules.get("table") for context in contexts):
            reply = Reply(NO_DATABASE, NO_DATABASE)
        else:
            reply = realizer.write(fitting)
        session.reply = {
            "domains": list(session.domains),
            "matches": policy_state.matches,
            "acts": acts,
            **reply._asdict(),
            "first_choice": reply.template == candidates[0],
            "error": next(filter(None, [desk.error, *(context.error for context in contexts)]), None),
        }
        if not step.answered:
            if session.ledger.made > made:
                session.ledger.wishes.pop(session.ledger.standing[-1].domain, None)
            if not step.is_last:  # the user wrote again without seeing this reply
                session.ledger.pending = None
            for piece in self.featurizer.pieces([{"role": "assistant", "content": reply.content}]):
                self.hear(session, piece._replace(is_own=True))
