"""A screen that shows the table to the room, and the phones around it."""

import shutil

import pytest
from playwright.sync_api import expect

from spieltisch.server.app import WEB
from tests.browser import storage
from tests.browser.evening import after_a_game, at_the_result, at_the_table, in_the_group
from tests.browser.seated import sit
from tests.browser.television import CODE, HD, Wire, attach, code_on, invite_on, link_on, on_the_network
from tests.browser.visitor import CONTINUE, GAMES
from tests.server.client import KnownTable, body
from tests.server.people import Evening, Person
from tests.support.static_host import become_next_release
from tests.support.waiting import eventually

PODIUM, ROUND_END = ".tv-podium", ".panel.brief"
NAMES = ["Anna", "Ben", "Cem"]
FULL_WIDTH = {ord(" "): 0x3000} | {ord(str(digit)): 0xFF10 + digit for digit in range(10)}
HIDE_THE_PAGE = """
    Object.defineProperty(document, "hidden", {value: true});
    document.dispatchEvent(new Event("visibilitychange"));
"""
COUNT_WAKE_LOCKS = """
    window.locks = 0;
    const request = async () => ++locks && {released: false, release: () => locks--};
    Object.defineProperty(navigator, "wakeLock", {value: {request}});
"""


def switch_on(visit, **how):
    return visit(HD, url="#/tv", **how)


def showing(visit, evening, **how):
    television = switch_on(visit, **how)
    attach(television, evening)
    television.wait_for(".board svg")
    return television


def scan(visit, server, url, name, button):
    phone = visit(url=url.replace(on_the_network(server), server.url))
    phone.page.locator("[data-key=name]").fill(name)
    phone.press(f"[data-key={button}]")
    return phone


def table_of(*phones):
    for phone in phones:
        phone.wait_for(".board svg")
    tokens = [next(filter(None, held), None) for held in zip(*(phone.tokens for phone in phones), strict=True)]
    return KnownTable(phones[0].table.url, tokens)


def end_the_round(table):
    first = table.look()["view"]["round"]
    while table.look()["view"]["round"] == first:
        table.take_any()


def enter(phone, code):
    phone.page.locator("[data-key=screen-code]").fill(code)
    phone.press("[data-key=connect]")


def test_after_one_press_the_phones_take_the_screen_through_two_games(visit, server):
    wire = Wire()
    television = visit(HD, "keyboard", on_the_network(server), stored={"game": "uitbrekers"}, before=wire.listen)
    screen = television.page
    television.press("[data-key=television]")
    television.wait_for(".qr path")
    expect(screen.locator(".tv-invitation")).to_contain_text("send you the link")

    ada, bo = (scan(visit, server, link_on(television), name, "sit") for name in ("Ada", "Bo"))
    expect(screen.locator(".tv-people bdi")).to_have_text(["Ada", "Bo"])
    expect(ada.page.locator("[data-key=attach-screen]")).to_have_text("A screen is connected")
    ada.press("[data-key=start-now]")
    table = table_of(ada, bo)
    expect(screen.locator(".tv-players [aria-current] bdi")).to_have_text(["Ada", "Bo"])
    table.take_first(0)
    expect(screen.locator(".tv-players [aria-current] bdi")).to_have_text(["Bo"])
    table.finish()
    ended = table.look()
    winners = [ended["seats"][seat]["name"] for seat in ended["winners"]]
    expect(screen.locator(f"{PODIUM} .winner bdi")).to_have_text(winners)
    assert screen.locator(".confetti").bounding_box()["height"] > HD["height"] / 2
    expect(screen.locator(".tv-players li:has(.tv-wins) bdi")).to_have_text(winners)

    cem = visit(url=link_on(television).replace(on_the_network(server), server.url))
    cem.page.locator("[data-key=name]").fill("Cem")
    cem.press("[data-key=join]")
    expect(screen.locator(".tv-players bdi")).to_have_text(["Ada", "Bo", "Cem"])
    group = body(table.ask(0, "GET", "group"))
    plan = {"game": "help", "options": {"target": 1, "hand_size": 3}, "seats": group["next"]["seats"]}
    body(KnownTable(f"{server.url}/api/groups/{group['id']}", [table.tokens[0]]).ask(0, "PUT", "next", **plan))
    expect(screen.locator(".tv-next")).to_contain_text("Help!")
    for phone in (ada, bo):
        phone.go_to(f"#/group/{group['id']}")
        phone.press("[data-key=agree]")
    expect(screen.locator(".tv-readiness")).to_have_text("Waiting for Cem.")
    cem.press("[data-key=agree]")

    television.wait_for(".stage.help .board svg")
    table_of(ada, bo, cem).finish()
    expect(screen.locator(f".stage.help {PODIUM} li")).to_have_count(3)
    assert television.stored("device") is None


