"""The built-in bots, by name."""

from collections.abc import Callable
from typing import SupportsIndex

from spieltisch.bots.simple import CasualBot, RandomBot
from spieltisch.core.bot import Bot
from spieltisch.core.errors import BadOption, unknown
from spieltisch.core.rng import Rng

BOTS: dict[str, Callable[[Rng], Bot]] = {"casual": CasualBot, "random": RandomBot}


def bot(name: str, seed: SupportsIndex | None = None) -> Bot:
    """A new bot. The same seed and views give the same choices; without a seed, nobody can foresee them."""
    if not isinstance(name, str) or name not in BOTS:
        raise BadOption(unknown("bot", name, BOTS))
    return BOTS[name](Rng(seed))
