"""Tabletop games: their rules, views, bots and records.

>>> import spieltisch as st
>>> state, rng, bot = st.load("help", players=4).new_state(), st.Rng(7), st.bot("casual", seed=1)
>>> while not state.is_over:
...     chance_acts = state.actor == st.CHANCE
...     state.apply(state.sample_chance(rng) if chance_acts else bot.choose(state.view(state.actor)))
>>> max(state.scores)
3
"""

from spieltisch.bots import bot
from spieltisch.bots.protocol import Bot
from spieltisch.core.build import COMPILED
from spieltisch.core.errors import BadOption, IllegalStep, UnreadableStep
from spieltisch.core.game import Game
from spieltisch.core.rng import Rng
from spieltisch.core.state import CHANCE, State
from spieltisch.core.view import View
from spieltisch.games import load
from spieltisch.parts import hooks
from spieltisch.records import BadRecord, Record
from spieltisch.records.views import view_from_json

__all__ = [
    "CHANCE",
    "COMPILED",
    "BadOption",
    "BadRecord",
    "Bot",
    "Game",
    "IllegalStep",
    "Record",
    "Rng",
    "State",
    "UnreadableStep",
    "View",
    "bot",
    "load",
    "view_from_json",
]

hooks.install()
