"""Bots are characters, and people have a portrait and a colour."""

from functools import partial

import pytest

import spieltisch as st
from spieltisch.bots import BOTS
from spieltisch.cli.play.seating import open_table
from spieltisch.server.storage.tally_rows import recount
from spieltisch.tables.characters import with_bots_named
from spieltisch.tables.seat import Seat
from tests.server.client import BOT, OPEN, PERSON, Table, body, coded, http, receive, receive_until
from tests.server.people import Evening, Person

FOX, OWL = {"portrait": "fox", "colour": "coral"}, {"portrait": "owl", "colour": "mint"}
NO_LOOKS = {"portrait": None, "colour": None}


def names(table):
    return [seat["name"] for seat in table.look()["seats"]]


def looks(shown):
    return {field: shown[field] for field in NO_LOOKS}


@pytest.mark.parametrize(
    ("wanted", "given"),
    [
        ([("", "casual")] * 5, ["Rusty", "Pixel", "Blip", "Rusty 2", "Pixel 2"]),
        ([("", "random"), ("rusty", None), ("", "casual"), ("", "random")], ["Wobble", "rusty", "Pixel", "Wobble 2"]),
        ([("", "casual"), ("Rusty", "casual")], ["Pixel", "Rusty"]),
        ([("Okto", "expert"), ("Okto", "expert"), ("Okto", "strong")], ["Okto", "Okto 2", "Turbo"]),
        ([("Blip", None), ("Blip", "casual")], ["Blip", "Blip 2"]),
        ([("Bot 1", "casual"), ("Rusty 2", "casual")], ["Rusty", "Rusty 2"]),
    ],
)
def test_a_bot_gets_the_character_wished_for_or_else_the_first_free_one_of_its_level(wanted, given):
    named = with_bots_named([Seat(*each) for each in wanted])
    assert [seat.name for seat in named] == given
    assert with_bots_named(named) == named


def test_the_catalogue_has_characters_for_every_level_and_a_table_gets_them_in_that_order(server):
    characters = body(http.get(f"{server.url}/api/games"))["characters"]
    for level in BOTS:
        offered = [each["name"] for each in characters if each["level"] == level]
        assert names(Table(server, "help", [OPEN, OPEN, *[{"bot": level}] * len(offered)]))[2:] == offered != []


def test_a_character_can_be_asked_for_at_a_new_table_in_a_lobby_and_for_the_next_game(server):
    anna = Person(server)
    table = Table(server, "help", [PERSON, {**BOT, "character": "Blip"}, OPEN], by=anna)
    assert coded(table.ask(0, "PUT", "seats/2", **BOT, character="Rusti"))[:2] == (422, "unknown_character")
    assert table.ask(0, "PUT", "seats/2", bot="random", character="Blip").is_success
    assert names(table) == ["North", "Blip", "Wobble"]
    table.finish()
    assert body(table.record())["players"] == ["North", "Blip (bot)", "Wobble (bot)"]

    group = body(table.ask(0, "GET", "group"))
    own, *bots = group["next"]["seats"]
    assert [seat["character"] for seat in bots] == ["Blip", "Wobble"]
    plan = lambda *seats: anna.ask("PUT", f"groups/{group['id']}/next", game="help", seats=[own, *seats])  # noqa: E731
    assert coded(plan(BOT, {**BOT, "character": "Bot 1"}))[:2] == (422, "unknown_character")
    seats = body(plan(BOT, {**BOT, "character": "Rusty"}))["next"]["seats"]
    assert [seat["character"] for seat in seats] == [None, "Pixel", "Rusty"]


@pytest.mark.parametrize("stored_as", ["Blip", "Bot 1"])
def test_a_bot_keeps_its_wins_when_someone_before_it_leaves(server, stored_as):
    evening = Evening(server, ("Anna", "Ben"), bots=[{**BOT, "character": "Blip"}])
    evening.table.finish()
    evening.table.ask(1, "POST", "leave")
    server.sql(f"UPDATE seats SET name = '{stored_as}' WHERE bot IS NOT NULL")
    server.sql("""UPDATE tables SET outcome = '{"scores": [0, 0, 1], "winners": [2]}'""")
    with server.store() as store:  # as an upgrade counts an earlier release's games
        store.commit([[partial(recount, table=store.latest(evening.table.opened["id"]))]])
    server.restart()
    assert names(evening.table) == ["Anna", "Ben", stored_as]
    rematch = evening.table.at(server.url, evening.table.rematch(0))
    assert names(rematch) == {"Blip": ["Anna", "Rusty", "Blip"], "Bot 1": ["Anna", "Pixel", "Rusty"]}[stored_as]
    assert rematch.look()["wins"] == [0, 0, 1]


