"""Cuts a plan into batches for the workers, and adds up what they bring back."""

import pickle
import time
import warnings
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Future, wait
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from os import PathLike
from pathlib import Path

from spieltisch.lab.errors import LabError
from spieltisch.lab.run.archive import claimed, record_path
from spieltisch.lab.run.batch import Batch, play_batch
from spieltisch.lab.run.checkpoints import Checkpoints
from spieltisch.lab.run.plan import Plan
from spieltisch.lab.run.tasks import Workers
from spieltisch.lab.run.totals import Totals
from spieltisch.lab.run.workers import open_workers

BATCH_SECONDS = 0.2
"""Long enough to hide the cost of sending a batch, and short enough to lose little at Ctrl-C."""
GROWTH = 4
CHECKPOINT_SECONDS = 2


@dataclass(frozen=True)
class Runner:
    workers: Workers
    checkpoints: Checkpoints | None = None
    on_progress: Callable[[int], None] = lambda games: None
    """Is told how many more games are done."""

    def run(self, plan: Plan, records: Path | None = None) -> Totals:
        """Carries on from the plan's checkpoint, and leaves one however it ends."""
        if self.workers.are_elsewhere:
            pickle.dumps(plan.entrants)  # a pool would hide why a bot cannot travel
        records = records if plan.record_stem else None
        totals = self.checkpoints.load(plan, records) if self.checkpoints else Totals()
        saved_at = time.monotonic()
        try:
            for batch in self._batches(plan, totals.deals, with_records=records is not None):
                if records:
                    _write(batch.records, records, plan)
                totals = totals + batch.totals  # one assignment, so that Ctrl-C cannot leave half a batch in it
                self.on_progress(batch.totals.games)
                if self.checkpoints and time.monotonic() - saved_at > CHECKPOINT_SECONDS:
                    self.checkpoints.save(plan, records, totals)
                    saved_at = time.monotonic()
        except BrokenExecutor:
            raise LabError("A worker process died. Does a bot crash, or run out of memory?") from None
        finally:
            if self.checkpoints and totals.deals:
                self.checkpoints.save(plan, records, totals)
        return totals

    def _batches(self, plan: Plan, start: int, with_records: bool) -> Iterator[Batch]:
        """In the order of their deals: what is done then has no gaps, and the first fault is always the same one."""
        under_way: deque[Future[Batch]] = deque()
        size = 1
        while start < plan.deals or under_way:
            room = self.workers.room()
            while start < plan.deals and len(under_way) < room:
                # Toward the end batches shrink, so that the workers finish together.
                stop = start + max(1, min(size, (plan.deals - start) // room))
                under_way.append(self.workers.submit(partial(play_batch, plan, range(start, stop), with_records)))
                start = stop
            batch = _result(under_way.popleft())
            deals = batch.totals.deals
            size = min(int(deals * BATCH_SECONDS / max(batch.seconds, 1e-6)), GROWTH * max(size, deals))
            yield batch


@contextmanager
def local_run(
    jobs: int | None, scheduler: str | None, records: str | PathLike[str] | None
) -> Iterator[tuple[Runner, Path | None]]:
    """A runner for a call from Python, and the folder for its records."""
    wanted = None if records is None else Path(records)
    with open_workers(jobs if scheduler is None else None, scheduler) as workers, claimed(wanted) as folder:
        if folder != wanted:
            warnings.warn(f"{wanted} holds another run, so these records go to {folder}.", stacklevel=4)
        yield Runner(workers), folder


def _result(future: Future[Batch]) -> Batch:
    while not future.done():
        wait([future], timeout=BATCH_SECONDS)  # on Windows, Ctrl-C does not end an endless wait
    return future.result()


def _write(records: dict[int, bytes], folder: Path, plan: Plan) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for number, record in records.items():
        record_path(folder, plan, number).write_bytes(record)
