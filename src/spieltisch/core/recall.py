"""What a seat gathers from a history, for its information tensor."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64, mypyc_attr

from spieltisch.core.game import Game
from spieltisch.core.history import NO_SEAT, History
from spieltisch.core.state import State
from spieltisch.core.tensor import Tensor

if TYPE_CHECKING:
    from spieltisch.core.view import View


@mypyc_attr(allow_interpreted_subclasses=True)
class Recall:
    """Hears each event once, so a step costs the same late in a game as early.

    It hears a view's history, or in a batch the whole one for all seats at once. What it writes for a seat must be the
    same either way. This one recalls nothing, and writes the view's tensor; a game's own supplies the last methods.
    """

    def __init__(self, game: Game) -> None:
        self.game = game
        self.players: i64 = game.players
        self._heard: i64 = 0

    def begin_again(self) -> None:
        """For a batch's next game. What `hear` has gathered, it must forget at a game's first event."""
        self._heard = 0

    def catch_up(self, history: History) -> None:
        for place in range(self._heard, history.length):
            self.hear(history.at(place))
        self._heard = history.length

    def seat_after(self, seat: i64, distance: i64) -> i64:
        """The seat so many places clockwise, from 0 to `players`. A spectator looks from seat 0."""
        found = distance if seat == NO_SEAT else seat + distance
        return found if found < self.players else found - self.players

    # What each game supplies.

    def hear(self, happening: i64) -> None:
        """Takes in the next event."""

    def fetch(self, state: State) -> i64:
        """For speed alone: a sum with a number from each object that a batch's next step will need."""
        return 0

    def write_view(self, view: View, tensor: Tensor) -> None:
        """The position and what has been heard, as numbers from 0 to 1. Their count depends on the game alone."""
        view.write_tensor(tensor)

    def write(self, state: State, seat: i64, tensor: Tensor) -> None:
        """The same numbers as for the seat's view of `state`. A batch has no time to build that view."""
        self.write_view(state.view(seat), tensor)
