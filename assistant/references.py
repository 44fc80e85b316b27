"""What a user's message points at in the tables: a row, a step through the results, or a column."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from ..dialogue import split_slot, words_of
from ..schema.slots import Schema
from ..schema.times import find_times
from ..schema.values import Trait, match_key
from ..tracking.gazetteer import WORD, Kind, Mention, contains
from .database import Column
from .domain_context import DomainContext
from .moves import MOVES
from .roles import asked_roles, role_of, stems
from .user_acts import UserActs, asks_for_information, bare, plain

LONGEST_NAME = 8
ALIKE = 0.37
"""The cosine from which a word may mean a column, as `dog` does `pets`."""
MOST_WORDS = 200
"""Only this many of a message's words are searched for names."""
_POLAR = re.compile(
    r"(?:^|, |\b(?:and|but|so|also|ok|okay|well) )(?P<verb>is|are|does|do|has|have|will|would|can|could) (?:not )?"
    r"(?!you (?:\w+ ){1,3}(?:if|whether) )(?P<rest>.*)|\b(?:if|whether) (?P<clause>(?:it|they|that|there|the)\b.*)"
    r"|(?:what|how) about (?P<about>.*)"
)
_OF_ROW = re.compile(r"(?:it|they|that|this|these|those|_)\b|the (?!re)|(?:i|we|you) .*\bthere$|there .*\bthere$")
_NOT_OF_ROW = re.compile(
    r"\b(?:possible|book\w*|reserv\w*|availab\w+|(?:a|any) (?:table|room|seat|space)s?|an opening|ok|okay|all"
    r"|everything|right"
    r"|correct|work|matter|have to|get (?:a|me|us)|to there|from there)\b"
)
_SEARCH = re.compile(
    r"\b(?:(?:some|any)(?:thing|where|place)|ones?|another|other|places?|looking for|find|recommend|suggest|instead"
    r"|prefer|matter|care|mind|same|should|must)\b"
)
_NAME = re.compile(
    r"\b(?:at|[Bb]ook|[Rr]eserve|of|about|called|into|[Ii]s|[Dd]oes|for(?= the)) (?:the )?"
    r"(?P<name>[A-Z][a-z][\w'\u2019]*(?: (?:(?:and|of|&) )?[A-Z][a-z][\w'\u2019]*){0,5})"
)


@dataclass
class Question:
    """What a message asks about one domain's row.

    Attributes:
        columns: The columns that it asks for.
        guesses: The values that it asks to have confirmed, by column, as in `is it cheap?`.
        polar: The parts of it that ask for a yes or a no about the row.
        rest: Its other parts.
        features: The yes-or-no columns that it wishes for, and that no slot tracks.
        lacking: What it asks for that the table has no column for.
        is_vague: Whether a column was only found by a word of like meaning.
    """

    columns: list[str] = field(default_factory=list)
    guesses: dict[str, list[str]] = field(default_factory=dict)
    polar: list[str] = field(default_factory=list)
    rest: list[str] = field(default_factory=list)
    features: list[str] = field(default_factory=list)
    lacking: list[str] = field(default_factory=list)
    is_vague: bool = False


