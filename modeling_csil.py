"""CSIL: Confident Slot Iterative Learning (Wang et al., CogSci 2023).

`MatchScorer` is equations 3 to 5, `confidence_loss` equation 6, and `CsilModel.update` equation 7. Algorithm 1, which
iterates them, is `tracking.passes.run_passes`. Shapes use B for the batch, T for tokens, S for slots, A for actions,
H for the encoder's width and D for the scorer's.
"""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import PreTrainedModel

from .configuration import CsilConfig
from .dialogue import State, words_of
from .layers.attention import Attention, SlotLayer, split_heads
from .layers.pairs import SIZE, PairEncoder, rivalry
from .modeling_utils import IMPOSSIBLE, DialogueModel, Scorer, ScorerOutput
from .processing_csil import CsilProcessor
from .runtime.tensors import as_tensors
from .schema.values import Trait
from .tracking.belief import Belief
from .tracking.passes import updated
from .tracking.pointing import KINDS, SLOT_TYPES, STATUS
from .tracking.schema_index import MARKS, RESIDUALS, SPEAKERS, TAGS

KEEP_BIAS = 8.0
"""Most slots keep their value on most turns, so an untrained scorer starts from that."""
MENTION_BIAS = 3.0
"""It also starts by preferring a candidate to a span as typed."""
PAIR_KEYS = 8
"""How many features of a pair a slot weighs as it sees fit, as when it wants the second of two dates."""
LIKELIEST = 16
"""How many of a slot's actions the processor is shown."""


def _log_sum(scores: Tensor) -> Tensor:
    """As `logsumexp` over the last axis, which on a processor takes several times as long."""
    first = scores.argmax(-1, keepdim=True)
    return (scores.gather(-1, first) - scores.log_softmax(-1).gather(-1, first))[..., 0]


def _mass(scores: Tensor, actions: Tensor) -> Tensor:
    """The score of taking any of some actions, which are padded with -1."""
    return scores.gather(-1, actions.clamp(min=0)).masked_fill(actions < 0, IMPOSSIBLE).logsumexp(-1)


def confidence_loss(logits: Tensor, labels: Tensor, gamma: float) -> Tensor:
    """Equation 6, for logits [B, S, A] and the right actions [B, S, K]: summed over slots, and averaged over the batch.

    A label's probability is the sum over the actions that yield it, and a label that none yields costs nothing.
    The weight (1 - c)^gamma carries no gradient, which would be infinite at c = 1.
    """
    log_confidence = _mass(logits.log_softmax(-1), labels)
    weight = (1 - log_confidence.detach().exp()).clamp(min=0) ** gamma
    return -(weight * log_confidence * (log_confidence > IMPOSSIBLE / 2)).sum(-1).mean()


def addition_loss(logits: Tensor, additions: Tensor) -> tuple[Tensor, Tensor]:
    """Each item that a list gains must beat keeping, whose logit is 0. Also gives the logits without those items,
    among which keeping must win. `additions` [B, N, K] are places among all of a turn's logits."""
    flat, places = logits.flatten(1), additions.flatten(1)
    gained = flat.gather(1, places.clamp(min=0)).masked_fill(places < 0, IMPOSSIBLE).view_as(additions).logsumexp(-1)
    loss = (functional.softplus(-gained) * (gained > IMPOSSIBLE / 2)).sum(-1).mean()
    return loss, flat.scatter_add(1, places.clamp(min=0), (places >= 0) * IMPOSSIBLE).view_as(logits)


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
        loss = None if labels is None else confidence_loss(logits, labels, model.config.gamma)
        scores, actions = logits.sort(descending=True)
        return ScorerOutput(loss, logits, actions, scores, encoded)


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


def _rows(table: Tensor, places: Tensor) -> Tensor:
    """[B, R, X] at the places [B, N] gives [B, N, X]."""
    return table[torch.arange(places.shape[0], device=places.device)[:, None], places]


def _within(start: Tensor, end: Tensor, places: Tensor) -> Tensor:
    """The scores [B, S, N] of starting and ending at the tokens `places` [B, N, 2], from those [B, S, T] of each."""
    first, last = places.long()[:, None].expand(-1, start.shape[1], -1, -1).unbind(-1)
    return start.gather(2, first) + end.gather(2, last)


