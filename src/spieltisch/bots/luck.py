"""Random numbers that can be had again, so that every step under trial meets the same luck."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from spieltisch.core.rng import Rng

LANES: Final = 16
DEPTH: Final = 64
GRAIN: Final = 24


@final
class Luck:
    """A lane for each die or seat. Red's next roll then stays the same, whichever other dice are rolled before it."""

    def __init__(self, rng: Rng, like: "Luck | None" = None) -> None:
        self._rng = rng
        self._numbers: vec[i64] = vec[i64]([0] * (LANES * DEPTH)) if like is None else like._numbers
        self._drawn: vec[i64] = vec[i64]([0] * LANES) if like is None else like._drawn
        self._used = vec[i64]([0] * LANES)

    def below(self, lane: i64, limit: i64) -> i64:
        place = self._used[lane]
        if place == DEPTH:
            return self._rng.below(limit)
        if place == self._drawn[lane]:
            self._numbers[lane * DEPTH + place] = self._rng.below(1 << GRAIN)
            self._drawn[lane] = place + 1
        self._used[lane] = place + 1
        return self._numbers[lane * DEPTH + place] * limit >> GRAIN

    def again(self) -> "Luck":
        """Another that gives the same numbers from the start."""
        return Luck(self._rng, self)

    def begin(self, lane: i64, number: i64) -> None:
        self._numbers[lane * DEPTH], self._drawn[lane] = number, 1


def evenly_spread(rng: Rng, count: i64) -> list[Luck]:
    """Each is fair by itself. Among six of them, a die's first roll shows every face once."""
    lucks = [Luck(rng) for _ in range(count)]
    places = vec[i64](range(count))
    for lane in range(i64(LANES)):
        within: i64 = rng.below(1 << GRAIN)
        for first in range(count):
            drawn: i64 = first + rng.below(count - first)
            places[first], places[drawn] = places[drawn], places[first]
            lucks[first].begin(lane, ((places[first] << GRAIN) + within) // count)
    return lucks
