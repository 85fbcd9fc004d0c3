"""Taking a step back, pausing the clock and abandoning a game need the other people's consent. Bots are not asked."""

from dataclasses import replace
from typing import Literal

from spieltisch.core.history import NO_SEAT, NO_STEP, seat_of, step_of
from spieltisch.tables.changes import Cut, Note, Step, standing_steps
from spieltisch.tables.refusals import NotAllowed, NotNow, game_over
from spieltisch.tables.table import Proposal, ProposalKind, Table


def way_to_take_back(table: Table, seat: int) -> Literal["at_once", "by_consent"] | None:
    if not table.allows_takebacks or table.is_over or not (steps := undone_by_takeback(table, seat)):
        return None
    if any(table.seats[author].has_left for author in _authors(steps)):  # they can no longer consent
        return None
    return "by_consent" if _asked(table, seat, steps) and _has_led_on(table, steps[0]) else "at_once"


def undone_by_takeback(table: Table, seat: int) -> list[Step]:
    """The seat's latest step, if its person took it and plays on, and all that has been stored since."""
    first = table.latest_steps.get(seat)
    if first is None or first.author != "person" or seat not in table.people_playing:
        return []
    return standing_steps(table.changes_since(first.version - 1))


def asked_to_take_back(table: Table, seat: int, seen: int) -> Table:
    """`seen` is the version that the seat has last seen, so that a resent request cannot take back a second step."""
    if not table.allows_takebacks:
        raise NotAllowed("This table was opened without takebacks.", "no_takebacks")
    if seen != table.version:
        following = table.changes_since(seen)[:1]
        if any(isinstance(each, Cut | Note) and each.seat == seat and _is_a_request(each) for each in following):
            raise NotNow("This request is stored already.", "already_stored", version=following[0].version)
        raise NotNow("The table has moved on meanwhile.", "table_changed", version=table.version)
    if table.is_over:
        raise game_over()
    way, proposal = way_to_take_back(table, seat), table.proposal
    if way is None:
        raise NotNow("This seat has no step that it can take back.", "nothing_to_take_back")
    if way == "at_once" and not (proposal and proposal.kind == "takeback" and proposal.declined_by is None):
        return _cut(replace(table, time_left=table.time_left_after(seat)), seat)
    return _proposed(table, "takeback", seat)


def asked_to_abandon(table: Table, seat: int) -> Table:
    if table.ending == "abandoned":
        return table
    if table.is_over:
        raise game_over()
    if not table.has_started:
        raise NotNow("The game has not started. Its host can close it.", "not_started")
    return _proposed_or_agreed(table, "abandon", seat)


def asked_to_pause(table: Table, seat: int) -> Table:
    if table.terms.turn_seconds is None:
        raise NotNow("This table has no clock.", "no_clock")
    if table.is_over:
        raise game_over()
    if not table.has_started:
        raise NotNow("The game has not started, so no clock runs.", "not_started")
    return table if table.is_clock_paused else _proposed_or_agreed(table, "pause", seat)


def resumed(table: Table, seat: int) -> Table:
    """It needs no consent, or one player could keep the others waiting for ever."""
    if table.is_over or not table.is_clock_paused:
        return table
    return table.changed(Note(table.version + 1, "resumed", seat), is_clock_paused=False)


def voted(table: Table, seat: int, version: int, agrees: bool) -> Table:
    """On the proposal of that version. Its own seat withdraws it by a no."""
    proposal = table.proposal
    if proposal is None or proposal.version != version:
        raise NotNow("This proposal is no longer open.", "no_such_proposal")
    if proposal.declined_by is not None or (agrees and seat in (proposal.seat, *proposal.agreed)):
        return table
    if not agrees:
        return table.changed(Note(table.version + 1, "declined", seat), proposal=replace(proposal, declined_by=seat))
    agreed = replace(proposal, agreed=(*proposal.agreed, seat))
    return settled(table.changed(Note(table.version + 1, "agreed", seat), proposal=agreed))


