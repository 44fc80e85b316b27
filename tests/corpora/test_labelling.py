"""From logs to a workbook and back, labelled by a tracker or by a stand-in for an LLM."""

import json
import threading
from datetime import datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import openpyxl
import pytest
from helpers import assistant, user, write_lines
from hypothesis import given, settings
from hypothesis import strategies as st

from turnstate import InputError
from turnstate.corpora.corpus import load_corpus
from turnstate.corpora.formats.annotations import plain_value
from turnstate.corpora.labelling import label
from turnstate.corpora.llm_labelling import label_with_llm
from turnstate.schema.slots import Slot

SCHEMA = {
    "bike": Slot(["road", "N/A"], open=False, description="The kind of bicycle", required=True),
    "faults": Slot(multiple=True),
    "dropOff": Slot(form="date"),
    "phone": Slot(form="phone"),
    "gears": Slot(form="integer", maximum=30),
    "text": Slot(),
    "slot_gears": Slot(),
}
NOW = "2027-03-10T09:00"


def replaying(*dialogues, doubts=None):
    """A roll-out that gives the states of some dialogues, and is sure but for the `doubts` about some texts."""
    states = {m["content"]: m["state"] for d in dialogues for m in d["messages"] if "state" in m}

    def result(text):
        return {"state": states[text], "confidence": dict.fromkeys(SCHEMA, 0.99) | (doubts or {}).get(text, {})}

    return lambda chats: [[result(m["content"]) for m in chat["messages"] if m["role"] == "user"] for chat in chats]


def labelled(folder, *dialogues, **options):
    label(write_lines(folder / "logs.jsonl", dialogues), folder / "out.xlsx", SCHEMA, replaying(*dialogues, **options))
    return load_corpus(folder / "out.xlsx")


def test_a_workbook_reads_back_whole_with_the_least_sure_dialogue_first(tmp_path):
    full = {"bike": "N/A", "faults": ["flat tyre", "bent wheel"], "dropOff": "2027-03-11", "phone": "07700900123"}
    chats = [
        [assistant("Hello"), user("=1+1", full), user("#N/A", {"text": "=A1", "gears": "21", "slot_gears": "7pm"})],
        [user("Total", {}), assistant("+44"), assistant("text")],
        [user("unsure", {"faults": ["nuts and bolts"], "gears": "dontcare"}), user("never mind", {})],
    ]
    dialogues = [{"id": f"d{n}", "now": NOW, "messages": messages} for n, messages in enumerate(chats)]
    corpus = labelled(tmp_path, *dialogues, doubts={"unsure": {"faults": 0.4, "bike": 0.7}})
    assert corpus.split("train") == [dialogues[2], *dialogues[:2]]
    assert list(corpus.schema.items()) == list(SCHEMA.items())
    header, *rows = openpyxl.load_workbook(tmp_path / "out.xlsx")["chats"].rows
    marked = [(cell.row, header[cell.column - 1].value) for row in rows for cell in row if cell.fill.patternType]
    assert marked == [(2, "bike"), (2, "faults")]
    assert {cell.data_type for row in rows for cell in row if cell.value} == {"s"}


texts = st.text(st.characters(exclude_categories=["C", "Z"]) | st.sampled_from(list(' ,;|"[]=')), min_size=1)
values = texts.map(str.strip).filter(lambda text: plain_value(text) == text not in ("none", "dontcare"))


@settings(max_examples=40)
@given(values, values, st.lists(values, min_size=1, max_size=3, unique_by=str.casefold))
def test_any_text_survives_the_workbook(tmp_path_factory, said, value, items):
    dialogue = {"id": "a", "now": NOW, "messages": [user(said, {"faults": items, "text": value})]}
    assert labelled(tmp_path_factory.mktemp("any"), dialogue).split("train") == [dialogue]


def test_rough_logs(tmp_path, caplog):
    said = [{"role": "system", "content": "Be brief"}, user("bell\x07 \ud83d", {}), assistant(None), user(" ", {})]
    logs = write_lines(tmp_path / "logs.jsonl", [{"id": 1, "messages": said}] * 2 + [{"messages": []}])
    label(logs, tmp_path / "out.xlsx", SCHEMA, replaying({"messages": said}), now=datetime.fromisoformat(NOW))
    expected = [{"id": name, "now": NOW, "messages": [user("bell  ?", {})]} for name in ("1", "1 #2")]
    assert load_corpus(tmp_path / "out.xlsx").split("train") == expected
    assert '2 dialogue(s) have no "now"' in caplog.text


def test_a_correction_is_read_and_a_wrong_one_is_named(tmp_path):
    labelled(tmp_path, {"now": NOW, "messages": [user("hi", {})]})
    book = openpyxl.load_workbook(tmp_path / "out.xlsx")
    book["chats"]["G2"] = "chain, brakes"
    book.save(tmp_path / "out.xlsx")
    assert load_corpus(tmp_path / "out.xlsx").split("train")[0]["messages"] == [
        user("hi", {"faults": ["chain", "brakes"]})
    ]
    book["chats"]["F2"] = "rode"
    book.save(tmp_path / "out.xlsx")
    with pytest.raises(InputError, match=r"out\.xlsx:2: slot 'bike' holds one of"):
        load_corpus(tmp_path / "out.xlsx")


