"""The form of a view's JSON in De Uitbrekers, for the API's description and for docs/reference/views.md."""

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
    phase: Literal["betting", "lot", "taking", "rolling", "moving", "over"] = Field(
        description="In `lot`, chance picks who begins. In `taking`, the player chooses dice."
    )
    race: int = Field(description="Counted from 1.")
    player: int | None = Field(description="The seat whose turn it is, also while its dice roll.")
    prison: list[UitbrekersDisc] = Field(description="The discs in the prison.")
    path: list[UitbrekersStack] = Field(description="Each occupied field, with its discs from the bottom up.")
    boats: Boats = Field(description="The discs in each of the four boats.")
    standing: Boats = Field(
        description="The boats if the discs boarded in their present order. The top of a stack counts as ahead. "
        "Discs in the prison are left out, unless only one is there."
    )
    dice_limits: UitbrekersDiceLimits = Field(description="The most dice that the player may take.")
    dice: list[UitbrekersTakenDie] = Field(
        description="The dice taken in this turn. `pips` is `null` until the die is rolled."
    )
    moves: list[UitbrekersLanding] = Field(
        description="The player's legal moves. `boat` is set if the disc would board. "
        "If the move leaves nothing more to choose, `rest_of_turn` has the steps that end the turn."
    )
    orders: list[list[str]] = Field(
        description="The ways to play the remaining coloured dice, with one list of steps for each position that "
        "they can lead to. If there is only one list, the order does not matter."
    )
    has_bet: list[bool] = Field(description="By seat.")
    bets: list[Boats | None] = Field(
        description="By seat, as four lists of discs. Another seat's bet is `null` until the game is over. "
        "The bets of earlier races are in the history."
    )
    standing_points: list[int | None] = Field(
        description="By seat, what its bet would score with the boats in `standing`. It is `null` for a secret bet."
    )


class OpenStep(BaseModel):
    seat: int
    step: str


class UitbrekersRace(BaseModel):
    """A race begins."""

    type: Literal["race"]
    number: int


class UitbrekersBet(BaseModel):
    """The seat bets. Only that seat sees the bet."""

    type: Literal["bet"]
    seat: int
    step: str | None
    bet: Boats | None


class UitbrekersLead(OpenStep):
    """The lot has picked the seat to begin."""

    type: Literal["lead"]


class UitbrekersTake(OpenStep):
    """The seat takes these dice."""

    type: Literal["take"]
    dice: list[UitbrekersDie]


class UitbrekersRoll(OpenStep):
    """One die is rolled."""

    type: Literal["roll"]
    die: UitbrekersDie
    pips: int


class UitbrekersMove(OpenStep):
    """A disc moves forward or back, and may land on the disc that it `covers`. The prison is field 0."""

    type: Literal["move", "back"]
    disc: UitbrekersDisc
    start: int = Field(alias="from")
    to: int
    covers: UitbrekersDisc | None


class UitbrekersBoard(BaseModel):
    """A disc boards a boat. Boats count from 1."""

    type: Literal["board"]
    disc: UitbrekersDisc
    boat: int


class UitbrekersLapse(BaseModel):
    """These dice cannot be played."""

    type: Literal["lapse"]
    seat: int
    dice: list[UitbrekersDie]


class UitbrekersRaceEnd(BaseModel):
    """The race ends with these boats."""

    type: Literal["race_end"]
    boats: Boats
    by_white_die: bool


class UitbrekersReveal(BaseModel):
    """The seat's bet is shown and scored."""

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
    """The `boat` that the seat bet on, and a spectator's `odds` for each boat at the end of the race."""

    disc: UitbrekersDisc
    boat: int
    odds: list[float]


class UitbrekersGiveaway(BaseModel):
    """The step at this `number`, from 0, raised a spectator's odds for the disc's true boat."""

    number: int
    step: str
    disc: UitbrekersDisc
    before: float
    after: float


class UitbrekersTell(BaseModel):
    """What a seat's steps gave away in one race. It has up to three `giveaways`, the largest first."""

    race: int
    discs: list[UitbrekersDiscOdds]
    giveaways: list[UitbrekersGiveaway]


Event, Tell = UitbrekersEvent, UitbrekersTell
