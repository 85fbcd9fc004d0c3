from functools import partial

import pytest

from tests.running import Server
from tests.server.client import at_once


@pytest.fixture
def own_server(tmp_path):
    with Server(tmp_path) as running:
        yield running


@pytest.fixture
def troubles(tmp_path, monkeypatch):
    """The folder of the switches in troubled_games.py."""
    monkeypatch.setenv("SPIELTISCH_TROUBLES", str(tmp_path))
    return tmp_path


@pytest.fixture(scope="session")
def two_servers(postgresql, tmp_path_factory):
    url = postgresql.new_database("shared")
    one, other = at_once(*[partial(Server, tmp_path_factory.mktemp("server"), database_url=url) for _ in range(2)])
    with one, other:
        yield one, other


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.xdist_group("postgresql"))])
def site(request):
    """Two ways into one site: one process on SQLite, or two on PostgreSQL. Tests leave them running."""
    return (
        [request.getfixturevalue("server")] * 2 if request.param == "sqlite" else request.getfixturevalue("two_servers")
    )
