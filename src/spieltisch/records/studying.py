"""What the coach needs from a record, whether or not that has all the secrets."""

from collections.abc import Iterator
from typing import Literal, NamedTuple
from zlib import crc32

from spieltisch.bots import coach, odds
from spieltisch.core.build import COMPILED
from spieltisch.core.rng import Rng
from spieltisch.core.state import CHANCE, State
from spieltisch.core.view import View
from spieltisch.parts.follower import Scene
from spieltisch.records.account import Account
from spieltisch.records.reading import BadRecord
from spieltisch.records.record import Record

GUESSES = 16
STEPS_IN_A_SHORT_JOB = 1000 if COMPILED else 250
"""Of telling luck from choices, at an effort of 1."""
LEAST_EFFORT = 0.25
"""With less, luck would be mostly noise."""
MOST_EFFORT = 4.0
LEAST_CHANCE = 0.01
"""The others' choices leave a seat this much, so that its own mistakes always have something to cost."""

NoFortunes = Literal["secrets_unknown", "not_over", "too_long", "no_model"]


class Choice(NamedTuple):
    """A seat saw this after so many `steps`, and took that step."""

    steps: int
    view: View
    taken: int


class Fortune(NamedTuple):
    """The winning chance that each cause brought a seat. They lead from a fair share to its share of the win."""

    luck: float
    choices: float
    rest: float
    """The others' choices."""


def choice_in(record: Record, seat: int | None, steps: int | None) -> View:
    """As `Record.view`, for a seat that has to choose there."""
    view = record.view(seat, steps)
    if not view.legal_steps():
        who = "Nobody has anything" if view.seat is None else f"Seat {view.seat} has nothing"
        raise BadRecord("The game is over." if view.is_over else f"{who} to choose at this point.", "no_choice")
    return view


def seed_for(view: View) -> int:
    """So that the same position always gets the same hint."""
    return crc32(view.key().encode())


def choices(record: Record, seat: int) -> Iterator[Choice]:
    """Leaves out the steps that the seat was forced to take."""
    account = record.account()
    account.check_eyes(seat)
    for number, scene in enumerate(account.scenes()):
        if (taken := choice_at(account, number, scene, seat)) is not None:
            yield Choice(number, scene.view(seat), taken)


def choice_at(account: Account, number: int, scene: Scene, seat: int) -> int | None:
    """The step that the seat took after so many, if it had a choice."""
    if number == len(account.places) or scene.state.actor != seat or len(scene.state.legal_steps()) < 2:
        return None
    return scene.state.game.notation.find(account.follower.steps[account.places[number]])


def winning_chances(scene: Scene, seat: int, seed: int, effort: float) -> list[float]:
    """With all secrets known; or else on average over guesses from the seat's view."""
    if not scene.is_guessed or scene.state.is_over:
        return coach.winning_chances(scene.state, seed, effort)
    view, rng = scene.view(seat), Rng(seed)
    guesses = [
        coach.winning_chances(view.imagine(rng), seed * GUESSES + guess, effort / GUESSES) for guess in range(GUESSES)
    ]
    return [sum(shares) / GUESSES for shares in zip(*guesses, strict=True)]


def is_borne_out(cost: float, before: float, after: float) -> bool:
    """Whether the chances around a slip agree with its cost, which goes by the seat's knowledge alone."""
    return before >= cost and before - after >= cost / 2


def fortunes(record: Record, is_hurried: bool = False) -> list[Fortune] | NoFortunes:
    """By seat; or else why there are none. In a hurry, a game gets only a short job's worth of simulations."""
    state = _with_all_secrets(record)
    if state is None:
        return "secrets_unknown"
    if not state.is_over:
        return "not_over"
    effort = min(STEPS_IN_A_SHORT_JOB / max(len(state.steps), 1), MOST_EFFORT)
    if is_hurried and effort < LEAST_EFFORT:
        return "too_long"
    sums = coach.fortunes(state, len(state.steps), max(effort, LEAST_EFFORT))
    fair, shares = 1 / state.game.players, odds.win_shares(state.points)
    return [_limited(each, fair, shares[seat]) for seat, each in enumerate(sums)] or "no_model"


def _with_all_secrets(record: Record) -> State | None:
    """The last state. One seat's record has it too if every secret came out, as the bets do after a race."""
    for scene in record.account().scenes():
        if scene.is_guessed and scene.state.actor != CHANCE:
            return None
    return None if scene.is_guessed else scene.state


def _limited(sums: dict[str, float], fair: float, share: float) -> Fortune:
    """In a long game a chance can be thrown away and come back again and again, so the sums have no limit.

    Here no part passes 100%, and luck is what the choices leave unexplained.
    """
    rest = min(max(sums["others"], LEAST_CHANCE - fair), 1.0)
    remainder = share - fair - rest
    choices = min(max(sums["choices"], remainder - 1, -1.0), remainder + 1, 1.0)
    return Fortune(remainder - choices, choices, rest)
