"""How the bots of De Uitbrekers plan a turn."""

from itertools import islice

import spieltisch as st
from spieltisch.games.uitbrekers.bot.endings import routes_by_first_move
from tests.engine.scripting import choices


def layout(state):
    return state.board.fields, state.board.covers, state.board.order


def is_moving(state):
    return state.actor not in (None, st.CHANCE) and state.spell(state.legal_steps()[0]).startswith(("move", "back"))


def after(state, steps):
    following = state.copy()
    for step in steps:
        following.apply(step)
    return following


def layouts_by_every_order(state):
    if not is_moving(state):
        return {layout(state)}
    return {each for step in state.legal_steps() for each in layouts_by_every_order(after(state, [step]))}


def rolls(seed, **options):
    return islice(filter(is_moving, choices(st.load("uitbrekers", path_length=8, **options), seed=seed)), 25)


def test_there_is_a_route_to_every_ending_that_some_order_of_the_moves_gives():
    for state in (state for counting in ("every_field", "skip_occupied") for state in rolls(1, counting=counting)):
        for step, routes in routes_by_first_move(state.view(state.actor).position()).items():
            assert set(routes) == layouts_by_every_order(after(state, [step]))
            assert all(moves[0] == step and layout(after(state, moves)) == ending for ending, moves in routes.items())


def test_a_plan_is_the_same_whatever_the_seed_and_no_two_candidates_share_one():
    for state in islice(rolls(2), 8):
        one, other = (state.game.parts.evaluator(state.view(state.actor), st.Rng(seed), 1.0) for seed in (1, 2))
        plans = [one.route(step) for step in one.candidates()]
        assert plans == [other.route(step) for step in other.candidates()]
        assert len({layout(after(state, plan)) for plan in plans}) == len(plans)
