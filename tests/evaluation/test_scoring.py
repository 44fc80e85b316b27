import json

import pytest
from helpers import SHARED, assistant, needs_corpora, user

from turnstate.evaluation.metrics import DialogueState, TaskSuccess
from turnstate.evaluation.protocol import SystemTurn, estimate_domains, is_multiwoz, normalised
from turnstate.evaluation.scoring import described, score
from turnstate.evaluation.states import state_scores
from turnstate.schema.slots import Slot

TABLES = {"hotel": [{"id": 1, "name": "a", "area": "north"}, {"id": 2, "name": "b", "area": "south"}]}
GOAL = {"hotel": {"constraints": {"area": "north"}, "requests": ["phone", "reference"]}}


def scores_of(results, labels, schema=None):
    return state_scores([{"messages": [user("", label) for label in labels]}], [results], schema or {})


def test_state_scores_by_hand():
    pairs = [
        ({"h-a": " North"}, {"h-a": "north"}),
        ({}, {"h-a": "dontcare"}),
        ({"h-a": "up"}, {"h-a": ["north", "up"], "h-b": ["none", "x"]}),
        ({"h-a": "north", "t-c": "y"}, {"h-a": "north"}),
    ]
    scores = scores_of([{"state": state} for state, _ in pairs], [label for _, label in pairs])
    assert scores["jga"] == 50
    assert scores["slot_accuracy"] == pytest.approx(100 * 10 / 12)
    assert scores["slot_f1"] == 75  # 3 right, of 4 given and 4 wanted
    assert (scores["per_domain"], scores["per_slot"]) == ({"h": 75}, {"h-a": 75, "h-b": 100, "t-c": 75})


def test_slots_have_precision_and_recall_and_the_worst_comes_first():
    states = [{"size": "big", "extra": "x"}, {"size": "big"}, {"size": "small"}, {}]
    labels = [{"size": "big", "extra": "none"}, {"size": "big"}, {"size": "big"}, {"size": "big", "crust": "thin"}]
    scores = scores_of([{"state": state} for state in states], labels, {"unused": Slot()})
    assert [line.split() for line in described(scores).splitlines()[-3:]] == [
        ["crust", "0.00", "0.00", "1", "0"],
        ["extra", "0.00", "0.00", "0", "1"],
        ["size", "66.67", "50.00", "4", "3"],
    ]
    assert scores["per_slot"] == {"crust": 75, "extra": 75, "size": 50, "unused": 100}


def test_calibration_error_by_hand():
    predictions = [{"state": {}, "confidence": {"a": confidence}} for confidence in (0.95, 0.95, 0.55, 0.55)]
    assert scores_of(predictions, [{}, {}, {}, {"a": "x"}])["calibration_error"] == pytest.approx(5)


def test_calibration_over_filled_slots_is_not_flattered_by_empty_ones():
    result = {"state": {"a": "x"}, "confidence": {"a": 0.9} | dict.fromkeys("bcdefghij", 1.0)}
    scores = scores_of([result] * 2, [{"a": "x"}, {"a": "y"}])
    assert (scores["calibration_error"], scores["filled_calibration_error"]) == pytest.approx((4, 40))


@pytest.mark.parametrize(
    ("slot", "predicted", "label", "is_right"),
    [
        (Slot(multiple=True), ["cough"], ["cough", "fever"], False),
        (Slot(multiple=True), "cough", ["cough", "fever"], False),
        (Slot(multiple=True), ["cough", "fever", "rash"], ["cough", "fever"], False),
        (Slot(multiple=True), ["Fever", "cough"], ["cough", "fever"], True),
        (Slot(multiple=True), ["dontcare"], "dontcare", True),
        (Slot(multiple=True), [], "none", True),
        (Slot(multiple=True, form="number"), ["2.50", "1"], ["1.0", "2.5"], True),
        (Slot(), "cough", ["cough", "a cough"], True),
        (Slot(form="number"), "1250.5", "1250.50", True),
        (Slot(form="number"), "125", "1250", False),
        (Slot(), "7", "007", False),
        (Slot(form="phone"), "07700900123", "07700 900123", True),
    ],
)
def test_values_are_compared_by_their_type(slot, predicted, label, is_right):
    scores = scores_of([{"state": {"s": predicted}}], [{"s": label}], {"s": slot})
    assert scores["jga"] == scores["slot_f1"] == scores["slot_accuracy"] == 100 * is_right


def test_the_gold_labels_tell_a_list_where_no_schema_does():
    gold = [{"messages": [user("a cough and a fever", {"symptoms": ["cough", "fever"]})]}]
    assert score([{"messages": [user("", {"symptoms": "cough"})]}], gold)["jga"] == 0


