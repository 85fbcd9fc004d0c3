"""Puzzles as tests choose among them, and answers entered through the page's own controls."""

import json
from functools import cache

from playwright.sync_api import expect

import spieltisch as st
from building import page
from tests.browser.positions import new_table, sit
from tests.browser.visitor import RESULT
from tests.server.client import body

ASKING = ".puzzle.my-turn .board svg"
SOLUTION = ".panel.solution"
TRY_AGAIN = "[data-key=try-again]"
VERDICT = f"{SOLUTION}, {TRY_AGAIN}"
COSTLY_CHOICES = """async id => {
    const { name } = (await indexedDB.databases()).find(({ name }) => name.includes("journal"));
    const answer = (request) => new Promise((done) => { request.onsuccess = () => done(request.result) });
    const database = await answer(indexedDB.open(name));
    const played = await answer(database.transaction("heads").objectStore("heads").get(id));
    database.close();
    return played.costly;
}"""
LEAST_COST = 0.03
LONG_ENOUGH = {"help": {"target": 3}, "uitbrekers": {"path_length": 10}}


@cache
def shipped(game):
    """In the page's order. Each also gets its `game`, and its `route` after the #."""
    puzzles = json.loads((page.SOURCE / f"games/{game}/puzzles.json").read_bytes())["puzzles"]
    in_order = sorted(puzzles, key=lambda puzzle: (puzzle["grade"], puzzle["id"]))
    return [{**puzzle, "game": game, "route": f"#/puzzles/{game}/{puzzle['id']}"} for puzzle in in_order]


def text(game, key, language="en"):
    return json.loads((page.SOURCE / f"games/{game}/texts/{language}.later.json").read_bytes())[key]


def first_puzzle(game, holds):
    return next(puzzle for puzzle in shipped(game) if holds(puzzle))


def is_a_turn(puzzle):
    return "plan" in puzzle["advice"]


def steps_of(advice):
    return advice.get("plan") or [advice["step"]]


def best(puzzle):
    return steps_of(puzzle["advice"])


def natural(puzzle):
    return steps_of(puzzle["advice"]["other"])


def view_of(puzzle):
    game = st.load(puzzle["game"], **puzzle["options"])
    return game.replay([game.notation.parse(step) for step in puzzle["steps"]]).view(puzzle["seat"])


def play_badly(visitor, server, game):
    """A game against two bots, in which the visitor always takes the last legal step, and then sees the result."""
    table = new_table(server, game, [{"name": "Ada"}, {"bot": "casual"}, {"bot": "casual"}], **LONG_ENOUGH[game])
    while not (seen := table.look(0))["is_over"]:
        if seen["legal"]:
            table.take(0, seen["legal"][-1])
    sit(visitor, table, 0)
    visitor.wait_for(RESULT)
    visitor.settle()
    return table


def own_puzzles(visitor, table):
    """Opens the overview, and gives the puzzles from this table once the coach has found them."""
    record, table_id = body(table.record()), table.opened["id"]
    game = record["game"]
    visitor.go_to(f"#/puzzles/{game}")
    visitor.wait_for(".own-puzzles")
    expect(visitor.page.locator(".own-puzzles .searching")).to_have_count(0)
    return [
        {
            **record,
            "steps": record["steps"][: choice["steps"]],
            "seat": 0,
            "advice": choice,
            "route": f"#/puzzles/{game}/own/{table_id}/{choice['steps']}",
        }
        for choice in sorted(visitor.page.evaluate(COSTLY_CHOICES, table_id), key=lambda choice: choice["steps"])
        if choice["cost"] >= LEAST_COST
    ]


def ask(visitor, route):
    visitor.go_to(route)
    visitor.wait_for(ASKING)


def enter(visitor, puzzle, answer, press=None):
    """Plays the answer on the board and waits for the verdict. The page makes a turn's forced last moves by itself."""
    for step in answer:
        visitor.wait_for(f"{ASKING}, {VERDICT}")
        if visitor.sees(VERDICT):
            return
        take(visitor, puzzle, step, press)
    visitor.wait_for(VERDICT)


def take(visitor, puzzle, step, press=None):
    for key in _keys(visitor, puzzle, *step.split()):
        (press or visitor.press)(f"[data-key={key}]")


def _keys(visitor, puzzle, verb, *words):
    def held(card):
        return f"hand-{view_of(puzzle).to_json()['hands'][puzzle['seat']].index(card)}"

    match verb, *words:
        case "take", *dice:
            return [*(f"die-{die}" for die in dice), "roll"]
        case "move", disc:
            return [f"die-{disc}"]
        case "back", disc:
            return [f"pull-{disc}"] if visitor.sees(f"[data-key=pull-{disc}]") else ["die-white", f"pull-{disc}"]
        case "joker", value:
            return [held("joker"), f"value-{value}"]
        case "switch", taken, card, *values:
            return [held("switch"), f"row-{taken}", held(card), *(f"value-{value}" for value in values)]
        case _:
            return [held(words[0] if words else verb), "target"]
