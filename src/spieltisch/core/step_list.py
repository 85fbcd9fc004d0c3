"""A list of steps that a playout refills millions of times without allocating."""

from typing import final

from librt.vecs import append, vec
from mypy_extensions import i64

from spieltisch.core import bits
from spieltisch.core.rng import Rng


@final
class StepList:
    def __init__(self) -> None:
        self._slots = vec[i64](capacity=32)
        self._length: i64 = 0

    def clear(self) -> None:
        self._length = 0

    def add(self, step: i64) -> None:
        if self._length < len(self._slots):
            self._slots[self._length] = step
        else:
            self._slots = append(self._slots, step)
        self._length += 1

    def add_each(self, base: i64, offsets: i64) -> None:
        """Adds `base` plus each member of the set `offsets`, rising."""
        while offsets:
            offset = bits.lowest(offsets)
            self.add(base + offset)
            offsets = bits.minus(offsets, offset)

    def add_all(self, other: "StepList") -> None:
        for place in range(other._length):
            self.add(other._slots[place])

    def is_empty(self) -> bool:
        return self._length == 0

    def has(self, step: i64) -> bool:
        return any(self._slots[place] == step for place in range(self._length))

    def pick(self, rng: Rng) -> i64:
        return self._slots[rng.below(self._length)]

    def to_list(self) -> list[int]:
        return [self._slots[place] for place in range(self._length)]
