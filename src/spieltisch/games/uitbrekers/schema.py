"""The form of a view's JSON in De Uitbrekers, for the API's description. docs/research/views.md explains the fields."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field, RootModel

Colour = Literal["red", "orange", "yellow", "green", "blue", "purple", "black"]


class UitbrekersDisc(RootModel[Colour]):
    pass


class UitbrekersDie(RootModel[Literal[Colour, "white"]]):
    pass


Boats = list[list[UitbrekersDisc]]


class UitbrekersStack(BaseModel):
    field: int
    discs: list[UitbrekersDisc]


class UitbrekersDiceLimits(BaseModel):
    coloured: int
    in_all: int


class UitbrekersTakenDie(BaseModel):
    die: UitbrekersDie
    pips: int | None
    played: bool


class UitbrekersLanding(BaseModel):
    step: str
    disc: UitbrekersDisc
    to: int
    boat: int | None
    rest_of_turn: list[str]


class Position(BaseModel):
    phase: Literal["betting", "lot", "taking", "rolling", "moving", "over"]
    race: int
    player: int | None
    prison: list[UitbrekersDisc]
    path: list[UitbrekersStack]
    boats: Boats
    standing: Boats
    dice_limits: UitbrekersDiceLimits
    dice: list[UitbrekersTakenDie]
    moves: list[UitbrekersLanding]
    orders: list[list[str]]
    has_bet: list[bool]
    bets: list[Boats | None]
    standing_points: list[int | None]


class OpenStep(BaseModel):
    seat: int
    step: str


class UitbrekersRace(BaseModel):
    type: Literal["race"]
    number: int


class UitbrekersBet(BaseModel):
    type: Literal["bet"]
    seat: int
    step: str | None
    bet: Boats | None


class UitbrekersLead(OpenStep):
    type: Literal["lead"]


class UitbrekersTake(OpenStep):
    type: Literal["take"]
    dice: list[UitbrekersDie]


class UitbrekersRoll(OpenStep):
    type: Literal["roll"]
    die: UitbrekersDie
    pips: int


class UitbrekersMove(OpenStep):
    type: Literal["move", "back"]
    disc: UitbrekersDisc
    start: int = Field(alias="from")
    to: int
    covers: UitbrekersDisc | None


class UitbrekersBoard(BaseModel):
    type: Literal["board"]
    disc: UitbrekersDisc
    boat: int


class UitbrekersLapse(BaseModel):
    type: Literal["lapse"]
    seat: int
    dice: list[UitbrekersDie]


class UitbrekersRaceEnd(BaseModel):
    type: Literal["race_end"]
    boats: Boats
    by_white_die: bool


class UitbrekersReveal(BaseModel):
    type: Literal["reveal"]
    seat: int
    bet: Boats
    points: int


class UitbrekersEvent(RootModel[object]):
    root: Annotated[
        UitbrekersRace | UitbrekersBet | UitbrekersLead | UitbrekersTake | UitbrekersRoll | UitbrekersMove
        | UitbrekersBoard | UitbrekersLapse | UitbrekersRaceEnd | UitbrekersReveal,
        Field(discriminator="type"),
    ]  # fmt: skip


class UitbrekersDiscOdds(BaseModel):
    disc: UitbrekersDisc
    boat: int
    odds: list[float]


class UitbrekersGiveaway(BaseModel):
    number: int
    step: str
    disc: UitbrekersDisc
    before: float
    after: float


class UitbrekersTell(BaseModel):
    race: int
    discs: list[UitbrekersDiscOdds]
    giveaways: list[UitbrekersGiveaway]


Event, Tell = UitbrekersEvent, UitbrekersTell
