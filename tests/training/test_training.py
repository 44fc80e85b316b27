import json
import socket
import subprocess
import sys
import time

import pytest
import torch
from datasets import Dataset
from helpers import ROOT, disk_of, failure, python, tiny_encoder, user, write_lines
from safetensors.torch import load_file

import turnstate
from turnstate.corpora.inference import infer_schema
from turnstate.corpora.sample import sample_split
from turnstate.loading import load_model
from turnstate.schema.slots import schema_to_json
from turnstate.training.arguments import DialogueTrainingArguments
from turnstate.training.recipe import parse_recipe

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


def small_trainer(folder, dialogues=SMALL["train"], metrics=None, **settings):
    schema = schema_to_json(infer_schema(SMALL["train"]))
    model = turnstate.CsilModel.from_encoder(*tiny_encoder(), schema=schema, head_size=32)
    args = DialogueTrainingArguments(str(folder), disable_tqdm=True, bf16=False, **settings)
    return turnstate.CsilTrainer(model, args, dialogues, SMALL["validation"], metrics)


@pytest.mark.parametrize("recipe", ["csil", "csil-paper", "dots", "dots-paper"])
def test_every_parameter_learns(train, small, recipe):
    flags = "--recipe", recipe, "--data", small, "--max_steps", 3, "--warmup_steps", 0
    still = turnstate.load(train(*flags, "--learning_rate", 0, "--head_learning_rate", 0)).model
    moved = dict(turnstate.load(train(*flags)).model.named_parameters())
    assert [name for name, before in still.named_parameters() if torch.equal(before, moved[name])] == []


def test_the_trainer_takes_a_dataset_and_ends_on_its_best_weights(tmp_path):
    trainer = small_trainer(tmp_path, Dataset.from_list(SMALL["train"]), max_steps=4, eval_steps=1)
    scores, seen = iter([10.0, 30.0, 20.0, 5.0]), []

    def metrics(predicted, gold):
        assert all("confidence" in dialogue["messages"][0] for dialogue in predicted)
        seen.append(trainer.model.scorer.queries.weight.detach().clone())
        return {"jga": next(scores)}

    trainer.custom_metrics = metrics
    trainer.train()
    assert torch.equal(trainer.model.scorer.queries.weight, seen[1])
    assert not torch.equal(seen[1], seen[3])


def test_a_custom_metric_is_added_to_our_own_scores(tmp_path):
    scores = small_trainer(tmp_path, metrics=lambda _, gold: {"seen": len(gold)}, best_by="slot_accuracy").evaluate()
    assert scores["eval_seen"] == 5
    assert scores["eval_criterion"] == scores["eval_slot_accuracy"] > 0


def test_a_custom_metric_can_choose_the_best_checkpoint(tmp_path):
    given = iter([1, 3, 2])
    settings = {"max_steps": 3, "eval_steps": 1, "metric_for_best_model": "mine"}
    trainer = small_trainer(tmp_path, metrics=lambda *_: {"mine": torch.tensor(next(given))}, **settings)
    trainer.train()
    assert trainer.state.best_global_step == 2


@pytest.mark.parametrize("setting", ["best_by", "metric_for_best_model"])
def test_choosing_by_a_score_that_is_not_there_is_refused(tmp_path, setting):
    with pytest.raises(turnstate.InputError, match=f"{setting} must be among .*jga.*found 'bleu'"):
        small_trainer(tmp_path, max_steps=1, **{setting: "bleu"}).train()


def test_training_mends_the_calibration_and_changes_no_state(tmp_path):
    """The bundled tracker is too sure of itself on a corpus with other labels, and a rate of 0 leaves its weights."""
    still = {"max_steps": 1, "learning_rate": 0, "head_learning_rate": 0, "bf16": False, "augmentation": 0}
    args, validation = DialogueTrainingArguments(str(tmp_path), **still), sample_split("validation")
    trainer = turnstate.CsilTrainer(load_model("csil-multiwoz"), args, SMALL["train"], validation)
    trainer.model.config.calibration = [3.0, 3.0]
    overconfident = trainer.evaluate()
    trainer.train()
    fitted = trainer.evaluate()
    trainer.model.config.calibration = [1.0, 0.0]
    raw = trainer.evaluate()
    assert overconfident["eval_jga"] == raw["eval_jga"] == fitted["eval_jga"]
    assert fitted["eval_calibration_error"] < min(s["eval_calibration_error"] for s in (raw, overconfident))


def test_the_share_of_labels_that_cannot_be_predicted(tmp_path):
    messages = [
        user("the north", {"hotel-area": "north"}),
        user("that one", {"hotel-area": "north", "hotel-name": "zed"}),
    ]
    assert small_trainer(tmp_path, [{"messages": messages}]).unreachable_share() == 50


def test_gradient_accumulation_equals_a_larger_batch(train, small):
    flags = "--data", small, "--max_steps", 3, *SGD
    whole = train(*flags, "--per_device_train_batch_size", 8)
    parts = train(*flags, "--per_device_train_batch_size", 2, "--gradient_accumulation_steps", 4)
    torch.testing.assert_close(weights(parts), weights(whole), atol=1e-5, rtol=0)


