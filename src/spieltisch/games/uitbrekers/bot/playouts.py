"""Plays a race of De Uitbrekers on, each seat by its guessed bet and style."""

from typing import Final, cast, final

from librt.vecs import vec
from mypy_extensions import i64

from spieltisch.bots import odds
from spieltisch.bots.evaluator import scaled
from spieltisch.bots.luck import Luck
from spieltisch.bots.styles import CARELESS, SKILFUL
from spieltisch.core import bits
from spieltisch.core.rng import Rng
from spieltisch.core.state import NOBODY
from spieltisch.core.step_list import StepList
from spieltisch.games.uitbrekers.bot import casual, payoffs
from spieltisch.games.uitbrekers.bot.forecast import Forecast
from spieltisch.games.uitbrekers.bot.payoffs import Guess, Payoffs
from spieltisch.games.uitbrekers.rules import steps
from spieltisch.games.uitbrekers.rules.pieces import DICE, PIPS
from spieltisch.games.uitbrekers.rules.state import BETTING, LOT, ROLLING, TAKING, UitbrekersState

CHART_PLAYOUTS: Final = 100


@final
class Playouts:
    def __init__(self, rng: Rng) -> None:
        self.luck = Luck(rng)
        self._legal = StepList()

    def roll(self, state: UitbrekersState) -> None:
        while state.phase == ROLLING:
            die = bits.lowest(state.unrolled)
            state.perform(steps.roll(die, 1 + self.luck.below(die, PIPS)))

    def play(self, state: UitbrekersState, guess: Guess, turns: i64) -> None:
        """Finishes a turn that has begun, and plays so many more, or up to the end of the game."""
        self.roll(state)
        while state.to_act != NOBODY and (turns or state.phase != TAKING):
            turns -= i64(state.phase == TAKING)
            state.perform(self._choice(state, guess))
            self.roll(state)

    def _choice(self, state: UitbrekersState, guess: Guess) -> i64:
        seat = state.to_act
        if guess.styles[seat] != CARELESS:
            return casual.choose(state, guess.bets[seat])
        self._legal.clear()
        state.offer(self._legal)
        return self._legal.at(self.luck.below(DICE + seat, self._legal.length))


def winning_chances(state: UitbrekersState, rng: Rng, effort: float) -> list[float]:
    setup, races_to_come = state.setup, state.setup.races - state.race
    if state.phase == BETTING:
        blur = payoffs.spread(setup, races_to_come + 1) or 1.0
        return list(odds.from_logarithms(vec[float]([float(points) / blur for points in state.points])))
    truth = Guess(state.bets, vec[i64]([SKILFUL] * setup.players))
    forecasts = [Forecast(Payoffs(setup, [truth], seat, state.points, races_to_come)) for seat in range(setup.players)]
    playouts, shares = Playouts(rng), vec[float]([0.0] * setup.players)
    for _ in range(1 if state.phase == TAKING else scaled(CHART_PLAYOUTS, effort)):
        future = cast(UitbrekersState, state.sketch())
        future.race = setup.races  # so that the race's end leaves the board as it is
        if future.phase == LOT:
            future.perform(future.draw_chance(rng))
        playouts.luck.renew()
        playouts.play(future, truth, turns=0)
        for seat, forecast in enumerate(forecasts):
            shares[seat] += forecast.winning_chance(future.board, future.player)
    odds.normalise(shares)
    return list(shares)
