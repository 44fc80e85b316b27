"""MultiWOZ 2.0, 2.1 and 2.4 as `data.json`, with the side files that lie beside it. docs/data.md lists the cleaning."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from ...dialogue import DONTCARE, Dialogue, Message, State
from ...schema.times import find_times
from ...schema.values import Trait, match_key
from ..files import read_json, read_text
from ..splits import split_named
from ..tables import Row, read_tables
from .annotations import Span, act_name, places, plain_value, template_of

DOMAINS = "attraction", "hotel", "restaurant", "taxi", "train"
REQUESTS = "phone", "address", "postcode", "trainid", "reference"
"""The requests that Success counts."""

CHOICES = "hotel-internet", "hotel-parking"
"""These are no booleans, since some versions of the corpus also label them `free`."""

_ACT_SLOTS = {
    "addr": "address",
    "arrive": "arriveby",
    "depart": "departure",
    "dest": "destination",
    "fee": "entrancefee",
    "id": "trainid",
    "leave": "leaveat",
    "none": "",
    "open": "openhours",
    "people": "bookpeople",
    "post": "postcode",
    "price": "pricerange",
    "ref": "reference",
    "stay": "bookstay",
    "ticket": "price",
    "day": "bookday",
    "time": "booktime",
}
_DOMAIN_ACT_SLOTS = {"train": {"day": "day", "time": "duration", "price": "price"}, "taxi": {"type": "car"}}
_ABSENT = {"", "none", "notmentioned", "notmen", "notmendtioned", "notgiven"}
_TYPOS = {
    "guesthouse": "guest house",
    "b and b": "bed and breakfast",
    "alpha-milton": "alpha milton",
    "archaelogy": "archaeology",
    "portugese": "portuguese",
}
_TYPO = re.compile(rf"\b({'|'.join(_TYPOS)})\b")
_SPELLINGS = {
    "area": {"center": "centre", "centreoftown": "centre", "citycentre": "centre", "towncentre": "centre"},
    "pricerange": {"moderately": "moderate", "mode": "moderate"},
    "parking": {"free": "yes"},
    "internet": {"free": "yes"},
    "type": {
        "guesthouse": "guesthouse",
        "guesthouses": "guesthouse",
        "nightclub": "nightclub",
        "concerthall": "concert hall",
        "swimmingpool": "swimming pool",
        "mutliplesports": "multiple sports",
        "museums": "museum",
        "colleges": "college",
        "theater": "theatre",
    },
}


def act_slot(domain: str, name: str) -> str:
    """Our name for a slot in an act, where `Dest` is `destination`."""
    key = match_key(name)
    return (_ACT_SLOTS | _DOMAIN_ACT_SLOTS.get(domain, {})).get(key, key)


def annotated(text: str, acts: Any, spans: list[Span] | None) -> Message:
    """A reply with the acts and the template that its annotations give. Some replies have the acts `No Annotation`."""
    names = {
        act_name(domain, kind, act_slot(domain, slot))
        for act, pairs in (acts.items() if isinstance(acts, dict) else ())
        for domain, _, kind in [act.lower().partition("-")]
        for slot, _ in pairs
    }
    template = template_of(text, spans) if names and spans is not None else None
    return {"role": "assistant", "content": text, "acts": sorted(names) or None, "template": template}


def _spans(text: str, span_info: list[list[Any]]) -> list[Span]:
    """Spans count the words of a tokenised text, so each is taken as the nearest free place that has its value."""
    spans: list[Span] = []
    for act, slot, value, first_word, _ in span_info:
        found = places(text, value, act_slot(act.lower().partition("-")[0], slot), spans)
        distances = [abs(len(text[:start].split()) - first_word) for start, _, _ in found]
        spans += [span for _, span in sorted(zip(distances, found, strict=True))[:1]]
    return spans


def cleaned(name: str, label: str | list[str]) -> str | None:
    """A label without its known typos, or `None` if it stands for no value."""
    value = plain_value(" ".join(("|".join(label) if isinstance(label, list) else label).lower().split()))
    if match_key(value) in _ABSENT:
        return None
    if name in ("leaveat", "arriveby", "booktime") and value != DONTCARE:
        times = {found.value for found in find_times(value) if Trait.GUESS not in found.traits}
        return re.sub("^24:", "00:", times.pop()) if len(times) == 1 and len(value) > 2 else value
    value = _TYPO.sub(lambda typo: _TYPOS[typo[0]], value)
    return _SPELLINGS.get(name, {}).get(match_key(value), value)


def _state(metadata: dict[str, Any]) -> State:
    state = {}
    for domain in DOMAINS:
        for part, prefix in ("semi", ""), ("book", "book"):
            for slot, label in metadata.get(domain, {}).get(part, {}).items():
                name = prefix + slot.lower()
                if slot not in ("booked", "ticket") and (value := cleaned(name, label)):
                    state[f"{domain}-{name}"] = value
    return dict(sorted(state.items()))


def _goal(goal: dict[str, Any]) -> dict[str, Any]:
    return {
        domain: {
            "constraints": {slot.lower(): value for slot, value in wanted.get("info", {}).items()},
            "requests": [name for name in map(match_key, wanted.get("reqt", ())) if name in REQUESTS]
            + ["reference"] * ("book" in wanted),
        }
        for domain in DOMAINS
        if (wanted := goal.get(domain))
    }


def dialogue(name: str, entry: dict[str, Any], system_acts: dict[str, Any], split: str | None) -> Dialogue:
    """Each reply's metadata holds the state after the user message before it."""
    messages: list[Message] = []
    for index, turn in enumerate(entry["log"]):
        text = turn["text"].strip()
        if index % 2 == 0:
            messages.append({"role": "user", "content": text})
            continue
        metadata = turn["metadata"]
        messages[-1]["state"] = _state(metadata)
        acts = turn.get("dialog_act") or system_acts.get(str(index // 2 + 1))
        booked = [domain for domain in DOMAINS if metadata.get(domain, {}).get("book", {}).get("booked")]
        spans = _spans(text, turn["span_info"]) if "span_info" in turn else None
        messages.append(annotated(text, acts, spans) | {"booked": booked})
    return {"id": name, "messages": messages, "goal": _goal(entry.get("goal", {})) or None, "split": split}


def _listed(folder: Path, name: str) -> list[str]:
    text = " ".join(read_text(path) for path in folder.glob(f"{name}ListFile.*"))
    return [found.removesuffix(".json") for found in re.findall(r"[\w.]+", text)]


def entries(path: Path) -> Iterator[tuple[str, Callable[[], Dialogue]]]:
    """Each dialogue's id, and what converts it. It has a split if the lists of ids are there."""
    beside = (path.parent / name for name in ("dialogue_acts.json", "system_acts.json"))
    acts: dict[str, Any] = next((read_json(file) for file in beside if file.exists()), {})
    splits = {name: split for split in ("val", "test") for name in _listed(path.parent, split)}
    for key, entry in read_json(path).items():
        name = key.removesuffix(".json")
        split = split_named(splits.get(name, "train")) if splits else None
        yield name, partial(dialogue, name, entry, acts.get(name, {}), split)


def tables(folder: Path) -> dict[str, list[Row]]:
    """The tables in a folder or its `db`. The taxi's file is no table, so it is left out."""
    names = [f"{domain}_db.json" for domain in DOMAINS if domain != "taxi"]
    files = [place / name for place in (folder, folder / "db") for name in names]
    return {name: rows for file in files if file.exists() for name, rows in read_tables(file).items()}