@pytest.mark.parametrize(("name", "jga"), [("PMUL0001", 0), ("mine", 100)])
def test_multiwoz_is_compared_as_text(name, jga):
    gold = [{"id": name, "messages": [user("", {"taxi-time": "1715"})]}]
    ours = [{"messages": [user("", {"taxi-time": "17:15"})]}]
    assert score(ours, gold, slots={"taxi-time": Slot(form="time")})["jga"] == jga


def test_a_dialogue_is_scored_on_its_own_domains():
    schema = {name: Slot() for name in ("a-x", "a-y", "b-x")}
    gold = [{"messages": [user("", {"a-x": "1"})] * 2, "schema_domains": ["a"]}]
    results = [{"state": {"a-x": value, "b-x": "1"}, "confidence": {"a-x": 1, "b-x": 0}} for value in "12"]
    scores = state_scores(gold, [results], schema)
    assert [scores[name] for name in ("jga", "slot_accuracy", "slot_f1", "calibration_error")] == [50, 75, 50, 50]
    assert scores["per_slot"] == {"a-x": 50, "a-y": 100}


def test_sgds_own_jga_is_fuzzy_on_open_slots_and_counts_gold_frames():
    schema = {"cab-to": Slot(), "cab-from": Slot(), "bus-class": Slot(["first", "firsts"], open=False)}
    label = {"cab-to": ["Ely", "the Old Mill"], "cab-from": "Soho", "bus-class": "first"}
    frames_and_changes = [
        (["cab"], {"cab-to": "mill, the old", "bus-class": "firsts"}),  # 1, and the bus has no frame
        (["cab", "bus"], {"cab-to": "Old Mill", "cab-from": "Sohe"}),  # 0.8 * 0.75, and 1
        (["bus"], {"bus-class": "firsts"}),  # 0
        (["cab"], {"cab-from": "none"}),  # 0
    ]
    gold = [user("", label) | {"intent": dict.fromkeys(frames, "Go")} for frames, _ in frames_and_changes]
    results = [{"state": label | {"cab-to": "Ely"} | changes} for _, changes in frames_and_changes]
    scores = state_scores([{"messages": gold}], [results], schema, seen={"cab"})
    expected = {"sgd_jga": 52, "sgd_jga_seen": 160 / 3, "sgd_jga_unseen": 50, "jga_seen": 0, "jga_unseen": 50, "jga": 0}
    assert {name: scores[name] for name in expected} == pytest.approx(expected)
    assert "sgd_jga" not in scores_of(results[:1], [label])


def test_normalising_a_template():
    template = "[value_choice] [hotel_type]-s are [price range] -ly priced , try [train_id] or [hotel_id] [wifi]."
    assert normalised(template) == "COUNT TYPE are PRICE priced, try TRAINID or ID."


def test_domains_are_estimated_from_state_changes():
    hotel, taxi = {"hotel": {"a": "1", "b": "1"}}, {"taxi": {"a": "1"}}
    turns = [SystemTurn("", state) for state in ({}, taxi | hotel, taxi | hotel, taxi | hotel)]
    estimate_domains(turns)
    assert [turn.active_domains for turn in turns] == [[], ["hotel"], ["taxi"], ["taxi"]]


def dialogue(area, template, booked=("hotel",), name="mine"):
    reply = assistant("", template=template, booked=list(booked))
    return {"id": name, "messages": [user("", {"hotel-area": area}), reply], "goal": GOAL}


@pytest.mark.parametrize(
    ("area", "template", "booked", "expected"),
    [
        ("north", "[name] [phone] [reference]", ["hotel"], (100, 100)),
        ("north", "[name] [phone] [reference]", [], (100, 0)),
        ("north", "[name] [reference]", ["hotel"], (100, 0)),
        ("north", "[phone] [reference]", ["hotel"], (0, 0)),
        ("dontcare", "[name] [phone] [reference]", ["hotel"], (0, 0)),
    ],
)
@pytest.mark.parametrize("name", ["mine", "SNG0001"])
def test_inform_and_success(area, template, booked, expected, name):
    scores = score([dialogue(area, template)], [dialogue("north", "any", booked, name)], TABLES)
    assert (scores["inform"], scores["success"]) == expected


def chat(state, template, **goal):
    goal = {
        domain: {"constraints": constraints, "requests": requests} for domain, (constraints, requests) in goal.items()
    }
    return {"messages": [user("", state), assistant("", template=template)], "goal": goal}


@pytest.mark.parametrize(
    ("ours", "gold", "is_same"),
    [
        ("[email] pizza with [total]", "[size] pizza with [topping]", False),
        ("a room for [stars] then", "a room for [people] then", False),
        ("it is open from [time]", "it is open from [duration]", False),
        ("it is in size today", "it is in [size] today", False),
        ("this room is nonmoking too", "this room is non-smoking too", False),
        ("We have [Shoe Size]-s in stock.", "we have [shoe_size] in stock .", True),
    ],
)
def test_bleu_tells_a_corpus_s_placeholders_apart(ours, gold, is_same):
    scores = score([chat({"hotel-stars": "4"}, ours)], [chat({"hotel-stars": "4"}, gold)])
    assert (scores["bleu"] > 99, scores["protocol"]) == (is_same, "general")


