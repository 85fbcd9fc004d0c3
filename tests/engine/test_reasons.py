"""Each reason's claim, checked against the position by separate code."""

import dataclasses
import re
from itertools import cycle, islice, permutations

import pytest

import spieltisch as st
from building.reference.reasons import facts_by_code
from spieltisch.bots import coach
from spieltisch.bots.comparison import Comparison, Prospect, Retrial, pooled
from spieltisch.games.uitbrekers.coach import stakes
from tests.engine import help_claims, uitbrekers_claims
from tests.engine.help_table import dealt, stuck, turns
from tests.engine.scripting import GAMES, choices, play
from tests.engine.uitbrekers_table import COLOURS, IN_ORDER, REVERSED, path, started, turn, with_aboard

NAMES = ["North", "East", "South", "West", "Middle"]
DOCUMENTED = facts_by_code("help") | facts_by_code("uitbrekers")
WITHOUT_ALTERNATIVE = {"any_bet", "all_the_same"}
CLAIMS = {"help": help_claims, "uitbrekers": uitbrekers_claims}
TABLES = {
    "help": [
        {},
        {"zap": "remove_last", "helping": "caller_plays"},
        {"players": 3, "row_length": 4},
        {"players": 5, "helping": "caller_plays"},
    ],
    "uitbrekers": [{"path_length": 12}, {"path_length": 9, "players": 2, "counting": "skip_occupied"}],
}


def set_up_positions(name):
    """Those that a few games may not reach."""
    if name == "help":
        return [
            turns(dealt("1 2", "11 2", "joker joker", row_length=3), "play 1, play 11"),
            turns(dealt("1 2 2", "11 no switch", "4 5 5", helping="caller_plays"), "play 1, play 11, help"),
            turns(stuck("zap"), "help, zap"),
        ]
    return [with_aboard(0, bets=[IN_ORDER] * 2), with_aboard(4, bets=[REVERSED] * 2), with_aboard(4), with_aboard(5)]


def positions(name):
    for seed, options in enumerate(TABLES[name]):
        yield from filter(is_one_step, islice(choices(st.load(name, **options), seed), 90))


def is_one_step(state):
    """test_turn_hints.py has the choices after a roll."""
    return state.spell(state.legal_steps()[0]).split()[0] not in ("move", "back")


def check(claims, state, reason, used):
    if reason:
        code, facts = reason
        assert set(facts) == DOCUMENTED[code]
        assert claims[code](**facts), (reason, [state.spell(step) for step in state.steps])
        hint = state.game.parts.reason_in_words(code, facts, NAMES, None)
        assert re.fullmatch(r"[A-Z][^{}\[\].]+\.", hint) or code in ("high_row", "fuller_row")
        if code not in WITHOUT_ALTERNATIVE:
            assert re.fullmatch(r"[^{}\[\].:%]+\.", state.game.parts.reason_in_words(code, facts, NAMES, "North"))
        used.add(code)


def test_what_is_said_of_one_step_of_help_alone_is_true():
    module, rng, used = help_claims, st.Rng(1), set()
    for state in positions("help"):
        for step in {rng.choice(state.legal_steps()) for _ in range(2)}:
            claims = module.alone(module.Choice(state, state.spell(step)))
            check(claims, state, state.game.parts.reason(state.view(state.actor), step), used)
    assert used == set(claims)


@pytest.mark.parametrize("name", GAMES)
def test_every_reason_is_true_of_its_step_and_not_of_the_other_whatever_the_odds(name, rival_is_read):
    """The odds are made up, so that no code depends on what the bots think good."""
    rival_is_read(IN_ORDER)
    module, rng, used, known = CLAIMS[name], st.Rng(1), set(), set()

    def contrast(state, step, other):
        view, parts = state.view(state.actor), state.game.parts
        ours, theirs = (module.Choice(state, state.spell(it), module.made_up_odds(state, rng)) for it in (step, other))
        alike = parts.alike(view, step)
        if alike == set(state.legal_steps()):
            claims, comparison = module.without_alternative(ours), None
        elif other in alike:
            return
        else:
            claims = module.against(ours, theirs)
            comparison = Comparison(Prospect(step, 0.3, ours.odds), Prospect(other, 0.2, theirs.odds))
        known.update(claims)
        check(claims, state, parts.contrast(view, step, comparison), used)

    for state in positions(name):
        for _ in range(3):
            contrast(state, rng.choice(state.legal_steps()), rng.choice(state.legal_steps()))
    for state in set_up_positions(name):
        for step, other in islice(cycle(permutations(state.legal_steps()[:8], 2)), 56):
            contrast(state, step, other)
    assert used == known


