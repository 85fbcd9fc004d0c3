import os
import shutil
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from spieltisch.bots.effort import INTERPRETED_EFFORT
from spieltisch.server.people.credentials import hash_of
from tests.browser import on_device, storage
from tests.browser.profiles import PATIENCE, Profiles
from tests.browser.visitor import PHONE, Visitor
from tests.support.ports import reserved_port
from tests.support.server import Server
from tests.support.static_host import StaticHost

FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-proxy-server",
    "--host-resolver-rules=MAP kitchen.test 127.0.0.1",
    # All tabs of a profile share one process.
    "--renderer-process-limit=1",
    "--disable-site-isolation-trials",
    # No page here lives long enough to repay the optimising compilers.
    "--js-flags=--no-maglev --no-turbofan --always-sparkplug --no-lazy-feedback-allocation"
    " --single-threaded-gc --min-semi-space-size=32",
]

expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        path = (
            os.environ.get("SPIELTISCH_CHROMIUM") or shutil.which("chromium-headless-shell") or shutil.which("chromium")
        )
        yield playwright.chromium.launch(executable_path=path, args=FLAGS)


@pytest.fixture(scope="session")
def profiles(browser):
    return Profiles(browser)


@pytest.fixture(scope="session")
def port():
    with reserved_port() as reserved:
        yield reserved


@pytest.fixture
def server(tmp_path_factory, port):
    """Each test's server has the same address, so the browser loads and compiles the page's script only once."""
    with Server(tmp_path_factory.mktemp("server"), "--limit=requests_per_second=1000000", port=port) as running:
        yield running


@pytest.fixture
def built_page(tmp_path, monkeypatch, luck):
    """A copy of the page, which servers and `spieltisch site` then use. Its engine has the test's luck."""
    built = on_device.seeded_copy(tmp_path / "web", luck)
    for module in ("page", "server.app"):
        monkeypatch.setattr(f"spieltisch.{module}.WEB", built)
    yield built
    shutil.rmtree(built)


@pytest.fixture
def host(built_page, tmp_path):
    with StaticHost(tmp_path) as running:
        yield running


@pytest.fixture(autouse=True)
def quick_coach(monkeypatch, luck):
    """These tests are about how the page shows advice. How good it is, the engine's tests judge."""
    monkeypatch.setattr("spieltisch.queries.coaching.affordable_effort", lambda: INTERPRETED_EFFORT)
    # A hint's seed comes from the caller's token, which is different in every run.
    monkeypatch.setattr("spieltisch.server.api.coach_routes.hash_of", lambda _: hash_of(luck))


@pytest.fixture
def visit(profiles, server):
    """Opens the front page in a browser that has never been there. Any error in the page fails the test."""
    visitors = []

    def arrive(
        size=PHONE,
        by="mouse",
        url=server.url,
        *,
        locale="en-GB",
        settings=None,
        stored=None,
        scripts=(),
        before=None,
        reduced_motion=None,
        time=None,
        cached=True,
        **rare_options,
    ):
        """`url` may be just a route, such as "#/guide/help". `before` gets the page before it loads.

        With `time`, which is "running" or "stopped", the test can turn the page's clock through `page.clock`.
        """
        url = f"{server.url}/{url}" if url.startswith("#") else url
        options = {"has_touch": by == "touch", "locale": locale, **rare_options}
        is_usual = cached and not (time or rare_options) and url.startswith((server.url, "about:blank"))
        context = cleanup.enter_context(profiles.borrow(server.url, **options) if is_usual else profiles.new(**options))
        chosen = {"speed": "instant", "sound": False, **(settings or {})}
        values = {"settings": chosen, **storage.FIXED_LOOK, **(stored or {})}
        sources = [Path(__file__).with_name(name).read_text(encoding="utf-8") for name in scripts]
        cleanup.enter_context(context.add_init_script("\n".join([storage.script_to_store(values), *sources])))
        page = context.new_page()
        visitors.append(Visitor(page, by))
        if size != PHONE:
            page.set_viewport_size(size)
        if reduced_motion:
            page.emulate_media(reduced_motion=reduced_motion)
        if time:
            page.clock.install(time=datetime.now(UTC) - timedelta(hours=1 if time == "stopped" else 0))
        if time == "stopped":
            page.clock.pause_at(datetime.now(UTC))
        if before:
            before(page)
        if url != "about:blank":
            page.goto(url)
        return visitors[-1]

    with ExitStack() as cleanup:
        yield arrive
    assert [error for visitor in visitors for error in visitor.errors] == []
