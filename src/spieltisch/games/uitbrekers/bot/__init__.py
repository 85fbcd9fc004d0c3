"""How the bots play De Uitbrekers. docs/bots.md describes their method."""
