"""Plays a round of Help! on, each seat in its style."""

from typing import Final, cast, final

from librt.vecs import vec
from mypy_extensions import i64

from spieltisch.bots.evaluator import scaled
from spieltisch.bots.luck import Luck
from spieltisch.bots.styles import BY_THE_BOOK, SKILFUL
from spieltisch.core import bits
from spieltisch.core.rng import Rng
from spieltisch.core.state import CHANCE, NOBODY
from spieltisch.core.step_list import StepList
from spieltisch.games.help.bot import casual, features, standings
from spieltisch.games.help.rules import cards, steps
from spieltisch.games.help.rules.options import MOST_PLAYERS
from spieltisch.games.help.rules.state import LOT, HelpState

HORIZON: Final = 600
"""Some house rules make a round all but endless, or offer dozens of steps at a turn. A playout stops at this much work:
3 for a turn, and 1 for each step on offer."""
CHART_PLAYOUTS: Final = 1200


@final
class Playouts:
    """Of the round that `start` is in."""

    def __init__(self, start: HelpState, rng: Rng) -> None:
        self.start = start
        self.luck = Luck(rng)
        self.styles = vec[i64]([SKILFUL] * start.setup.players)
        self._legal = StepList()
        self._standings: dict[int, list[float]] = {}

    def scorers(self, state: HelpState) -> i64:
        """Plays `state` on. Returns the seats that score: none, if the round lasts beyond the horizon."""
        self.luck.rewind()
        left: i64 = HORIZON
        while state.round == self.start.round and state.to_act != NOBODY and left > 0:
            if state.to_act == CHANCE:
                state.perform(self.chance(state))
            else:
                state.perform(self.choice(state))
                left -= 3 + self._legal.length
        scorers: i64 = bits.EMPTY
        for seat in range(state.setup.players):
            scorers |= bits.if_so(state.points[seat] > self.start.points[seat], bits.only(seat))
        return scorers

    def winning_chances(self, state: HelpState) -> list[float]:
        """Plays `state` on, and judges by the scores."""
        scorers = self.scorers(state)
        known = self._standings.get(scorers)
        if known is None:
            known = self._standings[scorers] = standings.chances(state.points, state.setup.target)
        return known

    def chance(self, state: HelpState) -> i64:
        if state.phase == LOT:
            tied = state.holders_of_lowest()
            return steps.LEAD + bits.nth(tied, self.luck.below(0, bits.size(tied)))
        return steps.DRAW + cards.nth_highest(state.pile, self.luck.below(state.player, state.pile_size))

    def choice(self, state: HelpState) -> i64:
        legal, style = self._legal, self.styles[state.to_act]
        legal.clear()
        state.offer(legal)
        if legal.length == 1 or style == BY_THE_BOOK:
            return casual.choose(legal)
        if style == SKILFUL:
            return features.best(state, legal)
        return legal.at(self.luck.below(MOST_PLAYERS + state.to_act, legal.length))


def winning_chances(state: HelpState, rng: Rng, effort: float) -> list[float]:
    playouts, count = Playouts(state, rng), scaled(CHART_PLAYOUTS, effort)
    shares = [0.0] * state.game.players
    for _ in range(count):
        playouts.luck.renew()
        for seat, chance in enumerate(playouts.winning_chances(cast(HelpState, state.sketch()))):
            shares[seat] += chance / count
    return shares
