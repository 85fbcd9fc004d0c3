"""The odds for the cards of one unseen hand."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from spieltisch.bots import odds
from spieltisch.core import bits
from spieltisch.games.help.rules import cards

FACES: Final = 16  # cards count from 1
TRACE: Final = 1e-6
"""No face is ever quite ruled out, so that a surprise leaves something to go on with."""


def by_count(bag: i64) -> vec[float]:
    weights = vec[float]([0.0] + [count + TRACE for count in cards.counts(bag)])
    odds.normalise(weights)
    return weights


def only(faces: i64) -> vec[float]:
    return vec[float]([1.0 if bits.has(faces, face) else TRACE for face in range(i64(FACES))])


@final
class HandOdds:
    """For each card, oldest first, the odds of each face. The cards are taken to be independent."""

    def __init__(self) -> None:
        self.cards: list[vec[float]] = []

    def receive(self, card: vec[float]) -> None:
        self.cards.append(card[:])

    def weigh(self, evidence: vec[float]) -> float:
        """Takes in an event that each card allows as far as `evidence` says, by face. Returns its likelihood."""
        likelihood = 1.0
        for card in self.cards:
            for face in range(i64(FACES)):
                card[face] *= evidence[face]
            likelihood *= odds.normalise(card)
        return likelihood

    def part_with(self, face: i64) -> float:
        """Some card had this face, and is gone. Returns how many such cards were expected."""
        suspicion = vec[float]([card[face] + TRACE for card in self.cards])
        expected = odds.normalise(suspicion)
        self._close_ranks(suspicion)
        return expected

    def part_with_any(self, liking: vec[float]) -> vec[float]:
        """An unseen card is gone, each face as readily as `liking` says. Returns its odds."""
        gone = vec[float]([0.0] * FACES)
        suspicion = vec[float]([0.0] * len(self.cards))
        for place, card in enumerate(self.cards):
            for face in range(i64(FACES)):
                gone[face] += card[face] * liking[face]
                suspicion[place] += card[face] * liking[face]
        odds.normalise(gone)
        odds.normalise(suspicion)
        self._close_ranks(suspicion)
        return gone

    def _close_ranks(self, suspicion: vec[float]) -> None:
        """Each place now holds the next younger card, as far as the one that left is suspected up to there."""
        moved_up = 0.0
        for place in range(len(self.cards) - 1):
            moved_up = min(moved_up + suspicion[place], 1.0)
            card, younger = self.cards[place], self.cards[place + 1]
            for face in range(i64(FACES)):
                card[face] += moved_up * (younger[face] - card[face])
        self.cards.pop()
