"""What a corpus holds, and what in it would mislead training."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import combinations
from typing import Any

from rapidfuzz import process
from rapidfuzz.distance import OSA

from ..dialogue import DONTCARE, NONE, Dialogue, is_spoken, normalize, spellings, user_messages
from ..schema.slots import TYPES, Schema, schema_to_json
from ..schema.values import match_key
from ..tracking.gazetteer import contains
from .corpus import Corpus
from .inference import infer_schema, slot_events, value_counts
from .privacy import spoken_texts

SHOWN = 8
"""How many examples of a finding are printed."""


def _size(dialogues: Sequence[Dialogue]) -> dict[str, int]:
    turns = [message for dialogue in dialogues for message in user_messages(dialogue)]
    return {"dialogues": len(dialogues), "user_turns": len(turns), "labelled": sum("state" in turn for turn in turns)}


def _unsaid(dialogues: Sequence[Dialogue], schema: Schema) -> Iterator[dict[str, str]]:
    """Labels of open slots that the dialogue so far has in no form. A closed slot's need not be said as such."""
    for number, dialogue in enumerate(dialogues, 1):
        text, seen = "", set()
        for message in filter(is_spoken, dialogue["messages"]):
            text += normalize(message["content"]) + "\n"
            for slot in message.get("state", ()):
                values = tuple(spellings(message["state"], slot))
                if (slot, values) in seen or not schema[slot].open or {NONE, DONTCARE} & set(values):
                    continue
                seen.add((slot, values))
                if any(contains(text, normalize(value)) for value in values):
                    continue
                form = schema[slot].form
                if form == "text" or {found.value for found in TYPES[form].find(text, datetime.now())}.isdisjoint(
                    values
                ):
                    yield {"dialogue": str(dialogue.get("id", number)), "slot": slot, "value": values[0]}


def _similar(values: list[str]) -> list[list[str]]:
    """Groups that differ in case, spacing, punctuation, a leading "the", or one slip in a word of five letters."""
    by_key = defaultdict(list)
    for value in values:
        by_key[match_key(normalize(value).removeprefix("the "))].append(value)
    words = defaultdict(list)
    for key in by_key:
        if len(key) >= 5 and key.isalpha():
            words[key[0]].append(key)
    for keys in words.values():
        for index, key in enumerate(keys):
            near = process.extractOne(key, keys[:index], scorer=OSA.distance, score_cutoff=1)
            if near:
                by_key[near[0]] += by_key[key]
                by_key[key] = by_key[near[0]]
    return [group for group in {id(group): group for group in by_key.values()}.values() if len(group) > 1]


def _shared(splits: dict[str, list[Dialogue]]) -> Iterator[dict[str, str]]:
    """The dialogues of one split whose whole text is also in another."""
    texts: dict[str, dict[tuple[str, ...], str]] = {split: {} for split in splits}
    for split, dialogues in splits.items():
        for number, dialogue in enumerate(dialogues, 1):
            texts[split][tuple(map(match_key, spoken_texts(dialogue)))] = str(dialogue.get("id", number))
    for one, other in combinations(texts, 2):
        yield from ({one: name, other: texts[other][text]} for text, name in texts[one].items() if text in texts[other])


def inspect(corpus: Corpus) -> dict[str, Any]:
    """The schema and the findings on labels are those of the training split, or of the only one."""
    splits = {name: read() for name, read in corpus.readers.items()}
    train = splits.get("train") or next(iter(splits.values()))
    labels = {slot: [v for v, _ in value_counts(events).most_common()] for slot, events in slot_events(train).items()}
    schema = infer_schema(train, corpus.tables, corpus.declared) if labels else {}
    similar = {slot: _similar(values) for slot, values in labels.items() if schema[slot].form == "text"}
    return {
        "splits": {name: _size(dialogues) for name, dialogues in splits.items()},
        "tables": {name: len(rows) for name, rows in corpus.tables.items()},
        "schema": schema_to_json(schema),
        "unsaid_labels": list(_unsaid(train, schema)),
        "similar_values": [{"slot": slot, "values": group} for slot, groups in similar.items() for group in groups],
        "shared_dialogues": list(_shared(splits)),
    }


def described(found: dict[str, Any]) -> str:
    """The findings as text, with the first few of each kind."""
    lines = [f"{'Split':<12}{'dialogues':>10}{'user turns':>12}{'labelled':>10}"]
    lines += [
        "{:<12}{dialogues:>10}{user_turns:>12}{labelled:>10}".format(name, **n) for name, n in found["splits"].items()
    ]
    if found["tables"]:
        lines += ["", "Database: " + ", ".join(f"{name} ({rows} rows)" for name, rows in found["tables"].items())]
    width = max(map(len, ["Slot", *found["schema"]]))
    lines += ["", f"{'Slot':<{width}}  kind    form    values"]
    for name, slot in found["schema"].items():
        kind, values = "open" if slot["open"] else "closed", slot["values"]
        shown = ", ".join(values[:4]) + ", ..." * (len(values) > 4)
        lines.append(f"{name:<{width}}  {kind:<6}  {slot['form']:<6}  {len(values):>6}  {shown}")
    findings = {
        "Labels that occur nowhere in their dialogue's text": [
            "{slot} = {value!r} in dialogue {dialogue}".format(**label) for label in found["unsaid_labels"]
        ],
        "Values that differ only in spelling": [
            f"{group['slot']}: {', '.join(map(repr, group['values']))}" for group in found["similar_values"]
        ],
        "Dialogues shared between splits": [
            " = ".join(f"{split} {name}" for split, name in pair.items()) for pair in found["shared_dialogues"]
        ],
    }
    for title, entries in findings.items():
        lines += ["", f"{title}: {len(entries)}", *(f"  {entry}" for entry in entries[:SHOWN])]
        lines += ["  ... (--json lists them all)"] * (len(entries) > SHOWN)
    return "\n".join(lines)
