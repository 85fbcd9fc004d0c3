"""A view's tensor, written piece by piece. A learner asks for one at every step, so it holds no Python floats."""

from typing import final

from librt.vecs import append, vec
from mypy_extensions import i64

from spieltisch.core import bits


@final
class Tensor:
    def __init__(self) -> None:
        self.numbers = vec[float](capacity=128)

    def add(self, number: float) -> None:
        self.numbers = append(self.numbers, number)

    def one_hot(self, place: int | None, length: i64) -> None:
        """All zero if `place` is `None` or out of range."""
        self.flags(bits.EMPTY if place is None or not 0 <= place < length else bits.only(place), length)

    def flags(self, group: i64, length: i64) -> None:
        for member in range(length):
            self.add(1.0 if bits.has(group, member) else 0.0)

    def shares(self, amounts: list[int], most: int, length: i64) -> None:
        """Each amount as a share of the most that it can be, padded with zeros."""
        for amount in amounts:
            self.add(amount / max(most, 1))
        self.flags(bits.EMPTY, length - len(amounts))
