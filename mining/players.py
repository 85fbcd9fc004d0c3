"""The kinds of player: those whose games are searched, and those who play a simulated game to its end."""

import random
from collections.abc import Callable
from functools import cache

import spieltisch as st
from mining.subject import Subject, Way
from spieltisch.bots.luck import Luck
from spieltisch.bots.style import Style
from spieltisch.core.state import State
from spieltisch.core.step_list import StepList
from training import players

KINDS = ["family", "casual", "network"]
"""Of the players in a simulated game. The quick ones come first, so that most failures cost little."""
FAMILY_SIZE = 200

Player = Callable[[State], int]
"""It uses only what the seat to act knows."""


@cache
def family(name: str) -> list[Style]:
    """Players with a rule of thumb, each with habits and mistakes of its own, as in the bots' training."""
    return players.styles(name, random.Random(f"family of {name}"), FAMILY_SIZE)


def bot(level: str, rng: st.Rng) -> Player:
    chooser = st.bot(level, rng.seed())
    return lambda state: chooser.choose(state.view(state.actor))


def in_style(style: Style, rng: st.Rng) -> Player:
    whims = Luck(rng)

    def choose(state: State) -> int:
        legal = StepList()
        state.offer(legal)
        return style.choose(state, legal, whims) if legal.length > 1 else legal.at(0)

    return choose


def drawn(subject: Subject, rng: st.Rng) -> Player:
    level = rng.choice(["casual", "skilled", "strong", "family"])
    return in_style(rng.choice(family(subject.name)), rng) if level == "family" else bot(level, rng)


def way_of(player: Player, state: State, ways: list[Way]) -> Way:
    """Which of all the ways in this position the player takes."""
    state, way = state.copy(), Way()
    while way not in ways:
        way.append(player(state))
        state.apply(way[-1])
    return way
