"""Makes copies of the project, and installs into environments of their own."""

import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[2]
PINS = ROOT / "constraints.txt"
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))


def fresh_copy(folder):
    tracked = subprocess.check_output(["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"], cwd=ROOT)
    for name in map(os.fsdecode, tracked.split(b"\0")[:-1]):
        if (ROOT / name).is_file() and not name.startswith("tests/"):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    return folder


def run(*command, folder=None, given="", **variables):
    """Returns the output of a command that must succeed."""
    how = {"cwd": folder, "env": os.environ | variables, "input": given, "encoding": "utf-8"}
    result = subprocess.run([*map(str, command)], capture_output=True, **how)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def new_environment(folder):
    """Returns its Python. It has nothing installed, not even pip."""
    run(sys.executable, "-m", "venv", "--without-pip", folder)
    return folder / "bin/python"


def uv():
    """The start of its command."""
    from uv import find_uv_bin  # only the slow tests need it

    return [find_uv_bin(), "--no-config", "--no-python-downloads"]
