"""Holds the values and features that a text names in its own words against the rows that it speaks of."""

from itertools import islice

from ..corpora.tables import Row
from ..dialogue import split_slot
from ..schema.values import match_key
from ..tracking.gazetteer import Gazetteer, Kind
from .database import cells_of, column_of
from .domain_context import DomainContext

_SYNONYMS = {"wifi": "internet"}


def features_in(text: str, context: DomainContext) -> list[str]:
    """The yes-or-no columns that a text names, such as `parking`."""
    words = {word for key in map(match_key, text.split()) for word in (key, _SYNONYMS.get(key))}
    schema = context.database.schema
    return [c for c, slot in context.slots.items() if c in words and "yes" in map(match_key, schema[slot].values)]


def claims_in(text: str, context: DomainContext, row: Row | None, gazetteer: Gazetteer) -> dict[str, bool]:
    """Each feature and known value in a text, and whether the row has it; without a row, whether all matches do."""

    def holds(column: str, value: str) -> bool:
        cells = [cells_of(row).get(column)] if row else list(islice(context.values(column), 2))
        return {match_key(cell or "") for cell in (cells if context.rows else [context.wanted.get(column)])} == {value}

    claims = {column: holds(column, "yes") for column in features_in(text, context)}
    if not claims and "free" in map(match_key, text.split()):
        claims["free"] = False
    for slot, _, _, kind, value in gazetteer.mentions(text):
        key = match_key(value)
        if (
            kind <= Kind.RARER
            and split_slot(slot)[0] == context.domain
            and key not in ("yes", "no", match_key(context.domain))
        ):
            claims[key] = claims.get(key) or holds(column_of(slot, context.database.schema[slot]), key)
    return claims
