import pytest

from spieltisch.games import GAMES
from tests.server import troubled_games
from tests.support.ports import reserved_port
from tests.support.server import Server
from tests.support.server_process import ServerProcess


@pytest.fixture
def server_process(tmp_path):
    with ServerProcess(tmp_path) as running:
        yield running


@pytest.fixture
def dead_port():
    """Nothing listens there."""
    with reserved_port() as port:
        yield port


@pytest.fixture
def troubles(tmp_path, monkeypatch):
    """The folder of the switches in troubled_games.py. A server in this process then offers that game."""
    monkeypatch.setenv("SPIELTISCH_TROUBLES", str(tmp_path))
    monkeypatch.setitem(GAMES, "troubled", troubled_games.Troubled)
    yield tmp_path
    (tmp_path / "slow").unlink(missing_ok=True)  # or a search would outlive the test


@pytest.fixture
def site_flags():
    return ["--limit=requests_per_second=1000000"]


@pytest.fixture(params=["sqlite", "postgresql"])
def site(request, site_flags, tmp_path_factory):
    """Two ways into one site: one server on SQLite, or two on PostgreSQL."""
    url = request.getfixturevalue("postgresql").prepared_database() if request.param == "postgresql" else None
    with Server(tmp_path_factory.mktemp("server"), *site_flags, database_url=url) as one:
        if url is None:
            yield one, one
        else:
            with Server(tmp_path_factory.mktemp("server"), *site_flags, database_url=url) as other:
                yield one, other
