"""DoTS: Domain State Tracking for a Simplified Dialogue System (Jeon and Lee, arXiv 2103.06648).

One encoder serves the domain classifier, the belief tracker and the decoders of acts and replies. Shapes are named
as in `modeling_csil`, with L for the length of what is written and E for the width of a word embedding.
"""

import math
from dataclasses import dataclass
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import PreTrainedModel

from .assistant.agent import Assistant
from .assistant.decoding import search
from .assistant.gates import GATES, UPDATE
from .assistant.policy_state import VALUE_TOKENS
from .configuration import CsilConfig, DotsConfig
from .dialogue import domains_of, words_of
from .layers.attention import Attention, SlotLayer, split_heads
from .modeling_csil import PointScorer, mean_embedding
from .modeling_utils import IMPOSSIBLE, DialogueModel, Scorer, ScorerOutput
from .processing_dots import DotsProcessor
from .tracking.turns import padded


@dataclass
class DotsOutput(ScorerOutput):
    """Adds `domain_logits` [B, domains], and the belief tracker's part of the `loss`. Under the paper's tracker,
    `logits` are the gates [B, S, 4], and `written` [updates, L] holds the value of each slot that is updated."""

    belief_loss: Tensor | None = None
    domain_logits: Tensor | None = None
    written: Tensor | None = None
    written_probability: Tensor | None = None


class Context(NamedTuple):
    """What a decoder starts from, [B, H], and what it attends to, [B, T, H] with its mask."""

    summary: Tensor
    memory: Tensor
    mask: Tensor


class Words(NamedTuple):
    """The embeddings that the decoders read and write, [V, E], and the id of the first of them."""

    table: Tensor
    first: int
    start: int
    end: int


class Decoder(nn.Module):
    """A one-layer GRU that attends to the context, and whose output layer is its embedding table."""

    def __init__(self, config: DotsConfig, word_size: int) -> None:
        super().__init__()
        memory_size = config.encoder_config.hidden_size
        size = config.decoder_size or memory_size
        self.start = nn.Linear(memory_size, size + word_size)
        self.gru = nn.GRU(word_size, size, batch_first=True)
        self.attention = Attention(size, memory_size, config.attention_heads, config.dropout)
        self.output = nn.Sequential(nn.Linear(2 * size, word_size), nn.GELU(), nn.LayerNorm(word_size))
        self.dropout = nn.Dropout(config.dropout)

    def _begin(self, summary: Tensor) -> tuple[Tensor, Tensor]:
        """The GRU's first state, and a vector that is added to each of its inputs."""
        hidden, cue = (
            self.start(summary).to(self.start.bias.dtype).split([self.gru.hidden_size, self.gru.input_size], -1)
        )
        return hidden.tanh()[None].contiguous(), cue[:, None]

    def _read(self, table: Tensor, rows: Tensor, cue: Tensor, hidden: Tensor) -> tuple[Tensor, Tensor]:
        embedded = functional.layer_norm(functional.embedding(rows, table), [self.gru.input_size])
        return self.gru(self.dropout(embedded) + cue, hidden)

    def _features(self, states: Tensor, remembered: Tensor, mask: Tensor) -> Tensor:
        return self.output(torch.cat([states, self.attention.attend(states, remembered, mask)], -1))

    def loss(self, words: Words, context: Context, labels: Tensor) -> Tensor:
        """The mean cross-entropy per token of `labels` [B, L], with teacher forcing. -100 does not count."""
        if not len(labels):  # every weight needs a gradient when several processes train
            return 0 * torch.stack([parameter.sum() for parameter in self.parameters()]).sum()
        given = functional.pad(labels.where(labels >= 0, words.end), (1, -1), value=words.start)
        wanted = (labels - words.first).where(labels >= 0, -1).flatten()
        hidden, cue = self._begin(context.summary)
        states, _ = self._read(words.table, given - words.first, cue, hidden)
        features = self._features(states, self.attention.remember(context.memory), context.mask).flatten(0, 1)
        count = max(1, int((wanted >= 0).sum()))
        real = wanted.argsort(descending=True)[: math.ceil(count / 64) * 64]  # few shapes, so few kernels are built
        logits = features[real] @ words.table.T
        return functional.cross_entropy(logits, wanted[real], ignore_index=-1, reduction="sum") / count

    def begin(self, words: Words, context: Context, beams: int) -> dict[str, Tensor]:
        """The arguments of the first `step` of a beam search, which is greedy for one beam."""
        hidden, cue = self._begin(context.summary[:, None].expand(-1, beams, -1).flatten(0, 1))
        scores = IMPOSSIBLE * (torch.arange(beams, device=cue.device) > 0).float()
        return {
            "written": torch.full((cue.shape[0], 1), words.start - words.first, device=cue.device),
            "scores": scores.repeat(context.summary.shape[0], 1),
            "hidden": hidden,
            "cue": cue,
            "remembered": self.attention.remember(context.memory),
            "mask": context.mask,
        }

    def step(self, words: Words, written: Tensor, scores: Tensor, hidden: Tensor, **given: Tensor) -> dict[str, Tensor]:
        """Make each beam one word longer, and keep the best. `written` [B * beams, L] holds rows of the table.

        A score is the log-probability, plus any `reward` for each word. No word is written that is `ruled_out` [B, V].
        """
        (batch, beams), size, last = scores.shape, words.table.shape[0], written[:, -1:]
        states, hidden = self._read(words.table, last, given["cue"], hidden)
        features = self._features(states.reshape(batch, beams, -1), given["remembered"], given["mask"])
        logits = functional.linear(features, words.table).float()
        if "ruled_out" in given:
            logits = logits.masked_fill(given["ruled_out"][:, None], IMPOSSIBLE)
        end = words.end - words.first
        after_end = IMPOSSIBLE * (torch.arange(size, device=last.device) != end).float()
        gains = logits.log_softmax(-1) + given.get("reward", 0)
        gains = torch.where(last.reshape(batch, beams, 1) == end, after_end, gains)
        scores, best = (scores[..., None] + gains).flatten(1).topk(beams)
        beam = best // size
        origins = (torch.arange(batch, device=best.device)[:, None] * beams + beam).flatten()
        written = torch.cat([written[origins], (best - beam * size).reshape(-1, 1)], 1)
        return {"written": written, "scores": scores, "hidden": hidden[:, origins]}


