"""The candidates that each type finds in a message, and derives from what came before."""

from datetime import datetime

import pytest

from turnstate.schema.slots import TYPES, form_of
from turnstate.schema.values import Trait

NOW = datetime(2027, 3, 10, 10)  # a Wednesday
FOUND = {
    "date": {
        "tomorow": "2027-03-11",
        "Friday": "2027-03-12 2027-03-05",
        "next Thursday": "2027-03-11 2027-03-18",
        "Tuesday of next week": "2027-03-16",
        "the Friday after next": "2027-03-19",
        "a week on Monday": "2027-03-22",
        "last Saturday": "2027-03-06",
        "the day after tomorrow": "2027-03-12",
        "three days ago": "2027-03-07",
        "in a fortnight": "2027-03-24",
        "the 3rd of March": "2027-03-03 2028-03-03",
        "3/14": "2027-03-14",
        "4/5": "2027-04-05 2027-05-04",
        "3\u20135 April": "2027-04-03 2027-04-05",
        "May 29 to the 2nd": "2027-05-29 2027-06-02",
        "Friday the 16th": "2027-04-16",
        "June 5th, 60 guests": "2027-06-05",
        "born 3 March 85": "1985-03-03",
        "july fourth nineteen oh nine": "1909-07-04",
        "second of the sixth nineteen fifty": "1950-06-02",
        "the first Monday in April": "2027-04-05",
        "end of next month": "2027-04-30",
        "Good Friday": "2027-03-26",
        "New Year's Eve": "2027-12-31",
        "29 February": "2028-02-29",
    },
    "time": {
        "this evening at 8:15": "20:15 08:15",
        "seventeen forty-five": "17:45",
        "oh nine hundred": "09:00",
        "ten to five": "16:50 10:00 17:00",
        "half-past six": "18:30",
        "7ish": "19:00",
        "at 7 30": "19:30",
        "quarter of five": "16:45",
        "in twenty minutes": "10:20",
    },
    "time12": {"at 19:30": "7:30_pm"},
    "number": {
        "two weeks": "2 14",
        "an hour and a half": "1.5 90",
        "half a dozen": "6",
        "2 adults and 3 children": "2 3 5",
        "me my wife and the 3 boys": "5",
        "$1,250.50": "1250.5",
        "six dollars": "6",
        "twelve pounds fifty": "12.5",
        "four fifty": "4.5 450",
        "2.5k": "2500",
        "fifteen hundred": "1500",
        "half a million": "500000",
        "minus five": "-5",
        "no kids": "0",
        "12,50 €": "12.5",
        "three double six one": "3661",
    },
    "phone": {
        "oh seven seven double oh nine hundred one two three": "07700900123",
        "(415) 555-0132": "4155550132",
        "+44 (0)20 7946 0000": "+442079460000",
        "oh, it's 07700 900123, 2 of us": "07700900123",
    },
    "email": {
        "it's mia dot jones at example dot com thanks": "mia.jones@example.com",
        "Write to Mia.J@Example.org. Thanks": "mia.j@example.org",
        "k underscore lee forty two at my firm dot co dot uk": "k_lee42@myfirm.co.uk",
        "reach me at j o e at example.com": "joe@example.com",
    },
}


def found(form, text):
    return list(TYPES[form].find(text, NOW))


@pytest.mark.parametrize(("form", "text"), [(form, text) for form, texts in FOUND.items() for text in texts])
def test_what_people_say_is_found(form, text):
    assert set(FOUND[form][text].split()) <= {candidate.value.replace(" ", "_") for candidate in found(form, text)}


@pytest.mark.parametrize(
    ("form", "text"),
    [
        ("date", "31 February"),
        ("date", "2027-02-30"),
        ("date", "may I have the second one"),
        ("phone", "4 of us at 7:30"),
        ("email", "meet at noon. ok"),
        ("text", "Friday at 7"),
    ],
)
def test_what_is_no_value_is_not_found(form, text):
    assert found(form, text) == []


