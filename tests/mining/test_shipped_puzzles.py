"""The shipped puzzles are what docs/research/puzzles-and-ratings.md says they are."""

import json
from collections import Counter
from importlib import resources
from statistics import fmean

import pytest

import spieltisch as st
from mining.games import SUBJECTS
from mining.puzzle import id_of
from spieltisch.games.help.coach import contrast
from spieltisch.games.uitbrekers.coach import reasons, turns
from tests.mining.shipped import choice_with, shipped, way_in

pytestmark = pytest.mark.xdist_group("puzzles")
each_game = pytest.mark.parametrize("name", SUBJECTS)


def after(state, way):
    state = state.copy()
    for step in way:
        state.apply(state.parse(step))
    return state


def ways_to_answer(state, is_a_turn):
    """From the rules alone. A turn goes on for as long as the same seat is to move a disc."""
    for step in map(state.spell, state.legal_steps()):
        following = after(state, [step])
        if is_a_turn and following.actor == state.actor:
            yield from ([step, *rest] for rest in ways_to_answer(following, is_a_turn))
        else:
            yield [step]


def is_clearly_worse(choice):
    """By 3 points, with 99% confidence after four looks, against each kind of player."""
    losses = choice["losses"]
    return len(losses) == 3 and all(mean - 2.807 * error >= 0.03 for mean, error, _ in losses.values())


@each_game
def test_there_are_enough_puzzles_of_every_theme_grade_and_number_of_players(name):
    puzzles, subject = [puzzle for puzzle, _ in shipped(name)], SUBJECTS[name]
    themes, grades = Counter(each["theme"] for each in puzzles), Counter(each["grade"] for each in puzzles)
    assert len(puzzles) >= 150
    assert (set(themes), set(grades)) == (set(subject.themes), {1, 2, 3})
    assert min(themes.values()) >= 15
    assert min(grades.values()) >= 30
    assert {each["options"]["players"] for each in puzzles} == set(subject.player_counts)


@each_game
def test_an_id_follows_from_what_the_seat_has_seen_and_no_two_puzzles_are_alike(name):
    likenesses = set()
    for puzzle, state in shipped(name):
        view, advice = state.view(puzzle["seat"]), puzzle["advice"]
        assert puzzle["id"] == id_of(view)
        best, natural = (list(map(view.parse, way_in(each))) for each in (advice, advice["other"]))
        likenesses.add(SUBJECTS[name].likeness(view, best, natural))
    assert len(likenesses) == len({puzzle["id"] for puzzle, _ in shipped(name)}) == len(shipped(name))


@each_game
def test_every_legal_answer_is_listed_once(name):
    for puzzle, state in shipped(name):
        assert state.actor == puzzle["seat"]
        listed = [way for choice in puzzle["choices"] for way in choice["ways"]]
        assert sorted(listed) == sorted(ways_to_answer(state, "plan" in puzzle["advice"])), puzzle["id"]


@each_game
def test_the_advice_is_accepted_and_what_casual_does_is_clearly_worse(name):
    casual = st.bot("casual", 1)
    for puzzle, state in shipped(name):
        advice, other = puzzle["advice"], puzzle["advice"]["other"]
        best, natural = choice_with(puzzle, way_in(advice)), choice_with(puzzle, way_in(other))
        assert (best, best["accepted"], natural["accepted"]) == (puzzle["choices"][0], True, False)
        assert is_clearly_worse(natural), puzzle["id"]
        assert (advice["chance"], other["chance"]) == (best["chance"], natural["chance"])
        for taken, step in enumerate(way_in(other)):
            assert state.spell(casual.choose(after(state, way_in(other)[:taken]).view(puzzle["seat"]))) == step


@each_game
def test_each_verdict_and_chance_follows_from_the_stored_losses(name):
    for puzzle, _ in shipped(name):
        best, *others = puzzle["choices"]
        for choice in others:
            loss = fmean(mean for mean, _, _ in choice["losses"].values())
            is_wrong = not choice["accepted"] and not choice.get("nearly")
            assert is_wrong == is_clearly_worse(choice), puzzle["id"]
            assert is_wrong or -0.01 <= loss <= (0.03 if choice["accepted"] else 0.05), puzzle["id"]
            assert choice["accepted"] or loss > 0.01
            assert choice["chance"] == pytest.approx(max(best["chance"] - max(loss, 0), 0), abs=0.0011)
        assert 2 * sum(map(is_clearly_worse, others)) >= len(puzzle["choices"]) >= 3


@each_game
def test_each_reason_belongs_to_its_theme_and_can_be_told_in_every_language(name):
    folder = resources.files(f"spieltisch.games.{name}") / "texts"
    texts = [json.loads((folder / f"{language}.json").read_bytes()) for language in ("en", "de", "nl")]
    for puzzle, state in shipped(name):
        code, facts = puzzle["advice"]["reason"], puzzle["advice"]["facts"]
        assert code in SUBJECTS[name].themes[puzzle["theme"]]
        assert all(f"reason.{code}" in each for each in texts)
        assert "{" not in state.game.parts.reason_in_words(code, facts, list("ABCDEF"), None)


def test_a_reason_in_help_is_true_of_the_best_step_and_not_of_the_natural_one():
    for puzzle, state in shipped("help"):
        view, advice = state.view(puzzle["seat"]), puzzle["advice"]
        ours, theirs = (contrast.Result(view, view.parse(each["step"])) for each in (advice, advice["other"]))
        assert (advice["reason"], advice["facts"]) in contrast._differences(view, ours, theirs), puzzle["id"]


def test_a_reason_for_a_turn_is_true_of_the_best_plan_and_not_of_the_natural_one():
    after_a_roll = [(puzzle, state) for puzzle, state in shipped("uitbrekers") if "plan" in puzzle["advice"]]
    assert len(after_a_roll) > 50
    for puzzle, state in after_a_roll:
        view, advice = state.view(puzzle["seat"]), puzzle["advice"]
        plans = {tuple(map(view.spell, plan.moves)): plan for plan in turns.plans(view.position())}
        ours, theirs = plans[tuple(advice["plan"])], plans[tuple(advice["other"]["plan"])]
        assert reasons.still_holds(view, ours, theirs, (advice["reason"], advice["facts"])), puzzle["id"]
        assert advice["landings"] == turns.landings(view, ours)
