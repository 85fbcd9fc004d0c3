"""What a game's network is given, and how a guess at the secrets becomes a state to play on from."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final

from mypy_extensions import i64

from spieltisch.bots.luck import Luck
from spieltisch.core.game import Game
from spieltisch.core.recall import Recall
from spieltisch.core.rng import Rng
from spieltisch.core.state import State
from spieltisch.core.tensor import Tensor
from spieltisch.core.view import View

NO_OUTCOME: Final = -1


class Inputs(Recall):
    """Writes a row in two parts: what the seat knows, for the policy, and then the secrets, for the critic alone.

    The networks look as far as the end of the round or race. Its `outcome` is a number, from which the scores follow.
    """

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.outcome: i64 = NO_OUTCOME
        """The latest that was heard. Whoever takes it up sets it back."""

    def write(self, state: State, seat: i64, tensor: Tensor) -> None:
        self.write_known(state, seat, tensor)
        self.write_secrets(state, seat, tensor)

    # What each game supplies.

    def write_known(self, state: State, seat: i64, tensor: Tensor) -> None:
        raise NotImplementedError

    def write_secrets(self, state: State, seat: i64, tensor: Tensor) -> None:
        raise NotImplementedError

    def position(self, view: View) -> State:
        """A state that agrees with the view. Its secrets are blank."""
        raise NotImplementedError

    def guess(self, view: View, believed: Iterable[float], rng: Rng) -> State:
        """The position, with secrets drawn by the weights that the game's model works out.

        They come as an array, since mypyc never frees a vec that interpreted code passes in.
        """
        raise NotImplementedError

    def draw_chance(self, state: State, luck: Luck) -> i64:
        raise NotImplementedError

    def copy(self) -> Inputs:
        """One that has heard the same, and hears a new history from its start."""
        raise NotImplementedError
