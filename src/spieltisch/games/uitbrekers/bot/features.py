"""What the forecast knows of a disc: how it stands, and what the players want of it."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from spieltisch.bots.styles import CARELESS, SKILFUL
from spieltisch.core import bits, slots
from spieltisch.games.uitbrekers.bot.payoffs import Guess
from spieltisch.games.uitbrekers.rules import bets, dice
from spieltisch.games.uitbrekers.rules.board import Board
from spieltisch.games.uitbrekers.rules.pieces import BOATS, DISCS, NO_DISC, PIPS

STANDING: Final = 10
FAR: Final = 16.0

# The places of a disc's wishes. Most are sums over the players.
SKILFUL_BOATS: Final = 0  # one for each boat that skilful seats bet on
BOOK_BOAT: Final = 4  # how late a boat the other seats bet on
BOOK_PULLS: Final = 5  # they would pull it back: surely, or this or another disc
BOOK_PUSHES: Final = 7  # they would take its die: surely, or this or another
PUSHED_SOON: Final = 9
PULLED_SOON: Final = 10
HELD_BACK: Final = 11
FEW_PLAYERS: Final = 12
BOAT_HALF_FULL: Final = 13
WISHES: Final = 14


def standing(board: Board, disc: i64, traits: vec[float]) -> None:
    """Fills in `STANDING` numbers."""
    field = board.field(disc)
    to_go = board.setup.path_length - field
    others = bits.minus(board.racing, disc)
    front: i64 = 0
    rear = board.setup.path_length
    lead, ahead, count = 0.0, 0.0, float(bits.size(others))
    while others:
        other = board.field(bits.lowest(others))
        others = bits.without_lowest(others)
        front, rear = max(front, other), min(rear, other)
        lead += float(field - other)
        ahead += _squashed(2 * (field - other))
    traits[0] = _squashed(to_go)
    traits[1] = float(max(0, PIPS + 1 - to_go)) / PIPS  # the chance that one roll gets it aboard
    traits[2] = _squashed(2 * field)
    traits[3] = 0.0 if bits.has(board.free, disc) else 1.0
    traits[4] = 0.0 if board.beneath(disc) == NO_DISC else 1.0
    traits[5] = lead / count / FAR
    traits[6] = ahead / count
    traits[7] = _squashed(field - front)
    traits[8] = _squashed(field - rear)
    traits[9] = _squashed(board.setup.path_length - front)


def _squashed(fields: i64) -> float:
    """From -2 to 2, since one more field matters less the more there are."""
    return 2.0 * float(fields) / (FAR + abs(float(fields)))


def wishes(board: Board, player: i64, guesses: list[Guess]) -> vec[float]:
    """`WISHES` numbers for each disc, when `player` is to take dice. Of the board they depend on the boats alone."""
    traits = vec[float]([0.0] * (DISCS * WISHES))
    players = board.setup.players
    for guess in guesses:
        for seat in range(players):
            if guess.styles[seat] != CARELESS:
                soon = 1.0 - 2.0 * float((seat - player) % players) / float(players - 1)
                share = 2.0 / float(players) / float(len(guesses))
                _add_wishes(traits, board, guess.bets[seat], guess.styles[seat] == SKILFUL, share, soon)
    for disc in range(i64(DISCS)):
        traits[disc * WISHES + FEW_PLAYERS] = 2.0 / float(players)
        traits[disc * WISHES + BOAT_HALF_FULL] = float(board.boarded % 2)
    return traits


def _add_wishes(traits: vec[float], board: Board, bet: i64, skilful: bool, share: float, soon: float) -> None:
    """Of one player. `soon` runs from 1 for the next to play down to -1 for the last."""
    pushed = min(dice.coloured_dice_due(board.racing, board.boarded, with_white=True), bits.size(board.racing) - 1)
    sooner: i64 = 0
    for boat in range(i64(BOATS)):
        crew = slots.get(bets.crews(bet), boat) & board.racing
        size = bits.size(crew)
        if not size:
            continue
        push = share * float(max(0, min(size, pushed - sooner))) / float(size)
        pull = share / float(size) if sooner + size == bits.size(board.racing) else 0.0
        sooner += size
        while crew:
            first = bits.lowest(crew) * WISHES
            crew = bits.without_lowest(crew)
            if skilful:
                traits[first + SKILFUL_BOATS + max(boat, board.boarded // 2 - 1)] += share
            else:
                traits[first + BOOK_BOAT] += share * (float(boat) - 1.5)
                traits[first + BOOK_PULLS + size - 1] += pull
                traits[first + BOOK_PUSHES + i64(push < share)] += push
            traits[first + PUSHED_SOON] += soon * push
            traits[first + PULLED_SOON] += soon * pull
            traits[first + HELD_BACK] += pull - push
