"""A pause of the process, or a clock that is set, costs nobody a seat or a game."""

import signal
from datetime import datetime, timedelta

import psutil
import pytest

from tests.server.client import BOT, PERSON, Table, http, receive, receive_until
from tests.support.waiting import eventually

DAY = 24 * 3600


@pytest.mark.parametrize("is_paused", [True, False], ids=["pause", "jump"])
def test_time_that_ran_out_in_a_pause_or_a_jump_is_given_anew(server_process, clock, is_paused):
    clock.advance(100)  # the grace of the start is over
    table = Table(server_process, seats=[PERSON, PERSON], terms={"turn_seconds": 600})
    with table.follow() as socket:
        receive(socket)
        if is_paused:
            server_process.process.send_signal(signal.SIGSTOP)
            eventually(lambda: server_process.process.status() == psutil.STATUS_STOPPED)
            clock.advance(DAY)
        clock.jump(DAY)
        server_process.process.send_signal(signal.SIGCONT)
        after = receive(socket)
        assert (after["extended"], after["timed_out"]) == ([0, 1], [])
        clock.advance(60)
        assert receive_until(socket, lambda shown: shown["timed_out"])
    assert "paused, or the clock has jumped" in server_process.log.read_text()


@pytest.mark.parametrize("while_running", [True, False])
def test_after_a_jump_back_bots_move_and_timers_have_their_length(troubles, server, clock, while_running):
    clock.stop()
    (troubles / "faulty").touch()  # so these bots wait for a time in the database
    bots = Table(server, "troubled", [BOT, BOT])
    timed = Table(server, seats=[PERSON, PERSON], terms={"turn_seconds": 600})
    server.finish_due_work()
    assert server.sql("SELECT 1 FROM tables WHERE failures > 0")
    if not while_running:
        server.kill()
    clock.jump(-DAY)
    (troubles / "faulty").unlink()
    if not while_running:
        server.start()
    assert bots.play_along()[-1]["is_over"]

    def left():
        return datetime.fromisoformat(timed.look()["deadline"]) - clock.now()

    eventually(lambda: timedelta(seconds=500) < left() <= timedelta(seconds=600))
    assert "a time that the clock had shown" in server.log.read_text()


def test_a_clock_that_is_far_ahead_deletes_only_what_had_expired_before(server, clock):
    kept, expired = Table(server), Table(server)
    server.do_chores()
    server.kill()
    server.sql(f"UPDATE tables SET changed_at = datetime('now', '-200 days') WHERE id = '{expired.opened['id']}'")
    clock.jump(181 * DAY)
    server.start("--retention-days=180")
    server.do_chores()
    assert (http.get(expired.url).status_code, kept.look()["version"]) == (404, 0)
    assert "181 days have passed" in server.log.read_text()
