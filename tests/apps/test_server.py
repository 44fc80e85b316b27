import asyncio
import json
import logging
import re

import pytest
import uvicorn
from fastapi.testclient import TestClient
from helpers import same

from turnstate import InputError
from turnstate.apps.batching import MOST_CHARACTERS, Batcher
from turnstate.apps.middleware import MOST_BYTES
from turnstate.apps.request_schemas import MOST_SCHEMA_CHARACTERS, MOST_SLOTS, MOST_VALUES, RequestSchemas
from turnstate.apps.server import create_app
from turnstate.corpora.sample import sample_split
from turnstate.dialogue import MOST_MESSAGES, user_messages

CHATS = [[m["content"] for m in user_messages(dialogue)[:3]] for dialogue in sample_split("train")[:50]]
LONG_MEMORY = {"state": {}, "domains": [], "messages": [{"role": "user", "content": "ely " * 5000}]}


@pytest.fixture(scope="module")
def client(agent):
    with TestClient(create_app(agent), base_url="http://localhost") as client:
        yield client


@pytest.fixture(scope="module")
def base_client(base):
    with TestClient(create_app(base), base_url="http://localhost") as client:
        yield client


def form(**properties):
    return {"type": "object", "properties": properties, "required": list(properties)}


def post(client, body, path="/turn"):
    content = body if isinstance(body, str) else json.dumps(body)
    return client.post(path, content=content, headers={"content-type": "application/json"})


def test_health(client, agent):
    expected = {"status": "ok", "task": agent.task, "slots": agent.processor.slots, "takes_schema": False}
    assert client.get("/health").json() == expected


@pytest.mark.parametrize(
    ("name", "paths"), [("client", ["/turn", "/slots", "/rows"]), ("base_client", ["/turn", "/slots"])]
)
def test_the_openapi_document_is_true(request, name, paths):
    client = request.getfixturevalue(name)
    document = client.get("/openapi.json").json()
    assert list(document["paths"]) == [*paths, "/health"]

    def keys(operation, status):
        reference = operation["responses"][status]["content"]["application/json"]["schema"]["$ref"]
        return document["components"]["schemas"][reference.rpartition("/")[2]]["properties"]

    for path in paths:
        operation = document["paths"][path]["post"]
        answer = post(
            client, operation["requestBody"]["content"]["application/json"]["examples"]["example"]["value"], path
        )
        assert (answer.status_code, bool(answer.json())) == (200, True)
        assert post(client, [], path).json().keys() == keys(operation, "422").keys()
        assert keys(operation, "422")["detail"]["type"] == "string"
        if path == "/turn":
            assert answer.json().keys() == {
                key for key, field in keys(operation, "200").items() if field["description"]
            }


def test_slots_hold_no_values_that_were_learnt_from_chats(client):
    slots = post(client, {}, "/slots").json()
    assert "north" in slots["hotel-area"]["values"]
    assert not slots["hotel-name"].keys() & {"values", "aliases"}


def test_requests_are_logged_without_their_text(client, caplog):
    with caplog.at_level(logging.INFO, "turnstate"):
        post(client, {"messages": "secret"}, "/turn?secret")
        post(client, {"messages": [{"role": "secret"}]})
        post(client, {"messages": "secret" * MOST_BYTES})
    lines = [record.getMessage() for record in caplog.records if record.name.startswith("turnstate")]
    assert [re.sub(r" \d+ ms$", "", line) for line in lines] == [f"POST /turn {status}" for status in (200, 422, 413)]


def test_csil_base_is_served_without_a_schema(cli, monkeypatch):
    apps = []
    monkeypatch.setattr(uvicorn, "run", lambda app, **options: apps.append(app))
    cli("serve", "--model", "csil-base")
    with TestClient(apps[0], base_url="http://localhost") as client:
        assert client.get("/health").json()["takes_schema"]
        assert 'send a JSON Schema or tools as "schema"' in post(client, {"messages": "hi"}).json()["detail"]


def test_a_request_brings_its_schema_and_its_clock(base_client, base):
    dialogue = {"messages": "Tomorrow", "schema": form(day={"format": "date"}), "now": "2027-03-10T09:00"}
    result = post(base_client, dialogue).json()
    assert same(result, base(dialogue | {"messages": [{"role": "user", "content": "Tomorrow"}]}))
    assert result["memory"]["messages"][0]["now"] == "2027-03-10T09:00:00"


