"""Schemas from Pydantic, JSON Schema and tools, and states against them."""

import json
from datetime import date, datetime, time
from decimal import Decimal
from typing import Literal

import pytest
from pydantic import BaseModel, Field

from turnstate.dialogue import InputError
from turnstate.schema.conversion import read_schema
from turnstate.schema.filling import checked_state, missing, parsed
from turnstate.schema.slots import Slot, schema_to_json


class Address(BaseModel):
    street: str
    postcode: str = Field(pattern=r"^\d{5}$")


class Visit(BaseModel):
    doctor: Literal["Dr Okoro", "Dr Lee"] = Field(description="Who is seen")
    day: date
    symptoms: list[str]
    people: int = Field(1, gt=0, le=4)
    floor: Literal[1, 2] | None = None
    sedation: Literal["none", "gas"] = "gas"
    fee: Decimal | None = None
    is_new: bool | None
    phone_number: str | None = Field(None, alias="phone-number")
    reminder: datetime | None = None
    home: Address | None = None


VISIT = read_schema(Visit)
FILLED = {"doctor": "Dr Lee", "day": "2027-03-11", "symptoms": ["cough"]}


def form(**properties):
    return {"type": "object", "properties": properties, "required": list(properties)}


def test_a_model_gives_its_slots_in_order():
    assert [f"{name}:{slot.form}" for name, slot in VISIT.items()] == [
        *("doctor:text", "day:date", "symptoms:text", "people:integer", "floor:integer", "sedation:text"),
        *("fee:number", "is_new:boolean", "phone_number:phone", "reminder_date:date", "reminder_time:time"),
        *("home-street:text", "home-postcode:text"),
    ]
    assert VISIT["doctor"] == Slot(["Dr Okoro", "Dr Lee"], open=False, description="Who is seen", required=True)
    assert (VISIT["people"].minimum, VISIT["people"].maximum, VISIT["day"].description) == (1, 4, "")
    assert VISIT["sedation"].values == ["no sedation", "gas"]


def test_every_source_gives_the_same_schema(tmp_path):
    path = tmp_path / "visit.json"
    path.write_text(json.dumps(Visit.model_json_schema()), encoding="utf-8-sig")
    assert (
        read_schema(path) == read_schema(json.loads(json.dumps(schema_to_json(VISIT)))) == read_schema(VISIT) == VISIT
    )


def test_our_format_may_name_a_slot_type():
    assert list(read_schema({"type": {"values": ["inn"]}, "properties": {"form": "integer"}})) == ["type", "properties"]


def test_tools_are_domains_whose_slots_are_missing_once_begun():
    book = {"type": "function", "function": {"name": "book-cab", "parameters": form(to={}, at={"format": "time"})}}
    tools = [book, {"name": "cancel", "input_schema": form(ref={"type": "string"})}, {"name": "hang_up"}]
    schema = read_schema(tools)
    assert list(schema) == ["book_cab-to", "book_cab-at", "cancel-ref"]
    assert missing({}, schema) == []
    assert missing({"book_cab-at": "09:00"}, schema) == ["book_cab-to"]
    assert missing({}, read_schema(book)) == ["book_cab-to", "book_cab-at"]
    assert parsed({"book_cab-at": "09:00"}, schema) == {"book-cab": {"at": time(9)}}


def test_the_other_ways_to_write_a_field():
    sizes = {"oneOf": [{"const": "S", "title": "Small"}, {"const": "L"}]}
    fields = form(size={"allOf": [{"$ref": "#/definitions/size"}]}, note={"type": ["string", "null"], "title": "Wish"})
    schema = read_schema(fields | {"definitions": {"size": sizes}})
    assert schema == {
        "size": Slot(["S", "L"], open=False, aliases={"Small": "S"}, required=True),
        "note": Slot(description="Wish"),
    }


@pytest.mark.parametrize(
    "field",
    [
        {"type": "array", "items": form(name={"type": "string"})},
        {"type": "object", "additionalProperties": {"type": "string"}},
        {"$ref": "#"},
        {"$ref": "other.json#/a"},
        {"anyOf": [{"type": "boolean"}, {"type": "string"}]},
        {"type": "string", "pattern": "("},
    ],
)
def test_what_cannot_be_tracked_is_refused_by_name(field):
    with pytest.raises(InputError, match="awkward"):
        read_schema(form(awkward=field))


def test_a_document_cannot_name_a_file(tmp_path):
    (tmp_path / "form.json").write_text(json.dumps(form(name={"type": "string"})))
    with pytest.raises(InputError, match="expected a JSON Schema"):
        read_schema({"type": "json_schema", "json_schema": {"schema": str(tmp_path / "form.json")}})


def test_references_that_multiply_are_refused():
    parts = {str(n): {"anyOf": [{"$ref": f"#/$defs/{n + 1}"}] * 2} for n in range(40)} | {"40": {"type": "string"}}
    with pytest.raises(InputError, match="once its references are followed"):
        read_schema(form(name={"$ref": "#/$defs/0"}) | {"$defs": parts})


def test_an_edited_state_is_normalized():
    edited = {"doctor": "dr. lee", "day": date(2027, 3, 11), "symptoms": "cough", "people": 2.0, "is_new": False}
    edited |= {"fee": None, "home-street": " ", "reminder_time": time(9, 5), "floor": "dontcare"}
    expected = {"people": "2", "is_new": "no", "reminder_time": "09:05", "floor": "dontcare"}
    assert checked_state(edited, VISIT) == FILLED | expected


def test_values_of_released_models_pass():
    schema = {"leave": Slot(["morning"], form="time"), "arrive": Slot(form="time")}
    state = {"leave": "morning", "arrive": "24:15"}
    assert checked_state(state, schema) == state
    assert parsed(state, schema) == {"leave": "morning", "arrive": time(0, 15)}


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("nurse", "Kim"),
        ("doctor", "Dr Who"),
        ("doctor", ["Dr Lee"]),
        ("day", "03/04/2027"),
        ("people", 5),
        ("people", float("nan")),
        ("floor", 3),
        ("symptoms", [{}]),
        ("home-postcode", "12"),
    ],
)
def test_a_misfit_is_refused(name, value):
    with pytest.raises(InputError, match=name):
        checked_state({name: value}, VISIT)


def test_an_optional_object_is_missed_once_begun():
    assert missing({"day": "dontcare"}, VISIT) == ["doctor", "symptoms"]
    assert missing(FILLED | {"home-street": "1 Elm Row"}, VISIT) == ["home-postcode"]


def test_a_state_is_parsed_into_the_model():
    state = FILLED | {"sedation": "no sedation", "floor": "2", "people": "dontcare", "phone_number": "4155550132"}
    visit = parsed(state | {"reminder_date": "2027-03-10", "reminder_time": "18:00"}, VISIT, Visit)
    assert (visit.day, visit.sedation, visit.floor, visit.people) == (date(2027, 3, 11), "none", 2, 1)
    assert (visit.is_new, visit.phone_number, visit.reminder) == (None, "4155550132", datetime(2027, 3, 10, 18))


def test_a_model_needs_its_required_fields():
    with pytest.raises(InputError, match="doctor must have a value"):
        parsed(FILLED | {"doctor": "dontcare"}, VISIT, Visit)
