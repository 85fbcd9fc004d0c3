"""What each seat has done with each disc in this race: all that there is to tell a bet by."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from spieltisch.core import bits
from spieltisch.core.history import details_of, kind_of, seat_of, step_of
from spieltisch.core.tensor import Tensor
from spieltisch.games.uitbrekers.bot.reading import UNREAD
from spieltisch.games.uitbrekers.rules import events, steps
from spieltisch.games.uitbrekers.rules.board import Board
from spieltisch.games.uitbrekers.rules.options import Setup
from spieltisch.games.uitbrekers.rules.pieces import NO_DISC, PIPS, WHITE, boat_of

DISCS: Final = 7  # as in pieces.py: mypyc folds only a module's own constants

# The sums for one seat and disc. To take a disc's die pushes it, and to leave the die is the opposite.
PUSHED: Final = 0  # one for each boat that was filling at the time
PUSHED_NEAR_BOATS: Final = 3
PULLED: Final = 4
COVERED: Final = 5
PUSHED_LATELY: Final = 6
PULLED_LATELY: Final = 7
SUMS: Final = 8

FADING: Final = 0.6


@final
class Evidence:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.board = Board(setup)  # as it was at the event that is being heard
        self.turns: i64 = 0
        self.sums = vec[float]([0.0] * (setup.players * DISCS * SUMS))
        self.readings = [UNREAD] * setup.players

    def hear(self, happening: i64) -> None:
        kind, seat, step = kind_of(happening), seat_of(happening), step_of(happening)
        first, second, third = details_of(happening)
        if kind == events.TAKE:
            self.readings[seat] = self.readings[seat].after_take(self.board, steps.dice_taken(step))
            self._hear_take(seat, bits.minus(steps.dice_taken(step), WHITE))
        elif kind in (events.MOVE, events.BACK):
            disc = step - (steps.MOVE if kind == events.MOVE else steps.BACK)
            if kind == events.BACK:
                self.readings[seat] = self.readings[seat].after_pull(self.board, disc)
                self._add(seat, disc, PULLED, 1.0)
                self._add(seat, disc, PULLED_LATELY, 1.0)
            if third - 1 != NO_DISC:
                self._add(seat, third - 1, COVERED, 1.0)
            if second < self.setup.path_length:
                self.board.move(disc, second)
        elif kind == events.BOARD:
            self.board.embark(first)

    def write(self, seat: i64, disc: i64, tensor: Tensor) -> None:
        start, first = tensor.zeros(SUMS), (seat * DISCS + disc) * SUMS
        for place in range(i64(SUMS)):
            amount = self.sums[first + place]
            tensor.put(start + place, 2.0 * amount / (2.0 + abs(amount)))

    def copy(self) -> "Evidence":
        twin = Evidence(self.setup)
        twin.board, twin.turns, twin.sums = self.board.copy(), self.turns, self.sums[:]
        twin.readings = self.readings.copy()
        return twin

    def _hear_take(self, seat: i64, taken: i64) -> None:
        board = self.board
        self.turns += 1
        by_chance = float(bits.size(taken)) / float(bits.size(board.free))
        for disc in range(i64(DISCS)):
            if bits.has(board.free, disc):
                push = float(bits.has(taken, disc)) - by_chance
                nearness = max(0.0, 1.0 - float(self.setup.path_length - board.field(disc) - 1) / (2.0 * PIPS))
                first = (seat * DISCS + disc) * SUMS
                self.sums[first + PUSHED + boat_of(board.boarded)] += push
                self.sums[first + PUSHED_NEAR_BOATS] += push * nearness
                self.sums[first + PUSHED_LATELY] = FADING * self.sums[first + PUSHED_LATELY] + push
                self.sums[first + PULLED_LATELY] *= FADING

    def _add(self, seat: i64, disc: i64, kind: i64, amount: float) -> None:
        self.sums[(seat * DISCS + disc) * SUMS + kind] += amount
