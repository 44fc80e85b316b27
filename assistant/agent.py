"""The rest of a DoTS turn, after the belief: domain state, database, acts and reply."""

import logging
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache, partial
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

from ..dialogue import domains_of
from ..schema.slots import Slot
from ..schema.values import match_key
from ..tracking.backend import Runner
from ..tracking.featurizer import Featurizer
from ..tracking.gazetteer import Kind
from ..tracking.session import Result, Session
from ..tracking.tracker import Step, Tracker
from ..tracking.turns import Batch, Outputs
from .bookings import BookingDesk, BookingSystem, follow_log
from .database import Database
from .decoding import Decoders
from .domain_context import DomainContext, Offer
from .ledger import Ledger
from .policy import Plan, Policy
from .policy_state import PolicyState, tokens_class
from .realizer import Realizer
from .references import Hearing
from .revision import Finding, Revision
from .roles import role_of
from .user_acts import UserActs
from .vocabulary import act_text
from .wordings import Act, Wordings

logger = logging.getLogger(__name__)

_GREETS = re.compile(r"(?:hello|hi|hey|hiya|greetings|good (?:morning|afternoon|evening|day))(?: there| again)?")
_ASKS_FOR_HELP = re.compile(
    r"\b(?:what|how) (?:\w+ ){0,4}(?:can you|you can|do you|are you able to) (?:\w+ )?(?:do|help|offer|assist)"
    r"(?: (?:me|us|with|for|exactly|then|here))*$|^help(?: me| please)?$|what can i (?:ask|book|do with)|who are you"
    r"|what are you (?:good )?for|how does this work"
)
_COURTESY = re.compile(r"\b(?:thank|thx|cheers|bye|goodbye|appreciat|that (?:'s|is|will be) (?:all|it|everything))")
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


@dataclass
class AssistantSession(Session):
    """Adds the rows on offer, the bookings, and the keys that the last `reply` gives a result.

    Attributes:
        expects: What the last reply asked about, such as `request hotel-day` or `relax hotel-area`.
        left: The rows, by id, whose bookings the user has moved on from.
    """

    offers: dict[str, Offer] = field(default_factory=dict)
    ledger: Ledger = field(default_factory=Ledger)
    expects: list[str] = field(default_factory=list)
    left: list[str] = field(default_factory=list)
    reply: dict[str, Any] = field(default_factory=dict)

    def recall(self, previous: dict[str, Any], memory: dict[str, Any]) -> None:
        super().recall(previous, memory)
        self.offers = {domain: Offer.from_json(offer) for domain, offer in memory.get("offers", {}).items()}
        self.ledger = Ledger.from_json(memory.get("bookings", {}))
        self.expects, self.left = (list(map(str, memory.get(key, [])[:16])) for key in ("expects", "left"))
        keys = "domains", "matches", "acts", "template", "content", "first_choice", "error", "handover"
        self.reply = {key: previous[key] for key in keys if key in previous}

    def result(self) -> Result:
        result, pending = super().result(), self.ledger.pending
        result["memory"] |= {
            "offers": {domain: offer.to_json() for domain, offer in self.offers.items()},
            "bookings": self.ledger.to_json(),
            "expects": list(self.expects),
            "left": list(self.left),
        }
        return cast(Result, {**result, **self.reply, "pending": pending and pending.shown()})


@dataclass
class Exchange:
    """A user's message on its way to a reply. Its `plan` is known early if no model has a say in it."""

    step: Step[AssistantSession]
    heard: Hearing
    findings: dict[str, Finding] = field(default_factory=dict)
    contexts: list[DomainContext] = field(default_factory=list)
    plan: Plan | None = None
    error: str | None = None


