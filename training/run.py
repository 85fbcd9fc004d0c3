"""One game's training, from its last checkpoint on."""

import random
import time
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from experience import gather
from house_rules import drawn_game
from learner import Learner
from scripted_players import seat_one_against_frozen, seat_players
from tables import Room, Tables
from torch_layers import TorchLayers

import spieltisch as st
from spieltisch.bots.learned.layers import Floats
from spieltisch.bots.learned.model import TEMPERATURE
from spieltisch.bots.learned.network import network_in

ROOMS = 16
STRETCH = 16
"""So many steps are played in each game before any is learned from."""
STRETCHES_FOR_A_NEW_ROOM = 3
WARM_UP = 0.01
SECONDS_BETWEEN_CHECKPOINTS = 60


@dataclass(frozen=True, kw_only=True)
class Plan:
    game: str
    millions: float
    """Of steps."""
    games: int
    """That are played at once."""
    rate: float
    """Of learning, at its highest."""
    temperature: float
    """At the start."""
    seed: int = 1
    bfloat16: bool = False
    further: bool = False
    """It starts from the installed weights."""
    exploit: bool = False
    """It also plays against them."""


class Run:
    def __init__(self, plan: Plan, folder: Path) -> None:
        self.plan = plan
        self.checkpoint = folder / f"{plan.game}{'-exploiter' * plan.exploit}.pt"
        saved = torch.load(self.checkpoint) if self.checkpoint.exists() else None
        self.stretches: int = saved["stretches"] if saved else 0
        self.lot = random.Random(f"{plan.seed} {self.stretches}")
        self.chance = st.Rng(self.lot.getrandbits(60))
        torch.manual_seed(self.lot.getrandbits(60))

        installed = network_in(f"spieltisch.games.{plan.game}.bot")
        self.model = installed.model
        self.tables = Tables(self.model, self._new_room, ROOMS)
        precision = torch.bfloat16 if plan.bfloat16 else torch.float32
        self.frozen = TorchLayers(installed.layers.weights, precision) if plan.exploit else None
        start = installed.layers.weights if plan.further or plan.exploit else {}
        self.layers = TorchLayers(
            {key: each.numpy() for key, each in saved["weights"].items()} if saved else start, precision
        )
        self._make_weights()
        self.learner = Learner(self.model, self.layers)
        for optimiser, state in zip(self.learner.optimisers, saved["optimisers"] if saved else [], strict=False):
            optimiser.load_state_dict(state)

    def train(self) -> None:
        plan, steps = self.plan, STRETCH * self.tables.size
        planned, saved_at = max(1, round(plan.millions * 1e6 / steps)), time.monotonic()
        while self.stretches < planned:
            progress = (self.stretches + 0.5) / planned
            rate = plan.rate * min(progress / WARM_UP, 1.0, 1.5 * (1.0 - progress))
            temperature = plan.temperature * (TEMPERATURE / plan.temperature) ** progress
            lessons = gather(self.model, self.layers, self.frozen, self.tables, STRETCH, self.chance)
            for lesson in self.lot.sample(lessons, STRETCH):
                self.learner.learn(lesson, rate, temperature)
            self.stretches += 1
            if self.stretches % STRETCHES_FOR_A_NEW_ROOM == 0:
                self.tables.renew_a_room(self.stretches // STRETCHES_FOR_A_NEW_ROOM)
            if self.stretches == planned or time.monotonic() - saved_at > SECONDS_BETWEEN_CHECKPOINTS:
                self._save()
                print(f"{plan.game}, {self.stretches * steps:,} steps: {self.learner.report()}", flush=True)
                saved_at = time.monotonic()

    def write_weights(self, path: Path) -> None:
        draft = path.with_suffix(".draft.npz")
        halved: dict[str, Floats] = {name: numbers.astype(np.float16) for name, numbers in self.layers.fitted().items()}
        np.savez(draft, allow_pickle=False, **halved)
        draft.replace(path)

    def _new_room(self) -> Room:
        game = st.load(self.plan.game) if self.plan.exploit else drawn_game(self.plan.game, self.lot)
        seat = seat_one_against_frozen if self.plan.exploit else seat_players
        return Room(self.model, game, max(1, self.plan.games // ROOMS), seat, self.lot)

    def _make_weights(self) -> None:
        rows = torch.from_numpy(self.tables.look().rows[:1]).to(self.layers.precision)
        self.model.heads(self.layers, rows)

    def _save(self) -> None:
        draft = self.checkpoint.with_suffix(".draft")
        weights = {name: numbers.detach() for name, numbers in self.layers.parameters.items()}
        optimisers = [optimiser.state_dict() for optimiser in self.learner.optimisers]
        torch.save({"stretches": self.stretches, "weights": weights, "optimisers": optimisers}, draft)
        draft.replace(self.checkpoint)
        self.write_weights(self.checkpoint.with_suffix(".npz"))
