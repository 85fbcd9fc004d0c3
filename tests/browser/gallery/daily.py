"""Today's game: its card, the end at the table, and the comparison."""

from datetime import UTC, datetime

from tests.browser import storage
from tests.browser.gallery.front import LOOK
from tests.browser.gallery.studio import moment
from tests.browser.visitor import RESULT
from tests.server.people import Evening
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
