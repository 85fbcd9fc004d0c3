"""The one place where the server gets the time and its luck. Tests replace `current`."""

from datetime import datetime

from spieltisch.core.rng import Rng
from spieltisch.core.state import State
from spieltisch.tables.sources import Sources

current = Sources()


def now() -> datetime:
    return current.now()


def chance(state: State) -> Rng:
    return current.chance(state)


SOURCES = Sources(now, chance)
"""For the server's tables. It follows `current`."""
