"""Hints, verdicts, the chart and the tells."""

import json
import pickle
from dataclasses import replace
from itertools import islice

import pytest

import spieltisch as st
from spieltisch.bots import coach
from spieltisch.bots.evaluator import Evaluator
from tests.engine.generators import for_any, moment
from tests.engine.help_table import before_the_deal, dealt, fail_to_help, turns
from tests.engine.scripting import GAMES, choices, finish, play, seen
from tests.engine.test_reasons import is_one_step
from tests.engine.uitbrekers_table import IN_ORDER, race_until, roll, started, turn, with_aboard
from tests.support.sample_records import played
from tests.support.third_game import ROLL, Nerve

LIGHT = 0.005


def before_a_blunder():
    """Seat 1's 11 would leave the next player stuck, and seat 1 all but unable to help."""
    return turns(dealt("1 2", "3 11", "4 5", specials=[0, 0, 0, 0], target=1), "play 1")


def is_plain(data):
    return json.loads(json.dumps(data)) == data


def test_the_functions_can_be_sent_to_another_process():
    functions = [coach.hint, coach.judge, coach.winning_chances, coach.tells]
    assert pickle.loads(pickle.dumps(functions)) == functions


@pytest.mark.parametrize("name", GAMES)
def test_a_hint_is_the_experts_choice(name):
    for state in islice(filter(is_one_step, choices(st.load(name), seed=2)), 0, 15, 5):
        view = state.view(state.actor)
        hint = coach.hint(view, seed=1, effort=LIGHT)
        assert is_plain(hint)
        assert state.parse(hint["step"]) == st.bot("expert", seed=1, effort=LIGHT).choose(view)


def test_the_other_step_is_casuals_or_else_the_runner_up():
    kinds = set()
    for seed, state in enumerate(islice(choices(st.load("help"), seed=2), 12)):
        view = state.view(state.actor)
        hint, casual = coach.hint(view, seed, LIGHT), st.bot("casual").choose(view)
        step = view.parse(hint["step"])
        if "other" in hint:
            alike = view.game.parts.alike(view, step)
            ranked = [casual, *view.game.parts.evaluator(view, st.Rng(1), 1).candidates(), *view.legal_steps()]
            assert view.parse(hint["other"]["step"]) == next(other for other in ranked if other not in alike)
            kinds.add(casual in alike)
    assert kinds == {True, False}


class Scripted(Evaluator):
    """Stopping is worth 0.5 and rolling 0.4, but the search likes rolling, by a hunch or for its hurry."""

    def __init__(self, view, rng, hunch=0.0, hurry=0.0, rolling=0.4):
        super().__init__(view, rng)
        self.trust, self.liking, self.hurry, self.rolling = 1e6 if hunch else 0.0, hunch, hurry, rolling

    def hunch(self, step):
        return self.liking * (step == ROLL)

    def simulate(self, step):
        return self.rolling + self.hurry * self.hurries if step == ROLL else 0.5


def hint_of(**script):
    class Played(Nerve):
        def load_parts(self):
            return replace(super().load_parts(), evaluator=lambda view, rng, effort: Scripted(view, rng, **script))

    return coach.hint(play(Played({}).new_state(), "deal 1, deal 1, lead 0").view(0), seed=1, effort=0.05)


def test_a_step_is_never_shown_with_a_lower_chance_than_the_other():
    level = pytest.approx(0.499)
    bare = {"step": "roll", "facts": {}}
    assert hint_of(hunch=1.0, rolling=0.498) == {
        **bare,
        "reason": "close_call",
        "chance": level,
        "other": {"step": "stop", "chance": level},
    }
    assert hint_of(hurry=0.2) == {**bare, "reason": "no_dragging"}
    assert hint_of(hunch=1.0) == {**bare, "reason": "in_doubt"}


def test_a_bet_has_no_other_step():
    hint = coach.hint(st.load("uitbrekers").new_state().view(0), seed=1)
    assert (hint["reason"], hint.keys()) == ("any_bet", {"step", "reason", "facts"})


def test_the_move_that_ends_one_of_several_races_is_explained():
    state = roll(race_until(started(path_length=8, races=2), 5), purple=5, black=1)
    view = state.view(state.actor)
    assert coach.hint(view, seed=1, effort=LIGHT)["reason"] == "any_order"


def test_a_forced_step_is_called_so_and_is_no_mistake():
    view = dealt("3 4", "7 8", "9 9").view(0)
    assert coach.hint(view) == {"step": "play 3", "reason": "only_step", "facts": {}}
    assert coach.judge(view, view.parse("play 3")) is None


def test_no_bet_is_a_mistake():
    view = st.load("uitbrekers").new_state().view(0)
    assert [coach.judge(view, bet, seed=bet) for bet in range(0, 630, 63)] == [None] * 10


