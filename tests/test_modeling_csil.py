"""Each equation of the CSIL paper against values worked out in NumPy or by hand, then our own scorer."""

import copy
import math

import numpy as np
import pytest
import torch
from helpers import assistant, spoken, tiny_encoder, user
from hypothesis import given
from hypothesis import strategies as st
from transformers import AutoConfig, AutoModel

from turnstate import CsilConfig, CsilModel, InputError
from turnstate.modeling_csil import ScorerOutput, addition_loss, confidence_loss
from turnstate.schema.conversion import read_schema
from turnstate.tracking.belief import Belief
from turnstate.tracking.passes import run_passes
from turnstate.tracking.schema_index import SchemaIndex
from turnstate.tracking.turns import Turn

SCHEMA = {
    "hotel-area": {"values": ["north", "south"], "open": False},
    "hotel-name": {"values": ["willow lodge"]},
    "taxi-destination": {"values": ["harbour view"], "aliases": {"the docks": "harbour view"}, "respells": True},
    "taxi-time": {"values": [], "form": "time"},
}
MESSAGES = [assistant("which area?"), user("in the north")]


def build(**settings):
    return CsilModel.from_encoder(*tiny_encoder(), schema=SCHEMA, head_size=32, **settings)


@pytest.fixture(scope="module")
def paper():
    return build(scorer="match", window=512, train_all_passes=False, average_passes=False, settled=1)


@pytest.fixture(scope="module")
def ours():
    return build()


def softmax(scores):
    return np.exp(scores) / np.exp(scores).sum(-1, keepdims=True)


def test_equation_1_input_is_context_then_filled_slots(paper):
    inputs = paper.processor(MESSAGES, {"hotel-name": "willow lodge"})
    tokens = paper.processor.tokenizer.convert_ids_to_tokens(inputs["input_ids"][inputs["attention_mask"]])
    expected = paper.processor.tokenizer("which area? in the north", "hotel name willow lodge").tokens()
    assert tokens == expected


def test_the_oldest_history_is_cut_first_and_the_state_never():
    model = build(scorer="match", window=512, max_tokens=64)
    inputs = model.processor([user("cheap")] + [user("in the north")] * 30, {"hotel-area": "south"})
    text = model.processor.tokenizer.decode(inputs["input_ids"][inputs["attention_mask"]])
    assert inputs["input_ids"].shape[1] == 63  # a further message would not fit
    assert "cheap" not in text
    assert text.endswith("north [SEP] hotel area south [SEP]")


@torch.no_grad()
def test_equation_2_context_is_the_encoders_output(paper):
    inputs = paper.processor(MESSAGES)
    length = int(inputs["attention_mask"].sum())
    expected = tiny_encoder()[0].eval()(inputs["input_ids"][:, :length]).last_hidden_state
    torch.testing.assert_close(paper(**inputs).encoded[:, :length], expected, atol=1e-5, rtol=0)


@torch.no_grad()
def test_equation_3_slots_and_values_are_frozen_cls_vectors(paper):
    encoder, tokenizer = tiny_encoder()

    def cls(text):
        return encoder.eval()(**tokenizer(text, return_tensors="pt")).last_hidden_state[0, 0]

    torch.testing.assert_close(paper.scorer.slot_vectors[1], cls("hotel name"), atol=1e-5, rtol=0)
    for index, value in enumerate(["none", "dontcare", "north", "south"]):
        torch.testing.assert_close(paper.scorer.values.vectors[0, index], cls(value), atol=1e-5, rtol=0)
    assert not any("vectors" in name for name, _ in paper.named_parameters())
    assert "scorer.values.vectors" in paper.state_dict()


@torch.no_grad()
def test_equations_4_and_5_attention_distance_and_confidence(paper):
    inputs = paper.processor(MESSAGES)
    outputs = paper(**inputs)
    weights = {name: tensor.double().numpy() for name, tensor in paper.scorer.state_dict().items()}
    context = outputs.encoded[0, : int(inputs["attention_mask"].sum())].double().numpy()

    def linear(name, x):
        return x @ weights[f"{name}.weight"].T + weights[f"{name}.bias"]

    query = linear("attention.query", weights["slot_vectors"][0])
    keys, values = np.split(linear("attention.key_value", context), 2, axis=1)
    heads = [softmax(keys[:, h : h + 16] @ query[h : h + 16] / 4) @ values[:, h : h + 16] for h in range(0, 64, 16)]
    y = linear("projection", linear("attention.output", np.concatenate(heads)))
    y = (y - y.mean()) / np.sqrt(y.var() + 1e-5) * weights["norm.weight"] + weights["norm.bias"]
    expected = softmax(-np.sqrt(((weights["values.vectors"][0] - y) ** 2).sum(1)))

    np.testing.assert_allclose(outputs.logits[0, 0].softmax(-1), expected, atol=1e-5)
    [prediction] = paper.processor.decode(outputs, inputs)
    assert prediction.confidence["hotel-area"] == pytest.approx(expected.max(), abs=1e-5)
    assert prediction.state.get("hotel-area", "none") == ["none", "dontcare", "north", "south"][expected.argmax()]


