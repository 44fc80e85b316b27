import copy
import gzip
import json
import random
import re
from collections import Counter

import pytest

from turnstate.dialogue import DONTCARE, user_messages
from turnstate.schema.slots import Slot
from turnstate.training.simulation import exchanges, simulator, wording
from turnstate.training.simulation.bank import FOLDER, load_bank
from turnstate.training.simulation.labels import changes, items, unreachable
from turnstate.training.simulation.mixture import Mixture
from turnstate.training.simulation.own_corpus import Augmentation
from turnstate.training.simulation.simulator import simulate
from turnstate.training.simulation.variation import vary_schema, vary_style, vary_values

ACTS = {"agree", "refuse", "another", "ask", "book", "change", "cancel", "off_topic"}


@pytest.fixture(scope="module")
def bank():
    return load_bank()


@pytest.fixture(scope="module")
def simulated(bank):
    rng = random.Random(0)
    return [simulate(form, rng) for form in bank for _ in range(3)]


def check(dialogue):
    for message in dialogue["messages"]:
        assert message["content"].strip()
        assert not re.search(r"[{}\[\]]", message["content"])
        assert set(message.get("user_acts", ())) <= ACTS
    for message in user_messages(dialogue):
        for name, value in message["state"].items():
            slot = dialogue["schema"][name]
            assert value == DONTCARE or isinstance(value, list) == slot.multiple
            assert all(map(slot.allows, items(value)))


def reach(dialogues):
    labels = sum(bool(after) for dialogue in dialogues for *_, after in changes(dialogue))
    return 1 - sum(len(list(unreachable(dialogue))) for dialogue in dialogues) / labels


def test_written_labels_fit_their_schema_and_can_be_given(bank):
    dialogues = [dialogue for form in bank for dialogue in form.dialogues]
    for dialogue in dialogues:
        check(dialogue)
    assert reach(dialogues) > 0.975


def test_the_measured_subjects_stay_out_of_the_bank():
    for path in FOLDER.rglob("*.yaml"):
        subjects = r"(?i)campsite|campground|pizza|tutor|help ?desk|meeting.room|parcel.return|bicycle"
        assert not re.findall(subjects, path.read_text(encoding="utf-8"))


def test_simulated_labels_fit_their_schema_and_can_be_given(simulated):
    for dialogue in simulated:
        check(dialogue)
    assert reach(simulated) > 0.995
    assert {act for d in simulated for m in d["messages"] for act in m.get("user_acts", ())} == ACTS
    assert any(len(user_messages(dialogue)) == len(dialogue["messages"]) > 2 for dialogue in simulated)


def test_every_move_is_made(bank, monkeypatch):
    made = Counter()

    def counted(move):
        def make(chat):
            made[move] += (is_made := move(chat))
            return is_made

        return make

    moves = {*simulator.STATEMENTS, *simulator.EXCHANGES}
    for table in "STATEMENTS", "EXCHANGES":
        monkeypatch.setattr(simulator, table, {counted(m): weight for m, weight in getattr(simulator, table).items()})
    rng = random.Random(0)
    for form in bank * 5:
        simulate(form, rng)
    assert set(+made) == moves


def test_a_yes_that_changes_something_is_no_agreement(bank, monkeypatch):
    monkeypatch.setattr(simulator, "EXCHANGES", {exchanges.decide: 1})
    monkeypatch.setitem(wording.PHRASES, "go_ahead", ["Shall I go ahead?"])
    rng, amended = random.Random(0), []
    for form in bank:
        dialogue = simulate(form, rng)
        messages = dialogue["messages"]
        amended += [messages[i] for i, *_ in changes(dialogue) if messages[i - 1]["content"].endswith("I go ahead?")]
    assert len(amended) > 20
    assert not any("agree" in message.get("user_acts", ()) for message in amended)


