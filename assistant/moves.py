"""The steps that a user can take through a search's results, such as to a later or a cheaper one."""

import math
from collections.abc import Callable

from ..corpora.tables import Row
from ..dialogue import normalize
from .database import cells_of, quantity
from .domain_context import DomainContext
from .roles import role_of

PRICE_BANDS = "free", "cheap", "budget", "low", "moderate", "medium", "expensive", "high", "luxury"
_ORDINALS = "first|1st", "second|2nd", "third|3rd", "fourth|4th", "fifth|5th"
_ROW = r"(?:ones?|options?|choices?|departures?|services?|connections?|{domain}s?)"
_SOME = r"(?:(?:some|any)(?:thing|where)|one|any|leave|go|travel)(?: (?:a bit|a little|slightly|even|that is|that 's))?"
MOVES = {
    "later": rf"later {_ROW}|next {_ROW}(?! (?:after|from|to) (?!that))|{_SOME} later(?! than| on| today)"
    rf"|too (?:early|soon)"
    rf"|(?:{_ROW}|anything|what 's) after (?:that|it|this)$"
    rf"|^(?:\w+ ){{0,2}}later(?: still)?(?: please)?$(?<!you later)",
    "earlier": rf"(?:earlier|sooner) {_ROW}|{_SOME} (?:earlier|sooner)(?! than)|too late"
    rf"|(?:{_ROW}|anything) before(?: that| it| this)?$|^(?:\w+ ){{0,2}}(?:earlier|sooner)(?: still)?(?: please)?$",
    "latest": r"(?:last|final) (?:\w+ )?(?:departure|service|{domain})|the latest|as late as",
    "earliest": r"first (?:\w+ )?(?:departure|service|{domain})|earliest|soonest|as early as",
    "cheaper": r"cheaper|less (?:expensive|pricey)|too (?:expensive|pricey|dear)",
    "cheapest": r"cheapest|least expensive",
    "back": rf"previous {_ROW}|back to the last {_ROW}|one you (?:said|mentioned|suggested) before",
    "other": r"the other (?:one|option|place|{domain})\b",
    "last": rf"(?:last|final) {_ROW}|the latter",
} | {str(place): rf"the (?:{word}) {_ROW}|the (?:{word})(?: please)?$" for place, word in enumerate(_ORDINALS)}
"""The steps through a list of results, by the clauses that ask for them. A digit is a place in the list."""


def number_in(row: Row, column: str, form: str) -> float:
    return quantity(form, cells_of(row).get(column, ""))


def price_column(context: DomainContext) -> str:
    cells = cells_of(next(iter(context.rows or ()), {}))
    return next((c for role in ("price", "pricerange") for c in cells if role_of(c) == role), "")


def _price(context: DomainContext) -> Callable[[Row], float]:
    """A row's price, or else the rank of its price range."""
    column = price_column(context)

    def price(row: Row) -> float:
        cell = normalize(cells_of(row).get(column, ""))
        return PRICE_BANDS.index(cell) / 100 if cell in PRICE_BANDS else quantity("number", cell)

    return price


def moved(context: DomainContext, move: str, offered: Row | None) -> Row | None:
    """The row to which a step leads from the one on offer. A step past a limit, such as a time, oversteps it."""
    rows, offer = context.rows or [], context.offers.get(context.domain)
    seen = [*offer.seen, offer.id] if offer else []
    if move.isdigit() or (move in ("last", "latest") and not context.times):
        place = int(move) if move.isdigit() else -1
        return rows[place] if -len(rows) <= place < len(rows) else None
    if move in ("another", "other", "back"):
        others = {context.identity(row): row for row in rows[:200]}
        others.pop(context.identity(offered), None)
        fresh = [row for key, row in others.items() if key not in seen] if move != "back" else []
        shown = [others[key] for key in reversed(seen) if key in others] if move != "another" else []
        return next(iter(fresh + shown), None)
    if move in ("cheaper", "cheapest"):
        measure, limits = _price(context), [column for column in context.wanted if role_of(column).startswith("price")]
    else:
        measure, limits = (lambda row: number_in(row, context.times[0], "time")), context.times
    sign = -1 if move in ("earlier", "latest", "last", "cheaper") else 1
    is_step = move in ("later", "earlier", "cheaper")
    start = sign * measure(offered) if is_step and offered else -math.inf
    ahead = [(sign * measure(row), row) for row in (context.rows_without(*limits) if is_step and offered else rows)]
    return min((pair for pair in ahead if pair[0] > start), key=lambda pair: pair[0], default=(0, None))[1]
