"""Nobody can hold up the others, and a host can see who waits."""

import asyncio
import json
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from types import SimpleNamespace

import pytest
from prometheus_client.parser import text_string_to_metric_families

import spieltisch as st
from spieltisch.server import serving
from spieltisch.server.api.callers import LARGE_RECORD
from spieltisch.server.live import turns
from spieltisch.server.live.snapshot_sender import ALWAYS_CAUGHT_UP, EVENTS_IN_A_CATCH_UP
from spieltisch.server.refusals import StoreFailure
from spieltisch.server.services import Services
from spieltisch.server.settings import Settings
from spieltisch.server.storage.database import open_database
from spieltisch.server.storage.store import Store
from tests.server.client import BETS, BOT, PERSON, Table, body, coded, http, receive, run_apart
from tests.support.server import Server
from tests.support.server_process import ServerProcess
from tests.support.waiting import eventually


def metrics(server):
    families = text_string_to_metric_families(http.get(f"{server.url}/metrics").text)
    samples = [sample for family in families for sample in family.samples]
    return {" ".join([each.name.removeprefix("spieltisch_"), *each.labels.values()]): each.value for each in samples}


def long_race(steps):
    """A record of random play, in which discs go back and forth."""
    state, rng = st.load("uitbrekers", players=2, path_length=60, races=9).new_state(), st.Rng(1)
    while len(state.steps) < steps or state.actor == st.CHANCE:
        state.apply(rng.choice(state.legal_steps()))
    return st.Record.of(state)


def test_metrics_are_off_unless_asked_for_and_then_count(server, tmp_path):
    assert http.get(f"{server.url}/metrics").status_code == 404
    with ServerProcess(tmp_path, "--metrics") as counted:
        table = Table(counted)
        with table.follow() as following:
            receive(following)
            table.take(0, BETS[0])
            table.send(0, BETS[0], "step-0")
            wanted = {"tables unfinished": 1, "tables in_memory": 1, "sockets": 1, "step_seconds_count": 2}
            wanted |= {"refusals_total already_stored": 1, "waiting hint": 0, "database_up": 1}
            assert wanted.items() <= metrics(counted).items()


def test_a_full_queue_refuses_and_work_for_a_caller_who_has_gone_is_dropped(troubles):
    limits = "--limit=searches_per_address=3", "--limit=searches=4"
    with Server(troubles, "--metrics", *limits) as server, ThreadPoolExecutor() as threads:
        (troubles / "slow").touch()
        Table(server, "troubled", [{"bot": "strong"}] * 2)
        eventually(lambda: metrics(server)["busy_workers"])
        wanted = {"record": long_race(20).to_json(), "seat": 0}

        def ask(address):
            return http.post(f"{server.url}/api/records/review", json=wanted, headers={"X-Forwarded-For": address})

        with ExitStack() as impatient:
            content = json.dumps(wanted)
            head = "POST /api/records/review HTTP/1.1\r\nHost: here\r\nContent-Type: application/json\r\n"
            for _ in range(3):
                line = impatient.enter_context(socket.create_connection(("127.0.0.1", server.port)))
                line.sendall(f"{head}Content-Length: {len(content)}\r\n\r\n{content}".encode())
            eventually(lambda: metrics(server)["waiting review"] == 3)
            assert coded(ask("127.0.0.1")) == (429, "too_many_requests", {"limit": "searches_per_address", "most": 3})
            patient = threads.submit(ask, "127.0.0.2")
            eventually(lambda: metrics(server)["waiting review"] == 4)
            assert coded(ask("127.0.0.3"))[2] == {"limit": "searches", "most": 4}
            table = Table(server, seats=[PERSON, BOT])
            assert body(table.ask(0, "GET", "hint"))["step"].startswith("bet")
        eventually(lambda: metrics(server)["waiting review"] == 1)
        (troubles / "slow").unlink()
        assert "chances" in body(patient.result())


def test_paced_work_goes_by_turns_and_with_longer_gaps_while_people_play(monkeypatch):
    async def story():
        pace, gaps, order = turns.Pace(), [], []
        loop = asyncio.get_running_loop()
        monkeypatch.setattr(loop, "call_later", lambda gap, then: gaps.append(gap) or loop.call_soon(then))

        async def work(who):
            turns.caller.set(who)
            await pace.turn()
            order.append(who)
            if who == "b":
                pace.note_play()

        await asyncio.gather(*map(work, "aaaab"))
        return "".join(order), gaps

    assert run_apart(story()) == ("aabaa", [turns.GAP_SECONDS] * 3 + [turns.GAP_SECONDS_DURING_PLAY] * 2)