def test_variations_keep_labels_right_and_the_original_whole(bank):
    rng, strangers = random.Random(0), [field for form in bank for field in form.fields.values()]
    for form in bank:
        original = rng.choice(form.dialogues)
        kept = copy.deepcopy(original)
        varied = vary_style(vary_values(original, form.fields, rng), rng)
        assert len(list(unreachable(varied))) <= len(list(unreachable(original)))
        check(vary_schema(varied, form.fields, strangers, rng, form.name))
        assert original == kept


@pytest.mark.parametrize(
    ("template", "words", "expected"),
    [
        ("come on {}", "tomorrow", "come tomorrow"),
        ("it's a {}", "oven", "it's an oven"),
        ("take the {}", "a sofa", "take a sofa"),
        ("{} crates", "one", "one crate"),
        ("it is ${}", "sixty", "it is sixty"),
        ("{}kg", "four", "four kg"),
    ],
)
def test_a_gap_is_filled_grammatically(template, words, expected):
    assert wording.fill(template, words) == expected


def test_a_mixture_is_seeded_and_keeps_forms_and_subjects_out(tmp_path):
    (tmp_path / "shop").mkdir()
    (tmp_path / "shop/schema.json").write_text(json.dumps({"shop-item": {"open": True, "values": []}}))
    with gzip.open(tmp_path / "shop/train.jsonl.gz", "wt") as file:
        for item in "kettle", "pizza":
            messages = [{"role": "user", "content": f"One {item}", "state": {"shop-item": item}}]
            print(json.dumps({"id": item, "schema_domains": ["shop"], "messages": messages}), file=file)
    mixture = Mixture(tmp_path, {"simulated": 50, "written": 40, "shop": 10})
    drawn = [mixture.dialogue(random.Random(seed)) for seed in range(500)]
    for dialogue in drawn:
        check(dialogue)
    assert drawn[:50] == [mixture.dialogue(random.Random(seed)) for seed in range(50)]
    assert {d["id"] for d in drawn if d["id"].startswith("shop")} == {"shop/kettle"}
    held_out = {form.name for form in mixture.held_out}
    assert held_out and held_out.isdisjoint(dialogue["id"].split("/")[1] for dialogue in drawn)


SCHEMA = {
    "hotel-area": Slot(["north", "south"], open=False),
    "hotel-bookstay": Slot(form="number"),
    "hotel-parking": Slot(["yes", "no"], open=False),
    "taxi-leaveat": Slot(form="time"),
    "taxi-destination": Slot(),
    "taxi-day": Slot(form="date"),
}


def stay(nights):
    state = {"hotel-area": "north", "taxi-leaveat": "afternoon", "hotel-parking": "none"}
    return {
        "messages": [
            {"role": "system", "content": "Be brief."},
            {"role": "user", "content": "A hotel in the north, and a taxi in the afternoon", "state": state},
            {"role": "assistant", "content": "Sure. How many nights?"},
            {"role": "user", "content": f"For {nights} nights", "state": state | {"hotel-bookstay": nights}},
        ]
    }


def test_a_corpus_teaches_its_forms_how_to_ask_and_answer():
    field = Augmentation(SCHEMA, [stay(nights) for nights in "234"]).fields["hotel-bookstay"]
    assert (set(field.ask), set(field.add), [*field.values]) == ({"How many nights?"}, {"for {} nights"}, [*"234"])


def test_any_corpus_can_be_varied_and_added_to():
    rng, dialogues = random.Random(0), [stay(nights) for nights in "234"]
    augmentation = Augmentation(SCHEMA, dialogues)
    drawn = [augmentation.simulated(rng) for _ in range(300)]
    for dialogue, real in drawn:
        check(dialogue)
        assert real < len(dialogue["messages"])
        assert not [label for label in unreachable(dialogue) if label[0] >= real]
    assert {name for dialogue, real in drawn for index, name, *_ in changes(dialogue) if index >= real} == {*SCHEMA}
    varied = [augmentation.varied(dialogues[0], rng) for _ in range(50)]
    assert len({dialogue["messages"][-1]["state"]["hotel-bookstay"] for dialogue in varied}) > 1
    assert dialogues[0] == stay("2")
