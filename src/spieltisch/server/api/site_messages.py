"""The messages about the server itself: its games, its health, and QR codes."""

from typing import Any, Literal

from pydantic import BaseModel, Field

from spieltisch.server.live.incoming import Incoming


class WantedQrCode(Incoming):
    text: str = Field(min_length=1, max_length=500)


class QrCode(BaseModel):
    rows: list[str] = Field(
        description="Each row has a 1 for a dark square and a 0 for a light one. Add the light border yourself."
    )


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
    presets: dict[str, dict[str, Any]] = Field(
        description="Sets of options that go together. `box` is the game as it comes in the box."
    )


class Character(BaseModel):
    name: str
    level: str


class Catalogue(BaseModel):
    games: list[Offered]
    bots: list[str] = Field(description="The bots' levels.")
    characters: list[Character] = Field(
        description="The bots' names, in the order in which they are given out. A name that someone at the table has "
        "is skipped. When a level has no name left, it goes on with names such as `Rusty 2`."
    )
    address: str | None = Field(description="With `--lan` or `--share`: the address at which others reach this server.")


class Health(BaseModel):
    status: str
    compiled: bool = Field(description="Whether the bots use the compiled engine.")
