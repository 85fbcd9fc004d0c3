"""A bot's choice. Workers import this, so it imports nothing of the server."""

from spieltisch.bots import affordable_effort, bot
from spieltisch.core.view import View


def choose(level: str, view: View) -> int:
    """Seeded by the system: a known seed would give away the bot's bet."""
    return bot(level, effort=affordable_effort()).choose(view)
