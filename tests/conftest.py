import gc
import signal
from uuid import uuid4

import pytest

import spieltisch as st
from spieltisch.server import sources
from spieltisch.tables.sources import Sources
from tests.support.neighbours import PostgreSQL
from tests.support.sources import Clock, SeededChance


def pytest_addoption(parser):
    parser.addoption("--engine", choices=["compiled", "interpreted"], help="refuse to test the other engine")
    parser.addoption("--luck", default="", help="any word gives every test's tables other cards and dice")


def pytest_configure(config):
    # A run in the background ignores Ctrl-C, and would pass that on to the commands that the tests interrupt.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    engine = "compiled" if st.COMPILED else "interpreted"
    if config.getoption("engine") not in (None, engine):
        raise pytest.UsageError(f"the engine under test is {engine}")


def pytest_collection_finish():
    gc.freeze()  # or every full collection would walk through all the libraries that the tests have imported
    gc.set_threshold(50_000)  # at the usual 700, the server tests spend much time collecting


@pytest.fixture
def clock():
    """The server's time. `clock.advance(60)` lets a minute pass at once, and starts the work that is then due."""
    return Clock()


@pytest.fixture
def luck(request):
    """The seed of the server's cards, dice and bots. It is the test's name, so it does not matter what ran before."""
    return request.node.name + request.config.getoption("luck")


@pytest.fixture(autouse=True)
def servers_sources(clock, luck):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sources, "current", Sources(clock.now, SeededChance(luck)))
        yield


@pytest.fixture
def server(tmp_path_factory):
    """A new server in this process, for this test alone. For other flags, use tests.support.server.Server."""
    from tests.support.server import Server  # the engine's tests need not import the server

    with Server(tmp_path_factory.mktemp("server"), "--limit=requests_per_second=1000000") as running:
        yield running


@pytest.fixture(scope="session")
def postgresql():
    with PostgreSQL() as running:
        yield running


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path):
    """Of an empty database of either kind."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/tables.db"
    return request.getfixturevalue("postgresql").new_database(uuid4().hex)
