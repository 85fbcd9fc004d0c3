"""The steps of De Uitbrekers, as numbers and as text.

Steps of one kind are a block of numbers: its base plus a set of dice, a disc or a seat. A bet is its own number.
"""

from typing import Final

from mypy_extensions import i64

from spieltisch.core import bits
from spieltisch.core.notation import Notation
from spieltisch.core.step_list import StepList
from spieltisch.games.uitbrekers.rules import bets
from spieltisch.games.uitbrekers.rules.options import MOST_PLAYERS
from spieltisch.games.uitbrekers.rules.pieces import COLOURS, colours

# As in bets.py and pieces.py: mypyc folds only constants that are made from this module's own.
BETS: Final = 630
DISCS: Final = 7
DICE: Final = 8
PIPS: Final = 6

TAKE: Final = BETS - 1
DICE_SETS: Final = 1 << DICE
MOVE: Final = TAKE + DICE_SETS
BACK: Final = MOVE + DISCS
ROLL: Final = BACK + DISCS
LEAD: Final = ROLL + DICE * PIPS


def add_moves(legal: StepList, forward: i64, back: i64) -> None:
    """`move` with each disc of the first set, and `back` with each of the second."""
    legal.add_each(MOVE, moves(forward, back))


def add_rolls(legal: StepList, die: i64) -> None:
    legal.add_each(roll(die, 1), bits.between(0, PIPS))


def add_leads(legal: StepList, players: i64) -> None:
    legal.add_each(LEAD, bits.between(0, players))


def moves(forward: i64, back: i64) -> i64:
    """As a set of offsets from `MOVE`."""
    return forward | bits.raised(back, BACK - MOVE)


def take(dice: i64) -> i64:
    return TAKE + dice


def dice_taken(step: i64) -> i64:
    return step - TAKE


def roll(die: i64, pips: i64) -> i64:
    return ROLL + die * PIPS + pips - 1


def die_rolled(step: i64) -> i64:
    return (step - ROLL) // PIPS


def pips_rolled(step: i64) -> i64:
    return (step - ROLL) % PIPS + 1


def _spellings() -> list[str]:
    return [
        *["bet " + " / ".join([" ".join(crew) for crew in bets.to_json(bet)]) for bet in range(BETS)],
        *["take " + " ".join(colours(dice)) for dice in range(1, DICE_SETS)],
        *[f"move {colour}" for colour in COLOURS[:DISCS]],
        *[f"back {colour}" for colour in COLOURS[:DISCS]],
        *[f"roll {colour} {pips}" for colour in COLOURS for pips in range(1, PIPS + 1)],
        *[f"lead {seat}" for seat in range(MOST_PLAYERS)],
    ]


def _tidy(words: list[str]) -> list[str]:
    """Puts each run of colours into U4's order."""
    tidied: list[str] = []
    run: list[str] = []
    for word in words:
        if word in COLOURS:
            run.append(word)
        else:
            tidied += [*sorted(run, key=COLOURS.index), word]
            run = []
    return tidied + sorted(run, key=COLOURS.index)


NOTATION: Final = Notation(_spellings(), _tidy)
