"""The moves in which the user answers the assistant. Each returns whether it was possible."""

import re

from ...dialogue import DONTCARE
from ...schema.numerals import cardinal
from .bank import Field
from .conversation import Conversation
from .statements import OFFER, is_end, may_be_any, moved, sources, step
from .wording import duration, enumeration

_PEOPLE = re.compile(r"(?i)how many (people|of you|guests|passengers|are coming|travel|in your)")
_AGE_GROUP = re.compile(r"(?i)adult|child|kid")


def answer(chat: Conversation) -> bool:
    """Answers the question, barely or in a clause."""
    for field in chat.empty():
        question, value = chat.ask(field), chat.draw(field)
        if field.type == "boolean" and chat.chance(0.2):
            chat.tell(f"{value}, {chat.clause(field, value)}", field, value)
        else:
            chat.tell(chat.bare(field, value) if chat.chance(0.6) else chat.clause(field, value), field, value)
        if field.type == "boolean" and OFFER.search(question):
            chat.leave_acts_open()
        return True
    return False


def answer_two(chat: Conversation) -> bool:
    """Answers two questions in their order."""
    fields = chat.empty(lambda f: not f.slot.multiple and f.type != "boolean")[:2]
    if len(fields) < 2:
        return False
    chat.reply(*map(chat.question, fields))
    words = []
    for field in fields:
        chat.put(field, chat.draw(field))
        words.append(chat.words(field, chat.state[field.name]))
    chat.tell(chat.rng.choice([", ", ", and ", ". "]).join(words))
    return True


def answer_by_contrast(chat: Conversation) -> bool:
    """Names two values and means one, or only rules one out."""
    for field in chat.empty(lambda f: f.type != "boolean"):
        *rest, old = chat.fresh(field, 2)
        chat.ask(field)
        if not rest or (field.is_choice and chat.chance(0.35)):
            chat.tell(chat.phrase("deny", old=chat.words(field, old)), field)
        else:
            words = {"value": chat.words(field, rest[0]), "old": chat.words(field, old)}
            chat.tell(chat.phrase(chat.rng.choice(["contrast", "contrast", "slip"]), field, **words), field, rest[0])
        return True
    return False


def answer_any(chat: Conversation) -> bool:
    for field in chat.empty(may_be_any):
        chat.ask(field)
        key = f"any_{field.type}" if field.type in ("date", "time") and chat.chance(0.5) else "any"
        chat.tell(chat.phrase(key), field, DONTCARE)
        return True
    return False


def answer_nothing(chat: Conversation) -> bool:
    for field in chat.empty():
        chat.ask(field)
        has_none = any(value.lower().startswith("no") for value in field.slot.values)
        chat.tell(chat.phrase("nothing" if field.slot.multiple and not has_none else "unknown"), field)
        chat.leave_acts_open()
        return True
    return False


def answer_same(chat: Conversation) -> bool:
    for field in chat.empty():
        for source in sources(chat, field):
            chat.ask(field)
            chat.tell(chat.phrase("same", source=chat.rng.choice(source.called)), field, chat.state[source.name])
            return True
    return False


def answer_relative(chat: Conversation) -> bool:
    """Gives an end by its distance from the start."""
    for field in chat.empty(lambda f: f.type in ("date", "time") and f.after and chat.held(chat.form.fields[f.after])):
        source = chat.form.fields[field.after]
        if source.type != field.type:
            continue
        count, words = step(chat, field)
        key = "later"
        if field.type == "date" and chat.chance(0.3):
            count, key = chat.rng.choice([(0, "same_day"), (1, "next_day"), (1, "next_day")])
        elif chat.chance(0.4) and is_end(field):
            is_stay = field.type == "date" and count % 7
            key, words = "lasting", duration(count, "night", chat.rng) if is_stay else words
        if value := moved(field.type, chat.held(source)[0], count):
            chat.ask(field)
            chat.tell(chat.phrase(key, value=words, source=chat.rng.choice(source.called)), field, value)
            return True
    return False


