"""A server without the SAT solver, as on Windows on Arm."""

import sys

import pytest
from playwright.sync_api import expect

from spieltisch.games.help.notes.puzzle import solution
from tests.browser.test_notes import type_notes
from tests.install.trials import NOTES

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def without_the_solver(monkeypatch):
    solution.cache_clear()
    monkeypatch.setitem(sys.modules, "pysat.solvers", None)


def test_the_engine_on_the_device_checks_the_notes_instead(visit, server):
    visitor = visit(cached=False)
    type_notes(visitor, NOTES)
    expect(visitor.page.get_by_role("slider")).to_be_visible()
    assert "python-sat" in server.log.read_text()


def test_a_browser_that_cannot_run_the_engine_names_the_library(visit):
    visitor = visit(locale="de-DE", before=lambda page: page.add_init_script("delete window.DecompressionStream"))
    type_notes(visitor, NOTES)
    expect(visitor.page.locator(".notes .alarm")).to_contain_text("fehlt diesem Server eine Bibliothek (python-sat)")
