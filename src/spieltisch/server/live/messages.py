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
    """The first message on a table's socket."""

    token: str | None = Field(default=None, description="A token for the seat to show, or null for a spectator.")
    since: int | None = Field(
        default=None,
        ge=0,
        description="The version that you last saw. The server first sends what you missed, but nothing from before "
        "the last takeback or change of seats. With whole histories it goes back only as far as 100,000 "
        "events in all, or 20 versions if that is more.",
    )
    history: Literal["all", "new"] = Field(
        default="all",
        description="With `new`, each snapshot has only the events from `history_from` on. Replace yours from that "
        "place.",
    )
    company: bool = Field(default=False, description="Whether to send `Company` messages too.")
    talk: bool = Field(default=False, description="Whether to send the chat too.")
    also: list[str] = Field(
        default=[],
        max_length=7,
        description="The tokens of further seats at this device. Those seats count as connected too.",
    )
    looking: bool = Field(
        default=True, description="Whether someone can see the page. A person who is looking gets no notice."
    )
    screen: str | None = Field(
        default=None, description="The token of one of the group's screens. The snapshots are then a spectator's."
    )


class Looking(Incoming):
    """A later message to a table's socket: its page has been hidden, or is shown again."""

    model_config = ConfigDict(extra="ignore")

    looking: bool


class PushMessage(BaseModel):
    """The content of a notice."""

    table: str = Field(description="The table's id.")
    game: str = Field(description="The game's title.")
    reason: Reason = Field(
        description="`turn` comes once for a turn, however many steps it has. `consent` is for a proposal. `start` "
        "is for a game with others that begins with someone else's move."
    )
    language: str


class Portrayed(BaseModel):
    """A person as others see them."""

    name: str
    portrait: str | None
    colour: str | None


class Player(Portrayed):
    """A person or a bot. A bot has no portrait and no colour, because the page draws it by its name."""

    bot: str | None = Field(description="The bot's level, or null for a person.")


class Seated(Player):
    open: bool = Field(description="Whether the seat still waits for a guest.")
    host: bool = Field(description="Whether the seat belongs to one of the table's hosts.")
    stand_in: str | None = Field(description="The level of the bot that plays for this person at present.")


class CutBack(BaseModel):
    """A takeback.

    If its `version` is higher than the last one that you saw, some of your events no longer count. The snapshot's
    history then starts from 0 again, and replaces yours.
    """

    version: int
    steps: int = Field(description="How many steps the game had left.")
    seat: int | None = Field(description="The seat that asked for it.")
    had_revealed: bool = Field(description="Whether a roll, a card or another seat's move had followed the step.")


class UndoneStep(BaseModel):
    seat: int
    author: Literal["person", "bot"]
    place: int = Field(description="The step's place in the game, counted from 0.")


