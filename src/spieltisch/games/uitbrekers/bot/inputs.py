"""What the network of De Uitbrekers is given: a few numbers about the race, and then the same about each disc."""

from collections.abc import Iterable
from typing import Final, cast, final

from librt.vecs import vec
from mypy_extensions import i64

from spieltisch.bots import odds
from spieltisch.bots.inputs import Inputs
from spieltisch.bots.luck import Luck
from spieltisch.core import bits, slots
from spieltisch.core.game import Game
from spieltisch.core.history import details_of, kind_of
from spieltisch.core.rng import Rng
from spieltisch.core.state import State
from spieltisch.core.tensor import Tensor
from spieltisch.core.view import View
from spieltisch.games.uitbrekers.bot.casual import wished_place
from spieltisch.games.uitbrekers.bot.evidence import SUMS, Evidence
from spieltisch.games.uitbrekers.bot.reading import UNREAD
from spieltisch.games.uitbrekers.rules import bets, dice, events, steps
from spieltisch.games.uitbrekers.rules.bets import BETS, NO_BET
from spieltisch.games.uitbrekers.rules.board import Board
from spieltisch.games.uitbrekers.rules.options import MOST_PLAYERS, Setup
from spieltisch.games.uitbrekers.rules.pieces import BOATS, DISCS, NO_DISC, PIPS, PRISON, WHITE, boat_of
from spieltisch.games.uitbrekers.rules.state import LOT, MOVING, UitbrekersState
from spieltisch.games.uitbrekers.rules.view import UitbrekersView

ABOUT_THE_RACE: Final = 57
ABOUT_A_DISC: Final = 124
SECRETS_OF_A_DISC: Final = 28
RIVALS_BOATS: Final = 20
"""A number for each other seat and boat. A disc's known numbers end with the readings, and its secrets start so."""

FAR: Final = 16.0
PATIENCE: Final = 1.7
"""After so many turns for each field of the path, a race is overdue."""


@final
class UitbrekersInputs(Inputs):
    def __init__(self, game: Game, setup: Setup, evidence: Evidence) -> None:
        super().__init__(game)
        self.setup = setup
        self.evidence = evidence

    def hear(self, happening: i64) -> None:
        kind = kind_of(happening)
        if kind == events.RACE:
            self.evidence = Evidence(self.setup)
        elif kind == events.RACE_END:
            self.outcome = details_of(happening)[0]
        else:
            self.evidence.hear(happening)

    def overdue(self) -> float:
        """1 when the race has lasted as long as anybody's patience."""
        return float(self.evidence.turns) / (PATIENCE * float(self.setup.path_length))

    def write_known(self, state: State, seat: i64, tensor: Tensor) -> None:
        race = cast(UitbrekersState, state)
        self._write_race(race, seat, tensor)
        bet = max(race.bets[seat], 0)  # while the bets are made, the row is not used
        self._write_seats(race.board, seat, bet, tensor)
        for disc in range(i64(DISCS)):
            _write_place(race.board, disc, tensor)
            _write_boats(race.board, disc, bet, tensor)
            _write_neighbours(race, disc, bet, tensor)
            for distance in range(self.players):
                self.evidence.write(self.seat_after(seat, distance), disc, tensor)
            tensor.zeros((MOST_PLAYERS - self.players) * SUMS)
            self._write_readings(seat, disc, tensor)

    def write_secrets(self, state: State, seat: i64, tensor: Tensor) -> None:
        race = cast(UitbrekersState, state)
        for disc in range(i64(DISCS)):
            start = tensor.zeros(RIVALS_BOATS)
            for distance in range(i64(1), self.players):
                bet = race.bets[self.seat_after(seat, distance)]
                if bet != NO_BET:
                    tensor.put(start + (distance - 1) * BOATS + bets.boat(bet, disc), 1.0)
            self._write_treatment(race, seat, disc, tensor)

    def position(self, view: View) -> UitbrekersState:
        seen = cast(UitbrekersView, view)
        state = seen.position()
        state.race, state.bets, state.points = seen.race, vec[i64](seen.bets), vec[i64](seen.scores)
        return state

    def guess(self, view: View, believed: Iterable[float], rng: Rng) -> UitbrekersState:
        """`believed` has running totals over the bets, for each other seat clockwise."""
        beliefs = vec[float](believed)
        state = self.position(view)
        for distance in range(i64(1), self.players):
            bet = odds.pick_by_totals(beliefs, (distance - 1) * BETS, BETS, rng)
            state.bets[self.seat_after(state.to_act, distance)] = bet
        return state

    def draw_chance(self, state: State, luck: Luck) -> i64:
        race = cast(UitbrekersState, state)
        if race.phase == LOT:
            return steps.LEAD + luck.below(0, self.players)
        return steps.roll(race.next_die(), 1 + luck.below(race.next_die(), PIPS))

    def copy(self) -> "UitbrekersInputs":
        return UitbrekersInputs(self.game, self.setup, self.evidence.copy())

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

    def _write_seats(self, board: Board, seat: i64, bet: i64, tensor: Tensor) -> None:
        """How plainly each plays, and what the boats seem to hold for it so far."""
        values = self.setup.boat_values
        most_points = float(max(bets.points(0, 0, values), 1))
        for distance in range(self.players):
            reading, points = self.evidence.readings[self.seat_after(seat, distance)], 0.0
            for rank in range(board.boarded):
                disc, boat = slots.get(board.order, rank), boat_of(rank)
                chance = reading.odds[disc * BOATS + boat] if distance else float(bets.boat(bet, disc) == boat)
                points += chance * float(slots.get(values, boat))
            tensor.add(2.0 * reading.plainness - 1.0)
            tensor.share(reading.steps, reading.steps + 4)
            tensor.share(reading.steps * i64(reading.contradictions == 0), reading.steps + 4)
            tensor.add(6.0 * points / most_points)
        tensor.zeros((MOST_PLAYERS - self.players) * 4)

    def _write_readings(self, seat: i64, disc: i64, tensor: Tensor) -> None:
        start, even = tensor.zeros(RIVALS_BOATS), UNREAD.odds
        for distance in range(i64(1), self.players):
            reading = self.evidence.readings[self.seat_after(seat, distance)]
            odds = reading.odds
            for boat in range(i64(BOATS)):
                news = odds[disc * BOATS + boat] - even[boat]
                tensor.put(start + (distance - 1) * BOATS + boat, 2.0 * reading.plainness * news)

    def _write_treatment(self, race: UitbrekersState, seat: i64, disc: i64, tensor: Tensor) -> None:
        """What the rule of thumb would have all seats do with the disc, then the plain ones, then this one."""
        board, racing = race.board, bits.size(race.board.racing)
        pushes = pulls = places = plain_pushes = plain_pulls = plain_places = own_push = own_pull = 0.0
        for each in range(self.players if bits.has(board.racing, disc) else i64(0)):
            ahead, plainness = (
                _wished_ahead(board, disc, max(race.bets[each], 0)),
                self.evidence.readings[each].plainness,
            )
            push = float(ahead < dice.coloured_dice_due(board.racing, board.boarded, True))
            pull, place = float(ahead == racing - 1), float(2 * ahead + 1 - racing) / float(racing)
            pushes, plain_pushes = pushes + push, plain_pushes + plainness * push
            pulls, plain_pulls = pulls + pull, plain_pulls + plainness * pull
            places, plain_places = places + place, plain_places + plainness * place
            if each == seat:
                own_push, own_pull = plainness * push, plainness * pull
        share = 3.0 / float(self.players)
        tensor.add(share * pushes)
        tensor.add(share * pulls)
        tensor.add(share * places)
        tensor.add(share * plain_pushes)
        tensor.add(share * plain_pulls)
        tensor.add(share * plain_places)
        tensor.add(own_push)
        tensor.add(own_pull)


