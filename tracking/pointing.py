"""The featurizer of the default scorer, which takes any schema, and can keep a value, copy it or point at it.

It scores a row for each slot, and one more for each item that a list holds. A row's actions are, in order: choosing a
listed value, keeping, and each copy, candidate and span as typed. An item's row is kept or not, and its list's own row
adds every value that beats keeping.
"""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from ..dialogue import DONTCARE, NONE, Label, State, items_of, normalize, spellings, split_slot, words_of
from ..schema.slots import TYPES
from ..schema.values import Trait
from .belief import Belief, Probabilities, revised
from .featurizer import NEGLIGIBLE, PADDING, Featurizer, softmax
from .gazetteer import Kind
from .lists import added_items, likely_lists
from .schema_index import AGES, DOMAIN, HELD, RESIDUALS, STATE, TAGS, Candidate, SchemaIndex
from .turns import Arrays, Batch, Outputs, Spoken, Turn, TurnFeatures, padded, stacked

if TYPE_CHECKING:
    from transformers import PreTrainedTokenizerBase

    from ..configuration import CsilConfig

VALUE_TOKENS = 6
"""How much of a value in the state the scorer reads."""
NAME_TOKENS, DESCRIPTION_TOKENS = 16, 40
"""How much it reads of a slot's name or a listed value, and of all that describes a slot."""
SLOT_TYPES = ["closed", "multiple", *TYPES]
STATUS = FILLED, UPDATED, ACTIVE, ITEM = range(4)
"""Whether a row had a value, has been updated, is of an active domain, and is an item of a list."""
KINDS = len(Kind) + 1
"""The kinds of candidate, after the span as typed."""

_EXTRA = int(Trait.EXTRA)


@dataclass
class PointFeatures(TurnFeatures):
    """A turn with what the scorer can point at in it.

    The encoder does not read the `earlier_ids`, which have negative positions: the last is at -1.

    Attributes:
        rows: Each row's slot.
        held: Each row's value before the turn. A list's own row has none.
    """

    earlier_ids: list[int] = field(default_factory=list)
    rows: list[int] = field(default_factory=list)
    held: list[str] = field(default_factory=list)
    candidates: list[Candidate] = field(default_factory=list)

    def drafted(self, draft: State) -> dict[int, str]:
        """The rows that have a value in a state which the updater has drafted. A list's own row has what is new."""
        index, values = self.index, {}
        for slot, value in draft.items():
            if not index.schema[slot].multiple:
                values[index.place[slot]] = value
                continue
            rows = {
                self.held[row]: row
                for row in range(len(index.slots), len(self.rows))
                if self.rows[row] == index.place[slot]
            }
            values |= {rows[item]: item for item in items_of(value) if item in rows}
            if new := [item for item in items_of(value) if item not in rows]:
                values[index.place[slot]] = " ".join(new)
        return values


@lru_cache(maxsize=256)
def _word_pairs(words: int, most: int) -> NDArray[np.int64]:
    first, last = np.triu_indices(words)
    return np.stack([first, last], 1)[last - first < most]


def _bits(numbers: NDArray[Any], count: int) -> NDArray[np.uint8]:
    return np.unpackbits(numbers.astype("<i4")[..., None].view(np.uint8), -1, count, "little")


