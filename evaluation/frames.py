"""Joint goal accuracy for each frame, as Schema-Guided Dialogue (Rastogi et al. 2020) takes it.

A frame is one service's part of a state, on a turn whose `intent` names that service.
"""

import math
import re
from collections import defaultdict
from collections.abc import Collection, Iterable
from statistics import fmean

from rapidfuzz.fuzz import token_sort_ratio

from ..dialogue import Label, Message, spellings, split_slot
from ..schema.slots import Schema, Slot

FRAME_SCORES = {
    "sgd_jga": "SGD's JGA",
    "sgd_jga_seen": "SGD's JGA, seen services",
    "sgd_jga_unseen": "SGD's JGA, unseen services",
    "jga_seen": "Strict JGA, seen services",
    "jga_unseen": "Strict JGA, unseen services",
}


def _words(value: str) -> str:
    """A value as the official evaluator's library reads it: in lower case, without signs and Latin-1 letters."""
    return re.sub(r"\W", " ", re.sub("[\x80-\xff]", "", value)).lower()


def _credit(state: Label, label: Label, name: str, slot: Slot) -> float:
    """What a wrong value earns: in an open slot of text, its likeness to the nearest spelling in whole percent."""
    if name not in state or name not in label or not slot.open or slot.multiple or slot.form != "text":
        return 0.0
    value = _words(spellings(state, name)[0])
    return max(round(token_sort_ratio(value, _words(spelling))) for spelling in spellings(label, name)) / 100


def frame_scores(
    turns: Iterable[tuple[Message, Label, list[str]]], schema: Schema, seen: Collection[str] | None
) -> dict[str, float]:
    """Those of `FRAME_SCORES` that have frames, from each gold message, its predicted state and its wrong slots."""
    figures = defaultdict(list)
    for message, state, wrong in turns:
        for service in message["intent"] if isinstance(message.get("intent"), dict) else ():
            slips = [name for name in wrong if split_slot(name)[0] == service]
            credit = math.prod(_credit(state, message["state"], name, schema.get(name) or Slot()) for name in slips)
            figures["sgd_jga"].append(credit)
            if seen is not None:
                part = "seen" if service in seen else "unseen"
                figures[f"sgd_jga_{part}"].append(credit)
                figures[f"jga_{part}"].append(not slips)
    return {name: 100 * fmean(figures[name]) for name in FRAME_SCORES if name in figures}
