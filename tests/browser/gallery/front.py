"""The screens before and around a game."""

from tests.browser import storage
from tests.browser.gallery.studio import moment
from tests.server.client import OPEN, Table
from tests.server.people import Evening, Person

LOOK = {"look": {"portrait": "fox", "colour": "sky"}}
ADA = {"name": "Ada", "portrait": "fox", "colour": "sky"}
RUSTY = {"bot": "casual"}


def _at(studio, route, shown, person=None):
    visitor = studio.visit(f"#/{route}", stored=LOOK | (storage.of_device(person) if person else {}))
    visitor.wait_for(shown)
    visitor.settle()
    return visitor


def _lobby(studio):
    ada = Person(studio.server, "Ada")
    table = Table(studio.server, "help", [ADA, OPEN, OPEN, RUSTY, OPEN], by=ada)
    Person(studio.server, "Bo").join(table)
    return ada, table


def _evening(studio):
    evening = Evening(studio.server, ("Ada", "Bo", "Cem"), game="uitbrekers")
    evening.table.finish()
    return evening


@moment
def newcomer(studio):
    return _at(studio, "", "[data-key=start]")


@moment
def set_up(studio):
    visitor = newcomer(studio)
    visitor.set_up("uitbrekers", players=4, people=["", ""])
    return visitor


@moment
def opponents(studio):
    visitor = newcomer(studio)
    visitor.unfold("set-up")
    visitor.press("[data-key=seat-1]")
    return visitor


@moment
def regular(studio):
    evening = _evening(studio)
    ada = evening.people[0]
    Table(studio.server, "uitbrekers", [ADA, RUSTY, {"bot": "strong"}], by=ada)
    table = Table(studio.server, "help", [ADA, OPEN, OPEN], by=ada)
    Person(studio.server, "Bo").join(table)
    table.ask(1, "POST", "talk", phrase="hello")
    visitor = _at(studio, "", ".unfinished li", ada)
    visitor.unfold("more")
    return visitor


@moment
def invite(studio):
    opened = _lobby(studio)[1].opened
    return _at(studio, f"join/{opened['id']}/{opened['invite']}", "[data-key=sit]")


@moment
def lobby(studio):
    ada, table = _lobby(studio)
    return _at(studio, f"table/{table.opened['id']}", "[data-key=add-bot]", ada)


@moment
def group(studio):
    evening = _evening(studio)
    return _at(studio, f"group/{evening.group()['id']}", ".members", evening.people[0])


@moment
def next_game(studio):
    visitor = group(studio)
    visitor.press("[data-key=change]:enabled")
    return visitor


@moment
def own_page(studio):
    return _at(studio, "me", "[data-key=rename]", Person(studio.server, "Ada"))


@moment
def companion(studio):
    return _at(studio, "companion/help", "[data-key=start]")


@moment
def profile(studio):
    visitor = lobby(studio)
    visitor.press("[data-key=profile]")
    return visitor


@moment
def play_on(studio):
    evening = _evening(studio)
    visitor = _at(studio, f"replay/{evening.table.opened['id']}/6", "[data-key=play-on]:enabled", evening.people[0])
    visitor.press("[data-key=play-on]")
    return visitor
