"""Draws pre-training dialogues from the simulator, the written bank and public corpora."""

import random
import zlib
from pathlib import Path
from statistics import mean

from ...dialogue import Dialogue, user_messages
from .bank import Form, load_bank
from .borrowed import Corpus, MultiWoz, SchemaGuided
from .simulator import simulate
from .swapping import swap_texts
from .variation import vary_schema, vary_style, vary_values

SHARES = {
    "simulated": 44,
    "written": 14,
    "sgd": 25,
    "multiwoz21": 5,
    "pretraining/hammerbench": 2.2,
    "pretraining/star": 2.2,
    "pretraining/seal_tools": 1.3,
    "pretraining/snips": 1.2,
    "pretraining/bfcl": 1,
    "pretraining/multidogo": 0.8,
    "pretraining/hwu64": 0.7,
    "pretraining/nlupp": 0.6,
    "pretraining/taskmaster4": 0.5,
    "pretraining/hr_multiwoz": 0.4,
    "pretraining/acebench": 0.6,
    "pretraining/api_bank": 0.3,
    "pretraining/glaive": 0.2,
}
"""Each source's percentage of the user turns. All but the first two are folders."""
_READERS = {"sgd": SchemaGuided, "multiwoz21": MultiWoz}


def is_held_out(form: Form) -> bool:
    """True for a twelfth of the forms, which stay the same as the bank grows."""
    return zlib.crc32(form.name.encode()) % 12 == 0


class Mixture:
    """An endless supply of varied dialogues. A dialogue's `id` begins with the name of its source.

    Without the `folder` that holds the public corpora, it draws on the bank alone.
    """

    def __init__(self, folder: str | Path | None = None, shares: dict[str, float] = SHARES) -> None:
        shares = {name: share for name, share in shares.items() if folder or name in ("simulated", "written")}
        bank = load_bank()
        self.held_out = list(filter(is_held_out, bank))
        self.forms = [form for form in bank if not is_held_out(form)]
        self.strangers = [field for form in self.forms for field in form.fields.values()]
        self.corpora = {
            name: _READERS.get(name, Corpus)(Path(folder or "", name))
            for name in shares
            if name not in ("simulated", "written")
        }
        rng = random.Random(0)
        turns = {name: corpus.mean_turns for name, corpus in self.corpora.items()}
        turns["simulated"] = mean(len(user_messages(simulate(form, rng))) for form in self.forms)
        turns["written"] = mean(len(user_messages(dialogue)) for form in self.forms for dialogue in form.dialogues)
        self.weights = {name: share / turns[name] for name, share in shares.items()}

    def dialogue(self, rng: random.Random) -> Dialogue:
        [source] = rng.choices(list(self.weights), list(self.weights.values()))
        if source in self.corpora:
            corpus = self.corpora[source]
            dialogue = corpus.dialogue(rng)
            if rng.random() < 0.25:
                dialogue = vary_values(dialogue, corpus.fields, rng)
            if rng.random() < 0.5:
                dialogue = vary_style(dialogue, rng)
            return vary_schema(dialogue, corpus.fields, self.strangers, rng)
        if source == "simulated" and rng.random() < 0.1:
            return self._on_several_forms(rng)
        form = rng.choice(self.forms)
        if source == "simulated":
            dialogue = simulate(form, rng)
            dialogue = swap_texts(dialogue, form.fields, rng) if rng.random() < 0.4 else dialogue
        else:
            dialogue = vary_values(rng.choice(form.dialogues), form.fields, rng)
        return vary_schema(vary_style(dialogue, rng), form.fields, self.strangers, rng, form.name)

    def _on_several_forms(self, rng: random.Random) -> Dialogue:
        """The schema has two or three forms as its domains, and the user takes up one or two of them."""
        forms = [
            form.as_domain() for form in {f.name: f for f in rng.sample(self.forms, rng.choice([2, 2, 3]))}.values()
        ]
        dialogue = simulate(forms[0], rng)
        if rng.random() < 0.6:
            dialogue = simulate(forms[-1], rng, dialogue)
        fields = {name: field for form in forms for name, field in form.fields.items()}
        dialogue["schema"] = {name: field.slot for name, field in fields.items()}
        return vary_schema(vary_style(dialogue, rng), fields, self.strangers, rng)
