"""Where a conversation stands, and the plain JSON result that holds it between calls."""

from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any, Self

from .dialogue import (
    NONE,
    InputError,
    Message,
    State,
    changed_slots,
    check_messages,
    describe,
    domains_of,
    fold,
    is_spoken,
)
from .ledger import Ledger
from .turns import Rivals

Result = dict[str, Any]
REPLY_KEYS = "domains", "matches", "acts", "template", "content", "first_choice", "error"
LONGEST_VALUE = 10_000
LONGEST_PIECE = 2_000
"""The most characters in one message of the window. A longer message is cut into several."""


@dataclass
class Session:
    """A conversation in progress.

    Attributes:
        messages: The window. A message's `stale` lists the slots that the caller has edited since it was said.
        domains: The active domains.
        doubts: For each slot that is in doubt, the probabilities of the other values that it might have.
        venues: For an assistant, the offered row of each domain.
        ledger: For an assistant, the bookings.
        reply: For an assistant, the keys that its last reply adds to a result.
    """

    state: State
    confidence: dict[str, float]
    changed: list[str] = field(default_factory=list)
    messages: list[Message] = field(default_factory=list)
    domains: list[str] = field(default_factory=list)
    doubts: Rivals = field(default_factory=dict)
    venues: dict[str, Any] = field(default_factory=dict)
    ledger: Ledger = field(default_factory=Ledger)
    reply: dict[str, Any] = field(default_factory=dict)

    @classmethod
    def resume(cls, previous: Any, slots: list[str]) -> Self:
        """Carry on from a result, which the caller may have edited, or start afresh from `None`."""
        sure = dict.fromkeys(slots, 1.0)
        if previous is None:
            return cls({}, sure)
        if not isinstance(previous, dict) or not isinstance(previous.get("state"), dict):
            raise InputError(f'`previous` must be an earlier result, with its "state"; found {describe(previous)}')
        for slot, value in previous["state"].items():
            if slot not in sure:
                raise InputError(f"the state has the unknown slot {describe(slot)}; the slots are {', '.join(slots)}")
            if not isinstance(value, str | None) or len(value or "") > LONGEST_VALUE:
                raise InputError(
                    f"the state's value for {slot!r} must be a string of at most {LONGEST_VALUE:,} characters, "
                    f"found {describe(value)}"
                )
        state = {slot: value for slot, value in previous["state"].items() if value and fold(value) not in ("", NONE)}
        domains = domains_of(slots)
        try:
            memory = previous.get("memory") or {"state": state, "messages": [], "domains": []}
            _check_memory(memory)
            edited = changed_slots(memory["state"], state)
            earlier = previous.get("confidence") or {}
            return cls(
                state,
                {slot: 1.0 if slot in edited else float(earlier.get(slot, 1.0)) for slot in slots},
                list(previous.get("changed") or []),
                [
                    message | {"stale": sorted({*message.get("stale", ()), *edited})} if edited else dict(message)
                    for message in memory["messages"]
                ],
                [domain for domain in memory["domains"] if domain in domains],
                {slot: dict(d) for slot, d in memory.get("doubts", {}).items() if slot in sure and slot not in edited},
                dict(deepcopy(memory.get("venues", {}))),
                Ledger.from_json(memory.get("bookings", {})),
                {key: previous[key] for key in REPLY_KEYS if key in previous},
            )
        except (AttributeError, KeyError, OverflowError, RecursionError, TypeError, ValueError) as error:
            raise InputError(f'`previous` is damaged ({error!r}); edit nothing in a result but its "state"') from None

    def result(self) -> Result:
        memory: dict[str, Any] = {
            "messages": [dict(message) for message in self.messages],
            "state": dict(self.state),
            "domains": list(self.domains),
        }
        if self.doubts:
            memory["doubts"] = {slot: dict(rivals) for slot, rivals in self.doubts.items()}
        if self.venues:
            memory["venues"] = deepcopy(self.venues)
        if bookings := self.ledger.to_json():
            memory["bookings"] = bookings
        pending = {"pending": self.ledger.pending and self.ledger.pending.shown()} if self.reply else {}
        return {
            "state": dict(self.state),
            "confidence": dict(self.confidence),
            "changed": list(self.changed),
            **self.reply,
            **pending,
            "memory": memory,
        }


def _check_memory(memory: dict[str, Any]) -> None:
    """A result may come back over a network, so nothing in it is taken on trust."""
    check_messages(memory["messages"])
    texts = [*memory["domains"], *(text for m in memory["messages"] for text in [m["content"], *m.get("stale", ())])]
    for rivals in memory.get("doubts", {}).values():
        texts += rivals
        if not all(0 <= chance <= 1 for chance in rivals.values()):
            raise ValueError("its memory holds a probability that is none")
    for venue in memory.get("venues", {}).values():
        if offered := venue.get("offered"):
            texts += offered["label"], offered["id"], str(offered["own"])
    if not all(isinstance(text, str) for text in texts) or not all(map(is_spoken, memory["messages"])):
        raise TypeError("its memory holds something that is not text")
    if any(len(message["content"]) > LONGEST_PIECE for message in memory["messages"]):
        raise ValueError("its memory holds more text than a result does")