class PointFeaturizer(Featurizer):
    carried = "encoded", "memory", "slots", "bias"
    points = True

    def __init__(self, tokenizer: "PreTrainedTokenizerBase", config: "CsilConfig") -> None:
        super().__init__(tokenizer, config)
        self._residual = {name: row for row, name in enumerate(config.residuals, 1)}

    @staticmethod
    def listed_values(config: "CsilConfig") -> list[list[str]]:
        return []

    def focus(self, turn: Turn) -> list[Spoken]:
        return turn.messages[-max(self.config.focus, turn.unlabelled) :]

    def schema_arrays(self, indexes: Sequence[SchemaIndex]) -> Arrays:
        """The arguments of `PointScorer.read_schema`, for the slots and listed values of these schemas in a row."""
        slots = [pair for index in indexes for pair in index.schema.items()]
        values = [value for index in indexes for value in index.values]

        def ids(texts: Iterator[str], most: int) -> NDArray[np.int64]:
            return padded([self.reader.ids(text)[:most] for text in texts], -1)

        texts = (
            f"{words_of(n)}: {s.description} {words_of(', '.join(s.values[:12] * (not s.open)))}" for n, s in slots
        )
        types = [[not slot.open, slot.multiple, *(slot.form == form for form in TYPES)] for _, slot in slots]
        names = [[*(f"{kind} {name}" for kind in RESIDUALS), f"domain {split_slot(name)[0]}"] for name, _ in slots]
        return {
            "name_ids": ids((words_of(name) for name, _ in slots), NAME_TOKENS),
            "description_ids": ids(texts, DESCRIPTION_TOKENS),
            "slot_types": np.array(types, np.float32),
            "slot_residuals": np.array([[self._residual.get(name, 0) for name in row] for row in names]),
            "value_ids": ids(map(words_of, values), NAME_TOKENS),
            "value_residuals": np.array([self._residual.get(f"value {value}", 0) for value in values]),
        }

    # From a turn to arrays

    def features(self, turn: Turn, state: State) -> PointFeatures:
        features = PointFeatures(**vars(self.frame(turn, None)))
        index = features.index
        earlier = turn.messages[-self.config.window : len(turn.messages) - len(features.utterances)]
        for utterance in reversed(self.reader.latest([m.content for m in earlier], self.config.max_tokens)):
            features.earlier_ids[:0] = utterance.ids
            features.utterances.insert(0, (-len(features.earlier_ids), utterance))
        features.rows, features.held = list(range(len(index.slots))), [NONE] * len(index.slots)
        for slot, value in state.items():
            if index.schema[slot].multiple:
                features.rows += [index.place[slot]] * len(items := items_of(value))
                features.held += items
            else:
                features.held[index.place[slot]] = value
        return features

    def _read(self, features: PointFeatures, tags: NDArray[np.int32], marks: NDArray[np.uint8]) -> None:
        """Find a turn's candidates, and fill in its `tags` [T] and its `marks` [R, T]."""
        turn, index, slots = features.turn, features.index, len(features.index.slots)
        messages = turn.messages[len(turn.messages) - len(features.utterances) :]
        for number, ((offset, utterance), message) in enumerate(zip(features.utterances, messages, strict=True)):
            age, now, start = len(messages) - 1 - number, message.now or turn.now, offset % len(tags)
            evidence, tokens = index.evidence(utterance, now), slice(start, start + len(utterance.ids))
            tags[tokens] = evidence.tags | TAGS[f"{message.role} {min(age, AGES - 1)}"]
            marks[:slots, tokens] = evidence.marks
            found = evidence.candidates
            if age == 0 or (age == 1 and message.role == "assistant"):
                latest = {said.role: said.content for said in messages[:number] if age == 0}
                before = latest.get("assistant", ""), latest.get("user", "")
                found = [*found, *index.derived(utterance, now, turn.state, before)]
            features.candidates += [Candidate(start + c[0], start + c[1], *c[2:]) for c in found]
        marks[slots : len(features.rows)] = marks[features.rows[slots:]]
        for domain in turn.domains:
            marks[index.domains.get(domain, [])[:1], 0] = DOMAIN
        by_value = defaultdict(list)
        for candidate in features.candidates:
            by_value[candidate.value].append(candidate)
        for row, (slot, value) in enumerate(zip(features.rows, features.held, strict=True)):
            if value == NONE:
                continue
            marks[slot, len(features.ids) - 1] |= STATE
            places = [(c.first, c.last, 0 if c.traits & _EXTRA else STATE) for c in by_value[value] if slot in c.slots]
            if not places and index.takes_spans[slot]:
                for offset, utterance in features.utterances:
                    spans = (utterance.words[pair, [0, 1]] + offset % len(tags) for pair in utterance.find(value))
                    places += [(first, last, 0) for first, last in spans]
            for first, last, state in places:
                tags[first : last + 1] |= TAGS["held"]
                marks[slot, first : last + 1] |= state if row == slot else STATE
                marks[row, first : last + 1] |= HELD

    def _spans(self, features: PointFeatures) -> list[NDArray[np.int64]]:
        """For each message, the first and the last word of each of its spans."""
        return [_word_pairs(len(utterance.words), self.config.max_span) for _, utterance in features.utterances]

    def collate(self, features: Sequence[PointFeatures], drafts: list[State]) -> Batch:  # type: ignore[override]
        arrays, count = self.token_arrays([turn.ids for turn in features]), len(features)
        arrays["earlier_ids"] = padded([turn.earlier_ids[::-1] for turn in features], -1, 2 * PADDING)[:, ::-1].copy()
        width, rows = arrays["input_ids"].shape[1] + arrays["earlier_ids"].shape[1], max(len(f.rows) for f in features)
        tags, arrays["marks"] = np.zeros((count, width), np.int32), np.zeros((count, rows, width), np.uint8)
        spans = []
        for number, turn in enumerate(features):
            self._read(turn, tags[number], arrays["marks"][number])
            pairs = zip(turn.utterances, self._spans(turn), strict=True)
            found = [offset % width + utterance.words[words, [0, 1]] for (offset, utterance), words in pairs]
            spans.append(np.concatenate([np.zeros((0, 2), np.int64), *found]))
        arrays["tags"], arrays["spans"] = _bits(tags, len(TAGS)), padded(spans, least=16).astype(np.int16)

        candidates = padded(
            [np.reshape([c[:4] for c in turn.candidates], (-1, 4)) for turn in features], 0, 4 * PADDING
        )
        arrays["candidates"] = candidates[..., :2].copy()
        arrays["traits"] = _bits(1 << candidates[..., 2] | candidates[..., 3] << KINDS, KINDS + len(Trait))
        arrays["takes_candidates"] = takes = np.zeros((count, rows, candidates.shape[1]), bool)
        for number, turn in enumerate(features):
            columns = [column for column, candidate in enumerate(turn.candidates) for _ in candidate.slots]
            takes[number, [slot for candidate in turn.candidates for slot in candidate.slots], columns] = True
        indexes = list(dict.fromkeys(turn.index for turn in features))
        arrays |= self._row_arrays(features, indexes, rows) | self._draft_arrays(features, drafts, rows)
        return Batch(arrays, list(features), drafts, indexes)

    def _row_arrays(self, features: Sequence[PointFeatures], indexes: list[SchemaIndex], rows: int) -> Arrays:
        """Where the rows and their listed values are among the vectors of the batch's schemas."""
        sizes = np.cumsum([(0, 0), *((len(index.slots), len(index.values)) for index in indexes)], 0).tolist()
        starts = dict(zip(indexes, sizes, strict=False))
        listed = np.full((len(features), rows, max(len(row) for index in indexes for row in index.listed)), -1)
        takes_spans, choices = np.zeros(listed.shape[:2], bool), []
        for number, turn in enumerate(features):
            index, slots = turn.index, len(turn.index.slots)
            removals = np.array([(row, 0, 0) for row in range(slots, len(turn.rows))], np.int64).reshape(-1, 3)
            row, place, value = np.concatenate([index.choices, removals]).T
            listed[number, row, place], takes_spans[number, :slots] = np.arange(len(row)), index.takes_spans
            choices.append(np.stack([row, value + starts[index][1]], 1))
        slot_rows = padded([np.add(turn.rows, starts[turn.index][0]) for turn in features], -1)
        return {
            "rows": slot_rows,
            "choices": padded(choices, 0, 4 * PADDING),
            "listed": listed,
            "takes_spans": takes_spans,
        }

    def next_pass(self, batch: Batch, rows: list[int], drafts: list[State]) -> Batch:
        """Only the head reads the updated state, so the tokens stay as they are."""
        features, kept = [batch.features[row] for row in rows], rows if len(rows) < len(batch.drafts) else slice(None)
        same = {name: array[kept] for name, array in batch.arrays.items()}
        return Batch(
            same | self._draft_arrays(features, drafts, same["rows"].shape[1]), features, drafts, batch.indexes
        )

    def _draft_arrays(self, features: Sequence[Any], drafts: list[State], rows: int) -> Arrays:
        ids = np.full((len(features), rows, VALUE_TOKENS), -1, np.int64)
        status = np.zeros((len(features), rows, len(STATUS)), np.uint8)
        copyable = np.zeros((len(features), rows, rows), bool)
        for number, (turn, draft) in enumerate(zip(features, drafts, strict=True)):
            index, slots = turn.index, len(turn.index.slots)
            for row, value in turn.drafted(draft).items():
                tokens = self.reader.ids(value)[:VALUE_TOKENS]
                ids[number, row, : len(tokens)], status[number, row, UPDATED] = tokens, value != turn.held[row]
                if row >= slots or not index.schema[index.slots[row]].multiple:
                    copyable[number, :slots, row] = index.takers(value)
                    copyable[number, turn.rows[row], row] = False
            status[number, [index.place[slot] for slot in turn.turn.state], FILLED] = 1
            status[number, [slot for d in turn.turn.domains for slot in index.domains.get(d, ())], ACTIVE] = 1
            status[number, slots : len(turn.rows), ITEM] = 1
        longest = max(1, (ids >= 0).sum(-1).max())
        return {"draft_ids": ids[..., :longest].copy(), "draft_status": status, "copyable": copyable}

    # From actions to values

    def _offsets(self, batch: Batch) -> tuple[int, int, int]:
        """Where keeping is among the actions, after which come the copies; and where candidates and spans begin."""
        keep, rows, candidates = (batch.arrays[name].shape[2] for name in ("listed", "copyable", "takes_candidates"))
        return keep, keep + 1 + rows, keep + 1 + rows + candidates

    def value_of(self, batch: Batch, turn: int, row: int, action: int) -> str:
        """What an action yields. It is empty if the slot does not allow it."""
        (keep, candidates, spans), features = self._offsets(batch), batch.features[turn]
        index, slot = features.index, features.rows[row]
        if action <= keep:
            return features.held[row] if action == keep else index.listed[slot][action]
        if candidates <= action < spans:
            return features.candidates[action - candidates].value
        if action < candidates:
            text = features.drafted(batch.drafts[turn])[action - keep - 1]
        else:
            action -= spans
            for (_, utterance), pairs in zip(features.utterances, self._spans(features), strict=True):
                if 0 <= action < len(pairs):
                    text = utterance.span(*pairs[action])
                action -= len(pairs)
        return index.spellings[slot].get(normalize(text)) or index.schema[index.slots[slot]].fitted(text)

    def decode(self, outputs: Outputs, batch: Batch) -> list[Belief]:
        """Most rows are sure to stay as they are, and only the others' actions are looked at one by one."""
        actions, scores, (keep, candidates, _) = outputs["actions"], outputs["scores"], self._offsets(batch)
        probabilities, status = softmax(scores), batch.arrays["draft_status"]
        stays = (actions == keep) | ((actions == 0) & ~status[..., [FILLED, ITEM]].any(-1, keepdims=True))
        sure, moves = (probabilities * stays).sum(-1), ((probabilities >= NEGLIGIBLE) & ~stays).any(-1)
        places = np.concatenate([batch.arrays["candidates"], batch.arrays["spans"]], 1)
        beliefs = []
        for turn, features in enumerate(batch.features):
            index, state, kept = features.index, features.turn.state, np.fmax(np.minimum(sure[turn], 1), 0).tolist()
            doubtful: dict[str, Probabilities] = {}
            moving = np.flatnonzero(moves[turn, : len(features.rows)]).tolist()
            for row in dict.fromkeys(features.rows[row] for row in moving):
                slot = index.slots[row]
                likely = zip(actions[turn, row].tolist(), scores[turn, row].tolist(), strict=True)
                has_rivals = not (index.schema[slot].multiple or index.schema[slot].pattern)
                least = scores[turn, row, 0] * has_rivals + math.log(NEGLIGIBLE)
                found = [(v, s, a) for a, s in likely if s > least and (v := self.value_of(batch, turn, row, a))]
                if index.schema[slot].multiple:
                    rows = (n for n in range(len(index.slots), len(features.rows)) if features.rows[n] == row)
                    tokens = [
                        range(0) if a < candidates else range(*places[turn, a - candidates] + [0, 1]) for *_, a in found
                    ]
                    new = added_items([(v, score, at) for (v, score, _), at in zip(found, tokens, strict=True)])
                    doubtful[slot] = likely_lists({features.held[n]: kept[n] for n in rows}, new)
                else:
                    found = found or [(features.held[row], 0.0, keep)]
                    shares = softmax(np.array([score for _, score, _ in found])).tolist()
                    doubtful[slot] = [(value, share) for (value, _, _), share in zip(found, shares, strict=True)]
            beliefs.append(revised(Belief(dict(state), dict(zip(index.slots, kept, strict=False)), {}), doubtful))
        return beliefs

    # From labels to actions

    def _actions(self, batch: Batch, turn: int, row: int, gold: set[str]) -> list[int]:
        """Of several ways to a slot's label, only the best founded are taught. Some labels have none.

        A candidate goes before a span as typed, and the user's latest words go before a copy.
        """
        (keep, candidates, spans), features = self._offsets(batch), batch.features[turn]
        actions = [n for n, value in enumerate(features.index.listed[row]) if normalize(value) in gold]
        actions += [keep] * (normalize(features.held[row]) in gold)
        found = [(n, c) for n, c in enumerate(features.candidates) if normalize(c.value) in gold and row in c.slots]
        if not any(features.utterances[-1][0] <= c.first < len(features.ids) for _, c in found):
            copyable = batch.arrays["copyable"][turn, row]
            actions += [keep + 1 + n for n, v in enumerate(features.held) if copyable[n] and normalize(v) in gold]
        if not found and features.index.takes_spans[row]:
            for (_, utterance), pairs in zip(features.utterances, self._spans(features), strict=True):
                for words in (words for value in sorted(gold - {NONE, DONTCARE}) for words in utterance.find(value)):
                    actions += (spans + np.flatnonzero((pairs == words).all(1))).tolist()
                spans += len(pairs)
        return actions + [candidates + n for n, _ in found]

    def targets(self, batch: Batch, labels: Sequence[Label]) -> Arrays:
        """`labels` [B, R, K] are each row's right actions. `additions` [B, N, K] are those of each item that a list
        gains, counted through all the rows' actions. Both are padded with -1."""
        keep, _, spans = self._offsets(batch)
        width, right, additions = spans + batch.arrays["spans"].shape[1], [], []
        for turn, (features, label) in enumerate(zip(batch.features, labels, strict=True)):
            rows, gained = [], []
            for row, (place, held) in enumerate(zip(features.rows, features.held, strict=True)):
                name = features.index.slots[place]
                gold = set(map(normalize, spellings(label, name))) if name in label else {NONE}
                if row != place:
                    rows.append([keep if normalize(held) in gold else 0])
                elif features.index.schema[name].multiple:
                    rows.append([keep])
                    new = gold - {NONE, *map(normalize, items_of(features.turn.state.get(name, NONE)))}
                    found = (self._actions(batch, turn, row, {item}) for item in sorted(new))
                    gained += [[row * width + action for action in actions] for actions in found if actions]
                else:
                    rows.append(
                        self._actions(batch, turn, row, gold) if name in label else [0, keep][: 1 + (held == NONE)]
                    )
            right.append(rows)
            additions.append(gained)
        return {"labels": stacked(right)} | ({"additions": stacked(additions)} if any(additions) else {})

    def reachable(self, turns: Sequence[Turn], labels: Sequence[Label]) -> list[set[str]]:
        batch = self.encode(turns)

        def reaches(turn: int, slot: str) -> bool:
            features, gold = batch.features[turn], set(map(normalize, spellings(labels[turn], slot)))
            row, held = features.index.place[slot], set(map(normalize, items_of(features.turn.state.get(slot, NONE))))
            found = {
                normalize(self.value_of(batch, turn, row, a))
                for v in gold
                for a in self._actions(batch, turn, row, {v})
            }
            return gold <= found | held if features.index.schema[slot].multiple else bool(gold & found)

        return [{slot for slot in label if reaches(turn, slot)} for turn, label in enumerate(labels)]
