"""The trainers in Python, where they keep the conventions of `transformers.Trainer`."""

import pickle

import pytest
import torch
from datasets import Dataset
from helpers import tiny_encoder, user
from huggingface_hub import ModelCard
from transformers import EvalPrediction, TrainingArguments

import turnstate
from turnstate.assistant.database import Database
from turnstate.configuration import settings_of
from turnstate.corpora.inference import infer_schema
from turnstate.corpora.sample import sample_database, sample_split
from turnstate.loading import load_model
from turnstate.schema.slots import schema_to_json
from turnstate.training.arguments import DialogueTrainingArguments
from turnstate.training.sampling import GROUP
from turnstate.training.simulation.mixture import Mixture

TRAIN, VALIDATION = sample_split("train")[:20], sample_split("validation")[:5]
SCHEMA = infer_schema(TRAIN)


def small_model():
    return turnstate.CsilModel.from_encoder(*tiny_encoder(), schema=schema_to_json(SCHEMA), head_size=32)


def arguments(folder, kind=DialogueTrainingArguments, **settings):
    return kind(str(folder), **{"disable_tqdm": True, "bf16": False, "use_cpu": True, "max_steps": 2} | settings)


def small_trainer(folder, dialogues=TRAIN, validation=VALIDATION, metrics=None, **settings):
    return turnstate.CsilTrainer(small_model(), arguments(folder, **settings), dialogues, validation, metrics)


PLAIN = {"kind": TrainingArguments, "eval_strategy": "steps", "save_steps": 1}


@pytest.mark.parametrize(
    ("settings", "kept"),
    [({}, 1), ({"load_best_model_at_end": False}, 3), (PLAIN, 3), (PLAIN | {"load_best_model_at_end": True}, 1)],
)
def test_training_ends_on_the_best_weights_or_the_last_as_asked(tmp_path, settings, kept):
    scores, seen = [10.0, 30.0, 20.0, 5.0], []

    def metrics(predicted, gold):
        assert all("confidence" in dialogue["messages"][0] for dialogue in predicted)
        seen.append(trainer.model.scorer.queries.weight.detach().clone())
        return {"jga": [*scores, 99.0][len(seen) - 1]}

    trainer = small_trainer(tmp_path, Dataset.from_list(TRAIN), metrics=metrics, max_steps=4, eval_steps=1, **settings)
    trainer.train()
    assert [torch.equal(trainer.model.scorer.queries.weight, weight) for weight in seen] == [
        n == kept for n in range(4)
    ]
    trainer.evaluate(TRAIN[:2])  # which is not the validation that the card speaks of
    trainer.save_model()
    results = ModelCard.load(tmp_path / "README.md").data.eval_results
    assert {result.metric_type: result.metric_value for result in results}["jga"] == scores[kept]


@pytest.mark.parametrize("kind", [TrainingArguments, DialogueTrainingArguments])
def test_training_needs_no_validation(tmp_path, kind):
    trainer = small_trainer(tmp_path, validation=None, kind=kind, learning_rate=3e-4)
    assert trainer.train().global_step == 2
    assert trainer.optimizer.param_groups[0]["initial_lr"] == 3e-4
    trainer.save_model()
    assert turnstate.load(tmp_path).model.config.calibration == [1, 0]
    with pytest.raises(turnstate.InputError, match="eval_dataset"):
        trainer.evaluate()


def test_a_trainer_without_training_data_evaluates(tmp_path):
    trainer = small_trainer(tmp_path, None)
    assert "eval_jga" in trainer.evaluate()
    with pytest.raises(turnstate.InputError, match="train_dataset"):
        trainer.train()


@pytest.mark.parametrize(("metric", "best"), [("criterion", 1), ("jga", 1), ("eval_few_jga", 2), ("few_criterion", 2)])
def test_several_validation_sets_are_scored_and_one_chooses(tmp_path, metric, best):
    given = {5: iter([9, 1]), 2: iter([1, 9])}
    sets = {"all": VALIDATION, "few": Dataset.from_list(VALIDATION[:2])}
    settings = {"eval_steps": 1, "metric_for_best_model": metric}
    trainer = small_trainer(tmp_path, TRAIN, sets, lambda _, gold: {"jga": next(given[len(gold)], 0)}, **settings)
    trainer.train()
    assert (trainer.state.best_global_step, trainer.validation_scores["jga"]) == (best, 9)
    assert trainer.model.config.calibration[0] == trainer.validation_scores["slope"]
    assert trainer.evaluate().keys() >= {"eval_all_jga", "eval_few_jga"}


def test_predict_gives_dialogues_and_scores_those_with_labels(tmp_path):
    trainer = small_trainer(tmp_path)
    output = trainer.predict(Dataset.from_list(VALIDATION))
    assert [d["id"] for d in output.predictions] == [d["id"] for d in output.label_ids] == [d["id"] for d in VALIDATION]
    assert output.metrics["test_slot_accuracy"] == trainer.evaluate()["eval_slot_accuracy"]
    unlabelled = trainer.predict([{"messages": [user(VALIDATION[0]["messages"][0]["content"])]}])
    assert unlabelled.predictions[0]["messages"][0]["state"] == output.predictions[0]["messages"][0]["state"]
    assert "test_jga" not in unlabelled.metrics


