"""Turns a candidate into a puzzle in the form that the page reads. web/features/puzzles/shipped.ts has the fields."""

from hashlib import sha256
from statistics import fmean
from typing import Any

import spieltisch as st
from mining import players
from mining.candidates import Candidate
from mining.confirming import Confirmation, Loss, confirmed, verdict
from mining.subject import Answer, Subject, Way, seeded
from spieltisch.core.state import State
from spieltisch.core.view import View

Puzzle = dict[str, Any]

MOSTLY = 0.5
"""A position is no puzzle if so many of the family find the answer."""


def id_of(view: View) -> str:
    """It depends only on what the seat has seen, so the same position keeps its id in any run and any release."""
    seen = [event["step"] or "?" for event in view.to_json()["history"] if "step" in event]
    text = f"{view.game.name}, {view.game.players} players, seat {view.seat}: {', '.join(seen)}"
    return sha256(text.encode()).hexdigest()[:8]


def puzzle_from(subject: Subject, candidate: Candidate, theme: str, seed: int) -> Puzzle | None:
    view, answers = candidate.view, candidate.answers
    name = id_of(view)
    state = _disguised(view, seeded(seed, name, "disguise"))
    if state is None:
        return None
    tries = _tries(subject, state, answers, seeded(seed, name, "tries"))
    if sum(way in answers[0] for way in tries) >= MOSTLY * len(tries):
        return None
    confirmation = confirmed(subject, view, [answer[0] for answer in answers], seeded(seed, name, "confirmation"))
    if confirmation is None:
        return None
    choices = [_choice(view, *each, confirmation) for each in zip(answers, confirmation.losses, strict=True)]
    accepted = [way for answer, choice in zip(answers, choices, strict=True) if choice["accepted"] for way in answer]
    strongs = players.way_of(players.bot("strong", seeded(seed, name, "strong")), state, _ways(answers))
    found = {"family": sum(way in accepted for way in tries) / len(tries), "strong": strongs in accepted}
    if found["family"] >= MOSTLY:
        return None
    return {
        "id": name,
        "theme": theme,
        "found": found,
        "seat": view.seat,
        "options": {"players": view.game.players},
        "advice": _advice(subject, candidate, choices[0]["chance"], choices[1]["chance"]),
        "choices": sorted(choices, key=lambda choice: -choice["chance"]),
        "steps": _spelled(view, state.steps),
    }


def _disguised(view: View, rng: st.Rng) -> State | None:
    """The game so far with a guess in place of every secret. After two reshuffles a guess may break the rules."""
    try:
        return view.game.replay(view.imagine(rng).steps)
    except st.IllegalStep:
        return None


def _tries(subject: Subject, state: State, answers: list[Answer], rng: st.Rng) -> list[Way]:
    ways = _ways(answers)
    return [players.way_of(players.in_style(style, rng), state, ways) for style in players.family(subject.name)]


def _choice(view: View, answer: Answer, losses: dict[str, Loss], confirmation: Confirmation) -> dict[str, Any]:
    """No answer is shown with a higher chance than the best, since a small lead over it is within the noise."""
    judged = verdict(list(losses.values())) if losses else "accepted"
    loss = fmean(each.mean for each in losses.values()) if losses else 0.0
    return {
        "ways": [_spelled(view, way) for way in answer],
        "chance": round(min(max(confirmation.chance - loss, 0.0), confirmation.chance), 3),
        "accepted": judged == "accepted",
        **({"nearly": True} if judged == "nearly" else {}),
        "losses": losses,
    }


def _advice(subject: Subject, candidate: Candidate, chance: float, natural_chance: float) -> dict[str, Any]:
    """In the form of a hint."""
    view, (code, facts) = candidate.view, candidate.reason
    best, natural = _spelled(view, candidate.best), _spelled(view, candidate.natural)
    advice = {"step": best[0], "reason": code, "facts": facts, "chance": chance}
    other = {"step": natural[0], "chance": natural_chance}
    if drawing := subject.drawing(view, candidate.best):
        return {**advice, "plan": best, **drawing, "other": {**other, "plan": natural}}
    return {**advice, "other": other}


def _ways(answers: list[Answer]) -> list[Way]:
    return [way for answer in answers for way in answer]


def _spelled(view: View, steps: list[int]) -> list[str]:
    return [view.spell(step) for step in steps]