def _wished_ahead(board: Board, disc: i64, bet: i64) -> i64:
    """How many discs should board before this one."""
    place, ahead = wished_place(board, disc, bets.boat(bet, disc)), i64(0)
    for other in range(i64(DISCS)):
        ahead += i64(bits.has(board.racing, other) and wished_place(board, other, bets.boat(bet, other)) < place)
    return ahead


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
    while others:
        other = bits.lowest(others)
        others, there = bits.without_lowest(others), board.field(other)
        front, second, rear = max(front, there), max(second, min(front, there)), min(rear, there)
        lead += _squashed(2 * (field - there))
        ahead += i64(there > field)
        close_ahead += i64(0 < there - field <= PIPS and bits.has(board.free, other))
        close_behind += i64(0 < field - there <= PIPS and bits.has(board.free, other))
    tensor.flag(True)
    tensor.flag(bits.has(board.free, disc))
    tensor.flag(field == PRISON)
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
    tensor.flag(ahead == 0)
    tensor.share(close_ahead, 2)
    tensor.share(close_behind, 2)


def _write_boats(board: Board, disc: i64, bet: i64, tensor: Tensor) -> None:
    """The boat that it is in, the one that was bet on, and whether the two are the same."""
    start = tensor.zeros(2 * BOATS + 1)
    tensor.put(start + BOATS + bets.boat(bet, disc), 1.0)
    for rank in range(board.boarded):
        if slots.get(board.order, rank) == disc:
            tensor.put(start + boat_of(rank), 1.0)
            tensor.put(start + 2 * BOATS, float(boat_of(rank) == bets.boat(bet, disc)))
    _write_wish(board, disc if bits.has(board.racing, disc) else i64(NO_DISC), bet, tensor)


def _write_neighbours(race: UitbrekersState, disc: i64, bet: i64, tensor: Tensor) -> None:
    """The discs that it lies on and under, and what its die and the white one would do with it."""
    board, pips, pulled = race.board, _pips_to_play(race, disc), _pips_to_play(race, WHITE)
    is_covered = bits.has(bits.without(board.racing, board.free), disc)
    _write_other(race, board.beneath(disc), bet, tensor)
    _write_other(race, board.top_of(board.field(disc)) if is_covered else i64(NO_DISC), bet, tensor)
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
    _write_wish(race.board, other, bet, tensor)
    tensor.flag(other != NO_DISC and bits.has(race.unplayed, other))


def _write_wish(board: Board, disc: i64, bet: i64, tensor: Tensor) -> None:
    """Whether it was bet on for a full boat, for the one that is filling, for the next, or for one after that."""
    start = tensor.zeros(4)
    if disc != NO_DISC:
        tensor.put(start + max(0, min(1 + bets.boat(bet, disc) - boat_of(board.boarded), 3)), 1.0)


def _pips_to_play(race: UitbrekersState, die: i64) -> i64:
    return slots.get(race.pips, die) if bits.has(race.unplayed, die) else i64(0)


def _squashed(fields: i64) -> float:
    """From -2 to 2, since one more field matters less the more there are."""
    return 2.0 * float(fields) / (FAR + abs(float(fields)))
