"""Games as a data set."""

import json
import zipfile
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

import spieltisch as st
from spieltisch.lab import arena
from spieltisch.lab.dataset import export
from tests.lab.tools import records
from tests.support.in_process import output, refusal


def played(name, seed=1, **options):
    state = st.load(name, **options).new_state()
    state.play_out(st.Rng(seed))
    return st.Record.of(state)


def loaded(path="games.npz"):
    with np.load(path) as file:
        return dict(file)


def check(data, games):
    """Against what each record's views say."""
    rows = iter(range(len(data["step"])))
    for number, record in enumerate(games):
        end = record.replay()
        reward = [(seat in end.winners) / max(len(end.winners), 1) for seat in range(end.game.players)]
        for state, text in zip(record.states(), record.steps, strict=False):
            if state.legal_steps() and not state.chances():
                row, view = next(rows), state.view(state.actor)
                assert (data["game"][row], data["actor"][row]) == (number, view.seat)
                assert data["observation"][row].tolist() == np.float32(view.information_tensor()).tolist()
                assert np.flatnonzero(data["mask"][row]).tolist() == sorted(view.legal_steps())
                assert data["spelling"][data["step"][row]] == text
                assert data["outcome"][row] == pytest.approx(reward[view.seat])
        padding = data["reward"].shape[1] - len(reward)
        assert data["reward"][number].tolist() == pytest.approx(reward + [0] * padding)
        assert data["scores"][number].tolist() == end.scores + [0] * padding
        assert data["names"][number].tolist() == record.players + [""] * padding
        assert (data["done"][number], json.loads(data["options"][number])) == (end.is_over, record.options)
    assert next(rows, None) is None


@pytest.mark.parametrize("arguments", ["help", "help --box", "uitbrekers --set races=2", "nerve"])
def test_each_row_is_what_its_player_saw_and_did(arguments, third):
    flags = ["--bots", "casual,random,random", "--games", 3, "--jobs", 1, "--no-compare", "--records", "games"]
    output("arena", *arguments.split(), *flags)
    printed = output("dataset", "games")
    data = loaded()
    check(data, records())
    assert printed == f"Games: 3. Steps of players: {len(data['step']):,}. The data set is games.npz\n"
    assert data["source"].tolist() == [str(Path("games", f"game-{number}.json")) for number in (1, 2, 3)]


def test_tables_of_several_sizes_shared_wins_and_unfinished_games_go_into_one_file():
    whole = played("help", players=5, target=1)
    cut = [replace(whole, steps=whole.steps[:length], players=["=Zoë", "李", "a\nb", "", "e"]) for length in (0, 30)]
    games = [played("help", players=3, target=1), whole, *cut]
    assert len(whole.replay().winners) > 1
    assert export(games, "games.npz") == (4, 2, len(loaded()["step"]))
    check(loaded(), games)


def test_a_set_without_any_step_is_still_a_set():
    export(replace(played("help"), steps=[]), "games.npz")
    assert loaded()["mask"].shape == (0, st.load("help").num_steps)


def test_unpacked_it_is_read_without_being_loaded():
    export(played("uitbrekers"), "games.npz")
    with zipfile.ZipFile("games.npz") as file:
        file.extractall("set")
    assert np.array_equal(np.load("set/observation.npy", mmap_mode="r"), loaded()["observation"])


@pytest.mark.filterwarnings("ignore:games holds another run")
def test_another_run_is_left_out_with_a_word_and_a_file_comes_once():
    for games in (3, 6):
        arena(st.load("help", players=3, target=1), ["casual"] * 3, games, records="games")
    alone = output("dataset", "games", "games/game-1.json", "--out", "sets/one")
    assert "run-2 holds another run, and was left out" in alone
    assert "left out" not in output("dataset", "games", "games/run-2")
    assert (len(loaded("sets/one.npz")["done"]), len(loaded()["done"])) == (3, 9)


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("none.json", "none.json: No such file"),
        ("empty", "empty holds no records"),
        ("illegal.json", "illegal.json: Step 1"),
        ("one seat.json", "one seat.json: That needs a record with all the secrets"),
        ("race.json", "good.json is of Help! and race.json of De Uitbrekers"),
        ("box.json", "differ in helping"),
    ],
)
def test_bad_input_gets_one_clear_line_and_the_earlier_set_stays(source, cause):
    Path("empty").mkdir()
    Path("games.npz").write_text("earlier")
    played("help").write("good.json")
    played("help", helping="caller_plays").write("box.json")
    played("uitbrekers").write("race.json")
    st.Record.of_view(played("help").replay().view(0)).write("one seat.json")
    replace(played("help"), steps=["sorry"]).write("illegal.json")
    assert cause in refusal("dataset", "good.json", source)
    assert Path("games.npz").read_text() == "earlier"


def test_an_earlier_set_is_overwritten_only_if_it_is_named():
    played("help").write("good.json")
    for name in ("games.npz", "games-1.npz"):
        Path(name).write_text(name)
    output("dataset", "good.json")
    assert [Path(f"games-{number}.npz").read_text() for number in (1, 2)] == ["games-1.npz", "games.npz"]
    output("dataset", "good.json", "--out", "games-2.npz")
    assert loaded("games-2.npz").keys() == loaded().keys()
    assert len(list(Path().glob("*.npz"))) == 3
