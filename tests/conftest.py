import signal
from uuid import uuid4

import pytest

import spieltisch as st
from tests.neighbours import PostgreSQL
from tests.running import Server


def pytest_addoption(parser):
    parser.addoption("--engine", choices=["compiled", "interpreted"], help="refuse to test the other engine")


def pytest_configure(config):
    # A run in the background ignores Ctrl-C, and would pass that on to the commands that the tests interrupt.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    engine = "compiled" if st.COMPILED else "interpreted"
    if config.getoption("engine") not in (None, engine):
        raise pytest.UsageError(f"the engine under test is {engine}")


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared by the tests that leave it running. They have one address, and must not use up each other's allowance."""
    with Server(tmp_path_factory.mktemp("server"), "--limit=requests_per_second=1000000") as running:
        yield running


@pytest.fixture(scope="session")
def postgresql():
    with PostgreSQL() as running:
        yield running


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.xdist_group("postgresql"))])
def database_url(request, tmp_path):
    """Of an empty database of either kind."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/tables.db"
    return request.getfixturevalue("postgresql").new_database(uuid4().hex)


@pytest.fixture
def own_server(tmp_path):
    with Server(tmp_path) as running:
        yield running
