"""Joint goal accuracy and the other scores of a tracker, by the strict rules in docs/scoring.md."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from statistics import fmean
from typing import Any

from ..dialogue import (
    NONE,
    Dialogue,
    InputError,
    Label,
    Message,
    domains_of,
    normalize,
    spellings,
    split_slot,
    user_messages,
)
from ..schema.slots import Schema, Slot
from .frames import frame_scores

SCORES = {
    "jga": "Joint goal accuracy",
    "slot_accuracy": "Slot accuracy",
    "slot_f1": "Slot F1",
    "inform": "Inform",
    "success": "Success",
    "bleu": "BLEU",
    "combined": "Combined score",
}
BINS = 10

Key = frozenset[str]
"""What two values share when they are the same: a key for each of their items, and none for an empty slot."""
_TEXT = Slot()


class Comparison:
    """Compares the states of one gold dialogue by the types of their slots. A slot that the schema lacks is text."""

    def __init__(self, schema: Schema, dialogue: Dialogue | None = None) -> None:
        self.schema, self.domains = schema, (dialogue or {}).get("schema_domains")

    def applies(self, slot: str) -> bool:
        return self.domains is None or split_slot(slot)[0] in self.domains

    def keys(self, label: Label, name: str) -> list[Key]:
        """Each value that a label accepts. A `multiple` slot's list is one value, and any other list gives several."""
        slot, texts = self.schema.get(name, _TEXT), spellings(label, name)
        groups = [texts] if slot.multiple or not texts else [[text] for text in texts]
        return [frozenset(slot.type.key(text) for text in group if normalize(text) != NONE) for group in groups]

    def wrong_slots(self, predicted: Label, label: Label) -> list[str]:
        differing = (slot for slot in predicted.keys() | label.keys() if predicted.get(slot) != label.get(slot))
        return sorted(s for s in differing if self.applies(s) and self.keys(predicted, s)[0] not in self.keys(label, s))

    def shown(self, label: Label, name: str) -> str:
        return (", " if self.schema.get(name, _TEXT).multiple else " or ").join(spellings(label, name)) or NONE


def wrong_slots(predicted: Label, label: Label, schema: Schema | None = None) -> list[str]:
    return Comparison(schema or {}).wrong_slots(predicted, label)


def reliability(ratings: Iterable[tuple[float, bool]]) -> list[tuple[float, float, int]]:
    """For each band of confidence that occurs: its mean confidence, the share that was right, and its size."""
    bands: list[list[tuple[float, bool]]] = [[] for _ in range(BINS)]
    for confidence, right in ratings:
        bands[min(int(confidence * BINS), BINS - 1)].append((confidence, right))
    return [(fmean(c for c, _ in band), fmean(right for _, right in band), len(band)) for band in bands if band]


def _percent(part: float, whole: float) -> float:
    return 100 * part / whole if whole else 100.0


def _calibration_error(ratings: list[tuple[float, bool]]) -> float:
    gap = sum(abs(confidence - accuracy) * size for confidence, accuracy, size in reliability(ratings))
    return _percent(gap, len(ratings))


def _slot_scores(hits: Counter[str], filled: Counter[str], wanted: Counter[str]) -> dict[str, dict[str, float]]:
    """Each slot that was ever filled or labelled, the worst first. A share of nothing is 0."""
    scores = {
        slot: {
            "precision": 100 * hits[slot] / max(filled[slot], 1),
            "recall": 100 * hits[slot] / max(wanted[slot], 1),
            "f1": 200 * hits[slot] / count,
            "labelled": wanted[slot],
            "predicted": filled[slot],
        }
        for slot, count in (filled + wanted).items()
    }
    return {slot: scores[slot] for slot in sorted(scores, key=lambda slot: (scores[slot]["f1"], -wanted[slot], slot))}


def _labelled(dialogue: Dialogue, results: Sequence[Mapping[str, Any]], number: int) -> Iterator[tuple[Any, Message]]:
    """Each labelled user message, after the result that was predicted for it."""
    users, name = user_messages(dialogue), f"dialogue {dialogue.get('id', number)!r}"
    if len(results) != len(users):
        raise InputError(f"{name} has {len(users)} user messages, but its prediction has {len(results)}")
    for turn, (result, message) in enumerate(zip(results, users, strict=True), 1):
        if "state" in message:
            if "state" not in result:
                raise InputError(f'{name} has no predicted "state" on user message {turn}')
            yield result, message


def state_scores(
    dialogues: Sequence[Dialogue],
    results: Sequence[Sequence[Mapping[str, Any]]],
    schema: Schema,
    seen: Collection[str] | None = None,
) -> dict[str, Any]:
    """The scores of the labelled turns, as percentages. There are none without such a turn.

    Args:
        dialogues: The gold dialogues. Each is scored on the slots of its `schema_domains`, if it names any.
        results: For each dialogue, a result for each user message, with a `state` and optionally a `confidence`.
        schema: The slots' types. Slot accuracy is taken over its slots and all others that a label or a result names.
        seen: The domains that training met. With them, frames are also scored apart for seen and unseen services.
    """
    names = set(schema)
    errors, domain_turns, domain_errors, hits, filled, wanted = (Counter[str]() for _ in range(6))
    scoped: Counter[str | None] = Counter()  # the turns on which a domain's slots apply, or under None all slots
    right, ratings, filled_ratings, framed = [], [], [], []
    for number, (dialogue, turns) in enumerate(zip(dialogues, results, strict=True), 1):
        compare = Comparison(schema, dialogue)
        for result, message in _labelled(dialogue, turns, number):
            label, predicted = message["state"], result["state"]
            state = {s: v for s, v in predicted.items() if compare.applies(s) and compare.keys(predicted, s)[0]}
            confidence = {s: c for s, c in (result.get("confidence") or {}).items() if compare.applies(s)}
            wrong = compare.wrong_slots(state, label)
            names.update(state, label, confidence)
            scoped.update(set(compare.domains or [None]))
            right.append(not wrong)
            errors.update(wrong)
            filled.update(state.keys())
            hits.update(state.keys() - wrong)
            # A label that accepts both a value and none counts only where the prediction fills the slot.
            wanted.update(slot for slot in label if (any if slot in state else all)(compare.keys(label, slot)))
            labelled_domains = domains_of(list(label))
            domain_turns.update(labelled_domains)
            domain_errors.update(domain for domain in domains_of(wrong) if domain in labelled_domains)
            ratings += [(probability, slot not in wrong) for slot, probability in confidence.items()]
            filled_ratings += [(confidence[slot], slot not in wrong) for slot in state if slot in confidence]
            framed.append((message, state, wrong))
    if not right:
        return {}
    chances = {slot: n for slot in sorted(names) if (n := scoped[None] + scoped[split_slot(slot)[0]])}
    calibrations = {"calibration_error": ratings, "filled_calibration_error": filled_ratings}
    return {
        "jga": _percent(sum(right), len(right)),
        "slot_accuracy": 100 - _percent(errors.total(), sum(chances.values())) if chances else 100.0,
        "slot_f1": _percent(2 * hits.total(), filled.total() + wanted.total()),
        **frame_scores(framed, schema, seen),
        "turns": len(right),
        "per_domain": {d: 100 - _percent(domain_errors[d], n) for d, n in sorted(domain_turns.items()) if d},
        "per_slot": {slot: 100 - _percent(errors[slot], turns) for slot, turns in chances.items()},
        "slots": _slot_scores(hits, filled, wanted),
    } | {name: _calibration_error(rated) for name, rated in calibrations.items() if rated}