def test_a_blunder_is_named_with_the_better_step_and_its_cost():
    view = before_a_blunder().view(1)
    verdict = coach.judge(view, view.parse("play 11"), seed=1, effort=0.05)
    assert is_plain(verdict)
    assert (verdict["step"], verdict["reason"]) == ("play 3", "can_help")
    assert verdict["other"]["step"] == "play 11"
    assert verdict["cost"] == verdict["chance"] - verdict["other"]["chance"]
    assert 0.05 < verdict["cost"] < 0.6
    assert coach.judge(view, view.parse("play 3"), seed=1, effort=0.05) is None


def test_an_order_of_moves_that_makes_no_difference_is_no_mistake():
    view = roll(started(), red=1, orange=3, yellow=5).view(0)
    assert [coach.judge(view, step, seed=step, effort=LIGHT) for step in view.legal_steps()] == [None] * 3


def test_bad_requests_are_refused():
    state = before_a_blunder()
    with pytest.raises(st.IllegalStep, match="not to act"):
        coach.hint(state.view(0))
    with pytest.raises(st.IllegalStep, match="'play 5' is not one of this seat's choices"):
        coach.judge(state.view(1), state.parse("play 5"))
    with pytest.raises(st.BadOption, match="effort"):
        coach.winning_chances(state, effort=0)
    with pytest.raises(ValueError, match="no seat 3"):
        coach.tells(state, 3)


@for_any(examples=25)
def test_winning_chances_are_shares_at_any_moment_and_change_nothing(game, seed):
    state, _ = moment(game, seed)
    before = seen(state, 0)
    shares = coach.winning_chances(state, seed=1, effort=LIGHT)
    assert (len(shares), sum(shares)) == (game.players, pytest.approx(1))
    assert min(shares) >= 0
    assert seen(state, 0) == before


def test_a_lead_in_points_shows_in_the_chart():
    state = fail_to_help(fail_to_help(before_the_deal(players=3), helper=0), helper=1)
    shares = coach.winning_chances(state, seed=1, effort=0.05)
    assert state.scores == [0, 0, 2]
    assert shares[2] > 0.6


def test_a_race_that_goes_as_one_seat_bet_shows_in_the_chart():
    assert coach.winning_chances(with_aboard(5), seed=1)[0] > 0.99
    assert coach.winning_chances(with_aboard(7)) == [1, 0]
    assert coach.winning_chances(with_aboard(7, bets=[IN_ORDER] * 2)) == [0.5, 0.5]
    assert 0.75 < coach.winning_chances(with_aboard(7, races=2), seed=1)[0] < 1


def test_luck_and_everyones_choices_add_up_to_the_result():
    state = played("uitbrekers", 2, players=3, path_length=8)
    sums = coach.fortunes(state, seed=1, effort=0.25)
    start, end = (coach.winning_chances(each, seed=1, effort=0.25) for each in (state.game.new_state(), state))
    assert [first + sum(each.values()) for first, each in zip(start, sums, strict=True)] == pytest.approx(end, abs=1e-5)
    assert all(each["others"] for each in sums)
    assert sum(each["choices"] + each["others"] for each in sums) == pytest.approx(0, abs=1e-5)


def test_tells_name_the_steps_that_gave_a_bet_away():
    bots = [st.bot("casual", seed=seat) for seat in range(3)]
    state = finish(st.load("uitbrekers", players=3, races=2, path_length=16).new_state(), bots, st.Rng(1))
    races = coach.tells(state, 1)
    bets = [event["bet"] for event in seen(state)["history"] if event["type"] == "reveal" and event["seat"] == 1]
    assert is_plain(races)
    assert [race["race"] for race in races] == [1, 2]
    for race, bet in zip(races, bets, strict=True):
        assert all(told["disc"] in bet[told["boat"] - 1] for told in race["discs"])
        assert [sum(told["odds"]) for told in race["discs"]] == pytest.approx([1] * 7)
        assert sum(told["odds"][told["boat"] - 1] for told in race["discs"]) > 3  # a blind guess gets 13 / 7
        assert 1 <= len(race["giveaways"]) <= 3
        for told in race["giveaways"]:
            assert state.game.replay(state.steps[: told["number"]]).actor == 1
            assert state.spell(state.steps[told["number"]]) == told["step"]
            assert told["after"] > told["before"]


def test_tells_keep_quiet_about_a_race_that_is_on_and_about_help():
    assert coach.tells(turn(started(), red=1, orange=2, yellow=3), 0) == []
    second_race = play(race_until(started(path_length=8, races=2), 7), IN_ORDER)
    assert [race["race"] for race in coach.tells(second_race, 0)] == [1]
    assert coach.tells(before_a_blunder(), 0) == []
