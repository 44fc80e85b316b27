"""Nothing is booked, changed or cancelled without the user's yes, and a failure stays with its conversation."""

import json

import pytest
from helpers import assistant, on_torch, user

import turnstate
from turnstate.assistant.user_acts import UserActs
from turnstate.assistant.wordings import PLAIN
from turnstate.corpora.tables import read_tables
from turnstate.loading import load_model, pipeline_for
from turnstate.runtime.bundle import BUNDLED

TABLE = "Please book Kumo Sushi for 4 people on Friday at 7pm"
ROOM = "Book the Weir Hotel for 2 people for 3 nights from Monday"
TOWN = read_tables(BUNDLED / "town")


class Venue:
    """A booking system that records its calls. `outcomes` are returned or raised first."""

    def __init__(self, model):
        self.model, self.calls, self.keys, self.outcomes = model, [], [], []

    def book(self, domain, state, row, key):
        self.calls.append(("book", row and row["name"], state))
        self.keys.append(key)
        outcome = self.outcomes.pop(0) if self.outcomes else {"reference": f"REF{len(self.calls)}", "Seat No": 7}
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    def cancel(self, domain, booking):
        self.calls.append(("cancel", domain, booking))
        return self.outcomes.pop(0) if self.outcomes else True

    def agent(self, **options):
        return on_torch(pipeline_for(self.model, **{"book": self.book, "cancel": self.cancel} | options))

    def talk(self, *texts, previous=None, **options):
        agent = self.agent(**options)
        for text in texts:
            previous = json.loads(json.dumps(agent(text, previous=previous)))
        return previous


@pytest.fixture(scope="module")
def model():
    return load_model("dots-multiwoz")


@pytest.fixture
def venue(model):
    return Venue(model)


def test_a_booking_is_read_back_and_made_on_a_yes(venue):
    asked = venue.talk(TABLE)
    details = {"restaurant-bookday": "friday", "restaurant-bookpeople": "4", "restaurant-booktime": "19:00"}
    assert asked["content"] == "Shall I book Kumo Sushi for 4 people on Friday at 19:00?"
    assert (asked["pending"]["action"], asked["pending"]["details"]) == ("book", details)
    assert (asked["pending"]["row"]["name"], venue.calls) == ("Kumo Sushi", [])
    done = venue.talk("Yes please", previous=asked)
    assert venue.calls == [("book", "Kumo Sushi", details | {"restaurant-name": "Kumo Sushi"})]
    assert ("REF1" in done["content"], done["pending"], done["state"]) == (True, None, asked["state"])
    venue.talk("yes", "Thanks", TABLE, "yes", previous=done)
    assert len(venue.calls) == 1


@pytest.mark.parametrize(
    "text",
    [
        "y",
        "OK",
        "That's right, thanks!",
        "yep, book it",
        "sounds good to me",
        "Go ahead.",
        "Please do",
        "Yes, Kumo Sushi please",
        "Yes, and what's the address?",
        "Perfect. I also need a taxi",
    ],
)
def test_agreements(text):
    assert UserActs.of(text).agrees("book", ["Kumo Sushi"], ["taxi"])


@pytest.mark.parametrize(
    "text",
    [
        "no",
        "thanks",
        "ok?",
        "Is that right",
        "not correct",
        "yes but at 8",
        "Yes, if they have parking",
        "yeah no",
        "OK, what's the address?",
        "Sure, let me ask my wife",
        "Fine, I'll do it myself",
        "ok I'll book it",
        "Great, cancel it",
        "yes and my son is coming",
        "Yes please. Wait!",
        "Yes, Chez Odile please",
        "",
    ],
)
def test_what_is_no_agreement(text):
    assert not UserActs.of(text).agrees("book", ["Kumo Sushi"], ["taxi"])


@pytest.mark.parametrize(
    ("text", "learnt", "agrees"),
    [
        ("that would suit us down to the ground", ["agree"], True),
        ("that would suit us down to the ground", [], False),
        ("smashing, get it booked", ["agree", "book"], True),
        ("smashing, move it an hour", ["agree", "change"], False),
        ("smashing, provided it is quiet", ["agree"], False),
        ("smashing, but do not book it", ["agree"], False),
        ("grand, cancel that", ["agree"], False),
        ("grand, goodbye", ["agree"], False),
        ("grand?", ["agree"], False),
    ],
)
def test_a_head_decides_what_is_an_agreement_unless_the_words_qualify_it(text, learnt, agrees):
    assert UserActs.of(text, learnt).agrees("book", ["Kumo Sushi"], ["taxi"]) == agrees


