"""A study's figures as text."""

import math

from spieltisch.lab.figures import Figure
from spieltisch.lab.intervals import Estimate

CLEARLY = 1.68
"""Widens a 95% interval to 99.9%. Among a report's hundreds of figures, dozens pass 95% by chance."""


def value(figure: Figure) -> str:
    return _number(figure, figure.estimate.value, figure.estimate) + ("%" if figure.measure.kind == "share" else "")


def interval(figure: Figure) -> str:
    return " to ".join(_number(figure, end, figure.estimate) for end in (figure.estimate.low, figure.estimate.high))


def change(figure: Figure) -> str:
    if figure.change is None:
        return ""
    middle, low, high = (_number(figure, number, figure.change, "+") for number in vars(figure.change).values())
    return f"{middle} ({low} to {high})"


def changes_clearly(figure: Figure) -> bool:
    return figure.change is not None and figure.change.excludes(0, CLEARLY)


def is_clearly_unfair(figure: Figure) -> bool:
    return figure.fair is not None and figure.estimate.excludes(figure.fair, CLEARLY)


def _number(figure: Figure, number: float, of: Estimate, sign: str = "") -> str:
    if figure.measure.kind == "share":
        return f"{100 * number:{sign}z.{2 if max(-of.low, of.high) < 0.01 else 1}f}"
    return f"{number:{sign}z,.{_decimals(of)}f}"


def _decimals(estimate: Estimate) -> int:
    """Enough to tell the interval's ends apart."""
    if all(number == int(number) for number in vars(estimate).values()):
        return 0
    return min(4, max(1, -math.floor(math.log10(max((estimate.high - estimate.low) / 2, 1e-4)))))
