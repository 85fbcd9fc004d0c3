"""Nerve, with the troubles that a server must bear. Files in the folder `SPIELTISCH_TROUBLES` switch them on."""

import os
import time
from dataclasses import replace
from pathlib import Path

from spieltisch.bots.evaluator import Evaluator
from spieltisch.games import GAMES
from tests.support.third_game import Nerve, NerveState, rule_of_thumb


def switch(name):
    return Path(os.environ["SPIELTISCH_TROUBLES"], name)


class Troubled(Nerve):
    name = "troubled"

    def load_parts(self):
        return replace(super().load_parts(), evaluator=self.evaluator, casual=self.casual)

    def evaluator(self, view, rng, effort):
        with switch("searches").open("a") as searches:
            print(os.getppid(), file=searches)
        while switch("slow").exists():
            time.sleep(0.01)
        if switch("deadly").exists():
            os._exit(1)
        return Evaluator(view, rng)

    def casual(self, view, rng):
        if switch("faulty").exists():
            raise KeyError("a slip in the bot")
        return rule_of_thumb(view, rng)


class CorrectedState(NerveState):
    """Nobody may roll twice, and everything scores 100 more."""

    def offer(self, legal):
        if self.to_act == self.player and self.pips[self.player]:
            legal.add(self.parse("stop"))
        else:
            super().offer(legal)

    def score(self):
        super().score()
        for seat in range(self.game.players):
            self.points[seat] += 100

    def copy_position(self):
        twin = super().copy_position()
        corrected = CorrectedState(self.game)
        corrected.cards, corrected.pips, corrected.player = twin.cards, twin.pips, twin.player
        corrected.stopped = twin.stopped
        return corrected


class Corrected(Troubled):
    rules_revision = 2

    def new_state(self):
        return CorrectedState(self)


def register():
    """For a server in a process of its own."""
    GAMES[Troubled.name] = Troubled
