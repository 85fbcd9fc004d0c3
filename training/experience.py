"""Plays a stretch of steps at all tables, and works out what each step should teach."""

from dataclasses import dataclass

import numpy as np
import torch
from company import FROZEN, LEARNER
from tables import Aftermath, Tables, Turn
from torch import Tensor
from torch_layers import TorchLayers

from spieltisch.bots.inputs import NO_OUTCOME
from spieltisch.bots.learned.model import Model

ILLEGAL = -1e4
AT_ONCE = 1024
"""So many rows' thoughts fit into the processor's cache."""
TRUST_FOR_STEPS = 0.6
TRUST_FOR_FORECASTS = 0.85
"""The two lambdas: how far a step is judged, and a forecast corrected, by what came later than the very next one."""


@dataclass
class Lesson:
    """One choice from each game."""

    rows: Tensor
    barred: Tensor
    """To add to the policy's logits."""
    chosen: Tensor
    log_odds: Tensor
    is_own: Tensor
    """The learner chose."""
    counts: Tensor
    """The row is a position, and not a time for bets."""
    advantage: Tensor
    traits: Tensor
    """Of the outcome that is to be expected."""


@dataclass
class _Moment:
    lesson: Lesson
    actor: Tensor
    chances: Tensor


@torch.no_grad()
def gather(model: Model, layers: TorchLayers, frozen: TorchLayers | None, tables: Tables, length: int) -> list[Lesson]:
    moments, aftermaths = [], []
    for _ in range(length):
        turn = tables.look()
        moments.append(_consider(model, layers, frozen, turn))
        aftermath = tables.play(turn, model.steps[moments[-1].lesson.chosen.numpy()])
        paid = torch.from_numpy(turn.stakes[np.arange(tables.size), :, aftermath.outcome])
        aftermaths.append((aftermath, paid))
    _look_back(model, moments, aftermaths, _consider(model, layers, None, tables.look()))
    return [moment.lesson for moment in moments]


def forecast(model: Model, critic: Tensor) -> Tensor:
    """The odds of each outcome."""
    return torch.softmax(critic @ torch.from_numpy(model.traits).T, dim=1)


def _consider(model: Model, layers: TorchLayers, frozen: TorchLayers | None, turn: Turn) -> _Moment:
    rows, stakes = torch.from_numpy(turn.rows).to(layers.precision, copy=True), torch.from_numpy(turn.stakes)
    logits, traits, chances = [], [], []
    for some, their_stakes in zip(torch.split(rows, AT_ONCE), torch.split(stakes, AT_ONCE), strict=True):
        known, secrets = some[:, : model.known], some[:, model.known :]
        thoughts = model.think(layers, known)
        odds = forecast(model, model.critic(layers, thoughts, known, secrets))
        logits.append(model.policy(layers, thoughts, known))
        traits.append(odds @ torch.from_numpy(model.traits))
        chances.append(torch.bmm(odds[:, None], their_stakes.transpose(1, 2))[:, 0])
    policy, player = torch.cat(logits), torch.from_numpy(turn.player)
    if frozen:
        known = rows[player == FROZEN, : model.known]
        policy[player == FROZEN] = 50 * model.policy(frozen, model.think(frozen, known), known)  # its first choice
    barred = (~torch.from_numpy(turn.legal)).float() * ILLEGAL
    log_odds = torch.log_softmax(policy + barred, dim=1)
    totals = log_odds.clamp(min=-60).exp().cumsum(dim=1)
    chosen = torch.searchsorted(totals, (1e-6 + 0.999998 * torch.rand(len(totals), 1)) * totals[:, -1:])
    counts = ~torch.from_numpy(turn.is_idle)
    lesson = Lesson(
        rows=rows,
        barred=barred,
        chosen=chosen[:, 0],
        log_odds=log_odds.gather(1, chosen)[:, 0],
        is_own=counts & (player == LEARNER),
        counts=counts,
        advantage=torch.empty(0),
        traits=torch.cat(traits),
    )
    return _Moment(lesson, torch.from_numpy(turn.actor)[:, None], torch.cat(chances))


def _look_back(model: Model, moments: list[_Moment], aftermaths: list[tuple[Aftermath, Tensor]], last: _Moment) -> None:
    """Sets each lesson's advantage, and corrects its traits."""
    chances, traits = last.chances, last.lesson.traits
    for moment, (aftermath, paid) in zip(reversed(moments), reversed(aftermaths), strict=True):
        lesson, has_ended = moment.lesson, torch.from_numpy(aftermath.outcome != NO_OUTCOME)[:, None]
        is_unknown = torch.from_numpy(aftermath.was_cut_off)[:, None]
        chances = torch.where(has_ended, paid, chances).scatter_add(
            1, moment.actor, torch.from_numpy(aftermath.haste)[:, None]
        )
        chances = torch.where(is_unknown, moment.chances, chances)
        traits = torch.where(has_ended, torch.from_numpy(model.traits[aftermath.outcome]), traits)
        traits = torch.where(is_unknown, lesson.traits, traits)
        lesson.advantage = (chances - moment.chances).gather(1, moment.actor)[:, 0]
        foreseen, lesson.traits = lesson.traits, traits
        chances, traits = moment.chances.lerp(chances, TRUST_FOR_STEPS), foreseen.lerp(traits, TRUST_FOR_FORECASTS)
