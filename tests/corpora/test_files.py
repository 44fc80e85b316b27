"""Encodings, workbooks' cells, and chat messages as other programs write them."""

import copy
import io
import json
import re
import zipfile

import openpyxl
import pytest
from helpers import assistant, user, write_lines
from hypothesis import example, given
from hypothesis import strategies as st

from turnstate import InputError
from turnstate.apps.cli import main
from turnstate.corpora.corpus import load_corpus
from turnstate.corpora.files import open_text
from turnstate.corpora.tables import read_tables
from turnstate.dialogue import check_messages, is_spoken


def messages(path):
    return [message for dialogue in load_corpus(path).split("train") for message in dialogue["messages"]]


@given(st.text(st.characters(codec="utf-8", exclude_characters="\r\ufeff")))
@example("£9")
@example("# coding: cp1252\né")
def test_valid_utf8_is_never_misread(tmp_path_factory, text):
    (path := tmp_path_factory.mktemp("text") / "a.csv").write_bytes(text.encode())
    assert open_text(path).read() == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_spreadsheets_own_text_files(tmp_path, encoding):
    (tmp_path / "train.txt").write_text("user\tdish\r\n“Crêpe” for €4\tcrêpe\r\n", encoding)
    (tmp_path / "readme.txt").write_text("About these chats\n")
    assert messages(tmp_path) == [user("“Crêpe” for €4", {"dish": "crêpe"})]
    assert read_tables(tmp_path) == {"train": [{"user": "“Crêpe” for €4", "dish": "crêpe"}]}


def saved(path, rows, change=lambda sheet: None):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    change(book.active)
    book.save(path)
    return path


def test_numbers_are_read_as_displayed(tmp_path):
    cases = [
        (1632960111, "00000 000000", "01632 960111"),
        (9410022, r"00000\-0000", "00941-0022"),
        (2025550143, r"[<=9999999]###\-####;\(###\)\ ###\-####", "(202) 555-0143"),
        (5550143, r"[<=9999999]###\-####;\(###\)\ ###\-####", "555-0143"),
        (0.075, "0.0%", "7.5%"),
        (2400.5, "[$€-407]#,##0.00", "€2,400.50"),
        (-2.5, '0" kg";[Red]-0" kg"', "-3 kg"),
        (7, '_($* #,##0.00_);_($* (#,##0.00);_($* "-"??_)', "$7.00"),
        (0.1 + 0.2, "General", "0.3"),
        (12345, "0.00E+00", "12345"),
    ]

    def style(sheet):
        for line, (_, code, _) in enumerate(cases, 2):
            sheet.cell(line, 1).number_format = code

    path = saved(tmp_path / "a.xlsx", [["x"], *([value] for value, _, _ in cases)], style)
    assert [row["x"] for row in read_tables(path)["a"]] == [shown for _, _, shown in cases]


def test_a_merged_cell_holds_on_all_its_rows(tmp_path):
    rows = [["Our inns"], ["name", "area", "stars"], ["Elm", "east", 3], ["Oak", None, 4]]
    path = saved(tmp_path / "a.xlsx", rows, lambda sheet: [sheet.merge_cells(cells) for cells in ("A1:C1", "B3:B4")])
    assert [row["area"] for row in read_tables(path)["a"]] == ["east", "east"]


def test_a_wrong_dimension_loses_no_row(tmp_path):
    whole = saved(tmp_path / "whole.xlsx", [["name", "rank"], *([f"inn {n}", n] for n in range(20))])
    with zipfile.ZipFile(whole) as source, zipfile.ZipFile(tmp_path / "a.xlsx", "w") as target:
        for name in source.namelist():
            target.writestr(name, re.sub(rb'<dimension ref="[^"]*"', b'<dimension ref="A1:A3"', source.read(name)))
    assert read_tables(tmp_path / "a.xlsx")["a"] == [{"name": f"inn {n}", "rank": str(n)} for n in range(20)]


