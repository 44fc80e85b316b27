"""Runs the decoders of DoTS for `assistant`."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from ..tracking.turns import Arrays
from .backend import TorchBackend, as_tensors

if TYPE_CHECKING:
    from ..modeling_dots import DotsModel


class SymbolDecoder(nn.Module):
    """A decoder together with its table, which a trace then holds as a constant and multiplies by faster."""

    def __init__(self, decoder: Any, symbols: nn.Embedding) -> None:
        super().__init__()
        self.decoder, self.symbols = decoder, symbols

    def step(self, **given: Tensor) -> dict[str, Tensor]:
        return self.decoder.step(**given, table=self.symbols.weight)


def _without_table(step: Callable[..., Any], table: Tensor, **given: Tensor) -> Any:
    return step(**given)


class TorchDotsBackend(TorchBackend):
    model: "DotsModel"

    def __init__(self, model: "DotsModel", traced: bool) -> None:
        super().__init__(model, traced)
        self._act_context = self.method(model, "act_context")
        self._act_step, self._reply_step = map(self._step, (model.act_decoder, model.reply_decoder))

    def _step(self, decoder: nn.Module) -> Callable[..., Any]:
        if self.model.config.shared_vocabulary:
            return self.method(decoder, "step")
        return partial(_without_table, self.method(SymbolDecoder(decoder, self.model.symbols), "step"))

    @torch.inference_mode()
    def acts(self, arrays: Arrays, ruled_out: list[list[int]]) -> tuple[list[list[int]], Any]:
        context = tuple(self._act_context(**as_tensors(arrays, self.model)).values())
        return self.model.choose_acts(context, ruled_out, self._act_step).tolist(), context

    @torch.inference_mode()
    def meaning(self, ids: list[int]) -> NDArray[np.float32]:
        vectors = self.model.word_embeddings.weight[ids].float()
        return torch.nn.functional.normalize(vectors.sum(0), dim=0).numpy(force=True)

    @torch.inference_mode()
    def replies(self, context: Any, act_ids: NDArray[np.int64]) -> list[list[list[int]]]:
        return self.model.write_replies(
            context, torch.from_numpy(act_ids).to(self.model.device), self._reply_step
        ).tolist()
