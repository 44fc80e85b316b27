"""Drives the decoders of DoTS, a word at a time."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..tracking.backend import Runner
from ..tracking.turns import Arrays
from .vocabulary import MAX_ACT_TOKENS, Vocabulary


def search(step: Callable[[dict[str, Any]], dict[str, Any]], beams: dict[str, Any], end: int, most: int) -> Any:
    """Beam search from what `Decoder.begin` gave, on arrays or tensors. Gives the rows of the table that were written,
    [B, beams, L], and their scores, the best first."""
    while beams["written"].shape[1] <= most and (beams["written"][:, -1] != end).any():
        beams = beams | step(beams)
    written, scores = beams["written"][:, 1:], beams["scores"]
    return written.reshape(*scores.shape, written.shape[1]), scores


class Decoders:
    def __init__(self, vocabulary: Vocabulary, config: Any, run: Runner) -> None:
        self.config, self.run, self.first = config, run, 0 if vocabulary.shared else vocabulary.offset
        self.end, self.size = vocabulary.end - self.first, vocabulary.offset + len(vocabulary.symbols) - self.first

    def acts(self, arrays: Arrays, ruled_out: list[list[int]]) -> tuple[list[list[int]], Arrays]:
        """Equation 8: the tokens of each turn's acts, without those that are ruled out; and a context for `replies`."""
        begun, is_ruled_out = self.run("begin_acts", arrays), np.zeros((len(ruled_out), self.size), bool)
        for row, acts in enumerate(ruled_out):
            is_ruled_out[row, [act - self.first for act in acts]] = True
        context = {"summary": begun.pop("summary"), "memory": begun.pop("memory"), "mask": begun["mask"]}
        written, _ = search(
            partial(self.run, "act_step"), begun | {"ruled_out": is_ruled_out}, self.end, MAX_ACT_TOKENS
        )
        return (written[:, 0] + self.first).tolist(), context

    def replies(self, context: Arrays, act_ids: NDArray[np.int64]) -> list[list[list[int]]]:
        """Equation 11: the tokens of each turn's candidate templates, the likeliest first."""
        begun = self.run("begin_reply", context | {"act_ids": act_ids})
        begun["reward"] = np.array([self.config.word_reward], np.float32)
        written, _ = search(partial(self.run, "reply_step"), begun, self.end, self.config.max_reply_tokens)
        return (written + self.first).tolist()
