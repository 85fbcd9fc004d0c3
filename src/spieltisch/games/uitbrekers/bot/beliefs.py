"""What the network makes of a seat's bet from its play. Anyone at the table could make the same of it."""

from spieltisch.bots.learned.parts import Learned
from spieltisch.core import bits
from spieltisch.games.uitbrekers.bot.inputs import UitbrekersInputs
from spieltisch.games.uitbrekers.rules.pieces import BOATS, DISCS
from spieltisch.games.uitbrekers.rules.state import TAKING, UitbrekersState

LEARNED = Learned("spieltisch.games.uitbrekers.bot")


def boat_odds(race: UitbrekersState, inputs: UitbrekersInputs, seat: int) -> list[list[float]]:
    """By disc and boat, once `inputs` has heard the race so far. No bet of `race` is looked at."""
    from spieltisch.bots.learned.network import Glance
    from spieltisch.games.uitbrekers.bot.model import MODEL, SEATINGS

    # The network knows only players' eyes. These are the next one's, whose own bet says nothing about another's.
    seen = race.copy_position()
    watcher = (seat + 1) % race.setup.players
    seen.phase, seen.unplayed, seen.bets[watcher] = TAKING, bits.EMPTY, 0
    odds = MODEL.odds_of_bets(Glance(LEARNED.network, seen, inputs, watcher).beliefs())[race.setup.players - 2]
    return (odds @ SEATINGS).reshape(DISCS, BOATS).tolist()  # type: ignore[no-any-return]
