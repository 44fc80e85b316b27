import asyncio
import json

import pytest
from fastapi.testclient import TestClient
from helpers import same

from turnstate import InputError
from turnstate.apps.server import MOST_BYTES, MOST_CHARACTERS, Batcher, create_app
from turnstate.corpora.sample import sample_split
from turnstate.dialogue import MOST_MESSAGES, user_messages

CHATS = [[m["content"] for m in user_messages(dialogue)[:3]] for dialogue in sample_split("train")[:50]]
LONG_MEMORY = {"state": {}, "domains": [], "messages": [{"role": "user", "content": "ely " * 5000}]}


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


def served(agent, *requests):
    """The results of requests that arrive together, and the order in which they are answered."""

    async def answer(batcher, number, order):
        result = await batcher.answer(*requests[number])
        order.append(number)
        return result

    async def serve():
        batcher, order = Batcher(agent), []
        answers = asyncio.gather(*(answer(batcher, n, order) for n in range(len(requests))), return_exceptions=True)
        running = asyncio.create_task(batcher.run())
        results = await answers
        running.cancel()
        return results, order

    return asyncio.run(serve())


def test_fifty_conversations_at_once_get_what_each_gets_alone(agent):
    alone = together = [None] * len(CHATS)
    for texts in zip(*CHATS, strict=True):
        alone = list(map(agent, texts, alone))
        [*together, refused], _ = served(agent, *zip(texts, together, strict=True), ("hi", {"state": {"no": "slot"}}))
        assert isinstance(refused, InputError)
    assert all(same(*pair) for pair in zip(together, alone, strict=True))


def test_a_short_request_does_not_wait_for_a_long_one(tracker):
    _, order = served(tracker, ("Good evening. " * 300, None), ("hi", None))
    assert order == [1, 0]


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
        ({"messages": "a" * MOST_BYTES}, 413, "at most 500,000 bytes"),
        ({"messages": "a" * (MOST_CHARACTERS + 1)}, 422, "the limit is 20,000"),
        ({"messages": [{"role": "user", "content": ""}] * (MOST_MESSAGES + 1)}, 422, "10,000 allowed"),
        ("[" * 100_000, 422, "nested at most"),
        ({"messages": "hi", "previous": {"state": {}, "memory": LONG_MEMORY}}, 422, "more text than a result"),
        ("{not json", 422, "JSON"),
        ({"text": "hi"}, 422, "messages"),
        ({"messages": "hi", "previous": {"state": {"hotel-stars": 4}}}, 422, "'hotel-stars' must be a string"),
        (
            {"messages": "hi", "previous": {"state": {}, "memory": {"state": {}, "messages": [], "domains": [{}]}}},
            422,
            "damaged",
        ),
    ],
    ids=["bytes", "characters", "messages", "nesting", "remembered", "syntax", "key", "type", "memory"],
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
