"""The commands for players: `play`, `replay`, `hint`, `review` and `join`."""
