import gzip
import json

import pytest
from helpers import SHARED, assistant, needs_corpora, user, write_lines

from turnstate import InputError
from turnstate.assistant.database import Database
from turnstate.corpora.corpus import load_corpus
from turnstate.corpora.formats.reader import read_dialogues
from turnstate.corpora.inference import infer_schema
from turnstate.corpora.replies import with_templates
from turnstate.corpora.sample import sample_database, sample_split
from turnstate.evaluation.protocol import bleu
from turnstate.tracking.gazetteer import Gazetteer

DIALOGUE = {"id": "é", "messages": [user("Café Noir for 2", {"name": "Café Noir", "people": "2"})]}
LINE = json.dumps(DIALOGUE, ensure_ascii=False)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.jsonl", f"\ufeff{LINE}\r\n\r\n".encode()),
        ("a.JSONL.gz", gzip.compress(LINE.encode())),
        ("a.json", json.dumps([DIALOGUE], indent=2).encode()),
        ("a.jsonl", LINE.replace('"2"}', '2, "day": null, "area": "None", "food": " "}').encode()),
    ],
)
def test_files_as_people_save_them(tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    assert list(read_dialogues(tmp_path / name)) == [DIALOGUE]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("{'messages': []}", "invalid JSON at column 2"),
        ('{"turns": []}', 'an object with "messages"'),
        ('{"messages": [{"role": "user", "text": "hi"}]}', "message 1 needs a string"),
        (json.dumps({"messages": [user("hi", ["a"])]}), '"state" must be an object'),
        (json.dumps({"messages": [user("hi", {"hotel": {"area": "north"}})]}), "the slot 'hotel'"),
        (json.dumps({"messages": [assistant("hi", state={"a": "b"})]}), "belongs on user messages"),
        (json.dumps({"messages": [assistant("hi", acts="greet")]}), "list of strings"),
        ('{"messages": [], "goal": ["hotel"]}', '"goal" is'),
    ],
)
def test_a_bad_line_is_named(tmp_path, line, message):
    (tmp_path / "a.jsonl").write_text(f"{LINE}\n\n{line}\n")
    with pytest.raises(InputError, match=rf"a\.jsonl:3: .*{message}"):
        list(read_dialogues(tmp_path / "a.jsonl"))


def test_one_file_holds_out_whole_dialogues_and_their_copies(tmp_path):
    train, validation = load_corpus(write_lines(tmp_path / "a.jsonl", sample_split("test") * 2)).for_training()
    assert (len(train), len(validation)) == (54, 6)
    assert not {dialogue["id"] for dialogue in train} & {dialogue["id"] for dialogue in validation}


def slot_of(*pairs):
    return infer_schema(
        [{"messages": [user(f"{text} #{n}", {"s": label})]} for text, label in pairs for n in range(10)]
    )["s"]


@pytest.mark.parametrize(
    ("pairs", "is_open", "form"),
    [
        ([("at 5pm", "17:00"), ("at 18:30", "18:30")], True, "time"),
        ([("at 17:00", "5:00 pm"), ("6.30pm", "6:30 pm")], True, "time12"),
        ([("at 5:00 pm", "5:00 pm"), ("at 6 pm", "6 pm")], True, "text"),
        ([("at 5pm", "17:00"), ("at 18:30", "18:30"), ("in the morning", "morning")], True, "time"),
        ([("flat 12", "12"), ("flat 9", "9"), ("flat 12b", "12b")], True, "text"),
        ([("six", "6"), ("2", "2")], True, "number"),
        ([("see Avatar", "avatar"), ("see Up", "up")], True, "text"),
        ([("with wifi", "yes"), ("without", "no")], False, "boolean"),
        ([("cheap", "cheap"), ("pricey", "expensive")], False, "text"),
    ],
)
def test_a_slots_kind_follows_its_labels(pairs, is_open, form):
    slot = slot_of(*pairs)
    assert (slot.open, slot.form) == (is_open, form)


def test_a_word_among_times_can_still_be_given():
    slot = slot_of(("at 5pm", "17:00"), ("at 18:30", "18:30"), ("in the morning", "morning"))
    assert [mention.value for mention in Gazetteer({"s": slot}).mentions("In the morning")] == ["morning"]


@pytest.mark.parametrize(
    ("name", "label", "compare"),
    [
        ("minutes", "5", "="),
        ("annual_leave_days", "5", "="),
        ("duration_min", "5", "="),
        ("afternoon_slot", "15:00", "="),
        ("min_stars", "3", ">="),
        ("maxPrice", "30", "<="),
        ("bus-arriveby", "15:00", "<="),
    ],
)
def test_only_a_whole_word_makes_a_limit(name, label, compare):
    assert infer_schema([{"messages": [user(label, {name: label})]}])[name].compare == compare


