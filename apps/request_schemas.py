"""The schemas that come with requests: held to limits, compiled once, and kept apart from the model's own."""

import json
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, Any

from pydantic import StringConstraints, TypeAdapter
from pydantic_core import SchemaError

from ..dialogue import InputError, describe
from ..schema.slots import Slot
from ..tracking.featurizer import Featurizer
from ..tracking.schema_index import SchemaIndex

MOST_SCHEMA_CHARACTERS = 50_000
MOST_SLOTS = 100
MOST_VALUES = 1_000
SCHEMAS_KEPT = 32


@dataclass
class _LinearSlot(Slot):
    """Matches its pattern with Pydantic's engine, in linear time. In `re`, `(a+)+$` can stall the model for hours."""

    def __post_init__(self) -> None:
        super().__post_init__()
        try:
            self._matcher = TypeAdapter[str](Annotated[str, StringConstraints(pattern=self.pattern)]).validator
        except SchemaError:
            raise InputError(
                f"the pattern {describe(self.pattern)} is too large, looks around or refers back, "
                "which a pattern in a request may not; simplify it, or serve the schema with --schema"
            ) from None

    def matches(self, value: str) -> bool:
        return self._matcher.isinstance_python(value)


class RequestSchemas:
    """Compiles schemas for a model, and keeps the latest. One is found again only by its whole text.

    Attributes:
        are_taken: Whether the model can track other slots than its own. An assistant is tied to its tables.
    """

    def __init__(self, featurizer: Featurizer) -> None:
        self.featurizer, config = featurizer, featurizer.config
        self.are_taken = featurizer.points and config.reads_slots and config.model_type == "csil"
        self._compiled = lru_cache(SCHEMAS_KEPT)(self._compile)

    def index(self, source: dict[str, Any] | list[Any] | None) -> SchemaIndex:
        """A request's schema, or the model's own if it brings none."""
        if source is None:
            if not self.featurizer.slots:
                raise InputError('this server has no schema of its own; send a JSON Schema or tools as "schema"')
            return self.featurizer.index
        if not self.are_taken:
            raise InputError('this model takes no "schema" with a request; serve csil-base, or a tracker tuned from it')
        text = json.dumps(source, ensure_ascii=False, separators=(",", ":"))
        _check(len(text), MOST_SCHEMA_CHARACTERS, "characters")
        return self._compiled(text)

    def _compile(self, text: str) -> SchemaIndex:
        try:
            schema = self.featurizer.adopted(json.loads(text))
        except InputError:
            raise
        except (AttributeError, OverflowError, RecursionError, TypeError, ValueError) as error:
            raise InputError(f"the schema is malformed ({error!r})") from None
        _check(len(schema), MOST_SLOTS, "slots")
        _check(sum(len(slot.values) for slot in schema.values() if not slot.open), MOST_VALUES, "listed values")
        return SchemaIndex({name: _LinearSlot(**vars(slot)) if slot.pattern else slot for name, slot in schema.items()})


def _check(count: int, most: int, what: str) -> None:
    if count > most:
        raise InputError(
            f"the schema has {count:,} {what}, and a request's may have {most:,}; serve a larger one with --schema"
        )
