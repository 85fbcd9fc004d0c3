"""How the bots play Help! docs/research/bots.md describes their method."""
