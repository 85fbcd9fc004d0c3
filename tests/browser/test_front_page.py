"""Setting up a table, finding it again, and what the first visit costs."""

import pytest
from playwright.sync_api import expect

from tests.browser.positions import against_bots
from tests.browser.seated import sit
from tests.browser.visitor import GAMES, SHORT
from tests.support.server import Server


def test_a_game_is_there_to_continue_after_the_tab_is_closed_and_the_server_killed(visit, server):
    visitor = visit()
    visitor.start("uitbrekers", path_length=8)
    for key in ("fill", "bet"):
        visitor.press(f"[data-key={key}]")
    visitor.wait_for("[data-key=roll]")
    before = visitor.snapshot()
    visitor.page.goto("about:blank")
    server.restart()

    visitor.page.goto(server.url)
    expect(visitor.page.locator(".unfinished li")).to_contain_text("Your turn")
    visitor.press(".unfinished a")
    visitor.page.wait_for_selector("[data-key=roll]")
    assert visitor.snapshot() == before
    visitor.skip_to_the_result()
    visitor.press("[data-key=home]")
    expect(visitor.page.locator(".finished li")).to_have_count(1)
    expect(visitor.page.locator(".unfinished")).to_be_hidden()


def test_an_open_table_says_when_the_server_is_gone_and_carries_on_when_it_is_back(visit, server):
    visitor = sit(visit, against_bots(server, "uitbrekers"), 0, time="running")
    visitor.press("[data-key=fill]")
    server.kill()
    expect(visitor.page.locator(".notice")).to_contain_text("No connection")
    visitor.press("[data-key=bet]")
    expect(visitor.page.locator(".notice")).to_contain_text("Sending it again")
    server.start()
    visitor.page.clock.fast_forward(6000)
    expect(visitor.page.locator(".notice")).to_be_empty()
    visitor.page.wait_for_selector("[data-key=roll]")


@pytest.mark.parametrize(
    ("options", "complaint"),
    [({"target": 12}, "from 1 to 9"), ({"numbers": [3] * 11}, "add up to 33; at least 44")],
)
def test_a_bad_house_rule_is_named_and_opens_no_table(visit, options, complaint):
    visitor = visit()
    visitor.set_up("help", **options)
    visitor.press("[data-key=start]")
    expect(visitor.page.locator(".options")).to_contain_text(complaint)
    expect(visitor.page.locator("[data-fault]")).to_be_focused()
    assert visitor.stored("myTables") is None


def test_a_name_stays_text(visit):
    name = "<img src=x onerror=alert(1)> {name}"
    visitor = visit()
    visitor.start("help", people=[name], **SHORT["help"])
    visitor.skip_to_the_result()
    expect(visitor.page.locator(".panel").get_by_role("rowheader", name=name, exact=True)).to_be_visible()
    assert visitor.page.locator("img").count() == 0


def test_an_unknown_table_says_so(visit, server):
    visitor = visit(url=f"{server.url}/#/table/nowhere")
    expect(visitor.page.get_by_role("alert")).to_have_text("This game cannot be found.")


def test_the_rules_follow_the_options_and_mark_our_assumptions(visit):
    visitor = visit()
    visitor.set_up("help", target=5, zap="remove_last")
    visitor.press("[data-key=rules]")
    rules = visitor.page.locator("dialog li")
    expect(rules.filter(has_text="reach 5 points")).to_contain_text("house rule")
    expect(rules.filter(has_text="discards only the row’s last card")).to_have_count(1)
    expect(rules.filter(has_text="A tie for the lead goes by lot")).to_contain_text("our assumption")


def test_the_language_comes_from_the_browser_and_can_be_changed_at_the_table(visit):
    visitor = visit(locale="nl-BE")
    visitor.start("uitbrekers")
    expect(visitor.page.locator(".status")).to_contain_text("Wie ontsnapt in boot 1, voor 1 punt?")
    visitor.press("[data-key=settings]")
    visitor.page.get_by_label("Taal").select_option("de")
    expect(visitor.page.locator("dialog h2")).to_have_text("Einstellungen")
    expect(visitor.page.locator(".status")).to_contain_text("Wer flieht in Boot 1, für 1 Punkt?")
    assert visitor.page.get_attribute("html", "lang") == "de"


@pytest.mark.parametrize("game", GAMES)
def test_a_first_visit_is_under_350_kb_and_all_from_this_host(visit, server, game):
    visitor = visit(url="about:blank", cached=False)
    requests = []
    visitor.page.on("request", lambda request: requests.append(request))
    visitor.page.goto(server.url)
    visitor.start(game)
    visitor.wait_for_my_move()
    assert all(request.url.startswith(server.url) for request in requests)
    sizes = [request.sizes() for request in requests]
    assert 20_000 < sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes) < 350_000


def test_a_servers_key_is_asked_for_once_and_the_form_stays_as_it_was(visit, tmp_path):
    with Server(tmp_path, "--key=Grüne Tür") as server:
        visitor = visit(url=server.url)
        visitor.set_up("uitbrekers", players=3)
        for typed in ("wrong", "Grüne Tür"):
            with visitor.page.expect_response("**/api/tables") as refused:
                visitor.press("[data-key=start]")
            assert refused.value.status == 403
            expect(visitor.page.get_by_role("alert").filter(has_text="key")).to_be_in_viewport()
            visitor.page.fill("[data-key=server-key]", typed)
        visitor.press("[data-key=start]")
        visitor.page.wait_for_selector(".stage")
        assert len(visitor.snapshot()["seats"]) == 3
        visitor.page.goto(server.url)
        visitor.start("help")