def answer_party(chat: Conversation) -> bool:
    """Gives a number of people that has to be added up."""
    if any(_AGE_GROUP.search(field.name + field.slot.description) for field in chat.form.fields.values()):
        return False
    for field in chat.empty(lambda f: f.type == "integer" and f.bounds[0] < 5 and any(map(_PEOPLE.search, f.ask))):
        first, second = chat.rng.randint(2, 5), chat.rng.randint(2, 4)
        ways = [("party", first + second)] * 2 + [("party_with_me", first + 1), ("party_of_1", 1), ("party_of_2", 2)]
        key, total = chat.rng.choice(ways)
        value, other = map(cardinal, (first, second)) if chat.chance(0.5) else map(str, (first, second))
        chat.reply(next(filter(_PEOPLE.search, field.ask)))
        chat.tell(chat.phrase(key, value=value, other=other), field, str(total))
        return True
    return False


def answer_in_two_parts(chat: Conversation) -> bool:
    """Splits a phone number or an email address over two messages."""
    for field in chat.empty(lambda f: f.type in ("phone", "email")):
        value = chat.fresh(field)[0]
        words = chat.words(field, value)
        gaps = [gap.start() for gap in re.finditer(r"@| at " if field.type == "email" else r"[ -]", words)]
        if gaps := [gap for gap in gaps if 3 < gap < len(words) * 0.65]:
            cut = chat.rng.choice(gaps)
            chat.ask(field)
            chat.tell(words[:cut])
            chat.send()
            chat.remark = ""
            if chat.chance(0.5):
                chat.reply(chat.phrase("hold_on"))
            chat.tell(words[cut:].strip(" -"), field, value)
            return True
    return False


def _put_forward(chat: Conversation, field: Field, key: str, words: str) -> None:
    """The assistant names values, so that it is plain which slot they are for."""
    if not field.is_choice:
        chat.reply(chat.phrase("propose_known", field, value=words))
    elif chat.is_clear(field) and field.type in ("date", "time", "enum") and chat.chance(0.6):
        chat.reply(chat.phrase(f"{key}_bare", value=words))
    elif chat.chance(0.55):
        chat.reply(chat.question(field), chat.phrase(f"{key}_bare", value=words))
    else:
        chat.reply(chat.phrase(key, field, value=words))


def weigh_proposal(chat: Conversation) -> bool:
    """Accepts, refuses, counters or puts off what the assistant proposes."""
    for field in chat.empty(lambda f: f.type != "boolean"):
        *rest, value = chat.fresh(field, 2)
        _put_forward(chat, field, "propose", chat.words(field, value))
        outcome = chat.rng.choice(["accept"] * 5 + ["counter"] * 2 + ["refuse", "another", "another", "hesitate"])
        if outcome == "hesitate" and field.is_choice:
            chat.tell(chat.phrase("hesitate"), field)
            if chat.chance(0.5):
                return True
            chat.send()
            chat.remark = ""
            chat.reply(chat.phrase("wait"))
            chat.tell(f"ok, {chat.phrase('accept')}".replace("ok, ok", "ok"), field, value, "agree")
        elif outcome == "counter" and rest:
            chat.tell(chat.phrase("refuse" if field.is_choice else "wrong"), act="refuse")
            chat.tell(
                chat.phrase("instead" if field.is_choice else "bare", value=chat.words(field, rest[0])), field, rest[0]
            )
        elif outcome in ("refuse", "another"):
            _turn_down(chat, field, outcome)
        else:
            chat.tell(chat.phrase("accept" if field.is_choice else "confirm"), field, value, "agree")
        return True
    return False


def weigh_appointment(chat: Conversation) -> bool:
    """Takes a day and a time that are offered together: one pair of two, all of one, or only its day."""
    fields = [
        [f for f in chat.empty() if f.type == form and f.is_choice and chat.is_clear(f)] for form in ("date", "time")
    ]
    if not all(fields):
        return False
    (day,), (hour,) = fields
    pairs = sorted((chat.fresh(day)[0], time) for time in chat.fresh(hour, chat.rng.choice([1, 1, 2])))
    words = [chat.phrase("moment", value=chat.words(day, date), other=chat.words(hour, time)) for date, time in pairs]
    chat.reply(chat.phrase("offer_bare" if pairs[1:] else "propose_bare", value=" or ".join(words)))
    date, time = pairs[0]
    if pairs[1:]:
        key, (date, time) = chat.rng.choice(
            list(zip(["first", "second", "earliest", "latest"], pairs * 2, strict=True))
        )
        chat.tell(chat.phrase("pick", value=chat.phrase(key)))
        chat.leave_acts_open()
    elif chat.chance(0.2):
        _turn_down(chat, day, chat.rng.choice(["refuse", "another"]))
        chat.put(hour, None)
        return True
    elif chat.chance(0.3) and (other := chat.fresh(hour)[0]) != time:
        chat.tell(chat.phrase("same_day_but", value=chat.words(hour, time := other)), act="refuse")
    else:
        chat.tell(chat.phrase("accept"), act="agree")
    chat.put(day, date)
    chat.put(hour, time)
    return True


