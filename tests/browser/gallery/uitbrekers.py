"""The key moments of De Uitbrekers."""

from tests.browser.gallery.studio import moment


@moment
def betting(studio):
    return studio.at("uitbrekers", lambda view: view["phase"] == "betting")


@moment
def turn(studio):
    return studio.at("uitbrekers", lambda view: len(view["moves"]) > 2 and any(view["boats"]))


@moment
def result(studio):
    return studio.after("uitbrekers", "race_end")
