"""`strong` and `expert`."""

import copy
import pickle
from itertools import islice

import pytest

import spieltisch as st
from spieltisch.bots import BOTS, affordable_effort
from spieltisch.bots.search import best_step
from spieltisch.core.outlook import Outlook
from tests.engine.generators import for_any, moment
from tests.engine.help_table import dealt, turns
from tests.engine.scripting import GAMES, choices, finish, play, wander
from tests.engine.uitbrekers_table import IN_ORDER, REVERSED, roll, started, turn, with_aboard

LIGHT = {"strong": 0.05, "expert": 0.01}


def choice(state, level="strong", seed=1, effort=0.2):
    return state.spell(st.bot(level, seed=seed, effort=effort).choose(state.view(state.actor)))


def a_choice(name, number=9):
    return next(islice(choices(st.load(name), seed=3), number, None))


@pytest.mark.parametrize("level", BOTS)
@pytest.mark.parametrize("name", GAMES)
def test_the_others_secrets_make_no_difference(name, level):
    for state in islice(choices(st.load(name), seed=1), 5, 45, 10):
        other = state.view(state.actor).imagine(st.Rng(0))
        assert other.steps != state.steps
        assert choice(other, level, effort=LIGHT.get(level, 1)) == choice(state, level, effort=LIGHT.get(level, 1))


@pytest.mark.parametrize("level", LIGHT)
@pytest.mark.parametrize("name", GAMES)
def test_a_copy_of_a_bot_goes_on_alike_with_a_copy_of_the_view(name, level):
    view, bot = a_choice(name).view(a_choice(name).actor), st.bot(level, seed=1, effort=LIGHT[level])
    bot.choose(view)
    twins = [pickle.loads(pickle.dumps((bot, view))), copy.deepcopy((bot, view))]
    step, number = bot.choose(view), bot.rng.below(10**6)
    assert [(twin.choose(seen), twin.rng.below(10**6)) for twin, seen in twins] == [(step, number)] * 2


@for_any(examples=40)
def test_a_choice_is_legal_under_any_options_and_leaves_the_view_as_it_was(game, seed):
    state, rng = moment(game, seed)
    while state.actor == st.CHANCE:
        wander(state, rng, 1)
    if not state.is_over:
        view = state.view(state.actor)
        assert st.bot("strong", seed=seed, effort=0.01).choose(view) in state.legal_steps()
        assert view.to_json() == state.view(state.actor).to_json()


def test_a_forced_choice_takes_no_simulation():
    bot = st.bot("expert", seed=1)
    bot.choose(dealt("3 4", "7 8", "9 9").view(0))
    assert bot.rng.below(10**6) == st.Rng(1).below(10**6)


@pytest.mark.parametrize("effort", [0, -1, float("nan"), float("inf"), 10**400, "1", None, True])
def test_a_bad_effort_is_refused(effort):
    with pytest.raises(st.BadOption, match="effort must be a number above 0"):
        st.bot("strong", effort=effort)


def test_only_the_interpreted_engine_is_advised_to_save_effort():
    assert (affordable_effort() < 1) == (not st.COMPILED)


class Noisy(Outlook):
    """Step 3 is the best by a little. Most of the noise is shared, and every simulation is counted."""

    def __init__(self, rng):
        super().__init__(started().view(0), rng)
        self.counts = [0] * 8

    def candidates(self):
        return list(range(8))

    def guess(self):
        self.luck = self.rng.fraction()

    def simulate(self, step):
        self.counts[step] += 1
        return self.luck + 0.2 * self.rng.fraction() - 0.03 * abs(step - 3)


def test_the_search_finds_a_small_edge_and_spends_its_simulations_on_the_close_calls():
    for seed in range(5):
        outlook = Noisy(st.Rng(seed))
        assert best_step(outlook, effort=8) == 3
        assert sum(outlook.counts) <= 8 * outlook.simulations
        assert outlook.counts[3] > outlook.counts[7]


def test_help_it_does_not_play_an_eleven_that_it_could_not_help_with():
    state = turns(dealt("1 2", "3 11", "4 5", specials=[0, 0, 0, 0]), "play 1")
    assert choice(state) == "play 3"


def test_help_it_plays_an_eleven_when_the_player_to_be_asked_is_someone_else():
    """Seat 0 has called, so after seat 2's help come seat 1's call and seat 0's `sorry`."""
    state = dealt("1 2", "3 4", "5 6", specials=[0, 0, 0, 0])
    state = play(state, "play 1, draw 2, play 3, draw 4, play 5, draw 11, help")
    assert choice(state) == "play 11"


def test_uitbrekers_it_boards_the_disc_that_wins_first():
    state = with_aboard(4)
    turn(state, blue=1, purple=1)
    turn(state, black=6, purple=6)
    assert choice(roll(state.copy(), black=6, purple=6)) == ("move purple" if state.actor == 0 else "move black")


def test_uitbrekers_it_pulls_back_the_disc_that_it_bet_on_last_from_the_shore():
    state = started([REVERSED, IN_ORDER], path_length=8)
    turn(turn(state, red=6, green=2, blue=1), orange=1, yellow=2, purple=3)
    roll(state, yellow=1, orange=2, purple=1, white=5)
    chosen = []
    while state.actor == 0:
        chosen.append(choice(state))
        play(state, chosen[-1])
    assert "back red" in chosen


def test_uitbrekers_its_bets_cannot_be_foreseen():
    assert len({choice(st.load("uitbrekers").new_state(), seed=seed) for seed in range(20)}) > 15


@pytest.mark.skipif(not st.COMPILED, reason="takes minutes interpreted")
@pytest.mark.parametrize(
    ("name", "options", "games", "effort", "least"),
    [("help", {}, 600, 0.02, 0.28), ("uitbrekers", {"path_length": 16}, 80, 0.2, 0.36)],
)
def test_strong_wins_more_than_its_share_against_casual(name, options, games, effort, least):
    game, wins = st.load(name, **options), 0
    for seed in range(games):
        bots = [st.bot("casual" if other != seed % 4 else "strong", 4 * seed + other, effort) for other in range(4)]
        winners = finish(game.new_state(), bots, st.Rng(10_000 + seed)).winners
        wins += (seed % 4 in winners) / len(winners)
    assert wins / games > least
