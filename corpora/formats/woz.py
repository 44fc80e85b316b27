"""WOZ 2.0 and DSTC2, in the layout of the Neural Belief Tracker."""

from typing import Any

from ...dialogue import Dialogue, Message, State
from .annotations import act_name, plain_value

DOMAIN = "restaurant"


def _acts(system_acts: list[Any]) -> list[str]:
    """A name is a slot that the system asks for, and a pair is a value that it asks the user to confirm."""
    kinds = (("request", act) if isinstance(act, str) else ("confirm", act[0]) for act in system_acts)
    return sorted({act_name(DOMAIN, kind, slot.replace(" ", "")) for kind, slot in kinds})


def dialogue(entry: dict[str, Any], asr: bool) -> Dialogue:
    """With `asr`, a user's text is the speech recogniser's best guess in place of the transcript."""
    messages: list[Message] = []
    state: State = {}
    for turn in entry["dialogue"]:
        if turn["system_transcript"]:
            acts = _acts(turn.get("system_acts", []))
            messages.append({"role": "assistant", "content": turn["system_transcript"], "acts": acts or None})
        pairs = turn["turn_label"]
        if "belief_state" in turn:
            state, pairs = {}, [pair for act in turn["belief_state"] if act["act"] == "inform" for pair in act["slots"]]
        state = state | {
            f"{DOMAIN}-{slot.replace(' ', '')}": plain_value(value)
            for slot, value in pairs
            if slot.strip() not in ("", "request")
        }
        heard = max(turn["asr"], key=lambda guess: guess[1], default=[""])[0] if asr else turn["transcript"]
        messages.append({"role": "user", "content": heard, "state": state})
    return {"id": str(entry["dialogue_idx"]), "messages": messages}
