"""A table of turns or of database rows, as people really save it."""

import csv
import datetime
import json
import re
import shlex

import openpyxl
import pytest
from helpers import ROOT, assistant, python, user
from hypothesis import given
from hypothesis import strategies as st

from turnstate import InputError
from turnstate.corpora.corpus import load_corpus
from turnstate.corpora.formats.reader import read_dialogues
from turnstate.corpora.tables import read_tables

CLEAN = """dialogue,turn,user,assistant,place,party_size,time
1,1,"Café Noir, please",For how many?,Café Noir,,
1,2,two at 9.05,Done,Café Noir,2,09:05
2,1,a table at 7.30pm,,,,19:30
"""
EXPECTED = [
    [
        user("Café Noir, please", {"place": "Café Noir"}),
        assistant("For how many?"),
        user("two at 9.05", {"place": "Café Noir", "party_size": "2", "time": "09:05"}),
        assistant("Done"),
    ],
    [user("a table at 7.30pm", {"time": "19:30"})],
]
HEADER, *ROWS = CLEAN.splitlines()


def messages(path, content=None):
    if content is not None:
        path.write_bytes(content.encode())
    return [dialogue["messages"] for dialogue in read_dialogues(path)]


def delimited(delimiter):
    return re.sub(",(?! )", delimiter, CLEAN)


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        delimited(";"),
        "sep=;\n" + delimited(";"),
        delimited("\t").replace('"', ""),
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\n,,,,,,\n\n"),
        "Chats of May,,,,,,\nExported by,Ana\n\n" + CLEAN,
        CLEAN.replace(HEADER, "Dialogue ID, Turn ,User Message,Bot Reply,PLACE,Party Size, Time"),
        CLEAN.replace(",2,09:05", ",2.0,9:05").replace("19:30", "7:30:00 PM"),
        CLEAN.replace("19:30", "19:30:00").replace("\n1,2", "\n,2"),
        "\n".join([HEADER, ROWS[1], ROWS[2], ROWS[0]]),
        CLEAN.replace("Done,Café Noir", "Done,"),  # a value written only where it is said
        "```csv\n" + CLEAN.replace(HEADER, HEADER + "\n,,,,,(people),[hh:mm]") + "```\n",
        CLEAN.replace(HEADER, HEADER + "\n-,-,-") + "Total,4\n",
        re.sub(r'(?m)^(\w+,\w+),("[^"]*"|[^,]*),([^,]*)', r"\1,\3,\2", CLEAN),  # the replies' column comes first
        re.sub(r"(?m)^\w+,", "", CLEAN),  # no ids: the turns start again
        CLEAN.replace("\n", ",seen\n").replace("time,seen", "time,Notes"),
    ],
)
def test_a_saved_table_reads_like_the_clean_one(tmp_path, content):
    assert messages(tmp_path / "chats.csv", content) == EXPECTED


def workbook(path, **sheets):
    book = openpyxl.Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(path)
    return path


def test_a_workbook_with_typed_cells_and_a_sheet_for_each_split(tmp_path):
    header = HEADER.split(",")
    train = [
        ["My chats"],
        header,
        [1, 1, "Café Noir, please", "For how many?", "Café Noir"],
        [1.0, 2, "two at 9.05", "Done", "Café Noir", 2.0, datetime.time(9, 5)],
    ]
    test = [header, [2, 1, "a table at 7.30pm", None, None, None, datetime.timedelta(hours=19.5)]]
    corpus = load_corpus(workbook(tmp_path / "chats.xlsx", Train=train, Test=test, Help=[["Fill in", "each row"]]))
    assert [d["messages"] for split in ("train", "test") for d in corpus.split(split)] == EXPECTED


def test_the_assistants_text_may_precede_the_users(tmp_path):
    content = (
        "id\tsystem response\tuser utterance\thotel-book day\t\nA\t\thi\tnone\nA\tWhen?\tdon't mind\tdo not care\n"
    )
    said = [user("hi", {}), assistant("When?"), user("don't mind", {"hotel-bookday": "dontcare"})]
    assert messages(tmp_path / "a.tsv", content) == [said]


