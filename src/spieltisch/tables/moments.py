"""A table's earlier moments, for whoever follows it move by move."""

from collections.abc import Iterator
from dataclasses import replace

from spieltisch.core.state import CHANCE
from spieltisch.tables.changes import Change, Step, standing_steps
from spieltisch.tables.progress import Progress
from spieltisch.tables.table import Table


def rewound(table: Table, version: int) -> Table:
    """The table at an earlier version, but no further back than the last change of seats or cut."""
    version = max(version, table.reseated_in, table.latest_cut.version if table.latest_cut else 0)
    if version >= table.version:
        return table
    log = _log_up_to(table, version)
    progress = Progress(table.state.game.new_state()).after(standing_steps(log), as_far_as_legal=table.is_over)
    return _then(table, log, version, progress)


def moments_between(earlier: Table, table: Table) -> Iterator[Table]:
    """Each moment after `earlier` at which one seat had to choose, and last the table itself."""
    # What was cut is not shown, and a game that has started with fewer seats does not follow from its lobby.
    if table.latest_cut != earlier.latest_cut or len(table.seats) != len(earlier.seats):
        earlier = rewound(table, earlier.version)
    news = table.changes_since(earlier.version)
    if any(not isinstance(change, Step) or change.author != "chance" for change in news[1:]):
        progress = earlier.progress
        for change in news[:-1]:
            if isinstance(change, Step):
                progress = progress.after([change], as_far_as_legal=table.is_over)
                seated = table if change.version > table.reseated_in else earlier
                if seated.has_started and _one_seat_chooses(progress):
                    log = _log_up_to(table, change.version)
                    yield _then(replace(seated, proposal=table.proposal), log, change.version, progress)
    yield table


def _then(table: Table, log: tuple[Change, ...], version: int, progress: Progress) -> Table:
    """No clock runs for a choice that has been made."""
    proposal = table.proposal if table.proposal and table.proposal.version < version else None
    return replace(
        table, log=log, version=version, progress=progress, outcome=None, ending=None, clocks={}, proposal=proposal
    )


def _one_seat_chooses(progress: Progress) -> bool:
    state = progress.state
    return not (state.is_over or state.actor == CHANCE or state.choosing_at_once())


def _log_up_to(table: Table, version: int) -> tuple[Change, ...]:
    return table.log[: len(table.log) - len(table.changes_since(version))]