@pytest.mark.parametrize("name", GAMES)
def test_real_hints_are_true_and_never_advise_the_lower_chance(name, monkeypatch):
    game, module, used, asked = st.load(name, **TABLES[name][0]), CLAIMS[name], set(), []
    parts = game.parts

    def contrast(view, step, comparison):
        asked.append(comparison)
        return parts.contrast(view, step, comparison)

    monkeypatch.setattr(game, "_loaded_parts", dataclasses.replace(parts, contrast=contrast))
    for seed, state in enumerate(islice(filter(is_one_step, choices(game, 7)), 4, 36, 2)):
        hint = coach.hint(state.view(state.actor), seed, effort=0.03)
        if "other" not in hint:
            continue
        assert 0 <= hint["other"]["chance"] <= hint["chance"] <= 1
        if hint["reason"] == "close_call":
            assert hint["chance"] - hint["other"]["chance"] < 0.01
        elif hint["reason"] != "simulations":
            ours = module.Choice(state, hint["step"], asked[-1].advised.outcomes)
            theirs = module.Choice(state, hint["other"]["step"], asked[-1].other.outcomes)
            check(module.against(ours, theirs), state, (hint["reason"], hint["facts"]), used)
    assert len(used) > 1


def compared(state, step, other):
    """By real simulations. Whether the step is the better one is left to the bots, so here it is taken to be."""
    view = state.view(state.actor)
    found = pooled(list(islice(Retrial(view, state.parse(step), state.parse(other), 0.17).trials(st.Rng(1)), 2)))
    better = dataclasses.replace(found.advised, chance=found.other.chance + 0.1)
    return state.game.parts.contrast(view, better.step, Comparison(better, found.other))


def leading_to(state, step, outcome, other, other_outcome):
    """The reason, if each step were sure to end the race in one way."""
    ours, theirs = (
        Prospect(state.parse(text), chance, [float(way == state.parse(ending)) for way in range(630)])
        for text, chance, ending in [(step, 0.6, outcome), (other, 0.4, other_outcome)]
    )
    return state.game.parts.contrast(state.view(state.actor), ours.step, Comparison(ours, theirs))


@pytest.fixture
def rival_is_read(monkeypatch):
    """Makes the coach all but sure of a bet."""

    def read(bet):
        crews = bet.removeprefix("bet ").split(" / ")
        odds = [[0.97 if disc in crew.split() else 0.01 for crew in crews] for disc in COLOURS]
        monkeypatch.setattr(stakes, "boat_odds", lambda view, seat: odds)

    return read


ORANGE_LATE = "bet red yellow / orange green / blue purple / black"
BLUE_LAST = "bet orange yellow / red black / green purple / blue"
PURPLE_LAST = "bet orange yellow / red black / green blue / purple"
ALSO_BLUE_LAST = "bet green purple / red black / orange yellow / blue"


def purple_on_17_and_blue_in_prison(*bets):
    state = started(bets)
    for rolls in [(6, 5, 4), (6, 6, 6), (6, 6, 6), (5, 5, 5), (6, 6, 6)]:
        turn(state, **dict(zip(["orange", "yellow", "red"], rolls, strict=True)))
    for rolls in [(6, 5), (6, 6), (6, 6), (5, 5), (6, 6)]:
        turn(state, **dict(zip(["black", "green"], rolls, strict=True)))
    for pips in (6, 6, 6, 3):
        play(turn(state, purple=pips, white=1), "back purple")
    assert (path(state), state.actor) == ({17: "purple"}, 0)
    return state