FLEET = [
    {"id": 1, "model": "Dart", "seats": 4, "leaves": "9:00", "price": 9},
    {"id": 1, "model": "Barge", "seats": 8, "leaves": "17:30", "price": 9},
]


@pytest.mark.parametrize("domain", ["taxi", "train", "ferry", ""])
@pytest.mark.parametrize(
    ("state", "template", "expected"),
    [
        ({"seats": "8"}, "[model] costs [price]", (100, 100)),
        ({"seats": "8"}, "[model] is on [phone], at [pricerange]", (100, 0)),
        ({"seats": "8"}, "it costs [price]", (0, 0)),
        ({"seats": "4"}, "[model] costs [price]", (0, 0)),
        ({"leaves": "5:30 pm"}, "[model] costs [price]", (100, 100)),
        ({"model": "Barge"}, "it costs [price]", (100, 100)),
        ({"model": "Dart"}, "it costs [price]", (0, 0)),
    ],
)
def test_a_corpus_is_judged_by_its_own_table_and_requests(domain, state, template, expected):
    name, prefix = domain or "ride", f"{domain}-" * bool(domain)
    wanted = {name: ({"seats": "8", "leaves": "17:30"}, ["price"])}
    gold = chat({prefix + "seats": "8"}, "[model] costs [price]", **wanted)
    scores = score([chat({prefix + slot: v for slot, v in state.items()}, template)], [gold], {domain: FLEET})
    assert (scores["inform"], scores["success"]) == expected


def test_a_declared_schema_says_how_a_slot_compares():
    gold = [chat({"van-party": "5"}, "take the [model], [reference]", van=({"party": "5"}, ["reference"]))]
    wrong = [chat({"van-party": "3"}, "take the [model], [reference]")]
    declared = {"van-party": {"column": "seats", "compare": ">="}}
    assert [score(ours, gold, {"vans": FLEET}, declared=declared)["success"] for ours in (gold, wrong)] == [100, 0]


@pytest.mark.parametrize(("slot", "value", "other"), [("hotel-name", "a", "b"), ("spa-day", "monday", "friday")])
def test_a_named_row_and_a_domain_without_a_table_are_checked_too(slot, value, other):
    domain, name = slot.split("-")
    gold = [chat({slot: value}, "fine", **{domain: ({name: value}, [])})]
    assert [score([chat({slot: v}, "fine")], gold, TABLES)["inform"] for v in (value, other)] == [100, 0]


@pytest.mark.parametrize(
    ("gold", "expected"),
    [
        (chat({"hotel-area": "north"}, "[name]") | {"id": "PMUL0001.json"}, True),
        (chat({"pizza-size": "big"}, "[name]") | {"id": "PMUL0001"}, False),
        (chat({"hotel-area": "north"}, "[name]"), False),
        (chat({"hotel-bookstay": "2"}, "[name]", hotel=({}, ["phone"])), True),
        (chat({"hotel-bookstay": "2"}, "[name]", hotel=({}, ["price"])), False),
        (chat({"hotel-bookstay": "2"}, "[email]"), False),
        (chat({"hotel-bookstay": "2", "hotel-pets": "yes"}, "[name]"), False),
    ],
)
def test_multiwoz_is_known_by_its_gold_dialogues(gold, expected):
    assert is_multiwoz([gold]) == expected


def test_the_evaluate_modules(tmp_path):
    states = DialogueState(cache_dir=tmp_path)
    states.add(prediction={"a": "x"}, reference={"a": ["y", "x"]})
    assert states.compute(predictions=[{}], references=[{"b": "y"}])["jga"] == 50
    gold = [dialogue("north", "try [name] on [phone] with [reference]")]
    scores = TaskSuccess(cache_dir=tmp_path).compute(predictions=gold, references=gold, database=TABLES)
    assert scores["combined"] == pytest.approx(200)


@needs_corpora
@pytest.mark.parametrize(
    ("file", "expected"),
    [
        ("published/dots.json.gz", [80.5, 70.6, 16.80, 92.3]),
        ("published/ubar.json.gz", [83.4, 70.3, 17.50, 94.4]),
        ("published/galaxy-e2e.json.gz", [85.4, 75.7, 19.54, 100.1]),
        ("multiwoz21/test.jsonl.gz", [92.3, 88.7, 100, 190.5]),
    ],
)
def test_agreement_with_the_standard_tool(cli, file, expected):
    scores = json.loads(cli("score", SHARED / file, SHARED / "multiwoz21" / "test.jsonl.gz", "--json"))
    assert [scores[name] for name in ("inform", "success", "bleu", "combined")] == pytest.approx(expected, abs=0.5)