@pytest.mark.parametrize("gamma", [0, 0.06, 2])
def test_equation_6_loss(gamma):
    logits = torch.tensor([[[0.5, 0.3, 0.2], [0.1, 0.6, 0.3], [0.2, 0.2, 0.6]]]).log()
    targets = torch.tensor([[[0, -1], [0, 2], [-1, -1]]])  # one action, two, and none
    expected = -(0.5**gamma) * math.log(0.5) - 0.6**gamma * math.log(0.4)
    assert confidence_loss(logits, targets, gamma).item() == pytest.approx(expected, rel=1e-5)


def test_equation_6_has_a_finite_gradient_at_full_confidence():
    logits = torch.tensor([[[100.0, 0.0]]], requires_grad=True)
    confidence_loss(logits, torch.tensor([[[0]]]), 0.06).sum().backward()
    assert logits.grad.isfinite().all()


def test_equation_7_updater(paper):
    previous = {"a": "old", "b": "old", "c": "old"}
    prediction = Belief(
        {"a": "new", "b": "new", "d": "new", "e": "new"}, {"a": 0.61, "b": 0.6, "c": 0.9, "d": 0.7, "e": 0.2}, {}
    )
    assert paper.update(previous, prediction) == {"a": "new", "b": "old", "d": "new"}


states = st.dictionaries(st.sampled_from("abc"), st.sampled_from("xyz"))


@given(states, states, st.lists(st.floats(0, 1, allow_subnormal=False), min_size=3, max_size=3))
def test_each_updated_slot_comes_from_the_prediction_or_the_previous_state(paper, previous, predicted, confidences):
    confidence = dict(zip("abc", confidences, strict=True))
    updated = paper.update(previous, Belief(predicted, confidence, {}))
    assert all(updated.get(s) == (predicted if confidence[s] > 0.6 else previous).get(s) for s in "abc")


def scripted(model, *passes):
    """A scorer that gives `hotel-area` these probabilities, pass by pass, and notes the states that it was shown."""
    shown = []

    def score(batch):
        logits = torch.full((1, 4, 4), -1e4)
        logits[0, :, 0] = 0
        logits[0, 0] = torch.tensor(passes[len(shown)]).log()
        shown.append(batch.drafts[0])
        scores, actions = logits.sort(descending=True)
        return {"actions": actions.numpy(), "scores": scores.numpy()} | dict.fromkeys(
            model.processor.featurizer.carried, np.zeros(1)
        )

    return run_passes(model.processor.featurizer, model.processor(MESSAGES).batch, score)[0], shown


def test_algorithm_1_feeds_confident_slots_back_and_ends_on_the_last_argmax(paper):
    [prediction], shown = scripted(paper, [0.1, 0.1, 0.7, 0.1], [0.2, 0.1, 0.3, 0.4])
    assert shown == [{}, {"hotel-area": "north"}]
    assert prediction.state == {"hotel-area": "south"}
    assert prediction.confidence["hotel-area"] == pytest.approx(0.4)


def test_a_pass_with_an_unchanged_input_is_skipped(paper):
    [prediction], shown = scripted(paper, [0.2, 0.1, 0.5, 0.2])
    assert len(shown) == 1
    assert prediction.state == {"hotel-area": "north"}


@pytest.mark.parametrize(("probability", "count"), [(0.85, 2), (0.95, 1)])
def test_only_our_scorer_spares_a_settled_turn_its_second_pass(paper, ours, probability, count):
    probabilities = [1 - probability, 0, probability, 0]
    assert len(scripted(paper, probabilities, probabilities)[1]) == 2
    [prediction], shown = scripted(ours, probabilities, probabilities)
    assert (len(shown), prediction.state) == (count, {"hotel-area": "north"})


@pytest.mark.parametrize("passes", [1, 3])
def test_the_number_of_passes_is_a_setting(paper, passes):
    model = copy.deepcopy(paper)
    model.processor.config.passes = passes
    _, shown = scripted(model, [0.1, 0.1, 0.7, 0.1], [0.1, 0.1, 0.1, 0.7], [0.7, 0.1, 0.1, 0.1])
    assert [state.get("hotel-area") for state in shown] == [None, "north", "south"][:passes]


