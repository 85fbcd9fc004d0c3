"""Builds a table up again from its stored log."""

from collections.abc import Sequence
from dataclasses import replace

from spieltisch.tables.changes import Change, Cut, Note, Rematch, Reseating, Step, standing_steps
from spieltisch.tables.progress import Progress
from spieltisch.tables.table import CUTS_SHOWN, Table

KINDS: dict[str, type[Change]] = {"step": Step, "reseating": Reseating, "rematch": Rematch, "cut": Cut, "note": Note}
"""By the names under which they are stored."""
KIND_NAMES = {kind: name for name, kind in KINDS.items()}


def with_changes(known: Table, news: Sequence[Change], has_ended: bool) -> Table:
    """The game as these further changes leave it. The caller restores what the log does not hold, such as the seats."""
    log, cuts = (*known.log, *news), [change for change in news if isinstance(change, Cut)]
    start, steps = (Progress(known.state.game.new_state()), log) if cuts else (known.progress, news)
    progress = start.after(standing_steps(steps), as_far_as_legal=has_ended)
    return replace(known, log=log, progress=progress, cuts=(*known.cuts, *cuts)[-CUTS_SHOWN:])
