"""The tokens that DoTS writes and that describe its policy_state, and their way to and from text."""

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from ..tracking.turns import padded
from ..tracking.utterances import UtteranceReader
from .morphology import join
from .reply_patterns import PLACEHOLDER

if TYPE_CHECKING:
    from ..configuration import DotsConfig

MAX_ACT_TOKENS = 48
START, END = "[START]", "[END]"
TOKEN = re.compile(r"\[[^\[\]]+\](?:-s\b|-ly\b)?|\w+(?:['-]\w+)*|[^\w\s\[\]]")
_SYMBOL = re.compile(r"(\[[^\[\]]+\](?:-s\b|-ly\b)?)")
_ACT = re.compile(r"\[([^\[\]]+)\] - \[([^\[\]]+)\](?: - ([^\[\]]+))?")


class Vocabulary:
    """Ids below `offset` are the encoder's own tokens, and those from it on are the config's `symbols`.

    The paper's decoders write the encoder's tokens, with symbols for markers and placeholders alone. Ours write
    nothing but symbols, which then include each act and the words of the corpus's replies.
    """

    def __init__(self, config: "DotsConfig", reader: UtteranceReader) -> None:
        self.symbols: list[str] = config.symbols
        self.offset: int = config.encoder_config.vocab_size
        self.shared: bool = config.shared_vocabulary
        self._reader = reader
        self._ids = {self._key(symbol): self.offset + index for index, symbol in enumerate(self.symbols)}
        self.start, self.end = self._ids[START], self._ids[END]

    @staticmethod
    def _key(token: str) -> str:
        return token if token.startswith("[") else token.lower()

    def knows(self, text: str) -> bool:
        return all(self._key(t) in self._ids or (self.shared and t[0] != "[") for t in TOKEN.findall(text))

    def known(self, symbols: Iterable[str]) -> list[int]:
        return [self._ids[symbol] for symbol in symbols if symbol in self._ids]

    def encode(self, text: str) -> list[int]:
        """For our own text alone: what a user typed must not become a symbol."""
        if not self.shared:
            return self.known(map(self._key, TOKEN.findall(text)))
        parts = (part.strip() for part in _SYMBOL.split(text))
        return [n for part in parts if part for n in (self.known([part]) if part[0] == "[" else self._reader.ids(part))]

    def labels(self, rows: Iterable[list[int] | None]) -> NDArray[np.int64]:
        """What a decoder should write, padded with -100. A row that is `None` teaches nothing."""
        return padded([[] if row is None else [*row, self.end] for row in rows], -100, 4)

    def pieces(self, ids: list[int]) -> list[str]:
        """Each symbol, and the text of each run of the encoder's tokens, up to the end symbol."""
        pieces: list[str] = []
        run: list[int] = []
        for index in [*ids, self.end]:
            if index < self.offset:
                run.append(index)
                continue
            if run:
                pieces.append(self._reader.tokenizer.decode(run).replace("##", "").strip())
            if index == self.end:
                break
            pieces.append(self.symbols[index - self.offset])
            run = []
        return pieces

    def template(self, ids: list[int]) -> str:
        return join(self.pieces(ids))

    def encode_acts(self, acts: Iterable[str]) -> list[int]:
        return self.encode(" ".join(act_text(act, self.shared) for act in sorted(acts)))

    def acts(self, ids: list[int]) -> list[str]:
        pieces = self.pieces(ids)
        if self.shared:
            acts = ["-".join(filter(None, parts)).replace(" ", "") for parts in _ACT.findall(" ".join(pieces))]
        else:
            acts = [match[1] for piece in pieces if (match := PLACEHOLDER.fullmatch(piece)) and "-" in match[1]]
        return list(dict.fromkeys(acts))


def act_text(act: str, spelt_out: bool) -> str:
    """`[hotel-inform-area]`, or the paper's `[hotel] - [inform] - area`."""
    if not spelt_out:
        return f"[{act}]"
    parts = act.split("-", 2)
    return " - ".join([*(f"[{part}]" for part in parts[:2]), *parts[2:]])
