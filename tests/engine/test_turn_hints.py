"""After the roll, hints are followed through whole turns, and each reason is tested against what happens."""

import json
import re
from collections import Counter
from itertools import islice
from pathlib import Path

import pytest

import spieltisch as st
from spieltisch.bots import coach
from spieltisch.bots.comparison import Comparison, Prospect
from spieltisch.games.uitbrekers.coach import planning, reasons, stakes, turns
from tests.engine.scripting import choices, play, seen
from tests.engine.test_reasons import DOCUMENTED, NAMES
from tests.engine.turn_claims import Island, claims, endings
from tests.engine.uitbrekers_claims import seatings
from tests.engine.uitbrekers_table import COLOURS, IN_ORDER, REVERSED, roll, started, turn, with_aboard

LIGHT = 0.01
MISLED = [json.loads(line) for line in Path(__file__).with_name("misleading_hints.jsonl").read_bytes().splitlines()]
"""Positions in which a reason for a single move can mislead."""
TABLES = [
    {"path_length": 12},
    {"path_length": 9, "players": 2, "counting": "skip_occupied", "races": 2},
    {"path_length": 10, "players": 6, "boat_values": [4, 0, 2, 9]},
]
KEPT = {"boards_as_bet", "keeps_out", "keeps_seat", "hold_back", "cover_late", "stays_free", "rival_misses"}
"""Where one of these still depends on the moves to come, the next hint must repeat it."""


def hint_at(state, seed=None, effort=LIGHT):
    """As another worker would give it, which remembers nothing of the turn."""
    planning._remembered.cache_clear()
    return coach.hint(state.view(state.actor), seed, effort)


def follow(state, effort=LIGHT):
    """Asks before each move, with a new seed, and checks all hints against the end. Returns their reasons."""
    state, asked, told = state.copy(), [], state.history.length
    while Island(state).is_moving:
        asked.append((state.copy(), hint_at(state, len(asked), effort)))
        play(state, asked[-1][1]["step"])
    steps = [hint["step"] for _, hint in asked]
    moves = [event for event in seen(state)["history"][told:] if event["type"] in ("move", "back")]
    earlier = None
    for place, (then, hint) in enumerate(asked):
        where = (hint, [then.spell(step) for step in then.steps])
        tests = claims(then, Island(state, steps[place:]))
        assert hint["plan"] == steps[place:], where
        assert hint["landings"] == [{key: move[key] for key in ("disc", "from", "to")} for move in moves[place:]]
        assert tests[hint["reason"]](**hint["facts"]), where
        if earlier and earlier["reason"] in KEPT and tests[earlier["reason"]](**earlier["facts"]):
            assert (hint["reason"], hint["facts"]) == (earlier["reason"], earlier["facts"]), where
        if other := hint.get("other"):
            otherwise = Island(play(then.copy(), ", ".join(other["plan"])), other["plan"])
            assert not otherwise.is_moving
            assert otherwise.looks != Island(state, steps).looks
            assert hint["step"] != other["step"] == other["plan"][0]
            assert 0 <= other["chance"] <= hint["chance"] <= 1
        earlier = hint
    return [hint["reason"] for _, hint in asked]


def rolls(options, seed):
    """Each position of a game just after a roll that leaves a choice of endings."""
    for state in choices(st.load("uitbrekers", **options), seed):
        if state.steps and state.spell(state.steps[-1]).startswith("roll"):
            first, *others = endings(state)
            if any(other.looks != first.looks for other in others):
                yield state.copy()


@pytest.mark.parametrize("case", MISLED, ids=range(len(MISLED)))
def test_hints_keep_to_one_plan_and_its_reason_comes_true_where_single_moves_would_mislead(case):
    state, steps = st.load("uitbrekers", **case["options"]).new_state(), case["steps"]
    rolled = max(place for place, step in enumerate(steps, 1) if step.startswith("roll"))
    for played in {rolled, len(steps)}:
        assert follow(play(state.copy(), ", ".join(steps[:played])))[0] not in ("any_order", "only_step")


@pytest.mark.parametrize("options", TABLES)
def test_hints_keep_to_one_plan_and_its_reason_comes_true_in_games(options):
    said = [code for state in islice(rolls(options, 1), 0, 16, 2) for code in follow(state)]
    assert len(set(said)) > 3


@pytest.mark.slow
@pytest.mark.parametrize("options", [{}, {"players": 3, "counting": "skip_occupied"}, *TABLES])
def test_hints_keep_to_one_plan_and_its_reason_comes_true_in_many_games(options):
    said = Counter(follow(state, 0.1)[0] for seed in range(2, 5) for state in rolls(options, seed))
    assert said["simulations"] + said["in_doubt"] < said.total() / 5


def four_dice():
    return roll(turn(started(), red=1, orange=3, black=5), red=2, orange=4, green=1, white=4)


