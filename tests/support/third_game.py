"""Nerve, a tiny game that the product knows nothing of: whatever works with it would work with any new game.

Each player is dealt a secret card from 1 to 3. Then each in turn, from a seat found by lot, rolls a die for as long as
they dare. Who stops scores card and pips together, or nothing if that is above the limit.
"""

from spieltisch.core import bits
from spieltisch.core.game import Game
from spieltisch.core.history import NO_SEAT, NO_STEP, UNSEEN, details_of, event, kind_of, seat_of, secret
from spieltisch.core.notation import Notation
from spieltisch.core.options import Number
from spieltisch.core.state import CHANCE, NOBODY, State
from spieltisch.core.view import View
from spieltisch.games import GAMES
from spieltisch.parts import Parts

MOST_PLAYERS, CARDS, PIPS = 3, 3, 4
ROLL, STOP, DEAL = 0, 1, 2
PIP = DEAL + CARDS
LEAD = PIP + PIPS
SPELLINGS = [
    *["roll", "stop"],
    *[f"deal {card}" for card in range(1, CARDS + 1)],
    *[f"pips {pips}" for pips in range(1, PIPS + 1)],
    *[f"lead {seat}" for seat in range(MOST_PLAYERS)],
]
EVENTS = ["deal", "lead", "roll", "pips", "stop", "show"]


class NerveState(State):
    def __init__(self, game):
        super().__init__(game)
        self.cards = []
        self.pips = [0] * game.players
        self.player = None
        self.stopped = 0

    def offer(self, legal):
        if len(self.cards) < self.game.players:
            steps = range(DEAL, PIP)
        elif self.player is None:
            steps = range(LEAD, LEAD + self.game.players)
        elif self.to_act == CHANCE:
            steps = range(PIP, LEAD)
        else:
            steps = [ROLL, STOP] if self.pips[self.player] < self.game.limit else [STOP]
        for step in steps:
            legal.add(step)

    def draw_chance(self, rng):
        return rng.choice(self.legal_steps())

    def perform(self, step):
        if DEAL <= step < PIP:
            seat = len(self.cards)
            self.history.add(secret(event(EVENTS.index("deal"), seat, step), bits.only(seat)))
            self.cards.append(step - DEAL + 1)
            return
        if step >= LEAD:
            self.player = step - LEAD
        self.history.add(event(EVENTS.index(SPELLINGS[step].split()[0]), self.player, step))
        if PIP <= step < LEAD:
            self.pips[self.player] += step - PIP + 1
        elif step == STOP:
            self.stopped += 1
            self.player = (self.player + 1) % self.game.players
        self.to_act = CHANCE if step == ROLL else self.player
        if self.stopped == self.game.players:
            self.score()

    def score(self):
        for seat, (card, pips) in enumerate(zip(self.cards, self.pips, strict=True)):
            self.history.add(event(EVENTS.index("show"), seat, NO_STEP, card))
            self.points[seat] = card + pips if card + pips <= self.game.limit else 0
        self.to_act = NOBODY

    def copy_position(self):
        twin = NerveState(self.game)
        twin.cards, twin.pips, twin.player, twin.stopped = list(self.cards), list(self.pips), self.player, self.stopped
        return twin


class NerveView(View):
    def __init__(self, state, seat):
        super().__init__(state, seat)
        self.card = state.cards[seat] if seat != NO_SEAT and seat < len(state.cards) else None
        self.pips = list(state.pips)

    def write_tensor(self, tensor):
        tensor.one_hot(self.seat, MOST_PLAYERS)
        tensor.one_hot(self.card, CARDS + 1)
        tensor.shares(self.pips, self.game.limit + PIPS, MOST_PLAYERS)

    def position_to_json(self):
        return {"card": self.card, "pips": list(self.pips)}

    def describe(self, happening):
        kind = EVENTS[kind_of(happening)]
        return {"type": kind, "card": details_of(happening)[0]} if kind == "show" else {"type": kind}


def guess_steps(view, rng):
    steps = [DEAL + rng.below(CARDS) if step == UNSEEN else step for step in view.history.steps()]
    for happening in view.history.events:
        if EVENTS[kind_of(happening)] == "show":
            steps[seat_of(happening)] = DEAL + details_of(happening)[0] - 1
    return steps


def rule_of_thumb(view, rng):
    return ROLL if view.card + view.pips[view.seat] < view.game.limit - 2 else STOP


class Nerve(Game):
    name = "nerve"
    title = "Nerve"
    known_options = [Number("players", 2, 2, MOST_PLAYERS), Number("limit", 9, 5, 20)]  # noqa: RUF012
    known_steps = Notation(SPELLINGS, lambda words: words)

    def __init__(self, options):
        super().__init__(options)
        self.limit = self.options["limit"]

    def new_state(self):
        return NerveState(self)

    def build_view(self, state, seat):
        return NerveView(state, seat)

    def objection(self, state, step):
        return "the choices are " + ", ".join(map(state.spell, state.legal_steps()))

    def load_parts(self):
        return Parts(sampler=guess_steps, casual=rule_of_thumb)


def register():
    """Adds the game to the registry, and returns its name."""
    GAMES[Nerve.name] = Nerve
    return Nerve.name


def unregister():
    GAMES.pop(Nerve.name, None)
