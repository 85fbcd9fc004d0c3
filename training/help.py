"""Fits the weights of the features in Help!, from nothing. Needs the compiled engine, and a few minutes.

Each pass plays by the latest weights, tries every step of many positions in a few playouts, and fits the weights
to the differences between a position's steps by least squares.
"""

from collections.abc import Iterator
from itertools import islice
from typing import cast

import numpy as np
import weights_file
from numpy.typing import NDArray

import spieltisch as st
from spieltisch.bots.styles import BY_THE_BOOK, CARELESS, SKILFUL
from spieltisch.core import bits
from spieltisch.games.help.bot import features
from spieltisch.games.help.bot.playouts import Playouts
from spieltisch.games.help.rules.state import HelpState

PASSES = [40_000, 80_000, 150_000, 300_000]
"""Positions in each."""
MEMORY = 0.4
"""How much the earlier passes still count."""
PLAYOUTS = 8
MOST_STEPS = 8
RIDGE = 25.0
STYLES = [BY_THE_BOOK] * 4 + [SKILFUL] * 5 + [CARELESS]
GAMES = [
    st.load("help", players=players, zap=zap, target=1)
    for players in (3, 4, 4, 5)
    for zap in ("close_row", "close_row", "remove_last")
]

Matrix = NDArray[np.float64]


def positions(rng: st.Rng) -> Iterator[tuple[HelpState, Playouts]]:
    """Those in which a skilful seat has a choice."""
    while True:
        state = cast(HelpState, rng.choice(GAMES).new_state().sketch())
        players, trials = Playouts(state, rng), Playouts(state, rng)
        for seat in range(state.game.players):
            players.styles[seat] = trials.styles[seat] = rng.choice(STYLES)
        while (actor := state.actor) is not None:
            if actor != st.CHANCE and players.styles[actor] == SKILFUL and len(state.legal_steps()) > 1:
                yield state, trials
            state.perform(players.chance(state) if actor == st.CHANCE else players.choice(state))


def tried(state: HelpState, playouts: Playouts, rng: st.Rng) -> tuple[list[features.Traits], list[float]]:
    """For some of the legal steps, their traits and how often they score."""
    steps = state.legal_steps()
    while len(steps) > MOST_STEPS:
        steps.remove(rng.choice(steps))
    undecided = 1 - 2 / state.game.players
    scored = [0.0] * len(steps)
    for _ in range(PLAYOUTS):
        playouts.luck.renew()
        for place, step in enumerate(steps):
            future = cast(HelpState, state.sketch())
            future.perform(step)
            scorers = playouts.scorers(future)
            scored[place] += (bits.has(scorers, state.to_act) if scorers else undecided) / PLAYOUTS
    return [features.traits(state, step) for step in steps], scored


def normal_equations(count: int, rng: st.Rng) -> tuple[Matrix, Matrix]:
    """Each step is set against the next one of its position, the last against the first."""
    traits: list[features.Traits] = []
    gains: list[float] = []
    rivals: list[int] = []
    for state, playouts in islice(positions(rng), count):
        found, scored = tried(state, playouts, rng)
        rivals += [*range(len(traits) + 1, len(traits) + len(found)), len(traits)]
        traits += found
        gains += scored
    own, size = np.array(traits), features.TRAITS
    lead = np.array(gains) - np.array(gains)[rivals]
    columns = [(sign, column) for sign, side in ((1, own), (-1, own[rivals])) for column in side.T]
    square, right = np.zeros(size * size), np.zeros(size)
    for sign, column in columns:
        right += sign * np.bincount(column, lead, size)
        for other_sign, other in columns:
            square += sign * other_sign * np.bincount(column * size + other, minlength=size * size)
    return square.reshape(size, size), right


def main() -> None:
    rng, size = st.Rng(1), features.TRAITS
    square, right, weights = np.zeros((size, size)), np.zeros(size), np.zeros(size)
    for count in PASSES:
        for place, weight in enumerate(weights):
            features.WEIGHTS[place] = weight
        new_square, new_right = normal_equations(count, rng)
        square, right = MEMORY * square + new_square, MEMORY * right + new_right
        weights[:] = np.linalg.solve(square + RIDGE * np.eye(size), right)
        print(f"{count} positions", flush=True)
    weights_file.write("help", weights)


if __name__ == "__main__":
    main()
