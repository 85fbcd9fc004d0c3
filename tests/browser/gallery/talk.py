"""What people say and ask of each other at a table."""

from tests.browser.evening import at_the_table, browser_of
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
