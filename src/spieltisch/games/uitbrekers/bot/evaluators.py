"""The bots ask the critic before they take dice, and about every way to end their turn once they have rolled.

The policy alone goes move by move, and so overlooks that a pull can set up a cover, or a move a pull.
"""

from functools import cache, cached_property
from typing import cast

import numpy as np
from numpy.typing import NDArray

from spieltisch.bots.inputs import Guess
from spieltisch.bots.learned.evaluator import MOST_CANDIDATES, LearnedEvaluator
from spieltisch.bots.learned.layers import Floats
from spieltisch.bots.learned.network import Glance, Network
from spieltisch.bots.simulations import Simulation, play_in_style
from spieltisch.core.rng import Rng
from spieltisch.core.view import View
from spieltisch.games.uitbrekers.bot.endings import Ending, routes_by_first_move
from spieltisch.games.uitbrekers.bot.inputs import UitbrekersInputs
from spieltisch.games.uitbrekers.bot.model import points_by_bet
from spieltisch.games.uitbrekers.bot.reading import Reader
from spieltisch.games.uitbrekers.bot.sightings import sightings
from spieltisch.games.uitbrekers.rules.pieces import PIPS
from spieltisch.games.uitbrekers.rules.state import MOVING, TAKING
from spieltisch.games.uitbrekers.rules.view import UitbrekersView

GLANCES = 6
"""The policy's opinion is the mean over so many guesses."""
TURNS_AHEAD = 3
"""Of players with a rule of thumb. More turns, up to the end of the race, add more noise than they remove error."""
EFFORT_TO_LOOK_AHEAD = 2.0
"""With fewer simulations, the luck of those turns would drown what they show."""
TAKES = 3
ROLLS = 2 * PIPS
TRUST = 0.5
"""In the policy's opinion of a take, against that of the glimpse."""
SIMULATIONS = 100
"""For all endings of a turn, if that leaves each so many guesses:"""
GUESSES = range(3, 13)
PRIDE = 0.1
"""In winning chance, for a bet that comes true in full."""


@cache
def reader_of(network: Network) -> Reader:
    return Reader(network.layers.weights["imitation.pushes"], network.layers.weights["imitation.pulls"])


class Racer(LearnedEvaluator):
    """Reads the others' bets and styles from their play, and lets them play on in those styles."""

    def guesses(self, count: int, rng: Rng) -> list[Guess]:
        inputs, reader = cast(UitbrekersInputs, self.inputs), reader_of(self.network)
        return inputs.guesses(self.view, self._readings, reader.typical_pushing, reader.typical_pulling, count, rng)

    @cached_property
    def glance(self) -> Glance:
        return Glance(self.network, self.guesses(GLANCES, Rng(0)), self.seat)

    def look_further(self, simulations: list[Simulation]) -> None:
        if self.effort >= EFFORT_TO_LOOK_AHEAD:
            play_in_style(simulations, TURNS_AHEAD)

    @cached_property
    def _readings(self) -> NDArray[np.float64]:
        seen, reader = sightings(cast(UitbrekersView, self.view).setup, self.view.history), reader_of(self.network)
        others = seen[self.seat + 1 :] + seen[: self.seat]
        return np.concatenate([odds.cumsum() for choices in others for odds in reader.read(tuple(choices))])


class Taker(Racer):
    def instinct(self) -> int:
        takes = self.candidates()[:TAKES]
        chances = self.glimpse([[take] for take in takes], ROLLS, self.rng, _pride(self.view))
        return takes[int(np.argmax(chances + TRUST * np.array([self.hunch(take) for take in takes])))]


class Planner(Racer):
    """Its plans follow from the view alone, so the coach can speak of those that the search has tried."""

    def __init__(self, network: Network, view: UitbrekersView, rng: Rng, effort: float) -> None:
        super().__init__(network, view, rng, effort)
        self.simulations //= 2  # no die is left to roll
        self._routes = routes_by_first_move(view.position())

    def candidates(self) -> list[int]:
        """Of the moves that lead to the same ending, one will do."""
        firsts: dict[Ending, int] = {}
        for step in sorted(self._routes, key=lambda step: -self.hunch(step)):
            firsts.setdefault(self._aim(step), step)
        return list(firsts.values())[:MOST_CANDIDATES]

    def hunch(self, step: int) -> float:
        return self._chances[self._aim(step)]

    def route(self, step: int) -> list[int]:
        return self._routes[step][self._aim(step)]

    def _aim(self, step: int) -> Ending:
        return max(sorted(self._routes[step]), key=self._chances.__getitem__)

    @cached_property
    def _chances(self) -> dict[Ending, float]:
        routes = {ending: moves for each in self._routes.values() for ending, moves in each.items()}
        if len(routes) == 1:
            return dict.fromkeys(routes, 0.0)
        guesses = min(max(SIMULATIONS // len(routes), GUESSES[0]), GUESSES[-1])
        chances = self.glimpse(list(routes.values()), guesses, Rng(0), _pride(self.view))
        return dict(zip(routes, chances.tolist(), strict=True))


def _pride(view: View) -> Floats:
    """By outcome. A few guesses may all say that nothing is at stake, and then the own points decide."""
    seen = cast(UitbrekersView, view)
    points = points_by_bet(seen.setup.boat_values)[seen.bets[seen.seat or 0]]
    return np.asarray(PRIDE * points / max(points.max(), 1), np.float32)


def evaluator_with(network: Network, view: UitbrekersView, rng: Rng, effort: float) -> LearnedEvaluator:
    if view.phase == MOVING:
        return Planner(network, view, rng, effort)
    return (Taker if view.phase == TAKING else Racer)(network, view, rng, effort)
