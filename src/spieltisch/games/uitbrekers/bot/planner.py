"""Finds the best way through one's own turn, by the forecast."""

from typing import cast, final

from librt.vecs import vec
from mypy_extensions import i64

from spieltisch.core import bits, slots
from spieltisch.games.uitbrekers.bot.forecast import Forecast
from spieltisch.games.uitbrekers.rules import steps
from spieltisch.games.uitbrekers.rules.board import Board
from spieltisch.games.uitbrekers.rules.pieces import DICE, DISCS, PIPS, WHITE
from spieltisch.games.uitbrekers.rules.state import MOVING, UitbrekersState

Ending = tuple[float, UitbrekersState]
"""A state at the end of the turn, with its worth."""


def after(state: UitbrekersState, step: i64) -> UitbrekersState:
    following = cast(UitbrekersState, state.sketch())
    following.perform(step)
    return following


@final
class Planner:
    """Serves one turn. `impatience` is the winning chance that its seat would give to be a field nearer the end."""

    def __init__(self, forecast: Forecast, impatience: float) -> None:
        self.forecast = forecast
        self.impatience = impatience
        self._endings: dict[tuple[int, int, int, int], Ending] = {}

    def worth(self, state: UitbrekersState) -> float:
        """Between two turns."""
        return self.forecast.winning_chance(state.board, state.player) - self.delay(state)

    def delay(self, state: UitbrekersState) -> float:
        return self.impatience * _fields_to_go(state.board)

    def best_ending(self, state: UitbrekersState) -> Ending:
        """Tries every order of the dice that are left, and every disc for the white one."""
        board, moves = state.board, state.moves() if state.phase == MOVING else i64(bits.EMPTY)
        key = board.fields, board.covers, board.order, _pips_left(state) if moves else i64(0)
        best = self._endings.get(key)
        if best is None:
            best = (-1e9, state) if moves else (self.worth(state), state)
            while moves:
                ending = self.best_ending(after(state, steps.MOVE + bits.lowest(moves)))
                moves = bits.without_lowest(moves)
                if ending[0] > best[0]:
                    best = ending
            self._endings[key] = best
        return best

    def gains(self, state: UitbrekersState) -> vec[float]:
        """By die, before any is taken: what it would bring on average if it were the only one."""
        gains = vec[float]([0.0] * DICE)
        alone = cast(UitbrekersState, state.sketch())
        alone.start_turn((state.player + 1) % state.setup.players)
        without = self.worth(alone)
        for die in bits.members(state.board.free | bits.if_so(state.board.can_go_back() != 0, bits.only(WHITE))):
            for pips in range(i64(1), PIPS + 1):
                alone = cast(UitbrekersState, state.sketch())
                alone.take(steps.TAKE + bits.only(die))
                alone.roll(steps.roll(die, pips))
                gains[die] += (self.best_ending(alone)[0] - without) / PIPS
        return gains


def _pips_left(state: UitbrekersState) -> i64:
    left: i64 = slots.ZEROS
    dice = state.unplayed
    while dice:
        left = slots.put(left, bits.lowest(dice), slots.get(state.pips, bits.lowest(dice)))
        dice = bits.without_lowest(dice)
    return left


def _fields_to_go(board: Board) -> float:
    """For all discs but the hindmost, which need not get anywhere."""
    total: i64 = 0
    most: i64 = 0
    for disc in range(i64(DISCS)):
        to_go = board.setup.path_length - board.field(disc)
        total, most = total + to_go, max(most, to_go)
    return float(total - most)
