"""Your record: empty, after a first win, and after many games."""

from benchmarks.page.past_games import past_game, past_games
from tests.browser.gallery.studio import moment
from tests.browser.record import FRIENDS, import_games


@moment
def empty(studio):
    visitor = studio.visit("#/record")
    visitor.wait_for(".ladder")
    return visitor


@moment
def first_win(studio):
    visitor = empty(studio)
    import_games(visitor, [next(game for n in range(50) if (game := past_game(n, "help"))["winners"] == [0])])
    return visitor


@moment
def regular(studio):
    visitor = empty(studio)
    import_games(visitor, [past_game(-1, "uitbrekers", FRIENDS), *past_games(90)])
    visitor.wait_for(".choices-chart")
    return visitor


@moment
def all_games(studio):
    visitor = regular(studio)
    visitor.press("[data-key=all-games]")
    visitor.wait_for(".found + .past-games li")
    visitor.page.fill("[data-key=until]", "2026-09-05")
    visitor.press("[data-key=past-81] summary")
    return visitor
