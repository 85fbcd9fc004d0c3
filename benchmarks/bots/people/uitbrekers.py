"""A sensible player of De Uitbrekers: it rolls for the convicts it bet on early boats, and pulls back the late ones."""

import random

import spieltisch as st
from spieltisch.games.uitbrekers.rules.pieces import COLOURS, DISCS
from spieltisch.games.uitbrekers.rules.view import UitbrekersView


class UitbrekersPlayer:
    def __init__(self, seed: int) -> None:
        rng = self.rng = random.Random(seed)
        self.white_style = rng.choices(["always", "when_threatened", "by_mood"], [4, 4, 2])[0]
        # In boats of the bet, how much it counts that a convict is at the far end of the path.
        self.pulls_leaders = rng.choice([0.5, 2.0, 5.0])
        self.helps_stragglers = rng.uniform(-0.5, 1.5)
        # A convict whose boat has gone is hurried along, used to fill up a take, or held back.
        self.missed_boat_delay = rng.choice([-0.5, 0.5, 0.5, 1.5])
        self.move_order = rng.choice(["favourite_first", "favourite_first", "front_first", "as_they_lie"])
        self.pulls_first = rng.random() < 0.3
        self.hiding_turns = rng.choice([0, 0, 0, 1, 2])
        self.patience = rng.randint(15, 30)
        self.mistake_chance = rng.uniform(0.005, 0.04)
        self.turns = 0

    def choose(self, view: st.View) -> int:
        assert isinstance(view, UitbrekersView)
        legal, bet = view.legal_steps(), view.own_boats()
        if bet is None:
            self.turns = 0
            return self.rng.choice(legal)
        # How many boats each convict should still wait for, and how far along the path it is.
        boarding = len(view.boarded) // 2
        delay = [boat - boarding if boat >= boarding else self.missed_boat_delay for boat in bet]
        progress = [field / view.setup.path_length for field in view.fields]
        if view.spell(legal[0]).startswith("take"):
            return self._take(view, legal, delay, progress)
        if len(legal) == 1 or self.rng.random() < self.mistake_chance:
            return self.rng.choice(legal)
        return self._move(view, legal, delay, progress)

    def _take(self, view: UitbrekersView, legal: list[int], delay: list[float], progress: list[float]) -> int:
        self.turns += 1
        free = [disc for disc in range(DISCS) if view.free >> disc & 1]
        self.rng.shuffle(free)
        if self.turns > self.hiding_turns and self.rng.random() >= self.mistake_chance:
            free.sort(key=lambda disc: delay[disc] + self.helps_stragglers * progress[disc])
        white = ["white"] if self._wants_white(free, delay, progress) else []
        colours = [COLOURS[disc] for disc in free]
        wishes = (view.parse(" ".join(["take", *colours[:count], *white])) for count in (3, 2, 1))
        return next(step for step in wishes if step in legal)

    def _wants_white(self, free: list[int], delay: list[float], progress: list[float]) -> bool:
        # Everybody tires of a tug of war. Without the white die discs only move forward, so every race ends.
        if not self.hiding_turns < self.turns <= self.patience:
            return False
        if self.white_style == "by_mood":
            return self.rng.random() < 0.7
        if self.white_style == "always":
            return any(delay[disc] > 0 and progress[disc] > 0 for disc in free)
        last_favourite = min((progress[disc] for disc in free if delay[disc] == 0), default=0.0)
        return any(delay[disc] >= 1 and progress[disc] > last_favourite - 0.2 and progress[disc] > 0 for disc in free)

    def _move(self, view: UitbrekersView, legal: list[int], delay: list[float], progress: list[float]) -> int:
        discs: dict[str, dict[int, int]] = {"move": {}, "back": {}}
        for step in legal:
            verb, colour = view.spell(step).split()
            discs[verb][COLOURS.index(colour)] = step
        moves, pulls = discs["move"], discs["back"]
        unwanted = [disc for disc in pulls if delay[disc] > 0]
        if not moves or (self.pulls_first and unwanted):
            return pulls[max(unwanted or pulls, key=lambda disc: delay[disc] + self.pulls_leaders * progress[disc])]
        if self.move_order == "favourite_first":
            return moves[min(moves, key=lambda disc: delay[disc])]
        if self.move_order == "front_first":
            return moves[max(moves, key=lambda disc: progress[disc])]
        return moves[self.rng.choice(list(moves))]
