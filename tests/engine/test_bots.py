"""`random` and `casual`."""

import copy
import pickle

import pytest

import spieltisch as st
from tests.engine.help_table import row_of_three_and_seven, stuck
from tests.engine.scripting import GAMES, finish, legal, play
from tests.engine.uitbrekers_table import roll, started, turn


def choice(state, name="casual", seed=1):
    return state.spell(st.bot(name, seed=seed).choose(state.view(state.actor)))


@pytest.mark.parametrize("name", ["random", "casual"])
@pytest.mark.parametrize("game", GAMES)
def test_the_same_seed_or_a_copy_makes_the_same_choices(game, name):
    def steps(bot):
        return finish(st.load(game, players=3).new_state(), [bot] * 3, st.Rng(2)).steps

    assert steps(st.bot(name, seed=0)) == steps(st.bot(name, seed=0))
    used = st.bot(name, seed=1)
    used.choose(st.load("uitbrekers").new_state().view(0))
    twins = [pickle.loads(pickle.dumps(used)), copy.deepcopy(used)]
    assert [steps(twin) for twin in twins] == [steps(used)] * 2


def test_random_takes_every_legal_step_now_and_then():
    state = row_of_three_and_seven("5 8 switch")
    assert {choice(state, "random", seed) for seed in range(60)} == legal(state)


@pytest.mark.parametrize("name", ["clever", ["casual"]])
def test_an_unknown_bot_is_told_the_known_ones(name):
    with pytest.raises(st.BadOption, match="casual, skilled, strong, expert, random"):
        st.bot(name)


def test_a_bot_that_is_not_to_act_says_so():
    with pytest.raises(st.IllegalStep, match="not to act"):
        st.bot("casual").choose(started().view(1))


@pytest.mark.parametrize(
    ("cards", "step"),
    [("4 9 11", "play 9"), ("11 joker zap", "play 11"), ("11 switch no", "play 11"), ("4 5 zap", "zap")],
)
def test_casual_plays_the_lowest_number_that_fits_and_a_special_only_when_it_must(cards, step):
    assert choice(row_of_three_and_seven(cards)) == step


def test_casual_gives_away_its_lowest_number():
    assert choice(play(stuck("zap"), "help, zap")) == "give 4"


def test_casual_takes_the_dice_of_the_discs_it_bet_on_early_boats():
    state = started()
    assert choice(state) in ("take red orange yellow", "take red orange green")
    turn(state, orange=1, yellow=2, green=3)
    assert choice(state) in ("take green purple black", "take blue purple black")


def test_casual_uses_the_white_die_on_the_disc_it_bet_on_last():
    state = turn(turn(started(), red=1, orange=2, yellow=3), black=6, purple=5, blue=4)
    assert choice(state).endswith("white")
    roll(state, red=1, orange=1, yellow=6, white=1)
    chosen = []
    while state.actor == 0:
        chosen.append(choice(state))
        play(state, chosen[-1])
    assert sorted(chosen) == ["back black", "move orange", "move red", "move yellow"]


def test_casual_does_not_always_make_the_same_bet():
    assert len({choice(st.load("uitbrekers").new_state(), seed=seed) for seed in range(20)}) > 15


@pytest.mark.parametrize(("name", "options"), [("help", {"target": 2}), ("uitbrekers", {"path_length": 12})])
def test_casual_wins_more_than_its_share_against_random(name, options):
    game, games, wins = st.load(name, players=3, **options), 60, 0
    for seed in range(games):
        seat = seed % 3
        bots = [st.bot("casual" if other == seat else "random", seed=3 * seed + other) for other in range(3)]
        winners = finish(game.new_state(), bots, st.Rng(1000 + seed)).winners
        wins += (seat in winners) / len(winners)
    assert wins / games > 0.4
