"""Today's game: its card, the end at the table, and the comparison."""

from datetime import UTC, datetime

from tests.browser import storage
from tests.browser.gallery.front import LOOK
from tests.browser.gallery.studio import moment
from tests.browser.visitor import RESULT
from tests.server.client import BOT, Table
from tests.server.people import Evening, Person
from tests.server.test_daily import attempt, played_offline, upload


@moment
def ending(studio):
    today = str(datetime.now().date())
    evening = Evening(studio.server, ("Ada", "Bo", "Cem"), game="uitbrekers")
    evening.table.finish()
    ada, *friends = evening.people
    for choices, friend in enumerate(friends):
        upload(friend, played_offline(today, choices), datetime.now(UTC))
    table = attempt(ada, today)
    table.finish()
    visitor = studio.visit(f"#/table/{table.look()['id']}", stored=LOOK | storage.of_device(ada))
    visitor.play_until(RESULT)
    visitor.settle()
    return visitor


@moment
def result(studio):
    visitor = ending(studio)
    visitor.press("[data-key=daily-result]")
    visitor.wait_for(".daily:has(.daily-groups) .daily-result:not(:has(.on-its-way))")
    return visitor


@moment
def card(studio):
    visitor = ending(studio)
    visitor.press("[data-key=home]")
    visitor.wait_for(".today .done")
    return visitor


@moment
def ordinary_ending(studio):
    """A clear win has the most buttons."""
    ada = Person(studio.server, "Ada")
    while True:
        table = Table(studio.server, "uitbrekers", [{"name": "Ada"}, *[BOT] * 3], by=ada, path_length=24)
        table.finish()
        if (seen := table.look())["winners"] == [0]:
            break
    visitor = studio.visit(f"#/table/{seen['id']}", stored=LOOK | storage.of_device(ada))
    visitor.play_until(RESULT)
    visitor.wait_for(".buttons:has(.next-opponent) [data-key=challenge]")
    return visitor
