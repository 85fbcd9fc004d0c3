"""How player counts and house rules change a game's balance."""
