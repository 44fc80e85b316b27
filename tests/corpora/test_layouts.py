"""One small dialogue in each published layout, then the real files where they are present."""

import json
import shutil
import threading
import zipfile
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from datasets import Dataset, DatasetDict
from helpers import SHARED, assistant, needs_corpora, python, user, write_lines
from hub_server import serving

from turnstate import InputError
from turnstate.corpora import downloads
from turnstate.corpora.corpus import load_corpus
from turnstate.corpora.formats.multiwoz import cleaned
from turnstate.corpora.sample import sample_split

ASKED, TOLD = "A cheap inn for two", "Try the Old Mill , it is cheap ."
STATE = {"hotel-bookpeople": "2", "hotel-pricerange": "cheap"}
REPLY = assistant(
    TOLD, template="Try the [name] , it is [pricerange] .", acts=["hotel-inform-name", "hotel-inform-pricerange"]
)
GOAL = {"hotel": {"constraints": {"pricerange": "cheap"}, "requests": ["phone", "reference"]}}
ACTS = {"Hotel-Inform": [["Name", "Old Mill"], ["Price", "cheap"]]}
METADATA = {
    "hotel": {
        "book": {"booked": [{"reference": "X"}], "people": "2", "day": ""},
        "semi": {"pricerange": "cheap", "area": "not mentioned"},
    },
    "police": {"book": {"booked": []}, "semi": {}},
}
MULTIWOZ = {
    "goal": {
        "hotel": {"info": {"pricerange": "cheap"}, "reqt": ["phone", "area"], "book": {}},
        "taxi": {},
        "message": [],
    },
    "log": [{"text": ASKED, "metadata": {}}, {"text": TOLD, "metadata": METADATA}],
}
WOZ = {
    "dialogue_idx": 7,
    "dialogue": [
        {
            "system_transcript": "",
            "transcript": "cheap food",
            "asr": [["sheep food", 0.6], ["cheap food", 0.3]],
            "turn_label": [["price range", "cheap"], ["", "dontcare"]],
        },
        {
            "system_transcript": "Which area?",
            "system_acts": ["area"],
            "transcript": "any. phone?",
            "asr": [["any phone", 1]],
            "turn_label": [["area", "dontcare"], ["request", "phone"]],
        },
    ],
}


def save(path, document):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(document, indent=1))
    return path


def zipped(folder):
    return shutil.make_archive(str(folder), "zip", folder.parent, folder.name)


@pytest.fixture
def multiwoz(tmp_path):
    folder = tmp_path / "MultiWOZ_2.1"
    spans = [["Hotel-Inform", "Name", "Old Mill", 2, 3], ["Hotel-Inform", "Price", "cheap", 7, 7]]
    inside = MULTIWOZ | {"log": [MULTIWOZ["log"][0], MULTIWOZ["log"][1] | {"dialog_act": ACTS, "span_info": spans}]}
    save(folder / "data.json", {"A1.json": inside, "B2.json": MULTIWOZ, "C3.json": MULTIWOZ})
    save(folder / "dialogue_acts.json", {"B2": {"1": ACTS}, "C3": {"1": "No Annotation"}})
    save(folder / "hotel_db.json", [{"name": "old mill"}])
    (folder / "taxi_db.json").write_text("[ not JSON, as in the original")
    (folder / "valListFile.txt").write_text("B2.json\n")
    (folder / "testListFile.json").write_text("C3.json\n")
    return folder


@pytest.mark.parametrize("packed", [str, zipped])
def test_multiwoz(multiwoz, packed):
    corpus = load_corpus(packed(multiwoz))
    messages = [user(ASKED, STATE), REPLY | {"booked": ["hotel"]}]
    assert corpus.split("train") == [{"id": "A1", "messages": messages, "goal": GOAL}]
    assert corpus.split("validation")[0]["messages"][1] == assistant(TOLD, acts=REPLY["acts"], booked=["hotel"])
    assert corpus.split("test")[0]["messages"][1] == assistant(TOLD, booked=["hotel"])
    assert corpus.tables == {"hotel": [{"name": "old mill"}]}


@pytest.mark.parametrize(
    ("slot", "label", "value"),
    [
        ("area", "Center", "centre"),
        ("area", "do n't care", "dontcare"),
        ("type", "guest house", "guesthouse"),
        ("name", "Acorn Guesthouse", "acorn guest house"),
        ("parking", "free", "yes"),
        ("leaveat", "after 9:15", "09:15"),
        ("booktime", "7pm", "19:00"),
        ("booktime", "7", "7"),
        ("food", "not mentioned", None),
    ],
)
def test_multiwoz_labels_are_cleaned(slot, label, value):
    assert cleaned(slot, label) == value


