"""Players who are less tidy than `casual`, as people are."""

from typing import cast

import spieltisch as st
from spieltisch.games.uitbrekers.bot import casual
from spieltisch.games.uitbrekers.rules import bets
from spieltisch.games.uitbrekers.rules.view import UitbrekersView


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


def player(name: str, seed: int, effort: float) -> st.Bot:
    if name in ("careless", "bluffer"):
        return Careless(seed) if name == "careless" else Bluffer(seed)
    return st.bot(name, seed=seed, effort=effort)
