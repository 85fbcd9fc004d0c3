"""PPO for the policy, with a pull toward even odds that fades; likelihood for the critic and the beliefs."""

from collections import Counter
from typing import Any

import torch
from experience import AT_ONCE, Lesson, forecast
from torch import Tensor
from torch_layers import TorchLayers

from spieltisch.bots.learned.model import Model

CLIP = 0.2
USUAL_ADVANTAGE = 0.08
BELIEFS = 0.3
"""Their weight in the loss."""


class Learner:
    def __init__(self, model: Model, layers: TorchLayers) -> None:
        self.model, self.layers = model, layers
        inner = [name for name in layers.parameters if name.endswith(".weight") and not name.endswith(".out.weight")]
        others = [numbers for name, numbers in layers.parameters.items() if name not in inner]
        self.optimisers = [
            torch.optim.Muon(
                [layers.parameters[name] for name in inner], weight_decay=0.02, adjust_lr_fn="match_rms_adamw"
            ),
            torch.optim.Adam(others, betas=(0.9, 0.99), fused=True),
        ]

    def learn(self, lesson: Lesson, rate: float, temperature: float) -> Counter[str]:
        """One update. `temperature` is the winning chance that a unit of entropy is worth. Returns some means."""
        means: Any = Counter()
        for first in range(0, len(lesson.rows), AT_ONCE):
            part = Lesson(**{name: each[first : first + AT_ONCE] for name, each in vars(lesson).items()})
            loss, sums = self._loss(part, temperature)
            (loss / len(lesson.rows)).backward()  # type: ignore[no-untyped-call]
            means.update({name: float(total.detach()) / len(lesson.rows) for name, total in sums.items()})
        torch.nn.utils.clip_grad_norm_(self.layers.parameters.values(), 1.0)
        for optimiser in self.optimisers:
            optimiser.param_groups[0]["lr"] = rate
            optimiser.step()
            optimiser.zero_grad()
        return Counter(means)

    def _loss(self, lesson: Lesson, temperature: float) -> tuple[Tensor, dict[str, Tensor]]:
        model, layers = self.model, self.layers
        known, secrets = lesson.rows[:, : model.known], lesson.rows[:, model.known :]
        thoughts = model.think(layers, known)

        log_odds = torch.log_softmax(model.policy(layers, thoughts, known) + lesson.barred, dim=1)
        ratio = (log_odds.gather(1, lesson.chosen[:, None])[:, 0] - lesson.log_odds).exp()
        gain = torch.minimum(ratio * lesson.advantage, ratio.clamp(1 - CLIP, 1 + CLIP) * lesson.advantage)
        entropy = -(log_odds.clamp(min=-30).exp() * log_odds).sum(dim=1) * lesson.is_own
        policy_loss = -(gain * lesson.is_own + temperature * entropy).sum() / USUAL_ADVANTAGE

        # This has the gradient of the likelihood, without a way back through all outcomes.
        critic = model.critic(layers, thoughts, known, secrets)
        error = (forecast(model, critic.detach()) @ torch.from_numpy(model.traits) - lesson.traits) * lesson.counts[
            :, None
        ]
        critic_loss = (critic * error).sum()

        # Along a short last axis, softmax is slow.
        beliefs, truths = (
            model.beliefs(layers, thoughts, known).permute(2, 0, 1),
            model.truths(secrets).permute(2, 0, 1),
        )
        surprise = -(torch.log_softmax(beliefs.contiguous(), dim=0) * truths * lesson.counts[:, None]).sum()

        return policy_loss + critic_loss + BELIEFS * surprise, {
            "entropy": entropy.sum(),
            "change": ((ratio - 1).abs() * lesson.is_own).sum(),
            "advantage²": (lesson.advantage.square() * lesson.is_own).sum(),
            "error²": error.square().sum(),
            "surprise": surprise,
        }
