"""Plays a stretch of steps at all tables, and works out what each step should teach."""

from dataclasses import dataclass

import torch
from lookahead import AT_ONCE, ILLEGAL, Comparison, compare, forecast
from plan import STRETCH
from tables import Aftermath, Tables, Turn
from torch import Tensor
from torch_layers import TorchLayers

from spieltisch.bots.inputs import NO_OUTCOME
from spieltisch.bots.learned.model import Model

TRUST = 0.7
"""The lambda of TD: how far a forecast is corrected by what came later than the very next one."""


@dataclass
class Lesson:
    """One choice from each game."""

    rows: Tensor
    traits: Tensor
    """Of the outcome that is to be expected."""
    compared: Tensor
    """The rows that have a comparison."""
    comparison: Comparison | None = None

    def on(self, device: str) -> "Lesson":
        comparison = self.comparison and Comparison(*(each.to(device) for each in vars(self.comparison).values()))
        return Lesson(self.rows.to(device), self.traits.to(device), self.compared.to(device), comparison)


@torch.no_grad()
def gather(layers: TorchLayers, frozen: TorchLayers | None, tables: Tables, share_compared: float) -> list[Lesson]:
    """With `frozen` weights, the learner has only the first seat."""
    model, lessons, aftermaths = tables.model, [], []
    for _ in range(STRETCH):
        turn = tables.look()
        lesson, logits = _consider(model, layers, frozen, turn)
        # Looking ahead takes longer than playing, so only some choices get it.
        is_own = torch.from_numpy(turn.actor == 0 if frozen else turn.is_network)
        is_compared = is_own & (torch.rand(len(is_own)) < share_compared / is_own.float().mean())
        lesson.compared = torch.nonzero(is_compared)[:, 0]
        if len(lesson.compared):
            lesson.comparison = compare(layers, tables, turn, lesson.compared, logits[lesson.compared])
        lessons.append(lesson)
        aftermaths.append(tables.play(turn, model.steps[_drawn(logits).numpy()]))
    _look_back(model, lessons, aftermaths, _consider(model, layers, None, tables.look())[0].traits)
    return lessons


def _consider(model: Model, layers: TorchLayers, frozen: TorchLayers | None, turn: Turn) -> tuple[Lesson, Tensor]:
    """With the policy's logits."""
    rows = torch.from_numpy(turn.rows).to(layers.precision, copy=True)
    logits, traits = [], []
    for some in torch.split(rows, AT_ONCE):
        known, secrets = some[:, : model.known], some[:, model.known :]
        thoughts = model.think(layers, known)
        logits.append(model.policy(layers, thoughts, known))
        odds = forecast(model, layers, model.critic(layers, thoughts, known, secrets))
        traits.append(odds @ layers.constant(model.traits))
    policy, is_frozen = torch.cat(logits), torch.from_numpy(turn.actor != 0)
    if frozen:
        known = rows[:, : model.known]
        policy[is_frozen] = 30 * model.policy(frozen, model.think(frozen, known), known)[is_frozen]  # its first choice
    return Lesson(rows, torch.cat(traits), torch.empty(0)), policy.masked_fill_(~torch.from_numpy(turn.legal), ILLEGAL)


def _drawn(logits: Tensor) -> Tensor:
    totals = (logits - logits.amax(dim=1, keepdim=True)).clamp_(min=-60).exp_().cumsum(dim=1)
    return torch.searchsorted(totals, (1e-6 + 0.999998 * torch.rand(len(totals), 1)) * totals[:, -1:])[:, 0]


def _look_back(model: Model, lessons: list[Lesson], aftermaths: list[Aftermath], traits: Tensor) -> None:
    """Corrects each lesson's traits, given those that are expected after the last."""
    for lesson, aftermath in zip(reversed(lessons), reversed(aftermaths), strict=True):
        has_ended = torch.from_numpy(aftermath.outcome != NO_OUTCOME)[:, None]
        traits = torch.where(has_ended, torch.from_numpy(model.traits[aftermath.outcome]), traits)
        traits = torch.where(torch.from_numpy(aftermath.was_cut_off)[:, None], lesson.traits, traits)
        lesson.traits, traits = traits, lesson.traits.lerp(traits, TRUST)
