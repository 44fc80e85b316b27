"""What a run learns from, and what follows from that for the model's config."""

from pathlib import Path
from typing import Any, NamedTuple

from ..assistant.database import Database
from ..corpora.corpus import SAMPLE, load_corpus
from ..corpora.inference import infer_schema
from ..corpora.options import options_in
from ..dialogue import USER_ACTS, Dialogue
from ..schema.slots import schema_to_json
from .dots_dataset import DotsDataset
from .recipe import Recipe
from .simulation.labels import with_schema
from .simulation.mixture import Mixture

FEW = 100
"""A trained model that is tuned on fewer dialogues learns from all: a tenth of them is too little to choose by."""


class Data(NamedTuple):
    """`train` is for the trainer, and `dialogues` are the corpus's own in it."""

    name: str
    dialogues: list[Dialogue]
    train: Any
    validation: list[Dialogue] | None
    config: dict[str, Any]


def corpus_data(recipe: Recipe) -> Data:
    corpus = load_corpus(recipe.sources.data, **options_in(recipe.sources))
    validation: list[Dialogue] | None
    dialogues, validation = corpus.for_training()
    is_held_out = corpus.is_one_file or "validation" not in corpus.readers
    if recipe.sources.model and is_held_out and len(dialogues) < FEW:
        dialogues, validation = corpus.split("train"), None
    schema = infer_schema(corpus.split("train"), corpus.tables, corpus.declared)
    train: Any = dialogues
    config: dict[str, Any] = {"schema": schema_to_json(schema)}
    if any("schema_domains" in dialogue for dialogue in dialogues):  # it is to carry over to other schemas
        config["residuals"] = []
    if recipe.model_type == "dots":
        database = Database(corpus.tables, schema)
        database.report_missing_columns()
        train = DotsDataset(dialogues, database)
        config |= {
            "symbols": train.symbols(recipe.settings),
            "policy": train.policy(),
            "default_database": SAMPLE if corpus.name == SAMPLE else None,
        }
    return Data(Path(corpus.name).resolve().name.partition(".")[0], dialogues, train, validation, config)


def pretraining_data(recipe: Recipe) -> Data:
    """Validation is on forms that training never sees. Each is a domain, so that no two slots share a name."""
    mixture, validation = Mixture(recipe.sources.data), []
    for form in mixture.held_out:
        names = {name: f"{form.name}-{name}" for name in form.fields}
        schema = schema_to_json({names[name]: field.slot for name, field in form.fields.items()})
        validation += [with_schema(dialogue, schema, names) for dialogue in form.dialogues]
    return Data("base", [], mixture, validation, {"user_acts": list(USER_ACTS)})
