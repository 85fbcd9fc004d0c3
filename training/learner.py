"""Fits the critic and the beliefs by likelihood, and the policy's logits to what its steps gain."""

from collections import Counter
from typing import Any

import torch
from experience import Lesson
from lookahead import AT_ONCE, Comparison, forecast
from torch import Tensor
from torch_layers import TorchLayers

from spieltisch.bots.learned.model import SWING, Model

# Weights in the loss, beside the critic's 1. The plan has the policy's.
BELIEFS = 0.15
SWINGS = 0.03

LEAST_SWING = 0.004


class Learner:
    def __init__(self, model: Model, layers: TorchLayers, policy_weight: float) -> None:
        self.model, self.layers, self.policy_weight = model, layers, policy_weight
        inner = [name for name in layers.parameters if name.endswith(".weight") and not name.endswith(".out.weight")]
        others = [numbers for name, numbers in layers.parameters.items() if name not in inner]
        self.optimisers = [
            torch.optim.Muon(
                [layers.parameters[name] for name in inner], weight_decay=0.02, adjust_lr_fn="match_rms_adamw"
            ),
            torch.optim.Adam(others, betas=(0.9, 0.99), fused=True),
        ]
        self.sums: Any = Counter()

    def learn(self, lesson: Lesson, rate: float, temperature: float) -> None:
        """One update. A logit comes to stand for a gain of `temperature` swings."""
        lesson, at_once = lesson.on(self.layers.device), AT_ONCE if self.layers.device == "cpu" else len(lesson.rows)
        for first in range(0, len(lesson.rows), at_once):
            loss = self._loss(lesson, slice(first, first + at_once), temperature)
            (loss / len(lesson.rows)).backward()  # type: ignore[no-untyped-call]
        torch.nn.utils.clip_grad_norm_(self.layers.parameters.values(), 1.0)
        for optimiser in self.optimisers:
            optimiser.param_groups[0]["lr"] = rate
            optimiser.step()
            optimiser.zero_grad()

    def report(self) -> str:
        """On what was learned since the last one."""
        sums, self.sums = self.sums, Counter()
        return (
            f"the first choice gains {sums['gain'] / max(sums['comparisons'], 1):.5f} and the best candidate"
            f" {sums['best'] / max(sums['comparisons'], 1):.5f}, the critic errs by {sums['error'] / sums['rows']:.4f}"
        ) + (f", the secrets surprise by {sums['surprise'] / sums['rows']:.2f}" if self.model.secrets else "")

    def _loss(self, lesson: Lesson, part: slice, temperature: float) -> Tensor:
        model, layers = self.model, self.layers
        known, secrets = lesson.rows[part, : model.known], lesson.rows[part, model.known :]
        thoughts = model.think(layers, known)

        # This has the gradient of the likelihood, without a way back through all outcomes.
        critic = model.critic(layers, thoughts, known, secrets)
        error = forecast(model, layers, critic.detach()) @ layers.constant(model.traits) - lesson.traits[part]
        loss: Tensor = (critic * error).sum()

        self.sums.update(rows=len(known), error=error.square().sum().item())

        if model.secrets:
            beliefs = model.beliefs(layers, thoughts, known).permute(2, 0, 1).contiguous()  # a short last axis is slow
            surprise = -(torch.log_softmax(beliefs, dim=0) * model.truths(secrets).permute(2, 0, 1)).sum()
            self.sums.update(surprise=surprise.item())
            loss = loss + BELIEFS * surprise

        if lesson.comparison:
            here = (part.start <= lesson.compared) & (lesson.compared < part.stop)
            comparison = Comparison(**{name: each[here] for name, each in vars(lesson.comparison).items()})
            rows = lesson.compared[here] - part.start
            logits, swings = model.policy(layers, thoughts, known), model.swing(layers, thoughts)
            loss += self._policy_loss(logits[rows[:, None], comparison.columns], swings[rows], comparison, temperature)
        return loss

    def _policy_loss(self, logits: Tensor, log_swing: Tensor, comparison: Comparison, temperature: float) -> Tensor:
        """Measured by their own swing, quiet choices are not drowned out by the noise of the decisive ones."""
        weights, gains, swing = comparison.weights, comparison.gains, SWING * log_swing.exp()
        swing_loss = (((weights * gains.abs()).sum(dim=1) + LEAST_SWING) / swing + log_swing).sum()
        logits = logits - (weights * logits).sum(dim=1, keepdim=True)
        missed = (temperature * logits.detach() - gains / swing.detach()[:, None].clamp(min=LEAST_SWING)).clamp(-8, 8)
        first = logits.detach().masked_fill(weights == 0, -torch.inf).argmax(dim=1, keepdim=True)
        best = gains.masked_fill(weights == 0, -1).amax(dim=1)
        self.sums.update(comparisons=len(gains), gain=gains.gather(1, first).sum().item(), best=best.sum().item())
        return self.policy_weight * temperature * (weights * missed * logits).sum() + SWINGS * swing_loss
