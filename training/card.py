"""The model card: what a checkpoint was trained on, how, what it scored, and how to use it."""

from collections.abc import Mapping
from typing import Any

from huggingface_hub import EvalResult, ModelCardData

from ..configuration import settings_of
from ..evaluation.states import SCORES
from ..loading import bundled_names
from ..runtime.checkpoints import MODEL_NAME

TRAINING = (
    "num_train_epochs max_steps per_device_train_batch_size gradient_accumulation_steps learning_rate "
    "head_learning_rate warmup_steps weight_decay freeze_word_embeddings word_dropout augmentation bf16 seed"
)
PURPOSES = {
    "csil": "A CSIL dialogue state tracker (after Wang et al., CogSci 2023): it turns a conversation into slot values, "
    "each with a confidence.",
    "dots": "A DoTS assistant (after Jeon and Lee, arXiv 2103.06648): it tracks a conversation's state, searches your "
    "database and writes the reply.",
}
PRETRAINING = """Simulated and written dialogues on a bank of forms, which are model-written and model-labelled, and the
training splits of any public corpora that the run was given. Validation is on forms of the bank that training never
saw. The model has no slots of its own, and takes a schema when it is loaded."""


def _table(header: tuple[str, str], rows: Mapping[str, Any]) -> str:
    return "\n".join([f"| {' | '.join(header)} |", "|---|---|", *(f"| {name} | {v} |" for name, v in rows.items())])


def _data(model: Any, provenance: Mapping[str, Any]) -> str:
    if not model.config.schema:
        return PRETRAINING
    data = provenance.get("data", "unnamed")
    generated = "It is generated from templates, so the scores say little about real users. " * (data == "sample")
    slots = {f"`{name}`": slot.form if slot.open else "closed list" for name, slot in model.processor.schema.items()}
    return f"""The corpus `{data}`: {provenance["dialogues"]:,} training dialogues with {provenance["turns"]:,} turns.
{generated}`config.json` lists the values of the database, and those that several training dialogues share.

{_table(("Slot", "Values"), slots)}"""


def model_card(model: Any, args: Any, provenance: Mapping[str, Any], scores: Mapping[str, float]) -> str:
    """The card quotes no dialogue and no path. `provenance` may name the `data`, the `recipe` and the `base` model."""
    kind, data = model.config.model_type, provenance.get("data", "unnamed")
    measured = {name: round(scores[name], 2) for name in SCORES if name in scores}
    metadata = ModelCardData(
        library_name="transformers",
        tags=["turnstate", kind, model.task],
        base_model=None if provenance.get("base") in bundled_names() else provenance.get("base"),  # it must be a Hub id
        model_name=f"{kind}-{data}",
        eval_results=[
            EvalResult(model.task, data, data, name, value, metric_name=SCORES[name], dataset_split="validation")
            for name, value in measured.items()
        ]
        or None,
    )
    settings = {name: getattr(model.config, name) for name in settings_of(type(model.config))}
    settings["encoder_layers"] = model.config.encoder_config.num_hidden_layers
    settings |= {name: getattr(args, name) for name in TRAINING.split()}
    options = ', database="FOLDER"' * (kind == "dots") + ', schema="form.json"' * (not model.config.schema)
    choice = ", which also chose this checkpoint" * args.load_best_model_at_end
    scored = f"""Percentages on the validation split{choice}. The model continues from its own
states, and was run in {args.precision}.

{_table(("Metric", "Score"), {SCORES[name]: value for name, value in measured.items()})}"""
    return f"""---
{metadata.to_yaml()}
---

# {metadata.model_name}

{PURPOSES[kind]}

## Usage

```python
import turnstate

model = turnstate.load("{MODEL_NAME}"{options})
result = model("the user's first message")
result = model("their next message", previous=result)
print(result["state"], result["confidence"])
```

Without the `turnstate` package:

```python
from transformers import pipeline

model = pipeline("{model.task}", model="{MODEL_NAME}", trust_remote_code=True{options})
```

## Data

{_data(model, provenance)}

## Scores

{scored if measured else "None: this run had no validation split."}

## Recipe

`{provenance.get("recipe", "custom")}`, starting from `{provenance.get("base") or "local weights"}`,
in {args.world_size} process(es).

{_table(("Setting", "Value"), settings)}
"""
