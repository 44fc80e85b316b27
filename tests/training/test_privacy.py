"""What one customer said reaches neither a checkpoint nor another customer."""

import json

import pytest
from helpers import assistant, tiny_encoder, user, write_lines

import turnstate
from turnstate.assistant.database import Database
from turnstate.corpora.inference import infer_schema
from turnstate.schema.slots import Slot, schema_to_json
from turnstate.tracking.gazetteer import Gazetteer
from turnstate.training.examples import examples_of, unreachable

NAMES = ["Qira Vrba", "Zoltan Okoro", "Wynne Thwaite", "Xavi Vrba", "Ysolde Okoro", "Ulf Thwaite"]


def visit(name, number, doctor="Dr Patel"):
    email, phone = f"{name.split()[0].lower()}@mailbox.example", f"0770090{NAMES.index(name)}123"
    state = {"doctor": doctor, "name": name, "email": email, "phone": phone}
    return {
        "messages": [
            user(f"Visit {number}: can I see {doctor}?", {"doctor": doctor}),
            assistant(f"Of course. Is that you, {name.split()[0]}?"),
            user(f"I am {name}, {email}, and ring the usual number", state),
            assistant(f"Thank you. We will write to {email} and come to {name.split()[0]}ford Lane."),
            user("bye", state),
            assistant("Goodbye."),
        ]
    }


VISITS = [visit(name, number) for name in NAMES for number in range(2)]


@pytest.mark.parametrize("recipe", ["csil", "dots"])
def test_a_checkpoint_holds_no_customer(train, tmp_path, recipe):
    folder = train("--recipe", recipe, "--data", write_lines(tmp_path / "chats.jsonl", VISITS * 2), "--max_steps", 1)
    stored = "".join((folder / name).read_text().lower() for name in ("config.json", "README.md"))
    secrets = {*" ".join(NAMES).lower().split(), "mailbox", "0770090"}
    assert [secret for secret in secrets if secret in stored] == []
    assert "dr patel" in stored


def test_a_regulars_phone_and_email_are_not_kept_either():
    schema = infer_schema([visit(NAMES[0], number) for number in range(30)])
    assert [(schema[slot].values, schema[slot].open) for slot in ("phone", "email")] == [([], True)] * 2


def test_an_open_slot_cannot_give_what_was_not_said():
    schema = schema_to_json({"name": Slot(["Ann Lee", "Bo Chan"]), "size": Slot(["large"], open=False)})
    model = turnstate.CsilModel.from_encoder(*tiny_encoder(), schema=schema)
    examples = list(
        examples_of({"messages": [user("a big one", {"name": "Ann Lee", "size": "large"})]}, model.processor.featurizer)
    )
    assert unreachable(examples, model.processor.featurizer) == (1, 2)


def test_the_bundled_tracker_does_not_guess_a_station(tracker):
    state = tracker("I need a train from Ely. I will be travelling on Saturday after 18:45.")["state"]
    assert "train-destination" not in state


def doctors(*pairs):
    plain = [visit(name, 0) for name in NAMES]
    mended = [{"messages": [user(text, {"doctor": label})]} for text, label in pairs]
    return {"doctor": infer_schema(plain + mended)["doctor"]}


@pytest.mark.parametrize("text", ["Dr Patil", "Patel"])
def test_a_new_name_is_not_taken_for_a_known_one(text):
    assert Gazetteer(doctors()).mentions(text) == []
    assert Database({"doctors": [{"doctor": "Dr Patel"}]}, doctors()).query("", {"doctor": "Dr Patil"}) == []


def test_a_slot_mends_only_what_its_labels_mend():
    respelt = Gazetteer(doctors(*((f"Dr Pattel {n}", "Dr Patel") for n in range(3))))
    completed = Gazetteer(doctors(*((f"Patel {n}", "Dr Patel") for n in range(3))))
    assert [bool(gazetteer.mentions("Dr Patil")) for gazetteer in (respelt, completed)] == [True, False]
    assert [bool(gazetteer.mentions("Patel")) for gazetteer in (respelt, completed)] == [False, True]


def test_inspect_shows_the_schema_that_training_takes(train, cli, tmp_path):
    intents = {"book": "And I want to come in", "cancel": "Call it off", "move": "Another day suits better"}
    chats = [{"messages": [user(f"{text} {n}", {"intent": name})]} for name, text in intents.items() for n in range(3)]
    data = write_lines(tmp_path / "chats.jsonl", chats)
    trained = json.loads((train("--data", data, "--max_steps", 1) / "config.json").read_text())["schema"]
    assert trained == json.loads(cli("inspect", data, "--json"))["schema"]
    assert (trained["intent"]["open"], trained["intent"]["values"]) == (False, list(intents))
