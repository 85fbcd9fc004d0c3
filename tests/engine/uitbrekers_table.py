"""Positions of De Uitbrekers, set up by playing."""

import spieltisch as st
from tests.engine.scripting import play, seen

COLOURS = ["red", "orange", "yellow", "green", "blue", "purple", "black"]
IN_ORDER = "bet red orange / yellow green / blue purple / black"
REVERSED = "bet purple black / green blue / orange yellow / red"
# On eight fields, these turns bring the convicts aboard in the order of the colours. The key: how many by then.
RACE = {
    0: {"red": 6, "orange": 5, "yellow": 4},
    2: {"red": 2, "orange": 3, "yellow": 1},
    3: {"yellow": 3, "green": 6},
    4: {"green": 2, "blue": 6},
    5: {"blue": 2, "purple": 3},
    7: {"black": 1, "purple": 5},
}


def started(bets=(IN_ORDER, REVERSED), **options):
    """Seat 0 is to take the first dice."""
    return play(st.load("uitbrekers", players=len(bets), **options).new_state(), ", ".join([*bets, "lead 0"]))


def roll(state, **pips):
    rolls = [f"roll {die} {pips[die]}" for die in [*COLOURS, "white"] if die in pips]
    return play(state, ", ".join([f"take {' '.join(pips)}", *rolls]))


def turn(state, **pips):
    """Takes and rolls these dice, and moves the coloured ones in the order given."""
    return play(roll(state, **pips), ", ".join(f"move {die}" for die in pips if die != "white"))


def race_until(state, aboard):
    for boarded, pips in RACE.items():
        if boarded <= aboard:
            turn(state, **pips)
    return state


def with_aboard(aboard, **setup):
    return race_until(started(path_length=8, **setup), aboard)


def path(state):
    """By field, its discs from the bottom up."""
    return {stack["field"]: " ".join(stack["discs"]) for stack in seen(state)["path"]}


def boats(state):
    return [" ".join(crew) for crew in seen(state)["boats"]]
