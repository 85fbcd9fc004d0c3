"""Challenges: a finished game against bots as the text of a link, and two games with the same luck side by side."""
