"""Whole runs of the command."""

import json
import subprocess
import sys
from functools import partial

import pytest
import torch
from helpers import ROOT, disk_of, failure, python, user, write_lines
from safetensors.torch import load_file

import turnstate
from turnstate.corpora.sample import sample_split

SGD = ["--optim", "sgd", "--learning_rate", "0.05", "--head_learning_rate", "0.05", "--max_grad_norm", "0"]
SMALL = {"train": sample_split("train")[:20], "validation": sample_split("validation")[:5]}


def weights(folder):
    return load_file(folder / "model.safetensors")


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    folder = tmp_path_factory.mktemp("small")
    for split, dialogues in SMALL.items():
        write_lines(folder / f"{split}.jsonl", dialogues)
    (folder / "test.jsonl").write_text("training must never open this")
    (folder / "database").symlink_to(ROOT / "bundled" / "sample")
    return folder


@pytest.mark.parametrize("recipe", ["csil", "csil-paper", "dots", "dots-paper"])
def test_every_parameter_learns(train, small, recipe):
    flags = "--recipe", recipe, "--data", small, "--max_steps", 3, "--warmup_steps", 0
    still = turnstate.load(train(*flags, "--learning_rate", 0, "--head_learning_rate", 0)).model
    moved = dict(turnstate.load(train(*flags)).model.named_parameters())
    assert [name for name, before in still.named_parameters() if torch.equal(before, moved[name])] == []


def test_gradient_accumulation_equals_a_larger_batch(train, small):
    flags = "--data", small, "--max_steps", 3, *SGD
    whole = train(*flags, "--per_device_train_batch_size", 8)
    parts = train(*flags, "--per_device_train_batch_size", 2, "--gradient_accumulation_steps", 4)
    torch.testing.assert_close(weights(parts), weights(whole), atol=1e-5, rtol=0)


@pytest.mark.parametrize("recipe", ["csil", "dots"])
def test_two_processes_train_like_one(train, tiny_flags, small, tmp_path, recipe, request):
    # Sums are rounded differently on another number of threads, so both runs get one.
    request.addfinalizer(partial(torch.set_num_threads, torch.get_num_threads()))
    flags = "--recipe", recipe, "--data", small, "--max_steps", 20, "--threads", 1, *SGD
    launch = "-m", "torch.distributed.run", "--nproc_per_node", 2, "--rdzv_backend", "c10d", "--local_addr", "127.0.0.1"
    launch += "--rdzv_endpoint", "127.0.0.1:0"  # the system picks the port
    halves = "--per_device_train_batch_size", 4, "--use_cpu", "--output_dir", tmp_path
    python(*launch, ROOT / "train.py", *tiny_flags, *flags, *halves)
    # Two steps of four, since DoTS averages its losses over the tokens of each batch.
    one = train(*flags, "--per_device_train_batch_size", 4, "--gradient_accumulation_steps", 2)
    torch.testing.assert_close(weights(tmp_path), weights(one), atol=1e-4, rtol=0)
    cards = [(folder / "README.md").read_text() for folder in (tmp_path, one)]
    assert "2 process" in cards[0]
    assert len({card.partition("## Scores")[2].partition("## Recipe")[0] for card in cards}) == 1


KILLED = """
import os, signal
from transformers import TrainerCallback, trainer
from turnstate.apps.cli import main

class Kill(TrainerCallback):
    def on_step_end(self, args, state, control, **kwargs):
        if state.global_step == 9:
            os.kill(os.getpid(), signal.SIGKILL)

trainer.DEFAULT_CALLBACKS.append(Kill)
main()
"""


def test_a_killed_run_resumes_to_the_same_weights(train, tiny_flags, small, tmp_path, cli, refused):
    flags = "--data", small, "--max_steps", 40, "--save_steps", 7, "--dropout", 0.1, "--save_total_limit", 9
    command = ["train", *tiny_flags, "--eval_steps", "100000", *map(str, flags), "--output_dir", str(tmp_path)]
    assert subprocess.run([sys.executable, "-c", KILLED, *command], stderr=subprocess.DEVNULL).returncode < 0
    assert not (tmp_path / "config.json").exists()
    (tmp_path / "checkpoint-35").mkdir()  # as if the kill had come while that one was being written

    assert "repeat the command" in failure("-m", "turnstate", *command, **disk_of(600_000))

    assert "had another seed" in refused(*command, "--seed", 1)
    cli(*command)
    torch.testing.assert_close(weights(tmp_path), weights(train(*flags)), atol=0, rtol=0)
    assert "finished model" in refused(*command)


def test_a_folder_of_other_files_is_left_alone(tmp_path, refused):
    (tmp_path / "README.md").write_text("mine")
    assert "holds other files" in refused("train", "--output_dir", tmp_path)


def test_fine_tuning_on_a_new_schema_keeps_what_was_learnt(tracker, train, tmp_path):
    chats = [
        {"messages": [user(f"A {size} hotel in the north for day {day}", {"size": size, "hotel-area": "north"})]}
        for size in ("large", "small")
        for day in range(5)
    ]
    data, still = write_lines(tmp_path / "new.jsonl", chats), ("--learning_rate", 0, "--head_learning_rate", 0)
    old, flags = tracker.model, ("--head_size", 128, "--head_layers", 2, "--max_steps", 1, *still)
    new = turnstate.load(train("--model", "csil-multiwoz", "--data", data, *flags)).model
    assert sorted(new.processor.slots) == ["hotel-area", "size"]
    torch.testing.assert_close(new.encoder.state_dict(), old.encoder.state_dict())
    torch.testing.assert_close(new.scorer.layers.state_dict(), old.scorer.layers.state_dict())
    rows = (model.scorer.residuals.weight[1 + model.config.residuals.index("name hotel-area")] for model in (new, old))
    torch.testing.assert_close(*rows)


def test_a_malformed_line_stops_training_before_anything_is_written(tmp_path, refused):
    (tmp_path / "d.jsonl").write_text(json.dumps(SMALL["train"][0]) + '\n{"messages": [\n')
    assert "d.jsonl:2: invalid JSON" in refused(
        "train", "--data", tmp_path / "d.jsonl", "--output_dir", tmp_path / "out"
    )
    assert not (tmp_path / "out").exists()


def test_a_turnstate_model_is_no_encoder(csil, tmp_path, refused):
    assert "fine-tune it with --model" in refused("train", "--encoder", csil, "--output_dir", tmp_path)
