"""Sets up whatever is missing, and runs `spieltisch` with the given arguments."""

import os
import subprocess
import sys

from environment import PYTHON, alone, install_extras, say, stopping_cleanly
from package import add_packs, install, start_compiling, wants_compiling, wants_packs

arguments = sys.argv[1:]
with stopping_cleanly():
    install()
    if {"study", "--scheduler"} & set(arguments) or any("postgres" in argument for argument in arguments):
        with alone("setup"):
            install_extras()
    if "site" in arguments and "--help" not in arguments:
        if wants_packs():
            say("Packing the engine for browsers ...")
            add_packs()
    elif {"arena", "study", "--version"} & set(arguments) and "--help" not in arguments:
        if wants_compiling():  # the lab would take longer interpreted than the wait
            start_compiling("awaited").wait()
    elif not {"--help", "replay"} & set(arguments):
        if "play" in arguments:
            if wants_compiling():
                start_compiling("silent")
        elif wants_compiling() or wants_packs():
            if wants_compiling():
                say("The engine is compiled in the background, in a minute or two. You can play at once.")
            start_compiling("background")
command = [str(PYTHON), "-m", "spieltisch", *arguments]
if os.name == "nt":  # there, exec would hand the console back while the server still runs
    sys.exit(subprocess.call(command))
os.execv(PYTHON, command)
