"""How a sensible beginner plays De Uitbrekers: push the discs bet on early boats, hold back the one bet on last."""

from spieltisch.core import bits
from spieltisch.core.rng import Rng
from spieltisch.games.uitbrekers import steps
from spieltisch.games.uitbrekers.pieces import DISCS, WHITE
from spieltisch.games.uitbrekers.rules import TAKING
from spieltisch.games.uitbrekers.view import UitbrekersView


def choose(view: UitbrekersView, rng: Rng) -> int:
    legal = view.legal_steps()
    boats = view.own_boats()
    if boats is None:
        return rng.choice(legal)  # before the race, one bet looks as good as another
    # The order in which the discs still racing should board. Within a boat, the one in front goes first.
    wishes = sorted([(boats[disc], -view.fields[disc], disc) for disc in range(DISCS) if disc not in view.boarded])
    wished = [disc for _, _, disc in wishes]
    return _take(view, legal, wished) if view.phase == TAKING else _move(view, legal, wished)


def _take(view: UitbrekersView, legal: list[int], wished: list[int]) -> int:
    last = wished[-1]
    can_hold_back = bits.has(view.free & ~view.in_prison, last)
    dice = bits.only(WHITE) if can_hold_back else bits.EMPTY
    for disc in wished:
        if bits.has(view.free, disc) and steps.TAKE + dice not in legal:
            dice = bits.plus(dice, disc)
    return steps.TAKE + dice


def _move(view: UitbrekersView, legal: list[int], wished: list[int]) -> int:
    hold_back = steps.BACK + wished[-1]
    forward = [steps.MOVE + disc for disc in wished if steps.MOVE + disc in legal]
    if forward:
        # Front first, so that no disc covers one whose die is still to play.
        step = max(forward, key=lambda move: view.fields[move - steps.MOVE])
        would_shield_last = view.landings[step] == view.fields[wished[-1]]
        return hold_back if would_shield_last and hold_back in legal else step
    return next(steps.BACK + disc for disc in reversed(wished) if steps.BACK + disc in legal)
