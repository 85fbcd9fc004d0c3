"""The `spieltisch` command."""

from spieltisch.cli.commands import main

__all__ = ["main"]
