"""What a game, a state, a view and a bot are. Nothing here knows any one game."""
