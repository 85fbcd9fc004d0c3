"""Which bot is better: the arena and the round robin. The name `spieltisch.lab.arena` belongs to the function."""
