"""A challenge, from its link to the two games side by side."""

from tests.browser.challenges import BOARDS, INVITATION, accept, address_of, link_from, play_and_compare
from tests.browser.gallery.studio import moment
from tests.support.challenges import BEN, link_of, played


def _at(studio, link, shown):
    visitor = studio.visit(address_of(link))
    visitor.wait_for(shown)
    visitor.settle()
    return visitor


def _both(studio, game, stop=None):
    first = link_of(played(game, 3, options={}))
    visitor = _at(studio, link_of(played(game, 5, options={}, person=BEN), first), INVITATION)
    visitor.press("[data-key=look]")
    visitor.wait_for(BOARDS)
    if stop is not None:
        visitor.press(visitor.page.locator(".stops button").nth(stop))
    return visitor


@moment
def invitation(studio):
    return _at(studio, link_of(played("uitbrekers", 3, options={}, aids=["hints"])), INVITATION)


@moment
def answered(studio):
    options = {"players": 5, "helping": "caller_plays", "target": 2}
    first = link_of(played("help", options=options))
    return _at(studio, link_of(played("help", 2, options=options, person=BEN, aids=["takebacks"]), first), INVITATION)


@moment
def playing(studio):
    visitor = _at(studio, link_of(played("uitbrekers", 3, options={})), INVITATION)
    accept(visitor)
    visitor.wait_for(".occasion")
    return visitor


@moment
def result(studio):
    visitor = _at(studio, link_of(played("help")), INVITATION)
    accept(visitor)
    visitor.skip_to_the_result()
    visitor.wait_for("[data-key=compare]")
    return visitor


@moment
def cards(studio):
    visitor = _at(studio, link_of(played("help", 3, options={"target": 2})), INVITATION)
    play_and_compare(visitor)
    return visitor


@moment
def answer(studio):
    visitor = cards(studio)
    link_from(visitor, "answer", "Ada")
    visitor.wait_for(".qr path")
    return visitor


@moment
def bets(studio):
    return _both(studio, "uitbrekers")


@moment
def first_move(studio):
    return _both(studio, "uitbrekers", 1)


@moment
def moving(studio):
    visitor = first_move(studio)
    visitor.press("[data-key=next]")
    return visitor


@moment
def endings(studio):
    return _both(studio, "uitbrekers", 2)


@moment
def cut(studio):
    return _at(studio, link_of(played("help"))[:60], "[data-key=pasted]")


@moment
def joker(studio):
    first = link_of(played("help", seat=1))
    visitor = _at(studio, link_of(played("help", 2, seat=1, person=BEN), first), INVITATION)
    visitor.press("[data-key=look]")
    visitor.wait_for(BOARDS)
    return visitor
