"""What the network of De Uitbrekers is given: some numbers about the race and the seats, and the same about each disc.

They include every seat's bet and style. A bot guesses those, by `reading.py`.
"""

from collections.abc import Iterable
from typing import Final, cast, final

from librt.vecs import vec
from mypy_extensions import i64

from spieltisch.bots import odds
from spieltisch.bots.inputs import Guess, Inputs
from spieltisch.bots.luck import Luck
from spieltisch.bots.style import NETWORK
from spieltisch.core import bits, slots
from spieltisch.core.game import Game
from spieltisch.core.history import details_of, kind_of
from spieltisch.core.rng import Rng
from spieltisch.core.state import State
from spieltisch.core.tensor import Tensor
from spieltisch.core.view import View
from spieltisch.games.uitbrekers.bot.style import BY_WISH, ORDERS, Habit, RaceStyle, places_on
from spieltisch.games.uitbrekers.rules import bets, dice, events, steps
from spieltisch.games.uitbrekers.rules.bets import BETS
from spieltisch.games.uitbrekers.rules.board import Board
from spieltisch.games.uitbrekers.rules.options import MOST_PLAYERS, Setup
from spieltisch.games.uitbrekers.rules.pieces import BOATS, DISCS, NO_DISC, PIPS, PRISON, WHITE, boat_of
from spieltisch.games.uitbrekers.rules.state import LOT, MOVING, TAKING, UitbrekersState
from spieltisch.games.uitbrekers.rules.view import UitbrekersView

ABOUT_THE_RACE: Final = 64
ABOUT_A_DISC: Final = 108
# Where its parts begin among the numbers about a disc.
IN_A_BOAT: Final = 17
SUMS: Final = 56
"""Over the seats: how much it is pushed and pulled, how much the disc on top of it is, and the networks' wishes."""
SEATS: Final = 66
ABOUT_THE_DICE: Final = 18
ABOUT_A_SEAT: Final = 7
"""Its wish for the disc, and how likely it is to push and to pull it."""
WISHES: Final = 5

FAR: Final = 16.0
PATIENCE: Final = 1.7
"""After so many turns for each field of the path, a race is overdue."""


