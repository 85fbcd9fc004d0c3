"""Sets up whatever is missing, and runs `spieltisch` with the given arguments."""

import os
import subprocess
import sys

from environment import PYTHON, build, install_dependencies, install_extras

install_dependencies()
if {"study", "--scheduler"} & set(sys.argv) or any("postgres" in argument for argument in sys.argv):
    install_extras()
build()
command = [str(PYTHON), "-m", "spieltisch", *sys.argv[1:]]
if os.name == "nt":  # there, exec would hand the console back while the server still runs
    sys.exit(subprocess.call(command))
os.execv(PYTHON, command)
