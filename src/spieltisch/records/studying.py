"""What the coach needs from a record, whether or not that has all the secrets."""

from collections.abc import Iterator
from zlib import crc32

from spieltisch.bots import coach
from spieltisch.core.rng import Rng
from spieltisch.core.view import View
from spieltisch.parts.follower import Scene
from spieltisch.records.account import Account
from spieltisch.records.reading import BadRecord
from spieltisch.records.record import Record

GUESSES = 16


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


def choices(record: Record, seat: int) -> Iterator[tuple[int, View, int]]:
    """Each as the number of steps before it, the seat's view, and the step that it took."""
    account = record.account()
    account.check_eyes(seat)
    for number, scene in enumerate(account.scenes()):
        if (taken := choice_at(account, number, scene, seat)) is not None:
            yield number, scene.view(seat), taken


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
