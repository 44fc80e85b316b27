"""Messages and a state in, tensors out; and the model's scores back into a state."""

import copy
from collections.abc import Iterable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, Self

import numpy as np
import torch
from numpy.typing import NDArray
from transformers import AutoTokenizer, ProcessorMixin
from transformers.utils import cached_file

from .actions import Actions
from .configuration import CsilConfig, Pushable
from .dialogue import InputError, Label, Message, State, check_messages, domains_of, is_spoken, words_of
from .lexicon import Kind, Lexicon
from .reading import Passage, Reader
from .schema import schema_from_json
from .session import LONGEST_PIECE, Session
from .turns import Inputs, Layout, Prediction, Turn, padded
from .values import key_of

HUB_OPTIONS = "cache_dir", "force_download", "local_files_only", "proxies", "revision", "subfolder", "token"
VALUE_TOKENS = 6
"""How much of a value in the state the `point` scorer reads."""
PADDING = 4
"""Rows of tokens are padded to a multiple of this."""
AGES = 6
"""Messages further back than this share one embedding."""


@lru_cache(maxsize=256)
def _word_pairs(words: int, most: int) -> NDArray[np.int64]:
    first, last = np.triu_indices(words)
    return np.stack([first, last], 1)[last - first < most]


class CsilProcessor(Pushable, ProcessorMixin):  # type: ignore[misc]
    """Builds the model's input and reads its output."""

    config_class = CsilConfig
    tracks_domains = False
    _auto_class = "AutoProcessor"

    def __init__(self, tokenizer: Any, config: CsilConfig) -> None:
        super().__init__(tokenizer)
        self.tokenizer, self.config = tokenizer, config
        self.schema = schema_from_json(config.schema)
        self.slots = list(self.schema)
        self.domains = domains_of(self.slots)
        self.points = config.scorer == "point"
        self.reader = Reader(tokenizer, Lexicon(self.schema if self.points else {}))
        self.actions = Actions(config)
        self.tags = tag_names(config)
        self._tag = {name: index for index, name in enumerate(self.tags)}
        self._slot = {name: index for index, name in enumerate(self.slots)}
        self._slot_domains = np.array([domains_of([slot])[0] for slot in self.slots])
        self.cls_id, self.sep_id, self.pad_id = tokenizer.cls_token_id, tokenizer.sep_token_id, tokenizer.pad_token_id

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.tokenizer, self.config)

    def to_dict(self) -> dict[str, Any]:
        """Every setting is in the model's config, so the processor's own file only names the class."""
        name = type(self).__name__
        return {"processor_class": name, "auto_map": {"AutoProcessor": f"{self.__module__.split('.')[-1]}.{name}"}}

    def save_files(self, folder: Path, **options: Any) -> Any:
        self.config.save_pretrained(folder)
        return super().save_files(folder, **options)

    @classmethod
    def from_pretrained(cls, name: Any, config: Any = None, **kwargs: Any) -> Self:  # type: ignore[override]
        options = {key: kwargs[key] for key in HUB_OPTIONS if key in kwargs}
        config = config or cls.config_class.from_pretrained(name, **options)
        try:
            for file in "tokenizer.json", "tokenizer_config.json":  # without them, transformers makes up an empty one
                cached_file(name, file, **options)
            tokenizer = AutoTokenizer.from_pretrained(name, config=config.encoder_config, **options)
        except (OSError, ValueError) as error:
            raise InputError(f"{name}: the tokenizer is missing or damaged; copy or push it again ({error})") from error
        return cls(tokenizer, config)

    def knowing(self, names: dict[str, list[str]]) -> Self:
        """A processor that also recognises these values of some slots, and suits the same weights."""
        config = copy.deepcopy(self.config)
        for slot, values in names.items():
            keys = set(map(key_of, values))
            kept = {said: value for said, value in self.schema[slot].aliases.items() if key_of(said) not in keys}
            config.schema[slot]["aliases"] = kept | {value: value for value in values}
        return type(self)(self.tokenizer, config)

    def __call__(self, messages: Any, state: Any = None, **kwargs: Any) -> Inputs:
        """The input of one pass, for a list of messages and the state before the last, or for lists of both."""
        if isinstance(messages, str):
            messages = [{"role": "user", "content": messages}]
        if not (messages and isinstance(messages[0], list)):
            messages, state = [messages], [state]
        turns = []
        for conversation, before in zip(messages, state or [None] * len(messages), strict=True):
            turns.append(
                Turn(
                    self.pieces(check_messages(conversation))[-self.config.window :],
                    Session.resume({"state": before or {}}, self.slots).state,
                )
            )
        return self.encode(turns)

    def pieces(self, messages: Iterable[Message]) -> list[Message]:
        """The spoken messages without their labels, each long one cut into several that fit the model."""
        return [
            {"role": message["role"], "content": piece[start : start + LONGEST_PIECE]}
            for message in filter(is_spoken, messages)
            for piece in self.reader.split(message["content"], self.config.max_tokens // 4)
            for start in range(0, len(piece) or 1, LONGEST_PIECE)
        ]

    # From turns to tensors

    def _focus(self, turn: Turn) -> int:
        """How many of a turn's latest messages the encoder reads."""
        return max(self.config.focus, turn.unlabelled) if self.points else len(turn.messages)

    def length(self, turn: Turn) -> tuple[int, int]:
        """The padded length of the messages that the encoder reads, then the length of all, to batch by."""
        lengths = [len(self.reader.passage(message["content"]).ids) for message in turn.messages]
        return (sum(lengths[-self._focus(turn) :]) + 1) // PADDING, sum(lengths)

    def encode(self, turns: Sequence[Turn]) -> Inputs:
        return self._collate([self.lay_out(turn, turn.state) for turn in turns], [turn.state for turn in turns])

    def redraft(self, inputs: Inputs, rows: Sequence[int], drafts: list[State]) -> Inputs:
        """The next pass's input for some rows of `inputs`, given their updated states.

        The paper's encoder reads the updated state. Of ours only the head does, so the tokens stay as they are.
        """
        layouts = [inputs.layouts[row] for row in rows]
        if not self.points:
            return self._collate([self.lay_out(a.turn, b) for a, b in zip(layouts, drafts, strict=True)], drafts)
        kept = list(rows) if len(rows) < len(inputs.layouts) else slice(None)
        same = {name: tensor[kept] for name, tensor in inputs.items()}
        return self._wrap(same | self._draft_tensors(layouts, drafts), layouts, drafts)

    def frame(self, turn: Turn, tail: list[int] | None) -> Layout:
        """`[CLS] messages [SEP] tail [SEP]` (equation 1), without the oldest messages if it would be too long."""
        ending = (
            [self.sep_id] if tail is None else [self.sep_id, *tail[: self.config.max_tokens * 3 // 4 - 8], self.sep_id]
        )
        room = self.config.max_tokens - len(ending) - 1
        kept: list[Passage] = []
        for message in reversed(turn.messages[-self._focus(turn) :]):
            passage = self.reader.passage(message["content"])
            room -= len(passage.ids)
            if room < 0:
                break
            kept.append(passage)
        layout = Layout(turn, [self.cls_id], [])
        for passage in reversed(kept):
            layout.passages.append((len(layout.ids), passage))
            layout.ids += passage.ids
        layout.ids += ending
        return layout

    def lay_out(self, turn: Turn, state: State) -> Layout:
        filled = [slot for slot in self.slots if slot in state]
        if not self.points:
            return self.frame(turn, [n for slot in filled for n in self.reader.ids(f"{words_of(slot)} {state[slot]}")])
        layout = self.frame(turn, None)
        for message in turn.messages[::-1][len(layout.passages) : self.config.window]:
            passage = self.reader.passage(message["content"])
            if len(layout.earlier_ids) + len(passage.ids) > self.config.max_tokens:
                break
            layout.earlier_ids[:0] = passage.ids
            layout.passages.insert(0, (-len(layout.earlier_ids), passage))
        end = len(layout.ids)
        layout.tags += [(0, 1, self._tag[f"domain {domain}"]) for domain in turn.domains if domain in self.domains]
        layout.tags += [(end - 1, end, self._tag[f"state {slot}"]) for slot in filled]
        spans = [layout.spans]
        for index, (offset, passage) in enumerate(layout.passages):
            age = len(layout.passages) - 1 - index
            speaker = f"{turn.messages[-1 - age]['role']} {min(age, AGES - 1)}"
            layout.tags.append((offset, offset + len(passage.ids), self._tag[speaker]))
            for first, last, (slot, _, _, kind, value) in passage.mentions:
                layout.mentions.setdefault(self._slot[slot], []).append((offset + first, offset + last, kind, value))
                if kind <= Kind.MISSPELT:
                    likeness = "mention" if kind <= Kind.RARER else "near"
                    layout.tags.append((offset + first, offset + last + 1, self._tag[f"{likeness} {slot}"]))
                if value == state.get(slot):
                    layout.tags.append((offset + first, offset + last + 1, self._tag[f"state {slot}"]))
            pairs = _word_pairs(len(passage.words), self.config.max_span)
            tokens = offset + passage.words[pairs, [0, 1]]
            spans.append(np.concatenate([tokens, np.full((len(pairs), 1), index), pairs], 1))
        layout.spans = np.concatenate(spans)
        return layout

    def token_tensors(self, rows: Sequence[list[int]]) -> dict[str, torch.Tensor]:
        ids = padded(rows, self.pad_id, PADDING)
        mask = np.arange(ids.shape[1]) < np.array([len(row) for row in rows])[:, None]
        return {"input_ids": ids, "attention_mask": torch.from_numpy(mask)}

    def _collate(self, layouts: list[Layout], drafts: list[State]) -> Inputs:
        tensors = self.token_tensors([layout.ids for layout in layouts])
        if self.points:
            tensors["earlier_ids"] = padded([layout.earlier_ids[::-1] for layout in layouts], -1, 2 * PADDING).flip(1)
            width = tensors["input_ids"].shape[1] + tensors["earlier_ids"].shape[1]
            tags = np.zeros((len(layouts), width, len(self.tags)), np.float32)
            most = max((len(found) for layout in layouts for found in layout.mentions.values()), default=1)
            mentions = np.zeros((len(layouts), len(self.slots), most, 3), np.int64)
            for row, layout in enumerate(layouts):
                for start, end, tag in layout.tags:
                    tags[row, start % width : start % width + end - start, tag] = 1
                for slot, found in layout.mentions.items():
                    mentions[row, slot, : len(found)] = [mention[:3] for mention in found]
            mentions[..., :2] %= width
            tensors["tags"], tensors["mentions"] = torch.from_numpy(tags), torch.from_numpy(mentions)
            tensors["spans"] = padded([layout.spans[:, :2] % width for layout in layouts])
            tensors |= self._draft_tensors(layouts, drafts)
        return self._wrap(tensors, layouts, drafts)

    def _draft_tensors(self, layouts: list[Layout], drafts: list[State]) -> dict[str, torch.Tensor]:
        shape = len(layouts), len(self.slots)
        ids = np.full((*shape, VALUE_TOKENS), -1, np.int64)
        status = np.zeros((*shape, 3), np.float32)
        copyable = np.zeros((*shape, len(self.slots)), bool)
        for row, (layout, draft) in enumerate(zip(layouts, drafts, strict=True)):
            previous = layout.turn.state
            for slot, value in draft.items():
                index, tokens = self._slot[slot], self.reader.ids(value)[:VALUE_TOKENS]
                ids[row, index, : len(tokens)] = tokens
                status[row, index, 1] = value != previous.get(slot)
                copyable[row, :, index] = self.actions.takers(value)
                copyable[row, index, index] = False
            status[row, [self._slot[slot] for slot in previous], 0] = 1
            for domain in layout.turn.domains:
                status[row, self._slot_domains == domain, 2] = 1
        longest = max(1, (ids >= 0).sum(-1).max())
        arrays = {"draft_ids": ids[..., :longest].copy(), "draft_status": status, "copyable": copyable}
        return {name: torch.from_numpy(array) for name, array in arrays.items()}

    @staticmethod
    def _wrap(tensors: dict[str, torch.Tensor], layouts: list[Layout], drafts: list[State]) -> Inputs:
        inputs = Inputs(tensors)
        inputs.layouts, inputs.drafts = layouts, drafts
        return inputs

    # From scores to states

    def decode(self, outputs: Any, inputs: Inputs) -> list[Prediction]:
        """The state and the confidences of each turn, from the output of `forward` and its input."""
        return self.actions.decode(outputs.logits, inputs)

    def reachable(self, turns: Sequence[Turn], labels: Sequence[Label]) -> list[set[str]]:
        """For each turn, the slots whose label the model is able to give."""
        rows = self.actions.targets(self.encode(turns), labels).any(-1).tolist()
        return [{slot for slot, able in zip(self.slots, row, strict=True) if able} for row in rows]


def tag_names(config: CsilConfig) -> list[str]:
    """What the `point` scorer's encoder is told of a token, besides the word."""
    slots = list(config.schema)
    return [
        *(f"{role} {age}" for role in ("user", "assistant") for age in range(AGES)),
        *(f"{place} {slot}" for place in ("state", "mention", "near") for slot in slots),
        *(f"domain {domain}" for domain in domains_of(slots)),
    ]
