"""The requests and answers about a person."""

from collections.abc import Collection
from datetime import datetime
from typing import Self

from pydantic import BaseModel, Field

from spieltisch.server.api.messages import Name
from spieltisch.server.live.incoming import Incoming
from spieltisch.server.live.messages import TableOutline
from spieltisch.server.people.group import Group
from spieltisch.tables import proposals
from spieltisch.tables.snapshots import outline
from spieltisch.tables.table import Table


class FromADevice(Incoming):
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


class OtherDevice(Incoming):
    token: str


class Renaming(Incoming):
    name: Name


class SeatTokens(Incoming):
    tokens: list[str] = Field(max_length=500)


class Welcome(BaseModel):
    token: str


class Remembered(BaseModel):
    token: str | None = Field(description="Null if the browser has no cookie, or its device has been removed.")


class PrivateLink(BaseModel):
    link: str


class Adopted(BaseModel):
    adopted: list[str] = Field(description="The tokens whose seats are all the person's now.")


class MySeats(BaseModel):
    yours: list[int]
    was_removed: bool = Field(description="Whether a host has removed the person from the lobby.")


class ListedTable(TableOutline):
    opened_at: datetime
    group: str | None = Field(description="Null for someone who was removed.")
    yours: list[int] = Field(description="Empty if the host has removed the person from the lobby.")
    asked_for_consent: list[int]

    @classmethod
    def of(cls, table: Table, members: Collection[str], opened_at: datetime) -> Self:
        own, asked = table.seats_of(members), proposals.awaited(table)
        group = table.group if own else None
        return cls(**outline(table), opened_at=opened_at, group=group, yours=own, asked_for_consent=asked)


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
