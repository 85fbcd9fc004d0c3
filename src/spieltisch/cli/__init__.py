"""The `spieltisch` command. Each module adds its commands as it is imported, and `--help` lists them in that order."""

# ruff: noqa: F401, I001
from spieltisch.cli.commands import main
from spieltisch.cli.play import play_command, record_commands, join_command
from spieltisch.cli.lab import commands as lab_commands
from spieltisch.cli.host import serve_command, site_command, upkeep_commands

__all__ = ["main"]