def test_no_file_is_overwritten_not_even_one_that_appears_meanwhile(tmp_path):
    logs, target = write_lines(tmp_path / "logs.jsonl", [{"messages": [user("hi")]}]), tmp_path / "out.xlsx"

    def roll_out(chats):
        target.write_text("corrected" * (not target.exists()))
        return [[{"state": {}, "confidence": {}}]]

    for _ in range(2):
        with pytest.raises(InputError, match="exists"):
            label(logs, target, SCHEMA, roll_out)
    assert target.read_text() == "corrected"


def test_a_tracker_labels(tracker, tmp_path):
    chats = [{"messages": [user("I need a cheap hotel in the north")]}]
    roll_out = lambda dialogues: [rollout.turns for rollout in tracker.tracker.roll_out(dialogues)]  # noqa: E731
    label(write_lines(tmp_path / "logs.jsonl", chats), tmp_path / "out.xlsx", tracker.processor.schema, roll_out)
    corpus = load_corpus(tmp_path / "out.xlsx")
    assert corpus.split("train")[0]["messages"][0]["state"] == roll_out(chats)[0][0]["state"] != {}
    assert corpus.schema == tracker.processor.schema


@pytest.fixture
def llm(monkeypatch):
    """An endpoint that answers each last message as its `answers` say, and refuses any other."""
    pytest.importorskip("openai")

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            said = json.loads(request["messages"][-1]["content"].rpartition("user: ")[2])
            answer = server.answers.get(said)
            server.paid += [(said, request)] * (answer is not None)
            content = answer if isinstance(answer, str) else json.dumps(dict.fromkeys(SCHEMA) | (answer or {}))
            self.send_response(400 if answer is None else 200)
            self.send_header("Content-Type", "application/json")
            self.end_headers()
            self.wfile.write(json.dumps({"choices": [{"message": {"content": content}}]}).encode())

        def log_message(self, *args):
            pass

    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.answers, server.paid, server.url = {}, [], f"http://127.0.0.1:{server.server_port}/v1"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


def asked(llm, folder, *texts):
    logs = write_lines(folder / "logs.jsonl", [{"messages": list(map(user, texts))}])
    label_with_llm(logs, folder / "out.xlsx", SCHEMA, llm.url, "any")
    return load_corpus(folder / "out.xlsx").split("train")[0]


def test_an_llms_answers_are_checked_against_the_schema(llm, tmp_path):
    llm.answers = {
        "a flat tyre": {"bike": "Road", "gears": 21, "faults": ["flat tyre"], "dropOff": "11 March 2027"},
        "99 gears": {"bike": "road", "gears": "99", "faults": ["rust"], "colour": "red"},
        "bye": "Goodbye!",
    }
    first = {"bike": "road", "gears": "21", "faults": ["flat tyre"], "dropOff": "2027-03-11"}
    second = {"bike": "road", "gears": "21", "faults": ["rust"]}
    assert [message["state"] for message in asked(llm, tmp_path, *llm.answers)["messages"]] == [first, second, second]
    header, *rows = openpyxl.load_workbook(tmp_path / "out.xlsx")["chats"].rows
    marked = [[header[cell.column - 1].value for cell in row if cell.fill.patternType] for row in rows]
    assert (marked[:2], len(marked[2])) == ([[], ["faults", "gears"]], len(SCHEMA))
    request = dict(llm.paid)["a flat tyre"]
    assert request["response_format"]["json_schema"]["schema"]["required"] == list(SCHEMA)
    assert "99 gears" not in json.dumps(request)


def test_a_phone_number_that_an_llm_made_up_is_marked(llm, tmp_path):
    spoken = "oh seven seven double oh nine double oh one two three"
    llm.answers = {text: {"phone": "07700900123"} for text in ("hi", spoken)}
    asked(llm, tmp_path, *llm.answers)
    rows = list(openpyxl.load_workbook(tmp_path / "out.xlsx")["chats"].rows)[1:]
    assert [[cell.value for cell in row if cell.fill.patternType] for row in rows] == [["07700900123"], []]


def test_a_run_resumes_on_another_day_without_paying_twice(llm, tmp_path, monkeypatch):
    monkeypatch.setattr("turnstate.corpora.llm_labelling.WORKERS", 1)
    llm.answers = {"one": {}}
    with monkeypatch.context() as earlier, pytest.raises(InputError, match="the request failed"):
        earlier.setattr("turnstate.corpora.llm_labelling.moment", lambda now: datetime.fromisoformat(now or NOW))
        asked(llm, tmp_path, "one", "two", "three")
    with (tmp_path / ".out.xlsx.answers").open("a") as journal:
        journal.write('\n{"request": "cut sho')
    llm.answers |= {"two": {}, "three": {}}
    assert asked(llm, tmp_path, "one", "two", "three")["now"] == NOW
    assert [said for said, _ in llm.paid] == ["one", "two", "three"]


def test_an_endpoint_without_structured_output_and_a_missing_address_are_refused(llm, tmp_path):
    llm.answers = {"hi": "Hello!"}
    with pytest.raises(InputError, match="no answer was a JSON object"):
        asked(llm, tmp_path, "hi")
    with pytest.raises(InputError, match="needs an address"):
        label_with_llm(tmp_path / "logs.jsonl", tmp_path / "out.xlsx", SCHEMA, "", "any")
    assert not (tmp_path / "out.xlsx").exists()
