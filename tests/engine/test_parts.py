"""The product reaches a game through its parts, whether the game registers them or overrides the released hooks."""

import os
import pickle
import subprocess
import sys
from pathlib import Path

import pytest
from spieltisch.core.outlook import Outlook
from spieltisch.core.picture import Story, as_text, plain

import spieltisch as st
from spieltisch.adapters.episode import render
from spieltisch.bots import coach
from spieltisch.lab.counting import count_balance
from spieltisch.lab.totals import Totals
from spieltisch.parts import Parts
from tests.engine.scripting import GAMES, choices, play
from tests.third_game import DEAL, ROLL, STOP, Nerve, NerveView

SOURCE = Path(__file__).parents[2] / "src"
NAMES = ["Ada", "Bo", "Cy", "Di"]


class Reckless(Outlook):
    def simulate(self, step):
        return super().simulate(step) + 10 * (step == ROLL)


class HookedView(NerveView):
    def guess_steps(self, rng):
        return [DEAL + 2, *super().guess_steps(rng)[1:]]


class Hooked(Nerve):
    """Overrides every hook, and builds on what it inherits."""

    def build_view(self, state, seat):
        return HookedView(state, seat)

    def rule_of_thumb(self, view, rng):
        return ROLL + STOP - super().rule_of_thumb(view, rng)

    def outlook(self, view, rng, effort):
        assert type(super().outlook(view, rng, effort)) is Outlook
        return Reckless(view, rng)

    def winning_chances(self, state, rng, effort):
        return super().winning_chances(state, rng, effort)[::-1]

    def reason(self, view, step):
        return super().reason(view, step) or ("nerve", {"step": step})

    def tells(self, state, seat):
        return [*super().tells(state, seat), {"seat": seat}]

    def tally(self, state):
        tally = super().tally(state)
        tally.average("Pips per game", sum(state.pips))
        return tally

    def picture(self, view, names):
        return [[plain("Dare you?")], *super().picture(view, names)]

    def narrate(self, story, event):
        super().narrate(story, event)
        story.announce([plain("Phew.")])


class Registered(Nerve):
    def load_parts(self):
        return Parts(casual=lambda view, rng: ROLL, sampler=NerveView.guess_steps)


def sure_to_win_by_stopping(game):
    """Seat 1 has 9 points, the limit."""
    return play(game({}).new_state(), "deal 1, deal 1, lead 0, stop, roll, pips 4, roll, pips 4")


def test_the_bots_and_imagine_use_an_outside_games_hooks():
    for game, step in ((Nerve, STOP), (Hooked, ROLL)):
        view = sure_to_win_by_stopping(game).view(1)
        assert [st.bot(level, seed=1, effort=0.2).choose(view) for level in ("casual", "strong")] == [step] * 2
    assert {view.imagine(st.Rng(seed)).cards[0] for seed in range(9)} == {3}


def test_the_coach_uses_an_outside_games_hooks():
    state = sure_to_win_by_stopping(Hooked)
    hint = coach.hint(state.view(1), seed=1, effort=0.05)
    assert (hint["step"], hint["reason"], hint["facts"]) == ("roll", "nerve", {"step": 0})
    assert coach.tells(state, 1) == [{"seat": 1}]
    assert coach.winning_chances(state, seed=1) == coach.winning_chances(sure_to_win_by_stopping(Nerve), seed=1)[::-1]


def test_the_lab_and_the_terminal_use_an_outside_games_hooks():
    state, totals, story = play(sure_to_win_by_stopping(Hooked), "stop"), Totals(), Story(NAMES)
    count_balance(totals, state)
    assert {"Pips per game", "'roll' steps per game"} <= {measure.label for measure in totals.sums}
    assert render(state.view(1), NAMES[:2], "ansi").startswith("Dare you?\ncard: 1\n")
    state.game.parts.narrate(story, {"type": "stop", "seat": 1})
    assert as_text(story.lines) == "Bo did stop\nPhew."


def test_a_game_that_registers_some_parts_gets_defaults_for_the_rest():
    state = sure_to_win_by_stopping(Registered)
    assert [st.bot(level, seed=1, effort=0.2).choose(state.view(1)) for level in ("casual", "strong")] == [ROLL, STOP]
    assert coach.hint(state.view(1), seed=1, effort=0.05)["reason"] == "simulations"


def test_a_hook_that_has_no_default_says_so():
    view = sure_to_win_by_stopping(Nerve).view(1)
    with pytest.raises(NotImplementedError, match="nerve"):
        st.Game.rule_of_thumb(view.game, view, st.Rng(1))
    with pytest.raises(NotImplementedError, match="nerve"):
        st.View.guess_steps(view, st.Rng(1))


@pytest.mark.parametrize("name", GAMES)
def test_the_hooks_of_a_built_in_game_give_what_its_parts_give(name):
    game = st.load(name)
    state = next(state for number, state in enumerate(choices(game, 1)) if number == 6)
    view, parts, step = state.view(state.actor), game.parts, state.legal_steps()[0]
    assert game.rule_of_thumb(view, st.Rng(1)) == st.bot("casual", seed=1).choose(view)
    assert game.outlook(view, st.Rng(1), 0.1).candidates() == parts.evaluator(view, st.Rng(1), 0.1).candidates()
    assert game.winning_chances(state, st.Rng(1), 0.01) == coach.winning_chances(state, seed=1, effort=0.01)
    assert game.reason(view, step) == parts.reason(view, step)
    assert view.guess_steps(st.Rng(1)) == view.imagine(st.Rng(1)).steps
    assert game.picture(view, NAMES) == parts.picture(view, NAMES)
    assert "seat" in game.objection(state, game.num_steps - 1)
    state.play_out(st.Rng(1))
    assert game.tally(state).counts == parts.tally(state).counts
    assert game.tells(state, 0) == coach.tells(state, 0)
    story = Story(NAMES)
    game.narrate(story, view.to_json()["history"][0])
    assert " 1" in as_text(story.lines)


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
