"""Composes a labelled dialogue from a form, one move after another."""

import random
from collections.abc import Callable
from datetime import datetime, timedelta

from ...dialogue import Dialogue
from . import exchanges, statements
from .bank import Form
from .conversation import Conversation

Move = Callable[[Conversation], bool]

# A move that is seldom possible has a weight to match.
STATEMENTS: dict[Move, float] = {
    statements.volunteer: 14,
    statements.telegraph: 2,
    statements.give_range: 45,
    statements.correct: 9,
    statements.rule_out: 2,
    statements.edit_list: 18,
    statements.withdraw: 2.5,
    statements.keep: 0.7,
    statements.waive: 1.2,
    statements.copy: 4,
    statements.shift: 2,
    statements.wonder: 4,
    statements.small_talk: 2,
    statements.pause: 2,
    statements.digress: 1.5,
}
EXCHANGES: dict[Move, float] = {
    exchanges.answer: 34,
    exchanges.answer_two: 3,
    exchanges.answer_by_contrast: 4,
    exchanges.answer_any: 2.5,
    exchanges.answer_nothing: 1.5,
    exchanges.answer_same: 10,
    exchanges.answer_relative: 40,
    exchanges.answer_party: 40,
    exchanges.answer_in_two_parts: 6,
    exchanges.weigh_proposal: 9,
    exchanges.weigh_appointment: 60,
    exchanges.weigh_replacement: 2,
    exchanges.decide: 2,
    exchanges.take_note: 0.6,
    exchanges.choose: 6,
    exchanges.check_read_back: 5,
    exchanges.mend_meridiem: 6,
    exchanges.finish_list: 10,
}
AFTERTHOUGHTS: dict[Move, float] = {
    statements.volunteer: 12,
    statements.give_range: 15,
    statements.correct: 3,
    statements.rule_out: 1,
    statements.edit_list: 6,
    statements.waive: 0.7,
    statements.withdraw: 0.5,
    statements.wonder: 1.5,
    statements.small_talk: 2,
}
"""What may follow another move in the same message."""


def simulate(form: Form, rng: random.Random, before: Dialogue | None = None) -> Dialogue:
    """A new dialogue, or one that goes on from `before`, which ends with a labelled message of the user."""
    start = datetime(2024, 1, 1, 8) + timedelta(days=rng.randrange(2500), minutes=rng.randrange(600))
    now = datetime.fromisoformat(before["now"]) if before else start
    chat = Conversation(form, rng, now, has_assistant=rng.random() < 0.88)
    if before:
        chat.resume(before["messages"])
    if not chat.filled():
        _open(chat)
    for _ in range(rng.randint(1, 3 if before else 6)):
        if not (chat.has_assistant and chat.chance(0.65) and _make(chat, EXCHANGES)):
            _prompt(chat)
            _make(chat, STATEMENTS)
        if chat.chance(0.25):
            _make(chat, AFTERTHOUGHTS)
        chat.send()
    if chat.chance(0.4):
        _close(chat)
    schema = (before["schema"] if before else {}) | form.schema
    return {"id": f"simulated/{form.name}", "now": now.isoformat(), "schema": schema, "messages": chat.messages}


def _make(chat: Conversation, moves: dict[Move, float]) -> bool:
    """Draws moves until one is possible."""
    left = dict(moves)
    while left:
        [move] = chat.rng.choices(list(left), list(left.values()))
        if move(chat):
            return True
        del left[move]
    return False


def _prompt(chat: Conversation) -> None:
    """The assistant invites more, or asks a question that the user will pass over, or says nothing."""
    fields = chat.empty()
    if fields and chat.chance(0.55):
        chat.ask(fields[0])
    elif chat.chance(0.85):
        chat.reply(chat.phrase("invite"))


def _open(chat: Conversation) -> None:
    """The first message on a form. Where a schema has several domains, it says which one is meant."""
    is_only = not chat.form.domain
    if is_only and chat.has_assistant and chat.chance(0.1) and exchanges.answer(chat):
        chat.send()
        return
    if chat.messages:
        chat.reply(chat.phrase("invite"))
    elif chat.chance(0.25):
        chat.reply(chat.phrase("welcome"))
    if chat.chance(0.25):
        chat.tell(chat.phrase("next_topic" if len(chat.messages) > 1 else "hello"))
    if is_only and chat.chance(0.1):
        act = chat.rng.choice(["change", "cancel"])
        chat.tell(chat.phrase(act), act=act)
        if chat.chance(0.6):
            statements.volunteer(chat)
    elif (is_only and chat.chance(0.2)) or not chat.form.openers:
        chat.rng.choice([statements.telegraph, statements.volunteer])(chat)
    else:
        _state_purpose(chat)
        if chat.chance(0.5):
            statements.give_range(chat)
        if chat.chance(0.55):
            statements.volunteer(chat, chat.rng.choice([0, 0, 0, 4, 7]))
    if chat.chance(0.08):
        chat.rng.choice([statements.small_talk, statements.rule_out, statements.waive])(chat)
    chat.send()


def _state_purpose(chat: Conversation) -> None:
    """An opener, with fragments that give values. Whether it already asks to book is a matter of taste."""
    text = chat.rng.choice(chat.form.openers).rstrip(".?!")
    links = set()
    for field in chat.empty(lambda f: f.add)[: chat.rng.choice([0, 1, 1, 2, 2, 3, 4])]:
        value = chat.draw(field)
        fragment = chat.framed(field, field.add, chat.words(field, value))
        link = fragment.split()[0]
        text += (", " if link in links or not link.isalpha() or chat.chance(0.15) else " ") + fragment
        links.add(link)
        chat.put(field, value)
    chat.tell(text)
    chat.leave_acts_open()


def _close(chat: Conversation) -> None:
    if not (chat.has_assistant and chat.chance(0.65) and exchanges.decide(chat)):
        chat.reply(chat.phrase("invite"))
        key = chat.rng.choice(["book", "book", "book", "bye", "bye", "cancel", "change", "hold_off"])
        chat.tell(chat.phrase(key), act={"bye": "", "hold_off": "refuse"}.get(key, key))
    chat.send()
