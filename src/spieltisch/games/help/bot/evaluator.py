"""What a seat can expect in Help!: it deals the others likely hands, and plays the round on."""

from typing import Final, cast, final

from librt.vecs import vec
from mypy_extensions import i64

from spieltisch.bots import odds
from spieltisch.bots.evaluator import Evaluator
from spieltisch.core import bits
from spieltisch.core.rng import Rng
from spieltisch.games.help.bot import features, inference, standings
from spieltisch.games.help.bot.hand_odds import FACES, TRACE
from spieltisch.games.help.bot.playouts import Playouts
from spieltisch.games.help.bot.position import position
from spieltisch.games.help.rules import cards
from spieltisch.games.help.rules.state import HelpState
from spieltisch.games.help.rules.view import HelpView

CANDIDATES: Final = 6
SIMULATIONS: Final = 1400
TRUST: Final = 300.0


@final
class HelpEvaluator(Evaluator):
    def __init__(self, view: HelpView, rng: Rng) -> None:
        super().__init__(view, rng)
        self.simulations, self.trust = SIMULATIONS, TRUST
        self.state = position(view)
        self.unseen = self.state.pile
        self.playouts = Playouts(self.state, rng)
        self.others = bits.members(bits.minus(self.state.everyone(), self.seat))
        self.readings = inference.read(view.setup, view.history.events)
        self.styles = [inference.style_odds(self.readings, seat) for seat in range(view.setup.players)]
        self.rarity = vec[float]([0.0] + [1.0 / max(count, 1) for count in cards.counts(view.setup.deck)])
        self.weights = vec[float]([0.0] * FACES)
        self.stake = _stake(self.state, self.seat)

    def candidates(self) -> list[int]:
        return sorted(self.view.legal_steps(), key=lambda step: -features.worth(self.state, step))[:CANDIDATES]

    def hunch(self, step: i64) -> float:
        return self.stake * features.worth(self.state, step)

    def guess(self) -> None:
        self.playouts.luck.renew()
        self.state.pile = self.unseen
        for seat in self.others:
            style = self.playouts.styles[seat] = odds.pick(self.styles[seat], self.rng)
            self.state.hands[seat] = 0
            for card in self.readings[style].hands[seat].cards:
                self.state.hands[seat] += self._take_from_pile(card)

    def simulate(self, step: i64) -> float:
        state = cast(HelpState, self.state.sketch())
        state.perform(step)
        return self.playouts.winning_chances(state)[self.seat]

    def _take_from_pile(self, card: vec[float]) -> i64:
        """The odds were reckoned from a whole deck, so each face counts as far as it is still to be had."""
        weights, rarity, pile = self.weights, self.rarity, self.state.pile
        for face in range(i64(1), FACES):
            weights[face] = (card[face] + TRACE) * rarity[face] * float(cards.count(pile, face))
        taken = cards.one(odds.pick(weights, self.rng))
        self.state.pile -= taken
        return taken


def for_view(view: HelpView, rng: Rng, effort: float) -> Evaluator:
    return HelpEvaluator(view, rng)


def _stake(state: HelpState, seat: i64) -> float:
    """About what this round's point is worth in winning chance."""
    now = standings.chances(state.points, state.setup.target)[seat]
    points = state.points[:]
    points[seat] += 1
    return standings.chances(points, state.setup.target)[seat] - now
