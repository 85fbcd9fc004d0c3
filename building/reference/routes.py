"""docs/reference/routes.md, from the OpenAPI description."""

import json
import re
from collections import Counter
from functools import cache
from typing import Any

import sqlalchemy

from building.reference.markdown import joined, link, prose, table
from building.reference.schemas import Schema, Schemas, name_in
from spieltisch.server.app import create_app
from spieltisch.server.settings import Settings
from spieltisch.server.storage.store import Store

INTRODUCTION = """
    Look up a route or a socket's message here. The [HTTP guide](../research/http.md) shows how to play a game with
    them, and explains the tokens.
"""
ELSEWHERE = {"View": "[View](../research/views.md)", "RefusalCode": "string", "JsonValue": "any"}
METHODS = ["GET", "POST", "PUT", "PATCH", "DELETE", "WS"]


@cache
def description() -> dict[str, Any]:
    return create_app(Store(sqlalchemy.create_engine("sqlite://")), Settings()).openapi()


def operations() -> dict[str, Schema]:
    """By method and path, with the sockets as WS."""
    found = [
        (path, method.upper(), each)
        for path, methods in description()["paths"].items()
        for method, each in methods.items()
    ]
    found += [(path, "WS", socket) for path, socket in description()["x-sockets"].items()]
    found.sort(key=lambda route: (route[0], METHODS.index(route[1])))
    return {f"{method} {path}": each for path, method, each in found}


def page() -> str:
    schemas, topics = Schemas(description()["components"]["schemas"], ELSEWHERE), description()["tags"]
    uses = Counter(name_in({"$ref": used}) for used in re.findall(r'"\$ref": "(.*?)"', json.dumps(description())))
    writer = _Routes(schemas, {name for name, count in uses.items() if count == 1})
    return joined(
        "# HTTP routes",
        prose(INTRODUCTION),
        "\n".join(f"- {link(heading)}" for heading in [*(topic["name"] for topic in topics), "Types"]),
        prose(schemas.about(description()["info"])),
        *map(writer.topic, topics),
        "## Types",
        "A field that is marked as optional may be missing, or may be null.",
        *_types(schemas),
    )


class _Routes:
    def __init__(self, schemas: Schemas, used_once: set[str]) -> None:
        self._schemas = schemas
        self._used_once = used_once

    def topic(self, topic: Schema) -> str:
        own = {name: route for name, route in operations().items() if route.get("tags") == [topic["name"]]}
        return joined(f"## {topic['name']}", prose(self._schemas.about(topic)), *map(self._route, own, own.values()))

    def _route(self, name: str, route: Schema) -> str:
        if "first" in route:
            parts = [self._message("Send first", route["first"]), self._message("The server sends", route["answers"])]
        else:
            answer = _json_in(route["responses"].get("200"))
            is_optional = not route.get("requestBody", {}).get("required")
            parts = [
                f"**Token:** {route.get('x-token', 'none')}.",
                self._query(route.get("parameters", [])),
                self._message("Optional body" if is_optional else "Body", _json_in(route.get("requestBody"))),
                self._message("Answer", answer) or "**Answer:** 204, without a body.",
            ]
        return joined(f"### `{name}`", prose(self._schemas.about(route)), *parts)

    def _query(self, parameters: list[Schema]) -> str:
        rows = [self._schemas.row(each["name"], each["schema"], False) for each in parameters if each["in"] == "query"]
        return table(["In the query", "Type", "Meaning"], rows)

    def _message(self, label: str, schema: Schema) -> str:
        """The fields of a message that only this route uses stand here. Any other is listed among the types."""
        name = name_in(schema)
        if name in self._used_once and "properties" in self._schemas.named[name]:
            return joined(f"**{label}:**", self._schemas.in_full(name))
        return prose(f"**{label}:** {self._schemas.type_of(schema, may_be_null=False)}.") if schema else ""


def _json_in(message: Schema | None) -> Schema:
    return message["content"]["application/json"]["schema"] if message else {}


def _types(schemas: Schemas) -> list[str]:
    written: dict[str, str] = {}
    while missing := schemas.linked - written.keys():  # each may link to further ones
        written |= {name: joined(f"### {name}", schemas.in_full(name)) for name in missing}
    return [written[name] for name in sorted(written)]
