"""A view's tensor, written piece by piece. A learner asks for one at every step, so it holds no Python floats."""

from typing import Final, final

from librt.vecs import extend, vec
from mypy_extensions import i64

from spieltisch.core import bits

ROOM: Final = 128


@final
class Tensor:
    def __init__(self) -> None:
        self._slots = vec[float]([0.0] * ROOM)  # most numbers stay zero, and need no writing
        self._length: i64 = 0

    @property
    def numbers(self) -> vec[float]:
        return self._slots[: self._length]

    def add(self, number: float) -> None:
        start = self._zeros(1)
        self._slots[start] = number

    def one_hot(self, place: int | None, length: i64) -> None:
        """All zero if `place` is `None` or out of range."""
        start = self._zeros(length)
        if place is not None and 0 <= place < length:
            self._slots[start + place] = 1.0

    def flags(self, group: i64, length: i64) -> None:
        start = self._zeros(length)
        for member in range(length):
            if bits.has(group, member):
                self._slots[start + member] = 1.0

    def shares(self, amounts: list[int], most: int, length: i64) -> None:
        """Each amount as a share of the most that it can be, padded with zeros."""
        start, whole = self._zeros(max(length, len(amounts))), float(max(most, 1))
        for place, amount in enumerate(amounts):
            self._slots[start + place] = amount / whole

    def _zeros(self, length: i64) -> i64:
        """Adds so many, and returns the place of the first."""
        self._length += length
        while self._length > len(self._slots):
            self._slots = extend(self._slots, vec[float]([0.0] * ROOM))
        return self._length - length
