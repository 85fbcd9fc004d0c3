"""What people say and ask of each other at a table."""

from tests.browser.evening import after_a_game, at_the_result, at_the_table, browser_of
from tests.browser.gallery.studio import moment
from tests.server.client import BOT, OPEN, Table
from tests.server.people import Evening, Person

LINES = [
    (1, {"phrase": "good_luck"}),
    (2, {"text": "سلام! نمی‌دانم Bo کجاست."}),
    (0, {"text": "This time I will not rescue anyone, so do not even ask."}),
    (1, {"phrase": "party"}),
]


def _table(studio, **terms):
    evening = Evening(studio.server, ("Ada", "Bo", "Shirin"), "help", bots=[BOT], terms=terms)
    visitor = at_the_table(studio.visit, evening, 0)
    visitor.wait_for(".board svg")
    return evening, visitor


@moment
def lines(studio):
    evening, visitor = _table(studio)
    for seat, words in LINES:
        evening.people[seat].ask("POST", f"{evening.path}/talk", **words)
    visitor.press("[data-key=talk]")
    visitor.wait_for(".said + .said + .said + .said")
    return visitor


@moment
def glimpse(studio):
    evening, visitor = _table(studio)
    for key in ("talk", "talk-close"):
        visitor.press(f"[data-key={key}]")
    evening.people[1].ask("POST", f"{evening.path}/talk", text="Who has the last Joker?")
    visitor.wait_for(".glimpse")
    return visitor


@moment
def question(studio):
    evening, visitor = _table(studio, turn_seconds=4 * 3600)
    evening.table.ask(1, "POST", "abandon")
    visitor.wait_for(".question button")
    return visitor


@moment
def people(studio):
    _, visitor = _table(studio, turn_seconds=600)
    visitor.press("[data-key=people]")
    return visitor


@moment
def lobby(studio):
    ada, bo = Person(studio.server, "Ada"), Person(studio.server, "Bo")
    table = Table(studio.server, "help", [{"name": "Ada"}, OPEN, OPEN], by=ada)
    bo.join(table)
    for seat, words in LINES:
        (bo if seat else ada).ask("POST", f"tables/{table.opened['id']}/talk", **words)
    visitor = browser_of(studio.visit, ada, f"table/{table.opened['id']}")
    visitor.wait_for(".said")
    visitor.page.locator("[data-key=talk-text]").fill("Where is Shirin?")
    return visitor


@moment
def lost_step(studio):
    evening, visitor = _table(studio)
    lost = {"table": evening.table.opened["id"], "status": 409, "problem": {"code": "bot_moved"}}
    visitor.page.evaluate("lost => localStorage.setItem('spieltisch.lostSteps', JSON.stringify([lost]))", lost)
    visitor.page.reload()
    visitor.wait_for(".lost-step button")
    return visitor


@moment
def paused(studio):
    evening, visitor = _table(studio, turn_seconds=600)
    for seat in range(3):
        evening.table.ask(seat, "POST", "pause")
    visitor.wait_for(".paused-clock button")
    return visitor


@moment
def called_away(studio):
    evening = after_a_game(studio.server, ("Ada", "Bo"))
    visitor = at_the_result(studio.visit, evening, 0)
    visitor.press("[data-key=again]")
    visitor.wait_for("[data-key=withdraw]")
    other = Table(studio.server, "help", [{"name": "Ada"}, BOT, BOT], by=evening.people[0])
    visitor.go_to(f"#/table/{other.opened['id']}")
    evening.agree(evening.people[1])
    visitor.wait_for(".started-game")
    return visitor
