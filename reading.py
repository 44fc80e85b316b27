"""One message as the models see it: its tokens, its words and the values that it mentions."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from .lexicon import WORD, Lexicon, Mention

_BREAKS = re.compile(r"[.!?\n]\s"), re.compile(r"[,;]\s"), re.compile(r"\s")


@dataclass(frozen=True)
class Passage:
    """A tokenised text. `words` and `mentions` give each one's first and last token, counted within the text."""

    text: str
    ids: list[int]
    words: NDArray[np.int64]  # [words, 4]: first token, last token, start and end in the text
    mentions: list[tuple[int, int, Mention]]

    def span(self, first_word: int, last_word: int) -> str:
        return " ".join(self.text[self.words[first_word, 2] : self.words[last_word, 3]].split())


class Reader:
    """Turns texts into passages, and remembers the latest, since a message stays in the window for several turns."""

    def __init__(self, tokenizer: Any, lexicon: Lexicon) -> None:
        # A private copy: a saved tokenizer may pad or cut, and would read a typed "[SEP]" as the special token.
        self._tokenizer = Tokenizer.from_str(tokenizer.backend_tokenizer.to_str())
        self._tokenizer.no_padding()
        self._tokenizer.no_truncation()
        self._tokenizer.encode_special_tokens = True
        self.lexicon = lexicon
        self.passage = lru_cache(maxsize=1 << 14)(self._passage)
        self.ids = lru_cache(maxsize=4096)(self._ids)

    def _encode(self, text: str) -> Any:
        """Offsets are one too high: with a space in front, byte-level tokenizers read the first word as any other."""
        return self._tokenizer.encode(" " + text.encode(errors="replace").decode(), add_special_tokens=False)

    def _ids(self, text: str) -> list[int]:
        return self._encode(text).ids

    def _passage(self, text: str) -> Passage:
        encoding = self._encode(text)
        token = {char - 1: n for n, (start, end) in enumerate(encoding.offsets) for char in range(start, end)}
        words = [
            (token[start], token[end - 1], start, end)
            for start, end in map(re.Match.span, WORD.finditer(text))
            if start in token and end - 1 in token
        ]
        mentions = [
            (token[mention.start], token[mention.end - 1], mention)
            for mention in self.lexicon.mentions(text)
            if mention.start in token and mention.end - 1 in token
        ]
        return Passage(text, encoding.ids, np.array(words, dtype=np.int64).reshape(-1, 4), mentions)

    def split(self, text: str, limit: int) -> list[str]:
        """Cut a text into pieces of at most `limit` tokens, at the end of a sentence where one is near."""
        if len(text) < limit and text.isascii():
            return [text]
        starts = np.maximum([start - 1 for start, _ in self._encode(text).offsets], 0)
        pieces, start, token = [], 0, 0
        while token + limit < len(starts):
            middle, end = int(starts[token + limit // 2]), int(starts[token + limit])
            breaks = (list(pattern.finditer(text, middle, end)) for pattern in _BREAKS)
            end = next((found[-1].end() for found in breaks if found), end)
            pieces.append(text[start:end])
            start, token = end, max(token + 1, int(np.searchsorted(starts, end)))
        return [*pieces, text[start:]]