class PointScorer(Scorer):
    """Our scorer: one softmax over choosing, keeping, copying and pointing at a value, for the slots of any schema.

    `PointFeaturizer` describes the rows, which stand where S does, and the arrays.
    """

    def __init__(self, model: DialogueModel) -> None:
        super().__init__(model)
        config, word_size = model.config, model.word_embeddings.embedding_dim
        size, hidden_size, self.heads = config.head_size, config.encoder_config.hidden_size, config.attention_heads
        self.tags = nn.Embedding(len(TAGS), word_size)
        self.residuals = nn.Embedding(1 + len(config.residuals), word_size, padding_idx=0)
        self.types = nn.Linear(len(SLOT_TYPES), word_size, bias=False)
        self.slot_meaning = nn.Linear(hidden_size, word_size, bias=False)
        self.value_meaning = nn.Linear(hidden_size, word_size + hidden_size, bias=False)
        self.name = nn.Linear(word_size, size)
        self.draft = nn.Linear(word_size, size, bias=False)
        self.status = nn.Linear(len(STATUS), size, bias=False)
        self.marks = nn.Linear(len(MARKS) + 1, self.heads + 1, bias=False)
        self.sightings = nn.Linear(len(MARKS) * len(SPEAKERS), size, bias=False)
        self.layers = nn.ModuleList(SlotLayer(config) for _ in range(config.head_layers))
        self.norm = nn.LayerNorm(size)
        self.history = HistoryEncoder(word_size, size)
        self.encoded_memory = nn.Linear(hidden_size, 4 * size)
        self.skimmed_memory = nn.Linear(size, 4 * size)
        self.referent = nn.Linear(size, size, bias=False)
        self.query_sizes = [word_size, 1, size, size, size, KINDS + len(Trait), size]
        self.queries = nn.Linear(size, sum(self.query_sizes))
        if config.user_acts:
            self.user_acts = nn.Linear(hidden_size, len(config.user_acts))
        self.pairs = PairEncoder(hidden_size) if config.reads_slots else None
        if self.pairs:
            self.pair_bias, self.pair_summary = nn.Linear(SIZE, 1 + self.heads + PAIR_KEYS), nn.Linear(SIZE, size)
            self.pair_queries = nn.Linear(size, 2 * PAIR_KEYS + 1)

    def describe(self, model: DialogueModel) -> None:
        """At first the encoder reads the words alone, and a listed value is drawn to the words that are like it."""
        word_size, hidden_size = self.slot_meaning.weight.shape
        for weight in self.tags.weight, self.residuals.weight, self.queries.weight[-self.query_sizes[-1] :]:
            weight.zero_()
        self.value_meaning.weight[word_size:] = torch.eye(hidden_size)
        nn.init.normal_(self.status.weight, std=0.3)
        nn.init.normal_(self.types.weight, std=0.3)
        nn.init.normal_(self.marks.weight, mean=0.5, std=0.7)
        if self.pairs:
            self.pairs.describe()
            for weight in self.pair_bias.weight[: 1 + self.heads], self.pair_summary.weight, self.pair_queries.weight:
                weight.zero_()

    def row_names(self, config: CsilConfig) -> dict[str, list[str]]:
        return {"residuals.weight": ["", *config.residuals]}

    @staticmethod
    def mean_embedding(model: DialogueModel, ids: Tensor) -> Tensor:
        return mean_embedding(model.word_embeddings, ids)

    def read_schema(self, model: DialogueModel, *, read: Any = None, **arrays: Tensor) -> dict[str, Tensor]:
        """Equation 3: a vector for each slot and each listed value, from its words as the encoder reads them.

        `read` may stand in for `model.meanings`.
        """
        read = read or model.meanings
        meanings, residuals = read(arrays["description_ids"]), self.residuals(arrays["slot_residuals"])
        words = [self.mean_embedding(model, arrays[name]) for name in ("name_ids", "description_ids")]
        names = words[0] + residuals[:, 0] + self.types(arrays["slot_types"])
        values = self.mean_embedding(model, arrays["value_ids"]) + self.residuals(arrays["value_residuals"])
        sense, keys = self.value_meaning(read(arrays["value_ids"])).split([values.shape[1], meanings.shape[1]], -1)
        return {
            "slot_vectors": self.name(names + self.slot_meaning(meanings)),
            "slot_keys": meanings / meanings.shape[1] ** 0.75,
            "slot_words": torch.cat(words, 1) / words[0].shape[1],
            "slot_tags": residuals[:, 1:].flatten(1),
            "value_vectors": values + sense,
            "value_keys": keys / keys.shape[1] ** 0.75,
        }

    def forward(
        self,
        model: DialogueModel,
        input_ids: Tensor,
        attention_mask: Tensor,
        labels: Tensor | None = None,
        additions: Tensor | None = None,
        user_act_labels: Tensor | None = None,
        **inputs: Tensor,
    ) -> ScorerOutput:
        """One pass. Give what `read_schema` gives or takes, and to carry on from an earlier pass, what that gave."""
        if "slot_vectors" not in inputs:
            inputs |= self.read_schema(model, **inputs)
        draft, status = self.mean_embedding(model, inputs["draft_ids"]), inputs["draft_status"].to(model.dtype)
        slots = functional.embedding(inputs["rows"].clamp(min=0), inputs["slot_vectors"])
        slots = slots + self.draft(draft) + self.status(status)
        if "memory" not in inputs:
            inputs |= self.read_words(model, input_ids, attention_mask, inputs)
        mask = torch.cat([attention_mask, inputs["earlier_ids"] >= 0], 1)
        words = split_heads(inputs["memory"].chunk(2, -1)[0], self.heads)
        slots = slots + inputs["slots"]
        for layer in self.layers:
            slots = layer(slots, words, mask, inputs["rows"] >= 0, inputs["bias"][:, 1 : 1 + self.heads])
        slots = self.norm(slots)
        logits = self.score(slots, mask, inputs)
        scores, actions = logits.topk(LIKELIEST)
        outputs = ScorerOutput(
            None, logits, actions, scores, inputs["encoded"], inputs["memory"], slots, inputs["bias"]
        )
        if model.config.user_acts:
            outputs["user_acts"] = self.user_acts(inputs["encoded"][:, 0]).float()
        if labels is None:
            return outputs
        loss, logits = (0, logits) if additions is None else addition_loss(logits, additions)
        loss = loss + confidence_loss(logits, labels, model.config.gamma)
        if (acts := outputs.user_acts) is not None:  # a label of -1 is unknown
            given = -torch.ones_like(acts) if user_act_labels is None else user_act_labels.to(acts)
            loss = loss + functional.binary_cross_entropy_with_logits(acts, given, given >= 0) * acts.shape[1] / 2
        return ScorerOutput(loss, **outputs)

    def read_words(
        self, model: DialogueModel, input_ids: Tensor, attention_mask: Tensor, inputs: dict[str, Tensor]
    ) -> dict[str, Tensor]:
        """What the passes share. `memory` [B, T, 4D] holds each token's key and value for attention, and its keys as
        the start and the end of a value. `bias` [B, 1 + heads + keys, S, T] is added to a start's score and to
        attention, and then has each pair's keys."""
        rows, earlier_ids, width = inputs["rows"].clamp(min=0), inputs["earlier_ids"], input_ids.shape[1]
        skimmed = earlier_ids.shape[1]
        flags = torch.tensor([[bool(byte & mark) for mark in MARKS] for byte in range(256)], device=rows.device)
        tags, marks = (
            inputs["tags"].to(model.dtype),
            functional.embedding(inputs["marks"].long(), flags.to(inputs["slot_vectors"])),
        )
        tagged = tags @ self.tags.weight
        if model.config.residuals:
            vectors = functional.embedding(rows, inputs["slot_tags"]).reshape(rows.shape[0], -1, tagged.shape[2])
            tagged = tagged + marks[..., : len(RESIDUALS)].transpose(1, 2).flatten(2) @ vectors
        sightings = (marks.transpose(2, 3).flatten(1, 2) @ tags[..., : len(SPEAKERS)]).clamp(max=1)
        seen = self.sightings(sightings.reshape(rows.shape[0], rows.shape[1], -1))
        encoded = model.encode(input_ids, attention_mask, tagged[:, :width])
        earlier = self.history(model.word_embeddings(earlier_ids.clamp(min=0)) + tagged[:, width:], earlier_ids >= 0)
        likeness = (functional.embedding(rows, inputs["slot_keys"]) @ encoded.transpose(1, 2))[..., None]
        bias = self.marks(torch.cat([marks.to(likeness), functional.pad(likeness, (0, 0, 0, skimmed))], -1))
        if self.pairs:
            words = functional.layer_norm(model.word_embeddings(input_ids), tagged.shape[2:])
            names = functional.embedding(rows, inputs["slot_words"]).unflatten(-1, (2, -1)).flatten(1, 2)
            alike = (names @ words.transpose(1, 2)).unflatten(1, (-1, 2)).transpose(2, 3)
            given = marks[:, :, :width].to(likeness), torch.cat([likeness / 2, alike], -1), encoded
            pairs = self.pairs(*given, speakers := tags[:, :width, : len(SPEAKERS)], inputs["rows"] >= 0)
            pairs = pairs * speakers.sum(-1)[:, None, :, None].to(pairs)
            seen = seen + self.pair_summary(pairs.amax(2))
            bias = functional.pad(bias, (0, PAIR_KEYS)) + functional.pad(self.pair_bias(pairs), (0, 0, 0, skimmed))
        return {
            "encoded": encoded,
            "memory": torch.cat([self.encoded_memory(encoded), self.skimmed_memory(earlier)], 1),
            "slots": seen,
            "bias": bias.permute(0, 3, 1, 2).contiguous(),
        }

    def score(self, slots: Tensor, mask: Tensor, inputs: dict[str, Tensor]) -> Tensor:
        """Equation 5: each action's log-odds against keeping, [B, S, A], from the slots' vectors [B, S, D]."""
        value, keep, copy, start, end, traits, inside = self.queries(slots).split(self.query_sizes, -1)
        _, meanings, start_keys, end_keys = inputs["memory"].chunk(4, -1)
        scale = slots.shape[-1] ** -0.5

        def by_token(query: Tensor, keys: Tensor) -> Tensor:
            return (query @ keys.transpose(1, 2)).float() * scale

        starts, insides = by_token(start, start_keys) + inputs["bias"][:, 0], by_token(inside, meanings) * mask[:, None]
        implying = contested = starts.new_zeros(1, 1, 1)
        if self.pairs:
            wishes, contested = self.pair_queries(slots).split([2 * PAIR_KEYS, 1], -1)
            keys = inputs["bias"][:, -PAIR_KEYS:].transpose(1, 2)
            starting, implying = (wishes.unflatten(-1, (2, -1)) @ keys).float().unbind(2)
            starts = starts + starting
        focus = starts.masked_fill(~mask[:, None], IMPOSSIBLE).log_softmax(-1)
        # Each token of a value adds to its score, so that two values and the words between them are not taken for one.
        sums = insides.cumsum(-1)
        starts, ends = starts + insides - sums, by_token(end, end_keys) + sums

        # Where a value would start, there may be a word that refers to another slot, as in "from the hotel".
        copy = copy + self.referent(focus.exp().to(copy.dtype) @ meanings)

        # Or there may be words that imply a listed value, as "sushi" does `japanese`.
        owners, values = inputs["choices"].unbind(-1)
        implied = functional.embedding(values, inputs["value_keys"]) @ inputs["encoded"].transpose(1, 2)
        implied = functional.pad(implied.float(), (0, inputs["earlier_ids"].shape[1])) + _rows(focus + implying, owners)
        chosen = (_rows(value, owners) * functional.embedding(values, inputs["value_vectors"])).float().sum(-1) * scale
        listed = inputs["listed"].clamp(min=0)
        chosen = (chosen + _log_sum(implied)).gather(1, listed.flatten(1)).view_as(listed)

        found = (traits @ inputs["traits"].to(traits).transpose(1, 2)).float() + MENTION_BIAS
        keep = keep.float() + KEEP_BIAS
        starts = starts - keep
        # Spans are many, so what rules one out goes into its start. One that pads starts at [CLS].
        can_start = inputs["takes_spans"][..., None] & (torch.arange(mask.shape[1], device=mask.device) > 0)
        pointed = [
            (_within(starts, ends, inputs["candidates"]) + found).masked_fill(~inputs["takes_candidates"], IMPOSSIBLE),
            _within((starts + traits[..., :1]).masked_fill(~can_start, IMPOSSIBLE), ends, inputs["spans"]),
        ]
        if self.pairs:  # words mostly belong to one slot
            pointed = [scores - functional.softplus(contested.float() + 1) * rivalry(scores) for scores in pointed]
        scores = [
            (chosen - keep).masked_fill(inputs["listed"] < 0, IMPOSSIBLE),
            torch.zeros_like(keep),
            (by_token(copy, slots) - keep).masked_fill(~inputs["copyable"], IMPOSSIBLE),
        ]
        return torch.cat([*scores, *pointed], -1)


class CsilModel(DialogueModel):
    """A dialogue state tracker. `forward` is one pass of the scorer; a pipeline runs the passes and the turns."""

    config_class = CsilConfig
    processor_class = CsilProcessor
    scorers = {"point": PointScorer, "match": MatchScorer}

    def __init__(self, config: CsilConfig, encoder: PreTrainedModel | None = None) -> None:
        super().__init__(config, encoder)
        self.post_init()

    def forward(self, input_ids: Tensor, attention_mask: Tensor, **inputs: Tensor) -> ScorerOutput:
        """Score every slot's actions, from what the processor gives. With its `labels`, also give the loss."""
        return self.scorer(self, input_ids, attention_mask, **inputs)

    def update(self, previous: State, belief: Belief) -> State:
        """The updater, equation 7: slots with a confidence above alpha take their predicted value."""
        return updated(previous, belief, self.config.alpha)
