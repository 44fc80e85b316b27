"""The passes over a turn and the roll-out through a dialogue, for training, evaluation and every pipeline."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import torch

from .calibration import calibrated
from .dialogue import Message, State, changed_slots, domains_of, is_spoken
from .doubts import averaged, kept_apart, with_doubts, worth_keeping
from .session import Result, Session
from .turns import Inputs, Prediction, Turn

SETTLED = 0.9
"""Averaged with a further pass, a value that is surer than this all but always stands."""


class Pass(NamedTuple):
    """One run of the scorer, over those `rows` of the batch whose input had changed."""

    rows: list[int]
    inputs: Inputs
    outputs: Any


def run_passes(
    model: Any, inputs: Inputs, forward: Callable[..., Any] | None = None
) -> tuple[list[Prediction], list[Pass]]:
    """Algorithm 1 of the CSIL paper: score, hand the confident slots to the updater, and score again.

    A turn whose state the updater leaves alone has nothing new to read, so it is done, except in training.
    The paper's answer is the last pass's. Under the `point` scorer, each pass is averaged with the answer so far,
    and a turn is also done once every slot is `SETTLED`.
    A trainer gives its own `forward(inputs, **reused)`.
    """
    config, processor = model.config, model.processor
    rows = list(range(len(inputs.layouts)))
    predictions: dict[int, Prediction] = {}
    passes: list[Pass] = []
    reused: dict[str, torch.Tensor] = {}
    for remaining in reversed(range(config.passes)):
        trained = config.train_all_passes or processor.points or not remaining
        with torch.set_grad_enabled(torch.is_grad_enabled() and trained):
            inputs.to(model.device, non_blocking=True)
            outputs = forward(inputs, **reused) if forward else model(**inputs, **reused)
        passes.append(Pass(rows, inputs, outputs))
        if model.training and not remaining:
            break
        latest = processor.decode(outputs, inputs)
        for row, prediction in zip(rows, latest, strict=True):
            is_mean = processor.points and row in predictions
            predictions[row] = averaged(predictions[row], prediction) if is_mean else prediction
        if not remaining:
            break
        drafts = list(map(model.update, inputs.drafts, latest))
        again = [n for n, draft in enumerate(drafts) if model.training or draft != inputs.drafts[n]]
        if processor.points and not model.training:
            again = [n for n in again if min(predictions[rows[n]].confidence.values()) <= SETTLED]
        if not again:
            break
        if processor.points:
            kept = again if len(again) < len(rows) else slice(None)  # a slice copies nothing
            reused = {name: outputs[name][kept] for name in ("encoded", "memory", "slots")}
        rows, inputs = [rows[n] for n in again], processor.redraft(inputs, again, [drafts[n] for n in again])
    return list(predictions.values()), passes


@dataclass
class Step:
    """A session that waits for the model to read its latest user message, or a piece of a long one."""

    session: Session
    text: str  # the whole message
    before: State  # the state before its first piece
    complete: bool
    answered: bool  # whether the conversation already holds the reply
    is_last: bool  # whether the conversation ends with the message

    @property
    def turn(self) -> Turn:
        return Turn(self.session.messages, self.session.state, self.session.domains)


@dataclass(eq=False)
class Rollout:
    """A conversation on its way through the model.

    Attributes:
        turns: The result after each user message that has been read.
        steps: What is left to read.
    """

    session: Session
    turns: list[Result] = field(default_factory=list)
    steps: Iterator[Step] = field(default_factory=lambda: iter(()))

    @property
    def last(self) -> Result:
        return self.session.result()


class Tracker:
    """Rolls conversations out on the model's own states, a turn of many conversations at a time."""

    def __init__(self, model: Any, batch_size: int = 32) -> None:
        self.model, self.processor, self.batch_size = model, model.processor, batch_size

    def roll_out(self, conversations: Sequence[list[Message]], previous: Sequence[Any] | None = None) -> list[Rollout]:
        unfinished = rollouts = list(map(self.begin, conversations, previous or [None] * len(conversations)))
        while unfinished:
            unfinished = self.step(unfinished)
        return rollouts

    def begin(self, messages: list[Message], previous: Any) -> Rollout:
        rollout = Rollout(Session.resume(previous, self.processor.slots))
        rollout.steps = self._walk(rollout.session, messages)
        return rollout

    @torch.inference_mode()
    def step(self, rollouts: list[Rollout]) -> list[Rollout]:
        """Read one more piece of each conversation, and give those that may have more."""
        waiting = [(step, rollout) for rollout in rollouts if (step := next(rollout.steps, None))]
        steps = sorted((step for step, _ in waiting), key=lambda step: self.processor.length(step.turn))
        for start in range(0, len(steps), self.batch_size):
            self.advance(steps[start : start + self.batch_size])
        for step, rollout in waiting:
            if step.complete:
                rollout.turns.append(rollout.last)
        return [rollout for step, rollout in waiting if not (step.complete and step.is_last)]

    def _walk(self, session: Session, messages: list[Message]) -> Iterator[Step]:
        spoken = list(filter(is_spoken, messages))
        for message, following in zip(spoken, [*spoken[1:], None], strict=False):
            before, pieces = session.state, self.processor.pieces([message])
            answered = following is not None and following["role"] == "assistant"
            if message["role"] == "assistant":
                self.follow(session, message["content"])
            for piece in pieces:
                self.hear(session, piece)
                if message["role"] == "user":
                    yield Step(session, message["content"], before, piece is pieces[-1], answered, following is None)

    def follow(self, session: Session, reply: str) -> None:
        """Take note of a logged reply, before it enters the window."""

    def hear(self, session: Session, message: Message) -> None:
        session.messages = [*session.messages, message][-self.model.config.window :]

    def advance(self, steps: list[Step]) -> list[Pass]:
        """Bring each session's state up to its latest message."""
        predictions, passes = run_passes(self.model, self.processor.encode([step.turn for step in steps]))
        for step, prediction in zip(steps, predictions, strict=True):
            session = step.session
            self._respect_edits(session, prediction)
            before = session.state
            prediction = with_doubts(prediction, before, session.doubts, self.model.config.persistence)
            if self.processor.points:
                prediction = kept_apart(prediction, before, self.processor.schema)
            session.doubts = worth_keeping(prediction.rivals)
            session.state = {s: prediction.state[s] for s in self.processor.slots if s in prediction.state}
            session.changed = changed_slots(step.before, session.state)
            moved = changed_slots(before, session.state)
            session.domains = domains_of(moved) or session.domains
            scaled = calibrated(list(prediction.confidence.values()), *self.model.config.calibration)
            for slot, confidence in zip(prediction.confidence, scaled, strict=True):
                if slot not in moved:
                    confidence = min(confidence, session.confidence[slot])  # keeping a value does not make it surer
                session.confidence[slot] = round(confidence, 4)
        return passes

    def _respect_edits(self, session: Session, prediction: Prediction) -> None:
        """Predict the slots that the caller has edited from what was said since, and from nothing older."""
        edited = {slot for message in session.messages for slot in message.get("stale", ())}
        if not edited:
            return
        since = [message for message in session.messages if "stale" not in message]
        [fresh], _ = run_passes(self.model, self.processor.encode([Turn(since, session.state, session.domains)]))
        for slot in edited & fresh.confidence.keys():
            prediction.confidence[slot] = fresh.confidence[slot]
            prediction.rivals[slot] = fresh.rivals.get(slot, {})
            prediction.state.pop(slot, None)
            if slot in fresh.state:
                prediction.state[slot] = fresh.state[slot]