def test_each_item_that_a_list_gains_must_beat_keeping_and_keeping_the_rest():
    logits = torch.tensor([[[0.0, 1.0, 2.0, -1.0, 0.5]]])
    loss, rest = addition_loss(logits, torch.tensor([[[1, 2], [4, -1], [-1, -1]]]))
    assert loss.item() == pytest.approx(math.log(1 + 1 / (math.e + math.e**2)) + math.log(1 + math.exp(-0.5)))
    assert confidence_loss(rest, torch.tensor([[[0]]]), 0).item() == pytest.approx(math.log(1 + math.exp(-1)))


@torch.no_grad()
def test_a_turn_scores_the_same_beside_turns_of_other_schemas(ours):
    other = SchemaIndex(read_schema({"toppings": {"multiple": True}, "size": {"values": ["s", "l"], "open": False}}))
    turns = [
        Turn(
            spoken(user("ham and olives, in the north"), user("a large one")), {"toppings": "ham\nolives"}, index=other
        ),
        Turn(spoken(*MESSAGES), {"hotel-name": "willow lodge"}),
    ]
    featurizer, backend = ours.processor.featurizer, ours.build_tracker(2, fast=False).backend
    together = backend.score(featurizer.encode(turns))["scores"]
    for row, turn in enumerate(turns):
        [alone] = backend.score(featurizer.encode([turn]))["scores"]
        np.testing.assert_allclose(together[row, : len(alone), :2], alone[:, :2], atol=1e-4)


@torch.no_grad()
def test_the_order_of_the_slots_changes_nothing(ours):
    def confidences(model):
        inputs = model.processor(MESSAGES, {"hotel-name": "willow lodge"})
        return model.processor.decode(model(**inputs), inputs)[0].confidence

    assert confidences(ours.with_schema(dict(reversed(SCHEMA.items())))) == pytest.approx(confidences(ours), abs=1e-5)


def test_every_weight_but_the_word_embeddings_gets_a_gradient():
    model = build(user_acts=["agree"]).train()
    for parameter in model.scorer.parameters():
        parameter.data += 0.01
    inputs = model.processor(
        [user("hello"), *MESSAGES, user("to Blue Moon")],
        {"hotel-name": "Ritz"},
        {"taxi-destination": "Blue Moon", "hotel-area": "north", "hotel-name": "Ritz"},
    )
    model(**inputs, user_act_labels=torch.ones(1, 1)).loss.backward()
    assert [name for name, p in model.scorer.named_parameters() if p.grad is None or not p.grad.any()] == []


def test_scores_that_are_not_numbers_give_no_confidence(ours):
    inputs = ours.processor(MESSAGES)
    outputs = ours(**inputs)
    [prediction] = ours.processor.decode(
        ScorerOutput(actions=outputs.actions, scores=outputs.scores * math.nan), inputs
    )
    assert (prediction.state, set(prediction.confidence.values())) == ({}, {0})


def test_a_closed_slot_cannot_take_a_span(ours):
    [slots] = ours.processor.featurizer.reachable([Turn(spoken(user("uptown")))], [{"hotel-area": "uptown"}])
    assert "hotel-area" not in slots


def test_typed_special_tokens_stay_text(ours):
    ids = ours.processor("[SEP] [CLS] [MASK]")["input_ids"][0].tolist()
    assert (ids.count(ours.processor.tokenizer.cls_token_id), ids.count(ours.processor.tokenizer.sep_token_id)) == (
        1,
        1,
    )


@pytest.mark.parametrize("scorer", ["match", "point"])
@pytest.mark.parametrize("family", ["bert", "roberta", "distilbert", "electra", "albert"])
def test_bert_family_encoders_save_and_load(family, scorer, tmp_path):
    _, tokenizer = tiny_encoder()
    sizes = {"hidden_size": 32, "num_hidden_layers": 1, "num_attention_heads": 4, "intermediate_size": 32}
    encoder = AutoModel.from_config(AutoConfig.for_model(family, vocab_size=len(tokenizer), **sizes))
    model = CsilModel.from_encoder(encoder, tokenizer, schema=SCHEMA, scorer=scorer)
    model.save_pretrained(tmp_path)
    inputs = model.processor(MESSAGES, {"hotel-area": "south"})
    torch.testing.assert_close(AutoModel.from_pretrained(tmp_path)(**inputs).logits, model(**inputs).logits)


@pytest.mark.parametrize(
    ("setting", "message"), [({"alpha": 2}, "alpha must be between"), ({"format_version": 3}, "upgrade turnstate")]
)
def test_config_refuses(setting, message):
    with pytest.raises(InputError, match=message):
        CsilConfig(**setting)


def test_the_papers_scorer_gives_the_loss_of_labels(paper):
    inputs = paper.processor([MESSAGES, MESSAGES], labels=[{"hotel-area": "north"}, {}])
    outputs = paper(**inputs)
    assert outputs.loss == outputs[0] == confidence_loss(outputs.logits, inputs["labels"], paper.config.gamma) > 0
