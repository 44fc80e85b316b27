"""What a simulated customer wants from a table, and the words in which they say it."""

import random
import re
from collections.abc import Mapping
from datetime import datetime
from typing import Any

from ...assistant.database import Database, cells_of, quantity
from ...assistant.domain_context import DomainContext
from ...assistant.morphology import cased, with_article
from ...assistant.roles import ORDER, role_of
from ...assistant.wordings import noun
from ...corpora.tables import Row
from ...dialogue import State, normalize, split_slot, words_of
from ...schema.numerals import cardinal
from ...schema.slots import Slot
from ...schema.values import match_key
from .bank import FOLDER, read_yaml
from .wording import _aside as aside
from .wording import fill

_PHRASES = {
    key: [way.strip() for way in ways.split("|")] for key, ways in read_yaml(FOLDER / "customer_phrases.yaml").items()
}
_BEFORE_NOUN = "pricerange", "food"
NOW = datetime(2027, 3, 10, 9)


def _clock(minutes: float) -> str:
    return f"{int(minutes) // 60:02}:{int(minutes) % 60:02}"


def common_values(slot: Slot) -> list[str]:
    """A slot's usual values. The rarest labels of a corpus are mostly mistakes."""
    plain = [value for value in slot.values if "|" not in value and slot.type.normalize(value) == value]
    return plain[: 7 if len(plain) < 12 else 40]


