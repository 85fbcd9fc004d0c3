"""A table runs without a server, on the clock and the chance that it is handed."""

import json
import subprocess
import sys
from datetime import UTC, datetime, timedelta

import pytest

import spieltisch as st
from spieltisch.tables import answers, proposals, seating
from spieltisch.tables.bot_turn import after_bot
from spieltisch.tables.seat import Seat
from spieltisch.tables.snapshots import snapshot
from spieltisch.tables.sources import Sources
from spieltisch.tables.table import Table, Terms

SHORT = {"help": {"target": 1}, "uitbrekers": {"path_length": 8}}
ANNA, BEN, BOT = Seat("Anna", member="anna"), Seat("Ben", member="ben"), Seat("Bot 1", bot="casual")


class Hand:
    """A clock that stands still, and seeded chance."""

    def __init__(self, seed=1):
        self.time, rng = datetime(2030, 1, 1, tzinfo=UTC), st.Rng(seed)
        self.sources = Sources(lambda: self.time, lambda _: rng)


def opened(game, seats, hand, **terms):
    return Table.opened(
        "table", "group", st.load(game, players=len(seats), **SHORT[game]), seats, Terms(**terms), hand.sources
    )


def after_a_step(table):
    if table.bot_turn:
        return after_bot(table)
    seat, prompt = min(table.prompts.items())
    view = table.view(seat)
    return answers.answered(table, seat, prompt, view.spell(view.legal_steps()[0]))


def finished(table):
    while not table.is_over:
        table = after_a_step(table)
    return table


@pytest.mark.parametrize("game", SHORT)
def test_the_same_chance_gives_the_same_game(game):
    one, again, other = (finished(opened(game, [ANNA, BOT, BOT], Hand(seed))) for seed in (1, 1, 2))
    assert one.steps == again.steps != other.steps
    shown = json.loads(snapshot(one, 0, 0))
    assert (shown["view"], shown["winners"]) == (one.state.view(0).to_json(), one.state.winners)


def test_time_runs_out_only_on_the_clock_that_it_is_handed():
    hand = Hand()
    table = opened("help", [ANNA, BEN, BOT], hand, turn_seconds=30)
    while table.bot_turn:
        table = after_bot(table)
    (late,) = table.prompts
    hand.time += timedelta(seconds=29)
    assert seating.timed_out(table) is table
    hand.time += timedelta(seconds=1)
    assert seating.timed_out(table).bot_turn.seat == late


def test_whoever_keeps_the_table_waiting_for_long_counts_as_absent():
    hand = Hand()
    table = opened("uitbrekers", [ANNA, BEN], hand)
    table = after_a_step(table)
    assert seating.absent(table, present=[0, 1]) == []
    hand.time += seating.PATIENCE + timedelta(seconds=1)
    assert seating.absent(table, present=[0, 1]) == [1]


@pytest.mark.parametrize("game", SHORT)
def test_no_run_of_takebacks_undoes_a_step_of_someone_who_has_missed_a_clock(game):
    hand = Hand()
    table = opened(game, [ANNA, BEN, BOT], hand, turn_seconds=30)
    while len(table.steps) < 25 or [*table.prompts] != [1]:
        table = after_a_step(table)
    bens_last, hand.time = table.latest_steps[1], hand.time + timedelta(seconds=30)
    table = seating.timed_out(table)
    for _ in range(8):
        table = after_a_step(table)
    while proposals.way_to_take_back(table, 0) == "at_once":
        table = proposals.asked_to_take_back(table, 0, table.version)
    assert table.cuts
    assert table.steps[bens_last.place] == bens_last.text
    assert proposals.awaited(proposals.asked_to_take_back(table, 0, table.version)) == [1]


def test_it_needs_none_of_the_servers_libraries():
    program = "import sys; from spieltisch.tables import bot_turn, leaving, snapshots; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert {"spieltisch.server", "fastapi", "sqlalchemy", "uvicorn"}.isdisjoint(loaded)
