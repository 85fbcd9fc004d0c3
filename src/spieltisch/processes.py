"""Worker processes, for the server and the lab alike. loky notices a dead one, and kills one that must stop."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Collection, Iterable

import loky


def process_pool(size: int, niceness: int = 0) -> loky.ProcessPoolExecutor:
    """Its workers leave Ctrl-C to their parent, and end with it even if it is killed."""
    context = multiprocessing.get_context("spawn")  # only spawn exists everywhere, and forking is unsafe beside threads
    return loky.ProcessPoolExecutor(size, context=context, initializer=_start_worker, initargs=(niceness,))


def kill_pools(pools: Iterable[loky.ProcessPoolExecutor], foreign: Collection[threading.Thread] = ()) -> None:
    """Also waits for the threads that free their semaphores. If Python exits in the midst, it warns of a leak."""
    for pool in pools:
        pool.shutdown(kill_workers=True)
    for thread in threading.enumerate():
        if thread.name == "QueueFeederThread" and thread not in foreign:
            thread.join(timeout=1)  # it may be stuck in a write to a dead worker


def lower_priority(niceness: int) -> None:
    """Adds to this process's niceness. Windows has classes instead, and the lowest would starve on a busy machine."""
    if sys.platform != "win32":
        os.nice(niceness)
    elif niceness:
        import psutil

        psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)


def usable_cores() -> int:
    cores: int = loky.cpu_count()  # heeds a container's share
    return cores


def _start_worker(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    lower_priority(niceness)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
