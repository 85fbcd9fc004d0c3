"""Completes FastAPI's description with what it cannot see: topics, tokens, each game's messages, and the sockets."""

from importlib import import_module
from inspect import cleandoc, getdoc
from types import GenericAlias
from typing import Any, Literal

from fastapi import FastAPI
from fastapi.routing import APIRoute, APIWebSocketRoute
from pydantic import BaseModel, ConfigDict, create_model
from pydantic.json_schema import models_json_schema

from spieltisch.core.game import Game
from spieltisch.games import GAMES
from spieltisch.server.api import callers, socket_routes, steps
from spieltisch.server.api.journal_messages import JournalChanges
from spieltisch.server.api.record_messages import AboutARecord
from spieltisch.server.api.topics import ABOUT_ALL_ROUTES, TOPICS
from spieltisch.server.live import messages

SCHEMAS = "#/components/schemas/"
TOKENS = [
    (callers.Player, "that of a seat at this table"),
    (callers.PlayerOrSpectator, "that of a seat at this table, or none for a spectator"),
    (callers.Token, "that of a member of the group"),
    (callers.OwnDevice, "a device token"),
    (callers.DeviceIfAny, "none, or a device token"),
]
"""What a route needs, by the type of its parameter."""


def complete(app: FastAPI) -> None:
    """The work is done when the description is first asked for."""
    of_the_routes = app.openapi

    def of_everything() -> dict[str, Any]:
        described = of_the_routes()  # FastAPI keeps it, with what is added here
        if "x-sockets" not in described:
            _add_games(described["components"]["schemas"])
            _add_socket(described)
            _add_topics(described)
        return described

    app.openapi = of_everything  # type: ignore[method-assign]


class AnyPosition(BaseModel):
    model_config = ConfigDict(extra="allow")


class AnyEvent(AnyPosition):
    type: str


OF_ANY_GAME: dict[str, Any] = {"Position": AnyPosition, "Event": AnyEvent, "Tell": AnyPosition}


def _add_games(schemas: dict[str, Any]) -> None:
    views = {name: f"{name.title()}View" for name in GAMES}
    tells = []
    for name, game in GAMES.items():
        module = game({}).parts.schema
        own = vars(import_module(module)) if module else OF_ANY_GAME
        fields: dict[str, Any] = {
            "game": Literal[name],
            "options": create_model(f"{name.title()}Options", **_option_fields(game)),
            "history": GenericAlias(list, own["Event"]),
        }
        _add_models(schemas, create_model(views[name], __base__=(own["Position"], messages.View), **fields))
        if "Tell" in own:
            _add_models(schemas, own["Tell"])
            tells.append(own["Tell"].__name__)
    mapping = {name: SCHEMAS + view for name, view in views.items()}
    schemas["View"] = {**_one_of(*views.values()), "discriminator": {"propertyName": "game", "mapping": mapping}}
    schemas["Tell"] = {"anyOf": [{"$ref": SCHEMAS + tell} for tell in tells]}


def _option_fields(game: type[Game]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for option in game.known_options:
        described = option.to_json()
        kinds = {"number": int, "numbers": list[int], "choice": Literal[*described.get("choices", [None])]}
        fields[option.name] = kinds.get(described.get("type", ""), Any)
    return fields


def _add_socket(described: dict[str, Any]) -> None:
    """OpenAPI has no place for a socket, so its messages are among the schemas, and an extension points to them."""
    schemas = described["components"]["schemas"]
    _add_models(schemas, messages.Hello, messages.GroupHello, messages.Looking, messages.PushMessage)
    _add_models(schemas, messages.Company, messages.TalkNews, messages.GroupNews, messages.Mutes, messages.Pulse)
    _add_models(schemas, messages.ScreenNews, steps.SocketAnswer, steps.Receipt)
    _add_models(schemas, *AboutARecord.__subclasses__(), JournalChanges)  # their routes parse the body themselves
    schemas["SocketMessage"] = _one_of("Snapshot", "Company", "TalkNews", "Receipt", "Problem")
    schemas["GroupMessage"] = _one_of("GroupNews", "TalkNews", "Pulse", "Problem")
    schemas["PersonMessage"] = _one_of("Mutes", "Pulse", "Problem")
    schemas["ScreenMessage"] = _one_of("ScreenNews", "Pulse", "Problem")
    described["x-sockets"] = {
        path: {"first": {"$ref": SCHEMAS + first}, "answers": {"$ref": SCHEMAS + answers}}
        for path, first, answers in [
            (socket_routes.PATH, "Hello", "SocketMessage"),
            (socket_routes.GROUP_PATH, "GroupHello", "GroupMessage"),
            (socket_routes.PERSON_PATH, "GroupHello", "PersonMessage"),
            (socket_routes.SCREEN_PATH, "GroupHello", "ScreenMessage"),
        ]
    }


def _add_topics(described: dict[str, Any]) -> None:
    described["info"]["description"] = cleandoc(ABOUT_ALL_ROUTES)
    described["tags"] = [{"name": name, "description": cleandoc(topic.about)} for name, topic in TOPICS.items()]
    for name, topic in TOPICS.items():
        for route in (route for router in topic.routers for route in router.routes):
            if isinstance(route, APIWebSocketRoute):
                described["x-sockets"][route.path] |= {"tags": [name], "description": getdoc(route.endpoint) or ""}
            elif isinstance(route, APIRoute):
                for method in route.methods or ():
                    _add_topic_and_token(described["paths"][route.path][method.lower()], name, route)


def _add_topic_and_token(operation: dict[str, Any], topic: str, route: APIRoute) -> None:
    operation["tags"] = [topic]
    for kind, words in TOKENS:
        if kind in route.endpoint.__annotations__.values():
            operation.setdefault("x-token", words)


def _add_models(schemas: dict[str, Any], *models: type[BaseModel]) -> None:
    _, found = models_json_schema([(model, "validation") for model in models], ref_template=SCHEMAS + "{model}")
    schemas |= found["$defs"]


def _one_of(*names: str) -> dict[str, Any]:
    return {"oneOf": [{"$ref": SCHEMAS + name} for name in names]}
