"""Batches on a Dask cluster. Its scheduler hands the batches of a lost worker to another."""

import copy
import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache, partial

from spieltisch.core.errors import quote
from spieltisch.extras import needs
from spieltisch.lab.errors import LabError
from spieltisch.lab.run.batch import Batch
from spieltisch.lab.run.tasks import BATCHES_AHEAD, Task, Workers

with needs("lab"):
    import distributed
    from distributed.comm.core import CommClosedError

SECONDS_TO_CONNECT = 5
SECONDS_FOR_A_WORKER = 60


@contextmanager
def cluster(address: str) -> Iterator[Workers]:
    logging.getLogger("distributed.client").setLevel(logging.CRITICAL)  # it logs what is raised here anyway
    with _connect(address) as client:
        executor = client.get_executor(pure=False)

        @lru_cache(maxsize=1)
        def threads(second: int) -> int:
            """Asked anew each second, since workers come and go."""
            return sum(client.nthreads().values())

        try:
            client.wait_for_workers(1, timeout=SECONDS_FOR_A_WORKER)
        except TimeoutError:
            raise LabError(f"No worker has joined {quote(address)} in {SECONDS_FOR_A_WORKER} seconds.") from None
        try:
            yield Workers(
                partial(executor.submit, _play), lambda: BATCHES_AHEAD * max(1, threads(int(time.monotonic())))
            )
        except distributed.KilledWorker:
            raise LabError("Several workers died on the same games. Does a bot crash, or run out of memory?") from None
        except ModuleNotFoundError as error:
            raise LabError(f"A worker lacks {error.name}. Install the same packages on every machine.") from None
        except Exception as error:
            if client.status == "running" and not isinstance(error, CommClosedError):
                raise
            raise LabError(f"The scheduler at {quote(address)} is gone. The same command carries on.") from None


def _play(task: Task) -> Batch:
    """Dask sends an error back with its causes, and a bot's own error need not pickle. A copy has none."""
    try:
        return task()
    except LabError as error:
        bare = copy.copy(error)
    raise bare


def _connect(address: str) -> distributed.Client:
    if not address.strip():  # Dask would start a cluster of its own
        raise LabError("The scheduler's address is empty; it looks like tcp://127.0.0.1:8786.")
    try:
        return distributed.Client(address, timeout=SECONDS_TO_CONNECT, set_as_default=False)
    except OSError:
        raise LabError(f"No Dask scheduler answers at {quote(address)}.") from None
    except (ValueError, TypeError, RuntimeError):
        raise LabError(f"{quote(address)} is no scheduler's address, such as tcp://127.0.0.1:8786.") from None
