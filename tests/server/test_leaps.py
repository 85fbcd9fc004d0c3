"""A pause of the process, or a clock that is set, costs nobody a seat or a game."""

import signal
import time
from datetime import UTC, datetime, timedelta

import pytest

from tests.running import Server
from tests.server.client import BOT, PERSON, Table, eventually, http, receive, receive_until
from tests.server.set_clock import COMMAND, set_clock

DAY = 24 * 3600


@pytest.fixture
def server(troubles):
    with Server(troubles, command=COMMAND) as running:
        yield running


@pytest.mark.parametrize("leap", ["pause", "jump"])
def test_time_that_ran_out_in_a_leap_is_given_anew(server, troubles, leap):
    time.sleep(4.5)  # the grace of the start must be over
    table = Table(server, seats=[PERSON, PERSON], terms={"turn_seconds": 4})
    with table.follow() as socket:
        receive(socket)
        if leap == "pause":
            server.process.send_signal(signal.SIGSTOP)
            time.sleep(5)
            server.process.send_signal(signal.SIGCONT)
        else:
            set_clock(troubles, DAY)
        after = receive(socket)
        assert (after["extended"], after["timed_out"]) == ([0, 1], [])
        assert receive_until(socket, lambda shown: shown["timed_out"])
    assert "paused, or the clock has jumped" in server.log.read_text()


@pytest.mark.parametrize("while_running", [True, False])
def test_after_a_jump_back_bots_move_and_timers_have_their_length(server, troubles, while_running):
    (troubles / "faulty").touch()  # so these bots wait for a time in the database
    bots = Table(server, "troubled", [BOT, BOT])
    timed = Table(server, seats=[PERSON, PERSON], terms={"turn_seconds": 600})
    eventually(lambda: server.sql("SELECT 1 FROM tables WHERE failures > 0"))
    if not while_running:
        server.kill()
    set_clock(troubles, -DAY)
    (troubles / "faulty").unlink()
    if not while_running:
        server.start()
    assert bots.play_along()[-1]["is_over"]

    def left():
        return datetime.fromisoformat(timed.look()["deadline"]) - datetime.now(UTC) + timedelta(days=1)

    eventually(lambda: timedelta(seconds=500) < left() <= timedelta(seconds=600))
    assert "a time that the clock had shown" in server.log.read_text()


def test_a_clock_that_is_far_ahead_deletes_only_what_was_abandoned_before(server, troubles):
    kept, abandoned = Table(server), Table(server)
    server.kill()
    server.sql(f"UPDATE tables SET changed_at = datetime('now', '-200 days') WHERE id = '{abandoned.opened['id']}'")
    set_clock(troubles, 181 * DAY)
    server.start()
    eventually(lambda: http.get(abandoned.url).status_code == 404)
    assert kept.look()["version"] == 0
    assert "181 days have passed" in server.log.read_text()
