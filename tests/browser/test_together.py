"""Friends, each in a browser of their own."""

import re

import pytest
import segno
from playwright.sync_api import expect

from tests.browser.seated import ADA, BO, sit
from tests.browser.visitor import CONTINUE, DESKTOP, GAMES, MOVES, RESULT, SHORT
from tests.server.client import BETS, BOT, OPEN, KnownTable, Table, body
from tests.server.people import Person
from tests.server.twins import twin_tables
from tests.support.neighbours import nginx
from tests.support.waiting import eventually


def invite(host, game, players=3, **options):
    host.set_up(game, players=players, people=["Ada"], **SHORT[game] | options)
    host.press("[data-key=friends]")
    host.press("[data-key=start]")
    return host.page.get_by_label("Link", exact=True).input_value()


def arrive(visit, link, name, **how):
    guest = visit(url=link, **how)
    guest.page.get_by_label("Your name").fill(name)
    guest.page.locator("[data-key=sit]").dblclick()
    guest.page.wait_for_url("**/#/table/*")
    return guest


def next_to_move(visitors):
    return eventually(lambda: next((visitor for visitor in visitors if visitor.sees(MOVES)), None))


def play_together(server, visitors):
    """Each takes a step on their page. The API plays the rest, which is a single round or race."""
    for visitor in visitors:
        visitor.wait_for(".stage")
    tokens = [visitor.tokens[seat] for seat, visitor in enumerate(visitors)]
    table, moved = KnownTable(f"{server.url}/api/tables/{visitors[0].table_id}", tokens), set()
    while len(moved) < len(visitors) and not (before := table.look())["is_over"]:
        (visitor := next_to_move(visitors)).act()
        if table.look()["version"] > before["version"]:
            moved.add(visitor)
    table.finish()
    for visitor in visitors:
        visitor.wait_for(RESULT)  # a move that the page still offers would give way under the finger


def link_under_players(visitor, kind):
    visitor.press("[data-key=people]")
    visitor.press(f"[data-key=link-{kind}]")
    link = visitor.page.get_by_label("Link", exact=True).input_value()
    visitor.page.keyboard.press("Escape")
    return link


def play_again(friends):
    first = friends[0].table_id
    for friend in friends:
        friend.press("[data-key=again]")
    for seat, friend in enumerate(friends):
        friend.page.wait_for_url(lambda url: "#/table/" in url and first not in url)
        assert (friend.seats, friend.table_id) == ([seat], friends[0].table_id)


def test_three_browsers_finish_a_game_through_an_invite_and_play_again(visit, server):
    host = visit(DESKTOP)
    link = invite(host, "help")
    friends = [host, arrive(visit, link, "<b>Bo</b>", by="touch"), arrive(visit, link, "شهرزاد")]
    play_together(server, friends)
    results = [friend.page.locator(".panel table").text_content() for friend in friends]
    assert results[0] == results[1] == results[2]
    assert "<b>Bo</b>" in results[0]

    play_again(friends)
    host.press("[data-key=people]")
    expect(host.page.locator(".roster .here")).to_have_count(3)
    expect(host.page.locator(".roster")).to_contain_text("1 win")


def dark_squares(text, mask, monkeypatch):
    """Of the QR code by another library, without the needless zero byte that it puts after the text."""
    monkeypatch.setattr("segno.encoder.write_padding_bits", lambda *_: None)
    code = segno.make_qr(text, error="L", boost_error=False, mask=mask).matrix
    return [(str(x), str(y)) for y, row in enumerate(code) for x, dark in enumerate(row) if dark]


def test_behind_nginx_under_a_path_and_over_plain_http_invites_sockets_and_assets_work(
    visit, server, tmp_path, monkeypatch
):
    with nginx(server, tmp_path) as address:
        address = address.replace("127.0.0.1", "kitchen.test")  # the browser resolves it to loopback, and distrusts it
        host = visit(url=address)
        link = invite(host, "uitbrekers", players=2)
        assert (link.startswith(f"{address}/?game=uitbrekers#/join/"), host.page.evaluate("isSecureContext")) == (
            True,
            False,
        )
        host.press("[data-key=copy]")
        expect(host.page.locator("[data-key=copy]")).to_have_text("Copied")
        drawn = re.findall(r"M(\d+) (\d+)", host.page.locator(".qr path").get_attribute("d"))
        assert drawn in [dark_squares(link, mask, monkeypatch) for mask in range(8)]
        guest = arrive(visit, link, "Bo")
        private, device = link_under_players(guest, "seat"), guest.stored("device")
        moved = visit(url=private)
        moved.press(".unfinished a")
        guest.page.close()
        play_together(server, [host, moved])
        play_again([host, moved])
    logged = (tmp_path / "access.log").read_text()
    assert set(re.findall(r'HTTP/1.1" (\d)', logged)) <= {"1", "2", "3"}
    assert not any(secret in logged for secret in (private.split("/")[-1], link.split("/")[-1], device))


