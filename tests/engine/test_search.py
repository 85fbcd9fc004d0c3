"""`strong` and `expert`."""

import copy
import pickle
from itertools import islice

import pytest

import spieltisch as st
from spieltisch.bots import BOTS, affordable_effort
from spieltisch.bots.evaluator import Evaluator
from spieltisch.bots.search import best_step
from tests.engine.generators import for_any, moment
from tests.engine.help_table import dealt, turns
from tests.engine.scripting import GAMES, choices, finish, play, wander
from tests.engine.uitbrekers_table import IN_ORDER, boats, path, roll, started, with_aboard

SWAPPED = "bet red orange / yellow green / blue black / purple"
LIGHT = {"strong": 0.03, "expert": 0.005}


def choice(state, level="strong", seed=1, effort=0.2):
    return state.spell(st.bot(level, seed=seed, effort=effort).choose(state.view(state.actor)))


def a_choice(name, number=9):
    return next(islice(choices(st.load(name), seed=3), number, None))


@pytest.mark.parametrize("level", BOTS)
@pytest.mark.parametrize("name", GAMES)
def test_the_others_secrets_make_no_difference(name, level):
    for state in islice(choices(st.load(name), seed=1), 5, 45, 15):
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


class Noisy(Evaluator):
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
        evaluator = Noisy(st.Rng(seed))
        assert best_step(evaluator, effort=8) == 3
        assert sum(evaluator.counts) <= 8 * evaluator.simulations
        assert evaluator.counts[3] > evaluator.counts[7]


def test_help_it_does_not_play_an_eleven_that_it_could_not_help_with():
    state = turns(dealt("1 2", "3 11", "4 5", specials=[0, 0, 0, 0]), "play 1")
    assert choice(state) == "play 3"


def test_help_it_helps_with_an_eleven_when_two_others_will_pay_for_it():
    """Seat 0 has called. After seat 2's help, seat 1 must call and seat 0 say sorry."""
    state = dealt("1 2", "3 4", "5 6", specials=[0, 0, 0, 0])
    state = play(state, "play 1, draw 2, play 3, draw 4, play 5, draw 11, help")
    assert choice(state) == "play 11"


def last_two(bets):
    """Only the order of purple, on field 3, and black, on field 2, is open. Seat 0 is to take dice."""
    state = with_aboard(5, bets=bets)
    play(roll(state, black=3, white=1), "move black, back black")
    assert (state.actor, path(state)) == (0, {2: "black", 3: "purple"})
    return state


@pytest.mark.parametrize(("bets", "last"), [((IN_ORDER, SWAPPED), "black"), ((SWAPPED, IN_ORDER), "purple")])
def test_uitbrekers_it_ends_the_race_as_it_bet(bets, last):
    by_white_die = roll(last_two(bets), purple=1, white=6)
    assert finish(by_white_die, [st.bot("strong", seed=1, effort=0.1)], st.Rng(1)).winners == [0]
    assert boats(by_white_die)[-1] == last


def test_uitbrekers_it_takes_no_risk_with_the_disc_that_it_bet_on_last():
    assert "purple" not in choice(last_two((SWAPPED, IN_ORDER)))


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


@pytest.mark.parametrize(
    ("name", "steps"),
    [
        ("help", ["switch 10 5", "switch 1 1", "give 4", "play 7"]),
        ("uitbrekers", ["move red", "move red", "move orange", "take green blue purple white"]),
    ],
)
def test_choices_are_pinned_so_both_engines_play_alike(name, steps):
    assert [choice(state, effort=0.05) for state in islice(choices(st.load(name), seed=4), 8, 40, 8)] == steps
