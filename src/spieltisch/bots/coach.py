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
    """The step that `expert` would take. Raises `IllegalStep` if the seat is not to act.

    - `step` is the step's text. `reason` and `facts` explain it; see docs/reference/reasons.md.
    - If there is a real alternative, `chance` is the winning chance, and `other` has the alternative's `step` and
      `chance`, which is never higher.
    - If the coach advises the rest of a turn, `plan` lists its steps, and `other` has a `plan` too. `landings` has the
      `disc`, `from` and `to` of each step. The plan does not depend on the seed.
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
    """Judges a legal step, given as an integer. Returns `None` unless another step is clearly better.

    Otherwise it returns a hint for the better step. Its `other` is the judged step, and its `cost` is the winning
    chance that this step loses, from 0.01 to 1.
    """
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
    """Each seat's chance to win, with all secrets known. The chances add up to 1."""
    rng, scale = Rng(seed), checked(effort)
    if state.is_over:
        return list(odds.win_shares(state.points))
    return state.game.parts.winning_chances(state, rng, scale)


def fortunes(state: State, seed: SupportsIndex | None = None, effort: object = 1.0) -> list[dict[str, float]]:
    """For each seat, the winning chance that it has gained by `luck`, by its own `choices` and by the `others`.

    Luck is measured against the mean of what might have come, so it averages zero. The list is empty for a game without
    a network.
    """
    return state.game.parts.fortunes(state, Rng(seed), checked(effort))


def tells(state: State, seat: SupportsIndex) -> list[dict[str, Any]]:
    """What the seat's steps gave away about its secrets, if the game can tell; see docs/reference/views.md."""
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
