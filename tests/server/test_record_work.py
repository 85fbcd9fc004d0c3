"""Work whose cost a caller decides runs in a worker, or else counts toward the caller's rate limit by its size."""

import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from itertools import takewhile

import pytest

import spieltisch as st
from spieltisch.queries import records
from spieltisch.server.api import journal_uploads
from spieltisch.server.jobs.scheduler import Priority
from tests.server.client import PERSON, body, coded, http
from tests.server.journals import Journal, note
from tests.server.people import Person
from tests.server.test_fairness import long_race
from tests.support.sample_records import finished
from tests.support.server import Server
from tests.support.waiting import PATIENCE, eventually


def test_no_route_reads_a_record_outside_a_worker(server, monkeypatch):
    record, threads, read = finished("help")[1].to_json(), [], st.Record.from_json
    noting = lambda data: threads.append(threading.current_thread().name) or read(data)  # noqa: E731
    monkeypatch.setattr(st.Record, "from_json", noting)
    seats = [{"name": name} for name in record["players"]]
    asked = {
        "records": record,
        "records/position": {"record": record, "steps": 0, "seats": [0]},
        "records/next": {"record": record},
        "records/hint": {"record": record},
        "records/review": {"record": record, "seat": 99},
        "records/choices": {"record": record, "seat": 99},
        "challenges": {"record": record, "luck": "any", "seats": seats},
        "challenges/compare": {"record": record, "other": record["steps"], "seat": 0},
    }
    for path, wanted in asked.items():
        threads.clear()
        http.post(f"{server.url}/api/{path}", json=wanted)
        assert {name.split("_")[0] for name in threads} == {"search"}, path
    described = http.get(f"{server.url}/openapi.json").json()["paths"]
    assert {path.removeprefix("/api/") for path in described if path.startswith("/api/records")} <= asked.keys()


def test_a_flood_of_records_takes_one_worker_and_is_refused_past_the_limit(tmp_path, monkeypatch):
    go, record = threading.Event(), long_race(20).to_json()
    monkeypatch.setattr(records, "continuation", lambda *_: go.wait(PATIENCE))
    with Server(tmp_path, "--limit=searches_per_address=3") as server, ThreadPoolExecutor(3) as threads:

        def ask(route, address, **more):
            wanted, headers = {"record": record, **more}, {"X-Forwarded-For": address}
            return http.post(f"{server.url}/api/records/{route}", json=wanted, headers=headers)

        scheduler, flood = server.services.scheduler, [threads.submit(ask, "next", "127.0.0.2") for _ in range(3)]
        try:
            eventually(lambda: len(scheduler.waiting[Priority.RECORD]) == 2)
            assert scheduler.running == [(Priority.RECORD, "127.0.0.2")]
            refused = 429, "too_many_requests", {"limit": "searches_per_address", "most": 3}
            assert coded(ask("next", "127.0.0.2")) == refused
            assert body(ask("position", "127.0.0.3", steps=9, seats=[0]))["views"]
        finally:
            go.set()
        assert [each.result().status_code for each in flood] == [200] * 3


def test_a_worker_reads_records_without_loading_the_servers_libraries():
    """They would treble the time that the first position of a replay takes."""
    code = "import sys, spieltisch.server.api.record_work; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"fastapi", "sqlalchemy", "numpy"} & {*loaded}


@pytest.fixture
def no_time_passes(clock, monkeypatch):
    """So no allowance grows back."""
    monkeypatch.setattr("tests.support.sources.CREEP", 0)
    clock.stop()


def requests_allowed(server, address, method, path, **sent):
    """Of the same request, before the rate limit refuses it."""
    headers = {"X-Forwarded-For": address} | sent.pop("headers", {})
    answers = (http.request(method, f"{server.url}/api/{path}", headers=headers, **sent) for _ in range(200))
    return len([answer.raise_for_status() for answer in takewhile(lambda each: each.status_code != 429, answers)])


def test_a_very_long_game_counts_as_many_requests(tmp_path, no_time_passes):
    record = long_race(2500)
    wanted = {"game": record.game, "options": record.options, "seats": [PERSON] * 2, "steps": record.steps}
    with Server(tmp_path, "--limit=requests_per_second=20") as server:  # so each address has 100 requests
        path = f"tables/{body(http.post(f'{server.url}/api/tables', json=wanted))['id']}"
        assert requests_allowed(server, "127.0.0.2", "POST", "tables", json=wanted) == 1
        assert requests_allowed(server, "127.0.0.3", "GET", f"{path}?history=none") > 90
        assert requests_allowed(server, "127.0.0.4", "GET", path) < 20


def test_a_worker_reads_an_import_which_the_rate_limit_hardly_holds_back(tmp_path, no_time_passes, monkeypatch):
    threads, read = set(), journal_uploads.read_message
    noting = lambda *given: threads.add(threading.current_thread().name.split("_")[0]) or read(*given)  # noqa: E731
    monkeypatch.setattr(journal_uploads, "read_message", noting)
    with Server(tmp_path) as server:
        journal = Journal(Person(server))
        for part in range(50):  # each as large as the page sends them
            journal.exchange(*[note(f"{part}/{number}", text="x" * 5000) for number in range(20)])
        assert threads == {"search"}
        assert journal.exchange()["total"] == 1000
        assert coded(journal.send(*[note("", text="x" * 5000)] * 20))[1:] == ("bad_field", {"field": "items.0.key"})