class OpenProposal(BaseModel):
    kind: ProposalKind
    seat: int = Field(description="The seat that made the proposal.")
    version: int = Field(description="Put this into the path of your answer.")
    waiting_for: list[int] = Field(description="The seats that have yet to answer.")
    declined_by: int | None = Field(
        description="The seat that declined or withdrew the proposal, which is then no longer open."
    )
    undoes: list[UndoneStep] = Field(
        description="For a takeback: who took each step that would be undone. The steps themselves may be secret."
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
    daily: str | None = Field(description="The date, if this is a daily game.")
    version: int = Field(description="It rises with every change, also with a takeback.")
    seats: list[Seated]
    has_started: bool = Field(description="Whether all seats are taken.")
    waiting_for: list[int] = Field(description="The seats that must choose now.")
    deadlines: list[datetime | None] = Field(description="For each seat, when its time runs out.")
    is_clock_paused: bool = Field(
        description="Whether the players have paused the clocks. There are no deadlines then."
    )
    left: list[int] = Field(description="The seats whose people have left for good.")
    ending: Ending | None = Field(
        description="It is set if the players ended the table early. The table is then over, and has no winners."
    )
    is_over: bool
    scores: list[int] = Field(
        description="Once the game is over, these are the stored scores, even if the rules are revised later."
    )
    winners: list[int]


class Snapshot(TableOutline):
    """A table as one seat, or a spectator, may see it."""

    seat: int | None = Field(description="The caller's seat, or null for a spectator.")
    prompt: str | None = Field(
        description="The name of the choice that the caller must make now, or null. A seat gets a prompt even if it "
        "has only one legal step."
    )
    legal: list[str] = Field(description="The steps that the caller can choose from.")
    turn_seconds: int | None = Field(description="The time for each choice, if the table has a clock.")
    deadline: datetime | None = Field(description="The earliest of `deadlines`.")
    seconds_left: list[int | None] = Field(description="While the clocks are paused: each seat's time, rounded down.")
    extended: list[int] = Field(description="The seats that got more time because the server was down.")
    timed_out: list[int] = Field(description="The seats that a bot plays because their time ran out.")
    is_paused: bool = Field(
        description="Whether the bots wait for a person to come back. If no person is playing, the bots go on only "
        "if every player has asked them to."
    )
    takebacks: bool = Field(description="Whether the table allows takebacks.")
    takeback: Literal["at_once", "by_consent"] | None = Field(
        description="It is `at_once` if nobody else need be asked, or if neither chance nor another seat has acted "
        "since the seat's latest step and no secret was shown. Otherwise it is `by_consent`. It is null "
        "if there is no step to take back, or if someone who has moved since has left."
    )
    proposal: OpenProposal | None = Field(description="The latest proposal to take back, to pause or to abandon.")
    starts_at: int = Field(description="The number of steps that came from a record.")
    hints: bool = Field(description="Whether the coach gives hints here.")
    luck: str | None = Field(
        description="The text that fixed the luck. It appears once a game of one person against bots is over."
    )
    rules_revision: int = Field(description="The revision of the game's rules under which the latest step was taken.")
    games: int = Field(description="How many games the group has finished, including this one once it is over.")
    wins: list[int] = Field(
        description="How many of those each seat has won or shared. Someone who has left gets no win from their bot."
    )
    rematch: str | None = Field(description="The next table's id, once that game has started.")
    cut: CutBack | None = Field(description="The latest takeback.")
    cuts: list[CutBack] = Field(description="The latest twenty takebacks.")
    history_from: int = Field(description="The place of the first event of `view.history` in the whole history.")
    view: View = Field(description="The game as the caller may see it.")


class Company(BaseModel):
    """Who is at the table. It is sent on each change, and every ten seconds."""

    present: list[int] = Field(description="The seats that have a socket open.")
    absent: list[int] = Field(description="The seats that another player may hand to a bot.")
    spectators: int
    screens: int = Field(description="How many of the group's screens show this table now.")
    may_host: bool = Field(description="Whether the caller may do what a host does.")
    now: datetime = Field(description="The server's time.")


class TalkNews(BaseModel):
    talk: list[Line] = Field(description="The lines, with the oldest first.")
    whole: bool = Field(
        description="Whether these are all of the lines. Otherwise they follow those that were sent before."
    )
    removed: list[str] = Field(description="The ids of lines that are no longer kept.")
    read: str | None = Field(description="The id of the last line that the caller has read, on any device.")


class GroupHello(Incoming):
    """The first message on a group's socket, a person's or a screen's."""

    token: str


class GroupMember(Portrayed):
    id: str
    host: bool
    yours: bool = Field(description="Whether this is one of the caller's members.")
    played: dict[str, int] = Field(description="The number of games played, by the game's name.")
    wins: dict[str, int] = Field(
        description="The number of wins, by the game's name. A shared win counts for each winner."
    )


class PlayedGame(BaseModel):
    id: str = Field(description="The table's id.")
    game: str
    opened_at: datetime
    names: list[str] = Field(description="The players' names, as in the game's record.")
    seats: list[Player]
    yours: list[int] = Field(description="The caller's seats.")
    is_over: bool
    is_shelved: bool = Field(description="Whether a host has set this unfinished game aside.")
    ending: Ending | None
    counts: bool = Field(
        description="Whether it was played from its start to its end, and so counts in the tally of wins."
    )
    scores: list[int]
    winners: list[int]


class NextGame(BaseModel):
    id: str = Field(description="It changes whenever any other field but `agreed` changes.")
    game: str
    options: dict[str, Any] = Field(description="The game's options, without `players`.")
    seats: list[PlannedSeat]
    turn_seconds: int | None
    hints: bool
    takebacks: bool
    agreed: list[str] = Field(description="The ids of the members who have agreed.")


class GroupOutline(BaseModel):
    """A group as one of its screens may see it."""

    id: str
    version: int
    invite: str | None = Field(description="The invite to the group's first table, while that is a lobby.")
    members: list[GroupMember]
    games: list[PlayedGame] = Field(description="The latest fifty games, with the latest first.")
    next: NextGame


class GroupSnapshot(GroupOutline):
    """A group as one of its members may see it."""

    key: str = Field(description="The group's link consists of its id and this key.")
    screens: list[AttachedScreen]


class ScreenState(BaseModel):
    code: str | None = Field(description="The code to show. A member types it to attach the screen to their group.")
    seconds_left: int | None = Field(description="The time until the code expires.")
    group: GroupOutline | None = Field(
        description="The group that the screen is attached to. The first of its `games` is the table to show."
    )


class ScreenNews(BaseModel):
    screen: ScreenState


class GroupNews(BaseModel):
    group: GroupSnapshot


class Mutes(BaseModel):
    muted: list[str] = Field(description="The ids of the muted speakers.")


class Pulse(BaseModel):
    """A sign of life with the server's time. It is sent every ten seconds."""

    now: datetime
