"""The product reaches a game through its parts."""

import os
import pickle
import subprocess
import sys
from pathlib import Path

import pytest

import spieltisch as st
from spieltisch.adapters.episode import render
from spieltisch.bots import coach
from spieltisch.bots.evaluator import Evaluator
from spieltisch.lab.run.counting import count_balance
from spieltisch.lab.run.totals import Totals
from spieltisch.parts import Parts
from spieltisch.parts.picture import Story, as_text, narrate_step, plain
from spieltisch.parts.tally import count_steps
from tests.engine.scripting import GAMES, choices, play
from tests.support.third_game import DEAL, ROLL, STOP, Nerve

SOURCE = Path(__file__).parents[2] / "src"
NAMES = ["Ada", "Bo", "Cy", "Di"]


class Reckless(Evaluator):
    def simulate(self, step):
        return super().simulate(step) + 10 * (step == ROLL)


def pips_tally(state):
    tally = count_steps(state)
    tally.average("Pips per game", sum(state.pips))
    return tally


def narrate(story, event):
    narrate_step(story, event)
    story.add(None, [plain("Phew.")])


class Equipped(Nerve):
    """Has parts of its own where Nerve has the defaults."""

    def load_parts(self):
        usual = super().load_parts()
        return Parts(
            sampler=lambda view, rng: [DEAL + 2, *usual.sampler(view, rng)[1:]],
            casual=lambda view, rng: ROLL + STOP - usual.casual(view, rng),
            evaluator=lambda view, rng, effort: Reckless(view, rng),
            winning_chances=lambda state, rng, effort: usual.winning_chances(state, rng, effort)[::-1],
            reason=lambda view, step: ("nerve", {"step": step}),
            tells=lambda state, seat: [{"seat": seat}],
            tally=pips_tally,
            picture=lambda view, names: [[plain("Dare you?")], *usual.picture(view, names)],
            narrate=narrate,
        )


class WithoutParts(Nerve):
    load_parts = st.Game.load_parts

    def tally(self, state):
        tally = super().tally(state)
        tally.average("Pips per game", sum(state.pips))
        return tally


def sure_to_win_by_stopping(game):
    """Seat 1 has 9 points, the limit."""
    return play(game({}).new_state(), "deal 1, deal 1, lead 0, stop, roll, pips 4, roll, pips 4")


def test_the_bots_and_imagine_use_an_outside_games_parts():
    for game, step in ((Nerve, STOP), (Equipped, ROLL)):
        view = sure_to_win_by_stopping(game).view(1)
        assert [st.bot(level, seed=1, effort=0.2).choose(view) for level in ("casual", "strong")] == [step] * 2
    assert {view.imagine(st.Rng(seed)).cards[0] for seed in range(9)} == {3}


def test_the_coach_uses_an_outside_games_parts():
    state = sure_to_win_by_stopping(Equipped)
    hint = coach.hint(state.view(1), seed=1, effort=0.05)
    assert (hint["step"], hint["reason"], hint["facts"]) == ("roll", "nerve", {"step": 0})
    assert coach.tells(state, 1) == [{"seat": 1}]
    assert coach.winning_chances(state, seed=1) == coach.winning_chances(sure_to_win_by_stopping(Nerve), seed=1)[::-1]


def test_the_lab_and_the_terminal_use_an_outside_games_parts():
    state, totals, story = play(sure_to_win_by_stopping(Equipped), "stop"), Totals(), Story(NAMES)
    count_balance(totals, state)
    assert {"Pips per game", "'roll' steps per game"} <= {measure.label for measure in totals.sums}
    assert render(state.view(1), NAMES[:2], "ansi").startswith("Dare you?\ncard: 1\n")
    state.game.parts.narrate(story, {"type": "stop", "seat": 1})
    assert as_text(story.lines) == "Bo: stop.\nPhew."


def test_a_game_that_registers_some_parts_gets_defaults_for_the_rest():
    assert coach.hint(sure_to_win_by_stopping(Nerve).view(1), seed=1, effort=0.05)["reason"] == "simulations"


def test_a_part_that_has_no_default_says_so():
    view = sure_to_win_by_stopping(WithoutParts).view(1)
    with pytest.raises(NotImplementedError, match="nerve"):
        st.bot("casual").choose(view)
    with pytest.raises(NotImplementedError, match="nerve"):
        view.imagine(st.Rng(1))


@pytest.mark.parametrize("game", [WithoutParts, Equipped])
def test_the_method_tally_and_the_part_give_the_same(game):
    state = play(sure_to_win_by_stopping(game), "stop")
    assert state.game.tally(state).counts == state.game.parts.tally(state).counts == pips_tally(state).counts


def python(code, given=b"", **variables):
    command = [sys.executable, "-c", f"import pickle, sys; {code}"]
    return subprocess.run(command, input=given, stdout=subprocess.PIPE, check=True, env=os.environ | variables).stdout


@pytest.mark.parametrize("name", GAMES)
def test_a_view_from_the_interpreted_engine_is_played_from_in_a_process_that_only_unpickles_it(name):
    state = next(state for number, state in enumerate(choices(st.load(name), 1)) if number == 6)
    show = "state = pickle.load(sys.stdin.buffer); pickle.dump(state.view(state.actor), sys.stdout.buffer)"
    view = python(show, pickle.dumps(state), PYTHONPATH=str(SOURCE))
    choose = (
        "view = pickle.load(sys.stdin.buffer); print(sys.modules['spieltisch'].bot('strong', 1, 0.02).choose(view))"
    )
    assert int(python(choose, view)) == st.bot("strong", 1, 0.02).choose(state.view(state.actor))


def test_playing_by_the_rules_loads_no_part():
    loaded = python("import spieltisch as st; st.load('help').new_state().play_out(st.Rng(1)); print(*sys.modules)")
    inside_games = {name.split(".")[3] for name in loaded.decode().split() if ".games." in name and name.count(".") > 2}
    assert inside_games == {"game", "rules"}
