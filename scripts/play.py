"""Sets up whatever is missing, and runs `spieltisch` with the given arguments."""

import os
import subprocess
import sys

from environment import PYTHON, alone, install_extras, say, stopping_cleanly
from package import install, start_compiling, wants_compiling

arguments = sys.argv[1:]
with stopping_cleanly():
    install()
    if {"study", "--scheduler"} & set(arguments) or any("postgres" in argument for argument in arguments):
        with alone("setup"):
            install_extras()
    if wants_compiling() and not {"--help", "replay"} & set(arguments):
        if {"arena", "study", "--version"} & set(arguments):  # the lab would take longer interpreted than the wait
            start_compiling("awaited").wait()
        elif "play" in arguments:
            start_compiling("silent")
        else:
            say("The engine is compiled in the background, in a minute or two. You can play at once.")
            start_compiling("background")
command = [str(PYTHON), "-m", "spieltisch", *arguments]
if os.name == "nt":  # there, exec would hand the console back while the server still runs
    sys.exit(subprocess.call(command))
os.execv(PYTHON, command)
