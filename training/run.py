"""One game's training, from its last checkpoint on. It learns while the generators play."""

import multiprocessing
import pickle
import random
import time
from collections import deque
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import generator
import imitation
import numpy as np
import torch
from experience import Lesson
from learner import Learner
from plan import STRETCH, Plan
from torch_layers import TorchLayers

from spieltisch.bots.learned.layers import Floats
from spieltisch.bots.learned.model import TEMPERATURE
from spieltisch.bots.learned.network import network_in

WARM_UP = 0.01
SECONDS_BETWEEN_CHECKPOINTS = 60


class Run:
    def __init__(self, plan: Plan, folder: Path) -> None:
        self.plan = plan
        self.checkpoint = folder / f"{plan.game}{'-exploiter' * plan.exploit}.pt"
        self.weights_file = self.checkpoint.with_suffix(".npz")
        saved = torch.load(self.checkpoint, map_location="cpu") if self.checkpoint.exists() else None
        self.stretches: int = saved["stretches"] if saved else 0
        self.lot = random.Random(f"{plan.seed} {self.stretches}")
        torch.manual_seed(self.lot.getrandbits(60))

        device = "cuda" if torch.cuda.is_available() else "cpu"
        # Without a graphics processor, learning takes about half as long as playing.
        self.generators = max(1, plan.cores - 1 if device == "cuda" else plan.cores - plan.cores // 3)
        torch.set_num_threads(max(1, plan.cores - self.generators))
        torch.set_flush_denormal(True)

        installed = network_in(plan.package)
        self.model = installed.model
        start = imitation.without_tables(installed.layers.weights) if plan.further or plan.exploit else {}
        weights = {name: each.numpy() for name, each in saved["weights"].items()} if saved else start
        self.layers = TorchLayers(weights, plan.precision, device)
        self.model.heads(self.layers, torch.zeros(1, self.model.known + self.model.secrets).to(device, plan.precision))
        self.learner = Learner(self.model, self.layers, plan.policy_weight)
        for optimiser, state in zip(self.learner.optimisers, saved["optimisers"] if saved else [], strict=False):
            optimiser.load_state_dict(state)

    def train(self) -> None:
        plan, steps = self.plan, STRETCH * self.plan.games
        planned, saved_at = max(1, round(plan.millions * 1e6 / steps)), time.monotonic()
        for lessons in self._stretches(planned - self.stretches):
            progress = (self.stretches + 0.5) / planned
            rate = plan.rate * min(progress / WARM_UP, 1.0, 1.5 * (1.0 - progress))
            temperature = plan.temperature * (TEMPERATURE / plan.temperature) ** progress
            for lesson in self.lot.sample(lessons, STRETCH):
                self.learner.learn(lesson, rate, temperature)
            self.stretches += 1
            if self.stretches == planned or time.monotonic() - saved_at > SECONDS_BETWEEN_CHECKPOINTS:
                self._save()
                print(f"{plan.game}, {self.stretches * steps:,} steps: {self.learner.report()}", flush=True)
                saved_at = time.monotonic()
        self._write_weights()

    def _stretches(self, count: int) -> Iterator[list[Lesson]]:
        """From each generator in turn, so that the result does not depend on which is quicker."""
        spawn = multiprocessing.get_context("spawn")
        with ExitStack() as stack:
            seeds = [f"{self.plan.seed} {self.stretches} {number}" for number in range(min(self.generators, count))]
            processes = [
                stack.enter_context(ProcessPoolExecutor(1, spawn, generator.start, (self.plan, seed))) for seed in seeds
            ]
            due = deque(process.submit(generator.play_a_stretch, self.layers.fitted()) for process in processes)
            for number in range(count):
                lessons = due.popleft().result()
                if number + len(processes) < count:
                    due.append(
                        processes[number % len(processes)].submit(generator.play_a_stretch, self.layers.fitted())
                    )
                yield pickle.loads(lessons)

    def _write_weights(self) -> None:
        weights = self.layers.fitted()
        if self.plan.game == "uitbrekers":
            weights |= imitation.tables(weights, self.plan.games, self.lot.getrandbits(60))
        halved: dict[str, Floats] = {name: numbers.astype(np.float16) for name, numbers in weights.items()}
        np.savez(self.weights_file, allow_pickle=False, **halved)

    def _save(self) -> None:
        draft = self.checkpoint.with_suffix(".draft")
        weights = {name: numbers.detach().cpu() for name, numbers in self.layers.parameters.items()}
        optimisers = [optimiser.state_dict() for optimiser in self.learner.optimisers]
        torch.save({"stretches": self.stretches, "weights": weights, "optimisers": optimisers}, draft)
        draft.replace(self.checkpoint)
