"""The portraits, the bots' remarks and the settings."""

from tests.browser.gallery.studio import moment
from tests.browser.specimens import script_of


@moment
def people(studio):
    return _portraits(studio, "people")


@moment
def bots(studio):
    return _portraits(studio, "bots")


@moment
def settings(studio):
    visitor = studio.visit()
    visitor.press("[data-key=settings]")
    return visitor


def _portraits(studio, kind):
    visitor = studio.visit()
    visitor.page.evaluate(script_of("portraits.tsx"))
    visitor.page.evaluate("kind => specimen.show(kind)", kind)
    return visitor
