"""Why to end a turn one way and not another. Each reason says what is on the board once the plan has been played.

docs/reference/reasons.md lists the codes.
"""

from collections.abc import Iterator
from typing import Any

from spieltisch.bots.comparison import Comparison
from spieltisch.core import bits
from spieltisch.games.uitbrekers.coach.stakes import Stake, stakes, weightiest_reason
from spieltisch.games.uitbrekers.coach.turns import Plan
from spieltisch.games.uitbrekers.rules.pieces import COLOURS
from spieltisch.games.uitbrekers.rules.view import UitbrekersView
from spieltisch.parts import Reason

# These hold only where the simulations agree on what goes wrong for the disc.
AGAINST_TOO_SOON = {"hold_back", "die_lapses", "cover_late", "further_back"}
AGAINST_TOO_LATE = {"further_ahead", "stays_free", "clears_way", "spares"}


def reason(view: UitbrekersView, plan: Plan, other: Plan, comparison: Comparison) -> Reason | None:
    def serving(stake: Stake) -> Reason | None:
        found = _differences(view, plan, other, stake.facts())
        return next((each for each in found if _is_borne_out(each[0], stake)), None)

    if comparison.lead <= 0:
        return None
    at_stake = stakes(view, comparison)
    found = weightiest_reason(at_stake, serving)
    if found and found[0] == "spares":  # why one convict is pulled back says more than why another is not
        return next(filter(None, (serving(stake) for stake in at_stake if stake.disc == plan.pulled())), found)
    return found


def still_holds(view: UitbrekersView, plan: Plan, other: Plan, given: Reason) -> bool:
    """Whether a reason from earlier in the turn is true of the moves that are left, and not of the other plan."""
    return "disc" in given[1] and given in _differences(view, plan, other, given[1])


def _is_borne_out(code: str, stake: Stake) -> bool:
    if code in AGAINST_TOO_SOON:
        return stake.less_often_early
    if code in AGAINST_TOO_LATE:
        return stake.less_often_late
    return {"rush_rival": stake.more_often_early, "spoil_rival": stake.more_often_late}.get(code, True)


def _differences(view: UitbrekersView, plan: Plan, other: Plan, facts: dict[str, Any]) -> Iterator[Reason]:
    """What the plan does for a part of the seat's bet, or against a part of a rival's. The plainest comes first."""
    disc, boat = COLOURS.index(facts["disc"]), facts["boat"] - 1
    for code in (_against_a_rival if "seat" in facts else _for_the_bet)(view, plan, other, disc, boat):
        yield code, {**facts, "held": COLOURS[plan.pulled() or 0]} if code == "clears_way" else facts


def _for_the_bet(view: UitbrekersView, plan: Plan, other: Plan, disc: int, boat: int) -> Iterator[str]:
    if plan.boat(disc) == boat != other.boat(disc):
        yield "boards_as_bet"
    if plan.boat(disc) is not None or plan.rules_out(disc, boat):
        return
    if other.rules_out(disc, boat):
        seated = other.boat(disc)
        yield "keeps_out" if seated is not None and seated < boat else "keeps_seat"
    if boat > plan.next_boat():
        yield from _holding_back(view, plan, other, disc)
    yield from _helping_on(view, plan, other, disc)


def _holding_back(view: UitbrekersView, plan: Plan, other: Plan, disc: int) -> Iterator[str]:
    is_behind = plan.field_of(disc) < other.field_of(disc)
    if is_behind and plan.pulled() == disc:
        yield "hold_back"
    if is_behind and bits.has(view.unplayed, disc) and not plan.advances(disc):
        yield "die_lapses"
    if plan.covers_up(disc) and not other.covers_up(disc):
        yield "cover_late"
    if is_behind:
        yield "further_back"


def _helping_on(view: UitbrekersView, plan: Plan, other: Plan, disc: int) -> Iterator[str]:
    held = plan.pulled()
    if held == disc or plan.covers_up(disc):
        return
    if plan.advances(disc) and plan.field_of(disc) > other.field_of(disc) and other.pulled() != disc:
        yield "further_ahead"
    if other.covers_up(disc):
        yield "stays_free"
    if held is not None:
        start = view.board.field(held)
        if view.board.field(disc) < start and plan.field_of(held) < min(start, other.field_of(held)):
            yield "clears_way"
    if other.pulled() == disc and plan.field_of(disc) > other.field_of(disc):
        yield "spares"


def _against_a_rival(view: UitbrekersView, plan: Plan, other: Plan, disc: int, boat: int) -> Iterator[str]:
    if plan.rules_out(disc, boat) and not other.rules_out(disc, boat):
        yield "rival_misses"
    if plan.boat(disc) is not None:
        return
    start, end, otherwise = view.board.field(disc), plan.field_of(disc), other.field_of(disc)
    if boat > plan.next_boat() and end > max(start, otherwise) and plan.pulled() != disc:
        yield "rush_rival"
    is_stopped = plan.covers_up(disc) and (end < otherwise or not other.covers_up(disc))
    if boat == plan.next_boat() and (end < min(start, otherwise) or (is_stopped and end == start)):
        yield "spoil_rival"
