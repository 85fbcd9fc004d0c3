"""The form of a view's JSON in Help!, for the API's description and for docs/reference/views.md."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field, RootModel


class HelpCard(
    RootModel[Literal["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "joker", "switch", "zap", "no"]]
):
    pass


class HelpRowCard(BaseModel):
    value: int
    card: HelpCard


class Position(BaseModel):
    phase: Literal["deal", "lot", "opening", "turn", "helping", "giving", "playing", "draw", "over"] = Field(
        description="Only the leader sees `opening`. In `playing`, the caller plays the card that was handed over."
    )
    round: int = Field(description="Counted from 1.")
    clockwise: bool = Field(description="The direction of play.")
    row: list[HelpRowCard] = Field(
        description="The cards in the row, from the lowest value up. A `card` is a number or `joker`."
    )
    pile_size: int = Field(description="The number of cards left to draw.")
    discards: list[HelpCard] = Field(description="The discarded cards, sorted.")
    hands: list[list[HelpCard] | None] = Field(
        description="By seat. Another seat's hand is `null` until the game is over."
    )
    hand_sizes: list[int] = Field(description="By seat.")
    behind_no: list[int] = Field(description="The seats that have a No! card in front of them.")
    caller: int | None = Field(description="During a call for help, the seat that called.")
    helper: int | None = Field(description="During a call for help, the seat that was asked.")
    handed: HelpCard | None = Field(
        description="With `helping=caller_plays`, the helper's card until the caller plays it. It is in no hand."
    )


class OpenStep(BaseModel):
    seat: int
    step: str


class SecretStep(BaseModel):
    seat: int
    step: str | None
    card: HelpCard | None


class HelpRound(BaseModel):
    """A round begins. `can_lead` lists the seats that may lead it."""

    type: Literal["round"]
    number: int
    can_lead: list[int]
    clockwise: bool


class HelpDraw(SecretStep):
    """The seat gets a card. Only that seat sees which."""

    type: Literal["deal", "draw"]


class HelpLead(BaseModel):
    """The seat leads the round. There is a `step` only if a lot decided."""

    type: Literal["lead"]
    seat: int
    by_lot: bool
    step: str | None = Field(default=None, description="Only by lot.")


class HelpLay(OpenStep):
    """The seat adds a number or a joker to the row."""

    type: Literal["lay"]
    card: HelpCard
    value: int


class HelpSwitch(OpenStep):
    """The seat puts `card` into the row as `value`, and takes out the card `taken`."""

    type: Literal["switch"]
    card: HelpCard
    value: int
    taken: HelpCard
    taken_value: int


class HelpZap(OpenStep):
    """The seat plays a Zap. `removed` is the number of cards that leave the row."""

    type: Literal["zap"]
    removed: int


class HelpNo(OpenStep):
    """The seat plays a No! card, or passes."""

    type: Literal["no", "pass"]


class HelpCall(OpenStep):
    """The seat calls for help, past the seats in `passed_over`. `helper` is `null` if nobody can be asked."""

    type: Literal["call"]
    helper: int | None
    passed_over: list[int]


class HelpSorry(OpenStep):
    """The seat cannot help. With `helping=caller_plays`, the seat may be the caller."""

    type: Literal["sorry"]
    caller: int


class HelpHand(OpenStep):
    """The seat hands a card to the caller, who must play it."""

    type: Literal["hand"]
    caller: int
    card: HelpCard


class HelpGive(SecretStep):
    """The seat gives the helper a card in return. Only those two see which."""

    type: Literal["give"]
    helper: int


class HelpRoundEnd(BaseModel):
    """The seat's call has failed, so the round ends. Each of the `scorers` gets a point."""

    type: Literal["round_end"]
    seat: int
    helper: int | None
    scorers: list[int]


class HelpShow(BaseModel):
    """One card of the seat's hand is shown at the end of the game."""

    type: Literal["show"]
    seat: int
    card: HelpCard


class HelpNotice(BaseModel):
    """Several seats tie for the lead, or a full row is cleared, or the discards are reshuffled."""

    type: Literal["tie", "full_row", "reshuffle"]


class HelpEvent(RootModel[object]):
    root: Annotated[
        HelpRound | HelpDraw | HelpLead | HelpLay | HelpSwitch | HelpZap | HelpNo | HelpCall | HelpSorry | HelpGive
        | HelpHand | HelpRoundEnd | HelpShow | HelpNotice,
        Field(discriminator="type"),
    ]  # fmt: skip


Event = HelpEvent
