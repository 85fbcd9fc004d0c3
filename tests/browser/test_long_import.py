"""The work of importing many games and sending them to the server, counted in rows that are read."""

from benchmarks.page.past_games import SENT, past_games
from tests.browser.record import import_games

GAMES = 240
"""Enough for eight requests."""


def test_each_game_is_read_only_a_few_times(visit):
    visitor = visit(url="#/record/help", scripts=["reads.js"])
    visitor.wait_for(".ladder")
    import_games(visitor, [game | {"study": None} for game in past_games(GAMES)])
    visitor.page.evaluate(SENT)
    # Once for the rating, once to send it, and once to note that it was sent. The screen reads some more.
    assert 3 * GAMES <= visitor.page.evaluate("rowsRead") < 4.5 * GAMES
