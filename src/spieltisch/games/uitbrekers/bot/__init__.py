"""How the bots play De Uitbrekers. docs/research/bots.md describes their method."""
