"""The arena's figures, and the games behind them."""

import csv
import gc
import io
import sys
import tracemalloc
from collections import Counter
from pathlib import Path

import pytest

import spieltisch as st
from spieltisch.bots.match import play_on
from spieltisch.lab import arena
from spieltisch.lab.run import runner
from tests.engine.scripting import GAMES
from tests.lab.tools import outside, records
from tests.support.in_process import figures, output, refusal, run

THREE = ["arena", "help", "--jobs", 1, "--bots", "casual,random,random"]


@pytest.mark.parametrize("name", GAMES)
def test_the_win_shares_are_those_of_the_records(name):
    bots = ["random", "casual", outside("First"), outside("Inspecting")]
    result = figures("arena", name, "--bots", ",".join(bots), "--games", 42, "--jobs", 1, "--records", "games")
    wins, shared = Counter(), 0
    for record in records():
        winners = record.replay().winners
        wins.update({record.players[seat]: 1 / len(winners) for seat in winners})
        shared += len(winners) > 1
    assert result["games"] == len(records()) == 42
    assert shared > 0
    assert [(bot["name"], bot["win_share"]) for bot in result["bots"]] == [
        (bot, pytest.approx(wins[bot] / 42)) for bot in bots
    ]
    assert all(0 <= bot["low"] <= bot["win_share"] <= bot["high"] <= 1 for bot in result["bots"])


def test_a_deal_has_the_same_cards_with_each_bot_in_each_seat_and_neighbours_change_between_deals():
    bots = ["casual", "random", outside("First")]
    arena(st.load("help", players=3), bots, 30, records="games")
    deals = [records()[start : start + 3] for start in range(0, 30, 3)]
    for deal in deals:
        assert len({tuple(record.steps[:12]) for record in deal}) == 1
        assert all({record.players[seat] for record in deal} == set(bots) for seat in range(3))
    assert len({tuple(deal[0].steps[:12]) for deal in deals}) == 10
    assert {deal[0].players[deal[0].players.index("casual") - 1] for deal in deals} == set(bots[1:])


def test_chance_does_not_depend_on_how_many_numbers_the_bots_draw():
    def pips(bot):
        arena(st.load("uitbrekers", players=2), [bot, bot], 1, records=bot)
        return [step[-1] for step in records(bot)[0].steps if step.startswith("roll")][:40]

    assert pips("casual") == pips("random")


def test_a_seed_gives_its_own_figures_each_time():
    by_seed = [figures(*THREE, "--games", 90, "--seed", seed)["bots"] for seed in (0, 0, 1, -1, 2**80)]
    assert by_seed[0] == by_seed[1] == figures(*THREE, "--games", 90)["bots"]
    assert len(set(map(str, by_seed))) == 4


def test_the_figures_do_not_depend_on_the_jobs_even_for_a_bot_that_prints_and_uses_the_global_generator():
    bots = ",".join(["random", outside("Careless"), outside("Seeded")])
    one, three = (figures("arena", "help", "--bots", bots, "--games", 100, "--jobs", jobs) for jobs in (1, 3))
    assert one == three


def test_an_effort_after_a_name_reaches_the_bot():
    def steps(name):
        arena(st.load("uitbrekers", players=2, path_length=12), [name, "random"], 4, records=name)
        return [record.steps for record in records(name)]

    assert steps("expert@0.01") == steps("expert@0.010") != steps("expert@0.3")


def test_a_third_game_plays_in_worker_processes(third):
    command = ["arena", third, "--bots", "casual,random", "--games", 400, "--set", "limit=12"]
    result = figures(*command, "--jobs", 2, "--records", "games")
    assert result == figures(*command, "--jobs", 1)
    assert result["bots"][0]["low"] > 0.5 > result["bots"][1]["high"]
    assert records()[0].replay().is_over


