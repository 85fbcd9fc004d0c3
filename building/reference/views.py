"""The fields and events of each game's view, from its `schema.py`."""

from collections.abc import Iterator
from importlib import import_module
from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel, RootModel

from building.reference.markdown import as_code, joined, prose, table
from spieltisch.core.game import Game
from spieltisch.games import GAMES

INTRODUCTION = """
    This is what `view.to_json()` returns, and what a server sends as a `view`. docs/research/views.md introduces it.
    Seats count from 0. Cards, discs and dice are spelled as in the steps.
"""
IN_EVERY_GAME = {
    "game": "The game's name.",
    "options": "The value of every option.",
    "seat": "Whose view it is, or `null` for a spectator.",
    "actor": 'The seat to act, or `"chance"`, or `null` once the game is over.',
    "is_over": "Whether the game is over.",
    "scores": "By seat.",
    "winners": "The seats that have won. It is empty until the game is over.",
    "history": "Every event so far. An event that was a step has its text as `step`, or `null` if this seat did not "
    "see it.",
}
PLAIN_TYPES = {int: "integer", float: "number", str: "text", bool: "boolean", type(None): "`null`"}


def page() -> str:
    common = table(["Field", "Meaning"], [(f"`{name}`", meaning) for name, meaning in IN_EVERY_GAME.items()])
    games = [block for game in GAMES.values() for block in _of_game(game({}))]
    return joined("# The fields of a view", prose(INTRODUCTION), "## In every game", common, *games)


def _of_game(game: Game) -> Iterator[str]:
    if not game.parts.schema:
        return
    schema = import_module(game.parts.schema)
    yield f"## {game.title}"
    yield _fields(schema.Position)
    events = get_args(schema.Event.model_fields["root"].annotation)
    yield table(["Event's `type`", "Other fields", "Meaning"], map(_event, events))
    if tell := getattr(schema, "Tell", None):
        parts = [tell, *filter(_is_object, (_item(field.annotation) for field in tell.model_fields.values()))]
        yield "`coach.tells` returns a list of the first of these objects, which holds the other ones:"
        yield table(["Fields", "Meaning"], [(as_code(_names(part)), part.__doc__ or "") for part in parts])


def _fields(model: type[BaseModel]) -> str:
    rows = [
        (f"`{name}`", _type(field.annotation), field.description or "") for name, field in model.model_fields.items()
    ]
    return table(["Field", "Type", "Meaning"], rows)


def _event(model: type[BaseModel]) -> tuple[str, str, str]:
    types = get_args(model.model_fields["type"].annotation)
    return as_code(types), as_code(name for name in _names(model) if name != "type"), model.__doc__ or ""


def _type(annotation: Any) -> str:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Literal:
        return as_code(arguments)
    if origin in (Union, UnionType):
        return " or ".join(map(_type, arguments))
    if origin is list:
        return f"list[{_type(arguments[0])}]"
    if _is_object(annotation):
        return f"{{{as_code(_names(annotation))}}}"
    return PLAIN_TYPES.get(annotation, "text")  # what is left is the name of a card, a disc or a die


def _names(model: type[BaseModel]) -> list[str]:
    return [field.alias or name for name, field in model.model_fields.items()]


def _item(annotation: Any) -> Any:
    return get_args(annotation)[0] if get_origin(annotation) is list else annotation


def _is_object(annotation: Any) -> bool:
    return isinstance(annotation, type) and issubclass(annotation, BaseModel) and not issubclass(annotation, RootModel)
