"""Finds the known values that a corpus labels as another one, as when its labels respell a name of its database."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence

from rapidfuzz.fuzz import partial_ratio

from ..schema.slots import Schema, Slot
from ..schema.values import match_key
from ..tracking.gazetteer import WORD, Gazetteer, Kind, contains

LIKENESS = 70
"""An alias resembles its value by at least this percentage, or else the two only happen to occur together."""
SHARE = 0.3
"""It got that label on at least this share of the times that it was said, or else it is a common word."""


def _inner_phrases(value: str) -> set[str]:
    words = WORD.findall(value)[:12]
    phrases = {match_key("".join(words[start:end])) for end in range(len(words) + 1) for start in range(end)}
    return phrases - {match_key(value)}


def _slips(cells: list[str], labels: list[str]) -> Iterator[tuple[str, str]]:
    """The cells that are a misspelling of a label, each with that label."""
    gazetteer = Gazetteer({"": Slot(labels if cells else [], respells=True)})
    for cell in cells:
        for mention in gazetteer.mentions(cell):
            if mention.kind == Kind.MISSPELT and mention.end - mention.start == len(cell):
                yield cell, mention.value


def _by_word(texts: Iterable[str]) -> defaultdict[str, list[str]]:
    index = defaultdict(list)
    for text in texts:
        for word in set(WORD.findall(text)):
            index[word].append(text)
    return index


def add_aliases(schema: Schema, heard: Sequence[tuple[str, list[str]]], cells: Collection[str]) -> None:
    """Turn a value into an alias of the label that it got more often than its own, and at least twice.

    A cell that is never a label is also the alias of one that is spelt almost like it.

    Args:
        schema: Open slots of text, which pool their evidence.
        heard: Each new label of those slots, with the normalized messages that led to it.
        cells: The values in the database. Two of those name two things, so neither is an alias of the other.
    """
    values = list(dict.fromkeys(value for slot in schema.values() for value in slot.values))
    gazetteer, rows = Gazetteer({"": Slot(values)}), set(map(match_key, cells))
    inner = {phrase for value in values for phrase in _inner_phrases(value)}
    own = Counter(match_key(label) for label, _ in heard)
    pairs: Counter[tuple[str, str]] = Counter()
    for label, texts in heard:
        if match_key(label) in inner or not any(contains(text, label.casefold()) for text in texts):
            found = {m.value for text in texts for m in gazetteer.mentions(text) if m.kind <= Kind.RARER}
            pairs.update((value, label) for value in sorted(found) if label not in found)
    exchanges = _by_word({"\n".join(texts) for _, texts in heard} if pairs else ())

    def is_alias(said: str, label: str, count: int) -> bool:
        if count <= max(1, own[match_key(said)]) or {match_key(said), match_key(label)} <= rows:
            return False
        said, label = said.casefold(), label.casefold()
        likely = min((exchanges[word] for word in WORD.findall(said)), key=len)
        alone = (text for text in likely if contains(text, said) and (label in said or label not in text))
        return partial_ratio(said, label) >= LIKENESS and count >= SHARE * sum(1 for _ in alone)

    aliases: dict[str, str] = {}
    for (said, label), count in pairs.most_common():
        if label not in aliases and said not in aliases.values() and is_alias(said, label, count):
            aliases.setdefault(said, label)
    labels = [
        value for value in values if own[match_key(value)] > 1 and match_key(value) not in rows and value not in aliases
    ]
    aliases = dict(_slips(sorted(cell for cell in cells if not own[match_key(cell)]), labels)) | aliases
    for slot in schema.values():
        known = set(slot.values)
        slot.aliases = {said: label for said, label in aliases.items() if label in known}
        slot.values = [value for value in slot.values if value not in slot.aliases]
