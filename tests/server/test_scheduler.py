"""Which search gets a worker next."""

import asyncio
import os
import sys
import time
from multiprocessing import active_children
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

from spieltisch import processes
from spieltisch.server.jobs import workers
from spieltisch.server.jobs.scheduler import MOST_PASSED_OVER, Priority, Scheduler, Unwanted
from spieltisch.server.live.turns import caller
from spieltisch.server.refusals import Unavailable
from tests.server.client import run_apart
from tests.support.waiting import eventually


@pytest.fixture(autouse=True)
def normal_priority(monkeypatch):
    """So the workers keep up beside other tests."""
    monkeypatch.setattr(workers, "NICENESS", 0)


def with_a_scheduler(story, **settings):
    async def told():
        scheduler = Scheduler(**settings)
        try:
            async with asyncio.timeout(120):
                await story(scheduler)
        finally:
            scheduler.close()

    others = set(active_children())
    run_apart(told())
    assert set(active_children()) <= others


def until_there_is(path):
    while not Path(path).exists():
        time.sleep(0.01)


def note(path, name):
    with Path(path).open("a") as notes:
        print(name, file=notes)


@pytest.mark.parametrize(
    ("in_order", "busy_with"),
    [
        (["AWAITED_BOT", "HINT 1", "HINT 2"], Priority.HINT),
        (["REVIEW 1", "REVIEW 2", "UNATTENDED_BOT"], Priority.REVIEW),
    ],
)
def test_the_most_urgent_goes_first_and_what_nobody_wants_is_dropped(tmp_path, in_order, busy_with):
    left, unwanted = f"{busy_with.name} left", f"{busy_with.name} unwanted"

    async def story(scheduler):
        def ask(name):
            priority, is_wanted = Priority[name.split()[0]], lambda: name != unwanted
            return asyncio.create_task(scheduler.run(priority, note, tmp_path / "notes", name, is_wanted=is_wanted))

        busy = asyncio.create_task(scheduler.run(busy_with, until_there_is, tmp_path / "go"))
        least_urgent_first = sorted(in_order, key=lambda name: -Priority[name.split()[0]])
        asked = {name: ask(name) for name in [left, unwanted, *least_urgent_first]}
        await asyncio.sleep(0)
        asked.pop(left).cancel()
        (tmp_path / "go").touch()
        with pytest.raises(Unwanted):
            await asked.pop(unwanted)
        await asyncio.gather(busy, *asked.values())

    with_a_scheduler(story, processes=1)
    assert (tmp_path / "notes").read_text().splitlines() == in_order


def order_of(asked, folder):
    """Each is a caller and a priority. All wait while the one worker is busy."""

    async def search(scheduler, who, priority):
        caller.set(who)
        await scheduler.run(priority, note, folder / "notes", who)

    async def story(scheduler):
        busy = scheduler.run(Priority.AWAITED_BOT, until_there_is, folder / "go")
        searches = asyncio.gather(busy, *[search(scheduler, *each) for each in asked])
        await asyncio.sleep(0)
        (folder / "go").touch()
        await searches

    with_a_scheduler(story, processes=1)
    return (folder / "notes").read_text().split()


def test_callers_take_turns_however_much_one_has_asked_for(tmp_path):
    assert "".join(order_of([(who, Priority.HINT) for who in "aaaaabbc"], tmp_path)) == "abcabaaa"


def test_a_flood_of_bots_stops_no_hint(tmp_path):
    asked = [*[("flood", Priority.AWAITED_BOT)] * 3 * MOST_PASSED_OVER, ("hint", Priority.HINT)]
    assert order_of(asked, tmp_path).index("hint") == MOST_PASSED_OVER


