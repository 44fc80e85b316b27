"""The MultiWOZ leaderboard's file format, and the pairing of a file's dialogues with the gold ones."""

import logging
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from ..corpora.files import located, open_text, read_json
from ..corpora.formats.reader import read_dialogues
from ..corpora.tables import Row
from ..dialogue import Dialogue, InputError, describe, user_messages
from .protocol import SHORT_NAMES
from .scoring import reply_scores, score, system_turns
from .states import state_scores
from .success import SystemTurn, gold_slots, slot_name

logger = logging.getLogger(__name__)


def _plain_id(name: object) -> str:
    return str(name).lower().removesuffix(".json")


def _ids(dialogues: Iterable[Dialogue]) -> list[str]:
    return [_plain_id(dialogue.get("id", number)) for number, dialogue in enumerate(dialogues, 1)]


def to_leaderboard(dialogues: Iterable[Dialogue]) -> dict[str, list[dict[str, Any]]]:
    dialogues = list(dialogues)
    if len(set(ids := _ids(dialogues))) < len(ids):
        raise InputError('the leaderboard format needs a different "id" on each dialogue')
    return {name: [asdict(turn) for turn in system_turns(d) if turn] for name, d in zip(ids, dialogues, strict=True)}


def _is_leaderboard(path: Path) -> bool:
    """It is one object of lists, where a line of our own format is an object with `messages`."""
    first = next((line for line in open_text(path) if line.strip()), "")
    return first.lstrip().startswith("{") and '"messages"' not in first and ".jsonl" not in path.name.lower()


def _system_turn(turn: dict[str, Any]) -> SystemTurn:
    state = {domain: {slot: str(value) for slot, value in slots.items()} for domain, slots in turn["state"].items()}
    domains = turn.get("active_domains")
    return SystemTurn(turn["response"] + "", state, None if domains is None else list(domains))


def read_leaderboard(path: Path) -> dict[str, list[SystemTurn]]:
    entries = {}
    for name, turns in read_json(path).items():
        try:
            entries[_plain_id(name)] = list(map(_system_turn, turns))
        except AttributeError, KeyError, TypeError:
            raise InputError(
                f'{path}: dialogue {name!r} must be a list of turns with a "response" and a "state" of domains, '
                f"found {describe(turns)}"
            ) from None
    return entries


def _paired[Entry](
    entries: Mapping[str, Entry], gold: Sequence[Dialogue], subset: bool
) -> tuple[list[Entry], list[Dialogue]]:
    ids = _ids(gold)
    missing = [name for name in ids if name not in entries]
    if missing and (not subset or len(missing) == len(ids)):
        raise InputError(
            f"{len(missing)} of {len(ids)} gold dialogues have no prediction, {missing[0]!r} among them; "
            "predict them all, or score a part with --subset"
        )
    if extra := len(entries.keys() - ids):
        logger.warning("Skipped %d predicted dialogue(s) that the gold file lacks.", extra)
    kept = [dialogue for name, dialogue in zip(ids, gold, strict=True) if name in entries]
    return [entries[name] for name in ids if name in entries], kept


def score_file(
    path: Path,
    gold: Sequence[Dialogue],
    tables: Mapping[str, list[Row]] | None,
    subset: bool = False,
    declared: Mapping[str, Any] | None = None,
) -> dict[str, Any]:
    """Score a file of predictions in our format or the leaderboard's."""
    if _is_leaderboard(path):
        entries = read_leaderboard(path)
        with located(path):
            return _score_turns(*_paired(entries, gold, subset), tables, declared)
    predicted = list(read_dialogues(path))
    with located(path):
        if (ids := _ids(predicted)) != _ids(gold):
            if len(set(ids)) < len(ids):
                raise InputError("dialogue ids repeat, so the predictions must be in the gold file's order")
            predicted, gold = _paired(dict(zip(ids, predicted, strict=True)), gold, subset)
        return score(predicted, gold, tables, declared=declared)


def _score_turns(
    entries: list[list[SystemTurn]],
    gold: list[Dialogue],
    tables: Mapping[str, list[Row]] | None,
    declared: Mapping[str, Any] | None,
) -> dict[str, Any]:
    slots = gold_slots(gold)
    results = [
        [
            {"state": {_slot(d, s, slots): v for d, held in turn.state.items() for s, v in held.items()}}
            for turn in turns
        ]
        for turns in entries
    ]
    reached = [user_messages(dialogue)[: len(turns)] for turns, dialogue in zip(entries, gold, strict=True)]
    if short := sum(len(users) < len(user_messages(d)) for users, d in zip(reached, gold, strict=True)):
        logger.warning("%d predicted dialogue(s) lack their last turn(s); the turns present were scored.", short)
    results = [turns[: len(users)] for turns, users in zip(results, reached, strict=True)]
    states = state_scores([{"messages": users} for users in reached], results, {})
    return reply_scores(entries, gold, tables, declared) | states


def _slot(domain: str, name: str, slots: set[str]) -> str:
    """Our name for a slot of the leaderboard, where `leave` is `leaveat` and `people` is `bookpeople`."""
    key = name.lower().replace(" ", "")
    options = [slot_name(domain, option) for option in (name, SHORT_NAMES.get(key, key), "book" + key)]
    return next((option for option in options if option in slots), options[0])
