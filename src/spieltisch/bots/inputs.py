"""What a game's network is given."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from spieltisch.bots.luck import Luck
from spieltisch.bots.style import NETWORK, Style
from spieltisch.core.game import Game
from spieltisch.core.recall import Recall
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
        self.styles: list[Style] = [NETWORK] * game.players
        """By seat. They are secrets too, and are guessed with the others."""

    def write(self, state: State, seat: i64, tensor: Tensor) -> None:
        self.write_known(state, seat, tensor)
        self.write_secrets(state, seat, tensor)

    def needs_network(self, state: State) -> bool:
        """Whether a simulation stops at this choice for the network. Otherwise the seat's style makes it."""
        return self.styles[state.to_act].is_network

    def is_mid_turn(self, state: State) -> bool:
        """Whether the seat has begun a turn of several choices. A simulation finishes that before it is judged."""
        return False

    def copy(self) -> Inputs:
        """One that has heard the same and has the same styles. It hears a new history from its start."""
        twin = self.copy_memory()
        twin.styles = self.styles[:]
        return twin

    # What each game supplies.

    def write_known(self, state: State, seat: i64, tensor: Tensor) -> None:
        raise NotImplementedError

    def write_secrets(self, state: State, seat: i64, tensor: Tensor) -> None:
        """A game that gives its policy guessed secrets writes none here."""

    def position(self, view: View) -> State:
        """A state that agrees with the view. Its secrets are blank."""
        raise NotImplementedError

    def draw_chance(self, state: State, luck: Luck) -> i64:
        raise NotImplementedError

    def copy_memory(self) -> Inputs:
        raise NotImplementedError


Guess = tuple[State, Inputs]
"""A position with guessed secrets, and inputs with guessed styles."""