@pytest.mark.parametrize(
    ("flood", "running"),
    [
        ([Priority.AWAITED_BOT, Priority.HINT, Priority.REVIEW], ["AWAITED_BOT", "HINT", "REVIEW"]),
        ([Priority.RECORD, Priority.UNATTENDED_BOT], ["RECORD", "UNATTENDED_BOT"]),
    ],
)
def test_a_record_waits_for_no_search_and_for_no_record_of_another_caller(tmp_path, flood, running):
    async def story(scheduler):
        caller.set("flood")
        slow = asyncio.gather(*[scheduler.run(each, until_there_is, tmp_path / "go") for each in flood * 4])
        await asyncio.sleep(0)
        assert [priority.name for priority, _ in scheduler.running] == running
        caller.set("replay")
        await scheduler.run(Priority.RECORD, Path.touch, tmp_path / "go")
        await slow
        assert scheduler.running == []

    with_a_scheduler(story, processes=2)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no niceness.")
def test_what_can_wait_gets_a_lower_priority_after_a_workers_first_job_and_a_worker_is_used_again(monkeypatch):
    monkeypatch.setattr(workers, "NICENESS", 1)
    low, lower = (min(os.nice(0) + added, 19) for added in (1, 2))

    async def story(scheduler):
        assert await scheduler.run(Priority.REVIEW, os.nice, 0) == low
        found = {priority.name: await scheduler.run(priority, os.nice, 0) for priority in Priority}
        assert found == {"AWAITED_BOT": low, "RECORD": low, "HINT": low, "REVIEW": lower, "UNATTENDED_BOT": lower}
        assert len({await scheduler.run(priority, os.getpid) for priority in Priority}) == 2
        with pytest.raises(Unavailable):
            await scheduler.run(Priority.UNATTENDED_BOT, os._exit, 1)
        assert await scheduler.run(Priority.UNATTENDED_BOT, os.nice, 0) == low

    with_a_scheduler(story, processes=4)


def test_windows_gets_a_priority_class(monkeypatch):
    classes = []
    monkeypatch.setattr(processes, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(psutil, "Process", lambda: SimpleNamespace(nice=classes.append))
    monkeypatch.setattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", "below normal", raising=False)
    for niceness in (0, 5):
        processes.lower_priority(niceness)
    assert classes == ["below normal"]


def test_a_worker_that_dies_takes_no_other_search_with_it(tmp_path):
    async def story(scheduler):
        neighbour = asyncio.create_task(scheduler.run(Priority.HINT, until_there_is, tmp_path / "go"))
        with pytest.raises(Unavailable):
            await scheduler.run(Priority.HINT, os._exit, 1)
        (tmp_path / "go").touch()
        await neighbour

    with_a_scheduler(story, processes=2)


def test_a_new_build_gets_new_workers_and_the_old_ones_finish_their_searches(tmp_path, monkeypatch):
    async def story(scheduler):
        old = await scheduler.run(Priority.HINT, os.getpid)
        under_way = asyncio.create_task(scheduler.run(Priority.HINT, until_there_is, tmp_path / "go"))
        for _ in range(3):  # until it has reached the worker
            await asyncio.sleep(0)
        scheduler.is_compiled = False
        monkeypatch.setattr("spieltisch.server.jobs.scheduler._package_of_a_new_process", lambda: "elsewhere")
        await scheduler.take_up_a_new_build()
        (tmp_path / "go").touch()
        await under_way
        assert await scheduler.run(Priority.HINT, os.getpid) != old
        await asyncio.to_thread(eventually, lambda: old not in {child.pid for child in active_children()})

    with_a_scheduler(story, processes=2)


def test_a_search_that_kills_its_worker_or_never_ends_fails_and_the_next_works(tmp_path):
    async def story(scheduler):
        for trouble, argument in [(os._exit, 1), (until_there_is, tmp_path / "never")]:
            with pytest.raises(Unavailable) as failed:
                await scheduler.run(Priority.HINT, trouble, argument)
            assert failed.value.code == "worker_failed"
            assert await scheduler.run(Priority.HINT, abs, -3) == 3

    with_a_scheduler(story, processes=1, longest_seconds=6)
