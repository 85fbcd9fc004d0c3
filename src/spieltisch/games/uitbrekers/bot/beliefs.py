"""The race's network and its reading of the bets. NumPy and the weights are loaded when one is first used."""

from spieltisch.bots.learned.parts import Learned
from spieltisch.games.uitbrekers.bot.sightings import Sighting, sightings
from spieltisch.games.uitbrekers.rules.view import UitbrekersView

LEARNED = Learned("spieltisch.games.uitbrekers.bot")


def boat_odds(view: UitbrekersView, seat: int) -> list[list[float]]:
    """What anyone can make of a seat's bet in this race, by disc and boat. No bet is looked at."""
    return boat_odds_after(sightings(view.setup, view.history)[seat])


def boat_odds_after(seen: list[Sighting]) -> list[list[float]]:
    from spieltisch.games.uitbrekers.bot import evaluators, reading

    return reading.boat_odds(evaluators.reader_of(LEARNED.network).read(tuple(seen)))
