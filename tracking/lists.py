"""The belief about a slot that holds a list, from the scores of its items."""

import math
from collections.abc import Iterable, Mapping

from ..dialogue import DONTCARE, NONE, joined, normalize
from .belief import Probabilities


def added_items(found: Iterable[tuple[str, float, range]]) -> dict[str, float]:
    """The probability that a list gains each value, in the order in which they were said.

    Args:
        found: Values with their log-odds against adding nothing, and their tokens; the likeliest first.
            Words give one item, so a value counts only where no likelier one was read from its tokens.
    """
    odds: dict[str, float] = {}
    spelling: dict[str, tuple[str, int]] = {}
    readers: dict[int, str] = {}
    for value, score, tokens in found:
        key = normalize(value)
        if key != NONE and all(readers.get(token, key) == key for token in tokens):
            readers |= dict.fromkeys(tokens, key)
            spelling.setdefault(key, (value, tokens.start))
            odds[key] = odds.get(key, 0) + math.exp(min(score, 30))
    return {spelling[key][0]: odds[key] / (1 + odds[key]) for key in sorted(odds, key=lambda key: spelling[key][1])}


def likely_lists(kept: Mapping[str, float], added: Mapping[str, float]) -> Probabilities:
    """The likeliest list, and those that differ from it in one item, given each old and new item's probability."""
    held = set(map(normalize, kept))
    items = {**kept, **{item: probability for item, probability in added.items() if normalize(item) not in held}}

    def value(flipped: str | None) -> str:
        chosen = [item for item, probability in items.items() if (probability > 0.5) != (item == flipped)]
        if DONTCARE in chosen and len(chosen) > 1:  # whichever is new takes the other's place
            chosen = [item for item in chosen if (item == DONTCARE) != (DONTCARE in kept)]
        return joined(chosen)

    best = math.prod(max(p, 1 - p) for p in items.values())
    return [(value(None), best), *((value(item), best * min(p, 1 - p) / max(p, 1 - p)) for item, p in items.items())]
