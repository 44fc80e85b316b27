"""Whatever templates the model proposes, the user is told only what is true."""

import pytest

from turnstate.assistant import notices
from turnstate.assistant import realizer as replies
from turnstate.assistant.bookings import BookingDesk, BookingSystem
from turnstate.assistant.database import Database
from turnstate.assistant.domain_context import DomainContext
from turnstate.assistant.ledger import Ledger
from turnstate.assistant.morphology import with_article
from turnstate.assistant.realizer import Realizer
from turnstate.assistant.user_acts import UserActs
from turnstate.schema.slots import Slot
from turnstate.tracking.gazetteer import Gazetteer

SCHEMA = {
    "hotel-name": Slot(),
    "hotel-area": Slot(["north", "east", "west"]),
    "hotel-type": Slot(["guesthouse", "inn"]),
    "hotel-parking": Slot(["yes", "no"]),
    "hotel-nights": Slot(),
    "hotel-day": Slot(["monday"]),
    "taxi-to": Slot(),
}
ROWS = [
    {"name": "house of oak", "area": "north", "type": "inn", "parking": "no", "phone": "111", "postcode": "cb12dp"},
    {"name": "McRae's", "area": "north", "type": "guesthouse", "parking": "yes", "phone": "?", "postcode": "cb2"},
    {"name": "elm lodge", "area": "east", "type": "inn", "parking": "yes", "phone": "333", "postcode": "cb3"},
]
POLICY = {
    "capitalised": ["day"],
    "domains": {
        "hotel": {"table": True, "facts": ["reference"], "needs": ["hotel-day"], "questions": {"hotel-day": "When?"}},
        "taxi": {"table": False, "facts": ["car", "phone"], "needs": [], "questions": {}},
    },
}
BOOK = "I have booked [name] for [day]. Your reference is [reference]."


def say(*candidates, memory=None, book=None, domain="hotel", heard="", said="", source=None, changed=True, **slots):
    state = {f"{domain}-{slot}": value for slot, value in slots.items()}
    memory, database = {} if memory is None else memory, Database(source or {"hotel": ROWS}, SCHEMA)
    contexts, changed = (
        [DomainContext(domain, state, memory, database, POLICY["domains"][domain])],
        list(state) * changed,
    )
    ledger = memory.setdefault("ledger", Ledger())
    ledger.wishes = {domain: "add"} if book else {}
    desk = BookingDesk(BookingSystem(book, confirm=not book), ledger, contexts, UserActs.of(heard), changed, True)
    return Realizer(contexts, [], changed, POLICY, Gazetteer(SCHEMA), desk, heard, said).write(list(candidates))


@pytest.mark.parametrize(
    ("template", "slots", "content"),
    [
        ("[name] is a [type] at [postcode].", {}, "House of Oak is an inn at CB12DP."),
        ("I have [choice] [type]-s.", {"type": "inn"}, "I have 2 inns."),
        ("There is [choice] in the [area].", {"area": "east"}, "There is one in the east."),
        (
            "[name] is in the [area] and [name] is in the [area].",
            {"type": "inn"},
            "House of Oak is in the north and Elm Lodge is in the east.",
        ),
        ("Would you like the [area] or the [area]?", {}, "Would you like the north or the east?"),
        ("[name] has free parking.", {"area": "east"}, "Elm Lodge has free parking."),
        ("I have no [type] in the [area].", {"type": "inn", "area": "west"}, "I have no inn in the west."),
        ("I have nothing called [name].", {"name": "Zed [phone]"}, "I have nothing called Zed [phone]."),
    ],
)
def test_filling(template, slots, content):
    assert say(template, **slots) == (template, content)


@pytest.mark.parametrize(
    "untrue",
    [
        "I have [choice] places in the [area].",  # they are in several
        "They are all [type]-s.",
        "[name] has free parking.",
        "[name] is in the east.",
        "[name] is free.",
        "[name] is the cheapest.",
        "[name] has 4 stars.",
        "[name] is in the same area.",
        "There is [choice] place.",
        "I have no such place.",
        "You are booked.",
        "Sorry, I was unable to book that.",
        "It is [name.",
        "",
    ],
)
def test_the_next_candidate_replaces_an_untrue_one(untrue):
    assert say(untrue, "Which area?").content == "Which area?"


@pytest.mark.parametrize(
    ("name", "heard", "template", "content"),
    [
        ("elm lodge", "Does it have parking?", "Yes it does.", "Yes it does."),
        ("elm lodge", "Great. Is it in the east?", "It is. Anything else?", "It is. Anything else?"),
        ("house of oak", "does it have parking", "Yes it does.", "It has no parking."),
        ("house of oak", "Do you know if it has parking?", "No, it doesn't.", "It has no parking."),
        ("elm lodge", "Does it have a pool?", "Yes it does.", replies.NO_ANSWER),
        ("elm lodge", "Is it in the north?", "Yes, it is!", replies.NO_ANSWER),
        ("elm lodge", "Can you help me?", "Yes, I can.", "Yes, I can."),
    ],
)
def test_a_yes_is_held_against_the_question(name, heard, template, content):
    memory = {}
    say("Try [name].", memory=memory, name=name)
    assert say(template, memory=memory, heard=heard, name=name).content == content


