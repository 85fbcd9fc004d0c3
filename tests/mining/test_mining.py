"""The simulations behind a puzzle, the verdicts, and the command at a tiny size."""

import subprocess
import sys
from dataclasses import replace
from statistics import fmean

import pytest

import spieltisch as st
from mining import audit, files, run
from mining.confirming import Loss, confirmed, verdict
from mining.games import SUBJECTS
from mining.players import KINDS
from mining.playouts import Playouts
from spieltisch.bots.match import play_on
from tests.mining.shipped import shipped, state_of, way_in

pytestmark = pytest.mark.xdist_group("puzzles")
each_game = pytest.mark.parametrize("name", SUBJECTS)


def plain_case(name):
    """A puzzle that is quick to judge: its view, its best way and its natural one."""
    puzzle, state = max(
        [each for each in shipped(name) if len(each[0]["choices"]) == 3],
        key=lambda each: each[0]["choices"][0]["chance"] - each[0]["choices"][1]["chance"],
    )
    view, advice = state.view(puzzle["seat"]), puzzle["advice"]
    return puzzle, view, *(list(map(view.parse, way_in(each))) for each in (advice, advice["other"]))


def mining(*flags):
    command = [sys.executable, "-m", "mining", *map(str, flags)]
    return subprocess.run(command, cwd=files.ROOT, capture_output=True, text=True)


@each_game
@pytest.mark.parametrize("kind", KINDS)
def test_the_same_answer_meets_the_same_luck(name, kind):
    _, view, best, natural = plain_case(name)
    wins = Playouts(SUBJECTS[name], view, kind, st.Rng(1)).wins([best, natural, best], 30).T.tolist()
    assert wins[0] == wins[2] != wins[1]


@each_game
def test_the_quick_simulations_agree_with_ordinary_games_of_casual_players(name):
    """The puzzle with the fewest steps has the most of its game still to come."""
    puzzle, state = min(shipped(name), key=lambda each: len(each[0]["steps"]))
    view, rng, casual = state.view(puzzle["seat"]), st.Rng(1), st.bot("casual", 1)
    way = list(map(view.parse, way_in(puzzle["advice"])))

    def checked(simulation):
        step = SUBJECTS[name].casual(simulation)
        assert step == casual.choose(simulation.state.view(simulation.state.actor))
        return step

    Playouts(replace(SUBJECTS[name], casual=checked), view, "casual", rng).wins([way], 10)
    playouts, shares = Playouts(SUBJECTS[name], view, "casual", rng), []
    for game, _ in playouts.evaluator.guesses(1500, rng):
        for step in way:
            game.apply(step)
        play_on(game, [casual] * view.game.players, rng, 100_000)
        shares.append(game.winners.count(view.seat) / len(game.winners))
    assert playouts.wins([way], 6000).mean() == pytest.approx(fmean(shares), abs=0.04)


@each_game
def test_the_best_answer_is_confirmed_and_the_natural_one_is_not(name):
    _, view, best, natural = plain_case(name)
    assert confirmed(SUBJECTS[name], view, [best, natural], st.Rng(1))
    assert confirmed(SUBJECTS[name], view, [natural, best], st.Rng(1)) is None
    assert confirmed(SUBJECTS[name], view, [best, best], st.Rng(1)) is None


@pytest.mark.parametrize(
    ("means", "error", "expected"),
    [
        ([0.06, 0.2, 0.1], 0.01, "wrong"),
        ([0.05, 0.2, 0.1], 0.01, "unclear"),
        ([0.04, 0.04, 0.04], 0.01, "nearly"),
        ([0.06, -0.02, -0.02], 0.01, "nearly"),
        ([0.015, 0.015, 0.015], 0.001, "nearly"),
        ([0.015, 0.015, 0.015], 0.015, "accepted"),
        ([0.005, 0.005, 0.005], 0.001, "accepted"),
        ([-0.02, -0.02, -0.02], 0.01, "unclear"),
        ([-0.04, 0.02, 0.02], 0.01, "unclear"),
    ],
)
def test_a_verdict_needs_the_margin_against_each_kind_of_player(means, error, expected):
    assert verdict([Loss(mean, error, 1000) for mean in means]) == expected


def test_the_audit_notices_an_answer_that_is_accepted_by_mistake():
    puzzle, games = plain_case("help")[0], dict.fromkeys(KINDS, 200)
    best, second, third = puzzle["choices"]
    spoiled = {**puzzle, "choices": [best, second, {**third, "accepted": True}]}
    assert [audit.audited("help", each, 1, games).holds for each in (puzzle, spoiled)] == [True, False]


def test_a_run_that_was_stopped_gives_the_same_puzzles_as_one_on_two_cores(tmp_path):
    flags = ["--game=help", "--theme=stay_ready", "--count=2", "--seed=4", "--cores=2", "--folder", tmp_path]
    assert mining(*flags, "--checkpoints", tmp_path / "whole").returncode == 0
    searched = []

    def stopping(search, games):
        if len(searched) == run.BATCH:
            searched.append("stop")
            raise KeyboardInterrupt
        searched.extend(games)
        return map(search, games)

    with pytest.raises(KeyboardInterrupt):
        run.mine("help", ["stay_ready"], 2, 4, tmp_path, stopping)
    files.write(tmp_path / "resumed", "help", run.mine("help", ["stay_ready"], 2, 4, tmp_path, stopping))
    puzzles = files.read(tmp_path, "help")
    assert len(searched) == len(set(searched))
    assert files.read(tmp_path / "resumed", "help") == puzzles
    assert [state_of("help", puzzle).actor == puzzle["seat"] for puzzle in puzzles] == [True, True]


@pytest.mark.slow
def test_the_command_mines_a_whole_turn_of_the_race(tmp_path):
    flags = ["--game=uitbrekers", "--theme=boarding", "--count=1", "--folder", tmp_path, "--checkpoints", tmp_path]
    assert mining(*flags).returncode == 0
    (puzzle,) = files.read(tmp_path, "uitbrekers")
    assert puzzle["advice"]["plan"] in puzzle["choices"][0]["ways"]


def test_a_theme_of_another_game_is_refused_before_any_work(tmp_path):
    refused = mining("--theme=boarding", "--checkpoints", tmp_path / "new", "--folder", tmp_path)
    assert (refused.returncode, list(tmp_path.iterdir())) == (2, [])
    assert "'boarding' is not a theme of help. Choose from stay_ready," in refused.stderr
