"""A view made from its JSON offers a bot all that the view itself does."""

import json
from itertools import permutations

import pytest

import spieltisch as st
from tests.engine.generators import HELP, UITBREKERS, for_any, moments
from tests.engine.scripting import GAMES, everyone, wander
from tests.support import third_game

THIN_DECK = {"numbers": [4] * 11, "specials": [3, 5, 3, 3], "hand_size": 6, "row_length": 3}


def sent(view):
    return json.loads(json.dumps(view.to_json()))


def offers(view):
    facts = view.seat, view.actor, view.scores, view.winners, view.key(), view.history.steps()
    return facts, view.legal_steps(), view.to_json(), view.tensor(), view.information_tensor()


def check(view, with_guesses=False):
    made = st.view_from_json(sent(view))
    assert offers(made) == offers(view)
    if with_guesses:
        assert made.imagine(st.Rng(1)).steps == view.imagine(st.Rng(1)).steps
        if view.legal_steps():
            assert st.bot("casual", seed=1).choose(made) == st.bot("casual", seed=1).choose(view)


@for_any(HELP | UITBREKERS, examples=20)
def test_it_is_equal_under_any_options(game, seed):
    rng = st.Rng(seed)
    for number, state in enumerate(moments(game, seed)):
        check(state.view(rng.choice(everyone(state))))
        if state.actor != st.CHANCE:
            check(state.view(state.actor), with_guesses=number < 5)


@pytest.mark.parametrize("helping", ["helper_plays", "caller_plays"])
def test_it_is_equal_in_every_phase_of_help_and_after_every_kind_of_ending(helping):
    game = st.load("help", players=3, target=1, hand_size=2, specials=[3, 15, 2, 15], helping=helping)
    phases, endings = set(), set()
    for seed in range(60):
        state, rng = game.new_state(), st.Rng(seed)
        while not wander(state, rng, 1).is_over:
            if (now := (state.view(0).to_json(False)["phase"], state.actor == 0)) not in phases:
                phases.add(now)
                check(state.view(0), with_guesses=True)
        for seat in everyone(state):
            check(state.view(seat))
        last = [event for event in state.view(None).to_json()["history"] if "step" in event][-1]
        endings.add((last["type"], last["seat"] == last.get("caller")))
    assert {phase for phase, _ in phases} >= {"deal", "lot", "opening", "turn", "helping", "giving", "draw"}
    assert endings == {("call", False), ("sorry", False), ("sorry", helping == "caller_plays")}


def test_a_searching_bot_counts_the_same_cards_after_a_reshuffle():
    state, rng = st.load("help", players=5, **THIN_DECK).new_state(), st.Rng(1)
    while state.actor == st.CHANCE or not state.view(0).reshuffled or len(state.legal_steps()) < 2:
        wander(state, rng, 1)
    view = state.view(state.actor)
    check(view, with_guesses=True)
    assert len({st.bot("strong@0.01", seed=1).choose(each) for each in (view, st.view_from_json(sent(view)))}) == 1


@pytest.mark.parametrize("race", [1, 2])
def test_bets_may_come_in_any_order_and_a_bot_can_have_them_in_turn(race):
    state, rng = st.load("uitbrekers", players=3, path_length=8, races=2).new_state(), st.Rng(1)
    while state.view(0).race < race:
        wander(state, rng, 1)
    for first, seat in permutations(range(3), 2):
        table = state.out_of_turn(seat, {first: 17})
        for looker in everyone(state):
            check(table.view(looker))
        in_turn = wander(state.copy(), rng, seat).view(seat)
        assert offers(st.view_from_json(sent(table.view(seat)), in_turn=True)) == offers(in_turn)


def test_a_game_without_a_part_for_it_gets_by_while_its_secrets_stay_secret():
    try:
        state = wander(st.load(third_game.register()).new_state(), st.Rng(2), 3)
        check(state.view(state.actor), with_guesses=True)
    finally:
        third_game.unregister()


@pytest.mark.parametrize("name", GAMES)
def test_what_is_no_view_is_refused(name):
    good = sent(wander(st.load(name).new_state(), st.Rng(3), 40).view(1))
    history = good["history"]
    for bad, cause in [
        ([], "JSON object"),
        ({"view": good}, "needs the field 'game'"),
        ({field: value for field, value in good.items() if field != "history"}, "needs the field 'history'"),
        (good | {"seat": "1"}, "'seat' cannot be '1'"),
        (good | {"seat": 9}, "This view"),
        (good | {"game": "chess"}, "no game 'chess'"),
        (good | {"options": {"players": 9}}, "'players' must be"),
        (good | {"scores": [9] * 4}, "'scores' is not what the rules make"),
        (good | {"history": []}, "is not what the rules make"),
        (good | {"history": history[20:]}, "This view"),
        (good | {"history": [*history, 7]}, "This view"),
        (good | {"history": [*history, {"type": "lay", "step": "dance"}]}, "'dance' is not a step"),
    ]:
        with pytest.raises(st.BadRecord, match=cause):
            st.view_from_json(bad)
