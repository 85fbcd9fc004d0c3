"""What surrounds a board in both games."""

from tests.browser import seated
from tests.browser.gallery.studio import moment
from tests.browser.positions import against_bots, new_table
from tests.browser.visitor import SHORT


@moment
def curtain(studio):
    visitor = seated.sit(studio.visit, new_table(studio.server, "help", [seated.ADA, seated.BO, seated.CY]), 0, 1, 2)
    visitor.wait_for(".curtain")
    return visitor


@moment
def look_back(studio):
    table = against_bots(studio.server, "help", players=4, **SHORT["help"])
    table.finish()
    visitor = studio.visit(f"#/review/{table.opened['id']}/4/0")
    visitor.wait_for(".chart polyline[points*=',']")
    return visitor


@moment
def rules(studio):
    visitor = studio.at("help", lambda view: view["row"])
    visitor.press("[data-key=rules]")
    return visitor
