"""Opens the weights of format 1, whose default scorer knew a slot by its row in a matrix."""

from typing import TYPE_CHECKING, Any

import torch
from torch import Tensor

from ..dialogue import DONTCARE, NONE, InputError
from ..schema.values import Trait
from ..tracking.schema_index import RESIDUALS, SPEAKERS
from .tensors import as_tensors

if TYPE_CHECKING:
    from ..modeling_utils import DialogueModel

RENAMED = {
    r"^scorer\.skimmer\.": "scorer.history.",
    r"^(slot_markers|gate|value_decoder)\.": r"scorer.\1.",
    r"^(note_input|note_memory|note_layers|note_output|act_input)\.": r"context.\1.",
}
"""Where the weights of format 1 are now."""
REPLACED = "slot_names.weight", "values.vectors", "values.present", "takes_spans"
GROWN = "tags.weight", "status.weight", "queries.weight", "queries.bias"
ADDED = "residuals", "types", "slot_meaning", "value_meaning", "marks", "sightings"
CHANGED = {f"scorer.{name}" for name in [*REPLACED, *GROWN, *(f"{name}.weight" for name in ADDED)]}
"""The default scorer's weights that `migrate` sees to."""


@torch.no_grad()
def migrate(model: "DialogueModel", stored: dict[str, Tensor]) -> None:
    """The rows of slots and values become residuals. What the scorer has gained since is zero, and changes nothing."""
    scorer: Any = model.scorer
    featurizer, old = model.processor.featurizer, {name: stored[f"scorer.{name}"] for name in REPLACED + GROWN}
    slots, index = featurizer.slots, featurizer.index
    tags = [f"{kind} {slot}" for kind in RESIDUALS[1:] for slot in slots] + [f"domain {d}" for d in featurizer.domains]
    closed = [(place, row) for place, row in enumerate(index.listed) if not index.schema[slots[place]].open]
    if (
        len(old["tags.weight"]) != len(SPEAKERS + tags)
        or old["takes_spans"].tolist() != index.takes_spans.tolist()
        or any(old["values.present"][place].sum() != len(row) for place, row in closed)
    ):
        raise InputError(f"{model.name_or_path}: the config does not fit the weights; restore it as it was saved")

    tag_rows, old["tags.weight"] = old["tags.weight"][len(SPEAKERS) :], old["tags.weight"][: len(SPEAKERS)]
    for name in CHANGED - {f"scorer.{name}" for name in REPLACED}:
        model.get_parameter(name).zero_()
    for name in GROWN:
        scorer.get_parameter(name)[*map(slice, old[name].shape)] = old[name]
    first_trait = len(old["queries.bias"])
    scorer.queries.bias[first_trait + list(Trait).index(Trait.EXTRA)] = -20  # it never met these candidates

    arrays = as_tensors(featurizer.schema_arrays([index]), model)
    names, values = (scorer.mean_embedding(model, arrays[key]) for key in ("name_ids", "value_ids"))
    rows = dict(zip(tags, tag_rows, strict=True))
    rows |= {f"name {slot}": row for slot, row in zip(slots, old["slot_names.weight"] - names, strict=True)}
    for place, listed in [(0, [NONE, DONTCARE]), *closed]:
        for value, vector in zip(listed, old["values.vectors"][place], strict=False):
            rows[f"value {value}"] = vector - values[index.values[value]]
    scorer.residuals.weight[1:] = torch.stack([rows[name].to(model.dtype) for name in model.config.residuals])