def frames(speaker, text, *found):
    return {"speaker": speaker, "utterance": text, "frames": [{"actions": [], "slots": []} | frame for frame in found]}


def test_multiwoz_22(tmp_path):
    values = {"hotel-pricerange": ["cheap"], "hotel-bookpeople": ["2", "two"]}
    turns = [frames("USER", ASKED, {"service": "hotel", "state": {"slot_values": values}}), frames("SYSTEM", TOLD)]
    for shard in 1, 2:
        entry = {"dialogue_id": f"A{shard}.json", "services": ["hotel"], "turns": turns}
        save(tmp_path / "dev" / f"dialogues_00{shard}.json", [entry])
    spans = [["Hotel-Inform", "name", "Old Mill", 8, 16], ["Hotel-Inform", "pricerange", "cheap", 25, 30]]
    save(tmp_path / "dialog_acts.json", {"A1.json": {"1": {"dialog_act": ACTS, "span_info": spans}}})
    save(tmp_path / "schema.json", [{"service_name": "hotel", "slots": [{"name": "hotel-area"}]}])
    first, second = load_corpus(tmp_path).split("validation")
    assert first == {"id": "A1", "messages": [user(ASKED, STATE | {"hotel-bookpeople": ["2", "two"]}), REPLY]}
    assert second["messages"][1] == assistant(TOLD)


def test_sgd_keeps_the_state_of_a_service_that_a_turn_leaves_out(tmp_path):
    done = [{"act": "NOTIFY_SUCCESS", "slot": ""}, {"act": "INFORM", "slot": "fare"}]
    fare = [{"slot": "fare", "start": 9, "exclusive_end": 11}]
    turns = [
        frames("USER", "to Ely", {"service": "Cab_1", "state": {"slot_values": {"to": ["Ely"]}}}),
        frames("SYSTEM", "Done for $9.", {"service": "Cab_1", "actions": done, "slots": fare}),
        frames("USER", "and jazz", {"service": "Music_2", "state": {"slot_values": {"genre": ["jazz"]}}}),
    ]
    save(tmp_path / "train" / "dialogues_001.json", [{"dialogue_id": "1_0", "services": [], "turns": turns}])
    _, reply, last = load_corpus(tmp_path).split("train")[0]["messages"]
    acts = ["cab_1-inform-fare", "cab_1-notify_success"]
    assert reply == assistant("Done for $9.", template="Done for [fare].", acts=acts, booked=["cab_1"])
    assert last["state"] == {"cab_1-to": "Ely", "music_2-genre": "jazz"}


def service(name, **slots):
    listed = [
        {"name": slot, "description": f"The {slot}", "is_categorical": bool(values), "possible_values": values}
        for slot, values in (slots | {"fare": []}).items()
    ]
    intent = {"name": "Go", "description": "Go", "is_transactional": True, "required_slots": list(slots)}
    return {"service_name": name, "description": name, "slots": listed, "intents": [intent | {"optional_slots": {}}]}


def test_sgd_keeps_each_splits_schema_with_intents_and_user_acts(cli, tmp_path):
    state = {"active_intent": "Go", "requested_slots": ["fare"], "slot_values": {"to": ["Ely"]}}
    acts = [{"act": "INFORM"}, {"act": "REQUEST"}, {"act": "INFORM"}]
    for split, name in ("train", "Cab_1"), ("dev", "Bus_2"):
        turns = [frames("USER", "to Ely", {"service": name, "state": state, "actions": acts})]
        save(
            tmp_path / "sgd" / split / "dialogues_001.json", [{"dialogue_id": "1", "services": [name], "turns": turns}]
        )
        save(tmp_path / "sgd" / split / "schema.json", [service(name, to=[], radio=["None", "Jazz"])])
    cli("convert", tmp_path / "sgd", tmp_path / "out")
    for corpus in map(load_corpus, (tmp_path / "sgd", tmp_path / "out")):
        wishes = {"intent": {"bus_2": "Go"}, "requested": ["bus_2-fare"], "user_acts": ["inform", "request"]}
        messages = [user("to Ely", {"bus_2-to": "Ely"}) | wishes]
        assert corpus.split("validation") == [{"id": "1", "messages": messages, "schema_domains": ["bus_2"]}]
        assert list(corpus.schema) == ["cab_1-to", "cab_1-radio", "bus_2-to", "bus_2-radio"]
        assert corpus.declared["bus_2-radio"] == {
            "description": "The radio",
            "open": False,
            "values": ["(None)", "Jazz"],
        }
        assert (corpus.intents["bus_2"]["splits"], corpus.seen_domains()) == (["validation"], {"cab_1"})
        assert corpus.intents["bus_2"]["other_slots"] == {"bus_2-fare": "The fare"}


