"""95% intervals. Deals are independent and the games within one are not, so the deal is the unit throughout."""

import math
from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate
from statistics import NormalDist
from typing import NamedTuple

from spieltisch.lab.run.totals import Measure, Sums

Z = NormalDist().inv_cdf(0.975)


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    def __sub__(self, other: "Estimate") -> "Estimate":
        """Newcombe's interval for the difference of two independent estimates."""
        value = self.value - other.value
        below = math.hypot(self.value - self.low, other.high - other.value)
        above = math.hypot(self.high - self.value, other.value - other.low)
        return Estimate(value, value - below, value + above)

    def excludes(self, value: float, widened: float = 1.0) -> bool:
        return not -widened * (self.value - self.low) <= value - self.value <= widened * (self.high - self.value)


def estimate(measure: Measure, sums: Sums) -> Estimate | None:
    """`None` if there is nothing to divide by, or too little for an interval."""
    if sums.base == 0:
        return None
    if measure.kind == "share":
        return share(sums, measure.unit)
    if measure.kind == "gain":
        return gain(sums, measure.unit)
    if sums.deals < 2:
        return None
    value, margin = sums.amount / sums.base, _margin(sums, sums.deals)
    if measure.kind == "score":
        return Estimate(value, value - margin, value + margin)
    # What never happened has no spread to go by, and gets the rule of three.
    return Estimate(value, max(value - margin, 0), value + margin if sums.amount else 3 / sums.base)


def share(sums: Sums, unit: int = 1) -> Estimate:
    """As Agresti and Coull do, adds two hits and two misses: no run of luck then shrinks the interval to a point."""
    return _padded(sums, unit, (0, 0, unit, unit), lowest=0.0)


def gain(sums: Sums, unit: int = 1) -> Estimate:
    """Of one share over another in the same deals. Adds a case that goes each way, for the same reason."""
    return _padded(sums, unit, (-unit, unit), lowest=-1.0)


def _padded(sums: Sums, unit: int, amounts: Sequence[int], lowest: float) -> Estimate:
    value = sums.amount / sums.base
    if sums.deals < 2:
        return Estimate(value, lowest, 1.0)
    padded = replace(sums)
    for amount in amounts:
        padded.add(amount, unit)
    centre, margin = padded.amount / padded.base, _margin(padded, sums.deals)
    return Estimate(value, max(lowest, min(centre - margin, value)), min(1.0, max(centre + margin, value)))


def mean(estimates: Sequence[Estimate]) -> Estimate:
    """Of independent estimates."""
    value = sum(each.value for each in estimates)
    below = math.hypot(*[each.value - each.low for each in estimates])
    above = math.hypot(*[each.high - each.value for each in estimates])
    return Estimate(*[total / len(estimates) for total in (value, value - below, value + above)])


def proportion(hits: int, trials: int) -> Estimate:
    """Of independent trials."""
    return share(Sums(trials, hits, trials, hits, hits, trials))


def quantile(counts: Counter[int], level: float) -> Estimate:
    """Of independent values, by their ranks. An end that lies beyond all of them is infinite."""
    values = sorted(counts)
    reached = list(accumulate(counts[value] for value in values))

    def at(rank: int) -> float:
        return -math.inf if rank < 1 else math.inf if rank > reached[-1] else values[bisect_left(reached, rank)]

    middle = reached[-1] * level
    margin = Z * math.sqrt(middle * (1 - level))
    return Estimate(at(math.ceil(middle)), at(math.floor(middle - margin)), at(math.ceil(middle + margin) + 1))


def t_quantile(freedom: int) -> float:
    """Student's t at 97.5%. Two closed forms and a series spare the arena a dependency on SciPy."""
    if freedom == 1:
        return math.tan(0.475 * math.pi)
    if freedom == 2:
        return 0.95 / math.sqrt(2 * 0.975 * 0.025)
    terms = [Z, (Z**3 + Z) / 4, (5 * Z**5 + 16 * Z**3 + 3 * Z) / 96, (3 * Z**7 + 19 * Z**5 + 17 * Z**3 - 15 * Z) / 384]
    return sum(term / freedom**power for power, term in enumerate(terms))


def _margin(sums: Sums, real_deals: int) -> float:
    """Of a ratio, by the delta method. The squares are summed as whole numbers, so nothing cancels badly."""
    amount, base = sums.amount, sums.base
    squares = sums.amount_squared * base**2 - 2 * sums.product * amount * base + sums.base_squared * amount**2
    return t_quantile(real_deals - 1) * math.sqrt(squares * sums.deals / ((sums.deals - 1) * base**4))
