"""What follows from a schema alone, computed once: its lists, and what a message says of each of its slots."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..dialogue import DONTCARE, NONE, InputError, State, describe, items_of, normalize, split_slot, words_of
from ..schema.slots import TYPES, Schema, form_of
from ..schema.values import Found, Trait
from .gazetteer import Gazetteer, Kind
from .utterances import Utterance

AGES = 6
"""Messages further back than this share one tag."""
SPEAKERS = [f"{role} {age}" for role in ("user", "assistant") for age in range(AGES)]
TAGS = {name: 1 << bit for bit, name in enumerate([*SPEAKERS, "capital", "known", "held", "named", *TYPES])}
"""What the encoder is told of a token, besides the word. Weights rely on the order."""

MARKS = STATE, MENTION, NEAR, DOMAIN, HELD, NAMED, DESCRIBED, TYPED = [1 << bit for bit in range(8)]
"""What a token is to one slot: its value in the state, as the schema knows it; a known value; nearly one; the sign of
its active domain; its value in any words; a word of its name, or of its description; and a value of its type."""
RESIDUALS = "name", "state", "mention", "near"
"""What a model may learn for one slot: its own vector, and those of its first marks. `DOMAIN` has the domain's."""

_WEAK = int(Trait.LOOSE | Trait.PART)


class Candidate(NamedTuple):
    """A value in its normal form that some `slots` may take, from the `first` token of a message to the `last`."""

    first: int
    last: int
    kind: int
    traits: int
    value: str
    slots: list[int]


class Evidence(NamedTuple):
    """What one message says of a schema, whatever the state: `tags` [tokens], and `marks` [slots, tokens]."""

    tags: NDArray[np.int32]
    marks: NDArray[np.uint8]
    candidates: list[Candidate]


def _stems(text: str, shortest: int) -> set[str]:
    return {word.strip(".,()?").removesuffix("s") for word in text.casefold().split() if len(word) >= shortest}


