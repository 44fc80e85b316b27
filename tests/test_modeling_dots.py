"""The DoTS paper's sequences and decoders, and whole conversations with a trained assistant."""

import json

import pytest
import torch
from helpers import assistant, on_torch, same, spoken, tiny_encoder, user

import turnstate
from turnstate.assistant.decoding import search
from turnstate.assistant.gates import DELETE, INDIFFERENT, KEEP, UPDATE
from turnstate.assistant.policy_state import PaperTokens, PolicyState
from turnstate.corpora.sample import sample_split
from turnstate.runtime.tensors import as_tensors
from turnstate.tracking.turns import Turn

SCHEMA = {"hotel-area": {"values": ["north"]}, "taxi-time": {"form": "time"}}
PAPER = {"scorer": "generate", "passes": 1, "window": 1, "reencode": True, "shared_vocabulary": True, "decoder_size": 0}
TURN = Turn(spoken(user("a [ON] hotel")), {"hotel-area": "north"}, ["hotel"])
SCRIPT = [
    "I need a cheap italian restaurant in the centre",
    "What is the address?",
    "Book a table for 4 people on friday",
    "19:30",
    "yes",
]


def paper_model(**settings):
    symbols = [*PaperTokens.symbols(list(SCHEMA)), "[inform]", "[name]"]
    policy = {"domains": {}}
    return turnstate.DotsModel.from_encoder(
        *tiny_encoder(), schema=SCHEMA, symbols=symbols, policy=policy, **PAPER | settings
    )


def text_of(model, ids):
    return " ".join(model.processor.state_tokens.vocabulary.pieces(ids[ids >= 0].tolist()))


def test_the_papers_three_contexts():
    model, policy_state = paper_model(), PolicyState({}, [], ["taxi"], {"taxi": 7})
    slots = "[SLOT] [hotel] - area - {} [SLOT] [taxi] - time - none"
    belief = "a [ on ] hotel [DOMAIN] [hotel] [ON] [DOMAIN] [taxi] [OFF] " + slots.format("north")
    action = "a [ on ] hotel [DOMAIN] [hotel] [OFF] [DOMAIN] [taxi] [ON] " + slots.format("none") + " [DB] [taxi] 7"
    assert text_of(model, model.processor.featurizer.encode([TURN]).arrays["input_ids"]) == belief
    assert text_of(model, model.processor.state_tokens.for_acts([TURN], [policy_state])) == action
    response = text_of(model, model.processor.state_tokens.for_reply([TURN], [policy_state], [["hotel-inform-area"]]))
    assert response == action + " [ACTION] [hotel] - [inform] - area"


def test_the_ablation_has_no_domain_state():
    model = paper_model(domain_state=False)
    inputs = as_tensors(model.processor.featurizer.encode([TURN]).arrays, model)
    assert "[DOMAIN]" not in text_of(model, inputs["input_ids"])
    assert model(**inputs).domain_logits is None


def test_the_paper_runs_its_encoder_three_times_and_reads_no_history(agent):
    def calls(pipeline, *args):
        seen = []
        hook = pipeline.model.encoder.register_forward_hook(lambda *_: seen.append(1))
        result = pipeline(*args)
        hook.remove()
        return len(seen), result

    paper = turnstate.TaskOrientedDialoguePipeline(paper_model())
    count, result = calls(paper, "a hotel")
    (ours := on_torch(agent))("hello")  # which also reads the schema
    assert (count, calls(ours, "a hotel in the north")[0]) == (3, 1)
    assert paper([assistant("north"), user("yes")], result) == paper([assistant("south"), user("yes")], result)


def test_gates():
    processor = paper_model().processor
    labels = [{"hotel-area": "north", "taxi-time": "dontcare"}, {"taxi-time": "17:30"}]
    targets = processor.featurizer.targets(processor.featurizer.encode([TURN, TURN]), labels)
    assert targets["labels"].tolist() == [[KEEP, INDIFFERENT], [DELETE, UPDATE]]
    assert [processor.tokenizer.decode(ids[:-1]) for ids in targets["value_labels"]] == ["17 : 30"]


