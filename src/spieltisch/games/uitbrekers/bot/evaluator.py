"""What a seat can expect in De Uitbrekers: it plans its turn, plays up to its next one, and asks the forecast."""

from typing import Final, cast, final

from librt.vecs import vec
from mypy_extensions import i64

from spieltisch.bots import odds
from spieltisch.bots.evaluator import Evaluator, scaled
from spieltisch.bots.styles import SKILFUL
from spieltisch.core import bits
from spieltisch.core.history import kind_of
from spieltisch.core.rng import Rng
from spieltisch.games.uitbrekers.bot import inference
from spieltisch.games.uitbrekers.bot.forecast import Forecast
from spieltisch.games.uitbrekers.bot.payoffs import Guess, Payoffs
from spieltisch.games.uitbrekers.bot.planner import Planner, after
from spieltisch.games.uitbrekers.bot.playouts import Playouts
from spieltisch.games.uitbrekers.rules import events, steps
from spieltisch.games.uitbrekers.rules.bets import BETS
from spieltisch.games.uitbrekers.rules.state import BETTING, TAKING, UitbrekersState
from spieltisch.games.uitbrekers.rules.view import UitbrekersView

GUESSES: Final = 24
CANDIDATES: Final = 5
TAKE_SIMULATIONS: Final = 200
MOVE_SIMULATIONS: Final = 400
TRUST: Final = 0.12
"""As a share of the simulations."""
DOUBT: Final = 0.02
IMPATIENCE: Final = 0.0002
"""In winning chance for a field, at the start of a race."""
PATIENCE: Final = 1.7
"""After so many turns for each field of the path, the impatience has doubled."""


@final
class BettingEvaluator(Evaluator):
    """The discs are all alike, and so are the bets. The only thing to avoid is a habit."""

    def candidates(self) -> list[int]:
        return [self.rng.below(BETS)]

    def guess(self) -> None:
        pass

    def simulate(self, step: i64) -> float:
        return 0.0


@final
class TurnEvaluator(Evaluator):
    def __init__(self, view: UitbrekersView, rng: Rng, effort: float) -> None:
        super().__init__(view, rng)
        self.simulations = TAKE_SIMULATIONS if view.phase == TAKING else MOVE_SIMULATIONS
        self.trust = TRUST * self.simulations
        self.state = view.position()
        self.guesses = _guesses(view, rng, scaled(GUESSES, effort, least=4))
        payoffs = Payoffs(view.setup, self.guesses, self.seat, vec[i64](view.scores), view.setup.races - view.race)
        payoffs.doubt = DOUBT
        self.planner = Planner(Forecast(payoffs), _impatience(view))
        self.gains = self.planner.gains(self.state) if view.phase == TAKING else vec[float]()
        self.playouts = Playouts(rng)
        self.latest = self.guesses[0]

    def candidates(self) -> list[int]:
        legal = self.view.legal_steps()
        if self.state.phase != TAKING:  # of the steps that lead to the same end of the turn, one will do
            endings = [self.planner.best_ending(after(self.state, step))[1] for step in legal]
            legal = [step for place, step in enumerate(legal) if endings[place] not in endings[:place]]
        return sorted(legal, key=lambda step: -self.hunch(step))[:CANDIDATES]

    def hunch(self, step: i64) -> float:
        if self.state.phase != TAKING:
            return self.planner.best_ending(after(self.state, step))[0]
        return odds.total(vec[float]([self.gains[die] for die in bits.members(step - steps.TAKE)]))

    def guess(self) -> None:
        self.playouts.luck.renew()
        self.latest = self.rng.choice(self.guesses)

    def simulate(self, step: i64) -> float:
        state = after(self.state, step)
        self.playouts.luck.rewind()
        self.playouts.roll(state)
        future = cast(UitbrekersState, self.planner.best_ending(state)[1].sketch())
        delay = self.planner.delay(future) if self.hurries else 0.0
        self.playouts.play(future, self.latest, turns=future.setup.players - 1)
        return self.planner.forecast.winning_chance(future.board, future.player) - delay


def for_view(view: UitbrekersView, rng: Rng, effort: float) -> Evaluator:
    return BettingEvaluator(view, rng) if view.phase == BETTING else TurnEvaluator(view, rng, effort)


def _guesses(view: UitbrekersView, rng: Rng, count: int) -> list[Guess]:
    players = view.setup.players
    guesses = [Guess(vec[i64](view.bets), vec[i64]([SKILFUL] * players)) for _ in range(count)]
    for seat, read in enumerate(inference.read(view)):
        if seat != view.seat:
            for guess, drawn in zip(guesses, odds.sample(read.odds(), count, rng), strict=True):
                guess.styles[seat], guess.bets[seat] = drawn // BETS, drawn % BETS
    return guesses


def _impatience(view: UitbrekersView) -> float:
    """It grows with the length of the race, so that players who pull against each other come to an end."""
    turns = 0.0
    for happening in view.history.events:
        if kind_of(happening) == events.RACE:
            turns = 0.0
        elif kind_of(happening) == events.TAKE:
            turns += 1.0
    overdue = turns / (PATIENCE * float(view.setup.path_length))
    return IMPATIENCE * (1.0 + overdue * overdue * overdue)
