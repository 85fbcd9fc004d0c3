"""Spieltisch works with the lowest version of each dependency that pyproject.toml allows."""

import json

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


def lowest(requirements):
    """Exact versions, so a bound that another dependency rules out fails too."""
    applying = [each for each in map(Requirement, requirements) if not each.marker or each.marker.evaluate()]
    bounds = [(each.name, bound) for each in applying for bound in each.specifier]
    return {canonicalize_name(name): bound.version for name, bound in bounds if bound.operator == ">="}


def test_every_dependency_has_a_lower_bound():
    names = {canonicalize_name(Requirement(each).name) for each in PROJECT["project"]["dependencies"]}
    without_markers = [each.partition(";")[0] for each in PROJECT["project"]["dependencies"]]
    assert lowest(without_markers).keys() == names


@pytest.mark.slow
def test_the_lowest_versions_serve_a_table_send_a_notice_and_run_the_commands(tmp_path, monkeypatch):
    versions = lowest(PROJECT["project"]["dependencies"])
    chosen = {*versions, "pydantic-core", "multidict"}  # an older pydantic and aiohttp need older ones
    pins = PINS.read_text(encoding="utf-8").splitlines()
    others = [line for line in pins if canonicalize_name(line.partition("==")[0]) not in chosen]
    (tmp_path / "others.txt").write_text("\n".join(others), encoding="utf-8")
    python = new_environment(tmp_path / "environment")
    wanted = [f"{name}=={version}" for name, version in versions.items()]
    run(*uv(), "pip", "install", "--python", python, "--constraints=others.txt", *wanted, folder=tmp_path)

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
    arena = run(*command, "arena", "help", "--bots=strong,casual,random", "--games=6", "--jobs=2", "--json")
    assert json.loads(arena)["games"] == 6
