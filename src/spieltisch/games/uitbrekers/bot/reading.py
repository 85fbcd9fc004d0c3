"""Reads a seat's bet and its style together, by Bayes' rule: how likely would each pair have made its choices?"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from spieltisch.bots.learned.layers import Array, Floats
from spieltisch.core import bits, slots
from spieltisch.games.uitbrekers.bot import habits
from spieltisch.games.uitbrekers.bot.sightings import Sighting
from spieltisch.games.uitbrekers.bot.style import PLACES, Habit
from spieltisch.games.uitbrekers.rules import bets
from spieltisch.games.uitbrekers.rules.pieces import BOATS, DISCS, WHITE

NETWORKS_SHARE = 0.3
"""Of the players, before anything is known of them."""
NETWORKS_ERROR_RATE = 0.03
LATEST = 40
"""Of a seat's choices, only so many are read. That keeps a choice quick in a race that drags on."""
BOAT_BY_BET = np.array([bets.boats_by_disc(bet) for bet in range(bets.BETS)]).T.copy()
"""By disc and bet."""


class Reading(NamedTuple):
    bets: NDArray[np.float64]
    """The odds of each bet: in the first row with a rule of thumb, and in the second with the network's style."""
    pushing: NDArray[np.float64]
    """Given a rule of thumb, the odds of each habit."""
    pulling: NDArray[np.float64]


def chance_of_picking(chosen: list[Array], others_weight: Array, others: int, error_rate: Array) -> Array:
    """That these weights are picked first, in any order, as `Habit.pick` does it. Training uses this too."""
    if not chosen:
        return 1.0
    by_mistake, by_weight = error_rate / (others + len(chosen)), (1 - error_rate) / sum(chosen, others_weight)
    return sum(
        (by_mistake + by_weight * weight)
        * chance_of_picking(chosen[:place] + chosen[place + 1 :], others_weight, others, error_rate)
        for place, weight in enumerate(chosen)
    )


class StackedHabits:
    """Several habits in one array, so that NumPy tries them all at once."""

    def __init__(self, *each: Habit) -> None:
        self.count = len(each)
        self._weights = np.array([habit.weights for habit in each], np.float32).T.reshape(-1, PLACES, BOATS, len(each))
        self._error_rate, self._fickleness, self._appetite = np.array(
            [(habit.error_rate, habit.fickleness, habit.appetite) for habit in each], np.float32
        ).T

    def chance_of_choosing(self, seen: Sighting, among: int) -> Floats:
        """By bet and habit."""
        chosen = [self._weight(seen, disc) for disc in bits.members(among & seen.chosen)]
        others = among & ~seen.chosen
        return np.asarray(chance_of_picking(chosen, self._total(seen, others), bits.size(others), self._error_rate))

    def chance_of_white(self, seen: Sighting) -> Floats:
        """That it is taken or left, as it was."""
        total = self._total(seen, seen.pullable)
        taken = self._fickleness * self._appetite + (1 - self._fickleness) * total / (total + 1)
        return np.asarray(taken if bits.has(seen.chosen, WHITE) else 1 - taken)

    def _total(self, seen: Sighting, discs: int) -> Floats:
        return sum((self._weight(seen, disc) for disc in bits.members(discs)), np.zeros((1, 1), np.float32))

    def _weight(self, seen: Sighting, disc: int) -> Floats:
        return self._weights[seen.boarded, slots.get(seen.places, disc)].take(BOAT_BY_BET[disc], axis=0)  # type: ignore[no-any-return]


class Reader:
    """`pushes` and `pulls` are the tables that imitate the network, as logarithms."""

    def __init__(self, pushes: Floats, pulls: Floats) -> None:
        self.typical_pushing, self.typical_pulling = habits.typical_pushing(), habits.typical_pulling()
        self._pushes = StackedHabits(*self.typical_pushing, Habit(habits.weights(pushes), NETWORKS_ERROR_RATE))
        self._pulls = StackedHabits(*self.typical_pulling, Habit(habits.weights(pulls), NETWORKS_ERROR_RATE, 0.06, 0.5))
        # Most choices of a race have been read before, by the same bot or by another at its table.
        self._evidence = lru_cache(maxsize=64)(self._evidence_of)
        self.read = lru_cache(maxsize=64)(self._read)

    def _read(self, seen: tuple[Sighting, ...]) -> Reading:
        pushing, pulling = self._evidence(seen[-LATEST:])
        by_pushing, by_pulling = pushing[:, :-1].mean(axis=1), pulling[:, :-1].mean(axis=1)
        odds = np.stack(
            [(1 - NETWORKS_SHARE) * by_pushing * by_pulling, NETWORKS_SHARE * pushing[:, -1] * pulling[:, -1]]
        )
        return Reading(
            *(each / each.sum() for each in (odds, by_pulling @ pushing[:, :-1], by_pushing @ pulling[:, :-1]))
        )

    def _evidence_of(self, seen: tuple[Sighting, ...]) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
        """By bet and habit, how likely these choices are. The last habit is the network's."""
        if not seen:
            return np.ones((bets.BETS, self._pushes.count)), np.ones((bets.BETS, self._pulls.count))
        (pushing, pulling), last = self._evidence(seen[:-1]), seen[-1]
        if not last.free:
            return pushing, pulling * self._pulls.chance_of_choosing(last, last.pullable)
        return pushing * self._pushes.chance_of_choosing(last, last.free), pulling * self._pulls.chance_of_white(last)


def boat_odds(reading: Reading) -> list[list[float]]:
    """By disc and boat."""
    return [np.bincount(BOAT_BY_BET[disc], reading.bets.sum(axis=0), BOATS).tolist() for disc in range(DISCS)]
