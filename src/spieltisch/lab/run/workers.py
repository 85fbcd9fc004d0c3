"""Where batches are played: in this process, or in one process for each core."""

import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import AbstractContextManager, contextmanager, nullcontext

from spieltisch.lab.errors import LabError
from spieltisch.lab.run.batch import Batch
from spieltisch.lab.run.tasks import BATCHES_AHEAD, Task, Workers
from spieltisch.processes import kill_pools, process_pool, usable_cores

MOST_ON_WINDOWS = 61


def open_workers(jobs: int | None = None, scheduler: str | None = None) -> AbstractContextManager[Workers]:
    """Without either, all the cores that this process may use."""
    if scheduler is not None:
        if jobs is not None:
            raise LabError("Give either a number of jobs or a scheduler: a scheduler has workers of its own.")
        from spieltisch.lab.run.cluster import cluster

        return cluster(scheduler)
    if jobs is None:
        jobs = usable_cores()
    if jobs < 1:
        raise LabError("The number of jobs must be at least 1.")
    if jobs == 1:
        return nullcontext(Workers(_play_here, lambda: 1, are_elsewhere=False))
    return _processes(min(jobs, MOST_ON_WINDOWS) if sys.platform == "win32" else jobs)


def _play_here(task: Task) -> Future[Batch]:
    future: Future[Batch] = Future()
    future.set_result(task())
    return future


@contextmanager
def _processes(jobs: int) -> Iterator[Workers]:
    foreign, pool = threading.enumerate(), process_pool(jobs)

    def submit(task: Task) -> Future[Batch]:
        with _ctrl_c_held():
            future: Future[Batch] = pool.submit(task)
        return future

    try:
        yield Workers(submit, lambda: BATCHES_AHEAD * jobs)
    finally:
        kill_pools([pool], foreign)  # after Ctrl-C or a fault, a bot may be thinking for ever


@contextmanager
def _ctrl_c_held() -> Iterator[None]:
    """A worker inherits this, and so prints no traceback if Ctrl-C comes while it is starting."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
