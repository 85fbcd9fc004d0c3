"""A list of steps that a playout refills millions of times without allocating."""

from typing import Final, final

from librt.vecs import extend, vec
from mypy_extensions import i64, u8

from spieltisch.core import bits
from spieltisch.core.rng import Rng

WIDTH: Final = 32


@final
class StepList:
    """Keeps steps as the rules find them, in blocks. A playout wants only one, so they are not spelled out."""

    def __init__(self) -> None:
        self._blocks = vec[i64]([0] * 16)
        self._used: i64 = 0
        self._ready_made = vec[i64]()
        self.length: i64 = 0

    def clear(self) -> None:
        self._used = self.length = 0

    def add(self, step: i64) -> None:
        self._add_block(step, bits.only(0), 1)

    def add_each(self, base: i64, offsets: i64) -> None:
        """Adds `base` plus each member of the set `offsets`, which are below 32."""
        self._add_block(base, offsets, bits.size(offsets))

    def adopt(self, steps: vec[i64]) -> None:
        """Takes a whole list, without copying it. Nothing may be added before or after."""
        self._ready_made = steps
        self.length = len(steps)

    def is_empty(self) -> bool:
        return self.length == 0

    def has(self, step: i64) -> bool:
        if self._used == 0:
            return self.length != 0 and step in self._ready_made
        for place in range(self._used):
            block = self._blocks[place]
            if 0 <= step - _base(block) < WIDTH and bits.has(_offsets(block), step - _base(block)):
                return True
        return False

    def at(self, place: i64) -> i64:
        if self._used == 0:
            return self._ready_made[place]
        block = self._used - 1
        while _steps_before(self._blocks[block]) > place:
            block -= 1
        found = self._blocks[block]
        return _base(found) + bits.nth(_offsets(found), place - _steps_before(found))

    def pick(self, rng: Rng) -> i64:
        return self.at(rng.below(self.length))

    def to_list(self) -> list[int]:
        if self._used == 0 and self.length != 0:
            return list(self._ready_made)
        return [self.at(place) for place in range(self.length)]

    def mark(self, mask: vec[u8], start: i64) -> None:
        """Sets the byte of each step, counted from `start`."""
        if self._used == 0 and self.length != 0:
            for step in self._ready_made:
                mask[start + step] = 1
        for place in range(self._used):
            first, offsets = start + _base(self._blocks[place]), _offsets(self._blocks[place])
            while offsets != bits.EMPTY:
                mask[first + bits.lowest(offsets)] = 1
                offsets = bits.without_lowest(offsets)

    def _add_block(self, base: i64, offsets: i64, count: i64) -> None:
        if self._used == len(self._blocks):
            self._make_room()
        self._blocks[self._used] = base << WIDTH + 14 | self.length << WIDTH | offsets
        self._used += i64(count != 0)
        self.length += count

    def _make_room(self) -> None:
        self._blocks = extend(self._blocks, self._blocks[:])


def _base(block: i64) -> i64:
    return block >> WIDTH + 14


def _steps_before(block: i64) -> i64:
    return block >> WIDTH & 0x3FFF


def _offsets(block: i64) -> i64:
    return block & (1 << WIDTH) - 1
