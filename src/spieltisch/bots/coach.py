"""Hints and reviews. Each function depends on its arguments alone, and returns plain data. See docs/bots.md."""

from typing import Any, Final, SupportsIndex

from librt.vecs import vec

from spieltisch.bots import odds, search
from spieltisch.bots.effort import checked
from spieltisch.bots.levels import EXPERT_EFFORT, choices, searched
from spieltisch.core.errors import IllegalStep
from spieltisch.core.rng import Rng
from spieltisch.core.state import State
from spieltisch.core.view import View

LEAST_COST: Final = 0.01
"""A smaller loss of winning chance is not worth a word."""
RETRIALS: Final = 8
RETRIAL_EFFORT: Final = 3.0
BEYOND_NOISE: Final = 3.0
"""In standard errors. With eight retrials, one in a hundred steps that are just as good gets that far."""


def hint(view: View, seed: SupportsIndex | None = None, effort: object = 1.0) -> dict[str, Any]:
    """What `expert` would do: the `step` as text, a `reason` and its `facts`."""
    return _advice(view, searched(view, Rng(seed), checked(effort) * EXPERT_EFFORT))


def judge(view: View, step: object, seed: SupportsIndex | None = None, effort: object = 1.0) -> dict[str, Any] | None:
    """A hint for a better step than this one, with the `cost` in winning chance; `None` if none is clearly better."""
    taken, rng, scale = view.game.notation.number(step), Rng(seed), checked(effort)
    if taken not in choices(view):
        spelled = view.spell(taken)
        raise IllegalStep(f"'{spelled}' is not one of this seat's choices.", "not_a_choice", {"step": spelled})
    better = searched(view, rng, scale * EXPERT_EFFORT)
    if better == taken:
        return None
    # The best of many looks better than it is, so the search's own figures would not do.
    gains = vec[float]([gain(view, better, taken, rng, scale * RETRIAL_EFFORT) for _ in range(RETRIALS)])
    cost, error = search.mean_and_error(gains)
    if cost < LEAST_COST or cost < BEYOND_NOISE * error:
        return None
    return {**_advice(view, better), "cost": min(cost, 1.0)}


def gain(view: View, step: int, instead_of: int, rng: Rng, effort: float) -> float:
    """The winning chance that one step adds over another, with beliefs and luck drawn anew."""
    return search.advantage(view.game.parts.evaluator(view, rng, effort), step, instead_of, effort)


def winning_chances(state: State, seed: SupportsIndex | None = None, effort: object = 1.0) -> list[float]:
    """Each seat's share of the win, with all secrets known."""
    rng, scale = Rng(seed), checked(effort)
    if state.is_over:
        return list(odds.win_shares(state.points))
    return state.game.parts.winning_chances(state, rng, scale)


def fortunes(state: State, seed: SupportsIndex | None = None, effort: object = 1.0) -> list[dict[str, float]]:
    """By seat, the winning chance that `luck` and its own `choices` have brought it. Empty if the game cannot tell."""
    return state.game.parts.fortunes(state, Rng(seed), checked(effort))


def tells(state: State, seat: SupportsIndex) -> list[dict[str, Any]]:
    """What a spectator could make of this seat's secret from its steps. Empty if the game has no such thing."""
    return state.game.parts.tells(state, state.game.checked_seat(seat))


def _advice(view: View, step: int) -> dict[str, Any]:
    reason, facts = ("only_step", {}) if len(view.legal_steps()) == 1 else _reason(view, step)
    return {"step": view.spell(step), "reason": reason, "facts": facts}


def _reason(view: View, step: int) -> tuple[str, dict[str, Any]]:
    return view.game.parts.reason(view, step) or ("simulations", {})
