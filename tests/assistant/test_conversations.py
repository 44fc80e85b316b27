"""What a customer can do in a town that the bundled assistant has never seen."""

import json
from datetime import datetime

import pytest

from turnstate.assistant.bookings import pretend_to_book, pretend_to_cancel
from turnstate.loading import load_model

WEDNESDAY = datetime(2027, 3, 10, 9)
HOTEL = "name", "type", "area", "pricerange", "stars", "parking", "price", "pets allowed", "check-in time", "phone"
TOWN = {
    "hotel": [
        dict(zip(HOTEL, cells, strict=True))
        for cells in [
            ("Gull House", "hotel", "north", "moderate", "3", "no", "80 euros", "no", "14:00", "555 0101"),
            ("The Anchorage", "hotel", "north", "moderate", "4", "yes", "95 euros", "yes", "15:00", "555 0102"),
            ("Tern Cottage", "hotel", "south", "cheap", "2", "yes", "40 euros", "no", "16:00", "555 0103"),
        ]
    ],
    "train": [
        {"trainID": f"SB{hour}", "day": "friday", "departure": "Saltby", "destination": "Dunmoor"}
        | {"leaveAt": f"{hour:02}:10", "arriveBy": f"{hour:02}:55", "platform": str(hour % 5)}
        for hour in (7, 11, 16, 21)
    ],
}
TRAIN = "I need a train from Saltby to Dunmoor on Friday, leaving after 10am"
GULL = "Tell me about Gull House"


@pytest.fixture(scope="module")
def talk():
    agent = load_model("dots-multiwoz").build_tracker(
        8, True, database=TOWN, book=pretend_to_book, cancel=pretend_to_cancel
    )

    def run(*texts, previous=None):
        for text in texts:
            [rollout] = agent.roll_out(
                [{"messages": [{"role": "user", "content": text}], "now": WEDNESDAY}], [previous]
            )
            previous = json.loads(json.dumps(rollout.last))
        return previous

    return run


@pytest.mark.parametrize(
    ("moves", "train"),
    [
        (["Could I go a bit later?"], "SB16"),
        (["a later one", "later still"], "SB21"),
        (["That's too late"], "SB7"),
        (["Give me the last train"], "SB21"),
        (["The second one"], "SB16"),
        (["I'd prefer the 21:10"], "SB21"),
        (["SB7 please"], "SB7"),
        (["anything later?", "no, back to the previous one"], "SB11"),
    ],
)
def test_the_row_that_the_user_moves_to_is_the_one_that_is_booked(talk, moves, train):
    moved = talk(TRAIN, *moves)
    assert train in moved["content"]
    assert talk("Book 2 tickets", previous=moved)["pending"]["row"]["trainID"] == train


def test_a_step_that_leads_nowhere_says_so_and_stays(talk):
    stuck = talk(TRAIN, "the 21:10", "Is there a later one?")
    assert "no later one" in stuck["content"]
    assert "21:55" in talk("When does it arrive?", previous=stuck)["content"]


def test_a_step_waits_for_the_day(talk):
    assert "SB21" in talk("When is the last train from Saltby to Dunmoor?", "Friday")["content"]


def test_something_else_is_another_match(talk):
    assert "Anchorage" in talk("I need a hotel in the north", GULL, "Have you got something else?")["content"]


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("Can we park there?", "No. Gull House has no parking."),
        ("Does the Anchorage have parking?", "Yes. The Anchorage has parking."),
        ("What does it cost a night?", "80 euros"),
        ("Are pets allowed?", "No."),
        ("Can I bring a dog?", "no pets"),
        ("When can we check in?", "14:00"),
        ("What's the phone number of Tern Cottage?", "555 0103"),
    ],
)
def test_any_column_of_any_row_is_told(talk, question, answer):
    assert answer in talk(GULL, question)["content"]


def test_a_question_leaves_the_search_as_it_was(talk):
    found = talk("I need a hotel in the south")
    for question in "Is it expensive?", "Is it in the north?", "What's the phone number for Gull House?":
        state = talk(question, previous=found)["state"]
        assert {slot: value for slot, value in state.items() if slot != "hotel-name"} == found["state"]


def test_a_new_wish_outweighs_an_old_name(talk):
    result = talk(GULL, "What about a hotel in the south instead?")
    assert "Tern Cottage" in result["content"]
    assert result["state"].get("hotel-name") != "Gull House"


def test_a_yes_gives_up_the_wish_that_stands_in_the_way(talk):
    stuck = talk("I need a cheap hotel in the north")
    assert "different area" in stuck["content"]
    assert "Tern Cottage" in talk("yes please", previous=stuck)["content"]


@pytest.mark.parametrize(
    "text", ["What's the phone number of the Crimson Heron?", "Book a room at Crimson Heron for 2"]
)
def test_an_unknown_place_gets_nothing_of_another(talk, text):
    result = talk(GULL, text)
    assert "don't know Crimson Heron" in result["content"]
    assert ("555" in result["content"], result["pending"]) == (False, None)


@pytest.mark.parametrize("text", ["Will there be thunder on Sunday?", "Who painted the Mona Lisa?"])
def test_straying_changes_nothing_and_is_marked(talk, text):
    found = talk(GULL)
    strayed = talk(text, previous=found)
    assert (strayed["state"], strayed["handover"], found["handover"]) == (found["state"], True, False)
    assert "a hotel" in strayed["content"]
    assert "555 0101" in talk("And their phone number?", previous=strayed)["content"]


def test_what_it_can_do_comes_from_its_domains(talk):
    assert "find and book a hotel, a restaurant or a train" in talk("What can you help me with?")["content"]


def test_tomorrow_is_a_weekday(talk):
    assert (
        talk("Book Gull House for 2 people for 3 nights from tomorrow")["pending"]["details"]["hotel-bookday"]
        == "thursday"
    )


def test_a_second_bookings_details_are_asked_for(talk):
    further = talk("Book Gull House for 2 people for 3 nights from Monday", "yes", "Please book Tern Cottage too")
    assert (further["pending"], [slot for slot in further["state"] if "book" in slot]) == (None, [])
    assert any("request" in act for act in further["acts"])
