"""The messages about the server itself: its games, its health, and QR codes."""

from typing import Any, Literal

from pydantic import BaseModel, Field

from spieltisch.server.live.incoming import Incoming


class WantedQrCode(Incoming):
    text: str = Field(min_length=1, max_length=500)


class QrCode(BaseModel):
    rows: list[str] = Field(description="A 1 for each dark square. The light border is left to the caller.")


class NumberOption(BaseModel):
    name: str
    type: Literal["number"]
    default: int
    low: int
    high: int


class ChoiceOption(BaseModel):
    name: str
    type: Literal["choice"]
    default: str
    choices: list[str]


class NumbersOption(BaseModel):
    name: str
    type: Literal["numbers"]
    default: list[int]
    low: int
    high: int
    least_total: int


class Offered(BaseModel):
    name: str
    title: str
    options: list[NumberOption | ChoiceOption | NumbersOption]
    presets: dict[str, dict[str, Any]] = Field(description="Options that go together; `box` is the boxed game.")


class Character(BaseModel):
    name: str
    level: str


class Catalogue(BaseModel):
    games: list[Offered]
    bots: list[str]
    characters: list[Character] = Field(description="What bots are called, in the order in which they get the names.")
    address: str | None = Field(description="Where others on the network reach this server, if it was told.")


class Health(BaseModel):
    status: str
    compiled: bool = Field(description="Whether the bots think in machine code.")
