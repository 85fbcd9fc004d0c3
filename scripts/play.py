"""Sets up whatever is missing, and runs `spieltisch` with the given arguments."""

import os
import subprocess
import sys

from environment import PYTHON, prepare

prepare(for_checks=False)
command = [str(PYTHON), "-m", "spieltisch", *sys.argv[1:]]
if os.name == "nt":  # there, exec would hand the console back while the server still runs
    sys.exit(subprocess.call(command))
os.execv(PYTHON, command)
