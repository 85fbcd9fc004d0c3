"""What the page's benchmarks share: a browser, and a host in a process of its own."""

import os
import re
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, sync_playwright

GAMES = ("help", "uitbrekers")
MY_MOVE = ".my-turn .actions .primary:enabled, .my-turn [data-next]:not([aria-pressed=true])"


@contextmanager
def chromium() -> Iterator[Browser]:
    program = (
        os.environ.get("SPIELTISCH_CHROMIUM") or shutil.which("chromium-headless-shell") or shutil.which("chromium")
    )
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=["--no-proxy-server"])


@contextmanager
def serving(*command: str) -> Iterator[int]:
    """Gives the port that the command prints."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as host:
        try:
            assert host.stdout
            yield int(next(found[1] for line in host.stdout if (found := re.search(r"127\.0\.0\.1:(\d+)", line))))
        finally:
            host.terminate()