class SchemaIndex:
    """A schema as a tracker uses it. Slots are known by their place in `slots`."""

    def __init__(self, schema: Schema) -> None:
        self.schema, self.slots = schema, list(schema)
        self.place = {name: place for place, name in enumerate(schema)}
        self.evidence = lru_cache(maxsize=1 << 13)(self._evidence)
        self.takers = lru_cache(maxsize=1024)(self._takers)
        self._parts = lru_cache(maxsize=256)(self._part)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.schema,)

    def within(self, domains: Any) -> "SchemaIndex":
        """The part that a dialogue's `schema_domains` name, which is all if there are none."""
        if domains is None:
            return self
        if not (isinstance(domains, list) and domains and all(isinstance(d, str) for d in domains)):
            raise InputError(f'"schema_domains" must be a list of domains, found {describe(domains)}')
        if unknown := [domain for domain in domains if domain not in self.domains]:
            raise InputError(f'"schema_domains" names {unknown[0]!r}, which the schema lacks')
        return self._parts(tuple(sorted(set(domains), key=self.domains.__getitem__)))

    def _part(self, domains: tuple[str, ...]) -> "SchemaIndex":
        names = (self.slots[place] for domain in domains for place in self.domains[domain])
        return SchemaIndex({name: self.schema[name] for name in names})

    def _grouped(self, keys: Iterable[Iterable[str]]) -> dict[str, list[int]]:
        groups = defaultdict(list)
        for place, own in enumerate(keys):
            for key in own:
                groups[key].append(place)
        return dict(groups)

    @cached_property
    def domains(self) -> dict[str, list[int]]:
        return self._grouped([split_slot(name)[0]] for name in self.slots)

    @cached_property
    def forms(self) -> dict[str, list[int]]:
        """The slots of each type that proposes candidates."""
        return self._grouped({slot.form} - {"text", "boolean"} for slot in self.schema.values())

    @cached_property
    def gazetteer(self) -> Gazetteer:
        return Gazetteer(self.schema)

    @cached_property
    def listed(self) -> list[list[str]]:
        """The values that each slot can take without their being said."""
        return [[NONE, DONTCARE, *slot.values * (not slot.open)] for slot in self.schema.values()]

    @cached_property
    def values(self) -> dict[str, int]:
        """The place of each listed value among them all."""
        return {value: n for n, value in enumerate(dict.fromkeys(value for row in self.listed for value in row))}

    @cached_property
    def choices(self) -> NDArray[np.int64]:
        """[listed values, 3]: each one's slot, its place in that slot's list, and its place in `values`."""
        rows = enumerate(self.listed)
        return np.array([(slot, n, self.values[value]) for slot, row in rows for n, value in enumerate(row)])

    @cached_property
    def spellings(self) -> list[dict[str, str]]:
        """For each slot, the known value that a text in lower case stands for."""
        return [{normalize(said): value for said, value in slot.wordings()[::-1]} for slot in self.schema.values()]

    @cached_property
    def takes_spans(self) -> NDArray[np.bool_]:
        return np.array([slot.open and slot.form == "text" for slot in self.schema.values()])

    @cached_property
    def _words(self) -> list[tuple[int, dict[str, list[int]]]]:
        names = [(words_of(domain), words_of(name)) for domain, name in map(split_slot, self.slots)]
        about = (f"{domain} {slot.description}" for (domain, _), slot in zip(names, self.schema.values(), strict=True))
        named, described = (_stems(name, 2) for _, name in names), (_stems(text, 4) for text in about)
        return [(NAMED, self._grouped(named)), (DESCRIBED, self._grouped(described))]

    def residuals(self) -> list[str]:
        """The names of all the vectors that tuning on this schema may learn."""
        names = (f"{kind} {slot}" for kind in RESIDUALS for slot in self.slots)
        return [*names, *(f"domain {domain}" for domain in self.domains), *(f"value {v}" for v in self.values)]

    def _takers(self, value: str) -> NDArray[np.bool_]:
        """Which slots can copy a value."""
        key, form = normalize(value), form_of(value)
        forms = {"text", form, "integer" * value.isdigit(), "phone" * (value.isdigit() and len(value) > 6)}
        slots = zip(self.schema.values(), self.spellings, strict=True)
        return np.array(
            [key in known or (s.open and s.form in forms and key != DONTCARE and s.allows(value)) for s, known in slots]
        )

    def _candidates(self, utterance: Utterance, found: Iterable[Found], places: list[int]) -> Iterator[Candidate]:
        """Those of a type's candidates that the bounds, the pattern and the list of one of these slots allow."""
        slots = [self.schema[self.slots[place]] for place in places]
        is_free = all(s.open and (s.minimum, s.maximum, s.pattern) == (None, None, None) for s in slots)
        for start, end, value, traits in found:
            takers = places if is_free else [n for n, slot in zip(places, slots, strict=True) if slot.allows(value)]
            if takers and (tokens := utterance.tokens(start, end)):
                yield Candidate(
                    *tokens, Kind.GUESSED if Trait.GUESS in traits else Kind.CONVERTED, traits.value, value, takers
                )

    def _evidence(self, utterance: Utterance, now: datetime) -> Evidence:
        tags = np.zeros(len(utterance.ids), np.int32)
        marks = np.zeros((len(self.slots), len(tags)), np.uint8)

        def mark(first: int, last: int, slots: list[int], flag: int, tag: str = "") -> None:
            marks[slots, first : last + 1] |= flag
            tags[first : last + 1] |= TAGS.get(tag, 0)

        for word, (first, last, start, _) in zip(utterance.keys, utterance.words.tolist(), strict=True):
            if utterance.text[start].isupper():
                tags[first : last + 1] |= TAGS["capital"]
            for flag, stems in self._words:
                if (stem := word.removesuffix("s")) in stems:
                    mark(first, last, stems[stem], flag, "named" * (flag == NAMED))
        known: dict[tuple[int, int, int, int, str], list[int]] = defaultdict(list)
        for mention in self.gazetteer.mentions(utterance.text):
            if tokens := utterance.tokens(mention.start, mention.end):
                known[*tokens, mention.kind, 0, mention.value].append(self.place[mention.slot])
        candidates = [Candidate(*key, slots) for key, slots in known.items()]
        for first, last, kind, _, _, slots in candidates:
            mark(first, last, slots, *((MENTION, "known") if kind <= Kind.RARER else (NEAR, "")))
        for form, places in self.forms.items():
            typed = list(self._candidates(utterance, TYPES[form].find(utterance.text, now), places))
            for first, last, _, traits, _, slots in typed:
                if not traits & _WEAK:
                    mark(first, last, slots, TYPED, form)
            candidates += typed
        return Evidence(tags, marks, candidates)

    def derived(self, utterance: Utterance, now: datetime, state: State, before: Sequence[str]) -> Iterator[Candidate]:
        """The candidates that rest on the state or on the messages `before`, as "an hour later" does.

        Args:
            before: The reply that the message answers, and the user's message before that; each may be empty.
        """
        reply, earlier = before
        for form, places in self.forms.items():
            held = {place: items_of(state.get(self.slots[place], NONE))[-1:] for place in places}
            filled = [value for values in held.values() for value in values if value != DONTCARE]
            offered = [
                f.value for f in TYPES[form].find(reply, now) if not f.traits.value & _WEAK and f.value not in filled
            ]
            for own in dict.fromkeys(tuple(values) for values in held.values()):
                others = [value for value in [*offered[:2], *filled] if value not in own]
                found = TYPES[form].derive(utterance.text, now, own[0] if own else None, others, earlier)
                yield from self._candidates(utterance, found, [n for n in places if tuple(held[n]) == own])

    def rests_on_now(self, text: str, now: datetime) -> bool:
        """Whether a text would give other values at another time."""
        return any(TYPES[form].rests_on_now(text, now) for form in self.forms)
