"""The built-in bots, by name."""

from collections.abc import Callable
from typing import SupportsIndex

from spieltisch.bots.effort import affordable_effort, checked
from spieltisch.bots.levels import CasualBot, ExpertBot, RandomBot, StrongBot
from spieltisch.bots.protocol import Bot
from spieltisch.core.errors import unknown_name
from spieltisch.core.rng import Rng

__all__ = ["BOTS", "affordable_effort", "bot"]

BOTS: dict[str, Callable[[Rng, float], Bot]] = {
    "casual": CasualBot,
    "strong": StrongBot,
    "expert": ExpertBot,
    "random": RandomBot,
}


def bot(name: str, seed: SupportsIndex | None = None, effort: float = 1.0) -> Bot:
    """A new bot. The same seed and views give the same choices; without a seed, nobody can foresee them.

    `effort` scales the number of simulations that `strong` and `expert` run.
    """
    if not isinstance(name, str) or name not in BOTS:
        raise unknown_name("bot", name, BOTS, code="unknown_bot")
    return BOTS[name](Rng(seed), checked(effort))
