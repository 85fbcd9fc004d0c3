"""A screen shows a group's games to the room. It has no seat and is no member, so it learns no more than a spectator.

To attach one, a member types the code that the screen shows. A guessed code could therefore only make a stranger's
screen show the guesser's own games. It never leads into a group.
"""

import secrets
import unicodedata
from dataclasses import dataclass
from datetime import datetime, timedelta

from spieltisch.tables.refusals import NotAllowed

SCREEN_TOKEN = r"^screen\.[A-Za-z0-9_-]{22,128}$"
MOST_SCREENS = 4
CODE_DIGITS = 8
CODE_LASTS = timedelta(minutes=10)
RENEWED_WITHIN = timedelta(minutes=2)
"""A screen that asks for its code this close to the end gets a new one."""


@dataclass(frozen=True)
class AttachedScreen:
    id: str
    attached_at: datetime


@dataclass(frozen=True)
class Screen:
    id: str
    """The hash of its token."""
    group_id: str | None
    code: str | None
    code_ends_at: datetime | None
    """A code that has been used has no end, and attaches nothing."""

    def time_left(self, now: datetime) -> timedelta:
        return max(self.code_ends_at - now, timedelta()) if self.code_ends_at else timedelta()


def new_code() -> str:
    return f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}"


def code_in(typed: str) -> str:
    """The digits may be of any script, with spaces or dashes between them."""
    code = "".join(str(unicodedata.decimal(character, character)) for character in typed if character.isalnum())
    if len(code) != CODE_DIGITS or not code.isdecimal():
        raise wrong_code()
    return code


def wrong_code() -> NotAllowed:
    return NotAllowed("No screen shows this code. It may have expired.", "wrong_code")


def detached() -> NotAllowed:
    return NotAllowed("This screen has been detached, or never was attached.", "screen_detached")
