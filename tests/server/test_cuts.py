"""A table's history is cut back, as a takeback does it."""

import pytest

import spieltisch as st
from spieltisch.server.storage.table_rows import TableWrite
from spieltisch.tables.refusals import NotNow
from tests.engine.scripting import GAMES
from tests.server.client import BETS, BOT, PERSON, Table, body, coded, receive, receive_until
from tests.support.server import Server
from tests.support.waiting import eventually


def cut_back(server, table, version, seat=0):
    """By another process. Returns the cut's version."""
    with server.store() as store:
        before = store.latest(table.opened["id"])
        assert store.commit([[TableWrite(before, before.cut_back(version, seat))]]).failed == {}
    return table.look()["cut"]["version"]  # on SQLite, it takes a look for the server to notice


def apart_from_the_cut(snapshot):
    return snapshot | {"version": None, "prompt": bool(snapshot["prompt"]), "cut": None, "cuts": None}


@pytest.mark.parametrize("game", GAMES)
def test_the_game_is_as_it_was_under_a_higher_version_and_new_prompts(tmp_path, database_url, game):
    with Server(tmp_path, database_url=database_url) as server:
        table = Table(server, game, target=3) if game == "help" else Table(server, game)
        shown = [table.take_any() for _ in range(4)]
        then = [table.look(seat) for seat in (0, 1, 2, None)]
        shown += [table.take_any() for _ in range(3)]
        latest = table.look()["version"]
        assert cut_back(server, table, then[0]["version"], seat=1) == latest + 1
        cut = [table.look(seat) for seat in (0, 1, 2, None)]
        assert [*map(apart_from_the_cut, cut)] == [*map(apart_from_the_cut, then)]
        assert cut[0]["cut"] == {"version": latest + 1, "steps": then[0]["version"], "seat": 1, "had_revealed": False}
        server.restart()
        assert [table.look(seat) for seat in (0, 1, 2, None)] == cut

        shown += table.finish()
        assert len({asked["prompt"] for asked in shown}) == len(shown)
        assert st.Record.from_json(body(table.record())).replay().view(0).to_json() == table.look(0)["view"]


def test_a_step_that_was_cut_is_not_taken_again_by_a_late_resend(server):
    table = Table(server, "help")
    asked = table.take_any()
    version = cut_back(server, table, asked["version"])
    assert coded(table.send(asked["seat"], asked["legal"][0], asked["prompt"])) == (
        409,
        "cut_back",
        {"version": version},
    )
    again = table.take_any()
    assert coded(table.send(again["seat"], again["legal"][0], again["prompt"]))[1] == "already_stored"


def test_bets_that_were_stored_before_the_one_that_is_cut_stay(server):
    table = Table(server)
    table.take(2, BETS[2])
    then = table.take(1, BETS[1])
    table.take(0, BETS[0])
    cut_back(server, table, then["version"])
    assert apart_from_the_cut(table.look(1)) == apart_from_the_cut(then)
    table.take(0, BETS[1])
    table.finish()
    assert body(table.record())["steps"][:3] == [BETS[1], BETS[1], BETS[2]]


@pytest.mark.parametrize("history", ["all", "new"])
def test_a_socket_is_told_of_the_cut_and_its_pieces_still_add_up(server, history):
    table, events, cuts = Table(server, races=2), [], []
    with table.follow(1, history=history) as socket:
        for move in range(14):
            whole = table.look(1)
            while True:
                piece = receive(socket)
                events[piece["history_from"] :] = piece["view"]["history"]
                if piece["version"] == whole["version"]:
                    break
            assert (events, piece["cut"]) == (whole["view"]["history"], whole["cut"])
            if move in (7, 8, 11):
                cuts.append(cut_back(server, table, whole["version"] - 4))
            else:
                table.take_any()
    assert piece["cut"]["version"] == cuts[-1] > cuts[0]


def test_catching_up_across_a_cut_shows_nothing_that_was_cut(server):
    table = Table(server, "help", target=3)
    start = table.look()["version"]
    table.take_any()
    seen = table.look()["version"]
    table.take_any()
    cut_back(server, table, start)
    missed = []
    for _ in range(2):
        table.take_any()
        missed.append(table.look())
    for since in (0, seen):
        with table.follow(since=since) as socket:
            assert [receive(socket) for _ in missed] == missed


def test_a_bot_plays_on_from_a_cut(server):
    table = Table(server, seats=[BOT, PERSON])
    eventually(lambda: table.look()["waiting_for"] == [1])
    with table.follow() as socket:
        version = cut_back(server, table, 0)
        assert receive_until(socket, lambda shown: shown["version"] > version)["waiting_for"] == [1]


def test_a_finished_game_is_not_cut(server):
    table = Table(server, "help")
    table.finish()
    with pytest.raises(NotNow, match="over"):
        cut_back(server, table, 0)