def test_bringing_blue_out_to_send_him_back_is_the_plan_and_hinders_nobody_who_shares_it(rival_is_read):
    rival_is_read(ALSO_BLUE_LAST)
    state = purple_on_17_and_blue_in_prison(BLUE_LAST, ALSO_BLUE_LAST)
    reason = leading_to(state, "take blue white", BLUE_LAST, "take blue purple", PURPLE_LAST)
    assert reason == ("white_ends_race", {"disc": "blue", "percent": 58})  # 21 of 36 rolls
    assert coach.hint(state.view(0), seed=1, effort=0.05)["reason"] not in ("rush_rival", "white_spoils")


def test_a_rivals_bet_is_spoiled_only_where_it_is_not_shared(rival_is_read):
    rival_is_read(BLUE_LAST)
    nothing_to_gain = "bet blue purple / red black / orange yellow / green"
    state = purple_on_17_and_blue_in_prison(nothing_to_gain, BLUE_LAST)
    code, facts = leading_to(state, "take blue purple", PURPLE_LAST, "take purple white", BLUE_LAST)
    assert (code, facts) == ("rush_rival", {"seat": 1, "disc": "blue", "boat": 4, "percent": 97})
    state = purple_on_17_and_blue_in_prison(BLUE_LAST, BLUE_LAST)
    assert leading_to(state, "take blue purple", PURPLE_LAST, "take purple white", BLUE_LAST) is None


def test_the_seven_does_not_save_a_switch_that_the_four_saves_too():
    state = turns(dealt("1 2 2 2", "zap 3 3 3", "4 7 11 switch"), "play 1, zap")
    assert compared(state, "play 7", "play 4")[0] in ("higher_row", "safer", "rival_loses")
    assert compared(state, "play 4", "play 7")[0] in ("keep_high", "rival_loses")


def test_taking_the_white_die_or_leaving_it_is_explained(rival_is_read):
    rival_is_read(REVERSED)
    state = turn(turn(started(), red=1, orange=3, black=5), green=6, blue=6, purple=6)
    plain, with_white = "take red orange yellow", "take red orange yellow white"
    black_too_soon = "bet red orange / yellow green / blue black / purple"
    black = {"disc": "black", "boat": 4}
    assert leading_to(state, with_white, IN_ORDER, plain, black_too_soon) == ("white_holds_back", black)
    assert leading_to(state, plain, IN_ORDER, with_white, ORANGE_LATE) == ("skip_white", {"disc": "yellow", "boat": 2})


def test_a_better_take_does_not_leave_out_the_blue_that_both_leave_out(rival_is_read):
    rival_is_read(REVERSED)
    state = started()
    blue_too_soon = "bet red blue / yellow green / orange purple / black"
    reason = leading_to(state, "take red orange yellow", IN_ORDER, "take red yellow green", blue_too_soon)
    assert reason[0] in ("better_odds", "rush_rival")
    reason = leading_to(state, "take red orange yellow", IN_ORDER, "take red yellow green", ORANGE_LATE)
    assert reason == ("push_needed", {"disc": "orange", "boat": 1})
    reason = leading_to(state, "take red orange yellow", IN_ORDER, "take red orange blue", blue_too_soon)
    assert reason == ("leave_late", {"disc": "blue", "boat": 3})


def test_a_card_that_is_handed_over_counts_as_the_row_that_the_caller_must_make_of_it():
    state = turns(
        dealt("1 2 2", "11 switch joker", "4 5 5", helping="caller_plays", row_length=3), "play 1, play 11, help"
    )
    assert compared(state, "hand joker", "hand switch")[0] in ("fresh_row", "rival_loses")
    hint = coach.hint(play(state, "hand joker, give 4").view(2), seed=1, effort=0.01)
    assert (hint["reason"], "other" in hint) == ("all_the_same", False)
