"""What a game, a state and a view are. Nothing here knows any one game, any bot or any drawing."""
