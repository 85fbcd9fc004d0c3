"""Plays a bot game, and asks the coach in which of its positions the natural answer seems costly."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import cast

import numpy as np

import spieltisch as st
from mining import players
from mining.subject import Answer, Subject, Way, answer_with
from spieltisch.bots.comparison import Comparison, Prospect
from spieltisch.bots.learned.evaluator import LearnedEvaluator
from spieltisch.bots.levels import EXPERT_EFFORT
from spieltisch.core.state import State
from spieltisch.core.view import View
from spieltisch.parts import Reason

ANSWERS = range(3, 17)
"""With fewer, guessing is too easy. More cost too much to confirm."""
MOST_STEPS = 400
"""The steps that lead to a puzzle are downloaded with it."""
GAP = 0.08
SIEVES = [(6, 0.05), (24, 0.07), (96, GAP)]
"""With so many guesses, the natural answer must seem to lose so much."""
LEAST_HUNCH = 0.03
"""Where an answer is a single step, the policy's opinion of that loss spares most positions any simulation."""
IN_BETWEEN = (0.035, 0.06)
"""An answer that seems to lose so much takes very many games to judge, and mostly ends without a verdict."""
GUESSES_FOR_THE_REASON = 400


@dataclass(frozen=True)
class Candidate:
    view: View
    answers: list[Answer]
    """First the one that seems best, then the natural one, and then the rest."""
    natural: Way
    reason: Reason

    @property
    def best(self) -> Way:
        return self.answers[0][0]


def candidates(subject: Subject, rng: st.Rng) -> Iterator[Candidate]:
    """Of one new game. They come in a random order, so that the end of a game is not favoured."""
    positions = _positions(subject, rng)
    while positions:
        if found := _candidate(subject, positions.pop(rng.below(len(positions))), rng):
            yield found


def _positions(subject: Subject, rng: st.Rng) -> list[State]:
    state = st.load(subject.name, players=rng.choice(subject.player_counts)).new_state()
    seats, positions = [players.drawn(subject, rng) for _ in state.scores], []
    for _ in range(MOST_STEPS):
        if state.actor is None:
            break
        if state.actor == st.CHANCE:
            state.apply(state.sample_chance(rng))
        else:
            if len(state.legal_steps()) > 1:
                positions.append(state.copy())
            state.apply(seats[state.actor](state))
    return positions


def _candidate(subject: Subject, state: State, rng: st.Rng) -> Candidate | None:
    view = state.view(state.actor)
    answers = subject.answers(view)
    if len(answers) not in ANSWERS:
        return None
    way = players.way_of(players.bot("casual", rng), state, [way for answer in answers for way in answer])
    natural = answer_with(answers, way)
    evaluator = cast(LearnedEvaluator, view.game.parts.evaluator(view, rng, EXPERT_EFFORT))
    if all(len(answer[0]) == 1 for answer in answers):
        hunches = [evaluator.hunch(answer[0][0]) for answer in answers]
        if max(hunches) - hunches[natural] < LEAST_HUNCH:
            return None
    # A search numbers its routes by their first steps. Answers can share those, so here they go by their places.
    evaluator.fixed_routes = {place: answer[0] for place, answer in enumerate(answers)}
    evaluator.hurries = False
    for guesses, gap in SIEVES:
        chances = _chances(evaluator, list(range(len(answers))), guesses)
        best = chances.index(max(chances))
        if chances[best] - chances[natural] < gap:
            return None
    if any(IN_BETWEEN[0] < chances[best] - chance < IN_BETWEEN[1] for chance in chances):
        return None
    ours, theirs = _chances(evaluator, [best, natural], GUESSES_FOR_THE_REASON)
    if ours - theirs < GAP:
        return None
    comparison = Comparison(
        Prospect(answers[best][0][0], ours, evaluator.outcomes(best)),
        Prospect(way[0], theirs, evaluator.outcomes(natural)),
    )
    reason = subject.reason(view, answers[best][0], way, comparison)
    rest = [answer for place, answer in enumerate(answers) if place not in (best, natural)]
    return reason and Candidate(view, [answers[best], answers[natural], *rest], way, reason)


def _chances(evaluator: LearnedEvaluator, places: list[int], guesses: int) -> list[float]:
    return [float(np.mean(list(results))) for results in evaluator.simulate_all(places, guesses)]
