"""The kinds of event in a game of De Uitbrekers, each with its seat and details."""

from typing import Any, Final

from mypy_extensions import i64

from spieltisch.core.history import UNSEEN, details_of, kind_of, step_of
from spieltisch.games.uitbrekers.rules import bets, steps
from spieltisch.games.uitbrekers.rules.pieces import COLOURS, NO_DISC, colours

RACE: Final = 0  # its number
BET: Final = 1  # by the seat
LEAD: Final = 2  # the first player
TAKE: Final = 3  # by the seat
ROLL: Final = 4  # for the seat
MOVE: Final = 5  # by the seat; from which field; to which; 1 + the disc that it covers
BACK: Final = 6  # the same
BOARD: Final = 7  # the disc; its boat
LAPSE: Final = 8  # the seat; its dice that go unused
RACE_END: Final = 9  # the outcome; whether the white die ended it
REVEAL: Final = 10  # the seat; its bet; its points

TYPES: Final = ["race", "bet", "lead", "take", "roll", "move", "back", "board", "lapse", "race_end", "reveal"]


def describe(happening: i64) -> dict[str, Any]:
    return {"type": TYPES[kind_of(happening)], **_details(happening)}


def _details(happening: i64) -> dict[str, Any]:
    kind, step = kind_of(happening), step_of(happening)
    first, second, third = details_of(happening)
    if kind == RACE:
        return {"number": first}
    if kind == BET:
        return {"bet": None if step == UNSEEN else bets.to_json(step)}
    if kind == TAKE:
        return {"dice": colours(step - steps.TAKE)}
    if kind == ROLL:
        return {"die": COLOURS[steps.die_rolled(step)], "pips": steps.pips_rolled(step)}
    if kind in (MOVE, BACK):
        disc = COLOURS[step - (steps.MOVE if kind == MOVE else steps.BACK)]
        covered = None if third - 1 == NO_DISC else COLOURS[third - 1]
        return {"disc": disc, "from": first, "to": second, "covers": covered}
    if kind == BOARD:
        return {"disc": COLOURS[first], "boat": second + 1}
    if kind == LAPSE:
        return {"dice": colours(first)}
    if kind == RACE_END:
        return {"boats": bets.to_json(first), "by_white_die": second == 1}
    if kind == REVEAL:
        return {"bet": bets.to_json(first), "points": second}
    return {}
