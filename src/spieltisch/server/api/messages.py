"""The requests and answers about tables, groups and talk, and the form of a refusal. Snapshots are in `live`."""

from functools import partial
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    AwareDatetime,
    BaseModel,
    ConfigDict,
    Field,
    RootModel,
    StringConstraints,
    model_validator,
)

from spieltisch.error_codes.server import CODES
from spieltisch.server.live.incoming import Incoming
from spieltisch.server.people.plan import PlannedSeat
from spieltisch.server.people.screens import SCREEN_TOKEN
from spieltisch.server.people.talk import LONGEST_TEXT, Phrase
from spieltisch.tables.names import LONGEST_NAME, LOOK, one_line
from spieltisch.tables.refusals import BadRequest
from spieltisch.tables.seat import Seat

OWN_TOKEN = r"^[A-Za-z0-9_-]{22,128}$"
LONGEST_TURN = 30 * 24 * 3600
A_WISH = "The bot's name, from the `characters` of `GET /api/games`. A character of another level is ignored."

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
    """A portrait and a colour. The server only passes their ids on, and the page shows a default for an unknown id."""

    portrait: Look | None = None
    colour: Look | None = None


class Profile(Looks):
    """How others see a person. A field that you leave out stays as it is."""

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
    """A seat with a `name` is for a person, and one with a `bot` is for a bot. A seat with neither stays open."""

    bot: str | None = Field(default=None, description="`casual`, `skilled`, `strong`, `expert` or `random`.")
    character: str | None = Field(default=None, description=A_WISH)


class WantedGame(Incoming):
    game: str = Field(description="The game's name, as `GET /api/games` lists it.")
    options: dict[str, Any] = Field(
        default={}, description="The game's options. `players` defaults to the number of seats."
    )
    turn_seconds: int | None = Field(
        default=None,
        ge=1,
        le=LONGEST_TURN,
        strict=True,
        description="The time that a person has for each choice. When it runs out, `casual` stands in. The clocks "
        "run only while at least two people play their own seats.",
    )
    hints: bool = Field(
        default=False, strict=True, description="Whether the coach gives hints although several people play."
    )
    takebacks: bool = Field(default=True, strict=True, description="Whether players may take steps back.")


class WantedTable(WantedGame):
    uncounted = ("steps",)

    seats: list[NewSeat]
    steps: list[str] = Field(
        default=[],
        fail_fast=True,
        description="The first steps of a record, to play on from there. Whoever has the record knows its secrets, "
        "so such a game counts in no tally of wins.",
    )
    luck: str | None = Field(
        default=None,
        description="One line of up to 200 characters that fixes the cards, the dice and the bots' seeds. The table "
        "must have exactly one person and no open seat.",
    )
    daily: str | None = Field(
        default=None, description="A date such as 2027-01-31, for that day's game. `seats` then has only the person."
    )
    secret: str | None = Field(
        default=None,
        pattern=OWN_TOKEN,
        description="A random text of your own making. If you send the request again, it opens no second table.",
    )
    key: str | None = Field(default=None, repr=False, description="The server's key, if it has one.")


class NewTable(WantedTable):
    screen: ScreenToken | None = Field(
        default=None,
        description="A screen's token. The screen is attached to the table's group, and all seats must be open or "
        "bots.",
    )

    @model_validator(mode="after")
    def _seats_nobody_at_a_screen(self) -> Self:
        if self.screen and any(seat.name for seat in self.seats):
            raise BadRequest("A screen has no seat, so it cannot name one.", "bad_field", field="seats")
        return self


class FinishedGame(WantedTable):
    """A daily game that was played to its end on a device."""

    secret: str = Field(
        pattern=OWN_TOKEN, description="A random text that names the game. It makes the request safe to send again."
    )
    opened_at: AwareDatetime


class WantedPlan(WantedGame):
    seats: list[PlannedSeat]
    instead_of: str | None = Field(
        default=None,
        description="The `id` of the next game as you last saw it. If that has changed, the request is refused.",
    )


class Agreement(Incoming):
    next: str = Field(description="The `id` of the next game.")
    agrees: bool = Field(default=True, strict=True)


class Invite(Incoming):
    invite: str


class GroupKey(Incoming):
    key: str = Field(description="The key from the group's link.")


class NewMember(Guest, GroupKey):
    unless_member: bool = Field(
        default=False, strict=True, description="Set this to add nobody if the caller is a member already."
    )


class Seen(Incoming):
    version: int = Field(strict=True, description="The table's version as you last saw it.")


class Vote(Incoming):
    agrees: bool = Field(strict=True)


class NewLine(Incoming):
    """A line of chat. It has either a `phrase` or a `text`."""

    id: Id | None = Field(
        default=None, description="A random id of your own making. It makes the request safe to send again."
    )
    phrase: Phrase | None = Field(
        default=None, description="A ready-made phrase, which each page shows in its own language."
    )
    text: Words | None = None
    to: Literal["players", "spectators"] | None = Field(
        default=None, description="Whom you mean to reach. If the line would reach the others, it is refused."
    )
    member: str | None = Field(default=None, description="In a group: which of the caller's members is speaking.")

    @model_validator(mode="after")
    def _says_one_thing(self) -> Self:
        if (self.phrase is None) == (self.text is None):
            raise BadRequest("A message needs either a phrase or a text.", "bad_field", field="text")
        return self


class ReadLine(Incoming):
    line: Id = Field(description="The line's id.")


class Join(Guest, Invite):
    version: int | None = Field(
        default=None,
        description="The table's version as you last saw it. The request is refused if the seats have changed since.",
    )
    token: str | None = Field(
        default=None,
        pattern=OWN_TOKEN,
        description="A random seat token of your own making. It makes the request safe to send again.",
    )


class WantedBot(Incoming):
    bot: str = Field(description="The bot's level.")


class WantedCharacter(WantedBot):
    character: str | None = Field(default=None, description=A_WISH)


class Answer(Incoming):
    prompt: str | int | None = Field(description="The `prompt` from your latest snapshot.")
    step: str = Field(description="One of the snapshot's `legal` steps.")


class Opened(BaseModel):
    id: str = Field(description="The table's id.")
    tokens: list[str | None] = Field(
        description="A token for each named seat, and null for the others. A device gets its own token with the "
        "seat's number added."
    )
    invite: str | None = Field(description="The secret with which guests join. It is null if no seat is open.")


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
    yours: list[int] = Field(description="The seats that the calling device already has here.")
    group: GroupLink | None = Field(
        description="Once play has started: the group in which these people meet for their next game."
    )


class GroupPreview(BaseModel):
    names: list[str] = Field(description="The members' names.")
    is_full: bool
    is_playing: bool


class Rematch(BaseModel):
    id: str | None = Field(description="The next table's id, once that game has started.")
    waiting_for: list[str] = Field(description="The names of those who have yet to agree.")


class RefusalCode(RootModel[str]):
    """One of the server's own codes."""

    model_config = ConfigDict(json_schema_extra={"enum": [*CODES]})


class Because(BaseModel):
    """The engine's own error about a record's step or option."""

    code: str
    facts: dict[str, Any]


class Problem(BaseModel):
    """An error. If it is a socket's whole message, the socket closes next."""

    detail: str = Field(description="The cause, in English.")
    code: RefusalCode | str = Field(description="docs/reference/errors.md explains each code.")
    facts: dict[str, Any] = Field(description="The values that are needed to put the error into other words.")
    cause: str | None = Field(default=None, description="Only for a bad record: the code without `record_`.")
    because: Because | None = None