def test_a_code_is_forgiving_but_expires_and_a_member_can_disconnect_the_screen(visit, server, clock):
    evening = Evening(server, NAMES)
    television = switch_on(visit, time="running")
    old = code_on(television)
    phone = in_the_group(visit, evening, 1)
    phone.press("[data-key=attach-screen]")
    alarm = phone.page.locator("dialog form .alarm")
    enter(phone, old[:-1])
    expect(alarm).to_have_text("The code has 8 digits.")

    clock.advance(601)
    with phone.page.expect_response("**/screens") as answer:
        enter(phone, old)
    assert answer.value.json()["code"] == "wrong_code"
    expect(alarm).to_contain_text("code")
    television.page.clock.fast_forward(601_000)
    expect(television.page.locator(CODE)).not_to_have_text(old)
    enter(phone, code_on(television).translate(FULL_WIDTH))
    expect(television.page.locator(".tv-players bdi")).to_have_text(NAMES)

    phone.press("[data-key=detach-screen]")
    television.wait_for(CODE)
    assert "Anna" not in television.page.content()


def test_the_screen_opens_a_new_lobby_when_the_host_has_closed_the_last_one(visit, server):
    television = switch_on(visit)
    table_id, invite = invite_on(television)
    anna = Person(server)
    body(anna.ask("POST", f"tables/{table_id}/join", invite=invite, name="Anna"))
    expect(television.page.locator(".tv-people bdi")).to_have_text(["Anna"])
    assert anna.ask("DELETE", f"tables/{table_id}").is_success
    television.wait_for(CODE)
    assert invite_on(television)[0] != table_id


def test_a_disconnected_screen_keeps_no_way_into_the_group(visit, server):
    television = switch_on(visit)
    table_id, invite = invite_on(television)
    anna = Person(server)
    body(anna.ask("POST", f"tables/{table_id}/join", invite=invite, name="Anna"))
    expect(television.page.locator(".tv-people bdi")).to_have_text(["Anna"])
    server.restart("--key=sesame-sesame-sesame")  # so that no new lobby's invite takes its place
    group = anna.get(f"tables/{table_id}/group")
    assert anna.ask("DELETE", f"groups/{group['id']}/screens/{group['screens'][0]['id']}").is_success
    television.wait_for(CODE)
    assert television.stored("screenInvite") is None


def test_after_many_wrong_codes_even_the_right_one_is_refused(visit, server):
    evening = Evening(server, NAMES)
    television = switch_on(visit)
    code = code_on(television)
    guesses = (f"{(int(code.replace(' ', '')) + step) % 10**8:08}" for step in range(1, 100))
    assert any(
        evening.people[0].ask("POST", f"{evening.path}/screens", code=guess).status_code == 429 for guess in guesses
    )
    phone = in_the_group(visit, evening, 0)
    phone.press("[data-key=attach-screen]")
    enter(phone, code)
    expect(phone.page.locator("dialog form .alarm")).to_contain_text("Too many")
    assert evening.group()["screens"] == []


