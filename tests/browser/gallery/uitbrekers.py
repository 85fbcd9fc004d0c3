"""The key moments of De Uitbrekers."""

import json

import spieltisch as st
from tests.browser import real_table
from tests.browser.gallery.studio import NAMES, moment

GAME = "uitbrekers"
FULLEST = {"players": 6, "path_length": 60, "boat_values": [10, 25, 50, 99], "races": 3}
FRAMES_PASS = "async count => { while (count--) await eyes.painted() }"


def is_midway(view):
    return len(view["path"]) > 3 and any(view["boats"]) and any(len(stack["discs"]) > 1 for stack in view["path"])


def has_white(view):
    return any(die["die"] == "white" and not die["played"] for die in view["dice"])


def scoring(visitor):
    visitor.wait_for(".bets")
    visitor.page.evaluate(FRAMES_PASS, 40)  # the show is drawn over several frames
    return visitor


def pressing(visitor, *keys):
    for key in keys:
        visitor.press(f"[data-key={key}]")
    return visitor


@moment
def betting(studio):
    visitor = studio.at(GAME, lambda view: view["phase"] == "betting")
    return pressing(visitor, "convict-green", "convict-red", "convict-purple")


@moment
def break_out(studio):
    return studio.after(GAME, "lead")


@moment
def taking(studio):
    visitor = studio.at(GAME, lambda view: view["phase"] == "taking" and is_midway(view))
    visitor.press("[data-key^=die-][data-next]")
    return visitor


@moment
def roll(studio):
    visitor = studio.after(GAME, "roll", lambda view: is_midway(view) and view["seat"] == 0)
    visitor.wait_for("[data-landing]")
    return visitor


@moment
def turn(studio):
    return studio.at(GAME, lambda view: is_midway(view) and [len(order) for order in view["orders"]] == [3])


@moment
def order_matters(studio):
    return studio.at(GAME, lambda view: has_white(view) and len(view["orders"]) == 2 and len(view["path"]) > 2)


@moment
def pulling(studio):
    return studio.at(GAME, lambda view: has_white(view) and not view["orders"] and len(view["moves"]) > 4)


@moment
def near_the_boats(studio):
    return studio.at(GAME, lambda view: any(move["boat"] == 2 for move in view["moves"]) and not has_white(view))


@moment
def covering(studio):
    def lands_on_another(view):
        return [move["to"] in [stack["field"] for stack in view["path"]] for move in view["moves"]] == [True]

    return studio.after(GAME, "move", lambda view: lands_on_another(view) and len(view["path"]) > 3)


@moment
def pulled_back(studio):
    return studio.after(GAME, "back", lambda view: is_midway(view) and view["seat"] != 0)


@moment
def boarding(studio):
    return studio.after(GAME, "board", lambda view: view["seat"] != 0)


@moment
def watching(studio):
    return studio.at(GAME, lambda view: view["phase"] == "moving" and is_midway(view), watching=True)


@moment
def fullest(studio):
    return studio.at(GAME, lambda view: view["race"] == 2 and is_midway(view) and view["moves"], **FULLEST)


@moment
def shortest(studio):
    def has_a_pile(view):
        return any(len(stack["discs"]) > 3 for stack in view["path"])

    return studio.at(GAME, has_a_pile, players=2, path_length=8)


@moment
def open_replay(studio):
    state = st.load(GAME).new_state()
    state.play_out(st.Rng(2))
    record = json.dumps(st.Record.of(state, NAMES[:4]).to_json()).encode()
    visitor = studio.visit()
    file = {"name": "race.json", "mimeType": "application/json", "buffer": record}
    visitor.page.locator("input[type=file]").set_input_files(file)
    visitor.page.get_by_role("slider").fill("60")
    visitor.wait_for("[data-key=my-bet]")
    visitor.settle()
    return visitor


@moment
def rules(studio):
    return pressing(studio.at(GAME, lambda view: view["phase"] == "betting", counting="skip_occupied"), "rules")


@moment
def guide(studio):
    visitor = studio.visit("#/guide/uitbrekers-box/4")
    visitor.wait_for("[data-landing]")
    return visitor


@moment
def keypad_bet(studio):
    visitor = real_table.begin(studio.visit(f"#/companion/{GAME}"), NAMES[:3])
    real_table.enter(visitor, "red", "blue", "green")
    return visitor


@moment
def keypad_moves(studio):
    visitor = keypad_bet(studio)
    real_table.enter(visitor, "black", "orange", "yellow", "purple", "lead 0")
    real_table.enter(visitor, "roll red 4", "roll blue 2", "roll green 3", "roll white 1", "move red")
    return visitor


@moment
def between_races(studio):
    return scoring(studio.after(GAME, "race_end", lambda view: view["race"] == 2, **FULLEST))


@moment
def result(studio):
    return scoring(studio.after(GAME, "race_end"))
