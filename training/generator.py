"""Plays games for the learner, in a process of its own. There is one for each core."""

import gc
import pickle
import random

import torch
from experience import gather
from house_rules import drawn_game
from plan import Plan
from players import seating
from tables import Tables
from torch_layers import TorchLayers

import spieltisch as st
from spieltisch.bots.learned.layers import Floats
from spieltisch.bots.learned.network import network_in
from spieltisch.bots.style import NETWORK

SETS_OF_OPTIONS = 400

_started: list["Generator"] = []


class Generator:
    def __init__(self, plan: Plan, seed: str) -> None:
        lot, installed = random.Random(seed), network_in(plan.package)
        torch.manual_seed(lot.getrandbits(60))
        self.precision, self.share_compared = plan.precision, plan.share_compared
        self.frozen = TorchLayers(installed.layers.weights, self.precision) if plan.exploit else None
        games = [st.load(plan.game)] if plan.exploit else [drawn_game(plan.game, lot) for _ in range(SETS_OF_OPTIONS)]
        seat = (lambda players: [NETWORK] * players) if plan.exploit else seating(plan.game, lot)
        self.tables = Tables(installed.model, games, seat, plan.games, lot)


def start(plan: Plan, seed: str) -> None:
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    gc.set_threshold(200_000)  # simulations come and go by the thousand, and form no circles
    _started.append(Generator(plan, seed))


def play_a_stretch(weights: dict[str, Floats]) -> bytes:
    """Pickled here, or PyTorch would send them through shared memory, which a container has little of."""
    (generator,) = _started
    layers = TorchLayers(weights, generator.precision)
    return pickle.dumps(gather(layers, generator.frozen, generator.tables, generator.share_compared))
