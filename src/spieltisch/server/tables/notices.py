"""Who is to be told of a change. Only what every spectator sees goes into it."""

from collections.abc import Iterable
from typing import Literal

from spieltisch.server.tables import proposals
from spieltisch.server.tables.table import Table

Reason = Literal["turn", "consent", "start"]


def brought_by(before: Table | None, table: Table) -> list[tuple[str, Reason]]:
    """Each with its person. A turn of several steps brings one, also over several seats of one person."""
    everyone = _people_at(table, table.people_playing)
    if not (everyone or table.proposal) or not table.has_started or table.is_over:
        return []
    if before is None and len(everyone) == 1 and all(seat.person or seat.bot for seat in table.seats):
        return []  # whoever opens a table for themselves knows
    to_act = _people_at(table, table.prompts) - _people_at(table, before.prompts if before else ())
    found: list[tuple[str, Reason]] = [(person, "turn") for person in to_act]
    if before is None or not before.has_started:
        found += [(person, "start") for person in everyone - to_act]
    elif table.proposal:
        asked = _asked_at(table) - _asked_at(before)
        found += [(person, "consent") for person in asked]
    return found


def still_holds(table: Table, person: str, reason: Reason) -> bool:
    if table.is_over:
        return False
    if reason == "consent":
        return person in _asked_at(table)
    is_to_act = person in _people_at(table, table.prompts)
    # A turn that has come since the start has a notice of its own.
    return is_to_act if reason == "turn" else not is_to_act and person in _people_at(table, table.people_playing)


def keeps_others_waiting(table: Table, person: str, reason: Reason) -> bool:
    """Then it is not enough to have seen it: whoever goes away without acting is still told."""
    others_play = any(table.seats[seat].person != person for seat in table.people_playing)
    return reason == "consent" or (reason == "turn" and others_play)


def _asked_at(table: Table) -> set[str]:
    return {person for seat in proposals.awaited(table) if (person := table.seats[seat].person)}


def _people_at(table: Table, seats: Iterable[int]) -> set[str]:
    return {person for seat in seats if (person := table.seats[seat].person) and seat in table.people_playing}
