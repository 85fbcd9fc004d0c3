"""Random house rules and random moments of play, for Hypothesis."""

from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as some

import spieltisch as st
from tests.engine.scripting import wander
from tests.support.third_game import Nerve

MOST_STEPS = 300


def counts(length, high):
    return some.lists(some.integers(0, high), min_size=length, max_size=length)


def enough(numbers):
    """Tops the counts up to the 44 cards that a deck needs."""
    while sum(numbers) < 44:
        numbers = [min(count + 1, 15) for count in numbers]
    return numbers


HELP = some.builds(
    st.load,
    some.just("help"),
    players=some.integers(3, 5),
    zap=some.sampled_from(["close_row", "remove_last"]),
    numbers=counts(11, 15).map(enough),
    specials=counts(4, 15),
    target=some.integers(1, 9),
    hand_size=some.integers(2, 6),
    row_length=some.integers(3, 8),
    helping=some.sampled_from(["helper_plays", "caller_plays"]),
)
UITBREKERS = some.builds(
    st.load,
    some.just("uitbrekers"),
    players=some.integers(2, 6),
    path_length=some.integers(8, 12) | some.integers(8, 60),  # on a short path, races end within the steps allowed
    counting=some.sampled_from(["every_field", "skip_occupied"]),
    boat_values=counts(4, 99),
    races=some.integers(1, 9),
)
NERVE = some.builds(Nerve, some.fixed_dictionaries({"players": some.integers(2, 3), "limit": some.integers(5, 20)}))
# The third game gets a smaller share: it is there to show that these properties ask nothing particular of a game.
ANY_GAME = some.sampled_from([HELP, UITBREKERS] * 3 + [NERVE]).flatmap(lambda games: games)


def for_any(games=ANY_GAME, examples=60):
    """Runs a test with a `game` and a `seed`, the same ones every time."""
    seeded = settings(
        max_examples=examples,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
        phases=[Phase.generate],  # a smaller seed is no simpler a game, and shrinking takes minutes
    )
    return lambda test: seeded(given(game=games, seed=some.integers(0, 2**32))(test))


def moment(game, seed):
    """A state somewhere in a game, and a generator to go on with."""
    rng = st.Rng(seed)
    return wander(game.new_state(), rng, rng.below(MOST_STEPS)), rng


def moments(game, seed):
    """One state, moving through a game a few steps at a time."""
    state, rng = game.new_state(), st.Rng(seed)
    while not state.is_over and len(state.steps) < MOST_STEPS:
        yield wander(state, rng, 1 + rng.below(25))
