"""What a run of training is to do."""

import os
from dataclasses import dataclass

import torch

STRETCH = 16
"""So many steps are played in each game before any is learned from."""


@dataclass(frozen=True, kw_only=True)
class Plan:
    game: str
    millions: float
    """Of steps."""
    games: int
    """That each generator plays at once."""
    rate: float
    """Of learning, at its highest."""
    temperature: float
    """At the start."""
    policy_weight: float
    """In the loss. Too much of it drowns what the critic and the beliefs teach the layers that all three share.

    Help! gives it more, because its `strong` is the policy alone and its critic has layers of its own.
    """
    share_compared: float
    """Of the choices, those at which several steps are tried. Only these teach the policy."""
    seed: int = 1
    cores: int = os.cpu_count() or 1
    bfloat16: bool = False
    further: bool = False
    """It starts from the installed weights."""
    exploit: bool = False
    """It also plays against them."""

    @property
    def package(self) -> str:
        return f"spieltisch.games.{self.game}.bot"

    @property
    def precision(self) -> torch.dtype:
        return torch.bfloat16 if self.bfloat16 else torch.float32


PLANS = {
    "help": Plan(
        game="help", millions=40, games=4096, rate=0.002, temperature=0.12, policy_weight=12.0, share_compared=0.35
    ),
    "uitbrekers": Plan(
        game="uitbrekers", millions=46, games=2048, rate=0.003, temperature=0.15, policy_weight=0.7, share_compared=0.2
    ),
}
