import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import storage
from tests.browser.visitor import EYES, PHONE, Visitor

PATIENCE = 30_000
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-proxy-server",
    "--host-resolver-rules=MAP kitchen.test 127.0.0.1",
    "--js-flags=--no-maglev --no-turbofan",  # no page here lives long enough to repay the optimising compilers
]

expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        path = (
            os.environ.get("SPIELTISCH_CHROMIUM") or shutil.which("chromium-headless-shell") or shutil.which("chromium")
        )
        yield playwright.chromium.launch(executable_path=path, args=FLAGS)


@pytest.fixture
def visit(browser, server):
    """Opens the front page in a browser that has never been there. Any error in the page fails the test."""
    visitors = []

    def arrive(size=PHONE, by="mouse", url=server.url, settings=None, stored=None, scripts=(), before=None, **options):
        """`stored` comes from storage.py. `before` gets the page before it loads. `options` are Playwright's."""
        # Motion and sound are costly, so the tests that are about them ask for them.
        options = {"locale": "en-GB", "reduced_motion": "reduce", **options}
        settings = {"speed": "instant", "sound": False, **(settings or {})}
        context = browser.new_context(viewport=size, has_touch=by == "touch", **options)
        context.set_default_timeout(PATIENCE)
        context.add_init_script(storage.script_to_store({"settings": settings, **(stored or {})}))
        for script in (EYES, *map(Path(__file__).with_name, scripts)):
            context.add_init_script(path=script)
        visitor = Visitor(context.new_page(), by)
        visitors.append(visitor)
        if before:
            before(visitor.page)
        if url != "about:blank":
            visitor.page.goto(url)
        return visitor

    yield arrive
    for visitor in visitors:
        visitor.page.context.close()
    assert [error for visitor in visitors for error in visitor.errors] == []
