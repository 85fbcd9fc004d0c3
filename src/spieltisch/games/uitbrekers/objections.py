"""Why a step is illegal. The rules have decided that it is; this only finds the words."""

from mypy_extensions import i64

from spieltisch.core import bits
from spieltisch.games.uitbrekers import dice, steps
from spieltisch.games.uitbrekers.board import Board
from spieltisch.games.uitbrekers.pieces import COLOURS, WHITE
from spieltisch.games.uitbrekers.rules import BETTING, LOT, ROLLING, TAKING, UitbrekersState


def objection(state: UitbrekersState, step: i64) -> str:
    if state.phase == BETTING:
        return f"seat {state.to_act} must bet first (U6)"
    if state.phase == LOT:
        return f"the lot must pick the first player, a seat from 0 to {state.setup.players - 1} (U7)"
    if state.phase == ROLLING:
        return f"the {COLOURS[bits.lowest(state.unrolled)]} die is rolled next"
    if state.phase == TAKING:
        if steps.TAKE < step < steps.MOVE:
            return _against_take(state.board, step - steps.TAKE)
        return f"seat {state.to_act} must take dice (U8)"
    if steps.MOVE <= step < steps.ROLL:
        return _against_move(state, step)
    return f"seat {state.to_act} has dice left to play (U16)"


def _against_take(board: Board, taken: i64) -> str:
    unfree = bits.minus(taken, WHITE) & ~board.free
    if unfree:
        return f"{_why_unfree(board, bits.lowest(unfree))}, so its die cannot be taken (U8)"
    with_white = bits.has(taken, WHITE)
    due = dice.coloured_dice_due(board.free, board.boarded, with_white)
    coloured = "1 coloured die" if due == 1 else f"{due} coloured dice"
    return f"{'with' if with_white else 'without'} the white die, take {coloured} now (U8-U11)"


def _against_move(state: UitbrekersState, step: i64) -> str:
    disc = step - (steps.MOVE if step < steps.BACK else steps.BACK)
    die = disc if step < steps.BACK else WHITE
    if not bits.has(state.taken, die):
        return f"the {COLOURS[die]} die was not taken"
    if not bits.has(state.unplayed, die):
        return f"the {COLOURS[die]} die has been played"
    if not bits.has(state.board.free, disc):
        return f"{_why_unfree(state.board, disc)} (U13)"
    return f"{COLOURS[disc]} is in the prison, not on the path (U15)"


def _why_unfree(board: Board, disc: i64) -> str:
    return f"{COLOURS[disc]} is {'covered' if bits.has(board.racing, disc) else 'in a boat'}"
