"""How each word bears on each slot, in terms that mean the same for every schema.

The encoder never sees the slots, so by itself it cannot tell that "2" stands beside a word of one slot's name, or
answers a question that is more like one slot than another. Shapes are named as in `modeling_csil`.
"""

import torch
from torch import Tensor, nn
from torch.nn import functional

from ..modeling_utils import IMPOSSIBLE
from ..tracking.schema_index import DESCRIBED, MARKS, MENTION, NAMED, TYPED

LIKENESSES = 3
"""A word is compared with a slot's meaning in context, and with the words of its name and of its description."""
LOOKS, REACH = 6, 8
"""In how many ways a word looks around, and how far it tells one distance from another."""
SIZE = 24


def _places(marks: Tensor, is_same: Tensor) -> Tensor:
    """Whether a token is of the first, the second, a later and the last value in its message that a slot can take."""
    is_value = (marks[..., MARKS.index(MENTION)] + marks[..., MARKS.index(TYPED)]).clamp(max=1)
    begins = (is_value - functional.pad(is_value, (1, 0))[..., :-1]).clamp(min=0)
    number, later = begins @ is_same.triu(), begins @ is_same.tril(-1)
    return torch.stack([number == 1, number == 2, number > 2, later == 0], -1) * is_value[..., None]


class PairEncoder(nn.Module):
    """Gives features of each slot and token, [B, S, T, SIZE], from the evidence at the token and around it."""

    def __init__(self, hidden_size: int) -> None:
        super().__init__()
        own = 2 * len(MARKS) + 2 * LIKENESSES
        self.looks = nn.Linear(hidden_size, 2 * LOOKS * 16)
        self.distances = nn.Embedding(2 * (2 * REACH + 1), LOOKS)
        self.evidence = nn.Linear(own, LOOKS, bias=False)
        self.mix = nn.Linear(own + 4 + 2 * LOOKS, SIZE)

    def describe(self) -> None:
        """At first a word looks for a slot's words: just behind, just ahead, further, and in the other message."""
        offsets = torch.arange(-REACH, REACH + 1.0)
        behind, ahead = (torch.where(side * offsets > 0, -offsets.abs(), -12) for side in (-1, 1))
        within = torch.stack([behind, ahead, behind / 3, ahead / 3, 0 * offsets, 0 * offsets - 8], 1)
        self.distances.weight.copy_(torch.cat([torch.tensor([-8.0] * (LOOKS - 1) + [0]).expand_as(within), within]))
        self.evidence.weight[:, len(MARKS) + MARKS.index(NAMED)] += 3
        self.evidence.weight[:, len(MARKS) + MARKS.index(DESCRIBED)] += 1.5
        self.evidence.weight[:, -LIKENESSES:] += 1.5

    def forward(self, marks: Tensor, likeness: Tensor, encoded: Tensor, speakers: Tensor, is_slot: Tensor) -> Tensor:
        """`marks` and `likeness` are [B, S, T, features], and `speakers` [B, T, tags] tells a token's message."""
        padding = IMPOSSIBLE * (~is_slot)[..., None, None].to(likeness)
        # What many slots share says little of any.
        shares = marks / marks.sum(1, keepdim=True).clamp(min=1), (12 * likeness + padding).softmax(1)
        own = torch.cat([marks, shares[0], likeness, shares[1]], -1)

        is_same, places = speakers @ speakers.transpose(1, 2), torch.arange(encoded.shape[1], device=encoded.device)
        distances = (places - places[:, None]).clamp(-REACH, REACH) + REACH + (2 * REACH + 1) * is_same.long()
        query, key = self.looks(encoded).unflatten(-1, (2, LOOKS, -1)).permute(2, 0, 3, 1, 4)
        scores = query @ key.transpose(-1, -2) / 4 + self.distances(distances).permute(0, 3, 1, 2)
        looks = (scores + IMPOSSIBLE * (1 - speakers.sum(-1))[:, None, None]).softmax(-1)
        # A soft maximum of the evidence where a word looks, and each slot's share of it.
        odds = self.evidence(own).clamp(-20, 20).exp().permute(0, 3, 1, 2)
        around = (odds @ looks.transpose(-1, -2)).log().permute(0, 2, 3, 1)
        features = [own, _places(marks, is_same), around / 2, 2 * (2 * around + padding).softmax(1)]
        return functional.gelu(self.mix(torch.cat(features, -1)) * 3)


def rivalry(logits: Tensor) -> Tensor:
    """How much likelier the other slots are to take some words than each slot itself, from log-odds [B, S, N]."""
    odds = logits.detach().clamp(-30, 30).exp()
    return ((1 + odds.sum(1, keepdim=True)) / (1 + odds)).log()