def test_a_player_who_moves_in_another_order_keeps_the_plan_and_one_who_leaves_it_gets_a_new_one():
    state = four_dice()
    plan = hint_at(state)["plan"]
    planned, kinds = Island(play(state.copy(), ", ".join(plan))).looks, set()
    for step in state.legal_steps():
        moved = play(state.copy(), state.spell(step))
        is_open = planned in [end.looks for end in endings(moved)]
        rest = hint_at(moved)["plan"]
        assert (Island(play(moved.copy(), ", ".join(rest))).looks == planned) == is_open
        assert not is_open or coach.judge(state.view(1), step, 1, LIGHT) is None
        follow(moved)
        kinds.add(is_open)
    assert kinds == {True, False}


def last_two():
    """Purple is on field 4 and Black on field 5 of 8. Seat 0 is to take dice, and needs Black to be last."""
    return turn(with_aboard(5, boat_values=[0, 0, 1, 5]), purple=1, black=5)


def test_a_verdict_names_the_plan_that_the_hint_gives():
    state = roll(last_two(), purple=6, black=6)
    verdict = coach.judge(state.view(0), state.parse("move black"), 1, 0.1)
    assert verdict["plan"] == hint_at(state, effort=0.1)["plan"] == ["move purple"]
    assert (verdict["reason"], verdict["other"]["plan"]) == ("boards_as_bet", ["move black"])
    assert verdict["cost"] == verdict["chance"] - verdict["other"]["chance"]


def test_a_retrial_plays_the_routes_that_it_is_given_and_not_the_best_ones():
    """Whoever is pulled into the prison takes boat 4."""
    state = roll(last_two(), black=1, white=6)
    move, good, bad = map(state.parse, ["move black", "back black", "back purple"])
    for pull in (good, bad):
        retrial = planning.PlanRetrial(state.view(0), move, bad, 0.1, {move: [move, pull], bad: [bad]})
        assert (next(retrial.trials(st.Rng(1))).lead > 0) == (pull == good)


def test_a_turn_with_one_ending_says_so():
    hint = hint_at(roll(started(), red=1, orange=3, yellow=5))
    assert (hint["reason"], hint["plan"]) == ("any_order", ["move red", "move orange", "move yellow"])
    assert "other" not in hint


def made_up_odds(end, rng):
    possible = [outcome for outcome, seating in enumerate(seatings()) if end.boat.items() <= seating.items()]
    possible = [it for it in possible if all(end.can_get(disc, boat) for disc, boat in seatings()[it].items())]
    drawn = Counter(rng.choice(possible) for _ in range(4))
    return [drawn[outcome] / 4 for outcome in range(630)]


def rare_rolls():
    green_third = ["bet red orange / yellow purple / green blue / black"] * 2
    return [
        roll(with_aboard(3, bets=green_third), green=2, blue=6),
        roll(turn(with_aboard(5, bets=[REVERSED] * 2), purple=1, black=5), purple=6, black=6),
        roll(started(counting="skip_occupied"), red=2, orange=6, black=3),
        roll(turn(started([REVERSED] * 2), red=1, orange=3, black=5), yellow=2, green=2, blue=1, white=2),
    ]


def test_every_reason_comes_true_whichever_plan_the_odds_favour(monkeypatch):
    """The odds are made up, so that no code depends on what the bots think good."""
    crews = [crew.split() for crew in IN_ORDER.removeprefix("bet ").split(" / ")]
    read = [[0.97 if disc in crew else 0.01 for crew in crews] for disc in COLOURS]
    monkeypatch.setattr(stakes, "boat_odds", lambda view, seat: read)
    rng, used = st.Rng(1), set()
    in_games = [state for seed, options in enumerate(TABLES) for state in islice(rolls(options, seed), 40)]
    for state in in_games + 15 * rare_rolls():
        view = state.view(state.actor)
        plans = turns.plans(view.position())
        for _ in range(3):
            plan = rng.choice(plans)
            other = rng.choice([each for each in plans if each != plan])
            spelled = [[state.spell(move) for move in each.moves] for each in (plan, other)]
            ends = [Island(play(state.copy(), ", ".join(steps)), steps) for steps in spelled]
            ours, theirs = (made_up_odds(end, rng) for end in ends)
            if found := reasons.reason(view, plan, other, Comparison(Prospect(0, 0.3, ours), Prospect(0, 0.2, theirs))):
                code, facts = found
                assert set(facts) == DOCUMENTED[code]
                tests = claims(state, ends[0])
                assert tests[code](**facts), (found, spelled, [state.spell(step) for step in state.steps])
                for player in (None, "North"):
                    assert re.fullmatch(
                        r"[^{}.:]+\.", view.game.parts.reason_in_words(code, facts, [*NAMES, "Bo"], player)
                    )
                used.add(code)
    assert set(tests) - used == {"only_step", "any_order", "close_call", "simulations", "no_dragging", "in_doubt"}
