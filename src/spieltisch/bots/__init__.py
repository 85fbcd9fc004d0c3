"""Bots, by name."""

from spieltisch.bots.effort import affordable_effort
from spieltisch.bots.naming import BOTS, BotLike, BotSpec, bot, split_names

__all__ = ["BOTS", "BotLike", "BotSpec", "affordable_effort", "bot", "split_names"]
