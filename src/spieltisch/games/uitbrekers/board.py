"""The prison, the path and the boats: where the discs are, and how they move."""

from typing import final

from librt.vecs import append, vec
from mypy_extensions import i64

from spieltisch.core import bits
from spieltisch.games.uitbrekers.options import Setup
from spieltisch.games.uitbrekers.pieces import ALL_DISCS, DISCS, NO_DISC, PRISON


@final
class Board:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.fields = vec[i64]([PRISON] * DISCS)  # by disc; a disc in a boat counts as on the last field
        self.beneath = vec[i64]([NO_DISC] * DISCS)  # by disc: the one that it lies on
        self.boarded = vec[i64]()  # in the order of boarding
        # Sets of discs.
        self.free: i64 = ALL_DISCS  # neither covered nor in a boat
        self.in_prison: i64 = ALL_DISCS

    def can_go_back(self) -> i64:
        """U15: the uncovered discs on the path."""
        return self.free & ~self.in_prison

    def landing(self, disc: i64, pips: i64, heading: i64) -> i64:
        """The field that a disc would reach going forward (`heading` 1) or back (-1)."""
        field = self.fields[disc]
        if self.setup.skips_occupied:
            while pips > 1:  # the last pip always goes to the very next field
                field += heading
                if self.top_of(field) == NO_DISC:
                    pips -= 1
        return max(PRISON, min(field + pips * heading, self.setup.path_length))

    def top_of(self, field: i64) -> i64:
        if field != PRISON:  # U3
            for disc in range(i64(DISCS)):
                if self.fields[disc] == field and bits.has(self.free, disc):
                    return disc
        return NO_DISC

    def move(self, disc: i64, field: i64) -> None:
        """U13"""
        self.lift(disc)
        covered = self.top_of(field)
        if covered != NO_DISC:
            self.free = bits.minus(self.free, covered)
        self.fields[disc], self.beneath[disc] = field, covered
        if field == PRISON:
            self.in_prison = bits.plus(self.in_prison, disc)

    def embark(self, disc: i64) -> None:
        self.lift(disc)
        self.fields[disc] = self.setup.path_length
        self.free = bits.minus(self.free, disc)
        self.boarded = append(self.boarded, disc)

    def lift(self, disc: i64) -> None:
        if self.beneath[disc] != NO_DISC:
            self.free = bits.plus(self.free, self.beneath[disc])
            self.beneath[disc] = NO_DISC
        self.in_prison = bits.minus(self.in_prison, disc)

    def racing(self) -> list[int]:
        """The discs that are in no boat."""
        return [disc for disc in range(DISCS) if self.fields[disc] < self.setup.path_length]

    def stack_under(self, top: i64) -> list[int]:
        """The discs on this disc's field, from the bottom up to it."""
        return [] if top == NO_DISC else [*self.stack_under(self.beneath[top]), top]

    def copy(self) -> "Board":
        twin = Board(self.setup)
        twin.fields, twin.beneath, twin.boarded = self.fields[:], self.beneath[:], self.boarded[:]
        twin.free, twin.in_prison = self.free, self.in_prison
        return twin
