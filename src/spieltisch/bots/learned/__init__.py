"""The bots that have learned a game by self-play. NumPy runs their networks, so nothing here is compiled."""
