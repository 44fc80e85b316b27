"""A declared schema: its forms, what it does to labels, and what inference leaves of it."""

import datetime
import json
from typing import Literal

import pytest
from helpers import SHARED, needs_corpora, user, write_lines
from pydantic import BaseModel, Field

from turnstate import InputError
from turnstate.corpora.corpus import load_corpus
from turnstate.corpora.inference import infer_schema
from turnstate.corpora.inspection import inspect
from turnstate.schema.conversion import read_schema


class Visit(BaseModel):
    ward: Literal["East", "West", "N/A"] = Field(description="Where to go")
    symptoms: list[str]
    code: str = Field(description="The number on the letter")
    day: datetime.date
    phone: str
    guests: int = Field(le=4)
    urgent: bool


def corpus_of(folder, *states, schema=Visit, **about):
    lines = [{"messages": [user(f"hello {n}", state)]} | about for n, state in enumerate(states)]
    write_lines(folder / "train.jsonl", lines)
    (folder / "schema.json").write_text(json.dumps(schema if isinstance(schema, dict) else schema.model_json_schema()))
    return load_corpus(folder)


@pytest.mark.parametrize(
    ("given", "normal"),
    [
        ({"ward": "east", "guests": 2.0, "urgent": True}, {"ward": "East", "guests": "2", "urgent": "yes"}),
        ({"day": "14 March 2027", "phone": "07700 900123"}, {"day": "2027-03-14", "phone": "07700900123"}),
        ({"ward": "N/A", "code": "n/a", "day": "None", "symptoms": []}, {"ward": "N/A"}),
        ({"symptoms": "cough", "code": ["12", "twelve"]}, {"symptoms": ["cough"], "code": ["12", "twelve"]}),
        ({"symptoms": "cough|fever", "code": "a|b"}, {"symptoms": ["cough", "fever"], "code": "a|b"}),
        ({"symptoms": ["don't care"], "guests": "dontcare"}, {"symptoms": "dontcare", "guests": "dontcare"}),
    ],
)
def test_labels_are_put_in_their_normal_form(tmp_path, given, normal):
    assert corpus_of(tmp_path, given).split("train")[0]["messages"][0]["state"] == normal


@pytest.mark.parametrize(
    ("state", "message"),
    [
        ({"ward": "North"}, "'ward' holds one of"),
        ({"guests": 5}, "at most 4"),
        ({"day": "03/04/2027"}, "'day' holds"),
        ({"symptom": "cough"}, "the schema has no slot 'symptom'"),
    ],
)
def test_a_label_that_does_not_fit_is_named(tmp_path, state, message):
    with pytest.raises(InputError, match=rf"train\.jsonl:2: message 1: .*{message}"):
        corpus_of(tmp_path, {}, state).split("train")


def test_a_slot_that_only_adjusts_inference_keeps_odd_labels(tmp_path):
    state = {"time": "morning", "area": "moon", "other": "x"}
    corpus = corpus_of(tmp_path, state, schema={"time": {"form": "time"}, "area": {"open": False, "values": ["east"]}})
    assert corpus.split("train")[0]["messages"][0]["state"] == state


@pytest.mark.parametrize(
    ("about", "message"),
    [
        ({"now": "tomorrow"}, '"now" must be'),
        ({"now": 1800000000}, '"now" must be'),
        ({"schema_domains": "cab"}, "must be a list"),
        ({"schema_domains": ["car"]}, "the schema has no slot in any"),
        ({"schema_domains": ["bus"]}, "'cab-to' is labelled"),
        ({"messages": [user("hi") | {"user_acts": "inform"}]}, '"user_acts" must be a list'),
    ],
)
def test_a_bad_key_of_a_dialogue_is_named(tmp_path, about, message):
    with pytest.raises(InputError, match=rf"train\.jsonl:1: .*{message}"):
        corpus_of(tmp_path, {"cab-to": "Ely"}, schema={"cab-to": {}, "bus-to": {}}, **about).split("train")


def test_labels_never_overwrite_a_declared_type(tmp_path):
    corpus = corpus_of(tmp_path, *[{"code": "12", "symptoms": ["cough"], "ward": "West", "phone": "07700900123"}] * 40)
    inferred, declared = infer_schema(corpus.split("train"), declared=corpus.declared), read_schema(Visit)
    assert (inferred["code"].values, inferred["symptoms"].values) == (["12"], ["cough"])
    inferred["code"].values = inferred["symptoms"].values = []
    assert list(inferred.items()) == list(declared.items()) == list(corpus.schema.items())


