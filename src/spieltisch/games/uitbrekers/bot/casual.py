"""How a sensible beginner plays De Uitbrekers: push the discs bet on early boats, hold back the one bet on last."""

from mypy_extensions import i64

from spieltisch.core import bits
from spieltisch.core.rng import Rng
from spieltisch.games.uitbrekers.rules import bets, dice, steps
from spieltisch.games.uitbrekers.rules.board import Board
from spieltisch.games.uitbrekers.rules.pieces import DISCS, NO_DISC, PRISON, WHITE
from spieltisch.games.uitbrekers.rules.state import BETTING, TAKING, UitbrekersState
from spieltisch.games.uitbrekers.rules.view import UitbrekersView


def play(view: UitbrekersView, rng: Rng) -> int:
    if view.phase == BETTING:
        return rng.choice(view.legal_steps())  # before the race, one bet looks as good as another
    return choose(view.position(), view.bets[view.seat or 0])


def choose(state: UitbrekersState, bet: i64) -> i64:
    return _take(state.board, bet) if state.phase == TAKING else _move(state, bet)


def _take(board: Board, bet: i64) -> i64:
    with_white = bits.has(board.can_go_back(), _last_wish(board, bet, board.racing))
    taken: i64 = bits.EMPTY
    while bits.size(taken) < dice.coloured_dice_due(board.free, board.boarded, with_white):
        taken = bits.plus(taken, _first_wish(board, bet, board.free & ~taken))
    return steps.TAKE + taken + bits.if_so(with_white, bits.only(WHITE))


def _move(state: UitbrekersState, bet: i64) -> i64:
    board = state.board
    if not state.can_advance():
        return steps.BACK + _last_wish(board, bet, state.can_go_back())
    # Front first, so that no disc covers one whose die is still to play.
    step = steps.MOVE + _first_wish(board, bet, foremost(board, state.can_advance()))
    last = _last_wish(board, bet, board.racing)
    would_shield_last = state.landing(step) == board.field(last)
    return steps.BACK + last if would_shield_last and bits.has(state.can_go_back(), last) else step


def foremost(board: Board, discs: i64) -> i64:
    """Those of these discs that none of them is ahead of."""
    found: i64 = bits.EMPTY
    front: i64 = PRISON
    while discs:
        disc = bits.lowest(discs)
        discs = bits.without_lowest(discs)
        if board.field(disc) >= front:
            found = bits.plus(bits.if_so(board.field(disc) == front, found), disc)
            front = board.field(disc)
    return found


def _first_wish(board: Board, bet: i64, discs: i64) -> i64:
    return _most_wished(board, bet, discs, -1)


def _last_wish(board: Board, bet: i64, discs: i64) -> i64:
    return _most_wished(board, bet, discs, 1)


def _most_wished(board: Board, bet: i64, discs: i64, heading: i64) -> i64:
    found: i64 = NO_DISC
    furthest: i64 = 0
    while discs:
        disc = bits.lowest(discs)
        discs = bits.without_lowest(discs)
        place = heading * wished_place(board, disc, bets.boat(bet, disc))
        if found == NO_DISC or place > furthest:
            found, furthest = disc, place
    return found


def wished_place(board: Board, disc: i64, boat: i64) -> i64:
    """Lower for a disc that should board sooner. Within a boat, the one in front goes first."""
    return ((boat + 1) * board.setup.path_length - board.field(disc)) * DISCS + disc
