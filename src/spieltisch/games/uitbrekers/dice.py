"""U8-U11: which dice a player may take."""

from typing import Final

from mypy_extensions import i64

from spieltisch.core import bits
from spieltisch.core.step_list import StepList
from spieltisch.games.uitbrekers import steps
from spieltisch.games.uitbrekers.pieces import WHITE, boat_of

_TAKES: Final[dict[int, StepList]] = {}


def limits(boarded: i64) -> tuple[i64, i64]:
    """The most coloured dice, and the most dice in all."""
    full_boats = boat_of(boarded)
    if full_boats == 0:
        return 3, 4  # U8, U9
    return (2, 3) if full_boats == 1 else (2, 2)  # U10


def coloured_dice_due(free: i64, boarded: i64, with_white: bool) -> i64:
    most_coloured, most_in_all = limits(boarded)
    room = most_in_all - 1 if with_white else most_in_all
    return min(min(most_coloured, room), bits.size(free))  # U11


def takes(free: i64, boarded: i64) -> StepList:
    """Every legal `take`, worked out once for each situation."""
    situation = free | boarded << WHITE
    legal = _TAKES.get(situation)
    if legal is None:
        legal = StepList()
        for dice in range(i64(1), steps.DICE_SETS):
            coloured = bits.minus(dice, WHITE)
            due = coloured_dice_due(free, boarded, bits.has(dice, WHITE))
            if coloured & free == coloured and bits.size(coloured) == due:
                legal.add(steps.TAKE + dice)
        _TAKES[situation] = legal
    return legal