class GateScorer(Scorer):
    """The paper's belief tracker (equations 4 and 5): a gate for each slot, and a GRU for each updated value."""

    def __init__(self, model: "DotsModel") -> None:
        super().__init__(model)
        config, word_size = model.config, model.word_embeddings.embedding_dim
        self.slot_markers = nn.Embedding(len(config.schema), word_size)
        self.gate = nn.Linear(config.encoder_config.hidden_size, len(GATES))
        self.value_decoder = Decoder(config, word_size)

    def describe(self, model: DialogueModel) -> None:
        nn.init.normal_(self.slot_markers.weight, std=2 * model.word_embeddings.weight.std().item())

    def row_names(self, config: CsilConfig) -> dict[str, list[str]]:
        return {"slot_markers.weight": list(config.schema)}

    def forward(
        self, model: "DotsModel", input_ids: Tensor, attention_mask: Tensor, slot_positions: Tensor, **labels: Tensor
    ) -> DotsOutput:
        # Each [SLOT] is told its slot, which a small encoder is slow to read off the words that follow.
        marked = functional.one_hot(slot_positions, input_ids.shape[1]).mT.to(model.dtype) @ self.slot_markers.weight
        encoded = model.encode(input_ids, attention_mask, marked)
        markers = encoded[torch.arange(len(encoded))[:, None], slot_positions]
        gates, decoder = self.gate(markers), self.value_decoder
        rows, slots = (labels.get("labels", gates.argmax(-1)) == UPDATE).nonzero(as_tuple=True)
        context = Context(markers[rows, slots], encoded[rows], attention_mask[rows])
        if labels:
            loss = functional.cross_entropy(gates.flatten(0, 1), labels["labels"].flatten())
            return DotsOutput(
                loss + decoder.loss(model.words(), context, labels["value_labels"]), gates, encoded=encoded
            )
        words = model.words()
        begun = decoder.begin(words, context, 1)
        written, scores = search(lambda beams: decoder.step(words, **beams), begun, words.end, VALUE_TOKENS + 1)
        return DotsOutput(None, gates, encoded=encoded, written=written[:, 0], written_probability=scores[:, 0].exp())


