"""Finds where a text mentions the values of a schema: whole, shortened or misspelt."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from ..schema.slots import Schema
from ..schema.values import match_key

_CJK = "\u3040-\u9fff"
WORD = re.compile(rf"[{_CJK}]|[^\W{_CJK}]+|[$€£%+#&]")

MOST_SHARERS = 3
"""A part of a value stands for it only if at most this many of the slot's values have that part."""
MOST_WORDS = 32
"""The longest mention of a known value."""


class Kind(IntEnum):
    """How a mention was recognised. The model learns how far to trust each kind."""

    EXACT = 1
    RARER = 2  # exact, but also a part of a more frequent value
    PART = 3
    MISSPELT = 4
    CONVERTED = 5  # by the slot's type
    GUESSED = 6


class Mention(NamedTuple):
    slot: str
    start: int
    end: int
    kind: Kind
    value: str


def contains(text: str, value: str) -> bool:
    """Whether a text has a value as whole words, both being in lower case."""
    start = text.find(value)
    while start >= 0:
        end = start + len(value)
        if not text[start - 1 : start].isalnum() and not text[end : end + 1].isalnum():
            return True
        start = text.find(value, start + 1)
    return False


def _deletions(key: str) -> set[str]:
    """Two words are one slip of the keyboard apart when these sets of theirs meet."""
    return {key, *(key[:i] + key[i + 1 :] for i in range(len(key)))}


def _parts(words: list[str]) -> set[str]:
    ends = ("".join(part) for cut in range(1, len(words)) for part in (words[:cut], words[cut:]))
    return {part for part in ends if len(part) > 3}


class Gazetteer:
    """An index of a schema's values. Search time depends on the text alone, not on the number of values."""

    def __init__(self, schema: Schema) -> None:
        self._entries: dict[str, list[tuple[str, Kind, str]]] = defaultdict(list)
        self._barred: set[tuple[str, Kind]] = set()
        vocabulary: dict[str, None] = {}
        for name, slot in schema.items():
            known = slot.wordings()
            if slot.form != "text":
                known = [(said, value) for said, value in known if not re.search(r"\d", said)]  # such as "morning"
            wordings = [([match_key(word) for word in WORD.findall(said)], value) for said, value in known]
            vocabulary |= dict.fromkeys(word for words, _ in wordings for word in words)
            self._index(name, wordings)
            self._barred |= {(name, Kind.PART)} if slot.open and not slot.completes else set()
            self._barred |= {(name, Kind.MISSPELT)} if slot.open and not slot.respells else set()
        self._beginnings = {key[:end] for key in self._entries for end in range(1, len(key) + 1)}
        self._vocabulary = set(vocabulary)
        self._wholes = {key for key, found in self._entries.items() if any(kind < Kind.PART for _, kind, _ in found)}
        spelt = sorted((w for w in reversed(vocabulary) if len(w) > 3 and w.isalpha()), key=self._wholes.__contains__)
        self._near = {near: word for word in spelt for near in _deletions(word)}  # the last word wins
        self.respell = lru_cache(maxsize=1 << 14)(self._respell)

    def _index(self, slot: str, wordings: list[tuple[list[str], str]]) -> None:
        sharers = Counter(part for part, _ in {(part, value) for words, value in wordings for part in _parts(words)})
        taken: dict[str, tuple[Kind, str]] = {}
        for words, value in wordings:
            whole = "".join(words)
            keys = {part: Kind.PART for part in _parts(words) if sharers[part] <= MOST_SHARERS and part not in taken}
            kind, owner = taken.get(whole, (Kind.PART, value))
            if whole and kind == Kind.PART:
                keys[whole] = Kind.EXACT if owner == value else Kind.RARER
            for key, kind in keys.items():
                taken[key] = kind, value
                self._entries[key].append((slot, kind, value))

    def _respell(self, key: str) -> str:
        """The word of a known value that `key` is one slip or an ending (`northern`) away from, or else `key`."""
        if not 3 < len(key) < 30 or not key.isalpha() or key in self._wholes:
            return key
        if (stem := re.sub("(ern|ly|es)$", "", key)) in self._wholes and len(stem) > 3:
            return stem
        near = (self._near[other] for other in _deletions(key) if other in self._near)
        if key in self._vocabulary:  # "center" may be a word of one value and a misspelling of another
            near = (word for word in near if word in self._wholes)
        return min((word for word in near if word[0] == key[0] and len(word + key) > 8), default=key)

    def _known(self, text: str) -> Iterator[Mention]:
        words = list(WORD.finditer(text))
        typed = [match_key(word[0]) for word in words]
        # A word may be misspelt, or lack or add an s, as in "king cross" and "london's".
        variants = [(self.respell(key), "" if key == "s" else key + "s" * (len(key) > 3)) for key in typed]
        for first, word in enumerate(words):
            paths = {"": False} if typed[first] else {}  # the keys read so far, and whether a word was respelt
            for last in range(first, min(first + MOST_WORDS, len(words))):
                longer = {key + other: True for key in paths for other in variants[last] if key + other}
                longer |= {key + typed[last]: misspelt for key, misspelt in paths.items()}
                paths = {key: misspelt for key, misspelt in longer.items() if key in self._beginnings}
                if not paths:
                    break
                for key, misspelt in paths.items():
                    for slot, kind, value in self._entries.get(key, ()):
                        seen = Kind.MISSPELT if misspelt else kind
                        if typed[last] and not (misspelt and kind == Kind.PART) and (slot, seen) not in self._barred:
                            yield Mention(slot, word.start(), words[last].end(), seen, value)

    def mentions(self, text: str) -> list[Mention]:
        """Every mention in a text, but for those inside a longer, exact one of the same slot."""
        known = list(self._known(text))
        covering: dict[tuple[str, int], list[Mention]] = defaultdict(list)
        for exact in (mention for mention in known if mention.kind == Kind.EXACT):
            for place in range(exact.start, exact.end):
                covering[exact.slot, place].append(exact)
        return [
            m
            for m in known
            if not any(m.end <= o.end and o.end - o.start > m.end - m.start for o in covering[m.slot, m.start])
        ]
