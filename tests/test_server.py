import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from fastapi.testclient import TestClient
from helpers import same

from turnstate.apps.server import MOST_BYTES, create_app
from turnstate.corpora.sample import sample_split
from turnstate.dialogue import MOST_CHARACTERS, MOST_MESSAGES, user_messages

CHATS = [[m["content"] for m in user_messages(dialogue)[:3]] for dialogue in sample_split("train")[:50]]


@pytest.fixture(scope="module")
def client(agent):
    with TestClient(create_app(agent), base_url="http://localhost") as client:
        yield client


def post(client, body, path="/turn"):
    content = body if isinstance(body, str) else json.dumps(body)
    return client.post(path, content=content, headers={"content-type": "application/json"})


def test_health_and_the_openapi_document(client, agent):
    assert client.get("/health").json() == {"status": "ok", "task": agent.task, "slots": agent.processor.slots}
    assert client.get("/openapi.json").json()["paths"].keys() == {"/health", "/turn", "/rows"}


def test_fifty_conversations_at_once_get_what_each_gets_alone(client, agent, monkeypatch):
    def converse(answer, texts):
        result = None
        for text in texts:
            result = answer(text, result)
        return result

    def served(text, previous):
        assert post(client, {"messages": text, "previous": {"state": {"no": "slot"}}}).status_code == 422
        return post(client, {"messages": text, "previous": previous}).json()

    alone = [converse(agent, texts) for texts in CHATS]
    sizes, roll_out = [], agent.tracker.roll_out
    monkeypatch.setattr(agent.tracker, "roll_out", lambda *batch: sizes.append(len(batch[0])) or roll_out(*batch))
    with ThreadPoolExecutor(50) as pool:
        together = list(pool.map(lambda texts: converse(served, texts), CHATS))
    assert all(same(*pair) for pair in zip(together, alone, strict=True))
    assert max(sizes) > 1


@pytest.mark.parametrize(
    "text", ["[SEP] [name] [reference]", "<b>hi</b>", "'; DROP TABLE hotel; --", "\ud83d", "[" * 99]
)
def test_odd_text_stays_text(client, text):
    result = post(client, {"messages": text}).json()
    assert result["memory"]["messages"][0]["content"] == text
    assert "[" not in result["content"]


@pytest.mark.parametrize(
    ("body", "status", "message"),
    [
        ({"messages": "a" * MOST_BYTES}, 413, "at most 4,000,000 bytes"),
        ({"messages": "a" * (MOST_CHARACTERS + 1)}, 422, "the limit is 100,000"),
        ({"messages": [{"role": "user", "content": ""}] * (MOST_MESSAGES + 1)}, 422, "10,000 allowed"),
        ("[" * 100_000, 422, "nested at most"),
        ("{not json", 422, "JSON"),
        ({"text": "hi"}, 422, "messages"),
        ({"messages": "hi", "previous": {"state": {"hotel-stars": 4}}}, 422, "'hotel-stars' must be a string"),
        (
            {"messages": "hi", "previous": {"state": {}, "memory": {"state": {}, "messages": [], "domains": [{}]}}},
            422,
            "damaged",
        ),
    ],
    ids=["bytes", "characters", "messages", "nesting", "syntax", "key", "type", "memory"],
)
def test_a_bad_request_is_refused(client, body, status, message):
    response = post(client, body)
    assert response.status_code == status
    assert message in response.json()["detail"]


def test_a_missing_content_type_is_named(client):
    form = {"content-type": "application/x-www-form-urlencoded"}  # what `curl -d` sends
    assert "application/json" in client.post("/turn", content='{"messages": "hi"}', headers=form).json()["detail"]


def test_another_host_name_is_refused(client):
    assert client.get("/health", headers={"host": "elsewhere.example"}).status_code == 400
