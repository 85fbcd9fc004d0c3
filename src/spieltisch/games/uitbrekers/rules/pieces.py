"""The convicts, the dice and the boats. A disc and its die share a number: the colour's place in U4's order."""

from typing import Final

from mypy_extensions import i64

from spieltisch.core import bits

COLOURS: Final = ["red", "orange", "yellow", "green", "blue", "purple", "black", "white"]
DISCS: Final = 7
WHITE: Final = 7
DICE: Final = 8
PIPS: Final = 6
ALL_DISCS: Final = 0b111_1111
NO_DISC: Final = -1

BOATS: Final = 4
PRISON: Final = 0


def boat_of(rank: i64) -> i64:
    """U5: the boat, counted from 0, of the convict who boards after `rank` others."""
    return rank // 2


def colours(group: i64) -> list[str]:
    return [COLOURS[member] for member in bits.members(group)]
