"""How a game's options differ from its default ones."""

from collections.abc import Container, Mapping

from spieltisch.core.game import Game
from spieltisch.records.settings import spell_value


def differing(options: Mapping[str, object], others: Mapping[str, object]) -> dict[str, object]:
    return {name: value for name, value in options.items() if value != others[name]}


def house_rules(game: Game, but: Container[str] = ()) -> dict[str, object]:
    """The number of players is no house rule."""
    changed = differing(game.options, type(game)({}).options)
    return {name: value for name, value in changed.items() if name != "players" and name not in but}


def without_house_rules(game: Game, but: Container[str] = ()) -> Game:
    dropped = house_rules(game, but)
    return type(game)({name: value for name, value in game.options.items() if name not in dropped})


def spell_settings(options: Mapping[str, object]) -> str:
    return " ".join(f"{name}={spell_value(value)}" for name, value in options.items())
