"""A real Dask scheduler on the loopback address, with two worker processes."""

import json
import socket
import sys
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

import pytest

import spieltisch as st
from spieltisch.lab import FaultyBot, LabError, arena
from spieltisch.lab.run.entrants import Entrant
from spieltisch.lab.run.plan import Plan
from spieltisch.lab.run.runner import Runner
from spieltisch.lab.run.workers import open_workers
from tests.lab.tools import BOTS_FILE, held, outside, started
from tests.support.in_process import figures, refusal
from tests.support.waiting import eventually

pytestmark = pytest.mark.slow

DASK = [sys.executable, "-m", "dask"]
ON_LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
ARENA = ["arena", "help", "--bots", f"casual,random,{outside('Held')}", "--games", 900]


@pytest.fixture
def dask():
    """The scheduler's address, and the processes: the scheduler first."""
    import distributed  # it takes a second, which a run without these tests need not spend

    with ExitStack() as stack:
        file = Path("scheduler.json")
        flags = [*ON_LOOPBACK, "--scheduler-file", file]
        processes = [stack.enter_context(started("scheduler", "--port", 0, *flags, command=DASK))]
        eventually(lambda: file.exists() and file.read_text().rstrip().endswith("}"))
        for _ in range(2):
            worker = started("worker", "--no-nanny", "--nthreads", 1, "--local-directory", "dask", *flags, command=DASK)
            processes.append(stack.enter_context(worker))
        address = json.loads(file.read_text())["address"]
        with distributed.Client(address) as client:
            client.wait_for_workers(2, timeout=120)
        listening = [each.laddr.ip for process in processes for each in process.net_connections() if not each.raddr]
        assert set(listening) == {"127.0.0.1"}
        yield address, processes


def test_a_cluster_gives_the_same_figures_though_a_worker_is_killed_and_keeps_them_when_the_scheduler_is(dask):
    address, (scheduler, first, second) = dask
    expected = figures(*ARENA, "--jobs", 1)

    Path("hold").touch()
    with started(*ARENA, "--scheduler", address, "--json", "--records", "games") as process:
        eventually(lambda: first.pid in held() or second.pid in held())
        (first if first.pid in held() else second).kill()
        Path("hold").unlink()
        printed, complained = process.communicate(timeout=120)
    assert (json.loads(printed), complained) == (expected, "")
    assert len(list(Path("games").iterdir())) == 900

    game = st.load("help", players=3)
    with pytest.raises(FaultyBot, match="raised ValueError"):
        arena(game, ["random", "casual", outside("Unpicklable")], 30, scheduler=address)

    class Last:
        def choose(self, view):
            return view.legal_steps()[-1]

    given = [Last, Last(), lambda seed: st.bot("casual", seed)]
    assert arena(game, given, 12, scheduler=address) == arena(game, given, 12)

    Path("travelling.py").write_bytes(BOTS_FILE.read_bytes())
    plan = Plan(game, (Entrant.named("travelling.py:First"),) * 3, 6)
    Path("travelling.py").unlink()  # as on a machine that never had the file
    with open_workers(scheduler=address) as workers:
        assert Runner(workers).run(plan).games == 6
        with pytest.raises(LabError, match="another version"):
            Runner(workers).run(replace(plan, code="older"))

    for path in Path().glob("held-*"):
        path.unlink()
    Path("hold").touch()
    with started(*ARENA, "--scheduler", address) as process:
        eventually(held)
        scheduler.kill()
        printed, complained = process.communicate(timeout=120)
    assert (process.returncode, printed, complained.count("\n")) == (2, "", 1), complained
    assert "is gone" in complained


def test_an_address_where_no_scheduler_is_gets_one_clear_line(monkeypatch):
    monkeypatch.setattr("spieltisch.lab.run.cluster.SECONDS_TO_CONNECT", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        assert "No Dask scheduler answers" in refusal(*ARENA, "--scheduler", f"tcp://127.0.0.1:{deaf.getsockname()[1]}")
    for address in ("", "pigeon://127.0.0.1:1", "127.0.0.1:port"):
        assert "tcp://127.0.0.1:8786" in refusal(*ARENA, "--scheduler", address)
