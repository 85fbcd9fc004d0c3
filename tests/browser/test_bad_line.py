"""A slow line, a dead one, and one that comes and goes."""

import pytest
from playwright.sync_api import expect

import spieltisch as st
from tests.browser.visitor import CONTINUE, GAMES, RESULT, SHORT
from tests.server.client import BETS, Table, body, eventually

HOLD_STEPS = """() => {
    line.fate = (address) => ({there: address.includes("/steps") ? "lost" : 0, back: 0});
}"""
MEND = "() => { line.fate = () => ({there: 0, back: 0}) }"


def at_a_table(visit, game, **options):
    visitor = visit(scripts=["line.js"])
    visitor.start(game, players=3, **options)
    return visitor


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("delay", "losses"), [(120, 0), (20, 0.25)], ids=["slow", "cut"])
def test_a_whole_game_stores_each_chosen_step_once(visit, game, delay, losses):
    visitor = at_a_table(visit, game, **SHORT[game] | ({"target": 2} if game == "help" else {}))
    page = visitor.page
    page.evaluate("how => { line.hurry(10); line.spoil(7, ...how); }", [delay, losses])
    visitor.play_until(RESULT)

    record = st.Record.from_json(body(visitor.table.record()))
    state, own = st.load(game, **record.options).new_state(), []
    for step in record.steps:
        own += [step] if state.actor == 0 else []
        state.apply(state.parse(step))
    assert page.evaluate("[...line.sent.values()]") == own != []
    assert (page.evaluate("line.mishaps") > 0) == (losses > 0)


@pytest.mark.parametrize(
    ("game", "choice"),
    [
        ("help", "[data-key=target]"),
        ("uitbrekers", "[data-key=bet]:enabled"),
        ("uitbrekers", "[data-key=roll]:enabled"),
        ("uitbrekers", "[data-landing^=move]"),
    ],
)
def test_a_sent_piece_shows_that_it_is_on_its_way_and_cannot_be_called_back(visit, game, choice):
    visitor = at_a_table(visit, game, **{"target": 9} if game == "help" else {})
    page = visitor.page
    visitor.play_until(choice)
    before, sent = visitor.snapshot(), page.evaluate("line.sent.size")
    page.evaluate(HOLD_STEPS)
    page.evaluate("line.hurry(5)")
    while page.evaluate("line.sent.size") == sent:
        visitor.act()
    page.keyboard.press("Escape")
    assert visitor.status == "Your move is on its way…"
    assert visitor.sees(".board .on-its-way")
    assert not visitor.sees(".my-turn, [data-key=back], [data-next]")
    expect(page.locator(".notice")).to_contain_text("Sending it again")
    assert visitor.snapshot()["prompt"] == before["prompt"]

    page.evaluate(MEND)
    expect(page.locator(".notice")).to_be_empty()
    assert visitor.snapshot()["prompt"] != before["prompt"]


@pytest.mark.parametrize("way_out", ["front page", "reload"])
def test_a_step_that_has_not_arrived_outlasts_its_screen(visit, server, way_out):
    table = Table(server)
    phone = visit(url=f"{server.url}/#/seat/{table.opened['id']}/{table.tokens[0]}", scripts=["line.js"])
    phone.page.wait_for_selector("[data-key=fill]")
    for selector in ("[data-key=home]", ".unfinished a", "[data-key=fill]"):
        phone.press(selector)
    phone.page.evaluate("line.fate = () => ({ there: 'fails' })")
    phone.press("[data-key=bet]")
    expect(phone.page.locator(".notice")).to_contain_text("Sending it again")
    if way_out == "reload":
        with phone.page.expect_event("dialog") as warning:
            phone.page.on("dialog", lambda question: question.accept())
            phone.page.reload()
        assert warning.value.type == "beforeunload"
    else:
        phone.press("[data-key=home]")
        expect(phone.page.locator(".unfinished li")).to_contain_text("Your move is on its way")
        assert 0 in table.look()["waiting_for"]
        phone.page.evaluate(MEND)
    eventually(lambda: 0 not in table.look()["waiting_for"])
    phone.page.wait_for_function("() => !localStorage['spieltisch.tables'].includes('unsent')")


def test_a_step_that_comes_after_another_tabs_is_said_not_to_count(visit, server):
    table = Table(server)
    phone = visit(url=f"{server.url}/#/seat/{table.opened['id']}/{table.tokens[0]}", scripts=["line.js"])
    phone.page.wait_for_selector("[data-key=fill]")
    for colour in ["red", "orange", "yellow", "green", "blue", "purple", "black"]:
        phone.press(f"[data-key=convict-{colour}]")
    phone.page.evaluate("line.isStalled = true")
    table.take(0, BETS[1])
    phone.press("[data-key=bet]")
    expect(phone.page.locator(".hint")).to_contain_text("had already made another move")
    assert not phone.sees(".my-turn")


def test_the_language_can_be_changed_offline(visit):
    visitor = at_a_table(visit, "uitbrekers")
    visitor.wait_for_my_move()
    visitor.page.context.set_offline(True)
    visitor.press("[data-key=settings]")
    visitor.page.get_by_label("Language").select_option("nl")
    expect(visitor.page.locator(".status")).to_contain_text("Wie ontsnapt in boot 1")
    expect(visitor.page.locator(".notice")).to_have_text("Geen verbinding met de server.")


def test_the_guide_keeps_a_move_that_was_made_offline(visit, server):
    visitor = visit(url=f"{server.url}/#/guide/help")
    page = visitor.page
    visitor.play_until("[data-key=target]")
    page.context.set_offline(True)
    visitor.act()
    expect(page.locator(".notice")).to_have_text("No connection to the server.")
    assert visitor.sees(".on-its-way")
    page.context.set_offline(False)
    expect(page.locator(".status")).to_contain_text("play it as a 3")
    assert not visitor.sees(CONTINUE)


def test_a_button_shows_that_its_request_is_under_way_and_makes_it_once(visit):
    visitor = visit(scripts=["line.js"])
    page = visitor.page
    visitor.set_up("help")
    page.evaluate("() => { line.fate = (address) => ({there: address === 'api/tables' ? 1500 : 0, back: 0}) }")
    page.locator("[data-key=start]").dblclick()
    expect(page.locator("[data-key=start]")).to_have_attribute("aria-busy", "true")
    page.wait_for_selector(".board svg")
    assert len(page.evaluate("JSON.parse(localStorage['spieltisch.tables'])")) == 1
