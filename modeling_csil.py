"""CSIL: Confident Slot Iterative Learning (Wang et al., CogSci 2023).

`MatchScorer` is equations 3 to 5, `confidence_loss` equation 6, and `CsilModel.update` equation 7. Algorithm 1, which
iterates them, is `tracking.passes.run_passes`. Shapes use B for the batch, T for tokens, S for slots, A for actions,
H for the encoder's width and D for the scorer's.
"""

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import PreTrainedModel

from .configuration import CsilConfig
from .dialogue import State, words_of
from .modeling_utils import IMPOSSIBLE, DialogueModel, Scorer, ScorerOutput
from .processing_csil import CsilProcessor
from .runtime.backend import as_tensors
from .schema.slots import schema_from_json
from .tracking.belief import Belief
from .tracking.gazetteer import Kind
from .tracking.passes import updated
from .tracking.pointing import tag_names
from .tracking.turns import padded

KEEP_BIAS = 8.0
"""Most slots keep their value on most turns, so an untrained scorer starts from that."""
MENTION_BIAS = 3.0
"""It also starts by preferring a known value to a span as typed."""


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

    def attend(self, queries: Tensor, remembered: Tensor, mask: Tensor | None) -> Tensor:
        query = self.query(queries).unflatten(-1, (self.heads, -1)).transpose(1, 2)
        key, value = remembered
        scores = query @ key.transpose(-1, -2) * query.shape[-1] ** -0.5
        if mask is not None:
            scores = scores.masked_fill(~mask[:, None, None], IMPOSSIBLE)
        return self.output((self.dropout(scores.softmax(-1)) @ value).transpose(1, 2).flatten(2))


def confidence_loss(logits: Tensor, targets: Tensor, gamma: float) -> Tensor:
    """Equation 6, for [B, S, A]: summed over the slots, and averaged over the batch.

    A label's probability is the sum over the actions that yield it, and a label that none yields costs nothing.
    The weight (1 - c)^gamma carries no gradient, which would be infinite at c = 1.
    """
    probability = (logits.softmax(-1) * targets).sum(-1).clamp(1e-30, 1)
    weight = (1 - probability.detach()) ** gamma
    return -(weight * probability.log() * targets.any(-1)).sum(-1).mean()


class ListedValues(nn.Module):
    """A fixed vector for each value that a slot lists: computed once, and stored with the weights."""

    vectors: Tensor  # [S, most values, H]
    present: Tensor  # [S, most values]

    def __init__(self, listed: list[list[str]], size: int) -> None:
        super().__init__()
        counts = list(map(len, listed))
        self.register_buffer("vectors", torch.zeros(len(counts), max(counts), size))
        self.register_buffer("present", torch.arange(max(counts)) < torch.tensor(counts)[:, None])


class MatchScorer(Scorer):
    """The paper's scorer: slot-word attention, then the distance to each candidate value."""

    slot_vectors: Tensor  # [S, H]

    def __init__(self, model: DialogueModel) -> None:
        super().__init__(model)
        config, size = model.config, model.config.encoder_config.hidden_size
        self.register_buffer("slot_vectors", torch.zeros(len(config.schema), size))
        self.values = ListedValues(model.listed, size)
        self.attention = Attention(size, size, config.attention_heads, config.dropout)
        self.projection = nn.Linear(size, size)
        self.norm = nn.LayerNorm(size)

    def describe(self, model: DialogueModel) -> None:
        """Equation 3: slots and values are the [CLS] vectors of the encoder as it is before training."""
        featurizer, reader = model.processor.featurizer, model.processor.featurizer.reader

        def cls_vectors(texts: list[str]) -> Tensor:
            rows = [[reader.cls_id, *reader.ids(text)[:62], reader.sep_id] for text in texts]
            batches = (featurizer.token_arrays(rows[start : start + 256]) for start in range(0, len(rows), 256))
            return torch.cat([model.encode(**as_tensors(batch, model))[:, 0] for batch in batches])

        self.slot_vectors.copy_(cls_vectors(list(map(words_of, featurizer.slots))))
        self.values.vectors[self.values.present] = cls_vectors([value for row in model.listed for value in row])

    def forward(
        self, model: DialogueModel, input_ids: Tensor, attention_mask: Tensor, labels: Tensor | None = None
    ) -> ScorerOutput:
        """Equations 4 and 5, before the softmax: the logits are minus the distances."""
        encoded = model.encode(input_ids, attention_mask)
        attended = self.attention(self.slot_vectors.expand(len(encoded), -1, -1), encoded, attention_mask)
        predicted = self.norm(self.projection(attended))
        with torch.autocast(encoded.device.type, enabled=False):
            distances = torch.cdist(predicted.float().transpose(0, 1), self.values.vectors.float()).transpose(0, 1)
        logits = (-distances).masked_fill(~self.values.present, IMPOSSIBLE)
        return ScorerOutput(
            None if labels is None else confidence_loss(logits, labels, model.config.gamma), logits, encoded
        )