def _turn_down(chat: Conversation, field: Field, outcome: str) -> None:
    if outcome == "refuse" or not field.is_choice or chat.chance(0.4):
        chat.tell(chat.phrase("refuse" if field.is_choice else "wrong"), field, act="refuse")
    if outcome == "another" and field.is_choice:
        chat.tell(chat.phrase("another") + "?", field, act="another")


def weigh_replacement(chat: Conversation) -> bool:
    """Takes another value, since the assistant cannot offer the one that was asked for."""
    for field in chat.filled(
        lambda f: f in chat.recent and f.is_choice and not f.slot.multiple and chat.is_named_by_value(f)
    ):
        value = chat.fresh(field)[0]
        chat.remark = chat.phrase("unavailable", old=chat.words(field, chat.state[field.name]))
        chat.reply(chat.phrase("propose_bare", value=chat.words(field, value)))
        chat.tell(chat.phrase("accept"), field, value, "agree")
        return True
    return False


def choose(chat: Conversation) -> bool:
    """Picks one of the assistant's options by its place, its size or its name."""
    for field in chat.empty(lambda f: f.is_choice):
        options = chat.fresh(field, chat.rng.choice([2, 2, 3]))
        if len(options) < 2:
            continue
        ways = list(zip(["first", "second", "third"], options, strict=False)) * 2 + [("last", options[-1])]
        if field.type in ("date", "time"):
            options.sort()
            ways = [*zip(["first", "second", "third"], options, strict=False), ("last", options[-1])]
            ways += [("earliest", options[0]), ("latest", options[-1])] * 2
        elif field.type in ("integer", "number"):
            ways += [("least", min(options, key=float)), ("most", max(options, key=float))]
        ways += [("former", options[0]), ("latter", options[1])] if len(options) == 2 else []
        _put_forward(chat, field, "offer", chat.words(field, options, "or"))
        key, value = chat.rng.choice(ways)
        if chat.chance(0.1):
            chat.tell(chat.phrase("neither"), field, act="refuse")
            return True
        if field.slot.multiple and len(options) == 2 and chat.chance(0.4):
            chat.tell(chat.phrase("all"), field, options)
        else:
            words = chat.words(field, value) if chat.chance(0.25) else chat.phrase(key)
            chat.tell(chat.phrase("pick", value=words), field, value)
        chat.leave_acts_open()
        return True
    return False


def check_read_back(chat: Conversation) -> bool:
    """Confirms a summary, mends what the assistant got wrong in it, or changes one thing."""
    fields = chat.filled(lambda f: f.type != "boolean")[:4]
    if len(fields) < 2 or "agree" in chat.messages[-1].get("user_acts", ()):
        return False
    field = fields[0]
    outcome = "confirm" if field.slot.multiple else chat.rng.choice(["confirm", "confirm", "misheard", "change"])
    other = chat.fresh(field)[0]
    read = chat.state | ({field.name: other} if outcome == "misheard" else {})
    items = [
        chat.phrase("read_item", f, value=chat.words(f, read[f.name])) for f in chat.rng.sample(fields, len(fields))
    ]
    chat.remark = ""
    chat.reply(chat.phrase("read_back", value=enumeration(items, chat.rng)))
    if outcome == "confirm":
        chat.tell(chat.phrase("confirm"), act="agree")
        chat.touched.update(chat.form.fields)  # A yes that goes on to change something is no yes.
        return True
    value = chat.state[field.name] if outcome == "misheard" else other
    words = {"value": chat.words(field, value), "old": chat.words(field, read[field.name])}
    chat.tell(chat.phrase("wrong" if chat.chance(0.7) else "nearly"), act="refuse")
    key = "misheard" if chat.is_clear(field) and outcome == "misheard" else "correct_named"
    chat.tell(chat.phrase(key, field, **words) if chat.chance(0.6) else chat.clause(field, value), field, value)
    return True


