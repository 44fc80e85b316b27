"""A simulated conversation while it is being composed."""

import random
import re
from collections.abc import Callable, Iterable
from datetime import datetime

from ...dialogue import DONTCARE, Message
from . import wording
from .bank import Field, Form, Value

_CONNECTIVE = r"(and|also|oh|so|well|plus|actually|sorry|wait|but|btw|no|yes|yeah|ok|thanks|by the way|one more)\b"


class Conversation:
    """The messages so far, and the user's message that the moves are adding to.

    Attributes:
        has_assistant: Whether anyone answers the user.
        asked: The slot for which the assistant has just asked.
        touched: The slots of which the current message speaks. No later move of the message uses them.
        recent: The slots that the user's previous message filled.
        remark: What the assistant says before its next question.
    """

    def __init__(self, form: Form, rng: random.Random, now: datetime, has_assistant: bool) -> None:
        self.form, self.rng, self.now, self.has_assistant = form, rng, now, has_assistant
        self.messages: list[Message] = []
        self.state: dict[str, Value] = {}
        self.asked: Field | None = None
        self.touched: set[str] = set()
        self.recent: list[Field] = []
        self.remark = ""
        self.is_tidy = rng.random() < 0.6
        self._before: dict[str, Value] = {}
        self._clauses: list[str] = []
        self._acts: list[str] | None = []

    def chance(self, probability: float) -> bool:
        return self.rng.random() < probability

    def empty(self, fits: Callable[[Field], object] = bool) -> list[Field]:
        """The empty slots that fit, roughly in the form's order."""
        fields = [f for f in self._free() if f.name not in self.state and fits(f)]
        return self.rng.sample(fields, len(fields)) if self.chance(0.6) else fields

    def filled(self, fits: Callable[[Field], object] = bool) -> list[Field]:
        """The slots that fit and hold a value, in a random order."""
        fields = [f for f in self._free() if self.state.get(f.name, DONTCARE) != DONTCARE and fits(f)]
        return self.rng.sample(fields, len(fields))

    def _free(self) -> Iterable[Field]:
        return (field for name, field in self.form.fields.items() if name not in self.touched)

    def held(self, field: Field) -> list[str]:
        """The value or the items that a slot holds."""
        value = self.state.get(field.name, DONTCARE)
        return list(value) if isinstance(value, list) else [] if value == DONTCARE else [value]

    def is_clear(self, field: Field) -> bool:
        """Whether a bare value could belong to no other slot."""
        return field.type != "boolean" and not any(alike(field, other) for other in self.form.fields.values())

    def is_named_by_value(self, field: Field) -> bool:
        """Whether what a slot holds tells it from every other slot."""
        others = (other for other in self.form.fields.values() if other is not field)
        return not any(set(self.held(field)) & set(self.held(other)) for other in others)

    def fresh(self, field: Field, count: int = 1) -> list[str]:
        """Up to `count` values that a slot does not hold, and that suit the others. There is at least one."""
        values: list[str] = []
        for attempt in range(30):
            value = wording.invent(field, self.rng, self.now)
            if value not in values + self.held(field) and (attempt > 20 or self.is_in_order(field, value)):
                values.append(value)
            if len(values) == count:
                break
        return values or [value]

    def is_in_order(self, field: Field, value: str) -> bool:
        """Whether a start stays before its end, and a journey does not end where it began."""
        for other in self.form.fields.values():
            for held in self.held(other) if alike(field, other) else ():
                if (field.after == other.name and value <= held) or (other.after == field.name and value >= held):
                    return False
                if field.type == "text" and value == held:
                    return False
        return True

    def draw(self, field: Field) -> Value:
        return self.fresh(field, self.rng.choice([1, 2, 2, 3])) if field.slot.multiple else self.fresh(field)[0]

    def words(self, field: Field, value: Value, link: str = "and") -> str:
        items = [value] if isinstance(value, str) else value
        said = [wording.say(field, item, self.rng, self.now) for item in items]
        if field.determiners and self.chance(0.6):
            said = [wording.fill(self.rng.choice(field.determiners) + " {}", words) for words in said]
        return wording.enumeration(said, self.rng, link)

    def phrase(self, key: str, field: Field | None = None, **words: str) -> str:
        called = {"slot": self.rng.choice(field.called)} if field else {}
        return wording.phrase(key, self.rng, **called, **words)

    def clause(self, field: Field, value: Value) -> str:
        """A clause that gives a value and tells which slot it is for."""
        items = [value] if isinstance(value, str) else value
        if len(items) == 1 and field.implied.get(items[0]) and (field.type == "boolean" or self.chance(0.3)):
            return self.rng.choice(field.implied[items[0]])
        words = self.words(field, value)
        if field.type != "boolean" and not field.slot.multiple and self.chance(0.05):
            slip = self.words(field, self.fresh(field)[0])
            words = self.phrase("slip", old=slip, value=words) if slip != words else words
        if field.say and self.chance(0.8):
            return self.framed(field, field.say, words)
        if field.add and self.chance(0.4):
            return self.phrase("fragment", clause=self.framed(field, field.add, words))
        return self.phrase("named", field, value=words)

    def framed(self, field: Field, templates: list[str], words: str) -> str:
        """Words in one of a slot's own templates, with their unit or currency said only once."""
        template = self.rng.choice(templates)
        if field.unit and not re.search(r"\{\}[ -](min|h(ou)?r|day|night)", template):
            template = template.replace("{}", "{} " + field.unit)
        if field.money and re.search(r"[$£€]\{\}|\{\} (dollar|pound|quid|euro|buck)", template):
            words = re.sub(r"[$£€]| (dollars|pounds|quid|euros|bucks)", "", words)
        return wording.fill(template, words)

    def bare(self, field: Field, value: Value) -> str:
        """An answer that needs the question to tell which slot it is for."""
        if field.type == "boolean":
            return self.phrase(str(value))
        words = self.phrase("zero") if value == "0" and self.chance(0.7) else self.words(field, value)
        if field.unit and self.chance(0.6):
            words = wording.fill("{} " + field.unit, words)
        return self.phrase("bare_wish" if field.is_choice and self.chance(0.25) else "bare", value=words)

    def question(self, field: Field) -> str:
        is_own = field.ask and (field.type == "boolean" or self.chance(0.85))
        return self.rng.choice(field.ask) if is_own else self.phrase("ask", field)

    def ask(self, field: Field) -> str:
        self.reply(question := self.question(field))
        self.asked = field
        return question

    def reply(self, *texts: str) -> None:
        """Adds a message of the assistant."""
        if self.has_assistant:
            content = " ".join(wording.sentence(text) for text in (self.remark, *texts) if text)
            self.messages.append({"role": "assistant", "content": content})
        self.remark = ""

    def tell(self, text: str, field: Field | None = None, value: Value | None = None, act: str = "") -> None:
        """Adds a clause to the user's message. It speaks of `field`, and gives it `value` unless that is `None`."""
        self._clauses.append(text)
        if field:
            self.put(field, value)
        if self._acts is not None:
            self._acts += [name for name in act.split() if name not in self._acts]

    def put(self, field: Field, value: Value | None) -> None:
        """Changes the state, where an empty value clears the slot and `None` leaves it."""
        self.touched.add(field.name)
        if value:
            self.state[field.name] = (
                [value] if field.slot.multiple and isinstance(value, str) and value != DONTCARE else value
            )
        elif value is not None:
            self.state.pop(field.name, None)

    @property
    def is_silent(self) -> bool:
        """Whether the user's message is still empty."""
        return not self._clauses

    def resume(self, messages: list[Message]) -> None:
        """Goes on from messages that end with a labelled one of the user."""
        self.messages, self.state, self._before = list(messages), dict(messages[-1]["state"]), messages[-1]["state"]

    def leave_acts_open(self) -> None:
        """Teaches no acts for this message, since readers would not agree on them."""
        self._acts = None

    def send(self) -> None:
        """Ends the user's message."""
        message: Message = {"role": "user", "content": self._joined(), "state": dict(self.state)}
        self.messages.append(message if self._acts is None else message | {"user_acts": self._acts})
        self.recent = [
            f for name, f in self.form.fields.items() if self.held(f) and self.state[name] != self._before.get(name)
        ]
        self._before, self._clauses, self._acts, self.touched, self.asked = dict(self.state), [], [], set(), None
        self.remark = self.remark or self._acknowledgement()

    def _joined(self) -> str:
        sentences = self._clauses[:1]
        for clause in self._clauses[1:]:
            link = self.rng.choice(["", "", "", ", ", ", ", ", ", " and ", ", and "])
            if not link or sentences[-1][-1] in ".?!" or wording.sentence(sentences[-1])[-1] == "?":
                sentences.append(clause)
            else:
                is_short = len(sentences[-1].split()) < 3 or re.match(_CONNECTIVE, clause)
                sentences[-1] += (", " if is_short else link) + clause
        if not self.is_tidy:
            return " ".join([*(text if text[-1] in ".?!" else text + "." for text in sentences[:-1]), sentences[-1]])
        return " ".join(map(wording.sentence, sentences))

    def _acknowledgement(self) -> str:
        fields = [field for field in self.recent if field.type != "boolean"]
        if fields and self.chance(0.25):
            field = self.rng.choice(fields)
            return self.phrase("echo", field, value=self.words(field, self.state[field.name]))
        return self.phrase("chatter") if self.chance(0.08) else self.phrase("acknowledge") if self.chance(0.4) else ""


def alike(field: Field, other: Field) -> bool:
    """Whether two different slots take values that look the same."""
    if field is other:
        return False
    if "enum" in (field.type, other.type):
        return not field.values.keys().isdisjoint(other.values)
    return field.type == other.type or {field.type, other.type} == {"integer", "number"}
