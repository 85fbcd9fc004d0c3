"""Which search gets a worker next."""

import asyncio
import os
import time
from multiprocessing import active_children
from pathlib import Path
from types import SimpleNamespace

import pytest

from spieltisch.server.jobs import resting
from spieltisch.server.jobs.scheduler import MOST_PASSED_OVER, Priority, Scheduler, Unwanted
from spieltisch.server.live.turns import Pace, caller
from spieltisch.server.refusals import Unavailable
from tests.server.client import run_apart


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


def test_the_most_urgent_goes_first_and_what_nobody_wants_is_dropped(tmp_path):
    async def story(scheduler):
        busy = asyncio.create_task(scheduler.run(Priority.HINT, until_there_is, tmp_path / "go"))
        asked = {
            name: asyncio.create_task(
                scheduler.run(
                    Priority[name.split()[0]],
                    note,
                    tmp_path / "notes",
                    name,
                    is_wanted=lambda name=name: "unwanted" not in name,
                )
            )
            for name in ["UNATTENDED_BOT", "REVIEW 1", "HINT left", "REVIEW 2", "HINT unwanted", "HINT", "AWAITED_BOT"]
        }
        await asyncio.sleep(0)
        asked.pop("HINT left").cancel()
        (tmp_path / "go").touch()
        with pytest.raises(Unwanted):
            await asked.pop("HINT unwanted")
        await asyncio.gather(busy, *asked.values())

    with_a_scheduler(story, processes=1)
    assert (tmp_path / "notes").read_text().splitlines() == [
        "AWAITED_BOT",
        "HINT",
        "REVIEW 1",
        "REVIEW 2",
        "UNATTENDED_BOT",
    ]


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
    assert "".join(order_of([(who, Priority.REVIEW) for who in "aaaaabbc"], tmp_path)) == "abcabaaa"


def test_a_flood_of_hints_stops_no_review(tmp_path):
    asked = [*[("flood", Priority.HINT)] * 3 * MOST_PASSED_OVER, ("review", Priority.REVIEW)]
    assert order_of(asked, tmp_path).index("review") == MOST_PASSED_OVER


def test_what_can_wait_leaves_a_worker_free(tmp_path):
    async def story(scheduler):
        slow = [Priority.REVIEW, Priority.UNATTENDED_BOT] * 3
        background = asyncio.gather(*[scheduler.run(each, until_there_is, tmp_path / "go") for each in slow])
        await asyncio.sleep(0)
        await scheduler.run(Priority.HINT, Path.touch, tmp_path / "go")
        assert await background == [None] * 6

    with_a_scheduler(story, processes=2)


def with_idle_cores(monkeypatch, cores):
    monkeypatch.setattr(resting.psutil, "cpu_times", lambda: SimpleNamespace(idle=cores * time.monotonic()))


@pytest.mark.parametrize(("idle_cores", "steps", "seconds"), [(0, 0, 0), (0, 2, 2), (0, 50, 4), (3, 50, 0)])
def test_a_search_earns_a_rest_by_the_steps_that_it_has_kept_from_a_core(monkeypatch, idle_cores, steps, seconds):
    with_idle_cores(monkeypatch, idle_cores)
    pace = Pace()
    pace.note_play()
    rest = resting.rest_after(pace)
    time.sleep(0.05)
    for _ in range(steps):
        pace.note_play()
    assert rest() == seconds


def test_during_a_rest_only_what_can_wait_waits(tmp_path, monkeypatch):
    with_idle_cores(monkeypatch, 0)
    pace = Pace()

    async def story(scheduler):
        first = asyncio.create_task(scheduler.run(Priority.REVIEW, until_there_is, tmp_path / "go"))
        second = asyncio.create_task(scheduler.run(Priority.UNATTENDED_BOT, abs, -2))
        await asyncio.sleep(0)
        pace.note_play()
        (tmp_path / "go").touch()
        await first
        hint = asyncio.create_task(scheduler.run(Priority.HINT, abs, -1))
        await asyncio.sleep(0)
        assert scheduler.running == [Priority.HINT]
        assert [await hint, await second] == [1, 2]

    with_a_scheduler(story, processes=2, pace=pace)


def test_a_search_that_kills_its_worker_or_never_ends_fails_and_the_next_works(tmp_path):
    async def story(scheduler):
        for trouble, argument in [(os._exit, 1), (until_there_is, tmp_path / "never")]:
            with pytest.raises(Unavailable) as failed:
                await scheduler.run(Priority.HINT, trouble, argument)
            assert failed.value.code == "worker_failed"
            assert await scheduler.run(Priority.HINT, abs, -3) == 3

    with_a_scheduler(story, processes=1, longest_seconds=6)
