"""Why a step is illegal. The rules have decided that it is; this only finds the words."""

from mypy_extensions import i64

from spieltisch.core import bits
from spieltisch.core.errors import Objection
from spieltisch.games.uitbrekers.rules import dice, steps
from spieltisch.games.uitbrekers.rules.board import Board
from spieltisch.games.uitbrekers.rules.pieces import ALL_DISCS, COLOURS, WHITE, boat_of
from spieltisch.games.uitbrekers.rules.state import BETTING, LOT, ROLLING, TAKING, UitbrekersState


def objection(state: UitbrekersState, step: i64) -> Objection:
    seat = state.to_act
    if state.phase == BETTING:
        return Objection(f"seat {seat} must bet first (U6)", "bet_first", rule="U6", seat=seat)
    if state.phase == LOT:
        last = state.setup.players - 1
        words = f"the lot must pick the first player, a seat from 0 to {last} (U7)"
        return Objection(words, "lot_first", rule="U7", last=last)
    if state.phase == ROLLING:
        die = COLOURS[state.next_die()]
        return Objection(f"the {die} die is rolled next", "roll_first", rule="U8", die=die)
    if state.phase == TAKING:
        if steps.TAKE < step < steps.MOVE:
            return _against_take(state.board, steps.dice_taken(step))
        return Objection(f"seat {seat} must take dice (U8)", "take_first", rule="U8", seat=seat)
    if steps.MOVE <= step < steps.ROLL:
        return _against_move(state, step)
    return Objection(f"seat {seat} has dice left to play (U16)", "dice_left", rule="U16", seat=seat)


def _against_take(board: Board, taken: i64) -> Objection:
    for disc in bits.members(bits.without(bits.minus(taken, WHITE), board.free)):
        colour, outcome = COLOURS[disc], "so its die cannot be taken (U8)"
        if bits.has(board.racing, disc):
            return Objection(f"{colour} is covered, {outcome}", "die_of_covered_disc", rule="U8", disc=colour)
        return Objection(f"{colour} is in a boat, {outcome}", "die_of_boarded_disc", rule="U8", disc=colour)
    with_white = bits.has(taken, WHITE)
    due = dice.coloured_dice_due(board.free, board.boarded, with_white)
    too_few_free = due < dice.coloured_dice_due(ALL_DISCS, board.boarded, with_white)
    rule = "U11" if too_few_free else "U10" if boat_of(board.boarded) > 0 else "U8"
    coloured = "1 coloured die" if due == 1 else f"{due} coloured dice"
    words = f"{'with' if with_white else 'without'} the white die, take {coloured} now (U8-U11)"
    return Objection(words, "wrong_number_of_dice", rule=rule, coloured=due, with_white=with_white)


def _against_move(state: UitbrekersState, step: i64) -> Objection:
    forward = step < steps.BACK
    disc = step - (steps.MOVE if forward else steps.BACK)
    die, rule = (disc, "U12") if forward else (WHITE, "U14")
    if not bits.has(state.taken, die):
        return Objection(f"the {COLOURS[die]} die was not taken", "die_not_taken", rule=rule, die=COLOURS[die])
    if not bits.has(state.unplayed, die):
        return Objection(f"the {COLOURS[die]} die has been played", "die_played", rule=rule, die=COLOURS[die])
    colour = COLOURS[disc]
    if not bits.has(state.board.racing, disc):
        return Objection(f"{colour} is in a boat (U13)", "disc_in_boat", rule="U13", disc=colour)
    if not bits.has(state.board.free, disc):
        return Objection(f"{colour} is covered (U13)", "disc_covered", rule="U13", disc=colour)
    return Objection(f"{colour} is in the prison, not on the path (U15)", "disc_in_prison", rule="U15", disc=colour)
