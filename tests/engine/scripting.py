"""Playing by the notation, through the public interface."""

import pytest

import spieltisch as st

GAMES = ["help", "uitbrekers"]


def play(state, script):
    """`script` is steps with commas between them."""
    for text in script.split(", "):
        state.apply(state.parse(text))
    return state


def legal(state):
    return {state.spell(step) for step in state.legal_steps()}


def odds(state):
    return {state.spell(step): probability for step, probability in state.chances()}


def seen(state, seat=None):
    return state.view(seat).to_json()


def everyone(state):
    """The spectator and each seat."""
    return [None, *range(state.game.players)]


def refusal(state, text):
    with pytest.raises(st.IllegalStep) as raised:
        play(state, text)
    return str(raised.value)


def wander(state, rng, steps):
    """Takes so many random steps at most, since some house rules make a game all but endless."""
    for _ in range(steps):
        if state.is_over:
            break
        state.apply(state.sample_chance(rng) if state.actor == st.CHANCE else rng.choice(state.legal_steps()))
    return state


def finish(state, bots, rng):
    while not state.is_over:
        actor = state.actor
        state.apply(state.sample_chance(rng) if actor == st.CHANCE else bots[actor].choose(state.view(actor)))
    return state


def choices(game, seed):
    """One state, at each real choice of a game between players who mostly follow the rule of thumb."""
    state, rng = game.new_state(), st.Rng(seed)
    while not state.is_over:
        actor = state.actor
        if actor != st.CHANCE and len(state.legal_steps()) > 1:
            yield state
        if actor == st.CHANCE or rng.below(6) == 0:
            wander(state, rng, 1)
        else:
            state.apply(game.parts.casual(state.view(actor), rng))
