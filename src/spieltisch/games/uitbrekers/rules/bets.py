"""U6: the 630 ways to fill the boats. A bet is known by its number, and so is a race's outcome."""

from itertools import combinations
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from spieltisch.core import bits, slots
from spieltisch.games.uitbrekers.rules.pieces import ALL_DISCS, BOATS, DISCS, boat_of, colours

NO_BET: Final = -1


def _pairs(discs: i64) -> list[int]:
    return [bits.plus(bits.only(one), other) for one, other in combinations(bits.members(discs), 2)]


def _all_bets() -> list[list[int]]:
    bets: list[list[int]] = []
    for first in _pairs(ALL_DISCS):
        for second in _pairs(ALL_DISCS ^ first):
            for third in _pairs(ALL_DISCS ^ first ^ second):
                bets.append([first, second, third, ALL_DISCS ^ first ^ second ^ third])
    return bets


CREWS: Final = _all_bets()
"""For each bet, the set of discs in each boat."""
BETS: Final = 630
EVERY_BET: Final = vec[i64](range(BETS))


def _seating(crews: list[int]) -> i64:
    seating: i64 = slots.ZEROS
    for boat, crew in enumerate(crews):
        for disc in bits.members(crew):
            seating = slots.put(seating, disc, boat)
    return seating


_CREWS: Final = vec[i64]([slots.of(crews) for crews in CREWS])
_HEADCOUNTS: Final = vec[i64]([bits.size(crew) for crew in range(1 << DISCS)])
_SEATINGS: Final = vec[i64]([_seating(crews) for crews in CREWS])
_NUMBERS: Final[dict[int, int]] = {_SEATINGS[bet]: bet for bet in range(BETS)}


def crews(bet: i64) -> i64:
    """Slots: by boat, the set of its discs."""
    return _CREWS[bet]


def boat(bet: i64, disc: i64) -> i64:
    """The boat, counted from 0, that a bet gives a disc."""
    return slots.get(_SEATINGS[bet], disc)


def perfect_bet(boarding_order: i64) -> i64:
    seating: i64 = slots.ZEROS
    for rank in range(i64(DISCS)):
        seating = slots.put(seating, slots.get(boarding_order, rank), boat_of(rank))
    return _NUMBERS[seating]


def boats_by_disc(bet: i64) -> list[int]:
    return slots.to_list(_SEATINGS[bet], DISCS)


def points(bet: i64, outcome: i64, boat_values: i64) -> i64:
    """U20"""
    right = _CREWS[bet] & _CREWS[outcome]
    total: i64 = 0
    for boat in range(i64(BOATS)):
        total += slots.get(boat_values, boat) * _HEADCOUNTS[slots.get(right, boat)]
    return total


def to_json(bet: i64) -> list[list[str]]:
    return [colours(crew) for crew in CREWS[bet]]
