"""Derives templates from plain replies: each value that a row or the state accounts for becomes a placeholder.

A value may fit several placeholders, as a time fits both a departure and an arrival. Such cases are decided by the
words around them, as learnt from the cases that fit only one.
"""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from ..assistant.database import Database, cells_of, column_of
from ..assistant.domain_context import label_column
from ..assistant.reply_patterns import CHOICE, COURTESY, REFERENCE, booking_facts
from ..dialogue import State, split_slot
from ..schema.quantities import find_numbers
from ..schema.slots import Slot, form_of
from ..schema.times import find_times
from ..schema.values import match_key
from ..tracking.gazetteer import Gazetteer, Kind, Mention
from .tables import Row

LONGEST_CELL = 80
ROWS_IN_PLAY = 200
_MANY = re.compile(
    r"\b(?<!how )(?:(?:quite )?a (?:few|(?:large |great |wide )?(?:lot|number|variety)(?: of)?)|several|many"
    r"|(?:lots|plenty)(?: of)?|numerous|multiple(?! sports))\b(?! (?:thanks|minutes|moments?|seconds|more|questions))",
    re.IGNORECASE,
)
_AMOUNT = re.compile(r"[$£€]? ?(\d+(?:\.\d+)?) ?([a-z]+)?", re.IGNORECASE)
_CURRENCY = "gbp", "gpb", "pound", "pounds", "usd", "dollar", "dollars", "eur", "euro", "euros"
_ENDINGS = re.compile(r"\b(\w{3,}?)(ly|es|s)\b", re.IGNORECASE)


@dataclass
class Place:
    """A stretch of a reply that may become a placeholder: one of `sure` if there are any, else one of `possible`."""

    start: int
    end: int
    sure: set[str] = field(default_factory=set)
    possible: set[str] = field(default_factory=set)
    ending: str = ""


@dataclass
class Scene:
    """What a reply can draw on: the values of its domains' slots and rows, by placeholder, and the counts of rows."""

    domains: list[str]
    held: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))  # a value's key -> placeholders
    stated: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))  # the same, from the state alone
    amounts: dict[float, set[tuple[str, str]]] = field(default_factory=lambda: defaultdict(set))  # placeholder, unit
    counts: set[int] = field(default_factory=set)

    def holders(self, value: str) -> set[str]:
        """The placeholders that have a value, in the state or in a row."""
        return self.stated.get(match_key(value), set()) | self.held.get(match_key(value), set())


def _features(text: str, place: Place) -> list[str]:
    before, after = re.findall(r"[a-z]+", text[: place.start].lower()), re.findall(r"[a-z]+", text[place.end :].lower())
    near = [
        f"{side}{n} {word[:5]}"
        for side, words in (("<", before[::-1]), (">", after))
        for n, word in enumerate(words[:2])
    ]
    return near + [f"<< {word[:5]}" for word in before[-5:-2]]


