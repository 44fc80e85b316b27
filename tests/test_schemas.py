"""A schema as an input: at loading, in a dialogue and on the command line."""

import datetime
import json
from typing import Literal

import pytest
from helpers import assistant, same, user, write_lines
from pydantic import BaseModel, Field
from transformers import AutoModel, pipeline

import turnstate
from turnstate import InputError


class Repair(BaseModel):
    """Booking a bicycle in for repair."""

    bike: Literal["road", "mountain", "electric"] = Field(description="The kind of bicycle")
    faults: list[str] = Field(description="What is wrong with it")
    drop_off: datetime.date = Field(description="When the customer brings it")
    needs_loan_bike: bool | None = None


SLOTS = ["bike", "faults", "drop_off", "needs_loan_bike"]
TOOL = {"type": "function", "function": {"name": "repair", "parameters": Repair.model_json_schema()}}
FILLED = {"bike": "electric", "faults": ["flat tyre", "bent wheel"], "drop_off": "2027-03-11"}
NOW = datetime.datetime(2027, 3, 10, 9)


@pytest.fixture(scope="module")
def repairs():
    return turnstate.load("csil-base", schema=Repair)


@pytest.mark.parametrize(("schema", "domain"), [(Repair, ""), (Repair.model_json_schema(), ""), ([TOOL], "repair-")])
def test_a_form_is_filled_from_its_schema_alone(schema, domain):
    tracker = turnstate.load("csil-base", schema=schema)
    result = tracker("my electric bike has a flat tyre and a bent wheel, can I bring it tomorrow?", now=NOW)
    assert result["state"] == {domain + slot: value for slot, value in FILLED.items()}
    assert (result["missing"], list(result["confidence"])) == ([], [domain + slot for slot in SLOTS])


def test_missing_keeps_the_schemas_order(repairs):
    assert repairs([], {"state": {"faults": ["squeak"]}})["missing"] == ["bike", "drop_off"]


def test_parse_gives_the_model_or_typed_values(repairs):
    typed = FILLED | {"drop_off": datetime.date(2027, 3, 11)}
    assert repairs.parse({"state": FILLED}) == Repair(**typed)
    assert turnstate.load("csil-base", schema=Repair.model_json_schema()).parse({"state": FILLED}) == typed
    with pytest.raises(InputError, match="drop_off"):
        repairs.parse(repairs([], {"state": {"bike": "road", "faults": ["squeak"]}}))


def test_a_date_is_resolved_on_the_turn_that_says_it(repairs):
    first = json.loads(json.dumps(repairs("can I bring it tomorrow?", now=NOW)))
    later = repairs([assistant("Which kind of bike?"), user("a road bike")], first, now="2027-03-12T10:00")
    assert later["state"] == {"bike": "road", "drop_off": "2027-03-11"}
    assert later["memory"]["messages"][0]["now"] == "2027-03-10T09:00:00"
    assert "now" not in later["memory"]["messages"][2]


def test_a_dialogues_own_time_goes_first(repairs):
    dialogue = {"now": "2030-01-01T23:30:00+09:00", "messages": [user("can I bring it tomorrow?")]}
    assert repairs(dialogue, now=NOW)["state"] == {"drop_off": "2030-01-02"}
    with pytest.raises(InputError, match='"now" must be'):
        repairs("hello", now="soon")


def test_an_edited_state_is_checked_and_put_in_the_normal_form(repairs):
    edited = {"drop_off": datetime.date(2027, 4, 1), "needs_loan_bike": True, "bike": "Road", "faults": []}
    assert repairs([], {"state": edited})["state"] == {
        "drop_off": "2027-04-01",
        "needs_loan_bike": "yes",
        "bike": "road",
    }
    for state in {"bike": "tandem"}, {"drop_off": "2027-02-31"}, {"bike": ["road"]}, {"colour": "red"}:
        with pytest.raises(InputError, match=next(iter(state))):
            repairs("hello", {"state": state})


def test_a_list_that_was_appended_to_in_place_counts_as_edited(repairs):
    result = repairs([], {"state": {"faults": ["squeak"]}})
    result["state"]["faults"].append("loose chain")
    assert repairs("thanks", result)["state"] == {"faults": ["squeak", "loose chain"]}


def test_dialogues_of_other_schemas_and_domains_share_a_batch(repairs):
    both = {"a-size": {"form": "integer"}, "b-colour": {}}
    dialogues = [
        {"messages": [user("a road bike")]},
        {"messages": [user("size 4, in red")], "schema": both, "schema_domains": ["b"]},
    ]
    together = repairs(dialogues)
    assert [list(result["confidence"]) for result in together] == [SLOTS, ["b-colour"]]
    assert all(same(result, repairs(dialogue)) for result, dialogue in zip(together, dialogues, strict=True))
    with pytest.raises(InputError, match="names 'c'"):
        repairs(dialogues[1] | {"schema_domains": ["c"]})


def test_a_model_without_a_schema_asks_for_one(refused):
    with pytest.raises(InputError, match="needs a schema"):
        turnstate.load("csil-base")("hello")
    assert "--schema" in refused("chat", "--model", "csil-base")


def test_a_checkpoint_keeps_its_schema_in_order(csil, tmp_path):
    tracker = pipeline("dialogue-state-tracking", model=AutoModel.from_pretrained(csil), schema=Repair)
    tracker.save_pretrained(tmp_path)
    assert AutoModel.from_pretrained(tmp_path).processor.slots == SLOTS
    assert same(turnstate.load(tmp_path)("a road bike"), tracker("a road bike"))


def test_a_tuned_tracker_takes_a_new_value_and_loses_a_removed_one(tracker):
    schema = json.loads(json.dumps(tracker.model.config.schema))
    schema["hotel-area"]["values"] = ["north", "south", "riverside"]
    changed = turnstate.load("csil-multiwoz", schema=schema)
    assert changed("I need a hotel in the riverside area")["state"]["hotel-area"] == "riverside"
    assert changed("I need a hotel in the east")["state"].get("hotel-area") != "east"
    assert "east" in tracker.model.processor.schema["hotel-area"].values


def test_the_commands_take_a_schema(cli, tmp_path):
    (schema := tmp_path / "form.json").write_text(json.dumps(Repair.model_json_schema()))
    chat = {"now": NOW.isoformat(), "messages": [user("can I bring it tomorrow?", {"drop_off": "2027-03-11"})]}
    logs = write_lines(tmp_path / "logs.jsonl", [chat])
    assert json.loads(cli("predict", "--schema", schema, logs))["messages"][0]["state"] == {"drop_off": "2027-03-11"}
    assert json.loads(cli("evaluate", "--schema", schema, "--data", logs, "--json"))["jga"] == 100
    cli("label", "--schema", schema, logs, tmp_path / "labelled.xlsx")
    [labelled] = turnstate.load_corpus(tmp_path / "labelled.xlsx").split("train")
    assert labelled["messages"][0]["state"] == {"drop_off": "2027-03-11"}
