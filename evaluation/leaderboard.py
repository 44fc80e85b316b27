"""The MultiWOZ leaderboard's file format, and the pairing of a file's dialogues with the gold ones."""

import logging
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any, TypeVar

from ..corpora.files import located, open_text, read_json
from ..corpora.formats.reader import read_dialogues
from ..corpora.tables import Row
from ..dialogue import Dialogue, InputError, describe, user_messages
from .protocol import SHORT_NAMES
from .scoring import reply_scores, score, system_turns
from .states import state_scores
from .success import SystemTurn, gold_slots

logger = logging.getLogger(__name__)

Entry = TypeVar("Entry")


def id_of(dialogue: Dialogue, number: int) -> str:
    return str(dialogue.get("id", number)).lower().removesuffix(".json")


def to_leaderboard(dialogues: Iterable[Dialogue]) -> dict[str, list[dict[str, Any]]]:
    entries = [(id_of(d, n), [asdict(turn) for turn in system_turns(d) if turn]) for n, d in enumerate(dialogues, 1)]
    if len(dict(entries)) < len(entries):
        raise InputError('the leaderboard format needs a different "id" on each dialogue')
    return dict(entries)


def _is_leaderboard(path: Path) -> bool:
    """It is one object of lists, where a line of our own format is an object with `messages`."""
    with open_text(path) as file:
        first = next((line for line in file if line.strip()), "")
    return first.lstrip().startswith("{") and '"messages"' not in first and ".jsonl" not in path.name.lower()


def read_leaderboard(path: Path) -> dict[str, list[SystemTurn]]:
    entries = {}
    for name, turns in read_json(path).items():
        try:
            entries[id_of({"id": name}, 0)] = [
                SystemTurn(
                    turn["response"] + "",
                    {d: {s: str(v) for s, v in slots.items()} for d, slots in turn["state"].items()},
                    None if turn.get("active_domains") is None else list(turn["active_domains"]),
                )
                for turn in turns
            ]
        except (AttributeError, KeyError, TypeError):
            raise InputError(
                f'{path}: dialogue {name!r} must be a list of turns with a "response" and a "state" of domains, '
                f"found {describe(turns)}"
            ) from None
    return entries


def _paired(entries: Mapping[str, Entry], gold: Sequence[Dialogue], subset: bool) -> tuple[list[Entry], list[Dialogue]]:
    ids = [id_of(dialogue, number) for number, dialogue in enumerate(gold, 1)]
    missing = [name for name in ids if name not in entries]
    if missing and (not subset or len(missing) == len(ids)):
        raise InputError(
            f"{len(missing)} of {len(ids)} gold dialogues have no prediction, {missing[0]!r} among them; "
            "predict them all, or score a part with --subset"
        )
    if extra := len(entries.keys() - ids):
        logger.warning("Skipped %d predicted dialogue(s) that the gold file lacks.", extra)
    return [entries[name] for name in ids if name in entries], [
        d for n, d in zip(ids, gold, strict=True) if n in entries
    ]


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
    ids = [id_of(dialogue, number) for number, dialogue in enumerate(predicted, 1)]
    with located(path):
        if ids != [id_of(dialogue, number) for number, dialogue in enumerate(gold, 1)]:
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
    predictions, labels, short = [], [], 0
    for turns, dialogue in zip(entries, gold, strict=True):
        users = user_messages(dialogue)
        short += len(turns) < len(users)
        for turn, user in zip(turns, users, strict=False):
            if "state" in user:
                flat = {
                    _slot(d, name, slots): value for d, values in turn.state.items() for name, value in values.items()
                }
                predictions.append({"state": flat})
                labels.append(user["state"])
    if short:
        logger.warning("%d predicted dialogue(s) lack their last turn(s); the turns present were scored.", short)
    return reply_scores(entries, gold, tables, declared) | (state_scores(predictions, labels) if labels else {})


def _slot(domain: str, name: str, slots: set[str]) -> str:
    """Our name for a slot of the leaderboard, where `leave` is `leaveat` and `people` is `bookpeople`."""
    prefix, key = f"{domain}-" * bool(domain), name.lower().replace(" ", "")
    names = name, SHORT_NAMES.get(key, key), "book" + key
    return next((prefix + option for option in names if prefix + option in slots), prefix + name)
