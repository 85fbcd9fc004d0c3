"""How the bots play Help! docs/bots.md describes their method."""