@final
class UitbrekersInputs(Inputs):
    def __init__(self, game: Game, setup: Setup, turns: i64 = 0) -> None:
        super().__init__(game)
        self.setup = setup
        self.turns = turns

    def hear(self, happening: i64) -> None:
        kind = kind_of(happening)
        if kind == events.TAKE:
            self.turns += 1
        elif kind == events.RACE:
            self.turns = 0
        elif kind == events.RACE_END:
            self.outcome = details_of(happening)[0]

    def overdue(self) -> float:
        """1 when the race has lasted as long as anybody's patience."""
        return float(self.turns) / (PATIENCE * float(self.setup.path_length))

    def needs_network(self, state: State) -> bool:
        """The critic is asked at the start of anybody's turn."""
        phase = cast(UitbrekersState, state).phase
        return phase == TAKING or (phase == MOVING and self.styles[state.to_act].is_network)

    def is_mid_turn(self, state: State) -> bool:
        return cast(UitbrekersState, state).phase == MOVING

    def write_known(self, state: State, seat: i64, tensor: Tensor) -> None:
        race = cast(UitbrekersState, state)
        board, bet = race.board, race.bets[seat]
        self._write_race(race, seat, tensor)
        for distance in range(self.players):
            self._write_seat(race, self.seat_after(seat, distance), tensor)
        first = tensor.zeros((MOST_PLAYERS - self.players) * 5) + (MOST_PLAYERS - self.players) * 5
        for disc in range(i64(DISCS)):
            _write_place(board, disc, tensor)
            _write_boats(board, disc, bet, tensor)
            _write_neighbours(race, disc, bet, tensor)
            _write_dice(race, disc, bet, tensor)
            tensor.zeros(ABOUT_A_DISC - SUMS)
        places = places_on(board)
        for distance in range(self.players):
            self._write_wishes(race, self.seat_after(seat, distance), distance, places, first, tensor)

    def position(self, view: View) -> UitbrekersState:
        seen = cast(UitbrekersView, view)
        state = seen.position()
        state.race, state.bets, state.points = seen.race, vec[i64](seen.bets), vec[i64](seen.scores)
        return state

    def guesses(
        self, view: View, believed: Iterable[float], pushing: list[Habit], pulling: list[Habit], count: i64, rng: Rng
    ) -> list[Guess]:
        """`believed` is an array, since mypyc never frees a vec that interpreted code passes in.

        It has a `Reading` for each other seat clockwise, as running totals.
        """
        totals, position = vec[float](believed), self.position(view)
        pushes, pulls = i64(len(pushing)), i64(len(pulling))
        guesses: list[Guess] = []
        for _ in range(count):
            state, inputs = cast(UitbrekersState, position.sketch()), self.copy()
            for distance in range(i64(1), self.players):
                seat, first = self.seat_after(state.to_act, distance), (distance - 1) * (2 * BETS + pushes + pulls)
                drawn = odds.pick_by_totals(totals, first, 2 * BETS, rng)
                push = pushing[odds.pick_by_totals(totals, first + 2 * BETS, pushes, rng)]
                pull = pulling[odds.pick_by_totals(totals, first + 2 * BETS + pushes, pulls, rng)]
                state.bets[seat] = drawn % BETS
                inputs.styles[seat] = NETWORK if drawn >= BETS else RaceStyle(push, pull, rng.below(ORDERS))
            guesses.append((state, inputs))
        return guesses

    def draw_chance(self, state: State, luck: Luck) -> i64:
        race = cast(UitbrekersState, state)
        if race.phase == LOT:
            return steps.LEAD + luck.below(0, self.players)
        return steps.roll(race.next_die(), 1 + luck.below(race.next_die(), PIPS))

    def copy_memory(self) -> "UitbrekersInputs":
        return UitbrekersInputs(self.game, self.setup, self.turns)

    def _write_race(self, race: UitbrekersState, seat: i64, tensor: Tensor) -> None:
        setup, most_points = self.setup, max(bets.points(0, 0, self.setup.boat_values), 1)
        tensor.flag(setup.skips_occupied)
        tensor.share(2 * PIPS, setup.path_length)
        tensor.add(1.0 - 1.0 / float(1 + setup.races - race.race))
        for boat in range(i64(BOATS)):
            tensor.share(4 * slots.get(setup.boat_values, boat), most_points)
        tensor.flags(bits.between(0, self.players) >> 2, MOST_PLAYERS - 2)
        tensor.flag(race.phase == MOVING)
        tensor.flags(bits.only(race.board.boarded), DISCS - 1)
        tensor.flags(bits.between(0, _pips_to_play(race, WHITE)), PIPS)
        tensor.share(bits.size(race.unplayed), 2)
        tensor.add(min(self.overdue(), 4.0))
        tensor.share(bits.size(race.board.free), DISCS)
        for distance in range(i64(1), self.players):
            tensor.add(
                _squashed(4 * 16 * (race.points[seat] - race.points[self.seat_after(seat, distance)]) // most_points)
            )
        tensor.zeros(MOST_PLAYERS - self.players)
        tensor.add(_squashed(fields_to_go(race.board) // 4))
        tensor.share(bits.size(race.board.in_prison), DISCS)

    def _write_seat(self, race: UitbrekersState, seat: i64, tensor: Tensor) -> None:
        """How it plays, the points that it has in the boats, and those that it can still get."""
        board, bet, style, values = race.board, race.bets[seat], self.styles[seat], self.setup.boat_values
        won = open_points = i64(0)
        for rank in range(board.boarded):
            won += slots.get(values, boat_of(rank)) * i64(bets.boat(bet, slots.get(board.order, rank)) == boat_of(rank))
        for boat in range(boat_of(board.boarded), BOATS):
            hopefuls = bits.size(bits.common(slots.get(bets.crews(bet), boat), board.racing))
            open_points += slots.get(values, boat) * min(hopefuls, 2 * boat + 2 - board.boarded)
        most_points = max(bets.points(0, 0, values), 1)
        tensor.flag(style.is_network)
        tensor.add(4.0 * style.pushing.error_rate if isinstance(style, RaceStyle) else 0.0)
        tensor.flag(isinstance(style, RaceStyle) and style.order == BY_WISH)
        tensor.share(6 * won, most_points)
        tensor.share(2 * open_points, most_points)

    def _write_wishes(
        self, race: UitbrekersState, seat: i64, distance: i64, places: i64, first: i64, tensor: Tensor
    ) -> None:
        """Among the numbers about each disc: the seat's bet, and how likely its style is to push and to pull it."""
        board, style, share = race.board, self.styles[seat], 3.0 / float(self.players)
        own = SEATS + distance * ABOUT_A_SEAT
        for disc in range(i64(DISCS)):
            if bits.has(board.racing, disc):
                wish = _wish(board, disc, race.bets[seat])
                tensor.put(first + disc * ABOUT_A_DISC + own + wish, 1.0)
                if style.is_network:
                    tensor.increase(first + disc * ABOUT_A_DISC + SUMS + 4 + wish, share)
        if not isinstance(style, RaceStyle):
            return
        bet, pushing, pulling = style.bet_played(race, seat), style.pushing, style.pulling
        pulls = pulling.total(board.boarded, places, bet, board.racing)
        white = pulling.chance_of_white(pulling.total(board.boarded, places, bet, board.can_go_back()))
        due = dice.coloured_dice_due(board.racing, board.boarded, white > 0.5)
        borderline = pushing.borderline(board.boarded, places, bet, board.racing, due)
        for disc in range(i64(DISCS)):
            if bits.has(board.racing, disc):
                start, weight = first + disc * ABOUT_A_DISC, pushing.weight(board.boarded, places, bet, disc)
                push = (1.0 - pushing.error_rate) * weight / (weight + borderline)
                pull = (1.0 - pulling.error_rate) * white * pulling.weight(board.boarded, places, bet, disc) / pulls
                tensor.put(start + own + WISHES, push)
                tensor.put(start + own + WISHES + 1, 1.5 * pull)
                tensor.increase(start + SUMS, share * push)
                tensor.increase(start + SUMS + 1, 1.5 * share * pull)
                if (beneath := board.beneath(disc)) != NO_DISC:
                    tensor.increase(first + beneath * ABOUT_A_DISC + SUMS + 2, share * push)
                    tensor.increase(first + beneath * ABOUT_A_DISC + SUMS + 3, share * pull)


def fields_to_go(board: Board) -> i64:
    """For all discs but the hindmost, which need not get anywhere."""
    total: i64 = 0
    most: i64 = 0
    for disc in range(i64(DISCS)):
        to_go = board.setup.path_length - board.field(disc)
        total, most = total + to_go, max(most, to_go)
    return total - most


def _write_place(board: Board, disc: i64, tensor: Tensor) -> None:
    if not bits.has(board.racing, disc):
        tensor.zeros(17)
        return
    field, others = board.field(disc), bits.minus(board.racing, disc)
    to_go, count = board.setup.path_length - field, float(bits.size(others))
    front = second = ahead = close_ahead = close_behind = i64(0)
    rear, lead = board.setup.path_length, 0.0
    for other in range(i64(DISCS)):
        if bits.has(others, other):
            there, is_free = slots.get(board.fields, other), bits.has(board.free, other)
            if there > second:
                front, second = (there, front) if there > front else (front, there)
            rear = there if there < rear else rear
            lead += _squashed(2 * (field - there))
            ahead += there > field
            close_ahead += is_free and 0 < there - field <= PIPS
            close_behind += is_free and 0 < field - there <= PIPS
    tensor.add(1.0)
    tensor.add(float(bits.has(board.free, disc)))
    tensor.add(float(field == PRISON))
    tensor.share(board.height(disc), 2)
    tensor.add(_squashed(to_go))
    tensor.share(max(0, PIPS + 1 - to_go), PIPS)
    tensor.share(max(0, 2 * PIPS + 1 - to_go), 2 * PIPS)
    tensor.add(_squashed(field))
    tensor.share(max(0, PIPS + 1 - field), PIPS)
    tensor.add(lead / count)
    tensor.add(_squashed(2 * (field - front)))
    tensor.add(_squashed(2 * (field - second)))
    tensor.add(_squashed(2 * (field - rear)))
    tensor.share(ahead, 3)
    tensor.add(float(ahead == 0))
    tensor.share(close_ahead, 2)
    tensor.share(close_behind, 2)


def _write_boats(board: Board, disc: i64, bet: i64, tensor: Tensor) -> None:
    """The boat that it is in, the one that was bet on, and whether only one seat is left in that."""
    start = tensor.zeros(2 * BOATS)
    tensor.put(start + BOATS + bets.boat(bet, disc), 1.0)
    for rank in range(board.boarded):
        if slots.get(board.order, rank) == disc:
            tensor.put(start + boat_of(rank), 1.0)
    tensor.flag(board.boarded % 2 == 1 and _wish(board, disc, bet) == 1)


def _write_neighbours(race: UitbrekersState, disc: i64, bet: i64, tensor: Tensor) -> None:
    """The discs that it lies on and under."""
    board = race.board
    _write_other(race, board.beneath(disc), bet, tensor)
    if bits.has(bits.without(board.racing, board.free), disc):
        _write_other(race, board.top_of(board.field(disc)), bet, tensor)
    else:
        _write_other(race, NO_DISC, bet, tensor)


def _write_dice(race: UitbrekersState, disc: i64, bet: i64, tensor: Tensor) -> None:
    """What its die and the white one would do with it."""
    if race.unplayed == bits.EMPTY:  # as in most rows, since the critic is asked between turns
        tensor.zeros(ABOUT_THE_DICE)
        return
    board, pips, pulled = race.board, _pips_to_play(race, disc), _pips_to_play(race, WHITE)
    ahead = board.landing(disc, pips, 1) if pips else i64(PRISON)
    tensor.flag(pips != 0)
    tensor.share(pips, PIPS)
    tensor.flag(ahead == race.setup.path_length)
    _write_other(race, board.top_of(ahead), bet, tensor)
    can_go_back = bits.has(race.can_go_back(), disc)
    behind = board.landing(disc, pulled, -1) if can_go_back else i64(PRISON)
    tensor.flag(can_go_back)
    tensor.flag(can_go_back and behind == PRISON)
    _write_other(race, board.top_of(behind), bet, tensor)
    tensor.flag(_can_be_covered(race, disc))


def _can_be_covered(race: UitbrekersState, disc: i64) -> bool:
    movers = race.can_advance() if bits.has(race.board.can_go_back(), disc) else i64(bits.EMPTY)
    while movers:
        if race.landing(steps.MOVE + bits.lowest(movers)) == race.board.field(disc):
            return True
        movers = bits.without_lowest(movers)
    return False


def _write_other(race: UitbrekersState, other: i64, bet: i64, tensor: Tensor) -> None:
    start = tensor.zeros(WISHES + 1)
    if other != NO_DISC:
        tensor.put(start + _wish(race.board, other, bet), 1.0)
        tensor.put(start + WISHES, float(bits.has(race.unplayed, other)))


def _wish(board: Board, disc: i64, bet: i64) -> i64:
    """0 if it was bet on a boat that is full, 1 if on the one that is filling, and 2 to 4 for the boats after that."""
    return max(0, 1 + bets.boat(bet, disc) - boat_of(board.boarded))


def _pips_to_play(race: UitbrekersState, die: i64) -> i64:
    return slots.get(race.pips, die) if bits.has(race.unplayed, die) else i64(0)


def _squashed(fields: i64) -> float:
    """From -2 to 2, since one more field matters less the more there are."""
    return 2.0 * float(fields) / (FAR + abs(float(fields)))
