"""What a seat can expect: it guesses the others' secrets and styles, plays on a little, and asks the critic."""

from functools import cached_property
from typing import NamedTuple

import numpy as np
from librt.vecs import vec
from numpy.typing import NDArray

from spieltisch.bots import simulations as many
from spieltisch.bots.evaluator import Evaluator
from spieltisch.bots.inputs import NO_OUTCOME, Guess
from spieltisch.bots.learned.layers import Floats
from spieltisch.bots.learned.network import Glance, Network, as_array
from spieltisch.bots.luck import evenly_spread
from spieltisch.bots.simulations import Simulation
from spieltisch.core.rng import Rng
from spieltisch.core.view import View

FEWEST_CANDIDATES = 3
MOST_CANDIDATES = 7
FAR_BEHIND = 25.0
"""A further step is not tried if its logit is so much below the best."""

Chances = NDArray[np.float64]


class Futures(NamedTuple):
    odds: Floats
    """By guess, route and outcome."""
    stakes: Floats
    """By guess and outcome."""
    delays: Chances
    """By guess and route: what the seat would give to be at the end."""


class LearnedEvaluator(Evaluator):
    """A game's subclass supplies `guesses` and `look_further`."""

    def __init__(self, network: Network, view: View, rng: Rng, effort: float) -> None:
        super().__init__(view, rng)
        self.network, self.model, self.effort = network, network.model, effort
        self.inputs = self.model.inputs(view.game)
        self.inputs.catch_up(view.history)
        self.simulations = self.model.simulations
        self.trust = self.model.trust
        self.fixed_routes: dict[int, list[int]] = {}
        """By first step. They stand in place of the seat's own `route`."""
        self._outcomes: dict[int, list[Floats]] = {}

    def guesses(self, count: int, rng: Rng) -> list[Guess]:
        raise NotImplementedError

    @cached_property
    def glance(self) -> Glance:
        return Glance(self.network, [(self.inputs.position(self.view), self.inputs)], self.seat)

    @cached_property
    def is_idle(self) -> bool:
        """Whether any step is as good as another."""
        return self.view.legal_steps()[0] not in self.model.columns

    @cached_property
    def logits(self) -> dict[int, float]:
        return {} if self.is_idle else self.glance.logits(self.view.legal_steps())

    def instinct(self) -> int:
        return self.candidates()[0]

    def candidates(self) -> list[int]:
        if self.is_idle:
            return [self.rng.choice(self.view.legal_steps())]  # the only thing to avoid is a habit
        best = sorted(self.logits, key=lambda step: -self.logits[step])[:MOST_CANDIDATES]
        least = self.logits[best[0]] - FAR_BEHIND
        return best[:FEWEST_CANDIDATES] + [step for step in best[FEWEST_CANDIDATES:] if self.logits[step] > least]

    def hunch(self, step: int) -> float:
        return self.glance.worth_of_a_logit * self.logits[step] if step in self.logits else 0.0

    def simulate_all(self, steps: list[int], guesses: int) -> list[vec[float]]:
        if self.is_idle:
            return [vec[float]([1 / self.view.game.players] * guesses) for _ in steps]
        routes = [self.fixed_routes.get(step) or self.route(step) for step in steps]
        odds, stakes, delays = self._futures(routes, guesses, self.rng, is_deep=True)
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
        odds, stakes, delays = (each.mean(axis=0) for each in self._futures(routes, guesses, rng, is_deep=False))
        return np.asarray(odds @ (stakes + bonus) - delays)

    def look_further(self, simulations: list[Simulation]) -> None:
        """Plays on from the end of the seat's turn, before a search asks the critic."""
        raise NotImplementedError

    def _futures(self, routes: list[list[int]], guesses: int, rng: Rng, is_deep: bool) -> Futures:
        starts = self.guesses(guesses, rng)
        simulations = mid_turn = [
            simulation
            for (start, inputs), luck in zip(starts, evenly_spread(rng, guesses), strict=True)
            for simulation in many.try_routes(start, inputs, routes, luck)
        ]
        while mid_turn:
            mid_turn = self.play_where(mid_turn, as_array(many.mid_turn(mid_turn)) == 1)
        if is_deep:
            self.look_further(simulations)
        delays = np.zeros(len(simulations))
        if urgency := self.model.urgency(self.inputs):
            left = [self.model.distance(each.state) * (each.inputs.outcome == NO_OUTCOME) for each in simulations]
            delays = urgency * np.array(left)
        odds = self.network.forecast(simulations).reshape(guesses, len(routes), -1)
        stakes = self.model.stakes([start for start, _ in starts])[:, self.seat]
        return Futures(odds, stakes, delays.reshape(guesses, -1))

    def play_where(self, simulations: list[Simulation], is_due: NDArray[np.bool_]) -> list[Simulation]:
        """Returns those in which the policy has taken a step."""
        goes_on = is_due & (as_array(many.outcomes(simulations)) == NO_OUTCOME)
        going_on = [simulations[place] for place in np.flatnonzero(goes_on).tolist()]
        if going_on:
            self.network.play_on(going_on)
        return going_on
