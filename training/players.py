"""Who sits at the tables in training: the network, and players with habits, mistakes and bluffs drawn by lot."""

import random
from collections.abc import Callable

import spieltisch as st
from spieltisch.bots.style import NETWORK, Style
from spieltisch.games.help.bot.style import TYPES, HelpStyle
from spieltisch.games.uitbrekers.bot import habits
from spieltisch.games.uitbrekers.bot.style import ORDERS, RaceStyle

SELF_PLAY, ONE_NETWORK, MIXED = 0.25, 0.55, 0.2
"""The shares of the tables."""
STYLES = 2000


def seating(name: str, lot: random.Random) -> Callable[[int], list[Style]]:
    """Gives the styles at a table of so many."""
    family = styles(name, lot, STYLES)

    def seat(players: int) -> list[Style]:
        (networks,) = lot.choices([players, 1, lot.randint(1, players)], [SELF_PLAY, ONE_NETWORK, MIXED])
        return lot.sample([NETWORK] * networks + lot.sample(family, players - networks), players)

    return seat


def styles(name: str, lot: random.Random, count: int) -> list[Style]:
    """So many players of the game, each with a rule of thumb of its own."""
    return [(_help if name == "help" else _uitbrekers)(lot) for _ in range(count)]


def _help(lot: random.Random) -> Style:
    shares = [bold * thrifty * careless for careless in (4, 1) for thrifty in (3, 1) for bold in (6, 2.5, 1.5)]
    return HelpStyle(lot.choices(range(1, TYPES), shares)[0], st.Rng(lot.getrandbits(60)))


def _uitbrekers(lot: random.Random) -> Style:
    lost = lot.choice([habits.OVERDUE, habits.OVERDUE, habits.FILLER, habits.GIVEN_UP]) + lot.gauss(0, 0.2)
    standing, caution = lot.triangular(-0.4, 1.1, -0.1), lot.choice([0, 0, lot.uniform(0, 2)])
    doubt, error_rate = lot.triangular(0.08, 0.45, 0.08), lot.choice([0.005, 0.02, 0.05, lot.uniform(0, 0.3)])
    pushing = habits.pushing(habits.lateness(lost, standing, caution), doubt, error_rate)
    late = habits.lateness(lot.choice([lost, habits.OVERDUE]), standing + lot.uniform(0, 0.4), caution)
    fickleness, appetite = lot.choice([(0.1, 0.5), (0.1, 0.5), (0.95, 0.95), (lot.random(), lot.random())])
    pulling = habits.pulling(late, doubt, error_rate, lot.uniform(0.2, 0.9), fickleness, appetite)
    return RaceStyle(pushing, pulling, lot.randrange(ORDERS), bluffs=lot.choices([0, 1, 2], [22, 2, 1])[0])
