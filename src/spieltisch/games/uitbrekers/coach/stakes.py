"""How one step changes who gets which boat, as against another, and which of those changes matter to the seat."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import chain
from statistics import fmean
from typing import Any, Final

from spieltisch.bots.comparison import Comparison
from spieltisch.core import slots
from spieltisch.games.uitbrekers.bot.beliefs import boat_odds
from spieltisch.games.uitbrekers.rules import bets
from spieltisch.games.uitbrekers.rules.pieces import BOATS, COLOURS, DISCS
from spieltisch.games.uitbrekers.rules.view import UitbrekersView
from spieltisch.parts import Reason

LIKELY: Final = 0.5
LEAST_RISE: Final = 0.001
"""The critic leaves traces of odds even to a boat that is full."""
NOTICEABLE: Final = 0.01
"""A smaller change in the odds of a boat might not show in whole percent."""
WEIGHTY: Final = 0.4
"""As a share of the worth of the weightiest stake."""


@dataclass(frozen=True)
class Guess:
    """That a rival has bet on this boat for this disc."""

    sureness: float
    seat: int
    disc: int
    boat: int


@dataclass(frozen=True)
class Stake:
    """A part of the seat's own bet that the step makes likelier, or a part of a `rival`'s that it makes less likely."""

    disc: int
    boat: int
    rival: Guess | None
    worth: float
    """Points gained on the average rival."""
    odds: list[float]
    """Of the disc, by boat."""
    other_odds: list[float]

    @property
    def rise(self) -> float:
        return self.odds[self.boat] - self.other_odds[self.boat]

    @property
    def less_often_early(self) -> bool:
        return sum(self.odds[: self.boat]) < sum(self.other_odds[: self.boat])

    @property
    def less_often_late(self) -> bool:
        return sum(self.odds[self.boat + 1 :]) < sum(self.other_odds[self.boat + 1 :])

    @property
    def more_often_early(self) -> bool:
        return sum(self.odds[: self.boat]) > sum(self.other_odds[: self.boat])

    @property
    def more_often_late(self) -> bool:
        return sum(self.odds[self.boat + 1 :]) > sum(self.other_odds[self.boat + 1 :])

    def facts(self) -> dict[str, Any]:
        rival = {"seat": self.rival.seat, "percent": int(100 * self.rival.sureness)} if self.rival else {}
        return {"disc": COLOURS[self.disc], "boat": self.boat + 1, **rival}


def stakes(view: UitbrekersView, comparison: Comparison) -> list[Stake]:
    """The weightiest first."""
    odds, other_odds = _by_disc(comparison.advised.outcomes), _by_disc(comparison.other.outcomes)
    guessed = _guesses(view)

    def stake(disc: int, boat: int, rival: Guess | None, share: float) -> Stake:
        points = int(slots.get(view.setup.boat_values, boat)) * (odds[disc][boat] - other_odds[disc][boat])
        return Stake(disc, boat, rival, share * points, odds[disc], other_odds[disc])

    found = [stake(it.disc, it.boat, it, -it.sureness / (view.game.players - 1)) for it in _to_spoil(view, guessed)]
    for disc, boat in enumerate(view.own_boats() or []):
        shared = fmean([guess.sureness for guess in guessed if (guess.disc, guess.boat) == (disc, boat)])
        found.append(stake(disc, boat, None, 1 - shared))
    at_stake = [
        each for each in found if each.worth > 0 and abs(each.rise) > (NOTICEABLE if each.rival else LEAST_RISE)
    ]
    return sorted(at_stake, key=lambda each: -each.worth)


def weightiest_reason(at_stake: list[Stake], serving: Callable[[Stake], Reason | None]) -> Reason | None:
    """What can be seen on the board goes before mere odds, unless far less depends on it."""
    weighty = [stake for stake in at_stake if stake.worth >= WEIGHTY * at_stake[0].worth]
    found = chain(map(serving, weighty), map(_by_the_odds, weighty), map(serving, at_stake))
    return next(filter(None, found), None)


def _by_the_odds(stake: Stake) -> Reason | None:
    if stake.rival or stake.rise <= NOTICEABLE:
        return None
    odds, other_odds = (round(100 * each[stake.boat]) for each in (stake.odds, stake.other_odds))
    return "better_odds", {**stake.facts(), "percent": odds, "other_percent": other_odds}


def _guesses(view: UitbrekersView) -> list[Guess]:
    return [
        Guess(sureness, seat, disc, boat)
        for seat in range(view.game.players)
        if seat != view.seat
        for disc, by_boat in enumerate(boat_odds(view, seat))
        for boat, sureness in enumerate(by_boat)
    ]


def _to_spoil(view: UitbrekersView, guessed: list[Guess]) -> list[Guess]:
    """Those that are likely, and that the seat's own bet does not share."""
    bet = view.bets[view.seat or 0]
    return [guess for guess in guessed if guess.sureness >= LIKELY and bets.boat(bet, guess.disc) != guess.boat]


def _by_disc(outcomes: list[float]) -> list[list[float]]:
    from spieltisch.games.uitbrekers.bot.model import SEATINGS

    return (outcomes @ SEATINGS).reshape(DISCS, BOATS).tolist()  # type: ignore[no-any-return]
