"""The pipelines compute on ONNX Runtime what the models compute on torch."""

import json
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import patch

import pytest
import torch
from helpers import assistant, on_torch, python, same, user

import turnstate
from turnstate.corpora.sample import sample_split
from turnstate.runtime.bundle import BUNDLED

NAMES = "csil-base", "csil-multiwoz", "dots-multiwoz"
FORM = {
    "area": {"values": ["north", "south"], "open": False},
    "people": {"form": "integer"},
    "foods": {"multiple": True},
}
TEXT = "I need a cheap hotel in the north. "
CHATS = [dialogue["messages"] for dialogue in sample_split("test")[:6]]
CHATS += [[user("")], [assistant("Which area? " * 30), user("the north, or else the south " * 20)]]


def uses_graphs(pipeline):
    return getattr(pipeline.tracker.backend.run, "graphs", None) is not None


def turns(pipeline, chats):
    return [turn for rollout in pipeline.tracker.roll_out([{"messages": c} for c in chats]) for turn in rollout.turns]


@pytest.mark.parametrize("name", NAMES)
def test_the_graphs_in_the_package_give_torchs_answers_for_every_shape(name):
    pipeline = turnstate.load(name, schema=FORM if name == "csil-base" else None)
    batched, single = turns(pipeline, CHATS), [turn for chat in CHATS for turn in turns(pipeline, [chat])]
    assert all(same(*pair) for pair in zip(batched, single, strict=True))
    pairs = list(zip(batched, turns(on_torch(pipeline), CHATS), strict=True))
    agreeing = [(ours, theirs) for ours, theirs in pairs if ours["state"] == theirs["state"]]
    assert len(agreeing) >= 0.8 * len(pairs)  # int8 tips a few close calls
    gaps = [
        abs(value - theirs["confidence"][s]) for ours, theirs in agreeing for s, value in ours["confidence"].items()
    ]
    assert 0 < sum(gaps) / len(gaps) < 0.02
    assert sum(ours.get("content") == theirs.get("content") for ours, theirs in pairs) >= 0.7 * len(pairs)
    assert pipeline.tracker.backend.run.graphs.folder.is_relative_to(BUNDLED)


def test_a_tuned_model_needs_no_graphs_of_its_own(cli, tmp_path):
    cli("train", "--max_steps", 1, "--per_device_train_batch_size", 2, "--output_dir", tmp_path)
    (tuned := turnstate.load(tmp_path))(TEXT)
    assert tuned.tracker.backend.run.graphs.folder.is_relative_to(BUNDLED)


def test_threads_can_share_a_pipeline(agent):
    chats = CHATS[:4] * 2
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(agent, chats))
    assert all(same(result, agent(chat)) for result, chat in zip(together, chats, strict=True))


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
    assert not uses_graphs(tracker)


def test_a_model_that_cannot_be_exported_runs_on_torch(tracker, caplog, tmp_path):
    pipeline = turnstate.load("csil-multiwoz")
    with (
        patch("turnstate.runtime.compiling.graphs_folder", return_value=tmp_path / "new"),
        patch("torch.onnx.export", side_effect=RuntimeError("no exporter")) as export,
    ):
        assert [pipeline(TEXT), pipeline(TEXT)] == [on_torch(tracker)(TEXT)] * 2
    assert export.call_count == caplog.text.count("runs on torch") == 1
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("name", ["csil-multiwoz", "dots-multiwoz"])
def test_autocast_runs_on_torch_and_leaves_the_runtime_for_later(name):
    pipeline, states = turnstate.load(name), []
    for enabled in True, False, True:
        with torch.autocast("cpu", enabled=enabled):
            states.append(pipeline(TEXT)["state"])
    assert states[0] == states[1] == states[2] != {}
    assert uses_graphs(pipeline)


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
