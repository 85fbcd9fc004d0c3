"""The messages about challenges. docs/play/challenges.md describes them."""

from typing import Any

from pydantic import BaseModel, Field, NonNegativeInt

from spieltisch.queries.challenges.content import Aid
from spieltisch.queries.challenges.envelope import LONGEST_PASTE
from spieltisch.server.api.messages import Looks
from spieltisch.server.api.record_messages import AboutARecord, GameRecord
from spieltisch.server.live.incoming import Incoming
from spieltisch.server.live.messages import View


class ChallengeSeat(Looks):
    name: str
    bot: str | None = None


class WantedChallenge(AboutARecord):
    luck: str
    seats: list[ChallengeSeat]
    aids: list[Aid] = Field(default=[], description="What helped the person. The friend is told.")
    answers: str | None = Field(default=None, description="The link of the challenge that this game answers.")


class ChallengeLink(Incoming):
    link: str = Field(max_length=LONGEST_PASTE, description="What follows `#/challenge/` in the page's address.")


class Attempt(BaseModel):
    seats: list[ChallengeSeat]
    aids: list[Aid]
    record: GameRecord
    scores: list[int]


class Challenge(BaseModel):
    link: str = Field(description="Without whatever a chat or a mail has added.")
    game: str
    options: dict[str, Any]
    luck: str
    seat: int
    attempts: list[Attempt] = Field(description="The sender's comes last. An answer has the challenger's before it.")


class WantedComparison(AboutARecord):
    uncounted = ("record", "other")

    other: list[str] = Field(fail_fast=True, description="The steps of a second game with the same luck.")
    seat: NonNegativeInt


class ComparedMove(BaseModel):
    """The steps that one seat takes in a row."""

    seat: int
    after: int = Field(description="So many steps come before it.")
    is_at_once: bool
    steps: list[str]


class Parting(BaseModel):
    move: int = Field(description="Its place in `moves`.")
    seat: int
    is_at_once: bool = Field(description="Whether all seats make this choice at the same time, as with a bet.")
    was_reordered: bool = Field(description="Whether an earlier move came to the same by other steps.")


class Comparison(BaseModel):
    moves: list[list[ComparedMove | None]] = Field(description="Pairs. `null` stands where a round ended sooner.")
    partings: list[Parting]
    ends: list[View]
