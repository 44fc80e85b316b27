"""Writes a model's predictions into dialogues, and scores such dialogues against gold ones."""

import logging
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import TYPE_CHECKING, Any

from ..corpora.inference import list_slots
from ..corpora.tables import Row
from ..dialogue import Dialogue, InputError, Message, exchanges, first_spellings, user_messages
from ..schema.slots import Schema, Slot
from . import protocol, success
from .states import state_scores
from .success import SystemTurn, by_domain

if TYPE_CHECKING:
    from ..tracking.tracker import Tracker

logger = logging.getLogger(__name__)

CHUNK = 512
"""How many dialogues are rolled out together, and so held in memory."""


def predict(tracker: "Tracker", dialogues: Iterable[Dialogue]) -> Iterator[Dialogue]:
    """The dialogues in their order, with the model's state on each user message, and an assistant's reply after it."""
    remaining = iter(dialogues)
    while chunk := list(islice(remaining, CHUNK)):
        for dialogue, rollout in zip(chunk, tracker.roll_out(chunk), strict=True):
            yield dialogue | {"messages": list(_predicted(dialogue["messages"], iter(rollout.turns)))}


def _predicted(messages: list[Message], results: Iterator[Mapping[str, Any]]) -> Iterator[Message]:
    replied = False
    for message in messages:
        if message["role"] == "user":
            result = next(results)
            said = {key: value for key, value in message.items() if key != "domains"}
            yield said | {key: result[key] for key in ("state", "confidence", "domains") if key in result}
            if replied := "content" in result:
                keys = "content", "template", "acts", "domains", "first_choice"
                yield {"role": "assistant"} | {key: result[key] for key in keys}
        elif not (replied and message["role"] == "assistant"):
            yield message


def system_turns(dialogue: Dialogue) -> list[SystemTurn | None]:
    """For each user message, the reply to it in the leaderboard's terms, if it has a template."""
    turns: list[SystemTurn | None] = []
    state: dict[str, str] = {}
    for user, reply in exchanges(dialogue["messages"]):
        state = first_spellings(user["state"]) if "state" in user else state
        said = reply or {}
        turns.append(
            SystemTurn(said["template"], by_domain(state), said.get("domains")) if "template" in said else None
        )
    return turns


def scored_schema(gold: Sequence[Dialogue], slots: Iterable[str], declared: Mapping[str, Any] | None) -> Schema:
    """The types by which states are compared: as the corpus declares them, or else as the model has them.

    Of a slot that neither knows, the gold labels tell whether it holds lists. MultiWOZ's values are compared as text,
    as in every published figure.
    """
    known = slots if isinstance(slots, Mapping) else {}
    types: dict[str, dict[str, Any]] = {name: {} for name in slots}
    for name in list_slots(gold):
        types[name] = {"multiple": True}
    for name, said in [*((name, vars(slot)) for name, slot in known.items()), *(declared or {}).items()]:
        types[name] = types.get(name, {}) | {key: said[key] for key in ("open", "form", "multiple") if key in said}
    as_text: dict[str, Any] = {"form": "text"} if protocol.is_multiwoz(gold) else {}
    return {name: Slot(**settings | as_text) for name, settings in types.items()}


def score(
    predicted: Sequence[Dialogue],
    gold: Sequence[Dialogue],
    tables: Mapping[str, list[Row]] | None = None,
    slots: Iterable[str] = (),
    declared: Mapping[str, Any] | None = None,
    seen: Collection[str] | None = None,
) -> dict[str, Any]:
    """Score dialogues against the gold ones in the same places: their states, and their replies if they are a model's.

    Args:
        tables: The database, which Inform and Success need besides goals.
        slots: The model's schema, or the names of its slots. Slot accuracy is taken over them.
        declared: The corpus's slots in our own format. They say how a slot compares with a label and with its column.
        seen: The domains that training met.
    """
    scores = state_scores(gold, list(map(user_messages, predicted)), scored_schema(gold, slots, declared), seen)
    if not any(map(_is_tracked_only, predicted)):
        scores = reply_scores(list(map(system_turns, predicted)), gold, tables, declared) | scores
        choices = [m["first_choice"] for d in predicted for m in d["messages"] if "first_choice" in m]
        if choices:
            scores["not_first_choice"] = 100 * choices.count(False) / len(choices)
    if not scores:
        raise InputError('nothing to score: the gold dialogues have no "state" and no "template"')
    return scores


def _is_tracked_only(dialogue: Dialogue) -> bool:
    """A tracker's output keeps the logged replies, which are not its own to be scored on."""
    messages = dialogue["messages"]
    return any("confidence" in m for m in messages) and not any("domains" in m for m in messages if m["role"] != "user")


def reply_scores(
    predicted: Sequence[Sequence[SystemTurn | None]],
    gold: Sequence[Dialogue],
    tables: Mapping[str, list[Row]] | None,
    declared: Mapping[str, Any] | None,
) -> dict[str, Any]:
    """BLEU, Inform, Success and their combination, as far as the gold dialogues have templates and goals."""
    templates, references, judged = [], [], []
    for turns, dialogue in zip(predicted, gold, strict=True):
        replies = (reply for _, reply in exchanges(dialogue["messages"]))
        pairs = [(turn, reply) for turn, reply in zip(turns, replies, strict=False) if turn and reply]
        templates += [turn.response for turn, reply in pairs if "template" in reply]
        references += [reply["template"] for _, reply in pairs if "template" in reply]
        if dialogue.get("goal"):
            booked = [reply.get("booked", []) for _, reply in pairs]
            judged.append(([turn for turn, _ in pairs], booked, dialogue["goal"]))
    is_multiwoz = protocol.is_multiwoz(gold)
    rules = {"protocol": "multiwoz" if is_multiwoz else "general"}
    bleu = protocol.bleu if is_multiwoz else success.bleu
    scores: dict[str, Any] = {"bleu": bleu(templates, references)} | rules if templates else {}
    if not any(turns for turns, _, _ in judged):
        return scores
    if not tables:
        logger.warning("Inform and Success need the database; give it with --database.")
        return scores
    if any(turn.active_domains is None for turns, _, _ in judged for turn in turns):
        for turns, _, _ in judged:
            protocol.estimate_domains(turns)
    judge = protocol.SuccessEvaluator(tables) if is_multiwoz else success.SuccessEvaluator(gold, tables, declared)
    verdicts = [judge.judge(*dialogue) for dialogue in judged]
    inform, succeeded = (100 * sum(column) / len(verdicts) for column in zip(*verdicts, strict=True))
    combined = {"combined": (inform + succeeded) / 2 + scores["bleu"]} if scores else {}
    return {"inform": inform, "success": succeeded} | scores | combined | rules


def described(scores: Mapping[str, Any]) -> str:
    """The scores as text: a line for each overall one, and then a table of the slots."""
    lines = [
        f"{name:<25}{value:>9.2f}" if isinstance(value, float) else f"{name:<25}{value:>9}"
        for name, value in scores.items()
        if not isinstance(value, dict)
    ]
    if slots := scores.get("slots"):
        width = max(20, *map(len, slots))
        lines.append(f"\n{'slot (worst first)':<{width}} precision    recall  labelled predicted")
        row = "{precision:>10.2f}{recall:>10.2f}{labelled:>10}{predicted:>10}"
        lines += [slot.ljust(width) + row.format_map(figures) for slot, figures in slots.items()]
    return "\n".join(lines)
