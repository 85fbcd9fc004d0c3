"""Fits the network of De Uitbrekers' forecast, from nothing. Needs the compiled engine, and a few minutes.

It learns to give a race's true outcome a high probability, from positions on the way there. At first the skilful
seats go by the rule of thumb, which is quick. Then they plan their turns with the network itself.
"""

from collections.abc import Iterator
from typing import cast

import numpy as np
import weights_file
from librt.vecs import vec
from mypy_extensions import i64
from numpy.typing import NDArray

import spieltisch as st
from spieltisch.bots.styles import BY_THE_BOOK, CARELESS, SKILFUL
from spieltisch.core import bits
from spieltisch.games.uitbrekers.bot import features, network
from spieltisch.games.uitbrekers.bot.forecast import Forecast
from spieltisch.games.uitbrekers.bot.payoffs import Guess, Payoffs
from spieltisch.games.uitbrekers.bot.planner import Planner, after
from spieltisch.games.uitbrekers.bot.playouts import Playouts
from spieltisch.games.uitbrekers.rules import bets, steps
from spieltisch.games.uitbrekers.rules.pieces import BOATS, DISCS, boat_of
from spieltisch.games.uitbrekers.rules.state import TAKING, UitbrekersState

Array = NDArray[np.float32]
Examples = list[tuple[Array, Array]]

PASSES = [6_000, 4_000, 10_000, 16_000]
"""Races in each."""
MIXED_TABLE = [BY_THE_BOOK] * 4 + [SKILFUL] * 5 + [CARELESS]
PLAIN_TABLE = [BY_THE_BOOK] * 5 + [CARELESS]
BATCH = 256
INPUTS = 1 + features.WISHES + features.STANDING
NETWORKS = max(network.STAGES) + 1
IMPATIENCE = 0.0005
LONGEST_RACE = 200
GAMES = [
    st.load("uitbrekers", players=players, path_length=length, counting=counting)
    for players in (2, 3, 4, 4, 4, 5, 6)
    for length in (12, 24, 24, 24, 24, 24, 40)
    for counting in ("every_field", "every_field", "every_field", "skip_occupied")
]
DICE_TAKEN = {steps.TAKE + dice: bits.members(dice) for dice in range(steps.DICE_SETS)}
SEATINGS = np.array(
    [np.eye(BOATS, dtype=np.float32)[bets.boats_by_disc(outcome)].ravel() for outcome in range(bets.BETS)]
)
"""By outcome, a one for each disc's boat."""


def planned_turn(state: UitbrekersState, planner: Planner, playouts: Playouts) -> UitbrekersState:
    gains = planner.gains(state)
    state = after(state, max(state.legal_steps(), key=lambda take: sum(gains[die] for die in DICE_TAKEN[take])))
    playouts.roll(state)
    return planner.best_ending(state)[1]


def race(styles: list[int], planning: bool, rng: st.Rng) -> Iterator[tuple[UitbrekersState, Guess]]:
    """The state before each turn, and at the end."""
    state = cast(UitbrekersState, rng.choice(GAMES).new_state().sketch())
    while state.phase != TAKING:
        state.perform(state.draw_chance(rng) if state.actor == st.CHANCE else rng.below(bets.BETS))
    truth = Guess(state.bets, vec[i64]([rng.choice(styles) for _ in state.bets]))
    planners = [seat for seat, style in enumerate(truth.styles) if planning and style == SKILFUL]
    forecasts = {seat: Forecast(Payoffs(state.setup, [truth], seat, state.points[:], 0)) for seat in planners}
    playouts = Playouts(rng)
    for turn in range(LONGEST_RACE):
        yield state, truth
        if state.is_over:
            return
        if state.player in forecasts:
            planner = Planner(forecasts[state.player], IMPATIENCE * (1 + (turn / 40) ** 3))
            state = planned_turn(state, planner, playouts)
        else:
            state = cast(UitbrekersState, state.sketch())
            playouts.play(state, truth, 1)


def inputs_of(state: UitbrekersState, truth: Guess, discs: list[int]) -> Array:
    inputs, standing = np.ones((len(discs), INPUTS), np.float32), vec[float]([0.0] * features.STANDING)
    wishes = np.asarray(features.wishes(state.board, state.player, [truth])).reshape(DISCS, -1)
    inputs[:, 1 : 1 + features.WISHES] = wishes[discs]
    for place, disc in enumerate(discs):
        features.standing(state.board, disc, standing)
        inputs[place, -features.STANDING :] = standing
    return inputs


