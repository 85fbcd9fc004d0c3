"""The routes' requests and answers. A table's snapshot is in `live`, and the coach's answers are in `jobs`."""

import unicodedata
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, NonNegativeInt, RootModel, StringConstraints

from spieltisch.server.live.messages import View
from spieltisch.server.tables import refusals

LONGEST_NAME = 40
LONGEST_TURN = 30 * 24 * 3600
UNPRINTABLE = ("Cc", "Zl", "Zp")  # control codes, line breaks and paragraph breaks
INVISIBLE = ("Cf", "Zs", "Mn", "Me")  # format codes, spaces, and marks that need a letter to sit on
BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0\U0001d159"  # Hangul's fillers, Braille's and music's blanks


def _one_line(name: str) -> str:
    if any(unicodedata.category(character) in UNPRINTABLE for character in name):
        raise ValueError("a name is one line of printable text")
    if all(unicodedata.category(character) in INVISIBLE or character in BLANK_LETTERS for character in name):
        raise ValueError("a name needs something that can be seen")
    return name


Name = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_NAME), AfterValidator(_one_line)
]


class Request(BaseModel):
    model_config = ConfigDict(extra="forbid")


class NewSeat(Request):
    """A person at the creator's device has a `name`; a bot has a level in `bot`. With neither, it stays open."""

    name: Name | None = None
    bot: str | None = None


class NewTable(Request):
    game: str
    options: dict[str, Any] = Field(default={}, description="`players` defaults to the number of seats.")
    seats: list[NewSeat]
    turn_seconds: int | None = Field(
        default=None, ge=1, le=LONGEST_TURN, strict=True, description="For each choice; then a bot stands in."
    )
    hints: bool = Field(default=False, strict=True, description="Whether the coach helps where several people play.")


class Join(Request):
    invite: str
    name: Name
    token: str | None = Field(
        default=None,
        pattern=r"^[A-Za-z0-9_-]{22,128}$",
        description="A random token of your own making. With it, the request can be sent again without harm.",
    )


class WantedBot(Request):
    bot: str


class WantedQrCode(Request):
    text: str = Field(min_length=1, max_length=500)


class Answer(Request):
    prompt: str | int | None
    step: str


class WantedPosition(Request):
    record: dict[str, Any]
    steps: NonNegativeInt
    seats: list[NonNegativeInt]


class Position(BaseModel):
    stops: list[int] = Field(description="The numbers of steps after which a seat chooses or the record ends.")
    news: int = Field(description="Where in a view's history the events since the last stop begin.")
    legal: list[str]
    views: list[View]


class WantedReview(Request):
    record: dict[str, Any]
    seat: NonNegativeInt
    start: NonNegativeInt = 0


class GameRecord(BaseModel):
    """docs/records.md describes it."""

    format: int
    game: str
    options: dict[str, Any]
    players: list[str]
    steps: list[str]


class Opened(BaseModel):
    id: str
    tokens: list[str | None]
    invite: str | None


class Joined(BaseModel):
    seat: int
    token: str


class Rematch(BaseModel):
    id: str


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


class Catalogue(BaseModel):
    games: list[Offered]
    bots: list[str]
    address: str | None = Field(description="Where others on the network reach this server, if it was told.")


class Health(BaseModel):
    status: str
    compiled: bool = Field(description="Whether the bots think in machine code.")


class RefusalCode(RootModel[refusals.RefusalCode]):
    """The server's own codes."""


class Because(BaseModel):
    """The engine's own refusal of a record's step or option."""

    code: str
    facts: dict[str, Any]


class Problem(BaseModel):
    """Every refusal. On the socket it is the last message."""

    detail: str = Field(description="In English.")
    code: RefusalCode | str = Field(description="The server's, the engine's or a record's; see docs/refusals.md.")
    facts: dict[str, Any] = Field(description="What it takes to word the code.")
    cause: str | None = Field(default=None, description="For a bad record: the code without `record_`.")
    because: Because | None = None
