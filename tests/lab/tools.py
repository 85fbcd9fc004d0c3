"""What the lab's tests share."""

import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

import spieltisch as st
from tests.support.commands import COMMAND

BOTS_FILE = Path(__file__).with_name("bots.py")


def outside(name):
    return f"{BOTS_FILE}:{name}"


def records(folder="games"):
    return [st.Record.read(path) for path in sorted(Path(folder).iterdir())]


def held():
    """The processes in which the bot `Held` has stopped."""
    return [int(path.name.removeprefix("held-")) for path in Path().glob("held-*")]


@contextmanager
def started(*arguments, command=COMMAND):
    """In a process group of its own, as a terminal starts it."""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with psutil.Popen([*command, *map(str, arguments)], text=True, start_new_session=True, **pipes) as process:
        try:
            yield process
        finally:
            with suppress(psutil.NoSuchProcess):
                process.kill()