def test_the_database_adds_values_and_schema_json_has_the_last_word():
    train = [{"messages": [user("Ely at 09:00", {"train-to": "ely", "train-leave": "09:00"})]}]
    schema = infer_schema(train, {"trains": [{"To": "Ely"}, {"To": "York"}]}, {"train-to": {"open": False}, "new": {}})
    assert (schema["train-to"].values, schema["train-to"].open) == (["Ely", "York"], False)
    assert schema["train-leave"].compare == ">="
    assert "new" in schema


def aliases_of(pairs, names):
    train = [{"messages": [user(f"{text} #{n}", {"inn-name": label})]} for n, (text, label) in enumerate(pairs)]
    schema = infer_schema(train, {"inn": [{"name": name} for name in names]}, {"inn-name": {"open": True}})
    return schema["inn-name"], Database({"inn": [{"name": name} for name in names]}, schema)


def test_a_name_that_the_labels_respell_becomes_an_alias_and_still_finds_its_row():
    slot, database = aliases_of([("Book Rose B and B", "rose bed and breakfast")] * 3, ["Rose B and B", "Elm"])
    assert (slot.values, slot.aliases) == (
        ["rose bed and breakfast", "Elm"],
        {"Rose B and B": "rose bed and breakfast"},
    )
    assert database.query("inn", {"inn-name": "rose bed and breakfast"}) == [{"name": "Rose B and B"}]


def test_a_cell_that_misspells_a_label_is_its_alias():
    slot, _ = aliases_of([("Book heron lodge", "heron lodge")] * 3, ["Herron Lodge", "Elm"])
    assert slot.aliases == {"Herron Lodge": "heron lodge"}


@pytest.mark.parametrize(
    ("pairs", "names"),
    [
        ([("Book Rose East", "rose")] * 3, ["Rose East", "Rose"]),  # two rows
        ([("Not Elm, the other", "rose lodge")] * 3, ["Elm"]),  # nothing alike
        ([("that lodge", "rose lodge")] * 2 + [(f"Oak {n}, a lodge", f"oak {n}") for n in range(20)], ["Lodge"]),
    ],
)
def test_what_is_no_alias(pairs, names):
    assert aliases_of(pairs, names)[0].aliases == {}


def test_a_bad_schema_json_is_named(tmp_path):
    write_lines(tmp_path / "train.jsonl", [DIALOGUE])
    (tmp_path / "schema.json").write_text('{"name": {"form": "day"}}')
    with pytest.raises(InputError, match=r"schema\.json: slot 'name': \"form\" must be one of"):
        load_corpus(tmp_path)


def derived(dialogues, database):
    """Pairs of a derived reply and the given one."""
    plain = [
        {"messages": [{key: m[key] for key in ("role", "content", "state") if key in m} for m in dialogue["messages"]]}
        for dialogue in dialogues
    ]
    messages = ([m for d in side for m in d["messages"]] for side in (with_templates(plain, database), dialogues))
    return [(ours, given) for ours, given in zip(*messages, strict=True) if "template" in given]


def test_templates_and_acts_are_derived_from_a_plain_log():
    train = sample_split("train")
    pairs = derived(train, Database(sample_database(), infer_schema(train, sample_database())))
    right = [ours["template"].replace(" an [", " a [") == given["template"] for ours, given in pairs]
    assert sum(right) > 0.98 * len(right)
    asks = [ours["acts"] for ours, given in pairs if given["acts"] == ["hotel-request-nights"]]
    assert asks == [["hotel-request-nights"]] * len(asks) != []


@needs_corpora
def test_derived_templates_resemble_those_of_multiwoz():
    corpus = load_corpus(SHARED / "multiwoz21")
    validation = corpus.split("validation")[:300]
    pairs = derived(validation, Database(corpus.tables, infer_schema(validation, corpus.tables)))
    assert bleu([ours["template"] for ours, _ in pairs], [given["template"] for _, given in pairs]) > 90


def test_slots_are_unlike_if_they_share_values_but_never_hold_the_same():
    towns = "ely", "york", "hull"
    states = [
        {"trip-from": towns[n % 3], "trip-to": towns[n % 3 - 1], "trip-bill": towns[n // 3 % 3], "trip-seat": "aisle"}
        for n in range(100)
    ]
    train = [{"messages": [user(" ".join([*state.values(), f"#{n}"]), state)]} for n, state in enumerate(states)]
    unlike = {name: slot.unlike for name, slot in infer_schema(train).items()}
    assert unlike == {"trip-bill": [], "trip-from": ["trip-to"], "trip-seat": [], "trip-to": ["trip-from"]}
    assert infer_schema(train[:20])["trip-to"].unlike == []
    assert infer_schema(train, declared={"trip-to": {"unlike": []}})["trip-to"].unlike == []
    with pytest.raises(InputError, match="must list other slots, found 'from'"):
        infer_schema(train, declared={"trip-to": {"unlike": ["from"]}})
