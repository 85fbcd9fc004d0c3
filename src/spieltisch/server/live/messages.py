"""What goes over the sockets, and what shows a table or a group."""

from datetime import datetime
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from spieltisch.server.live.incoming import Incoming
from spieltisch.server.people.notices import Reason
from spieltisch.server.people.plan import PlannedSeat
from spieltisch.server.people.screens import AttachedScreen
from spieltisch.server.people.talk import Line
from spieltisch.tables.table import Ending, ProposalKind


class Hello(Incoming):
    """A socket's first message."""

    token: str | None = None
    since: int | None = Field(default=None, ge=0, description="The last version seen, to catch up move by move.")
    history: Literal["all", "new"] = "all"
    company: bool = False
    talk: bool = False
    also: list[str] = Field(default=[], max_length=7, description="The tokens of further seats at this device.")
    looking: bool = Field(default=True, description="Whoever is looking gets no notice.")
    screen: str | None = Field(default=None, description="A screen's token. It sees what a spectator sees.")


class Looking(Incoming):
    """A later message to a table's socket: its page has been hidden, or is shown again."""

    model_config = ConfigDict(extra="ignore")

    looking: bool


class PushMessage(BaseModel):
    """What a notice holds."""

    table: str
    game: str = Field(description="Its title.")
    reason: Reason
    language: str


class Portrayed(BaseModel):
    """Someone as the others see them. Only the page knows what a portrait's id and a colour's stand for."""

    name: str
    portrait: str | None
    colour: str | None


class Player(Portrayed):
    """A bot has no portrait and no colour: the page goes by its name."""

    bot: str | None


class Seated(Player):
    open: bool
    host: bool
    stand_in: str | None


class CutBack(BaseModel):
    """Steps were taken back. Whoever has seen an earlier version than this holds events that no longer count."""

    version: int
    steps: int = Field(description="How many the game was left with.")
    seat: int | None = Field(description="Who asked for it.")
    had_revealed: bool = Field(description="Whether a roll, a card or another's move had followed the step.")


class UndoneStep(BaseModel):
    seat: int
    author: Literal["person", "bot"]
    place: int = Field(description="Among the game's steps, from 0.")


class OpenProposal(BaseModel):
    kind: ProposalKind
    seat: int
    version: int = Field(description="Names it, for an answer.")
    waiting_for: list[int]
    declined_by: int | None = Field(description="Then it is no longer open. Its own seat has withdrawn it.")
    undoes: list[UndoneStep] = Field(
        description="The seats' steps that an open takeback would undo now, in the order that they were made."
    )


class View(BaseModel):
    """What every game's view has. In the API's description, each game's own view stands here."""

    seat: int | None = Field(description="Whose view it is; null for a spectator.")
    actor: int | Literal["chance"] | None
    is_over: bool
    scores: list[int]
    winners: list[int]


class TableOutline(BaseModel):
    id: str
    game: str
    daily: str | None = Field(description="The date whose daily game this is.")
    version: int
    seats: list[Seated]
    has_started: bool
    waiting_for: list[int]
    deadlines: list[datetime | None] = Field(description="By seat.")
    is_clock_paused: bool = Field(description="The players have agreed to stop the clocks, so there are no deadlines.")
    left: list[int] = Field(description="The seats whose people have left for good.")
    ending: Ending | None = Field(description="The table was ended by its people. It is over then, too.")
    is_over: bool
    scores: list[int]
    winners: list[int]


class Snapshot(TableOutline):
    """A table as one seat, or a spectator, may see it."""

    seat: int | None
    prompt: str | None
    legal: list[str]
    turn_seconds: int | None
    deadline: datetime | None = Field(description="The earliest of `deadlines`.")
    seconds_left: list[int | None] = Field(description="By seat, while the clocks are paused.")
    extended: list[int] = Field(description="The seats whose clock got more time, for an outage of the server.")
    timed_out: list[int] = Field(description="The seats that a bot plays because their time ran out.")
    is_paused: bool = Field(description="No person is playing, and the bots wait for one who is absent.")
    takebacks: bool
    takeback: Literal["at_once", "by_consent"] | None = Field(
        description="How this seat can take its latest step back."
    )
    proposal: OpenProposal | None
    starts_at: int = Field(description="So many steps came from a record.")
    hints: bool
    luck: str | None = Field(
        description="Once a game of one person against bots is over: the text that fixed its luck."
    )
    rules_revision: int
    games: int
    wins: list[int]
    rematch: str | None
    cut: CutBack | None = Field(description="The latest time that the history was cut back.")
    cuts: list[CutBack] = Field(description="The latest twenty.")
    history_from: int
    view: View


class Company(BaseModel):
    """Who is at a table. A socket that asks for it gets this on every change, and as a sign of life."""

    present: list[int]
    absent: list[int]
    spectators: int
    screens: int = Field(description="How many of the group's screens show this table now.")
    may_host: bool
    now: datetime


class TalkNews(BaseModel):
    talk: list[Line] = Field(description="The oldest first.")
    whole: bool = Field(description="Whether these are all of the lines, or come after those sent before.")
    removed: list[str] = Field(description="The ids of lines that are no longer kept.")
    read: str | None = Field(description="The id of the last line that the caller has read, on any device.")


class GroupHello(Incoming):
    """The first message on a group's socket, a person's or a screen's."""

    token: str


class GroupMember(Portrayed):
    id: str
    host: bool
    yours: bool
    played: dict[str, int] = Field(description="By game.")
    wins: dict[str, int] = Field(description="By game. A shared win counts for each.")


class PlayedGame(BaseModel):
    id: str
    game: str
    opened_at: datetime
    names: list[str] = Field(description="As in its record.")
    seats: list[Player]
    yours: list[int]
    is_over: bool
    is_shelved: bool = Field(description="It is unfinished, but a host has set it aside, so the next game can start.")
    ending: Ending | None
    counts: bool = Field(description="Whether it was played from its start to its end.")
    scores: list[int]
    winners: list[int]


class NextGame(BaseModel):
    id: str = Field(description="Changes with anything else here but `agreed`.")
    game: str
    options: dict[str, Any] = Field(description="Without `players`.")
    seats: list[PlannedSeat]
    turn_seconds: int | None
    hints: bool
    takebacks: bool
    agreed: list[str] = Field(description="Members.")


class GroupOutline(BaseModel):
    """A group as one of its screens may see it."""

    id: str
    version: int
    invite: str | None = Field(description="To the first of `games`, while that is a lobby.")
    members: list[GroupMember]
    games: list[PlayedGame] = Field(description="The latest fifty, the latest first.")
    next: NextGame


class GroupSnapshot(GroupOutline):
    """A group as one of its members may see it."""

    key: str = Field(description="With the id, the link that lets others join.")
    screens: list[AttachedScreen]


class ScreenState(BaseModel):
    code: str | None = Field(description="A member types it to attach the screen to their group.")
    seconds_left: int | None = Field(description="Until the code expires.")
    group: GroupOutline | None


class ScreenNews(BaseModel):
    screen: ScreenState


class GroupNews(BaseModel):
    group: GroupSnapshot


class Mutes(BaseModel):
    muted: list[str]


class Pulse(BaseModel):
    """A sign of life on a group's socket, a person's or a screen's."""

    now: datetime