@pytest.mark.parametrize(
    ("text", "favoured"),
    [("dinner at 7:30", "19:30"), ("between 5 and 7pm", "17:00"), ("11 to 2pm", "11:00"), ("breakfast at 8", "08:00")],
)
def test_the_words_around_an_hour_favour_one_reading(text, favoured):
    assert [candidate.value for candidate in found("time", text) if Trait.AGREES in candidate.traits] == [favoured]


def test_an_integer_has_no_fraction():
    assert [candidate.value for candidate in found("integer", "2.5 or 3.0")] == ["3"]


@pytest.mark.parametrize(
    ("form", "text", "held", "others", "before", "value"),
    [
        ("time", "no, pm", "07:30", [], "", "19:30"),
        ("time", "no, in the evening", None, ["07:00"], "", "19:00"),
        ("time", "make it 4:30", "16:00", [], "", "16:30"),
        ("time", "half past, then", "16:00", [], "", "16:30"),
        ("time12", "an hour earlier", "7:30 pm", [], "", "6:30 pm"),
        ("time", "for 90 minutes", None, ["14:00"], "", "15:30"),
        ("time", "2pm for an hour and a half", None, [], "", "15:30"),
        ("time", "thirty", None, [], "at seven", "19:30"),
        ("date", "the day after", "2027-04-30", [], "", "2027-05-01"),
        ("date", "Friday for two nights", None, [], "", "2027-03-14"),
        ("date", "for three days", None, ["2027-06-07"], "", "2027-06-09"),
        ("date", "the 16th", None, ["2027-06-09"], "", "2027-06-16"),
        ("date", "until Sunday", None, ["2027-06-09"], "", "2027-06-13"),
        ("date", "no, 1979", "1975-05-09", [], "", "1979-05-09"),
        ("date", "no, December 5th", "1998-05-12", [], "", "1998-12-05"),
        ("integer", "two more", "3", [], "", "5"),
        ("integer", "one fewer", None, ["3"], "", "2"),
        ("integer", "my sister is coming too", "2", [], "", "3"),
        ("number", "make it 35", "32000", [], "", "35000"),
        ("phone", "and then 900123", None, [], "it's oh seven seven double oh", "07700900123"),
        ("phone", "no, it ends in 47", "07700900123", [], "", "07700900147"),
        ("phone", "0199 not 0132", "4155550132", [], "", "4155550199"),
        ("email", "at example dot com", None, [], "it's mia dot jones", "mia.jones@example.com"),
        ("email", "sorry, dot org", "mia@example.com", [], "", "mia@example.org"),
    ],
)
def test_a_value_may_rest_on_what_came_before(form, text, held, others, before, value):
    assert value in {candidate.value for candidate in TYPES[form].derive(text, NOW, held, others, before)}


@pytest.mark.parametrize(
    ("form", "label", "value"),
    [
        ("date", "14 March 2027", "2027-03-14"),
        ("date", "3/14/2027", "2027-03-14"),
        ("date", "14-Mar-27", "2027-03-14"),
        ("date", "2027-03-14 00:00:00", "2027-03-14"),
        ("date", "03/04/2027", None),
        ("date", "14 March", None),
        ("date", "tomorrow", None),
        ("time", "7:30", "07:30"),
        ("time", "7 p.m.", "19:00"),
        ("time", "19:30:00", "19:30"),
        ("time", "7", None),
        ("time12", "19:30", "7:30 pm"),
        ("number", "$1,250.50", "1250.5"),
        ("number", "3 or 4", None),
        ("integer", "4.0", "4"),
        ("integer", "4.5", None),
        ("boolean", "TRUE", "yes"),
        ("phone", "(415) 555-0132", "4155550132"),
        ("phone", "call me", None),
        ("email", "Mia <Mia@Example.com>", "mia@example.com"),
    ],
)
def test_labels_are_normalized(form, label, value):
    assert TYPES[form].normalize(label) == value


def test_numbers_compare_as_numbers():
    assert TYPES["number"].key("42.50") == TYPES["number"].key("42.5") != TYPES["number"].key("425")


def test_the_form_of_a_label():
    labels = ["2027-03-14", "2027-13-14", "mia@example.com", "07700 900123", "48213907", "7730-1186", "19:30"]
    assert list(map(form_of, labels)) == ["date", "text", "email", "phone", "number", "text", "time"]
