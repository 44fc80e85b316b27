"""The moves that a user can make whatever the assistant has said. Each returns whether it was possible."""

import re
from datetime import datetime, timedelta

from ...dialogue import DONTCARE, words_of
from ...schema.numerals import cardinal
from .bank import Field
from .conversation import Conversation, alike
from .wording import duration

OFFER = re.compile(r"(?i)\b(shall|should|want|like|need|add|include|(can|may) (I|we)|ok)\b")
"""Tells a question that offers something from one that asks for a fact."""


def volunteer(chat: Conversation, most: int = 0) -> bool:
    """Gives one value or several, each in its own clause."""
    fields = chat.empty()[: most or chat.rng.choice([1, 1, 1, 2, 2, 3])]
    for field in fields:
        value = chat.draw(field)
        clause = chat.clause(field, value)
        chat.tell(chat.phrase("also", clause=clause) if field is fields[0] and chat.messages else clause, field, value)
    return bool(fields)


def telegraph(chat: Conversation) -> bool:
    """Lists values with as few words as tell their slots apart."""
    fields, pieces = chat.empty()[: chat.rng.randint(2, 5)], []
    for field in fields:
        value = chat.draw(field)
        words = chat.words(field, value)
        if field.type == "boolean":
            pieces.append(chat.clause(field, value))
        elif chat.is_clear(field) and field.type not in ("integer", "number") and chat.chance(0.85):
            pieces.append(words)
        elif field.add and chat.chance(0.6):
            pieces.append(chat.framed(field, field.add, words))
        else:
            pieces.append(chat.phrase("label", field, value=words))
        chat.put(field, value)
    if pieces:
        chat.tell(chat.rng.choice([", ", ", ", ", ", ", ", "; ", " / ", ". ", "\n"]).join(pieces))
    return bool(pieces)


def give_range(chat: Conversation) -> bool:
    """Gives a start and an end in one breath, the end perhaps by its distance."""
    empty = {field.name: field for field in chat.empty(lambda f: f.type in ("date", "time"))}
    for end in empty.values():
        start = empty.get(end.after)
        if not start or start.type != end.type or not is_end(end):
            continue
        first, (count, length) = chat.fresh(start)[0], step(chat, end)
        if not (last := moved(end.type, first, count)):
            continue
        if chat.messages and chat.messages[-1]["role"] == "user" and chat.is_silent:
            chat.reply(chat.phrase(f"ask_{end.type}s"))
        if end.type == "date" and count % 7 and chat.chance(0.6):
            length = duration(count, "night", chat.rng)
        key, other = ("range_length", length) if chat.chance(0.35) else ("range", chat.words(end, last))
        chat.put(start, first)
        chat.tell(chat.phrase(key, value=chat.words(start, first), other=other), end, last)
        return True
    return False


def is_end(field: Field) -> bool:
    """Whether a slot ends the period that another begins."""
    return bool(
        field.after and re.search(r"(?i)\b(end|until|last|out|return|back|finish|leav)", field.slot.description)
    )


def correct(chat: Conversation) -> bool:
    for field in chat.filled(lambda f: not f.slot.multiple):
        value = chat.fresh(field)[0]
        ways = [chat.phrase("correct", clause=chat.clause(field, value))]
        if field.type != "boolean":
            words = {"value": chat.words(field, value), "old": chat.words(field, chat.state[field.name])}
            keys = (
                ["correct_named"]
                + ["correct_old"] * chat.is_named_by_value(field)
                + ["correct_bare"] * 3 * _is_meant(chat, field)
            )
            ways += [chat.phrase(key, field, **words) for key in keys]
        chat.tell(chat.rng.choice(ways), field, value)
        return True
    return False


def _is_meant(chat: Conversation, field: Field) -> bool:
    """Whether "make it ..." can only mean this slot."""
    if chat.touched or (chat.asked and alike(field, chat.asked)):
        return False
    return chat.recent == [field] or (chat.is_clear(field) and field.type in ("date", "time", "enum"))


