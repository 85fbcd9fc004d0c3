"""`skilled`, `strong` and `expert`."""

import copy
import pickle
from itertools import islice

import pytest

import spieltisch as st
from spieltisch.bots import BOTS, affordable_effort
from spieltisch.bots.evaluator import Evaluator
from spieltisch.bots.learned.network import network_in
from spieltisch.bots.match import play_on
from spieltisch.bots.search import best_step
from spieltisch.games.help.bot.inputs import outcome_of
from tests.engine.generators import for_any, moment
from tests.engine.help_table import dealt, turns
from tests.engine.scripting import GAMES, choices, finish, play, wander
from tests.engine.uitbrekers_table import IN_ORDER, boats, path, roll, started, with_aboard

SWAPPED = "bet red orange / yellow green / blue black / purple"
LIGHT = {"skilled": 0.03, "strong": 0.03, "expert": 0.005}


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
        assert all(st.bot(level, seed, effort).choose(view) in state.legal_steps() for level, effort in LIGHT.items())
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


@pytest.mark.slow
@pytest.mark.skipif(not st.COMPILED, reason="takes minutes interpreted")
@pytest.mark.parametrize(("name", "games"), [("help", 3000), ("uitbrekers", 500)])
@pytest.mark.parametrize(("level", "below"), [("skilled", "casual"), ("strong", "skilled")])
def test_a_level_wins_more_than_its_share_against_the_one_below(name, games, level, below):
    game, wins = st.load(name), 0
    for seed in range(games):
        if seed >= 100 and seed % 10 == 0 and wins / seed > 0.25 + 1.3 / seed**0.5:
            return  # a lead of three standard errors needs no more games
        bots = [st.bot(level if seat == seed % 4 else below, 4 * seed + seat) for seat in range(4)]
        play_on(state := game.new_state(), bots, st.Rng(100_000 + seed), 10_000)
        wins += (seed % 4 in state.winners) / len(state.winners)
    assert wins / games > 0.25 + 0.8 / games**0.5  # two standard errors


@pytest.mark.parametrize("name", GAMES)
def test_steps_under_trial_meet_the_same_guesses_and_luck(name):
    state = a_choice(name)
    evaluator, step = state.game.parts.evaluator(state.view(state.actor), st.Rng(1), 1.0), state.legal_steps()[0]
    one, again = map(list, evaluator.simulate_all([step, step], 12))
    assert one == pytest.approx(again, abs=1e-5)
    assert max(one) - min(one) > 0.01


@pytest.mark.parametrize(("name", "options"), [("help", {"target": 2}), ("uitbrekers", {"races": 2, "path_length": 8})])
def test_what_an_outcome_is_worth_follows_the_rules(name, options):
    game, model = st.load(name, players=3, **options), network_in(f"spieltisch.games.{name}.bot").model
    for seed in range(60):
        played, state, inputs = game.new_state(), game.new_state(), model.inputs(game)
        played.play_out(st.Rng(seed))
        for step in played.steps[:-1]:
            state.apply(step)
        inputs.catch_up(played.history)
        shares = [(seat in played.winners) / len(played.winners) for seat in range(3)]
        assert model.stakes([state])[0, :, inputs.outcome] == pytest.approx(shares)


def test_help_a_caller_whom_nobody_can_help_is_the_one_who_gains():
    state = dealt("1 2", "3 4", "5 6", target=1)
    assert network_in("spieltisch.games.help.bot").model.stakes([state])[0, :, outcome_of(1, 1)].tolist() == [0, 1, 0]


@pytest.mark.parametrize(
    ("name", "steps"),
    [
        ("help", ["switch 10 5", "switch 1 1", "give 4", "play 7"]),
        ("uitbrekers", ["move red", "move red", "move orange", "take green blue purple white"]),
    ],
)
def test_choices_are_pinned_so_both_engines_play_alike(name, steps):
    moments = islice(choices(st.load(name), seed=4), 8, 40, 8)
    assert [choice(state, "expert", effort=0.02) for state in moments] == steps
