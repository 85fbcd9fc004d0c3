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
from spieltisch.games.uitbrekers.rules.pieces import BOATS, DISCS, NO_DISC, PIPS, WHITE, boat_of
from spieltisch.games.uitbrekers.rules.state import OVER, UitbrekersState
from spieltisch.games.uitbrekers.rules.view import UitbrekersView

SEAT_LENGTH: Final = 3
CONDUCT_LENGTH: Final = 6
MOST_COUNTED: Final = 127
OFTEN: Final = vec[float]([times / (times + 4) for times in range(MOST_COUNTED + 1)])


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

    def write(self, disc: i64, tensor: Tensor) -> None:
        start = tensor.zeros(CONDUCT_LENGTH)
        tensor.put(start, OFTEN[slots.get(self.taken, disc)])
        tensor.put(start + 1, OFTEN[slots.get(self.left, disc)])
        tensor.put(start + 2, OFTEN[slots.get(self.taken_lately, disc)])
        tensor.put(start + 3, OFTEN[slots.get(self.left_lately, disc)])
        tensor.put(start + 4, OFTEN[slots.get(self.pulled_back, disc)])
        tensor.put(start + 5, OFTEN[slots.get(self.covered, disc)])


@final
class UitbrekersRecall(Recall):
    def __init__(self, game: Game, seat: i64, setup: Setup) -> None:
        super().__init__(game, seat)
        self.setup = setup
        self.board = Board(setup)  # as it was at the event that is being heard
        self.conduct: list[Conduct] = []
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
            self.board, self.conduct = Board(self.setup), [Conduct() for _ in range(self.players)]

    def _hear_move(self, conduct: Conduct, disc: i64, field: i64, covered: i64) -> None:
        if covered != NO_DISC:
            conduct.covered = _counted(conduct.covered, bits.only(covered))
        if field < self.setup.path_length:
            self.board.move(disc, field)

    def write_view(self, view: View, tensor: Tensor) -> None:
        seen = cast(UitbrekersView, view)
        state = seen.position()
        state.race, state.bets, state.points = seen.race, vec[i64](seen.bets), vec[i64](seen.scores)
        state.to_act = NOBODY if seen.actor is None else seen.actor
        self.write(state, tensor)

    def write(self, state: State, tensor: Tensor) -> None:
        race = cast(UitbrekersState, state)
        self._write_rules(race, tensor)
        tensor.flags(bits.only(race.phase), OVER)
        tensor.flags(bits.only(race.board.boarded), DISCS)
        _write_die(race, WHITE, tensor)
        self._write_seats(race, tensor)
        bet = i64(NO_BET) if self.seat == NO_SEAT else race.bets[self.seat]
        for disc in range(i64(DISCS)):
            self._write_disc(race.board, disc, tensor)
            _write_die(race, disc, tensor)
            tensor.flags(bits.EMPTY if bet == NO_BET else bits.only(bets.boat(bet, disc)), BOATS)
            for distance in range(self.players):
                self.conduct[self.seat_after(distance)].write(disc, tensor)
            tensor.zeros((MOST_PLAYERS - self.players) * CONDUCT_LENGTH)

    def _write_rules(self, race: UitbrekersState, tensor: Tensor) -> None:
        setup = self.setup
        tensor.flag(setup.skips_occupied)
        tensor.share(PIPS, setup.path_length)
        tensor.share(1, 1 + setup.races - race.race)
        for boat in range(i64(BOATS)):
            tensor.share(slots.get(setup.boat_values, boat), self.most_points)

    def _write_seats(self, race: UitbrekersState, tensor: Tensor) -> None:
        for distance in range(self.players):
            seat = self.seat_after(distance)
            tensor.flag(True)
            tensor.flag(seat == race.to_act)
            tensor.share(race.points[seat], self.most_points * self.setup.races)
        tensor.zeros((MOST_PLAYERS - self.players) * SEAT_LENGTH)

    def _write_disc(self, board: Board, disc: i64, tensor: Tensor) -> None:
        to_go = self.setup.path_length - board.field(disc)
        tensor.share(board.field(disc), self.setup.path_length)
        tensor.flags(bits.if_so(0 < to_go <= PIPS, bits.between(min(to_go, PIPS), PIPS + 1)) >> 1, PIPS)
        tensor.flag(bits.has(board.in_prison, disc))
        tensor.flag(bits.has(board.free, disc))
        tensor.share(board.height(disc), DISCS - 1)
        start = tensor.zeros(BOATS)
        for rank in range(board.boarded):
            if slots.get(board.order, rank) == disc:
                tensor.put(start + boat_of(rank), 1.0)


def _write_die(race: UitbrekersState, die: i64, tensor: Tensor) -> None:
    is_unplayed = bits.has(race.unplayed, die)
    tensor.flag(is_unplayed)
    tensor.share(slots.get(race.pips, die) if is_unplayed and not bits.has(race.unrolled, die) else i64(0), PIPS)


def _counted(counts: i64, discs: i64) -> i64:
    while discs != bits.EMPTY:
        disc = bits.lowest(discs)
        counts = slots.put(counts, disc, min(slots.get(counts, disc) + 1, MOST_COUNTED))
        discs = bits.without_lowest(discs)
    return counts
