"""One message as the models see it: its tokens and its words."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from .gazetteer import WORD

if TYPE_CHECKING:
    from transformers import PreTrainedTokenizerBase

LONGEST_PIECE = 2_000
"""The most characters in one message of the window. A longer message is cut into several."""
_BREAKS = re.compile(r"[.!?\n]\s"), re.compile(r"[,;]\s"), re.compile(r"\s")


@dataclass(frozen=True, eq=False)
class Utterance:
    """A tokenised text. Tokens are counted within the text."""

    text: str
    ids: list[int]
    token_at: list[int]  # each character's token, or -1
    words: NDArray[np.int64]  # [words, 4]: first token, last token, start and end in the text
    keys: list[str]  # the words in lower case

    def tokens(self, start: int, end: int) -> tuple[int, int] | None:
        """The first and the last token of some characters."""
        first, last = self.token_at[start], self.token_at[end - 1]
        return (first, last) if first >= 0 and last >= 0 else None

    def find(self, value: str) -> list[tuple[int, int]]:
        """The first and the last word of each place where the words of a value stand."""
        words = WORD.findall(value.casefold())
        starts = (n for n, key in enumerate(self.keys) if key == words[0]) if words and words[0] in self.keys else ()
        return [(n, n + len(words) - 1) for n in starts if self.keys[n : n + len(words)] == words]

    def span(self, first_word: int, last_word: int) -> str:
        return " ".join(self.text[self.words[first_word, 2] : self.words[last_word, 3]].split())


class UtteranceReader:
    """Turns texts into utterances, and remembers the latest, since a message stays in the window for several turns."""

    def __init__(self, tokenizer: "PreTrainedTokenizerBase") -> None:
        # A private copy: a saved tokenizer may pad or cut, and would read a typed "[SEP]" as the special token.
        self.tokenizer = Tokenizer.from_str(tokenizer.backend_tokenizer.to_str())
        self.tokenizer.no_padding()
        self.tokenizer.no_truncation()
        self.tokenizer.encode_special_tokens = True
        self.cls_id, self.sep_id, self.pad_id = tokenizer.cls_token_id, tokenizer.sep_token_id, tokenizer.pad_token_id
        self.utterance = lru_cache(maxsize=1 << 14)(self._utterance)
        self.ids = lru_cache(maxsize=1 << 14)(self._ids)

    def _encode(self, text: str) -> Any:
        """Offsets are one too high: with a space in front, byte-level tokenizers read the first word as any other."""
        return self.tokenizer.encode(" " + text.encode(errors="replace").decode(), add_special_tokens=False)

    def _ids(self, text: str) -> list[int]:
        return self._encode(text).ids

    def _utterance(self, text: str) -> Utterance:
        encoding = self._encode(text)
        token = {char - 1: n for n, (start, end) in enumerate(encoding.offsets) for char in range(start, end)}
        places = (
            place for place in map(re.Match.span, WORD.finditer(text)) if {place[0], place[1] - 1} <= token.keys()
        )
        words = [(token[start], token[end - 1], start, end) for start, end in places]
        keys = [text[start:end].casefold() for _, _, start, end in words]
        token_at = [token.get(char, -1) for char in range(len(text))]
        return Utterance(text, encoding.ids, token_at, np.array(words, dtype=np.int64).reshape(-1, 4), keys)

    def latest(self, texts: list[str], room: int) -> list[Utterance]:
        """As many of the last texts as fit into a number of tokens, in their order."""
        kept = []
        for utterance in map(self.utterance, reversed(texts)):
            if (room := room - len(utterance.ids)) < 0:
                break
            kept.append(utterance)
        return kept[::-1]

    def split(self, text: str, limit: int) -> list[str]:
        """Cut a text into pieces of at most `limit` tokens, at the end of a sentence where one is near."""
        if len(text) < min(limit, LONGEST_PIECE) and text.isascii():
            return [text]
        starts = np.maximum([start - 1 for start, _ in self._encode(text).offsets], 0)
        pieces, start, token = [], 0, 0
        while token + limit < len(starts):
            middle, end = int(starts[token + limit // 2]), int(starts[token + limit])
            breaks = (list(pattern.finditer(text, middle, end)) for pattern in _BREAKS)
            end = next((found[-1].end() for found in breaks if found), end)
            pieces.append(text[start:end])
            start, token = end, max(token + 1, int(np.searchsorted(starts, end)))
        pieces.append(text[start:])
        return [piece[n : n + LONGEST_PIECE] for piece in pieces for n in range(0, len(piece) or 1, LONGEST_PIECE)]
