"""A correction of the rules changes no finished game."""

import json

from spieltisch.games import GAMES
from tests.server.client import PERSON, Table, body, coded, http
from tests.server.troubled_games import Corrected, Troubled


def played(server, *steps):
    table = Table(server, "troubled", [PERSON, PERSON], limit=20)
    for step in steps:
        table.take(table.look()["waiting_for"][0], step)
    return table


def result(table):
    shown = table.look(0)
    fields = ["version", "is_over", "scores", "winners", "wins", "waiting_for", "rules_revision"]
    return [shown[field] for field in fields], body(table.record())


def test_outcomes_stand_and_an_unfinished_game_goes_on_if_it_can(troubles, server):
    scored_otherwise, now_illegal = played(server, "stop", "stop"), played(server, "roll", "roll", "stop", "stop")
    goes_on, stuck = played(server, "roll"), played(server, "roll", "roll")
    before = [result(scored_otherwise), result(now_illegal)]
    ((outcome, revision),) = server.sql(
        f"SELECT outcome, rules_revision FROM tables WHERE id = '{now_illegal.opened['id']}'"
    )
    assert (json.loads(outcome), revision) == (
        {field: now_illegal.look()[field] for field in ("scores", "winners")},
        1,
    )

    GAMES["troubled"] = Corrected
    server.restart()
    assert [result(scored_otherwise), result(now_illegal)] == before
    assert now_illegal.play_along(since=0)[-1] == now_illegal.look()
    rematch = now_illegal.at(server.url, now_illegal.rematch()).look()
    assert (rematch["wins"], rematch["rules_revision"]) == (now_illegal.look()["wins"], 2)
    assert coded(http.get(stuck.url))[1] == "table_set_aside"
    goes_on.take_any()
    assert goes_on.look()["rules_revision"] == 2

    GAMES["troubled"] = Troubled
    server.restart()
    assert coded(http.get(goes_on.url))[1] == "table_set_aside"  # older rules do not touch a newer game
    assert stuck.look()["waiting_for"]
