"""Ratings from the meetings of a round robin: choix's fit of the Bradley–Terry model, on Elo's scale."""

import math
from collections.abc import Mapping

from spieltisch.extras import needs
from spieltisch.lab.intervals import Estimate

with needs("lab"):
    import choix
    import numpy as np
    from numpy.typing import NDArray

POINTS = 400 / math.log(10)
"""A bot that is 400 points ahead wins ten games for the other's one."""
MOST_ITERATIONS = 100_000

Pair = tuple[int, int]


def rate(bots: int, shares: Mapping[Pair, Estimate], games: int) -> list[Estimate]:
    """From the first bot's share of the wins in each pair's `games`. The ratings' mean is 0.

    The meetings are independent. So each in turn is moved to the ends of its interval, and the ratings' moves are
    added as squares. That holds whether or not the model does.
    """
    values = {pair: share.value for pair, share in shares.items()}
    ratings = _fit(bots, values, games)
    below, above = np.zeros(bots), np.zeros(bots)
    for pair, share in shares.items():
        moves = np.array([_fit(bots, values | {pair: end}, games) - ratings for end in (share.low, share.high)])
        below += moves.min(axis=0).clip(max=0) ** 2
        above += moves.max(axis=0).clip(min=0) ** 2
    return [Estimate(*map(float, row)) for row in zip(ratings, ratings - below**0.5, ratings + above**0.5, strict=True)]


def _fit(bots: int, shares: Mapping[Pair, float], games: int) -> NDArray[np.float64]:
    """Each bot of a pair gets half a win more, so that a clean sweep has a finite rating."""
    wins = np.zeros((bots, bots))
    for (one, other), share in shares.items():
        wins[one, other], wins[other, one] = share * games + 0.5, (1 - share) * games + 0.5
    return POINTS * choix.ilsr_pairwise_dense(wins, max_iter=MOST_ITERATIONS, tol=1e-6)
