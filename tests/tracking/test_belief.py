"""Weak evidence adds up over a few turns, and noise never does."""

import pytest

from turnstate.schema.slots import Slot
from turnstate.tracking.belief import Belief, averaged, kept_apart, with_alternatives, worth_keeping


def roll_out(*probabilities, persistence=0.8):
    """The states when, turn by turn, a scorer that would else keep the slot gives `elm` these probabilities."""
    state, earlier, states = {}, {}, []
    for probability in probabilities:
        scored = Belief(state, {"name": 1 - probability}, {"name": {"elm": probability}})
        state, confidence, alternatives = with_alternatives(scored, state, earlier, persistence)
        earlier = worth_keeping(alternatives)
        states.append((state.get("name"), confidence["name"]))
    return states


def test_two_weak_turns_set_a_value():
    assert roll_out(0.45, 0.4) == [(None, 0.55), ("elm", pytest.approx(0.4 + 0.8 * 0.45 * 0.6))]


def test_without_persistence_each_state_is_certain():
    assert roll_out(0.45, 0.4, persistence=0) == [(None, 0.55), (None, 0.6)]


def test_a_faint_rival_never_wins():
    assert {value for value, _ in roll_out(*[0.15] * 200)} == {None}


def test_a_clear_new_value_ends_the_doubt():
    scored = Belief({"name": "Oak"}, {"name": 0.98}, {"name": {"Elm": 0.02}})
    state, confidence, alternatives = with_alternatives(
        scored, {"name": "elm"}, {"name": {"oak": 0.1, "none": 0.3}}, 0.8
    )
    assert (state, worth_keeping(alternatives)) == ({"name": "Oak"}, {})
    assert confidence["name"] + sum(alternatives["name"].values()) == pytest.approx(1)


def test_an_edit_ends_the_doubt(tracker):
    result = tracker("I need a hotel in the north")
    result["memory"]["alternatives"] = {"hotel-area": {"west": 1.0}}
    assert tracker("Thanks", result)["state"]["hotel-area"] == "west"
    result["state"]["hotel-area"] = "south"
    assert tracker("Thanks", result)["state"]["hotel-area"] == "south"


def test_two_passes_are_averaged():
    first = Belief({"name": "Elm"}, {"name": 0.8, "area": 1.0}, {"name": {"none": 0.2}})
    second = Belief({}, {"name": 0.6, "area": 1.0}, {"name": {"elm": 0.4}})
    state, confidence, alternatives = averaged(first, second)
    assert (state, confidence) == ({"name": "elm"}, pytest.approx({"name": 0.6, "area": 1.0}))
    assert alternatives == {"name": {"none": pytest.approx(0.4)}}


@pytest.mark.parametrize(
    ("sure", "previous", "state"),
    [
        (0.7, {"from": "Ely"}, {"from": "Ely", "to": "york"}),
        (0.95, {"from": "Ely"}, {"to": "ely"}),
        (0.7, {"from": "Ely", "to": "ely"}, {"from": "Ely", "to": "ely"}),
    ],
)
def test_unlike_slots_do_not_come_to_hold_one_value(sure, previous, state):
    schema = {"from": Slot(unlike=["to"]), "to": Slot(unlike=["from"])}
    scored = Belief({"from": "Ely", "to": "ely"}, {"from": 0.9, "to": sure}, {"to": {"york": 1 - sure}})
    assert kept_apart(scored, previous, schema).state == state
