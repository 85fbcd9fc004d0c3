"""Visitors at a table that was opened through the API."""

from tests.browser import storage

ADA, BO, CY = ({"name": name} for name in ("Ada", "Bo", "Cy"))


def sit(visit, table, *seats, **how):
    """A browser that holds these seats. With none, a spectator's."""
    address = table.url.replace("/api/tables/", "/#/table/")
    visitor = visit(url=address, stored=storage.of_seats(table, seats), **how)
    visitor.wait_for("[data-light]:not([data-light=offline])")
    return visitor
