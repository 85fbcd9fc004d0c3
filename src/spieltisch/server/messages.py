"""What goes over HTTP and the socket. `Snapshot.of` is the one way out for anything about a game in play."""

import unicodedata
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, NonNegativeInt, StringConstraints

from spieltisch.server.table import Table

LONGEST_NAME = 40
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
    """A person at the creator's device has a `name`; a bot has a level in `bot`."""

    name: Name | None = None
    bot: str | None = None


class NewTable(Request):
    game: str
    options: dict[str, Any] = Field(default={}, description="`players` defaults to the number of seats.")
    seats: list[NewSeat]


class Answer(Request):
    prompt: str | int | None
    step: str


class Hello(Request):
    """A socket's first message."""

    token: str | None = None
    since: int | None = Field(default=None, ge=0, description="The last version seen, to catch up move by move.")


class WantedPosition(Request):
    record: dict[str, Any]
    steps: NonNegativeInt
    seats: list[NonNegativeInt]


class Position(BaseModel):
    stops: list[int] = Field(description="The numbers of steps after which a seat chooses or the record ends.")
    news: int = Field(description="Where in a view's history the events since the last stop begin.")
    legal: list[str]
    views: list[dict[str, Any]]


class Opened(BaseModel):
    id: str
    tokens: list[str | None]
    invite: str | None


class Seated(BaseModel):
    name: str
    bot: str | None


class Snapshot(BaseModel):
    """A table as one seat, or a spectator, may see it."""

    id: str
    game: str
    version: int
    seats: list[Seated]
    seat: int | None
    waiting_for: list[int]
    prompt: str | None
    legal: list[str]
    is_over: bool
    scores: list[int]
    winners: list[int]
    view: dict[str, Any]

    @classmethod
    def of(cls, table: Table, seat: int | None) -> Self:
        view, prompts = table.view(seat), table.prompts()
        return cls(
            id=table.id,
            game=view.game.name,
            version=table.version,
            seats=[Seated(name=seated.name, bot=seated.bot) for seated in table.seats],
            seat=seat,
            waiting_for=list(prompts),
            prompt=None if seat is None else prompts.get(seat),
            legal=[view.spell(step) for step in view.legal_steps()],
            is_over=view.is_over,
            scores=view.scores,
            winners=view.winners,
            view=view.to_json(),
        )


class Offered(BaseModel):
    name: str
    title: str
    options: list[dict[str, Any]]


class Catalogue(BaseModel):
    games: list[Offered]
    bots: list[str]


class Health(BaseModel):
    status: str
    compiled: bool


class Problem(BaseModel):
    detail: str
    cause: str | None = Field(default=None, description="For a bad record: a code from which to word a message.")
    facts: dict[str, str | int] | None = None
