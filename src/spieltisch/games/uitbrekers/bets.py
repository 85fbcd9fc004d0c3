"""U6: the 630 ways to fill the boats. A bet is known by its number, and so is a race's outcome."""

from itertools import combinations
from typing import Final

from mypy_extensions import i64

from spieltisch.core import bits
from spieltisch.games.uitbrekers.pieces import ALL_DISCS, BOATS, DISCS, boat_of, colours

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
_NUMBERS: Final = {tuple(crews): bet for bet, crews in enumerate(CREWS)}


def crews_of(boarding_order: list[int]) -> list[int]:
    crews = [0] * BOATS
    for rank, disc in enumerate(boarding_order):
        crews[boat_of(rank)] = bits.plus(crews[boat_of(rank)], disc)
    return crews


def perfect_bet(boarding_order: list[int]) -> int:
    return _NUMBERS[tuple(crews_of(boarding_order))]


def boats_by_disc(bet: i64) -> list[int]:
    return [boat for disc in range(DISCS) for boat, crew in enumerate(CREWS[bet]) if bits.has(crew, disc)]


def points(bet: i64, outcome: i64, boat_values: list[int]) -> int:
    """U20"""
    return sum([bits.size(CREWS[bet][boat] & CREWS[outcome][boat]) * boat_values[boat] for boat in range(BOATS)])


def to_json(bet: i64) -> list[list[str]]:
    return [colours(crew) for crew in CREWS[bet]]
