"""A game's model with its weights: what it makes of one seat's view, and of many simulations at once."""

from functools import cache
from importlib import import_module, resources
from pathlib import Path

import numpy as np
from librt.vecs import vec
from mypy_extensions import i64
from numpy.typing import NDArray
from threadpoolctl import ThreadpoolController

from spieltisch.bots import simulations as many
from spieltisch.bots.inputs import NO_OUTCOME, Guess
from spieltisch.bots.learned.layers import Floats, Layers, softmax
from spieltisch.bots.learned.model import SWING, TEMPERATURE, Model
from spieltisch.bots.simulations import Simulation
from spieltisch.core.tensor import Tensor

AT_ONCE = 128
"""So many rows' thoughts fit into the processor's cache."""
THREADS = ThreadpoolController()
"""Left to itself, NumPy spreads each product over all cores, which the other workers need."""


class Glance:
    """At a position, by the seat that is to choose. Of several guesses at it, it gives the mean."""

    def __init__(self, network: "Network", guesses: list[Guess], seat: int) -> None:
        tensor = Tensor()
        for state, inputs in guesses:
            inputs.write_known(state, seat, tensor)
        self.model, self.layers = network.model, network.layers
        self.known = np.array(tensor.buffer(), np.float32).reshape(len(guesses), -1)
        self.thoughts = self.model.think(self.layers, self.known)
        self._worths = TEMPERATURE * SWING * np.exp(self.model.swing(self.layers, self.thoughts))
        self.worth_of_a_logit = float(self._worths.mean())
        """In winning chance."""

    def logits(self, legal: list[int]) -> dict[int, float]:
        """Of the steps that the policy weighs."""
        logits = (
            self._worths / self._worths.sum() @ self.model.policy(self.layers, self.thoughts, self.known)
        ).tolist()
        return {step: logits[self.model.columns[step]] for step in legal if step in self.model.columns}


class Network:
    def __init__(self, model: Model, weights: dict[str, Floats]) -> None:
        self.model, self.layers = model, Layers(weights)

    def play_on(self, simulations: list[Simulation]) -> None:
        """The policy's first choice is taken in each."""
        model, num_steps = self.model, simulations[0].state.game.num_steps
        columns = np.flatnonzero(model.steps < num_steps)
        with THREADS.limit(limits=1, user_api="blas"):
            for first in range(0, len(simulations), AT_ONCE):
                some = simulations[first : first + AT_ONCE]
                known = self._rows(some)[:, : model.known]
                logits = model.policy(self.layers, model.think(self.layers, known), known)[:, columns]
                legal = np.frombuffer(memoryview(many.masks(some, num_steps)), np.bool_).reshape(len(some), -1)
                steps = model.steps[columns]
                many.take_steps(some, steps[np.where(legal[:, steps], logits, -np.inf).argmax(axis=1)].tolist())

    def forecast(self, simulations: list[Simulation]) -> Floats:
        """For each, the odds of each outcome."""
        model, outcomes = self.model, as_array(many.outcomes(simulations))
        odds = np.zeros((len(simulations), len(model.traits)), np.float32)
        ended, going_on = np.flatnonzero(outcomes != NO_OUTCOME), np.flatnonzero(outcomes == NO_OUTCOME)
        odds[ended, outcomes[ended]] = 1
        with THREADS.limit(limits=1, user_api="blas"):
            for first in range(0, len(going_on), AT_ONCE):
                places = going_on[first : first + AT_ONCE]
                rows = self._rows([simulations[place] for place in places.tolist()])
                known, secrets = rows[:, : model.known], rows[:, model.known :]
                critic = model.critic(self.layers, model.think(self.layers, known), known, secrets)
                odds[places] = softmax(critic @ model.traits.T)
        return odds

    def _rows(self, simulations: list[Simulation]) -> Floats:
        rows = np.empty((len(simulations), self.model.known + self.model.secrets), np.float32)
        many.write_rows(simulations, rows.reshape(-1))
        return rows


def as_array(numbers: vec[i64]) -> NDArray[np.int64]:
    return np.array(numbers, np.int64)


def read_weights(path: Path) -> dict[str, Floats]:
    with np.load(path) as stored:
        return {name: stored[name].astype(np.float32) for name in stored}


def network_in(package: str, weights: Path | None = None) -> Network:
    """A game's `bot` package has the module `model`, with a `MODEL`, and `weights.npz`."""
    return _loaded(package, weights)


@cache
def _loaded(package: str, weights: Path | None) -> Network:
    with resources.as_file(resources.files(package) / "weights.npz") as path:
        return Network(import_module(f"{package}.model").MODEL, read_weights(weights or path))