def decide(chat: Conversation) -> bool:
    """Answers whether the assistant may go ahead. Only a plain yes to what stands counts as `agree`."""
    fields = chat.filled(lambda f: f.type != "boolean")[: chat.rng.randint(0, 4)]
    items = [chat.phrase("read_item", f, value=chat.words(f, chat.state[f.name])) for f in fields]
    chat.remark = ""
    chat.reply(chat.phrase("summary", value=enumeration(items, chat.rng)) if items else "", chat.phrase("go_ahead"))
    outcomes = {"consent": 7, "consent_book": 4, "not_yet": 5, "amend": 4, "ask_first": 3, "hesitate": 2, "cancel": 1}
    [key] = chat.rng.choices(list(outcomes), list(outcomes.values()))
    editable = chat.filled(lambda f: f.type != "boolean" and not f.slot.multiple)
    if key == "amend" and editable:
        field, value = editable[0], chat.fresh(editable[0])[0]
        words = {"value": chat.words(field, value), "old": chat.words(field, chat.state[field.name])}
        change = chat.phrase(
            "instead" if field.type != "text" and chat.is_clear(field) else "correct_named", field, **words
        )
        clause = change if chat.chance(0.6) else chat.clause(field, value)
        chat.tell(chat.phrase("amend", clause=clause), field, value, "refuse")
    elif key == "consent_book":
        chat.tell(chat.phrase(key), act="agree book")
    else:
        key = key.replace("amend", "not_yet")
        acts = {"consent": "agree", "not_yet": "refuse", "ask_first": "ask", "cancel": "cancel"}
        chat.tell(chat.phrase(key), act=acts.get(key, ""))
        if key in ("ask_first", "hesitate"):
            chat.remark = chat.phrase("respond" if key == "ask_first" else "wait")
    chat.touched.update(chat.form.fields)
    return True


def take_note(chat: Conversation) -> bool:
    """Says "ok" to a remark that proposes nothing."""
    chat.remark = ""
    chat.reply(chat.phrase("chatter"))
    chat.tell(chat.phrase("noted"))
    return True


def mend_meridiem(chat: Conversation) -> bool:
    """Says "no, pm" to a time that the assistant repeats in the wrong half of the day."""
    for field in chat.filled(lambda f: f.type == "time" and f in chat.recent):
        held = chat.held(field)[0]
        flipped = f"{(int(held[:2]) + 12) % 24:02}{held[2:]}"
        is_likely = field.bounds[0] - 2 <= int(flipped[:2]) <= field.bounds[1] + 2 and chat.is_in_order(field, flipped)
        heard, value = (held, flipped) if is_likely else (flipped, held)
        if (hour := int(heard[:2]) % 12) == 0:
            continue
        halves = chat.rng.choice(
            [("am", "pm"), ("in the morning", "in the evening" if hour > 4 else "in the afternoon")]
        )
        old, new = halves if heard < value else halves[::-1]
        chat.remark = ""
        chat.reply(chat.phrase("echo", field, value=f"{hour}{heard[2:].replace(':00', '')} {old}"))
        chat.tell(chat.phrase("meridiem", value=new, old=old), field, value)
        chat.leave_acts_open()
        return True
    return False


def finish_list(chat: Conversation) -> bool:
    """Says that a list is complete, or adds to it."""
    for field in chat.filled(lambda f: f.slot.multiple and chat.recent == [f]):
        chat.reply(chat.phrase("more_items", field))
        new = chat.fresh(field)[0]
        if new in chat.held(field) or chat.chance(0.5):
            chat.tell(chat.phrase("thats_all"), field)
        else:
            chat.tell(chat.phrase("add", value=chat.words(field, new)), field, [*chat.held(field), new])
        return True
    return False
