"""Tries a few steps of one choice under the same luck, and asks the critic about each.

This is what the policy learns from. The difference between two steps is far less noisy than the outcome of either.
"""

from dataclasses import dataclass

import numpy as np
import torch
from tables import Tables, Turn
from torch import Tensor
from torch_layers import TorchLayers

from spieltisch.bots import simulations as many
from spieltisch.bots.inputs import NO_OUTCOME
from spieltisch.bots.learned.model import Model
from spieltisch.bots.learned.network import as_array
from spieltisch.bots.luck import Luck
from spieltisch.bots.simulations import Simulation

AT_ONCE = 1024
"""So many rows' thoughts fit into the processor's cache."""
CANDIDATES = 4
CURIOSITY = 2.5
"""The policy's logits are divided by this, to pick the candidates and to weigh what they teach."""
LUCKS = 128
"""Each takes up memory, so several games share one."""
ILLEGAL = -1e4


@dataclass
class Comparison:
    """A row for each choice, and a column for each candidate."""

    columns: Tensor
    """Among the model's steps."""
    weights: Tensor
    """They sum to 1. Where there are too few legal steps, some are 0."""
    gains: Tensor
    """In winning chance, over the weighted mean."""


def forecast(model: Model, layers: TorchLayers, critic: Tensor) -> Tensor:
    """The odds of each outcome."""
    return torch.softmax(critic @ layers.constant(model.traits).T, dim=1)


def compare(layers: TorchLayers, tables: Tables, turn: Turn, games: Tensor, logits: Tensor) -> Comparison:
    """`logits` are the policy's in these games, with the illegal steps barred."""
    model = tables.model
    gumbel = -torch.rand(logits.shape).clamp_(min=1e-9).log_().neg_().log_()
    columns = (logits / CURIOSITY + gumbel).topk(CANDIDATES).indices
    picked = logits.gather(1, columns)
    is_legal = picked > ILLEGAL / 2
    counts, steps = is_legal.sum(dim=1).tolist(), model.steps[columns.numpy()].tolist()
    simulations: list[Simulation] = []
    urgency, luck = [], [Luck(tables.chance) for _ in range(LUCKS)]
    for game, count, candidates in zip(games.tolist(), counts, steps, strict=True):
        table, routes = tables.simulations[game], [[step] for step in candidates[:count]]
        simulations += many.try_routes(table.state, table.inputs, routes, luck[game % LUCKS])
        urgency.append(model.urgency(table.inputs))
    outcomes = as_array(many.outcomes(simulations))
    left = np.array([model.distance(each.state) for each in simulations]) * (outcomes == NO_OUTCOME)
    whose = np.repeat(games.numpy(), counts)
    chances = _chances(model, layers, simulations, torch.from_numpy(tables.stakes[whose, turn.actor[whose]]))
    worth = torch.zeros(columns.shape)
    worth[is_legal] = chances - torch.from_numpy(np.repeat(urgency, counts) * left).float()
    weights = torch.softmax(
        (picked / CURIOSITY).clamp(min=picked.max(dim=1, keepdim=True).values / CURIOSITY - 4), dim=1
    )
    weights = weights * is_legal / (weights * is_legal).sum(dim=1, keepdim=True)
    return Comparison(columns, weights, worth - (weights * worth).sum(dim=1, keepdim=True))


def _chances(model: Model, layers: TorchLayers, simulations: list[Simulation], stakes: Tensor) -> Tensor:
    outcomes = torch.from_numpy(as_array(many.outcomes(simulations)))
    chances = stakes.gather(1, outcomes.clamp(min=0)[:, None])[:, 0]
    for places in torch.split(torch.nonzero(outcomes == NO_OUTCOME)[:, 0], AT_ONCE):
        numbers = np.empty((len(places), model.known + model.secrets), np.float32)
        many.write_rows([simulations[place] for place in places.tolist()], numbers.reshape(-1))
        # PyTorch prepares its products anew for each shape, so the rows are padded to a few sizes.
        rows = torch.zeros(-len(places) % 128 + len(places), numbers.shape[1], dtype=layers.precision)
        rows[: len(places)] = torch.from_numpy(numbers)
        known, secrets = rows[:, : model.known], rows[:, model.known :]
        critic = model.critic(layers, model.think(layers, known), known, secrets)[: len(places)]
        chances[places] = (forecast(model, layers, critic) * stakes[places]).sum(dim=1)
    return chances
