"""The information tensor of De Uitbrekers: the board, the own bet, and how each seat has treated each disc."""

from typing import Final, cast, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from spieltisch.core import bits, slots
from spieltisch.core.game import Game
from spieltisch.core.history import NO_SEAT, details_of, kind_of, seat_of, step_of
from spieltisch.core.recall import Recall
from spieltisch.core.state import NOBODY, State
from spieltisch.core.tensor import Tensor
from spieltisch.core.view import View
from spieltisch.games.uitbrekers.rules import bets, events, steps
from spieltisch.games.uitbrekers.rules.bets import NO_BET
from spieltisch.games.uitbrekers.rules.board import Board
from spieltisch.games.uitbrekers.rules.options import MOST_PLAYERS, Setup
from spieltisch.games.uitbrekers.rules.pieces import ALL_DISCS, BOATS, DISCS, NO_DISC, PIPS, WHITE, boat_of
from spieltisch.games.uitbrekers.rules.state import OVER, UitbrekersState
from spieltisch.games.uitbrekers.rules.view import UitbrekersView

SEAT_LENGTH: Final = 3
CONDUCT_LENGTH: Final = 6
MOST_COUNTED: Final = 15
ONES: Final = vec[i64]([slots.of([group >> disc & 1 for disc in range(DISCS)]) for group in range(1 << DISCS)])
"""For each set of discs, slots: 1 for its members."""


@final
@mypyc_attr(acyclic=True)
class Conduct:
    """One seat's in a race. Slots: by disc, how often. "Lately" is since the last boat was filled."""

    def __init__(self) -> None:
        self.taken: i64 = slots.ZEROS
        self.left: i64 = slots.ZEROS  # its die could have been taken, and was not
        self.taken_lately: i64 = slots.ZEROS
        self.left_lately: i64 = slots.ZEROS
        self.pulled_back: i64 = slots.ZEROS
        self.covered: i64 = slots.ZEROS

    def take(self, taken: i64, left: i64) -> None:
        self.taken, self.taken_lately = _counted(self.taken, taken), _counted(self.taken_lately, taken)
        self.left, self.left_lately = _counted(self.left, left), _counted(self.left_lately, left)

    def forget(self) -> None:
        self.taken = self.left = self.pulled_back = self.covered = self.taken_lately = self.left_lately = slots.ZEROS

    def write(self, tensor: Tensor) -> None:
        _write_by_disc(self.taken, MOST_COUNTED, tensor)
        _write_by_disc(self.left, MOST_COUNTED, tensor)
        _write_by_disc(self.taken_lately, MOST_COUNTED, tensor)
        _write_by_disc(self.left_lately, MOST_COUNTED, tensor)
        _write_by_disc(self.pulled_back, MOST_COUNTED, tensor)
        _write_by_disc(self.covered, MOST_COUNTED, tensor)


