"""What holds for every type, whatever the value and whatever the text."""

from datetime import datetime, timedelta
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from turnstate.schema.quantities import find_numbers
from turnstate.schema.slots import TYPES
from turnstate.schema.times import find_times
from turnstate.schema.values import EnumType, Trait

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=150)
moments = st.datetimes(datetime(2020, 1, 1), datetime(2040, 1, 1))
generators = st.integers().map(Random)
WORDS = (
    "0 1 7 12 31 99 2027 0000 9999 : / - . , @ $ + ( ) at dot com a the of to past and half one five twenty hundred oh "
    "double pm may friday next last week days hours ago in for after more me third noon end month point k \u0130 \u0663"
)
pieces = st.tuples(st.sampled_from(WORDS.split()), st.sampled_from([" ", " ", " ", ""])).map("".join)
texts = st.lists(pieces, max_size=12).map("".join) | st.text(max_size=20)
READ = ["number", "integer", "time", "time12", "date", "phone", "email"]


@pytest.mark.parametrize("form", READ)
@seeded
@given(generators, moments, st.sampled_from([0, 10, 200, 20_000]))
def test_what_is_said_is_found(form, rng, now, days_ago):
    kind = TYPES[form]
    value = kind.invent(rng, now - timedelta(days_ago))
    text = f"so {kind.say(value, rng, now)} please"
    assert kind.key(value) in {kind.key(found.value) for found in kind.find(text, now)}


@pytest.mark.parametrize("kind", [*TYPES.values(), EnumType(["road", "NEXT_DAY"])])
@seeded
@given(generators, moments)
def test_an_invented_value_is_normal_and_survives_parsing(kind, rng, now):
    value = kind.invent(rng, now)
    assert kind.normalize(value) == value
    assert kind.key(str(kind.parse(value))) == kind.key(value)


@pytest.mark.parametrize("form", READ)
@seeded
@given(texts, texts, generators, moments)
def test_candidates_are_normal_and_can_be_told_apart(form, text, before, rng, now):
    kind = TYPES[form]
    others = [kind.invent(rng, now), "dontcare", before]
    for candidates in list(kind.find(text, now)), list(kind.derive(text, now, kind.invent(rng, now), others, before)):
        assert all(0 <= found.start < found.end <= len(text) for found in candidates)
        assert all(kind.normalize(found.value) == found.value for found in candidates)
        assert len({(found.start, found.end, found.traits) for found in candidates}) == len(candidates)


@pytest.mark.parametrize(("form", "plain"), [("number", find_numbers), ("time", find_times)])
@seeded
@given(texts, moments)
def test_all_but_the_plain_candidates_are_extra(form, plain, text, now):
    kept = [found for found in TYPES[form].find(text, now) if Trait.EXTRA not in found.traits]
    assert [found._replace(traits=found.traits & Trait.GUESS) for found in kept] == list(plain(text))


def test_traits_fit_in_24_bits():
    assert max(Trait) < 1 << 24
