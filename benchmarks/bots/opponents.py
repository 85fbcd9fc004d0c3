"""Players to test the bots against, besides the levels: sensible ones, and a rival with other weights."""

from pathlib import Path

from people import sensible

import spieltisch as st
from spieltisch.bots.learned.parts import Learned


class Trained:
    """`strong`, with other weights."""

    def __init__(self, game: str, weights: Path, seed: int) -> None:
        self.learned, self.rng = Learned(f"spieltisch.games.{game}.bot", weights), st.Rng(seed)

    def choose(self, view: st.View) -> int:
        step = self.learned.evaluator(view, self.rng, 1.0).instinct()
        assert step is not None
        return step


def player(game: str, name: str, seed: int, effort: float) -> st.Bot:
    if name.endswith(".npz"):
        return Trained(game, Path(name), seed)
    return sensible(game, seed) if name == "sensible" else st.bot(name, seed=seed, effort=effort)
