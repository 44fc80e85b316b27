"""Simulated customers are labelled rightly, over any tables."""

import pytest

from turnstate.assistant.database import Database
from turnstate.corpora.formats.jsonl import checked
from turnstate.corpora.inference import infer_schema
from turnstate.corpora.sample import sample_database, sample_split
from turnstate.dialogue import USER_ACTS, user_messages
from turnstate.schema.slots import Slot
from turnstate.training.dots_dataset import DotsDataset
from turnstate.training.simulation.customers import simulate_customers

TRAIN = sample_split("train")
BIKES = [
    {"title": f"Model {n}", "frame size": size, "electric": n % 2 == 0, "day rate": f"{10 + n} euros"}
    for n, size in enumerate(["small", "medium", "large", "medium"])
]


@pytest.fixture(scope="module")
def dataset():
    return DotsDataset(TRAIN, Database(sample_database(), infer_schema(TRAIN, sample_database())))


def test_they_follow_the_corpus_and_teach_every_user_act_but_no_wording(dataset):
    turns = [message for dialogue in dataset.dialogues for message in user_messages(checked(dialogue))]
    own = sum(len(user_messages(dialogue)) for dialogue in TRAIN)
    assert len(turns) == len(dataset.by_turn) > own
    assert {act for message in turns[own:] for act in message["user_acts"]} == set(USER_ACTS)
    assert not any(target and target.template for target in dataset.by_turn[own:])
    assert len(DotsDataset(TRAIN, dataset.database, simulation=0).dialogues) == len(TRAIN)


def test_straying_and_a_question_about_the_row_change_no_wish(dataset):
    for dialogue in dataset.dialogues[len(TRAIN) :]:
        turns = user_messages(dialogue)
        for before, message in zip([{"state": {}}, *turns], turns, strict=False):
            changed = {slot for slot, _ in before["state"].items() ^ message["state"].items()}
            assert not (changed and "off_topic" in message["user_acts"])
            is_wish = [slot for slot in changed if dataset.database.column(slot) and not slot.endswith("name")]
            assert not (is_wish and "ask" in message["user_acts"])


@pytest.mark.parametrize("domain", ["bike", ""])
@pytest.mark.parametrize("rules", [{}, {"facts": ["reference"], "needs": ["pickup date"]}])
def test_any_table_will_do(domain, rules):
    prefix = f"{domain}-" * bool(domain)
    schema = {"frame size": Slot(["small", "medium", "large"]), "title": Slot(), "pickup date": Slot(form="date")}
    database = Database({"bikes": BIKES}, {prefix + name: slot for name, slot in schema.items()})
    rules = {domain: rules | {"table": True, "needs": [prefix + name for name in rules.get("needs", ())]}}
    dialogues = simulate_customers(database, rules, 60)
    assert dialogues == simulate_customers(database, rules, 60)
    states = [message["state"] for dialogue in dialogues for message in user_messages(checked(dialogue))]
    assert {slot for state in states for slot in state} <= database.schema.keys()
    assert any("day rate" in message["content"] for dialogue in dialogues for message in user_messages(dialogue))
