"""How a sensible beginner plays Help!"""

from librt.vecs import vec
from mypy_extensions import i64

from spieltisch.core.rng import Rng
from spieltisch.core.step_list import StepList
from spieltisch.core.view import View
from spieltisch.games.help.rules import steps


def play(view: View, rng: Rng) -> int:
    legal = StepList()
    legal.adopt(vec[i64]([step for step in view.legal_steps()]))  # noqa: C416 (given a list, vec first fails slowly)
    return choose(legal)


def choose(legal: StepList) -> i64:
    """The lowest number that fits; failing that a joker, a Switch, a Zap or a No!. Gives away the lowest card.

    Steps are numbered in just that order, so only the Switches need weighing.
    """
    best = legal.at(0)
    if steps.is_switch(best):
        for place in range(legal.length):
            step = legal.at(place)
            if steps.is_switch(step) and _gain(step) >= _gain(best):
                best = step
    return best


def _gain(switch: i64) -> i64:
    """High cards fit more rows, so trade up."""
    return steps.value_taken(switch) - steps.value_laid(switch)
