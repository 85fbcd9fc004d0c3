"""Friends whose table was opened through the API, each at a browser of their own."""

from tests.browser import storage
from tests.browser.visitor import RESULT
from tests.server.people import Evening

LONG_NAME = "Annemarie-Wilhelmina von Hohenzollern-Si"
WIDER_THAN_THE_PAGE = "document.scrollingElement.scrollWidth > innerWidth"
SMALL_CONTROLS = """selector => [...document.querySelectorAll(selector)].filter(control => {
    const {width, height} = control.getBoundingClientRect();
    return control.checkVisibility() && Math.min(width, height) < 43.9;
}).map(control => control.outerHTML)"""
SMALLEST_PIECE = """Math.min(...[...document.querySelectorAll(".board .control")].flatMap(piece => {
    const {width, height} = piece.getBoundingClientRect();
    return [width, height];
}))"""


def browser_of(visit, person, route, **how):
    return visit(url=f"{person.url}/#/{route}", stored=storage.of_device(person), **how)


def at_the_table(visit, evening, seat, **how):
    visitor = browser_of(visit, evening.people[seat], f"table/{evening.table.opened['id']}", **how)
    visitor.wait_for(".stage, .roster")
    return visitor


def after_a_game(server, names=("Anna", "Ben"), **more):
    evening = Evening(server, names, **{"game": "uitbrekers"} | more)
    evening.table.finish()
    return evening


def at_the_result(visit, evening, seat, **how):
    visitor = at_the_table(visit, evening, seat, **how)
    visitor.play_until(RESULT)
    return visitor


def in_the_group(visit, evening, number, **how):
    visitor = browser_of(visit, evening.people[number], f"group/{evening.group()['id']}", **how)
    visitor.wait_for(".members")
    return visitor
