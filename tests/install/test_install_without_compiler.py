"""Without a C compiler, the package still installs whole, plays, and says that it is interpreted."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

from tests.support.commands import COMMAND, spieltisch
from tests.support.sample_records import finished
from tests.support.server_process import ServerProcess
from tests.support.waiting import eventually

ROOT = Path(__file__).parents[2]


@pytest.mark.slow
def test_an_install_without_a_compiler_plays_and_serves(tmp_path, monkeypatch):
    project, installed = tmp_path / "project", tmp_path / "installed"
    for name in ("src", "building"):
        shutil.copytree(ROOT / name, project / name, ignore=shutil.ignore_patterns("__pycache__", "*.egg-info"))
    for name in ("pyproject.toml", "setup.py", "README.md"):
        shutil.copy(ROOT / name, project)
    # What an earlier release's build has left behind.
    left = project / "build/lib/spieltisch/core"
    left.mkdir(parents=True)
    for name in ("gone.py", f"rng{sysconfig.get_config_var('EXT_SUFFIX')}"):
        (left / name).touch()
    pip = [sys.executable, "-m", "pip", "install", "--no-index", "--no-build-isolation", "--no-deps"]
    no_compiler = os.environ | {"CC": str(tmp_path / "no-such-compiler"), "SPIELTISCH_NO_COMPILE": "", "PYTHONPATH": ""}
    subprocess.run([*pip, "--target", installed, project], env=no_compiler, check=True)

    assert not [*installed.rglob("gone.py"), *installed.rglob("*.so")]
    assert (installed / "spieltisch/web/index.html").is_file()
    assert list(installed.glob("spieltisch/server/storage/migrations/versions/v1_*.py"))

    assert (installed / "spieltisch/lab/study/report.html").is_file()
    assert len(list(installed.glob("spieltisch/games/*/bot/weights.npz"))) == 2

    monkeypatch.setenv("PYTHONPATH", str(installed))
    assert spieltisch("--version").stdout.endswith(", interpreted\n")
    state, record = finished("help")
    record.write(tmp_path / "game.json")
    assert json.loads(spieltisch("replay", tmp_path / "game.json", "--json").stdout)["winners"] == state.winners
    with ServerProcess(tmp_path, command=COMMAND) as server:
        assert eventually(lambda: "runs interpreted" in server.output.read_text())
