"""Why one step of De Uitbrekers and not the other: what is at stake, and how the step sees to it.

docs/coach.md lists the codes.
"""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain, product
from typing import Final

from spieltisch.bots.comparison import Comparison
from spieltisch.core import bits
from spieltisch.games.uitbrekers.coach import turns
from spieltisch.games.uitbrekers.coach.stakes import Stake, named, stakes
from spieltisch.games.uitbrekers.coach.turns import End
from spieltisch.games.uitbrekers.rules import steps
from spieltisch.games.uitbrekers.rules.pieces import ALL_DISCS, BOATS, COLOURS, DISCS, PIPS, WHITE, boat_of
from spieltisch.games.uitbrekers.rules.state import BETTING, TAKING
from spieltisch.games.uitbrekers.rules.view import UitbrekersView
from spieltisch.parts import Reason

NOTICEABLE: Final = 0.01
"""A smaller change in the odds of a boat might not show in whole percent."""
WEIGHTY: Final = 0.4
"""As a share of the worth of the weightiest stake."""
A_REAL_CHANCE: Final = 1 / 6

Means = Callable[[Stake], str | None]
"""The code for how the step serves a stake in a way that the other does not."""


def contrast(view: UitbrekersView, step: int, comparison: Comparison | None) -> Reason | None:
    if comparison is None:
        return "any_bet" if view.phase == BETTING else "any_order", {}
    if comparison.lead <= 0:
        return None
    other, at_stake = comparison.other.step, stakes(view, comparison)
    means: Means
    if view.phase == TAKING:
        if ending := _ending_by_white(view, step, other, at_stake):
            return ending
        means = partial(_by_dice, view, steps.dice_taken(step), steps.dice_taken(other))
    else:
        means = partial(_by_moves, view, turns.plan(view, step), turns.ends_after(view.position(), other))
    weighty = [stake for stake in at_stake if stake.worth >= WEIGHTY * at_stake[0].worth]
    return next(chain(_visible(weighty, means), _by_the_odds(weighty), _visible(at_stake, means)), None)


def _visible(at_stake: list[Stake], means: Means) -> Iterator[Reason]:
    for stake in at_stake:
        if code := means(stake):
            yield code, stake.rival.facts() if stake.rival else named(stake.disc, stake.boat)


def _by_the_odds(at_stake: list[Stake]) -> Iterator[Reason]:
    for stake in at_stake:
        if stake.rival and -stake.rise > NOTICEABLE:
            yield "spoil_rival", stake.rival.facts()
        elif stake.rise > NOTICEABLE:
            odds, other_odds = (round(100 * each[stake.boat]) for each in (stake.odds, stake.other_odds))
            yield "better_odds", {**named(stake.disc, stake.boat), "percent": odds, "other_percent": other_odds}


# Which dice


def _by_dice(view: UitbrekersView, ours: int, theirs: int, stake: Stake) -> str | None:
    disc, added, dropped = stake.disc, ours & ~theirs, theirs & ~ours
    pullable = bits.if_so(bits.has(added, WHITE), (view.board.can_go_back() | ours) & ALL_DISCS)
    may_pull = bits.has(pullable, disc)
    if stake.rival:
        if -stake.rise <= NOTICEABLE:
            return None
        if may_pull and stake.more_often_late:
            return "white_spoils"
        return "spoil_rival" if bits.has(added | dropped, disc) else None
    if stake.less_often_late and bits.has(added, disc):
        return "push_needed"
    if stake.less_often_early and stake.boat > _filling(view):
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
        ending += any(end.board.boarded == DISCS and end.moves[-1] == steps.BACK + disc for end in turns.ends(state))
    return ending / int(PIPS ** len(dice))


# Which move


def _by_moves(view: UitbrekersView, plan: End, others: list[End], stake: Stake) -> str | None:
    """What holds at the planned end of the turn, and at no end that the other move leaves open."""
    disc, boat, step = stake.disc, stake.boat, plan.moves[0]
    if stake.rival:
        is_moved = step in (steps.MOVE + disc, steps.BACK + disc)
        return "spoil_rival" if is_moved and -stake.rise > NOTICEABLE else None
    if (disc, boat) in plan.boats and not any((disc, boat) in end.boats for end in others):
        return "boards_as_bet" if disc in turns.after(view.position(), step).board.boarding_order() else "can_board"
    if not bits.has(plan.board.racing, disc):
        return None
    if all(any((disc, sooner) in end.boats for sooner in range(boat)) for end in others):
        return "keeps_out"
    if stake.less_often_early and boat > _filling(view) and (code := _holding_back(view, plan, others, disc)):
        return code
    return _helping_on(plan, others, disc) if stake.less_often_late else None


def _holding_back(view: UitbrekersView, plan: End, others: list[End], disc: int) -> str | None:
    step, other = plan.moves[0], others[0].moves[0]
    if not plan.moved(disc) and all(end.moved(disc) for end in others):
        return "die_lapses"
    if plan.board.field(disc) < min(end.board.field(disc) for end in others):
        if plan.pulled(disc) and not any(end.pulled(disc) for end in others):
            return "hold_back" if step == steps.BACK + disc else "save_white"
        return "further_back"
    if plan.is_covered(disc) and not any(end.is_covered(disc) for end in others):
        return "cover_late" if _covers(view, step, disc) and not _covers(view, other, disc) else "can_cover"
    return None


def _helping_on(plan: End, others: list[End], disc: int) -> str | None:
    if plan.moved(disc) and all(end.is_covered(disc) and not end.moved(disc) for end in others):
        return "before_covered"
    if plan.board.field(disc) > max(end.board.field(disc) for end in others):
        return "spares" if others[0].moves[0] == steps.BACK + disc and not plan.pulled(disc) else "further_ahead"
    return "stays_free" if not plan.is_covered(disc) and all(end.is_covered(disc) for end in others) else None


def _covers(view: UitbrekersView, step: int, disc: int) -> bool:
    return step < steps.BACK and turns.after(view.position(), step).board.beneath(step - steps.MOVE) == disc


def _filling(view: UitbrekersView) -> int:
    return boat_of(view.board.boarded)
