"""The key moments of Help!."""

from tests.browser.gallery.studio import moment
from tests.browser.positions import verbs_of
from tests.browser.visitor import BOX

FULLEST = {"players": 5, "hand_size": 6, "row_length": 8, "target": 9}


def has_a_row(view):
    return len(view["row"]) >= 3


def by_another(view):
    return view["seat"] != 0 and has_a_row(view)


def holding(studio, card):
    visitor = studio.at("help", lambda view: card in verbs_of(view) and view["phase"] == "turn" and has_a_row(view))
    name = {"play": "[data-key^=hand-][data-next]"}.get(card, f"[data-key^=hand-][aria-label={card.title()}]")
    return studio.film(visitor, lambda: visitor.press(name))


@moment
def deal(studio):
    visitor = round_end(studio)
    visitor.press(".board")
    return studio.film(visitor, lambda: visitor.press("[data-key=continue]"))


@moment
def low_tide(studio):
    return studio.at("help", lambda view: view["phase"] == "opening")


@moment
def turn(studio):
    return studio.at("help", lambda view: has_a_row(view) and view["row"][-1]["value"] < 9 and len(view["legal"]) > 2)


@moment
def picked(studio):
    return holding(studio, "play")


@moment
def joker(studio):
    return holding(studio, "joker")


@moment
def trade(studio):
    return holding(studio, "switch")


@moment
def lay(studio):
    return studio.after("help", "lay", lambda view: view["seat"] != 0 and len(view["row"]) == 1)


@moment
def full_row(studio):
    return studio.after("help", "full_row", by_another)


@moment
def switch(studio):
    return studio.after("help", "switch", by_another)


@moment
def zap(studio):
    return studio.after("help", "zap", by_another)


@moment
def no(studio):
    return studio.after("help", "no", by_another)


@moment
def call(studio):
    return studio.after("help", "call", by_another)


@moment
def asked(studio):
    def calls_me(view):
        return view["seat"] == 1 and view["clockwise"] and 0 not in view["behind_no"] and has_a_row(view)

    return studio.after("help", "call", calls_me)


@moment
def rescue(studio):
    return studio.after("help", "lay", lambda view: view["phase"] == "helping" and by_another(view))


@moment
def handed(studio):
    return studio.at("help", lambda view: view["phase"] == "playing" and "play" in verbs_of(view), **BOX)


@moment
def fullest(studio):
    return studio.at("help", lambda view: len(view["row"]) >= 6 and view["behind_no"], **FULLEST)


@moment
def watching(studio):
    return studio.at("help", lambda view: view["phase"] == "helping" and has_a_row(view), watching=True, players=5)


@moment
def round_end(studio):
    return studio.after("help", "round_end", lambda view: view["round"] == 1 and has_a_row(view))


@moment
def result(studio):
    return studio.after("help", "round_end", has_a_row, target=1)


@moment
def dragging(studio):
    """A change of size would leave the card behind, so give it only one."""
    visitor = studio.at("help", lambda view: "joker" in verbs_of(view) and has_a_row(view))
    visitor.page.locator("[data-key^=hand-][aria-label=Joker]").first.hover()
    visitor.page.mouse.down()
    visitor.page.mouse.move(100, 300)
    visitor.page.locator("[data-key^=value-][data-next]").last.hover()
    return visitor


@moment
def guide(studio):
    visitor = studio.visit("#/guide/help")
    visitor.wait_for("[data-key=continue]")
    return visitor


@moment
def lesson(studio):
    visitor = studio.visit("#/guide/help/5")
    visitor.wait_for_my_move()
    return visitor


@moment
def keypad(studio):
    visitor = studio.visit("#/companion/help")
    visitor.press("[data-key=start]")
    for card in ("2", "7", "joker", "11"):
        visitor.press(f"[data-key='key {card}']")
    visitor.press(".key")
    return visitor
