"""Digests of what a seed gives. They use released names only, so any installed Spieltisch can print them:

PATH/bin/python -m tests.engine.seeded > tests/stored/release-digests.json
"""

import json
from hashlib import sha256

import spieltisch as st

TABLES = {
    "help": ("help", {}),
    "help, three, other zap": ("help", {"players": 3, "zap": "remove_last"}),
    "help, five, large hands": ("help", {"players": 5, "hand_size": 6, "row_length": 8, "target": 1}),
    "help, many specials": ("help", {"numbers": [4] * 11, "specials": [15] * 4, "hand_size": 2, "row_length": 3}),
    "uitbrekers": ("uitbrekers", {}),
    "uitbrekers, two, skipping": ("uitbrekers", {"players": 2, "counting": "skip_occupied"}),
    "uitbrekers, six, short races": ("uitbrekers", {"players": 6, "path_length": 8, "races": 3}),
}
MOST_STEPS = 400


def digest(items):
    return sha256(json.dumps(list(items)).encode()).hexdigest()[:16]


def played(game, level, seed):
    """The state after each step."""
    state, rng, bot = game.new_state(), st.Rng(seed), st.bot(level, seed=seed)
    while not state.is_over and len(state.steps) < MOST_STEPS:
        state.apply(state.sample_chance(rng) if state.actor == st.CHANCE else bot.choose(state.view(state.actor)))
        yield state


def played_out(game, seed):
    state = game.new_state()
    return state.play_out(st.Rng(seed)), state.steps, state.scores


def digests(table, seeds=range(2)):
    name, options = TABLES[table]
    game = st.load(name, **options)
    seats = [None, *range(game.players)]
    views = [state.view(seats[number % len(seats)]) for number, state in enumerate(played(game, "random", seeds[0]))]
    return {
        "numbers": digest(map(game.new_state().spell, range(game.num_steps))),
        "luck": digest(played_out(game, seed) for seed in seeds),
        "legal": digest((state.legal_steps(), state.chances()) for state in played(game, "random", seeds[0])),
        "random": digest([*played(game, "random", seed)][-1].steps for seed in seeds),
        "casual": digest([*played(game, "casual", seed)][-1].steps for seed in seeds),
        "tensor": digest(view.tensor() for view in views),
        "key": digest(view.key() for view in views),
    }


if __name__ == "__main__":
    print(json.dumps({table: digests(table) for table in TABLES}, indent=1))
