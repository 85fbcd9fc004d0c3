"""Sets two steps against each other under the same guesses, so that the coach can say what differs."""

from collections.abc import Iterator
from dataclasses import dataclass
from statistics import fmean, stdev

from spieltisch.bots.evaluator import scaled
from spieltisch.core.rng import Rng
from spieltisch.core.view import View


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


def trials(view: View, step: int, other: int, rng: Rng, effort: float, hurries: bool = False) -> Iterator[Comparison]:
    """Without end. Each draws beliefs and luck anew."""
    while True:
        evaluator = view.game.parts.evaluator(view, rng, effort)
        evaluator.hurries = hurries
        ours, theirs = evaluator.simulate_all([step, other], scaled(evaluator.simulations // 2, effort, least=2))
        yield Comparison(
            Prospect(step, fmean(ours), evaluator.outcomes(step)),
            Prospect(other, fmean(theirs), evaluator.outcomes(other)),
        )


def pooled(several: list[Comparison]) -> Comparison:
    """It takes two trials or more."""
    return Comparison(
        _mean([trial.advised for trial in several]),
        _mean([trial.other for trial in several]),
        stdev([trial.lead for trial in several]) / len(several) ** 0.5,
    )


def _mean(prospects: list[Prospect]) -> Prospect:
    chance = fmean([prospect.chance for prospect in prospects])
    outcomes = [fmean(odds) for odds in zip(*(prospect.outcomes for prospect in prospects), strict=True)]
    return Prospect(prospects[0].step, min(max(chance, 0.0), 1.0), outcomes)
