"""What a game supplies so that bots can learn it, and search with what they have learned."""

from abc import ABC, abstractmethod
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from spieltisch.bots.inputs import Inputs
from spieltisch.bots.learned.layers import Array, Floats, Layers
from spieltisch.core.state import State

SWING = 0.03
TEMPERATURE = 0.05
"""By the end of training, a logit stands for this share of a swing."""


class Model(ABC):
    """One network with three heads: a policy, beliefs about the others' secrets, and a critic that is told them.

    The critic forecasts the outcome of the round or race. What an outcome is worth follows from the rules.
    """

    known: int
    """So many numbers at the start of a row are what the seat knows."""
    secrets: int
    """So many follow. A model with none is given guesses among what it knows, and has no beliefs."""
    steps: NDArray[np.intp]
    """The steps that the policy weighs. Where none of them is legal, any step is as good as another."""
    traits: Floats
    """A row for each outcome. Its logit is the sum of its traits, each times what the critic gives for that trait."""
    simulations: int
    """For a choice, at a tenth of `expert`'s effort."""
    trust: float
    """For how many simulations the policy's opinion counts."""

    @cached_property
    def columns(self) -> dict[int, int]:
        """For each of `steps`, its place."""
        return {step: column for column, step in enumerate(self.steps.tolist())}

    @abstractmethod
    def inputs(self, game: Any) -> Inputs: ...

    # The network.

    @abstractmethod
    def think(self, layers: Layers, known: Array) -> Array:
        """What the three heads have in common."""

    @abstractmethod
    def policy(self, layers: Layers, thoughts: Array, known: Array) -> Array:
        """A logit for each of `steps`."""

    def beliefs(self, layers: Layers, thoughts: Array, known: Array) -> Array:
        """For each secret, a logit for each thing that it may be."""
        raise NotImplementedError

    @abstractmethod
    def critic(self, layers: Layers, thoughts: Array, known: Array, secrets: Array) -> Array:
        """A number for each trait of an outcome."""

    def swing(self, layers: Layers, thoughts: Array) -> Array:
        """How far apart such a choice's steps tend to be in winning chance: the logarithm of a multiple of `SWING`."""
        summary = thoughts if len(thoughts.shape) == 2 else layers.mean(thoughts)
        return layers.precise(layers.linear("swing.out", summary, 1))[:, 0]

    def heads(self, layers: Layers, rows: Array) -> list[Array]:
        """All that the network makes of these rows."""
        known, secrets = rows[:, : self.known], rows[:, self.known :]
        thoughts = self.think(layers, known)
        return [
            self.policy(layers, thoughts, known),
            self.swing(layers, thoughts),
            self.critic(layers, thoughts, known, secrets),
            *([self.beliefs(layers, thoughts, known)] if self.secrets else []),
        ]

    # What its results mean.

    def truths(self, secrets: Array) -> Array:
        """In the shape of `beliefs`: how often the secret is that thing."""
        raise NotImplementedError

    @abstractmethod
    def stakes(self, states: list[Any]) -> Floats:
        """By state, seat and outcome: the chance to win the game. The states differ in their secrets alone."""

    def urgency(self, inputs: Any) -> float:
        """The winning chance that a seat gives up to be one unit of `distance` nearer the end."""
        return 0.0

    def distance(self, state: State) -> float:
        return 0.0
