"""From a request for a table to its game, its seats and their tokens."""

import secrets
from itertools import count

from spieltisch.bots import BOTS
from spieltisch.core.errors import unknown
from spieltisch.core.game import Game
from spieltisch.games import load
from spieltisch.server.errors import BadRequest
from spieltisch.server.messages import NewTable
from spieltisch.server.table import Seat, hash_of


def game_for(request: NewTable) -> Game:
    game = load(request.game, **{"players": len(request.seats), **request.options})
    if game.players != len(request.seats):
        raise BadRequest(f"There are {len(request.seats)} seats, but the option 'players' is {game.players}.")
    return game


def seats_for(request: NewTable) -> tuple[list[Seat], list[str | None]]:
    """The seats, and for each its token if a person sits there. Only a token's hash is kept."""
    seats: list[Seat] = []
    tokens: list[str | None] = []
    bot_numbers = count(1)
    for number, wanted in enumerate(request.seats):
        token = None
        if wanted.name is not None and wanted.bot is None:
            token = secrets.token_urlsafe(24)
            seats.append(Seat(wanted.name, token_hash=hash_of(token)))
        elif wanted.bot is None or wanted.name is not None:
            raise BadRequest(f"Seat {number} needs either a name or a bot. Seats cannot be left open.")
        elif wanted.bot in BOTS:
            seats.append(Seat(f"Bot {next(bot_numbers)}", bot=wanted.bot))
        else:
            raise BadRequest(f"Seat {number}: {unknown('bot', wanted.bot, BOTS)}")
        tokens.append(token)
    return seats, tokens
