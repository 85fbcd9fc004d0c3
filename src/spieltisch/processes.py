"""Worker processes, for the server and the lab alike. loky replaces a dead pool, and kills one that must stop."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Collection
from typing import Any

import loky


def process_pool(size: int, niceness: int = 0) -> loky.ProcessPoolExecutor:
    return loky.ProcessPoolExecutor(size, **worker_settings(niceness))


def kill_pool(pool: loky.ProcessPoolExecutor, foreign: Collection[threading.Thread] = ()) -> None:
    """Also waits for the thread that frees the pool's semaphores. If Python exits in its midst, it warns of a leak."""
    pool.shutdown(kill_workers=True)
    for thread in threading.enumerate():
        if thread.name == "QueueFeederThread" and thread not in foreign:
            thread.join(timeout=1)  # it may be stuck in a write to a dead worker


def worker_settings(niceness: int) -> dict[str, Any]:
    """Such workers leave Ctrl-C to their parent, and end with it even if it is killed."""
    # Only spawn exists everywhere, and forking is unsafe beside threads.
    return {"context": multiprocessing.get_context("spawn"), "initializer": _start_worker, "initargs": (niceness,)}


def usable_cores() -> int:
    cores: int = loky.cpu_count()  # heeds a container's share
    return cores


def _start_worker(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
