"""All that is particular to MultiWOZ: telling it from other corpora, and its standard protocol's lenient rules.

The protocol is that of Nekvinda and Dušek (2021); see docs/scoring.md. Searching is done by the product's `Table`.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import fuzz

from ..assistant.database import Column, Table, quantity, table_name
from ..assistant.domain_context import label_column
from ..corpora.tables import Row
from ..dialogue import Dialogue
from ..schema.slots import Slot
from ..schema.values import match_key
from .success import Offer, SystemTurn, corpus_bleu, goals, gold_placeholders, gold_slots, next_offer, slot_name

_ID = re.compile(r"(?:p?mul|s?sng|woz)\d{4,5}(?:\.json)?|multiwoz\d*-\w+-\d+", re.IGNORECASE)
_JOURNEY = "departure destination leaveat arriveby"
_DOMAINS = {
    "attraction": "name area type",
    "bus": f"{_JOURNEY} day bookpeople",
    "hospital": "department",
    "hotel": "name area type pricerange stars internet parking bookday bookpeople bookstay",
    "police": "name",
    "restaurant": "name area food pricerange bookday bookpeople booktime",
    "taxi": _JOURNEY,
    "train": f"{_JOURNEY} day bookpeople",
}
_SLOTS = {slot_name(domain, name) for domain, names in _DOMAINS.items() for name in names.split()}
_UNSEARCHED = {"taxi", "police", "hospital"}
_COINED = "bookday", "bookpeople", "bookstay", "booktime", "leaveat", "arriveby"
_OTHER_COLUMNS = {"id", "introduction", "location", "signature", "takesbookings"}
SHORT_NAMES = {"leave": "leaveat", "arrive": "arriveby"}
_NAMES = {
    "NAME": "name",
    "ADDRESS": "address addr",
    "POST": "postcode post",
    "PHONE": "phone",
    "REFERENCE": "reference ref",
    "TRAINID": "trainid train",
    "PLACE": "departure destination place depart dest",
    "TIME": "time booktime duration arriveby leaveat arrive leave",
    "PRICE": "price pricerange entrancefee fee ticket",
    "COUNT": "stars stay people bookstay bookpeople choice count",
    "DAY": "day bookday",
    "TYPE": "type car",
    "OPEN": "openhours open",
    "AREA": "area",
    "FOOD": "food",
    "INTERNET": "internet",
    "PARKING": "parking",
    "DEPARTMENT": "department",
}
CLASSES = {name: label for label, names in _NAMES.items() for name in names.split()}
REQUESTS = "PHONE", "ADDRESS", "POST", "TRAINID", "REFERENCE"
_PLACEHOLDER = re.compile(r"\[([\w\s-]+)\](?:-?e?s)?")
_PLAIN = re.compile(r"[A-Za-z0-9 .,?!:;-]*")
_FUZZY = "name", "food", "departure", "destination"
_TIMES = {"leaveat": Slot(form="time", compare=">="), "arriveby": Slot(form="time", compare="<=")}
_INDIFFERENT = "dontcare", "donotcare", "doesntcare", "notmentioned"
_SPELLINGS = {
    "guest house": "guesthouse",
    "night club": "nightclub",
    "swimming pool": "swimmingpool",
    "multiple sports": "mutliple sports",  # as the MultiWOZ database spells it
    "&": "and",
    " '": "'",
    "' ": "'",
    "'": "",
}


def is_multiwoz(gold: Sequence[Dialogue]) -> bool:
    """Whether gold dialogues are MultiWOZ's. Predictions have no say, so that all models meet the same rules.

    Its dialogue ids tell, however few the dialogues. Under other ids, every slot, request and placeholder must be
    MultiWOZ's, and one slot must have a name that it coined, since any corpus may have a `hotel-area`.
    """
    wanted = list(goals(gold))
    slots = gold_slots(gold) | {slot_name(domain, name) for domain, goal in wanted for name in goal["constraints"]}
    if all(_ID.fullmatch(str(dialogue.get("id"))) for dialogue in gold):
        return {slot.partition("-")[0] for slot in slots} <= _DOMAINS.keys()
    return (
        slots <= _SLOTS
        and any(slot.endswith(_COINED) for slot in slots)
        and all(CLASSES.get(match_key(name)) in REQUESTS for _, goal in wanted for name in goal["requests"])
        and gold_placeholders(gold) <= CLASSES.keys() | _OTHER_COLUMNS
    )


def _class_of(placeholder: str) -> str:
    prefix, _, rest = placeholder.rpartition("_")
    if match_key(rest) == "id":
        return "TRAINID" if prefix in ("", "value", "train") else "ID"
    return CLASSES.get(match_key(placeholder)) or CLASSES.get(match_key(placeholder.partition("_")[2]), "")


@lru_cache(maxsize=1 << 16)
def with_classes(template: str) -> str:
    text = _PLACEHOLDER.sub(lambda match: _class_of(match[1]), template.lower())
    return text.replace("-s", "").replace("-ly", "")


@lru_cache(maxsize=1)
def _moses() -> Any:
    from sacremoses import MosesDetokenizer, MosesTokenizer

    tokenizer, detokenizer = MosesTokenizer("en"), MosesDetokenizer("en")
    return lambda text: detokenizer.detokenize(tokenizer.tokenize(text))


def normalised(template: str) -> str:
    """A template with its placeholders as classes, and with Moses's spacing."""
    return _moses()(with_classes(template))


