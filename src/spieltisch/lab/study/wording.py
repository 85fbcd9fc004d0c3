"""A study's figures as text."""

import math
from statistics import NormalDist

from spieltisch.lab.intervals import Estimate, Z
from spieltisch.lab.study.figures import Figure

CLEARLY = 1.68
"""Widens a 95% interval to 99.9%. Among a report's hundreds of figures, dozens pass 95% by chance."""
POWER = 0.8
"""How likely the number of games that a finding asks for is to show the effect clearly."""
UNITS = {"share": "%", "gain": " points"}


def value(figure: Figure) -> str:
    return _number(figure, figure.estimate.value, figure.estimate) + UNITS.get(figure.measure.kind, "")


def interval(figure: Figure) -> str:
    return " to ".join(_number(figure, end, figure.estimate) for end in (figure.estimate.low, figure.estimate.high))


def change(figure: Figure) -> str:
    if figure.change is None:
        return ""
    middle, low, high = (_number(figure, number, figure.change, "+") for number in figure.change)
    return f"{middle} ({low} to {high})"


def changes_clearly(figure: Figure) -> bool:
    return figure.change is not None and figure.change.excludes(0, CLEARLY)


def is_clearly_unfair(figure: Figure) -> bool:
    return figure.fair is not None and figure.estimate.excludes(figure.fair, CLEARLY)


def games_to_show(effect: Estimate, games: int, size: float | None = None) -> int:
    """How many it takes to show an effect clearly, given its interval after `games`. Rounded up to two digits."""
    error = (effect.high - effect.low) / 2 / Z
    needed = math.ceil(games * ((CLEARLY * Z + NormalDist().inv_cdf(POWER)) * error / (size or effect.value)) ** 2)
    step: int = 10 ** max(len(str(needed)) - 2, 0)
    return -(-needed // step) * step


def _number(figure: Figure, number: float, of: Estimate, sign: str = "") -> str:
    if figure.measure.is_in_percent:
        sign = "+" if figure.measure.kind == "gain" else sign
        return f"{100 * number:{sign}z.{2 if max(-of.low, of.high) < 0.01 else 1}f}"
    return f"{number:{sign}z,.{_decimals(of)}f}"


def _decimals(estimate: Estimate) -> int:
    """Enough to tell the interval's ends apart."""
    if all(number == int(number) for number in estimate):
        return 0
    return min(4, max(1, -math.floor(math.log10(max((estimate.high - estimate.low) / 2, 1e-4)))))
