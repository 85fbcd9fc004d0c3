"""Ctrl-C, and carrying on."""

import json
import os
import re
import signal
import sys
import threading
import time
from pathlib import Path

import psutil
import pytest
from loky.backend.queues import Queue

import spieltisch as st
from spieltisch.lab.run.checkpoints import Checkpoints
from spieltisch.lab.run.entrants import Entrant
from spieltisch.lab.run.plan import Plan
from spieltisch.lab.run.runner import Runner
from spieltisch.lab.run.workers import open_workers
from tests.lab.tools import held, outside, started
from tests.support.in_process import figures, run
from tests.support.waiting import eventually

ARENA = ["arena", "help", "--bots", f"casual,random,{outside('Held')}", "--games", 600]
posix = pytest.mark.skipif(sys.platform == "win32", reason="sends a terminal's signals")


def is_gone(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@posix
@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_keeps_what_is_done_and_a_rerun_gives_the_whole_run_s_figures(jobs):
    Path("hold").touch()
    with started(*ARENA, "--jobs", jobs, "--records", "games") as process:
        eventually(lambda: len(held()) == jobs)
        os.killpg(process.pid, signal.SIGINT)
        printed, complained = process.communicate(timeout=60)
    kept = re.fullmatch(r"Stopped\. (\d+) of 600 games are kept; the same command carries on\.\n", complained)
    assert (process.returncode, printed) == (130, "")
    assert 0 < int(kept[1]) < 600
    assert all(map(is_gone, held()))

    Path("hold").unlink()
    Path("games/game-001.json").unlink()
    rerun = run(*ARENA, "--jobs", 1, "--json", "--records", "games")
    assert f"Carrying on after {kept[1]} of 600 games" in rerun.stderr
    assert len(list(Path("games").iterdir())) == 599  # the first game was not played again
    assert list(Path("cache/runs").iterdir()) == []
    assert json.loads(rerun.stdout) == figures(*ARENA, "--jobs", 1)


def test_workers_do_not_outlive_a_command_that_is_killed():
    Path("hold").touch()
    with started(*ARENA, "--jobs", 2) as process:
        eventually(lambda: len(held()) == 2)
        process.kill()
        assert eventually(lambda: all(map(is_gone, held())))


def plan(bot="casual", **changes):
    return Plan(**{"game": st.load("help", players=3), "entrants": (Entrant.named(bot),) * 3, "games": 30} | changes)


@pytest.fixture
def checkpoints(tmp_path):
    return Checkpoints(tmp_path / "cache" / "runs")


def finish(checkpoints, wanted):
    with open_workers(1) as workers:
        return Runner(workers, checkpoints).run(wanted)


def test_a_checkpoint_is_read_back_whole(checkpoints):
    totals = finish(checkpoints, plan(self_play=True))
    assert totals.lengths.total() == 30
    assert checkpoints.load(plan(self_play=True), None) == totals


def test_a_checkpoint_serves_only_its_own_plan(checkpoints):
    source = "class Bot:\n    def choose(self, view):\n        return view.legal_steps()[0]\n"
    Path("bot.py").write_text(source)
    finish(checkpoints, plan("bot.py:Bot"))
    assert checkpoints.load(plan("bot.py:Bot"), None).games == 30
    assert checkpoints.load(plan("bot.py:Bot"), Path("games")).games == 0
    changes = [{"seed": 1}, {"games": 33}, {"step_limit": 99}, {"game": st.load("help", players=3, target=2)}]
    others = [plan("bot.py:Bot", **change) for change in [*changes, {"code": "newer"}]]
    Path("bot.py").write_text(source.replace("[0]", "[-1]"))
    assert [checkpoints.load(other, None).games for other in [*others, plan("bot.py:Bot")]] == [0] * 6


@pytest.mark.parametrize("content", [b"", b"[]", b'{"totals": {"deals": 3}}', b"\xff"])
def test_a_damaged_checkpoint_is_passed_over(checkpoints, content):
    totals = finish(checkpoints, plan())
    next(checkpoints.folder.iterdir()).write_bytes(content)
    assert finish(checkpoints, plan()) == totals


def test_fresh_starts_again(checkpoints):
    command = ["arena", "help", "--bots", "casual,casual,casual", "--games", 30, "--jobs", 1]
    finish(checkpoints, plan())
    assert run(*command, "--fresh").stderr == ""
    finish(checkpoints, plan())
    assert "Carrying on" in run(*command).stderr


def test_a_run_needs_no_place_for_checkpoints():
    Path("cache").write_text("a file in the way")
    assert figures("arena", "help", "--bots", "casual,casual,casual", "--games", 6, "--jobs", 1)["games"] == 6


def test_the_workers_leave_no_thread_that_python_would_stop_halfway_at_its_exit(monkeypatch):
    feed = Queue._feed

    def feed_and_linger(*arguments):
        feed(*arguments)
        time.sleep(0.2)  # as on a busy machine

    monkeypatch.setattr(Queue, "_feed", feed_and_linger)
    before = set(threading.enumerate())
    with open_workers(2) as workers:
        workers.submit(os.getpid).result()
    assert set(threading.enumerate()) <= before
