"""What holds for every state, under any house rules."""

import copy
import pickle
from collections import Counter

import pytest
from hypothesis import assume

import spieltisch as st
from tests.engine.generators import HELP, UITBREKERS, for_any, moment, moments
from tests.engine.help_table import hand, row
from tests.engine.scripting import everyone, odds, seen, wander
from tests.engine.uitbrekers_table import COLOURS

CARDS = [*map(str, range(1, 12)), "joker", "switch", "zap", "no"]


def all_about(state):
    return state.steps, state.legal_steps(), state.chances(), [seen(state, seat) for seat in everyone(state)]


@for_any(HELP, examples=30)
def test_every_card_is_in_exactly_one_place(game, seed):
    deck = Counter(dict(zip(CARDS, game.options["numbers"] + game.options["specials"], strict=True)))
    for state in moments(game, seed):
        table = seen(state)
        out = Counter(table["discards"] + [place["card"] for place in table["row"]] + ["no"] * len(table["behind_no"]))
        out.update(filter(None, [table["handed"]]))
        for seat in range(game.players):
            out.update(hand(state, seat))
        assert out <= deck
        assert out.total() + table["pile_size"] == deck.total()
        if table["phase"] in ("deal", "draw"):
            assert odds(state) == {f"draw {card}": left / table["pile_size"] for card, left in (deck - out).items()}
        if table["phase"] == "turn":
            assert table["hand_sizes"] == [game.options["hand_size"]] * game.players
        assert len(row(state)) < game.options["row_length"]


@for_any(UITBREKERS, examples=40)
def test_every_disc_is_in_exactly_one_place(game, seed):
    for state in moments(game, seed):
        table = seen(state)
        places = [table["prison"], *table["boats"], *[stack["discs"] for stack in table["path"]]]
        assert sorted(disc for place in places for disc in place) == sorted(COLOURS)
        fields = [stack["field"] for stack in table["path"]]
        assert fields == sorted(set(fields) & set(range(1, game.options["path_length"])))


@for_any()
def test_someone_can_act_until_the_game_is_over(game, seed):
    for state in moments(game, seed):
        steps = state.legal_steps()
        assert steps == sorted(set(steps) & set(range(game.num_steps)))
        assert state.is_over == (steps == []) == (state.actor is None) == (state.winners != [])


@for_any(examples=30)
def test_copies_are_alike_and_independent(game, seed):
    state, rng = moment(game, seed)
    before = all_about(state)
    for duplicate in (type(state).copy, copy.copy, copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))):
        kept, played_on = duplicate(state), wander(duplicate(state), rng, 40)
        assert all_about(kept) == before
        # Also what a view does not show must have been copied, or the same steps would lead somewhere else.
        assert seen(played_on) == seen(game.replay(played_on.steps))
    assert all_about(state) == before
    wander(state, rng, 40)
    assert all_about(kept) == before


@for_any()
def test_a_game_goes_the_same_way_if_it_is_copied_at_every_step(game, seed):
    state, _ = moment(game, seed)
    twin = game.new_state()
    for step in state.steps:
        twin = twin.copy()
        twin.apply(step)
    assert all_about(twin) == all_about(state)


@for_any()
def test_an_illegal_step_changes_nothing(game, seed):
    state, rng = moment(game, seed)
    before = all_about(state)
    for step in set(range(-1, game.num_steps + 1)) - set(state.legal_steps()):
        if rng.below(5) == 0:
            with pytest.raises(st.IllegalStep):
                state.apply(step)
    assert all_about(state) == before


@for_any()
def test_chances_cover_the_legal_steps_and_sum_to_one(game, seed):
    for state in moments(game, seed):
        chances = dict(state.chances())
        if state.actor == st.CHANCE:
            assert list(chances) == state.legal_steps()
            assert min(chances.values()) > 0
            assert sum(chances.values()) == pytest.approx(1)
        else:
            assert chances == {}


@for_any(examples=30)
def test_samples_follow_the_chances(game, seed):
    state, rng = moment(game, seed)
    while state.actor not in (st.CHANCE, None):
        wander(state, rng, 1)
    assume(not state.is_over)
    samples = Counter(state.sample_chance(rng) for _ in range(2000))
    assert set(samples) <= set(state.legal_steps())
    for step, probability in state.chances():
        expected = 2000 * probability
        assert samples[step] == pytest.approx(expected, abs=4.5 * expected**0.5)


@pytest.mark.parametrize("name", ["help", "uitbrekers"])
def test_a_playout_takes_legal_steps_to_the_end_and_counts_the_players_steps(name):
    state = st.load(name).new_state()
    taken = state.play_out(st.Rng(1))
    replayed, by_players = state.game.new_state(), 0
    for step in state.steps:
        by_players += replayed.actor != st.CHANCE
        replayed.apply(step)
    assert (replayed.is_over, replayed.scores, by_players) == (True, state.scores, taken)
    assert state.play_out(st.Rng(1)) == 0
