"""A schema from what people already have: a JSON Schema, tool definitions or a Pydantic model."""

import json
import math
import os
import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from ..dialogue import DONTCARE, NONE, InputError, describe, split_slot, words_of
from .slots import Schema, Slot, schema_from_json
from .values import match_key

Node = dict[str, Any]

_FORMATS = {"date": "date", "time": "time", "partial-time": "time", "email": "email", "idn-email": "email"}
_FORMATS |= dict.fromkeys(["phone", "tel", "telephone", "phone-number"], "phone")
_NAMED_FORMS = {
    "email": re.compile(r"\be ?mail(?: address)?$"),
    "phone": re.compile(r"\b(?:tele|cell|mobile)?phone(?: (?:number|num|no))?$|\b(?:mobile|cell) (?:number|no)$"),
}
_PARAMETERS = "parameters", "input_schema", "inputSchema"
_COMBINATIONS = "allOf", "anyOf", "oneOf"
_MOST_SLOTS = 10_000
_MOST_NODES = 100_000


def read_schema(source: Any) -> Schema:
    """The slots that a source declares, in its order. Nested objects and tools become domains.

    Args:
        source: Our own format, a JSON Schema, a tool definition or a list of them, the path of a JSON file that
            holds any of these, or a Pydantic model.
    """
    if isinstance(source, str | os.PathLike):
        source = _read_file(Path(source))
    elif hasattr(source, "model_json_schema"):
        source = source.model_json_schema()
    if isinstance(source, Mapping) and isinstance(source.get("tools"), list):
        source = source["tools"]
    if isinstance(source, list | tuple):
        return _from_tools(list(source))
    if not isinstance(source, Mapping) or not source:
        raise InputError(f"expected a JSON Schema, tool definitions or a Pydantic model, found {describe(source)}")
    if source.get("type") == "function" or (isinstance(source.get("name"), str) and source.keys() & _PARAMETERS):
        return _from_tools([source])
    if source.get("type") == "json_schema":
        inner = source.get("json_schema", source).get("schema", {})
        return read_schema(inner if isinstance(inner, Mapping) else {})  # a string here names no file
    if all(isinstance(slot, Slot) for slot in source.values()):
        return dict(source)
    if _is_json_schema(source):
        return _collected(_Reader(dict(source)).form([], 0))
    return schema_from_json(dict(source))


def _read_file(path: Path) -> Any:
    try:
        return json.loads(path.expanduser().read_bytes())
    except (OSError, ValueError) as error:
        raise InputError(f"expected a schema in the JSON file {describe(str(path))}: {error}") from None


def _is_json_schema(source: Mapping[str, Any]) -> bool:
    """In our own format every key names a slot, even `type` and `properties`, and every value is an object."""
    properties = source.get("properties")
    has_properties = isinstance(properties, dict) and any(isinstance(node, dict) for node in properties.values())
    return (
        isinstance(source.get("type"), str | list)
        or bool(source.keys() & {"$ref", "$schema", *_COMBINATIONS})
        or (has_properties and not source["properties"].keys() & {"aliases", "literals"})
    )


def _from_tools(tools: list[Any]) -> Schema:
    slots: list[tuple[str, Slot]] = []
    for given in tools:
        tool = given.model_dump(exclude_none=True) if hasattr(given, "model_dump") else given
        tool = tool.get("function", tool) if isinstance(tool, dict) else tool
        if not isinstance(tool, dict) or not isinstance(tool.get("name"), str):
            raise InputError(f'expected a tool like {{"name": ..., "parameters": ...}}, found {describe(given)}')
        parameters = next((tool[key] for key in _PARAMETERS if tool.get(key)), None)
        if parameters and parameters != {"type": "object"}:
            slots += _Reader(parameters).form([tool["name"]], int(len(tools) > 1))
    return _collected(iter(slots))


def _collected(slots: Iterator[tuple[str, Slot]]) -> Schema:
    schema: Schema = {}
    for name, slot in slots:
        if name in schema:
            raise InputError(f"two fields would both be the slot {name!r}; rename one of them")
        if len(schema) == _MOST_SLOTS:
            raise InputError(f"the schema has more than {_MOST_SLOTS:,} fields; give only those to be tracked")
        schema[name] = slot
    if not schema:
        raise InputError('the schema has no field to track; list some under "properties"')
    return schema


def _refusal(path: list[str], what: str) -> InputError:
    subject = f"the field {'.'.join(path)!r}" if path else "the schema"
    return InputError(
        f"{subject} is {what}, which cannot be tracked; use strings, numbers, booleans, enums, arrays of those, "
        'and objects with "properties"'
    )


