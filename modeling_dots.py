"""DoTS: Domain State Tracking for a Simplified Dialogue System (Jeon and Lee, arXiv 2103.06648).

One encoder serves the domain classifier, the belief tracker and the decoders of acts and replies. Shapes are named
as in `modeling_csil`, with L for the length of what is written and E for the width of a word embedding.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from .configuration import DotsConfig
from .dialogue import domains_of, words_of
from .modeling_csil import IMPOSSIBLE, Attention, CsilModel, ScorerOutput, SlotLayer, mean_embedding, split_heads
from .processing_dots import GATES, UPDATE, VALUE_TOKENS, DotsProcessor, Situation
from .turns import Inputs, padded

MAX_ACT_TOKENS = 48


@dataclass
class DotsOutput(ScorerOutput):
    """Adds `domain_logits` [B, domains]. Under the paper's belief tracker, `logits` are the gates [B, S, 4], and
    `written` [updates, L] holds the value of each slot whose gate says update."""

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

    traceable = ("step",)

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
            self.start(summary).to(self.start.weight.dtype).split([self.gru.hidden_size, self.gru.input_size], -1)
        )
        return hidden.tanh()[None].contiguous(), cue[:, None]

    def _read(self, table: Tensor, rows: Tensor, cue: Tensor, hidden: Tensor) -> tuple[Tensor, Tensor]:
        embedded = functional.layer_norm(functional.embedding(rows, table), [self.gru.input_size])
        return self.gru(self.dropout(embedded) + cue, hidden)

    def _features(self, states: Tensor, remembered: Tensor, mask: Tensor) -> Tensor:
        return self.output(torch.cat([states, self.attention.attend(states, remembered, mask)], -1))

    def loss(self, words: Words, context: Context, targets: Sequence[list[int] | None]) -> Tensor:
        """The mean cross-entropy per token, with teacher forcing. Rows whose target is `None` do not count."""
        if not targets:  # every weight needs a gradient when several processes train
            return 0 * torch.stack([parameter.sum() for parameter in self.parameters()]).sum()
        device = context.summary.device
        given = padded([[words.start, *(target or ())] for target in targets], words.end, 4).to(device)
        ended = [[] if target is None else [n - words.first for n in (*target, words.end)] for target in targets]
        wanted = padded(ended, -1, 4).to(device).flatten()
        hidden, cue = self._begin(context.summary)
        states, _ = self._read(words.table, given - words.first, cue, hidden)
        features = self._features(states, self.attention.remember(context.memory), context.mask).flatten(0, 1)
        count = max(1, sum(map(len, ended)))
        real = wanted.argsort(descending=True)[: math.ceil(count / 64) * 64]  # few shapes, so few kernels are built
        logits = features[real] @ words.table.T
        return functional.cross_entropy(logits, wanted[real], ignore_index=-1, reduction="sum") / count

    def step(self, written: Tensor, scores: Tensor, hidden: Tensor, **given: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Make each beam one word longer, and keep the best. `written` [B * beams, L] holds rows of the table."""
        (batch, beams), table, last = scores.shape, given["table"], written[:, -1:]
        states, hidden = self._read(table, last, given["cue"], hidden)
        features = self._features(states.reshape(batch, beams, -1), given["remembered"], given["mask"])
        gains = (functional.linear(features, table).float() + given["bias"]).log_softmax(-1) + given["reward"]
        ended = given["is_end"][last].reshape(batch, beams, 1)
        gains = torch.where(ended, IMPOSSIBLE * ~given["is_end"], gains)
        scores, best = (scores[..., None] + gains).flatten(1).topk(beams)
        origins = (torch.arange(batch, device=best.device)[:, None] * beams + best // table.shape[0]).flatten()
        return torch.cat([written[origins], (best % table.shape[0]).reshape(-1, 1)], 1), scores, hidden[:, origins]

    def search(
        self, words: Words, context: Context, beams: int, most: int, bias: Tensor | None = None, reward: float = 0
    ) -> tuple[Tensor, Tensor]:
        """Beam search, which is greedy for one beam. Gives ids [B, beams, L] and their scores, the best first.

        A score is the log-probability, plus a `reward` for each word. `bias` [B, 1, V] is added to the logits.
        """
        batch, device, end = len(context.summary), context.summary.device, words.end - words.first
        hidden, cue = self._begin(context.summary.repeat_interleave(beams, 0))
        written = torch.full((batch * beams, 1), words.start - words.first, device=device)
        scores = torch.full((batch, beams), IMPOSSIBLE, device=device)
        scores[:, 0] = 0
        given = {
            "table": words.table,
            "cue": cue,
            "remembered": self.attention.remember(context.memory),
            "mask": context.mask,
            "bias": scores.new_zeros(1) if bias is None else bias,
            "reward": scores.new_tensor([reward]),
            "is_end": torch.arange(len(words.table), device=device) == end,
        }
        while written.shape[1] <= most and (written[:, -1] != end).any():
            written, scores, hidden = self.step(written=written, scores=scores, hidden=hidden, **given)
        return written[:, 1:].unflatten(0, (batch, beams)) + words.first, scores


class DotsModel(CsilModel):
    """A whole assistant. `forward` is one pass of the domain and belief trackers; `write` gives acts and replies."""

    config_class = DotsConfig
    processor_class = DotsProcessor
    task = "task-oriented-dialogue"

    def build_heads(self) -> None:
        config = self.config
        size, word_size = config.encoder_config.hidden_size, self.encoder.get_input_embeddings().embedding_dim
        self.symbols = nn.Embedding(len(config.symbols), word_size)
        if config.domain_state:
            self.domain_classifier = nn.Linear(size, len(domains_of(list(config.schema))))
        if config.scorer == "generate":
            self.slot_markers = nn.Embedding(len(config.schema), word_size)
            self.gate = nn.Linear(size, len(GATES))
            self.value_decoder = Decoder(config, word_size)
        else:
            super().build_heads()
        if not config.reencode:
            self.note_input = nn.Sequential(nn.LayerNorm(word_size), nn.Linear(word_size, config.head_size))
            self.note_memory = nn.Linear(size, 2 * config.head_size)
            self.note_layers = nn.ModuleList(SlotLayer(config) for _ in range(config.head_layers))
            self.note_output = nn.Sequential(nn.Linear(config.head_size, size), nn.LayerNorm(size))
            self.act_input = nn.Sequential(nn.LayerNorm(word_size), nn.Linear(word_size, size))
        self.act_decoder = Decoder(config, word_size)
        self.reply_decoder = Decoder(config, word_size)

    def describe_schema(self) -> None:
        """Each symbol starts from the embeddings of its words, with noise to tell similar ones apart."""
        embeddings, read = self.encoder.get_input_embeddings(), self.processor.reader.ids
        if self.config.scorer == "generate":
            nn.init.normal_(self.slot_markers.weight, std=2 * embeddings.weight.std().item())
        else:
            super().describe_schema()
        ids = padded([read(words_of(symbol.strip("[]")))[:8] for symbol in self.config.symbols], -1)
        meanings = mean_embedding(embeddings, ids)
        self.symbols.weight.copy_((0.8 * meanings + 0.6 * torch.randn_like(meanings)) * embeddings.weight.std())

    def row_names(self) -> dict[str, list[str]]:
        domain_rows = dict.fromkeys(["domain_classifier.weight", "domain_classifier.bias"], self.processor.domains)
        own_rows = {"symbols.weight": self.config.symbols, "slot_markers.weight": self.processor.slots}
        return super().row_names() | domain_rows | own_rows

    def embed(self, ids: Tensor) -> Tensor:
        offset = self.config.encoder_config.vocab_size
        words, symbols = super().embed(ids.clamp(max=offset - 1)), self.symbols((ids - offset).clamp(min=0))
        return torch.where(ids[..., None] < offset, words, symbols)

    def words(self) -> Words:
        vocabulary = self.processor.vocabulary
        if not vocabulary.shared:
            return Words(self.symbols.weight, vocabulary.offset, vocabulary.start, vocabulary.end)
        table = torch.cat([self.encoder.get_input_embeddings().weight, self.symbols.weight])
        return Words(table, 0, vocabulary.start, vocabulary.end)

    def forward(  # type: ignore[override]
        self, input_ids: Tensor, attention_mask: Tensor, slot_positions: Tensor | None = None, **inputs: Any
    ) -> DotsOutput:
        """Equations 1 to 4: the new domain state, and the scores from which the new belief is read."""
        if slot_positions is None:
            outputs = dict(super().forward(input_ids, attention_mask, **inputs))
        else:
            # Each [SLOT] is told its slot, which a small encoder is slow to read off the words that follow.
            marked = functional.one_hot(slot_positions, input_ids.shape[1]).mT.to(self.dtype) @ self.slot_markers.weight
            encoded = self.encode(input_ids, attention_mask, marked)
            gates = self.gate(encoded[torch.arange(len(encoded))[:, None], slot_positions])
            outputs = {"logits": gates, "encoded": encoded}
            if not self.training:
                context = self.value_context(encoded, attention_mask, slot_positions, gates.argmax(-1))
                written, scores = self.value_decoder.search(self.words(), context, 1, VALUE_TOKENS + 1)
                outputs |= {"written": written[:, 0], "written_probability": scores[:, 0].exp()}
        if self.config.domain_state:
            outputs["domain_logits"] = self.domain_classifier(outputs["encoded"][:, 0])
        return DotsOutput(**outputs)

    @staticmethod
    def value_context(encoded: Tensor, mask: Tensor, slot_positions: Tensor, gates: Tensor) -> Context:
        """One row for each updated slot, starting from the encoder's output at the slot's marker."""
        rows, slots = (gates == UPDATE).nonzero(as_tuple=True)
        return Context(encoded[rows, slot_positions[rows, slots]], encoded[rows], mask[rows])

    def contexts(
        self, inputs: Inputs, encoded: Tensor, situations: Sequence[Situation]
    ) -> tuple[Context, Callable[[Sequence[list[str]]], Context]]:
        """The context for the acts (equations 6 and 7), and a function from acts to that of the reply (9 and 10).

        The paper runs the encoder for each. We let a few symbols for the situation attend to its one output.
        """
        processor = self.processor
        if self.config.reencode:

            def reencoded(acts: Sequence[list[str]] | None) -> Context:
                tensors = processor.context([layout.turn for layout in inputs.layouts], situations, acts)
                ids, mask = (tensor.to(self.device) for tensor in tensors.values())
                memory = self.encode(ids, mask)
                return Context(memory[:, 0], memory, mask)

            return reencoded(None), reencoded

        ids = processor.notes(situations).to(self.device)
        notes = self.note_input(self.embed(ids.clamp(min=0)))
        words = split_heads(self.note_memory(encoded), self.config.attention_heads)
        for layer in self.note_layers:
            notes = layer(notes, words, inputs["attention_mask"], ids >= 0)
        notes = self.note_output(notes)
        context = Context(
            notes[:, 0], torch.cat([notes, encoded], 1), torch.cat([ids >= 0, inputs["attention_mask"]], 1)
        )

        def with_acts(acts: Sequence[list[str]]) -> Context:
            act_ids = padded([processor.vocabulary.encode_acts(row) for row in acts], -1, 8).to(self.device)
            vectors = self.act_input(self.embed(act_ids.clamp(min=0))) * (act_ids >= 0)[..., None]
            memory, mask = torch.cat([vectors, context.memory], 1), torch.cat([act_ids >= 0, context.mask], 1)
            return Context(context.summary + vectors.sum(1), memory, mask)

        return context, with_acts

    def write(
        self, inputs: Inputs, encoded: Tensor, situations: Sequence[Situation]
    ) -> list[tuple[list[str], list[str]]]:
        """Equations 8 and 11: for each turn its acts, and its candidate templates with the likeliest first."""
        vocabulary, words = self.processor.vocabulary, self.words()
        context, with_acts = self.contexts(inputs, encoded, situations)
        bias = torch.zeros(len(situations), 1, len(words.table), device=self.device)
        for row, situation in enumerate(situations):
            bias[row, 0, [act - words.first for act in self.processor.ruled_out(situation)]] = IMPOSSIBLE
        act_ids, _ = self.act_decoder.search(words, context, 1, MAX_ACT_TOKENS, bias)
        acts = [vocabulary.acts(ids) for ids in act_ids[:, 0].tolist()]
        config = self.config
        ids, _ = self.reply_decoder.search(
            words, with_acts(acts), config.beams, config.max_reply_tokens, reward=config.word_reward
        )
        return [(row, list(map(vocabulary.template, beams))) for row, beams in zip(acts, ids.tolist(), strict=True)]
