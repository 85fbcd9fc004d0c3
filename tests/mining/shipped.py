"""The shipped puzzles, as positions."""

from functools import cache

import spieltisch as st
from mining import files


@cache
def shipped(name):
    """Each puzzle with its state. An illegal step raises an error here."""
    return [(puzzle, state_of(name, puzzle)) for puzzle in files.read(files.SHIPPED, name)]


def state_of(name, puzzle):
    game = st.load(name, **puzzle["options"])
    return game.replay(map(game.notation.parse, puzzle["steps"]))


def way_in(advice):
    return advice.get("plan", [advice["step"]])


def choice_with(puzzle, way):
    return next(choice for choice in puzzle["choices"] if way in choice["ways"])
