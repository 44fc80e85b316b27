"""Every way of pushing gives a whole checkpoint, which is private unless the user says otherwise."""

import json

import pytest
from helpers import ROOT, failure, python
from hub_server import Repository, serving
from huggingface_hub import ModelCard

SCRIPT = """
import json, pathlib
import turnstate
from helpers import tiny_encoder
from turnstate.corpora.inference import infer_schema
from turnstate.corpora.sample import sample_split
from turnstate.loading import pipeline_for
from turnstate.schema.slots import schema_to_json
from turnstate.training.arguments import DialogueTrainingArguments

dialogues = sample_split("train")[:8]
model = turnstate.CsilModel.from_encoder(*tiny_encoder(), schema=schema_to_json(infer_schema(dialogues)), head_size=32)
model.card = "Load FOLDER_OR_HUB_ID."

def trainer(name, private=None, **settings):
    settings |= {"hub_private_repo": private, "hub_token": "hf_secret", "max_steps": 1, "bf16": False}
    return turnstate.CsilTrainer(model, DialogueTrainingArguments(name, **settings), dialogues, dialogues[:1])

WAYS = {
    "model": model.push_to_hub,
    "saved": lambda name, **options: model.save_pretrained(name, push_to_hub=True, **options),
    "pipeline": pipeline_for(model).push_to_hub,
    "saved-pipeline": lambda name, **options: pipeline_for(model).save_pretrained(name, push_to_hub=True, **options),
    "processor": model.processor.push_to_hub,
    "saved-processor": lambda name, **options: model.processor.save_pretrained(name, push_to_hub=True, **options),
    "config": model.config.push_to_hub,
    "trainer": lambda name, **options: trainer(name).push_to_hub(**options),
    "during": lambda name, **options: trainer(name, push_to_hub=True, hub_strategy="every_save", **options).train(),
}
refused = []
for way, push in WAYS.items():
    pathlib.Path(way).mkdir()
    pathlib.Path(way, "customers.csv").write_text("not for the Hub")
    push(way)
    push(f"{way}-open", private=False)
    for private in None, True:
        try:
            push("public", private=private)
        except turnstate.InputError as error:
            refused += [way] * ("exists and is public" in str(error))
model.push_to_hub("model-open", private=False)
model.processor.push_to_hub("model")
turnstate.load("me/model")
trainer("resumable", push_to_hub=True, hub_strategy="checkpoint").train()
model.add_model_tags("mine")
model.push_to_hub("options")
model.push_to_hub("options", tags=["pizza"], max_shard_size="100KB", commit_message="Split the weights")
turnstate.load("me/options")
model.push_to_hub("options", revision="trial")
trainer("branched", push_to_hub=True, hub_revision="trial").push_to_hub("Done", tags="pizza")
model.save_pretrained("resharded")
model.save_pretrained("resharded", push_to_hub=True, max_shard_size="100KB", commit_message="Saved")
print(json.dumps(refused))
"""
WHOLE = "model", "saved", "pipeline", "saved-pipeline", "trainer", "during"
WAYS = *WHOLE, "processor", "saved-processor", "config"


@pytest.fixture(scope="module")
def pushed(tmp_path_factory):
    """The repositories after pushing in every way, the ways that were refused a public one, and the local folder."""
    folder = tmp_path_factory.mktemp("pushing")
    with serving(folder / "home") as (repos, environment):
        repos["me/public"] = Repository(private=False)
        script = f"import sys; sys.path.append({str(ROOT / 'tests')!r})\n{SCRIPT}"
        refused = json.loads(python("-c", script, env=environment, cwd=folder).splitlines()[-1])
    return dict(repos), refused, folder


@pytest.mark.parametrize("way", WHOLE)
def test_a_pushed_checkpoint_is_whole_and_holds_nothing_else(pushed, way):
    repos, _, folder = pushed
    files = repos[f"me/{way}"]
    assert files.keys() == {file.name for file in (folder / "saved").iterdir()} - {"customers.csv"}
    assert files.keys() >= {"config.json", "model.safetensors", "tokenizer.json", "pipelines.py"}
    assert f"me/{way}".encode() in files["README.md"]
    assert not any(b"hf_secret" in data for data in files.values())


@pytest.mark.parametrize("way", WAYS)
def test_a_repository_is_private_unless_the_user_says_otherwise(pushed, way):
    repos, refused, _ = pushed
    assert (repos[f"me/{way}"].private, repos[f"me/{way}-open"].private) == (True, False)
    assert "config.json" in repos[f"me/{way}"]
    assert refused.count(way) == 2
    assert repos["me/public"] == {}


def test_a_push_during_training_leaves_the_run_resumable(pushed):
    repos, _, folder = pushed
    assert {"tokenizer.json", "last-checkpoint/optimizer.pt"} <= repos["me/resumable"].keys()
    assert [path.name for path in (folder / "resumable").iterdir()] == ["checkpoint-1"]


def test_tags_and_commit_messages(pushed):
    repos, _, _ = pushed
    for name, message in ("me/options", "Split the weights"), ("me/branched@trial", "Done"):
        assert ModelCard(repos[name]["README.md"].decode()).data.tags[-2:] == ["mine", "pizza"]
        assert repos[name].messages[-1] == message
    assert repos["me/resharded"].messages == ["Saved"]


def test_shards_replace_the_earlier_weights(pushed):
    repos, _, folder = pushed
    for names in repos["me/options"], repos["me/resharded"], [path.name for path in (folder / "resharded").iterdir()]:
        assert "model.safetensors.index.json" in names
        assert "model.safetensors" not in names


def test_a_new_branch_is_created_and_main_is_left_alone(pushed):
    repos, _, _ = pushed
    assert [name for name in repos["me/options@trial"] if "safetensors" in name] == ["model.safetensors"]
    assert "model.safetensors" in repos["me/branched@trial"]
    assert repos["me/branched"] == {}


def test_the_command_pushes_to_a_new_branch(tiny_flags, hub, tmp_path):
    repos, environment = hub
    flags = "--max_steps", 1, "--push_to_hub", "--hub_revision", "trial", "--hub_private_repo", "false"
    python("-m", "turnstate.train", *tiny_flags, *flags, "--output_dir", tmp_path / "out", env=environment)
    assert "model.safetensors" in repos["me/out@trial"]
    assert (repos["me/out"], repos["me/out"].private) == ({}, False)


def test_the_command_refuses_a_public_repository_before_training(tiny_flags, hub, tmp_path):
    repos, environment = hub
    repos["me/out"] = Repository(private=False)
    flags = "--push_to_hub", "--output_dir", tmp_path / "out"
    assert "--hub_private_repo false" in failure("-m", "turnstate.train", *tiny_flags, *flags, env=environment)
    assert not (tmp_path / "out").exists()
