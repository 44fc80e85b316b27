"""Whatever acts and templates the model proposes, the user is told only what is true."""

from datetime import datetime

import pytest

import turnstate
from turnstate.assistant.bookings import BookingDesk, BookingSystem
from turnstate.assistant.database import Database
from turnstate.assistant.domain_context import DomainContext
from turnstate.assistant.ledger import Booking, Ledger
from turnstate.assistant.morphology import with_article
from turnstate.assistant.policy import Policy
from turnstate.assistant.realizer import Realizer
from turnstate.assistant.references import Hearing
from turnstate.assistant.revision import Finding
from turnstate.assistant.user_acts import UserActs
from turnstate.assistant.wordings import PLAIN, Act, Wordings
from turnstate.corpora.replies import derived_acts
from turnstate.dialogue import InputError
from turnstate.schema.slots import Slot
from turnstate.tracking.gazetteer import Gazetteer

SCHEMA = {
    "hotel-name": Slot(),
    "hotel-area": Slot(["north", "east", "west"]),
    "hotel-type": Slot(["guesthouse", "inn", "hotel"]),
    "hotel-parking": Slot(["yes", "no"]),
    "hotel-stars": Slot(form="number"),
    "hotel-day": Slot(["monday"]),
    "taxi-to": Slot(),
}
COLUMNS = "name", "area", "type", "parking", "stars", "phone", "postcode"
ROWS = [
    dict(zip(COLUMNS, cells, strict=True))
    for cells in [
        ("house of oak", "north", "inn", "no", "3", "1111", "cb12dp"),
        ("McRae's", "north", "guesthouse", "yes", "4", "?", "cb2"),
        ("elm lodge", "east", "inn", "yes", "4", "3333", "cb3"),
    ]
]
RULES = {
    "hotel": {"table": True, "facts": ["reference"], "needs": ["hotel-day"]},
    "taxi": {"table": False, "facts": ["car", "phone"], "needs": []},
}
BOOK = "I have booked [name] for [day]. Your reference is [reference]."


def say(*candidates, acts=None, memory=None, book=None, domain="hotel", heard="?", said="", source=None, **slots):
    """The reply to a turn that sets the `slots`. By default, the model's acts are those of its first template."""
    state, gazetteer = {f"{domain}-{slot}": value for slot, value in slots.items()}, Gazetteer(SCHEMA)
    memory = {} if memory is None else memory
    changed, memory["state"] = [s for s in state if memory.get("state", {}).get(s) != state[s]], state
    context = DomainContext(domain, state, memory, Database(source or {"hotel": ROWS}, SCHEMA), RULES[domain], ["day"])
    ledger = memory.setdefault("ledger", Ledger())
    ledger.wishes = {domain: "add"} if book else {}
    hearing = Hearing(heard, UserActs.of(heard), gazetteer.mentions(heard), SCHEMA, datetime(2027, 1, 1), None)
    desk = BookingDesk(BookingSystem(book, confirm=not book), ledger, [context], hearing.acts, changed, True)
    policy = Policy([context], {domain: Finding(hearing.question(context, []))}, changed, hearing, desk, [said], bool)
    plan = policy.decide(acts or derived_acts(candidates[0], [domain], []), list(RULES))
    return Realizer(plan, [context], Wordings(None, {"hotel-day": "When?"}), gazetteer).write(list(candidates))


@pytest.mark.parametrize(
    ("template", "slots", "content"),
    [
        ("[name] is a [type] at [postcode].", {}, "House of Oak is an inn at CB12DP."),
        ("I have [choice] [type]-s. Try [name].", {"type": "inn"}, "I have 2 inns. Try House of Oak."),
        ("I have [name] and [name].", {"type": "inn"}, "I have House of Oak and Elm Lodge."),
        ("Would you like the [area] or the [area]?", {}, "Would you like the north or the east?"),
        ("[name] has free parking.", {"area": "east"}, "Elm Lodge has parking."),
        ("[name] is a [stars] star hotel.", {"area": "east"}, "Elm Lodge is a 4 star inn."),
    ],
)
def test_filling(template, slots, content):
    assert say(template, **slots).content == content


@pytest.mark.parametrize(
    "untrue",
    [
        "I have [choice] places in the [area].",  # they are in several
        "They are all [type]-s.",
        "[stars] are [type]-s.",
        "[name] and [name] are [type]-s.",
        "[name] has parking.",
        "[name] is in the east.",
        "[name] is free.",
        "[name] is the cheapest.",
        "[name] has 4 stars.",
        "[name] is in the same area.",
        "There is [choice] place.",
        "Thank you for visiting Cambridge.",
        "I have no such place.",
        "Yes, it does.",
        "You are booked.",
        "Sorry, I was unable to book that.",
        "It is [name.",
        "",
    ],
)
def test_the_next_candidate_replaces_an_untrue_one(untrue):
    assert say(untrue, "Try [name].", acts=["hotel-inform-name"]).content == "Try House of Oak."


@pytest.mark.parametrize(
    ("name", "heard", "content"),
    [
        ("elm lodge", "Does it have parking?", "Yes. Elm Lodge has parking."),
        ("house of oak", "can we park there", "No. House of Oak has no parking."),
        ("house of oak", "Do you know if it has parking?", "No. House of Oak has no parking."),
        ("elm lodge", "Great. Is it in the east?", "Yes. It is in the east."),
        ("elm lodge", "Do you know whether it is in the north?", "No. It is in the east."),
        ("elm lodge", "Does it have a pool?", PLAIN["noanswer"]),
    ],
)
def test_a_yes_or_a_no_comes_from_the_cell(name, heard, content):
    memory = {}
    say("Try [name].", memory=memory, name=name)
    assert say("Yes, it does.", memory=memory, heard=heard, name=name).content == content


