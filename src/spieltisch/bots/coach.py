"""Hints and reviews. Each function depends on its arguments alone, and returns plain data."""

from contextlib import suppress
from typing import Any, SupportsIndex

from spieltisch.bots import odds
from spieltisch.bots.comparison import Comparison, Retrial, bare_code
from spieltisch.bots.effort import checked
from spieltisch.bots.levels import EXPERT_EFFORT, choices, searched
from spieltisch.core.errors import IllegalStep
from spieltisch.core.rng import Rng
from spieltisch.core.state import State
from spieltisch.core.view import View


def hint(view: View, seed: SupportsIndex | None = None, effort: object = 1.0) -> dict[str, Any]:
    """What `expert` would do: the `step` as text, a `reason` and its `facts`.

    Where there is a real alternative, also the winning `chance`, and the `other` step with its own, never a higher one.
    Where the game's coach advises the whole rest of a turn, also its `plan`, which does not depend on the seed.
    """
    rng, scale, legal = Rng(seed), checked(effort), choices(view)
    if turn := view.game.parts.turn_coach(view, scale):
        return turn.hint()
    step = searched(view, rng, scale * EXPERT_EFFORT)
    if len(legal) == 1:
        return _advice(view, step, ("only_step", {}))
    other = _natural_alternative(view, step, rng, scale)
    if other is None:
        return _advice(view, step, view.game.parts.contrast(view, step, None))
    found = Retrial(view, step, other, scale).for_a_hint(rng)
    return _advice(view, step, (found, {})) if isinstance(found, str) else _compared(view, found)


def judge(view: View, step: object, seed: SupportsIndex | None = None, effort: object = 1.0) -> dict[str, Any] | None:
    """A hint for a better step, with this one as the `other` and its `cost`; `None` if none is clearly better."""
    taken, rng, scale = view.game.notation.number(step), Rng(seed), checked(effort)
    if taken not in choices(view):
        spelled = view.spell(taken)
        raise IllegalStep(f"'{spelled}' is not one of this seat's choices.", "not_a_choice", {"step": spelled})
    if turn := view.game.parts.turn_coach(view, scale):
        return turn.judge(taken, rng)
    better = searched(view, rng, scale * EXPERT_EFFORT)
    if better == taken or taken in view.game.parts.alike(view, better):
        return None
    comparison = Retrial(view, better, taken, scale).for_a_verdict(rng)
    return {**_compared(view, comparison), "cost": comparison.lead} if comparison else None


def winning_chances(state: State, seed: SupportsIndex | None = None, effort: object = 1.0) -> list[float]:
    """Each seat's share of the win, with all secrets known."""
    rng, scale = Rng(seed), checked(effort)
    if state.is_over:
        return list(odds.win_shares(state.points))
    return state.game.parts.winning_chances(state, rng, scale)


def fortunes(state: State, seed: SupportsIndex | None = None, effort: object = 1.0) -> list[dict[str, float]]:
    """By seat, the winning chance from `luck`, its own `choices` and the `others`'. Empty if the game cannot tell."""
    return state.game.parts.fortunes(state, Rng(seed), checked(effort))


def tells(state: State, seat: SupportsIndex) -> list[dict[str, Any]]:
    """What a spectator could make of this seat's secret from its steps. Empty if the game has no such thing."""
    return state.game.parts.tells(state, state.game.checked_seat(seat))


def _natural_alternative(view: View, step: int, rng: Rng, effort: float) -> int | None:
    """What `casual` would do, or else the runner-up, of the steps that lead somewhere else."""
    parts, legal = view.game.parts, view.legal_steps()
    alike = parts.alike(view, step)
    if alike.issuperset(legal):
        return None
    with suppress(NotImplementedError):  # an outside game may have no rule of thumb
        if (casual := parts.casual(view, rng)) not in alike:
            return casual
    return next(other for other in [*parts.evaluator(view, rng, effort).candidates(), *legal] if other not in alike)


def _compared(view: View, comparison: Comparison) -> dict[str, Any]:
    advised, other = comparison.advised, comparison.other
    reason = view.game.parts.contrast(view, advised.step, comparison) or (bare_code(comparison), {})
    return {
        **_advice(view, advised.step, reason),
        "chance": advised.chance,
        "other": {"step": view.spell(other.step), "chance": other.chance},
    }


def _advice(view: View, step: int, reason: tuple[str, dict[str, Any]] | None) -> dict[str, Any]:
    code, facts = reason or ("simulations", {})
    return {"step": view.spell(step), "reason": code, "facts": facts}
