"""Plays each answer on to the end of the game, under the same guesses at the secrets and with the same luck."""

from typing import cast

import numpy as np
from numpy.typing import NDArray

import spieltisch as st
from mining.players import family
from mining.subject import Subject, Way
from spieltisch.bots.inputs import NO_OUTCOME
from spieltisch.bots.learned.evaluator import LearnedEvaluator
from spieltisch.bots.luck import Luck
from spieltisch.bots.simulations import Simulation, try_routes
from spieltisch.bots.style import NETWORK
from spieltisch.core.view import View

AT_ONCE = 300
"""So many guesses are played side by side."""


class Playouts:
    """It has only the seat's view, so no true secret can enter a result."""

    def __init__(self, subject: Subject, view: View, kind: str, rng: st.Rng) -> None:
        self.subject, self.view, self.kind, self.rng = subject, view, kind, rng
        self.evaluator = cast(LearnedEvaluator, view.game.parts.evaluator(view, rng, 1.0))

    def wins(self, ways: list[Way], guesses: int) -> NDArray[np.float64]:
        """By guess and way: the seat's share of the win."""
        counts = [min(AT_ONCE, guesses - first) for first in range(0, guesses, AT_ONCE)]
        return np.concatenate([self._wins(ways, count) for count in counts])

    def _wins(self, ways: list[Way], guesses: int) -> NDArray[np.float64]:
        tables = []
        for start, inputs in self.evaluator.guesses(guesses, self.rng):
            styles = family(self.subject.name) if self.kind == "family" else [NETWORK]
            inputs.styles = [self.rng.choice(styles) for _ in inputs.styles]
            tables.append(try_routes(start, inputs, ways, Luck(self.rng)))
        playing = [simulation for table in tables for simulation in table]
        while playing:
            self._finish_round(playing)
            playing = [simulation for table in tables for simulation in self._next_round(table)]
        return np.array([[self._share(simulation) for simulation in table] for table in tables])

    def _finish_round(self, simulations: list[Simulation]) -> None:
        if self.kind == "network":
            while simulations := [each for each in simulations if each.inputs.outcome == NO_OUTCOME]:
                self.evaluator.network.play_on(simulations)
            return
        choose = self.subject.casual if self.kind == "casual" else Simulation.habit
        for simulation in simulations:
            inputs = simulation.inputs
            while inputs.outcome == NO_OUTCOME:
                simulation.take(choose(simulation))

    def _next_round(self, table: list[Simulation]) -> list[Simulation]:
        """Returns the games that go on. Where two ways have led to the same result, one game goes on for both."""
        going_on: dict[tuple[int, ...], Simulation] = {}
        for place, simulation in enumerate(table):
            if not simulation.state.is_over:
                table[place] = going_on.setdefault((simulation.inputs.outcome, *simulation.state.scores), simulation)
        if going_on:
            luck = Luck(self.rng)
            for simulation in going_on.values():
                simulation.luck, simulation.inputs.outcome = luck.again(), NO_OUTCOME
                simulation.reach_choice()
        return list(going_on.values())

    def _share(self, simulation: Simulation) -> float:
        winners = simulation.state.winners
        return 1 / len(winners) if self.view.seat in winners else 0.0
