import json
import sqlite3
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st

import turnstate
from turnstate import InputError
from turnstate.assistant.database import Database, cells_of
from turnstate.schema.slots import Slot

SCHEMA = {
    "hotel-name": Slot(respells=True),
    "hotel-area": Slot(),
    "hotel-parking": Slot(),
    "hotel-stars": Slot(form="number"),
    "hotel-budget": Slot(form="number", compare="<=", column="Price per night"),
    "hotel-checkin": Slot(form="time", compare=">="),
    "hotel-day": Slot(),
    "taxi-to": Slot(),
}
COLUMNS = "Name", "Area", "Parking", "Stars", "Price per night", "Check In"
CELLS = [
    ("The Café Royal", "East", True, 4.0, "£99.50", "15:00"),
    ("Acorn Guest House", "west", False, 3, "120", "9:30"),
    ("Lodge 21", None, True, 4, "80 pounds", "2pm"),
]
ROWS = [dict(zip(COLUMNS, cells, strict=True)) for cells in CELLS]
CAFE, ACORN, LODGE = (cells[0] for cells in CELLS)
CSV = """Our hotels;;;;;\r\n\r\nName; Area ;Parking;Stars;Price per night;Check In\r
The Café Royal;East;TRUE;4;99,50;15:00:00\r\n;;;;;\r\nAcorn Guest House;west;FALSE;3;120;09:30\r
Lodge 21;;TRUE;4;80;2:00 PM\r\n"""


@pytest.fixture(params=["json", "jsonl", "csv", "sqlite"])
def database(request, tmp_path):
    if request.param == "sqlite":
        with closing(sqlite3.connect(tmp_path / "town.db")) as connection, connection:
            connection.execute(f"CREATE TABLE Hotels ({', '.join(map(json.dumps, COLUMNS))})")
            connection.executemany("INSERT INTO Hotels VALUES (?, ?, ?, ?, ?, ?)", CELLS)
        return Database(tmp_path / "town.db", SCHEMA)
    text = {"json": json.dumps(ROWS), "jsonl": "\n".join(map(json.dumps, ROWS)), "csv": CSV}[request.param]
    (tmp_path / f"hotel_db.{request.param}").write_text(text, encoding="utf-8-sig")
    return Database(tmp_path, SCHEMA)


QUERIES = [
    ({}, [CAFE, ACORN, LODGE]),
    ({"area": "dontcare", "day": "monday"}, [CAFE, ACORN, LODGE]),
    ({"area": "EAST"}, [CAFE]),  # not the west, and not the unknown area
    ({"name": "cafe royal"}, [CAFE]),
    ({"name": "acorn guesthouse"}, [ACORN]),
    ({"name": "acron guest house"}, [ACORN]),
    ({"name": "Acorn"}, [ACORN]),
    ({"name": "lodge 22"}, []),
    ({"name": "' OR 1=1 --"}, []),
    ({"parking": "yes", "stars": "4"}, [CAFE, LODGE]),
    ({"parking": "no"}, [ACORN]),
    ({"budget": "100"}, [CAFE, LODGE]),
    ({"budget": "99"}, [LODGE]),
    ({"checkin": "13:00"}, [LODGE, CAFE]),  # the nearest first
]


def test_queries(database):
    for wanted, names in QUERIES:
        state = {f"hotel-{slot}": value for slot, value in wanted.items()} | {"taxi-to": "west"}
        assert [row["Name"] for row in database.query("hotel", state)] == names, wanted
    assert database.query("taxi", {}) is None


def test_a_slot_without_a_column_is_reported_once(caplog):
    assistant = turnstate.load("dots-multiwoz", database={"hotel": [{"name": "Elm Inn", "area": "north"}]})
    assistant("It needs parking", assistant("a hotel in the north"))
    assert (caplog.text.count("hotel-parking"), caplog.text.count("hotel-area")) == (1, 0)


def test_a_callable_gets_the_domains_constraints():
    calls = []
    database = Database(lambda *query: calls.append(query) or iter(ROWS[:1]), SCHEMA)
    assert database.query("hotel", {"hotel-area": "east", "hotel-stars": "dontcare", "taxi-to": "x"}) == ROWS[:1]
    assert calls == [("hotel", {"area": "east"})]


def test_unknown_cells_are_left_out():
    row = {"A": "?", "B": "", "C": None, "D": float("nan"), "E": {"single": 1}, "Entrance Fee": 0}
    assert cells_of(row) == {"entrancefee": "0"}


