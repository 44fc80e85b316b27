"""The roll-out through conversations, for evaluation and every pipeline."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from ..dialogue import Dialogue, Message, State, changed_slots, domains_of, is_spoken
from .backend import Backend, Runner
from .belief import Belief, kept_apart, with_alternatives, worth_keeping
from .calibration import calibrated
from .featurizer import Featurizer
from .passes import run_passes
from .session import Result, Session
from .turns import Batch, Outputs, Spoken, Turn


@dataclass
class Step[SomeSession: Session]:
    """A session that waits for the model to read its latest user message, or a piece of a long one."""

    session: SomeSession
    text: str  # the whole message
    before: State  # the state before its first piece
    complete: bool
    answered: bool  # whether the conversation already holds the reply
    is_last: bool  # whether the conversation ends with the message

    @property
    def turn(self) -> Turn:
        session = self.session
        return Turn(session.messages, session.state, session.domains, 0, session.index, session.now)


@dataclass(eq=False)
class Rollout:
    """A conversation on its way through the model.

    Attributes:
        turns: The result after each user message that has been read.
        steps: What is left to read.
    """

    session: Session
    turns: list[Result] = field(default_factory=list)
    steps: Iterator[Step[Any]] = field(default_factory=lambda: iter(()))

    @property
    def last(self) -> Result:
        return self.session.result()


class Tracker:
    """Rolls conversations out on the model's own states, a turn of many conversations at a time."""

    task = "dialogue-state-tracking"
    options: tuple[str, ...] = ()
    session_class: type[Session] = Session

    def __init__(self, featurizer: Featurizer, run: Runner, batch_size: int = 32) -> None:
        self.featurizer, self.backend, self.batch_size = featurizer, Backend(featurizer, run), batch_size
        self.config = featurizer.config

    def roll_out(
        self, dialogues: Sequence[Dialogue], previous: Sequence[Any] | None = None, batch_size: int = 0
    ) -> list[Rollout]:
        unfinished = rollouts = list(map(self.begin, dialogues, previous or [None] * len(dialogues), strict=True))
        while unfinished:
            unfinished = self.step(unfinished, batch_size)
        return rollouts

    def begin(self, dialogue: Dialogue, previous: Any) -> Rollout:
        rollout = Rollout(self.session_class.resume(previous, self.featurizer.index_of(dialogue), dialogue.get("now")))
        rollout.steps = self._walk(rollout.session, dialogue["messages"])
        return rollout

    def step(self, rollouts: list[Rollout], batch_size: int = 0) -> list[Rollout]:
        """Read one more piece of each conversation, and give those that may have more."""
        waiting = [(step, rollout) for rollout in rollouts if (step := next(rollout.steps, None))]
        steps = sorted((step for step, _ in waiting), key=lambda step: self.featurizer.length(step.turn))
        for start in range(0, len(steps), size := batch_size or self.batch_size):
            self.advance(steps[start : start + size])
        for step, rollout in waiting:
            if step.complete:
                rollout.turns.append(rollout.last)
        return [rollout for step, rollout in waiting if not (step.complete and step.is_last)]

    def _walk(self, session: Session, messages: list[Message]) -> Iterator[Step[Any]]:
        spoken = list(filter(is_spoken, messages))
        for message, following in zip(spoken, [*spoken[1:], None], strict=False):
            before, pieces = session.state, self.featurizer.pieces([message])
            answered = following is not None and following["role"] == "assistant"
            if message["role"] == "assistant":
                self.follow(session, message["content"])
            for piece in pieces:
                self.hear(session, piece)
                if message["role"] == "user":
                    yield Step(session, message["content"], before, piece is pieces[-1], answered, following is None)

    def follow(self, session: Any, reply: str) -> None:
        """Take note of a logged reply, before it enters the window."""

    def hear(self, session: Session, message: Spoken) -> None:
        if session.index.rests_on_now(message.content, session.now):
            message = message._replace(now=session.now)
        session.messages = [*session.messages, message][-self.config.window :]

    def advance(self, steps: list[Step[Any]]) -> tuple[Batch, Outputs]:
        """Bring each session's state up to its latest message. Gives the first pass's input and outputs."""
        batch = self.featurizer.encode([step.turn for step in steps])
        beliefs, outputs = run_passes(self.featurizer, batch, self.backend.score)
        for step, belief in zip(steps, beliefs, strict=True):
            session, before = step.session, step.session.state
            self._respect_edits(step.turn, belief)
            belief = with_alternatives(belief, before, session.alternatives, self.config.persistence)
            if self.config.keep_unlike_apart:
                belief = kept_apart(belief, before, session.index.schema)
            session.alternatives = worth_keeping(belief.alternatives)
            session.state = {slot: belief.state[slot] for slot in session.index.slots if slot in belief.state}
            session.changed = changed_slots(step.before, session.state)
            moved = changed_slots(before, session.state)
            session.domains = domains_of(moved) or session.domains
            scaled = calibrated(list(belief.confidence.values()), *self.config.calibration)
            for slot, confidence in zip(belief.confidence, scaled, strict=True):
                if slot not in moved:
                    confidence = min(confidence, session.confidence[slot])  # keeping a value does not make it surer
                session.confidence[slot] = round(confidence, 4)
        for step, logits in zip(steps, outputs.get("user_acts", ()), strict=False):
            step.session.user_acts = [
                act for act, logit in zip(self.config.user_acts, logits, strict=True) if logit > 0
            ]
        return batch, outputs

    def _respect_edits(self, turn: Turn, belief: Belief) -> None:
        """Predict the slots that the caller has edited from what was said since, and from nothing older."""
        if not (edited := {slot for message in turn.messages for slot in message.stale}):
            return
        since = replace(turn, messages=[message for message in turn.messages if not message.stale])
        [fresh], _ = run_passes(self.featurizer, self.featurizer.encode([since]), self.backend.score)
        for slot in edited & fresh.confidence.keys():
            belief.confidence[slot] = fresh.confidence[slot]
            belief.alternatives[slot] = fresh.alternatives.get(slot, {})
            belief.state.pop(slot, None)
            if slot in fresh.state:
                belief.state[slot] = fresh.state[slot]
