"""Installs from a git URL, an sdist and a wheel, each away from the checkout and without a compiler."""

import subprocess
import sys

import pytest

from tests.install import trials
from tests.install.installing import PINS, fresh_copy, new_environment, run, uv
from tests.support.server_process import ServerProcess

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("distributions")]


@pytest.fixture(autouse=True, scope="module")
def interpreted_and_pinned():
    with pytest.MonkeyPatch.context() as patch:
        for name, value in {"CC": "false", "PYTHONPATH": "", "SPIELTISCH_NO_COMPILE": ""}.items():
            patch.setenv(name, value)
        for name in ("UV_CONSTRAINT", "UV_BUILD_CONSTRAINT"):
            patch.setenv(name, PINS.as_uri())
        yield


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = fresh_copy(tmp_path_factory.mktemp("project"))
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]
    for arguments in (["init"], ["add", "."], ["commit", "--no-verify", "--message=All"]):
        run(*git, *arguments, folder=folder)
    return folder


@pytest.fixture(scope="module")
def built(project, tmp_path_factory):
    """The sdist, and the wheel that is made from it."""
    folder = tmp_path_factory.mktemp("built")
    run(*uv(), "build", project, "--out-dir", folder)
    return folder


@pytest.mark.parametrize("kind", ["git", "tar.gz", "whl"])
def test_an_installation_serves_a_table_and_writes_the_whole_static_edition(kind, project, request, tmp_path):
    source = f"git+{project.as_uri()}" if kind == "git" else next(request.getfixturevalue("built").glob(f"*.{kind}"))
    python = new_environment(tmp_path / "environment")
    run(*uv(), "pip", "install", "--python", python, source)
    command = [str(python.with_name("spieltisch"))]

    assert run(*command, "--version").endswith(", interpreted\n")
    with ServerProcess(tmp_path, command=command) as server:
        trials.play_at_a_table(server)
    trials.write_the_site(command, tmp_path / "site")


def test_without_the_packs_for_browsers_an_installation_still_serves_and_no_sdist_is_made(tmp_path):
    project = fresh_copy(tmp_path / "project")
    (project / "building/wheels.txt").write_text("jmespath<0\n", encoding="utf-8")
    python = new_environment(tmp_path / "environment")
    run(*uv(), "pip", "install", "--python", python, project)
    command = [str(python.with_name("spieltisch"))]

    with ServerProcess(tmp_path, command=command) as server:
        trials.play_at_a_table(server)
    assert "lacks the engine for browsers" in failure_of(*command, "site", tmp_path / "site")
    assert "Packing the engine for browsers failed" in failure_of(*uv(), "build", "--sdist", project)


def test_where_deno_has_no_wheel_a_build_of_the_page_names_the_other_ways(tmp_path):
    as_a_raspberry_pi = "import sys, sysconfig; sys.maxsize = 2**31 - 1; sysconfig.get_path = lambda name: ''"
    build = (
        "from building import commands as c; assert c.page_requirements() == ['pip']; c.build_page(needs_packs=False)"
    )
    words = failure_of(sys.executable, "-c", f"{as_a_raspberry_pi}; {build}", cwd=fresh_copy(tmp_path), env={})
    assert "needs Deno" in words
    assert "a wheel or an sdist" in words


def failure_of(*command, **how):
    result = subprocess.run(command, capture_output=True, encoding="utf-8", **how)
    assert result.returncode != 0
    assert "Traceback" not in result.stderr, result.stderr
    return result.stderr
