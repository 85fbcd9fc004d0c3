"""A library that only one feature needs is missing: that feature says so, and everything else works."""

import os
import pickle
import sys

import pytest

from spieltisch.extras import MissingLibrary, needs_library
from tests.install.trials import NOTES, play_at_a_table, send_notes
from tests.server.client import coded, http
from tests.server.push_service import PushService
from tests.server.test_notices import before_a_turn, bring_the_turn, deliver
from tests.support.commands import COMMAND, complaint
from tests.support.server import Server
from tests.support.server_process import ServerProcess

MISSING = ["pysat", "pywebpush", "py_vapid", "aiohttp", "cryptography", "uvloop", "mypy", "mypyc", "setuptools"]


@pytest.fixture
def without_them(tmp_path, monkeypatch):
    """For new processes, and so also for a server's workers."""
    (tmp_path / "sitecustomize.py").write_text(f"import sys; sys.modules.update(dict.fromkeys({MISSING}))")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)


@pytest.mark.slow
@pytest.mark.usefixtures("without_them")
def test_a_server_has_its_tables_and_names_the_library_that_a_feature_lacks(tmp_path):
    with ServerProcess(tmp_path, command=COMMAND) as server:
        assert coded(http.get(f"{server.url}/api/push")) == (501, "missing_library", {"library": "pywebpush"})
        assert coded(send_notes(server)) == (501, "missing_library", {"library": "python-sat"})
        assert "pip install python-sat" in server.log.read_text()
        play_at_a_table(server)


@pytest.mark.usefixtures("without_them")
def test_a_command_names_it_in_one_line(tmp_path):
    (tmp_path / "notes.txt").write_text(NOTES, encoding="utf-8")
    assert "pip install python-sat" in complaint("replay", tmp_path / "notes.txt")
    assert "pip install cryptography" in complaint("serve", "--port=0", f"--database=postgresql:///?host={tmp_path}")


def test_notices_for_earlier_subscribers_are_dropped_with_a_warning(tmp_path, monkeypatch):
    with PushService(tmp_path) as service, Server(tmp_path, "--push-host", service.host) as server:
        table, anna = before_a_turn(server)
        service.subscribe(anna)
        monkeypatch.setitem(sys.modules, "spieltisch.server.jobs.web_push", None)
        server.restart()
        bring_the_turn(table)
        deliver([server])
        assert server.sql("SELECT * FROM notices") == []
        assert "pip install pywebpush" in server.log.read_text()


def test_the_error_survives_the_way_from_a_worker_process():
    with pytest.raises(MissingLibrary) as raised, needs_library("no-such", "This"):
        import no_such_module  # noqa: F401
    copy = pickle.loads(pickle.dumps(raised.value))
    assert (str(copy), copy.library, copy.name) == (str(raised.value), "no-such", "no_such_module")
