"""The race's network and its reading of the bets. NumPy and the weights are loaded when one is first used."""

from spieltisch.bots.learned.parts import Learned
from spieltisch.games.uitbrekers.bot.sightings import sightings
from spieltisch.games.uitbrekers.rules.view import UitbrekersView

LEARNED = Learned("spieltisch.games.uitbrekers.bot")


def boat_odds(view: UitbrekersView, seat: int) -> list[list[float]]:
    """What anyone can make of a seat's bet in this race, by disc and boat. No bet is looked at."""
    from spieltisch.games.uitbrekers.bot import evaluators, reading

    seen = sightings(view.setup, view.history)[seat]
    return reading.boat_odds(evaluators.reader_of(LEARNED.network).read(tuple(seen)))
