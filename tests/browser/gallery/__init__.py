"""Draws the page's key moments from fixed positions, so that their look can be judged side by side."""
