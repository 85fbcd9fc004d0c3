"""Whatever people do at a table, in whatever order, it stays whole, and the database holds all of it."""

import json
import random
from contextlib import closing, suppress
from dataclasses import fields, replace

import pytest
import sqlalchemy as sa

from spieltisch.core.rng import Rng
from spieltisch.records import Record
from spieltisch.server import sources
from spieltisch.server.api.messages import NewTable
from spieltisch.server.people import group as groups
from spieltisch.server.people.group import Member
from spieltisch.server.sources import now
from spieltisch.server.storage.database import open_database
from spieltisch.server.storage.group_rows import Founding, GroupWrite, read_group
from spieltisch.server.storage.member_rows import read_caller
from spieltisch.server.storage.schema import tables
from spieltisch.server.storage.store import Store
from spieltisch.server.storage.table_rows import TableWrite
from spieltisch.tables import answers, leaving, proposals, seating
from spieltisch.tables.changes import standing_steps
from spieltisch.tables.moments import moments_between
from spieltisch.tables.refusals import Refusal
from spieltisch.tables.seat import Seat
from spieltisch.tables.snapshots import settled_events, snapshot
from spieltisch.tables.sources import Sources

OPTIONS = {"help": {"target": 2}, "uitbrekers": {"path_length": 8, "races": 2}}
PEOPLE = ["Anna", "Ben", "Cem"]
EVENTS = 80


def a_step(table, rng):
    if not table.prompts:
        return table
    seat = rng.choice(list(table.prompts))
    view = table.view(seat)
    text = view.spell(rng.choice(view.legal_steps()))
    if table.seats[seat].played_by:
        return table.with_step(seat, text, "bot") if table.bot_turn and table.bot_turn.seat == seat else table
    return answers.answered(table, seat, table.prompts[seat], text)


def time_runs_out(table):
    late = {seat: replace(table.clocks[seat], ends_at=now()) for seat in table.deadlines}
    return seating.timed_out(replace(table, clocks={**table.clocks, **late})) if late else table


def after_anything(table, rng, store):
    """Returns the table, and what else is to be stored with it."""
    who, other, also = rng.choice(PEOPLE), rng.randrange(len(table.seats)), []
    caller = store.read(read_caller, table.group, who)

    def seat():
        return caller.seat_at(table)

    def joined():
        group = store.read(read_group, table.group)
        with_guest, guest = groups.with_guest(group, caller.members, Seat(who))
        seated = seating.joined(table, guest, caller.members)
        also.append(GroupWrite(group, with_guest, who))
        return seated

    rarely = [(0.3, lambda: leaving.left(table, seat())), (0.2, lambda: leaving.erased(table, caller.members))]
    rarely += [(0.1, lambda: leaving.closed(table, seat(), caller.seats_at(table)))]
    in_the_lobby = [
        (8, joined),
        (2, lambda: seating.filled(table, other, "casual", seat(), [])),
        (2, lambda: seating.cleared(table, other, seat(), [], None)),
    ]
    in_the_game = [
        (20, lambda: a_step(table, rng)),
        (4, lambda: proposals.asked_to_take_back(table, seat(), table.version)),
        (0.5, lambda: proposals.asked_to_abandon(table, seat())),
        (8 * bool(table.proposal), lambda: proposals.voted(table, seat(), table.proposal.version, rng.random() < 0.8)),
        (1, lambda: seating.handed_over(table, other, "casual", seat(), [])),
        (4, lambda: seating.taken_back(table, seat(), seat())),
        (1, lambda: time_runs_out(table)),
    ]
    weights, events = zip(*rarely, *(in_the_game if table.has_started else in_the_lobby), strict=True)
    with suppress(Refusal):
        return rng.choices(events, weights)[0](), also
    return table, []


def contents(table):
    held = {field.name: getattr(table, field.name) for field in fields(table)}
    return held | {"progress": (table.state.steps, table.progress.taken, table.progress.early)}


def check_the_table(table):
    assert list(table.steps) == list(Record.of(table.state).steps)
    assert table.is_over or table.prompts or not table.has_started
    assert set(table.deadlines) <= set(table.prompts) & set(table.people_playing)
    if table.proposal and table.proposal.declined_by is None:
        assert proposals.awaited(table)
        assert table.seats[table.proposal.seat].is_a_persons


def check_the_consent(before, table):
    """Whoever has lost a step of their own has asked for that or agreed to it."""
    if table.latest_cut != before.latest_cut:
        lost = {*standing_steps(before.log)} - {*standing_steps(table.log)}
        notes = [note for note in table.changes_since(before.version) if getattr(note, "what", "") == "agreed"]
        agreed = {*(before.proposal.agreed if before.proposal else ()), *[note.seat for note in notes]}
        assert {step.seat for step in lost if step.author == "person"} <= {table.latest_cut.seat, *agreed}


def check_the_database(store, before, table):
    assert contents(store.latest(table.id)) == contents(store.latest(table.id, before)) == contents(table)
    due_at = store.read(lambda connection: connection.scalar(sa.select(tables.c.due_at)))
    assert due_at if table.bot_turn else due_at == table.deadline
    seated = {seat.member for seat in table.seats if seat.member and (table.has_started or not table.is_over)}
    assert {member.id for member in store.read(read_group, table.group).members} == seated


@pytest.mark.parametrize("game", OPTIONS)
@pytest.mark.parametrize("seed", range(8))
def test_a_table_stays_whole(game, seed, monkeypatch):
    rng = random.Random(seed)
    monkeypatch.setattr(sources, "current", Sources(chance=lambda _: Rng(rng.getrandbits(32))))
    seats = [{"name": "Anna"}, {}, {}, *[{"bot": "casual"}] * (seed % 2)]
    wanted = NewTable(game=game, options=OPTIONS[game], seats=seats, turn_seconds=rng.choice([None, 600, 600]))
    table = seating.new_table(wanted, "table", "group", sources.SOURCES)
    founding = Founding(table.group, None, {Member(table.seats[0].member, "Anna", is_host=True): "Anna"})
    followed, events, history_from, answered = table, [], 0, set()
    with closing(Store(open_database("sqlite://"))) as store:
        assert store.commit([[founding, TableWrite(None, table)]]).failed == {}
        for _ in range(EVENTS):
            before, (table, also) = table, after_anything(table, rng, store)
            if table is before:
                continue
            assert table.version > before.version
            assert store.commit([[*also, TableWrite(before, table)]]).failed == {}
            check_the_table(table)
            check_the_consent(before, table)
            check_the_database(store, before, table)
            answered |= {*before.prompts.values()} - {*table.prompts.values()}
            assert answered.isdisjoint(table.prompts.values())

            if rng.random() < 0.4:  # a socket that has fallen behind
                history_from *= table.latest_cut == followed.latest_cut
                for moment in moments_between(followed, table):
                    events[history_from:] = json.loads(snapshot(moment, 1, history_from))["view"]["history"]
                    history_from = settled_events(moment)
                followed = table
                assert events == table.view(1).to_json()["history"]
