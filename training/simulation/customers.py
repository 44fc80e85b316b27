"""Labelled conversations over any tables, with the moves that customers make and logged corpora lack."""

import random
from collections.abc import Callable, Mapping
from typing import Any

from ...assistant.database import Database, cells_of, truth_of
from ...assistant.domain_context import DomainContext
from ...assistant.morphology import cased
from ...assistant.revision import moved
from ...assistant.roles import role_of
from ...assistant.user_acts import UserActs
from ...assistant.wordings import Act, Wordings, noun
from ...corpora.tables import Row
from ...dialogue import DONTCARE, Dialogue, Message, State, split_slot
from .speech import NOW, Speech
from .wording import from_pool, invented_word

IN_VIEW = 4
"""A name is labelled only while it stands in this many of the latest messages."""


class Script:
    """Writes both sides of one conversation. `rules` are a policy's, by domain.

    Its replies are context alone, and teach no wording. Only the answer to a question has `acts`.
    """

    def __init__(self, database: Database, rules: Mapping[str, Any], rng: random.Random) -> None:
        self.speech, self.rules, self.rng = Speech(database, rules, rng, held_out=False), rules, rng
        self.wordings = Wordings(None, {s: q for rule in rules.values() for s, q in rule.get("questions", {}).items()})
        self.messages: list[Message] = []
        self.state: State = {}
        self.places: dict[str, str] = {}  # the label of the row under discussion in each domain
        self.domain, self.row, self.has_strayed = "", dict[str, Any](), False
        self.phrase, self.chance = self.speech.phrase, self.speech.chance

    def dialogue(self) -> Dialogue:
        tables = self.speech.database.tables
        domains = [domain for domain, table in tables.items() if len(table.rows)]
        for domain in self.rng.sample(domains, min(len(domains), self.rng.choice([1, 1, 1, 2]))):
            self._visit(domain)
        for domain, rules in self.rules.items():
            if domain not in tables and rules.get("needs") and self.chance(0.25):
                self._order(domain)
        if self.chance(0.4):
            self._user(self.phrase("bye"), is_general=True)
            self._reply(self.phrase("goodbye"))
        return {"messages": self.messages, "now": NOW.isoformat()}

    # Messages

    @property
    def context(self) -> DomainContext:
        return self.speech.context(self.domain, self.state)

    @property
    def _name_slot(self) -> str:
        context = self.context
        return context.slots.get(context.label_key, "")

    def _label(self, row: Row) -> str:
        return str(row[self.context.label])

    def _user(
        self, text: str, acts: str = "", values: Mapping[str, str | None] | None = None, is_general: bool = False
    ) -> None:
        self.state = {slot: value for slot, value in (self.state | dict(values or {})).items() if slot and value}
        lead = self.phrase("resume") if self.has_strayed and not is_general and self.chance(0.5) else ""
        lead = f"{self.phrase('opener')}," if not self.messages and self.chance(0.25) else lead
        self.has_strayed, domains = False, [] if is_general else [self.domain]
        labels = {"state": dict(self.state), "user_acts": acts.split(), "domains": domains}
        self.messages.append({"role": "user", "content": self.speech.sentence(lead, text), **labels})

    def _reply(self, *parts: str | Act, names_row: bool = False, acts: list[str] | None = None) -> None:
        texts = (part if isinstance(part, str) else self.wordings.say(part).content for part in parts)
        template = f"[{self.context.label_key}]" if names_row else ""
        content = " ".join(filter(None, texts))
        self.messages.append({"role": "assistant", "content": content, "template": template, "acts": acts or []})

    def _act(self, intent: str, slot: str = "", **fields: Any) -> Act:
        return Act(self.domain, intent, slot, fields=fields)

    def _offer(self, row: Row) -> None:
        self.row, context, cells = row, self.context, cells_of(row)
        self.places[self.domain] = label = self._label(row)
        if len(times := [cells.get(column, "") for column in context.times]) > 1:
            text = self.phrase("offer_timed", it=cased(label, True), value=times[0], old=times[1])
        else:
            wishes = self.speech.opening(context, self.speech.wishes(context, row))
            text = self.phrase("offer", it=cased(label, True), thing=self.speech.thing(self.domain, wishes))
        is_bookable = "facts" in context.rules and self.chance(0.7)
        self._reply(text, self.phrase("offer_booking") * is_bookable, names_row=True)

    def _request(self, slot: str) -> None:
        name = split_slot(slot)[1]
        self._reply(self._act("request", name, column=noun(name)))

    # Searching

    def _any_row(self) -> Row:
        return self.rng.choice(self.speech.database.tables[self.domain].rows)

    def _visit(self, domain: str) -> None:
        self.domain, rng = domain, self.rng
        is_bookable = "facts" in self.rules[domain]
        if self.chance(0.1):
            self._stray()
        if self._name_slot and is_bookable and self.chance(0.2):
            self._book(self._any_row())
            return
        self._find()
        moves: list[Callable[[], None]] = [self._ask, self._ask, self._guess, self._move, self._move, self._stray]
        moves += [self._change_mind, self._change_mind, self._other_row, *[self._hold_off] * is_bookable]
        for move in rng.sample(moves, rng.choice([1, 2, 2, 3])):
            move()
        if is_bookable and self.chance(0.6):
            self._book()

    def _find(self) -> None:
        speech, row = self.speech, self._any_row()
        if self._name_slot and self.chance(0.15):
            self._user(
                self.phrase("by_name", it=speech.name(self._label(row))), "", {self._name_slot: self._label(row)}
            )
            self._offer(row)
            return
        everything = speech.wishes(self.context, row)
        wishes = speech.opening(self.context, everything)
        later = self.rng.sample(list(wishes), 1) if len(wishes) > 1 and self.chance(0.3) else []
        first = {slot: value for slot, value in wishes.items() if slot not in later}
        self._user(
            self.phrase("search_again" if self.state else "search", thing=speech.thing(self.domain, first)), "", first
        )
        for slot in (slot for slot in later if wishes[slot] != "yes"):
            self._request(slot)
            is_open = slot not in self.context.missing() and self.chance(0.25)
            text = self.phrase("any") if is_open else speech.answer(slot, wishes[slot])
            self._user(text, "", {slot: DONTCARE if is_open else wishes[slot]})
        self._offer(next(iter(self.context.rows or ()), row))

    def _change_mind(self) -> None:
        """A new wish clears the name. If nothing then matches, the user is asked to give up another."""
        context, speech = self.context, self.speech
        others = speech.wishes(context, self._any_row())
        own = speech.wishes(context, self.row)
        fitting = [s for s in others if s in own and others[s] not in (own[s], *self.state.values())]
        if not (slots := [slot for slot in fitting if slot in context.constraints] or fitting):
            return
        slot = self.rng.choice(slots)
        said = {"wish": speech.wish(slot, others[slot]), "value": speech.value(slot, others[slot])}
        text = self.phrase(
            "change_mind" if slot in self.state else "further_wish", old=speech.value(slot, own[slot]), **said
        )
        is_unclear = others[slot][0].isdigit() or role_of(split_slot(slot)[1]) in ("departure", "destination")
        if is_unclear and said["wish"] not in text and "not " not in text:
            text = f"actually, {said['wish']}"
        self._user(text, "change" * UserActs.of(text).changes, {slot: others[slot], self._name_slot: None})
        context = self.context
        spare = [
            c
            for c in context.wanted
            if context.slots[c] not in (slot, *context.rules.get("needs", ())) and context.rows_without(c)
        ]
        if context.rows:
            self._offer(context.rows[0])
        elif spare:
            self._reply(self._act("nooffer"), self._act("relax", column=noun(spare[0])))
            self._user(self.phrase("give_up"), "agree", {context.slots[spare[0]]: DONTCARE})
            self._offer(context.rows_without(spare[0])[0])
        else:
            self._reply(self._act("nooffer"), self._act("retry"))
            self._user(f"ok, {speech.wish(slot, own[slot])} then", "", {slot: own[slot]})
            self._offer(self.row)

    def _move(self) -> None:
        context, rng = self.context, self.rng
        timed = ["later", "later", "earlier", "earlier", "latest", "earliest", "pick_time", "pick_label"]
        move = rng.choice([*timed, "another", "1"] if context.times else ["another"] * 6 + ["1", "2", "cheaper"])
        if move.startswith("pick"):
            row = rng.choice(context.rows_without(*context.times) or [self.row])
            time = cells_of(row).get(context.times[0], "12:00")
            self._user(self.phrase(move, value=time, it=self._label(row).upper()))
        else:
            context.offer(self.row)
            row = moved(context, move, self.row) or (self._any_row() if self._name_slot in self.state else {})
            is_other = move in ("later", "earlier", "another", "cheaper")
            self._user(self.phrase(move, domain=self.domain), "another" * is_other, {self._name_slot: None})
        if row:
            self._offer(row)
        else:
            self._reply(self._act("noother", move), self._act("reqmore"))

    def _other_row(self) -> None:
        """The user names another row, to ask about it or to have it. It may be in no table."""
        if not (slot := self._name_slot):
            return
        context, row, is_unknown = self.context, self._any_row(), self.chance(0.35)
        label = self._strange_name() if is_unknown else self._label(row)
        if self.chance(0.5) and (columns := self.speech.askable(context, row)):
            column = self.rng.choice(columns)
            lead = self.phrase("aside") * self.chance(0.4)
            self._user(f"{lead} {self.speech.question(context, column, label)}".strip(), "ask", {slot: label})
            if not is_unknown:
                self.row = row
                self._tell(column)
        elif is_unknown and "facts" in context.rules:
            details = self.speech.details(context)
            self._user(self.speech.booking(context, details, label), "book", details | {slot: label})
        else:
            text = self.phrase("rather", it=self.speech.name(label))
            self._user(text, "change" * UserActs.of(text).changes, {slot: label})
            if not is_unknown:
                self._offer(row)
        if is_unknown:
            self._reply(self._act("unknown", value=label), self._act("retry"))
            label = self._label(self.row)
            self._user(self.phrase("pick_label", it=self.speech.name(label)), "", {slot: label})
            self._offer(self.row)

    def _strange_name(self) -> str:
        rng, words = self.rng, self._label(self._any_row()).title().split()
        first = rng.choice([invented_word(rng).title(), f"{from_pool('first_name', rng)}'s", self.phrase("name_start")])
        return f"{first} {rng.choice([words[-1], self.phrase('name_end'), self.phrase('name_end')])}"

    # Asking and straying

    def _tell(self, column: str, *lead: Act) -> None:
        context, cell = self.context, cells_of(self.row)[column]
        name = noun(context.columns[column])
        intent = {True: "has", False: "lacks", None: "inform"}[truth_of(cell)]
        told = self._act(intent, column, column=name, value=cell, name=cased(self._label(self.row), True))
        self._reply(*lead, told, *[self._act("reqmore")] * self.chance(0.3), acts=[str(self._act("inform", column))])

    def _ask(self) -> None:
        columns = self.speech.askable(self.context, self.row)
        if self.chance(0.12) or not columns:
            self._user(self.phrase("ask_unknown", it="it"), "ask")
            self._reply(self._act("noanswer"), acts=[str(self._act("noanswer"))])
            return
        context = self.context
        context.row = self.row
        column = self.rng.choice(columns + [column for column in columns if context.is_feature(column)])
        self._user(self.speech.question(context, column), "ask")
        self._tell(column)

    def _guess(self) -> None:
        """A question that names a value, and must not make it a wish."""
        context, cells = self.context, cells_of(self.row)
        others = self.speech.wishes(context, self._any_row())
        columns = [c for c, slot in context.slots.items() if slot in others and c in cells and others[slot] != "yes"]
        if context.times or not columns:
            self._ask()
            return
        column = self.rng.choice(columns)
        value = others[context.slots[column]]
        self._user(self.speech.guess(context.slots[column], value), "ask")
        self._tell(column, self._act("affirm" if value == cells[column] else "negate"))

    def _stray(self) -> None:
        key = self.rng.choice(["off_topic"] * 6 + ["pause"] * 3 + ["help"])
        self._user(self.phrase(key), {"off_topic": key, "help": "ask"}.get(key, ""), is_general=True)
        services = self._act("help", services=self.wordings.services(self.rules, True))
        self._reply(*{"off_topic": [self._act("offtopic"), services], "help": [services]}.get(key, [self._act("wait")]))
        self.has_strayed = True

    # Booking

    def _hold_off(self) -> None:
        key, details = self.rng.choice(["not_yet", "not_yet_details", "enquire"]), self.speech.details(self.context)
        said = {} if key == "not_yet" else details
        self._user(self.phrase(key, details=self.speech.all_of(details)), "ask" if key == "enquire" else "refuse", said)
        self._reply(self._act("offerbook" if key == "enquire" else "reqmore"))

    def _book(self, row: Row | None = None, is_further: bool = False) -> None:
        """Book the row under discussion, or another by its name."""
        speech, context, rng = self.speech, self.context, self.rng
        self.row = row or self.row
        label, details = self._label(self.row), speech.details(context)
        count = len(details) if self.chance(0.6) else rng.randint(0, len(details))
        given = {} if is_further else {slot: details[slot] for slot in rng.sample(list(details), count)}
        is_named = row is not None or self.chance(0.15)
        is_in_view = is_named or any(label.lower() in m["content"].lower() for m in self.messages[-IN_VIEW:])
        values = given | ({self._name_slot: label} if is_in_view else {})
        if is_further:
            self._user(self.phrase("book_another", it=speech.name(label)), "book", values)
        elif not (given or is_named) and "book" in self.messages[-1]["content"]:
            self._user(self.phrase("take_offer"), "agree book", values)
        else:
            lead = self.phrase("praise") * (not is_named and self.chance(0.3))
            text = speech.booking(context, given, label if is_named else None)
            if self.chance(0.3) and any(
                role_of(split_slot(slot)[1]) == "day" for slot in details.keys() - given.keys()
            ):
                text = f"{self.phrase('relative_day')}, {text}"  # no weekday is said, so the tracker must set none
            self._user(f"{lead} {text}".strip(), "book", values)
        self.places[self.domain] = label
        self._complete({slot: value for slot, value in details.items() if slot not in given}, is_further)
        if self._read_back():
            self._after_booking(is_further)

    def _complete(self, details: State, afresh: bool = False) -> None:
        for slot, value in details.items():
            if afresh or slot not in self.state:
                self._request(slot)
                self._user(self.speech.answer(slot, value), "", {slot: value})

    def _correction(self, key: str) -> None:
        speech, details = self.speech, list(self.speech.details(self.context))
        slot = self.rng.choice(details)
        old = self.state.get(slot, "")
        value = speech.detail(slot, other_than=old)
        said = {"wish": speech.wish(slot, value), "value": speech.value(slot, value)}
        counts = [other for other in details if self.state.get(other, "").isdigit()]
        if value.isdigit() and len(counts) > 1:  # a bare number would not tell its slot
            said["value"] = said["wish"].removeprefix("for ")
        self._user(self.phrase(key, old=speech.value(slot, old) if old else "that", **said), "change", {slot: value})

    def _read_back(self, old: Any = None) -> bool:
        """Whether the user agrees in the end."""
        for _ in range(3):
            new = self.context.booking(self.row or None)
            self._reply(
                self._act("confirm", "change", new=new, old=old) if old else self._act("confirm", "book", new=new)
            )
            answer = self.rng.choice(
                ["yes"] * 10 + ["yes_book", "no", "no", "unsure", "unsure", "ask"] + ["correct"] * 4
            )
            if answer == "correct" and self.speech.details(self.context):
                self._correction("correct")
            elif answer == "ask" and self.row:
                self._ask()
                return False
            elif answer in ("no", "unsure"):
                self._user(self.phrase(answer), "refuse" * (answer == "no"))
                self._reply(self._act("unchanged" if old else "notbooked"), self._act("reqmore"))
                return False
            else:
                break
        else:
            self._reply(self._act("confirm", "book", new=self.context.booking(self.row or None)))
        self._user(
            self.phrase("yes_book" if answer == "yes_book" else "yes"), "agree" + " book" * (answer == "yes_book")
        )
        reference = self._act("inform", "reference", column="reference", value=self.phrase("reference"))
        self._reply(self._act("booked"), reference, self._act("reqmore"))
        return True

    def _after_booking(self, is_further: bool) -> None:
        booking, step = self.context.booking(self.row or None), self.rng.choice(["change", "cancel", "more", "ask", ""])
        if step == "change" and self.speech.details(self.context):
            self._correction("change")
            self._read_back(booking)
        elif step == "cancel":
            self._user(self.phrase("cancel", domain=self.domain or "booking", it=booking.label or "it"), "cancel")
            self._reply(self._act("confirm", "cancel", old=booking))
            answer = self.rng.choice(["yes", "yes", "yes_cancel", "no_cancel"])
            self._user(self.phrase(answer), {"yes": "agree", "yes_cancel": "agree cancel"}.get(answer, "refuse"))
            self._reply(self._act("unchanged" if answer == "no_cancel" else "cancelled", old=booking))
        elif step == "more" and self._name_slot and not is_further:
            self._book(self._any_row(), is_further=True)
        elif step == "ask" and self.row:
            self._ask()

    def _order(self, domain: str) -> None:
        """A booking without a table, such as a taxi's, which may go from or to a row that has come up."""
        speech, rng = self.speech, self.rng
        places = [(f"the {d}", label) for d, label in self.places.items() if not speech.context(d).times]
        self.domain, self.row = domain, {}
        context, details, words = self.context, speech.details(self.context), []
        times = [slot for slot in context.slots.values() if speech.schema[slot].form == "time" and slot not in details]
        details |= {slot: speech.detail(slot) for slot in rng.sample(times, min(1, len(times)))}
        given = {slot: value for slot, value in details.items() if slot in times or self.chance(0.85)}
        for slot in list(given):
            if places and (role := role_of(split_slot(slot)[1])) in ("departure", "destination") and self.chance(0.6):
                said, given[slot] = places.pop(rng.randrange(len(places)))
                words.append(self.phrase(f"wish_{role}", value=said))
                del details[slot]
        thing = speech.thing(domain, {})
        rest = speech.all_of({slot: value for slot, value in given.items() if slot in details})
        self._user(self.phrase("order", thing=" ".join([thing, *words, rest])), "book", given)
        self._complete(details)
        if self._read_back():
            self._after_booking(is_further=True)


def simulate_customers(database: Database, rules: Mapping[str, Any], count: int) -> list[Dialogue]:
    """The same conversations on every call, and none if there is no table to talk about."""
    if not any(len(table.rows) for table in database.tables.values()):
        return []
    scripts = (Script(database, rules, random.Random(f"customer {number}")) for number in range(count))
    return [{"id": f"simulated-{number}", **script.dialogue()} for number, script in enumerate(scripts)]