class _Reader:
    """Reads the slots of one JSON Schema document, against which references are resolved."""

    def __init__(self, root: Node) -> None:
        self.root, self.nodes = root, 0

    def form(self, path: list[str], optional_depth: int) -> Iterator[tuple[str, Slot]]:
        node, refs = self._resolved(self.root, path, ())
        if "properties" not in node:
            raise _refusal(path, 'not an object with "properties"')
        return self._object(node, path, optional_depth, refs)

    def _object(self, node: Node, path: list[str], depth: int, refs: tuple[str, ...]) -> Iterator[tuple[str, Slot]]:
        properties, required = node["properties"], node.get("required") or []
        if not isinstance(properties, dict) or not isinstance(required, list):
            raise _refusal(path, 'an object whose "properties" are no object, or whose "required" is no list')
        for key, given in properties.items():
            place = [*path, key]
            child, seen = self._resolved(given, place, refs)
            is_required = key in required and not child.get("nullable")
            if child.get("properties"):
                yield from self._object(child, place, depth if is_required else len(place), seen)
                continue
            if child.get("type") == "array":
                item = self._resolved(child.get("items", {"type": "string"}) or {"type": "string"}, place, seen)[0]
                if item.get("type") in ("object", "array") or "properties" in item or "prefixItems" in child:
                    raise _refusal(place, "a tuple, or an array of objects or arrays")
                said = {word: child[word] for word in ("title", "description") if word in child}
                child = item | said | {"multiple": True}
            for name, slot in _slots(child, place):
                usual = [part for part in split_slot(name) if part]
                kept = [] if place == usual else place
                yield name, replace(slot, required=is_required, path=kept, optional_depth=depth)

    def _resolved(self, node: Any, path: list[str], refs: tuple[str, ...]) -> tuple[Node, tuple[str, ...]]:
        """A node without references and alternatives, and the references that were followed to reach it."""
        if not isinstance(node, dict) or not all(isinstance(node.get(key, []), list) for key in _COMBINATIONS):
            raise _refusal(path, f"declared as {describe(node)}")
        node, self.nodes = dict(node), self.nodes + 1
        if self.nodes > _MOST_NODES:
            raise InputError(f"the schema has more than {_MOST_NODES:,} parts once its references are followed")
        if ref := node.pop("$ref", None):
            if ref in refs:
                raise _refusal(path, "recursive")
            target, refs = self._resolved(self._target(ref, path), path, (*refs, ref))
            node = {key: value for key, value in target.items() if key != "title"} | node
        for given in node.pop("allOf", []):
            part = self._resolved(given, path, refs)
            node, refs = _merged(part[0], node), part[1] if len(node.get("properties", ())) == 0 else refs
        if isinstance(node.get("type"), list):
            node["anyOf"] = [{"type": kind} for kind in node.pop("type")]
        alternatives = node.pop("anyOf", []) + node.pop("oneOf", [])
        if alternatives and not ("properties" in node and all("type" not in other for other in alternatives)):
            choices = [self._resolved(other, path, refs) for other in alternatives]
            refs = tuple(dict.fromkeys(ref for _, seen in choices for ref in seen))
            node = _union([choice for choice, _ in choices], path) | node
        if "const" in node:
            node["enum"] = [node.pop("const")]
        if isinstance(node.get("enum"), list) and None in node["enum"]:
            node |= {"enum": [value for value in node["enum"] if value is not None], "nullable": True}
        return node, refs

    def _target(self, ref: Any, path: list[str]) -> Any:
        start, *keys = str(ref).split("/")
        target: Any = self.root if start == "#" else None
        for key in keys:
            target = target.get(key.replace("~1", "/").replace("~0", "~")) if isinstance(target, dict) else None
        if target is None:
            raise _refusal(path, f"a reference to {describe(ref)} outside this document")
        return target


def _merged(part: Node, node: Node) -> Node:
    """A node together with one part of its `allOf`."""
    merged = {key: value for key, value in part.items() if key != "title"} | node
    if "properties" in part and "properties" in node:
        merged["properties"] = node["properties"] | part["properties"]
    if isinstance(part.get("required"), list) and isinstance(node.get("required"), list):
        merged["required"] = node["required"] + part["required"]
    return merged


