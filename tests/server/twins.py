"""Two tables that one seat cannot tell apart, written straight into a running server's database."""

import copy
from dataclasses import replace

import spieltisch as st
from spieltisch.server.database import open_database
from spieltisch.server.store import Change, Store
from tests.server.client import Table


def twin_tables(server, game, seat, seed):
    """In the middle of a game, with `seat` to act."""
    rng, state = st.Rng(seed), st.load(game, players=3).new_state()
    while len(state.steps) < 30 or state.actor != (seat or 0):
        state.apply(state.sample_chance(rng) if state.actor == st.CHANCE else rng.choice(state.legal_steps()))
    model = Table(server, game, terms={"hints": True}, **state.game.options)
    store = Store(open_database(f"sqlite:///{server.database}"))
    empty = replace(store.latest(model.opened["id"]), state=state.game.new_state(), steps=(), version=0)
    for number, played in enumerate([state, state.view(seat).imagine(rng)]):
        stored = replace(empty, id=f"{empty.id}-{number}").after(dict(enumerate(map(played.spell, played.steps))))
        store.save([Change(None, stored)])
        twin = copy.copy(model)
        twin.opened = model.opened | {"id": stored.id}
        yield twin.at(server.url)
    store.close()
