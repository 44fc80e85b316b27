"""The live measure: simulated customers, each with a row to book, who talk to an assistant until done."""

import random
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from statistics import mean
from typing import Any

from ..assistant.database import Database, cells_of, quantity, truth_of
from ..assistant.domain_context import DomainContext
from ..assistant.morphology import inflected
from ..assistant.reply_patterns import CHOICE, PLACEHOLDER, denies, is_question, sentences
from ..assistant.roles import asked_roles, role_of
from ..corpora.tables import Row
from ..dialogue import Message, State, normalize, split_slot
from ..schema.values import match_key
from ..tracking.gazetteer import contains
from ..training.simulation.speech import NOW, Speech

PATIENCE = 20
"""A customer leaves after this many messages."""

Result = Mapping[str, Any]


def _filled(template: str, content: str) -> Iterator[tuple[str, list[tuple[str, str]]]]:
    """Each sentence of a template, with its placeholders and the words that stand for them in the content."""
    literals = PLACEHOLDER.split(template)[::3]
    loose = (re.sub(r"(?i)\b(?:an?|the)\\ $", "(?:(?:an?|the) )?+", re.escape(literal)) for literal in literals)
    found = re.fullmatch("(.+?)".join(loose), content, re.IGNORECASE | re.DOTALL)
    values = iter(found.groups() if found else ())
    for sentence in sentences(template):
        yield sentence, [(match_key(match[1]), next(values, "")) for match in PLACEHOLDER.finditer(sentence)]


def _spells(said: str, cell: str | None) -> bool:
    """Whether some words are a cell, but for an article and an ending."""
    key, wanted = (match_key(re.sub(r"(?i)^(?:an?|the) ", "", text)) for text in (said, cell or ""))
    return bool(wanted) and key in (wanted, match_key(inflected(wanted, "-s")), match_key(inflected(wanted, "-ly")))


@dataclass
class FactChecker:
    """Reads one domain's replies as a customer would, and holds what they say against the table.

    Attributes:
        row: The row that the replies named last.
    """

    database: Database
    domain: str
    row: Row | None = None

    def false_facts(self, result: Result) -> list[str]:
        """The sentences of a reply, as templates, that the table does not bear out."""
        state = result["memory"]["state"]
        context = DomainContext(self.domain, state, {}, self.database)
        if result["pending"] or result["domains"][:1] != [self.domain]:
            self.row = (result["pending"] or {}).get("row") or self.row
            return []
        false = []
        for sentence, values in _filled(result["template"], result["content"]):
            named = [
                context.rows_called(re.sub(r"(?i)^an? ", "", said))
                for name, said in values
                if name == context.label_key
            ]
            if named and named[0]:
                self.row = min(named[0], key=lambda row: len(context.unmet(row)))
            if not (
                all(self._holds(context, sentence, *value) for value in values)
                and self._features_hold(context, sentence)
            ):
                false.append(sentence)
        return false

    def _holds(self, context: DomainContext, sentence: str, name: str, said: str) -> bool:
        rows = context.rows or []
        if name == CHOICE:
            return said == str(len(rows))
        if name not in context.columns:
            return bool(said)
        if denies(sentence) and not rows:
            return _spells(said, context.wanted.get(name))
        if name == context.label_key:
            return bool(context.rows_called(said))
        if re.search(rf"\b(?:after|before|by) \[{name}\]", sentence) and _spells(said, context.wanted.get(name)):
            return True
        matches = [_spells(said, cells_of(row).get(name)) for row in rows]
        if sentence.count(f"[{name}]") > 1:
            return any(matches)
        is_of_all = f"[{CHOICE}]" in sentence or self.row is None
        return (bool(rows) and all(matches)) or (not is_of_all and _spells(said, cells_of(self.row or {}).get(name)))

    def _features_hold(self, context: DomainContext, sentence: str) -> bool:
        """Whether the row has each feature that a statement names, or lacks it if the statement denies it."""
        words = " ".join(re.findall(r"\w+", PLACEHOLDER.sub("", sentence).lower()))
        if is_question(sentence) or not context.rows or re.search(r"\b(?:sorry|can t)\b", words):
            return True
        rows = context.rows if f"[{CHOICE}]" in sentence or self.row is None else [self.row]
        named = [c for c in context.columns if {c, role_of(c)} & {*words.split(), *asked_roles(words)}]
        truths = {truth_of(cells_of(row).get(column, "")) for row in rows for column in named} - {None}
        return truths <= {not denies(sentence)}