def test_games_past_the_step_limit_are_counted_in_plain_sight():
    command = [*THREE, "--games", 60, "--step-limit", 250]
    result = figures(*command, "--records", "games")
    cut_off = [number for number, record in enumerate(records(), 1) if not record.replay().is_over]
    assert 5 < result["unfinished"] == len(cut_off) < 60
    assert result["first_unfinished"] == cut_off[:5]
    assert {len(records()[number - 1].steps) for number in cut_off} == {250}
    assert sum(bot["win_share"] for bot in result["bots"]) == pytest.approx(1 - len(cut_off) / 60)
    warning = f"Unfinished after 250 steps, and won by nobody: {len(cut_off)} of 60 games"
    assert warning in output(*command)
    assert warning in run(*command, "--csv").stderr


def test_the_table_and_the_csv_say_what_the_json_says():
    command = [*THREE, "--games", 30]
    bots, table = figures(*command)["bots"], output(*command)
    rows = list(csv.DictReader(io.StringIO(output(*command, "--csv"))))
    for bot, row in zip(bots, rows, strict=True):
        assert {field: type(value)(row[field]) for field, value in bot.items()} == bot
        assert f"{bot['low']:.1%} to {bot['high']:.1%}" in table


def test_a_bot_s_name_stays_text():
    file = Path("=[red]é 1.py")
    file.write_text("class Bot:\n    def choose(self, view):\n        return view.legal_steps()[0]\n")
    command = ["arena", "help", "--jobs", 1, "--games", 3, "--bots", f"{file}:Bot,random,random"]
    assert f"{file}:Bot" in output(*command)
    assert f'"\'={file.name[1:]}:Bot"' in output(*command, "--csv")


def test_options_come_from_a_rules_file_and_set_overrides_them():
    Path("house.toml").write_text('target = 1\nzap = "remove_last"\n')
    options = figures(*THREE, "--games", 3, "--rules", "house.toml", "--set", "target=2")["options"]
    assert options == st.load("help", players=3, target=2, zap="remove_last").options


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("hlep --bots casual,casual,casual", "Did you mean 'help'?"),
        ("help --bots casual,casual", "from 3 to 5, not 2"),
        ("help --bots casual,casul,casual", "Did you mean 'casual'?"),
        ("help --bots casual,strong@much,casual", "the effort after @"),
        ("help --bots casual,,casual", "There is no bot ''"),
        ("help --bots casual,casual,casual --set players=4", "--bots makes 3 players"),
        ("help --bots casual,casual,casual --set zapp=1", "Did you mean 'zap'?"),
        ("help --bots casual,casual,casual --rules none.toml", "none.toml: No such file"),
        ("help --bots casual,casual,casual --games 0", "number of games"),
        ("help --bots casual,casual,casual --step-limit 0", "step limit"),
        ("help --bots casual,casual,casual --jobs 0", "jobs"),
        ("help --bots casual,casual,casual --json --csv", "not both"),
        ("help --bots casual,casual,casual --records file/below", "file/below"),
        ("help --bots casual,casual,casual --jobs 2 --scheduler tcp://127.0.0.1:1", "either"),
    ],
)
def test_bad_input_gets_one_clear_line(arguments, cause):
    Path("file").touch()
    assert cause in refusal("arena", *arguments.split())


@pytest.mark.skipif(not st.COMPILED, reason="needs the compiled engine")
@pytest.mark.parametrize("name", GAMES)
def test_a_game_of_casual_and_random_bots_runs_no_interpreted_code(name):
    state, chance, called = st.load(name).new_state(), st.Rng(1), []
    bots = [st.bot(level, seed=1) for level in ("casual", "random") * 2]
    assert state.game.parts  # loading them is interpreted, once
    gc.disable()  # a collection could run anyone's finalizer
    sys.setprofile(lambda frame, event, _: called.append(frame.f_code.co_name) if event == "call" else None)
    try:
        play_on(state, bots, chance, 10_000)
    finally:
        sys.setprofile(None)
        gc.enable()
    assert (state.is_over, called) == (True, [])


def test_memory_does_not_grow_with_the_games(monkeypatch):
    monkeypatch.setattr(runner, "BATCH_SECONDS", 0)  # a batch for each deal, the most that could pile up

    def peak(games):
        gc.collect()
        tracemalloc.start()
        arena(st.load("help", players=3, target=1), ["random"] * 3, games, step_limit=20)
        gc.collect()
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    peak(3)
    assert peak(3000) < peak(1200) + 20_000