def test_one_visitors_schema_never_reaches_another(base_client):
    for colours in ["red", "blue"], ["green"]:
        slots = post(base_client, {"schema": form(colour={"enum": colours})}, "/slots").json()
        assert slots["colour"]["values"] == colours
    edit = {"messages": [], "previous": {"state": {"colour": "red"}}}
    assert "one of ['green']" in post(base_client, edit | {"schema": form(colour={"enum": ["green"]})}).json()["detail"]
    assert "no schema of its own" in post(base_client, edit).json()["detail"]
    assert base_client.get("/health").json()["slots"] == []


def test_a_schema_is_compiled_once(base):
    schemas = RequestSchemas(base.tracker.featurizer)
    first = schemas.index(form(a={}, b={}))
    assert schemas.index(form(b={}, a={})).slots == ["b", "a"]
    assert schemas.index(form(a={}, b={})) is first


@pytest.mark.parametrize(
    ("schema", "message"),
    [
        ("form.json", "valid dictionary"),
        ({}, "expected a JSON Schema"),
        ({"type": "json_schema", "json_schema": 1}, "malformed"),
        (form(a={"description": "a" * MOST_SCHEMA_CHARACTERS}), "may have 50,000"),
        (form(**{f"a{n}": {} for n in range(MOST_SLOTS + 1)}), "101 slots"),
        (form(a={"enum": list(range(MOST_VALUES + 1))}), "1,001 listed values"),
        (form(a={"pattern": "(?=a)"}), "looks around"),
        (form(a={"type": "object"}), "the field 'a' is a map"),
    ],
    ids=["path", "empty", "malformed", "characters", "slots", "values", "pattern", "map"],
)
def test_a_bad_schema_is_refused(base_client, schema, message):
    response = post(base_client, {"messages": "hi", "schema": schema})
    assert response.status_code == 422
    assert message in response.json()["detail"]


@pytest.mark.parametrize(("code", "status"), [("a" * 99, 200), ("a" * 99 + "!", 422)], ids=["fits", "backtracks"])
def test_a_pattern_holds_and_cannot_stall_the_server(base_client, code, status):
    body = {"messages": [], "schema": form(code={"pattern": "^(a+)+$"}), "previous": {"state": {"code": code}}}
    assert post(base_client, body).status_code == status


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
        alone = list(map(agent, texts, alone, strict=True))
        [*together, refused], _ = served(agent, *zip(texts, together, strict=True), ("hi", {"state": {"no": "slot"}}))
        assert isinstance(refused, InputError)
    assert all(same(*pair) for pair in zip(together, alone, strict=True))


def test_fifty_turns_are_read_in_batches_with_little_padding(tracker, monkeypatch):
    masks, score = [], tracker.tracker.backend.score

    def noting_first_passes(batch):
        masks.extend([batch.arrays["attention_mask"]] * ("encoded" not in batch.arrays))
        return score(batch)

    texts = ["I need a hotel" + ", please" * (n * 7 % 25) for n in range(50)]
    alone = list(map(tracker, texts))
    monkeypatch.setattr(tracker.tracker.backend, "score", noting_first_passes)
    together, _ = served(tracker, *((text, None) for text in texts))
    assert list(map(len, masks)) == [8] * 6 + [2]
    assert sum(mask.size for mask in masks) < 1.25 * sum(mask.sum() for mask in masks)
    assert all(same(*pair) for pair in zip(together, alone, strict=True))


def test_a_schema_that_fails_the_model_fails_no_other_request(base, monkeypatch):
    faulty, sound = map(RequestSchemas(base.tracker.featurizer).index, [form(a={}), form(b={})])
    score = base.tracker.backend.score
    monkeypatch.setattr(base.tracker.backend, "score", lambda batch: 1 / 0 if faulty in batch.indexes else score(batch))
    [failure, result], _ = served(base, ("hi", None, None, faulty), ("hi", None, None, sound))
    assert (type(failure), list(result["confidence"])) == (ZeroDivisionError, ["b"])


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
        ({"messages": "hi", "now": "soon"}, 422, '"now" must be a date'),
        ({"messages": "hi", "schema": form(a={})}, 422, 'takes no "schema"'),
        ({"messages": "hi", "previous": {"state": {"hotel-stars": [4]}}}, 422, "'hotel-stars' holds one value"),
        (
            {"messages": "hi", "previous": {"state": {}, "memory": {"state": {}, "messages": [], "domains": [{}]}}},
            422,
            "damaged",
        ),
    ],
    ids=[
        "bytes",
        "characters",
        "messages",
        "nesting",
        "remembered",
        "syntax",
        "key",
        "now",
        "schema",
        "type",
        "memory",
    ],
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
