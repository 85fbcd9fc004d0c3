"""What there is to play."""

from typing import Any

from spieltisch.bots import BOTS
from spieltisch.games import GAMES
from spieltisch.tables.characters import CHARACTERS


def catalogue(address: str | None = None) -> dict[str, Any]:
    """`address` is where other people reach the server."""
    games = [
        {
            "name": name,
            "title": game.title,
            "options": [option.to_json() for option in game.known_options],
            "presets": game.presets,
        }
        for name, game in GAMES.items()
    ]
    characters = [{"name": name, "level": level} for name, level in CHARACTERS.items()]
    return {"games": games, "bots": list(BOTS), "characters": characters, "address": address}
