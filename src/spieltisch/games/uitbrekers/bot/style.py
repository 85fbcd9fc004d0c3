"""A style of racing: how strongly a player is drawn to push and to pull each disc.

That depends on the boat that the player bet on for the disc, on the disc's place, and on how many have boarded.
`habits.py` makes the tables, and `reading.py` finds those that fit a player.
"""

import math
from collections.abc import Iterable
from typing import Final, cast, final

from librt.vecs import vec
from mypy_extensions import i64

from spieltisch.bots.luck import Luck
from spieltisch.bots.style import Style, whim
from spieltisch.core import bits, slots
from spieltisch.core.state import State
from spieltisch.core.step_list import StepList
from spieltisch.games.uitbrekers.bot.casual import foremost
from spieltisch.games.uitbrekers.rules import bets, dice, steps
from spieltisch.games.uitbrekers.rules.board import Board
from spieltisch.games.uitbrekers.rules.pieces import WHITE
from spieltisch.games.uitbrekers.rules.state import MOVING, TAKING, UitbrekersState

# As in pieces.py: mypyc folds only a module's own constants.
DISCS: Final = 7
BOATS: Final = 4
PIPS: Final = 6

# How near a disc is to the boats.
ONE_THROW: Final = 0
TWO_THROWS: Final = 1
FAR: Final = 2
AT_THE_START: Final = 3
NEARNESSES: Final = 4
PLACES: Final = DISCS * NEARNESSES

# The orders in which a player moves.
FRONT_FIRST: Final = 0
BY_WISH: Final = 1
ANYHOW: Final = 2
ORDERS: Final = 3


def places_on(board: Board) -> i64:
    """Slots: for each disc in the race, how many are ahead of it and how near it is, as one number."""
    places: i64 = slots.ZEROS
    racing = board.racing
    while racing:
        disc = bits.lowest(racing)
        racing, field, ahead = bits.without_lowest(racing), board.field(disc), -board.boarded
        for other in range(i64(DISCS)):
            ahead += slots.get(board.fields, other) > field
        nearness = min((board.setup.path_length - field - 1) // PIPS, i64(FAR)) if field > 2 else i64(AT_THE_START)
        places = slots.put(places, disc, ahead * NEARNESSES + nearness)
    return places


@final
class Habit:
    """Of pushing or of pulling. A disc is chosen by its weight, or by mistake."""

    def __init__(
        self, weights: Iterable[float], error_rate: float, fickleness: float = 0.0, appetite: float = 0.0
    ) -> None:
        self.weights = vec[float](weights)
        """By the number boarded, the place and the boat. Leaving the white die has the weight 1."""
        self.error_rate = error_rate
        self.fickleness = fickleness
        """How often the white die is decided on without a look at the board. It is then taken by `appetite`."""
        self.appetite = appetite

    def weight(self, boarded: i64, places: i64, bet: i64, disc: i64) -> float:
        return self.weights[(boarded * PLACES + slots.get(places, disc)) * BOATS + bets.boat(bet, disc)]

    def total(self, boarded: i64, places: i64, bet: i64, discs: i64) -> float:
        total = 0.0
        while discs:
            total += self.weight(boarded, places, bet, bits.lowest(discs))
            discs = bits.without_lowest(discs)
        return total

    def pick(self, boarded: i64, places: i64, bet: i64, discs: i64, fraction: float) -> i64:
        if fraction < self.error_rate:
            return bits.nth(discs, i64(fraction / self.error_rate * float(bits.size(discs))))
        left = (fraction - self.error_rate) / (1.0 - self.error_rate) * self.total(boarded, places, bet, discs)
        while bits.without_lowest(discs):
            left -= self.weight(boarded, places, bet, bits.lowest(discs))
            if left < 0.0:
                break
            discs = bits.without_lowest(discs)
        return bits.lowest(discs)

    def borderline(self, boarded: i64, places: i64, bet: i64, discs: i64, count: i64) -> float:
        """A weight between those of the heaviest one, two or three discs and those of the rest."""
        first = second = third = fourth = 0.0
        while discs:
            weight, discs = self.weight(boarded, places, bet, bits.lowest(discs)), bits.without_lowest(discs)
            if weight > first:
                first, second, third, fourth = weight, first, second, third
            elif weight > second:
                second, third, fourth = weight, second, third
            elif weight > third:
                third, fourth = weight, third
            elif weight > fourth:
                fourth = weight
        return math.sqrt(first * second if count == 1 else second * third if count == 2 else third * fourth)

    def chance_of_white(self, total: float) -> float:
        """Given the total weight of the discs that can be pulled."""
        return self.fickleness * self.appetite + (1.0 - self.fickleness) * total / (total + 1.0)


@final
class RaceStyle(Style):
    def __init__(self, pushing: Habit, pulling: Habit, order: i64, bluffs: i64 = 0) -> None:
        super().__init__(is_network=False)
        self.pushing = pushing
        self.pulling = pulling
        self.order = order
        self.bluffs = bluffs
        """Until so many have boarded, it plays for a false bet."""

    def bet_played(self, race: UitbrekersState, seat: i64) -> i64:
        bet = race.bets[seat]
        return (bet * 101 + 17 * seat) % bets.BETS if race.board.boarded < self.bluffs else bet

    def choose(self, state: State, legal: StepList, luck: Luck) -> i64:
        race = cast(UitbrekersState, state)
        if race.phase == TAKING:
            return self._take(race, self.bet_played(race, race.to_act), luck)
        if race.phase == MOVING:
            return self._move(race, self.bet_played(race, race.to_act), luck)
        return super().choose(state, legal, luck)

    def _take(self, race: UitbrekersState, bet: i64, luck: Luck) -> i64:
        board, places = race.board, places_on(race.board)
        total = self.pulling.total(board.boarded, places, bet, board.can_go_back())
        with_white = whim(race, luck) < self.pulling.chance_of_white(total)
        taken: i64 = bits.EMPTY
        for _ in range(dice.coloured_dice_due(board.free, board.boarded, with_white)):
            left = bits.without(board.free, taken)
            taken = bits.plus(taken, self.pushing.pick(board.boarded, places, bet, left, whim(race, luck)))
        return steps.take(bits.plus_if(with_white, taken, WHITE))

    def _move(self, race: UitbrekersState, bet: i64, luck: Luck) -> i64:
        board, movers = race.board, race.can_advance()
        if movers == bits.EMPTY:
            pulled = self.pulling.pick(board.boarded, places_on(board), bet, race.can_go_back(), whim(race, luck))
            return steps.BACK + pulled
        if self.order == ANYHOW:
            return steps.MOVE + bits.nth(movers, i64(whim(race, luck) * float(bits.size(movers))))
        return steps.MOVE + _soonest(bet, foremost(board, movers) if self.order == FRONT_FIRST else movers)


def _soonest(bet: i64, discs: i64) -> i64:
    """One that was bet on the earliest boat."""
    boat: i64 = 0
    while bits.common(discs, slots.get(bets.crews(bet), boat)) == bits.EMPTY:
        boat += 1
    return bits.lowest(bits.common(discs, slots.get(bets.crews(bet), boat)))