class Assistant(Tracker):
    """A tracker that also answers each user message: it predicts acts, checks them, carries them out and words them.

    A logged reply takes the place of the model's own as context for the next turn. Only the last message of a call
    can book or cancel, so replaying a conversation does neither: what was booked is read from the log.
    """

    task = "task-oriented-dialogue"
    options = "database", "book", "cancel", "confirm", "wordings"
    session_class = AssistantSession

    def __init__(
        self,
        featurizer: Featurizer,
        run: Runner,
        batch_size: int = 32,
        database: Any = None,
        wordings: Mapping[str, str] | None = None,
        **bookings: Any,
    ) -> None:
        """It also learns the names in its database. `bookings` are the fields of `BookingSystem`."""
        config: Any = featurizer.config
        if database is None and any(rules["table"] for rules in config.policy["domains"].values()):
            logger.warning("No database was given, so the assistant can track a conversation but not look things up.")
        if not isinstance(database, Database):
            database = Database({} if database is None else database, featurizer.schema)
            database.report_missing_columns(config.policy["domains"])
        super().__init__(featurizer.with_values(new_names(database)), run, batch_size)
        self.policy, self.database, self.bookings = config.policy, database, BookingSystem(**bookings)
        self.tokens = tokens_class(config.reencode)(self.featurizer, config)
        self.decoders = Decoders(self.tokens.vocabulary, config, run)
        questions = {
            slot: q for rules in self.policy["domains"].values() for slot, q in rules.get("questions", {}).items()
        }
        self.wordings, self.meaning = Wordings(wordings, questions), lru_cache(maxsize=4096)(self._meaning)

    def _context(self, session: AssistantSession, domain: str) -> DomainContext:
        rules, capitals = self.policy["domains"].get(domain, {}), self.policy.get("capitalised", ())
        return DomainContext(domain, session.state, session.offers, self.database, rules, capitals)

    def _knows(self, act: str) -> bool:
        vocabulary = self.tokens.vocabulary
        return vocabulary.knows(f"{act_text(act, vocabulary.shared)} [{act.rpartition('-')[2]}]")

    def _meaning(self, word: str) -> NDArray[np.float32]:
        """The mean of a word's embeddings, of length 1."""
        total = self.backend.run.embed(self.featurizer.reader.ids(word)).sum(0)
        return total / max(np.linalg.norm(total), 1e-12)

    def follow(self, session: AssistantSession, reply: str) -> None:
        while session.messages and session.messages[-1].is_own:
            session.messages = session.messages[:-1]
        contexts = [self._context(session, domain) for domain in session.domains]
        if reply != session.reply.get("content"):
            session.expects = []
        for context in contexts:
            context.note_offer(reply)
        follow_log(session.ledger, contexts, reply, self.wordings, trusts=not self.bookings.pretends)

    def advance(self, steps: list[Step[AssistantSession]]) -> tuple[Batch, Outputs]:
        earlier = [step.session.domains for step in steps]
        batch, outputs = super().advance(steps)
        for step, logits in zip(steps, outputs.get("domain_logits", ()), strict=False):
            ranked = sorted(zip(logits.tolist(), self.featurizer.domains, strict=True), reverse=True)
            active = [domain for logit, domain in ranked if logit > 0] + domains_of(step.session.changed)
            step.session.domains = list(dict.fromkeys(active or [d for logit, d in ranked[:1] if logit > -2]))
        exchanges = list(map(self._understand, steps, earlier, strict=True))
        states = list(map(self._policy_state, exchanges))

        tokens, turns = self.tokens, [features.turn for features in batch.features]
        read = {"encoded": outputs["encoded"], "attention_mask": batch.arrays["attention_mask"]}
        read["state_ids"] = tokens.for_acts(turns, states)
        act_ids, carried = self.decoders.acts(read, list(map(tokens.ruled_out, states)))
        plans = list(map(self._plan, exchanges, map(tokens.vocabulary.acts, act_ids), strict=True))
        worded = [plan.for_model for plan in plans]
        is_open = any(step.complete and not plan.is_fixed for step, plan in zip(steps, plans, strict=True))
        replies = self.decoders.replies(carried, tokens.for_reply(turns, states, worded)) if is_open else None
        for place, (exchange, state, plan) in enumerate(zip(exchanges, states, plans, strict=True)):
            if exchange.step.complete:
                beams = replies[place] if replies else ()
                self._answer(exchange, state, plan, list(map(tokens.vocabulary.template, beams)))
        return batch, outputs

    def _understand(self, step: Step[AssistantSession], earlier: list[str]) -> Exchange:
        """Revise a session by what its message means. `earlier` are the domains that were active before it."""
        session, text = step.session, step.session.messages[-1].content
        acts = UserActs.of(step.text if step.complete else "", session.user_acts if self.config.user_acts else None)
        heard = Hearing(
            text, acts, session.index.gazetteer.mentions(text), session.index.schema, session.now, self.meaning
        )
        exchange, pending = Exchange(step, heard), session.ledger.pending
        if not step.complete:
            exchange.plan = Plan()
            return exchange
        revision = Revision(session, step.before, heard, self.database, partial(self._context, session))
        if pending and heard.acts.is_bare:  # a bare yes or no to a read-back sets no slot
            revision.undo(session.changed)
            session.domains = []
        is_closing = _COURTESY.search(heard.words) and not heard.acts.questions
        revision.stay_with(earlier)
        session.domains = session.domains or ([] if is_closing or pending else earlier)
        if pending and pending.subject.domain in self.featurizer.domains:
            session.domains = list(dict.fromkeys([*session.domains, pending.subject.domain]))
        revision.revise(earlier)
        exchange.findings = revision.findings
        if small_talk := self._small_talk(exchange):
            revision.undo(session.changed)
            session.domains, session.ledger.pending, exchange.plan = earlier, None, Plan(small_talk)
        exchange.contexts = list(map(revision.context, session.domains))
        return exchange

    def _small_talk(self, exchange: Exchange) -> list[Act]:
        """The acts that answer a message which is about no domain."""
        heard = exchange.heard
        if _GREETS.fullmatch(heard.words):
            return [Act("", "greet")]
        asks_for_help = any(map(_ASKS_FOR_HELP.search, heard.acts.questions + heard.acts.statements))
        is_placed = any(
            f.is_picked or f.dead_end or f.question.columns or f.question.lacking for f in exchange.findings.values()
        )
        is_placed |= any(f"request {slot}" in exchange.step.session.expects for slot in exchange.step.session.changed)
        if is_placed or heard.acts.books or heard.acts.cancels or any(map(heard.names_domain, self.featurizer.domains)):
            return []
        if not (asks_for_help or self._is_off_topic(exchange)):
            return []
        services = self.wordings.services(self.policy["domains"], self.bookings.book is not None)
        return [Act("", "offtopic")] * (not asks_for_help) + [Act("", "help", fields={"services": services})]

    def _is_off_topic(self, exchange: Exchange) -> bool:
        """Without a head, that is a question which sets no wish and has a word that the corpus's replies never use."""
        heard, session = exchange.heard, exchange.step.session
        if heard.acts.learnt is not None:
            return "off_topic" in heard.acts.learnt
        slots = [*session.changed, *(mention.slot for mention in heard.mentions if mention.kind == Kind.EXACT)]
        if not all(role_of(slot.partition("-")[2]) in ("day", "time", "people", "nights") for slot in slots):
            return False
        clauses = heard.acts.questions + heard.acts.statements
        is_question = bool(heard.acts.questions) or ("ask" in heard.acts.names and not session.changed)
        is_question &= len(clauses) < 3 and not _COURTESY.search(heard.words)
        words = (word for word in heard.words.split() if word.isalpha() and len(word) > 3)
        return is_question and not all(map(self.tokens.vocabulary.knows, words))

    def _policy_state(self, exchange: Exchange) -> PolicyState:
        session, contexts = exchange.step.session, exchange.contexts
        matches = {context.domain: len(context.rows) for context in contexts if context.rows is not None}
        offered = [context.domain for context in contexts if context.is_offered]
        booked = [domain for domain in session.domains if session.ledger.of(domain)]
        return PolicyState(session.state, session.changed, session.domains, matches, offered, booked)

    def _plan(self, exchange: Exchange, predicted: list[str]) -> Plan:
        if exchange.plan:
            return exchange.plan
        step, heard, contexts = exchange.step, exchange.heard, exchange.contexts
        session, is_live = step.session, step.is_last or self.bookings.pretends
        said = [message.content for message in session.messages if message.role == "assistant"]
        made = session.ledger.made
        desk = BookingDesk(self.bookings, session.ledger, contexts, heard.acts, session.changed, is_live)
        policy = Policy(contexts, exchange.findings, session.changed, heard, desk, said, self._knows)
        plan = policy.decide(predicted, self.featurizer.domains)
        exchange.error = desk.error
        if session.ledger.made > made:
            session.left = []
            if not step.answered:
                session.ledger.wishes.pop(session.ledger.standing[-1].domain, None)
        return plan

    def _answer(self, exchange: Exchange, policy_state: PolicyState, plan: Plan, candidates: list[str]) -> None:
        step, contexts, session = exchange.step, exchange.contexts, exchange.step.session
        reply = Realizer(plan, contexts, self.wordings, session.index.gazetteer).write(candidates)
        asked = (act for act in plan.acts if act.intent in ("request", "relax") and act.slot)
        session.expects = [f"{act.intent} {act.domain}{'-' * bool(act.domain)}{act.slot}" for act in asked]
        session.expects += [f"move {finding.postponed}" for finding in exchange.findings.values() if finding.postponed]
        session.reply = {
            "domains": list(session.domains),
            "matches": policy_state.matches,
            "acts": list(map(str, plan.acts)),
            **reply._asdict(),
            "first_choice": [reply.template] == candidates[:1],
            "handover": plan.has("offtopic", "noanswer", "nodatabase"),
            "error": next(filter(None, [exchange.error, *(context.error for context in contexts)]), None),
        }
        if plan.has("offtopic"):  # the tracker must not come back to it, and the talk goes on from before it
            session.messages = session.messages[:-1]
        elif not step.answered:
            if not step.is_last:  # the user wrote again without seeing this reply
                session.ledger.pending, session.expects = None, []
            for piece in self.featurizer.pieces([{"role": "assistant", "content": reply.content}]):
                self.hear(session, piece._replace(is_own=True))
