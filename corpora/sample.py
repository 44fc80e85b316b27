"""The sample corpus: conversations about an invented town's restaurants and hotels, generated from templates.

It shows the format and lets every command run without a download. Its scores say little about real users.
"""

import random
import re
import string
from pathlib import Path
from typing import Any

from ..dialogue import DONTCARE, Dialogue, Message
from .tables import Row, read_tables

SIZES = {"train": 64, "validation": 30, "test": 30}
SEARCH = {"restaurant": ["food", "area", "pricerange"], "hotel": ["area", "pricerange", "stars", "parking"]}
BOOKING = {"restaurant": ["people", "day", "time"], "hotel": ["people", "day", "nights"]}
DETAILS = {
    "people": list("12345678"),
    "nights": list("23456"),
    "day": ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"],
    "time": [f"{hour}:{minute}" for hour in range(12, 22) for minute in ("00", "15", "30", "45")],
}
SYNONYMS = {
    "centre": ["center", "middle of town"],
    "cheap": ["budget", "inexpensive"],
    "moderate": ["mid-range", "moderately priced"],
    "expensive": ["upscale", "fancy"],
}

# Each entry holds its wordings, separated by bars.
USER = {
    "restaurant": "restaurant|restaurant|place to eat|place for dinner",
    "hotel": "hotel|hotel|place to stay",
    "search": "I'm looking for a {}.|I need a {}|Can you find me a {}?|Hi, is there a {}?|I'd like a {}, please."
    "|I also want a {}|Find me a {}|a {}",
    "by name": "Tell me about {}.|I'm looking for {}|Do you know a place called {}?",
    "food": "serving {} food|that does {}|with {} cuisine",
    "area": "in the {}|somewhere in the {}",
    "pricerange": "in the {} price range|that is {}",
    "stars": "with {} stars|rated {} stars",
    "parking": "with parking|with free parking|where I can park",
    "people": "for {} people|for {}|for a party of {}",
    "nights": "for {} nights|staying {} nights",
    "day": "on {}|this {}|for {}",
    "time": "at {}|around {}",
    "answer": "{}|{}, please.|I'd like it {}|Let's say {}.",
    DONTCARE: "I don't mind.|Any is fine|It doesn't matter.|No preference",
    "change": "How about one {} instead?|Actually, I'd rather have one {}.|Then try {}",
    "ask": "What is the {}?|Can I have their {}?|{} please|Could you give me the {}?",
    "phone": "phone number|number",
    "address": "address",
    "both": "address and phone number|phone number and address|phone and address",
    "reference": "reference|booking reference|reference number again",
    "where": "Where is it?|Where can I find it?",
    "describe": "Tell me more about it.|What is it like?|Can you describe it?|Tell me about it",
    "book": "Book it {}|Please book it {}.|Can you reserve it {}?|Yes, I'd like to book {}|Make a booking {}, please.",
    "book restaurant": "Book a table {}|I'd like a table {}.",
    "book hotel": "Book a room {}|I need a room there {}.",
    "bye": "Thanks, bye!|That's all, thank you.|Great, goodbye|No, that is everything.|thanks",
    "hello": "Hello|Hi there!|Good evening",
}
ASSISTANT = {
    "hello": "Hello! I can help with restaurants and hotels. What are you looking for?",
    "request-food": "I have [choice] options. What kind of food would you like?|Which cuisine do you prefer?",
    "request-area": "I found [choice] places. Which part of town do you prefer?|Which area would you like?",
    "request-pricerange": "There are [choice] options. What price range do you have in mind?",
    "request-people": "For how many people?|How many people is it for?",
    "request-nights": "How many nights will you stay?",
    "request-day": "On which day?|Which day would you like?",
    "request-time": "At what time?|What time would you like?",
    "nooffer": "Sorry, I have no match for that. Would you like to try something else?",
    "restaurant": "[name] serves [food] food in the [area]. Shall I book a table?"
    "|I recommend [name], a [pricerange] [food] restaurant in the [area].",
    "hotel": "[name] is a [stars] star hotel in the [area]. Shall I book a room?"
    "|I recommend [name], a [pricerange] hotel in the [area] with [stars] stars.",
    "inform": "The {0} is [{1}].|Their {0} is [{1}].",
    "both": "The address is [address] and the phone number is [phone].",
    "reference": "Your reference is [reference].",
    "book restaurant": "I have booked [name] for [people] on [day] at [time]. Your reference is [reference].",
    "book hotel": "I have booked [name] for [nights] nights from [day]. Your reference is [reference].",
    "bye": "You're welcome. Goodbye!|Glad to help. Have a lovely day!",
}


