"""The ways to the network. NumPy and the weights are loaded when one of them is first taken."""

from spieltisch.bots.evaluator import Evaluator
from spieltisch.bots.learned.parts import Learned
from spieltisch.core import bits
from spieltisch.core.rng import Rng
from spieltisch.games.uitbrekers.bot.inputs import UitbrekersInputs
from spieltisch.games.uitbrekers.rules.pieces import BOATS, DISCS
from spieltisch.games.uitbrekers.rules.state import TAKING, UitbrekersState
from spieltisch.games.uitbrekers.rules.view import UitbrekersView

LEARNED = Learned("spieltisch.games.uitbrekers.bot")


def evaluator(view: UitbrekersView, rng: Rng, effort: float) -> Evaluator:
    from spieltisch.games.uitbrekers.bot.planner import evaluator_with

    return evaluator_with(LEARNED.network, view, rng)


def boat_odds(race: UitbrekersState, inputs: UitbrekersInputs, seat: int) -> list[list[float]]:
    """What anyone can make of a seat's bet, by disc and boat. `inputs` has heard the race. No bet is looked at."""
    from spieltisch.bots.learned.network import Glance
    from spieltisch.games.uitbrekers.bot.model import MODEL, SEATINGS

    # The network knows only players' eyes. These are the next one's, whose own bet says nothing about another's.
    seen = race.copy_position()
    watcher = (seat + 1) % race.setup.players
    seen.phase, seen.unplayed, seen.bets[watcher] = TAKING, bits.EMPTY, 0
    odds = MODEL.odds_of_bets(Glance(LEARNED.network, seen, inputs, watcher).beliefs())[race.setup.players - 2]
    return (odds @ SEATINGS).reshape(DISCS, BOATS).tolist()  # type: ignore[no-any-return]
