"""`format1/` holds a tiny checkpoint of each recipe as version 0.1.0 wrote it, and the beliefs that it then gave."""

import json
import shutil
from pathlib import Path

import pytest
import torch

import turnstate
from turnstate import InputError
from turnstate.loading import load_model

FOLDER = Path(__file__).parent / "format1"
BELIEFS = json.loads((FOLDER / "beliefs.json").read_text())


@torch.no_grad()
def belief(model):
    inputs = model.processor("I need a cheap hotel in the north for 3 people", {"restaurant-food": "thai"})
    [found] = model.processor.decode(model(**inputs), inputs)
    return {"state": found.state, "confidence": pytest.approx(found.confidence, abs=0.02)}


@pytest.mark.parametrize("recipe", BELIEFS)
def test_it_believes_what_it_did_and_again_once_saved(recipe, tmp_path):
    model = load_model(FOLDER / recipe)
    assert belief(model) == BELIEFS[recipe]
    model.save_pretrained(tmp_path)
    assert json.loads((tmp_path / "config.json").read_text())["format_version"] == 2
    assert belief(load_model(tmp_path)) == BELIEFS[recipe]


@pytest.mark.parametrize("recipe", ["dots", "dots-paper"])
def test_an_assistant_answers(recipe):
    assert turnstate.load(FOLDER / recipe)("I need a cheap hotel")["content"]


def test_it_takes_a_new_value_but_no_new_slot():
    schema = load_model(FOLDER / "csil").config.schema
    schema["hotel-parking"]["values"].append("valet")
    assert "valet" in turnstate.load(FOLDER / "csil", schema=schema).processor.schema["hotel-parking"].values
    with pytest.raises(InputError, match="new slot 'hotel-view'"):
        turnstate.load(FOLDER / "csil", schema=schema | {"hotel-view": {}})


@pytest.mark.parametrize("edit", [{"hotel-view": {}}, {"hotel-parking": {"values": ["a", "b", "c"], "open": False}}])
def test_a_schema_that_no_longer_fits_the_rows_is_refused(edit, tmp_path):
    config = shutil.copytree(FOLDER / "csil", tmp_path / "csil") / "config.json"
    settings = json.loads(config.read_text())
    config.write_text(json.dumps(settings | {"schema": settings["schema"] | edit}))
    with pytest.raises(InputError, match="does not fit the weights"):
        load_model(config.parent)