@pytest.mark.parametrize(
    "text", ["Don't book it yet", "How much is a taxi at nine?", "I might book it", "Book it. Wait!"]
)
def test_a_head_cannot_make_a_request_of_these(text):
    assert not UserActs.of(text, ["book"]).books


@pytest.mark.parametrize("confirm", [True, False])
@pytest.mark.parametrize(
    "text",
    [
        "Do not book a table for 4 on Friday at 7pm",
        "We'd be 4 on Friday at 7pm, but please don't reserve anything yet",
        "Please cancel my reservation for 4 on Friday at 7pm",
        "Change my reservation to 4 people on Friday at 7pm",
        "Would they have a table for 4 on Friday at 7pm?",
        "I might book for 4 on Friday at 7pm",
        "How much is a taxi from Kumo Sushi to the Weir Hotel at 9pm?",
    ],
)
def test_words_that_ask_for_no_booking(venue, text, confirm):
    result = venue.talk("I want Japanese food", text, confirm=confirm)
    assert (venue.calls, result["pending"]) == ([], None)
    assert "success" not in result["content"]


@pytest.mark.parametrize("between", ["no", "What's the phone number?", "hang on", "Cancel that"])
def test_only_the_next_message_can_agree(venue, between):
    result = venue.talk(TABLE, between)
    assert result["pending"] is None
    venue.talk("yes", previous=result)
    assert venue.calls == []


def test_a_changed_detail_is_read_back_again(venue):
    asked = venue.talk(TABLE, "Yes, but for 5 people")
    assert (asked["pending"]["details"]["restaurant-bookpeople"], venue.calls) == ("5", [])
    asked["state"]["restaurant-bookday"] = "sunday"
    assert "Sunday" in venue.talk("yes", previous=asked)["content"]
    assert venue.calls == []


def test_a_change_books_anew_and_then_cancels(venue):
    asked = venue.talk(ROOM, "yes", "Sorry, I meant 4 nights")
    assert (asked["pending"]["action"], len(venue.calls)) == ("change", 1)
    venue.talk("yes", previous=asked)
    assert venue.calls[1][2]["hotel-bookstay"] == "4"
    assert venue.calls[2:] == [("cancel", "hotel", {"reference": "REF1", "Seat No": 7})]


def test_a_hurried_correction_is_a_change_and_a_further_booking_is_not(venue):
    booked = venue.talk(TABLE, "yes")
    assert venue.talk("wait no make it 8pm", previous=booked)["pending"]["action"] == "change"
    further = venue.talk("Book another table there for 2 on Sunday at 1pm", previous=booked)
    assert further["pending"]["action"] == "book"


def test_a_change_that_fails_keeps_the_old_booking(venue):
    asked = venue.talk(ROOM, "yes", "Sorry, I meant 4 nights")
    venue.outcomes = [None]
    assert PLAIN["failed"] in venue.talk("yes", previous=asked)["content"]
    assert [call[0] for call in venue.calls] == ["book", "book"]


def test_the_booking_that_is_named_is_cancelled(venue):
    asked = venue.talk(ROOM, "yes", TABLE, "yes", "Cancel the hotel but keep the restaurant")
    assert (asked["pending"]["action"], asked["pending"]["row"]["name"]) == ("cancel", "The Weir Hotel")
    assert PLAIN["unchanged"] in venue.talk("No, keep it", previous=asked)["content"]
    venue.outcomes = [False]
    assert "still stands" in venue.talk("yes", previous=asked)["content"]
    assert "I have cancelled The Weir Hotel" in venue.talk("yes, cancel it", previous=asked)["content"]
    assert [call[:2] for call in venue.calls[2:]] == [("cancel", "hotel")] * 2


@pytest.mark.parametrize("confirm", [True, False])
@pytest.mark.parametrize("text", ["Cancel that", "Sorry, I meant 4 nights"])
def test_without_cancel_nothing_more_is_booked(venue, text, confirm):
    result = venue.talk(ROOM, "yes", text, cancel=None, confirm=confirm)
    assert PLAIN["nochanges"] in result["content"]
    venue.talk("yes", previous=result, cancel=None, confirm=confirm)
    assert len(venue.calls) == 1


def test_without_a_read_back_an_explicit_request_books(venue):
    result = venue.talk(TABLE, confirm=False)
    assert ("REF1" in result["content"], result["pending"]) == (True, None)


def test_no_preference_is_nothing_to_book_on(venue):
    asked = venue.talk(TABLE)
    asked["state"]["restaurant-booktime"] = "dontcare"
    venue.talk("yes", "Book it", "yes", previous=asked)
    assert venue.calls == []


