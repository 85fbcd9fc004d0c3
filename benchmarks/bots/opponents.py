"""Players to test the bots against, besides the levels: sensible ones, and a rival with other weights."""

from functools import cache
from pathlib import Path

from people import sensible

import spieltisch as st
from spieltisch.bots.learned.network import Network, network_in, read_weights
from spieltisch.bots.learned.parts import Learned


@cache
def _network(game: str, path: str) -> Network:
    return Network(network_in(f"spieltisch.games.{game}.bot").model, read_weights(Path(path)))


class Trained:
    """`strong`, with other weights."""

    def __init__(self, network: Network, seed: int) -> None:
        self.network, self.rng = network, st.Rng(seed)

    def choose(self, view: st.View) -> int:
        learned = Learned(f"spieltisch.games.{view.game.name}.bot")
        step = learned.evaluator_with(self.network, view, self.rng, 1.0).instinct()
        assert step is not None
        return step


def player(game: str, name: str, seed: int, effort: float) -> st.Bot:
    if name.endswith(".npz"):
        return Trained(_network(game, name), seed)
    return sensible(game, seed) if name == "sensible" else st.bot(name, seed=seed, effort=effort)
