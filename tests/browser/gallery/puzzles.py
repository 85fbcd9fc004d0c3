"""The puzzles: the overview, a question, a wrong answer and a solution."""

from tests.browser.gallery.studio import moment
from tests.browser.puzzles import (
    ASKING,
    SOLUTION,
    ask,
    best,
    enter,
    first_puzzle,
    is_a_turn,
    natural,
    own_puzzles,
    play_badly,
    shipped,
)

LOOK = {"look": {"portrait": "fox", "colour": "sky"}, "name": "Ada"}


def _asked(studio, puzzle):
    visitor = studio.visit(puzzle["route"], stored=LOOK)
    visitor.wait_for(ASKING)
    return visitor


def _answered(studio, puzzle, answer):
    visitor = _asked(studio, puzzle)
    enter(visitor, puzzle, answer(puzzle))
    return visitor


def _overview(studio, game):
    solved, missed = shipped(game)[:2]
    visitor = _answered(studio, solved, best)
    own_puzzles(visitor, play_badly(visitor, studio.server, game))
    ask(visitor, missed["route"])
    enter(visitor, missed, natural(missed))
    visitor.go_to(f"#/puzzles/{game}")
    visitor.wait_for(".theme")
    visitor.unfold(f"choose-{solved['theme']}")
    return visitor


@moment
def cards_overview(studio):
    return _overview(studio, "help")


@moment
def race_overview(studio):
    return _overview(studio, "uitbrekers")


@moment
def card_asked(studio):
    return _asked(studio, shipped("help")[0])


@moment
def card_wrong(studio):
    return _answered(studio, shipped("help")[0], natural)


@moment
def card_solved(studio):
    return _answered(studio, shipped("help")[0], best)


@moment
def dice_wrong(studio):
    return _answered(studio, first_puzzle("uitbrekers", lambda puzzle: not is_a_turn(puzzle)), natural)


@moment
def turn_asked(studio):
    return _asked(studio, first_puzzle("uitbrekers", is_a_turn))


@moment
def turn_shown(studio):
    visitor = _answered(studio, first_puzzle("uitbrekers", is_a_turn), natural)
    visitor.press("[data-key=solution]")
    visitor.wait_for(SOLUTION)
    return visitor


@moment
def figures(studio):
    visitor = turn_shown(studio)
    visitor.press("[data-key=figures]")
    return visitor
