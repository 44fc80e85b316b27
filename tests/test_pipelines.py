"""What holds for a conversation with either model, however it is passed in."""

import copy
import json
import pickle
from unittest.mock import patch

import pytest
from datasets import Dataset
from helpers import assistant, python, same, user
from transformers import AutoModel, AutoProcessor
from transformers.pipelines.pt_utils import KeyDataset

from turnstate import InputError
from turnstate.corpora.sample import sample_split
from turnstate.runtime.bundle import BUNDLED

TEST = sample_split("test")
CHATS = [dialogue["messages"][:-3] for dialogue in TEST[:8]]
EMPTY = {"messages": [], "state": {}, "domains": []}


@pytest.fixture(params=["tracker", "agent"])
def model(request):
    return request.getfixturevalue(request.param)


def test_a_result(tracker):
    result = tracker("I need a cheap hotel in the north")
    assert result["state"] == {"hotel-area": "north", "hotel-pricerange": "cheap"}
    assert result["changed"] == ["hotel-area", "hotel-pricerange"]
    assert list(result["confidence"]) == tracker.processor.slots
    assert all(0 < confidence <= 1 for confidence in result["confidence"].values())
    assert tracker("Thanks, bye!", previous=result)["changed"] == []


def test_times_and_numbers_take_the_labels_form(tracker):
    state = tracker("Book a table for six people on friday at 7.20pm", tracker("I need a thai restaurant"))["state"]
    assert (state["restaurant-bookpeople"], state["restaurant-booktime"]) == ("6", "19:20")


def test_processor_and_model_by_hand():
    folder = BUNDLED / "csil-multiwoz"
    model, processor = AutoModel.from_pretrained(folder), AutoProcessor.from_pretrained(folder)
    inputs = processor([user("I need a place to stay in the north")], {"restaurant-food": "thai"})
    [prediction] = processor.decode(model(**inputs), inputs)
    assert prediction.state == {"hotel-area": "north", "restaurant-food": "thai"}


def test_labels_change_no_prediction(model):
    bare = [[{"role": m["role"], "content": m["content"]} for m in chat] for chat in CHATS]
    noise = {
        "state": {"hotel-area": "west"},
        "domains": ["hotel"],
        "acts": ["x"],
        "template": "[x]",
        "booked": ["hotel"],
    }
    assert model(CHATS) == model(bare) == model([[message | noise for message in chat] for chat in bare])


def test_later_messages_change_no_earlier_turn(model):
    chat = TEST[0]["messages"]
    [whole] = model.tracker.roll_out([{"messages": chat}])
    other = [*chat[:3], assistant("Something else entirely"), user("a hotel in the west")]
    [cut] = model.tracker.roll_out([{"messages": other}])
    assert whole.turns[:2] == cut.turns[:2]


def test_batched_and_single_agree(model):
    assert all(same(model(chat), batched) for chat, batched in zip(CHATS, model(CHATS), strict=True))


@pytest.mark.parametrize("shape", ["generator", "column", "KeyDataset", "dialogues", "Dataset"])
def test_the_inputs_of_transformers_pipelines(model, shape):
    chats = [[{"role": m["role"], "content": m["content"]} for m in chat] for chat in CHATS[:3]]
    data = Dataset.from_dict({"messages": chats})
    inputs = {
        "generator": (chat for chat in chats),
        "column": data["messages"],
        "KeyDataset": KeyDataset(data, "messages"),
        "dialogues": data.to_list(),
        "Dataset": data,
    }
    assert all(same(*pair) for pair in zip(model(inputs[shape], batch_size=2), model(chats), strict=True))


def test_a_generator_is_read_a_batch_at_a_time(tracker):
    texts = iter(["a hotel"] * 5)
    next(tracker((text for text in texts), batch_size=2))
    assert len(list(texts)) == 3


def test_the_batch_size_of_a_call_holds_for_that_call(tracker):
    with patch.object(tracker.tracker, "advance", wraps=tracker.tracker.advance) as advance:
        tracker(["hi"] * 5, batch_size=2)
        tracker(["hi"] * 5)
    assert [len(call.args[0]) for call in advance.call_args_list] == [2, 2, 1, 5]


def test_a_pipeline_is_pickled_with_its_database_and_functions(model):
    asked = model("Please book Kumo Sushi for 4 people on Friday at 7pm")
    assert same(pickle.loads(pickle.dumps(model))("yes", asked), model("yes", asked))


