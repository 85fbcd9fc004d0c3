"""Two tables that one seat cannot tell apart, written straight into a running server's database."""

import copy
from dataclasses import replace

import spieltisch as st
from spieltisch.server.people.credentials import new_secret
from spieltisch.server.people.group import Member
from spieltisch.server.storage.group_rows import Founding
from spieltisch.server.storage.table_rows import TableWrite
from spieltisch.tables.changes import Step
from spieltisch.tables.progress import Progress
from tests.server.client import Table


def twin_tables(server, game, seat, seed, same_tokens=False):
    """In the middle of a game, with `seat` to act. The luck of a hint depends on the token."""
    rng, state = st.Rng(seed), st.load(game, players=3).new_state()
    while len(state.steps) < 30 or state.actor != (seat or 0):
        state.apply(state.sample_chance(rng) if state.actor == st.CHANCE else rng.choice(state.legal_steps()))
    model = Table(server, game, terms={"hints": True}, **state.game.options)
    common = [new_secret() for _ in range(3)]
    with server.store() as store:
        seated = store.latest(model.opened["id"])
        for number, played in enumerate([state, state.view(seat).imagine(rng)]):
            tokens = common if same_tokens else [new_secret() for _ in range(3)]
            log = tuple(Step(place + 1, place, played.spell(step)) for place, step in enumerate(played.steps))
            progress = Progress(played, len(log))
            seats = tuple(replace(each, name=f"Seat {n}", member=new_secret()) for n, each in enumerate(seated.seats))
            own = {"id": f"{seated.id}-{number}", "group": new_secret(), "seats": seats}
            stored = replace(seated, **own, log=log, version=len(log), progress=progress)
            hosts = {Member(each.member, each.name, True): token for each, token in zip(seats, tokens, strict=True)}
            assert store.commit([[Founding(stored.group, None, hosts), TableWrite(None, stored)]]).failed == {}
            twin = copy.copy(model)
            twin.opened = model.opened | {"id": stored.id}
            twin.tokens = {None: None, **dict(enumerate(tokens))}
            yield twin.at(server.url)
