"""Finds the best step by simulation. Every step meets the same guesses, so only their differences are noisy."""

import math
from typing import Final, final

from librt.vecs import append, vec

from spieltisch.bots.evaluator import Evaluator, scaled

HEATS: Final = 8
SURVIVING: Final = 0.75
"""The share of the steps that get from one heat to the next, at most."""
CLEARLY: Final = 2.5
"""In standard errors."""
ENOUGH_TO_TELL: Final = 24
"""With fewer simulations, the standard error is itself mostly noise."""


@final
class Trial:
    """One step, and how its simulations came out."""

    def __init__(self, evaluator: Evaluator, step: int) -> None:
        self.step = step
        self.results = vec[float]()
        self.weight = evaluator.trust
        self.total = evaluator.trust * evaluator.hunch(step)

    def add(self, result: float) -> None:
        self.results = append(self.results, result)
        self.weight += 1.0
        self.total += result

    def estimate(self) -> float:
        return self.total / self.weight

    def is_beaten_by(self, leader: "Trial") -> bool:
        if len(self.results) < ENOUGH_TO_TELL:
            return False
        lead, error = mean_and_error(differences(leader, self))
        return lead > CLEARLY * error


def best_step(evaluator: Evaluator, effort: float) -> int:
    """Runs the candidates in heats, and spends the simulations on those that are still in doubt."""
    candidates = evaluator.candidates()
    if len(candidates) == 1:
        return candidates[0]
    trials = [Trial(evaluator, step) for step in candidates]
    left, places = scaled(evaluator.simulations, effort, least=len(trials)), float(len(trials))
    for heats_left in range(HEATS, 0, -1):
        guesses = max(1, left // heats_left // len(trials))
        run(evaluator, trials, guesses)
        left -= guesses * len(trials)
        places *= SURVIVING
        leader, *others = sorted(trials, key=lambda trial: -trial.estimate())
        trials = [leader, *[trial for trial in others if not trial.is_beaten_by(leader)]][: max(2, math.ceil(places))]
        if len(trials) == 1 or left < len(trials):
            break
    return trials[0].step


def run(evaluator: Evaluator, trials: list[Trial], guesses: int) -> None:
    for place, results in enumerate(evaluator.simulate_all([trial.step for trial in trials], guesses)):
        for result in results:
            trials[place].add(result)


def differences(one: Trial, other: Trial) -> vec[float]:
    return vec[float]([one.results[place] - other.results[place] for place in range(len(one.results))])


def mean_and_error(samples: vec[float]) -> tuple[float, float]:
    """The error is the mean's standard error. It takes two samples or more."""
    count, total, squares = float(len(samples)), 0.0, 0.0
    for sample in samples:
        total += sample
        squares += sample * sample
    mean = total / count
    return mean, math.sqrt(max(0.0, squares / count - mean * mean) / (count - 1.0))
