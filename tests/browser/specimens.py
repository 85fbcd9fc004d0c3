"""Runs a part of the page by itself in a browser. The parts are in web/tests/specimens."""

import subprocess
from functools import cache

from deno import find_deno_bin

from building.page import SOURCE


@cache
def script_of(file):
    """A script that puts the file's exports into the global `specimen`."""
    command = [find_deno_bin(), "run", "--allow-all", "--config=deno.json", "tests/specimens/bundle.js", file]
    return subprocess.check_output(command, cwd=SOURCE, encoding="utf-8") + "\n;void (window.specimen = specimen)"
