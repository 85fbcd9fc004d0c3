"""Where a table gets the time and its luck."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime

from spieltisch.core.rng import Rng
from spieltisch.core.state import State

Chance = Callable[[State], Rng]
"""Gives the generator for what happens next in this state: a card, a roll, or the seed of a bot's choice."""


def system_time() -> datetime:
    return datetime.now(UTC)


def system_chance(state: State) -> Rng:
    """Each event gets a new seed from the system, so nothing that a player has seen foretells the next."""
    return Rng()


@dataclass(frozen=True)
class Sources:
    now: Callable[[], datetime] = system_time
    chance: Chance = system_chance
