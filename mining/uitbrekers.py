"""Puzzles in De Uitbrekers. An answer is the dice to take, or the whole rest of the turn after the roll."""

from collections.abc import Hashable
from typing import Any, cast

from mining.subject import Answer, Subject, Way
from spieltisch.bots.comparison import Comparison
from spieltisch.bots.simulations import Simulation
from spieltisch.games.uitbrekers.bot import casual
from spieltisch.games.uitbrekers.coach import contrast, reasons, turns
from spieltisch.games.uitbrekers.rules.state import MOVING, TAKING, UitbrekersState
from spieltisch.games.uitbrekers.rules.view import UitbrekersView
from spieltisch.parts import Reason


def answers(view: UitbrekersView) -> list[Answer]:
    if view.phase == TAKING:
        return [[[take]] for take in view.legal_steps()]
    if view.phase != MOVING or view.unplayed != view.taken:
        return []
    by_ending: dict[turns.Plan, Answer] = {}
    for plan in turns.plans(view.position()):
        by_ending.setdefault(plan, []).append(list(plan.moves))
    return list(by_ending.values())


def casual_step(simulation: Simulation) -> int:
    race = cast(UitbrekersState, simulation.state)
    return casual.choose(race, race.bets[race.to_act])


def reason(view: UitbrekersView, best: Way, natural: Way, comparison: Comparison) -> Reason | None:
    if view.phase == TAKING:
        return contrast.contrast(view, best[0], comparison)
    return reasons.reason(view, _plan(view, best), _plan(view, natural), comparison)


def drawing(view: UitbrekersView, way: Way) -> dict[str, Any]:
    return {} if view.phase == TAKING else {"landings": turns.landings(view, _plan(view, way))}


def likeness(view: UitbrekersView, best: Way, natural: Way) -> Hashable:
    """The colours make no difference."""
    return view.phase, *sorted(view.fields)


def _plan(view: UitbrekersView, way: Way) -> turns.Plan:
    return next(plan for plan in turns.plans(view.position()) if list(plan.moves) == way)


UITBREKERS = Subject(
    name="uitbrekers",
    player_counts=[2, 3, 3, 4, 4, 4, 5, 5, 6],
    themes={
        "right_dice": ["push_needed", "leave_late", "white_holds_back", "skip_white", "white_ends_race"],
        "boarding": ["boards_as_bet", "keeps_out", "keeps_seat"],
        "holding_back": ["hold_back", "further_back"],
        "covering": ["cover_late", "die_lapses"],
        "clear_way": ["further_ahead", "stays_free", "clears_way", "spares"],
        "spoiling": ["rush_rival", "stall_rival", "white_spoils", "rival_misses", "spoil_rival"],
    },
    leeway=1.2,
    answers=answers,
    casual=casual_step,
    reason=reason,
    drawing=drawing,
    likeness=likeness,
)