def _union(choices: list[Node], path: list[str]) -> Node:
    """The one node that some alternatives come to."""
    real = [choice for choice in choices if choice.get("type") != "null" and choice.get("enum") != []]
    nullable = {"nullable": True} if len(real) < len(choices) else {}
    kinds = [str(choice.get("type")) for choice in real]
    if len(real) == 1:
        return real[0] | nullable
    if real and all("enum" in choice for choice in real):
        titles = {c["title"]: c["enum"][0] for c in real if len(c["enum"]) == 1 and isinstance(c.get("title"), str)}
        return {"enum": [value for choice in real for value in choice["enum"]], "titles": titles} | nullable
    if sorted(kinds) in (["integer", "number"], ["number", "string"]):  # Pydantic writes a Decimal as the latter.
        return real[kinds.index("number")] | nullable
    if set(kinds) == {"string"} and len({choice.get("format") for choice in real}) == 1:
        return {"type": "string", "examples": [value for choice in real for value in choice.get("enum", [])]} | nullable
    raise _refusal(path, "a union of unlike types")


def _slots(node: Node, path: list[str]) -> Iterator[tuple[str, Slot]]:
    """The slot of one field. A `date-time` is two slots, since people give its halves apart."""
    *outer, last = (key.replace("-", "_") for key in path)
    name = f"{'_'.join(outer)}-{last}" if outer else last
    title = node.get("title", "")
    description = node.get("description") or (title if match_key(str(title)) != match_key(last) else "")
    settings: Node = {"description": description, "multiple": node.get("multiple", False)}
    if node.get("format") == "date-time" and "enum" not in node:
        if settings["multiple"]:
            raise _refusal(path, "an array of dates with times")
        variants = {f"{name}_{form}": settings | {"form": form} for form in ("date", "time")}
    else:
        variants = {name: settings | (_listed(node, path) if "enum" in node else _typed(node, path))}
    yield from schema_from_json(variants).items()


def _listed(node: Node, path: list[str]) -> Node:
    """The settings of an enum. A value that a state reserves, such as "none", gets a stand-in such as "no sauce"."""
    values = node["enum"]
    if not isinstance(values, list) or not values or not all(isinstance(v, str | int | float) for v in values):
        raise _refusal(path, f"an enum of {describe(values)}")
    if all(isinstance(value, bool) for value in values):
        return {"form": "boolean"}
    kinds = {type(value) for value in values}
    form = "integer" if kinds == {int} else "number" if kinds <= {int, float} else "text"
    noun = words_of(path[-1])
    stand_ins = {NONE: f"no {noun}", "": f"empty {noun}", DONTCARE: f"any {noun}"}
    names = {value: stand_ins.get(str(value).strip().casefold(), str(value)) for value in values}
    titles = node.get("titles", {})
    return {
        "form": "date" if node.get("format") == "date" else form,
        "open": False,
        "values": list(dict.fromkeys(names.values())),
        "literals": {name: value for value, name in names.items() if form == "text" and name != value},
        "aliases": {title: names[v] for title, v in titles.items() if match_key(title) != match_key(names[v])},
    }


def _typed(node: Node, path: list[str]) -> Node:
    """The settings of a field that lists no values."""
    kind = node.get("type", "string")
    if kind in ("integer", "number"):
        return {"form": kind, "minimum": _bound(node, "minimum", 1), "maximum": _bound(node, "maximum", -1)}
    if kind == "boolean":
        return {"form": kind}
    if kind != "string":
        raise _refusal(path, "a map with free keys" if kind == "object" else f"of the type {describe(kind)}")
    pattern, form = node.get("pattern"), _FORMATS.get(str(node.get("format")))
    if not (form or pattern or node.get("format")):
        form = next((form for form, names in _NAMED_FORMS.items() if names.search(words_of(path[-1]))), None)
    if not (form or pattern) and node.keys() & {"minLength", "maxLength"}:
        pattern = f"(?s)^.{{{node.get('minLength', 0)},{node.get('maxLength', '')}}}$"
    examples = node.get("examples") if isinstance(node.get("examples"), list) and not form else None
    return {"form": form or "text", "pattern": pattern, "values": [v for v in examples or [] if isinstance(v, str)]}


def _bound(node: Node, name: str, inward: int) -> Any:
    """The inclusive bound that `minimum` or `maximum` and its exclusive twin come to."""
    bound, exclusive = node.get(name), node.get(f"exclusive{name.title()}")
    if isinstance(exclusive, bool):
        exclusive = bound if exclusive else None
    if not isinstance(exclusive, int | float):
        return bound
    if node["type"] == "integer":
        exclusive = inward * (math.floor(inward * exclusive) + 1)
    else:
        exclusive = math.nextafter(exclusive, inward * math.inf)
    return max(bound, exclusive, key=lambda number: inward * number) if isinstance(bound, int | float) else exclusive
