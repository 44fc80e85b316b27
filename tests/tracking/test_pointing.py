"""What the default scorer can give: a scorer that takes the taught actions must arrive at the label."""

from datetime import datetime

import numpy as np
import pytest
from helpers import assistant, tiny_encoder, user

from turnstate import CsilModel
from turnstate.tracking.lists import added_items, likely_lists

SCHEMA = {
    "area": {"values": ["north", "south"], "open": False},
    "hotel": {"values": ["willow lodge"]},
    "destination": {"values": ["harbour view"], "aliases": {"the docks": "harbour view"}, "respells": True},
    "code": {"pattern": "^[A-Z]{2}\\d{3}$"},
    "time": {"form": "time"},
    "day": {"form": "date"},
    "until": {"form": "date"},
    "people": {"form": "integer", "minimum": 1, "maximum": 8},
    "phone": {"form": "phone"},
    "email": {"form": "email"},
    "parking": {"form": "boolean"},
    "symptoms": {"multiple": True},
    "extras": {"multiple": True, "values": ["towels", "cot"], "open": False},
}
NOW = datetime(2027, 3, 10, 9)


@pytest.fixture(scope="module")
def processor():
    return CsilModel.from_encoder(*tiny_encoder(), schema=SCHEMA, head_size=32).processor


def taught(processor, messages, previous, label):
    """The belief of a scorer that gives every taught action the same high score."""
    inputs = processor(messages, previous, label, NOW)
    labels, additions, batch = inputs["labels"][0].numpy(), np.asarray(inputs.get("additions", [-1])), inputs.batch
    keep = batch.arrays["listed"].shape[2]
    width = keep + 1 + len(labels) + batch.arrays["candidates"].shape[1] + batch.arrays["spans"].shape[1]
    logits = np.full((len(labels), width), -20.0)
    logits[:, keep] = 0
    for row, actions in enumerate(labels):
        logits[row, actions[(actions >= 0) & (actions != keep)]] = 20
    logits.flat[additions[additions >= 0]] = 20
    actions = np.argsort(-logits, kind="stable")[:, :16]
    outputs = {"actions": actions[None], "scores": np.take_along_axis(logits, actions, 1)[None]}
    return processor.featurizer.decode(outputs, batch)[0]


@pytest.mark.parametrize(
    ("messages", "previous", "change"),
    [
        ("thanks", {"hotel": "willow lodge"}, {}),
        ("a taxi there", {"hotel": "Blue Moon"}, {"destination": "Blue Moon"}),
        ("go to the Blue  Moon!", {}, {"destination": "Blue Moon"}),
        ("go to harbor view", {}, {"destination": "harbour view"}),
        ("go to the docks", {}, {"destination": "harbour view"}),
        ("anywhere", {}, {"area": "dontcare"}),
        ("it is ab123", {}, {"code": "AB123"}),
        ("I came by car", {}, {"parking": "yes"}),
        ("leave at 5.15pm", {}, {"time": "17:15"}),
        ("make it 4:30", {"time": "16:00"}, {"time": "16:30"}),
        ("no, pm", {"time": "07:00"}, {"time": "19:00"}),
        ([assistant("I have 10am."), user("an hour later")], {}, {"time": "11:00"}),
        ("tomorrow", {}, {"day": "2027-03-11"}),
        ("for two nights", {"day": "2027-03-12"}, {"until": "2027-03-14"}),
        ("2 adults and 3 children", {}, {"people": "5"}),
        ([user("oh seven seven double oh"), user("nine double oh one two three")], {}, {"phone": "07700900123"}),
        ("mia dot jones at example dot com", {}, {"email": "mia.jones@example.com"}),
        ("a fever and a sore throat", {}, {"symptoms": ["fever", "sore throat"]}),
        ("no fever, but a cough", {"symptoms": ["fever", "rash"]}, {"symptoms": ["rash", "cough"]}),
        ("something for the baby too", {"extras": ["towels"]}, {"extras": ["towels", "cot"]}),
        ("a cot after all", {"extras": "dontcare"}, {"extras": ["cot"]}),
        ("forget the towels", {"extras": ["towels"]}, {"extras": None}),
        ("forget the area", {"area": "north"}, {"area": None}),
    ],
)
def test_the_taught_actions_decode_to_the_label(processor, messages, previous, change):
    label = {slot: value for slot, value in (previous | change).items() if value}
    belief = taught(processor, messages, previous, label)
    assert belief.state == {slot: "\n".join(v) if isinstance(v, list) else v for slot, v in label.items()}
    assert min(belief.confidence.values()) == pytest.approx(1, abs=1e-3)


@pytest.mark.parametrize(
    ("text", "label"),
    [("for 12 people", {"people": "12"}), ("it is abc", {"code": "abc"}), ("on 31 February", {"day": "2027-02-31"})],
)
def test_bounds_patterns_and_the_calendar_rule_values_out(processor, text, label):
    assert taught(processor, text, {}, label).state == {}


def test_words_give_one_item_and_items_keep_their_order():
    found = [("sore throat", 3, range(5, 7)), ("Fever", 2, range(2, 3)), ("throat", 1, range(6, 7))]
    assert list(added_items([*found, ("fever", 0, range(9, 10))])) == ["Fever", "sore throat"]


def test_a_list_is_as_sure_as_all_its_items_together():
    assert likely_lists({"rash": 0.9, "fever": 0.2}, {"cough": 0.75}) == [
        ("rash\ncough", pytest.approx(0.54)),
        ("cough", pytest.approx(0.06)),
        ("rash\nfever\ncough", pytest.approx(0.135)),
        ("rash", pytest.approx(0.18)),
    ]
