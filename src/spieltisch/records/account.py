"""Goes through a record's steps, adds those that its writer could leave out, and stops at the first that cannot be."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from spieltisch.core.errors import IllegalStep, quote
from spieltisch.core.game import Game
from spieltisch.core.typos import unknown_step
from spieltisch.parts.follower import UNKNOWN, Follower, Scene, Unfollowable, unfollowable
from spieltisch.parts.grammar import Said
from spieltisch.records import refusing
from spieltisch.records.reading import BadRecord
from spieltisch.records.wording.claims import Events
from spieltisch.records.wording.reader import StepReader

LOOK_AHEAD = 40
"""So many steps may show who led, if the record does not say."""


@dataclass(frozen=True)
class Entry:
    """One step or remark of notes. A line may have several."""

    text: str
    line: int
    said: Said | IllegalStep


class Account:
    """With `is_terse`, the others' secrets are taken to be left out: a `draw 7` is then the seat's own next draw.

    An onlooker's record must have every secret or its `?`, unless it `is_terse`.
    """

    def __init__(self, game: Game, names: Sequence[str], seat: int | None, *, is_terse: bool = False) -> None:
        self.names = names
        self.seat = seat
        self.is_terse = is_terse
        self.follower: Follower[Any] = game.parts.follower(game)
        self.reader = StepReader(self.follower, names, seat)
        self.places: list[int] = []
        """For each step that was given and is good, its place among the follower's. A remark has that of the last."""
        self.actors: list[int | None] = []
        self.stop: tuple[IllegalStep, str | Entry] | None = None
        """Why the next one that was given is not good."""
        self.saw_secrets: set[int] = set()
        self.missed_secrets: set[int] = set()
        self._claiming: list[tuple[int, Said]] = []

    def follow(self, steps: Sequence[str | Entry]) -> "Account":
        """A new account of these steps, or of as many as are good."""
        account, error = self._anew(), None
        try:
            account._take_all(steps)
        except IllegalStep as raised:
            error = raised
            account._fill_in(before=None)
        while fault := account._first_fault():
            good, error = fault
            account = self._anew()
            account._take_all(steps[:good])
        if error:
            account.stop = error, steps[len(account.places)]
        return account

    @cached_property
    def refusal(self) -> BadRecord | None:
        return self.refused(*self.stop) if self.stop else None

    def take(self, given: str | Entry) -> None:
        said = self.reader.one_step(given) or unknown_step(given, None) if isinstance(given, str) else given.said
        if isinstance(said, IllegalStep):
            raise said
        actor = None
        if said.steps:
            self._fill_in(before=said)
            for step in self.follower.meant(said):
                actor = self.follower.seat()
                self._take(step, said)
        elif said.seat is not None:
            self._confirm_turn(said)
        if said.claims:
            self._claiming.append((len(self.places), said))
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

    def refused(self, error: IllegalStep, given: str | Entry) -> BadRecord:
        """For the step after those that have been taken."""
        number = len(set(self.places) - {-1}) + 1
        if isinstance(given, str):
            return refusing.bad_step(error, given, number, self.reader, self.legal)
        return refusing.bad_line(error, given.text, number, given.line, self.reader, self.follower, self.legal)

    def _anew(self) -> "Account":
        account = Account(self.follower.state.game, self.names, self.seat, is_terse=self.is_terse)
        account.reader = self.reader
        return account

    def _first_fault(self) -> tuple[int, Unfollowable] | None:
        """What only shows afterwards, with the number of given steps that are good."""
        if fault := self.follower.first_fault():
            place, error = fault
            return bisect_left(self.places, self.places[bisect_right(self.places, place) - 1]), error
        if self._claiming and (sentences := self.reader.grammar.sentences):
            events = Events(self.follower, sentences, list(self.names))
            for good, said in self._claiming:
                for claim in said.claims:
                    if contradiction := events.contradiction(claim, self.places[good], is_remark=not said.steps):
                        return good, contradiction
        return None

    def _take_all(self, steps: Sequence[str | Entry]) -> None:
        for place, given in enumerate(steps):
            try:
                self.take(given)
            except Unfollowable as error:
                # The companion's entries are terse texts. It asks who leads, so that is not worked out for it.
                is_asked = self.is_terse and isinstance(given, str)
                if error.code != "no_leader" or is_asked or not self._find_leader(steps[place : place + LOOK_AHEAD]):
                    raise
                self.take(given)
        self._fill_in(before=None)

    def _fill_in(self, before: Said | None) -> None:
        if self.seat is None and not self.is_terse:
            return
        if before and before.verb == "show":  # it looks back, so nothing new has been dealt or bet
            return
        while (secret := self.follower.secret()) and self.seat not in secret.witnesses:
            if before and before.verb == secret.verb:
                is_theirs = before.steps[0] == secret.unknown or not self.is_terse
                if is_theirs if before.seat is None else before.seat == self.follower.seat():
                    return
            self._take(secret.unknown)

    def _confirm_turn(self, said: Said) -> None:
        """For a remark such as "Ben's turn". Where a leader is wanted, it names that."""
        self._fill_in(before=said)
        if (actor := self.follower.seat()) is None:
            self._take(f"lead {said.seat}")
        else:
            self._check_seat(said, actor, f"{self.names[said.seat or 0]}'s turn")

    def _check_seat(self, said: Said, actor: int, step: str) -> None:
        if said.seat is not None and said.seat != actor:
            words = f"it is the turn of {quote(self.names[actor])}"
            raise unfollowable(step, words, "wrong_seat", seat=actor, term=said.seat)

    def _take(self, step: str, said: Said | None = None) -> None:
        secret, actor = self.follower.secret(), self.follower.seat()
        if said and actor is not None and not step.startswith("show"):
            self._check_seat(said, actor, step)
        if secret and step == secret.unknown and self.seat in secret.witnesses:
            raise unfollowable(step, f"seat {self.seat} saw this, and the record is theirs", "own_secret")
        for other in said.others if said else ():
            if other != actor and other not in self.follower.parties(step):
                raise unfollowable(step, f"{quote(self.names[other])} has no part in it", "not_involved", term=other)
        self.follower.take(step)
        if secret:
            (self.missed_secrets if step.endswith(UNKNOWN) else self.saw_secrets).update(secret.witnesses)

    def _find_leader(self, steps: Sequence[str | Entry]) -> bool:
        """Takes the one `lead` after which most of these steps can follow, if there is just one."""
        reach = {lead: self._reach(lead, steps) for lead in self.follower.legal()}
        best = [lead for lead, good in reach.items() if good == max(reach.values())]
        if len(best) == 1:
            self._take(best[0])
        return len(best) == 1

    def _reach(self, lead: str, steps: Sequence[str | Entry]) -> int:
        trial = self._anew()
        trial.follower = self.follower.fork()
        with suppress(IllegalStep):
            for given in (lead, *steps):
                trial.take(given)
        return len(trial.places)
