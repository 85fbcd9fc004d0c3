"""Decides by simulated games whether an answer is clearly best, and which others are as good."""

from dataclasses import dataclass
from statistics import NormalDist, fmean
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

import spieltisch as st
from mining.players import KINDS
from mining.playouts import Playouts
from mining.subject import Subject, Way
from spieltisch.core.view import View

MARGIN = 0.03
"""A wrong answer loses at least so much winning chance, against each kind of player."""
CONFIDENCE = 0.99
LOOKS = {"family": [600, 1200, 3000, 9000], "casual": [600, 1200, 3000, 9000], "network": [300, 600, 1200, 2400]}
"""After so many games for each answer, those whose verdict is settled drop out. The network's games cost the most."""
SURELY = NormalDist().inv_cdf(1 - (1 - CONFIDENCE) / max(map(len, LOOKS.values())))
"""In standard errors. Each look is another chance to be misled, so they share the doubt that is allowed."""
AS_GOOD = 0.01
"""A smaller loss counts as none."""
NEARLY = 0.05
"""An answer that is neither as good nor clearly worse may lose so much. If it loses more, the puzzle is dropped."""
PRECISE_ENOUGH = 0.015
"""The standard error that will do for an answer which can no longer prove wrong against every kind of player."""
NATURAL = 1
"""The natural answer's place."""

Verdict = Literal["accepted", "nearly", "wrong", "unclear"]


class Loss(NamedTuple):
    """The winning chance that an answer loses against the best one."""

    mean: float
    error: float
    games: int

    @classmethod
    def of(cls, differences: NDArray[np.float64]) -> "Loss":
        """It is rounded as in the shipped files, so that those figures give the same verdict."""
        error = differences.std(ddof=1) / len(differences) ** 0.5
        return cls(round(float(differences.mean()), 4), round(float(error), 4), len(differences))

    @property
    def is_clear(self) -> bool:
        return self.mean - SURELY * self.error >= MARGIN

    @property
    def is_small(self) -> bool:
        return self.mean + SURELY * self.error <= NEARLY


@dataclass(frozen=True)
class Confirmation:
    chance: float
    """Of winning after the best answer, as the mean over the kinds of player."""
    losses: list[dict[str, Loss]]
    """By answer and kind of player. The best answer has none."""


def verdict(losses: list[Loss]) -> Verdict:
    """On an answer other than the best, from its loss against each kind of player."""
    if all(loss.is_clear for loss in losses):
        return "wrong"
    mean, error = fmean(loss.mean for loss in losses), sum(loss.error**2 for loss in losses) ** 0.5 / len(losses)
    if mean < -AS_GOOD or mean > NEARLY or any(loss.mean <= -MARGIN for loss in losses):
        return "unclear"
    is_as_good = mean <= max(AS_GOOD, 2 * error) and not any(loss.is_clear for loss in losses)
    return "accepted" if is_as_good else "nearly"


def confirmed(subject: Subject, view: View, ways: list[Way], rng: st.Rng) -> Confirmation | None:
    """There is a way for each answer: first the one that seems best, then the natural one, and then the rest."""
    chances, losses = [], [dict[str, Loss]() for _ in ways]
    for kind in KINDS:
        chance = _measure(Playouts(subject, view, kind, rng), ways, losses)
        wrong = sum(_are_clear(each) for each in losses[1:])
        if chance is None or not _are_clear(losses[NATURAL]) or 2 * wrong < len(ways):
            return None
        if any(_is_too_large_for_nearly(each) and not _are_clear(each) for each in losses):
            return None
        chances.append(chance)
    if any(verdict(list(each.values())) == "unclear" for each in losses[1:]):
        return None
    return Confirmation(fmean(chances), losses)


def _measure(playouts: Playouts, ways: list[Way], losses: list[dict[str, Loss]]) -> float | None:
    """Adds the losses against one kind of player, and returns the best answer's chance. It may give up early."""
    kind, best = playouts.kind, np.empty(0)
    differences = {place: np.empty(0) for place in range(1, len(ways))}
    in_doubt = list(differences)
    for games in LOOKS[kind]:
        wins = playouts.wins([ways[place] for place in [0, *in_doubt]], games - len(best))
        best = np.concatenate([best, wins[:, 0]])
        for column, place in enumerate(in_doubt, 1):
            differences[place] = np.concatenate([differences[place], wins[:, 0] - wins[:, column]])
            losses[place][kind] = Loss.of(differences[place])
        if any(_is_unpromising(losses[place], kind, place == NATURAL) for place in in_doubt):
            return None
        in_doubt = [place for place in in_doubt if not _is_settled(losses[place], kind, place == NATURAL)]
        if not in_doubt:
            break
    return float(best.mean())


def _is_unpromising(losses: dict[str, Loss], kind: str, is_natural: bool) -> bool:
    """Whether the answer seems better than the best, or has to prove wrong and is unlikely to."""
    hope = losses[kind].mean + losses[kind].error
    return hope <= -MARGIN or (hope < NEARLY and (is_natural or _is_too_large_for_nearly(losses)))


def _is_settled(losses: dict[str, Loss], kind: str, is_natural: bool) -> bool:
    loss = losses[kind]
    if loss.is_clear or is_natural:
        return loss.is_clear
    may_be_wrong = all(each.is_clear for other, each in losses.items() if other != kind)
    return loss.is_small or (not may_be_wrong and loss.error <= PRECISE_ENOUGH)


def _are_clear(losses: dict[str, Loss]) -> bool:
    return all(loss.is_clear for loss in losses.values())


def _is_too_large_for_nearly(losses: dict[str, Loss]) -> bool:
    """Even if the answer loses nothing against the kinds of player that are still to come."""
    return sum(loss.mean for loss in losses.values()) > NEARLY * len(KINDS)
