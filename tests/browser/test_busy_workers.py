"""The server refuses work on records while its workers have too much of it, and the page waits its turn."""

import json

from playwright.sync_api import expect

from tests.browser.test_replay import RECORD, open_file


def test_a_replay_goes_on_by_itself_after_a_full_queue_and_a_dead_worker(visit):
    visitor = visit()
    page = visitor.page
    open_file(visitor, json.dumps(RECORD).encode())
    page.wait_for_url("**/0/open")
    refusals = [(429, "too_many_requests"), (503, "worker_failed")]

    def answer(route):
        if not refusals:
            return route.fallback()
        status, code = refusals.pop(0)
        return route.fulfill(status=status, json={"code": code, "detail": "", "facts": {}})

    page.route("**/api/records/position", answer)
    visitor.press("[data-key=next]")
    expect(page.locator(".status")).to_contain_text("Move 1 of 2")
    assert refusals == []
