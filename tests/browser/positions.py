"""Positions of seeded games, and live tables that stand still at them."""

from itertools import pairwise

import spieltisch as st
from tests.browser import seated
from tests.server.client import BOT, Table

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


def first_position(game, holds, then=None, **options):
    """The first whose view `holds`. With `then`, it is one whose step makes that true of the view."""
    for seed in range(200):
        for (steps, view), (_, following) in pairwise(positions(game, seed, **options)):
            if holds(view) and (then is None or (then(following) and not then(view))):
                return steps, view
    raise AssertionError("No game comes to such a position.")


def verbs_of(view):
    return {step.split()[0] for step in view["legal"]}


def has_one_step(view):
    return len(view["legal"]) == 1


def new_table(server, game, seats, terms=None, **options):
    """With the game's usual rules, but for these options."""
    whole = st.load(game, **{"players": len(seats)} | options).options
    return Table(server, game, seats, terms, **{name: value for name, value in whole.items() if name != "players"})


def against_bots(server, game, players=3, name="Ada", **options):
    return new_table(server, game, [{"name": name}, *[BOT] * (players - 1)], **options)


def open_at(server, game, steps, players, **options):
    """Only people sit there, so nothing moves by itself."""
    seats = [{"name": name} for name in NAMES[:players]]
    return new_table(server, game, seats, {"steps": list(steps), "hints": True}, **options)


def seated_where(visit, server, game, holds, then=None, how=None, **options):
    """A visitor, made with `how`, whose turn it is at the first such position. Also gives the table and the view."""
    steps, view = first_position(game, holds, then, **options)
    table = open_at(server, game, steps, **options)
    visitor = seated.sit(visit, table, view["seat"], **how or {})
    visitor.wait_for_my_move()
    visitor.page.evaluate("document.querySelector('[data-key=taken-up]')?.click()")
    return visitor, table, view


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
