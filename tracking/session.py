"""Where a conversation stands, and the plain JSON result that holds it between calls."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, NotRequired, Self, TypedDict

from ..dialogue import DONTCARE, InputError, State, changed_slots, describe, items_of, joined, moment
from ..schema.filling import Filled, checked_state, missing
from ..schema.slots import Schema, Slot
from .belief import Alternatives
from .schema_index import SchemaIndex
from .turns import Spoken
from .utterances import LONGEST_PIECE

LONGEST_VALUE = 10_000


class Result(TypedDict):
    """What a pipeline gives. Only an assistant's has the keys after `memory`. The docs say what each means."""

    state: Filled
    confidence: dict[str, float]
    changed: list[str]
    missing: list[str]
    user_acts: list[str]
    memory: dict[str, Any]
    content: NotRequired[str]
    template: NotRequired[str]
    acts: NotRequired[list[str]]
    first_choice: NotRequired[bool]
    domains: NotRequired[list[str]]
    matches: NotRequired[dict[str, int]]
    pending: NotRequired[dict[str, Any] | None]
    error: NotRequired[str | None]
    handover: NotRequired[bool]


@dataclass
class Session:
    """A conversation in progress: its belief, its window of `messages`, and its active `domains`.

    Attributes:
        now: When the messages that are being read were said.
        user_acts: What the user did in the latest.
    """

    index: SchemaIndex
    now: datetime
    state: State
    confidence: dict[str, float]
    changed: list[str] = field(default_factory=list)
    messages: list[Spoken] = field(default_factory=list)
    domains: list[str] = field(default_factory=list)
    alternatives: Alternatives = field(default_factory=dict)
    user_acts: list[str] = field(default_factory=list)

    @classmethod
    def resume(cls, previous: Any, index: SchemaIndex, now: Any = None) -> Self:
        """Carry on from a result, which the caller may have edited, or start afresh from `None`."""
        session = cls(index, moment(now), {}, dict.fromkeys(index.slots, 1.0))
        if previous is None:
            return session
        if not isinstance(previous, dict) or not isinstance(previous.get("state"), dict):
            raise InputError(f'`previous` must be an earlier result, with its "state"; found {describe(previous)}')
        try:
            memory = previous.get("memory")
            session.state = _checked(previous["state"], memory["state"] if memory else {}, index.schema)
            session.recall(previous, memory or {"state": session.state, "messages": [], "domains": []})
        except InputError:
            raise
        except (AttributeError, KeyError, OverflowError, RecursionError, TypeError, ValueError) as error:
            raise InputError(f'`previous` is damaged ({error!r}); edit nothing in a result but its "state"') from None
        return session

    def recall(self, previous: dict[str, Any], memory: dict[str, Any]) -> None:
        """Take over a result's memory. It may have come back over a network, so nothing in it is taken on trust."""
        edited, domains = changed_slots(memory["state"], self.state), self.index.domains
        kept, earlier = self.confidence.keys() - edited, previous.get("confidence") or {}
        self.confidence |= {slot: float(earlier.get(slot, 1.0)) for slot in kept}
        self.changed, self.user_acts = (list(previous.get(key) or []) for key in ("changed", "user_acts"))
        self.domains = [domain for domain in memory["domains"] if domain in domains]
        for message in memory["messages"]:
            role, content, stale = message["role"], message["content"], {*message.get("stale", ()), *edited}
            if role not in ("user", "assistant") or not isinstance(content, str) or len(content) > LONGEST_PIECE:
                raise ValueError("its memory holds more text than a result does, or something else")
            now = moment(message["now"]) if "now" in message else None
            self.messages.append(Spoken(role, content, bool(message.get("is_own")), tuple(sorted(stale)), now))
        self.alternatives = {slot: dict(v) for slot, v in memory.get("alternatives", {}).items() if slot in kept}
        if not all(isinstance(v, str) and 0 <= p <= 1 for some in self.alternatives.values() for v, p in some.items()):
            raise ValueError("its memory holds a probability that is none")

    def result(self) -> Result:
        messages = [
            message._asdict() | {"stale": list(message.stale), "now": message.now and message.now.isoformat()}
            for message in self.messages
        ]
        memory = {
            "messages": [{key: v for key, v in message.items() if v or key == "content"} for message in messages],
            "state": dict(self.state),
            "domains": list(self.domains),
            "alternatives": {slot: dict(values) for slot, values in self.alternatives.items()},
        }
        state = {slot: _shown(value, self.index.schema[slot]) for slot, value in self.state.items()}
        return Result(
            state=state,
            confidence=dict(self.confidence),
            changed=list(self.changed),
            missing=missing(state, self.index.schema),
            user_acts=list(self.user_acts),
            memory=memory,
        )


def _shown(value: str, slot: Slot) -> str | list[str]:
    return items_of(value) if slot.multiple and value != DONTCARE else value


def _checked(state: dict[str, Any], remembered: State, schema: Schema) -> State:
    """A result's state as a tracker holds it. Each value that the caller has edited is checked against the schema."""
    for slot, value in state.items():
        if len(str(value)) > LONGEST_VALUE:
            raise InputError(f"the state's value for {describe(slot)} has more than {LONGEST_VALUE:,} characters")
    own = {slot: _shown(remembered[slot], schema[slot]) for slot in remembered.keys() & schema.keys()}
    edits = {
        slot: value
        for slot, value in state.items()
        if not (isinstance(value, str | list) and value and value == own.get(slot))
    }
    state = {slot: value for slot, value in state.items() if slot not in edits} | checked_state(edits, schema)
    return {slot: joined(value) if isinstance(value, list) else value for slot, value in state.items()}
