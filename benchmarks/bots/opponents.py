"""Players to test the bots against: two who are less tidy than `casual`, as people are, and a trained rival."""

from functools import cache
from pathlib import Path
from typing import cast

import spieltisch as st
from spieltisch.bots.learned.evaluator import LearnedEvaluator
from spieltisch.bots.learned.network import Network, network_in, read_weights
from spieltisch.games.uitbrekers.bot import casual
from spieltisch.games.uitbrekers.bot.planner import evaluator_with
from spieltisch.games.uitbrekers.rules import bets
from spieltisch.games.uitbrekers.rules.view import UitbrekersView

_weights = cache(read_weights)


class Careless:
    """`casual`, but every third step or so is a random one."""

    def __init__(self, seed: int) -> None:
        self.rng = st.Rng(seed)

    def choose(self, view: st.View) -> int:
        if self.rng.below(3) == 0:
            return self.rng.choice(view.legal_steps())
        return view.game.parts.casual(view, self.rng)


class Bluffer:
    """`casual`, but it lays false trails.

    In De Uitbrekers it plays for another bet than its own until the first boat is full. In Help! it plays its
    second lowest number or a special card half of the time, as if nothing lower fitted.
    """

    def __init__(self, seed: int) -> None:
        self.rng = st.Rng(seed)
        self.false_bet = self.rng.below(bets.BETS)

    def choose(self, view: st.View) -> int:
        legal = view.legal_steps()
        if view.game.name == "help":
            if len(legal) > 1 and self.rng.below(2):
                return legal[1]
        elif len(legal) < bets.BETS and len((seen := cast(UitbrekersView, view)).boarded) < 2:
            return casual.choose(seen.position(), self.false_bet)
        return view.game.parts.casual(view, self.rng)


class Trained:
    """`strong`, with other weights."""

    def __init__(self, path: str, seed: int) -> None:
        self.weights, self.rng = _weights(Path(path)), st.Rng(seed)

    def choose(self, view: st.View) -> int:
        network = Network(network_in(f"spieltisch.games.{view.game.name}.bot").model, self.weights)
        if isinstance(view, UitbrekersView):
            return evaluator_with(network, view, self.rng).instinct()
        return LearnedEvaluator(network, view, self.rng).instinct()


def player(name: str, seed: int, effort: float) -> st.Bot:
    if name.endswith(".npz"):
        return Trained(name, seed)
    if name in ("careless", "bluffer"):
        return Careless(seed) if name == "careless" else Bluffer(seed)
    return st.bot(name, seed=seed, effort=effort)
