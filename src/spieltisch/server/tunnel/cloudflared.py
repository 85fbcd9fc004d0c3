"""Opens one of Cloudflare's quick tunnels, which need no account, and follows it in the log of `cloudflared`."""

import logging
import os
import re
import shutil
import subprocess
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from spieltisch.server.settings import CannotStart
from spieltisch.server.tunnel import keeper

SECONDS_FOR_AN_ADDRESS = 30
SECONDS_TO_CONNECT = 10
FLAGS = [
    *["--config", os.devnull],  # the rules in a host's own config.yml would send the guests elsewhere
    "--no-autoupdate",  # an update restarts the program, which then has another address
    *["--protocol", "auto"],  # without it, some releases try only UDP
    *["--proxy-keepalive-timeout", "4s"],  # we close an idle connection after five, perhaps just as it is used again
]
ADDRESS = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com")
"""An error may name `api`, which is where cloudflared asks for an address."""
CONNECTED = "Registered tunnel connection"
ROUTINE = re.compile(r"\S+ (DBG|INF|WRN) |.*Configuration file .* was empty")
TIME_AND_LEVEL = re.compile(r"^\S+ (ERR|FTL) ")

DOWNLOADS = "https://github.com/cloudflare/cloudflared/releases"
INSTALLERS = {"darwin": "brew install cloudflared", "win32": "winget install --id Cloudflare.cloudflared"}
NOT_CONNECTED = (
    "The tunnel is not connected yet, and cloudflared keeps trying. "
    "If guests cannot open the address in a minute, allow outgoing connections to port 7844 in your firewall."
)
ENDED = (
    "The tunnel has ended, so guests cannot reach this server. Every game is saved, and you can play on here. "
    "To get a new address, start Spieltisch again."
)

log = logging.getLogger(__name__)


def find_program() -> str:
    if program := shutil.which("cloudflared"):
        return program
    or_install = f", or run: {INSTALLERS[sys.platform]}" if sys.platform in INSTALLERS else ""
    raise CannotStart(
        "--share needs Cloudflare's free program cloudflared, which is not on the PATH. "
        f"Install it from {DOWNLOADS}{or_install}"
    )


@contextmanager
def tunnel(origin: str, on_address: Callable[[str | None], None]) -> Iterator[str]:
    """Yields the public address that leads to `origin`. `on_address` gets it too, and None if the tunnel dies."""
    process = _start([find_program(), "tunnel", *FLAGS, "--url", origin])
    assert process.stdin
    assert process.stdout
    reader = _LogReader(process.stdout, on_address)
    with process:
        reader.start()
        try:
            yield reader.wait_for_address()
        finally:
            reader.expect_the_end()
            process.stdin.close()
            reader.join()


def _start(command: list[str]) -> subprocess.Popen[str]:
    """Out of Ctrl-C's reach: the tunnel stays until the server has said goodbye through it."""
    return subprocess.Popen(
        [sys.executable, "-P", keeper.__file__, *command],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        # These are meant for the host's other tunnels. They could change the log, or start a tunnel of another kind.
        env={name: value for name, value in os.environ.items() if not name.startswith("TUNNEL_")},
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    )


class _LogReader(threading.Thread):
    """It reads to the very end, because a full pipe would stall the tunnel."""

    def __init__(self, lines: Iterable[str], on_address: Callable[[str | None], None]) -> None:
        super().__init__(name="tunnel", daemon=True)
        self._lines = lines
        self._on_address = on_address
        self._news = threading.Condition()
        self._address: str | None = None
        self._is_connected = self._has_ended = self._is_relied_on = False
        self._last_error = ""

    def wait_for_address(self) -> str:
        with self._news:
            self._news.wait_for(lambda: self._address or self._has_ended, SECONDS_FOR_AN_ADDRESS)
            if self._address:  # it is announced before it leads anywhere
                self._news.wait_for(lambda: self._is_connected or self._has_ended, SECONDS_TO_CONNECT)
            if self._has_ended or not self._address:
                raise CannotStart(f"cloudflared could not open a tunnel. Check the internet connection.{self._cause}")
            if not self._is_connected:
                log.warning(NOT_CONNECTED + "%s", self._cause)
            self._is_relied_on = True
            self._on_address(self._address)
            return self._address

    def expect_the_end(self) -> None:
        self._is_relied_on = False

    def run(self) -> None:
        for line in self._lines:
            with self._news:
                self._note(line.strip())
                self._news.notify()
        with self._news:
            self._has_ended = True
            self._news.notify()
            if self._is_relied_on:
                self._on_address(None)
                log.error(ENDED + "%s", self._cause)

    def _note(self, line: str) -> None:
        if not self._address and (found := ADDRESS.search(line)):
            self._address = f"{found[0]}/"
        elif CONNECTED in line:
            self._is_connected, self._last_error = True, ""
        elif line and not ROUTINE.match(line):
            self._last_error = TIME_AND_LEVEL.sub("", line)

    @property
    def _cause(self) -> str:
        return self._last_error and f" cloudflared's last error: {self._last_error}"