def test_without_a_true_candidate_the_true_sentences_remain():
    assert say("How about [name]? It has parking. Anything else?").template == "How about [name]? Anything else?"
    assert say("It has 9 stars.").content == replies.AT_A_LOSS


def test_no_match_is_said_honestly():
    assert say("[name] is nice.", "Sure, what day?", area="west").content == replies.NO_MATCH


def test_a_denial_must_hold_as_it_is_worded():
    wishes = {"type": "guesthouse", "area": "east"}
    assert say("I have no [type]-s.", "No [type] matches that.", **wishes).content == "No guesthouse matches that."


def test_a_missing_cell_is_said_honestly():
    reply = say("The phone is [phone] and the postcode is [postcode].", "Anything else?", name="mcraes")
    assert reply.content == "I found McRae's. I'm sorry, I don't have the phone. The postcode is CB2."


def test_a_row_is_named_before_its_cells_are_told():
    assert say("The phone is [phone].") == (
        "I found [name]. The phone is [phone].",
        "I found House of Oak. The phone is 111.",
    )


def test_the_offered_row_stays_the_subject_while_it_matches():
    memory = {}
    say("Try [name].", memory=memory, area="east")
    assert say("[name] is on [phone].", memory=memory).content == "Elm Lodge is on 333."
    assert say("[name] is on [phone].", memory=memory, area="north").content == "House of Oak is on 111."


def test_each_booking_is_made_once():
    memory, calls = {}, []

    def book(*booking):
        calls.append(booking)
        return {"reference": f"r{len(calls)}"}

    for _ in range(2):
        reply = say(BOOK, memory=memory, book=book, area="east", day="monday")
        assert reply.content == "I have booked Elm Lodge for Monday. Your reference is r1."
    assert say(
        "The reference is [reference].", memory=memory, book=book, name="elm lodge", day="monday"
    ).content.endswith("r1.")
    assert calls == [("hotel", {"hotel-area": "east", "hotel-day": "monday"}, ROWS[2])]
    assert say(BOOK, memory=memory, book=book, day="friday").content.endswith("r2.")


@pytest.mark.parametrize(
    ("heard", "content"),
    [("thanks", "Anything else?"), ("What was the reference?", "It is booked. The reference is r1. Anything else?")],
)
def test_a_booking_is_told_again_only_if_the_user_asks(heard, content):
    template = "It is booked. The reference is [reference]. Anything else?"
    turn = {"memory": {}, "book": lambda *_: {"reference": "r1"}, "changed": False, "area": "east", "day": "monday"}
    said = say(template, heard="yes please", **turn).content
    assert say(template, heard=heard, said=said, **turn).content == content
    assert "r1" in say(template, heard=heard, said="A logged reply stood in for that one.", **turn).content


def test_a_search_whose_list_cannot_be_said_gives_its_count():
    assert say("I have 7 inns. Which one?", area="north").content == "I have 2 options. Which one?"


def test_nothing_is_booked_without_a_callback_a_row_or_the_details():
    assert say(BOOK, day="monday").content == notices.NO_BOOKINGS
    assert say(BOOK, book=pytest.fail, day="monday", area="west").content == replies.NO_MATCH
    assert say(BOOK, book=pytest.fail).content == "When?"


def test_a_user_who_has_begun_a_booking_is_asked_for_its_next_detail(monkeypatch):
    monkeypatch.setitem(POLICY["domains"]["hotel"], "needs", ["hotel-nights", "hotel-day"])
    assert say("Lovely. Anything else?", name="elm lodge", nights="2").content == "Lovely. When?"
    assert say("Lovely. Anything else?", name="elm lodge").content == "Lovely. Anything else?"
    searched = say("Lovely. Anything else?", source=lambda *_: ROWS[2:], name="elm lodge", nights="2")
    assert searched.content == "Lovely. When?"


@pytest.mark.parametrize(
    ("value", "said"), [("moderate", "moderately"), ("affordable", "affordably"), ("low", "low"), ("budget", "budget")]
)
def test_only_a_value_with_an_adverb_becomes_one(value, said):
    rows = {"hotel": [{"name": "Elm", "price": value}]}
    for template in "[name] is [price] priced.", "[name] is [price]-ly priced.":
        assert say(template, source=rows).content == f"Elm is {said} priced."


def test_the_row_is_named_before_its_booking():
    reply = say("It is booked. The reference is [reference].", book=lambda *_: {"reference": "r"}, day="monday")
    assert reply.content == "I found House of Oak. It is booked. The reference is r."


@pytest.mark.parametrize(
    ("article", "value", "text"),
    [("the ", "The Elm", "The Elm"), ("The ", "Theatre", "The Theatre"), ("A ", "inn", "An inn")],
)
def test_articles(article, value, text):
    assert with_article(article, value) == text


def test_a_booking_tells_the_facts_that_it_has():
    template = "A [car] will take you to [to]. Call [phone]."
    taxi = {"domain": "taxi", "to": "Ely"}
    assert (
        say(template, book=lambda *_: {"car": "orange van", "phone": 7}, **taxi).content
        == "An orange van will take you to Ely. Call 7."
    )
    assert (
        say(template, book=lambda *_: {"reference": "T1"}, **taxi).content == f"{notices.BOOKED} The reference is T1."
    )
