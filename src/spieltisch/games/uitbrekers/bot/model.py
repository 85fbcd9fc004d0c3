"""The network of De Uitbrekers. All discs are alike, so one small network looks at each, and they compare notes."""

import math
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from spieltisch.bots.learned.layers import Array, Floats, Layers
from spieltisch.bots.learned.model import Model
from spieltisch.core import bits, slots
from spieltisch.games.uitbrekers.bot.inputs import (
    ABOUT_A_DISC,
    ABOUT_THE_RACE,
    IN_A_BOAT,
    UitbrekersInputs,
    fields_to_go,
)
from spieltisch.games.uitbrekers.rules import bets, dice, steps
from spieltisch.games.uitbrekers.rules.bets import BETS
from spieltisch.games.uitbrekers.rules.pieces import ALL_DISCS, BOATS, DISCS, WHITE
from spieltisch.games.uitbrekers.rules.state import UitbrekersState

WIDTH = 96
CERTAINLY = 40.0
"""As a logit."""
IMPATIENCE = 0.0002
"""In winning chance for a field, at the start of a race."""

# What the policy gives for each disc. A take's logit is the sum of those of its dice.
TAKEN, TAKEN_WITH_WHITE, FOR_WHITE, MOVED, PULLED = PARTS = range(5)

BOATS_BY_BET = np.array([bets.boats_by_disc(bet) for bet in range(BETS)])
SEATINGS = np.eye(BOATS, dtype=np.float32)[BOATS_BY_BET].reshape(BETS, DISCS * BOATS)
"""By bet or outcome: 1 where a disc is in a boat."""


def _steps_and_their_parts() -> tuple[NDArray[np.intp], Floats]:
    takes = [step for step in range(steps.TAKE + 1, steps.MOVE) if _is_ever_taken(steps.dice_taken(step))]
    parts = np.zeros((DISCS, len(PARTS), len(takes) + 2 * DISCS), np.float32)
    for column, step in enumerate(takes):
        with_white = bits.has(steps.dice_taken(step), WHITE)
        parts[bits.members(steps.dice_taken(step) & ALL_DISCS), TAKEN_WITH_WHITE if with_white else TAKEN, column] = 1
        parts[:, FOR_WHITE, column] = with_white / 2
    for disc in range(DISCS):
        parts[disc, MOVED, len(takes) + disc] = parts[disc, PULLED, len(takes) + DISCS + disc] = 1
    return np.array([*takes, *range(steps.MOVE, steps.ROLL)]), parts.reshape(DISCS * len(PARTS), -1)


def _is_ever_taken(taken: int) -> bool:
    return 0 < bits.size(taken & ALL_DISCS) <= dice.limits(0)[0]


class UitbrekersModel(Model):
    known = ABOUT_THE_RACE + DISCS * ABOUT_A_DISC
    secrets = 0
    steps, parts_of_steps = _steps_and_their_parts()
    traits = SEATINGS
    simulations = 150
    trust = 8.0

    def inputs(self, game: Any) -> UitbrekersInputs:
        return UitbrekersInputs(game, game.setup)

    def think(self, layers: Layers, known: Array) -> Array:
        discs = layers.linear("disc", _by_disc(known[:, ABOUT_THE_RACE:]), WIDTH, biased=False)
        discs += layers.linear("race", known[:, :ABOUT_THE_RACE], WIDTH)[:, None]
        discs = layers.rectified(discs)
        for name in ("first", "second", "third", "fourth"):
            discs = _compared(layers, name, discs)
        return discs

    def policy(self, layers: Layers, thoughts: Array, known: Array) -> Array:
        parts = layers.precise(layers.linear("policy.out", thoughts, len(PARTS)))
        return parts.reshape(len(parts), -1) @ layers.constant(self.parts_of_steps)

    def critic(self, layers: Layers, thoughts: Array, known: Array, secrets: Array) -> Array:
        boarded = _by_disc(known[:, ABOUT_THE_RACE:])[:, :, IN_A_BOAT : IN_A_BOAT + BOATS]
        logits = layers.precise(layers.linear("critic.out", thoughts, BOATS)) + CERTAINLY * layers.precise(boarded)
        return logits.reshape(len(logits), -1)

    def stakes(self, states: list[UitbrekersState]) -> Floats:
        first = states[0]
        scores = points_by_bet(first.setup.boat_values)[[list(state.bets) for state in states]]
        scores += np.array(first.scores, np.int16)[:, None]
        behind = scores - scores.max(axis=1, keepdims=True)
        blur = spread(first.setup.boat_values, first.setup.races - first.race)
        shares: Floats = np.exp(behind / np.float32(blur)) if blur else (behind == 0).astype(np.float32)
        shares /= shares.sum(axis=1, keepdims=True)
        return shares

    def urgency(self, inputs: UitbrekersInputs) -> float:
        """It grows with the length of the race, so that players who pull against each other come to an end."""
        return IMPATIENCE * (1.0 + inputs.overdue() ** 3)

    def distance(self, state: Any) -> float:
        return int(fields_to_go(state.board))


def spread(boat_values: int, races_to_come: int) -> float:
    """How much the races to come blur a lead, in points."""
    variances = [0.4, 0.4, 0.4, 0.15]  # of how many in each boat are right
    squares = sum(value**2 * each for value, each in zip(slots.to_list(boat_values, BOATS), variances, strict=True))
    return 0.75 * math.sqrt(squares * races_to_come)


@lru_cache(maxsize=16)
def points_by_bet(boat_values: int) -> NDArray[np.int16]:
    """By bet and outcome. A bet that comes true shows what each boat pays for a disc in it."""
    values = np.tile(np.array(slots.to_list(boat_values, BOATS), np.float32), DISCS)
    return np.asarray((SEATINGS * values) @ SEATINGS.T, np.int16)


def _by_disc(numbers: Array) -> Array:
    return numbers.reshape(len(numbers), DISCS, -1)


def _compared(layers: Layers, name: str, discs: Array) -> Array:
    """Each disc's thoughts, with what follows from them and from those of all discs."""
    more = layers.linear(f"{name}.own", discs, WIDTH, biased=False)
    more += layers.linear(f"{name}.all", layers.mean(discs), WIDTH)[:, None]
    return discs + layers.rectified(more)


MODEL = UitbrekersModel()
