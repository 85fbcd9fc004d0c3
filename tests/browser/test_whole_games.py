"""Each game from the front page to its result."""

import pytest
from playwright.sync_api import expect

import spieltisch as st
from tests.browser.positions import has_one_step, seated_where
from tests.browser.visitor import CONTINUE, DESKTOP, GAMES, PHONE, RESULT, SHORT
from tests.server.client import http


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("by", "size"), [("mouse", DESKTOP), ("touch", PHONE), ("keyboard", DESKTOP)])
def test_a_game_is_played_to_its_end(visit, game, by, size):
    visitor = visit(size, by, settings={"sound": by == "mouse"}, reduced_motion="no-preference")
    visitor.start(game, **SHORT[game])
    visitor.play_until(RESULT)

    shown = visitor.page.locator(".panel .winner th").all_inner_texts()
    visitor.press("[data-key=look-back]")
    with visitor.page.expect_download() as download:
        visitor.press("[data-key=download]")
    record = st.Record.read(download.value.path())
    final = record.replay()
    assert (record.game, final.is_over) == (game, True)
    assert sorted(shown) == sorted(record.players[seat].removesuffix(" (bot)") for seat in final.winners)


def test_play_again_opens_a_new_table_with_the_same_seats_and_options(visit, server):
    visitor = visit()
    visitor.start("help", players=3, people=["Ada"], **SHORT["help"], zap="remove_last")
    visitor.skip_to_the_result()
    first = visitor.table_id
    visitor.press("[data-key=again]")
    visitor.page.wait_for_url(lambda url: first not in url)
    old, new = (http.get(f"{server.url}/api/tables/{table}").json() for table in (first, visitor.table_id))
    assert (new["seats"], new["view"]["options"]) == (old["seats"], old["view"]["options"])
    assert (new["seats"][0]["name"], new["view"]["options"]["zap"]) == ("Ada", "remove_last")


def test_the_end_of_a_round_waits_and_says_why_also_after_a_reload(visit, server):
    visitor, _, _ = seated_where(visit, server, "help", has_one_step, then=lambda view: view["round"] == 2, players=4)
    visitor.play_until(CONTINUE)
    assert visitor.status == "Round 1 is over"
    assert "was stuck" in visitor.page.locator(".panel").inner_text()
    assert visitor.page.locator(".bubble.calls").count() == 1
    assert visitor.page.locator(".won").count() in (1, 2)
    visitor.page.reload()
    expect(visitor.page.locator(".panel")).to_contain_text("was stuck")


def test_after_each_race_every_bet_is_turned_up(visit, server):
    options = {"players": 3, "path_length": 8, "races": 2}
    visitor, _, _ = seated_where(visit, server, "uitbrekers", has_one_step, lambda view: view["race"] == 2, **options)
    visitor.play_until(CONTINUE)
    assert visitor.page.locator(".bets :is(.right, .wrong)").count() == 3 * 7
    visitor.act()
    visitor.wait_for_my_move()
    assert visitor.status.startswith("Who will escape in boat 1")
