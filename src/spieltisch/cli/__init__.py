"""The `spieltisch` command."""

from spieltisch.cli import join_command, lab_commands, play_command  # noqa: F401 (they add themselves to the commands)
from spieltisch.cli.commands import main

__all__ = ["main"]