def _for_bleu(template: str) -> str:
    """Moses is slow, and changes none of BLEU's own tokens in a text of plain words and punctuation."""
    return text if _PLAIN.fullmatch(text := with_classes(template)) else normalised(template)


def bleu(templates: Iterable[str], references: Iterable[str]) -> float:
    return corpus_bleu(map(_for_bleu, templates), map(_for_bleu, references))


def _unified(value: str) -> str:
    value = value.strip().lower()
    for spelling, unified in _SPELLINGS.items():
        value = value.replace(spelling, unified)
    return "yes" if value == "free" else value


class ProtocolColumn(Column):
    """Matches as the protocol does: `?` meets anything, and a time that cannot be read is midnight."""

    def meets(self, value: str, slot: Slot) -> NDArray[np.bool_]:
        if slot.form == "text":
            return np.isin(self.codes, self.matching(value, slot.open))
        minutes = quantity("time", re.sub(r"(?<=\d) ?: ?", ":", value))
        limit = 0 if np.isnan(minutes) else minutes
        cells = self.quantities("time")
        return ~(cells < limit if slot.compare == ">=" else cells > limit)

    def _matching(self, value: str, fuzzy: bool = False) -> list[int]:
        wanted = _unified(value)
        return [
            code
            for code, cell in enumerate(self.cells)
            if cell is None or (fuzz.partial_ratio(wanted, _unified(cell)) >= 90 if fuzzy else wanted == _unified(cell))
        ]


class SuccessEvaluator:
    """Decides, for one dialogue at a time, whether its goal was met."""

    def __init__(self, tables: Mapping[str, list[Row]]) -> None:
        searched = {name: Table(rows, ProtocolColumn) for name, rows in tables.items() if rows}
        names = {domain: table_name(searched, domain) for domain in _DOMAINS.keys() - _UNSEARCHED}
        self._tables = {domain: searched[name] for domain, name in names.items() if name}
        self._ids = lru_cache(maxsize=1 << 14)(self._search)

    def _search(self, domain: str, constraints: tuple[tuple[str, str], ...]) -> Offer:
        table = self._tables[domain]
        columns = ((SHORT_NAMES.get(match_key(n), match_key(n)), v) for n, v in constraints)
        rows = table.select(
            (name, value, _TIMES.get(name) or Slot(open=name in _FUZZY))
            for name, value in columns
            if match_key(value) not in _INDIFFERENT
        )
        label = label_column(domain, table.rows[0])
        return frozenset(str(row.get("id", row.get(label))) for row in rows)

    def ids(self, domain: str, constraints: Mapping[str, str]) -> Offer:
        return self._ids(domain, tuple(sorted(constraints.items())))

    def judge(
        self, turns: Sequence[SystemTurn], booked: Sequence[list[str]], goal: Mapping[str, Any]
    ) -> tuple[bool, bool]:
        """Inform and Success. `booked` lists, for each turn, the domains that the gold dialogue had booked."""
        inform = success = True
        for domain, wanted in goal.items():
            offered: Offer = frozenset()
            provided: set[str] = set()
            for turn, booked_now in zip(turns, booked, strict=False):
                text = with_classes(turn.response) if domain in (turn.active_domains or ()) else ""
                if domain in self._tables and ("TRAINID" if domain == "train" else "NAME") in text:
                    found = self.ids(domain, turn.state[domain]) if domain in turn.state else frozenset()
                    offered = next_offer(offered, found)
                provided |= {r for r in REQUESTS if r in text and (r != "REFERENCE" or domain in booked_now)}
            requests = {CLASSES.get(match_key(request)) for request in wanted["requests"]} & set(REQUESTS)
            inform &= (
                "name" in wanted["constraints"]
                or domain not in self._tables
                or (domain == "train" and not offered and "TRAINID" not in requests)
                or (bool(offered) and offered <= self.ids(domain, wanted["constraints"]))
            )
            success &= requests <= provided
        return inform, inform and success


def estimate_domains(turns: Sequence[SystemTurn]) -> None:
    """Set each turn's active domain from the way that the predicted states change."""
    current: str | None = None
    before: dict[str, dict[str, str]] = {}
    changed_before: list[str] = []
    for turn in turns:
        changed = [d for d, slots in turn.state.items() if not slots.items() <= before.get(d, {}).items()]
        if changed and current not in changed:
            current = max(changed, key=lambda domain: len(turn.state[domain]))
        elif not changed and len(changed_before) > 1:
            current = next((d for d in changed_before if d in turn.state and d != current), current)
        turn.active_domains = [] if current is None else [current]
        before, changed_before = turn.state, changed
