"""A seeded generator that gives the same numbers compiled, interpreted, copied and pickled."""

import os
from hashlib import sha256
from operator import index
from typing import Final, SupportsIndex, TypeVar, final

from librt.random import Random
from librt.vecs import vec
from mypy_extensions import i64

from spieltisch.core import bits

SEEDS: Final = 1 << 62
LARGEST_WORD: Final = (1 << 63) - 1
DRAW_BITS: Final = 31
DRAWS_PER_SEED: Final = 4096
STOCK: Final = 128

Item = TypeVar("Item")


@final
class Rng:
    """Random numbers from a seed. Without one, the operating system supplies it.

    >>> Rng(7).below(1000) == Rng(7).below(1000)
    True
    """

    def __init__(self, seed: SupportsIndex | None = None) -> None:
        self._seed: i64 = int.from_bytes(os.urandom(8)) % SEEDS if seed is None else _fitted(index(seed))
        self._draws: i64 = 0
        self._stock = vec[i64]([0] * STOCK)
        self._source = Random(self._seed)

    def below(self, limit: i64) -> i64:
        """An integer from 0 to `limit` - 1. It is meant for small limits: the odds differ by up to `limit` / 2**31."""
        place = self._draws & STOCK - 1
        if place == 0:
            self._restock()
        self._draws += 1
        return self._stock[place] * limit >> DRAW_BITS

    def fraction(self) -> float:
        """A float that is at least 0 and below 1."""
        return float(self.below(1 << DRAW_BITS)) / (1 << DRAW_BITS)

    def seed(self) -> i64:
        """For another generator."""
        return self.below(1 << DRAW_BITS) << DRAW_BITS | self.below(1 << DRAW_BITS)

    def choice(self, items: list[Item]) -> Item:
        """One of the items, each equally likely."""
        return items[self.below(len(items))]

    def member(self, group: i64) -> i64:
        """One of a set of small numbers."""
        return bits.nth(group, self.below(bits.size(group)))

    def _restock(self) -> None:
        if self._draws == DRAWS_PER_SEED:
            self._reseed()
        stock, source = self._stock, self._source
        for place in range(i64(0), STOCK, 2):
            # A whole word is the cheapest thing to ask of librt. Each half serves one draw.
            word = source.randint(-LARGEST_WORD - 1, LARGEST_WORD)
            stock[place] = (word >> 33) + (1 << 30)
            stock[place + 1] = word >> 1 & (1 << DRAW_BITS) - 1

    def _reseed(self) -> None:
        # librt's generator cannot be saved, only rerun from its seed. A new seed keeps that rerun short.
        self._seed = self._source.randrange(SEEDS)
        self._draws = 0
        self._source.seed(self._seed)

    def __reduce__(self) -> tuple[object, ...]:
        return _resume, (self._seed, self._draws)


def _fitted(seed: int) -> int:
    """Any integer as a seed of librt's. Cutting off the high bits would give 0 and 2**64 the same numbers."""
    return seed if 0 <= seed < SEEDS else int.from_bytes(sha256(hex(seed).encode()).digest()) % SEEDS


def _resume(seed: int, draws: int) -> Rng:
    rng = Rng(seed)
    for _ in range(draws):
        rng.below(1)
    return rng
