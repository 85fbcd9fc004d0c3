"""A date gives everybody the same game, in which nothing helps the player."""

import json
from collections import Counter
from dataclasses import replace
from datetime import date, datetime, timedelta
from pathlib import Path

import pytest

import spieltisch as st
from spieltisch.browser.opening import WantedSeat, WantedTable, new_table, rematch_of
from spieltisch.games import GAMES
from spieltisch.queries import coaching
from spieltisch.queries.expert_games import ExpertGame, played_on
from spieltisch.tables import answers, daily, leaving, proposals, seating
from spieltisch.tables.bot_turn import after_bot
from spieltisch.tables.characters import CHARACTERS
from spieltisch.tables.refusals import Refusal
from spieltisch.tables.snapshots import snapshot
from spieltisch.tables.sources import Sources
from tests.tables.test_luck import after_a_step, finished

DAY = "2027-01-31"
ANNA = WantedSeat("Anna")
PINNED = json.loads((Path(__file__).parents[1] / "stored/daily.json").read_bytes())


def opened(game="help", is_finished=False, **changes):
    wanted = replace(WantedTable(game, [ANNA], daily=DAY), **changes)
    return seating.new_table(wanted, "table", "group", Sources(), is_finished)


def refusal_of(attempt, *arguments, **named):
    with pytest.raises(Refusal) as raised:
        attempt(*arguments, **named)
    return raised.value.code, raised.value.facts.get("field")


@pytest.mark.parametrize("pinned", PINNED, ids=lambda pinned: f"{pinned['game']} {pinned['daily']}")
def test_a_date_gives_what_it_always_gave(pinned):
    table = opened(pinned["game"], daily=pinned["daily"])
    assert (table.terms.luck, [seat.name for seat in table.seats[1:]]) == (pinned["luck"], pinned["opponents"])


def test_each_day_has_its_own_luck_and_one_opponent_of_each_level():
    games = [st.load("help"), st.load("uitbrekers")]
    days = [(game, str(date(2027, 1, 1) + timedelta(days))) for game in games for days in range(365)]
    assert len({daily.luck_of(*day)[-24:] for day in days}) == len(days)
    line_ups = [daily.opponents_of(*day) for day in days]
    assert all(CHARACTERS[seat.name] == seat.bot for seats in line_ups for seat in seats)
    orders = Counter(tuple(seat.bot for seat in seats) for seats in line_ups)
    assert {tuple(sorted(order)) for order in orders} == {("casual", "skilled", "strong")}
    assert len(orders) == 6


def test_nothing_helps_the_player_and_the_luck_stays_secret_until_the_end():
    table = opened()
    while table.bot_turn or not any(step.author == "person" for step in table.latest_steps.values()):
        table = after_a_step(table, st.Rng(1))
    shown = json.loads(snapshot(table, 0))
    assert [shown[field] for field in ("daily", "hints", "takebacks", "takeback")] == [DAY, False, False, None]
    assert table.terms.luck[-24:].encode() not in snapshot(table, 0) + snapshot(table, None)
    assert refusal_of(coaching.view_to_advise, table, 0)[0] == "no_hints"
    assert refusal_of(proposals.asked_to_take_back, table, 0, table.version)[0] == "no_takebacks"
    assert refusal_of(seating.handed_over, table, 0, "expert", 0, [0])[0] == "no_stand_in"
    left = leaving.left(table, 0)
    assert (left.ending, left.outcome, left.bot_turn) == ("abandoned", None, None)
    assert json.loads(snapshot(finished(table), 0))["luck"] == table.terms.luck


def test_a_rematch_is_an_ordinary_game():
    table = finished(opened())
    rematch = rematch_of(table, table)
    assert (rematch.terms.daily, rematch.allows_hints, rematch.allows_takebacks) == (None, True, True)
    assert rematch.terms.luck not in (None, table.terms.luck)


@pytest.mark.parametrize(
    ("changes", "field"),
    [
        ({"options": {"target": 1}}, "options"),
        ({"options": {"players": 3}}, "options"),
        ({"luck": "mine"}, "luck"),
        ({"hints": True}, "hints"),
        ({"turn_seconds": 60}, "turn_seconds"),
        ({"steps": ["draw 7"]}, "steps"),
        ({"seats": []}, "seats"),
        ({"seats": [WantedSeat()]}, "seats"),
        ({"seats": [WantedSeat(bot="expert")]}, "seats"),
        ({"seats": [ANNA, WantedSeat("Ben")]}, "seats"),
        ({"seats": [ANNA, *[WantedSeat(bot="random")] * 3]}, "seats"),
    ],
)
def test_its_terms_cannot_be_changed(changes, field):
    assert refusal_of(opened, **changes) == ("not_daily", field)


@pytest.mark.parametrize("day", ["", "today", "2027-02-30", "2027-1-31", "20270131", "2027-W04-7", "2027-01-31\n"])
def test_a_date_has_one_spelling(day):
    assert refusal_of(opened, daily=day) == ("bad_field", "daily")


def test_a_date_lasts_from_its_start_in_kiribati_to_its_end_on_baker_island():
    for moment in ("2027-01-30T10:00Z", "2027-02-01T11:59Z"):
        daily.must_be_today(DAY, datetime.fromisoformat(moment))
    for moment in ("2027-01-30T09:59Z", "2027-02-01T12:00Z"):
        assert refusal_of(daily.must_be_today, DAY, datetime.fromisoformat(moment))[0] == "not_today"


@pytest.mark.parametrize("game", GAMES)
def test_a_game_from_elsewhere_must_have_had_the_days_luck(game):
    table = finished(opened(game))
    seats = [ANNA, *(WantedSeat(bot=seat.bot) for seat in table.seats[1:])]
    added = opened(game, True, seats=seats, options=table.state.game.options, steps=list(table.steps))
    assert (added.outcome, added.terms.luck) == (table.outcome, table.terms.luck)
    daily.check_luck(table.state.game, DAY, table.steps)
    assert refusal_of(daily.check_luck, table.state.game, "2027-02-01", table.steps) == ("not_daily", "steps")


def test_a_device_opens_one_table_for_a_day_whatever_the_name():
    def table_id(name="Anna", **changes):
        return new_table(
            {"game": "help", "daily": DAY, "seats": [{"name": name}], "secret": "a"} | changes, Sources()
        ).id

    assert table_id() == table_id("Anne")
    assert len({table_id(), table_id(secret="b"), table_id(game="uitbrekers"), table_id(daily="2027-02-01")}) == 4


@pytest.mark.parametrize("game", GAMES)
def test_expert_meets_the_persons_luck_and_opponents_in_parts_of_any_size(game):
    whole, in_parts = played_on(ExpertGame(game, DAY), 10_000), ExpertGame(game, DAY)
    while not in_parts.result:
        in_parts = played_on(in_parts, 7)
    assert in_parts == whole
    table = opened(game)
    while not table.is_over:
        copied = whole.steps[len(table.steps)]
        table = after_bot(table) if table.bot_turn else answers.answered(table, 0, table.prompts[0], copied)
    assert (table.steps, table.outcome.scores) == (whole.steps, whole.result["scores"])
