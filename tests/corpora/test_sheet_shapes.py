"""What is guessed about a sheet of turns, what is said about it, and the options that overrule it."""

import json

import pytest
from helpers import assistant, user

from turnstate import InputError
from turnstate.corpora.corpus import load_corpus
from turnstate.corpora.options import options_in
from turnstate.training.recipe import parse_recipe

TURNS = ["a red bike", "for 2 days", "blue please"]
COLOURS = ["red", "red", "blue"]
RED, BLUE = {"colour": "red"}, {"colour": "blue"}
SAID = [[user(TURNS[0], RED), user(TURNS[1], RED)], [user(TURNS[2], BLUE)]]


@pytest.fixture
def read(tmp_path):
    """Reads a sheet that is given by its columns."""

    def run(columns, **options):
        rows = [columns, *zip(*columns.values(), strict=True)]
        (tmp_path / "a.csv").write_text("".join(",".join(row) + "\n" for row in rows))
        return [dialogue["messages"] for dialogue in load_corpus(tmp_path / "a.csv", **options).split("train")]

    return run


def sheet(**columns):
    return {"chat": "112", "message": TURNS, "colour": COLOURS} | columns


@pytest.mark.parametrize(
    ("header", "cells"),
    [
        ("date", ["2026-05-04", "2026-05-04", "2026-05-06"]),
        ("time", ["10:01", "10:02", "16:40"]),
        ("Customer Email", ["kim@example.org", "", "lee@example.org"]),
        ("branch", ["Leeds", "Leeds", "York"]),
        ("message_id", ["901", "902", "903"]),
        ("csat", ["", "5", "4"]),
        ("agent", ["Ida Moss", "Ida Moss", "Tom"]),
        ("customer", ["Kim Roe", "Kim Roe", "Lee Poe"]),
        ("user", ["kim_r", "kim_r", "lee77"]),
    ],
)
def test_a_column_about_the_chat_is_left_out_and_named(read, caplog, header, cells):
    assert read(sheet(**{header: cells})) == SAID
    assert f"no part of the state: {header}." in caplog.text


@pytest.mark.parametrize(
    ("header", "text", "cell"),
    [
        ("date", "a red bike on 4 May", "2026-05-04"),
        ("date", "a red bike on May 4", "4 May 2026"),
        ("date", "a red bike for tomorrow", "2026-05-04"),
        ("time", "a red bike at half past four pm", "16:30"),
        ("email", "red bike for kim@example.org", "kim@example.org"),
        ("channel", "the red one on Sky", "sky"),
        ("helmet", "a red bike and helmets", "yes"),
        ("intent", "a red bike", "hire"),
    ],
)
def test_a_column_that_users_fill_is_a_slot(read, header, text, cell):
    columns = {"chat": "11", "user": [text, "thanks"], "colour": ["red"] * 2, header: [cell] * 2}
    assert read(columns)[0][0]["state"] == RED | {header: "2026-05-04" if header == "date" else cell}


def test_a_ticket_groups_rows_whose_ids_never_repeat(read):
    assert read({"id": "789", "ticket": ["K1", "K1", "K2"], "user": TURNS, "colour": COLOURS}) == SAID
    assert len(read({"id": "789", "ticket": ["single", "single", "return"], "user": TURNS})) == 3


def test_names_are_never_taken_for_the_users_text(read):
    columns = {"chat": "1122", "user": ["kim", "kim", "lee", "lee"], "line": [*TURNS, "bye"]}
    with pytest.raises(InputError, match="'user' holds names"):
        read(columns)
    assert read(columns, user_column="line")[1] == [user(TURNS[2]), user("bye")]


def test_a_dialogue_without_values_is_unlabelled(read, caplog):
    assert read(sheet(colour=["red", "red", ""]))[1] == [user(TURNS[2])]
    assert "taken as unlabelled" in caplog.text
    assert read(sheet(colour=["red", "red", "none"]))[1] == [user(TURNS[2], {})]
    assert read(sheet(colour=["red", "red", ""]), blank_dialogues="empty")[1] == [user(TURNS[2], {})]


@pytest.mark.parametrize(
    ("speakers", "roles"),
    [
        (["system", "user", "agent"], ["system", "user", "assistant"]),
        (["system", "user", "user"], ["system", "user", "user"]),
        (["SYSTEM", "USER", "SYSTEM"], ["assistant", "user", "assistant"]),
    ],
)
def test_the_system_gives_a_prompt_unless_it_alone_answers(read, speakers, roles):
    assert [message["role"] for message in read({"chat": "111", "speaker": speakers, "text": TURNS})[0]] == roles


def test_options_overrule_each_guess(read):
    columns = {"visit": "aab", "words": TURNS, "answer": ["Hm?", "", ""], "colour": ["red", "", "blue"], "step": "xyz"}
    options = {"user_column": "Words", "dialogue_column": "visit", "slot_columns": ["colour", "step"]}
    first = read(columns, **options, assistant_column="answer", first_speaker="assistant", row_values="whole")[0]
    assert first == [assistant("Hm?"), user(TURNS[0], RED | {"step": "x"}), user(TURNS[1], {"step": "y"})]
    assert read(columns, **options, row_values="changes")[0][1]["state"] == RED | {"step": "y"}
    assert len(read(sheet(), dialogue_column="none")) == 3
    with pytest.raises(InputError, match="--slot-columns names 'color', which is no header"):
        read(sheet(), slot_columns="color")
    with pytest.raises(InputError, match="row_values must be whole or changes"):
        read(sheet(), row_values="all")


def test_the_commands_and_recipes_take_the_options(cli, tmp_path):
    (path := tmp_path / "a.csv").write_text("words,colour,shop\na red bike,red,Leeds\n")
    flags = "--user-column", "words", "--slot-columns", "colour"
    assert list(json.loads(cli("inspect", path, "--json", *flags))["schema"]) == ["colour"]
    cli("convert", path, tmp_path / "out", *flags)
    converted = tmp_path / "out" / "train.jsonl"
    assert cli("score", converted, path, *flags) == cli("score", converted, converted)
    (tmp_path / "r.yaml").write_text("slot_columns: [colour]\noutput_dir: out\nbf16: false\n")
    sources = parse_recipe(["--recipe", str(tmp_path / "r.yaml"), *flags[:2]]).sources
    assert load_corpus(path, **options_in(sources)).split("train")[0]["messages"] == SAID[0][:1]
