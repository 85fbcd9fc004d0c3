"""Hints and reviews. Each function depends on its arguments alone, and returns plain data. See docs/coach.md."""

from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import Any, Final, SupportsIndex

from spieltisch.bots import odds
from spieltisch.bots.comparison import Comparison, pooled, trials
from spieltisch.bots.effort import checked
from spieltisch.bots.levels import EXPERT_EFFORT, choices, searched
from spieltisch.core.errors import IllegalStep
from spieltisch.core.rng import Rng
from spieltisch.core.state import State
from spieltisch.core.view import View

LEAST_COST: Final = 0.01
"""A smaller loss of winning chance is not worth a word."""
RETRIALS: Final = 8
FIRST_RETRIALS: Final = 3
"""The rest follow only where these point to a clear difference that has to be made sure of."""
RETRIAL_EFFORT: Final = 3.0
BEYOND_NOISE: Final = 3.0
"""In standard errors. With eight retrials, one in a hundred steps that are just as good gets that far."""


def hint(view: View, seed: SupportsIndex | None = None, effort: object = 1.0) -> dict[str, Any]:
    """What `expert` would do: the `step` as text, a `reason` and its `facts`.

    Where there is a real alternative, also the winning `chance`, and the `other` step with its own, never a higher one.
    """
    rng, scale = Rng(seed), checked(effort)
    step = searched(view, rng, scale * EXPERT_EFFORT)
    if len(view.legal_steps()) == 1:
        return _advice(view, step, ("only_step", {}))
    other = _natural_alternative(view, step, rng, scale)
    if other is None:
        return _advice(view, step, view.game.parts.contrast(view, step, None))
    fresh = trials(view, step, other, rng, scale * RETRIAL_EFFORT)
    made = list(islice(fresh, FIRST_RETRIALS))
    if pooled(made).lead <= -LEAST_COST:
        made += islice(fresh, RETRIALS - FIRST_RETRIALS)
    comparison = pooled(made)
    if _is_clear(-comparison.lead, comparison.error):
        return _advice(view, step, ("no_dragging" if _hurries(view, step, other, rng, scale) else "in_doubt", {}))
    return _compared(view, _levelled(comparison) if comparison.lead < 0 else comparison)


def judge(view: View, step: object, seed: SupportsIndex | None = None, effort: object = 1.0) -> dict[str, Any] | None:
    """A hint for a better step, with this one as the `other` and its `cost`; `None` if none is clearly better."""
    taken, rng, scale = view.game.notation.number(step), Rng(seed), checked(effort)
    if taken not in choices(view):
        spelled = view.spell(taken)
        raise IllegalStep(f"'{spelled}' is not one of this seat's choices.", "not_a_choice", {"step": spelled})
    better = searched(view, rng, scale * EXPERT_EFFORT)
    if better == taken or taken in view.game.parts.alike(view, better):
        return None
    # The best of many looks better than it is, so the search's own figures would not do.
    fresh = trials(view, better, taken, rng, scale * RETRIAL_EFFORT)
    made = list(islice(fresh, FIRST_RETRIALS))
    if pooled(made).lead < LEAST_COST / 2:
        return None
    comparison = pooled([*made, *islice(fresh, RETRIALS - FIRST_RETRIALS)])
    if not _is_clear(comparison.lead, comparison.error):
        return None
    return {**_compared(view, comparison), "cost": comparison.lead}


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


def _is_clear(lead: float, error: float) -> bool:
    return lead >= max(LEAST_COST, BEYOND_NOISE * error)


def _hurries(view: View, step: int, other: int, rng: Rng, effort: float) -> bool:
    """Whether the search gave the step so much for getting nearer the end that this may have decided."""
    seed = rng.seed()
    calm, hurried = (next(trials(view, step, other, Rng(seed), effort, hurries)) for hurries in (False, True))
    return hurried.lead - calm.lead >= LEAST_COST / 2


def _levelled(comparison: Comparison) -> Comparison:
    """The search favoured one step and the retrials, though not clearly, the other. So both get the mean."""
    chance = (comparison.advised.chance + comparison.other.chance) / 2
    return Comparison(replace(comparison.advised, chance=chance), replace(comparison.other, chance=chance))


def _compared(view: View, comparison: Comparison) -> dict[str, Any]:
    advised, other = comparison.advised, comparison.other
    reason = view.game.parts.contrast(view, advised.step, comparison)
    if reason is None and comparison.lead < LEAST_COST:
        reason = "close_call", {}
    return {
        **_advice(view, advised.step, reason),
        "chance": advised.chance,
        "other": {"step": view.spell(other.step), "chance": other.chance},
    }


def _advice(view: View, step: int, reason: tuple[str, dict[str, Any]] | None) -> dict[str, Any]:
    code, facts = reason or ("simulations", {})
    return {"step": view.spell(step), "reason": code, "facts": facts}
