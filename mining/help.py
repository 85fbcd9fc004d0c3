"""Puzzles in Help! An answer is one step."""

from collections.abc import Hashable

from mining.subject import Answer, Subject, Way
from spieltisch.games.help.bot import casual
from spieltisch.games.help.coach import contrast
from spieltisch.games.help.rules import row
from spieltisch.games.help.rules.view import HelpView


def answers(view: HelpView) -> list[Answer]:
    found: list[Answer] = []
    for step in view.legal_steps():
        if not any([step] in answer for answer in found):
            found.append([[each] for each in sorted(contrast.alike(view, step))])
    return found


def likeness(view: HelpView, best: Way, natural: Way) -> Hashable:
    return view.phase, row.last_value(view.row), *best, *natural


HELP = Subject(
    name="help",
    player_counts=[3, 4, 4, 5],
    themes={
        "stay_ready": ["can_help"],
        "trade_up": ["trade_up"],
        "take_cover": ["out_of_reach"],
        "set_a_trap": ["high_row"],
        "raise_the_row": ["higher_row"],
        "ease_the_row": ["fresh_row", "spare_next", "lower_row"],
    },
    leeway=1.05,
    answers=answers,
    casual=lambda simulation: casual.choose(simulation.legal),
    reason=lambda view, best, natural, comparison: contrast.contrast(view, best[0], comparison),
    drawing=lambda view, way: {},
    likeness=likeness,
)
