"""Guesses at everyone's bet and style, and what follows from them whatever the board."""

import math
from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from spieltisch.core import slots
from spieltisch.games.uitbrekers.rules import bets
from spieltisch.games.uitbrekers.rules.bets import BETS
from spieltisch.games.uitbrekers.rules.options import Setup
from spieltisch.games.uitbrekers.rules.pieces import BOATS


@final
class Guess:
    """By seat."""

    def __init__(self, bets: vec[i64], styles: vec[i64]) -> None:
        self.bets = bets
        self.styles = styles


def spread(setup: Setup, races_to_come: i64) -> float:
    """How much the races to come blur a lead, in points."""
    squares = 0.0
    for boat in range(i64(BOATS)):
        value = float(slots.get(setup.boat_values, boat))
        squares += value * value * (0.15 if boat == BOATS - 1 else 0.4)  # the variance of how many are right
    return 0.75 * math.sqrt(squares * float(races_to_come))


@final
class Payoffs:
    """A seat's chance to win the game, for each outcome of this race."""

    def __init__(self, setup: Setup, guesses: list[Guess], seat: i64, points: vec[i64], races_to_come: i64) -> None:
        self.guesses = guesses
        self.seat = seat
        self.points = points
        self.blur = spread(setup, races_to_come)
        self.doubt = 0.0
        """How likely all guesses are wrong. Points then count, so that a seat sure of its fate still plays for them."""
        self._known = vec[float]([-1.0] * BETS)
        self.boat_values = setup.boat_values

    def of(self, outcome: i64) -> float:
        if self._known[outcome] < 0.0:
            total = 0.0
            for guess in self.guesses:
                total += self._share(guess.bets, outcome)
            own, most = self.guesses[0].bets[self.seat], bets.points(outcome, outcome, self.boat_values)
            by_points = float(bets.points(own, outcome, self.boat_values)) / float(max(most, 1))
            self._known[outcome] = (1.0 - self.doubt) * total / float(len(self.guesses)) + self.doubt * by_points
        return self._known[outcome]

    def _share(self, guessed: vec[i64], outcome: i64) -> float:
        own, rivals = self._score(guessed, self.seat, outcome), 0.0
        for seat in range(len(guessed)):
            behind = self._score(guessed, seat, outcome) - own
            if self.blur:
                rivals += math.exp(float(behind) / self.blur)
            elif behind > 0:
                return 0.0
            elif behind == 0:
                rivals += 1.0
        return 1.0 / rivals

    def _score(self, guessed: vec[i64], seat: i64, outcome: i64) -> i64:
        return self.points[seat] + bets.points(guessed[seat], outcome, self.boat_values)
