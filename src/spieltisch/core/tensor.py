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

    def buffer(self) -> memoryview:
        """The numbers without a copy, until `clear`."""
        return memoryview(self._slots)[: self._length]

    def clear(self) -> None:
        self._wipe()
        self._length = 0

    def add(self, number: float) -> None:
        place = self.zeros(1)
        self._slots[place] = number

    def flag(self, is_set: bool) -> None:
        self._unpack(i64(is_set), 1, 1, 1.0)

    def share(self, amount: i64, most: i64) -> None:
        place = self.zeros(1)
        self._slots[place] = float(amount) / float(most)

    def one_hot(self, place: int | None, length: i64) -> None:
        """All zero if `place` is `None` or out of range."""
        start = self.zeros(length)
        if place is not None and 0 <= place < length:
            self._slots[start + place] = 1.0

    def flags(self, group: i64, length: i64) -> None:
        self._unpack(group, 1, length, 1.0)

    def shares(self, amounts: list[int], most: int, length: i64) -> None:
        """Each amount as a share of the most that it can be, padded with zeros."""
        start, whole = self.zeros(max(length, len(amounts))), float(max(most, 1))
        for place, amount in enumerate(amounts):
            self._slots[start + place] = amount / whole

    def counts(self, word: i64, width: i64, length: i64, most: i64) -> None:
        """Like `shares`, for amounts that take `width` bits each of one word."""
        if word == 0:
            self.zeros(length)
        else:
            self._unpack(word, width, length, 1 / float(most))

    def zeros(self, length: i64) -> i64:
        """Adds so many, and returns the place of the first."""
        self._length += length
        if self._length > len(self._slots):
            self._make_room()
        return self._length - length

    def put(self, place: i64, number: float) -> None:
        self._slots[place] = number

    def increase(self, place: i64, amount: float) -> None:
        self._slots[place] += amount

    # building/hints.py has the next two loops in C as well, where they check their bounds only once.

    def _unpack(self, word: i64, width: i64, length: i64, unit: float) -> None:
        start = self.zeros(length)
        if word != 0:
            mask = bits.only(width) - 1
            for place in range(length):
                self._slots[start + place] = float(word >> width * place & mask) * unit

    def _wipe(self) -> None:
        for place in range(self._length):
            self._slots[place] = 0.0

    def _make_room(self) -> None:
        self._slots = extend(self._slots, vec[float]([0.0] * self._length))
