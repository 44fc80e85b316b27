"""The live measure is repeatable, and catches what is false."""

import pytest

from turnstate.assistant.database import Database
from turnstate.evaluation.customer import FactChecker, live_scores
from turnstate.loading import load_model
from turnstate.runtime.bundle import BUNDLED
from turnstate.schema.slots import Slot

ROWS = [
    {"name": "Elm", "area": "north", "parking": "no", "phone": "111"},
    {"name": "Oak", "area": "east", "parking": "yes", "phone": "222"},
]


def test_the_same_customers_come_for_a_seed_and_most_get_their_booking():
    model = load_model("dots-multiwoz")
    scores = live_scores(model, BUNDLED / "town", count=10)
    assert scores == live_scores(model, BUNDLED / "town", count=10)
    assert scores["live_booked"] >= 80
    assert (scores["live_wrong_bookings"], scores["live_false_facts"]) == (0, 0)
    assert live_scores(model, {"attraction": [{"name": "The Maze"}]}, count=10) == {}


@pytest.mark.parametrize(
    ("template", "content", "is_false"),
    [
        ("[name] is in the [area].", "Elm is in the north.", False),
        ("[name] is in the [area].", "Elm is in the east.", True),
        ("Try [name]. Ring [phone].", "Try Oak. Ring 111.", True),
        ("Try [name].", "Try Ash.", True),
        ("I have [choice] hotels.", "I have 2 hotels.", False),
        ("I have [choice] hotels.", "I have 3 hotels.", True),
        ("I have [choice] in the [area].", "I have 2 in the north.", True),
        ("[name] has parking.", "Elm has parking.", True),
        ("[name] has no parking.", "Elm has no parking.", False),
    ],
)
def test_replies_are_held_against_the_table(template, content, is_false):
    checker = FactChecker(Database({"hotel": ROWS}, {"hotel-name": Slot(), "hotel-area": Slot()}), "hotel")
    result = {"template": template, "content": content, "pending": None, "domains": ["hotel"], "memory": {"state": {}}}
    assert bool(checker.false_facts(result)) == is_false
