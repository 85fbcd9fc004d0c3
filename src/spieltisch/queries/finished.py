"""A table that is over, as a person's journal keeps it."""

from collections.abc import Sequence
from typing import Any

from spieltisch.tables.changes import Cut, standing_steps
from spieltisch.tables.table import Table


def finished_game(table: Table, own: Sequence[int]) -> dict[str, Any] | None:
    """The game of whoever has the seats `own`. Its caller adds the times, and the marks that hints bring.

    There is none until the table is over, since it holds every secret. Nor is there one if the table was given up
    before the person's first step, unless its luck can be played again: the person has then seen its secrets.
    """
    if not (table.is_over and own):
        return None
    steps = [step for step in standing_steps(table.log) if step.seat in own]
    cuts = [change for change in table.log if isinstance(change, Cut)]
    if not (table.outcome or steps or cuts or table.terms.is_luck_brought or table.terms.daily):
        return None
    # Whoever has left has not won or lost what their bot went on to play.
    has_left = all(table.seats[seat].has_left and table.seats[seat].stand_in for seat in own)
    outcome = None if has_left else table.outcome
    marks = {
        "stand_in": any(step.author == "bot" for step in steps),
        # Another person's takeback counts too if it undid something that had been seen.
        "takebacks": any(cut.seat in own or cut.had_revealed for cut in cuts),
        "brought_luck": table.terms.is_luck_brought,
    }
    return {
        "id": table.id,
        "game": table.state.game.name,
        "options": table.state.game.options,
        "seats": [
            {"name": seat.name, "bot": seat.bot, "portrait": seat.portrait, "colour": seat.colour}
            for seat in table.seats
        ],
        "own": list(own),
        "scores": table.outcome.scores if table.outcome else table.state.scores,
        "winners": outcome.winners if outcome else [],
        "ending": None if outcome else table.ending or "abandoned",
        "luck": table.terms.luck,
        "daily": table.terms.daily,
        "starts_at": table.terms.starts_at,
        "marks": [mark for mark, holds in marks.items() if holds],
        "steps": list(table.steps),
    }
