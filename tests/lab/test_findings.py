"""A study names a cause only where it was set or drawn by lot, and says what would settle the rest."""

import html
import re
import shlex
from pathlib import Path

import numpy as np
import pytest
from scipy import stats

import spieltisch as st
from spieltisch.bots.match import play_on
from spieltisch.lab.intervals import Estimate, estimate, proportion
from spieltisch.lab.run.counting import BY_LOT, FIRST_PLAYER, GOING_FIRST, seat_wins
from spieltisch.lab.run.entrants import Entrant
from spieltisch.lab.run.first_player import deals_a_lot_at_times, start_of
from spieltisch.lab.run.plan import Plan
from spieltisch.lab.run.runner import local_run
from spieltisch.lab.study import wording
from spieltisch.lab.study.figures import Figure
from spieltisch.lab.study.findings import findings
from spieltisch.lab.study.variants import Variant
from tests.lab.test_study import numbers, study
from tests.lab.tools import outside

FOUR = Variant("4 players", st.load("help"), None)
FIRST = "Does it pay to go first?"


def figure(measure, found, fair=None, games=10_000):
    return Figure(FOUR, measure, found, games, "", fair)


def answers(*figures):
    return {finding.question: finding for finding in findings(list(figures))}


def test_a_first_player_s_poor_share_is_not_put_down_to_going_first():
    poor, drawn = figure(FIRST_PLAYER, proportion(2310, 10_000), 0.25), figure(BY_LOT, proportion(3000, 10_000))
    assert answers(poor)[FIRST].answer.startswith("These games cannot say")
    found = answers(poor, drawn, figure(GOING_FIRST, Estimate(0.02, 0.015, 0.025), 0.0))[FIRST]
    assert found.answer == "Yes."
    assert "which is 30% of them" in found.notes[0]
    assert "handicap" in answers(figure(GOING_FIRST, Estimate(-0.02, -0.025, -0.015), 0.0))[FIRST].answer


@pytest.mark.parametrize("helping", ["helper_plays", "caller_plays"])
def test_the_gain_is_the_lot_s_winner_against_those_who_held_as_low_a_number(helping):
    game = st.load("help", target=1, helping=helping)
    plan = Plan(game, (Entrant.named("casual"),) * 4, 300, self_play=True, lots_only=True)
    gains = []
    for deal in range(plan.deals):
        state = game.new_state()
        play_on(state, [st.bot("casual", plan.bot_seed(deal + 1, seat)) for seat in range(4)], plan.chance(deal), 9999)
        steps = st.Record.of(state).steps
        hands = [[step.split()[1] for step in steps[4 * seat : 4 * seat + 4]] for seat in range(4)]
        lowest = [min([int(card) for card in hand if card.isdigit()], default=99) for hand in hands]
        leader = int(steps[16].removeprefix("lead "))
        rivals = [seat for seat in range(4) if lowest[seat] == min(lowest) and seat != leader]
        assert start_of(state) == (leader, rivals)
        wins = np.isin(range(4), state.winners) / len(state.winners)
        gains.append(wins[leader] - wins[rivals].mean())
    with local_run(1, None, None) as (runner, _):
        found = estimate(GOING_FIRST, runner.run(plan).sums[GOING_FIRST])
    assert found.value == pytest.approx(np.mean(gains))
    assert (found.low, found.high) == pytest.approx(stats.ttest_1samp(gains, 0).confidence_interval(), abs=0.002)


def test_a_race_s_first_player_is_always_drawn_after_the_bets_and_needs_no_games_of_its_own():
    state = st.load("uitbrekers").new_state()
    state.play_out(st.Rng(1))
    first = int(st.Record.of(state).steps[4].removeprefix("lead "))
    assert start_of(state) == (first, [seat for seat in range(4) if seat != first])
    assert (deals_a_lot_at_times(state.game), deals_a_lot_at_times(st.load("help"))) == (False, True)


def test_a_gain_that_is_built_in_is_found(third):
    """Only the first to play rolls at all."""
    Path("eager.py").write_text(
        "class Bot:\n    def choose(self, view):\n        return view.legal_steps()[-any(view.pips)]\n"
    )
    printed, _, rows = study(third, "--set", "players=2", "--bot", "eager.py:Bot", "--games", 600, "--skill", "none")
    margins = [card + pips - other for card in (1, 2, 3) for other in (1, 2, 3) for pips in (1, 2, 3, 4)]
    low, _, high = numbers(rows["2 players", GOING_FIRST.label, "seats"])
    assert low < np.sign(margins).mean() < high
    assert f"{FIRST} Yes." in printed
    assert "Is a seat favoured? Not that these games show" in printed


def test_what_passes_95_but_not_99_9_percent_is_open_with_the_games_that_would_settle_it():
    assert pytest.approx(stats.norm.ppf(0.9995) / stats.norm.ppf(0.975), abs=0.002) == wording.CLEARLY
    found = answers(figure(seat_wins(0), proportion(2610, 10_000), 0.25))["Is a seat favoured?"]
    assert found.answer.startswith("Not that these games show")
    needed = int(re.fullmatch(r"Open, .* about ([\d,]+) games would settle it.*", found.notes[0])[1].replace(",", ""))
    reruns = stats.binom.rvs(needed, 0.261, size=2000, random_state=1)
    settled = [wording.is_clearly_unfair(figure(seat_wins(0), proportion(int(won), needed), 0.25)) for won in reruns]
    assert 0.77 < np.mean(settled) < 0.87


def test_the_box_is_compared_with_the_default_and_its_two_rules_get_the_credit_together():
    printed, page, rows = study("help", "--box", "--set", "players=3", "--games", 150, "--skill", "none")
    labels = ("3 players, default zap and helping", "3 players")
    usual, boxed = (rows[label, "Cards removed per Zap", "events"] for label in labels)
    assert float(boxed["default_change"]) == 1 - float(usual["value"]) < 0
    assert "what changes from the default rules to zap=remove_last helping=caller_plays?" in printed
    assert "This is what zap and helping do together" in printed
    whole = html.unescape(re.search(r'Made by .* title="(.*?)"', page)[1])
    assert study(*shlex.split(whole)[2:])[2] == rows


def test_a_study_takes_every_form_of_a_bot_s_name_and_shows_one_axis_for_the_seats():
    picking = outside("Picking(place=-1, note='a,b')")
    flags = ["--bot", picking, "--skill", f"tests.lab.bots:First,{picking},strong@0.001", "--skill-games", 6]
    _, page, rows = study("help", "--set", "target=1", "--no-compare", "--vary", "players=3,5", "--games", 40, *flags)
    assert ("5 players", f"Wins of strong@0.001 among {picking}", "skill") in rows
    three, five = re.findall(r"<figcaption>[35] players</figcaption>(.*?)</figure>", page, re.DOTALL)
    assert re.findall(r">([-\d.]+%)<", three) == re.findall(r">([-\d.]+%)<", five) != []
