"""Attention from slots to words and among slots. Shapes are named as in `modeling_csil`."""

from torch import Tensor, nn

from ..configuration import CsilConfig
from ..modeling_utils import IMPOSSIBLE


def split_heads(memory: Tensor, heads: int) -> Tensor:
    """Keys beside values, [B, T, 2D], give [2, B, heads, T, D / heads]."""
    return memory.unflatten(-1, (2, heads, -1)).permute(2, 0, 3, 1, 4).contiguous()


class Attention(nn.Module):
    """Multi-head attention, written out since the fused kernel's bf16 backward pass is slow on a CPU.

    Without a `memory_size`, the memory holds the keys and values themselves.
    """

    def __init__(self, size: int, memory_size: int | None, heads: int, dropout: float) -> None:
        super().__init__()
        self.heads = heads
        self.query = nn.Linear(size, size)
        self.key_value = nn.Linear(memory_size, 2 * size) if memory_size else nn.Identity()
        self.output = nn.Linear(size, size)
        self.dropout = nn.Dropout(dropout)

    def forward(self, queries: Tensor, memory: Tensor, mask: Tensor | None = None) -> Tensor:
        """[B, Q, D] attends to [B, T, H] where `mask` [B, T] is true."""
        return self.attend(queries, self.remember(memory), mask)

    def remember(self, memory: Tensor) -> Tensor:
        """The keys and values, which a decoder computes once for all its steps."""
        return split_heads(self.key_value(memory), self.heads)

    def attend(self, queries: Tensor, remembered: Tensor, mask: Tensor | None, bias: Tensor | float = 0) -> Tensor:
        query = self.query(queries).unflatten(-1, (self.heads, -1)).transpose(1, 2)
        key, value = remembered
        scores = query @ key.transpose(-1, -2) * query.shape[-1] ** -0.5 + bias
        if mask is not None:
            scores = scores.masked_fill(~mask[:, None, None], IMPOSSIBLE)
        return self.output((self.dropout(scores.softmax(-1)) @ value).transpose(1, 2).flatten(2))


class SlotLayer(nn.Module):
    """Each slot attends to the words, then to the other slots."""

    def __init__(self, config: CsilConfig) -> None:
        super().__init__()
        size, heads = config.head_size, config.attention_heads
        self.words = Attention(size, None, heads, config.dropout)
        self.slots = Attention(size, size, heads, config.dropout)
        self.feed_forward = nn.Sequential(nn.Linear(size, 2 * size), nn.GELU(), nn.Linear(2 * size, size))
        self.norms = nn.ModuleList(nn.LayerNorm(size) for _ in range(3))

    def forward(
        self, slots: Tensor, words: Tensor, word_mask: Tensor, slot_mask: Tensor, bias: Tensor | float = 0
    ) -> Tensor:
        """`words` are keys and values as `split_heads` gives them, and the same in every layer."""
        slots = slots + self.words.attend(self.norms[0](slots), words, word_mask, bias)
        normed = self.norms[1](slots)
        slots = slots + self.slots(normed, normed, slot_mask)
        return slots + self.feed_forward(self.norms[2](slots))
