"""The form of a view's JSON in Help!, for the API's description. docs/research/views.md explains the fields."""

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
    phase: Literal["deal", "lot", "opening", "turn", "helping", "giving", "playing", "draw", "over"]
    round: int
    clockwise: bool
    row: list[HelpRowCard]
    pile_size: int
    discards: list[HelpCard]
    hands: list[list[HelpCard] | None]
    hand_sizes: list[int]
    behind_no: list[int]
    caller: int | None
    helper: int | None
    handed: HelpCard | None


class OpenStep(BaseModel):
    seat: int
    step: str


class SecretStep(BaseModel):
    seat: int
    step: str | None
    card: HelpCard | None


class HelpRound(BaseModel):
    type: Literal["round"]
    number: int
    can_lead: list[int]
    clockwise: bool


class HelpDraw(SecretStep):
    type: Literal["deal", "draw"]


class HelpLead(BaseModel):
    type: Literal["lead"]
    seat: int
    by_lot: bool
    step: str | None = Field(default=None, description="Only by lot.")


class HelpLay(OpenStep):
    type: Literal["lay"]
    card: HelpCard
    value: int


class HelpSwitch(OpenStep):
    type: Literal["switch"]
    card: HelpCard
    value: int
    taken: HelpCard
    taken_value: int


class HelpZap(OpenStep):
    type: Literal["zap"]
    removed: int


class HelpNo(OpenStep):
    type: Literal["no", "pass"]


class HelpCall(OpenStep):
    type: Literal["call"]
    helper: int | None
    passed_over: list[int]


class HelpSorry(OpenStep):
    type: Literal["sorry"]
    caller: int


class HelpHand(OpenStep):
    type: Literal["hand"]
    caller: int
    card: HelpCard


class HelpGive(SecretStep):
    type: Literal["give"]
    helper: int


class HelpRoundEnd(BaseModel):
    type: Literal["round_end"]
    seat: int
    helper: int | None
    scorers: list[int]


class HelpShow(BaseModel):
    type: Literal["show"]
    seat: int
    card: HelpCard


class HelpNotice(BaseModel):
    type: Literal["tie", "full_row", "reshuffle"]


class HelpEvent(RootModel[object]):
    root: Annotated[
        HelpRound | HelpDraw | HelpLead | HelpLay | HelpSwitch | HelpZap | HelpNo | HelpCall | HelpSorry | HelpGive
        | HelpHand | HelpRoundEnd | HelpShow | HelpNotice,
        Field(discriminator="type"),
    ]  # fmt: skip


Event = HelpEvent
