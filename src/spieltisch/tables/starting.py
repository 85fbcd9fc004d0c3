"""Starting a game without waiting for the open seats."""

from collections.abc import Collection
from contextlib import suppress

from spieltisch.core.errors import BadOption
from spieltisch.core.game import Game
from spieltisch.tables import seating
from spieltisch.tables.progress import Progress
from spieltisch.tables.seat import Seat
from spieltisch.tables.table import Table


def started(table: Table, level: str, asker: int, present: Collection[int]) -> Table:
    """Open seats are removed as far as the game allows, and bots of this level fill the rest.

    No person's seat gets another number, because their tokens and sockets name it. Only bots move up.
    """
    seating.must_host(table, asker, present)
    seating.must_be_open(table)
    seating.known_bot(level, asker)
    if table.has_started:
        return table
    seats = list(table.seats) if table.terms.starts_at else _closed_up(table)
    game = _smallest_game(table.state.game, len(seats))
    seats += [Seat()] * (game.players - len(seats))
    for number, seat in enumerate(seats):
        if seat.is_open:
            seats[number] = seating.bot_seat(seats, number, level)
    return table.reseated(seats, progress=table.progress if game is table.state.game else Progress(game.new_state()))


def _closed_up(table: Table) -> list[Seat]:
    """Drops the open seats after the last person. Bots that sit there move into open seats before that person."""
    end = max(number for number, seat in enumerate(table.seats) if seat.member) + 1
    bots = [seat for seat in table.seats[end:] if seat.bot]
    seats = [bots.pop(0) if seat.is_open and bots else seat for seat in table.seats[:end]]
    return seats + bots


def _smallest_game(game: Game, least: int) -> Game:
    for players in range(least, game.players):
        with suppress(BadOption):
            return seating.game_for(game.name, game.options | {"players": players}, players)
    return game
