"""What a corpus holds, and what in it would mislead training."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import combinations
from typing import Any

from rapidfuzz.distance import OSA

from ..dialogue import (
    DONTCARE,
    NONE,
    Dialogue,
    Label,
    first_spellings,
    is_spoken,
    moment,
    normalize,
    spellings,
    user_messages,
)
from ..schema.slots import Schema, Slot, schema_to_json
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


def _is_said(values: Sequence[str], slot: Slot, texts: list[str], now: datetime) -> bool:
    """Whether any of the texts, the latest first, gives one of the values in some wording."""
    if any(contains(text, normalize(value)) for text in texts for value in values):
        return True
    wanted = set(map(slot.type.key, values))
    return any(slot.type.key(found.value) in wanted for text in texts for found in slot.type.find(text, now))


def _unsaid(dialogues: Sequence[Dialogue], schema: Schema) -> Iterator[dict[str, str]]:
    """Labels of open slots that the dialogue so far has in no form. A closed slot's need not be said as such.

    Nor is one listed that follows from an earlier value, as "an hour later" does, or a date where `now` is unknown.
    """
    for number, dialogue in enumerate(dialogues, 1):
        now = moment(dialogue.get("now"))
        texts: list[str] = []
        seen: set[tuple[str, ...]] = set()
        before: Label = {}
        for message in filter(is_spoken, dialogue["messages"]):
            texts.insert(0, normalize(message["content"]))
            label = message.get("state", before)
            for name in (name for name in label if label[name] != before.get(name)):
                slot, given = schema[name], spellings(label, name)
                if not slot.open or {NONE, DONTCARE} & set(given) or (slot.form == "date" and "now" not in dialogue):
                    continue
                for values in [[item] for item in given] if slot.multiple else [given]:
                    is_known = (name, *values) in seen or _is_said(values, slot, texts, now)
                    if not is_known and not _follows(values[0], name, label | before, schema, texts, now):
                        yield {"dialogue": str(dialogue.get("id", number)), "slot": name, "value": values[0]}
                    seen.add((name, *values))
            before = label


def _follows(value: str, name: str, state: Label, schema: Schema, texts: list[str], now: datetime) -> bool:
    """Whether the latest text derives a value from the slot's own, or from another of its form."""
    slot, held = schema[name], first_spellings(state)
    others = [held[other] for other in held if other != name and schema[other].form == slot.form]
    derived = slot.type.derive(texts[0], now, None if held.get(name) == value else held.get(name), others, "")
    return any(slot.type.key(found.value) == slot.type.key(value) for found in derived)


def _similar(values: list[str]) -> list[list[str]]:
    """Groups that differ in case, spacing, punctuation, a leading "the", or one slip in a word of five letters."""
    by_key = defaultdict(list)
    for value in values:
        by_key[match_key(normalize(value).removeprefix("the "))].append(value)
    words = defaultdict(list)
    for key in by_key:
        if 5 <= len(key) <= 100 and key.isalpha():
            words[key[0]].append(key)
    for keys in words.values():
        earlier: dict[str, list[str]] = defaultdict(list)  # by what is left of them without one letter
        for key in keys:
            shortened = dict.fromkeys([key, *(key[:cut] + key[cut + 1 :] for cut in range(len(key)))])
            likely = (other for short in shortened for other in earlier[short])
            if near := next((other for other in likely if OSA.distance(key, other) == 1), None):
                by_key[near] += by_key[key]
                by_key[key] = by_key[near]
            for short in shortened:
                earlier[short].append(key)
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
    is_labelled = any(message.get("state") for dialogue in train for message in dialogue["messages"])
    schema = infer_schema(train, corpus.tables, corpus.declared) if is_labelled else corpus.schema
    events = slot_events(train, {name for name, slot in schema.items() if slot.multiple})
    labels = {slot: [value for value, _ in value_counts(found).most_common()] for slot, found in events.items()}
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
    lines += ["", f"{'Slot':<{width}}  kind    form          values"]
    for name, slot in found["schema"].items():
        kind, values = "open" if slot["open"] else "closed", slot["values"]
        form = slot["form"] + " list" * slot.get("multiple", False)
        shown = ", ".join(values[:4]) + ", ..." * (len(values) > 4)
        lines.append(f"{name:<{width}}  {kind:<6}  {form:<12}  {len(values):>6}  {shown}")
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