def collect(races: int, styles: list[int], planning: bool, rng: st.Rng) -> Examples:
    """By the number of discs in the boats: for each racing disc its inputs, and a one for the boat that it reached."""
    inputs: list[list[Array]] = [[] for _ in network.STAGES]
    reached: list[list[list[int]]] = [[] for _ in network.STAGES]
    stride = 2 if planning else 6
    for _ in range(races):
        *turns, (end, _) = race(styles, planning, rng)
        if end.is_over:
            boats = bets.boats_by_disc(bets.perfect_bet(end.board.order))
            for state, truth in turns[rng.below(stride) :: stride]:
                discs = bits.members(state.board.racing)
                inputs[state.board.boarded].append(inputs_of(state, truth, discs))
                reached[state.board.boarded].append([boats[disc] for disc in discs])
    return [(np.array(x), np.eye(BOATS, dtype=np.float32)[y]) for x, y in zip(inputs, reached, strict=True)]


def seatings_left(boarded: int) -> Array:
    """For each way to seat the racing discs, a one for each disc's boat."""
    seated = [disc * BOATS + boat_of(disc) for disc in range(boarded)]
    return SEATINGS[SEATINGS[:, seated].all(axis=1), boarded * BOATS :]


class Learner:
    """The networks, laid out as the engine has them, and Adam's running means."""

    def __init__(self) -> None:
        self.shuffler = np.random.default_rng(1)
        self.weights = self.shuffler.normal(0, 0.2, (NETWORKS, network.HIDDEN, network.UNIT)).astype(np.float32)
        self.slope, self.size = np.zeros_like(self.weights), np.full_like(self.weights, 1e-3)
        self.seatings = [seatings_left(boarded) for boarded in range(len(network.STAGES))]

    def learn(self, examples: Examples, rate: float) -> float:
        """One pass in random order. Returns the mean loss."""
        batches = [
            (boarded, rows)
            for boarded, (inputs, _) in enumerate(examples)
            for rows in np.array_split(self.shuffler.permutation(len(inputs)), len(inputs) // BATCH + 1)
        ]
        losses = []
        for place in self.shuffler.permutation(len(batches)):
            boarded, rows = batches[place]
            loss, gradient = self.gradient(boarded, examples[boarded][0][rows], examples[boarded][1][rows])
            stage = network.STAGES[boarded]
            self.slope[stage] += 0.1 * (gradient - self.slope[stage])
            self.size[stage] += 0.01 * (gradient**2 - self.size[stage])
            self.weights[stage] -= rate * self.slope[stage] / (np.sqrt(self.size[stage]) + 1e-6)
            losses.append(loss)
        return float(np.mean(losses))

    def gradient(self, boarded: int, inputs: Array, reached: Array) -> tuple[float, Array]:
        weights, seatings, count = self.weights[network.STAGES[boarded]], self.seatings[boarded], len(inputs)
        inputs, reached = inputs.reshape(-1, INPUTS), reached.reshape(count, -1)
        level = inputs @ weights[:, :INPUTS].T
        root = np.sqrt(level * level + 0.25)
        hidden = 0.5 * (level + root)
        logits = (hidden @ weights[:, INPUTS:]).reshape(count, -1)
        scores = logits @ seatings.T - (logits * reached).sum(axis=1, keepdims=True)
        odds = np.exp(np.minimum(scores, 60))
        total = odds.sum(axis=1, keepdims=True)
        error = ((odds @ seatings / total - reached) / count).reshape(-1, BOATS)
        inner = error @ weights[:, INPUTS:].T * hidden / root
        return float(np.log(total).mean()), np.hstack([inner.T @ inputs, hidden.T @ error])

    def hand_over(self) -> None:
        for place, weight in enumerate(self.weights.ravel()):
            network.WEIGHTS[place] = float(weight)


def joined(*collections: Examples) -> Examples:
    return [
        (np.concatenate([inputs for inputs, _ in parts]), np.concatenate([reached for _, reached in parts]))
        for parts in zip(*collections, strict=True)
    ]


def main() -> None:
    rng, learner = st.Rng(1), Learner()
    earlier: list[Examples] = []
    for number, races in enumerate(PASSES):
        fresh = collect(races, MIXED_TABLE, planning=number > 0, rng=rng)
        examples = joined(fresh, *earlier, collect(races, PLAIN_TABLE, planning=False, rng=rng))
        losses = [learner.learn(examples, rate) for rate in np.geomspace(0.015, 0.0005, 8)]
        learner.hand_over()
        earlier = [fresh] if number > 1 else []
        print(f"{races} races: loss {losses[-1]:.3f}", flush=True)
    weights_file.write("uitbrekers", learner.weights.ravel())


if __name__ == "__main__":
    main()
