"""Reads a seat's bet as if it played by the rule of thumb, which most people do for most of a race.

Each take and each pull fits some of the 630 bets and contradicts the others. A network learns this only roughly, so
it is given the result, and learns how far to trust it.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from spieltisch.core import bits
from spieltisch.games.uitbrekers.bot.casual import wished_place
from spieltisch.games.uitbrekers.rules import bets
from spieltisch.games.uitbrekers.rules.board import Board
from spieltisch.games.uitbrekers.rules.pieces import WHITE

DISCS: Final = 7  # as in pieces.py: mypyc folds only a module's own constants
BOATS: Final = 4

# A set of bets takes ten words.
WORDS: Final = 10
IN_A_WORD: Final = 63
EVERY_BET: Final = (1 << IN_A_WORD) - 1

GRADES: Final = 3
"""A bet is never more than so many contradictions behind the best, so that a bluff is soon forgotten."""


def _words(members: list[bool]) -> list[int]:
    return [sum(members[word * IN_A_WORD + bit] << bit for bit in range(IN_A_WORD)) for word in range(WORDS)]


def _tables() -> tuple[vec[i64], vec[i64]]:
    boats = [bets.boats_by_disc(bet) for bet in range(bets.BETS)]
    in_boat: list[int] = []
    earlier: list[int] = []
    for disc in range(DISCS):
        for boat in range(BOATS):
            in_boat += _words([each[disc] == boat for each in boats])
        for other in range(DISCS):
            earlier += _words([each[disc] < each[other] for each in boats])
    return vec[i64](in_boat), vec[i64](earlier)


_TABLES: Final = _tables()
_IN_BOAT: Final = _TABLES[0]
"""Sets of bets, by disc and boat."""
_EARLIER: Final = _TABLES[1]
"""Sets of bets, by two discs: those that give the first an earlier boat than the second."""


@final
class Reading:
    """Of one seat in one race. It never changes, so simulations share it."""

    def __init__(self, graded: vec[i64], steps: i64, contradictions: i64) -> None:
        self.graded = graded
        """Sets of bets: those with the fewest contradictions, those with at most one more, and so on."""
        self.steps = steps
        self.contradictions = contradictions
        """Of the best bets."""
        fitting = float(steps - contradictions + 1) / float(steps + 1)
        self.plainness = fitting * fitting
        """1 while some bet explains every step."""
        self._known_odds = vec[float]()

    @property
    def odds(self) -> vec[float]:
        """By disc and boat. Most readings are replaced by the next before anyone asks."""
        if len(self._known_odds) == 0:
            self._known_odds = self._odds()
        return self._known_odds

    def after_take(self, board: Board, dice: i64) -> "Reading":
        fitting = vec[i64]([0] * WORDS)
        for last in range(i64(DISCS)):
            # The white die goes with a last wish that can be pulled back.
            if bits.has(board.racing, last) and bits.has(board.can_go_back(), last) == bits.has(dice, WHITE):
                wishing_so = _wishing(board, board.racing, bits.only(last))
                for word in range(i64(WORDS)):
                    fitting[word] |= wishing_so[word]
        taking_so = _wishing(board, dice, bits.without(board.free, dice))
        for word in range(i64(WORDS)):
            fitting[word] &= taking_so[word]
        return self._after(fitting)

    def after_pull(self, board: Board, disc: i64) -> "Reading":
        return self._after(_wishing(board, board.can_go_back(), bits.only(disc)))

    def _after(self, fitting: vec[i64]) -> "Reading":
        graded = vec[i64]([0] * (GRADES * WORDS + WORDS))
        best: i64 = bits.EMPTY
        for word in range(i64(WORDS)):
            better: i64 = bits.EMPTY
            for grade in range(i64(GRADES)):
                graded[grade * WORDS + word] = better | self.graded[grade * WORDS + word] & fitting[word]
                better = self.graded[grade * WORDS + word]
            graded[GRADES * WORDS + word] = better | fitting[word]
            best |= graded[word]
        if best == bits.EMPTY:
            return Reading(graded[WORDS:], self.steps + 1, self.contradictions + 1)
        return Reading(graded, self.steps + 1, self.contradictions)

    def _odds(self) -> vec[float]:
        slip = (0.02 + 0.5 * float(self.contradictions)) / float(self.steps + 1)  # what a contradiction leaves of a bet
        odds, weight = vec[float]([0.0] * (DISCS * BOATS)), 1.0
        for grade in range(i64(GRADES)):
            for place in range(i64(DISCS * BOATS)):
                count: i64 = 0
                for word in range(i64(WORDS)):
                    count += bits.size(self.graded[grade * WORDS + word] & _IN_BOAT[place * WORDS + word])
                odds[place] += weight * float(count)
            weight *= slip
        total = odds[0] + odds[1] + odds[2] + odds[3]
        for place in range(i64(DISCS * BOATS)):
            odds[place] /= total
        return odds


def _wishing(board: Board, sooner: i64, later: i64) -> vec[i64]:
    """The bets by which each of the first discs should board before each other one of the second."""
    found = vec[i64]([EVERY_BET] * WORDS)
    for one in range(i64(DISCS)):
        others = bits.if_so(bits.has(sooner, one), bits.minus(later, one))
        while others:
            other = bits.lowest(others)
            others = bits.without_lowest(others)
            if wished_place(board, one, 0) < wished_place(board, other, 0):  # in front, so the same boat will do
                for word in range(i64(WORDS)):
                    found[word] &= ~_EARLIER[(other * DISCS + one) * WORDS + word]
            else:
                for word in range(i64(WORDS)):
                    found[word] &= _EARLIER[(one * DISCS + other) * WORDS + word]
    return found


UNREAD: Final = Reading(vec[i64]([EVERY_BET] * (GRADES * WORDS)), 0, 0)
