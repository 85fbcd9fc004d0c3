"""Runs the `spieltisch` command to its end."""

import os
import subprocess
import sys

COMMAND = [sys.executable, "-m", "spieltisch"]


def spieltisch(*arguments, **variables):
    command = [*COMMAND, *map(str, arguments)]
    return subprocess.run(command, env=os.environ | variables, capture_output=True, encoding="utf-8", timeout=120)


def complaint(*arguments, **variables):
    """Bad input gets one line on standard error, and exit status 2."""
    result = spieltisch(*arguments, **variables)
    assert (result.returncode, result.stdout, len(result.stderr.splitlines())) == (2, "", 1), result.stderr
    return result.stderr