def sample_database() -> dict[str, list[Row]]:
    return read_tables(Path(__file__).parent.parent / "bundled" / "sample")


class Conversation:
    """One generated dialogue, written a domain at a time."""

    def __init__(self, tables: dict[str, list[Row]], rng: random.Random) -> None:
        self.tables, self.rng = tables, rng
        self.messages: list[Message] = []
        self.state: dict[str, str] = {}
        self.goal: dict[str, Any] = {}
        self.booked: list[str] = []
        self.domain, self.reference = "general", ""

    def _pick(self, wordings: str, *values: str) -> str:
        return self.rng.choice(wordings.split("|")).format(*values).replace(" .", ".").replace(" ?", "?").strip()

    def _word(self, value: str) -> str:
        return self.rng.choice(SYNONYMS[value]) if value in SYNONYMS and self.rng.random() < 0.5 else value

    def _phrases(self, values: dict[str, str]) -> str:
        return " ".join(self._pick(USER[slot], self._word(value)) for slot, value in values.items())

    def _slots(self) -> dict[str, str]:
        return {slot.partition("-")[2]: value for slot, value in self.state.items() if slot.startswith(self.domain)}

    def _matches(self) -> list[Row]:
        wanted = {slot: value for slot, value in self._slots().items() if value != DONTCARE}
        return [row for row in self.tables[self.domain] if all(row.get(slot, v) == v for slot, v in wanted.items())]

    def user(self, text: str, **values: str) -> None:
        self.state |= {f"{self.domain}-{slot}": value for slot, value in values.items()}
        text = re.sub(r"\b([Aa]) (?=[aeiou])", r"\1n ", text).replace(" ,", ",")
        self.messages.append({"role": "user", "content": text, "state": dict(self.state)})

    def assistant(self, act: str, template: str, **facts: str) -> None:
        if self.domain in self.tables:
            matches = self._matches()
            facts |= self._slots() | next(iter(matches), {}) | {"choice": str(len(matches))}
        names = re.findall(r"\[(\w+)\]", template)
        acts = {f"{self.domain}-{act}-{name}" for name in names if "-" not in act} or {f"{self.domain}-{act}"}
        content = re.sub(
            r"\[(\w+)\]", lambda name: facts[name[1]].title() if name[1] == "day" else facts[name[1]], template
        )
        reply = {"content": re.sub(r"\ba (?=[aeiou])", "an ", content), "template": template, "acts": sorted(acts)}
        self.messages.append({"role": "assistant", **reply, "booked": list(self.booked)})

    def ask(self, slot: str, value: str) -> None:
        self.assistant(f"request-{slot}", self._pick(ASSISTANT[f"request-{slot}"]))
        if value == DONTCARE:
            text = self._pick(USER[DONTCARE])
        else:
            bare = self.rng.random() < 0.5
            text = self._word(value) if bare else self._pick(USER["answer"], self._phrases({slot: value}))
        self.user(text, **{slot: value})

    def find(self) -> None:
        rng, domain = self.rng, self.domain
        row = rng.choice(self.tables[domain])
        if rng.random() < 0.15:
            self.user(self._pick(USER["by name"], row["name"]), name=row["name"])
            return
        slots = [slot for slot in SEARCH[domain] if row[slot] != "no"]
        values = {slot: row[slot] for slot in rng.sample(slots, rng.randint(0, 3))}
        if mistaken := len(values) > 1 and "area" in values and rng.random() < 0.4:
            values["area"] = rng.choice(self.tables[domain])["area"]
        before = [slot for slot in ("pricerange", "food") if slot in values and rng.random() < 0.7]
        after = self._phrases({slot: value for slot, value in values.items() if slot not in before})
        wish = " ".join([*(self._word(values[slot]) for slot in before), self._pick(USER[domain]), after]).strip()
        self.user(self._pick(USER["search"], wish), **values)
        if mistaken and values["area"] != row["area"]:
            if self._matches():
                self.assistant("recommend", self._pick(ASSISTANT[domain]))
            else:
                self.assistant("nooffer", ASSISTANT["nooffer"])
            self.user(self._pick(USER["change"], self._phrases({"area": row["area"]})), area=row["area"])
        for slot in SEARCH[domain]:
            if len(self._matches()) > 3 and slot not in self._slots() and f"request-{slot}" in ASSISTANT:
                self.ask(slot, DONTCARE if rng.random() < 0.25 else row[slot])

    def book(self) -> None:
        rng, domain = self.rng, self.domain
        details = {slot: rng.choice(DETAILS[slot]) for slot in BOOKING[domain]}
        given = {slot: details[slot] for slot in rng.sample(list(details), rng.choice([0, 1, 2, 3, 3, 3]))}
        self.user(self._pick(f"{USER['book']}|{USER[f'book {domain}']}", self._phrases(given)), **given)
        for slot in [slot for slot in details if slot not in given]:
            self.ask(slot, details[slot])
        self.booked.append(domain)
        self.reference = "".join(rng.choices(string.ascii_uppercase, k=4) + rng.choices(string.digits, k=4))
        self.assistant("book", ASSISTANT[f"book {domain}"], reference=self.reference)

    def visit(self, domain: str) -> None:
        """Find a row, then ask about it and book it, in any order."""
        self.domain, rng = domain, self.rng
        self.find()
        self.assistant("recommend", self._pick(ASSISTANT[domain]))
        constraints, requests = {slot: v for slot, v in self._slots().items() if v != DONTCARE}, []
        for wish in rng.sample(["reference", "reference", "phone", "address", "both", "describe"], rng.randint(1, 3)):
            if wish == "describe":
                self.user(self._pick(USER[wish]))
                self.assistant("inform", ASSISTANT[domain].partition(". ")[0] + ".")
            elif wish == "reference" and wish in requests:
                self.user(self._pick(USER["ask"], self._pick(USER[wish])))
                self.assistant("inform", ASSISTANT[wish], reference=self.reference)
            elif wish == "reference":
                self.book()
                requests.append(wish)
            elif wish == "both":
                self.user(self._pick(USER["ask"], self._pick(USER[wish])))
                self.assistant("inform", ASSISTANT[wish])
                requests += ["address", "phone"]
            else:
                asks_where = wish == "address" and rng.random() < 0.3
                self.user(self._pick(USER["where" if asks_where else "ask"], self._pick(USER[wish])))
                self.assistant("inform", self._pick(ASSISTANT["inform"], USER[wish].partition("|")[0], wish))
                requests.append(wish)
        self.goal[domain] = {"constraints": constraints, "requests": sorted(set(requests))}

    def general(self, act: str) -> None:
        self.domain = "general"
        self.user(self._pick(USER[act]))
        self.assistant(act, self._pick(ASSISTANT[act]))


def sample_split(split: str) -> list[Dialogue]:
    """The same dialogues on every call."""
    tables, dialogues = sample_database(), []
    for number in range(SIZES[split]):
        rng = random.Random(f"{split} {number}")
        conversation = Conversation(tables, rng)
        if rng.random() < 0.15:
            conversation.general("hello")
        for domain in rng.sample(sorted(tables), rng.choice([1, 2, 2])):
            conversation.visit(domain)
        conversation.general("bye")
        dialogues.append(
            {"id": f"generated-{split}-{number}", "messages": conversation.messages, "goal": conversation.goal}
        )
    return dialogues
