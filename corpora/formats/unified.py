"""ConvLab-3's unified format."""

from typing import Any

from ...dialogue import Dialogue, Message
from . import multiwoz
from .annotations import act_name, chosen_value, is_user, places, template_of


def _name(slot: str) -> str:
    return {"ref": "reference"}.get(slot, slot.replace(" ", ""))


def _reply(turn: dict[str, Any]) -> Message:
    text, acts = turn["utterance"], [act for group in turn.get("dialogue_acts", {}).values() for act in group]
    reply = {"role": "assistant", "content": text}
    if acts:
        reply["acts"] = sorted({act_name(act["domain"], act["intent"], _name(act["slot"])) for act in acts})
        spans = [(act["start"], act["end"], _name(act["slot"])) for act in acts if "start" in act]
        for act in acts:  # the format gives no span for a categorical value
            if "start" not in act and act.get("value", "").lower() not in ("", "yes", "no", "true", "false"):
                spans += places(text, act["value"], _name(act["slot"]), spans)[:1]
        reply["template"] = template_of(text, spans)
    if "booked" in turn:
        reply["booked"] = [domain for domain, bookings in turn["booked"].items() if bookings]
    return reply


def _goal(goal: dict[str, Any], dataset: str) -> dict[str, Any]:
    """Where a constraint reads `a|b`, the first could not be met and the last is the one that counts."""
    wanted = {}
    for domain, informed in goal.get("inform", {}).items():
        values = {_name(slot): value.rpartition("|")[2] for slot, value in informed.items()}
        constraints = {slot: value for slot, value in values.items() if not slot.startswith("book")}
        asked = map(_name, goal.get("request", {}).get(domain, ()))
        requests = [name for name in asked if name in multiwoz.REQUESTS or "multiwoz" not in dataset]
        wanted[domain] = {"constraints": constraints, "requests": requests + ["reference"] * (constraints != values)}
    return wanted


def _label(value: str, dataset: str) -> str | list[str]:
    """MultiWOZ's `cheap|moderate` is one value, as in `data.json`. In other data sets a bar joins spellings."""
    if "multiwoz" in dataset or not dataset:
        return value
    values = list(map(chosen_value, value.split("|")))
    return values if len(values) > 1 else values[0]


def dialogue(entry: dict[str, Any]) -> Dialogue:
    messages: list[Message] = []
    for turn in entry["turns"]:
        if not is_user(turn["speaker"]):
            messages.append(_reply(turn))
            continue
        messages.append({"role": "user", "content": turn["utterance"]})
        if "state" in turn:
            messages[-1]["state"] = {
                f"{domain}-{_name(slot)}": _label(value, entry.get("dataset", ""))
                for domain, slots in turn["state"].items()
                for slot, value in slots.items()
                if value
            }
    goal = _goal(entry.get("goal", {}), entry.get("dataset", "")) or None
    return {"id": entry["dialogue_id"], "messages": messages, "goal": goal, "split": entry.get("data_split")}