def withdraw(chat: Conversation) -> bool:
    for field in chat.filled(lambda f: f.type != "boolean"):
        by_value = not field.slot.multiple and chat.is_named_by_value(field) and chat.chance(0.4)
        old = chat.words(field, chat.state[field.name])
        chat.tell(chat.phrase("withdraw_value" if by_value else "withdraw", field, old=old), field, "")
        return True
    return False


def rule_out(chat: Conversation) -> bool:
    """Says what a slot is not to hold, and half of the time what it is to hold."""
    for field in chat.empty(lambda f: f.is_choice and f.type not in ("integer", "number")) + chat.filled(
        lambda f: f.slot.multiple
    ):
        *rest, old = chat.fresh(field, 2)
        if old in chat.held(field) or any(old in chat.held(other) for other in chat.form.fields.values()):
            continue
        clauses = [chat.phrase("deny_item" if field.slot.multiple else "deny", old=chat.words(field, old))]
        value = rest[0] if rest and not chat.held(field) and chat.chance(0.5) else None
        if value:
            clauses.insert(chat.rng.randrange(2), chat.clause(field, value))
        for clause in clauses:
            chat.tell(clause, field, value)
        return True
    return False


def keep(chat: Conversation) -> bool:
    """Speaks of a slot without changing it."""
    for field in chat.filled(lambda f: f.type != "boolean"):
        chat.tell(chat.phrase("keep", field, old=chat.words(field, chat.state[field.name])), field)
        return True
    return False


def may_be_any(field: Field) -> bool:
    """Whether "I don't mind" makes sense for a slot, and means none of its listed values."""
    words = {word for value in field.slot.values for word in value.lower().split("_")}
    is_choice = field.is_choice or (field.type == "boolean" and any(map(OFFER.search, field.ask)))
    return (
        is_choice
        and not field.slot.multiple
        and words.isdisjoint({"any", "either", "preference", "flexible", "anytime"})
    )


def waive(chat: Conversation) -> bool:
    for field in chat.filled(may_be_any) if chat.chance(0.3) else chat.empty(may_be_any):
        clause = chat.phrase("any_named", field)
        if field.name in chat.state:
            is_named = field.type != "boolean" and chat.is_named_by_value(field) and chat.chance(0.3)
            old = chat.words(field, chat.state[field.name])
            clause = chat.phrase("relax", old=old) if is_named else chat.phrase("correct", clause=clause)
        chat.tell(clause, field, DONTCARE)
        return True
    return False


def copy(chat: Conversation) -> bool:
    """Gives a slot the value of another."""
    for field in chat.empty():
        for source in sources(chat, field):
            text = chat.phrase("same_named", field, source=chat.rng.choice(source.called))
            chat.tell(text, field, chat.state[source.name])
            return True
    return False


def sources(chat: Conversation, field: Field) -> list[Field]:
    """The filled slots whose value a slot could share."""

    def fits(other: Field) -> bool:
        if (other.type, other.pool, other.money, other.looks) != (field.type, field.pool, field.money, field.looks):
            return False
        if other.name in field.slot.unlike:
            return False
        if field.type in ("integer", "number"):
            return field.bounds[0] <= float(chat.held(other)[0]) <= field.bounds[1]
        if field.type in ("text", "enum"):
            return bool(field.pool) or chat.held(other)[0] in field.values
        return field.type != "boolean" and field.after != other.name and other.after != field.name

    return [] if field.slot.multiple else chat.filled(lambda other: not other.slot.multiple and fits(other))


def moved(form: str, value: str, amount: int) -> str | None:
    """A date so many days later, or a time so many minutes later if that is on the same day."""
    if form == "date":
        return (datetime.fromisoformat(value) + timedelta(amount)).date().isoformat()
    minutes = 60 * int(value[:2]) + int(value[3:]) + amount
    return f"{minutes // 60:02}:{minutes % 60:02}" if 0 <= minutes < 24 * 60 else None