def test_the_lobby_shows_who_is_there_and_the_host_clears_and_fills_seats(visit):
    host = visit()
    link = invite(host, "help", players=4)
    expect(host.page.locator(".caution")).to_contain_text("spieltisch --lan")
    assert not any(token in link for token in host.tokens if token)
    guest = arrive(visit, link, "Bo")
    expect(host.page.locator(".roster .here")).to_have_count(2)
    expect(guest.page.locator("[data-key=fill-up]")).to_be_hidden()
    host.page.get_by_label("Clear the seat of Bo").click()
    expect(guest.page.get_by_role("alert").filter(has_text="Your seat at this table has been cleared.")).to_be_visible()
    guest.press("[data-key=again]")
    guest.press("[data-key=sit]")
    expect(host.page.locator(".roster .here")).to_have_count(2)
    guest.page.goto(link)  # the invite again leads to the same seat
    guest.page.wait_for_url("**/#/table/*")
    for key in ("add-bot", "more-bots", "sitter-Wobble"):
        host.press(f"[data-key={key}]")
    expect(guest.page.locator("h2").first).to_have_text("Waiting for one more player")
    host.press("[data-key=fill-up]")
    guest.wait_for(".stage")
    assert [seat["bot"] for seat in host.snapshot()["seats"]] == [None, None, "random", "casual"]

    late = visit(url=link)
    expect(late.page.get_by_role("alert")).to_contain_text("Every seat is taken")
    late.page.get_by_role("link", name="Just watch").click()
    late.wait_for(".board svg")
    assert late.page.locator("[data-key^=hand-]").count() == 0
    host.press("[data-key=people]")
    expect(host.page.locator("dialog")).to_contain_text("One person is watching")


def test_a_join_whose_answer_is_lost_keeps_its_one_seat(visit, server):
    table = Table(server, seats=[OPEN] * 3)
    guest = visit(url=f"{server.url}/#/join/{table.opened['id']}/{table.opened['invite']}")

    def cut_the_line(route):
        route.fetch()
        guest.page.route("**/api/**", lambda later: later.abort())
        route.abort()

    guest.page.route("**/join", cut_the_line)
    guest.page.get_by_label("Your name").fill("Bo")
    guest.press("[data-key=sit]")
    expect(guest.page.get_by_role("alert")).to_contain_text("No connection")
    guest.page.unroute_all(behavior="wait")
    guest.page.reload()
    expect(guest.page.locator(".roster .here")).to_contain_text("you")
    assert [seat["name"] for seat in table.look()["seats"]] == ["Bo", "", ""]


def test_when_the_host_leaves_a_friend_hands_the_seat_to_a_bot_and_the_host_takes_it_back(visit, server):
    table = Table(server, seats=[ADA, BO], path_length=24)
    host, guest = sit(visit, table, 0), sit(visit, table, 1)
    address = guest.page.url
    host.page.goto("about:blank")
    guest.press("[data-key=fill]")
    guest.press("[data-key=bet]")
    guest.wait_for("[data-light=someone-away]")
    guest.page.evaluate("() => { const now = Date.now; Date.now = () => now() + 60_000 }")
    guest.page.evaluate("dispatchEvent(new Event('online'))")  # it hears who is there anew, and looks at the time
    expect(guest.page.locator(".offer")).to_contain_text("Ada seems to be away")
    guest.press(".offer button")
    guest.play_until("[data-key=roll]")
    host.page.goto(address)
    expect(host.page.locator(".offer")).to_contain_text("A bot is playing for Ada")
    host.press(".offer button")
    expect(host.page.locator(".offer")).to_be_empty()
    while next_to_move([host, guest]) is guest:
        guest.act()
    assert host.snapshot()["prompt"]


def test_the_turn_timer_counts_down(visit, server):
    host = visit()
    host.set_up("uitbrekers", players=2)
    host.press("[data-key=friends]")
    host.page.get_by_label("Time for each move").select_option(label="3 minutes")
    host.press("[data-key=start]")
    *_, table_id, secret = host.page.get_by_label("Link", exact=True).input_value().split("/")
    body(Person(server).ask("POST", f"tables/{table_id}/join", invite=secret, name="Bo"))
    expect(host.page.get_by_role("timer")).to_have_text(re.compile(r"^Your turn 2:[345]\d$"))