@dataclass
class Hearing:
    """A user's message, with its acts, the known values that it mentions, and the moment at which it was said.

    Attributes:
        meaning: Gives a word's embedding, by which a column is found that the user calls something else.
    """

    text: str
    acts: UserActs
    mentions: list[Mention]
    schema: Schema
    now: datetime
    meaning: Callable[[str], NDArray[np.float32]]

    @cached_property
    def words(self) -> str:
        return bare(self.acts.text)

    @cached_property
    def _sentences(self) -> list[re.Match[str]]:
        return list(islice(re.finditer(r"(?:[^.!?;]|[.](?=\w))+[.!?;]*", self.text), 50))

    @cached_property
    def _keys(self) -> list[tuple[re.Match[str], str]]:
        return [(word, match_key(word[0])) for word in islice(WORD.finditer(self.text), MOST_WORDS)]

    def values(self, slot: str) -> set[str]:
        """The values that a slot could take from the message."""
        typed = (found for found in self.schema[slot].type.find(self.text, self.now) if Trait.PART not in found.traits)
        return {found.value for found in typed} | {mention.value for mention in self.mentions if mention.slot == slot}

    def says(self, slot: str, value: str) -> bool:
        """Whether the message itself gives a slot this value."""
        return match_key(value) in map(match_key, self.values(slot)) or contains(self.words, bare(plain(value)))

    def names_domain(self, domain: str) -> bool:
        return bool(domain) and any(contains(self.words, words_of(domain) + ending) for ending in ("", "s"))

    def labels(self, column: Column) -> list[str]:
        """The cells of a column of labels that the message names in full. A single plain word needs its capital."""
        words, found, end = self._keys, list[str](), 0
        for first, (word, _) in enumerate(words):
            key, named = "", None
            for last, more in words[first : first + LONGEST_NAME] if word.start() >= end else ():
                if label := column.by_key(key := key + more):
                    named = label, self.text[word.start() : last.end()], last.end()
            if named and not named[1].isdigit() and (not named[1].isalpha() or (word[0][0].isupper() and first > 0)):
                found, end = [*found, named[0]], named[2]
        return found

    def stranger(self) -> str | None:
        """What is written as the name of a place, and holds no known value that could account for it."""
        for found in _NAME.finditer(self.text):
            start, end = found.span("name")
            known = [m for m in self.mentions if m.start < end and start < m.end and m.kind < Kind.CONVERTED]
            if " " in found["name"] and not any(m.start <= start and 2 * (m.end - start) > end - start for m in known):
                return found["name"]
        return None

    def picked_times(self) -> list[str]:
        """The times by which the message names a row of a timetable, as `the 16:07` does."""
        picked = (found for found in find_times(self.text) if not self.text[found.start : found.end].isalpha())
        return [
            found.value
            for found in picked
            if re.search(
                r"(?i)\b(?:the|(?:the|that) one (?:\w+ ){0,2}at) $", self.text[max(0, found.start - 40) : found.start]
            )
            and re.search(r"[:.]\d|[ap]\.?m|\d{4}", self.text[found.start : found.end].lower())
        ]

    def move(self, context: DomainContext) -> str | None:
        """The step through a domain's results that the message asks for."""
        clauses, domain = self.acts.statements + self.acts.questions, re.escape(words_of(context.domain) or "one")
        for move, pattern in MOVES.items():
            if context.times or move not in ("later", "earlier", "earliest"):
                wanted = re.compile(rf"\b(?:{pattern.replace('{domain}', domain)})(?!\w)")
                if any(map(wanted.search, clauses)):
                    return move
        is_next = re.search(r"\bnext (?:one|option)\b", self.words)
        return "another" if "another" in self.acts.names or is_next else None

    def question(self, context: DomainContext, labels: list[str]) -> Question:
        """What is asked about a domain's row. `labels` are the names of rows that the message holds."""
        question, names = Question(), [bare(plain(label)).removeprefix("the ") for label in labels]
        for sentence in self._sentences:
            text = plain(sentence[0])
            words = bare(text)
            clauses = ", ".join(map(bare, text.split(",")))
            for name in filter(None, names):
                words, clauses = (re.sub(rf"\b(?:the )?{re.escape(name)}\b", "_", part) for part in (words, clauses))
            columns = _columns_in(words, context)
            if not (columns or self.mentions or self.acts.books) and (
                asks_for_information(words) or words[:4] == "can "
            ):
                columns = self._alike(words, context)
                question.is_vague |= bool(columns)
            polar = _polar(clauses, context, columns)
            question.rest.append(clauses.removesuffix(polar or ""))
            if not (polar or re.search(r"\b(?:no|not|without)\b", words)) and re.search(
                r"\b(?:with|which|that|any|one)\b", words
            ):
                question.features += [c for c in columns if c not in context.slots and context.is_feature(c)]
            if polar:
                question.polar.append(polar)
                for mention in self._values_in(sentence, context, polar):
                    question.guesses.setdefault(_column(context, mention.slot), []).append(mention.value)
            is_asking = "?" in text or any(map(asks_for_information, clauses.split(", "))) or len(words.split()) < 5
            if polar or is_asking or ("ask" in self.acts.names and len(self._sentences) == 1) or "please" in words:
                is_search = not polar and (
                    _SEARCH.search(words) or not asks_for_information(re.sub(".*, ", "", clauses))
                )
                wishes = context.slots.keys() if is_search and not re.search(r"\b(?:its|their|_)\b", words) else ()
                question.columns += [column for column in columns if column not in wishes]
                unheld = asked_roles(words) - set(map(role_of, context.columns))
                question.lacking += [role for role in ("address", "postcode", "hours") if role in unheld]
                question.lacking += ["phone"] * ("phone" in unheld and "phone" in words)
        has_price = any(role_of(column) == "price" for column in question.columns)
        guessed = (c for c in question.guesses if not (has_price and role_of(c) == "pricerange"))
        question.columns = list(dict.fromkeys([*question.columns, *guessed]))
        return question

    def _alike(self, words: str, context: DomainContext) -> list[str]:
        """The column without a role whose name is nearest in meaning to one of some words, if it is near enough."""
        likeness = [
            (float(self.meaning(own) @ self.meaning(word)), key)
            for key, name in context.columns.items()
            if not (role_of(key) or key in ("id", context.label_key) or key in context.slots)
            for own in words_of(name).split()[:1]
            for word in words.split()[:30]
            if len(word) > 2 and not re.match(rf"book|reserv|{re.escape(context.domain or '_')}", word)
        ]
        return [key for cosine, key in sorted(likeness)[-1:] if cosine >= ALIKE]

    def _values_in(self, sentence: re.Match[str], context: DomainContext, polar: str) -> list[Mention]:
        return [
            m
            for m in self.mentions
            if sentence.start() <= m.start < sentence.end()
            and m.kind in (Kind.EXACT, Kind.RARER, Kind.MISSPELT)
            and split_slot(m.slot)[0] == context.domain
            and _column(context, m.slot) in context.columns.keys() - {context.label_key}
            and match_key(m.value) not in ("yes", "no")
            and contains(polar, said := bare(plain(self.text[m.start : m.end])))
            and not polar.startswith(f"the {said}")
        ]


