"""Finds puzzles in bot games, and confirms them by simulations of whole games.

docs/research/puzzles-and-ratings.md explains the method.
"""
