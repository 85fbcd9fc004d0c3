"""Why to take these dice and not the others: what is at stake, and how the dice see to it.

docs/reference/reasons.md lists the codes.
"""

from itertools import product
from typing import Final

from spieltisch.bots.comparison import Comparison
from spieltisch.core import bits
from spieltisch.games.uitbrekers.coach import turns
from spieltisch.games.uitbrekers.coach.stakes import Stake, stakes, weightiest_reason
from spieltisch.games.uitbrekers.rules import steps
from spieltisch.games.uitbrekers.rules.pieces import ALL_DISCS, BOATS, COLOURS, DISCS, PIPS, WHITE, boat_of
from spieltisch.games.uitbrekers.rules.state import BETTING
from spieltisch.games.uitbrekers.rules.view import UitbrekersView
from spieltisch.parts import Reason

A_REAL_CHANCE: Final = 1 / 6


def alike(view: UitbrekersView, step: int) -> set[int]:
    return set(view.legal_steps()) if view.phase == BETTING else {step}


def contrast(view: UitbrekersView, step: int, comparison: Comparison | None) -> Reason | None:
    if comparison is None:
        return "any_bet", {}
    if comparison.lead <= 0:
        return None
    other, at_stake = comparison.other.step, stakes(view, comparison)

    def serving(stake: Stake) -> Reason | None:
        code = _by_dice(view, steps.dice_taken(step), steps.dice_taken(other), stake)
        return (code, stake.facts()) if code else None

    return _ending_by_white(view, step, other, at_stake) or weightiest_reason(at_stake, serving)


def _by_dice(view: UitbrekersView, ours: int, theirs: int, stake: Stake) -> str | None:
    disc, added, dropped = stake.disc, ours & ~theirs, theirs & ~ours
    pullable = bits.if_so(bits.has(added, WHITE), (view.board.can_go_back() | ours) & ALL_DISCS)
    may_pull, must_wait = bits.has(pullable, disc), stake.boat > boat_of(view.board.boarded)
    if stake.rival:
        if must_wait:
            return "rush_rival" if stake.more_often_early and bits.has(added, disc) else None
        if stake.more_often_late and bits.has(dropped, disc):
            return "stall_rival"
        return "white_spoils" if stake.more_often_late and may_pull else None
    if stake.less_often_late and bits.has(added, disc):
        return "push_needed"
    if stake.less_often_early and must_wait:
        if bits.has(dropped, disc):
            return "leave_late"
        if may_pull:
            return "white_holds_back"
    if added == bits.only(WHITE) and bits.minus(pullable, disc) and stake.less_often_late:
        return "white_clears_way"
    return "skip_white" if dropped == bits.only(WHITE) else None


def _ending_by_white(view: UitbrekersView, step: int, other: int, at_stake: list[Stake]) -> Reason | None:
    """U18. It may be the whole plan even where a rival shares the bet on boat 4."""
    last = [stake.disc for stake in at_stake if stake.boat == BOATS - 1 and not stake.rival]
    if not last or view.board.boarded < DISCS - 3:
        return None
    ours, theirs = (_odds_of_ending(view, take, last[0]) for take in (step, other))
    if ours - theirs < A_REAL_CHANCE:
        return None
    return "white_ends_race", {"disc": COLOURS[last[0]], "percent": round(100 * ours)}


def _odds_of_ending(view: UitbrekersView, take: int, disc: int) -> float:
    """The share of the rolls that let the white die end the race by sending this disc to the prison."""
    dice, ending = bits.members(steps.dice_taken(take)), 0
    for roll in product(range(1, PIPS + 1), repeat=len(dice)):
        state = view.position()
        for step in [take, *map(steps.roll, dice, roll)]:
            state.perform(step)
        ending += any(
            plan.board.boarded == DISCS and plan.moves[-1] == steps.BACK + disc for plan in turns.plans(state)
        )
    return ending / int(PIPS ** len(dice))
