"""The television as the table. All but the phone's moments want `--sizes television laptop --themes dark`."""

from tests.browser import seated
from tests.browser.gallery.studio import moment
from tests.browser.positions import first_position, new_table
from tests.browser.television import attach, code_on, invite_on
from tests.server.client import body, http
from tests.server.people import Evening

GUESTS = {"Ada": "fox", "Bo": "frog", "Annemarie-Wilhelmina": "panda"}
BOTS = [{"bot": "casual"}, {"bot": "skilled"}]


def _switch_on(studio, game="help", address="http://192.168.1.20:8000/"):
    def give_the_server_an_address(page):
        catalogue = body(http.get(f"{studio.server.url}/api/games")) | {"address": address}
        page.route("**/api/games", lambda route: route.fulfill(json=catalogue))

    television = studio.visit(f"#/tv/{game}", before=give_the_server_an_address)
    code_on(television)
    television.settle()
    return television


def _showing(studio, game, holds, names=("Ada", "Bo", "Cem", "Dunja"), **options):
    """A group's game at the first position that `holds`, and the table to play on at."""
    steps, _ = first_position(game, holds, players=len(names), **options)
    table = new_table(studio.server, game, [{"name": name} for name in names], {"steps": list(steps)}, **options)
    television = _switch_on(studio, game)
    group = body(table.ask(0, "GET", "group"))["id"]
    address = f"{studio.server.url}/api/groups/{group}/screens"
    body(http.post(address, json={"code": code_on(television)}, headers=table.headers(0)))
    television.wait_for(".board svg")
    return television, table


def _after_two_games(studio, game, names, bots):
    evening = Evening(studio.server, names, game, bots)
    evening.table.finish()
    for person in evening.people:
        body(evening.agree(person))
    evening.latest_table(*evening.people).finish()
    body(evening.agree(evening.people[1]))
    first = evening.table.opened
    kept = {"group": evening.group()["id"], "table": first["id"], "invite": first["invite"]}
    television = _switch_on(studio, game)
    # As if the screen had shown the evening's lobby.
    television.page.evaluate("kept => { localStorage['spieltisch.screenInvite'] = JSON.stringify(kept) }", kept)
    attach(television, evening)
    television.wait_for(".tv-side .qr path")
    television.settle()
    return television


def _at_the_end_of_a_part(television, table, part):
    first = table.look()["view"][part]
    while table.look()["view"][part] == first:
        table.take_any()
    television.wait_for(".tv-outcome")
    return television


def _phone_at(studio, game, holds):
    """The phone of the player whose turn it is, while a screen shows the table."""
    _, table = _showing(studio, game, holds)
    phone = seated.sit(studio.visit, table, table.look()["waiting_for"][0])
    phone.press("[data-key=taken-up]")
    phone.wait_for("[data-key=only-my-part]")
    return phone


@moment
def welcome(studio):
    return _switch_on(studio)


@moment
def on_localhost(studio):
    return _switch_on(studio, "uitbrekers", address=None)


@moment
def lobby(studio):
    television = _switch_on(studio, "uitbrekers")
    table, invite = invite_on(television)
    for name, portrait in GUESTS.items():
        guest = {"invite": invite, "name": name, "portrait": portrait}
        body(http.post(f"{studio.server.url}/api/tables/{table}/join", json=guest))
    television.wait_for(".tv-people li:nth-child(3) .portrait")
    return television


@moment
def help_turn(studio):
    return _showing(studio, "help", lambda view: len(view["row"]) >= 4 and view["round"] > 2)[0]


@moment
def help_with_five(studio):
    names = [*GUESTS, "Cem", "Maximilian"]
    return _showing(studio, "help", lambda view: view["phase"] == "helping" and len(view["row"]) >= 3, names)[0]


@moment
def help_round_end(studio):
    television, table = _showing(studio, "help", lambda view: view["phase"] == "helping" and len(view["row"]) >= 3)
    return _at_the_end_of_a_part(television, table, "round")


@moment
def help_result(studio):
    return _after_two_games(studio, "help", [*GUESTS], BOTS)


@moment
def race_betting(studio):
    television, table = _showing(studio, "uitbrekers", lambda view: view["phase"] == "betting")
    return studio.film(television, lambda: table.take_first(0))


@moment
def race_turn(studio):
    return _showing(studio, "uitbrekers", lambda view: len(view["moves"]) > 2 and any(view["boats"]))[0]


@moment
def race_result(studio):
    return _after_two_games(studio, "uitbrekers", [*GUESTS, "Cem"], BOTS)


@moment
def with_a_clock(studio):
    evening = Evening(studio.server, [*GUESTS], "help", BOTS[:1], terms={"turn_seconds": 120}, target=3)
    television = _switch_on(studio)
    attach(television, evening)
    television.wait_for(".clock")
    television.page.keyboard.press("ArrowDown")
    return television


@moment
def with_a_proposal(studio):
    evening = Evening(studio.server, [*GUESTS, "Cem", "Dunja", "Maximilian"], "uitbrekers")
    body(evening.table.ask(2, "POST", "abandon"))
    television = _switch_on(studio)
    attach(television, evening)
    television.wait_for(".tv-proposal")
    return television


@moment
def set_aside(studio):
    evening = Evening(studio.server, [*GUESTS], "uitbrekers", BOTS)
    body(evening.people[0].ask("PUT", f"{evening.path}/games/{evening.table.opened['id']}/shelved"))
    body(evening.agree(evening.people[1]))
    television = _switch_on(studio)
    attach(television, evening)
    television.wait_for(".tv-people .ready")
    television.settle()
    return television


@moment
def phone_offer(studio):
    return _phone_at(studio, "help", lambda view: len(view["row"]) >= 3 and len(view["legal"]) > 2)


@moment
def phone_hand(studio):
    phone = phone_offer(studio)
    phone.press("[data-key=only-my-part]")
    return phone


@moment
def phone_dice(studio):
    phone = _phone_at(studio, "uitbrekers", lambda view: len(view["moves"]) > 2 and any(view["boats"]))
    phone.press("[data-key=only-my-part]")
    return phone


@moment
def phone_after_the_bet(studio):
    phone = _phone_at(studio, "uitbrekers", lambda view: view["phase"] == "betting" and any(view["has_bet"]))
    for key in ("only-my-part", "fill", "bet"):
        phone.press(f"[data-key={key}]")
    return phone


@moment
def phone_code(studio):
    phone = phone_hand(studio)
    phone.press("[data-key=people]")
    phone.press("[data-key=link-screen]")
    phone.wait_for("[data-key=detach-screen]")
    return phone
