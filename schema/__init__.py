"""What is tracked: slots, and the kinds of their values."""

from .slots import Schema, Slot, schema_from_json, schema_to_json

__all__ = ["Schema", "Slot", "schema_from_json", "schema_to_json"]
