"""A small network that says, of one disc, how much each boat beckons. training/uitbrekers.py fits it."""

import math
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from spieltisch.bots.weights import as_numbers, read_thousandths
from spieltisch.games.uitbrekers.bot.features import STANDING, WISHES

HIDDEN: Final = 20
UNIT: Final = 29
"""A hidden unit's weights: its bias, then one for each trait, then one for each boat."""
STAGES: Final = [0, 0, 1, 1, 2, 3]
"""Which network serves, by the number of discs in the boats."""

THOUSANDTHS: Final = read_thousandths("spieltisch.games.uitbrekers.bot")
WEIGHTS: Final = as_numbers(THOUSANDTHS)


@final
class Network:
    """For one disc. The wishes seldom change, so their part is worked out once."""

    def __init__(self, boarded: i64, wishes: vec[float]) -> None:
        first: i64 = STAGES[boarded] * HIDDEN * UNIT
        self._first = first
        self._biases = vec[float]([0.0] * HIDDEN)
        for unit in range(i64(HIDDEN)):
            bias = WEIGHTS[first + unit * UNIT]
            for place in range(i64(WISHES)):
                bias += WEIGHTS[first + unit * UNIT + 1 + place] * wishes[place]
            self._biases[unit] = bias

    def logits(self, standing: vec[float]) -> tuple[float, float, float, float]:
        weights = WEIGHTS
        one = two = three = four = 0.0
        for unit in range(i64(HIDDEN)):
            first = self._first + unit * UNIT + 1 + WISHES
            level = self._biases[unit]
            for place in range(i64(STANDING)):
                level += weights[first + place] * standing[place]
            level = 0.5 * (level + math.sqrt(level * level + 0.25))  # a rectifier without a kink
            one += level * weights[first + STANDING]
            two += level * weights[first + STANDING + 1]
            three += level * weights[first + STANDING + 2]
            four += level * weights[first + STANDING + 3]
        return one, two, three, four
