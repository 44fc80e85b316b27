"""Inform, Success and BLEU by a corpus's own placeholders, requests, tables and slots; see docs/scoring.md."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from ..assistant.database import Table, column_of, table_name
from ..assistant.domain_context import label_column
from ..assistant.reply_patterns import PLACEHOLDER, REFERENCE
from ..corpora.inference import infer_schema
from ..corpora.tables import Row
from ..dialogue import DONTCARE, Dialogue, domains_of, normalize, split_slot
from ..schema.slots import Slot
from ..schema.values import match_key

DomainStates = dict[str, dict[str, str]]
Offer = frozenset[Any]
"""The rows that a reply may have named."""


@dataclass
class SystemTurn:
    """A reply as the leaderboard's files hold it."""

    response: str
    state: DomainStates
    active_domains: list[str] | None = None


def by_domain(state: Mapping[str, str]) -> DomainStates:
    nested: DomainStates = {}
    for slot, value in state.items():
        domain, name = split_slot(slot)
        nested.setdefault(domain, {})[name] = value
    return nested


def slot_name(domain: str, name: str) -> str:
    return f"{domain}-{name}" if domain else name


def gold_slots(gold: Iterable[Dialogue]) -> set[str]:
    return {slot for dialogue in gold for message in dialogue["messages"] for slot in message.get("state", ())}


def placeholders(template: str) -> set[str]:
    return {match_key(match[1]) for match in PLACEHOLDER.finditer(template)}


def gold_placeholders(gold: Iterable[Dialogue]) -> set[str]:
    return {name for dialogue in gold for m in dialogue["messages"] for name in placeholders(m.get("template", ""))}


def goals(gold: Iterable[Dialogue]) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each domain of each dialogue's goal, with its `constraints` and `requests`."""
    return (item for dialogue in gold for item in (dialogue.get("goal") or {}).items())


def next_offer(offered: Offer, found: Offer) -> Offer:
    """An earlier offer stands while all of it still matches."""
    return offered if offered and offered <= found else found


def corpus_bleu(texts: Iterable[str], references: Iterable[str]) -> float:
    import sacrebleu

    return sacrebleu.corpus_bleu(list(texts), [list(references)], force=True).score


def bleu(templates: Iterable[str], references: Iterable[str]) -> float:
    """Each placeholder is one word, which equals no other placeholder and no plain word."""

    def words(template: str) -> str:
        return PLACEHOLDER.sub(lambda match: f" SLOT{match_key(match[1])} ", template.lower())

    return corpus_bleu(map(words, templates), map(words, references))


class SuccessEvaluator:
    """Decides whether a dialogue's goal was met. It searches the tables as the assistant does.

    How a slot compares comes from the corpus and never from the model, so that all models meet the same judge:
    it is inferred from the `gold` labels and goals, and what the corpus's schema.json has `declared` overrules that.
    """

    def __init__(
        self, gold: Sequence[Dialogue], tables: Mapping[str, list[Row]], declared: Mapping[str, Any] | None = None
    ) -> None:
        slots = gold_slots(gold)
        self._is_flat = domains_of(list(slots)) == [""]
        self._marks_bookings = any("booked" in message for dialogue in gold for message in dialogue["messages"])
        names = {d: table_name(tables, d) or table_name(tables, self._prefix(d)) for d, _ in goals(gold)}
        self._tables = {d: Table(tables[name]) for d, name in names.items() if name is not None and tables[name]}
        used = gold_placeholders(gold)
        self._labels = {domain: _naming_column(domain, table, used) for domain, table in self._tables.items()}
        wishes = {
            (slot_name(self._prefix(domain), name), value)
            for domain, wanted in goals(gold)
            for name, value in wanted["constraints"].items()
        }
        stated = [{"messages": [{"role": "user", "content": v, "state": {slot: v}}]} for slot, v in sorted(wishes)]
        self._schema = infer_schema([*gold, *stated], declared=declared) if slots or wishes else {}

    def _prefix(self, domain: str) -> str:
        """A goal always names a domain, even in a corpus whose slots have none."""
        return "" if self._is_flat else domain

    def _column(self, domain: str, name: str) -> tuple[str, Slot]:
        name = slot_name(self._prefix(domain), name)
        slot = self._schema.get(name) or Slot()
        return column_of(name, slot), replace(slot, form="number") if slot.form == "integer" else slot

    def _wishes(self, domain: str, state: Mapping[str, str]) -> list[tuple[str, str, Slot]]:
        columns = (
            (*self._column(domain, name), value) for name, value in state.items() if normalize(value) != DONTCARE
        )
        return [(column, value, slot) for column, slot, value in columns]

    def _search(self, domain: str, state: Mapping[str, str]) -> Offer:
        return frozenset(map(id, self._tables[domain].select(self._wishes(domain, state))))

    def judge(
        self, turns: Sequence[SystemTurn], booked: Sequence[list[str]], goal: Mapping[str, Any]
    ) -> tuple[bool, bool]:
        """Inform and Success. `booked` lists, for each turn, the domains that the gold dialogue had booked."""
        inform = success = True
        for domain, wanted in goal.items():
            names = {domain, self._prefix(domain)}
            # A turn without an active domain can only be about the goal's, if the goal has just one.
            active = [
                (turn, booked_now)
                for turn, booked_now in zip(turns, booked, strict=True)
                if names.intersection(turn.active_domains or (goal if len(goal) == 1 else ()))
            ]
            provided: set[str] = set()
            for turn, booked_now in active:
                may_refer = not self._marks_bookings or names.intersection(booked_now)
                provided |= placeholders(turn.response) - (set() if may_refer else {REFERENCE})
            inform &= self._informs(domain, [turn for turn, _ in active], wanted["constraints"])
            success &= all(provided & {match_key(name), self._column(domain, name)[0]} for name in wanted["requests"])
        return inform, inform and success

    def _informs(self, domain: str, turns: Sequence[SystemTurn], constraints: Mapping[str, str]) -> bool:
        """Whether the rows on offer meet the constraints. Without a table, the last state must meet them."""
        states = [turn.state.get(self._prefix(domain), {}) for turn in turns]
        if domain not in self._tables:
            wishes = self._wishes(domain, constraints)
            held = {column: value for column, value, _ in self._wishes(domain, states[-1] if states else {})}
            return bool(Table([{column: held.get(column) for column, _, _ in wishes}]).select(wishes))
        offered: Offer = frozenset()
        for turn, state in zip(turns, states, strict=True):
            named = placeholders(turn.response) | {column for column, _, _ in self._wishes(domain, state)}
            if self._labels[domain] in named:
                offered = next_offer(offered, self._search(domain, state))
        return bool(offered) and offered <= self._search(domain, constraints)


def _naming_column(domain: str, table: Table, used: set[str]) -> str:
    """A table's label, unless the gold replies never say it and do say another column that tells all rows apart."""
    label = match_key(label_column(domain, table.rows[0]))
    columns = {key: column for key in table.column_keys if key in used and (column := table.column(key))}
    distinct = (key for key, column in columns.items() if len(column.cells) == len(table.rows))
    return label if label in used else next(distinct, label)
