"""The portraits, the bots' remarks and the settings."""

from tests.browser import seated
from tests.browser.gallery.studio import moment
from tests.browser.positions import against_bots
from tests.browser.specimens import script_of
from tests.browser.test_reactions import NO_LONG_TIMERS, REMARK


@moment
def people(studio):
    return _portraits(studio, "people")


@moment
def bots(studio):
    return _portraits(studio, "bots")


@moment
def remark_in_help(studio):
    return _remark(studio, "help")


@moment
def remark_in_a_race(studio):
    return _remark(studio, "uitbrekers")


@moment
def last_word(studio):
    return studio.after("uitbrekers", "race_end")


@moment
def look_picker(studio):
    visitor = studio.visit()
    visitor.page.locator("[data-key=look]").first.dispatch_event("click")
    return visitor


@moment
def settings(studio):
    visitor = studio.visit()
    visitor.press("[data-key=settings]")
    return visitor


def _remark(studio, game):
    table = against_bots(studio.server, game, players=4)
    visitor = seated.sit(studio.visit, table, 0, before=lambda page: page.add_init_script(NO_LONG_TIMERS))
    visitor.play_until(REMARK)
    visitor.wait_for_my_move()
    return visitor


def _portraits(studio, kind):
    visitor = studio.visit()
    visitor.page.evaluate(script_of("portraits.tsx"))
    visitor.page.evaluate("kind => specimen.show(kind)", kind)
    return visitor
