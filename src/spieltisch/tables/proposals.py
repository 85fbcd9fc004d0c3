"""Taking a step back, pausing the clock and abandoning a game need the other people's consent. Bots are not asked."""

from dataclasses import replace
from typing import Literal

from spieltisch.core.history import NO_SEAT, NO_STEP, seat_of, step_of
from spieltisch.tables.changes import Cut, Note, Step, latest_first, standing_steps
from spieltisch.tables.refusals import NotAllowed, NotNow, game_over
from spieltisch.tables.table import Proposal, ProposalKind, Table


def way_to_take_back(table: Table, seat: int) -> Literal["at_once", "by_consent"] | None:
    """Every snapshot says this, so the steps since are read only for a seat whose person no longer plays."""
    if not table.allows_takebacks or table.is_over or not (step := _own_latest_step(table, seat)):
        return None
    if _gone_after_moving(table, step.version):  # they can no longer consent
        return None
    # Everyone who plays is asked, so only a person who plays alone needs the slower look.
    has_company = len(table.people_playing) > 1 or _asked(table, seat, step.version)
    return "by_consent" if has_company and _has_led_on(table, step) else "at_once"


def undone_by_takeback(table: Table, seat: int) -> list[Step]:
    """The seat's latest step, if it can be taken back, and all that has been stored since."""
    return standing_steps(table.changes_since(_first_undone(table, seat) - 1))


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
    since = _first_undone(table, proposal.seat) if proposal.kind == "takeback" else 0
    return [seat for seat in _asked(table, proposal.seat, since) if seat not in proposal.agreed]


def settled(table: Table) -> Table:
    """Carries the proposal out if nobody is left to ask."""
    proposal = table.proposal
    if proposal is None or proposal.declined_by is not None:
        return table
    proposer = table.seats[proposal.seat]
    if proposer.has_left or (proposer.stand_in and proposal.kind == "takeback"):
        return replace(table, proposal=None)
    if proposal.kind == "takeback":
        for author in _gone_after_moving(table, _first_undone(table, proposal.seat)):
            if author not in proposal.agreed:  # leaving is a no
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


def _own_latest_step(table: Table, seat: int) -> Step | None:
    """If the seat's person took it, and plays on."""
    step = table.latest_steps.get(seat)
    return step if step and step.author == "person" and seat in table.people_playing else None


def _first_undone(table: Table, seat: int) -> int:
    """The first version that the seat's takeback would undo. If there is none, that is one past the table's."""
    step = _own_latest_step(table, seat)
    return step.version if step else table.version + 1


def _has_moved(table: Table, seat: int, since: int) -> bool:
    """Whether the seat's person has taken a step themselves, in that version or a later one."""
    return any(step.seat == seat and step.author == "person" for step in latest_first(table.changes_since(since - 1)))


def _gone_after_moving(table: Table, since: int) -> list[int]:
    return [seat for seat in table.seats_given_up if _has_moved(table, seat, since)]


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


def _asked(table: Table, asker: int, since: int) -> list[int]:
    """Everyone who plays. Someone whose stand-in plays is asked if they have moved since, or if they are waited for."""
    return [
        number
        for number, seat in enumerate(table.seats)
        if number != asker
        and seat.is_a_persons
        and (not seat.stand_in or seat.was_replaced or table.is_paused or _has_moved(table, number, since))
    ]


def _is_a_request(change: Cut | Note) -> bool:
    return isinstance(change, Cut) or change.what == "proposed"