class SlotLayer(nn.Module):
    """Each slot attends to the words, then to the other slots."""

    def __init__(self, config: CsilConfig) -> None:
        super().__init__()
        size, heads = config.head_size, config.attention_heads
        self.words = Attention(size, None, heads, config.dropout)
        self.slots = Attention(size, size, heads, config.dropout)
        self.feed_forward = nn.Sequential(nn.Linear(size, 2 * size), nn.GELU(), nn.Linear(2 * size, size))
        self.norms = nn.ModuleList(nn.LayerNorm(size) for _ in range(3))

    def forward(self, slots: Tensor, words: Tensor, word_mask: Tensor, slot_mask: Tensor | None = None) -> Tensor:
        """`words` are keys and values as `split_heads` gives them, and the same in every layer."""
        slots = slots + self.words.attend(self.norms[0](slots), words, word_mask)
        normed = self.norms[1](slots)
        slots = slots + self.slots(normed, normed, slot_mask)
        return slots + self.feed_forward(self.norms[2](slots))


class HistoryEncoder(nn.Module):
    """Reads the earlier messages at a thirtieth of the encoder's cost: each word with its nearest neighbours."""

    def __init__(self, word_size: int, size: int) -> None:
        super().__init__()
        self.words = nn.Sequential(nn.LayerNorm(word_size), nn.Linear(word_size, size))
        self.neighbours = nn.Conv1d(size, size, 5, padding="same")
        self.norm = nn.LayerNorm(size)

    def forward(self, embedded: Tensor, mask: Tensor) -> Tensor:
        words = self.words(embedded) * mask[..., None]
        return self.norm(words + functional.gelu(self.neighbours(words.transpose(-1, -2)).transpose(-1, -2)))


def mean_embedding(embeddings: nn.Embedding, ids: Tensor) -> Tensor:
    """[..., tokens], padded with -1, gives the standardised mean of the words' embeddings; zeros for no words."""
    total = (embeddings(ids.clamp(min=0)) * (ids >= 0)[..., None]).sum(-2)
    return functional.layer_norm(total, [embeddings.embedding_dim])