def test_the_option_takes_every_form_and_overrules_the_file(tmp_path):
    corpus_of(tmp_path, {"day": "14 March 2027"}, schema={"day": {}})
    (path := tmp_path / "visit.json").write_text(json.dumps(Visit.model_json_schema()))
    rows = [{"messages": [user("hi", {"day": "14 March 2027"})]}]
    for source in tmp_path, tmp_path / "train.jsonl", rows:
        for schema in Visit, Visit.model_json_schema(), path, str(path), read_schema(Visit):
            corpus = load_corpus(source, schema=schema)
            assert corpus.schema == read_schema(Visit)
            assert corpus.split("train")[0]["messages"][0]["state"] == {"day": "2027-03-14"}
    tools = [{"name": "visit", "parameters": Visit.model_json_schema()}]
    assert next(iter(load_corpus(tmp_path, schema=tools).schema)) == "visit-ward"


def test_converting_keeps_the_schema_and_the_dialogues(cli, tmp_path):
    corpus = corpus_of(tmp_path, {"symptoms": ["cough"], "ward": "N/A"}, now="2027-03-10T09:30")
    cli("convert", tmp_path, tmp_path / "out")
    copy = load_corpus(tmp_path / "out")
    assert (copy.schema, copy.split("train")) == (corpus.schema, corpus.split("train"))


def test_a_corpus_of_many_schemas_takes_nothing_from_its_labels(tmp_path):
    slots = {"cab-seats": {"description": "How many"}, "bus-seats": {"description": "How many"}}
    corpus = corpus_of(tmp_path, *[{"cab-seats": "2"}] * 5, schema=slots, schema_domains=["cab"])
    assert infer_schema(corpus.split("train"), declared=corpus.declared) == read_schema(slots)


def inferred(name, *labels, text="hello"):
    states = [{name: label, "other": "x"} for label in labels * 3]
    return infer_schema([{"messages": [user(f"{text} #{n}", state)]} for n, state in enumerate(states)])[name]


@pytest.mark.parametrize(
    ("name", "labels", "form"),
    [
        ("day", ["2027-03-14", "2027-04-01"], "date"),
        ("contact", ["07700900123", "+447700900456"], "phone"),
        ("home_phone", ["4155550132", "four one five five five five oh one three three"], "phone"),
        ("account", ["4155550132"], "number"),
        ("contact", ["mia@example.com"], "email"),
        ("urgent", ["yes"], "boolean"),
        ("hotel-parking", ["yes", "no"], "text"),
        ("number_of_guests", ["2", "4"], "integer"),
        ("hotel-bookpeople", ["2", "4"], "number"),
        ("tip", ["2", "4"], "number"),
    ],
)
def test_types_are_inferred_and_no_contact_is_kept(name, labels, form):
    slot = inferred(name, *labels)
    assert slot.form == form
    assert form not in ("phone", "email") or not slot.values


@pytest.mark.parametrize(
    ("labels", "text", "multiple"),
    [
        ([["cough"], ["cough", "fever"]], "ill", True),
        ([["cough", "fever"]], "a cough and a fever", True),
        ([["the Mill", "Mill"]], "at the Mill", False),
        (["6 pm", ["6 pm", "18:00"]], "6 pm, that is 18:00", False),
    ],
)
def test_lists_are_told_from_spellings(labels, text, multiple):
    assert inferred("s", *labels, text=text).multiple == multiple


def test_inspect_finds_typed_labels_in_any_wording_and_lists_item_by_item(tmp_path):
    said = [
        user("tomorrow, with a cough", {"day": "2027-03-11", "symptoms": ["cough", "rash"]}),
        user("no, the day after", {"day": "2027-03-12", "symptoms": ["cough", "rash"]}),
    ]
    found = inspect(load_corpus([{"now": "2027-03-10T09:00", "messages": said}], schema=Visit))
    assert [label["value"] for label in found["unsaid_labels"]] == ["rash"]


@needs_corpora
@pytest.mark.parametrize("name", ["campsite", "pizza"])
def test_real_forms(name):
    corpus = load_corpus(SHARED / "forms" / name)
    schema = infer_schema(corpus.for_training()[0], declared=corpus.declared)
    declared = read_schema(SHARED / "forms" / name / "schema.json")
    assert [(n, s.form, s.open, s.multiple, s.description) for n, s in schema.items()] == [
        (n, s.form, s.open, s.multiple, s.description) for n, s in declared.items()
    ]
