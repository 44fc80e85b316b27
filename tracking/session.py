"""Where a conversation stands, and the plain JSON result that holds it between calls."""

from dataclasses import dataclass, field
from typing import Any, NotRequired, Self, TypedDict

from ..dialogue import NONE, InputError, State, changed_slots, describe, domains_of, normalize
from .belief import Alternatives
from .turns import Spoken
from .utterances import LONGEST_PIECE

LONGEST_VALUE = 10_000


class Result(TypedDict):
    """What a pipeline gives. Only an assistant's has the keys after `memory`. The docs say what each means."""

    state: State
    confidence: dict[str, float]
    changed: list[str]
    memory: dict[str, Any]
    content: NotRequired[str]
    template: NotRequired[str]
    acts: NotRequired[list[str]]
    first_choice: NotRequired[bool]
    domains: NotRequired[list[str]]
    matches: NotRequired[dict[str, int]]
    pending: NotRequired[dict[str, Any] | None]
    error: NotRequired[str | None]


@dataclass
class Session:
    """A conversation in progress: its belief, its window of `messages`, and its active `domains`."""

    state: State
    confidence: dict[str, float]
    changed: list[str] = field(default_factory=list)
    messages: list[Spoken] = field(default_factory=list)
    domains: list[str] = field(default_factory=list)
    alternatives: Alternatives = field(default_factory=dict)

    @classmethod
    def resume(cls, previous: Any, slots: list[str]) -> Self:
        """Carry on from a result, which the caller may have edited, or start afresh from `None`."""
        session = cls({}, dict.fromkeys(slots, 1.0))
        if previous is None:
            return session
        if not isinstance(previous, dict) or not isinstance(previous.get("state"), dict):
            raise InputError(f'`previous` must be an earlier result, with its "state"; found {describe(previous)}')
        for slot, value in previous["state"].items():
            if slot not in session.confidence:
                raise InputError(f"the state has the unknown slot {describe(slot)}; the slots are {', '.join(slots)}")
            if not isinstance(value, str | None) or len(value or "") > LONGEST_VALUE:
                raise InputError(
                    f"the state's value for {slot!r} must be a string of at most {LONGEST_VALUE:,} characters, "
                    f"found {describe(value)}"
                )
        session.state = {slot: v for slot, v in previous["state"].items() if v and normalize(v) not in ("", NONE)}
        try:
            session.recall(previous, previous.get("memory") or {"state": session.state, "messages": [], "domains": []})
        except (AttributeError, KeyError, OverflowError, RecursionError, TypeError, ValueError) as error:
            raise InputError(f'`previous` is damaged ({error!r}); edit nothing in a result but its "state"') from None
        return session

    def recall(self, previous: dict[str, Any], memory: dict[str, Any]) -> None:
        """Take over a result's memory. It may have come back over a network, so nothing in it is taken on trust."""
        edited, domains = changed_slots(memory["state"], self.state), set(domains_of(list(self.confidence)))
        kept, earlier = self.confidence.keys() - edited, previous.get("confidence") or {}
        self.confidence |= {slot: float(earlier.get(slot, 1.0)) for slot in kept}
        self.changed = list(previous.get("changed") or [])
        self.domains = [domain for domain in memory["domains"] if domain in domains]
        for message in memory["messages"]:
            role, content, stale = message["role"], message["content"], {*message.get("stale", ()), *edited}
            if role not in ("user", "assistant") or not isinstance(content, str) or len(content) > LONGEST_PIECE:
                raise ValueError("its memory holds more text than a result does, or something else")
            self.messages.append(Spoken(role, content, bool(message.get("is_own")), tuple(sorted(stale))))
        self.alternatives = {slot: dict(v) for slot, v in memory.get("alternatives", {}).items() if slot in kept}
        if not all(isinstance(v, str) and 0 <= p <= 1 for some in self.alternatives.values() for v, p in some.items()):
            raise ValueError("its memory holds a probability that is none")

    def result(self) -> Result:
        messages = [message._asdict() | {"stale": list(message.stale)} for message in self.messages]
        memory = {
            "messages": [{key: v for key, v in message.items() if v or key == "content"} for message in messages],
            "state": dict(self.state),
            "domains": list(self.domains),
            "alternatives": {slot: dict(values) for slot, values in self.alternatives.items()},
        }
        return Result(state=dict(self.state), confidence=dict(self.confidence), changed=[*self.changed], memory=memory)