class PointScorer(Scorer):
    """Our scorer: one softmax over choosing, keeping, copying and pointing at a value."""

    takes_spans: Tensor  # [S]

    def __init__(self, model: DialogueModel) -> None:
        super().__init__(model)
        config, word_size = model.config, model.word_embeddings.embedding_dim
        size, slots = config.head_size, schema_from_json(config.schema).values()
        self.heads = config.attention_heads
        self.tags = nn.Embedding(len(tag_names(list(config.schema))), word_size)
        self.slot_names = nn.Embedding(len(slots), word_size)
        self.values = ListedValues(model.listed, word_size)
        self.register_buffer("takes_spans", torch.tensor([slot.open and slot.form == "text" for slot in slots]))
        self.name = nn.Linear(word_size, size)
        self.draft = nn.Linear(word_size, size, bias=False)
        self.status = nn.Linear(3, size, bias=False)
        self.layers = nn.ModuleList(SlotLayer(config) for _ in range(config.head_layers))
        self.norm = nn.LayerNorm(size)
        self.history = HistoryEncoder(word_size, size)
        self.encoded_memory = nn.Linear(config.encoder_config.hidden_size, 4 * size)
        self.skimmed_memory = nn.Linear(size, 4 * size)
        self.referent = nn.Linear(size, size, bias=False)
        self.query_sizes = [word_size, 1, size, size, size, len(Kind) + 1]
        self.queries = nn.Linear(size, sum(self.query_sizes))

    def describe(self, model: DialogueModel) -> None:
        """Slots, listed values and the tags of the state start from the embeddings of their words."""
        reader, slots, embeddings = model.processor.featurizer.reader, model.processor.slots, model.word_embeddings

        def embed(texts: list[str]) -> Tensor:
            return mean_embedding(embeddings, torch.from_numpy(padded([reader.ids(text)[:16] for text in texts], -1)))

        names, tags = embed(list(map(words_of, slots))), tag_names(slots)
        self.slot_names.weight.copy_(names)
        self.values.vectors[self.values.present] = embed([value for row in model.listed for value in row])
        self.tags.weight.zero_()
        self.tags.weight[[tags.index(f"state {slot}") for slot in slots]] = names * embeddings.weight.std()
        nn.init.normal_(self.status.weight, std=0.3)

    def row_names(self, slots: list[str]) -> dict[str, list[str]]:
        return {"slot_names.weight": slots, "tags.weight": tag_names(slots)}

    def forward(
        self,
        model: DialogueModel,
        input_ids: Tensor,
        attention_mask: Tensor,
        earlier_ids: Tensor,
        tags: Tensor,
        draft_ids: Tensor,
        encoded: Tensor | None = None,
        memory: Tensor | None = None,
        slots: Tensor | float = 0,
        labels: Tensor | None = None,
        **inputs: Tensor,
    ) -> ScorerOutput:
        """Give an earlier pass's `encoded`, `memory` and `slots` to carry on from it.

        `tags` [B, T, tags] covers both rows of ids. `memory` [B, T, 4D] holds each token's key and value for
        attention, and its keys as the start and the end of a value.
        """
        if memory is None:
            tagged, width = tags.to(model.dtype) @ self.tags.weight, input_ids.shape[1]
            encoded = model.encode(input_ids, attention_mask, tagged[:, :width])
            earlier = self.history(
                model.word_embeddings(earlier_ids.clamp(min=0)) + tagged[:, width:], earlier_ids >= 0
            )
            memory = torch.cat([self.encoded_memory(encoded), self.skimmed_memory(earlier)], 1)
        mask, draft = torch.cat([attention_mask, earlier_ids >= 0], 1), mean_embedding(model.word_embeddings, draft_ids)
        logits, slots = self.score(memory, mask, draft, slots=slots, **inputs)
        loss = None if labels is None else confidence_loss(logits, labels, model.config.gamma)
        return ScorerOutput(loss, logits, encoded, memory, slots)

    def score(
        self,
        memory: Tensor,
        mask: Tensor,
        draft: Tensor,
        draft_status: Tensor,
        copyable: Tensor,
        mentions: Tensor,
        spans: Tensor,
        slots: Tensor | float,
    ) -> tuple[Tensor, Tensor]:
        """The score of every action, [B, S, A], and each slot's vector, [B, S, D].

        Args:
            draft: [B, S, words' width], each slot's value in the updated state.
            draft_status: [B, S, 3], whether a slot was filled, has been updated, and is of an active domain.
            copyable: [B, S, S], whether a slot can take another's value.
            mentions: [B, S, M, 3], the first token, last token and kind of each mention; kind 0 pads.
            spans: [B, N, 2], the first and last token of each span; 0 pads.
            slots: The vectors of the pass before, from which this one carries on; zeros for the first.
        """
        slots = (
            slots + self.name(self.slot_names.weight) + self.draft(draft) + self.status(draft_status.to(draft.dtype))
        )
        words, edges = memory.chunk(2, -1)
        meanings = words.chunk(2, -1)[1]
        words = split_heads(words, self.heads)
        for layer in self.layers:
            slots = layer(slots, words, mask)
        slots = self.norm(slots)
        value, keep, copy, start, end, kind = self.queries(slots).split(self.query_sizes, -1)
        scale = slots.shape[-1] ** -0.5
        start_keys, end_keys = edges.chunk(2, -1)
        starts, ends = (
            (start @ start_keys.transpose(-1, -2)).float() * scale,
            (end @ end_keys.transpose(-1, -2)).float() * scale,
        )  # [B, S, T]

        # Where a value would start, there may be a word that refers to another slot, as in "from the hotel".
        copy = copy + self.referent(
            starts.masked_fill(~mask[:, None], IMPOSSIBLE).softmax(-1).to(copy.dtype) @ meanings
        )

        listed = (value.transpose(0, 1) @ self.values.vectors.transpose(1, 2)).transpose(0, 1) * scale
        rows = torch.arange(spans.shape[0], device=spans.device)[:, None]
        typed = (starts[rows, :, spans[..., 0]] + ends[rows, :, spans[..., 1]]).transpose(1, 2) + kind[..., :1]
        first, last, how = mentions.unbind(-1)
        mentioned = starts.gather(2, first) + ends.gather(2, last) + kind.gather(2, how) + MENTION_BIAS
        scores = [
            (listed.float(), self.values.present),
            (keep.float() + KEEP_BIAS, None),
            ((copy @ slots.transpose(-1, -2)).float() * scale, copyable),
            (mentioned, how > 0),
            (typed, self.takes_spans[:, None] & (spans[:, None, :, 0] > 0)),
        ]
        return torch.cat([s if valid is None else s.masked_fill(~valid, IMPOSSIBLE) for s, valid in scores], -1), slots


class CsilModel(DialogueModel):
    """A dialogue state tracker. `forward` is one pass of the scorer; a pipeline runs the passes and the turns."""

    config_class = CsilConfig
    processor_class = CsilProcessor
    scorers = {"point": PointScorer, "match": MatchScorer}
    task = "dialogue-state-tracking"

    def __init__(self, config: CsilConfig, encoder: PreTrainedModel | None = None) -> None:
        super().__init__(config, encoder)
        self.post_init()

    def forward(self, input_ids: Tensor, attention_mask: Tensor, **inputs: Tensor) -> ScorerOutput:
        """Score every slot's actions, from what the processor gives. With its `labels`, also give the loss."""
        return self.scorer(self, input_ids, attention_mask, **inputs)

    def update(self, previous: State, belief: Belief) -> State:
        """The updater, equation 7: slots with a confidence above alpha take their predicted value."""
        return updated(previous, belief, self.config.alpha)
