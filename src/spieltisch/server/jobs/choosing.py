"""A bot's choice. Workers import this, so it imports nothing of the server."""

from spieltisch.bots import affordable_effort, bot
from spieltisch.core.view import View


def choose(level: str, view: View, seed: int | None = None) -> int:
    return bot(level, seed, effort=affordable_effort()).choose(view)
