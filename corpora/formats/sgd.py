"""The Schema-Guided Dialogue layout, which MultiWOZ 2.2 shares."""

from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any

from ...dialogue import Dialogue, Label, Message
from ..files import read_json
from . import multiwoz
from .annotations import act_name, chosen_value, is_user, template_of


@lru_cache(maxsize=1)
def _read_acts(path: Path, _modified: int) -> dict[str, Any]:
    return read_json(path)


def acts_beside(path: Path) -> dict[str, Any]:
    """MultiWOZ 2.2 keeps the acts of all its files in one, above their folders."""
    files = (folder / "dialog_acts.json" for folder in path.resolve().parents[:2])
    return next((_read_acts(file, file.stat().st_mtime_ns) for file in files if file.exists()), {})


def is_schema(content: Any) -> bool:
    return isinstance(content, list) and any(isinstance(entry, dict) and "service_name" in entry for entry in content)


def _name(service: str, slot: str) -> str:
    return f"{service}-{slot.removeprefix(f'{service}-')}".lower()


def _services(schema: list[dict[str, Any]]) -> Iterator[tuple[str, dict[str, Any], set[str]]]:
    """Each service with its name and the slots that its states may hold.

    MultiWOZ 2.2, whose slots begin with their service, is passed over: its labels do not keep to its file.
    """
    for service in schema:
        name = service["service_name"]
        if not any(slot["name"].startswith(f"{name}-") for slot in service["slots"]):
            intents = service.get("intents", ())
            yield name.lower(), service, {s for i in intents for s in (*i["required_slots"], *i["optional_slots"])}


def slots(schema: list[dict[str, Any]]) -> dict[str, Any]:
    """The slots of a schema file in our own format."""
    return {
        _name(name, slot["name"]): {"description": slot["description"], "open": not slot["is_categorical"]}
        | ({"values": slot["possible_values"]} if slot["is_categorical"] else {})
        for name, service, held in _services(schema)
        for slot in service["slots"]
        if slot["name"] in held
    }


def intents(schema: list[dict[str, Any]]) -> dict[str, Any]:
    """For each service of a schema file: its description, the slots that no state holds, and its intents."""
    return {
        name: {
            "description": service["description"],
            "other_slots": {
                _name(name, slot["name"]): slot["description"] for slot in service["slots"] if slot["name"] not in held
            },
            "intents": [
                {
                    "name": intent["name"],
                    "description": intent["description"],
                    "transactional": intent["is_transactional"],
                    "required": [_name(name, slot) for slot in intent["required_slots"]],
                    "optional": [_name(name, slot) for slot in intent["optional_slots"]],
                }
                for intent in service.get("intents", ())
            ],
        }
        for name, service, held in _services(schema)
    }


def _reply(turn: dict[str, Any], annotation: dict[str, Any] | None) -> Message:
    text, frames = turn["utterance"], turn["frames"]
    if annotation:
        spans = [
            (start, end, multiwoz.act_slot(act.lower().partition("-")[0], slot))
            for act, slot, _, start, end in annotation["span_info"]
        ]
        return multiwoz.annotated(text, annotation["dialog_act"], spans)
    acts = {act_name(f["service"].lower(), a["act"], a["slot"]) for f in frames for a in f.get("actions", ())}
    spans = [(s["start"], s["exclusive_end"], s["slot"]) for frame in frames for s in frame["slots"] if "start" in s]
    reply = {"role": "assistant", "content": text}
    return reply | ({"acts": sorted(acts), "template": template_of(text, spans)} if acts else {})


def _wishes(frames: list[dict[str, Any]]) -> Message:
    """What a user's frames say besides the state."""
    states = {frame["service"].lower(): frame["state"] for frame in frames}
    requested = [_name(service, slot) for service, state in states.items() for slot in state.get("requested_slots", ())]
    acts = dict.fromkeys(action["act"].lower() for frame in frames for action in frame.get("actions", ()))
    intent = {service: state.get("active_intent", "NONE") for service, state in states.items()}
    return {"intent": intent, "requested": requested or None, "user_acts": list(acts) or None}


def dialogue(entry: dict[str, Any], acts: dict[str, Any]) -> Dialogue:
    """A turn has frames only for the services that it touches, so the others keep their state.

    MultiWOZ 2.2, whose ids end in `.json`, is tracked over all its domains, so its frames and services are not named.
    """
    messages: list[Message] = []
    services: dict[str, Label] = {}
    booked: list[str] = []
    annotations, is_multiwoz = acts.get(entry["dialogue_id"], {}), entry["dialogue_id"].endswith(".json")
    for index, turn in enumerate(entry["turns"]):
        frames = turn["frames"]
        if not is_user(turn["speaker"]):
            done = (f["service"].lower() for f in frames for a in f.get("actions", ()) if a["act"] == "NOTIFY_SUCCESS")
            booked = list(dict.fromkeys([*booked, *done]))
            messages.append(_reply(turn, annotations.get(str(index))) | {"booked": booked or None})
            continue
        for frame in frames:
            services[frame["service"].lower()] = {
                _name(frame["service"], slot): values[0] if len(values) == 1 else values
                for slot, given in frame["state"]["slot_values"].items()
                if (values := list(map(chosen_value, given)))
            }
        state = {slot: value for label in services.values() for slot, value in label.items()}
        message = {"role": "user", "content": turn["utterance"], "state": state}
        messages.append(message if is_multiwoz else message | _wishes(frames))
    domains = None if is_multiwoz else list(dict.fromkeys([*map(str.lower, entry["services"]), *services]))
    return {"id": entry["dialogue_id"].removesuffix(".json"), "messages": messages, "schema_domains": domains}
