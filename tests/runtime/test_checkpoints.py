"""A checkpoint is whole, and predicts the same by folder and from the Hub, with the package and without it."""

import json

import pytest
import torch
from helpers import ROOT, failure, on_torch, python, same
from hub_server import serving
from huggingface_hub import ModelCard

import turnstate

TEXT = "I need a cheap hotel in the north"
DATABASE = str(ROOT / "bundled" / "town")
WITHOUT_PACKAGE = f"""
import json, sys
for absent in "turnstate", "rapidfuzz", "openpyxl", "onnxscript":
    sys.modules[absent] = None
from transformers import AutoModel, AutoProcessor, pipeline
results = []
for name in sys.argv[1:]:
    model = AutoModel.from_pretrained(name, trust_remote_code=True)
    processor = AutoProcessor.from_pretrained(name, trust_remote_code=True)
    inputs = processor({TEXT!r})
    assert processor.decode(model(**inputs), inputs)[0].state["hotel-area"] == "north"
    assert type(model).__module__.startswith("transformers_modules")
    options = {{"database": {DATABASE!r}}} if model.config.model_type == "dots" else {{}}
    results.append(pipeline(model.task, model=name, trust_remote_code=True, **options)({TEXT!r}))
model.save_pretrained("again")
results.append(pipeline(model.task, model="again", trust_remote_code=True, **options)({TEXT!r}))
print(json.dumps(results))
"""
PUSH_AND_LOAD = f"""
import json, sys, turnstate
from transformers import AutoModel, pipeline
AutoModel.from_pretrained(sys.argv[1]).push_to_hub("me/csil")
turnstate.load(sys.argv[2]).push_to_hub("me/dots")
registered = pipeline("dialogue-state-tracking", model=AutoModel.from_pretrained("me/csil"))
print(json.dumps([registered({TEXT!r}), turnstate.load("me/dots")({TEXT!r})]))
try:
    turnstate.load("me/missing")
    sys.exit("a missing model was loaded")
except turnstate.InputError as error:
    assert "me/missing: no such" in str(error)
"""


def test_every_way_of_loading_predicts_the_same(tracker, agent, hub, tmp_path):
    repos, environment = hub
    csil, dots, expected = tmp_path / "csil", tmp_path / "dots", [tracker(TEXT), agent(TEXT)]
    exact = [on_torch(tracker)(TEXT), on_torch(agent)(TEXT)]
    tracker.save_pretrained(csil)
    agent.save_pretrained(dots)
    results = json.loads(python("-c", PUSH_AND_LOAD, csil, dots, env=environment))
    results += json.loads(
        python("-c", WITHOUT_PACKAGE, csil, dots, "me/csil", "me/dots", env=environment, cwd=tmp_path)
    )
    assert all(same(*pair) for pair in zip(results, expected + exact * 2 + exact[1:], strict=True))
    assert repos["me/csil"].keys() == {file.name for file in csil.iterdir()}
    assert 'turnstate.load("me/csil")' in repos["me/csil"]["README.md"].decode()


def test_the_push_flag(tiny_flags, hub, tmp_path):
    repos, environment = hub
    flags = "--max_steps", 2, "--push_to_hub", "--hub_model_id", "me/new", "--output_dir", tmp_path / "out"
    python("-m", "turnstate.train", *tiny_flags, *flags, env=environment)
    assert repos["me/new"].keys() == {file.name for file in (tmp_path / "out").iterdir()}
    assert repos["me/new"].private
    assert repos["me/new"]["model.safetensors"] == (tmp_path / "out" / "model.safetensors").read_bytes()
    assert not any(b"hf_dummy" in data or str(tmp_path.parent).encode() in data for data in repos["me/new"].values())


def test_a_checkpoint_holds_no_pickle_and_no_leftovers(csil):
    assert {file.suffix for file in csil.iterdir()} == {".json", ".md", ".py", ".safetensors", ".txt"}
    assert not list(csil.glob("_*"))


def test_a_trackers_checkpoint_carries_no_code_of_the_assistant_or_the_readers(csil):
    others = [*ROOT.glob("*dots*.py"), *ROOT.glob("assistant/*.py"), *ROOT.glob("corpora/**/*.py")]
    assert {file.name for file in csil.glob("*.py")} & {file.name for file in others} == set()
    assert (csil / "modeling_csil.py").exists()


def test_the_card_gives_data_recipe_and_measured_scores(csil, cli):
    card = ModelCard.load(csil / "README.md")
    measured = json.loads(cli("evaluate", "--model", csil, "--data", "sample", "--split", "validation", "--json"))
    assert {r.metric_type: r.metric_value for r in card.data.eval_results}["jga"] == round(measured["jga"], 2)
    assert all(fact in card.text for fact in ["64 training dialogues", "generated", "| max_steps | 20 |"])


def test_a_half_precision_checkpoint_runs_in_float32(tracker, tmp_path):
    turnstate.load("csil-multiwoz").model.half().save_pretrained(tmp_path)
    loaded = turnstate.load(tmp_path)
    assert loaded.model.dtype == torch.float32
    assert loaded(TEXT)["state"] == tracker(TEXT)["state"]


def test_loading_something_else_is_refused(csil, encoder, tmp_path):
    with pytest.raises(turnstate.InputError, match="not a turnstate model"):
        turnstate.load(encoder)
    with pytest.raises(turnstate.InputError, match="no finished model"):
        turnstate.load(tmp_path)
    with pytest.raises(turnstate.InputError, match="only tracks states"):
        turnstate.load(csil, database=DATABASE)
    turnstate.load(csil).save_pretrained(tmp_path)
    (tmp_path / "model.safetensors").write_bytes(b"cut short")
    with pytest.raises(turnstate.InputError, match="damaged"):
        turnstate.load(tmp_path)


def test_a_hub_that_is_down_is_reported_before_training(tiny_flags, tmp_path):
    with serving(tmp_path / "home") as (_, environment):
        flags = "--push_to_hub", "--output_dir", tmp_path / "out"
    message = failure("-m", "turnstate.train", *tiny_flags, *flags, env=environment)
    assert "could not be reached" in message
    assert not (tmp_path / "out").exists()
