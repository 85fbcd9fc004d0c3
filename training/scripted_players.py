"""Players who are no networks. With some at its tables, a network learns to play with people and not only itself."""

import random
from typing import Any

from spieltisch.core.batch import Play
from spieltisch.games.help.bot import casual as casual_help
from spieltisch.games.uitbrekers.bot import casual as casual_race
from spieltisch.games.uitbrekers.rules.bets import BETS

LEARNER, FROZEN, CASUAL, CARELESS, BLUFFER = range(5)
"""`FROZEN` is the network as it was at the start, for one that learns to exploit it."""
SHARE_OF_MIXED_TABLES = 0.65


def seat_players(players: int, lot: random.Random) -> list[int]:
    if lot.random() > SHARE_OF_MIXED_TABLES:
        return [LEARNER] * players
    kinds = [LEARNER, CASUAL, CARELESS, BLUFFER]
    others = lot.choices(kinds, [2, 6, 1, 2], k=players - 1)
    if lot.random() < 0.5:
        others = others[:1] * (players - 1)
    return lot.sample([LEARNER, *others], players)


def seat_one_against_frozen(players: int, lot: random.Random) -> list[int]:
    return lot.sample([LEARNER, *[FROZEN] * (players - 1)], players)


def choose(kind: int, play: Play, lot: random.Random) -> int:
    state: Any = play.state
    if kind == CARELESS and lot.random() < 1 / 3:
        return play.legal.at(lot.randrange(play.legal.length))
    if state.game.name == "help":
        return play.legal.at(1) if kind == BLUFFER and lot.random() < 0.5 else casual_help.choose(play.legal)
    bet = state.bets[state.to_act]
    if kind == BLUFFER and state.board.boarded < 2:
        bet = (bet + 1 + state.bets[state.to_act - 1] * 11) % BETS  # as good as drawn, and the same all race
    return casual_race.choose(state, bet)