@pytest.mark.parametrize(
    ("asr", "texts"), [(False, ["cheap food", "any. phone?"]), (True, ["sheep food", "any phone"])]
)
def test_woz_and_dstc2(tmp_path, asr, texts):
    for split in "train", "validate":
        save(tmp_path / "clean" / f"dstc2_{split}_en.json", [WOZ])
    save(tmp_path / "clean" / "ontology_dstc2_en.json", {})
    first = {"restaurant-pricerange": "cheap"}
    messages = [
        user(texts[0], first),
        assistant("Which area?", acts=["restaurant-request-area"]),
        user(texts[1], first | {"restaurant-area": "dontcare"}),
    ]
    assert load_corpus(zipped(tmp_path / "clean"), asr).for_training() == ([{"id": "7", "messages": messages}],) * 2


def test_convlab(tmp_path):
    inform = {"intent": "inform", "domain": "hotel"}
    acts = {
        "categorical": [inform | {"slot": "price range", "value": "cheap"}],
        "non-categorical": [inform | {"slot": "name", "value": "Old Mill", "start": 8, "end": 16}],
    }
    turns = [
        {
            "speaker": "user",
            "utterance": ASKED,
            "state": {"hotel": {"price range": "cheap", "book people": "2", "area": ""}},
        },
        {"speaker": "system", "utterance": TOLD, "dialogue_acts": acts, "booked": {"hotel": [{}], "taxi": []}},
    ]
    goal = {"inform": {"hotel": {"price range": "dear|cheap", "book people": "2"}}, "request": {"hotel": {"phone": ""}}}
    entries = [{"dialogue_id": split, "data_split": split, "goal": goal, "turns": turns} for split in ("train", "test")]
    with zipfile.ZipFile(tmp_path / "data.zip", "w") as archive:
        archive.writestr("data/dialogues.json", json.dumps(entries))
        archive.writestr("data/ontology.json", "{}")
    messages = [user(ASKED, STATE), REPLY | {"booked": ["hotel"]}]
    assert load_corpus(tmp_path).split("test") == [{"id": "test", "messages": messages, "goal": GOAL}]


def test_a_dialogue_that_breaks_its_layout_is_named(tmp_path):
    with pytest.raises(InputError, match=r"woz\.json: dialogue 2: .* WOZ layout \(it lacks 'dialogue'\)"):
        load_corpus(save(tmp_path / "woz.json", [WOZ, {"dialogue_idx": 8}]))


def test_an_unknown_speaker_is_refused(tmp_path):
    entry = {"dialogue_id": "1_0", "services": [], "turns": [frames("Customer", "hello")]}
    with pytest.raises(InputError, match=r"dialogue 1: .*a speaker must be user or system, found 'Customer'"):
        load_corpus(save(tmp_path / "sgd.json", [entry]))


def test_datasets_in_memory_on_disk_and_on_the_hub(tmp_path):
    splits = {split: sample_split(split)[:5] for split in ("train", "test")}
    both = DatasetDict({split: Dataset.from_list(dialogues) for split, dialogues in splits.items()})
    both.save_to_disk(tmp_path / "saved")
    both["test"].to_parquet(tmp_path / "test.parquet")
    states = [[m.get("state") for m in dialogue["messages"]] for dialogue in splits["test"]]
    for source in both, both["test"], tmp_path / "saved", tmp_path / "test.parquet":
        assert [[m.get("state") for m in d["messages"]] for d in load_corpus(source).split("test")] == states
    with serving(tmp_path / "home") as (repos, environment):
        repos["me/chats"] = {"data/test-00000-of-00001.parquet": (tmp_path / "test.parquet").read_bytes()}
        python("-m", "turnstate", "convert", "me/chats", tmp_path / "out", env=environment)
    assert load_corpus(tmp_path / "out").split("test") == load_corpus(both).split("test")


def test_other_files_beside_the_splits_are_left_alone(tmp_path):
    for name in "train", "train_old", "test_predictions":
        write_lines(tmp_path / f"{name}.jsonl", [{"id": name, "messages": []}])
    assert {name: read() for name, read in load_corpus(tmp_path).readers.items()} == {
        "train": [{"id": "train", "messages": []}]
    }


