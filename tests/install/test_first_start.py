"""`scripts/play.py` in a fresh copy of the project, with real installs and a real compiler."""

import os
import re
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress
from functools import partial
from types import SimpleNamespace

import psutil
import pytest

import spieltisch as st
from building import platforms
from tests.install import trials
from tests.install.installing import fresh_copy
from tests.server.client import PERSON, Table, body, coded, http
from tests.support.waiting import eventually

PATIENCE = 600
until = partial(eventually, patience=PATIENCE)


class Start:
    def __init__(self, process, log):
        self.process, self.log = process, log

    def wait_for(self, words):
        def found():
            has_ended = self.process.poll() is not None
            match = re.search(words, self.log.read_text())
            assert match or not has_ended, self.log.read_text()
            return match

        return until(found)[0]

    def server(self):
        return SimpleNamespace(url=self.wait_for(r"http://127\.0\.0\.1:\d+(?=/ )"))

    def press_ctrl_c(self):
        os.killpg(self.process.pid, signal.SIGINT)
        return self.process.wait(PATIENCE)


@contextmanager
def started(project, name, python=sys.executable):
    log = project.parent / f"{name}.log"
    command = [python, "scripts/play.py", "serve", "--port=0", f"--database=sqlite:///{log}.db"]
    with log.open("w") as output:
        how = {"cwd": project, "env": os.environ | {"PYTHONPATH": ""}, "start_new_session": True}
        process = subprocess.Popen(command, stdout=output, stderr=output, **how)
    try:
        yield Start(process, log)
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()
    assert "Traceback" not in log.read_text(), log.read_text()


def is_compiled(server):
    return body(http.get(f"{server.url}/healthz"))["compiled"]


@pytest.mark.slow
@pytest.mark.skipif(not st.COMPILED, reason="needs a C compiler")
def test_a_first_start_survives_ctrl_c_and_a_twin_serves_at_once_and_compiles_once(tmp_path):
    project = fresh_copy(tmp_path / "project")
    with started(project, "interrupted") as start:
        until(lambda: list(project.glob(".venv/lib/*/site-packages/websockets")))  # in the middle of pip's work
        assert start.press_ctrl_c() == 130
        assert "The same command carries on" in start.log.read_text()

    with started(project, "one") as one, started(project, "twin") as twin:
        servers = [one.server(), twin.server()]
        assert "Waiting for another start" in one.log.read_text() + twin.log.read_text()
        assert [(is_compiled(each), "<script" in http.get(each.url).text) for each in servers] == [(False, True)] * 2
        family = psutil.Process(twin.process.pid).children(recursive=True)
        twin.process.terminate()
        until(lambda: not any(each.is_running() and each.status() != "zombie" for each in family))

        table = Table(servers[0], seats=[PERSON, {"bot": "strong"}])
        for _ in range(3):
            until(lambda: table.look(0)["prompt"])
            table.take_first(0)
        one.wait_for("The engine is compiled, and")
        until(lambda: is_compiled(servers[0]))
        packs = re.findall(r"web/assets/[\w-]+\.pack", http.get(f"{servers[0].url}/service-worker.js").text)
        assert [http.head(f"{servers[0].url}/{pack}").status_code for pack in set(packs)] == [200] * 4
        assert table.play_along(0)[-1]["is_over"]
        assert one.press_ctrl_c() == 0

    for edited, addition in [
        ("src/spieltisch/server/app.py", "print('edited')\n"),
        ("docs/research/http.md", "More.\n"),
    ]:
        with (project / edited).open("a") as file:
            file.write(addition)
    with started(project, "edited") as start:
        assert is_compiled(start.server())
        assert ("edited" in start.log.read_text(), "compil" in start.log.read_text()) == (True, False)

    with (project / "src/spieltisch/core/state.py").open("a") as file:
        file.write("print('edited too')\n")
    with started(project, "engine") as start:
        assert not is_compiled(start.server())  # the old machine code does not shadow the edit
        assert "edited too" in start.log.read_text()


@pytest.mark.slow
def test_the_newest_python_has_a_first_table_though_the_features_libraries_fail_to_install(tmp_path, monkeypatch):
    """The test above has the checks' own Python, which is the oldest."""
    newest = f"python{platforms.PYTHONS[-1]}"
    python = os.environ.get("SPIELTISCH_NEWEST_PYTHON") or shutil.which(newest)
    assert python, f"This needs {newest}, which scripts/check.py --slow installs."
    monkeypatch.setenv("SPIELTISCH_NO_COMPILE", "1")
    project = fresh_copy(tmp_path / "project")
    pins = (project / "constraints.txt").read_text(encoding="utf-8")

    (project / "constraints.txt").write_text(re.sub(r"(pywebpush|python-sat)==.*", r"\1<0", pins), encoding="utf-8")
    with started(project, "lacking", python) as start:
        server = start.server()
        assert re.findall(r"Without ([\w -]+),", start.log.read_text()) == ["python-sat", "the push libraries"]
        assert [each.name for each in project.glob(".venv/lib/python*")] == [newest]
        trials.play_at_a_table(server)
        answers = [trials.send_notes(server), http.get(f"{server.url}/api/push")]
        assert [coded(answer)[1] for answer in answers] == ["missing_library"] * 2

    (project / "constraints.txt").write_text(pins, encoding="utf-8")
    with started(project, "whole", python) as start:
        trials.try_the_other_features(start.server())
