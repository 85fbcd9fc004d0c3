"""Pieces of a view's tensor."""

from mypy_extensions import i64

from spieltisch.core import bits


def one_hot(place: int | None, length: int) -> list[float]:
    """All zero if `place` is `None` or out of range."""
    return [1.0 if place == other else 0.0 for other in range(length)]


def flags(group: i64, length: int) -> list[float]:
    return [1.0 if bits.has(group, member) else 0.0 for member in range(length)]


def shares(amounts: list[int], most: int, length: int) -> list[float]:
    """Each amount as a share of the most that it can be, padded with zeros."""
    return [amount / max(most, 1) for amount in amounts] + [0.0] * (length - len(amounts))