def test_a_formula_without_a_result_is_reported(tmp_path, caplog):
    read_tables(saved(tmp_path / "a.xlsx", [["name", "price"], ["Elm", "=2*40"]]))
    assert "Sheet!B2 have no stored result" in caplog.text


def test_a_column_without_a_header_is_reported(tmp_path, caplog):
    (tmp_path / "a.csv").write_text("name,,area\nElm,x,east\nOak,y,east\nAsh,z,west\n")
    assert [row["name"] for row in read_tables(tmp_path / "a.csv")["a"]] == ["Elm", "Oak", "Ash"]
    assert "column 2 has no header" in caplog.text


@pytest.mark.parametrize("text", ["Total?", "total", "?", "👍"])
def test_a_short_last_message_is_no_total_or_rule(tmp_path, text):
    (tmp_path / "a.csv").write_text(f"user,assistant,dish\nsoup,Yes,soup\n{text},,\n", "utf-8")
    assert messages(tmp_path / "a.csv")[-1]["content"] == text


@pytest.mark.parametrize("cell", ["8:15 pm", "8:15PM", "8.15 p.m.", "08:15:00 PM", "20:15:00"])
def test_a_sheets_times_have_one_form(tmp_path, cell):
    (tmp_path / "a.csv").write_text(f"user,time\nat 8.15pm,{cell}\n")
    assert messages(tmp_path / "a.csv")[0]["state"] == {"time": "20:15"}


def test_labels_in_json_mean_what_they_mean_in_a_sheet(tmp_path):
    said = user("any", {"a": "Don't care", "b": "N/A", "c": "-", "d": ["x", "n/a"]})
    found = messages(write_lines(tmp_path / "a.jsonl", [{"messages": [said]}]))
    assert found[0]["state"] == {"a": "dontcare", "d": ["x", "none"]}


@pytest.mark.parametrize(
    ("first", "last"), [({}, {"sauce": "(None)"}), ({"sauce": "None"}, {}), ({"a": "None", "b": "None"}, {})]
)
def test_none_is_a_choice_where_empty_slots_are_left_out(tmp_path, first, last):
    said = [user("chips", first), user("no sauce", {"sauce": "None"})]
    assert messages(write_lines(tmp_path / "a.jsonl", [{"messages": said}]))[1]["state"] == last


def test_a_number_too_long_to_read_is_named(tmp_path):
    (tmp_path / "a.jsonl").write_text(json.dumps({"messages": []}) + '\n{"id": ' + "7" * 9000 + "}")
    with pytest.raises(InputError, match=r"a\.jsonl:2: a number has too many digits"):
        messages(tmp_path / "a.jsonl")


def test_chat_messages_come_back_in_plain_form():
    parts = [{"type": "text", "text": "this"}, {"type": "image_url", "image_url": {}}, {"type": "text", "text": "one"}]
    chat = [{"role": "developer", "content": parts}, user(parts), {"role": "assistant"}, assistant(None)]
    chat += [assistant("", tool_calls=[{}]), assistant(parts[:1])]
    before = copy.deepcopy(chat)
    assert list(filter(is_spoken, check_messages(chat))) == [user("this\none"), assistant("this")]
    assert chat == before


@pytest.mark.parametrize("message", [user([{"type": "image_url"}]), user([3]), {"role": "assistant", "text": "hi"}])
def test_a_message_whose_text_cannot_be_found_is_refused(message):
    with pytest.raises(InputError, match="message 1 needs a string or text parts"):
        check_messages([message])


def test_a_letter_that_the_terminal_lacks_is_escaped(tmp_path, monkeypatch):
    (tmp_path / "a.csv").write_text("user,dish\nhello,crêpe\n", "utf-8")
    monkeypatch.setattr("sys.stdout", terminal := io.TextIOWrapper(io.BytesIO(), "ascii", write_through=True))
    main(["inspect", str(tmp_path / "a.csv")])
    assert rb"cr\xeape" in terminal.buffer.getvalue()
