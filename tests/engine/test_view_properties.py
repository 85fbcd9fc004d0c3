"""What holds for every view, under any house rules."""

import copy
import gc
import json
import pickle
from types import ModuleType

from hypothesis import assume

import spieltisch as st
from tests.engine.generators import for_any, moment, moments
from tests.engine.help_table import dealt
from tests.engine.scripting import everyone, play, seen, wander


def contents(view):
    return view.to_json(), view.key(), view.tensor(), view.information_tensor(), view.legal_steps()


def secrets_from(seat, state):
    """The places of the steps that the rules hide from `seat`, and still do."""
    places = []
    taken = 0
    for event in seen(state)["history"]:
        if event["type"] == "race_end":
            places = []
        if event["type"] in ("deal", "draw", "give", "bet") and seat not in (event["seat"], event.get("helper", -1)):
            places.append(taken)
        taken += "step" in event
    return places


def with_another_secret(state, place, rng):
    """The same game, but for one step; `None` if the others' steps would not have been the same."""
    steps = state.steps
    original = state.game.replay(steps[:place])
    twin = original.copy()
    twin.apply(rng.choice(twin.legal_steps()))
    original.apply(steps[place])
    for step in steps[place + 1 :]:
        if twin.actor != original.actor or step not in twin.legal_steps():
            return None
        twin.apply(step)
        original.apply(step)
    return twin if twin.actor == original.actor and twin.steps != steps else None


@for_any(examples=80)
def test_a_view_does_not_change_with_the_secrets_of_others(game, seed):
    state, rng = moment(game, seed)
    seat = rng.choice(everyone(state))
    assume(not state.is_over)
    twins = [with_another_secret(state, place, rng) for place in secrets_from(seat, state)[-3:]]
    assume(any(twins))
    for twin in filter(None, twins):
        assert contents(twin.view(seat)) == contents(state.view(seat))
        assert pickle.dumps(twin.view(seat)) == pickle.dumps(state.view(seat))


def test_others_cannot_tell_whether_the_leader_has_a_number_to_open_with():
    with_number, without = (play(dealt(*[f"{card} zap"] * 3), "lead 1") for card in ("5", "no"))
    assert contents(with_number.view(None)) == contents(without.view(None))


def test_a_view_does_change_with_the_seats_own_secret():
    one, other = (dealt("1 2", f"3 {card}", "4 5").view(1) for card in ("8", "9"))
    assert one != other
    assert one.key() != other.key()
    assert one.tensor() != other.tensor()


@for_any(examples=10)
def test_there_is_no_way_from_a_view_back_to_a_state(game, seed):
    state, _ = moment(game, seed)
    view = state.view(0)
    reached, waiting = set(), [view]
    while waiting:
        thing = waiting.pop()
        assert not isinstance(thing, st.State)
        assert thing is not state.history
        # Modules, classes and functions lead to everything in the process.
        if id(thing) not in reached and not isinstance(thing, ModuleType) and not callable(thing):
            reached.add(id(thing))
            waiting += gc.get_referents(thing)
    assert id(view.game) in reached


@for_any(examples=40)
def test_a_view_and_its_copies_never_change(game, seed):
    state, rng = moment(game, seed)
    view = state.view(rng.choice(everyone(state)))
    before = copy.deepcopy(contents(view))
    twins = [copy.deepcopy(view), pickle.loads(pickle.dumps(view))]
    wander(state, rng, 60)
    for handed_out in (view.legal_steps(), *view.to_json().values()):
        if isinstance(handed_out, list | dict):
            handed_out.clear()
    assert [contents(each) for each in (view, *twins)] == [before] * 3
    assert {view, *twins} == {view}


@for_any()
def test_only_the_actor_is_shown_choices(game, seed):
    state, _ = moment(game, seed)
    for seat in everyone(state):
        assert state.view(seat).legal_steps() == (state.legal_steps() if seat == state.actor else [])


@for_any(examples=40)
def test_a_tensor_has_a_fixed_size_and_floats_from_0_to_1(game, seed):
    size = len(type(game)({}).new_state().view(None).tensor()) + 16 * (game.options.get("helping") == "caller_plays")
    for state in moments(game, seed):
        tensor = state.view(seed % game.players).tensor()
        assert len(tensor) == size
        assert all(type(number) is float and 0 <= number <= 1 for number in tensor)


@for_any()
def test_json_is_plain(game, seed):
    state, rng = moment(game, seed)
    data = seen(state, rng.choice(everyone(state)))
    assert repr(json.loads(json.dumps(data, allow_nan=False))) == repr(data)
