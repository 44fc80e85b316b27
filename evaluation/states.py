"""Joint goal accuracy and the other scores of a tracker, by the strict rules in docs/scoring.md."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean
from typing import Any

from ..dialogue import NONE, Label, domains_of, first_spellings, normalize, spellings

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


def reliability(ratings: Iterable[tuple[float, bool]]) -> list[tuple[float, float, int]]:
    """For each band of confidence that occurs: its mean confidence, the share that was right, and its size."""
    bands: list[list[tuple[float, bool]]] = [[] for _ in range(BINS)]
    for confidence, right in ratings:
        bands[min(int(confidence * BINS), BINS - 1)].append((confidence, right))
    return [(fmean(c for c, _ in band), fmean(right for _, right in band), len(band)) for band in bands if band]


def wrong_slots(predicted: Mapping[str, str], label: Label) -> list[str]:
    return [
        slot
        for slot in sorted(predicted.keys() | label.keys())
        if normalize(predicted.get(slot, NONE)) not in map(normalize, spellings(label, slot))
    ]


def _percent(part: float, whole: float) -> float:
    return 100 * part / whole if whole else 100.0


def _is_wanted(label: Label, slot: str, is_filled: bool) -> bool:
    """A label that accepts both a value and none counts only where the prediction fills the slot."""
    is_none = [normalize(value) == NONE for value in spellings(label, slot)]
    return not (all(is_none) if is_filled else any(is_none))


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


def state_scores(
    predictions: Sequence[Mapping[str, Any]], labels: Sequence[Label], slots: Iterable[str] = ()
) -> dict[str, Any]:
    """Percentages for labelled turns, each prediction having a `state` and optionally a `confidence`.

    Slot accuracy is taken over `slots` and every slot that a label, a state or a confidence names.
    """
    names = set(slots)
    errors, domain_turns, domain_errors, hits, filled, wanted = (Counter[str]() for _ in range(6))
    right_turns, ratings = 0, []
    for prediction, label in zip(predictions, labels, strict=True):
        state = first_spellings(prediction["state"])
        confidence = prediction.get("confidence") or {}
        wrong = wrong_slots(state, label)
        names.update(state, label, confidence)
        errors.update(wrong)
        right_turns += not wrong
        filled.update(state.keys())
        hits.update(state.keys() - wrong)
        wanted.update(slot for slot in label if _is_wanted(label, slot, slot in state))
        labelled_domains = domains_of(list(label))
        domain_turns.update(labelled_domains)
        domain_errors.update(domain for domain in domains_of(wrong) if domain in labelled_domains)
        ratings += [(probability, slot not in wrong) for slot, probability in confidence.items()]
    turns = len(labels)
    scores = {
        "jga": _percent(right_turns, turns),
        "slot_accuracy": 100 - _percent(errors.total(), turns * len(names)) if names else 100.0,
        "slot_f1": _percent(2 * hits.total(), filled.total() + wanted.total()),
        "turns": turns,
        "per_domain": {d: 100 - _percent(domain_errors[d], n) for d, n in sorted(domain_turns.items()) if d},
        "per_slot": {slot: 100 - _percent(errors[slot], turns) for slot in sorted(names)},
        "slots": _slot_scores(hits, filled, wanted),
    }
    gap = sum(abs(confidence - accuracy) * size for confidence, accuracy, size in reliability(ratings))
    return scores | ({"calibration_error": _percent(gap, len(ratings))} if ratings else {})