@dataclass
class Customer:
    """Wants one row with some details. They search by its cells, and give its name only as a last resort.

    On the way they may change their mind, ask for a cell, guess a value, or stray. They check every read-back.
    """

    speech: Speech
    domain: str
    result: Result | None = None
    messages: list[Message] = field(default_factory=list)
    false_facts: list[str] = field(default_factory=list)
    answers: list[bool] = field(default_factory=list)

    def __post_init__(self) -> None:
        speech, rng = self.speech, self.speech.rng
        self.context = context = speech.context(self.domain)
        self.goal: Row = rng.choice(speech.database.tables[self.domain].rows)
        self.wishes, self.details = speech.wishes(context, self.goal), speech.details(context)
        self.label, self.checker = str(self.goal[context.label]), FactChecker(speech.database, self.domain)
        self.said: State = {}
        self.asides = rng.sample(["ask", "ask", "guess", "off_topic", "pause"], rng.choice([0, 1, 1, 2]))
        self.awaited: str | None = None
        self.is_guess_right: bool | None = None
        self.tries = 0

    def hear(self, result: Result) -> None:
        self.result = result
        self.messages.append({"role": "assistant", "content": result["content"]})
        self.false_facts += self.checker.false_facts(result)
        if self.is_guess_right is not None and re.match("No" if self.is_guess_right else "Yes", result["content"]):
            self.false_facts.append(result["template"])
        if column := self.awaited:
            cell, acts, content = cells_of(self.goal)[column], " ".join(result["acts"]), normalize(result["content"])
            truth = {True: f"-has-{column}", False: f"-lacks-{column}", None: None}[truth_of(cell)]
            self.answers.append(
                truth in acts if truth else contains(content, normalize(cell)) or f"{normalize(cell)}ly" in content
            )
        self.awaited = self.is_guess_right = None

    def speak(self) -> str | None:
        """The next message, or `None` once there is a booking or no patience is left."""
        if self.references or len(self.messages) >= 2 * PATIENCE:
            return None
        text = self.speech.sentence(self._respond(self.result) if self.result else self._open())
        self.messages.append({"role": "user", "content": text})
        return text

    @property
    def references(self) -> list[str]:
        standing = self.result["memory"]["bookings"].get("standing", ()) if self.result else ()
        return [booking["facts"]["reference"] for booking in standing]

    def is_content(self, row: Row | None, details: Mapping[str, str]) -> bool:
        return self._is_goal(row) and not self._mistaken(details)

    def _is_goal(self, row: Row | None) -> bool:
        return cells_of(row or {}) == cells_of(self.goal)

    def _mistaken(self, details: Mapping[str, str]) -> list[str]:
        return [slot for slot, value in self.details.items() if normalize(details.get(slot, "")) != normalize(value)]

    def _open(self) -> str:
        speech, context = self.speech, self.context
        if context.label_key in context.slots and speech.chance(0.15):
            self.asides = []
            return speech.booking(context, self.details, self.label)
        self.said = speech.opening(context, self.wishes)
        others = speech.wishes(context, speech.rng.choice(speech.database.tables[self.domain].rows))
        fickle = [slot for slot in self.said if others.get(slot, "yes") != "yes" and not others[slot][0].isdigit()]
        if fickle and speech.chance(0.25) and others[slot := speech.rng.choice(fickle)] not in self.said.values():
            self.said[slot] = others[slot]
        return speech.phrase("search", thing=speech.thing(self.domain, self.said))

    def _respond(self, result: Result) -> str:
        speech, pending = self.speech, result["pending"]
        if pending and self._is_goal(pending["row"]):
            if not (wrong := self._mistaken(pending["details"])):
                return speech.phrase("yes")
            old, value = pending["details"].get(wrong[0], "that"), self.details[wrong[0]]
            return speech.phrase(
                "correct", wish=speech.wish(wrong[0], value), value=speech.value(wrong[0], value), old=old
            )
        if pending:
            return speech.phrase("no")
        if slot := next((slot for slot in self.said if self.said[slot] != self.wishes[slot]), None):
            old, self.said[slot] = self.said[slot], self.wishes[slot]
            said = {"wish": speech.wish(slot, self.said[slot]), "value": speech.value(slot, self.said[slot])}
            is_place = role_of(split_slot(slot)[1]) in ("departure", "destination")
            return f"sorry, {said['wish']}" if is_place else speech.phrase("change_mind", old=old, **said)
        asked = [
            act.replace("-request-", "-", 1).removeprefix("general-") for act in result["acts"] if "-request-" in act
        ]
        if slot := next((slot for slot in asked if slot in self.context.slots.values()), None):
            if slot in self.details and not self._is_goal(self.checker.row):
                return self._search_on(result)
            value = (self.details | self.wishes).get(slot, "")
            self.said |= {slot: value} if value and slot in self.wishes else {}
            if value and len(asked) > 1:
                return speech.wish(slot, value)
            return speech.answer(slot, value) if value else speech.phrase("any")
        if not self._is_goal(self.checker.row) or result["matches"].get(self.domain) == 0:
            return self._search_on(result)
        if self.asides:
            return self._aside(self.asides.pop())
        given = self.details if speech.chance(0.7) else dict(list(self.details.items())[1:])
        return speech.booking(self.context, given)

    def _search_on(self, result: Result) -> str:
        """Steer towards the goal: by a step through a timetable, by a further wish, or by asking for another."""
        speech, context, row = self.speech, self.context, self.checker.row
        self.tries += 1
        if self.tries > 6:
            return speech.phrase("pick_label", it=speech.name(self.label))
        state, others = result["memory"]["state"], speech.wishes(context, row or {})
        exact = [slot for slot in self.wishes if speech.schema[slot].compare == "="]
        lost = [
            slot for slot in exact if slot in self.said and match_key(state.get(slot, "")) != match_key(self.said[slot])
        ]
        if lost or not result["matches"].get(self.domain):
            return speech.phrase("search", thing=speech.thing(self.domain, self.said))
        if unmet := [slot for slot in exact if others.get(slot) != self.wishes[slot] and slot not in self.said]:
            slot = speech.rng.choice(unmet)
            self.said[slot] = self.wishes[slot]
            return speech.phrase("further_wish", wish=speech.wish(slot, self.wishes[slot]))
        if row and context.times:
            ours, theirs = (cells_of(some).get(context.times[0], "") for some in (self.goal, row))
            step = "later" if quantity("time", ours) > quantity("time", theirs) else "earlier"
            return speech.phrase("pick_time" if speech.chance(0.25) else step, value=ours, domain=self.domain)
        return speech.phrase("another" if row else "recommend")

    def _aside(self, kind: str) -> str:
        speech, context, cells = self.speech, self.context, cells_of(self.goal)
        if kind in ("off_topic", "pause"):
            return speech.phrase(kind)
        others = speech.wishes(context, speech.rng.choice(speech.database.tables[self.domain].rows))
        guessable = [c for c, slot in context.slots.items() if c in cells and others.get(slot, "yes") != "yes"]
        if kind == "guess" and guessable and not context.times:
            self.awaited = speech.rng.choice(guessable)
            slot = context.slots[self.awaited]
            self.is_guess_right = others[slot] == self.wishes[slot] if slot in self.wishes else None
            return speech.guess(slot, others[slot])
        context.row = self.goal
        self.awaited = speech.rng.choice(speech.askable(context, self.goal) or [context.label_key])
        return speech.question(context, self.awaited)


