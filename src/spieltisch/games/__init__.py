"""The registry: the one place that knows which games there are."""

from spieltisch.core.errors import unknown_name
from spieltisch.core.game import Game
from spieltisch.games.help.game import Help
from spieltisch.games.uitbrekers.game import Uitbrekers

GAMES: dict[str, type[Game]] = {game.name: game for game in (Help, Uitbrekers)}


def load(name: str, /, **options: object) -> Game:
    """The game of that name. Options that are left out take their defaults.

    >>> load("help", players=6)
    Traceback (most recent call last):
    spieltisch.core.errors.BadOption: Option 'players' must be a whole number from 3 to 5, not 6.
    """
    if not isinstance(name, str) or name not in GAMES:
        raise unknown_name("game", name, GAMES, code="unknown_game")
    return GAMES[name](options)