class Speech:
    """Draws wishes and wordings. A customer who is `held_out` has only the wordings that training never sees."""

    def __init__(self, database: Database, rules: Mapping[str, Any], rng: random.Random, held_out: bool) -> None:
        self.database, self.rules, self.rng, self.held_out = database, rules, rng, held_out
        self.schema = database.schema

    def context(self, domain: str, state: State | None = None) -> DomainContext:
        return DomainContext(domain, state or {}, {}, self.database, self.rules[domain])

    def chance(self, share: float) -> bool:
        return self.rng.random() < share

    # What is wanted

    def wishes(self, context: DomainContext, row: Row) -> State:
        """Every wish that a row meets. A limit, such as a time to arrive by, leaves it some slack."""
        cells, wishes = cells_of(row), State()
        for column, name in context.slots.items():
            slot, cell = self.schema[name], cells.get(column)
            if not cell or column == context.label_key or match_key(cell) in ("no", match_key(context.domain)):
                continue
            if slot.form == "time" and slot.compare != "=":
                minutes = quantity("time", cell) // 30 * 30 + (30 if slot.compare == "<=" else 0)
                wishes |= {name: _clock(minutes)} if 0 < minutes < 1440 else {}
            elif known := next((v for said, v in slot.wordings() if match_key(said) == match_key(cell)), None):
                wishes[name] = known
            elif slot.open and (value := slot.type.normalize(cell)):
                wishes[name] = value
        return wishes

    def opening(self, context: DomainContext, wishes: State) -> State:
        """The wishes that a customer starts with: those that a booking needs, one limit at most, and a few others."""
        needed = [slot for slot in wishes if slot in context.rules.get("needs", ())]
        limits = [slot for slot in wishes if self.schema[slot].compare != "="]
        others = [slot for slot in wishes if slot not in needed + limits]
        chosen = self.rng.sample(others, min(len(others), self.rng.choice([1, 2, 2, 3])))
        chosen += self.rng.sample(limits, 1) if limits and self.chance(0.75) else []
        return {slot: wishes[slot] for slot in needed + chosen}

    def details(self, context: DomainContext) -> State:
        """Values for what a booking needs beside its row."""
        needs = context.rules.get("needs", ())
        return {slot: self.detail(slot) for slot in needs if not context.is_checked(slot)}

    def detail(self, name: str, other_than: str = "") -> str:
        slot, rng = self.schema[name], self.rng
        values = [value for value in common_values(slot) if value != other_than]
        if not values or slot.form in ("date", "phone", "email"):
            return slot.type.invent(rng, NOW)
        value = rng.choice(values)
        if slot.open and slot.form == "time":
            later = _clock(quantity("time", value) + rng.choice([0, 0, 60, 120]))
            return later if later <= "22:00" and later != other_than else value
        is_long = slot.open and role_of(split_slot(name)[1]) == "nights" and self.chance(0.12)
        return rng.choice([stay for stay in ("7", "14") if stay != other_than]) if is_long else value

    def askable(self, context: DomainContext, row: Row) -> list[str]:
        """The columns that can be asked for: the short ones by which the row was not chosen."""
        known = {column for column, cell in cells_of(row).items() if len(cell) < 60} - {"id", context.label_key}
        chosen = {
            c for c, slot in context.slots.items() if slot in (*context.constraints, *context.rules.get("needs", ()))
        }
        return sorted(
            c for c in known - chosen | known & set(context.times) if role_of(c) or not re.search("book|id$", c)
        )

    # How it is said

    def phrase(self, *keys: str, **gaps: str) -> str:
        """One of the ways under the first of the keys that has any."""
        ways = next(_PHRASES[key] for key in keys if key in _PHRASES)
        own = [way for place, way in enumerate(ways) if (place % 4 == 3) == self.held_out] or ways
        text = re.sub(r"\[(.*?)\]", lambda match: self.rng.choice(match[1].split("/")), self.rng.choice(own))
        for gap in re.findall(r"\{(\w+)\}", text):
            text = fill(text, gaps[gap] if gap in gaps else aside(gap, self.rng), f"{{{gap}}}")
        text = re.sub(r"\bat it\b", "there", " ".join(text.split()))
        return re.sub(r" (?=[,.?])", "", text)

    def has(self, key: str) -> bool:
        return key in _PHRASES

    def sentence(self, *parts: str) -> str:
        text = " ".join(filter(None, parts))
        text = re.sub(r"(?:^|(?<=[.?!] ))[a-z]", lambda letter: letter[0].upper(), text) if self.chance(0.8) else text
        return text + "." * (text[-1].isalnum() and self.chance(0.4))

    def name(self, label: str) -> str:
        return cased(label, is_name=True) if self.chance(0.75) else label.lower()

    def value(self, name: str, value: str) -> str:
        slot, role, rng = self.schema[name], role_of(split_slot(name)[1]), self.rng
        if slot.form == "time":
            return self._time(slot, value)
        if value.isdigit() and len(value) < 3:
            return cardinal(int(value)) if self.chance(0.3) else value
        if slot.form != "text":
            return slot.type.say(value, rng, NOW)
        if role in ("day", "departure", "destination", "food"):
            return self.name(value)
        return self.phrase(f"value_{value}") if self.has(f"value_{value}") else value

    def _time(self, slot: Slot, value: str) -> str:
        """Without am or pm only where the slot's usual values leave no doubt."""
        hour, minute = int(value[:2]), value[3:]
        face = f"{(hour - 1) % 12 + 1}{'' if minute == '00' else self.rng.choice('::::.') + minute}"
        half = "am" if hour < 12 else "pm"
        ways = [value, face + half, face + half, f"{face} {half}"]
        if hour >= 12 and all(usual[:2] > f"{hour - 12:02}" for usual in common_values(slot)):
            ways += [face, face, f"{face} o'clock" if minute == "00" else face]
        return self.rng.choice(ways)

    def wish(self, name: str, value: str) -> str:
        """A value with the words that tell its slot, as in `for 3 nights`."""
        domain, short = split_slot(name)
        role, is_open = role_of(short), self.schema[name].open
        roles = {role_of(split_slot(other)[1]) for other in self.schema if split_slot(other)[0] == domain}
        if normalize(value) == "yes":
            return self.phrase("wish_feature", slot=self.feature(short))
        if role == "people" and value.isdigit() and is_open and self.chance(0.25):
            if self.has(f"party_{value}"):
                return self.phrase(f"party_{value}")
            if int(value) > 3:
                adults = self.rng.randint(2, int(value) - 2)
                return self.phrase("party_sum", value=str(adults), old=str(int(value) - adults))
        if role == "nights" and self.has(f"nights_{value}") and self.chance(0.8):
            return self.phrase(f"nights_{value}")
        role = "first_night" if role == "day" and "nights" in roles else role
        role = "pickup_time" if role == "leaveat" and domain not in self.database.tables else role
        return self.phrase(f"wish_{role}", "wish", value=self.value(name, value), slot=noun(short))

    def feature(self, column: str) -> str:
        return self.rng.choice(["wifi", "wifi", "internet"]) if role_of(column) == "internet" else noun(column)

    def all_of(self, values: State) -> str:
        """Several wishes, mostly in their usual order."""
        slots = sorted(values, key=lambda slot: [*ORDER, ""].index(role_of(split_slot(slot)[1])))
        slots = self.rng.sample(slots, len(slots)) if self.chance(0.3) else slots
        return self.rng.choice([" ", " ", " ", ", "]).join(self.wish(slot, values[slot]) for slot in slots)

    def thing(self, domain: str, wishes: State) -> str:
        """What is sought, as in `a cheap hotel in the north`."""
        roles = {role_of(split_slot(slot)[1]): slot for slot in wishes}
        head = self.phrase(f"noun_{domain}") if self.has(f"noun_{domain}") else words_of(domain) or "one"
        before = [roles[role] for role in _BEFORE_NOUN if role in roles and self.chance(0.75)]
        words = [self.value(slot, wishes[slot]) for slot in before]
        if "type" in roles and self.chance(0.9):
            before.append(roles["type"])
            head = self.value(roles["type"], wishes[roles["type"]])
        after = self.all_of({slot: value for slot, value in wishes.items() if slot not in before})
        return f"{with_article('a ', ' '.join([*words, head]))} {after}".strip()

    def answer(self, name: str, value: str) -> str:
        """The answer to a question for one slot."""
        if normalize(value) == "yes":
            return self.phrase("take_offer")
        return self.phrase("answer", value=self.value(name, value)) if self.chance(0.6) else self.wish(name, value)

    def question(self, context: DomainContext, column: str, label: str | None = None) -> str:
        """A question for a cell of the row under discussion, or of the one with a `label`."""
        name, key = context.columns[column], f"ask_{role_of(column)}"
        it = self.name(label) if label else "it"
        gaps = {"it": it, "them": it if label else "them", "slot": self.feature(name)}
        whose = self.rng.choice(["the", "the", "its", "their"])
        gaps["its"] = f"the {noun(name)} {self.rng.choice(['of', 'for'])} {it}" if label else f"{whose} {noun(name)}"
        usual = "ask_feature" if context.is_feature(column) else "ask"
        text = self.phrase(key if self.has(key) and self.chance(0.55) else usual, **gaps)
        return text if it in text or not label else self.phrase("ask", **gaps)

    def guess(self, name: str, value: str) -> str:
        """A question whether the row under discussion has a value."""
        role = role_of(split_slot(name)[1])
        return self.phrase(f"guess_{role}", "guess", value=self.value(name, value), it="it")

    def booking(self, context: DomainContext, details: State, label: str | None = None) -> str:
        """A request to book the row under discussion, or the one with a `label`."""
        it = self.name(label) if label else self.rng.choice(["it", "it", "that", "that one"])
        people = [value for slot, value in details.items() if role_of(split_slot(slot)[1]) == "people"]
        if context.times and len(people) == len(details) == 1 and not label and self.chance(0.6):
            return self.phrase("book_seats", details=self.phrase("tickets", value=people[0]), it=it)
        key = f"book_{context.domain}" if self.chance(0.4) else "book"
        return self.phrase(key, "book", it=it, details=self.all_of(details))
