"""Turns the JSON schemas of an OpenAPI description into words and tables of fields."""

import json
import re
from collections.abc import Mapping
from typing import Any

from building.reference.markdown import joined, link, prose, table

Schema = Mapping[str, Any]


def name_in(reference: Schema) -> str:
    """Some versions of FastAPI describe a model twice, as NAME-Input and NAME-Output."""
    return str(reference.get("$ref", "").rpartition("/")[2].partition("-")[0])


class Schemas:
    """Notes each schema that it links to, so that the page can list exactly those."""

    def __init__(self, named: Mapping[str, Schema], elsewhere: Mapping[str, str]) -> None:
        """`elsewhere` has the words for schemas that this page does not list."""
        self.named = {name_in({"$ref": name}): named[name] for name in sorted(named, reverse=True)}
        self.linked: set[str] = set()
        self._elsewhere = elsewhere

    def about(self, thing: Schema) -> str:
        """Its description, in which the name of a schema becomes a link."""
        text: str = thing.get("description", "")
        return re.sub(r"`(\w+)`", lambda word: self._reference(word[1]) if word[1] in self.named else word[0], text)

    def in_full(self, name: str) -> str:
        schema = self.named[name]
        required = schema.get("required", [])
        rows = [self.row(field, each, field in required) for field, each in schema["properties"].items()]
        return joined(prose(self.about(schema)), table(["Field", "Type", "Meaning"], rows))

    def row(self, field: str, schema: Schema, is_required: bool) -> list[str]:
        default = schema.get("default")
        note = (
            "" if is_required else " (optional)" if default in (None, [], {}) else f" (default `{json.dumps(default)}`)"
        )
        return [f"`{field}`{note}", self.type_of(schema, may_be_null=is_required), self.about(schema)]

    def type_of(self, schema: Schema, may_be_null: bool = True) -> str:
        """For an optional field, null is the same as leaving it out, and is not worth a mention."""
        if name := name_in(schema):
            return self._reference(name)
        if choices := schema.get("anyOf") or schema.get("oneOf"):
            kinds = [self.type_of(each) for each in choices if may_be_null or each.get("type") != "null"]
            return " or ".join(dict.fromkeys(kinds))
        if "const" in schema or "enum" in schema:
            return " or ".join(f"`{value}`" for value in schema.get("enum") or [schema["const"]])
        if schema.get("type") == "array":
            items = self.type_of(schema["items"])
            return f"list of {f'({items})' if ' or ' in items else items}{_bounds(schema)}"
        if schema.get("format") == "date-time":
            return "ISO 8601 time"
        return f"{schema.get('type', 'any')}{_bounds(schema)}"

    def _reference(self, name: str) -> str:
        if name in self._elsewhere:
            return self._elsewhere[name]
        if "properties" not in self.named[name]:
            return self.type_of(self.named[name])
        self.linked.add(name)
        return link(name)


def _bounds(schema: Schema) -> str:
    if "pattern" in schema:
        return f" matching `{schema['pattern'].strip('^$')}`"
    if "maxLength" in schema:
        return f", up to {schema['maxLength']:,} characters"
    if "maxItems" in schema:
        return f", up to {schema['maxItems']:,}"
    if "maximum" in schema and schema["maximum"] < 2**32:
        return f", {schema.get('minimum', 0):,.0f} to {schema['maximum']:,.0f}"
    return ""