class Delexicalizer:
    """Call `places` on every reply, then `learn` from them all, then `template`."""

    def __init__(self, database: Database) -> None:
        self.database = database
        columns = {
            f"{split_slot(name)[0]}-{column_of(name, slot)}": Slot(list(slot.values), form=slot.form)
            for name, slot in database.schema.items()
        }
        self._slot_columns = set(columns)
        self._labels = {}
        for domain, table in database.tables.items():
            self._labels[domain] = match_key(label_column(domain, table.rows[0])) if len(table.rows) else "name"
            for key in table.column_keys:
                cells = [cell for cell in getattr(table.column(key), "cells", ()) if cell and len(cell) < LONGEST_CELL]
                slot = columns.setdefault(f"{domain}-{key}", Slot())
                slot.values = cells
                if cells and all(form_of(cell) == "time" for cell in cells):
                    slot.form = "time"
        self._formed = {name: slot.form for name, slot in columns.items() if slot.form != "text"}
        for name, slot in columns.items():
            unsaid = {"yes", "no", match_key(split_slot(name)[0])}
            slot.values = [v for v in slot.values if match_key(v) not in unsaid and not re.fullmatch(r"[\d.]{1,5}", v)]
        self._gazetteer = Gazetteer(
            {name: Slot(s.values, open=False) for name, s in columns.items() if s.form == "text"}
        )
        self._cells: dict[int, dict[str, str]] = {}
        self._seen: Counter[str] = Counter()
        self._contexts: Counter[tuple[str, str]] = Counter()

    def _cells_of(self, row: Row) -> dict[str, str]:
        if id(row) not in self._cells:
            self._cells[id(row)] = cells_of(row)
        return self._cells[id(row)]

    def _scene(self, state: State, domains: list[str], labels: set[str]) -> Scene:
        """The rows in play are those that have been named, or else those that match."""
        scene = Scene(domains)
        for domain in domains:
            for slot, value in self.database.constraints(domain, state).items():
                scene.stated[match_key(value)].add(column_of(slot, self.database.schema[slot]))
            if (rows := self.database.query(domain, state)) is None:
                continue
            scene.counts.add(len(rows))
            label, table = self._labels[domain], self.database.tables[domain]
            named = [row for name in labels for row in table.select([(label, name, Slot())])]
            for row in (named or rows)[:ROWS_IN_PLAY]:
                for column, cell in self._cells_of(row).items():
                    if not cell.isdigit() or len(cell) > 5 or f"{domain}-{column}" in self._slot_columns:
                        scene.held[match_key(cell)].add(column)
                    if (amount := _AMOUNT.fullmatch(cell)) and column != "id" and not cell.startswith("0"):
                        scene.amounts[float(amount[1])].add((column, (amount[2] or "").lower()))
        return scene

    def places(self, text: str, state: State, domains: list[str], labels: set[str]) -> list[Place]:
        """The places in a reply. `labels` holds the names of the rows named so far, and gains this reply's."""
        mentions = self._gazetteer.mentions(text)
        labels |= {
            m.value
            for m in mentions
            if m.kind <= Kind.RARER and split_slot(m.slot)[1] == self._labels.get(split_slot(m.slot)[0])
        }
        scene = self._scene(state, domains, labels)
        found: dict[tuple[int, int], Place] = {}
        for start, end, name, is_sure, ending in self._candidates(text, scene, mentions):
            place = found.setdefault((start, end), Place(start, end, ending=ending))
            (place.sure if is_sure else place.possible).add(name)
        places, taken = [], [match.span() for match in COURTESY.finditer(text)]
        for place in sorted(found.values(), key=lambda p: (p.start - p.end, not p.sure)):
            if all(place.end <= start or end <= place.start for start, end in taken):
                places.append(place)
                taken.append((place.start, place.end))
        return sorted(places, key=lambda place: place.start)

    def _candidates(
        self, text: str, scene: Scene, mentions: list[Mention]
    ) -> Iterator[tuple[int, int, str, bool, str]]:
        """Each reading of a stretch: its start and end, the placeholder, whether the scene bears it out, an ending."""
        known = set()
        for slot, start, end, kind, value in mentions:
            domain, name = split_slot(slot)
            is_sure, is_label = name in scene.holders(value), name == self._labels.get(domain)
            if kind <= Kind.RARER:
                known.add((start, end))
                is_plain_word = value.isalpha() and domain not in self.database.tables
                fits = is_sure or (domain in scene.domains and not is_plain_word) or (is_label and " " in value)
                fits = fits or any(map(str.isdigit, value))
            else:
                fits = is_sure and (
                    kind == Kind.MISSPELT or " " in text[start:end] or (is_label and text[start].isupper())
                )
                fits = fits and not re.search(
                    r"(?i)^(?:the|and|of|at|in|by)\b|\b(?:the|and|of|at|in|by|a)$", text[start:end]
                )
            if fits:
                ending = _ENDINGS.fullmatch(text[start:end])
                plural = ending and match_key(ending[0]) != match_key(value) and ending[2].lower() != "ly"
                yield start, end, name, is_sure or (is_label and domain in scene.domains), "-s" if plural else ""
        for match in _ENDINGS.finditer(text):
            for stem in {match[1], match[1] + "e"} if match.span() not in known else ():
                for name in scene.holders(stem) if stem.lower() not in scene.domains else ():
                    yield *match.span(), name, True, "-ly" if match[2].lower() == "ly" else "-s"
        for value, names in scene.stated.items():
            if len(value) > 3 and not value.isdigit() and value not in scene.domains:
                for match in re.finditer(r"\b" + r"\W{0,2}".join(value) + r"\b", text, re.IGNORECASE):
                    yield from ((*match.span(), name, True, "") for name in names)
        for start, end, name in booking_facts(text):
            if (start, end) not in known and (name != "car" or not self.database.tables.keys() >= set(scene.domains)):
                yield start, end, name, name == REFERENCE or not scene.holders(text[start:end]), ""
        for match in _MANY.finditer(text):
            yield *match.span(), CHOICE, False, ""
        yield from self._figures(text, scene)

    def _figures(self, text: str, scene: Scene) -> Iterator[tuple[int, int, str, bool, str]]:
        def formed(*forms: str) -> set[str]:
            names = (split_slot(name) for name, form in self._formed.items() if form in forms)
            return {name for domain, name in names if domain in scene.domains}

        for start, end, value, guess in find_times(text):
            if not guess and re.search(r"[:h]\d|^\d{4}$|[ap]\.? ?m|clock|noon", text[start:end], re.IGNORECASE):
                yield from ((start, end, name, name in scene.holders(value), "") for name in formed("time", "time12"))
        for match in _AMOUNT.finditer(text):
            unit = (match[2] or "").lower()
            for name, cell_unit in scene.amounts.get(float(match[1]), ()):
                has_unit = bool(cell_unit) and (unit[:3] == cell_unit[:3] or unit in _CURRENCY)
                start = match.end() - len(match[0].lstrip())
                if has_unit or "." in match[1] or (not text[start].isdigit() or len(match[1]) > 2):
                    yield start, match.end() if has_unit else match.end(1), name, True, ""
        for start, end, value, _ in find_numbers(text):
            if not re.fullmatch(r"\d{1,4}", value) or text[start:end].lower() in ("both", "single", "pair", "couple"):
                continue
            holders = scene.holders(value) & formed("number", "integer")
            before, after = text[:start].lower(), text[end:].lower()
            if value == "1":  # mostly a pronoun
                counted = re.search(r"\b(?:is|'s|have|found|only|just) $", before) and 1 in scene.counts
                is_amount = re.search(r"\bfor $", before) or after[1:5] in ("star", "nigh")
                names = {CHOICE} if counted else holders if is_amount else set()
                yield from ((start, end, name, True, "") for name in names)
            elif not re.match(rf" ?(?:min|hour|{'|'.join(_CURRENCY)})", after):
                holders |= {CHOICE} if int(value) in scene.counts else set()
                yield from ((start, end, name, name in holders, "") for name in formed("number", "integer") | {CHOICE})

    def learn(self, text: str, places: list[Place]) -> None:
        for place in places:
            if len(place.sure) == 1:
                [name] = place.sure
                self._seen[name] += 1
                self._contexts.update((name, feature) for feature in _features(text, place))

    def _likeliest(self, place: Place, features: list[str]) -> str:
        def fit(name: str) -> float:
            seen = self._seen[name] + 1
            likelihood = sum(math.log((self._contexts[name, feature] + 0.001) / seen + 0.002) for feature in features)
            return likelihood + 4 * (name in place.sure) + 0.5 * math.log(seen)

        return max(sorted(place.sure | place.possible), key=fit)

    def template(self, text: str, places: list[Place]) -> str:
        parts, position = [], 0
        for place in places:
            name = self._likeliest(place, _features(text, place))
            parts += [text[position : place.start], f"[{name}]{place.ending}"]
            position = place.end
        return re.sub(r"(?<![\d:.])\b1\b(?![\d:]|\.\d)", "one", "".join([*parts, text[position:]]))