def test_a_known_name_is_downloaded_once(multiwoz, tmp_path, monkeypatch):
    served = tmp_path / "served"
    for name, place in downloads.KNOWN["multiwoz21"].items():
        save(served / place, [{"name": name}])
        if name.endswith(".zip"):
            shutil.copy(zipped(multiwoz), served / place)
    fetched = []

    class Handler(SimpleHTTPRequestHandler):
        def log_message(self, *args):
            fetched.extend([self.path] * (self.command == "GET"))

    monkeypatch.setattr("datasets.config.DOWNLOADED_DATASETS_PATH", tmp_path / "cache")
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=served)) as server:
        monkeypatch.setattr(downloads, "GITHUB", f"http://127.0.0.1:{server.server_port}")
        threading.Thread(target=server.serve_forever, daemon=True).start()
        corpus = load_corpus("multiwoz21")
        server.shutdown()
    assert (list(corpus.readers), len(corpus.tables), len(set(fetched))) == (["train", "validation", "test"], 4, 5)
    assert load_corpus("MultiWOZ-2.1").split("test") == corpus.split("test")  # with the server gone
    with pytest.raises(InputError, match=r"woz: the download failed .* get http.*woz_train_en\.json"):
        load_corpus("woz")


@needs_corpora
@pytest.mark.parametrize(
    ("source", "sizes"),
    [
        ("woz", {"train": 600, "validation": 200, "test": 400}),
        ("layouts/convlab3/woz.zip", {"train": 600, "validation": 200, "test": 400}),
        ("layouts/convlab3/multiwoz21_dialogues.json", {"train": 10}),
        ("layouts/convlab3/sgd_dialogues.json", {"train": 10}),
        ("dstc2", {"train": 1612, "validation": 506, "test": 1117}),
        ("layouts/multiwoz20", {"validation": 999}),
        ("layouts/multiwoz21/five_dialogues.json", {"train": 5}),
        ("layouts/multiwoz22", {"validation": 40}),
        ("layouts/sgd", {"validation": 40}),
        ("layouts/table", {"train": 30}),
    ],
)
def test_real_corpora(source, sizes):
    splits = {name: read() for name, read in load_corpus(SHARED / source).readers.items()}
    assert {name: len(dialogues) for name, dialogues in splits.items()} == sizes
    assert all(any(m.get("state") for m in dialogues[0]["messages"]) for dialogues in splits.values())


@needs_corpora
def test_multiwoz_states_agree_with_the_prepared_ones():
    ours = {d["id"]: d["messages"] for d in load_corpus(SHARED / "layouts" / "multiwoz21").split("validation")}
    agree = [
        mine["state"] == message["state"]
        for dialogue in load_corpus(SHARED / "multiwoz21").split("validation")
        for mine, message in zip(ours[dialogue["id"]], dialogue["messages"], strict=False)
        if "state" in message
    ]
    assert sum(agree) > 0.97 * len(agree)


def test_sgds_none_is_a_value_that_survives_converting_and_scoring(cli, tmp_path):
    turns = [frames("USER", "without captions", {"service": "Tv_1", "state": {"slot_values": {"captions": ["None"]}}})]
    cli("convert", save(tmp_path / "a.json", [{"dialogue_id": "1", "services": [], "turns": turns}]), tmp_path / "out")
    assert load_corpus(tmp_path / "out").split("train")[0]["messages"][0]["state"] == {"tv_1-captions": "(None)"}
    blank = write_lines(tmp_path / "blank.jsonl", [{"id": "1", "messages": [user("without captions", {})]}])
    gold = tmp_path / "out" / "train.jsonl"
    assert cli("score", blank, gold) != cli("score", gold, gold)


@pytest.mark.parametrize(("dataset", "label"), [("multiwoz21", "east|west"), ("sgd", ["east", "west"])])
def test_a_bar_in_multiwoz_is_one_value_in_every_layout(tmp_path, dataset, label):
    turns = [{"speaker": "user", "utterance": "either side", "state": {"hotel": {"area": "east|west"}}}]
    path = save(tmp_path / "a.json", [{"dataset": dataset, "dialogue_id": "1", "turns": turns}])
    assert load_corpus(path).split("train")[0]["messages"][0]["state"] == {"hotel-area": label}
    assert cleaned("area", "east|west") == "east|west"