def _column(context: DomainContext, slot: str) -> str:
    return next(column for column, name in context.slots.items() if name == slot)


def _polar(clauses: str, context: DomainContext, columns: list[str]) -> str | None:
    """The part of a sentence that asks for a yes or a no about the row under discussion, and not for a new search."""
    if re.fullmatch(r"and(?: \w+){1,3}", clauses) and any(map(context.is_feature, columns)):  # "and parking?"
        return clauses
    if not (found := _POLAR.search(clauses)) or _NOT_OF_ROW.search(found[0]):
        return None
    rest = found["rest"] or found["clause"] or found["about"] or ""
    if not found["about"] and _OF_ROW.match(rest) and not (found["verb"] in ("can", "could") and not columns):
        return rest
    is_search = _SEARCH.search(rest) or re.search(rf"\b(?:{re.escape(words_of(context.domain) or '_')}s?|with)\b", rest)
    return rest if any(map(context.is_feature, columns)) and not is_search else None


def _columns_in(words: str, context: DomainContext) -> list[str]:
    """The columns that a sentence speaks of: by their role, by their whole name, or failing those by a word of it."""
    roles, said, squeezed = asked_roles(words), stems(words) - stems(words_of(context.domain)), match_key(words)
    columns = {
        key: name for key, name in context.columns.items() if not isinstance(context.sample.get(name), dict | list)
    }
    have = set(map(role_of, columns))
    roles |= {"pricerange"} if "price" in roles - have else set()
    roles -= {"price"} if "pricerange" in roles & have and "price" in have and "range" in words else set()
    whole, partly = [], []
    for key, name in columns.items():
        own = stems(words_of(name)) - stems(words_of(context.domain))
        if key == context.label_key:
            whole += [key] * bool(re.search(r"\b(?:id|(?:its|their|the) name|it called|train number)\b", words))
        elif role := role_of(key):
            whole += [key] * (role in roles or (role in ("duration", "food") and f"the {key}" in words))
        elif key != "id" and ((own and own <= said) or (len(key) > 6 and key in squeezed)):
            whole.append(key)
        elif own & said - {"book", "tak"}:
            partly.append(key)
    alike = [key for key in whole if role_of(key) == "price"]
    named = [key for key in alike if stems(words_of(context.columns[key])) - {"pric", "cost", "fee"} & said]
    return [key for key in whole if key in named or not (named and key in alike)] or partly
