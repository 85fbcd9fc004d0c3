"""The bots of Help! guess the others' hands and types of play by the network's beliefs."""

from collections.abc import Iterable
from functools import cached_property
from typing import cast

import numpy as np

from spieltisch.bots.inputs import Guess
from spieltisch.bots.learned.evaluator import LearnedEvaluator
from spieltisch.bots.learned.layers import softmax
from spieltisch.bots.learned.network import Network, as_array
from spieltisch.bots.simulations import Simulation, actors
from spieltisch.core.rng import Rng
from spieltisch.games.help.bot.inputs import UNSEEN_CARDS, HelpInputs
from spieltisch.games.help.bot.model import OTHERS
from spieltisch.games.help.rules.cards import KINDS
from spieltisch.games.help.rules.view import HelpView

DEPTH = 2


class Believer(LearnedEvaluator):
    def guesses(self, count: int, rng: Rng) -> list[Guess]:
        return cast(HelpInputs, self.inputs).guesses(cast(HelpView, self.view), self._weights, count, rng)

    def look_further(self, simulations: list[Simulation]) -> None:
        """Those with a rule of thumb have played already. The policy makes a few choices for the others."""
        for _ in range(DEPTH):
            simulations = self.play_where(simulations, as_array(actors(simulations)) != self.seat)

    @cached_property
    def _weights(self) -> Iterable[float]:
        known = self.glance.known
        odds = softmax(self.model.beliefs(self.network.layers, self.glance.thoughts, known)[0])
        unseen = np.maximum(known[0, UNSEEN_CARDS : UNSEEN_CARDS + KINDS], 1e-3)
        return np.concatenate([odds[:OTHERS].cumsum(axis=1), odds[OTHERS:] / unseen], axis=None, dtype=np.float64)


def evaluator_with(network: Network, view: HelpView, rng: Rng, effort: float) -> LearnedEvaluator:
    return Believer(network, view, rng, effort)
