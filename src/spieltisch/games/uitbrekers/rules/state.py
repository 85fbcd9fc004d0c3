"""A game of De Uitbrekers in play: what may be done, and what follows from it."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from spieltisch.core import bits, slots
from spieltisch.core.game import Game
from spieltisch.core.history import NO_SEAT, NO_STEP, event, secret
from spieltisch.core.rng import Rng
from spieltisch.core.state import CHANCE, NOBODY, State
from spieltisch.core.step_list import StepList
from spieltisch.games.uitbrekers.rules import bets, dice, events, steps
from spieltisch.games.uitbrekers.rules.bets import NO_BET
from spieltisch.games.uitbrekers.rules.board import Board
from spieltisch.games.uitbrekers.rules.options import Setup
from spieltisch.games.uitbrekers.rules.pieces import DISCS, PIPS, PRISON, WHITE, boat_of

BETTING: Final = 0
LOT: Final = 1
TAKING: Final = 2
ROLLING: Final = 3
MOVING: Final = 4
OVER: Final = 5
PHASES: Final = ["betting", "lot", "taking", "rolling", "moving", "over"]


@final
class UitbrekersState(State):
    def __init__(self, game: Game, setup: Setup, board: Board) -> None:
        super().__init__(game)
        self.setup = setup
        self.board = board
        self.race: i64 = 0
        self.phase: i64 = BETTING
        self.player: i64 = NO_SEAT  # whose turn it is, also while their dice roll
        self.bets = vec[i64]([NO_BET] * game.players)
        self.pips: i64 = slots.ZEROS  # by die
        # Sets of dice.
        self.taken: i64 = bits.EMPTY
        self.unrolled: i64 = bits.EMPTY
        self.unplayed: i64 = bits.EMPTY

    # What may be done

    def offer(self, legal: StepList) -> None:
        phase = self.phase
        if phase == MOVING:
            steps.add_moves(legal, forward=self.can_advance(), back=self.can_go_back())  # U12-U16
        elif phase == TAKING:
            legal.adopt(dice.takes(self.board.free, self.board.boarded))  # U8-U11
        elif phase == ROLLING:
            steps.add_rolls(legal, self.next_die())  # U4
        elif phase == BETTING:
            legal.adopt(bets.EVERY_BET)  # U6
        else:
            steps.add_leads(legal, self.setup.players)  # U7

    def can_advance(self) -> i64:
        """U12, U13, U16: the discs whose die is still to play, unless they are covered."""
        return bits.common(self.unplayed, self.board.free)

    def can_go_back(self) -> i64:
        """U14, U15: while the white die is still to play, any uncovered disc on the path."""
        return dice.if_white_is_among(self.unplayed, self.board.can_go_back())

    def moves(self) -> i64:
        """The set of all that can be played."""
        return steps.moves(forward=self.can_advance(), back=self.can_go_back())

    def next_die(self) -> i64:
        """The dice are rolled in U4's order of colours."""
        return bits.lowest(self.unrolled)

    def landing(self, step: i64) -> i64:
        """The field on which a `move` or a `back` would end."""
        if step < steps.BACK:
            return self.board.landing(step - steps.MOVE, slots.get(self.pips, step - steps.MOVE), heading=1)
        return self.board.landing(step - steps.BACK, slots.get(self.pips, WHITE), heading=-1)

    def choosing_at_once(self) -> list[int]:
        return [seat for seat in range(self.game.players) if self.bets[seat] == NO_BET]

    def draw_chance(self, rng: Rng) -> i64:
        if self.phase == LOT:
            return steps.LEAD + rng.below(self.setup.players)
        return steps.roll(self.next_die(), 1 + rng.below(PIPS))

    def perform(self, step: i64) -> None:
        phase = self.phase
        if phase == ROLLING:
            self.roll(step)
        elif phase == MOVING:
            if step < steps.BACK:
                self.advance(step)
            else:
                self.pull_back(step)
        elif phase == TAKING:
            self.take(step)
        elif phase == BETTING:
            self.bet(step)
        else:
            self.history.add(event(events.LEAD, step - steps.LEAD, step))
            self.start_turn(step - steps.LEAD)

    def enter(self, phase: i64, actor: i64) -> None:
        self.phase = phase
        self.to_act = actor

    # Before the race

    def start_race(self) -> None:
        self.race += 1
        self.history.add(event(events.RACE, NO_SEAT, NO_STEP, self.race))
        self.enter(BETTING, 0)

    def bet(self, step: i64) -> None:
        """U6"""
        self.history.add(secret(event(events.BET, self.to_act, step), bits.only(self.to_act)))
        self.bets[self.to_act] = step
        for seat in range(self.setup.players):
            if self.bets[seat] == NO_BET:
                self.enter(BETTING, seat)
                return
        self.enter(LOT, CHANCE)

    # A turn

    def start_turn(self, player: i64) -> None:
        self.player = player
        self.taken = self.unplayed = bits.EMPTY
        self.enter(TAKING, player)

    def take(self, step: i64) -> None:
        self.history.add(event(events.TAKE, self.player, step))
        self.taken = self.unrolled = self.unplayed = steps.dice_taken(step)
        self.enter(ROLLING, CHANCE)

    def roll(self, step: i64) -> None:
        self.history.add(event(events.ROLL, self.player, step))
        die = self.next_die()
        self.pips = slots.put(self.pips, die, steps.pips_rolled(step))
        self.unrolled = bits.minus(self.unrolled, die)
        if self.unrolled == bits.EMPTY:
            self.enter(MOVING, self.player)

    def advance(self, step: i64) -> None:
        """U12"""
        disc, field = step - steps.MOVE, self.landing(step)
        self.unplayed = bits.minus(self.unplayed, disc)
        self.note_move(events.MOVE, step, disc, field)
        if field < self.setup.path_length:
            self.board.move(disc, field)
        else:
            self.embark(disc)  # U17
        if self.board.boarded == DISCS - 1:  # U19
            self.embark(bits.lowest(self.board.racing))
            self.end_race(by_white_die=False)
        else:
            self.go_on()

    def pull_back(self, step: i64) -> None:
        """U14, U15"""
        disc, field = step - steps.BACK, self.landing(step)
        self.unplayed = bits.minus(self.unplayed, WHITE)
        self.note_move(events.BACK, step, disc, field)
        self.board.move(disc, field)
        if field == PRISON and self.board.boarded == DISCS - 2:  # U18
            self.embark(bits.lowest(bits.minus(self.board.racing, disc)))
            self.embark(disc)
            self.end_race(by_white_die=True)
        else:
            self.go_on()

    def note_move(self, kind: i64, step: i64, disc: i64, field: i64) -> None:
        self.history.add(event(kind, self.player, step, self.board.field(disc), field, 1 + self.board.top_of(field)))

    def embark(self, disc: i64) -> None:
        self.history.add(event(events.BOARD, NO_SEAT, NO_STEP, disc, boat_of(self.board.boarded)))
        self.board.embark(disc)

    def go_on(self) -> None:
        """U16: the turn lasts while any die can be played."""
        if self.moves() != bits.EMPTY:
            return
        if self.unplayed != bits.EMPTY:
            self.history.add(event(events.LAPSE, self.player, NO_STEP, self.unplayed))
        self.start_turn(self.player + 1 if self.player + 1 < self.setup.players else i64(0))  # U7

    # After the race

    def end_race(self, by_white_die: bool) -> None:
        """U20"""
        outcome = bets.perfect_bet(self.board.order)
        self.history.add(event(events.RACE_END, NO_SEAT, NO_STEP, outcome, int(by_white_die)))
        for seat in range(self.setup.players):
            points = bets.points(self.bets[seat], outcome, self.setup.boat_values)
            self.history.add(event(events.REVEAL, seat, NO_STEP, self.bets[seat], points))
            self.points[seat] += points
        self.player = NO_SEAT
        self.taken = self.unplayed = bits.EMPTY
        if self.race == self.setup.races:
            self.enter(OVER, NOBODY)  # U21
        else:
            self.board = Board(self.setup)
            self.bets = vec[i64]([NO_BET] * self.game.players)
            self.start_race()

    def copy_position(self) -> "UitbrekersState":
        twin = UitbrekersState(self.game, self.setup, self.board.copy())
        twin.race, twin.phase, twin.player = self.race, self.phase, self.player
        twin.bets, twin.pips = self.bets[:], self.pips
        twin.taken, twin.unrolled, twin.unplayed = self.taken, self.unrolled, self.unplayed
        return twin
