"""A luck text through the HTTP API. tests/tables/test_luck.py has what it gives."""

import pytest

from tests.server.client import BOT, OPEN, PERSON, Table, body, coded, http

ALONE = [PERSON, BOT, BOT]


@pytest.mark.parametrize("game", ["help", "uitbrekers"])
def test_the_text_of_a_finished_game_gives_that_game_again_in_another_process(site, game):
    first = Table(site[0], game, ALONE)
    *playing, last = first.play_along(0)
    assert last["luck"] not in str(playing)
    again = Table(site[0], game, ALONE, {"luck": last["luck"]}).at(site[1].url)
    assert again.play_along(0)[-1]["luck"] == last["luck"]
    assert body(again.record())["steps"] == body(first.record())["steps"]
    assert first.at(site[0].url, first.rematch()).play_along(0)[-1]["luck"] not in (None, last["luck"])


@pytest.mark.parametrize("other", [PERSON, OPEN])
def test_a_table_for_more_than_one_person_refuses_a_luck_text(server, other):
    wanted = {"game": "help", "seats": [PERSON, other, BOT], "luck": "ours"}
    assert coded(http.post(f"{server.url}/api/tables", json=wanted)) == (422, "not_alone", {})