class ReplyContext(nn.Module):
    """The paper's contexts, for which it runs the encoder again. Ids are padded with -1."""

    def __init__(self, model: "DotsModel") -> None:
        super().__init__()

    def for_acts(self, model: "DotsModel", encoded: Tensor, attention_mask: Tensor, state_ids: Tensor) -> Context:
        """Equations 6 and 7."""
        memory = model.encode(state_ids.clamp(min=0), state_ids >= 0)
        return Context(memory[:, 0], memory, state_ids >= 0)

    def for_reply(self, model: "DotsModel", context: Context, act_ids: Tensor) -> Context:
        """Equations 9 and 10."""
        return self.for_acts(model, context.memory, context.mask, act_ids)


class AttendedContext(ReplyContext):
    """Ours: a few state tokens attend to the encoder's one output."""

    def __init__(self, model: "DotsModel") -> None:
        super().__init__(model)
        config, word_size = model.config, model.word_embeddings.embedding_dim
        size = config.encoder_config.hidden_size
        self.note_input = nn.Sequential(nn.LayerNorm(word_size), nn.Linear(word_size, config.head_size))
        self.note_memory = nn.Linear(size, 2 * config.head_size)
        self.note_layers = nn.ModuleList(SlotLayer(config) for _ in range(config.head_layers))
        self.note_output = nn.Sequential(nn.Linear(config.head_size, size), nn.LayerNorm(size))
        self.act_input = nn.Sequential(nn.LayerNorm(word_size), nn.Linear(word_size, size))

    def for_acts(self, model: "DotsModel", encoded: Tensor, attention_mask: Tensor, state_ids: Tensor) -> Context:
        tokens = self.note_input(model.embed(state_ids.clamp(min=0)))
        words = split_heads(self.note_memory(encoded), model.config.attention_heads)
        for layer in self.note_layers:
            tokens = layer(tokens, words, attention_mask, state_ids >= 0)
        tokens = self.note_output(tokens)
        return Context(tokens[:, 0], torch.cat([tokens, encoded], 1), torch.cat([state_ids >= 0, attention_mask], 1))

    def for_reply(self, model: "DotsModel", context: Context, act_ids: Tensor) -> Context:
        vectors = self.act_input(model.embed(act_ids.clamp(min=0))) * (act_ids >= 0)[..., None]
        memory, mask = torch.cat([vectors, context.memory], 1), torch.cat([act_ids >= 0, context.mask], 1)
        return Context(context.summary + vectors.sum(1), memory, mask)


