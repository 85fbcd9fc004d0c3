import json
import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.visitor import PHONE, Visitor


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        path = (
            os.environ.get("SPIELTISCH_CHROMIUM") or shutil.which("chromium-headless-shell") or shutil.which("chromium")
        )
        yield playwright.chromium.launch(
            executable_path=path,
            args=[
                "--disable-gpu",
                "--disable-quic",
                "--no-proxy-server",
                "--host-resolver-rules=MAP kitchen.test 127.0.0.1",
            ],
        )


@pytest.fixture
def visit(browser, server):
    """Opens the front page in a browser that has never been there. Any error in the page fails the test."""
    visitors = []

    def arrive(size=PHONE, by="mouse", url=server.url, settings=None, scripts=(), **context_options):
        context_options.setdefault("locale", "en-GB")
        # The tests of motion ask for it.
        context_options.setdefault("reduced_motion", "reduce")
        context = browser.new_context(viewport=size, has_touch=by == "touch", **context_options)
        saved = json.dumps(json.dumps({"speed": "instant", **(settings or {})}))
        context.add_init_script(f"if (location.host) localStorage['spieltisch.settings'] ??= {saved}")
        for script in scripts:
            context.add_init_script(path=Path(__file__).with_name(script))
        visitors.append(Visitor(context.new_page(), by))
        visitors[-1].page.goto(url)
        return visitors[-1]

    yield arrive
    for visitor in visitors:
        visitor.page.context.close()
        assert visitor.errors == []