@pytest.mark.parametrize("confirm", [True, False])
def test_a_domain_whose_table_is_missing_is_not_booked(venue, confirm):
    venue.talk(TABLE, "yes", "Book it", "yes", database={"hotel": TOWN["hotel"]}, confirm=confirm)
    assert venue.calls == []


@pytest.mark.parametrize("confirm", [True, False])
@pytest.mark.parametrize("last", [[user("Wait, no!")], [user("thanks"), assistant("Bye")], [assistant("One moment")]])
def test_only_the_last_message_of_a_call_has_effects(venue, last, confirm):
    venue.talk([user(TABLE), *last], confirm=confirm)
    venue.talk([user("yes"), *last], previous=venue.talk(TABLE), confirm=confirm)
    assert venue.calls == []


def test_a_yes_counts_only_for_a_read_back_that_the_user_got(venue):
    asked = venue.talk(TABLE)
    venue.talk([user(TABLE), user("yes")])
    venue.talk([assistant("Would you like to hear about our offers?"), user("yes")], previous=asked)
    assert venue.calls == []
    venue.talk([user(TABLE), assistant(asked["content"]), user("yes")])
    assert len(venue.calls) == 1


def test_a_replayed_log_books_nothing_and_can_be_cancelled(venue):
    asked = venue.talk(TABLE)
    log = [
        user(TABLE),
        assistant(asked["content"]),
        user("yes"),
        assistant(venue.talk("yes", previous=asked)["content"]),
    ]
    venue.talk([*log, user("Please cancel that")], "yes")
    assert venue.calls[1:] == [("cancel", "restaurant", {"reference": "REF1"})]


@pytest.mark.parametrize(
    "failure", [None, {}, {"error": "full"}, {"reference": ""}, {"id": 3, "ok": False}, "REF", TimeoutError("db")]
)
@pytest.mark.parametrize("confirm", [True, False])
def test_a_failed_booking_is_tried_again_with_the_same_key(venue, failure, confirm):
    venue.outcomes = [failure]
    failed = venue.talk(*[TABLE, "yes"][: 1 + confirm], confirm=confirm)
    assert failed["content"].startswith(PLAIN["failed"])
    assert "REF2" in venue.talk("try again", previous=failed, confirm=confirm)["content"]
    assert venue.keys[0] == venue.keys[1]


def test_a_reference_may_have_another_name(venue):
    venue.outcomes = [{"booking_id": 5512}]
    assert "5512" in venue.talk(TABLE, "yes")["content"]


def test_a_key_is_shared_by_retries_alone(venue):
    asked = venue.talk(TABLE)
    venue.talk("yes", previous=asked)
    venue.talk("yes", "Cancel that", "yes", TABLE, "yes", previous=asked)
    venue.talk(TABLE, "yes")
    first, retried, again, another_customer = venue.keys
    assert first == retried
    assert len({first, again, another_customer}) == 3


def test_a_book_that_raises_fails_alone(venue):
    venue.outcomes = [RuntimeError("secret")]
    results = venue.agent()(["yes", "yes"], [venue.talk(TABLE), venue.talk(ROOM)])
    assert sorted(str(result["error"]) for result in results) == ["None", "book raised RuntimeError"]
    assert ["REF2" in result["content"] for result in results] == [not result["error"] for result in results]
    assert "secret" not in json.dumps(results)


def test_a_database_that_raises_fails_alone(venue):
    def search(domain, constraints):
        return {"hotel": TOWN["hotel"][:1]}[domain]

    failed, found = venue.agent(database=search)(["I want Thai food", "I need a hotel in the centre"])
    assert failed["content"].startswith(PLAIN["nodatabase"])
    assert (failed["error"], failed["handover"]) == ("database raised KeyError", True)
    assert (found["matches"], found["error"]) == ({"hotel": 1}, None)


def test_a_wish_without_a_column_is_never_claimed(venue):
    rows = [{"name": "The Plough", "cuisine": "British", "area": "north", "pricerange": "cheap"}]
    reply = venue.talk("I'd like a Korean restaurant", database={"restaurant": rows})["content"]
    assert "korean" not in reply.lower()
    assert "can't confirm the food" in reply


@pytest.mark.parametrize("options", [{"confirm": "no"}, {"book": "yes"}, {"cancel": True}])
def test_bad_options_are_refused(venue, options):
    with pytest.raises(turnstate.InputError, match=next(iter(options))):
        venue.agent(**options)
