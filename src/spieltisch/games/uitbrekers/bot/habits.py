"""The rules of thumb by which people push and pull, as tables for `style.py`."""

from itertools import product

import numpy as np
from numpy.typing import NDArray

from spieltisch.bots.learned.layers import Floats
from spieltisch.games.uitbrekers.bot.style import NEARNESSES, ONE_THROW, Habit
from spieltisch.games.uitbrekers.rules.pieces import BOATS, DISCS

STRONGEST = 25.0
"""As a logarithm, so that a weight fits into 32 bits."""

BOARDED, AHEAD, NEARNESS, BOAT = np.indices((DISCS - 1, DISCS, NEARNESSES, BOATS), np.float32).reshape(4, -1)
"""For each entry of a table."""
FILLING = BOARDED // 2

# How a player treats a disc whose boat has left: as if it were bet on the boat so many after the one that is filling.
OVERDUE, FILLER, GIVEN_UP = -1.0, 0.6, 2.2


def lateness(lost: float, standing: float, caution: float) -> Floats:
    """How much later than the filling boat a disc should board, in boats.

    With a `standing` of 1, the player goes by how far the disc is from the place that it was bet on. Below 0, they
    favour the one in front. `caution` holds back a disc that might board too early.
    """
    wish = np.where(BOAT < FILLING, lost, BOAT - FILLING)
    return np.asarray(wish - standing * AHEAD / 2 + caution * (NEARNESS == ONE_THROW) * (BOAT > FILLING), np.float32)


def weights(logits: NDArray[np.floating]) -> list[float]:
    return np.exp(logits.clip(-STRONGEST, STRONGEST)).tolist()  # type: ignore[no-any-return]


def pushing(late: Floats, doubt: float, error_rate: float) -> Habit:
    """`doubt` is the lateness that makes a disc 2.7 times less likely to be chosen."""
    return Habit(weights((late - 0.8) / -doubt), error_rate)


def pulling(
    late: Floats, doubt: float, error_rate: float, tolerance: float, fickleness: float, appetite: float
) -> Habit:
    """`tolerance` is the share of the greatest possible lateness from which on the player takes the white die."""
    return Habit(weights((late - tolerance * (BOATS - 1 - FILLING)) / doubt), error_rate, fickleness, appetite)


def typical_pushing() -> list[Habit]:
    """Few enough to try each against all that a seat has done."""
    shapes = [(-0.2, 0.0), (0.2, 0.0), (0.8, 0.0), (0.1, 1.2)]
    return [
        *[pushing(lateness(lost, *shape), 0.17, 0.03) for lost, shape in product((OVERDUE, FILLER, GIVEN_UP), shapes)],
        *[pushing(lateness(lost, 0.1, 0.3), 0.5, 0.15) for lost in (OVERDUE, FILLER, GIVEN_UP)],
        *[pushing(_after(bluffs, lateness(0.0, 0.0, 0.3)), 0.25, 0.05) for bluffs in (1, 2)],
        pushing(0 * BOAT, 1.0, 0.0),
    ]


def typical_pulling() -> list[Habit]:
    shapes = [lateness(OVERDUE, -0.2, 0.0), lateness(OVERDUE, 0.2, 0.0), lateness(FILLER, 0.6, 0.6)]
    whites = [(0.8, 0.12, 0.5), (0.3, 0.12, 0.5), (0.5, 0.95, 0.95), (0.5, 1.0, 0.5)]
    return [
        *[pulling(late, 0.17, 0.05, *white) for late, white in product(shapes, whites)],
        *[pulling(lateness(FILLER, 0.3, 0.5), 0.5, 0.15, *white) for white in whites],
        *[pulling(_after(bluffs, lateness(0.0, 0.2, 0.3)), 0.25, 0.1, 0.5, 1.0, 0.7) for bluffs in (1, 2)],
        *[pulling(0 * BOAT, 1.0, 0.0, 0.0, 1.0, appetite) for appetite in (0.1, 0.5)],
    ]


def _after(bluffs: int, late: Floats) -> Floats:
    """What a bluffer does before so many have boarded says nothing."""
    return np.asarray(late * (bluffs <= BOARDED), np.float32)
