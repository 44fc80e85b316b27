import json

import pytest
from helpers import SHARED, assistant, needs_corpora, user

from turnstate.evaluation.metrics import DialogueState, TaskSuccess
from turnstate.evaluation.protocol import SystemTurn, estimate_domains, normalised
from turnstate.evaluation.scoring import score
from turnstate.evaluation.states import state_scores

TABLES = {"hotel": [{"id": 1, "name": "a", "area": "north"}, {"id": 2, "name": "b", "area": "south"}]}
GOAL = {"hotel": {"constraints": {"area": "north"}, "requests": ["phone", "reference"]}}


def test_state_scores_by_hand():
    pairs = [
        ({"h-a": " North"}, {"h-a": "north"}),
        ({}, {"h-a": "dontcare"}),
        ({"h-a": "up"}, {"h-a": ["north", "up"], "h-b": ["none", "x"]}),
        ({"h-a": "north", "t-c": "y"}, {"h-a": "north"}),
    ]
    scores = state_scores([{"state": state} for state, _ in pairs], [label for _, label in pairs])
    assert scores["jga"] == 50
    assert scores["slot_accuracy"] == pytest.approx(100 * 10 / 12)
    assert scores["slot_f1"] == 75  # 3 right, of 4 given and 4 wanted
    assert (scores["per_domain"], scores["per_slot"]) == ({"h": 75}, {"h-a": 75, "h-b": 100, "t-c": 75})


def test_calibration_error_by_hand():
    predictions = [{"state": {}, "confidence": {"a": confidence}} for confidence in (0.95, 0.95, 0.55, 0.55)]
    assert state_scores(predictions, [{}, {}, {}, {"a": "x"}])["calibration_error"] == pytest.approx(5)


def test_normalising_a_template():
    template = "[value_choice] [hotel_type]-s are [price range] -ly priced , try [train_id] or [hotel_id] [wifi]."
    assert normalised(template) == "COUNT TYPE are PRICE priced, try TRAINID or ID."


def test_domains_are_estimated_from_state_changes():
    hotel, taxi = {"hotel": {"a": "1", "b": "1"}}, {"taxi": {"a": "1"}}
    turns = [SystemTurn("", state) for state in ({}, taxi | hotel, taxi | hotel, taxi | hotel)]
    estimate_domains(turns)
    assert [turn.active_domains for turn in turns] == [[], ["hotel"], ["taxi"], ["taxi"]]


def dialogue(area, template, booked=("hotel",)):
    reply = assistant("", template=template, booked=list(booked))
    return {"messages": [user("", {"hotel-area": area}), reply], "goal": GOAL}


@pytest.mark.parametrize(
    ("area", "template", "booked", "expected"),
    [
        ("north", "[name] [phone] [reference]", ["hotel"], (100, 100)),
        ("north", "[name] [phone] [reference]", [], (100, 0)),
        ("north", "[name] [reference]", ["hotel"], (100, 0)),
        ("north", "[phone] [reference]", ["hotel"], (0, 0)),
        ("dontcare", "[name] [phone] [reference]", ["hotel"], (0, 0)),
    ],
)
def test_inform_and_success(area, template, booked, expected):
    scores = score([dialogue(area, template)], [dialogue("north", "any", booked)], TABLES)
    assert (scores["inform"], scores["success"]) == expected


def test_the_evaluate_modules(tmp_path):
    states = DialogueState(cache_dir=tmp_path)
    states.add(prediction={"a": "x"}, reference={"a": ["y", "x"]})
    assert states.compute(predictions=[{}], references=[{"b": "y"}])["jga"] == 50
    gold = [dialogue("north", "try [name] on [phone] with [reference]")]
    scores = TaskSuccess(cache_dir=tmp_path).compute(predictions=gold, references=gold, database=TABLES)
    assert scores["combined"] == pytest.approx(200)


@needs_corpora
@pytest.mark.parametrize(
    ("file", "expected"),
    [
        ("published/dots.json.gz", [80.5, 70.6, 16.80, 92.3]),
        ("published/ubar.json.gz", [83.4, 70.3, 17.50, 94.4]),
        ("published/galaxy-e2e.json.gz", [85.4, 75.7, 19.54, 100.1]),
        ("multiwoz21/test.jsonl.gz", [92.3, 88.7, 100, 190.5]),
    ],
)
def test_agreement_with_the_standard_tool(cli, file, expected):
    scores = json.loads(cli("score", SHARED / file, SHARED / "multiwoz21" / "test.jsonl.gz", "--json"))
    assert [scores[name] for name in ("inform", "success", "bleu", "combined")] == pytest.approx(expected, abs=0.5)
