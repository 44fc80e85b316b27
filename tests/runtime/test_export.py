"""An export is a package that answers as the pipeline does, without torch; and so do the commands."""

import asyncio
import json
from datetime import date

import pytest
from helpers import ROOT, on_torch, python, same, user, write_lines

import turnstate
from turnstate.assistant.bookings import pretend_to_book

TEXTS = ["I need a cheap hotel in the north", "book it for 2 people and 3 nights from Friday", "yes please"]
NOW = "2027-03-10T09:00"
FORM = {
    "type": "object",
    "properties": {"people": {"type": "integer"}, "arrival": {"type": "string", "format": "date"}},
}
WITHOUT = """
import json, sys
sys.modules |= dict.fromkeys(sys.argv.pop(1).split())
"""
TALK = f"""{WITHOUT}
import shipped
pipeline, results = shipped.load(), [None]
for text in {TEXTS}:
    results.append(pipeline(text, results[-1], now={NOW!r}))
print(json.dumps([results[1:], str(pipeline.parse(results[-1]))]))
"""
HEAVY = "torch transformers onnx pydantic rapidfuzz huggingface_hub turnstate"


def talk(pipeline):
    results = [None]
    for text in TEXTS:
        results.append(pipeline(text, results[-1], now=NOW))
    return results[1:]


@pytest.fixture
def form(tmp_path):
    (tmp_path / "form.json").write_text(json.dumps(FORM))
    return tmp_path / "form.json"


@pytest.mark.parametrize("name", ["csil-base", "csil-multiwoz", "dots-multiwoz"])
def test_it_answers_as_the_pipeline_does(name, form, cli, tmp_path):
    schema = form if name == "csil-base" else None
    cli("export", "--model", name, *["--schema", schema] * bool(schema), tmp_path / "shipped")
    results, parsed = json.loads(python("-c", TALK, HEAVY, cwd=tmp_path))
    expected = talk(pipeline := turnstate.load(name, schema=schema))
    assert all(same(*pair) for pair in zip(results, expected, strict=True))
    assert parsed == str(pipeline.parse(expected[-1])) != "{}"
    code = "".join(file.read_text() for file in (tmp_path / "shipped").glob("*.py"))
    assert "import torch" not in code
    assert "torch" not in (tmp_path / "shipped" / "requirements.txt").read_text()


def test_a_new_architecture_gets_graphs_that_hold_no_weight_or_path(dots, cli, tmp_path, monkeypatch):
    monkeypatch.setattr("huggingface_hub.constants.HF_ASSETS_CACHE", str(tmp_path / "cache"))
    monkeypatch.syspath_prepend(tmp_path)
    cli("export", "--model", dots, tmp_path / "tiny_assistant")
    shipped = __import__("tiny_assistant").load(book=pretend_to_book)
    ours, theirs = talk(shipped), talk(on_torch(turnstate.load(dots, book=pretend_to_book)))
    assert ours[0]["confidence"] == pytest.approx(theirs[0]["confidence"], abs=0.02)
    graphs = [file.read_bytes() for file in (tmp_path / "cache").rglob("*.onnx")]
    assert len(graphs) == 7
    assert all(len(graph) < 200_000 and b".py" not in graph for graph in graphs)
    with pytest.raises(ValueError, match="did you mean 'database'"):
        __import__("tiny_assistant").load(databse="mine")


@pytest.mark.parametrize("name", ["my-tracker", "json", "taken"])
def test_a_folder_that_cannot_be_imported_or_is_in_use_is_refused(name, refused, tmp_path):
    (tmp_path / "taken").mkdir()
    (tmp_path / "taken" / "notes.txt").write_text("mine")
    assert name in refused("export", tmp_path / name)
    assert [path.name for path in tmp_path.rglob("*")] == ["taken", "notes.txt"]


def test_the_commands_do_not_import_torch(form, agent, tmp_path):
    command = f"{WITHOUT}from turnstate.apps.cli import main; main()"
    logs = write_lines(tmp_path / "logs.jsonl", [{"messages": [user("It is for 4 people")]}])
    predicted = json.loads(python("-c", command, "torch transformers", "predict", "--schema", form, logs))
    assert predicted["messages"][0]["state"] == {"people": "4"}
    agent.save_pretrained(tmp_path / "saved")
    chat = python("-c", command, "torch transformers", "chat", "--model", tmp_path / "saved", input=TEXTS[0])
    assert agent(TEXTS[0])["content"] in chat


def test_the_commands_check_a_checkpoint_that_was_edited(tracker, refused, tmp_path):
    tracker.save_pretrained(tmp_path)
    config = json.loads((tmp_path / "config.json").read_text())
    (tmp_path / "config.json").write_text(json.dumps(config | {"passes": 1.5}))
    assert "passes" in refused("chat", "--model", tmp_path)


def test_the_documented_loop_fills_a_form():
    code = (ROOT / "docs" / "shipping.md").read_text().split("```python\n")[2].partition("```")[0]
    exec(code, names := {})
    answers, asked = ["There will be 4 people", "14 March 2027"], []

    async def listen():
        return answers.pop(0)

    async def say(question):
        asked.append(question)

    tracker = turnstate.load("csil-base", schema=FORM | {"required": ["people", "arrival"]})
    assert asyncio.run(names["fill_form"](tracker, listen, say)) == {"people": 4, "arrival": date(2027, 3, 14)}
    assert asked == ["How can I help?", "What is the arrival?"]
