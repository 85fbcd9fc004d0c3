"""What goes over HTTP and the socket."""

import unicodedata
from datetime import datetime
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, NonNegativeInt, StringConstraints

LONGEST_NAME = 40
LONGEST_TURN = 30 * 24 * 3600
UNPRINTABLE = ("Cc", "Zl", "Zp")  # control codes, line breaks and paragraph breaks


def _one_line(name: str) -> str:
    if any(unicodedata.category(character) in UNPRINTABLE for character in name):
        raise ValueError("a name is one line of printable text")
    if all(unicodedata.category(character) in ("Cf", "Zs") for character in name):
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


class Hello(Request):
    """A socket's first message."""

    token: str | None = None
    since: int | None = Field(default=None, ge=0, description="The last version seen, to catch up move by move.")
    history: Literal["all", "new"] = "all"
    company: bool = False
    also: list[str] = Field(default=[], max_length=7, description="The tokens of further seats at this device.")


class WantedPosition(Request):
    record: dict[str, Any]
    steps: NonNegativeInt
    seats: list[NonNegativeInt]


class Position(BaseModel):
    stops: list[int] = Field(description="The numbers of steps after which a seat chooses or the record ends.")
    news: int = Field(description="Where in a view's history the events since the last stop begin.")
    legal: list[str]
    views: list[dict[str, Any]]


class Advice(BaseModel):
    step: str
    reason: str = Field(description="A code from which to word the reason; docs/bots.md lists them.")
    facts: dict[str, Any]


class WantedReview(Request):
    record: dict[str, Any]
    seat: NonNegativeInt
    start: NonNegativeInt = 0


class Chances(BaseModel):
    steps: int
    shares: list[float]


class Slip(Advice):
    """After so many `steps`, the step `taken` cost this much of the chance to win, against the one advised."""

    steps: int
    taken: str
    cost: float


class ReviewPart(BaseModel):
    chances: list[Chances]
    slips: list[Slip]
    tells: list[dict[str, Any]]
    next: int | None


class Opened(BaseModel):
    id: str
    tokens: list[str | None]
    invite: str | None


class Joined(BaseModel):
    seat: int
    token: str


class Rematch(BaseModel):
    id: str


class Seated(BaseModel):
    name: str
    bot: str | None
    open: bool
    host: bool
    stand_in: str | None


class Snapshot(BaseModel):
    """A table as one seat, or a spectator, may see it."""

    id: str
    game: str
    version: int
    seats: list[Seated]
    seat: int | None
    has_started: bool
    waiting_for: list[int]
    prompt: str | None
    legal: list[str]
    turn_seconds: int | None
    deadline: datetime | None
    hints: bool
    is_over: bool
    scores: list[int]
    winners: list[int]
    games: int
    wins: list[int]
    rematch: str | None
    history_from: int
    view: dict[str, Any]


class Company(BaseModel):
    """Who is at a table. A socket that asks for it gets this on every change, and as a sign of life."""

    present: list[int]
    absent: list[int]
    spectators: int
    may_host: bool
    now: datetime


class QrCode(BaseModel):
    rows: list[str] = Field(description="A 1 for each dark square. The light border is left to the caller.")


class Offered(BaseModel):
    name: str
    title: str
    options: list[dict[str, Any]]


class Catalogue(BaseModel):
    games: list[Offered]
    bots: list[str]
    address: str | None = Field(description="Where others on the network reach this server, if it was told.")


class Health(BaseModel):
    status: str
    compiled: bool


class Problem(BaseModel):
    detail: str
    cause: str | None = Field(default=None, description="For a bad record: a code from which to word a message.")
    facts: dict[str, str | int] | None = None
