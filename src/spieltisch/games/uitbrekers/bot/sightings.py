"""What each seat has chosen in the latest race, and what it could have chosen: all that there is to tell a bet by."""

from typing import NamedTuple

from spieltisch.core.history import History, details_of, kind_of, seat_of, step_of
from spieltisch.games.uitbrekers.bot.style import places_on
from spieltisch.games.uitbrekers.rules import events, steps
from spieltisch.games.uitbrekers.rules.board import Board
from spieltisch.games.uitbrekers.rules.options import Setup


class Sighting(NamedTuple):
    boarded: int
    places: int
    free: int
    """The discs whose dice could be taken. Empty where the choice was whom to pull back."""
    pullable: int
    chosen: int
    """The set of the dice taken, or of the disc pulled back."""


def sightings(setup: Setup, history: History, end: int | None = None) -> list[list[Sighting]]:
    """By seat. With an `end`, as they were after so many events."""
    first = last = history.length if end is None else end
    while first > 0 and kind_of(history.at(first - 1)) != events.RACE:
        first -= 1
    board = Board(setup)
    seen: list[list[Sighting]] = [[] for _ in range(setup.players)]
    for place in range(first, last):
        happening = history.at(place)
        kind, seat, step = kind_of(happening), seat_of(happening), step_of(happening)
        if kind == events.TAKE:
            taken = steps.dice_taken(step)
            seen[seat].append(Sighting(board.boarded, places_on(board), board.free, board.can_go_back(), taken))
        elif kind in (events.MOVE, events.BACK):
            disc, field = step - (steps.MOVE if kind == events.MOVE else steps.BACK), details_of(happening)[1]
            if kind == events.BACK:
                seen[seat].append(Sighting(board.boarded, places_on(board), 0, board.can_go_back(), 1 << int(disc)))
            if field < setup.path_length:
                board.move(disc, field)
        elif kind == events.BOARD:
            board.embark(details_of(happening)[0])
    return seen
