"""The `spieltisch` command. Each module of commands adds them as it is imported."""

from spieltisch.cli import coach_commands, join_command, lab_commands, play_command, upkeep_commands  # noqa: F401
from spieltisch.cli.commands import main

__all__ = ["main"]
