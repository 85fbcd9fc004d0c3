"""Outside bots, well and badly behaved."""

import os
import random
import sys
import time
from dataclasses import dataclass
from pathlib import Path

import spieltisch as st


class First:
    def choose(self, view):
        return view.legal_steps()[0]


@dataclass
class Seeded:
    seed: int

    def __post_init__(self):
        self.rng = random.Random(self.seed)

    def choose(self, view):
        return self.rng.choice(view.legal_steps())


class Careless:
    """Uses the global generator, and prints."""

    def choose(self, view):
        print("thinking")
        return random.choice(view.legal_steps())


class Inspecting(First):
    def choose(self, view):
        assert isinstance(view, st.View)
        assert view.seat == view.actor
        return super().choose(view)


class Raising(First):
    def choose(self, view):
        return 1 // 0 if view.scores[view.seat] == 2 else super().choose(view)


class Unpicklable:
    def choose(self, view):
        raise ValueError(number for number in view.scores)


class Illegal:
    def choose(self, view):
        return view.parse("sorry")


class Wordy:
    def choose(self, view):
        return view.spell(view.legal_steps()[0])


class Leaving:
    def choose(self, view):
        sys.exit(0)


class Crashing:
    def choose(self, view):
        os._exit(3)


class Demanding(First):
    def __init__(self, depth):
        self.depth = depth


class Idle:
    pass


class Held(First):
    """After a few dozen games in one process, it stops in the middle of one for as long as the file `hold` exists.

    It says so with a file `held-PID`. That lets a test act midway through a run without timing anything.
    """

    made = 0

    def __init__(self):
        Held.made += 1

    def choose(self, view):
        while Held.made > 60 and Path("hold").exists():
            Path(f"held-{os.getpid()}").touch()
            time.sleep(0.02)
        return super().choose(view)


class Picking:
    def __init__(self, place=0, note=None, seed=None):
        self.place, self.note, self.seed = place, note, seed

    def choose(self, view):
        return view.legal_steps()[self.place]


last = Picking(-1)
