"""Sets up whatever is missing, and runs `spieltisch` with the given arguments.

The package is first installed without compiling it, so that play can begin at once. The engine is then packed for
browsers and compiled in the background, and the bots use it as soon as it is ready.
"""

import os
import re
import subprocess
import sys

from environment import PYTHON, alone, install_extra, say, stopping_cleanly
from package import add_packs, install, start_compiling, wants_compiling, wants_packs


def extras_for(arguments: "list[str]") -> "list[str]":
    """Only those that this command needs, since some platforms lack some extras."""
    words = {argument.partition("=")[0] for argument in arguments}
    places = [*arguments, os.environ.get("SPIELTISCH_DATABASE", "")]
    is_needed = {
        "lab": bool({"study", "dataset", "--round-robin", "--scheduler"} & words),
        "postgresql": any(re.search(r"postgres[\w+]*://", place) for place in places),
    }
    return [extra for extra in is_needed if is_needed[extra]]


def finish_building(words: "set[str]") -> None:
    """Waits for what this command needs, and leaves the rest to the background."""
    if "site" in words:
        if wants_packs():
            say("Packing the engine for browsers ...")
            add_packs()
    elif {"arena", "study", "--version"} & words:  # the lab would take longer interpreted than the wait
        if wants_compiling():
            start_compiling("awaited").wait()
    elif {"play", "replay"} & words:
        if wants_compiling() and "replay" not in words:
            start_compiling("silent")
    elif wants_compiling():
        say("The engine is compiled in the background, in a minute or two. You can play at once.")
        start_compiling("background")
    elif wants_packs():
        start_compiling("background")


arguments = sys.argv[1:]
with stopping_cleanly():
    install()
    for extra in extras_for(arguments):
        with alone("setup"):
            install_extra(extra)
    if "--help" not in arguments:
        finish_building(set(arguments))
command = [str(PYTHON), "-m", "spieltisch", *arguments]
if os.name == "nt":  # there, exec would hand the console back while the server still runs
    sys.exit(subprocess.call(command))
os.execv(PYTHON, command)
