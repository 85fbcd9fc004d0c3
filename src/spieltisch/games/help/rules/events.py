"""The kinds of event in a game of Help!, each with its seat and details."""

from typing import Any, Final

from mypy_extensions import i64

from spieltisch.core import bits
from spieltisch.core.history import NO_SEAT, NO_STEP, UNSEEN, details_of, kind_of, step_of
from spieltisch.games.help.rules import cards, steps

ROUND: Final = 0  # its number; the seats that can lead; whether it runs clockwise
DEAL: Final = 1  # to the seat
TIE: Final = 2
LEAD: Final = 3  # the leader
LAY: Final = 4
SWITCH: Final = 5  # the card taken
ZAP: Final = 6  # how many cards it took from the row
NO: Final = 7
FULL_ROW: Final = 8
RESHUFFLE: Final = 9
DRAW: Final = 10  # by the seat
PASS: Final = 11
CALL: Final = 12  # by the seat; the row's last value; the helper; the seats passed over
SORRY: Final = 13  # by the seat; the row's last value; the caller, who under H26 may be that seat
GIVE: Final = 14  # by the seat; the helper
ROUND_END: Final = 15  # the caller; the seats that score; the helper
SHOW: Final = 16  # the seat; a card that it holds at the game's end
HAND: Final = 17  # by the helper; the caller

TYPES: Final = [
    *["round", "deal", "tie", "lead", "lay", "switch", "zap", "no", "full_row", "reshuffle", "draw"],
    *["pass", "call", "sorry", "give", "round_end", "show", "hand"],
]


def describe(happening: i64) -> dict[str, Any]:
    return {"type": TYPES[kind_of(happening)], **_details(happening)}


def _details(happening: i64) -> dict[str, Any]:
    kind, step = kind_of(happening), step_of(happening)
    first, second, third = details_of(happening)
    if kind == ROUND:
        return {"number": first, "can_lead": bits.members(second), "clockwise": third == 1}
    if kind in (DEAL, DRAW):
        return {"card": None if step == UNSEEN else cards.name(step - steps.DRAW)}
    if kind == LEAD:
        return {"by_lot": step != NO_STEP}
    if kind == LAY:
        return _laying(step)
    if kind == SWITCH:
        return {**_laying(step), "taken": cards.name(first), "taken_value": steps.value_taken(step)}
    if kind == ZAP:
        return {"removed": first}
    if kind == CALL:
        return {"helper": _seat(second), "passed_over": bits.members(third)}
    if kind == SORRY:
        return {"caller": second}
    if kind == GIVE:
        return {"helper": first, "card": None if step == UNSEEN else cards.name(step - steps.GIVE)}
    if kind == HAND:
        return {"caller": first, "card": cards.name(steps.card_spent(step))}
    if kind == ROUND_END:
        return {"scorers": bits.members(first), "helper": _seat(second)}
    if kind == SHOW:
        return {"card": cards.name(first)}
    return {}


def _laying(step: i64) -> dict[str, Any]:
    return {"card": cards.name(steps.card_laid(step)), "value": steps.value_laid(step)}


def _seat(seat: i64) -> int | None:
    return None if seat == NO_SEAT else seat
