"""Waiting for another thread or process."""

import time

PATIENCE = 60
"""In seconds. It only keeps a broken test from hanging."""


def eventually(holds, patience=PATIENCE):
    end = time.monotonic() + patience
    while not (result := holds()):
        assert time.monotonic() < end
        time.sleep(0.01)
    return result
