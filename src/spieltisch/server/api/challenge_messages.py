"""The messages about challenges."""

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
    luck: str = Field(description="The `luck` in the finished game's snapshot.")
    seats: list[ChallengeSeat]
    aids: list[Aid] = Field(default=[], description="The help that the person had. The friend sees it.")
    answers: str | None = Field(default=None, description="The link of the challenge that this game answers.")


class ChallengeLink(Incoming):
    link: str = Field(max_length=LONGEST_PASTE, description="The text after `#/challenge/` in the page's address.")


class Attempt(BaseModel):
    seats: list[ChallengeSeat]
    aids: list[Aid]
    record: GameRecord
    scores: list[int]


class Challenge(BaseModel):
    link: str = Field(description="The link, without anything that a chat app or a mail program has added.")
    game: str
    options: dict[str, Any]
    luck: str
    seat: int = Field(description="The person's seat.")
    attempts: list[Attempt] = Field(
        description="The sender's game comes last. In an answer, the challenger's game comes before it."
    )


class WantedComparison(AboutARecord):
    uncounted = ("record", "other")

    other: list[str] = Field(fail_fast=True, description="The steps of a second game with the same luck.")
    seat: NonNegativeInt = Field(description="The person's seat in both games.")


class ComparedMove(BaseModel):
    """The steps that one seat takes in a row."""

    seat: int
    after: int = Field(description="The number of steps before this move.")
    is_at_once: bool = Field(description="Whether all seats make this choice at the same time, as with a bet.")
    steps: list[str]


class Parting(BaseModel):
    """A move at which the two games went different ways."""

    move: int = Field(description="Its place in `moves`.")
    seat: int
    is_at_once: bool = Field(description="Whether all seats make this choice at the same time, as with a bet.")
    was_reordered: bool = Field(description="Whether an earlier move reached the same position by different steps.")


class Comparison(BaseModel):
    moves: list[list[ComparedMove | None]] = Field(
        description="The moves in pairs, one from each game. Null stands where a round ended sooner."
    )
    partings: list[Parting]
    ends: list[View] = Field(description="The seat's view at the end of each game.")
