"""The games that a network plays side by side, each under its own options and with its own players."""

import random
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

import spieltisch as st
from spieltisch.bots import simulations as many
from spieltisch.bots.inputs import NO_OUTCOME
from spieltisch.bots.learned.layers import Floats
from spieltisch.bots.learned.model import Model
from spieltisch.bots.learned.network import as_array
from spieltisch.bots.luck import Luck
from spieltisch.bots.simulations import Simulation
from spieltisch.bots.style import Style

MOST_SEATS = 6
MOST_CHOICES = 1000
"""Under some house rules a game hardly ever ends."""

Integers = NDArray[np.int64]
Flags = NDArray[np.bool_]


@dataclass
class Turn:
    """A choice in each game."""

    rows: Floats
    legal: Flags
    """Of the model's steps."""
    actor: Integers
    is_network: Flags
    """Otherwise the seat's style will choose, and only the critic learns here."""


@dataclass
class Aftermath:
    outcome: Integers
    """`NO_OUTCOME` where the round or race goes on."""
    was_cut_off: Flags


class Tables:
    def __init__(
        self, model: Model, games: list[st.Game], seat: Callable[[int], list[Style]], size: int, lot: random.Random
    ) -> None:
        self.model, self.games, self.seat, self.lot = model, games, seat, lot
        self.chance = st.Rng(lot.getrandbits(60))
        self.stakes = np.zeros((size, MOST_SEATS, len(model.traits)), np.float32)
        """By game, seat and outcome."""
        self._is_network = np.zeros((size, MOST_SEATS), np.bool_)
        self._choices = np.zeros(size, np.int64)
        self._rows = np.empty((size, model.known + model.secrets), np.float32)
        self.simulations = [self._started(place) for place in range(size)]

    def look(self) -> Turn:
        many.write_rows(self.simulations, self._rows.reshape(-1))
        masks = np.frombuffer(memoryview(many.masks(self.simulations, int(self.model.steps.max()) + 1)), np.bool_)
        actor = as_array(many.actors(self.simulations))
        legal = masks.reshape(len(actor), -1)[:, self.model.steps]
        return Turn(self._rows, legal, actor, self._is_network[np.arange(len(actor)), actor])

    def play(self, turn: Turn, steps: Integers) -> Aftermath:
        """`steps` count only where a network is to choose."""
        for place in np.flatnonzero(~turn.is_network).tolist():
            steps[place] = self.simulations[place].habit()
        many.take_steps(self.simulations, steps.tolist())
        self._choices += 1
        outcome = as_array(many.outcomes(self.simulations))
        was_cut_off = (self._choices > MOST_CHOICES) & (outcome == NO_OUTCOME)
        for place in np.flatnonzero((outcome != NO_OUTCOME) | was_cut_off).tolist():
            if was_cut_off[place] or not self._reaches_choice(place, self.simulations[place]):
                self.simulations[place] = self._started(place)
        return Aftermath(outcome, was_cut_off)

    def _started(self, place: int) -> Simulation:
        while True:
            game = self.lot.choice(self.games)
            state, inputs = game.new_state(), self.model.inputs(game)
            inputs.catch_up(state.history)
            inputs.styles = self.seat(game.players)
            simulation = Simulation(state, inputs, Luck(self.chance))
            if self._reaches_choice(place, simulation):
                self._choices[place] = 0
                self._is_network[place, : game.players] = [style.is_network for style in inputs.styles]
                return simulation

    def _reaches_choice(self, place: int, simulation: Simulation) -> bool:
        """At the start of a round or race. One may end before the network has a choice."""
        while not simulation.state.is_over:
            simulation.inputs.outcome = NO_OUTCOME
            simulation.reach_choice()
            if simulation.inputs.outcome == NO_OUTCOME:
                self.stakes[place, : simulation.state.game.players] = self.model.stakes([simulation.state])[0]
                return True
        return False
