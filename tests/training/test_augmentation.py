"""The examples that a dialogue gives, and how they are rewritten."""

import random

import pytest
from helpers import assistant, spoken, user

from turnstate.corpora.sample import sample_split
from turnstate.schema.slots import Slot
from turnstate.tracking.turns import Turn
from turnstate.training.augmentation.augmenter import Augmenter
from turnstate.training.augmentation.follow_ups import FollowUps
from turnstate.training.augmentation.prefaces import Prefaces
from turnstate.training.examples import Example, examples_of

TRAIN = sample_split("train")[:20]


def test_unlabelled_messages_are_context(tracker):
    said = [
        user("in the north"),
        *[assistant("and?"), user("hm")] * 3,
        user("a hotel", {"hotel-area": ["North", "up"]}),
    ]
    [example] = examples_of({"messages": said}, tracker.processor.featurizer)
    assert example.turn.messages[0].content == "in the north"


def test_augmented_labels_can_still_be_predicted(tiny_tracker):
    featurizer, rng = tiny_tracker.processor.featurizer, random.Random(0)
    plain = [example for dialogue in TRAIN for example in examples_of(dialogue, featurizer)]
    augment = Augmenter(tiny_tracker.model, TRAIN, plain, strength=5)
    examples = [augment(example, rng) for example in plain * 3]
    reachable = featurizer.reachable([example.turn for example in examples], [example.label for example in examples])
    assert sum(len(slots) < len(featurizer.slots) for slots in reachable) <= 0.01 * len(examples)
    names = {example.label.get("restaurant-food") for example in examples}
    assert len(names - set(featurizer.schema["restaurant-food"].values)) > 10


@pytest.mark.parametrize(
    ("answer", "label", "roles"),
    [
        ("I would rather have one in the north", {"hotel-area": "north"}, ["user", "user"]),
        ("north", {"hotel-area": "north"}, ["user", "assistant", "user"]),
        ("Yes, that one would suit me well", {"hotel-area": "east"}, ["user", "assistant", "user"]),
        ("It is all the same to me", {"hotel-area": "dontcare"}, ["user", "assistant", "user"]),
    ],
)
def test_replies_are_left_out_only_if_the_label_does_not_rest_on_them(tiny_tracker, answer, label, roles):
    example = Example(
        Turn(spoken(user("I need a hotel"), assistant("In the east?"), user(answer))), label, {}, ["hotel"]
    )
    silenced = Augmenter(tiny_tracker.model, TRAIN, [], strength=1).silence(example, random.Random(0))
    assert [message.role for message in silenced.turn.messages] == roles


def test_follow_ups_use_the_corpus_questions_and_its_words_for_a_slot():
    def asking(question, slot, value):
        return {"messages": [assistant(f"Sure. {question}"), user(f"{value} please", {slot: value})]}

    dialogues = [asking("Which cuisine?", "inn-food", "thai"), asking("Which district?", "inn-area", "east")] * 3
    follow_up = FollowUps({"inn-food": Slot(["thai", "greek"]), "inn-area": Slot(["east"])}, 6, dialogues)
    example, rng = Example(Turn(spoken(user("thai"))), {"inn-food": "thai"}, {}, ["inn"]), random.Random(0)
    made = [follow_up(example, {"inn-food": "thai"}, rng) for _ in range(2000)]
    labels = {tuple(message.content for message in e.turn.messages[1:]): e.label for e in made}
    assert labels["Which district?", "east"] == {"inn-food": "thai", "inn-area": "east"}
    assert labels["Nothing found.", "Never mind the cuisine."] == {"inn-food": "dontcare"}
    assert labels["Which district?", "No preference"] == {"inn-food": "thai", "inn-area": "dontcare"}
    assert all(e.turn.state == {"inn-food": "thai"} for e in made)


def test_a_preface_is_on_another_topic_and_leaves_the_examples_own_slots_alone(tracker):
    ride = [user("A taxi to the inn", {"taxi-destination": "inn", "hotel-area": "west"}), assistant("Booked.")]
    dialogue = {"messages": [user("In the west", {"hotel-area": "west"}), *ride]}
    preface = Prefaces(tracker.processor.featurizer, examples_of(dialogue, tracker.processor.featurizer))
    example = Example(Turn(spoken(user("A cheap hotel"))), {"hotel-pricerange": "cheap"}, {}, ["hotel"])
    prefaced = preface(example, random.Random(0))
    said = [user("A taxi to the inn"), assistant("Booked."), user("A cheap hotel")]
    assert prefaced.turn == Turn(spoken(*said), {"taxi-destination": "inn"}, ["taxi"])
    assert prefaced.label == {"taxi-destination": "inn", "hotel-pricerange": "cheap"}
    assert prefaced.domains == ["hotel"]
    assert preface(prefaced, random.Random(0)) == prefaced
