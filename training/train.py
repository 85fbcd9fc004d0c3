"""Trains the games' networks by self-play, and writes each game's `bot/weights.npz`. See docs/training.md.

Interrupted, the same command carries on from its last checkpoint.
"""

import argparse
import random
import time
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from pathlib import Path

import numpy as np
import torch
from company import seat_one_against_frozen, seat_players
from experience import gather
from house_rules import drawn_game
from learner import Learner
from tables import Room, Tables
from torch_layers import TorchLayers

import spieltisch as st
from spieltisch.bots.learned.layers import Floats
from spieltisch.bots.learned.model import Model
from spieltisch.bots.learned.network import read_weights

ROOT = Path(__file__).resolve().parent.parent
MILLIONS = {"help": 200.0, "uitbrekers": 120.0}
ROOMS = 16
STRETCH = 16
STRETCHES_IN_A_ROOM = 48
WARM_UP = 0.01
SECONDS_BETWEEN_CHECKPOINTS = 60


class Run:
    def __init__(self, name: str, asked: argparse.Namespace) -> None:
        self.name, self.asked = name, asked
        self.model: Model = import_module(f"spieltisch.games.{name}.bot.model").MODEL
        self.checkpoint = asked.checkpoints / f"{name}.pt"
        saved = torch.load(self.checkpoint) if self.checkpoint.exists() else None
        self.stretches: int = saved["stretches"] if saved else 0
        self.lot = random.Random(f"{asked.seed} {self.stretches}")
        torch.manual_seed(self.lot.getrandbits(60))
        self.chance = st.Rng(self.lot.getrandbits(60))
        self.tables = Tables(self.model, self.new_room, ROOMS)
        precision = torch.bfloat16 if asked.bfloat16 else torch.float32
        start = read_weights(asked.start / f"{name}.npz") if asked.start else {}
        self.frozen = TorchLayers(start, precision) if asked.exploit else None
        self.layers = TorchLayers(
            {key: each.numpy() for key, each in saved["weights"].items()} if saved else start, precision
        )
        self.make_weights()
        self.learner = Learner(self.model, self.layers)
        for optimiser, state in zip(self.learner.optimisers, saved["optimisers"] if saved else [], strict=False):
            optimiser.load_state_dict(state)

    def new_room(self) -> Room:
        game = st.load(self.name) if self.asked.exploit else drawn_game(self.name, self.lot)
        seat = seat_one_against_frozen if self.asked.exploit else seat_players
        return Room(self.model, game, self.asked.games // ROOMS, seat, self.lot)

    def make_weights(self) -> None:
        rows = torch.from_numpy(self.tables.look().rows[:1]).to(self.layers.precision)
        known, secrets = rows[:, : self.model.known], rows[:, self.model.known :]
        thoughts = self.model.think(self.layers, known)
        self.model.policy(self.layers, thoughts, known)
        self.model.swing(self.layers, thoughts)
        self.model.beliefs(self.layers, thoughts, known)
        self.model.critic(self.layers, thoughts, known, secrets)

    def train(self) -> None:
        asked, steps = self.asked, STRETCH * self.tables.size
        planned = max(1, round((asked.millions or MILLIONS[self.name]) * 1e6 / steps))
        saved_at = time.monotonic()
        while self.stretches < planned:
            progress = (self.stretches + 0.5) / planned
            rate = asked.rate * min(progress / WARM_UP, 1.0, 1.5 * (1.0 - progress))
            temperature = asked.temperatures[0] * (asked.temperatures[1] / asked.temperatures[0]) ** progress
            lessons = gather(self.model, self.layers, self.frozen, self.tables, STRETCH, self.chance)
            for lesson in self.lot.sample(lessons, STRETCH):
                self.learner.learn(lesson, rate, temperature)
            self.stretches += 1
            if self.stretches % (STRETCHES_IN_A_ROOM // ROOMS) == 0:
                self.tables.renew_a_room(self.stretches * ROOMS // STRETCHES_IN_A_ROOM)
            if self.stretches == planned or time.monotonic() - saved_at > SECONDS_BETWEEN_CHECKPOINTS:
                self.save()
                print(
                    f"{self.name}: {self.stretches * steps / 1e6:.1f} million steps; {self.learner.report()}",
                    flush=True,
                )
                saved_at = time.monotonic()
        if not (asked.exploit or asked.keep_weights):
            write_weights(ROOT / f"src/spieltisch/games/{self.name}/bot/weights.npz", self.layers.fitted())

    def save(self) -> None:
        draft = self.checkpoint.with_suffix(".draft")
        weights = {name: numbers.detach() for name, numbers in self.layers.parameters.items()}
        optimisers = [optimiser.state_dict() for optimiser in self.learner.optimisers]
        torch.save({"stretches": self.stretches, "weights": weights, "optimisers": optimisers}, draft)
        draft.replace(self.checkpoint)
        write_weights(self.checkpoint.with_suffix(".npz"), self.layers.fitted())


def write_weights(path: Path, weights: dict[str, Floats]) -> None:
    draft = path.with_suffix(".draft.npz")
    np.savez(draft, allow_pickle=False, **{name: numbers.astype(np.float16) for name, numbers in weights.items()})
    draft.replace(path)


def train(name: str, asked: argparse.Namespace) -> None:
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    Run(name, asked).train()


def main() -> None:
    parser = argparse.ArgumentParser(description="Trains the bots' networks, each game on a core of its own.")
    parser.add_argument("--game", choices=MILLIONS, action="append", help="default: both")
    parser.add_argument("--millions", type=float, help=f"of steps; default: {MILLIONS}")
    parser.add_argument("--games", type=int, default=4096, help="that are played at once")
    parser.add_argument("--rate", type=float, default=0.001, help="of learning, at its highest")
    parser.add_argument("--temperatures", type=float, nargs=2, default=[0.005, 0.001], help="the first and the last")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--bfloat16", action="store_true", help="quicker on a processor that has it, else slower")
    parser.add_argument("--checkpoints", type=Path, default=ROOT / "checkpoints", help="a folder for this run")
    parser.add_argument("--start", type=Path, help="a folder with GAME.npz to start from")
    parser.add_argument("--exploit", action="store_true", help="learn to beat a table of the network in --start")
    parser.add_argument("--keep-weights", action="store_true", help="leave the package's weights as they are")
    asked = parser.parse_args()
    asked.checkpoints.mkdir(parents=True, exist_ok=True)
    names = asked.game or list(MILLIONS)
    with ProcessPoolExecutor(len(names)) as cores:
        list(cores.map(train, names, [asked] * len(names)))


if __name__ == "__main__":
    main()