def test_acts_and_templates_come_back_from_their_tokens():
    vocabulary = paper_model().processor.state_tokens.vocabulary
    assert vocabulary.acts(vocabulary.encode_acts(["taxi-inform", "hotel-inform-area"])) == [
        "hotel-inform-area",
        "taxi-inform",
    ]
    assert vocabulary.template(vocabulary.encode("yes, i'd book [name]. ok?")) == "Yes, I'd book [name]. Ok?"


@torch.no_grad()
def test_beam_scores_are_the_teacher_forced_log_probabilities(agent):
    model, words = agent.model, agent.model.words()
    inputs = model.processor("I need a hotel")
    tokens, known = model.processor.state_tokens, [PolicyState({}, [], ["hotel"], {"hotel": 20})]
    state_ids = torch.from_numpy(tokens.for_acts([], known))
    context = model.context.for_acts(model, model(**inputs).encoded, inputs["attention_mask"], state_ids)
    act_ids = torch.from_numpy(tokens.for_reply([], known, [["hotel-request-area"]]))
    context, decoder = model.context.for_reply(model, context, act_ids), model.reply_decoder
    ids, scores = search(
        lambda beams: decoder.step(words, **beams), decoder.begin(words, context, 3), words.end - words.first, 60
    )
    ids = ids + words.first
    written = [beam[: beam.index(words.end) + 1] for beam in ids[0].tolist()]
    expected = [-len(beam) * decoder.loss(words, context, torch.tensor([beam])).item() for beam in written]
    assert scores[0].tolist() == pytest.approx(expected, abs=1e-3)
    assert len(set(map(tuple, written))) == 3


@pytest.fixture
def booking():
    calls = []
    return turnstate.load("dots-multiwoz", book=lambda *call: calls.append(call) or {"reference": "AB12"}), calls


def talk(agent, texts):
    results = [None]
    for text in texts:
        results.append(agent(text, previous=results[-1]))
    return results[1:]


def test_a_chat_finds_describes_and_books_a_row(booking):
    agent, calls = booking
    found, described, asked, _, booked = talk(agent, SCRIPT)
    [(domain, state, row)] = calls
    assert (domain, row["name"], state["restaurant-booktime"]) == ("restaurant", "Nonna Vittoria", "19:30")
    assert row["name"] in found["content"]
    assert (found["domains"], list(found["matches"])) == (["restaurant"], ["restaurant"])
    assert row["address"] in described["content"]
    assert "time" in asked["content"]
    assert "AB12" in booked["content"]


def test_replaying_a_chat_gives_the_same_and_books_nothing_again(booking):
    agent, calls = booking
    texts = [*SCRIPT, "What is the phone number?"]
    results = talk(agent, texts)
    log = [m for text, result in zip(texts, results, strict=True) for m in (user(text), assistant(result["content"]))]
    replayed = agent(log[:-1])
    assert same(replayed | {"memory": None}, results[-1] | {"memory": None})
    assert replayed["memory"]["bookings"] == results[-1]["memory"]["bookings"]
    assert len(calls) == 1


def test_a_log_turn_by_turn_equals_all_at_once(agent):
    for dialogue in sample_split("test")[:4]:
        log, result = dialogue["messages"][:-1], None
        for end in range(1, len(log) + 1, 2):
            result = agent(log[max(0, end - 2) : end], previous=result)
            assert result == agent(log[:end])


def test_the_row_that_a_logged_reply_offers_is_the_one_described(agent):
    log = [user("I need an italian restaurant"), assistant("I recommend Osteria Marisa."), user(SCRIPT[1])]
    assert "7 Windmill Rise" in agent(log)["content"]


def test_interleaved_chats_give_what_each_gives_alone(agent):
    other = [
        "I need a hotel in the north that is cheap",
        "Where is it?",
        "Book a room for 2 people",
        "monday",
        "2 nights",
    ]
    results = [None, None]
    for texts in zip(SCRIPT, other, strict=True):
        results = agent(list(texts), json.loads(json.dumps(results)))
    assert same(results[0], talk(agent, SCRIPT)[-1])
    assert same(results[1], talk(agent, other)[-1])


def test_the_users_own_rows_are_used():
    row = {"Name": "Zum Löwen", "Food": "italian", "Area": "centre", "PriceRange": "cheap"}
    found, described = talk(turnstate.load("dots-multiwoz", database=lambda domain, constraints: [row]), SCRIPT[:2])
    assert "Zum Löwen" in found["content"]
    assert described["content"].startswith("I'm sorry, I don't have the address.")