def step(chat: Conversation, field: Field) -> tuple[int, str]:
    """A usual distance between two dates or two times, and the words for it."""
    unit, counts = (
        ("day", [1, 1, 2, 3, 4, 5, 7, 10, 14])
        if field.type == "date"
        else ("minute", [15, 30, 45, 60, 60, 90, 120, 180])
    )
    count = chat.rng.choice(counts)
    return count, duration(count, unit, chat.rng)


def shift(chat: Conversation) -> bool:
    """Changes a date, a time or a count by some amount."""
    for field in chat.filled(lambda f: f.type in ("date", "time", "integer") and f.is_choice and not f.unit):
        old, sign = chat.held(field)[0], chat.rng.choice([1, -1])
        if field.type == "integer":
            count = chat.rng.randint(1, 3)
            if 0 < int(old) + sign * count < 30:
                text = chat.phrase("more" if sign > 0 else "fewer", field, value=cardinal(count))
                chat.tell(text, field, str(int(old) + sign * count))
                return True
            continue
        count, words = step(chat, field)
        value = moved(field.type, old, sign * count)
        if value and chat.is_in_order(field, value) and (field.type == "time" or value >= chat.now.date().isoformat()):
            key = ("move_later" if sign > 0 else "move_earlier") + "_bare" * _is_meant(chat, field)
            chat.tell(chat.phrase(key, field, value=words), field, value)
            return True
    return False


def edit_list(chat: Conversation) -> bool:
    """Adds to a list, takes from it, swaps an item or cuts it down."""
    for field in chat.filled(lambda f: f.slot.multiple and chat.is_named_by_value(f)):
        held = chat.held(field)
        new = [item for item in chat.fresh(field, chat.rng.choice([1, 1, 2])) if item not in held]
        old = chat.rng.choice(held)
        rest = [item for item in held if item != old]
        is_alone = sum(other.slot.multiple for other in chat.form.fields.values()) == 1
        named = "" if is_alone and not (chat.asked and alike(field, chat.asked)) and chat.chance(0.85) else "_named"
        edits = [("remove", [old], rest)] * 2
        if rest:
            edits += [("remove_keep", [old], rest), ("only" + named, [old], [old])]
        if new:
            edits += [("add" + named, new, held + new)] * 4 + [("swap", new[:1], rest + new[:1])] * 2
        key, said, value = chat.rng.choice(edits)
        words = {
            "value": chat.words(field, said),
            "old": chat.words(field, old),
            "other": chat.words(field, rest or held),
        }
        head = old.split()[-1]
        if head.isalpha() and head.islower() and head not in " ".join(rest + new) and chat.chance(0.4):
            words["old"] = f"the {head if field.type == 'text' and len(old.split()) == 2 else words_of(old)}"
        chat.tell(chat.phrase(key, field, **words), field, value)
        return True
    return False


def wonder(chat: Conversation) -> bool:
    """Asks a question, which may mention a value without choosing it."""
    fields = [f for f in chat.empty() + chat.filled() if f.type != "boolean"]
    if not fields:
        return False
    field = chat.rng.choice(fields)
    values = chat.fresh(field, 2)
    keys = ["question", "question", "question_slot"]
    if field.is_choice and field.type not in ("integer", "number"):
        keys += ["question_value"] + [f"question_{field.type}"] * (field.type != "text" and len(values) == 2)
    words = {"value": chat.words(field, values[0]), "other": chat.words(field, values[-1])}
    chat.tell(chat.phrase(chat.rng.choice(keys), field, **words) + chat.rng.choice(["?", "?", ""]), field, act="ask")
    chat.remark = chat.phrase("respond")
    return True


def pause(chat: Conversation) -> bool:
    chat.tell(chat.phrase("pause"))
    chat.remark = chat.phrase("wait")
    return True


def small_talk(chat: Conversation) -> bool:
    if chat.is_silent:
        chat.leave_acts_open()
    chat.tell(chat.phrase("small_talk"))
    return True


def digress(chat: Conversation) -> bool:
    chat.tell(chat.phrase("off_topic"), act="off_topic")
    return True
