"""The key moments of Help!."""

from tests.browser.gallery.studio import moment


@moment
def turn(studio):
    return studio.at("help", lambda view: len(view["row"]) >= 3 and len(view["legal"]) > 2)


@moment
def call(studio):
    return studio.after("help", "call")


@moment
def round_end(studio):
    return studio.after("help", "round_end", lambda view: len(view["row"]) >= 3)


@moment
def result(studio):
    return studio.after("help", "round_end", lambda view: len(view["row"]) >= 3, target=1)
