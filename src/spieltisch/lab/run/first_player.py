"""Who had the first turn, and whether a lot chose them. Only then does going first stand apart from what earns it."""

from spieltisch.core.game import Game
from spieltisch.core.history import NO_SEAT
from spieltisch.core.rng import Rng
from spieltisch.core.state import CHANCE, State

LOT = "lead "
"""A game's lot for the first turn is a step of chance that is spelled `lead SEAT`."""
PROBES = 500


def start_of(state: State) -> tuple[int, list[int]]:
    """The first player, and the other seats that the lot could as well have chosen. Without a lot there are none."""
    replayed, spell = state.game.new_state(), state.game.notation.spell
    odds: dict[str, float] = {}
    for step in state.steps:
        if replayed.to_act == CHANCE:
            if spell(step).startswith(LOT):
                odds = {spell(each): chance for each, chance in replayed.chances()}
        elif not replayed.choosing_at_once():
            first = replayed.to_act
            drawn = [seat for seat in range(state.game.players) if f"{LOT}{seat}" in odds]
            is_fair = first in drawn and len(set(odds.values())) == 1
            return first, [seat for seat in drawn if is_fair and seat != first]
        replayed.perform(step)
    return NO_SEAT, []


def deals_a_lot(game: Game, chance: Rng) -> bool:
    """Whether this luck comes to a lot before any player has acted."""
    state = game.new_state()
    while state.to_act == CHANCE:
        step = state.draw_chance(chance)
        if game.notation.spell(step).startswith(LOT):
            return True
        state.perform(step)
    return False


def deals_a_lot_at_times(game: Game) -> bool:
    """Such as only on a tie. Ordinary games then hold too few lots to judge by."""
    return len({deals_a_lot(game, Rng(seed)) for seed in range(PROBES)}) == 2
