import json
import sqlite3
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st

import turnstate
from turnstate import InputError
from turnstate.database import Database, cells_of
from turnstate.schema import Slot

SCHEMA = {
    "hotel-name": Slot(),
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


def test_a_slot_without_a_column_is_reported_once(dots, caplog):
    assistant = turnstate.load(dots, database=turnstate.loading.BUNDLED / "sample")
    assistant("Book a room for 2 people", assistant("a hotel in the north"))
    assert caplog.text.count("hotel-people") == 1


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
        ("hotel.csv", "name,area\nCafé,y\n".encode("cp1252"), "save it with the encoding UTF-8"),
        ("hotel.db", b"not a database at all", "not a SQLite database"),
        ("shop.csv", b"name,area\nx,y\n", "name them after the domains"),
        ("notes.txt", b"", "no table here"),
    ],
)
def test_a_bad_table_is_named(tmp_path, name, content, message):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(InputError, match=message):
        Database(tmp_path, SCHEMA)