@pytest.mark.parametrize("recipe", ["csil", "dots"])
def test_two_processes_train_like_one(train, tiny_flags, small, tmp_path, recipe):
    flags = "--recipe", recipe, "--data", small, "--max_steps", 20, *SGD
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
    launch = "-m", "accelerate.commands.launch", "--multi_gpu", "--num_processes", 2, "--main_process_port", port
    halves = "--per_device_train_batch_size", 4, "--use_cpu", "--output_dir", tmp_path
    python(*launch, ROOT / "train.py", *tiny_flags, *flags, *halves, env={"ACCELERATE_USE_CPU": "true"})
    # Two steps of four, since DoTS averages its losses over the tokens of each batch.
    one = train(*flags, "--per_device_train_batch_size", 4, "--gradient_accumulation_steps", 2)
    torch.testing.assert_close(weights(tmp_path), weights(one), atol=1e-4, rtol=0)
    cards = [(folder / "README.md").read_text() for folder in (tmp_path, one)]
    assert "2 process" in cards[0]
    assert len({card.partition("## Scores")[2].partition("## Recipe")[0] for card in cards}) == 1


def test_a_killed_run_resumes_to_the_same_weights(train, tiny_flags, small, tmp_path, cli, refused):
    flags = "--data", small, "--max_steps", 40, "--save_steps", 7, "--dropout", 0.1, "--save_total_limit", 9
    command = ["train", *tiny_flags, "--eval_steps", "100000", *map(str, flags), "--output_dir", str(tmp_path)]
    process = subprocess.Popen([sys.executable, "-m", "turnstate", *command], stderr=subprocess.DEVNULL)
    while not (tmp_path / "checkpoint-14").exists() and process.poll() is None:
        time.sleep(0.005)
    process.kill()
    process.wait()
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
    assert new.processor.slots == ["hotel-area", "size"]
    torch.testing.assert_close(new.encoder.state_dict(), old.encoder.state_dict())
    torch.testing.assert_close(new.scorer.layers.state_dict(), old.scorer.layers.state_dict())
    rows = (model.scorer.slot_names.weight[model.processor.slots.index("hotel-area")] for model in (new, old))
    torch.testing.assert_close(*rows)


def test_flags_override_a_recipe_which_overrides_its_base(tmp_path):
    (tmp_path / "mine.yaml").write_text(
        "recipe: csil-paper\nlearning_rate: 3e-5\nalpha: 0.5\ngamma: 1\neval_strategy: no\n"
    )
    recipe = parse_recipe(["--recipe", str(tmp_path / "mine.yaml"), "--alpha", "0.7", "--output_dir", "out"])
    assert (recipe.args.learning_rate, recipe.args.eval_strategy) == (3e-5, "no")
    assert [recipe.settings[name] for name in ("scorer", "alpha", "gamma")] == ["match", 0.7, 1]


def test_a_recipe_with_an_empty_base_extends_the_default(tmp_path):
    (tmp_path / "mine.yaml").write_text("recipe:\nalpha: 0.5\n")
    recipe = parse_recipe(["--recipe", str(tmp_path / "mine.yaml"), "--output_dir", "out"])
    assert (recipe.model_type, recipe.settings["alpha"]) == ("csil", 0.5)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "alpha: 0.5\nlerning_rate: 1\n",
            "r.yaml:2: unknown key 'lerning_rate' in a csil recipe; did you mean 'learning_rate'?",
        ),
        ("\npasses: two\n", "r.yaml:2: passes must be a whole number"),
        ("\n\nalpha: 7\n", "r.yaml:3: alpha must be between 0 and 1"),
        ("beams: 2\n", "r.yaml:1: unknown key 'beams'"),
        ("alpha: 0.5\n  gamma: 1\n", "r.yaml:2: invalid YAML"),
        ("recipe: star\n", "r.yaml:1: a recipe can extend"),
        ("encoder: /no/such/encoder\n", "r.yaml:1: /no/such/encoder: no such encoder"),
        ("model: /no/such/model\n", "r.yaml:1: /no/such/model: no such folder"),
    ],
)
def test_a_bad_recipe_is_refused_with_its_line(tmp_path, refused, text, message):
    (tmp_path / "r.yaml").write_text(text)
    assert message in refused("train", "--recipe", tmp_path / "r.yaml", "--output_dir", tmp_path / "out")
    assert not (tmp_path / "out").exists()


def test_a_malformed_line_stops_training_before_anything_is_written(tmp_path, refused):
    (tmp_path / "d.jsonl").write_text(json.dumps(SMALL["train"][0]) + '\n{"messages": [\n')
    assert "d.jsonl:2: invalid JSON" in refused(
        "train", "--data", tmp_path / "d.jsonl", "--output_dir", tmp_path / "out"
    )
    assert not (tmp_path / "out").exists()
