"""A host starts a game without waiting for the open seats."""

import pytest

import spieltisch as st
from spieltisch.tables.moments import moments_between
from tests.server.client import BETS, BOT, OPEN, PERSON, Table, body, coded, http, receive, receive_until

BLIP = {**BOT, "character": "Blip"}


def names(seen):
    return [seat["name"] for seat in seen["seats"]]


@pytest.mark.parametrize(
    ("game", "seats", "playing"),
    [
        ("uitbrekers", [PERSON, PERSON, OPEN, OPEN], ["North", "North"]),
        ("help", [PERSON, OPEN, OPEN, OPEN, OPEN], ["North", "Wobble", "Wobble 2"]),
        ("help", [PERSON, OPEN, PERSON, OPEN, BLIP], ["North", "Blip", "North"]),
        ("uitbrekers", [OPEN, PERSON, OPEN], ["Wobble", "North"]),
        ("help", [PERSON, OPEN, BLIP], ["North", "Blip", "Wobble"]),
    ],
)
def test_open_seats_go_as_far_as_the_game_allows_and_no_person_moves(server, game, seats, playing):
    table, host = Table(server, game, seats), seats.index(PERSON)
    assert [table.ask(host, "POST", "start", bot="random").status_code for _ in range(2)] == [204, 204]
    assert names(table.look()) == playing
    server.restart()
    table.finish()
    assert st.Record.from_json(body(table.record())).replay().game.players == len(playing)
    assert len(table.at(server.url, table.rematch()).look()["seats"]) == len(playing)


def test_another_process_and_a_socket_that_lags_go_on_with_the_smaller_game(site):
    one, other = site
    table = Table(one, "uitbrekers", [BOT, PERSON, OPEN, OPEN])
    with one.store() as store, table.at(other.url).follow(1) as socket:
        lobby = store.latest(table.opened["id"])
        assert len(receive(socket)["seats"]) == 4
        assert table.ask(1, "POST", "start").is_success
        assert receive_until(socket, lambda seen: seen["has_started"])["view"]["options"]["players"] == 2
        table.at(other.url).finish()
        moments = list(moments_between(lobby, store.latest(lobby.id, lobby)))
    assert len(moments) > 5
    assert {(len(moment.seats), moment.state.game.players) for moment in moments} == {(2, 2)}


def test_a_game_from_a_record_keeps_its_seats(server):
    table = Table(server, "uitbrekers", [PERSON, PERSON, OPEN], terms={"steps": BETS[:1]})
    assert table.ask(0, "POST", "start").is_success
    assert names(table.look()) == ["North", "North", "Rusty"]


def test_neither_a_closed_lobby_nor_an_unknown_bot_starts(server):
    table = Table(server, seats=[PERSON, PERSON, OPEN])
    assert coded(table.ask(0, "POST", "start", bot="nobody"))[1] == "unknown_bot"
    assert http.delete(table.url, headers=table.headers(0)).is_success
    assert coded(table.ask(0, "POST", "start"))[1] == "table_closed"
