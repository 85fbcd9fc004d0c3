"""The prison, the path and the boats: where the discs are, and how they move."""

from typing import final

from mypy_extensions import i64, mypyc_attr

from spieltisch.core import bits, slots
from spieltisch.games.uitbrekers.rules.options import Setup
from spieltisch.games.uitbrekers.rules.pieces import ALL_DISCS, DISCS, NO_DISC, PRISON


@final
@mypyc_attr(acyclic=True, serializable=True)
class Board:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.boarded: i64 = 0  # how many
        # Slots: short lists of numbers.
        self.fields: i64 = slots.ZEROS  # by disc; a disc in a boat counts as on the last field
        self.covers: i64 = slots.ZEROS  # by disc: 1 + the one that it lies on
        self.order: i64 = slots.ZEROS  # the discs in the order of boarding
        # Sets of discs.
        self.racing: i64 = ALL_DISCS  # in no boat
        self.free: i64 = ALL_DISCS  # neither covered nor in a boat
        self.in_prison: i64 = ALL_DISCS
        # A set of the path's fields.
        self.occupied: i64 = bits.EMPTY

    def field(self, disc: i64) -> i64:
        return slots.get(self.fields, disc)

    def beneath(self, disc: i64) -> i64:
        return slots.get(self.covers, disc) - 1

    def boarding_order(self) -> list[int]:
        return slots.to_list(self.order, self.boarded)

    def can_go_back(self) -> i64:
        """U15: the uncovered discs on the path."""
        return bits.without(self.free, self.in_prison)

    def landing(self, disc: i64, pips: i64, heading: i64) -> i64:
        """U12, U14: the field that a disc would reach going forward (`heading` 1) or back (-1)."""
        field = self.field(disc)
        if self.setup.skips_occupied:
            while pips > 1 and PRISON <= field + heading < self.setup.path_length:
                field += heading
                if not bits.has(self.occupied, field):
                    pips -= 1  # but the last pip always goes to the very next field
        return max(PRISON, min(field + pips * heading, self.setup.path_length))

    def top_of(self, field: i64) -> i64:
        """The uncovered disc on this field of the path, if there is one."""
        if not bits.has(self.occupied, field):
            return NO_DISC
        return bits.lowest(bits.common(self.discs_on(field), self.free))

    def discs_on(self, field: i64) -> i64:
        discs: i64 = bits.EMPTY
        for disc in range(i64(DISCS)):
            discs = bits.plus_if(self.field(disc) == field, discs, disc)
        return discs

    def move(self, disc: i64, field: i64) -> None:
        """U13"""
        self.lift(disc)
        covered = self.top_of(field)
        if covered != NO_DISC:
            self.free = bits.minus(self.free, covered)
            self.covers = slots.put(self.covers, disc, 1 + covered)
        self.fields = slots.put(self.fields, disc, field)
        if field == PRISON:  # U3
            self.in_prison = bits.plus(self.in_prison, disc)
        else:
            self.occupied = bits.plus(self.occupied, field)

    def embark(self, disc: i64) -> None:
        """U17"""
        self.lift(disc)
        self.fields = slots.put(self.fields, disc, self.setup.path_length)
        self.free, self.racing = bits.minus(self.free, disc), bits.minus(self.racing, disc)
        self.order = slots.put(self.order, self.boarded, disc)
        self.boarded += 1

    def lift(self, disc: i64) -> None:
        if self.beneath(disc) == NO_DISC:
            self.occupied = bits.minus(self.occupied, self.field(disc))
        else:
            self.free = bits.plus(self.free, self.beneath(disc))
            self.covers = slots.put(self.covers, disc, 0)
        self.in_prison = bits.minus(self.in_prison, disc)

    def height(self, disc: i64) -> i64:
        """The number of discs beneath this one."""
        below = self.beneath(disc)
        return 0 if below == NO_DISC else 1 + self.height(below)

    def stack_under(self, top: i64) -> list[int]:
        """The discs on this disc's field, from the bottom up to it."""
        return [] if top == NO_DISC else [*self.stack_under(self.beneath(top)), top]

    def copy(self) -> "Board":
        twin = Board(self.setup)
        twin.boarded, twin.fields, twin.covers, twin.order = self.boarded, self.fields, self.covers, self.order
        twin.racing, twin.free, twin.in_prison, twin.occupied = self.racing, self.free, self.in_prison, self.occupied
        return twin
