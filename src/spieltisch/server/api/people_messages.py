"""The requests and answers about a person."""

from collections.abc import Collection
from datetime import datetime
from typing import Self

from pydantic import BaseModel, Field

from spieltisch.server.api.messages import Name, Request
from spieltisch.server.live.messages import Seated
from spieltisch.server.people.group import Group
from spieltisch.server.storage.people_rows import KnownDevice
from spieltisch.tables import proposals
from spieltisch.tables.snapshots import seats_to_json
from spieltisch.tables.table import Ending, Table


class FromADevice(Request):
    label: Name | None = Field(default=None, description="What the list of devices calls this one.")
    token: str | None = Field(
        default=None,
        pattern=r"^device\.[A-Za-z0-9_-]{22,128}$",
        description="A random token of your own making. With it, the request can be sent again without harm.",
    )


class NewPerson(FromADevice):
    name: Name | None = None


class NewDevice(FromADevice):
    link: str


class OtherDevice(Request):
    token: str


class Renaming(Request):
    name: Name


class SeatTokens(Request):
    tokens: list[str] = Field(max_length=500)


class Welcome(BaseModel):
    token: str


class Remembered(BaseModel):
    token: str | None = Field(description="Null if the browser has no cookie, or its device has been removed.")


class PrivateLink(BaseModel):
    link: str


class Adopted(BaseModel):
    adopted: list[str] = Field(description="The tokens whose seats are all the person's now.")


class Me(BaseModel):
    id: str = Field(description="Also the `speaker` of the person's lines.")
    name: str | None
    has_link: bool
    seat_tokens: int = Field(description="How many tokens still lead to the person's seats by themselves.")
    devices: list[KnownDevice]
    this_device: str
    muted: list[str]


class MySeats(BaseModel):
    yours: list[int]
    was_removed: bool = Field(description="Whether a host has removed the person from the lobby.")


class ListedTable(BaseModel):
    id: str
    game: str
    version: int
    opened_at: datetime
    group: str | None = Field(description="Null for someone who was removed.")
    seats: list[Seated]
    yours: list[int] = Field(description="Empty if the host has removed the person from the lobby.")
    left: list[int]
    has_started: bool
    waiting_for: list[int]
    asked_for_consent: list[int]
    deadlines: list[datetime | None]
    is_over: bool
    ending: Ending | None
    scores: list[int]
    winners: list[int]

    @classmethod
    def of(cls, table: Table, members: Collection[str], opened_at: datetime) -> Self:
        own = table.seats_of(members)
        return cls(
            id=table.id,
            game=table.state.game.name,
            version=table.version,
            opened_at=opened_at,
            group=table.group if own else None,
            seats=[Seated(**seat) for seat in seats_to_json(table.seats)],
            yours=own,
            left=[number for number, seat in enumerate(table.seats) if seat.has_left],
            has_started=table.has_started,
            waiting_for=list(table.prompts),
            asked_for_consent=proposals.awaited(table),
            deadlines=[*map(table.deadlines.get, range(len(table.seats)))],
            is_over=table.is_over,
            ending=table.ending,
            scores=table.outcome.scores if table.outcome else table.state.scores,
            winners=table.outcome.winners if table.outcome else [],
        )


class ListedGroup(BaseModel):
    id: str
    names: list[str]
    games: int = Field(description="How many have been played to their end.")
    last_played_at: datetime
    awaits_you: bool = Field(description="Whether others have agreed to a next game that the person has not.")

    @classmethod
    def of(cls, group: Group, own: set[str]) -> Self:
        undecided = {seat.member for seat in group.plan.seats} - set(group.agreed)
        return cls(
            id=group.id,
            names=[member.name for member in group.members],
            games=sum(game.outcome is not None for game in group.games),
            last_played_at=group.games[-1].opened_at,
            awaits_you=bool(group.agreed and own & undecided),
        )


class MyTables(BaseModel):
    tables: list[ListedTable]
    groups: list[ListedGroup]
    now: datetime
