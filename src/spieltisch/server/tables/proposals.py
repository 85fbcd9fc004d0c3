"""Taking a step back, and abandoning a game. What touches other people needs their consent; bots always give it."""

from dataclasses import replace
from typing import Literal

from spieltisch.core.history import NO_SEAT, NO_STEP, seat_of, step_of
from spieltisch.server.tables.changes import Cut, Note, Step
from spieltisch.server.tables.refusals import NotAllowed, NotNow, game_over
from spieltisch.server.tables.table import Proposal, Table


def way_to_take_back(table: Table, seat: int) -> Literal["at_once", "by_consent"] | None:
    if not table.terms.takebacks or table.is_over or (step := _latest_step(table, seat)) is None:
        return None
    return "by_consent" if _others(table, seat) and _has_led_on(table, step) else "at_once"


def asked_to_take_back(table: Table, seat: int, seen: int) -> Table:
    """`seen` is the version that the seat has last seen, so that a resent request cannot take back a second step."""
    if not table.terms.takebacks:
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
        raise NotNow("This seat has no step of its own to take back.", "nothing_to_take_back")
    if way == "at_once" and not (proposal and proposal.kind == "takeback" and proposal.declined_by is None):
        return _cut(replace(table, time_left=table.time_left_after(seat)), seat)
    return _proposed(table, "takeback", seat)


def asked_to_abandon(table: Table, seat: int) -> Table:
    proposal = table.proposal
    if table.ending == "abandoned":
        return table
    if table.is_over:
        raise game_over()
    if not table.has_started:
        raise NotNow("The game has not started. Its host can close it.", "not_started")
    if proposal and proposal.kind == "abandon" and proposal.declined_by is None:
        return voted(table, seat, proposal.version, agrees=True)
    return _proposed(table, "abandon", seat)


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
    return [seat for seat in _others(table, proposal.seat) if seat not in proposal.agreed]


def settled(table: Table) -> Table:
    """Carries the proposal out if nobody is left to ask."""
    proposal = table.proposal
    if proposal is None or proposal.declined_by is not None:
        return table
    proposer = table.seats[proposal.seat]
    if proposer.has_left or (proposer.stand_in and proposal.kind == "takeback"):
        return replace(table, proposal=None)
    if awaited(table):
        return table
    if proposal.kind == "abandon":
        return table.changed(Note(table.version + 1, "abandoned"), ending="abandoned", proposal=None)
    return _cut(replace(table, proposal=None, time_left=None), proposal.seat)


def _proposed(table: Table, kind: Literal["takeback", "abandon"], seat: int) -> Table:
    if (earlier := table.proposal) and earlier.declined_by is None:
        raise NotNow("Another proposal is still open.", "proposal_open", kind=earlier.kind, seat=earlier.seat)
    if earlier and (earlier.kind, earlier.seat) == (kind, seat) and earlier.declined_by != seat:
        raise NotNow("This has just been declined.", "proposal_declined", seat=earlier.declined_by)
    version = table.version + 1
    return settled(table.changed(Note(version, "proposed", seat), proposal=Proposal(kind, seat, version)))


def _cut(table: Table, seat: int) -> Table:
    step = _latest_step(table, seat)
    assert step
    return table.cut_back(step.version - 1, seat, had_revealed=_has_led_on(table, step))


def _latest_step(table: Table, seat: int) -> Step | None:
    """If its person took it, and plays the seat still."""
    step = table.latest_steps.get(seat)
    return step if step and step.author == "person" and seat in table.people_playing else None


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


def _others(table: Table, seat: int) -> list[int]:
    """A stand-in does not consent for someone whom others have replaced, nor while the bots wait for a person."""
    people = table.people_playing
    is_paused = not people and table.is_paused
    return [
        other
        for other, each in enumerate(table.seats)
        if other != seat and (other in people or ((is_paused or each.was_replaced) and each.is_a_persons))
    ]


def _is_a_request(change: Cut | Note) -> bool:
    return isinstance(change, Cut) or change.what == "proposed"