@pytest.mark.parametrize("luck", ["a deal that has several phases"], ids=["seeded"])
@pytest.mark.parametrize("game", GAMES)
def test_a_reload_in_any_phase_and_a_second_tab_show_the_same_table(visit, server, game):
    table = Table(server, game, [ADA, BOT, BOT], **SHORT[game])
    visitor = sit(visit, table, 0)
    second, phases = visitor.open_tab(visitor.page.url).page, set()
    server.finish_due_work()
    while not (view := table.look(0)["view"])["is_over"]:
        if view["phase"] not in phases:
            phases.add(view["phase"])
            visitor.page.reload()
            visitor.wait_for_my_move()
            expect(second.locator(".status")).to_have_text(visitor.status)
            expect(second.locator(".log")).to_have_text(visitor.page.locator(".log").text_content())
        table.take_first(0)
        server.finish_due_work()
    assert len(phases) >= 2


def test_a_shared_device_moves_on_when_its_choice_is_made_elsewhere(visit, server):
    visitor = sit(visit, Table(server, seats=[ADA, BO]), 0, 1)
    visitor.press(CONTINUE)
    visitor.wait_for("[data-key=fill]")
    visitor.table.take_first(0)
    expect(visitor.page.locator(".panel")).to_contain_text("Pass the device to Bo")


@pytest.mark.parametrize("woken_by", ["a look at the screen", "the silence"])
def test_a_socket_that_died_unnoticed_is_replaced_and_the_page_catches_up(visit, server, woken_by):
    table = Table(server, "uitbrekers", [{"name": "Ada"}, {"name": "Bo"}, BOT])
    phone, deaf, sockets = visit(url="about:blank"), [], []

    def relay(socket):
        sockets.append(socket)
        socket.connect_to_server().on_message(lambda message: socket in deaf or socket.send(message))

    phone.page.route_web_socket("**/live", relay)
    if woken_by == "the silence":
        phone.page.clock.install()
    phone.page.goto(f"{server.url}/#/seat/{table.opened['id']}/{table.tokens[1]}")
    phone.press("[data-key=fill]")
    phone.press("[data-key=bet]")
    phone.wait_for(".stage:not(.my-turn) [data-light]:not([data-light=offline])")
    # `relay` runs only during a call to Playwright.
    eventually(lambda: phone.page.title() and 1 not in table.look()["waiting_for"])
    deaf += sockets
    table.take_any()
    while eventually(lambda: [seat for seat in table.look()["waiting_for"] if seat != 2]) != [1]:
        table.take_any()
    assert phone.page.locator(".my-turn").count() == 0
    if woken_by == "the silence":
        phone.page.clock.fast_forward(26_000)
    else:
        phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    phone.wait_for(".my-turn [data-key=roll]")
    assert table.tokens[1] not in phone.page.url


@pytest.mark.parametrize("game", GAMES)
def test_the_markup_is_the_same_for_two_games_that_differ_only_in_others_secrets(visit, server, game):
    visitor = visit()

    def markup(table, seat):
        table_id = table.opened["id"]
        visitor.go_to(f"#/table/{table_id}" if seat is None else f"#/seat/{table_id}/{table.tokens[seat]}")
        visitor.wait_for(".stage:has(.board svg) [data-light=someone-away]")
        visitor.page.evaluate("eyes.painted()")
        ids = {}  # the numbers in Preact's ids go on from one screen to the next
        return re.sub(r"\bP\d+-\d+", lambda found: ids.setdefault(found[0], f"id{len(ids)}"), visitor.page.content())

    for seat in (None, 1):
        one, other = (markup(table, seat) for table in twin_tables(server, game, seat, seed=1))
        assert one == other


@pytest.mark.parametrize("mishap", ["the request fails", "a bot has the seat for a moment"])
def test_a_bet_that_does_not_count_is_not_lost_though_others_have_bet_meanwhile(visit, server, mishap):
    table = Table(server)
    phone = sit(visit, table, 1)
    held = phone.hold("**/steps*")
    phone.press("[data-key=fill]")
    phone.page.evaluate("() => { WebSocket.prototype.send = () => {} }")  # so the step is sent again, as a request
    phone.press("[data-key=bet]")
    eventually(lambda: phone.page.title() and held)
    table.take(2, BETS[2])
    expect(phone.page.locator(".my-turn")).to_have_count(0)
    if mishap == "the request fails":
        held[0].abort()
    else:
        table.ask(1, "PUT", "seats/1/stand-in")
        with phone.page.expect_response("**/steps*"):
            held[0].continue_()
        phone.press(".offer button")
        phone.press("[data-key=bet]")
    expect(phone.page.locator(".status")).to_have_text("North is betting.")
    assert table.look()["waiting_for"] == [0]


def test_a_page_that_loads_while_the_server_is_away_comes_back_by_itself(visit, server):
    visitor = visit(url="about:blank")
    visitor.page.route("**/api/tables/*", lambda route: route.abort())
    visitor.page.goto(f"{server.url}/#/table/{Table(server).opened['id']}")
    expect(visitor.page.get_by_role("alert")).to_contain_text("No connection")
    visitor.page.unroute_all(behavior="wait")
    visitor.wait_for(".board svg")
