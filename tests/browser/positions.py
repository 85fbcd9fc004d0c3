"""Positions of seeded games, and live tables that stand still at them."""

import spieltisch as st
from tests.server.client import Table

NAMES = ["Annemarie", "Annemieke", "Maximiliane von Württemberg-Oberammergau", "Bo", "Annemarijke", "W" * 40]


def positions(game, seed, **options):
    """Each moment of a random game at which someone chooses, and its end: the steps so far, and that seat's view."""
    state = st.load(game, **options).new_state()
    state.play_out(st.Rng(seed))
    record = st.Record.of(state)
    for number, moment in enumerate(record.states()):
        if moment.is_over or moment.actor != st.CHANCE:
            view = moment.view(0 if moment.is_over else moment.actor)
            yield record.steps[:number], {**view.to_json(), "legal": [view.spell(step) for step in view.legal_steps()]}


def first_position(game, holds, **options):
    return next(found for seed in range(200) for found in positions(game, seed, **options) if holds(found[1]))


def open_at(server, game, steps, **options):
    """Only people sit there, so nothing moves by itself."""
    seats = [{"name": name} for name in NAMES[: options.pop("players")]]
    whole = st.load(game, players=len(seats), **options).options
    terms = {"steps": list(steps), "hints": True}
    return Table(server, game, seats, terms, **{name: value for name, value in whole.items() if name != "players"})


def sit(visitor, table, seat):
    """Goes to the table without loading the page again, and puts its note away. A seat of `None` is a spectator."""
    table_id = table.opened["id"]
    address = f"#/table/{table_id}" if seat is None else f"#/seat/{table_id}/{table.tokens[seat]}"
    visitor.page.evaluate(
        """async address => {
            const old = document.querySelector(".stage");
            location.hash = address;
            await eyes.until(() => !old?.isConnected && document.querySelector(".board > svg"), () => "No board");
            document.querySelector("[data-key=taken-up]")?.click();
        }""",
        address,
    )
