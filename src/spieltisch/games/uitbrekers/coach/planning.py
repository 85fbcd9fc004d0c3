"""After the roll, the coach advises the whole rest of the turn, and keeps to that advice.

A hint remembers nothing. So a later hint goes back to the roll and works out the first one again, which gives the same
result because the simulations are seeded by the view.
"""

from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any, cast
from zlib import crc32

from spieltisch.bots.comparison import Comparison, Retrial, bare_code
from spieltisch.bots.evaluator import Evaluator
from spieltisch.bots.levels import EXPERT_EFFORT
from spieltisch.bots.search import best_step
from spieltisch.core.rng import Rng
from spieltisch.games.uitbrekers.coach import reasons, turns
from spieltisch.games.uitbrekers.coach.turns import Plan
from spieltisch.games.uitbrekers.rules.state import MOVING
from spieltisch.games.uitbrekers.rules.view import UitbrekersView
from spieltisch.parts import Reason

if TYPE_CHECKING:
    from spieltisch.bots.learned.evaluator import LearnedEvaluator

BY_SIMULATIONS = {"better_odds", "close_call", "simulations", "no_dragging", "in_doubt"}
"""These reasons compare the plan with one other, and say nothing about the board."""


@dataclass(frozen=True)
class Explanation:
    reason: Reason
    other: Plan | None = None
    """What the plan was set against."""
    comparison: Comparison | None = None


@dataclass(frozen=True)
class PlanRetrial(Retrial):
    """Plays each of the two steps on by a given route, and not as the bots would."""

    routes: dict[int, list[int]] = field(default_factory=dict)

    def evaluator(self, rng: Rng, effort: float) -> Evaluator:
        evaluator = cast("LearnedEvaluator", super().evaluator(rng, effort))
        evaluator.fixed_routes = self.routes
        return evaluator


def turn_coach(view: UitbrekersView, effort: float) -> "TurnCoach | None":
    return _remembered(view, effort) if view.phase == MOVING else None


class TurnCoach:
    """Serves one position between the roll and the end of the turn."""

    def __init__(self, view: UitbrekersView, effort: float) -> None:
        self.view, self.effort = view, effort
        self.plans = turns.plans(view.position())

    def hint(self) -> dict[str, Any]:
        return self._described(self.explanation)

    def judge(self, taken: int, rng: Rng) -> dict[str, Any] | None:
        """A move is no mistake if the turn can still end as planned. Otherwise it gets its best sequel."""
        if any(plan == self.plan and plan.moves[0] == taken for plan in self.plans):
            return None
        other = self._with_moves(self._planner.route(taken))
        comparison = self._retrial(other).for_a_verdict(rng)
        return {**self._described(self._explained(other, comparison)), "cost": comparison.lead} if comparison else None

    @cached_property
    def plan(self) -> Plan:
        """The earlier plan for as long as the turn can end that way, and otherwise what `expert` would do."""
        if len(set(self.plans)) == 1:
            return self.plans[0]
        if self._earlier and self._earlier.plan in self.plans:
            return self._ending_as(self._earlier.plan)
        step = best_step(self._planner, self.effort * EXPERT_EFFORT)
        return self._ending_as(self._with_moves(self._planner.route(step)))

    @cached_property
    def explanation(self) -> Explanation:
        if len(set(self.plans)) == 1:
            return Explanation(("only_step" if len(self.view.legal_steps()) == 1 else "any_order", {}))
        if self._earlier and self._earlier.plan == self.plan and (kept := self._kept(self._earlier.explanation)):
            return kept
        other = self._alternative()
        found = self._retrial(other).for_a_hint(self._rng("retrial"))
        return Explanation((found, {}), other) if isinstance(found, str) else self._explained(other, found)

    def _kept(self, earlier: Explanation) -> Explanation | None:
        """The earlier reason stands for as long as it depends on the moves that are left."""
        other = self._ending_as(earlier.other) if earlier.other in self.plans else None
        if other and (
            earlier.reason[0] in BY_SIMULATIONS or reasons.still_holds(self.view, self.plan, other, earlier.reason)
        ):
            return replace(earlier, other=other)
        if any(reasons.still_holds(self.view, self.plan, each, earlier.reason) for each in self.plans):
            return Explanation(earlier.reason)
        return None

    def _alternative(self) -> Plan:
        """How `casual` would end the turn, or else the runner-up."""
        view, moves = self.view, list[int]()
        while not any(list(plan.moves) == moves for plan in self.plans):
            moves.append(view.game.parts.casual(turns.after(view, tuple(moves)), Rng(0)))
        if (casual := self._with_moves(moves)) != self.plan:
            return self._ending_as(casual)
        ranked = [self._with_moves(self._planner.route(step)) for step in self._planner.candidates()]
        return self._ending_as(next(plan for plan in [*ranked, *self.plans] if plan != self.plan))

    def _retrial(self, other: Plan) -> PlanRetrial:
        """It starts where the two plans part."""
        ours, theirs = self.plan.moves, other.moves
        shared = next(place for place, move in enumerate(ours) if move != theirs[place])
        routes = {moves[shared]: list(moves[shared:]) for moves in (ours, theirs)}
        return PlanRetrial(turns.after(self.view, ours[:shared]), ours[shared], theirs[shared], self.effort, routes)

    def _explained(self, other: Plan, comparison: Comparison) -> Explanation:
        reason = reasons.reason(self.view, self.plan, other, comparison) or (bare_code(comparison), {})
        return Explanation(reason, other, comparison)

    def _described(self, explanation: Explanation) -> dict[str, Any]:
        (code, facts), other, comparison = explanation.reason, explanation.other, explanation.comparison
        plan, landings = self._spelled(self.plan), turns.landings(self.view, self.plan)
        advice = {"step": plan[0], "reason": code, "facts": dict(facts), "plan": plan, "landings": landings}
        # The other step always differs from the advised one, so the other plan is told in such an order.
        unlike = [
            each for each in [other, *self.plans] if each and each == other and each.moves[0] != self.plan.moves[0]
        ]
        if not comparison or not unlike:
            return advice
        other_plan = self._spelled(unlike[0])
        against = {"step": other_plan[0], "chance": comparison.other.chance, "plan": other_plan}
        return {**advice, "chance": comparison.advised.chance, "other": against}

    @cached_property
    def _earlier(self) -> "TurnCoach | None":
        view = turns.before_the_last_move(self.view)
        return _remembered(view, self.effort) if view else None

    @cached_property
    def _planner(self) -> "LearnedEvaluator":
        evaluator = self.view.game.parts.evaluator(self.view, self._rng("search"), self.effort * EXPERT_EFFORT)
        return cast("LearnedEvaluator", evaluator)

    def _rng(self, purpose: str) -> Rng:
        return Rng(crc32(f"{purpose} {self.view.key()}".encode()))

    def _with_moves(self, moves: list[int]) -> Plan:
        return next(plan for plan in self.plans if list(plan.moves) == moves)

    def _ending_as(self, plan: Plan | None) -> Plan:
        """Of the orders that end the same way, always the first. So a later hint names the rest of an earlier one."""
        return next(each for each in self.plans if each == plan)

    def _spelled(self, plan: Plan) -> list[str]:
        return [self.view.spell(move) for move in plan.moves]


_remembered = lru_cache(maxsize=8)(TurnCoach)
"""It only saves time: a review asks about each move of a turn, and would search again for each."""