def test_a_row_for_each_message(tmp_path):
    content = "chat,speaker,text,size\n1,Customer,a big one,large\n1,Agent,ok,\n1,Customer,thanks,large\n"
    said = [user("a big one", {"size": "large"}), assistant("ok"), user("thanks", {"size": "large"})]
    assert messages(tmp_path / "a.csv", content) == [said]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (CLEAN.replace("user", "said"), ":1: no column holds the user's text"),
        (CLEAN.replace("1,2,", "1,1,"), ":3: dialogue '1' has turn 1 twice"),
        (CLEAN.replace("1,2,", "1,x,"), ":3: the turn must be a number"),
        (CLEAN.replace("party_size", "Place"), ":1: the header has the column 'place' twice"),
        (CLEAN.replace("two at", "two, at"), ":3: more cells than the header"),
        (CLEAN.replace('please"', "please"), "quotation mark"),
        ("\n\n", "the table is empty"),
    ],
)
def test_a_doubtful_table_is_refused(tmp_path, content, message):
    with pytest.raises(InputError, match=message):
        messages(tmp_path / "a.csv", content)


texts = st.text(st.characters(exclude_categories=["C", "Z"]) | st.sampled_from(' ,;"\n'), min_size=1).map(str.strip)


@given(st.lists(texts.filter(bool), min_size=1, max_size=5), st.sampled_from(",;\t"))
def test_any_text_survives_a_table_and_json_lines(tmp_path_factory, said, delimiter):
    folder = tmp_path_factory.mktemp("any")
    with (folder / "a.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file, delimiter=delimiter).writerows([["id", "user", "slot"], *(["1", text, "x"] for text in said)])
    expected = [[user(text, {"slot": "x"}) for text in said]]
    assert messages(folder / "a.csv") == expected
    assert messages(folder / "a.jsonl", json.dumps({"messages": expected[0]}, ensure_ascii=False)) == expected


def test_a_database_in_a_workbook(tmp_path):
    hotels = [["Name", "Stars", "Opens"], ["Löwe", 4.0, datetime.time(7, 30)]]
    path = workbook(tmp_path / "town.xlsx", Hotel=hotels, Bar=[["name", "area"], ["Moe's", "east"]])
    expected = {"hotel": [{"Name": "Löwe", "Stars": "4", "Opens": "07:30"}], "bar": [{"name": "Moe's", "area": "east"}]}
    assert read_tables(path) == expected


def test_inspect(cli, refused, tmp_path):
    rows = [
        (1, "Cafe Noir at 7pm", "Cafe Noir", "19:00"),
        (2, "cafe nior at 8", "cafe nior", "21:00"),
        (3, "hi", "Zed", ""),
    ]
    for split, kept in ("train", rows), ("test", rows[:1]):
        (tmp_path / f"{split}.csv").write_text(
            "id,user,place,time\n" + "".join("{},{},{},{}\n".format(*row) for row in kept)
        )
    found = json.loads(cli("inspect", tmp_path, "--json", "--write-schema", tmp_path / "schema.json"))
    assert found["splits"]["train"] == {"dialogues": 3, "user_turns": 3, "labelled": 3}
    assert [(label["dialogue"], label["value"]) for label in found["unsaid_labels"]] == [("2", "21:00"), ("3", "Zed")]
    assert found["similar_values"] == [{"slot": "place", "values": ["Cafe Noir", "cafe nior"]}]
    assert found["shared_dialogues"] == [{"train": "1", "test": "1"}]
    assert json.loads(cli("inspect", tmp_path, "--json"))["schema"] == found["schema"]
    assert re.search(r"time +open +time +0", cli("inspect", tmp_path))
    assert "exists" in refused("inspect", tmp_path, "--write-schema", tmp_path / "schema.json")


def test_the_walk_through_in_the_docs(hub, cli, tmp_path):
    """Its commands run as written, but for fewer steps."""
    repos, environment = hub
    page = (ROOT / "docs" / "spreadsheet.md").read_text(encoding="utf-8")
    for name in "form.json", "logs.jsonl", "by_hand.csv":
        block = re.search(rf"```{name.partition('.')[2]}\n(.*?)```", page, re.DOTALL)
        (tmp_path / name).write_text(block[1], encoding="utf-8")
    assert set(json.loads(cli("inspect", tmp_path / "by_hand.csv", "--json"))["schema"]) == {"size", "topping", "time"}
    commands = [shlex.split(line) for line in re.findall(r"(?m)^turnstate .*", page)]
    for _, *words in commands:
        python("-m", "turnstate", *words, *["--max_steps", 1] * (words[0] == "train"), env=environment, cwd=tmp_path)
    script = "\n".join(re.findall(r"```python\n(.*?)```", page, re.DOTALL))
    assert "'size': 'large'" in python("-c", script, env=environment, cwd=tmp_path)
    assert len(commands) >= 3
    assert "model.safetensors" in repos["your-name/orders"]
