"""A seat's winning chance between two turns.

The network gives each disc a weight for each boat. An outcome is as likely as the product of its discs' weights,
and the winning chance is the sum over all outcomes that are still possible.
"""

import math
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from spieltisch.core import bits, slots
from spieltisch.games.uitbrekers.bot import features
from spieltisch.games.uitbrekers.bot.features import STANDING, WISHES
from spieltisch.games.uitbrekers.bot.network import Network
from spieltisch.games.uitbrekers.bot.payoffs import Payoffs
from spieltisch.games.uitbrekers.rules import bets
from spieltisch.games.uitbrekers.rules.bets import BETS
from spieltisch.games.uitbrekers.rules.board import Board
from spieltisch.games.uitbrekers.rules.pieces import BOATS, DISCS, boat_of

CREW_SETS: Final = 128
GUESSES_FOR_WISHES: Final = 32


def possible_outcomes(board: Board) -> vec[i64]:
    seated: i64 = slots.ZEROS
    for rank, disc in enumerate(board.boarding_order()):
        seated |= slots.put(slots.ZEROS, boat_of(rank), bits.only(disc))
    return vec[i64]([outcome for outcome in range(i64(BETS)) if bets.crews(outcome) & seated == seated])


@final
class Stage:
    """All that stays the same until the next disc boards, for the start of one player's turn."""

    def __init__(self, board: Board, player: i64, payoffs: Payoffs) -> None:
        outcomes = possible_outcomes(board)
        self.crews = vec[i64]([bets.crews(outcome) for outcome in outcomes])
        self.payoffs = vec[float]([payoffs.of(outcome) for outcome in outcomes])
        wishes = features.wishes(board, player, payoffs.guesses[:GUESSES_FOR_WISHES])
        self.networks = {
            disc: Network(board.boarded, wishes[disc * WISHES : (disc + 1) * WISHES])
            for disc in bits.members(board.racing)
        }


@final
class Forecast:
    def __init__(self, payoffs: Payoffs) -> None:
        self.payoffs = payoffs
        self._stages: dict[int, Stage] = {}
        self._standing = vec[float]([0.0] * STANDING)
        self._weights = vec[float]([1.0] * (BOATS * CREW_SETS))  # by boat and crew

    def winning_chance(self, board: Board, player: i64) -> float:
        """When `player` is to take dice, or the race is over."""
        if board.racing == bits.EMPTY:
            return self.payoffs.of(bets.perfect_bet(board.order))
        stage = self._stage(board, player)
        self._weigh_crews(board, stage)
        weights, won, total = self._weights, 0.0, 0.0
        for place in range(len(stage.crews)):
            crews, weight = stage.crews[place], 1.0
            for boat in range(i64(BOATS)):
                weight *= weights[boat * CREW_SETS + slots.get(crews, boat)]
            won += weight * stage.payoffs[place]
            total += weight
        return won / total

    def _stage(self, board: Board, player: i64) -> Stage:
        key = slots.put(slots.put(board.order, DISCS - 1, board.boarded), DISCS, player)
        stage = self._stages.get(key)
        if stage is None:
            stage = self._stages[key] = Stage(board, player, self.payoffs)
        return stage

    def _weigh_crews(self, board: Board, stage: Stage) -> None:
        for disc in range(i64(DISCS)):
            one = two = three = four = 0.0
            if bits.has(board.racing, disc):
                features.standing(board, disc, self._standing)
                one, two, three, four = stage.networks[disc].logits(self._standing)
            self._weigh(disc, 0, one)
            self._weigh(disc, 1, two)
            self._weigh(disc, 2, three)
            self._weigh(disc, 3, four)

    def _weigh(self, disc: i64, boat: i64, logit: float) -> None:
        """The disc alone in this boat, and with each disc that has been weighed before it."""
        weights, first = self._weights, boat * CREW_SETS
        weight = weights[first + bits.only(disc)] = math.exp(logit)
        for other in range(disc):
            weights[first + bits.only(disc) + bits.only(other)] = weight * weights[first + bits.only(other)]
