"""The models that come with the package: whole, offline, and as good as they were."""

import io
import json
import shutil

import pytest
from helpers import SHARED, assistant, needs_corpora, python, user
from huggingface_hub import ModelCard
from safetensors import safe_open

import turnstate
from turnstate.assistant.bookings import FOR_LOGS
from turnstate.corpora.corpus import load_corpus
from turnstate.corpora.formats.reader import read_dialogues
from turnstate.evaluation.scoring import predict, score
from turnstate.evaluation.states import wrong_slots
from turnstate.runtime.bundle import BUNDLED
from turnstate.runtime.bundle import SHARED as EMBEDDINGS
from turnstate.runtime.graphs import CHECKSUM

NAMES = "csil-base", "csil-multiwoz", "dots-multiwoz"


@pytest.mark.parametrize("name", NAMES)
def test_it_is_a_whole_half_precision_checkpoint(name, tmp_path):
    turnstate.load(name).save_pretrained(tmp_path)
    files = {file.name: file.stat().st_size for file in (BUNDLED / name).iterdir() if file.is_file()}
    assert files.keys() | {CHECKSUM} == {file.name for file in tmp_path.iterdir() if file.suffix != ".py"}
    assert max(files.values()) < 50e6
    with safe_open(BUNDLED / name / "model.safetensors", "pt") as weights:
        assert {weights.get_slice(key).get_dtype() for key in list(weights.keys())} <= {"F16", "BOOL"}


def test_a_conversation_with_the_tracker(tracker):
    result = tracker("I need a train from Leeds to Norwich on Friday")
    result = tracker([assistant("When would you like to leave?"), user("after half past five pm")], result)
    result = tracker("Sorry, I meant Saturday", result)
    assert result["changed"] == ["train-day"]
    assert result["state"] == {
        "train-day": "saturday",
        "train-departure": "Leeds",
        "train-destination": "norwich",
        "train-leaveat": "17:30",
    }


def test_a_conversation_with_the_assistant_in_its_town(agent):
    assert agent("hello")["content"].startswith("Hello")
    result = agent("I'm looking for a thai restaurant")
    assert "Lemongrass Lantern" in result["content"]
    result = agent("What is the address?", result)
    assert "47 Orchard Parade" in result["content"]
    result = agent("Please book a table for four people on Friday at 7pm", result)
    assert "DEMO" in agent("yes", result)["content"]
    assert result["state"]["restaurant-booktime"] == "19:00"


def test_the_assistant_takes_topics_in_any_order(agent):
    booked = agent("yes", agent("I need a taxi from Kumo Sushi to Beacon View Hotel at 10am"))
    assert "demo car" in booked["content"]
    assert "demo car" not in agent("thanks", booked)["content"]
    result = agent("italian", agent("I also need a restaurant", booked))
    assert (result["domains"], result["changed"]) == (["restaurant"], ["restaurant-food"])


def test_the_assistant_knows_the_names_in_its_database(agent):
    result = agent("Tell me about the Musuem of Clocks")
    assert (result["state"], result["matches"]) == ({"attraction-name": "Museum of Clocks"}, {"attraction": 1})


def test_a_row_of_the_users_own_wins_over_an_alias_from_training():
    trains = [{"id": f"T{n}", "destination": town} for n, town in enumerate(["Liverpool", "Bolton", "Wigan"])]
    result = turnstate.load("dots-multiwoz", database={"train": trains})("I need a train to liverpool")
    assert (result["state"], result["matches"]) == ({"train-destination": "Liverpool"}, {"train": 1})


def test_the_commands_need_no_model_and_no_network(cli, monkeypatch, tmp_path):
    monkeypatch.setattr("sys.stdin", io.StringIO("I need a cheap guesthouse in the north\n"))
    assert "assistant> " in cli("chat")
    (tmp_path / "chat.jsonl").write_text(json.dumps({"messages": [user("I would like some Thai food")]}))
    offline = {"HF_HUB_OFFLINE": "1", "HF_HOME": str(tmp_path)}
    output = python("-m", "turnstate", "predict", "chat.jsonl", env=offline, cwd=tmp_path)
    assert json.loads(output)["messages"][0]["state"] == {"restaurant-food": "thai"}


def test_the_default_assistant_starts_from_the_base_and_answers(cli, tmp_path):
    cli("train", "--recipe", "dots", "--max_steps", 1, "--eval_strategy", "no", "--output_dir", tmp_path)
    result = turnstate.load(tmp_path, dtype="float32")("I need a hotel in the north")
    assert result["state"]["hotel-area"] == "north"
    assert result["content"]


def test_a_tracker_starts_from_the_assistant_and_its_card_names_no_false_hub_id(cli, tmp_path):
    cli("train", "--model", "dots-multiwoz", "--max_steps", 1, "--eval_strategy", "no", "--output_dir", tmp_path)
    card = ModelCard.load(tmp_path / "README.md")
    assert card.data.base_model is None
    assert "`csil`, starting from `dots-multiwoz`" in card.text


@needs_corpora
@pytest.mark.parametrize(
    ("name", "expected"),
    [("csil-multiwoz", {"jga": 54.7}), ("dots-multiwoz", {"jga": 52.1, "combined": 105.2, "bleu": 18.2})],
)
def test_scores_on_a_slice_of_validation(name, expected):
    corpus = load_corpus(SHARED / "multiwoz21")
    gold = corpus.split("validation")[:100]
    options = {"database": corpus.tables, **FOR_LOGS} if "bleu" in expected else {}
    scores = score(list(predict(turnstate.load(name, **options).tracker, gold)), gold, corpus.tables)
    assert {key: scores[key] for key in expected} == pytest.approx(expected, abs=1)


@pytest.mark.parametrize("name", NAMES[1:])
def test_a_format_1_checkpoint_opens_and_mends_names_as_it_did(name, tmp_path):
    folder = shutil.copytree(BUNDLED / name, tmp_path / name)
    shutil.copy(BUNDLED / EMBEDDINGS, tmp_path)
    config = json.loads((folder / "config.json").read_text())
    del config["fingerprints"]
    for slot in config["schema"].values():
        del slot["completes"], slot["respells"]
    (folder / "config.json").write_text(json.dumps(config | {"format_version": 1}))
    assert turnstate.load(folder)("a train to cambrige")["state"] == {"train-destination": "cambridge"}


@needs_corpora
def test_everyday_phrasings(tracker):
    chats = [dialogue["messages"] for dialogue in read_dialogues(SHARED / "everyday.jsonl")]
    wrong = (wrong_slots(tracker(chat)["state"], chat[-1]["state"]) for chat in chats)
    assert sum(set(slots) <= {"hotel-type"} for slots in wrong) >= 18