def test_compute_metrics_can_take_one_argument(tmp_path):
    def metrics(given, scale=1):
        assert isinstance(given, EvalPrediction)
        predicted, gold = given
        return {"seen": scale * sum("confidence" in d["messages"][0] for d in predicted + gold)}

    assert small_trainer(tmp_path, metrics=metrics).evaluate()["eval_seen"] == 5


def test_model_init_starts_each_run_afresh(tmp_path):
    trainer = turnstate.CsilTrainer(args=arguments(tmp_path), train_dataset=TRAIN, model_init=small_model)
    models = [trainer.train() and trainer.model for _ in range(2)]
    assert models[0] is not models[1]
    torch.testing.assert_close(models[0].state_dict(), models[1].state_dict())
    assert torch.equal(models[1].word_embeddings.weight, small_model().word_embeddings.weight)  # it is frozen
    assert not torch.equal(models[1].scorer.queries.weight, small_model().scorer.queries.weight)


def dots_trainer(folder, **settings):
    targets = turnstate.DotsDataset(TRAIN, Database(sample_database(), SCHEMA))
    from_data = {"symbols": targets.symbols(settings_of(turnstate.DotsConfig)), "policy": targets.policy()}
    model = turnstate.DotsModel.from_encoder(*tiny_encoder(), schema=schema_to_json(SCHEMA), head_size=32, **from_data)
    return turnstate.DotsTrainer(model, arguments(folder, **settings), targets, processing_class=model.processor)


@pytest.mark.filterwarnings("ignore:`gradient_checkpointing` is deprecated")
@pytest.mark.parametrize("make", [small_trainer, dots_trainer])
def test_gradient_checkpointing_recomputes_the_encoder_and_changes_no_weight(tmp_path, make):
    def trained(**settings):
        trainer, calls = make(tmp_path, eval_strategy="no", optim="sgd", learning_rate=0.1, **settings), []
        trainer.model.encoder.encoder.layer[0].attention.register_forward_pre_hook(lambda *_: calls.append(1))
        trainer.train()
        return trainer.model.state_dict(), len(calls)

    (plain, once), (saving, twice) = trained(), trained(gradient_checkpointing=True)
    assert twice == once + 2  # for each of the steps
    torch.testing.assert_close(saving, plain)


def test_a_data_loaders_worker_makes_the_same_examples(tmp_path):
    examples = small_trainer(tmp_path).examples
    examples.add_mixture(Mixture(), GROUP)
    items = [(0, group, 0) for group in (0, len(TRAIN), len(examples.sizes) - 1)]
    ours = [examples[item].label for item in items]
    assert [pickle.loads(pickle.dumps(examples))[item].label for item in items] == ours


def test_an_assistants_trainer_predicts_replies_and_needs_its_own_dataset(tmp_path):
    trainer = dots_trainer(tmp_path, kind=TrainingArguments)
    output = trainer.predict(VALIDATION[:2])
    assert "first_choice" in output.predictions[0]["messages"][1]
    assert output.metrics.keys() >= {"test_jga", "test_bleu"}
    with pytest.raises(turnstate.InputError, match="must be a DotsDataset"):
        turnstate.DotsTrainer(trainer.model, trainer.args, TRAIN)


@pytest.mark.parametrize("kind", [TrainingArguments, DialogueTrainingArguments])
@pytest.mark.parametrize(
    "setting",
    [{"label_smoothing_factor": 0.1}, {"batch_eval_metrics": True}, {"train_sampling_strategy": "sequential"}],
)
def test_a_setting_that_cannot_apply_is_refused_by_name(tmp_path, kind, setting):
    with pytest.raises(turnstate.InputError, match=f"{min(setting)} cannot apply"):
        small_trainer(tmp_path, kind=kind, **setting)


@pytest.mark.parametrize("name", ["data_collator", "compute_loss_func", "preprocess_logits_for_metrics"])
def test_a_function_that_cannot_apply_is_refused_by_name(tmp_path, name):
    with pytest.raises(turnstate.InputError, match=f"{name} cannot apply"):
        turnstate.CsilTrainer(small_model(), arguments(tmp_path), TRAIN, **{name: print})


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
    args, validation = DialogueTrainingArguments(str(tmp_path), **still), sample_split("validation")[:10]
    trainer = turnstate.CsilTrainer(load_model("csil-multiwoz"), args, TRAIN, validation)
    trainer.model.config.calibration = [3.0, 3.0]
    overconfident = trainer.evaluate()
    trainer.train()
    fitted = trainer.evaluate()
    trainer.model.config.calibration = [1.0, 0.0]
    raw = trainer.evaluate()
    assert overconfident["eval_jga"] == raw["eval_jga"] == fitted["eval_jga"]
    assert fitted["eval_calibration_error"] < min(s["eval_calibration_error"] for s in (raw, overconfident))


def test_the_share_of_labels_that_cannot_be_predicted(tmp_path, caplog):
    messages = [
        user("the north", {"hotel-area": "north"}),
        user("that one", {"hotel-area": "north", "hotel-name": "zed"}),
    ]
    with caplog.at_level("INFO", "turnstate"):
        small_trainer(tmp_path, [{"messages": messages}]).train()
    assert "cannot predict 50.0%" in caplog.text
