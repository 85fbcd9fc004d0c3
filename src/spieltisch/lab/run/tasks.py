"""What the lab asks of any place where batches are played."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass

from spieltisch.lab.run.batch import Batch

BATCHES_AHEAD = 3
"""For each worker, so that none idles while the oldest batch is awaited."""

Task = Callable[[], Batch]


@dataclass(frozen=True)
class Workers:
    submit: Callable[[Task], Future[Batch]]
    room: Callable[[], int]
    """How many batches to have under way."""
    are_elsewhere: bool = True
    """Whether a task has to travel to another process."""
