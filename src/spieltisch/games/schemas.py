"""The form of each game's JSON, for the API's description."""

from importlib import import_module
from typing import NamedTuple

from pydantic import BaseModel, ConfigDict

from spieltisch.core.game import Game


class Schema(NamedTuple):
    position: type[BaseModel]
    event: type[BaseModel]
    tell: type[BaseModel] | None = None


class AnyPosition(BaseModel):
    model_config = ConfigDict(extra="allow")


class AnyEvent(BaseModel):
    model_config = ConfigDict(extra="allow")

    type: str


def schema_of(game: type[Game]) -> Schema:
    if not game.__module__.startswith("spieltisch.games."):
        return Schema(AnyPosition, AnyEvent)
    return Schema(*import_module(f"spieltisch.games.{game.name}.schema").SCHEMA)
