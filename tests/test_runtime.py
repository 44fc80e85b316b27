"""The pipelines compute on ONNX Runtime what the models compute on torch."""

import copy
import os

import pytest
import torch
from helpers import assistant, same, user

import turnstate
from turnstate.corpora.sample import sample_split
from turnstate.runtime import Traced

CHATS = [dialogue["messages"] for dialogue in sample_split("test")[:6]]
CHATS += [[user("")], [assistant("Which area? " * 30), user("the north, or else the south " * 20)]]


@pytest.mark.parametrize("name", ["csil", "dots"])
@pytest.mark.parametrize("first", ["", CHATS], ids=["traced small", "traced large"])
def test_every_shape_gives_torchs_answers(request, name, first):
    pipeline = turnstate.load(request.getfixturevalue(name))
    pipeline(first)
    plain = copy.copy(pipeline.tracker)
    plain.model = pipeline.model
    expected = [turn for rollout in plain.roll_out(CHATS) for turn in rollout.turns]
    batched = [turn for rollout in pipeline.tracker.roll_out(CHATS) for turn in rollout.turns]
    single = [turn for chat in CHATS for turn in pipeline.tracker.roll_out([chat])[0].turns]
    assert all(same(*pair) for pair in zip(batched + single, expected * 2, strict=True))
    assert isinstance(pipeline.tracker.model.read, Traced)
    assert pipeline.tracker.model.read.session


def test_weights_that_change_later_are_used(csil):
    tracker = turnstate.load(csil)
    assert tracker("I need a hotel in the north")["state"] == {"hotel-area": "north"}
    with torch.no_grad():
        tracker.model.scorer.queries.weight.zero_()
        tracker.model.scorer.queries.bias.zero_()
    assert tracker("I need a hotel in the north")["state"] == {}


def test_another_precision_runs_on_torch(csil):
    tracker = turnstate.load(csil)
    tracker.model.to(torch.bfloat16)
    assert tracker("I need a hotel in the north")["state"] == {"hotel-area": "north"}
    assert tracker.tracker.model.read.session is None


def test_the_runtime_reports_to_nobody():
    assert os.environ["ORT_DISABLE_TELEMETRY"] == "1"
