"""OpenSpiel's own information-set search as a bot for the arena: `spieltisch.adapters.ismcts:Ismcts`."""

from typing import Any

from spieltisch.adapters.openspiel import SpielState, spiel_game
from spieltisch.bots.match import STEP_LIMIT
from spieltisch.core.rng import Rng
from spieltisch.core.view import View
from spieltisch.extras import needs

with needs("openspiel"):
    import numpy as np
    from open_spiel.python.algorithms import ismcts, mcts


class Ismcts:
    """OpenSpiel's `ISMCTSBot` as a bot. It searches states imagined from the view, so it cannot peek.

    A subclass may change `simulations`, which is 100, and the UCT constant `exploration`, which is 0.7.
    """

    simulations = 100
    exploration = 0.7

    def __init__(self, seed: int | None = None) -> None:
        self.rng = Rng(seed)

    def choose(self, view: View) -> int:
        legal = view.legal_steps()
        if len(legal) == 1:
            return legal[0]
        # The arena may allow a game more steps than usual, and the search must not take it for ended.
        game = spiel_game(view.game, step_limit=len(view.history.events) + STEP_LIMIT)
        generator = np.random.RandomState(self.rng.below(2**31))
        search = ismcts.ISMCTSBot(game, PlayOut(self.rng), self.exploration, self.simulations, random_state=generator)
        search.set_resampler(lambda state, player: game.imagine(view, self.rng))  # its own is not seeded
        return int(search.step(game.imagine(view, self.rng)))


class PlayOut(mcts.Evaluator):
    """One random game to the end, as OpenSpiel's `RandomRolloutEvaluator` plays it, but in compiled code."""

    def __init__(self, rng: Rng) -> None:
        self.rng = rng

    def evaluate(self, state: SpielState) -> Any:
        ending = state.state.copy()
        ending.play_out(self.rng)
        winners = ending.winners
        return [1 / len(winners) if seat in winners else 0.0 for seat in range(ending.game.players)]

    def prior(self, state: SpielState) -> list[tuple[int, float]]:
        legal = state.legal_actions()
        return [(action, 1 / len(legal)) for action in legal]
