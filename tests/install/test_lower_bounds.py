"""Spieltisch works with the lowest version of each dependency that pyproject.toml allows."""

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import spieltisch as st
from tests.install import trials
from tests.install.installing import PINS, PROJECT, new_environment, run, uv
from tests.server.push_service import PushService
from tests.server.test_notices import before_a_turn, bring_the_turn
from tests.support.server_process import ServerProcess
from tests.support.waiting import eventually

EXTRAS = [
    each for name, needs in PROJECT["project"]["optional-dependencies"].items() if name != "all" for each in needs
]
REQUIREMENTS = [*PROJECT["project"]["dependencies"], *EXTRAS]
OLDER_TOO = {"pydantic-core", "psycopg-binary", "dask", "multidict"}
"""An older release of a dependency needs an older release of these. All else stays at its pin."""


def names(requirements):
    return {canonicalize_name(Requirement(each).name) for each in requirements}


def install_the_lowest(folder):
    """Asks for the bounds exactly, so one that another dependency rules out fails too. Returns the Python."""
    pins = [line for line in PINS.read_text(encoding="utf-8").splitlines() if not line.startswith("#")]
    unpinned = names(REQUIREMENTS) | OLDER_TOO
    (folder / "pins.txt").write_text("\n".join(pin for pin in pins if not names([pin]) & unpinned), encoding="utf-8")
    python = new_environment(folder / "environment")
    lowest = [each.replace(">=", "==") for each in REQUIREMENTS]
    run(*uv(), "pip", "install", "--python", python, "--constraints=pins.txt", *lowest, folder=folder)
    return python


def test_every_dependency_has_a_lower_bound():
    assert names(each for each in REQUIREMENTS if ">=" in each) == names(REQUIREMENTS)


@pytest.mark.slow
def test_the_lowest_versions_serve_a_table_send_a_notice_and_run_the_commands(tmp_path, monkeypatch):
    python = install_the_lowest(tmp_path)
    (tmp_path / "package/spieltisch-0.dist-info").mkdir(parents=True)
    (tmp_path / "package/spieltisch-0.dist-info/METADATA").write_text("Name: spieltisch\nVersion: 0\n")
    (tmp_path / "package/spieltisch").symlink_to(st.__path__[0])
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "package"))
    monkeypatch.setenv("SPIELTISCH_CACHE", str(tmp_path))
    command = [str(python), "-m", "spieltisch"]

    with PushService(tmp_path) as service:
        monkeypatch.setenv("SSL_CERT_FILE", str(service.certificate))
        with ServerProcess(tmp_path, "--push-host", service.host, command=command) as server:
            trials.play_at_a_table(server)
            trials.try_the_other_features(server)
            table, anna = before_a_turn(server)
            inbox = service.subscribe(anna)
            bring_the_turn(table)
            assert eventually(lambda: inbox.reasons) == ["turn"]

    assert "serve" in run(*command, "--help")
    assert "Hand" in run(*command, "play", "help", folder=tmp_path)
    assert "strong" in run(*command, "arena", "help", "--bots=strong,random", "--round-robin", "--games=4", "--jobs=2")
    extras = (
        "adapters.gymnasium adapters.openspiel adapters.pettingzoo lab.run.cluster lab.study.charts server.live.peers"
    )
    run(python, "-c", "; ".join(f"import spieltisch.{module}" for module in extras.split()))
