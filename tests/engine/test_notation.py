"""Steps as text and as integers."""

import numpy as np
import pytest

import spieltisch as st
from tests.engine.scripting import GAMES


@pytest.mark.parametrize("name", GAMES)
def test_every_step_is_read_back_from_its_spelling_in_any_case_and_spacing(name):
    game = st.load(name)
    state = game.new_state()
    view = state.view(0)
    for step in range(game.num_steps):
        text = state.spell(step)
        assert view.spell(step) == text
        assert view.parse(text) == state.parse(f" {text.upper().replace(' ', '  ')}\r\n") == step


@pytest.mark.parametrize(
    ("name", "typed", "meant"),
    [
        ("help", "play7", "play 7"),
        ("help", "Switch\t9\N{NO-BREAK SPACE}Joker 4", "switch 9 joker 4"),
        ("help", "No!", "no"),
        ("help", "Help!", "help"),
        ("help", "give No!", "give no"),
        ("uitbrekers", "take white blue red green", "take red green blue white"),
        (
            "uitbrekers",
            "bet blue red/black green/yellow orange/purple",
            "bet red blue / green black / orange yellow / purple",
        ),
    ],
)
def test_other_spellings_are_understood(name, typed, meant):
    state = st.load(name).new_state()
    assert state.spell(state.parse(typed)) == meant


@pytest.mark.parametrize(
    ("name", "text"),
    [
        *[("help", text) for text in ["", "play", "play 0", "play 12", "play -1", "play 1 1", "move red", None, 3]],
        *[("uitbrekers", text) for text in ["take", "take red red blue", "move white", "roll red 7", "play 1"]],
        ("uitbrekers", "bet red / blue green black / orange yellow / purple"),
        ("uitbrekers", "bet red blue / red black / orange yellow / purple"),
    ],
)
def test_what_is_no_step_is_unreadable(name, text):
    with pytest.raises(st.UnreadableStep) as raised:
        st.load(name).new_state().parse(text)
    assert repr(text) in str(raised.value)


def test_a_slip_gets_a_suggestion_and_a_long_text_is_cut():
    state = st.load("help").new_state()
    with pytest.raises(st.IllegalStep, match="Did you mean 'draw joker'"):
        state.parse("draw jokr")
    with pytest.raises(st.IllegalStep, match=r"^.{,200}$"):
        state.parse("draw " * 1000)


@pytest.mark.parametrize("integer", [np.int16, np.uint16, np.int64, np.uint64])
def test_numpy_integers_serve_as_steps_seats_options_and_seeds(integer):
    state = st.load("uitbrekers", players=integer(2), boat_values=np.arange(4, dtype=integer)).new_state()
    state.apply(integer(300))
    assert (state.steps, state.spell(integer(300))) == ([300], state.spell(300))
    assert state.view(integer(1)) == state.view(1)
    assert repr(state.game) == repr(st.load("uitbrekers", players=2, boat_values=[0, 1, 2, 3]))
    assert st.Rng(integer(5)).below(1000) == st.Rng(5).below(1000)


@pytest.mark.parametrize(
    "step", [-1, 10_000, 2**64, pytest.param(10**5000, id="huge"), 1.0, np.float32(1), np.arange(2), "1", None]
)
def test_what_is_no_steps_number_is_illegal(step):
    state = st.load("uitbrekers").new_state()
    with pytest.raises(st.IllegalStep):
        state.apply(step)
    assert state.steps == []