def test_without_a_true_candidate_the_true_sentences_remain_and_plain_ones_complete_them():
    assert say("How about [name]? It has parking. Anything else?").template == "How about [name]? Anything else?"
    reply = say("It has 9 stars. Anything else?", acts=["hotel-inform-phone"])
    assert reply.content == "I recommend House of Oak. The phone number is 1111. Anything else?"
    assert reply.template == "I recommend [name]. The phone number is [phone]. Anything else?"


def test_no_match_is_said_honestly_with_a_wish_to_give_up():
    wishes = {"type": "guesthouse", "area": "east"}
    relax = "Would you like to try a different area?"
    assert say("[name] is nice.", "Sure, what day?", **wishes).content == f"{PLAIN['nooffer']} {relax}"
    reply = say("I have no [type]-s.", "I have no [type] in the [area].", **wishes)
    assert reply.content == f"I have no guesthouse in the east. {relax}"


def test_an_unknown_name_is_said_as_it_was_typed():
    assert say("The phone is [phone].", name="Zed [phone] {x}").content.startswith(
        "I'm sorry, I don't know Zed [phone] {x}."
    )


def test_a_missing_cell_is_said_honestly():
    reply = say("The phone is [phone] and the postcode is [postcode].", heard="Phone and postcode?", name="mcraes")
    assert reply.content == "I found McRae's. I'm sorry, I don't have the phone number. The postcode is CB2."


def test_the_offered_row_stays_the_subject_while_it_matches():
    memory = {}
    say("Try [name].", memory=memory, area="east")
    assert say("[name] is on [phone].", memory=memory).content == "Elm Lodge is on 3333."
    assert say("[name] is on [phone].", memory=memory, area="north").content == "House of Oak is on 1111."


def test_each_booking_is_made_once():
    memory, calls = {}, []

    def book(*booking):
        calls.append(booking)
        return {"reference": f"r{len(calls)}"}

    for _ in range(2):
        reply = say(BOOK, memory=memory, book=book, area="east", day="monday")
        assert reply.content == "I have booked Elm Lodge for Monday. Your reference is r1."
    assert calls == [("hotel", {"hotel-area": "east", "hotel-day": "monday"}, ROWS[2])]
    assert say(BOOK, memory=memory, book=book, day="friday").content.endswith("r2.")


@pytest.mark.parametrize(
    ("heard", "content"),
    [("thanks", "Anything else?"), ("What was the reference?", "It is booked. The reference is r1. Anything else?")],
)
def test_a_booking_is_told_again_only_if_the_user_asks(heard, content):
    template = "It is booked. The reference is [reference]. Anything else?"
    turn = {"memory": {}, "book": lambda *_: {"reference": "r1"}, "area": "east", "day": "monday"}
    said = say(template, heard="yes please", **turn).content
    assert said == f"I found Elm Lodge. {template.replace('[reference]', 'r1')}"
    assert say(template, heard=heard, said=said, **turn).content == content


def test_nothing_is_booked_without_a_callback_a_row_or_the_details():
    assert say(BOOK, area="east", heard="Book it", day="monday").content == PLAIN["nobookings"]
    assert say(BOOK, book=pytest.fail, day="monday", area="west").content.startswith(PLAIN["nooffer"])
    assert say(BOOK, book=pytest.fail, area="east").content == "I found Elm Lodge. When?"


@pytest.mark.parametrize(("value", "said"), [("moderate", "moderately"), ("affordable", "affordably"), ("low", "low")])
def test_only_a_value_with_an_adverb_becomes_one(value, said):
    rows = {"hotel": [{"name": "Elm", "price": value}]}
    for template in "[name] is [price] priced.", "[name] is [price]-ly priced.":
        assert say(template, source=rows).content == f"Elm is {said} priced."


@pytest.mark.parametrize(
    ("article", "value", "text"),
    [("the ", "The Elm", "The Elm"), ("The ", "Theatre", "The Theatre"), ("A ", "inn", "An inn")],
)
def test_articles(article, value, text):
    assert with_article(article, value) == text


def test_a_booking_tells_the_facts_that_it_has():
    template, taxi = "A [car] will take you to [to]. Call [phone].", {"domain": "taxi", "to": "Ely"}
    told = say(template, book=lambda *_: {"car": "orange van", "phone": 7}, **taxi).content
    assert told == f"{PLAIN['booked']} An orange van will take you to Ely. Call 7."
    assert (
        say(template, book=lambda *_: {"reference": "T1"}, **taxi).content == f"{PLAIN['booked']} The reference is T1."
    )


def test_a_pipeline_takes_wordings():
    assert turnstate.load("dots-multiwoz", wordings={"greet": "Ahoy!"})("hello")["content"] == "Ahoy!"


def test_the_users_own_wordings_replace_ours():
    wordings = Wordings({"inform-phone": "Ring {value}.", "confirm-book": "{new}, right?", "detail-bikes": "x{value}"})
    assert wordings.say(Act("shop", "inform", "telephone", fields={"value": "12"})).content == "Ring 12."
    booking = Booking("shop", "1", "Spokes", None, {"shop-bikes": "2", "shop-day": "monday"})
    assert (
        wordings.say(Act("shop", "confirm", "book", fields={"new": booking})).content == "Spokes on Monday x2, right?"
    )


@pytest.mark.parametrize(
    "own",
    [
        {"gret": "Hi"},
        {"greet": "Hi {name}"},
        {"greet": 3},
        {"greet": "{"},
        {"greet": ""},
        {"confirm-book": "OK?"},
        ["Hi"],
    ],
)
def test_a_wording_that_cannot_do_its_job_is_refused(own):
    with pytest.raises(InputError, match="wording"):
        Wordings(own)