@pytest.mark.parametrize("game", GAMES)
def test_the_screen_gets_and_shows_no_secret_in_a_players_own_browser(visit, server, game):
    evening, wire = Evening(server, NAMES, game), Wire()
    anna = evening.people[0]
    assert anna.ask("POST", f"{evening.path}/talk", text="Only for the players").is_success
    if game == "uitbrekers":
        evening.table.take_first(0)
    notes = storage.of_device(anna) | {"myTables": [{"id": evening.table.opened["id"], "seats": [0], "opened": 0}]}
    own = showing(visit, evening, stored=notes, before=wire.listen)
    own.page.reload()
    strangers = showing(visit, evening)

    secrets = "hands" if game == "help" else "bets"
    assert evening.table.look(0)["view"][secrets][0]
    views = [message["view"] for message in wire.received if "view" in message and message["has_started"]]
    assert views
    assert all(view["seat"] is None and not any(view[secrets]) for view in views)
    assert anna.token not in str(wire.sent)
    assert "Only for the players" not in str(wire.received)
    own.wait_for(".board svg")
    assert own.page.locator("main").inner_html() == strangers.page.locator("main").inner_html()


def test_a_players_browser_that_has_become_the_screen_does_not_jump_to_their_next_game(visit, server):
    evening = after_a_game(server, NAMES[:2])
    television = at_the_result(visit, evening, 0, size=HD)
    television.press("[data-key=again]")
    television.go_to("#/tv")
    attach(television, evening)
    television.wait_for(PODIUM)
    body(evening.agree(evening.people[1]))
    television.wait_for(".tv-players [aria-current]")
    evening.latest_table(*evening.people).finish()
    television.wait_for(PODIUM)
    assert television.page.url.endswith("#/tv")
    assert not television.sees("[data-key=to-started-game]")


def test_a_spectator_goes_on_from_the_end_of_a_round_without_a_touch(visit, server):
    evening = Evening(server, NAMES, target=5, hand_size=3)
    spectator = sit(visit, evening.table, time="running")
    ben = at_the_table(visit, evening, 1, time="running")
    end_the_round(evening.table)
    for each in (spectator, ben):
        each.wait_for(CONTINUE)
        each.page.clock.fast_forward(6000)
    expect(spectator.page.locator(CONTINUE)).to_have_count(0)
    assert ben.sees(CONTINUE)


def test_phones_go_on_from_the_end_of_a_round_with_the_screen_and_cannot_skip_ahead(visit, server):
    evening = Evening(server, NAMES, target=5, hand_size=3)
    television = showing(visit, evening, time="running")
    anna, ben = (at_the_table(visit, evening, seat, time="running") for seat in (0, 1))
    anna.press("[data-key=only-my-part]")
    ben.press("[data-key=whole-table]")
    end_the_round(evening.table)

    for each, pause in ((television, ".tv-outcome"), (ben, ROUND_END)):
        each.wait_for(pause)
        assert not each.sees(CONTINUE)
        each.page.clock.fast_forward(6000)
        expect(each.page.locator(pause)).to_have_count(0)
    eventually(lambda: anna.sees(ROUND_END) or anna.page.clock.fast_forward(2000))
    assert not anna.sees(CONTINUE)
    anna.page.clock.fast_forward(6000)
    expect(anna.page.locator(ROUND_END)).to_have_count(0)


def test_the_screen_shows_what_has_been_proposed_until_it_is_answered(visit, server):
    evening = Evening(server, NAMES, terms={"turn_seconds": 120})
    card = showing(visit, evening).page.locator(".tv-proposal")
    for kind, wish in (("pause", "pause the clock"), ("abandon", "abandon the game")):
        asked = f"proposals/{body(evening.table.ask(0, 'POST', kind))['proposal']['version']}"
        expect(card.locator("> *")).to_have_text([f"Anna proposes to {wish}.", "Waiting for Ben and Cem."])
        body(evening.table.ask(1, "PUT", asked, agrees=True))
        expect(card).to_contain_text("Waiting for Cem.")
        body(evening.table.ask(0, "PUT", asked, agrees=False))
        expect(card).to_have_count(0)


def test_a_bots_last_word_is_at_its_own_face_on_the_podium(visit, server):
    evening = Evening(server, NAMES[:2], "help", [{"bot": "casual"}], target=1)
    evening.table.finish()
    television = showing(visit, evening, settings={"reactions": True})
    speaker = television.page.locator(f"{PODIUM} li:has(.remark:visible)")
    expect(speaker.locator("bdi")).to_have_text(evening.table.look()["seats"][2]["name"])
    expect(speaker.locator(".portrait:visible")).to_have_count(1)