@final
class UitbrekersRecall(Recall):
    def __init__(self, game: Game, setup: Setup) -> None:
        super().__init__(game)
        self.setup = setup
        self.board = Board(setup)  # as it was at the event that is being heard
        self.conduct = [Conduct() for _ in range(self.players)]
        self.most_points = max(bets.points(0, 0, setup.boat_values), 1)  # of a race: those of a bet that comes true

    def hear(self, happening: i64) -> None:
        kind, seat, step = kind_of(happening), seat_of(happening), step_of(happening)
        first, second, third = details_of(happening)
        if kind == events.MOVE:
            self._hear_move(self.conduct[seat], step - steps.MOVE, second, third - 1)
        elif kind == events.BACK:
            conduct = self.conduct[seat]
            conduct.pulled_back = _counted(conduct.pulled_back, bits.only(step - steps.BACK))
            self._hear_move(conduct, step - steps.BACK, second, third - 1)
        elif kind == events.TAKE:
            taken = bits.minus(steps.dice_taken(step), WHITE)
            self.conduct[seat].take(taken, left=bits.without(self.board.free, taken))
        elif kind == events.BOARD:
            self.board.embark(first)
            if boat_of(self.board.boarded) > second:
                for conduct in self.conduct:
                    conduct.taken_lately = conduct.left_lately = slots.ZEROS
        elif kind == events.RACE:
            self.board = Board(self.setup)
            for conduct in self.conduct:
                conduct.forget()

    def _hear_move(self, conduct: Conduct, disc: i64, field: i64, covered: i64) -> None:
        if covered != NO_DISC:
            conduct.covered = _counted(conduct.covered, bits.only(covered))
        if field < self.setup.path_length:
            self.board.move(disc, field)

    def fetch(self, state: State) -> i64:
        race = cast(UitbrekersState, state)
        total = race.board.free + race.unplayed + race.bets[0] + self.board.free
        for conduct in self.conduct:
            total += conduct.covered
        return total

    def write_view(self, view: View, tensor: Tensor) -> None:
        seen = cast(UitbrekersView, view)
        state = seen.position()
        state.race, state.bets, state.points = seen.race, vec[i64](seen.bets), vec[i64](seen.scores)
        state.to_act = NOBODY if seen.actor is None else seen.actor
        self.write(state, NO_SEAT if seen.seat is None else seen.seat, tensor)

    def write(self, state: State, seat: i64, tensor: Tensor) -> None:
        race = cast(UitbrekersState, state)
        self._write_rules(race, tensor)
        tensor.flags(bits.only(race.phase), OVER)
        tensor.flags(bits.only(race.board.boarded), DISCS)
        rolled = bits.without(race.unplayed, race.unrolled)
        tensor.flag(bits.has(race.unplayed, WHITE))
        tensor.share(slots.get(race.pips, WHITE) * i64(bits.has(rolled, WHITE)), PIPS)
        self._write_seats(race, seat, tensor)
        # From here on, each row has a number for each disc.
        self._write_board(race.board, tensor)
        tensor.flags(race.unplayed, DISCS)
        _write_by_disc(race.pips & ONES[bits.common(rolled, ALL_DISCS)] * MOST_COUNTED, PIPS, tensor)
        _write_bet(i64(NO_BET) if seat == NO_SEAT else race.bets[seat], tensor)
        for distance in range(self.players):
            self.conduct[self.seat_after(seat, distance)].write(tensor)
        tensor.zeros((MOST_PLAYERS - self.players) * CONDUCT_LENGTH * DISCS)

    def _write_rules(self, race: UitbrekersState, tensor: Tensor) -> None:
        setup = self.setup
        tensor.flag(setup.skips_occupied)
        tensor.share(PIPS, setup.path_length)
        tensor.share(1, 1 + setup.races - race.race)
        tensor.counts(setup.boat_values, slots.WIDTH, BOATS, self.most_points)

    def _write_seats(self, race: UitbrekersState, observer: i64, tensor: Tensor) -> None:
        for distance in range(self.players):
            seat = self.seat_after(observer, distance)
            tensor.flag(True)
            tensor.flag(seat == race.to_act)
            tensor.share(race.points[seat], self.most_points * self.setup.races)
        tensor.zeros((MOST_PLAYERS - self.players) * SEAT_LENGTH)

    def _write_board(self, board: Board, tensor: Tensor) -> None:
        _write_by_disc(board.fields, self.setup.path_length, tensor)
        start, heights = tensor.zeros(PIPS * DISCS), i64(slots.ZEROS)
        for disc in range(i64(DISCS)):
            to_go = self.setup.path_length - board.field(disc)
            if 0 < to_go <= PIPS:
                tensor.put(start + (to_go - 1) * DISCS + disc, 1.0)
            if board.beneath(disc) != NO_DISC:
                heights = slots.put(heights, disc, board.height(disc))
        tensor.flags(board.in_prison, DISCS)
        tensor.flags(board.free, DISCS)
        _write_by_disc(heights, DISCS - 1, tensor)
        start = tensor.zeros(BOATS * DISCS)
        for rank in range(board.boarded):
            tensor.put(start + boat_of(rank) * DISCS + slots.get(board.order, rank), 1.0)


def _write_by_disc(amounts: i64, most: i64, tensor: Tensor) -> None:
    tensor.counts(amounts, slots.WIDTH, DISCS, most)


def _write_bet(bet: i64, tensor: Tensor) -> None:
    start = tensor.zeros(BOATS * DISCS)
    if bet != NO_BET:
        for disc in range(i64(DISCS)):
            tensor.put(start + bets.boat(bet, disc) * DISCS + disc, 1.0)


def _counted(counts: i64, discs: i64) -> i64:
    counts += ONES[discs]
    return counts - (counts >> 4 & ONES[ALL_DISCS])  # one that has reached 16 goes back to 15
