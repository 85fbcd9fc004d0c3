"""Guesses the bets that a seat has not seen. No step rules a bet out, so any guess fits."""

from spieltisch.core.history import NO_STEP, UNSEEN, History, details_of, kind_of, seat_of, step_of
from spieltisch.core.rng import Rng
from spieltisch.games.uitbrekers.rules import events
from spieltisch.games.uitbrekers.rules.bets import BETS
from spieltisch.games.uitbrekers.rules.view import UitbrekersView


def sample(view: UitbrekersView, rng: Rng) -> list[int]:
    return guess_steps(view.history, rng)


def guess_steps(history: History, rng: Rng) -> list[int]:
    guessed: list[int] = []
    latest_bets: dict[int, int] = {}  # by seat, its place among the steps
    for happening in history.events:
        kind, step = kind_of(happening), step_of(happening)
        if kind == events.BET:
            latest_bets[seat_of(happening)] = len(guessed)
        elif kind == events.REVEAL:
            guessed[latest_bets[seat_of(happening)]] = details_of(happening)[0]
        if step != NO_STEP:
            guessed.append(rng.below(BETS) if step == UNSEEN else step)
    return guessed
