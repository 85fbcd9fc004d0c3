"""The games that every adapter must take."""

from spieltisch.games import GAMES
from tests.support.third_game import Nerve

KINDS = [*GAMES.values(), Nerve]
NAMES = list(dict.fromkeys(kind.name for kind in KINDS))
TABLES = sorted(
    {
        (kind.name, players)
        for kind in KINDS
        for option in kind.known_options
        if option.name == "players"
        for players in range(option.low, option.high + 1)
    }
)
"""Each game with each number of players."""