@dataclass
class Bookings:
    """A booking system that only takes notes."""

    made: dict[str, tuple[Row | None, State]] = field(default_factory=dict)

    def book(self, domain: str, state: State, row: Row | None) -> dict[str, str]:
        self.made[reference := f"SIM{len(self.made):05}"] = row, state
        return {"reference": reference}

    def cancel(self, domain: str, booking: dict[str, Any]) -> bool:
        return True


def serve_customers(model: Any, database: Any, count: int, seed: int = 0) -> tuple[list[Customer], Bookings]:
    """Let customers talk to a `DotsModel` over a database. There are none if it has no table whose rows are booked."""
    bookings = Bookings()
    assistant = model.build_tracker(32, True, database=database, book=bookings.book, cancel=bookings.cancel)
    rules, tables = model.config.policy["domains"], assistant.database.tables
    domains = [domain for domain, table in tables.items() if len(table.rows) and "facts" in rules.get(domain, ())]
    customers = []
    for number in range(count if domains else 0):
        rng = random.Random(f"{seed} {number}")
        customers.append(Customer(Speech(assistant.database, rules, rng, held_out=True), rng.choice(domains)))
    waiting = customers
    while turns := [(customer, text) for customer in waiting if (text := customer.speak())]:
        waiting = [customer for customer, _ in turns]
        dialogues = [{"messages": [{"role": "user", "content": text}], "now": NOW} for _, text in turns]
        for customer, rollout in zip(waiting, assistant.roll_out(dialogues, [c.result for c in waiting]), strict=True):
            customer.hear(rollout.last)
    return customers, bookings


def live_scores(model: Any, database: Any, count: int, seed: int = 0) -> dict[str, float | int]:
    """How the customers fared. `live_booked` and `live_answered` are percentages, and `live_turns` is a mean."""
    customers, bookings = serve_customers(model, database, count, seed)
    if not customers:
        return {}
    verdicts = [[customer.is_content(*bookings.made[ref]) for ref in customer.references] for customer in customers]
    answers = [is_right for customer in customers for is_right in customer.answers]
    return {
        "live_customers": len(customers),
        "live_booked": 100 * verdicts.count([True]) / len(customers),
        "live_wrong_bookings": len(bookings.made) - sum(map(any, verdicts)),
        "live_false_facts": sum(len(customer.false_facts) for customer in customers),
        **({"live_answered": 100 * sum(answers) / len(answers)} if answers else {}),
        "live_turns": float(mean(len(customer.messages) / 2 for customer in customers)),
    }
