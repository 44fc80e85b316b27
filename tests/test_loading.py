"""Loading refuses what it would misread or ignore: a damaged checkpoint, an unknown option, a bad setting."""

import json
import shutil

import pytest
import torch
from helpers import tiny_encoder
from safetensors.torch import load_file, save_file
from transformers import AutoModel, pipeline
from transformers.utils import logging

import turnstate
from turnstate import CsilConfig, CsilModel, DotsConfig, InputError

TEXT = "I need a cheap hotel in the north"
SCHEMA = {
    "size": {"values": ["small", "large"], "open": False},
    "colour": {"values": ["red", "green", "blue"], "open": False},
    "street": {"values": [f"road {number}" for number in range(40)]},
}
LOADERS = pytest.mark.parametrize("load", [turnstate.load, AutoModel.from_pretrained, CsilModel.from_pretrained])


@pytest.fixture(scope="module")
def model():
    return CsilModel.from_encoder(*tiny_encoder(), schema=SCHEMA, head_size=32)


@pytest.fixture(scope="module")
def saved(model, tmp_path_factory):
    folder = tmp_path_factory.mktemp("saved")
    model.save_pretrained(folder)
    return folder


@pytest.fixture
def papers(tmp_path):
    """A checkpoint of the paper's scorer, whose weights have a row for each slot and value."""
    CsilModel.from_encoder(*tiny_encoder(), schema=SCHEMA, scorer="match").save_pretrained(tmp_path / "paper")
    return tmp_path / "paper"


@pytest.fixture
def folder(saved, tmp_path):
    return shutil.copytree(saved, tmp_path / "copy")


def edit(folder, change):
    config = json.loads((folder / "config.json").read_text())
    change(config)
    (folder / "config.json").write_text(json.dumps(config))


@LOADERS
@pytest.mark.parametrize("file", ["tokenizer.json", "tokenizer_config.json", "model.safetensors"])
@pytest.mark.parametrize("damage", [lambda path: path.unlink(), lambda path: path.write_text("{")], ids=["gone", "cut"])
def test_a_checkpoint_that_lacks_a_part_is_refused(folder, load, file, damage):
    damage(folder / file)
    with pytest.raises(InputError, match="damaged"):
        load(folder)


@LOADERS
def test_a_missing_tensor_is_refused(folder, load):
    tensors = load_file(folder / "model.safetensors")
    save_file({key: t for key, t in tensors.items() if key != "scorer.norm.bias"}, folder / "model.safetensors")
    with pytest.raises(InputError, match=r"scorer\.norm\.bias is missing"):
        load(folder)


RESHAPINGS = {
    "slot added": lambda config: config["schema"].update(shape={}),
    "slot removed": lambda config: config["schema"].pop("size"),
    "value added": lambda config: config["schema"]["size"]["values"].insert(0, "tiny"),
    "value removed": lambda config: config["schema"]["size"]["values"].pop(0),
}


@pytest.mark.parametrize("change", RESHAPINGS)
@pytest.mark.parametrize("has_fingerprints", [True, False])
def test_a_schema_that_does_not_fit_the_weights_is_refused(papers, change, has_fingerprints):
    edit(papers, RESHAPINGS[change])
    edit(papers, lambda config: has_fingerprints or config.pop("fingerprints"))
    with pytest.raises(InputError, match="does not fit the weights"):
        turnstate.load(papers)


@pytest.mark.parametrize("change", [lambda c: c.update(head_layers=1), lambda c: c["residuals"].reverse()])
def test_a_config_that_does_not_fit_the_weights_is_refused(folder, change):
    edit(folder, change)
    with pytest.raises(InputError, match="does not fit the weights"):
        turnstate.load(folder)


@LOADERS
def test_reordered_values_are_refused(papers, load):
    edit(papers, lambda config: config["schema"]["colour"]["values"].reverse())
    with pytest.raises(InputError, match="does not fit the weights in slot colour"):
        load(papers)


def test_the_default_scorers_schema_may_be_edited(model, folder):
    def confidences(model):
        inputs = model.processor(TEXT)
        return model.processor.decode(model(**inputs), inputs)[0].confidence

    edit(folder, lambda config: config.update(schema=dict(reversed(config["schema"].items()))))
    edit(folder, lambda config: config["schema"]["street"]["values"].insert(0, "mill lane"))
    edit(folder, lambda config: config["schema"]["size"].update(aliases={"big": "large"}))
    loaded = turnstate.load(folder).model
    assert "mill lane" in loaded.processor.schema["street"].values
    assert confidences(loaded) == pytest.approx(confidences(model), abs=1e-5)


@pytest.mark.parametrize(
    ("option", "message"),
    [
        ({"bach_size": 2}, "unknown option 'bach_size'; did you mean 'batch_size'"),
        *(({"batch_size": size}, "batch_size must be") for size in (-1, 0, 1.5, "8", True)),
        *(({"device": device}, "device must be") for device in ("gpu", "cuda:99", 99, "meta")),
        *(({"dtype": dtype}, "dtype must be") for dtype in ("fp16", torch.int8)),
    ],
)
def test_a_bad_option_is_refused(saved, model, option, message):
    with pytest.raises(InputError, match=message):
        turnstate.load(saved, **option)
    with pytest.raises(InputError, match=message):
        pipeline(model.task, model=model, **option)


@pytest.mark.parametrize(("typed", "meant"), [("databse", "database"), ("revison", "revision")])
def test_a_misspelt_option_gets_a_suggestion(typed, meant):
    with pytest.raises(InputError, match=f"did you mean '{meant}'"):
        turnstate.load("dots-multiwoz", **{typed: "mine"})


@pytest.mark.parametrize("name", ["csil-multiwoz", "dots-multiwoz"])
@pytest.mark.parametrize("dtype", ["bfloat16", torch.float16, "float64"])
def test_a_model_runs_in_the_dtype_that_is_asked_for(name, dtype):
    loaded = turnstate.load(name, dtype=dtype, device="cpu", batch_size=2)
    assert str(loaded.model.dtype).endswith(str(dtype))
    assert loaded(TEXT)["state"].items() >= {"hotel-area": "north", "hotel-pricerange": "cheap"}.items()


@pytest.mark.parametrize("config_class", [CsilConfig, DotsConfig])
@pytest.mark.parametrize(
    "setting", [{"passes": 1.5}, {"passes": True}, {"train_all_passes": "no"}, {"alpha": "1"}, {"pases": 2}, {"x": 1}]
)
def test_a_setting_of_the_wrong_type_or_name_is_refused(config_class, setting):
    with pytest.raises(InputError) as refusal:
        config_class(**setting)
    assert [refusal.value.name] == list(setting)


def test_settings_are_checked_on_loading_too(folder):
    assert CsilModel.from_pretrained(folder, alpha=1).config.alpha == 1
    for passes in 1.5, 0:
        with pytest.raises(InputError, match="passes"):
            CsilModel.from_pretrained(folder, passes=passes)
    edit(folder, lambda config: config.update(use_cache=False, pases=3))
    with pytest.raises(InputError, match="'pases'; did you mean 'passes'"):
        turnstate.load(folder)


def test_loading_and_saving_show_no_progress_bars_and_leave_others_on(folder, capsys):
    logging.enable_progress_bar()
    turnstate.load(folder).save_pretrained(folder / "again")
    assert capsys.readouterr().err == ""
    list(logging.tqdm(range(2), desc="mine"))
    assert "mine" in capsys.readouterr().err
