"""The requests and answers about tables, groups and talk, and the form of a refusal. Snapshots are in `live`."""

from functools import partial
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    AwareDatetime,
    BaseModel,
    Field,
    RootModel,
    StringConstraints,
    model_validator,
)

from spieltisch.server import refusals
from spieltisch.server.live.incoming import Incoming
from spieltisch.server.people.plan import PlannedSeat
from spieltisch.server.people.screens import SCREEN_TOKEN
from spieltisch.server.people.talk import LONGEST_TEXT, Phrase
from spieltisch.tables.names import LONGEST_NAME, LOOK, one_line
from spieltisch.tables.refusals import BadRequest
from spieltisch.tables.seat import Seat

OWN_TOKEN = r"^[A-Za-z0-9_-]{22,128}$"
LONGEST_TURN = 30 * 24 * 3600
A_WISH = "The name that the bot is to have. A character of another level is passed over."

Name = Annotated[
    str, AfterValidator(partial(one_line, "a name", LONGEST_NAME)), Field(json_schema_extra={"maxLength": LONGEST_NAME})
]
Words = Annotated[
    str,
    AfterValidator(partial(one_line, "a message", LONGEST_TEXT)),
    Field(json_schema_extra={"maxLength": LONGEST_TEXT}),
]
ScreenToken = Annotated[str, StringConstraints(pattern=SCREEN_TOKEN)]
Look = Annotated[str, StringConstraints(pattern=LOOK)]
Id = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_-]{1,64}$")]


class Looks(Incoming):
    """Ids that the page has pictures for. The server only passes them on."""

    portrait: Look | None = None
    colour: Look | None = None


class Profile(Looks):
    """How someone is shown to the others. What is left out stays as it is."""

    name: Name | None = None

    @property
    def given(self) -> dict[str, str]:
        return self.model_dump(include={*Profile.model_fields}, exclude_none=True)


class Guest(Looks):
    name: Name

    @property
    def seat(self) -> Seat:
        return Seat(self.name, portrait=self.portrait, colour=self.colour)


class NewSeat(Profile):
    """A person at the creator's device has a `name`; a bot has a level in `bot`. With neither, it stays open."""

    bot: str | None = None
    character: str | None = Field(default=None, description=A_WISH)


class WantedGame(Incoming):
    game: str
    options: dict[str, Any] = Field(default={}, description="`players` defaults to the number of seats.")
    turn_seconds: int | None = Field(
        default=None, ge=1, le=LONGEST_TURN, strict=True, description="For each choice; then a bot stands in."
    )
    hints: bool = Field(default=False, strict=True, description="Whether the coach helps where several people play.")
    takebacks: bool = Field(default=True, strict=True)


class WantedTable(WantedGame):
    uncounted = ("steps",)

    seats: list[NewSeat]
    steps: list[str] = Field(default=[], fail_fast=True, description="A record's first steps, to play on from there.")
    luck: str | None = Field(
        default=None, description="Fixes the cards, the dice and the bots' seeds. Only for one person against bots."
    )
    daily: str | None = Field(
        default=None, description="A date such as 2027-01-31, for its daily game. `seats` then has only the person."
    )
    secret: str | None = Field(
        default=None,
        pattern=OWN_TOKEN,
        description="A random one of your own making. With it, the request can be sent again without harm.",
    )
    key: str | None = Field(default=None, repr=False, description="The server's, if its host has set one.")


class NewTable(WantedTable):
    screen: ScreenToken | None = Field(
        default=None, description="A screen's token, of its own making. The screen is attached to the table's group."
    )

    @model_validator(mode="after")
    def _seats_nobody_at_a_screen(self) -> Self:
        if self.screen and any(seat.name for seat in self.seats):
            raise BadRequest("A screen has no seat, so it cannot name one.", "bad_field", field="seats")
        return self


class FinishedGame(WantedTable):
    """A daily game that was played to its end on a device."""

    secret: str = Field(pattern=OWN_TOKEN, description="Names the game, so the request can be sent again without harm.")
    opened_at: AwareDatetime


class WantedPlan(WantedGame):
    seats: list[PlannedSeat]
    instead_of: str | None = Field(default=None, description="The `id` of the next game as it was last seen.")


class Agreement(Incoming):
    next: str = Field(description="The `id` of the next game.")
    agrees: bool = Field(default=True, strict=True)


class Invite(Incoming):
    invite: str


class GroupKey(Incoming):
    key: str


class NewMember(Guest, GroupKey):
    unless_member: bool = Field(
        default=False, strict=True, description="Adds nobody if the caller is a member already."
    )


class Seen(Incoming):
    version: int = Field(strict=True, description="The one last seen.")


class Vote(Incoming):
    agrees: bool = Field(strict=True)


class NewLine(Incoming):
    """A `phrase` or a `text`."""

    id: Id | None = Field(default=None, description="A random one. With it, the request can be sent again.")
    phrase: Phrase | None = None
    text: Words | None = None
    to: Literal["players", "spectators"] | None = Field(
        default=None, description="Refuses a line that would reach the others."
    )
    member: str | None = Field(default=None, description="In a group: which of the caller's members speaks.")

    @model_validator(mode="after")
    def _says_one_thing(self) -> Self:
        if (self.phrase is None) == (self.text is None):
            raise BadRequest("A message needs either a phrase or a text.", "bad_field", field="text")
        return self


class ReadLine(Incoming):
    line: Id


class Join(Guest, Invite):
    version: int | None = Field(default=None, description="With it, only if the seats are as they were then.")
    token: str | None = Field(
        default=None,
        pattern=OWN_TOKEN,
        description="A random token of your own making. With it, the request can be sent again without harm.",
    )


class WantedBot(Incoming):
    bot: str


class WantedCharacter(WantedBot):
    character: str | None = Field(default=None, description=A_WISH)


class Answer(Incoming):
    prompt: str | int | None
    step: str


class Opened(BaseModel):
    id: str
    tokens: list[str | None] = Field(description="For a device, each is its own token with the seat's number.")
    invite: str | None


class Joined(BaseModel):
    seat: int
    token: str


class SeatToken(BaseModel):
    token: str


class GroupLink(BaseModel):
    id: str
    key: str


class InvitePreview(BaseModel):
    state: Literal["open", "full", "finished", "closed"]
    yours: list[int] = Field(description="The seats that the calling device has here already.")
    group: GroupLink | None = Field(description="Where the same people meet for their next game.")


class GroupPreview(BaseModel):
    names: list[str]
    is_full: bool
    is_playing: bool


class Rematch(BaseModel):
    id: str | None = Field(description="The next table's, once it has started.")
    waiting_for: list[str] = Field(description="Until then, the names of those who have yet to agree.")


class RefusalCode(RootModel[refusals.RefusalCode]):
    """The server's own codes."""


class Because(BaseModel):
    """The engine's own refusal of a record's step or option."""

    code: str
    facts: dict[str, Any]


class Problem(BaseModel):
    """Every refusal. On the socket it is the last message."""

    detail: str = Field(description="In English.")
    code: RefusalCode | str = Field(
        description="The server's, the engine's or a record's; see docs/reference/errors.md."
    )
    facts: dict[str, Any] = Field(description="What it takes to word the code.")
    cause: str | None = Field(default=None, description="For a bad record: the code without `record_`.")
    because: Because | None = None
