"""A place at a table."""

from dataclasses import dataclass
from functools import cached_property


@dataclass(frozen=True)
class Seat:
    """Open, or a bot's, or a member's."""

    name: str = ""
    bot: str | None = None
    is_host: bool = False
    stand_in: str | None = None
    """The level of the bot that plays while the person is away."""
    member: str | None = None
    """The id of the person who sits here, within the table's group."""
    has_timed_out: bool = False
    has_left: bool = False
    was_replaced: bool = False
    """The stand-in plays because of what another person did, and not by this one's wish."""
    portrait: str | None = None
    colour: str | None = None

    @cached_property
    def is_open(self) -> bool:
        return not (self.bot or self.member or self.has_left)

    @cached_property
    def is_a_persons(self) -> bool:
        """Also while a bot stands in, but not once they have left."""
        return bool(self.member) and not self.has_left

    @property
    def played_by(self) -> str | None:
        """The level of the bot that chooses for this seat, if one does."""
        return self.bot or self.stand_in
