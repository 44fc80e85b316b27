from datetime import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from turnstate.schema.quantities import find_numbers
from turnstate.schema.slots import TYPES, Slot
from turnstate.schema.times import find_times
from turnstate.schema.values import match_key
from turnstate.tracking.gazetteer import Gazetteer, Kind


@pytest.mark.parametrize(
    ("text", "times"),
    [
        ("after 5pm", ["17:00"]),
        ("at 7.30 PM please", ["19:30"]),
        ("9:05", ["09:05", "21:05"]),
        ("09:05", ["09:05"]),
        ("17 : 15", ["17:15"]),
        ("by 1715.", ["17:15"]),
        ("12 a.m.", ["00:00"]),
        ("12:30pm", ["12:30"]),
        ("noon", ["12:00"]),
        ("midnight", ["00:00"]),
        ("half past six in the evening", ["18:30"]),
        ("quarter to eight", ["07:45", "19:45"]),
        ("quarter to twelve pm", ["11:45"]),
        ("twenty past 3 pm", ["15:20"]),
        ("seven forty-five am", ["07:45"]),
        ("eight o'clock tonight", ["20:00"]),
        ("11 at night", ["23:00"]),
        ("18h30", ["18:30"]),
        ("24:15", ["24:15"]),
        ("call 01223 456789", []),
        ("31:00", []),
    ],
)
def test_times(text, times):
    assert [found.value for found in find_times(text)] == times


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("a table for Six", ["6"]),
        ("twenty-five people for 3 nights", ["25", "3"]),
        ("a 4-star hotel at 17:30.", ["4"]),
        ("two hundred and five", ["205"]),
        ("1,500 or 2.5", ["1500", "2.5"]),
        ("a couple of us", ["2"]),
        ("someone's phone", []),
        ("at 7.20pm or 8 pm", []),
    ],
)
def test_numbers(text, numbers):
    assert [found.value for found in find_numbers(text)] == numbers


def test_twelve_hour_labels_get_twelve_hour_times():
    assert [found.value for found in TYPES["time12"].find("at 19:30", datetime(2027, 1, 1))][:1] == ["7:30 pm"]


def test_a_key_ignores_case_accents_and_punctuation():
    assert match_key("Rosa's  Café & Bar") == "rosascafeandbar"


GAZETTEER = Gazetteer(
    {
        "name": Slot(["gonville hotel", "rosas bed and breakfast", "gonville"], completes=True),
        "food": Slot(["chinese", "modern european", "european"], respells=True),
        "area": Slot(["centre", "east", "west"], open=False, aliases={"downtown": "centre"}),
        "stop": Slot(["kings cross"], completes=True, respells=True),
    }
)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Rosa's Bed & Breakfast", {("rosas bed and breakfast", Kind.EXACT)}),
        ("the Gonville", {("gonville hotel", Kind.PART), ("gonville", Kind.RARER)}),
        ("chineese in the center", {("chinese", Kind.MISSPELT), ("centre", Kind.MISSPELT)}),
        ("modern european", {("modern european", Kind.EXACT)}),
        ("Downtown", {("centre", Kind.EXACT)}),
        ("king cross", {("kings cross", Kind.MISSPELT), ("kings cross", Kind.PART)}),
        ("the best, at least", set()),
    ],
)
def test_mentions(text, expected):
    assert {(mention.value, mention.kind) for mention in GAZETTEER.mentions(text)} == expected


@given(st.text())
def test_mentions_lie_within_any_text(text):
    assert all(0 <= mention.start < mention.end <= len(text) + 8 for mention in GAZETTEER.mentions(text + " chinese"))
