"""A way to play that needs no network: a rule of thumb, with its habits, mistakes and bluffs."""

from typing import Final

from mypy_extensions import i64

from spieltisch.bots.luck import Luck
from spieltisch.core.state import State
from spieltisch.core.step_list import StepList

FIRST_LANE: Final = 8
"""A seat's whims have a lane of luck to themselves. The lanes before it are for dice and cards."""
GRAIN: Final = 1 << 20


class Style:
    """This one stands for a seat that plays as the network does. Where no network is asked, it takes any step."""

    def __init__(self, is_network: bool = True) -> None:
        self.is_network = is_network

    def choose(self, state: State, legal: StepList, luck: Luck) -> i64:
        return legal.at(luck.below(FIRST_LANE + state.to_act, legal.length))


def whim(state: State, luck: Luck) -> float:
    """From 0 up to but without 1, for the seat that is to choose."""
    return float(luck.below(FIRST_LANE + state.to_act, GRAIN)) / float(GRAIN)


NETWORK: Final = Style()
