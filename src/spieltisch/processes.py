"""Worker processes, for the server and the lab alike."""

import multiprocessing
import os
import signal
import threading
from concurrent.futures import ProcessPoolExecutor


def process_pool(size: int, niceness: int = 0) -> ProcessPoolExecutor:
    """Its workers leave Ctrl-C to their parent, and end with it even if it is killed."""
    # Only spawn exists everywhere, and forking is unsafe beside threads.
    return ProcessPoolExecutor(size, multiprocessing.get_context("spawn"), _start_worker, (niceness,))


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _start_worker(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
