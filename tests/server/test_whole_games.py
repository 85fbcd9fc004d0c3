"""From an empty table to the record."""

import pytest

import spieltisch as st
from tests.engine.scripting import GAMES
from tests.server.client import BOT, PERSON, Table, body, refused


def replayed(table):
    return st.Record.from_json(body(table.record()))


@pytest.mark.parametrize("game", GAMES)
def test_people_play_over_http_and_are_shown_exactly_their_own_views(server, game):
    table = Table(server, game)
    assert refused(table.record())[0] == 409
    shown = table.finish()
    asked = [state.view(state.actor) for state in replayed(table).states() if state.actor not in (st.CHANCE, None)]
    assert [snapshot["view"] for snapshot in shown] == [view.to_json() for view in asked]
    assert [snapshot["legal"] for snapshot in shown] == [list(map(view.spell, view.legal_steps())) for view in asked]
    assert len({snapshot["prompt"] for snapshot in shown}) == len(shown)


@pytest.mark.parametrize("game", GAMES)
def test_a_person_plays_against_bots_and_the_record_replays(server, game):
    table = Table(server, game, [BOT, {"name": " Zoë <b> "}, {"bot": "random"}])
    assert [token is not None for token in table.opened["tokens"]] == [False, True, False]
    end = table.play_along(1)[-1]
    record = replayed(table)
    final = record.replay()
    assert (final.is_over, final.scores, final.winners) == (True, end["scores"], end["winners"])
    names = [seat["name"] for seat in end["seats"]]
    assert record.players == [f"{names[0]} (bot)", "Zoë <b>", f"{names[2]} (bot)"]
    assert (end["prompt"], end["legal"], end["waiting_for"]) == (None, [], [])
    assert table.record().headers["content-disposition"].startswith("attachment")


def test_each_of_several_races_asks_for_a_new_bet(server):
    shown = Table(server, seats=[BOT, PERSON], races=2).play_along(1)
    assert len({snapshot["prompt"] for snapshot in shown if len(snapshot["legal"]) == 630}) == 2


def test_no_two_tables_get_the_same_deal(server):
    deals = [Table(server, "help", hand_size=6) for _ in range(2)]
    one, other = ([table.look(seat)["view"]["hands"][seat] for seat in range(3)] for table in deals)
    assert one != other
