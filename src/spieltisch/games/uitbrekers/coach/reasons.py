"""What speaks for a step of De Uitbrekers, in facts that its seat can check. docs/coach.md lists the codes."""

from typing import Any

from mypy_extensions import i64

from spieltisch.core import bits
from spieltisch.games.uitbrekers.coach.stakes import guesses, named, to_spoil
from spieltisch.games.uitbrekers.rules import bets, steps
from spieltisch.games.uitbrekers.rules.board import Board
from spieltisch.games.uitbrekers.rules.pieces import NO_DISC, WHITE, boat_of, colours
from spieltisch.games.uitbrekers.rules.state import BETTING, TAKING
from spieltisch.games.uitbrekers.rules.view import UitbrekersView
from spieltisch.parts import Reason


def reason(view: UitbrekersView, step: i64) -> Reason | None:
    if view.phase == BETTING:
        return "any_bet", {}
    bet = view.bets[view.seat or 0]
    if view.phase == TAKING:
        return _for_dice(view, bet, bits.minus(step - steps.TAKE, WHITE))
    after = view.position()
    after.perform(step)
    board, moved = view.board, after.board
    for rank, disc in enumerate(moved.boarding_order()):
        if rank >= board.boarded and bets.boat(bet, disc) == boat_of(rank):
            return "boards_as_bet", _as_bet(bet, disc)
    if step >= steps.BACK:
        return _for_pull(view, bet, step - steps.BACK)
    return _for_move(view, bet, step - steps.MOVE, moved)


def _for_dice(view: UitbrekersView, bet: i64, pushed: i64) -> Reason | None:
    left = view.board.free & ~pushed
    if left and _latest_boat(bet, pushed) <= min([bets.boat(bet, disc) for disc in bits.members(left)]):
        return "push_early", {"discs": colours(pushed)}
    for disc in sorted(bits.members(left), key=lambda disc: -bets.boat(bet, disc)):
        if _must_wait(view.board, bet, disc):
            return "leave_late", _as_bet(bet, disc)
    return _against_rival(view, pushed, forward=True)


def _for_pull(view: UitbrekersView, bet: i64, disc: i64) -> Reason | None:
    if _must_wait(view.board, bet, disc):
        return "hold_back", _as_bet(bet, disc)
    return _against_rival(view, bits.only(disc), forward=False) or _nothing_at_stake(view.board, bet, disc)


def _for_move(view: UitbrekersView, bet: i64, disc: i64, moved: Board) -> Reason | None:
    covered = moved.beneath(disc)
    if covered != NO_DISC and _must_wait(view.board, bet, covered):
        return "cover_late", _as_bet(bet, covered)
    if bets.boat(bet, disc) == boat_of(view.board.boarded):
        return "toward_boat", _as_bet(bet, disc)
    return _against_rival(view, bits.only(disc), forward=True) or _nothing_at_stake(view.board, bet, disc)


def _against_rival(view: UitbrekersView, discs: i64, forward: bool) -> Reason | None:
    """Pushing a disc that a rival seems to need in a later boat, or pulling one back that they need in this boat."""
    filling = boat_of(view.board.boarded)
    suspects = [
        guess
        for guess in to_spoil(view, guesses(view))
        if bits.has(discs, guess.disc) and (guess.boat > filling if forward else guess.boat == filling)
    ]
    return ("spoil_rival", max(suspects, key=lambda guess: guess.sureness).facts()) if suspects else None


def _nothing_at_stake(board: Board, bet: i64, disc: i64) -> Reason | None:
    return ("boat_is_full", _as_bet(bet, disc)) if bets.boat(bet, disc) < boat_of(board.boarded) else None


def _must_wait(board: Board, bet: i64, disc: i64) -> bool:
    return bets.boat(bet, disc) > boat_of(board.boarded)


def _latest_boat(bet: i64, discs: i64) -> i64:
    return max([bets.boat(bet, disc) for disc in bits.members(discs)])


def _as_bet(bet: i64, disc: i64) -> dict[str, Any]:
    return named(disc, bets.boat(bet, disc))
