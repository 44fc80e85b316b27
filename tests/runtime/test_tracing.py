"""The pipelines compute on ONNX Runtime what the models compute on torch."""

import json
from unittest.mock import patch

import pytest
import torch
from helpers import assistant, on_torch, python, same, user

import turnstate
from turnstate.corpora.sample import sample_split

TEXT = "I need a cheap hotel in the north. "
CHATS = [dialogue["messages"] for dialogue in sample_split("test")[:6]]
CHATS += [[user("")], [assistant("Which area? " * 30), user("the north, or else the south " * 20)]]


def is_traced(pipeline):
    return any(graph.session for graph in pipeline.tracker.backend._forward.graphs.values())


@pytest.mark.parametrize("name", ["csil-multiwoz", "dots-multiwoz"])
@pytest.mark.parametrize("first", ["", CHATS], ids=["traced small", "traced large"])
def test_every_shape_gives_torchs_answers(name, first):
    pipeline = turnstate.load(name)
    pipeline(first)
    plain = on_torch(pipeline).tracker
    expected = [turn for rollout in plain.roll_out(CHATS) for turn in rollout.turns]
    batched = [turn for rollout in pipeline.tracker.roll_out(CHATS) for turn in rollout.turns]
    single = [turn for chat in CHATS for turn in pipeline.tracker.roll_out([chat])[0].turns]
    assert all(same(*pair) for pair in zip(batched + single, expected * 2, strict=True))
    assert is_traced(pipeline)


def test_weights_that_change_later_are_used():
    tracker = turnstate.load("csil-multiwoz")
    assert tracker("I need a hotel in the north")["state"] == {"hotel-area": "north"}
    with torch.no_grad():
        tracker.model.scorer.queries.weight.zero_()
        tracker.model.scorer.queries.bias.zero_()
    assert tracker("I need a hotel in the north")["state"] == {}


def test_another_precision_runs_on_torch():
    tracker = turnstate.load("csil-multiwoz")
    tracker.model.to(torch.bfloat16)
    assert tracker("I need a hotel in the north")["state"] == {"hotel-area": "north"}
    assert not is_traced(tracker)


@pytest.mark.parametrize("name", ["csil-multiwoz", "dots-multiwoz"])
def test_a_model_that_cannot_be_traced_runs_on_torch(name, caplog):
    expected, pipeline = turnstate.load(name)(TEXT), turnstate.load(name)
    with patch("torch.onnx.export", side_effect=RuntimeError("no exporter")) as export:
        assert all(same(pipeline(TEXT), expected) for _ in range(2))
    assert export.call_count == caplog.text.count("runs on torch") == 1


@pytest.mark.parametrize("name", ["csil-multiwoz", "dots-multiwoz"])
def test_autocast_runs_on_torch_and_leaves_the_runtime_for_later(name):
    pipeline, states = turnstate.load(name), []
    for enabled in True, False, True:
        with torch.autocast("cpu", enabled=enabled):
            states.append(pipeline(TEXT)["state"])
    assert states[0] == states[1] == states[2] != {}
    assert is_traced(pipeline)


FORKING = """
import json, os, signal, sys, torch, turnstate
torch.set_num_threads(2)
pipelines = [turnstate.load(name) for name in ("csil-multiwoz", "dots-multiwoz")]

def answer():
    print(json.dumps([result for pipeline in pipelines for result in pipeline([sys.argv[1] * 3] * 16)]), flush=True)

answer()
for work in answer, pipelines.clear, list:
    if not os.fork():
        signal.alarm(120)  # ends a child that hangs
        work()
        sys.exit()
    assert os.wait()[1] == 0
answer()
assert torch.get_num_threads() == 2
"""


def test_a_process_forked_after_a_call_answers_the_same_and_can_end():
    before, child, after = map(json.loads, python("-c", FORKING, TEXT, env={"OMP_NUM_THREADS": "2"}).splitlines())
    assert all(same(*pair) for pair in zip(child + after, before * 2, strict=True))


UNREPORTED = """
import os, sys
os.environ.pop("ORT_DISABLE_TELEMETRY", None)

def stop_if_it_could_report(event, arguments):
    if event == "import" and arguments[0] == "onnxruntime" and not os.environ.get("ORT_DISABLE_TELEMETRY"):
        os._exit(1)

sys.addaudithook(stop_if_it_could_report)
import turnstate
turnstate.load("csil-multiwoz")("hello")
assert "onnxruntime" in sys.modules
"""


def test_telemetry_is_off_before_the_runtime_starts_and_it_stores_no_device_id(tmp_path):
    python("-c", UNREPORTED, env={"HOME": str(tmp_path), "XDG_CACHE_HOME": str(tmp_path)})
    assert list(tmp_path.rglob("*onnxruntime*")) == []