class DotsModel(DialogueModel):
    """A whole assistant: a belief tracker as its `scorer`, a domain classifier, a reply `context` and two decoders."""

    config: DotsConfig
    config_class = DotsConfig
    processor: DotsProcessor
    processor_class = DotsProcessor
    tracker_class, task = Assistant, Assistant.task
    scorers = {"point": PointScorer, "generate": GateScorer}

    def __init__(self, config: DotsConfig, encoder: PreTrainedModel | None = None) -> None:
        super().__init__(config, encoder)
        size, word_size = config.encoder_config.hidden_size, self.word_embeddings.embedding_dim
        self.symbols = nn.Embedding(len(config.symbols), word_size)
        if config.domain_state:
            self.domain_classifier = nn.Linear(size, len(domains_of(list(config.schema))))
        self.context = (ReplyContext if config.reencode else AttendedContext)(self)
        self.act_decoder = Decoder(config, word_size)
        self.reply_decoder = Decoder(config, word_size)
        self.post_init()

    def describe_schema(self) -> None:
        """Each symbol starts from the embeddings of its words, with noise to tell similar ones apart."""
        super().describe_schema()
        embeddings, read = self.word_embeddings, self.processor.featurizer.reader.ids
        ids = padded([read(words_of(symbol.strip("[]")))[:8] for symbol in self.config.symbols], -1)
        meanings = mean_embedding(embeddings, torch.from_numpy(ids))
        self.symbols.weight.copy_((0.8 * meanings + 0.6 * torch.randn_like(meanings)) * embeddings.weight.std())

    def row_names(self) -> dict[str, list[str]]:
        domains = self.processor.featurizer.domains
        domain_rows = dict.fromkeys(["domain_classifier.weight", "domain_classifier.bias"], domains)
        return super().row_names() | domain_rows | {"symbols.weight": self.config.symbols}

    def embed(self, ids: Tensor) -> Tensor:
        offset = self.config.encoder_config.vocab_size
        words, symbols = super().embed(ids.clamp(max=offset - 1)), self.symbols((ids - offset).clamp(min=0))
        return torch.where(ids[..., None] < offset, words, symbols)

    def words(self) -> Words:
        vocabulary = self.processor.state_tokens.vocabulary
        if not vocabulary.shared:
            return Words(self.symbols.weight, vocabulary.offset, vocabulary.start, vocabulary.end)
        return Words(torch.cat([self.word_embeddings.weight, self.symbols.weight]), 0, vocabulary.start, vocabulary.end)

    def forward(self, input_ids: Tensor, attention_mask: Tensor, **inputs: Tensor) -> DotsOutput:
        """Equations 1 to 5: the new domain state, and the scores from which the new belief is read.

        With the processor's `labels`, the loss is the belief's. A trainer also gives the arguments of `reply_loss`.
        """
        names = "domain_labels", "state_ids", "act_labels", "act_ids", "reply_labels"
        taught = {name: inputs.pop(name) for name in names if name in inputs}
        outputs = DotsOutput(**self.scorer(self, input_ids, attention_mask, **inputs))
        if self.config.domain_state:
            outputs["domain_logits"] = self.domain_classifier(outputs["encoded"][:, 0])
        if (belief_loss := outputs.loss) is not None:
            outputs["belief_loss"] = belief_loss
            outputs["loss"] = belief_loss + (self.reply_loss(outputs, attention_mask, **taught) if taught else 0)
        return outputs

    def reply_loss(self, outputs: DotsOutput, attention_mask: Tensor, **taught: Tensor) -> Tensor:
        """The sum of the losses of the domain state, the acts and the reply."""
        context = self.context.for_acts(self, outputs["encoded"], attention_mask, taught["state_ids"])
        loss = self.act_decoder.loss(self.words(), context, taught["act_labels"])
        context = self.context.for_reply(self, context, taught["act_ids"])
        loss = loss + self.reply_decoder.loss(self.words(), context, taught["reply_labels"])
        if (logits := outputs.domain_logits) is None:
            return loss
        weight = 1 if self.config.reencode else logits.shape[1]  # as a mean, ours is learnt too slowly
        return loss + weight * functional.binary_cross_entropy_with_logits(logits, taught["domain_labels"].to(logits))

    # `assistant.decoding.Decoders` searches through these four, each of which is also a graph.

    def begin_acts(self, encoded: Tensor, attention_mask: Tensor, state_ids: Tensor) -> dict[str, Tensor]:
        """Also gives the context, from which the reply's is made."""
        context = self.context.for_acts(self, encoded, attention_mask, state_ids)
        return context._asdict() | self.act_decoder.begin(self.words(), context, 1)

    def act_step(self, **beams: Tensor) -> dict[str, Tensor]:
        """Equation 8."""
        return self.act_decoder.step(self.words(), **beams)

    def begin_reply(self, act_ids: Tensor, **context: Tensor) -> dict[str, Tensor]:
        with_acts = self.context.for_reply(self, Context(**context), act_ids)
        return self.reply_decoder.begin(self.words(), with_acts, self.config.beams)

    def reply_step(self, **beams: Tensor) -> dict[str, Tensor]:
        """Equation 11."""
        return self.reply_decoder.step(self.words(), **beams)
