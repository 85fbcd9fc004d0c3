"""Finds puzzles in bot games, and confirms them by simulations of whole games. See docs/play/puzzles.md."""
