"""The scores as `evaluate` modules. Importing `evaluate` takes seconds, so nothing else imports this file.

>>> DialogueState().compute(predictions=[{"area": "north"}], references=[{"area": "north"}])["jga"]
100.0
"""

import json
from collections.abc import Mapping
from typing import Any

import datasets
import evaluate

from ..corpora.declaration import declaration
from ..corpora.formats.jsonl import checked
from ..corpora.tables import read_tables
from .scoring import score, scored_schema
from .states import state_scores


class JsonMetric(evaluate.Metric):
    """Stores its inputs as JSON, since Arrow would pad every state with the slots of all the others."""

    def _info(self) -> evaluate.MetricInfo:
        text = datasets.Value("string")
        features = datasets.Features({"predictions": text, "references": text})
        return evaluate.MetricInfo(description=self.__doc__ or "", citation="", features=features)

    def add_batch(self, *, predictions: Any = None, references: Any = None, **kwargs: Any) -> None:
        """Add predictions and their references."""
        super().add_batch(predictions=list(map(json.dumps, predictions)), references=list(map(json.dumps, references)))

    def add(self, *, prediction: Any = None, reference: Any = None, **kwargs: Any) -> None:
        """Add one prediction and its reference."""
        super().add(prediction=json.dumps(prediction), reference=json.dumps(reference))


class DialogueState(JsonMetric):
    """Joint goal accuracy, slot accuracy and slot F1, from one predicted and one gold state per turn.

    A `schema`, in any form, says which slots hold lists and numbers.
    """

    def _compute(
        self, predictions: list[str], references: list[str], slots: Any = (), schema: Any = None
    ) -> dict[str, Any]:
        gold = [{"messages": [{"role": "user", "content": "", "state": json.loads(state)}]} for state in references]
        results = [[{"state": json.loads(state)}] for state in predictions]
        return state_scores(gold, results, scored_schema(gold, slots, declaration(schema).slots))


class TaskSuccess(JsonMetric):
    """Inform, Success, BLEU and the combined score, from predicted and gold dialogues and a `database`."""

    def _compute(self, predictions: list[str], references: list[str], database: Any = None) -> dict[str, Any]:
        tables = database if isinstance(database, Mapping | None) else read_tables(database)
        ours, gold = ([checked(json.loads(dialogue)) for dialogue in side] for side in (predictions, references))
        return score(ours, gold, tables)
