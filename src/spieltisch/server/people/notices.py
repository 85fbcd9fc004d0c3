"""Who is to be told of a change. Only what every spectator sees goes into it."""

from collections.abc import Collection, Iterable
from typing import Literal

from spieltisch.tables import proposals
from spieltisch.tables.table import Table

Reason = Literal["turn", "consent", "start"]


def brought_by(before: Table | None, table: Table) -> list[tuple[str, Reason]]:
    """Each with its member. A turn of several steps brings one."""
    if not (table.people_playing or table.proposal) or not table.has_started or table.is_over:
        return []
    to_act = members_to_act(table) - already_told(before, table)
    found: list[tuple[str, Reason]] = [(member, "turn") for member in to_act]
    if before is None or not before.has_started:
        found += [(member, "start") for member in _members_at(table, table.people_playing) - to_act]
    elif table.proposal:
        asked = {*proposals.awaited(table)} - {*proposals.awaited(before)}
        found += [(member, "consent") for member in _members_at(table, asked)]
    return found


def already_told(before: Table | None, table: Table) -> set[str]:
    """Those whose turn it was before. After a pause they are told again, because their clock runs once more."""
    return set() if before and before.is_clock_paused and not table.is_clock_paused else members_to_act(before)


def members_to_act(table: Table | None) -> set[str]:
    return _members_at(table, table.prompts.keys() & table.people_playing) if table else set()


def still_holds(table: Table, own: Collection[int], reason: Reason) -> bool:
    """For the person who has these seats."""
    if table.is_over:
        return False
    if reason == "consent":
        return any(seat in own for seat in proposals.awaited(table))
    playing = [seat for seat in table.people_playing if seat in own]
    is_to_act = any(seat in table.prompts for seat in playing)
    # A turn that has come since the start has a notice of its own.
    return is_to_act if reason == "turn" else bool(playing) and not is_to_act


def keeps_others_waiting(table: Table, own: Collection[int], reason: Reason) -> bool:
    """Then it is not enough to have seen it: whoever goes away without acting is still told."""
    return reason == "consent" or (reason == "turn" and any(seat not in own for seat in table.people_playing))


def _members_at(table: Table, seats: Iterable[int]) -> set[str]:
    return {member for seat in seats if (member := table.seats[seat].member)}
