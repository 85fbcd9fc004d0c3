"""A slow line, a dead one, and one that comes and goes."""

import pytest
from playwright.sync_api import expect

import spieltisch as st
from tests.browser import seated, storage
from tests.browser.positions import against_bots, first_position, open_at, sit, verbs_of
from tests.browser.visitor import CONTINUE, GAMES, RESULT, SHORT
from tests.server.client import BETS, Table, body
from tests.support.waiting import eventually

HOLD_STEPS = """() => {
    line.fate = (address) => ({there: address.includes("/steps") ? "lost" : 0, back: 0});
}"""
MEND = "() => { line.fate = () => ({there: 0, back: 0}) }"


def at_a_table(visit, table, **how):
    return seated.sit(visit, table, 0, scripts=["line.js"], **how)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("delay", "losses"), [(60, 0), (20, 0.25)], ids=["slow", "cut"])
def test_a_whole_game_stores_each_chosen_step_once(visit, server, game, delay, losses):
    table = against_bots(server, game, **SHORT[game] | ({"target": 2} if game == "help" else {}))
    visitor = at_a_table(visit, table)
    page = visitor.page
    page.evaluate("how => { line.hurry(10); line.spoil(7, ...how); }", [delay, losses])
    visitor.play_until(RESULT)

    record = st.Record.from_json(body(table.record()))
    state, own = st.load(game, **record.options).new_state(), []
    for step in record.steps:
        own += [step] if state.actor == 0 else []
        state.apply(state.parse(step))
    assert page.evaluate("[...line.sent.values()]") == own != []
    assert (page.evaluate("line.mishaps") > 0) == (losses > 0)


def test_a_sent_piece_shows_that_it_is_on_its_way_and_cannot_be_called_back(visit, server):
    visitor = visit(scripts=["line.js"], time="running")
    page = visitor.page
    for game, verb in [("help", "play"), ("uitbrekers", "bet"), ("uitbrekers", "take"), ("uitbrekers", "move")]:
        steps, view = first_position(game, lambda view, verb=verb: verbs_of(view) == {verb}, players=3)
        table, seat = open_at(server, game, steps, players=3), view["seat"]
        sit(visitor, table, seat)
        prompt, sent = table.look(seat)["prompt"], page.evaluate("line.sent.size")
        page.evaluate(HOLD_STEPS)
        while page.evaluate("line.sent.size") == sent:
            visitor.act()
        page.keyboard.press("Escape")
        assert visitor.status == "Your move is on its way…", verb
        assert visitor.sees(".board .on-its-way")
        assert not visitor.sees(".my-turn, [data-key=back], [data-next]")
        page.clock.fast_forward(2000)
        expect(page.locator(".notice")).to_contain_text("Sending it again")
        assert table.look(seat)["prompt"] == prompt

        page.evaluate(MEND)
        page.clock.fast_forward(6000)
        expect(page.locator(".notice")).to_be_empty()
        assert table.look(seat)["prompt"] != prompt


@pytest.mark.parametrize("way_out", ["front page", "reload"])
def test_a_step_that_has_not_arrived_outlasts_its_screen(visit, server, way_out):
    table = Table(server)
    phone = at_a_table(visit, table)
    phone.page.wait_for_selector("[data-key=fill]")
    for selector in ("[data-key=home]", ".unfinished a", "[data-key=fill]"):
        phone.press(selector)
    phone.page.evaluate("line.fate = () => ({ there: 'fails' })")
    phone.press("[data-key=bet]")
    expect(phone.page.locator(".notice")).to_contain_text("Sending it again")
    assert "unsent" in storage.notes_on(phone.page, table.opened["id"])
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
    eventually(lambda: "unsent" not in storage.notes_on(phone.page, table.opened["id"]))


def test_a_step_that_comes_after_another_tabs_is_said_not_to_count(visit, server):
    table = Table(server)
    phone = at_a_table(visit, table)
    phone.page.wait_for_selector("[data-key=fill]")
    for colour in ["red", "orange", "yellow", "green", "blue", "purple", "black"]:
        phone.press(f"[data-key=convict-{colour}]")
    phone.page.evaluate("line.isStalled = true")
    table.take(0, BETS[1])
    phone.press("[data-key=bet]")
    expect(phone.page.locator(".lost-step")).to_contain_text("had already made another move")
    assert not phone.sees(".my-turn")


@pytest.mark.parametrize("way_back", ["socket first", "reload", pytest.param("front page", marks=pytest.mark.slow)])
def test_a_move_made_offline_while_a_bot_takes_over_is_said_not_to_count_until_that_is_noted(visit, server, way_back):
    table = Table(server)
    phone = at_a_table(visit, table)
    page, address = phone.page, phone.page.url
    page.on("dialog", lambda question: question.accept())
    phone.press("[data-key=fill]")
    page.evaluate("line.hurry(10); line.fate = () => ({ there: 'fails' })")
    phone.press("[data-key=bet]")
    expect(page.locator(".notice")).to_contain_text("Sending it again")
    assert table.ask(0, "PUT", "seats/0/stand-in").is_success
    eventually(lambda: 0 not in table.look()["waiting_for"])
    expect(page.locator(".status")).not_to_contain_text("on its way")
    if way_back == "reload":
        page.reload()
    elif way_back == "front page":
        phone.press("[data-key=home]")
        page.reload()
        eventually(lambda: "unsent" not in storage.notes_on(page, table.opened["id"]))
        page.goto(address)
    else:
        page.evaluate(MEND)
    expect(page.locator(".lost-step")).to_contain_text("Your move came too late: a bot had moved for you.")
    assert "unsent" not in storage.notes_on(page, table.opened["id"])
    phone.press(".lost-step button")
    page.reload()
    phone.wait_for(".offer button")
    expect(page.locator(".lost-step")).to_be_empty()


def test_the_language_can_be_changed_offline(visit, server):
    visitor = at_a_table(visit, Table(server))
    visitor.wait_for_my_move()
    visitor.page.context.set_offline(True)
    visitor.press("[data-key=settings]")
    visitor.page.get_by_label("Language").select_option("nl")
    expect(visitor.page.locator(".status")).to_contain_text("Wie ontsnapt in boot 1")
    expect(visitor.page.locator(".notice")).to_have_text("Geen verbinding met de server.")


def test_the_guide_keeps_a_move_that_was_made_offline(visit):
    visitor = visit(url="#/guide/help")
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
    visitor = visit(time="stopped")  # or the page would in time send it again
    page, held = visitor.page, visitor.hold("**/api/tables", times=2)
    page.locator("[data-key=start]").dblclick()
    visitor.settle()
    expect(page.locator("[data-key=start]")).to_have_attribute("aria-busy", "true")
    [request] = held
    request.continue_()
    visitor.wait_for(".board svg")
    assert len(visitor.stored("myTables")) == 1