@given(st.lists(st.tuples(st.sampled_from(["north", "South"]), st.integers(0, 500)), min_size=1), st.integers(0, 500))
def test_a_query_equals_a_plain_filter(cells, budget):
    rows = [{"area": area, "price per night": price} for area, price in cells]
    found = Database({"hotel": rows}, SCHEMA).query("hotel", {"hotel-area": "south", "hotel-budget": str(budget)})
    expected = [row for row in rows if row["area"] == "South" and row["price per night"] <= budget]
    assert found == sorted(expected, key=lambda row: -row["price per night"])


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("hotel.json", b'{"name": "x"}', "must be a JSON list"),
        ("hotel.jsonl", b'{"name": "x"}\n[1]', r"hotel\.jsonl:2: a row must be an object"),
        ("hotel.csv", b"name,area\nx,y\nx,y\nx,y,z\n", r"hotel\.csv:4: more cells"),
        ("hotel.csv", b"name,Name\nx,y\n", "twice"),
        ("hotel.csv", b"name,area\nCaf\x81,y\n", "save it with the encoding UTF-8"),
        ("hotel.db", b"not a database at all", "not a SQLite database"),
        ("shop.csv", b"name,area\nx,y\n", "name them after the domains"),
        ("notes.txt", b"", "no table here"),
    ],
)
def test_a_bad_table_is_named(tmp_path, name, content, message):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(InputError, match=message):
        Database(tmp_path, SCHEMA)


def matches(cells, value, **slot):
    rows = Database({"inn": [{"x": cell} for cell in cells]}, {"inn-x": Slot(**slot)}).query("inn", {"inn-x": value})
    return [row["x"] for row in rows]


@pytest.mark.parametrize(
    ("number", "cells"),
    [
        ("2400.5", ["2,400.50", "2.400,50", "2 400,5", "2\u202f400,50 kr", "CHF 2'400.50", "$2400.5", "2.4005E+03"]),
        ("3000000", ["3,000,000", "3.000.000", "3 000 000", "30,00,000"]),
        ("0.125", ["\uff10\uff0e125", "0,125", "0.125", ".125"]),
        ("-4", ["-4", "\u22124 degrees", "-$4"]),
        ("4", ["four stars", "4-6", "No.4", "\uff14"]),
    ],
)
def test_a_number_is_read_however_it_is_written(number, cells):
    assert matches([*cells, "#DIV/0!"], number, form="number") == cells
    assert matches(["#DIV/0!"], "0", form="number") == []


def test_a_column_settles_an_ambiguous_number_or_a_message_names_it(caplog):
    assert matches(["2.400", "9,50"], "2400", form="number") == ["2.400"]
    assert matches(["2,400", "9.50"], "2400", form="number") == ["2,400"]
    assert matches([4.125], "5", form="number", compare="<=") == [4.125]
    assert not caplog.text
    assert matches(["2.400", "2,400", "7"], "10", form="number", compare="<=") == ["7"]
    assert "2 ambiguous number(s), such as '2.400'" in caplog.text


@pytest.mark.parametrize(
    ("slot", "value", "cells", "matching"),
    [
        (Slot(form="integer", compare=">="), "4", ["2", "4 seats", "12"], [1, 2]),
        (Slot(form="date", compare="<="), "2027-03-11", ["11 March 2027", "2027-03-12", "2027-01-02"], [0, 2]),
        (Slot(form="phone"), "01632960115", ["01632 960115", "01632 960116"], [0]),
    ],
)
def test_each_type_compares_in_its_own_way(slot, value, cells, matching):
    rows = [{"id": n, "cell": cell} for n, cell in enumerate(cells)]
    found = Database({"van": rows}, {"van-cell": slot}).query("van", {"van-cell": value})
    assert [row["id"] for row in found] == matching


def test_a_dates_numbers_are_no_time():
    cells = ["05/06/2026 20:15", "5.6.26 8:15 PM", "5 June 2026, 20:15", "Jun 5, 2026 8.15pm", "2026-06-05T20:15:00Z"]
    cells += ["20:15 on 5/6", "5 Jun 20:15", "20:15:30"]
    assert matches(cells, "20:15", form="time") == cells
    assert matches(["05/06/2026", "5 June", "2026-06-05"], "00:00", form="time", compare=">=") == []


def test_a_cell_that_denies_a_word_does_not_match_it():
    denied = ["non-kosher", "Not kosher", "no dairy or kosher food", "kosher-free", "kosher: no", "isn't kosher"]
    affirmed = ["kosher deli", "no pork, kosher", "non-smoking kosher bar", "not cheap but kosher", "No 9 Kosher Grill"]
    assert sorted(matches(denied + affirmed, "kosher")) == sorted(affirmed)