@pytest.mark.parametrize(("gap", "smallest"), [(False, "2 players and 1 bot"), (True, "2 players and 2 bots")])
def test_the_lobbys_buttons_say_who_would_play(visit, server, gap, smallest):
    table_id, invite = invite_on(visit(HD, url="#/tv/help"))
    host = scan(visit, server, f"{server.url}/#/join/{table_id}/{invite}", "Ada", "sit")
    host.wait_for("[data-key=fill-up]")
    for name in ["Bo", "Cem", "Dunja"] if gap else ["Bo"]:
        body(Person(server).ask("POST", f"tables/{table_id}/join", invite=invite, name=name))
    for name in ["Bo", "Cem"] if gap else []:
        host.page.get_by_label(f"Clear the seat of {name}").click()
        expect(host.page.locator(".roster")).not_to_contain_text(name)
    expect(host.page.locator("[data-key=fill-up]")).to_have_text("Start with 2 players and 3 bots")
    expect(host.page.locator("[data-key=start-now]")).to_have_text(f"Start with {smallest}")
    host.press("[data-key=start-now]")
    host.wait_for(".stage")
    assert sum(bool(seat["bot"]) for seat in host.snapshot()["seats"]) == (2 if gap else 1)


def test_a_phone_shows_only_its_part_for_as_long_as_a_screen_shows_the_table(visit, server):
    evening = Evening(server, NAMES)
    phone = at_the_table(visit, evening, 0, time="running")
    switch, faces = phone.page.locator("[data-key=tv-switch]"), phone.page.locator(".board .face")
    expect(faces).to_have_count(3)
    assert switch.count() == 0
    television = showing(visit, evening)
    phone.press("[data-key=only-my-part]")
    expect(faces).not_to_have_count(3)
    phone.page.reload()
    expect(switch).to_have_attribute("aria-pressed", "true")
    assert not phone.sees("[data-key=only-my-part]")

    television.page.evaluate(HIDE_THE_PAGE)
    eventually(lambda: faces.count() == 3 or phone.page.clock.fast_forward(1000))
    assert switch.count() == 0


@pytest.mark.slow
def test_the_screen_goes_on_after_a_restart_and_a_new_release(visit, server, tmp_path, monkeypatch):
    evening = Evening(server, ["Anna", "Ben"], "uitbrekers")
    television = showing(visit, evening, cached=False)
    page = television.page
    server.kill()
    expect(page.locator(".notice")).to_have_text("No connection to the server.")
    become_next_release(built := shutil.copytree(WEB, tmp_path / "web", ignore=shutil.ignore_patterns("*.pack")))
    for module in ("page", "server.app"):
        monkeypatch.setattr(f"spieltisch.{module}.WEB", built)
    server.start()
    expect(page.locator("script[src$='-next.js']")).to_have_count(1)
    evening.table.finish()
    television.wait_for(PODIUM)
    expect(page.locator(".notice")).to_be_empty()


def test_a_remote_works_the_screen_and_localhost_gets_advice_in_place_of_a_qr_code(visit):
    television = visit(HD, url="#/tv/help", before=lambda page: page.add_init_script(COUNT_WAKE_LOCKS))
    page = television.page
    first = invite_on(television)
    expect(page.locator(".tv-invitation")).to_contain_text("spieltisch --lan")
    assert not television.sees(".qr")
    assert page.locator(".tv-invitation a").get_attribute("href").endswith("/".join(first))
    assert page.evaluate("locks") == 1

    page.keyboard.press("Enter")
    expect(page.locator("[data-key=full-screen]")).to_have_text("Leave full screen")
    for key in ("ArrowRight", "Enter", "ArrowRight", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("h1")).to_have_text("De Uitbrekers")
    assert television.stored("settings")["sound"]
    second = invite_on(television)
    assert second != first
    page.reload()
    assert invite_on(television) == second

    television.press("[data-key=home]")
    television.wait_for("[data-key=start]")
    assert page.evaluate("locks") == 0


def test_a_screen_without_the_servers_key_can_still_be_attached(visit, server):
    evening = Evening(server, NAMES)
    server.restart("--key=sesame-sesame-sesame")
    television = switch_on(visit)
    expect(television.page.locator(".alarm")).to_contain_text("key")
    attach(television, evening)
    television.wait_for(".board svg")
