"""U8-U11: which dice a player may take."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from spieltisch.core import bits
from spieltisch.games.uitbrekers.rules import steps
from spieltisch.games.uitbrekers.rules.pieces import BOATS, WHITE, boat_of
from spieltisch.games.uitbrekers.rules.steps import DICE_SETS

_TAKES: Final = vec[vec[i64]]([vec[i64]() for _ in range(DICE_SETS * BOATS)])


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


def may_take(dice: i64, free: i64, boarded: i64) -> bool:
    coloured = bits.minus(dice, WHITE)
    if bits.without(coloured, free) != bits.EMPTY:
        return False  # U8: not the die of a disc that is covered or in a boat
    return bits.size(coloured) == coloured_dice_due(free, boarded, with_white=bits.has(dice, WHITE))


def takes(free: i64, boarded: i64) -> vec[i64]:
    """Every `take` that `may_take` allows, worked out once for each situation."""
    situation = free + DICE_SETS * boat_of(boarded)
    if len(_TAKES[situation]) == 0:
        _TAKES[situation] = _list_takes(free, boarded)
    return _TAKES[situation]


def _list_takes(free: i64, boarded: i64) -> vec[i64]:
    return vec[i64]([steps.take(dice) for dice in range(i64(1), DICE_SETS) if may_take(dice, free, boarded)])


def if_white_is_among(dice: i64, discs: i64) -> i64:
    """These discs, or else none."""
    return bits.if_so(bits.has(dice, WHITE), discs)
