"""Goes through a record's steps, adds those that its writer could leave out, and stops at the first that cannot be."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from spieltisch.core.errors import IllegalStep, UnreadableStep, quote
from spieltisch.core.game import Game
from spieltisch.core.slips import unknown_step
from spieltisch.parts.follower import UNKNOWN, Follower, Scene, Unfollowable, unfollowable
from spieltisch.records.reading import BadRecord
from spieltisch.records.wording import Said, StepReader

LOOK_AHEAD = 40
"""So many steps may show who led, if the record does not say."""


class Account:
    """With `is_terse`, the others' secrets are taken to be left out: a `draw 7` is then the seat's own next draw."""

    def __init__(self, game: Game, names: Sequence[str], seat: int | None, *, is_terse: bool = False) -> None:
        self.names = names
        self.seat = seat
        self.is_terse = is_terse
        self.follower: Follower[Any] = game.parts.follower(game)
        self.places: list[int] = []
        """For each step that was given and is good, its place among the follower's."""
        self.actors: list[int | None] = []
        self.refusal: BadRecord | None = None
        self.saw_secrets: set[int] = set()
        self.missed_secrets: set[int] = set()
        self._reader = StepReader(self.follower, names, seat)

    def follow(self, steps: Sequence[str], lines: Sequence[int] = ()) -> "Account":
        """A new account of these steps, or of as many as are good. `lines` are theirs in a file."""
        account, error = self._anew(), None
        try:
            account._take_all(steps)
        except IllegalStep as raised:
            error = raised
            account._fill_in(before=None)
        while fault := account.follower.first_fault():
            place, error = fault
            good = bisect_right(account.places, place) - 1
            account = self._anew()
            account._take_all(steps[:good])
        if error:
            good = len(account.places)
            account.refusal = account.refused(error, steps[good], lines[good] if lines else None)
        return account

    def take(self, text: str) -> None:
        said = self._reader.read(text)
        if said is None:
            raise unknown_step(text, None)
        self._fill_in(before=said)
        if said.seat is not None and (implied := self.follower.implied(said.step, said.seat)):
            self._take(Said(implied))
        actor = self.follower.seat()
        self._take(said)
        self.places.append(len(self.follower.steps) - 1)
        self.actors.append(actor)

    def scenes(self) -> Iterator[Scene]:
        """Before each step that was given, and at the end."""
        wanted = {*self.places, len(self.follower.steps)}
        return (scene for place, scene in enumerate(self.follower.scenes()) if place in wanted)

    def legal(self) -> list[str]:
        secret = self.follower.secret()
        return self.follower.legal() + ([secret.unknown] if secret and self.seat not in secret.witnesses else [])

    def check_eyes(self, seat: int | None) -> None:
        """Through the eyes of a seat whose secrets are not all known, one would see guesses."""
        if seat is not None and (self.seat not in (None, seat) or seat in self.missed_secrets):
            raise BadRecord(f"The record does not have the secrets of seat {seat}.", "other_seat", seat=seat)

    def refused(self, error: IllegalStep, text: str, line: int | None = None) -> BadRecord:
        """For the step after those that have been taken."""
        if error.code == "unknown_step" and self._reader.read(text) is None:
            error = self._reader.refusal(text, self.legal())
        number = len(self.places) + 1
        message = f"Line {line}: {error}" if line else f"Step {number}: {error}"
        facts: dict[str, Any] = {"number": number, "step": quote(text), **({"line": line} if line else {})}
        if isinstance(error, Unfollowable):
            return BadRecord(message, error.code, **facts, **error.facts)
        return BadRecord(
            message, "unreadable" if isinstance(error, UnreadableStep) else "illegal", because=error, **facts
        )

    def _anew(self) -> "Account":
        return Account(self.follower.state.game, self.names, self.seat, is_terse=self.is_terse)

    def _take_all(self, steps: Sequence[str]) -> None:
        for place, text in enumerate(steps):
            try:
                self.take(text)
            except Unfollowable as error:
                if (
                    error.code != "no_leader"
                    or self.is_terse
                    or not self._find_leader(steps[place : place + LOOK_AHEAD])
                ):
                    raise
                self.take(text)
        self._fill_in(before=None)

    def _fill_in(self, before: Said | None) -> None:
        if before and before.step.startswith("show"):  # it looks back, so nothing new has been dealt or bet
            return
        while self.seat is not None and (secret := self.follower.secret()) and self.seat not in secret.witnesses:
            if before and before.step.split()[0] == secret.verb:
                is_theirs = before.step == secret.unknown or not self.is_terse
                if is_theirs if before.seat is None else before.seat == self.follower.seat():
                    return
            self._take(Said(secret.unknown))

    def _take(self, said: Said) -> None:
        secret, actor = self.follower.secret(), self.follower.seat()
        if actor is not None and said.seat not in (None, actor):
            raise unfollowable(said.step, f"it is the turn of {quote(self.names[actor])}", "wrong_seat", seat=actor)
        if secret and said.step == secret.unknown and self.seat in secret.witnesses:
            raise unfollowable(said.step, f"seat {self.seat} saw this, and the record is theirs", "own_secret")
        self.follower.take(said.step)
        if secret:
            (self.missed_secrets if said.step.endswith(UNKNOWN) else self.saw_secrets).update(secret.witnesses)

    def _find_leader(self, steps: Sequence[str]) -> bool:
        """Takes the one `lead` after which most of these steps can follow, if there is just one."""
        reach = {lead: self._reach(lead, steps) for lead in self.follower.legal()}
        best = [lead for lead, good in reach.items() if good == max(reach.values())]
        if len(best) == 1:
            self._take(Said(best[0]))
        return len(best) == 1

    def _reach(self, lead: str, steps: Sequence[str]) -> int:
        trial = self._anew()
        trial.follower = self.follower.fork()
        with suppress(IllegalStep):
            for text in (lead, *steps):
                trial.take(text)
        return len(trial.places)
