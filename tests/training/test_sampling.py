"""The examples that a dialogue gives, how they are varied, and the order in which they come."""

import random
from collections import Counter

import pytest
from helpers import assistant, spoken, tiny_encoder, user

from turnstate import CsilModel, infer_schema
from turnstate.corpora.sample import sample_split
from turnstate.tracking.belief import Belief
from turnstate.tracking.turns import Turn
from turnstate.training import perturbation
from turnstate.training.batches import TrainingBatch, after_own_mistakes
from turnstate.training.examples import Example, examples_of, unreachable
from turnstate.training.sampling import Examples, Pools

TRAIN = sample_split("train")[:20]


def featurizer_of(**settings):
    closed = {f"{d}-{slot}": {"open": False} for d in ("hotel", "restaurant") for slot in ("area", "pricerange")}
    schema = infer_schema(sample_split("train"), declared=closed)
    return CsilModel.from_encoder(*tiny_encoder(), schema=schema, head_size=32, **settings).processor.featurizer


@pytest.fixture(scope="module")
def featurizer():
    return featurizer_of()


def epoch(examples, number=0, batch_size=8):
    sampler = Pools(examples, batch_size, examples.featurizer.length)
    sampler.set_epoch(number)
    return list(sampler)


def test_unlabelled_messages_are_context(featurizer):
    said = [
        user("in the north"),
        *[assistant("and?"), user("hm")] * 3,
        user("a hotel", {"hotel-area": ["North", "up"]}),
    ]
    [example] = examples_of({"messages": said}, featurizer)
    assert example.turn.messages[0].content == "in the north"


def test_varied_and_simulated_labels_can_still_be_predicted(featurizer):
    examples = Examples(featurizer, TRAIN, strength=1, seed=0)
    drawn = [examples[item] for item in epoch(examples) + epoch(examples, 1)]
    missed, new = unreachable(drawn, featurizer)
    assert missed <= 0.02 * new
    plain = {example.turn.messages[-1].content for group in examples.plain for example in group}
    assert sum(example.turn.messages[-1].content not in plain for example in drawn) > len(drawn) / 2


def test_an_epoch_has_every_example_in_whole_batches_and_another_order(featurizer):
    examples = Examples(featurizer, TRAIN, strength=0, seed=0)
    first, second = ([item[1:] for item in epoch(examples, number)] for number in (0, 1))
    assert len(first) % 8 == 0
    assert set(first) == set(second) == {(n, m) for n, group in enumerate(examples.plain) for m in range(len(group))}
    assert first != second


def test_an_item_is_the_same_in_every_process(featurizer):
    one, other = (Examples(featurizer, TRAIN, strength=1, seed=3) for _ in range(2))
    items = epoch(one)
    assert [one[item] for item in items] == [other[item] for item in reversed(items)][::-1]


def test_only_a_pretrained_model_rehearses_other_forms(featurizer):
    def schemas(featurizer):
        examples = Examples(featurizer, TRAIN, strength=1, seed=0)
        return {tuple(examples[item].turn.index.slots) for item in epoch(examples)}

    assert schemas(featurizer) == {tuple(featurizer.slots)}
    assert len(schemas(featurizer_of(user_acts=["agree"]))) > 3


def test_a_corpus_s_own_acts_teach_nothing():
    featurizer = featurizer_of(user_acts=["agree", "refuse"])
    messages = [user("yes", {}) | acts for acts in ({"user_acts": ["agree"]}, {"user_acts": ["affirm"]}, {})]
    batch = TrainingBatch.of(examples_of({"messages": messages}, featurizer), featurizer, 0)
    assert batch.targets["user_act_labels"].tolist() == [[1, 0], [-1, -1], [-1, -1]]


def test_the_turn_after_a_mistake_starts_from_the_models_state(featurizer):
    state = {"hotel-area": "north"}
    examples = examples_of({"messages": [user("north", state), user("ok", state), user("bye", state)]}, featurizer)
    beliefs = [Belief({"hotel-area": area}, {}, {}) for area in ("south", "north", "east")]
    [after] = after_own_mistakes(TrainingBatch.of(examples, featurizer, 0), beliefs)
    assert (after.turn.messages[-1].content, after.turn.state, after.label) == ("ok", {"hotel-area": "south"}, state)


def test_only_a_value_in_the_window_is_missed_or_misplaced(featurizer):
    state = {"hotel-area": "north", "restaurant-food": "thai"}
    example = Example(Turn(spoken(user("a hotel in the north"), user("ok")), state), state, {}, [])
    states = [perturbation.with_mistake(example, featurizer.index, random.Random(n)).turn.state for n in range(500)]
    assert {state["restaurant-food"] for state in states} == {"thai"}
    assert Counter(("hotel-area" in state, len(state)) for state in states).keys() == {
        (True, 2),
        (False, 1),
        (False, 2),
        (True, 3),
    }


@pytest.mark.parametrize(
    ("answer", "label", "roles"),
    [
        ("I would rather have one in the north", {"hotel-area": "north"}, ["user", "user"]),
        ("north", {"hotel-area": "north"}, ["user", "assistant", "user"]),
        ("Yes, that one would suit me well", {"hotel-area": "east"}, ["user", "assistant", "user"]),
        ("It is all the same to me", {"hotel-area": "dontcare"}, ["user", "assistant", "user"]),
    ],
)
def test_replies_are_left_out_only_if_the_label_does_not_rest_on_them(monkeypatch, answer, label, roles):
    monkeypatch.setattr(perturbation, "UNANSWERED", 1)
    example = Example(Turn(spoken(user("I need a hotel"), assistant("In the east?"), user(answer))), label, {}, [])
    assert [m.role for m in perturbation.without_replies(example, random.Random(0)).turn.messages] == roles
