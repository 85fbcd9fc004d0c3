"""A script that runs the command in its arguments, and kills it when the script's own input ends.

The server holds the other end of that input. The system closes it however the server ends, even by `kill -9`.
"""

import ctypes
import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress

import psutil

PR_SET_PDEATHSIG = 1


def keep(command: list[str]) -> int:
    on_linux = _die_with_the_keeper if sys.platform == "linux" else None
    try:
        program = subprocess.Popen(command, stdin=subprocess.DEVNULL, preexec_fn=on_linux)
    except OSError as error:
        sys.exit(f"{command[0]} cannot be run: {error.strerror}")
    signal.signal(signal.SIGTERM, lambda *_: _kill_program())
    threading.Thread(target=_kill_when_input_ends, daemon=True).start()
    return program.wait()


def _die_with_the_keeper() -> None:
    """For a host who kills all of Spieltisch's processes at once."""
    ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, signal.SIGKILL)


def _kill_when_input_ends() -> None:
    os.read(sys.stdin.fileno(), 1)
    _kill_program()


def _kill_program() -> None:
    """Some installers put a launcher in front of the real program. That goes last, as this script ends with it."""
    for process in reversed(psutil.Process().children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            process.kill()


if __name__ == "__main__":
    sys.exit(keep(sys.argv[1:]))