def test_forward_gives_the_loss_of_labels(model):
    def loss(label):
        return model.model(**model.processor("I need a hotel in the north", labels=label)).loss

    right, wrong = loss({"hotel-area": "north"}), loss({"hotel-area": "south"})
    assert right.requires_grad
    assert 0 < right < 1 < wrong
    assert loss(None) is None


def test_interleaved_turn_by_turn_equals_all_at_once(tracker):
    results = [None, None]
    for start in range(max(map(len, CHATS[:2]))):
        results = [tracker(chat[start : start + 1], previous) for chat, previous in zip(CHATS, results, strict=False)]
    assert results == [tracker(CHATS[0]), tracker(CHATS[1])]


def test_a_previous_result_is_left_as_it_was(model):
    result = model("I need a thai restaurant in the east")
    before = copy.deepcopy(result)
    model("Book it for 2 people on monday at 18:00", previous=result)
    assert result == before


def test_a_result_resumes_in_a_new_process(tracker):
    first = tracker("I need a cheap hotel")
    script = """import json, sys, turnstate
print(json.dumps(turnstate.load("csil-multiwoz")("in the north", json.load(sys.stdin))))"""
    assert same(json.loads(python("-c", script, input=json.dumps(first))), tracker("in the north", first))


@pytest.mark.parametrize("value", ["south", None])
def test_older_text_does_not_undo_an_edit(model, value):
    result = model("I need a cheap hotel in the north")
    result["state"]["hotel-area"] = value
    for text in "Can you describe it?", "What is the address?":
        result = model(text, previous=result)
        assert result["state"].get("hotel-area") == value
    assert model("I need a hotel in the north", previous=result)["state"]["hotel-area"] == "north"


def test_a_long_message_loses_no_words(tracker):
    text = "I need a hotel in the north. " + "Good evening. " * 600 + "And thai food."
    with patch.object(tracker.tracker.backend, "score", wraps=tracker.tracker.backend.score) as score:
        result = tracker(text)
    read = [call.args[0].arrays for call in score.call_args_list]
    rows = [inputs["input_ids"][inputs["attention_mask"]].tolist()[1:-1] for inputs in read if "memory" not in inputs]
    pieces = [rows[0]]
    for row in rows[1:]:  # each is the piece before, then a new one
        pieces.append(row[len(pieces[-1]) :])
    assert [token for piece in pieces for token in piece] == tracker.processor.featurizer.reader.ids(text)
    assert result["changed"] == list(result["state"]) != []


def test_a_result_stays_bounded(model):
    result, sizes = None, []
    for turn in range(60):
        result = model(f"Book a room for {turn % 8 + 1} people on monday for {turn % 5 + 2} nights", previous=result)
        sizes.append(len(json.dumps(result)))
    assert max(sizes[40:]) < 1.2 * max(sizes[:20])


def test_other_roles_and_odd_text_are_passed_over(tracker):
    plain = [assistant("Hello!"), user("I need a hotel"), user("in the north")]
    others = [{"role": "system", "content": "south"}, {"role": "assistant", "content": None, "tool_calls": []}]
    assert tracker([*others, *plain, {"role": "tool", "content": "{}"}]) == tracker(plain)
    assert [result["state"] for result in tracker(["", "  ", "🙂 \ud83d"])] == [{}, {}, {}]
    assert tracker([])["state"] == {}


@pytest.mark.parametrize(
    ("messages", "previous", "message"),
    [
        (5, None, "expected a list of messages"),
        ([{"role": "customer", "content": "hi"}], None, "'customer'"),
        ([{"role": "user"}], None, "needs a string"),
        ("hi", {"hotel-area": "north"}, "must be an earlier result"),
        ("hi", {"state": {"hotel-colour": "red"}}, "unknown slot 'hotel-colour'"),
        ("hi", {"state": {"hotel-stars": {}}}, "hotel-stars"),
        ("hi", {"state": {}, "memory": {"messages": 3}}, "damaged"),
        ("hi", {"state": {}, "memory": EMPTY | {"alternatives": {"hotel-area": {"north": "likely"}}}}, "damaged"),
        (["hi", "ho"], [None], "batch of 2"),
    ],
)
def test_bad_input_is_refused(tracker, messages, previous, message):
    with pytest.raises(InputError, match=message):
        tracker(messages, previous=previous)
