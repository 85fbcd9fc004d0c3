"""What the steps of a round say about the hands that are not known."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Gets:
    """`None` is a card from the pile that was not seen."""

    seat: int
    card: int | None


@dataclass(frozen=True)
class Loses:
    seat: int
    card: int


@dataclass(frozen=True)
class Passes:
    """A card that was not seen goes from one hand to another."""

    giver: int
    taker: int


@dataclass(frozen=True)
class Lacks:
    """The hand holds none of these cards, or groups of cards, whole."""

    seat: int
    groups: tuple[tuple[int, ...], ...]


@dataclass(frozen=True)
class Leads:
    """One of the `leaders` holds the lowest number among the `hands` that can lead: a seat, and its bag if known."""

    leaders: tuple[int, ...]
    hands: tuple[tuple[int, int | None], ...]
    is_tie: bool
    """Otherwise it may be one or not."""


@dataclass(frozen=True)
class Stock:
    """After a draw, this bag is all that is in the unknown hands and the pile."""

    bag: int
    is_pile_empty: bool


Clue = Gets | Loses | Passes | Lacks | Leads | Stock
