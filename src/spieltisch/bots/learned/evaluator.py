"""What a seat can expect: a network guesses the secrets, lets the policy play on a little, and asks the critic."""

from functools import cached_property
from typing import NamedTuple

import numpy as np
from librt.vecs import vec
from numpy.typing import NDArray

from spieltisch.bots import simulations as many
from spieltisch.bots.evaluator import Evaluator
from spieltisch.bots.inputs import NO_OUTCOME
from spieltisch.bots.learned.layers import Floats
from spieltisch.bots.learned.network import Glance, Network, as_array
from spieltisch.bots.luck import evenly_spread
from spieltisch.bots.simulations import Simulation
from spieltisch.core.rng import Rng
from spieltisch.core.state import State
from spieltisch.core.view import View

FEWEST_CANDIDATES = 3
MOST_CANDIDATES = 7
FAR_BEHIND = 25.0
"""A further step is not tried if its logit is so much below the best."""
MOST_OWN_STEPS = 5

Chances = NDArray[np.float64]


class Futures(NamedTuple):
    odds: Floats
    """By guess, route and outcome."""
    stakes: Floats
    """By guess and outcome."""
    delays: Chances
    """By guess and route: what the seat would give to be at the end."""


class LearnedEvaluator(Evaluator):
    def __init__(self, network: Network, view: View, rng: Rng) -> None:
        super().__init__(view, rng)
        self.network, self.model = network, network.model
        self.inputs = self.model.inputs(view.game)
        self.inputs.catch_up(view.history)
        self.glance = Glance(network, self.inputs.position(view), self.inputs, self.seat)
        self.logits = self.glance.logits(view.legal_steps())
        self.simulations = self.model.simulations
        self.trust = self.model.trust
        self._outcomes: dict[int, list[Floats]] = {}

    def instinct(self) -> int:
        return self.candidates()[0]

    def candidates(self) -> list[int]:
        if not self.logits:
            return [self.rng.choice(self.view.legal_steps())]  # the only thing to avoid is a habit
        best = sorted(self.logits, key=lambda step: -self.logits[step])[:MOST_CANDIDATES]
        least = self.logits[best[0]] - FAR_BEHIND
        return best[:FEWEST_CANDIDATES] + [step for step in best[FEWEST_CANDIDATES:] if self.logits[step] > least]

    def hunch(self, step: int) -> float:
        return self.glance.worth_of_a_logit() * self.logits.get(step, 0.0)

    def simulate_all(self, steps: list[int], guesses: int) -> list[vec[float]]:
        if not self.logits:
            return [vec[float]([1 / self.view.game.players] * guesses) for _ in steps]
        odds, stakes, delays = self._futures([self.route(step) for step in steps], guesses, self.rng)
        chances = np.einsum("gso,go->gs", odds, stakes) - self.hurries * delays
        if not self.hurries:  # the coach is asking
            for place, step in enumerate(steps):
                self._outcomes.setdefault(step, []).append(odds[:, place])
        return [vec[float](row) for row in np.ascontiguousarray(chances.T)]

    def outcomes(self, step: int) -> list[float]:
        return np.mean(np.concatenate(self._outcomes[step]), axis=0).tolist() if step in self._outcomes else []

    def route(self, step: int) -> list[int]:
        """The step, with those of the seat's next ones that are settled already."""
        return [step]

    def glimpse(self, routes: list[list[int]], guesses: int, rng: Rng, bonus: Floats) -> Chances:
        """For each route, from few guesses. Every forecast meets the stakes of them all, which halves the error.

        `bonus` is added to the stakes, by outcome.
        """
        odds, stakes, delays = (each.mean(axis=0) for each in self._futures(routes, guesses, rng))
        return np.asarray(odds @ (stakes + bonus) - delays)

    def guessed_state(self, rng: Rng) -> State:
        return self.inputs.guess(self.view, self._beliefs, rng)

    @cached_property
    def _beliefs(self) -> NDArray[np.float64]:
        weights = self.model.weights_to_guess_by(self.glance.beliefs(), self.glance.known[0])
        return weights.astype(np.float64).reshape(-1)

    def _futures(self, routes: list[list[int]], guesses: int, rng: Rng) -> Futures:
        starts = [self.guessed_state(rng) for _ in range(guesses)]
        simulations = [
            simulation
            for start, luck in zip(starts, evenly_spread(rng, guesses), strict=True)
            for simulation in many.try_routes(start, self.inputs, routes, luck)
        ]
        self._play_on(simulations)
        delays = np.zeros(len(simulations))
        if urgency := self.model.urgency(self.inputs):
            left = [self.model.distance(each.state) * (each.inputs.outcome == NO_OUTCOME) for each in simulations]
            delays = urgency * np.array(left)
        odds = self.network.forecast(simulations).reshape(guesses, len(routes), -1)
        return Futures(odds, self.model.stakes(starts)[:, self.seat], delays.reshape(guesses, -1))

    def _play_on(self, simulations: list[Simulation]) -> None:
        """Through the seat's own turn, and so many choices of the others as the model's depth."""
        left = np.full(len(simulations), self.model.depth)
        for _ in range(self.model.depth + MOST_OWN_STEPS):
            is_own = as_array(many.actors(simulations)) == self.seat
            goes_on = (as_array(many.outcomes(simulations)) == NO_OUTCOME) & (is_own | (left > 0))
            left = (left - ~is_own)[goes_on]
            simulations = [simulations[place] for place in np.flatnonzero(goes_on).tolist()]
            if not simulations:
                return
            self.network.play_on(simulations)
