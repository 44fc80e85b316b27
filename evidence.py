"""Holds the values and features that a text names in its own words against the rows that it speaks of."""

from itertools import islice

from .database import cells_of, column_of
from .dialogue import split_slot
from .lexicon import Kind, Lexicon
from .tables import Row
from .topics import Topic
from .values import key_of

_SYNONYMS = {"wifi": "internet"}


def features_in(text: str, topic: Topic) -> list[str]:
    """The yes-or-no columns that a text names, such as `parking`."""
    words = {word for key in map(key_of, text.split()) for word in (key, _SYNONYMS.get(key))}
    schema = topic.database.schema
    return [c for c, slot in topic.slots.items() if c in words and "yes" in map(key_of, schema[slot].values)]


def claims_in(text: str, topic: Topic, row: Row | None, lexicon: Lexicon) -> dict[str, bool]:
    """Each feature and known value in a text, and whether the row has it; without a row, whether all matches do."""

    def holds(column: str, value: str) -> bool:
        cells = [cells_of(row).get(column)] if row else list(islice(topic.values(column), 2))
        return {key_of(cell or "") for cell in (cells if topic.rows else [topic.wanted.get(column)])} == {value}

    claims = {column: holds(column, "yes") for column in features_in(text, topic)}
    if not claims and "free" in map(key_of, text.split()):
        claims["free"] = False
    for slot, _, _, kind, value in lexicon.mentions(text):
        key = key_of(value)
        if (
            kind <= Kind.RARER
            and split_slot(slot)[0] == topic.domain
            and key not in ("yes", "no", key_of(topic.domain))
        ):
            claims[key] = claims.get(key) or holds(column_of(slot, topic.database.schema[slot]), key)
    return claims
