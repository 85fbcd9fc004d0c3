"""Sets two steps against each other under the same guesses, so that the coach can say what differs."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from statistics import fmean, stdev
from typing import Final, Literal

from spieltisch.bots.evaluator import Evaluator, scaled
from spieltisch.core.rng import Rng
from spieltisch.core.view import View

LEAST_COST: Final = 0.01
"""A smaller loss of winning chance is not worth a word."""
RETRIALS: Final = 8
FIRST_RETRIALS: Final = 3
"""The rest follow only where these point to a clear difference that has to be made sure of."""
RETRIAL_EFFORT: Final = 3.0
BEYOND_NOISE: Final = 3.0
"""In standard errors. With eight retrials, one in a hundred steps that are just as good gets that far."""

Doubt = Literal["no_dragging", "in_doubt"]
"""Why the search chose a step that the retrials find clearly worse."""


@dataclass(frozen=True)
class Prospect:
    """What a seat can expect of a step, by what it knows."""

    step: int
    chance: float
    """Of winning the game."""
    outcomes: list[float]
    """As `Evaluator.outcomes` gives them."""


@dataclass(frozen=True)
class Comparison:
    advised: Prospect
    other: Prospect
    error: float = 0.0
    """The standard error of `lead`, where several trials tell it."""

    @property
    def lead(self) -> float:
        return self.advised.chance - self.other.chance


@dataclass(frozen=True)
class Retrial:
    """The search's step against one other. The best of many looks better than it is, so both get new simulations."""

    view: View
    step: int
    other: int
    effort: float

    def for_a_hint(self, rng: Rng) -> Comparison | Doubt:
        """The step never comes out with the lower chance."""
        fresh = self.trials(rng)
        made = list(islice(fresh, FIRST_RETRIALS))
        if pooled(made).lead <= -LEAST_COST:
            made += islice(fresh, RETRIALS - FIRST_RETRIALS)
        comparison = pooled(made)
        if _is_clear(-comparison.lead, comparison.error):
            return "no_dragging" if self._is_hurried(rng) else "in_doubt"
        return _levelled(comparison) if comparison.lead < 0 else comparison

    def for_a_verdict(self, rng: Rng) -> Comparison | None:
        """`None` unless the step is clearly better."""
        fresh = self.trials(rng)
        made = list(islice(fresh, FIRST_RETRIALS))
        if pooled(made).lead < LEAST_COST / 2:
            return None
        comparison = pooled([*made, *islice(fresh, RETRIALS - FIRST_RETRIALS)])
        return comparison if _is_clear(comparison.lead, comparison.error) else None

    def trials(self, rng: Rng, hurries: bool = False) -> Iterator[Comparison]:
        """Without end. Each draws beliefs and luck anew."""
        effort = self.effort * RETRIAL_EFFORT
        while True:
            evaluator = self.evaluator(rng, effort)
            evaluator.hurries = hurries
            guesses = scaled(evaluator.simulations // 2, effort, least=2)
            ours, theirs = evaluator.simulate_all([self.step, self.other], guesses)
            yield Comparison(
                Prospect(self.step, fmean(ours), evaluator.outcomes(self.step)),
                Prospect(self.other, fmean(theirs), evaluator.outcomes(self.other)),
            )

    def evaluator(self, rng: Rng, effort: float) -> Evaluator:
        return self.view.game.parts.evaluator(self.view, rng, effort)

    def _is_hurried(self, rng: Rng) -> bool:
        """Whether the search gave the step so much for getting nearer the end that this may have decided."""
        seed = rng.seed()
        calm, hurried = (next(self.trials(Rng(seed), hurries)) for hurries in (False, True))
        return hurried.lead - calm.lead >= LEAST_COST / 2


def pooled(several: list[Comparison]) -> Comparison:
    """It takes two trials or more."""
    return Comparison(
        _mean([trial.advised for trial in several]),
        _mean([trial.other for trial in several]),
        stdev([trial.lead for trial in several]) / len(several) ** 0.5,
    )


def bare_code(comparison: Comparison) -> str:
    """The reason to give where the game finds nothing to say about the two steps."""
    return "close_call" if comparison.lead < LEAST_COST else "simulations"


def _is_clear(lead: float, error: float) -> bool:
    return lead >= max(LEAST_COST, BEYOND_NOISE * error)


def _levelled(comparison: Comparison) -> Comparison:
    """The search favoured one step and the retrials, though not clearly, the other. So both get the mean."""
    chance = (comparison.advised.chance + comparison.other.chance) / 2
    return Comparison(replace(comparison.advised, chance=chance), replace(comparison.other, chance=chance))


def _mean(prospects: list[Prospect]) -> Prospect:
    chance = fmean([prospect.chance for prospect in prospects])
    outcomes = [fmean(odds) for odds in zip(*(prospect.outcomes for prospect in prospects), strict=True)]
    return Prospect(prospects[0].step, min(max(chance, 0.0), 1.0), outcomes)
