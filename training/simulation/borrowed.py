"""The training splits of public corpora, as dialogues that carry their own schema."""

import gzip
import json
import random
from collections import defaultdict
from pathlib import Path
from typing import Any

from ...dialogue import Dialogue, Message, split_slot, user_messages
from ...schema.slots import Schema, Slot
from . import cleaning
from .bank import FOLDER, Field, read_yaml
from .labels import items, values_of, with_schema

RESERVED_SUBJECTS = (
    *(
        "campsite",
        "campground",
        "camping",
        "pizza",
        "tutor",
        "helpdesk",
        "help desk",
        "it_issue",
        "access_request",
        "it support",
    ),
    *(
        "support ticket",
        "support_ticket",
        '"software"',
        '"fastfood"',
        "meeting room",
        "meeting_room",
        "conference room",
        "conference_room",
    ),
    *(
        "meeting_schedule",
        "parcel",
        "return_item",
        "return_product",
        "product_return",
        "return_goods",
        "return_order",
        "bike repair",
        "bicycle",
    ),
)
"""A dialogue or a slot that has any of these is left out, since forms on such subjects measure the tracker."""
NOW = "2019-03-01T10:00:00"
"""The day on which SGD's dialogues take place. The other corpora name none."""
_SGD_ACTS = {
    "affirm": "agree",
    "affirm_intent": "agree",
    "negate": "refuse",
    "negate_intent": "refuse",
    "request_alts": "another",
    "request": "ask",
}


def _is_reserved(text: str) -> bool:
    return any(map(text.lower().__contains__, RESERVED_SUBJECTS))


def _read_json(path: Path) -> Any:
    return json.loads(path.read_text(encoding="utf-8"))


class Corpus:
    """A folder's training split. It is kept as lines of JSON, which forked workers share, and is read as it is drawn.

    Attributes:
        fields: The slots, with some of the values that the labels give them.
        mean_turns: The number of user messages in a dialogue as it is drawn.
    """

    def __init__(self, folder: Path) -> None:
        self.name = folder.name
        with gzip.open(folder / "train.jsonl.gz", "rt", encoding="utf-8") as file:
            self.lines = [line for line in file if not _is_reserved(line)]
        self.fields = {
            name: Field(name, slot)
            for name, slot in self._read_schema(folder).items()
            if not _is_reserved(f"{name} {slot.description} {slot.values}")
        }
        self.domains: dict[str, Schema] = defaultdict(dict)
        for name, field in self.fields.items():
            self.domains[split_slot(name)[0]][name] = field.slot
        for line in self.lines[:: len(self.lines) // 3000 + 1]:
            for name, value in user_messages(json.loads(line))[-1].get("state", {}).items():
                if name in self.fields and self.fields[name].slot.open:
                    self.fields[name].values.update({item: [] for item in items(value)[:1]})
        rng = random.Random(0)
        self.mean_turns = sum(len(user_messages(self.dialogue(rng))) for _ in range(100)) / 100

    def dialogue(self, rng: random.Random) -> Dialogue:
        """A random dialogue of which something is left after cleaning."""
        while True:
            entry = json.loads(rng.choice(self.lines))
            schema = {name: slot for domain in self._domains(entry, rng) for name, slot in self.domains[domain].items()}
            dialogue = {
                "id": f"{self.name}/{entry['id']}",
                "now": NOW,
                "messages": list(map(self._message, entry["messages"])),
            }
            dialogue = self._clean(with_schema(dialogue, schema), rng)
            if dialogue["schema"] and dialogue["messages"] and (values_of(dialogue) or rng.random() < 0.3):
                return dialogue

    def _read_schema(self, folder: Path) -> Schema:
        return {
            name: Slot([] if slot["open"] else slot["values"], slot["open"], description=slot.get("description", ""))
            for name, slot in _read_json(folder / "schema.json").items()
        }

    def _domains(self, entry: Dialogue, rng: random.Random) -> list[str]:
        return entry["schema_domains"]

    def _message(self, message: Message) -> Message:
        return {key: message[key] for key in ("role", "content", "state") if key in message}

    def _clean(self, dialogue: Dialogue, rng: random.Random) -> Dialogue:
        if not all("state" in message for message in user_messages(dialogue)):
            dialogue = cleaning.backdated(dialogue)
            dialogue = with_schema(dialogue, dialogue["schema"])
        dialogue = cleaning.typed(cleaning.without_defaults(dialogue))
        return cleaning.without_unreachable(cleaning.without_unsaid(dialogue) if self.name == "star" else dialogue)


class SchemaGuided(Corpus):
    """SGD. Three dialogues in five keep their labels as they are scored, and the rest get types."""

    def __init__(self, folder: Path) -> None:
        services = _read_json(folder / "intents.json")
        self.transactions = {
            (domain, intent["name"])
            for domain, service in services.items()
            for intent in service["intents"]
            if intent["transactional"]
        }
        super().__init__(folder)
        for path in sorted(folder.glob("schema_v*.json")):
            for name, other in _read_json(path).items():
                if name in self.fields:
                    self.fields[name].paraphrases.append((other["name"], other["description"]))

    def _message(self, message: Message) -> Message:
        plain, theirs = super()._message(message), message.get("user_acts")
        # To select is anything from "I'll take it" to "nice, maybe another time", so it teaches no acts.
        if theirs is None or "select" in theirs:
            return plain
        acts = {_SGD_ACTS[act] for act in theirs if act in _SGD_ACTS}
        if "negate" in theirs and {"thank_you", "goodbye"} & {
            *theirs
        }:  # It answers "anything else?", which proposes nothing.
            acts.discard("refuse")
        if {"inform_intent", "affirm_intent"} & {*theirs} and self.transactions & {*message["intent"].items()}:
            acts.add("book")
        return plain | {"user_acts": sorted(acts)}

    def _clean(self, dialogue: Dialogue, rng: random.Random) -> Dialogue:
        return cleaning.typed(dialogue) if rng.random() < 0.4 else dialogue


class MultiWoz(Corpus):
    """MultiWOZ, with typed slots, and the dialogue's own domains and perhaps one more."""

    def _read_schema(self, folder: Path) -> Schema:
        self.slots = read_yaml(FOLDER / "multiwoz.yaml")
        return {
            name: Slot(form=kind, description=text) if isinstance(kind, str) else Slot(kind, False, description=text)
            for name, (_, kind, text) in self.slots.items()
        }

    def _domains(self, entry: Dialogue, rng: random.Random) -> list[str]:
        own = {split_slot(name)[0] for name in values_of(entry)}
        return sorted(own | {rng.choice(sorted(self.domains))} if rng.random() < 0.3 else own)

    def _clean(self, dialogue: Dialogue, rng: random.Random) -> Dialogue:
        dialogue = cleaning.without_unreachable(dialogue)
        names = {name: f"{split_slot(name)[0]}-{self.slots[name][0]}" for name in dialogue["schema"]}
        return with_schema(dialogue, {names[name]: slot for name, slot in dialogue["schema"].items()}, names)
