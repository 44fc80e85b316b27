"""Runs the decoders of DoTS for `assistant`."""

from typing import TYPE_CHECKING, Any

import numpy as np
import torch
from numpy.typing import NDArray

from ..tracking.turns import Arrays
from .backend import TorchBackend, as_tensors

if TYPE_CHECKING:
    from ..modeling_dots import DotsModel


class TorchDotsBackend(TorchBackend):
    model: "DotsModel"

    def __init__(self, model: "DotsModel", traced: bool) -> None:
        super().__init__(model, traced)
        self._act_step, self._reply_step = (self.method(d, "step") for d in (model.act_decoder, model.reply_decoder))

    @torch.inference_mode()
    def acts(self, arrays: Arrays, ruled_out: list[list[int]]) -> tuple[list[list[int]], Any]:
        context = self.model.context.for_acts(self.model, **as_tensors(arrays, self.model))
        return self.model.choose_acts(context, ruled_out, self._act_step).tolist(), context

    @torch.inference_mode()
    def meaning(self, ids: list[int]) -> NDArray[np.float32]:
        vectors = self.model.word_embeddings.weight[ids].float()
        return torch.nn.functional.normalize(vectors.sum(0), dim=0).numpy(force=True)

    @torch.inference_mode()
    def replies(self, context: Any, act_ids: NDArray[np.int64]) -> list[list[list[int]]]:
        context = self.model.context.for_reply(self.model, context, torch.from_numpy(act_ids).to(self.model.device))
        return self.model.write_replies(context, self._reply_step).tolist()