def test_waits_end_together_and_hardly_later(monkeypatch):
    monkeypatch.setattr(turns, "time", SimpleNamespace(monotonic=lambda: 1234.5678))
    waits = [15 + number / 1000 for number in range(1000)]
    assert all(0 <= turns.to_the_beat(wait) - wait < turns.BEAT_SECONDS for wait in waits)
    assert len({round(turns.to_the_beat(wait), 6) for wait in waits}) == 1 / turns.BEAT_SECONDS + 1


def test_bots_by_themselves_wait_their_turn_while_a_person_plays_and_a_timer_runs_out(tmp_path, clock):
    with ServerProcess(tmp_path, "--metrics") as server:
        for _ in range(30):
            Table(server, seats=[BOT] * 6, races=9, path_length=60)
        timed = Table(server, seats=[PERSON, PERSON], terms={"turn_seconds": 600})
        assert Table(server, seats=[PERSON, BOT]).play_along(0)[-1]["is_over"]
        assert metrics(server)["waiting paced"] > 20
        clock.advance(600)
        eventually(lambda: timed.look()["timed_out"])


@pytest.mark.parametrize("steps", [200, 2000])
def test_a_catch_up_with_whole_histories_is_bounded_and_one_with_new_events_is_complete(server, steps):
    record = long_race(steps)
    table = Table(server, seats=[PERSON] * 2, terms={"steps": record.steps}, **record.options)
    present, caught_up = table.look(), {}
    for history in ("all", "new"):
        with table.follow(since=0, history=history) as following:
            moments = caught_up[history] = [receive(following)]
            while moments[-1]["version"] < present["version"]:
                moments.append(receive(following))
    whole, new = ([moment["version"] for moment in caught_up[history]] for history in ("all", "new"))
    assert (caught_up["all"][-1], new[0], whole) == (present, 3, new[-len(whole) :])
    histories = [moment["view"]["history"] for moment in caught_up["all"]]
    assert [sum("step" in event for event in history) for history in histories] == whole
    assert all(history == histories[-1][: len(history)] for history in histories)
    assert (whole == new) == (steps == 200)
    assert present["version"] - whole[0] >= ALWAYS_CAUGHT_UP
    assert sum(whole) <= EVENTS_IN_A_CATCH_UP


def test_a_large_record_gets_the_same_answers_and_refusals_as_a_small_one(server):
    record = long_race(30).to_json()
    bad = record | {"steps": [*record["steps"], "fly"]}
    asked = [
        ("", record),
        ("", bad),
        ("/next", {"record": bad}),
        ("/hint", {"record": record}),
        *[("/position", {"record": each, "steps": steps, "seats": [0]}) for each in (record, bad) for steps in (9, 99)],
    ]
    for path, wanted in asked:
        small, large = (
            http.post(f"{server.url}/api/records{path}", content=text, headers={"Content-Type": "application/json"})
            for text in (json.dumps(wanted), json.dumps(wanted) + " " * LARGE_RECORD)
        )
        assert (large.status_code, large.json()) == (small.status_code, small.json())
        assert small.status_code in (200, 422)


def ping_hastily():
    serving.PING_SECONDS = serving.STALLED_SECONDS = 1


def test_a_socket_that_answers_no_ping_is_dropped_without_a_traceback(tmp_path):
    with ServerProcess(tmp_path, "--metrics", prepare=ping_hastily) as server:
        table = Table(server, seats=[BOT] * 4, races=9, path_length=60)
        line = socket.socket()
        line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        line.connect(("127.0.0.1", server.port))
        with table.socket(sock=line, max_queue=1, close_timeout=0, ping_interval=None) as stalled:
            stalled.send("{}")
            receive(stalled)
            eventually(lambda: metrics(server)["sockets"] == 0)
        assert server.log.read_text() == ""


def test_shared_work_that_fails_after_its_callers_have_gone_is_logged_only_if_it_is_a_fault(tmp_path, caplog):
    async def story():
        async with Services(Store(open_database(f"sqlite:///{tmp_path}/tables.db")), Settings()).running():
            for error in (StoreFailure("The database failed."), KeyError("a slip of ours")):
                asyncio.get_running_loop().create_future().set_exception(error)

    run_apart(story())
    assert ("The database failed" in caplog.text, "a slip of ours" in caplog.text) == (False, True)
