"""Makes up values like those of a slot, so that a model learns to point at a value and not to recall it."""

import random
import re
from collections.abc import Sequence
from functools import lru_cache

from torch.nn import functional

from ...dialogue import Dialogue, is_spoken
from ...modeling_utils import DialogueModel
from ...schema.slots import Schema
from ...schema.times import twelve_hour

NEIGHBOURS = 20
LINKS = "of", "of the", "and", "and the", "in", "in the", "on the", "to the", "for", "with", "is", "from", "a", "my"
OPENERS = "the", "the", "the", "the", "a", "a", "my", "no", "one", "all", "get", "this"
_SMALL_WORDS = set(" ".join(LINKS).split())


class ValueSubstitution:
    """Swaps a known value's words for near ones in the encoder's embeddings, as `leeds` is to `norwich`.

    A slot of which many values are phrases holds names, and those can be made of any words.
    """

    def __init__(self, model: DialogueModel, schema: Schema, dialogues: Sequence[Dialogue]) -> None:
        self.schema, self.reader, tokenizer = schema, model.processor.featurizer.reader, model.processor.tokenizer
        texts = [m["content"] for dialogue in dialogues[:500] for m in dialogue["messages"] if is_spoken(m)]
        usual = set(re.findall(r"[^\W\d]+", " ".join(texts).lower()))
        self.usual_words = sorted(usual) or ["the"]
        tokens = tokenizer.convert_ids_to_tokens(list(range(len(tokenizer))))
        pieces = (tokenizer.convert_tokens_to_string([token]).strip().lower() for token in tokens)
        words = {n: word for n, word in enumerate(pieces) if word.isascii() and word.isalpha() and len(word) > 2}
        # A word of the corpus's own sentences, such as "please", would make a misleading value.
        words = {n: word for n, word in words.items() if word not in usual} or words
        self.vocabulary = list(words.values())
        self._embeddings = model.encoder.get_input_embeddings().weight.detach().cpu().clone()
        self._directions = functional.normalize(self._embeddings[list(words)], dim=1)
        self._near = lru_cache(maxsize=None)(self._neighbours)
        self._named = {name for name, s in self.schema.items() if 4 * sum(" " in v for v in s.values) > len(s.values)}

    def _neighbours(self, word: str) -> list[str]:
        """Without the word's own forms, which are read as the word itself."""
        similarity = self._directions @ self._embeddings[self.reader.ids(word)].sum(0)
        nearest = (self.vocabulary[n] for n in similarity.topk(min(NEIGHBOURS, len(similarity))).indices.tolist())
        return [other for other in nearest if other[:4] != word[:4].lower()] or self.vocabulary

    def _any_word(self, rng: random.Random) -> str:
        word = self.vocabulary[int(len(self.vocabulary) * rng.random() ** 3)]  # tokenizers list frequent words first
        return word if rng.random() < 0.8 else word[:4] + rng.choice(self.vocabulary)[-4:]

    def _name(self, words: list[str], rng: random.Random) -> list[str]:
        """A name's words, with others for most that are not small ones, and often made longer."""
        words = [self._any_word(rng) if w.lower() not in _SMALL_WORDS and rng.random() < 0.75 else w for w in words]
        while len(words) < 6 and rng.random() < 0.3:
            words += [*rng.choice(LINKS).split() * (rng.random() < 0.7), self._any_word(rng)]
        if len(words) > 1 and rng.random() < 0.3:
            words[rng.randrange(len(words))] = rng.choice(self.usual_words)
        if words[0].lower() not in OPENERS and rng.random() < 0.15:
            words.insert(0, rng.choice(OPENERS))
        return words + [str(rng.randint(2, 9))] * (rng.random() < 0.05)

    def __call__(self, slot: str, old: str, rng: random.Random) -> str:
        form, values = self.schema[slot].form, self.schema[slot].values or [old]
        if form == "number":
            return str(rng.randint(2, 20)) if len(old) < 3 else "".join(rng.choices("123456789", k=len(old)))
        if form != "text":
            time = f"{rng.randint(5, 23):02}:{rng.choice([0, 0, 15, 30, 45, rng.randrange(60)]):02}"
            return time if form == "time" else twelve_hour(time)
        known = rng.choice(values[:30] if rng.random() < 0.5 else values)
        if rng.random() < 0.1:
            return known
        if re.search(r"\d", known) and (len(known) < 10 or rng.random() < 0.3):
            return re.sub(r"\d", lambda _: rng.choice("0123456789"), known)
        words = known.split()
        if rng.random() < (0.9 if slot in self._named else 0.03):
            return " ".join(self._name(words, rng))
        place = rng.randrange(len(words))
        return " ".join([*words[:place], rng.choice(self._near(words[place])), *words[place + 1 :]])
