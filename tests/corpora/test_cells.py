"""Lists, dates and the other types in a spreadsheet's cells."""

import csv
import datetime

import openpyxl
import pytest

from turnstate import InputError
from turnstate.corpora.corpus import load_corpus
from turnstate.corpora.inference import infer_schema

LIST = {"multiple": True}
FLAVOURS = LIST | {"open": False, "values": ["salt and vinegar", "plain", "chilli"]}


@pytest.fixture
def read(tmp_path):
    """Reads a column of cells, a dialogue each."""

    def run(cells, slot=None, header="Wish", **options):
        with (tmp_path / "a.csv").open("w", newline="", encoding="utf-8") as file:
            rows = [[f"d{n}", f"hello {n}", cell, "x"] for n, cell in enumerate(cells)]
            csv.writer(file).writerows([["chat", "user", header, "other"], *rows])
        schema = slot and {"wish": slot}
        return load_corpus(tmp_path / "a.csv", schema=schema, slot_columns=f"{header},other", **options).split("train")

    return run


def labels(dialogues):
    return [dialogue["messages"][0]["state"].get("wish") for dialogue in dialogues]


@pytest.mark.parametrize(
    "cell",
    [
        "cough, sore throat",
        "cough,sore throat",
        "cough; sore throat;",
        "cough|sore throat",
        "cough and sore throat",
        "cough, and sore throat",
        "- cough\n- sore throat",
        '["cough", "sore throat"]',
        "['cough', 'sore throat']",
    ],
)
def test_a_list_as_people_write_it(read, cell):
    assert labels(read([cell], LIST)) == [["cough", "sore throat"]]


@pytest.mark.parametrize(
    ("slot", "cells", "expected"),
    [
        (LIST, ["cough", "none", "Don't care", "[]"], [["cough"], None, "dontcare", None]),
        (LIST, ["Lee, J; Roe, K"], [["Lee, J", "Roe, K"]]),
        (FLAVOURS, ["Salt and Vinegar, plain"], [["salt and vinegar", "plain"]]),
        (FLAVOURS, ["plain and chilli"], [["plain", "chilli"]]),
        (LIST | {"form": "date"}, ["March 3, 2027"], [["2027-03-03"]]),
        (LIST | {"form": "date"}, ["March 3, 2027, May 4, 2027"], [["2027-03-03", "2027-05-04"]]),
        (LIST | {"form": "date"}, ["3/4/2027, 25/4/2027"], [["2027-04-03", "2027-04-25"]]),
        (LIST | {"form": "integer"}, ["3, 5,8", "1,200; 7"], [["3", "5", "8"], ["1200", "7"]]),
        ({"form": "date"}, ["03/04/2027", "4/25/27", "14-Mar-27"], ["2027-03-04", "2027-04-25", "2027-03-14"]),
        ({"form": "time"}, ["7.30pm", "19:30:00", "noon"], ["19:30", "19:30", "12:00"]),
        ({"form": "boolean"}, ["TRUE", "N", "1", "\u2713", "x"], ["yes", "no", "yes", "yes", "yes"]),
        ({"form": "number"}, ["$1,250.50", "USD 12", "3.0", "1.25E+03"], ["1250.5", "12", "3", "1250"]),
        ({"form": "number"}, ["1.250,50 €", "1.250", "12,5"], ["1250.50", "1250", "12.5"]),
        ({"form": "phone"}, ["(415) 555-0132", "'07700900123"], ["4155550132", "07700900123"]),
        ({"open": False, "values": ["7PM", "2.0"]}, ["7pm", "2.0"], ["7PM", "2.0"]),
        (None, ["14/03/2027", "03/04/2027"], ["2027-03-14", "2027-04-03"]),
        (None, ["03/04/2027", "04/04/2027"], ["03/04/2027", "04/04/2027"]),
        (None, ["07700 900123", "+44 7700 900456"], ["07700900123", "+447700900456"]),
        (None, ["$1,250.50", "20"], ["1250.5", "20"]),
        (None, ["cough", "cough, fever", "Fever; rash"], [["cough"], ["cough", "fever"], ["Fever", "rash"]]),
        (None, ["4 Elm Row", "4 Elm Row, Ely", "9 Oak St, York"], ["4 Elm Row", "4 Elm Row, Ely", "9 Oak St, York"]),
        (None, ["cheap", "moderate", "cheap|moderate"], ["cheap", "moderate", "cheap|moderate"]),
    ],
)
def test_cells_are_read_by_their_type(read, slot, cells, expected):
    assert labels(read(cells, slot)) == expected


def test_a_guessed_list_is_reported_and_inferred(read, caplog):
    assert infer_schema(read(["cough", "cough, fever", "fever"]))["wish"].multiple
    assert "'Wish' is taken to hold lists" in caplog.text


def test_a_date_that_reads_in_two_ways_needs_the_option(read):
    with pytest.raises(InputError, match=r"a\.csv:3: the date '03/04/2027' can be read in two ways"):
        read(["2027-01-01", "03/04/2027"], {"form": "date"})
    assert labels(read(["03/04/2027"], {"form": "date"}, date_order="day")) == ["2027-04-03"]
    with pytest.raises(InputError, match=r"a\.csv:2: slot 'wish' holds"):
        read(["31/02/2027"], {"form": "date"})


@pytest.mark.parametrize(
    "cell", ["2027-03-14 09:30", "14/03/2027 9:30", "3/14/27 9:30:00 AM", "14 March 2027 at 9.30am", "2027-03-14T09:30"]
)
def test_the_column_now(tmp_path, cell):
    (tmp_path / "a.csv").write_text(f"chat,now,user,size\n1,{cell},large,large\n1,,thanks,large\n2,,small,small\n")
    assert [d.get("now") for d in load_corpus(tmp_path / "a.csv").split("train")] == ["2027-03-14T09:30", None]


def test_a_bad_now_is_named(tmp_path):
    (tmp_path / "a.csv").write_text("chat,now,user\n1,week 3,hello\n")
    with pytest.raises(InputError, match=r'a\.csv:2: "now" must be'):
        load_corpus(tmp_path / "a.csv")


def test_a_json_schema_names_the_columns_of_a_workbook(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Chat", "Now", "Customer", "Drop off", "Message", "Branch"])
    book.active.append([1, datetime.datetime(2027, 3, 10, 9), "Friday", datetime.date(2027, 3, 12), "7pm", "Ely"])
    book.save(tmp_path / "a.xlsx")
    schema = {"properties": {"dropOff": {"type": "string", "format": "date"}, "message": {"type": "string"}}}
    [dialogue] = load_corpus(tmp_path / "a.xlsx", schema=schema).split("train")
    assert dialogue["now"] == "2027-03-10T09:00"
    assert dialogue["messages"][0]["state"] == {"dropOff": "2027-03-12", "message": "7pm"}