def test_looks_are_shown_everywhere_and_last_through_a_rematch(site):
    one, other = site
    anna = Person(one)
    table = Table(one, "help", [{"name": "Anna", **FOX}, OPEN, BOT], by=anna)
    body(table.join("Ben", **OWL))
    assert [looks(seat) for seat in table.at(other.url).look()["seats"]] == [FOX, OWL, NO_LOOKS]
    table.finish()
    group = body(table.ask(1, "GET", "group"))
    guest = {"key": group["key"], "name": "Cem", "portrait": "cat"}
    group = body(Person(one, "Cem").ask("POST", f"groups/{group['id']}/members", **guest))
    everyone = [FOX, OWL, {"portrait": "cat", "colour": None}]
    assert [looks(member) for member in group["members"]] == everyone
    assert [looks(seat) for seat in group["games"][0]["seats"]] == [FOX, OWL, NO_LOOKS]
    listed = anna.at(other).get("me/tables")
    assert [looks(member) for member in listed["groups"][0]["members"]] == everyone
    assert looks(listed["tables"][0]["seats"][1]) == OWL
    anna.ask("DELETE", f"groups/{group['id']}/members/{group['members'][2]['id']}")
    assert [looks(seat) for seat in table.at(other.url, table.rematch()).look()["seats"]] == [FOX, OWL, NO_LOOKS]


def test_a_seat_is_changed_by_its_owner_during_play_and_stays_so_at_the_next_game(site):
    one, other = site
    evening = Evening(one)
    table, before = evening.table, evening.table.look(1)
    assert coded(table.ask(0, "PATCH", "seats/1", name="Nitwit"))[:2] == (403, "owner_only")
    with table.at(other.url).follow(0) as socket:
        receive(socket)
        assert table.ask(1, "PATCH", "seats/1", name="Benno", **OWL).status_code == 204
        assert (
            receive_until(socket, lambda seen: seen["seats"][1]["name"] == "Benno")["seats"][1].items() >= OWL.items()
        )
    assert table.ask(1, "PATCH", "seats/1", colour="sky").status_code == 204
    assert [table.look(1)[field] for field in ("prompt", "view")] == [before["prompt"], before["view"]]
    table.finish()

    anna, ben, _ = evening.people
    path = f"{evening.path}/members/{evening.member('Anna')}"
    assert coded(ben.ask("PATCH", path, name="Nitwit"))[:2] == (403, "owner_only")
    body(anna.ask("PATCH", path, **FOX))
    seats = table.at(other.url, table.rematch()).look()["seats"]
    assert [(seat["name"], looks(seat)) for seat in seats[:2]] == [("Anna", FOX), ("Benno", OWL | {"colour": "sky"})]


def test_a_persons_looks_reach_their_other_devices_and_fill_the_gaps_in_a_merge(server):
    anna, earlier = Person(server), body(http.post(f"{server.url}/api/people", json={"name": "A", **OWL}))["token"]
    assert anna.ask("PATCH", "me", portrait="fox").status_code == 204
    assert anna.ask("POST", "me/merge", token=earlier).status_code == 204
    me = anna.further_device().get("me")
    assert (me["name"], looks(me)) == ("Anna", {"portrait": "fox", "colour": "mint"})


@pytest.mark.parametrize("odd", ["", "Fox", "<b>", "fox\n", "f" * 25, 7])
def test_a_look_is_a_short_plain_id(server, odd):
    assert coded(Table(server).ask(0, "PATCH", "seats/0", portrait=odd)) == (422, "bad_field", {"field": "portrait"})


def test_deleting_a_person_erases_their_looks(server):
    evening = Evening(server)
    ben = evening.people[1]
    assert ben.ask("PATCH", "me", **OWL).is_success
    assert evening.table.ask(1, "PATCH", "seats/1", **OWL).is_success
    assert ben.ask("DELETE", "me").is_success
    for rows in ("people", "members", "seats"):
        assert server.sql(f"SELECT * FROM {rows} WHERE portrait IS NOT NULL OR colour IS NOT NULL") == []


def test_whoever_has_been_dropped_from_a_group_cannot_rename_their_old_seat(server):
    evening = Evening(server)
    evening.table.finish()
    assert evening.table.ask(1, "PATCH", "seats/1", name=None).status_code == 204
    assert evening.people[0].ask("DELETE", f"{evening.path}/members/{evening.member('Ben')}").is_success
    assert coded(evening.table.ask(1, "PATCH", "seats/1", name="Anna cheats"))[:2] == (403, "not_a_member")
    assert names(evening.table) == ["Anna", "Ben", "Cem"]


def test_the_terminal_plays_on_from_a_record_with_each_characters_level():
    state = st.load("help", players=3).new_state()
    table, _ = open_table(state, ["Wobble (bot)", "Rusty", "Okto 2 (bot)"], None, "", None, 1)
    assert [seat.bot for seat in table.seats] == ["random", None, "expert"]
