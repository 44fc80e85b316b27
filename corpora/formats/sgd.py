"""The Schema-Guided Dialogue layout, which MultiWOZ 2.2 shares."""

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


def _reply(turn: dict[str, Any], annotation: dict[str, Any] | None) -> Message:
    text, frames = turn["utterance"], turn["frames"]
    if annotation:
        spans = [
            (start, end, multiwoz.act_slot(act.lower().partition("-")[0], slot))
            for act, slot, _, start, end in annotation["span_info"]
        ]
        return multiwoz.annotated(text, annotation["dialog_act"], spans)
    acts = {act_name(frame["service"], a["act"], a["slot"]) for frame in frames for a in frame.get("actions", ())}
    spans = [(s["start"], s["exclusive_end"], s["slot"]) for frame in frames for s in frame["slots"] if "start" in s]
    reply = {"role": "assistant", "content": text}
    return reply | ({"acts": sorted(acts), "template": template_of(text, spans)} if acts else {})


def dialogue(entry: dict[str, Any], acts: dict[str, Any]) -> Dialogue:
    """A turn has frames only for the services that it touches, so the others keep their state."""
    messages: list[Message] = []
    services: dict[str, Label] = {}
    booked: list[str] = []
    annotations = acts.get(entry["dialogue_id"], {})
    for index, turn in enumerate(entry["turns"]):
        if not is_user(turn["speaker"]):
            done = (
                f["service"] for f in turn["frames"] if any(a["act"] == "NOTIFY_SUCCESS" for a in f.get("actions", ()))
            )
            booked = list(dict.fromkeys([*booked, *done]))
            messages.append(_reply(turn, annotations.get(str(index))) | {"booked": booked or None})
            continue
        for frame in turn["frames"]:
            service = frame["service"]
            services[service] = {
                f"{service}-{slot.removeprefix(f'{service}-')}": values[0] if len(values) == 1 else values
                for slot, given in frame["state"]["slot_values"].items()
                if (values := list(map(chosen_value, given)))
            }
        state = {slot: value for label in services.values() for slot, value in label.items()}
        messages.append({"role": "user", "content": turn["utterance"], "state": state})
    return {"id": entry["dialogue_id"].removesuffix(".json"), "messages": messages}