def awaited(table: Table) -> list[int]:
    """The seats that have yet to answer the open proposal."""
    proposal = table.proposal
    if proposal is None or proposal.declined_by is not None:
        return []
    if proposal.kind == "pause":
        return [seat for seat in table.people_playing if seat not in (proposal.seat, *proposal.agreed)]
    # To abandon a game undoes all of its steps.
    undone = undone_by_takeback(table, proposal.seat) if proposal.kind == "takeback" else standing_steps(table.log)
    return [seat for seat in _asked(table, proposal.seat, undone) if seat not in proposal.agreed]


def settled(table: Table) -> Table:
    """Carries the proposal out if nobody is left to ask."""
    proposal = table.proposal
    if proposal is None or proposal.declined_by is not None:
        return table
    proposer = table.seats[proposal.seat]
    if proposer.has_left or (proposer.stand_in and proposal.kind == "takeback"):
        return replace(table, proposal=None)
    if proposal.kind == "takeback":
        for author in _authors(undone_by_takeback(table, proposal.seat)):
            if table.seats[author].has_left and author not in proposal.agreed:  # leaving is a no
                return replace(table, proposal=replace(proposal, declined_by=author))
    if awaited(table):
        return table
    if proposal.kind == "abandon":
        return table.changed(Note(table.version + 1, "abandoned"), ending="abandoned", proposal=None)
    if proposal.kind == "pause":
        return table.changed(Note(table.version + 1, "paused"), is_clock_paused=True, proposal=None)
    return _cut(replace(table, proposal=None, time_left=None), proposal.seat)


def _proposed_or_agreed(table: Table, kind: ProposalKind, seat: int) -> Table:
    if (proposal := table.proposal) and proposal.kind == kind and proposal.declined_by is None:
        return voted(table, seat, proposal.version, agrees=True)
    return _proposed(table, kind, seat)


def _proposed(table: Table, kind: ProposalKind, seat: int) -> Table:
    if (earlier := table.proposal) and earlier.declined_by is None:
        raise NotNow("Another proposal is still open.", "proposal_open", kind=earlier.kind, seat=earlier.seat)
    if earlier and (earlier.kind, earlier.seat) == (kind, seat) and earlier.declined_by != seat:
        raise NotNow("This has just been declined.", "proposal_declined", seat=earlier.declined_by)
    version = table.version + 1
    return settled(table.changed(Note(version, "proposed", seat), proposal=Proposal(kind, seat, version)))


def _cut(table: Table, seat: int) -> Table:
    step = undone_by_takeback(table, seat)[0]
    return table.cut_back(step.version - 1, seat, had_revealed=_has_led_on(table, step))


def _authors(steps: list[Step]) -> set[int]:
    """The seats whose people have taken any of these steps themselves."""
    return {step.seat for step in steps if step.author == "person" and step.seat is not None}


def _has_led_on(table: Table, step: Step) -> bool:
    """Whether chance or another seat has acted since, or the rules have shown something of another seat's."""
    if next(iter(table.latest_steps.values())) is not step:
        return True
    if step.place in table.progress.early:
        return False
    events = table.state.history.events
    for place in reversed(range(len(events))):
        if step_of(events[place]) != NO_STEP:
            break
        if seat_of(events[place]) not in (NO_SEAT, step.seat):
            return True
    return False


def _asked(table: Table, asker: int, undone: list[Step]) -> list[int]:
    """Everyone who plays. Someone whose stand-in plays is asked if a step is theirs, or if they are waited for."""
    authors = _authors(undone)
    return [
        number
        for number, seat in enumerate(table.seats)
        if number != asker
        and seat.is_a_persons
        and (not seat.stand_in or number in authors or seat.was_replaced or table.is_paused)
    ]


def _is_a_request(change: Cut | Note) -> bool:
    return isinstance(change, Cut) or change.what == "proposed"
