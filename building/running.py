"""Runs a build's tools in the page's folder."""

import os
import subprocess

from building.stamps import ROOT


def run(command: list[str], on_failure: str) -> None:
    """Shows the output only if the command fails, and then exits."""
    variables = {**os.environ, "DENO_NO_UPDATE_CHECK": "1", "NO_COLOR": "1"}
    result = subprocess.run(command, cwd=ROOT / "web", env=variables, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    if result.returncode:
        raise SystemExit(f"{result.stdout.decode(errors='replace')}\n{on_failure}")
