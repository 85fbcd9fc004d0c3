"""Games with a luck text, played without a table, and their links."""

import spieltisch as st
from spieltisch.queries.challenges import links
from spieltisch.tables.characters import with_bots_named
from spieltisch.tables.seat import Seat

LUCK = "0123456789abcdef" * 2
ANNA = {"name": "Anna", "bot": None, "portrait": "owl", "colour": "lilac"}
BEN = {"name": "Ben", "bot": None, "portrait": "frog", "colour": "lime"}
SHORT = {"help": {"players": 3, "target": 2}, "uitbrekers": {"players": 3, "path_length": 8}}


def played(game, seed=1, *, luck=LUCK, person=ANNA, seat=0, level="casual", start=(), options=None, aids=()):
    """The request for a link. After the steps of `start`, the person chooses at random and the bots as at a table."""
    state, rng = st.load(game, **SHORT.get(game, {}) if options is None else options).new_state(), st.Rng(seed)
    for step in start:
        state.apply(state.parse(step))
    while not state.is_over:
        fixed = state.game.parts.luck(luck, state)
        if state.actor == st.CHANCE:
            state.apply(fixed.chance_step())
        elif state.actor == seat:
            state.apply(rng.choice(state.legal_steps()))
        else:
            state.apply(st.bot(level, fixed.bot_seed(state.actor)).choose(state.view(state.actor)))
    bots = with_bots_named([Seat(bot=level)] * (state.game.players - 1))
    seats = [{"name": bot.name, "bot": level, "portrait": None, "colour": None} for bot in bots]
    seats.insert(seat, person)
    return {"record": st.Record.of(state).to_json(), "luck": luck, "seats": seats, "aids": list(aids)}


def link_of(game, answers=None):
    return links.make(st.Record.from_json(game["record"]), game["luck"], game["seats"], game["aids"], answers)["link"]
